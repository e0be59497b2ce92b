//! Fixes that change the drain, and nothing in the cluster.

use super::{Remedy, Turn};
use crate::assess::LinkedFinding;
use crate::cluster::{Health, LinkedPod, PodId, Recreation};
use crate::drain::pod_timing::{self, LONGEST_SENSIBLE_DRAIN};
use crate::drain::{EffectKind, Prediction, Root};
use crate::duration;
use crate::plan::action::Action;
use crate::plan::advisor::Advisor;
use crate::plan::fix::PlannedFix;
use crate::rules::{Cost, Topic};
use crate::scenario::Setting;
use crate::scenario::options::Seconds;
use crate::text::count;

pub const REMEDIES: &[Remedy] = &[
    Remedy::repeatable("raise-timeout", raise_timeout).in_turn(Turn::Last),
    Remedy::once("raise-grace-period", raise_grace_period),
    Remedy::once("lower-parallelism", lower_parallelism).in_turn(Turn::First),
    Remedy::once("ignore-daemonsets", |advisor, _| {
        switch(advisor.options.flags.ignore_daemonsets, Setting::IgnoreDaemonSets)
    }),
    Remedy::once("skip-wait", skip_wait),
    Remedy::once("delete-emptydir-data", delete_empty_dirs),
    Remedy::once("force", force),
];

/// The next look at the cluster measures start-ups that differ by about this much.
pub const JITTER: Seconds = 3;

pub fn set(setting: Setting) -> PlannedFix {
    let (cost, summary) = match setting {
        Setting::Timeout(seconds) => (
            Cost::Safe,
            format!(
                "Raise the timeout to {}, which covers the worst case with a margin.",
                duration::format(seconds)
            ),
        ),
        Setting::GracePeriod(..0) => (Cost::Safe, "Let each pod use its own grace period.".into()),
        Setting::GracePeriod(seconds) => (
            Cost::Safe,
            format!("Raise the drain's grace period to {}.", duration::format(seconds)),
        ),
        Setting::IgnoreDaemonSets => (Cost::Safe, "Leave DaemonSet pods in place.".into()),
        Setting::SkipWait(seconds) => (
            Cost::Safe,
            format!(
                "Stop waiting for a pod {} after its grace period ends.",
                duration::format(seconds)
            ),
        ),
        Setting::MaxUnavailable(nodes) => {
            (Cost::Safe, format!("Drain {} at a time.", count(nodes as usize, "node")))
        }
        Setting::WaitForPods => (
            Cost::Safe,
            "Wait until the evicted workloads are Ready before draining the next node.".into(),
        ),
        Setting::Pause(seconds) => {
            (Cost::Safe, format!("Pause for {} between nodes.", duration::format(seconds)))
        }
        Setting::DisableEviction => (
            Cost::Downtime,
            "Delete pods instead of evicting them. This ignores their PDBs.".into(),
        ),
        Setting::DeleteEmptyDirData => {
            (Cost::DataLoss, "Allow deleting the emptyDir data of every evicted pod.".into())
        }
        Setting::Force => {
            (Cost::DataLoss, "Allow permanently deleting every pod that has no controller.".into())
        }
    };
    PlannedFix::new(Action::Set(setting), cost, summary)
}

fn switch(is_on: bool, setting: Setting) -> Option<PlannedFix> {
    (!is_on).then(|| set(setting))
}

fn force(advisor: &mut Advisor<'_>, _: &LinkedFinding) -> Option<PlannedFix> {
    let (cluster, fix) = (advisor.cluster, switch(advisor.options.flags.force, Setting::Force)?);
    let is_lost = |(id, pod): (PodId, &LinkedPod<'_>)| {
        pod.health != Health::Finished
            && pod.owner.is_none_or(|_| pod.is_daemon)
            && advisor.rollout.treatment(id).is_evicted
            && (pod.is_daemon
                || advisor.simulator.operators.recreation(cluster, id) == Recreation::Never)
    };
    if cluster.pods.iter_enumerated().any(is_lost) {
        return Some(fix);
    }
    let summary =
        "Allow evicting pods that have no controller. Their operators recreate them.".into();
    Some(PlannedFix { cost: Cost::Safe, summary, ..fix })
}

