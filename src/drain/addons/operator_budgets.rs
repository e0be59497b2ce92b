//! Budgets that their operator opens, once its conditions hold.
//! Upstream: longhorn-manager controller/instance_manager_controller.go, syncInstanceManagerPDB.

use crate::cluster::{BudgetId, NodeHealth, NodeId, PodId, TemplateId};
use crate::drain::engine::{Readiness, RunState};
use crate::drain::inputs::{HandOver, Opening};
use crate::drain::scheduler_plugins::NodeAccess;

fn is_in_service(run: &RunState<'_>, node: NodeId) -> bool {
    let linked = &run.cluster.nodes[node];
    linked.health == NodeHealth::Ready
        && run.state.occupancy.access(node) == NodeAccess::Open
        && !linked.is_being_scaled_down()
}

/// At worst it is the one whose node is drained next.
fn successor(run: &RunState<'_>, pod: PodId, home: NodeId, hand_over: HandOver) -> Option<PodId> {
    let others = run.cluster.workload_of(pod).pods.iter().copied();
    let others = others
        .filter(|other| *other != pod && run.state.slots[*other].readiness != Readiness::Finished);
    let ready_on = |other: PodId| {
        let slot = run.state.slots[other];
        slot.node.filter(|node| slot.readiness == Readiness::Ready && *node != home)
    };
    if hand_over == HandOver::OnceAllAreReady
        && !others.clone().all(|other| ready_on(other).is_some())
    {
        return None;
    }
    let (procedure, rollout) = (&run.options.procedure, &run.inputs.rollout);
    let is_closed_with_home = |other: PodId| {
        let pool = run.cluster.pods[other].node.and_then(|node| rollout.pool_of[node]);
        procedure.surge.closes_old_nodes && pool == rollout.pool_of[home]
    };
    let will_do = |other: PodId, node: NodeId| match run.assumptions.is_optimistic {
        // Whether its node or this one goes first is up to chance.
        is_optimistic if procedure.picks_at_random && is_closed_with_home(other) => {
            is_optimistic && !run.cluster.is_tied_to_its_node(other)
        }
        true if hand_over == HandOver::ToAnyReady && procedure.surge.is_on() => true,
        _ => is_in_service(run, node),
    };
    let fit = others.filter_map(|other| Some((other, ready_on(other)?)));
    let fit = fit.filter(|(other, node)| will_do(*other, *node));
    let turn = |(_, node): &(PodId, NodeId)| run.later_turn(*node).unwrap_or(usize::MAX);
    let chosen =
        if run.assumptions.is_best_case() { fit.max_by_key(turn) } else { fit.min_by_key(turn) };
    chosen.map(|(other, _)| other)
}

/// The pods on the node that keep the opening waiting with their volumes.
pub fn mounting<'s>(
    run: &'s RunState<'_>,
    opening: &'s Opening,
    node: NodeId,
) -> impl Iterator<Item = PodId> + 's {
    let residents = run.state.occupancy.residents(node).iter();
    let mounts = |template: TemplateId| {
        opening
            .after_unmounting
            .iter()
            .any(|driver| run.cluster.templates[template].volumes_of(driver).next().is_some())
    };
    residents.filter(move |resident| mounts(resident.template)).map(|resident| resident.pod)
}

/// A pod of the operator, if the roll has left it without a Ready one.
pub fn absent_operator(run: &RunState<'_>, budget: BudgetId) -> Option<PodId> {
    let opening =
        run.inputs.operators.openings.get(&budget).filter(|_| !run.assumptions.is_optimistic)?;
    let absent = opening.needs_running.iter().filter(|workloads| {
        workloads.iter().all(|workload| run.state.healthy_in_workload[*workload] == 0)
    });
    absent.flatten().find_map(|workload| run.cluster.workloads[*workload].pods.first().copied())
}

pub fn is_due(run: &RunState<'_>, budget: BudgetId, pod: PodId, node: NodeId) -> bool {
    let Some(opening) = run.inputs.operators.openings.get(&budget) else { return false };
    let members = run.cluster.budgets[budget].pods.iter().copied();
    let mut down = members.filter(|other| {
        *other != pod && matches!(run.state.slots[*other].readiness, Readiness::Unready(_))
    });
    let is_near = |other: PodId| {
        let homes = opening.per_domain.as_ref().zip(run.cluster.pods[other].node);
        homes.is_some_and(|(key, home)| {
            let domain = run.cluster.nodes[node].label(key);
            home == node || (domain.is_some() && domain == run.cluster.nodes[home].label(key))
        })
    };
    // The data of a node that was replaced is rebuilt on another.
    let will_do = |other: &NodeId| {
        is_in_service(run, *other) || run.state.occupancy.access(*other) == NodeAccess::Absent
    };
    mounting(run, opening, node).next().is_none()
        && absent_operator(run, budget).is_none()
        && opening.needs_one_of.iter().all(|nodes| nodes.iter().any(will_do))
        && opening.hands_over.is_none_or(|how| successor(run, pod, node, how).is_some())
        && (!opening.one_at_a_time && opening.per_domain.is_none() || down.all(is_near))
}

/// The pod is about to go, so another takes any role that the budget guards.
pub fn hand_over(run: &mut RunState<'_>, budget: BudgetId, pod: PodId, node: NodeId) {
    let how = run.inputs.operators.openings.get(&budget).and_then(|opening| opening.hands_over);
    if let Some(next) = how.and_then(|how| successor(run, pod, node, how)) {
        run.roles.insert(budget, next);
    }
}

/// The one budget over the pod, where a role has moved to it or away from it.
pub fn budget_by_role(
    run: &RunState<'_>,
    pod: PodId,
    of_pod: &[BudgetId],
) -> Option<Option<BudgetId>> {
    let taken = run.roles.iter().find(|(_, holder)| **holder == pod).map(|(budget, _)| *budget);
    let has_left = matches!(of_pod, [budget] if run.roles.contains_key(budget));
    (taken.is_some() || has_left).then_some(taken)
}
