//! Works out whether a remedy fits a finding, and with which values.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::{
    action::{Action, Name},
    manager,
};
use crate::{
    cluster::{Cluster, PodId},
    drain::{ObstacleKind, Refusal, Root, Simulator, Trial, options::Seconds},
    duration,
    profile::Setting,
    rules::{Cost, Finding, Remedy, World},
    source::objects::{Labels, Metadata},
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

    fn evicted_pods(&self, finding: &Finding<'w>) -> Option<impl Iterator<Item = PodId> + use<'w>> {
        let world = self.world;
        Some(
            finding
                .subject
                .workload()?
                .pods
                .iter()
                .copied()
                .filter(|pod| world.treatment(*pod).is_evicted),
        )
    }

    /// Only pods that would stay deleted, and whose deletion would not hang.
    fn delete_pods(&self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let (subject, workload) = (finding.subject, finding.subject.workload()?);
        let is_lone = workload.object.is_none() && ["Pod", "DaemonSet"].contains(&workload.kind);
        if !is_lone || subject.exit()?.hold.is_some() || subject.pod()?.is_terminating {
            return None;
        }
        let delete = |pod: PodId| {
            let metadata = &self.cluster().pods[pod].object.metadata;
            Action::DeletePod { pod: metadata.into(), uid: metadata.uid.to_string() }
        };
        let actions: Vec<Action> = self.evicted_pods(finding)?.map(delete).collect();
        let what = if actions.len() == 1 {
            subject.pod()?.name().into()
        } else {
            format!("the pods of {}", workload.name)
        };
        let summary = format!(
            "save the manifest of {what} and delete it; the undo starts it afresh, without its files"
        );
        (!actions.is_empty()).then_some(Draft {
            actions,
            cost: Cost::DataLoss,
            summary,
            changes: None,
        })
    }

    fn remove_finalizers(&self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let pods = finding.subject.workload()?.pods.iter().map(|pod| &self.cluster().pods[*pod]);
        let held = pods.filter(|pod| {
            pod.foreign_finalizers().next().is_some()
                && pod.node.is_some_and(|n| self.world.places[n].is_some())
        });
        let actions: Vec<Action> = held
            .map(|pod| {
                let own = pod
                    .object
                    .metadata
                    .finalizers
                    .iter()
                    .filter(|name| pod.foreign_finalizers().all(|foreign| **name != foreign));
                Action::KeepFinalizers {
                    pod: Name::from(&pod.object.metadata),
                    kept: own.cloned().collect(),
                }
            })
            .collect();
        let summary = "remove the finalizer, which skips whatever clean-up it guards".into();
        (!actions.is_empty()).then_some(Draft {
            actions,
            cost: Cost::DataLoss,
            summary,
            changes: None,
        })
    }

    fn uncordon(&mut self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let node = match finding.obstacles.first() {
            Some(obstacle) => self.trial.node_to_uncordon(obstacle.culprit?, obstacle.node)?,
            None => {
                finding.subject.node.filter(|node| self.cluster().nodes[*node].is_cordoned())?
            }
        };
        let name = self.cluster().nodes[node].name();
        Some(Draft::new(
            Action::Uncordon(name.into()),
            Cost::Safe,
            format!("uncordon {name}, if nothing needs it cordoned"),
        ))
    }

    fn label_node(&mut self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let obstacle =
            finding.obstacles.iter().find(|o| o.kind == ObstacleKind::ReplacementUnschedulable)?;
        let pod = obstacle.culprit?;
        let node = &self.cluster().nodes[self.trial.node_to_label(pod)?];
        let wanted = self.cluster().templates[self.cluster().pods[pod].replacement]
            .spec
            .node_selector
            .iter();
        let labels: Labels = wanted
            .filter(|(key, _)| node.label(key).is_none())
            .map(|(key, value)| (key.into(), value.clone()))
            .collect();
        let spelled: Vec<String> =
            labels.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let summary = format!(
            "label {} with {}, if it can do that job: it has room",
            node.name(),
            spelled.join(",")
        );
        Some(Draft::new(
            Action::LabelNode { node: node.name().into(), labels },
            Cost::Safe,
            summary,
        ))
    }

    fn admit(&self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let draft = |action, summary: String| Draft::new(action, Cost::Safe, summary);
        let set_quota =
            |quota: &'w crate::source::objects::Quota, resource: &str, after, summary| {
                let before = quota.spec.hard.get(resource)?.clone();
                let action = Action::SetQuota {
                    quota: (&quota.metadata).into(),
                    resource: resource.into(),
                    before,
                    after,
                };
                Some(draft(action, summary).changing(&quota.metadata))
            };
        match finding.obstacles.iter().find_map(|obstacle| obstacle.refusal)? {
            Refusal::PriorityClass { name, value } => Some(draft(
                Action::CreatePriorityClass { name: name.into(), value },
                format!("create PriorityClass {name} again, with the value that its pods have"),
            )),
            Refusal::PodSecurity { level, .. } => {
                let namespace = self.cluster().namespace(finding.subject.pod()?.namespace())?;
                let action = Action::LiftPodSecurity {
                    namespace: namespace.name.to_string(),
                    level: level.into(),
                };
                Some(
                    draft(
                        action,
                        format!(
                            "stop enforcing {level} in {} for now, which lets any pod in",
                            namespace.name
                        ),
                    )
                    .changing(namespace),
                )
            }
            Refusal::QuotaUnset { quota, resource } => set_quota(
                quota,
                resource,
                None,
                format!("take {resource} out of quota {} for now", quota.metadata.name),
            ),
            Refusal::QuotaExceeded { quota, resource, needed } => {
                let after = format!("{needed}{}", if resource.ends_with("cpu") { "m" } else { "" });
                set_quota(
                    quota,
                    resource,
                    after.parse().ok(),
                    format!("raise {resource} in quota {} to {after}", quota.metadata.name),
                )
            }
            Refusal::Webhook { configuration, webhook, .. } => {
                let (kind, name) =
                    (configuration.kind.to_string(), configuration.metadata.name.to_string());
                let action = Action::FailOpen {
                    kind,
                    configuration: name,
                    webhook: webhook.name.to_string(),
                };
                let summary = format!(
                    "let webhook {} fail open for now, which skips its checks while it is down",
                    webhook.name
                );
                Some(draft(action, summary).changing(&configuration.metadata))
            }
        }
    }
}
