//! Fixes that open a disruption budget.

use super::{Remedy, objections};
use crate::assess::LinkedFinding;
use crate::cluster::LinkedBudget;
use crate::plan::action::Action;
use crate::plan::advisor::Advisor;
use crate::plan::fix::PlannedFix;
use crate::rules::Cost;
use crate::scenario::Edit;

pub const REMEDIES: &[Remedy] = &[
    Remedy::repeatable("loosen-budget", loosen),
    Remedy::once("allow-unhealthy", allow_unhealthy),
    Remedy::once("wait-for-budget", recount),
];

/// The API server drops `unhealthyPodEvictionPolicy` before this release.
const UNHEALTHY_POLICY_FROM: u32 = 27;

pub(super) fn patch(
    advisor: &Advisor<'_>,
    budget: &LinkedBudget<'_>,
    edits: Vec<Edit>,
    cost: Cost,
    summary: String,
) -> PlannedFix {
    let action = Action::patch(advisor.cluster.objects, budget.reference(), edits);
    PlannedFix::new(action, cost, summary).changing(&budget.object.metadata)
}

/// A workload that shares the budget with others, and is down while its one pod moves.
fn lone_replica<'a>(advisor: &Advisor<'a>, budget: &LinkedBudget<'_>) -> Option<&'a str> {
    let evicted = budget.pods.iter().filter(|pod| {
        advisor.cluster.pods[**pod].is_healthy() && advisor.rollout.node_of(**pod).is_some()
    });
    let mut workloads = evicted.map(|pod| advisor.cluster.workload_of(*pod));
    workloads
        .find(|workload| {
            workload.object.is_some_and(|controller| controller.spec.replicas == Some(1))
        })
        .map(|workload| workload.name)
}

/// Keeps the field in use where it can, since a chart that sets the other one would no longer apply.
fn loosen(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let budget = advisor.budget(finding)?;
    let is_countable =
        budget.unscalable.is_empty() && (budget.expected > 0 || !budget.needs_scale());
    let is_shut = !is_countable || budget.slack() == 0;
    let shortfall = finding.obstacles.iter().map(|obstacle| obstacle.shortfall).max().unwrap_or(1);
    let desired = if is_shut { budget.most_healthy - 1 } else { budget.desired - shortfall }.max(0);
    if !is_shut && desired >= budget.desired {
        return None;
    }
    let (field, other, value) = match budget.object.spec.max_unavailable {
        Some(_) if is_countable => ("maxUnavailable", "minAvailable", budget.expected - desired),
        _ => ("minAvailable", "maxUnavailable", desired),
    };
    let slack = budget.most_healthy - desired;
    let may_lose_quorum = advisor.cluster.guards_state(budget)
        && !crate::cluster::is_majority(desired, budget.most_healthy);
    let (cost, consequence) = match (objections::doomed_volume(advisor, budget), desired) {
        (Some(volume), _) => {
            (Cost::DataLoss, format!("Local volumes such as {volume} are lost with their nodes."))
        }
        (_, 0) => (Cost::Downtime, "The workload is down until its pods run again.".into()),
        _ if is_shut && !may_lose_quorum => match lone_replica(advisor, budget) {
            Some(name) => (
                Cost::Downtime,
                format!("Its pods leave one at a time, which takes down {name} (1 replica)."),
            ),
            None => (Cost::Safe, "Its pods then leave one at a time.".into()),
        },
        _ => {
            let quorum = if may_lose_quorum { ", which is not a quorum" } else { "" };
            (
                Cost::Downtime,
                format!("As few as {desired} of {} pods may be up{quorum}.", budget.most_healthy),
            )
        }
    };
    let edits = vec![Edit::set(["spec", field], value), Edit::remove(["spec", other])];
    let summary =
        format!("Set {field} of {} to {value}. {consequence}", budget.reference().in_words());
    let objection = objections::to_opening(advisor, finding, budget, slack <= 1);
    Some(patch(advisor, budget, edits, cost, summary).unless(objection))
}

fn allow_unhealthy(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let is_served = !advisor.cluster.is_older_than(UNHEALTHY_POLICY_FROM);
    let budget =
        advisor.budget(finding).filter(|budget| is_served && !budget.always_allows_unready())?;
    let edit = Edit::set(["spec", "unhealthyPodEvictionPolicy"], "AlwaysAllow");
    // A member that is not Ready may still vote, or be catching up.
    let guards_state = advisor.cluster.guards_state(budget);
    let (cost, consequence) = match (objections::doomed_volume(advisor, budget), guards_state) {
        (Some(_), _) => (Cost::DataLoss, "Their local data is lost with their nodes."),
        (_, true) => (Cost::Downtime, "They may still be voting or catching up."),
        _ => (Cost::Safe, "They are already down."),
    };
    let summary = format!(
        "Let {} allow the eviction of pods that are not Ready. {consequence}",
        budget.reference().in_words()
    );
    // That a crashing pod is Ready now and then is no reason to wait for such a moment.
    let is_crashing =
        !guards_state && finding.pods.iter().all(|pod| advisor.cluster.pods[*pod].is_flapping);
    let objection = objections::to_opening(advisor, finding, budget, false)
        .filter(|_| !is_crashing || cost != Cost::Safe);
    Some(patch(advisor, budget, vec![edit], cost, summary).unless(objection))
}

/// Waiting is not enough: a pod's change updates only one of its budgets, and others stay behind.
fn recount(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let budget = advisor.budget(finding).filter(|budget| budget.allowed() > 0)?;
    let summary = format!(
        "Make Kubernetes recompute the status of {}, by setting and removing an annotation.",
        budget.reference().in_words()
    );
    Some(PlannedFix::new(Action::RecountBudget(budget.reference()), Cost::Safe, summary))
}
