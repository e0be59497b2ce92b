//! The fix that drains more nodes at a time, so that the roll fits its window.

use itertools::Itertools;

use super::{Remedy, Turn, drain};
use crate::assess::LinkedFinding;
use crate::drain::{Prediction, ResolvedRollout};
use crate::plan::batches::foreseen;
use crate::plan::service::ServiceLevel;
use crate::plan::{Advisor, PlannedFix};
use crate::progress;
use crate::rules::Cost;
use crate::scenario::Setting;
use crate::text::count;

pub const REMEDIES: &[Remedy] = &[Remedy::once("widen-roll", widen).in_turn(Turn::Last)];

/// Each costs a whole search.
const MAX_TRIALS: usize = 3;
const MAX_NAMES: usize = 3;

/// To the least width found that is a go and fits.
fn widen(advisor: &mut Advisor<'_>, _: &LinkedFinding) -> Option<PlannedFix> {
    let (cluster, request, now) =
        (advisor.cluster, advisor.rollout.request, &advisor.assessment.prediction);
    let (window, setting) = (request.window?, |width: usize| Setting::MaxUnavailable(width as i64));
    let mut tools =
        request.parts().filter_map(|(_, options)| advisor.rules.profiles.of(&options.procedure));
    if !now.is_go()
        || request.fixed_batches.is_some()
        || tools.any(|profile| profile.advice(setting(1)).is_none())
    {
        return None;
    }
    let wider = (request.width() + 1..=request.widest()).collect_vec();
    let is_too_long = |width: &usize| {
        foreseen(
            advisor.rollout,
            &now.nodes,
            &ResolvedRollout::new(cluster, &request.with(setting(*width))).batches,
        ) > window
    };
    let min = wider.get(wider.partition_point(is_too_long)).copied();
    let widths = std::iter::successors(min, |width| {
        Some(width + (width / 4).max(1)).filter(|wider| *wider <= request.widest())
    });
    for width in widths.take(MAX_TRIALS) {
        let request = request.with(setting(width));
        if ResolvedRollout::new(cluster, &request).control_plane_together().is_empty() {
            let _phase =
                progress::phase(format!("Trying --max-unavailable {width} for the window"));
            let then = advisor.simulator.predict(&request);
            if then.is_go() && then.timeline.spare(window).is_some() {
                return Some(with_its_cost(advisor, drain::set(setting(width)), &then));
            }
        }
    }
    None
}

/// The plan takes no width at which a workload goes down that would otherwise stay up.
fn with_its_cost(advisor: &Advisor<'_>, fix: PlannedFix, then: &Prediction) -> PlannedFix {
    let (cluster, service) = (advisor.cluster, ServiceLevel::of(&advisor.assessment.prediction));
    let harms = then.effects.iter().filter(|effect| service.is_new_harm(cluster, effect));
    let harmed = harms.map(|effect| effect.workload).unique().map(|id| &cluster.workloads[id]);
    let harmed =
        harmed.map(|workload| format!("{}/{}", workload.namespace, workload.name)).collect_vec();
    let cost = service.cost_of(then);
    let objection = (!harmed.is_empty()).then(|| {
        format!(
            "The plan does not drain more nodes at a time, because that causes an outage, a lost quorum or similar harm for {}: {}. --propose-batches looks for batches that avoid it.",
            count(harmed.len(), "workload"),
            advisor.rollout.request.listed(&harmed, MAX_NAMES)
        )
    });
    match harmed.len().max(cost.lowered.len() + cost.down_longer.len()) {
        0 => fix,
        workloads => {
            let taken = count(workloads, "workload");
            let summary = format!(
                "{} That fits the window, but leaves {taken} with fewer Ready pods.",
                fix.summary
            );
            PlannedFix { cost: Cost::Downtime, summary, ..fix }.unless(objection)
        }
    }
}
