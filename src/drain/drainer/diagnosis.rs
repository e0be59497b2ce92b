//! Says why a budget never let a pod go.

use super::kubectl::Departure;
use crate::{
    cluster::{BudgetId, Health, PodId},
    drain::{
        backlog,
        controllers::disruption,
        obstacle::{Behind, Cause, Obstacle, ObstacleKind, Root},
        operators::openings,
        reason::{Reason, Trouble},
        stage::{Stage, Standing},
    },
};

/// `held` counts the evictions that the budget is holding back, on all nodes of the batch.
pub fn why_held(
    stage: &mut Stage<'_>,
    id: BudgetId,
    departure: &Departure,
    held: i64,
) -> Vec<Obstacle> {
    let (budget, Departure { pod, node, before, .. }) = (&stage.cluster.budgets[id], departure);
    let missing = (budget.desired - stage.state.healthy_in_budget[id]).max(0);
    let of_kind = |kind| Obstacle {
        pods: held,
        shortfall: held + missing,
        is_by_chance: !before.is_original(),
        ..Obstacle::new(kind, Root::Budget(id), *node, *pod)
    };
    let only = if let Standing::Unready(trouble) = before.standing {
        Obstacle {
            reason: stage.reasons(*pod, trouble, false).pop(),
            ..of_kind(ObstacleKind::UnhealthyPodHeld)
        }
    } else if let Some(operator) = openings::absent_operator(stage, id) {
        Obstacle { culprit: Some(operator), ..of_kind(ObstacleKind::OperatorAway) }
    } else if let Some(stray) = disruption::unscalable_pods(stage, id).next() {
        Obstacle { culprit: Some(stray), ..of_kind(ObstacleKind::BudgetSyncFails) }
    } else if disruption::stays_stale(stage, id) {
        of_kind(ObstacleKind::BudgetStale)
    } else if disruption::hangs_on_counts(stage, id) {
        of_kind(ObstacleKind::CountsDisagree)
    } else if budget.slack() == 0 {
        of_kind(ObstacleKind::BudgetTooStrict)
    } else {
        let mut obstacles = Vec::new();
        for &member in &budget.pods {
            if let Some((culprit, trouble, kind)) = trouble_of(stage, member) {
                blame(stage, culprit, trouble, of_kind(kind), &mut obstacles);
            }
        }
        if !obstacles.is_empty() {
            return obstacles;
        }
        of_kind(ObstacleKind::PeerUnhealthy)
    };
    vec![only]
}

/// The pod that keeps this member from counting as healthy, its trouble, and the obstacle that makes.
fn trouble_of(stage: &Stage<'_>, member: PodId) -> Option<(PodId, Trouble, ObstacleKind)> {
    let (slots, as_read) = (&stage.state.slots, &stage.cluster.pods[member]);
    let Standing::Unready(own) = slots[member].standing else { return None };
    // A member that waits for a lower one under the same budget adds nothing to that one's trouble.
    let (culprit, trouble) = match own {
        Trouble::Behind(lower) if !slots[lower].is_original() => match slots[lower].standing {
            Standing::Unready(first) => (lower, first),
            _ => (member, own),
        },
        _ => (member, own),
    };
    let kind = match trouble {
        Trouble::NotRecreated if as_read.health == Health::Finished || as_read.is_terminating => {
            return None;
        }
        Trouble::NotRecreated => ObstacleKind::ReplacementNotCreated,
        Trouble::Behind(_) => ObstacleKind::ReplacementOutOfOrder,
        Trouble::Refused => ObstacleKind::ReplacementRefused,
        Trouble::Unschedulable => ObstacleKind::ReplacementUnschedulable,
        Trouble::CannotStart | Trouble::VolumeHeld(_) => ObstacleKind::ReplacementCannotStart,
        Trouble::Doubtful(_) => ObstacleKind::ReplacementUncertain,
        Trouble::BackingOff
        | Trouble::Broken
        | Trouble::Starting
        | Trouble::Stranded
        | Trouble::Terminating => ObstacleKind::PeerUnhealthy,
    };
    Some((culprit, trouble, kind))
}

/// Adds an obstacle for each cause behind the culprit's trouble that is not there yet.
fn blame(
    stage: &mut Stage<'_>,
    culprit: PodId,
    trouble: Trouble,
    plain: Obstacle,
    obstacles: &mut Vec<Obstacle>,
) {
    let (template, workload) =
        (stage.state.slots[culprit].template, stage.cluster.pods[culprit].workload);
    let cause_behind = |behind| Cause { behind: Some(behind), ..plain.cause.clone() };
    let is_known =
        |obstacles: &[Obstacle], cause: &Cause| obstacles.iter().any(|known| known.cause == *cause);
    if trouble != Trouble::Refused && is_known(obstacles, &cause_behind(Behind::Workload(workload)))
    {
        return;
    }
    if trouble == Trouble::Unschedulable
        && let Some(backlog) = backlog::in_the_way(stage, culprit)
    {
        let root = Root::Workload(backlog.workloads[0]);
        let cause = Cause { root, kind: ObstacleKind::RoomTakenByBacklog, behind: None };
        if !is_known(obstacles, &cause) {
            let (culprit, backlog) = (Some(culprit), Some(backlog));
            obstacles.push(Obstacle { cause, culprit, backlog, is_by_chance: true, ..plain });
        }
        return;
    }
    let is_crowded_out = trouble == Trouble::Unschedulable
        && stage.state.occupancy.has_bound_pods_in_reach(template);
    let is_coarse = stage.is_coarse_at(plain.node);
    let is_measured = is_crowded_out && !is_coarse;
    for reason in stage.reasons(culprit, trouble, is_coarse) {
        let cause = cause_behind(match &reason {
            Reason::Refused(refusal) => Behind::Gatekeeper(refusal.gatekeeper()),
            _ => Behind::Workload(workload),
        });
        if !is_known(obstacles, &cause) {
            obstacles.push(Obstacle {
                cause,
                culprit: Some(culprit),
                reason: Some(reason),
                is_by_chance: plain.is_by_chance || is_crowded_out,
                lack: is_measured.then(|| stage.state.occupancy.least_lack(template)).flatten(),
                ..plain.clone()
            });
        }
    }
}