fn delete_empty_dirs(advisor: &mut Advisor<'_>, _: &LinkedFinding) -> Option<PlannedFix> {
    let fix = switch(advisor.options.flags.delete_emptydir_data, Setting::DeleteEmptyDirData)?;
    let (cluster, rollout) = (advisor.cluster, advisor.rollout);
    let loses_data = |pod: PodId| {
        cluster.pods[pod].health != Health::Finished
            && cluster.folders_with_data(pod).next().is_some()
            && rollout.treatment(pod).is_evicted
    };
    let summary = "Allow deleting emptyDir data. All of it is declared to be scratch space.".into();
    Some(
        match advisor.has_folders_with_data.get_or_init(|| cluster.pods.indices().any(loses_data)) {
            true => fix,
            false => PlannedFix { cost: Cost::Safe, summary, ..fix },
        },
    )
}

/// A tenth and five seconds more than is needed, as a round figure.
pub fn roomy(seconds: Seconds) -> Seconds {
    let step = if seconds < 240 { 10 } else { 60 };
    (seconds + seconds / 10 + 5 + step - 1) / step * step
}

pub fn more_time(needed: Seconds) -> PlannedFix {
    set(Setting::Timeout(roomy(needed)))
}

/// A timeout with room for a drain of this length, unless the present one has.
pub fn timeout_for(advisor: &Advisor<'_>, seconds: Seconds) -> Option<PlannedFix> {
    (1..roomy(seconds))
        .contains(&advisor.options.flags.timeout)
        .then(|| set(Setting::Timeout(roomy(seconds))))
}

fn raise_timeout(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let waited = finding.obstacles.iter().filter_map(|obstacle| obstacle.seconds).max();
    if waited.is_none() && !finding.obstacles.is_empty() {
        return None;
    }
    // A pod that is held back for now will need its time once it is let go.
    let exit = finding.pod.zip(finding.node).map(|(pod, node)| {
        pod_timing::exit_as_read(advisor.cluster, advisor.options, pod, node).awaited().max
    });
    match waited.max(exit) {
        Some(needed) if needed > LONGEST_SENSIBLE_DRAIN => {
            Some(no_timeout_will_do(advisor, finding, needed))
        }
        needed => timeout_for(advisor, advisor.longest_drain.max(needed.unwrap_or(0))),
    }
}

fn no_timeout_will_do(
    advisor: &Advisor<'_>,
    finding: &LinkedFinding,
    needed: Seconds,
) -> PlannedFix {
    let template = finding.pod.map(|pod| advisor.cluster.template_of(pod));
    let next_step =
        match template.filter(|template| template.grace_seconds * 2 > LONGEST_SENSIBLE_DRAIN) {
            Some(template) if template.pre_stop_seconds.is_some() => {
                "Find out what its preStop hook waits for, and resolve that before the drain"
            }
            Some(_) => {
                "Let its work finish before the drain, or shorten its terminationGracePeriodSeconds"
            }
            None => "Move these pods before the upgrade",
        };
    PlannedFix::void(format!(
        "{next_step}. A timeout of {} would not be practical.",
        duration::rounded(needed)
    ))
}

fn raise_grace_period(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let asked =
        finding.pods.iter().map(|pod| advisor.cluster.template_of(*pod).grace_seconds).max()?;
    // Upgrade tools want a number, where kubectl takes -1 for each pod's own.
    let has_profile = advisor.options.procedure.tool.is_some();
    Some(set(Setting::GracePeriod(if has_profile { asked } else { -1 })))
}

fn skip_wait(advisor: &mut Advisor<'_>, _: &LinkedFinding) -> Option<PlannedFix> {
    let allowances = &advisor.options.allowances;
    // Long enough not to give up on a pod that is leaving in the ordinary way.
    let seconds = allowances.teardown + allowances.volume_release + JITTER;
    switch((1..=seconds).contains(&advisor.options.flags.skip_wait), Setting::SkipWait(seconds))
}

fn lower_parallelism(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let (request, one_at_a_time) = (advisor.rollout.request, Setting::MaxUnavailable(1));
    if request.width() == 1 {
        return None;
    }
    let remaining = advisor.roots_one_at_a_time.get_or_init(|| {
        let Prediction { obstacles, effects, .. } =
            advisor.simulator.predict(&request.with(one_at_a_time));
        // Waves that merely take too long have a remedy of their own.
        let lasting = obstacles.iter().filter(|obstacle| obstacle.seconds.is_none());
        let outages = effects.iter().filter(|effect| effect.kind == EffectKind::ForbiddenOutage);
        lasting
            .map(|obstacle| obstacle.cause.root)
            .chain(outages.map(|effect| Root::Workload(effect.workload)))
            .collect()
    });
    let remains = matches!(finding.topic, Topic::Root(root) if remaining.contains(&root));
    switch(remains, one_at_a_time)
}
