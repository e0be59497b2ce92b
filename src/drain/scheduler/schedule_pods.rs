//! The scheduler: binds new pods, preempts for them, and tries Pending ones again.
//! Upstream: pkg/scheduler/schedule_one.go, schedulePod.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::binding::{Binding, bind};
use super::missed_requeue::MissedRequeues;
use super::node_choice;
use super::pinned_pods::Pinned;
use super::queue::PendingQueue;
use crate::cluster::{Doubt, NodeId, PodId};
use crate::drain::addons::autoscaler;
use crate::drain::engine::{RandomChoice, RunState};
use crate::drain::kubelet;
use crate::drain::outcome::{EffectKind, Reason, Span, UnreadyReason};
use crate::drain::pod_timing::{Deletion, SCHEDULER_BACK_OFF};
use crate::drain::scheduler_plugins::Resident;
use crate::objects::condition;

/// The scheduler stops looking once this many nodes fit, or a share of a larger cluster.
/// Upstream: pkg/scheduler/schedule_one.go, numFeasibleNodesToFind.
const NODES_COMPARED: usize = 100;
/// A bounding run of a large partition compares this many: those that `suggested` names, and others at random.
const NODES_SAMPLED: usize = 5;
/// Its best case needs no scores, and is content with the nodes that came back last.
const NODES_SAMPLED_AT_BEST: usize = 2;

#[derive(Clone, Default)]
pub struct Scheduler {
    queue: PendingQueue,
    pinned: Pinned,
    missed_requeues: MissedRequeues,
    /// Those of the last two batches. They are the emptiest, and so the likeliest to score best.
    reopened: Vec<NodeId>,
}

impl Scheduler {
    pub fn on_created(&mut self, run: &mut RunState<'_>, pod: PodId) {
        let linked = &run.cluster.pods[pod];
        let home = linked.node.filter(|_| run.inputs.operators.belongs_to_node(linked.workload));
        if let Some(name) = linked.pinned_node.or(home.map(|node| run.cluster.nodes[node].name())) {
            return self.pinned.place(run, pod, name);
        }
        match self.find(run, pod, None) {
            Some(binding) => bind(run, pod, binding, 0),
            None => {
                run.set_trouble(pod, UnreadyReason::Unschedulable);
                self.missed_requeues.add(run, pod);
                self.queue.add(run, pod);
                autoscaler::notice(run, pod);
            }
        }
    }

    /// A pod that the snapshot shows without a node. If the scheduler has turned it down although
    /// it seems to fit, something that is not modelled is in its way.
    pub fn adopt(&mut self, run: &mut RunState<'_>, id: PodId) {
        let pod = &run.cluster.pods[id];
        if pod.is_owned_by("DaemonSet") {
            return self.pinned.adopt_daemon(run, id);
        }
        let was_turned_down = condition(&pod.object.status.conditions, "PodScheduled").is_some();
        if was_turned_down
            && !run.assumptions.is_optimistic
            && !run.state.occupancy.fitting_nodes(pod.template, 1, &[], 0).is_empty()
        {
            run.set_trouble(id, UnreadyReason::Doubtful(Doubt::PendingThoughItFits));
        } else {
            self.on_created(run, id);
        }
    }

    /// Tries Pending pods wherever something has changed. Returns whether it placed any.
    pub fn retry(&mut self, run: &mut RunState<'_>) -> bool {
        let Some(changes) = run.state.occupancy.take_changes() else { return false };
        if !changes.opened.is_empty() {
            self.reopened.drain(..self.reopened.len().saturating_sub(changes.opened.len()));
            self.reopened.extend(&changes.opened);
        }
        let mut has_placed = self.pinned.retry(run, &changes.roomier);
        let is_worth_a_try = |&(_, template, have_peers_moved): &(_, _, bool)| {
            have_peers_moved || run.state.occupancy.could_use_any(template, &changes.roomier)
        };
        let shapes: Vec<_> = self.queue.shapes(run).filter(is_worth_a_try).collect();
        let mut heads: BinaryHeap<_> = (shapes.into_iter())
            .filter_map(|(shape, _, anywhere)| {
                Some((Reverse(self.queue.head(run, shape)?), anywhere))
            })
            .collect();

        while let Some((Reverse(head), anywhere)) = heads.pop() {
            let among = (!anywhere).then_some(&changes.roomier[..]);
            let Some(binding) = self.find(run, head.pod, among) else { continue };
            let back_off = Span { min: 0, max: SCHEDULER_BACK_OFF };
            if !self.missed_requeues.sleeps_on(run, head.pod, !changes.opened.is_empty()) {
                bind(
                    run,
                    head.pod,
                    binding,
                    run.duration_for(head.pod, back_off, RandomChoice::StartPace),
                );
            }
            heads.extend(self.queue.head(run, head.shape).map(|next| (Reverse(next), anywhere)));
            has_placed = true;
        }
        has_placed
    }

