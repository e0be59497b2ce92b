//! Which of the nodes that fit a pod gets it, under a run's tie-break.
//! Upstream: pkg/scheduler/schedule_one.go, schedulePod.

use std::cmp::Reverse;

use crate::cluster::{NodeHealth, NodeId, PodId};
use crate::drain::engine::{Aim, RandomChoice, RunState, TieBreak};

/// By how many points the scores that are not modelled may favour a node: image locality, and
/// what differs between releases.
const UNMODELLED_POINTS: i64 = 3;

pub fn choose(run: &RunState<'_>, pod: PodId, mut nodes: Vec<NodeId>) -> Option<NodeId> {
    if nodes.len() < 2 {
        return nodes.pop();
    }
    let template = run.state.slots[pod].template;
    let keys = &run.inputs.model.keys.nodes;
    let choice = run.rng(pod, RandomChoice::Node).u64(..);
    // Each node has its own throw, so the order in which they were found makes no difference.
    let rng = |node: &NodeId| fastrand::Rng::with_seed(choice ^ keys[*node]);
    let at_random = |node: &NodeId| rng(node).u64(..);
    let safety = |node: &NodeId| {
        let linked = &run.cluster.nodes[*node];
        let can_start = linked.health == NodeHealth::Ready
            && (linked.lacks.is_empty()
                || run.cluster.unmet_need(&run.cluster.templates[template], *node).is_none());
        (can_start, run.later_turn(*node).unwrap_or(usize::MAX))
    };
    let scored = || run.state.occupancy.best_scored(template, &nodes, UNMODELLED_POINTS);
    let could_win = || scored().into_iter().map(|(node, _)| node);
    match (&run.assumptions.tie_break, run.aim(pod)) {
        (TieBreak::Best, _) => {
            nodes.iter().copied().max_by_key(|node| (safety(node), at_random(node)))
        }
        (TieBreak::Free, _) => nodes.iter().copied().max_by_key(at_random),
        (TieBreak::Worst, _) => could_win().min_by_key(|node| (safety(node), at_random(node))),
        (_, Some(Aim::Crowd(target))) => {
            could_win().max_by_key(|node| (*node == target, at_random(node)))
        }
        (_, Some(Aim::Strand(victim))) => {
            let (victim, is_own) = (&run.cluster.pods[victim], run.cluster.pods[pod].workload);
            could_win().max_by_key(|node| match victim.workload == is_own {
                // Its replicas are to move again, and together.
                true => (0, Some(Reverse(safety(node))), at_random(node)),
                false => (
                    run.state.occupancy.places_taken(template, victim.replacement, *node),
                    None,
                    at_random(node),
                ),
            })
        }
        _ => {
            let with_unmodelled = |(node, score): &(NodeId, i64)| {
                let mut rng = rng(node);
                (score + rng.i64(0..=UNMODELLED_POINTS), rng.u64(..))
            };
            scored().into_iter().max_by_key(with_unmodelled).map(|(node, _)| node)
        }
    }
}
