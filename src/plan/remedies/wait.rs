//! The fix that holds the next drain back until the replacements from the last one are Ready.

use super::{Remedy, Turn, drain};
use crate::assess::LinkedFinding;
use crate::cluster::Health;
use crate::drain::{ObstacleKind, Recovery, pod_timing};
use crate::plan::{Advisor, PlannedFix};
use crate::scenario::Setting;

pub const REMEDIES: &[Remedy] = &[Remedy::once("wait-between-nodes", wait).in_turn(Turn::Last)];

/// A wait for the pods where the tool has one that would end, and else a pause that is long enough.
fn wait(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let (cluster, options) = (advisor.cluster, advisor.options);
    let held = finding
        .obstacles
        .iter()
        .filter(|obstacle| obstacle.cause.kind == ObstacleKind::StillStarting);
    let mut starting: Vec<_> = held.filter_map(|obstacle| obstacle.culprit).collect();
    if let Some(effect) = finding.effect.as_ref().filter(|effect| effect.is_from_overlap) {
        starting.extend(&cluster.workloads[effect.workload].pods);
    }
    let longest = starting
        .iter()
        .map(|pod| pod_timing::start(cluster, *pod, &options.allowances).max)
        .max()?;
    let Some(profile) = advisor.rules.profiles.of(&options.procedure) else {
        return Some(drain::set(Setting::WaitForPods));
    };

    // A tool's own wait is for every pod of the cluster, and fails on one that stays unready.
    let would_end = || {
        let mut low_points = advisor.assessment.prediction.availability.iter();
        low_points.all(|low| low.recovery < Recovery::LaterNodes)
            && cluster
                .pods
                .iter()
                .all(|pod| pod.health == Health::Ready || pod.object.status.phase == "Succeeded")
    };
    if profile.advice(Setting::WaitForPods).is_some() && would_end() {
        return Some(drain::set(Setting::WaitForPods));
    }
    let pause = Setting::Pause(drain::roomy(longest));
    (pause.changes(options) && profile.advice(pause).is_some()).then(|| drain::set(pause))
}
