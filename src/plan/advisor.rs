//! Works out whether a remedy fits a finding, and with which values.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::{action::Action, manager};
use crate::{
    cluster::Cluster,
    drain::{Root, Simulator, Trial, options::Seconds},
    duration,
    objects::Metadata,
    profile::Setting,
    rules::{Cost, Finding, Remedy, World},
};

#[derive(Clone, Debug)]
pub struct Fix {
    pub remedy: Remedy,
    pub actions: Vec<Action>,
    pub cost: Cost,
    pub summary: String,
    pub caution: Option<String>,
}

/// A fix before it is tied to its remedy.
pub struct Draft<'a> {
    pub actions: Vec<Action>,
    pub cost: Cost,
    pub summary: String,
    /// The object that it changes, whose manager may change it back.
    pub changes: Option<&'a Metadata>,
}

impl<'a> Draft<'a> {
    pub fn new(action: Action, cost: Cost, summary: impl Into<String>) -> Self {
        Self { actions: vec![action], cost, summary: summary.into(), changes: None }
    }

    pub fn changing(self, metadata: &'a Metadata) -> Self {
        Self { changes: Some(metadata), ..self }
    }
}

pub struct Advisor<'w, 'a> {
    pub world: &'w World<'w>,
    pub simulator: &'w Simulator<'a>,
    pub(super) trial: Trial<'w, 'a>,
    roots_one_at_a_time: OnceCell<FxHashSet<Root>>,
    roomy_timeout: Seconds,
}

/// A little over what is needed, since the next look at the cluster will measure slightly different start-ups.
fn roomy(seconds: Seconds) -> Seconds {
    let step = if seconds < 240 { 10 } else { 60 };
    (seconds + seconds / 10 + 5 + step - 1) / step * step
}

pub fn setting<'a>(setting: Setting) -> Draft<'a> {
    let (cost, summary) = match setting {
        Setting::Timeout(seconds) => {
            (Cost::Safe, format!("raise the timeout to {}", duration::format(seconds)))
        }
        Setting::GracePeriod(..0) => (Cost::Safe, "give each pod its own grace period".into()),
        Setting::GracePeriod(seconds) => {
            (Cost::Safe, format!("raise the grace period to {}", duration::format(seconds)))
        }
        Setting::IgnoreDaemonSets => (Cost::Safe, "leave DaemonSet pods in place".into()),
        Setting::SkipWait(seconds) => (
            Cost::Safe,
            format!("stop waiting for a pod {} after its grace period", duration::format(seconds)),
        ),
        Setting::MaxUnavailable(nodes) => {
            (Cost::Safe, format!("drain {} at a time", crate::text::count(nodes as usize, "node")))
        }
        Setting::DisableEviction => {
            (Cost::Downtime, "delete pods without asking their budgets".into())
        }
        Setting::DeleteEmptyDirData => {
            (Cost::DataLoss, "discard the emptyDir data of every evicted pod".into())
        }
        Setting::Force => {
            (Cost::DataLoss, "delete every pod without a controller, for good".into())
        }
    };
    Draft::new(Action::Set(setting), cost, summary)
}

impl Fix {
    pub fn new(remedy: Remedy, Draft { actions, cost, summary, changes }: Draft<'_>) -> Self {
        Self { remedy, actions, cost, summary, caution: changes.and_then(manager::caution) }
    }
}

impl<'w, 'a> Advisor<'w, 'a> {
    pub fn new(world: &'w World<'w>, simulator: &'w Simulator<'a>) -> Self {
        let longest =
            world.prediction.nodes.iter().map(|node| node.busy_at_most).max().unwrap_or(0);
        Self {
            world,
            simulator,
            trial: Trial::new(simulator),
            roots_one_at_a_time: OnceCell::new(),
            roomy_timeout: roomy(longest),
        }
    }

    pub(super) fn cluster(&self) -> &'w Cluster<'w> {
        self.world.cluster
    }

    pub fn raise_timeout(&self) -> Option<Draft<'w>> {
        let timeout = self.world.question.options.flags.timeout;
        (timeout > 0 && self.roomy_timeout > timeout)
            .then(|| setting(Setting::Timeout(self.roomy_timeout)))
    }

    pub fn fix(&mut self, finding: &Finding<'w>, remedy: Remedy) -> Option<Fix> {
        let options = &self.world.question.options;
        let flags = &options.flags;
        let switch = |is_on: bool, change| (!is_on).then(|| setting(change));
        let draft = match remedy {
            Remedy::RaiseTimeout => {
                let needs_time = finding.obstacles.is_empty()
                    || finding.obstacles.iter().any(|o| o.seconds.is_some());
                // A pod that is held back for now will need its time once it is let go.
                let own = finding.subject.exit().map_or(0, |exit| exit.awaited().most);
                match self.raise_timeout().filter(|_| needs_time) {
                    _ if finding.obstacles.is_empty()
                        && flags.timeout > 0
                        && roomy(own) > self.roomy_timeout.max(flags.timeout) =>
                    {
                        Some(setting(Setting::Timeout(roomy(own))))
                    }
                    enough => enough,
                }
            }
            Remedy::RaiseGracePeriod => {
                let own = finding
                    .pods
                    .iter()
                    .map(|pod| self.cluster().template_of(*pod).grace_seconds)
                    .max()?;
                Some(setting(Setting::GracePeriod(if self.world.question.profile.is_some() {
                    own
                } else {
                    -1
                })))
            }
            Remedy::SkipWait => {
                // Long enough not to give up on a pod that is leaving in the ordinary way.
                let seconds = options.allowances.teardown + options.allowances.volume_release + 3;
                switch((1..=seconds).contains(&flags.skip_wait), Setting::SkipWait(seconds))
            }
            Remedy::IgnoreDaemonsets => switch(flags.ignore_daemonsets, Setting::IgnoreDaemonSets),
            Remedy::DeleteEmptydirData => {
                switch(flags.delete_emptydir_data, Setting::DeleteEmptyDirData)
            }
            Remedy::Force => switch(flags.force, Setting::Force),
            Remedy::LowerParallelism => self.lower_parallelism(finding),
            Remedy::DeletePod => self.delete_pods(finding),
            Remedy::RemoveFinalizers => self.remove_finalizers(finding),
            Remedy::UncordonNode => self.uncordon(finding),
            Remedy::LabelNode => self.label_node(finding),
            Remedy::AdmitPods => self.admit(finding),
            Remedy::ScaleUp => self.scale_up(finding),
            Remedy::LoosenBudget => self.loosen_budget(finding),
            Remedy::AllowUnhealthy => self.allow_unhealthy(finding),
            Remedy::NarrowBudget => self.narrow_budget(finding),
            Remedy::DeleteBudget => self.delete_budget(finding),
            Remedy::WaitForBudget => self.wait_for_budget(finding),
        };
        Some(Fix::new(remedy, draft?))
    }

    fn lower_parallelism(&self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let question = self.world.question;
        if question.itinerary.width(&question.options.procedure) == 1 {
            return None;
        }
        let remaining = self.roots_one_at_a_time.get_or_init(|| {
            let mut options = question.options.clone();
            Setting::MaxUnavailable(1).apply(&mut options);
            // Waves that merely take too long have a remedy of their own.
            let obstacles = self.simulator.predict(&options, &question.itinerary, false).obstacles;
            obstacles
                .iter()
                .filter(|obstacle| obstacle.seconds.is_none())
                .map(|obstacle| obstacle.root)
                .collect()
        });
        (!remaining.contains(&finding.subject.root)).then(|| setting(Setting::MaxUnavailable(1)))
    }
}