    pub fn pending(&self) -> impl Iterator<Item = PodId> {
        self.queue.pods().chain(self.pinned.waiting())
    }

    /// `among` holds the only nodes that can have become fit.
    fn find(
        &self,
        run: &mut RunState<'_>,
        pod: PodId,
        among: Option<&[NodeId]>,
    ) -> Option<Binding> {
        let (template, home) = (run.state.slots[pod].template, run.cluster.pods[pod].node);
        let is_sampled = home.is_some_and(|node| run.is_coarse_at(node));
        let max = match (is_sampled, run.assumptions.is_best_case()) {
            (true, true) => NODES_SAMPLED_AT_BEST,
            (true, false) => NODES_SAMPLED,
            (false, _) => NODES_COMPARED,
        };
        let mut rng = run.rng(pod, RandomChoice::Sample);
        let start = rng.u32(..) as usize;
        let fitting = match among {
            Some(nodes) => run.state.occupancy.fitting_among(template, max, nodes, start),
            None if is_sampled => {
                let suggested = self.suggested(run, &mut rng);
                run.state.occupancy.sample_nodes(
                    template,
                    max,
                    suggested.into_iter().flatten(),
                    &mut rng,
                )
            }
            None => run.state.occupancy.fitting_nodes(template, max, &[], start),
        };
        let chosen = node_choice::choose(run, pod, fitting).map(|node| (node, Some(run.now())));
        chosen.or_else(|| preempt(run, pod, among))
    }

    /// Two of the nodes that came back last, and one of those that go next, where a pod does most harm.
    fn suggested(&self, run: &RunState<'_>, rng: &mut fastrand::Rng) -> [Option<NodeId>; 3] {
        let next = run.inputs.rollout.batches.get(run.turn.map_or(0, |turn| turn + 1));
        let (earlier, later) = self.reopened.split_at(self.reopened.len() / 2);
        [earlier, later, next.map_or(&[], Vec::as_slice)].map(|nodes| rng.choice(nodes).copied())
    }
}

/// The pod can start once the last victim is gone.
fn preempt(run: &mut RunState<'_>, pod: PodId, among: Option<&[NodeId]>) -> Option<Binding> {
    let mut rng = run.rng(pod, RandomChoice::Victims);
    let (cluster, state) = (run.cluster, &mut run.state);
    let is_protected = |victim: &Resident| {
        let mut budgets = cluster.templates[victim.template].budgets.iter();
        budgets.any(|id| cluster.budgets[*id].allowed_with(state.healthy_in_budget[*id]) == 0)
    };
    let choices =
        state.occupancy.preemptions(state.slots[pod].template, among, is_protected, &mut rng);
    let chosen = rng.choice(choices)?;
    let mut free_at = Some(run.now());
    for victim in chosen.victims {
        let gone_at = if victim.is_terminating {
            let exit = kubelet::exit(run, victim.pod, chosen.node, Deletion::default());
            Some(run.now() + run.stop_time(victim.pod, &exit))
        } else {
            let effect = run.note_effect(EffectKind::Preempted, victim.pod, Some(chosen.node));
            effect.reason.get_or_insert(Reason::PreemptedBy(cluster.pods[pod].workload));
            kubelet::stop_unasked(run, victim.pod)
        };
        free_at = free_at.zip(gone_at).map(|(at, gone_at)| at.max(gone_at));
    }
    Some((chosen.node, free_at))
}
