//! What the components of one run share: the cluster's state, the clock, and that run's assumptions.

use std::sync::Arc;

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use super::assumptions::{Aim, PodSpeed, RandomChoice, RunAssumptions, TieBreak};
use super::cluster_state::ClusterState;
use super::event_queue::{EventQueue, Rank};
use super::pod_slot::Readiness;
use crate::cluster::{BudgetId, Cluster, NodeId, PodId, Recreation, TemplateId, WorkloadId};
use crate::drain::admission::AdmissionTime;
use crate::drain::inputs::{
    Model, Operators, PartitionId, Partitions, ResolvedRollout, StorageLoss,
};
use crate::drain::outcome::{Availability, Effect, EffectKind, FitError, Span, UnreadyReason};
use crate::drain::pod_timing::Exit;
use crate::scenario::autoscaling::NodeGroupId;
use crate::scenario::options::{DrainOptions, Seconds};

/// One roll to predict.
pub struct RunInputs<'a> {
    pub model: &'a Model<'a>,
    pub start: &'a ClusterState<'a>,
    pub operators: &'a Operators,
    pub rollout: ResolvedRollout<'a>,
    pub partitions: Partitions,
    /// Small partitions always get the full number of runs. Large ones get more than two only if room is tight.
    pub is_searched: IndexVec<PartitionId, bool>,
    /// The node whose drain each run records, for `--explain`.
    pub traced_node: Option<NodeId>,
}

pub type Effects = FxHashMap<(EffectKind, WorkloadId), Effect>;

/// What the scheduler has done with a workload's replacements so far.
#[derive(Clone, Copy, Default)]
pub struct PlacementHistory {
    /// It has put one on a node that was still to be drained.
    pub moves_ahead: bool,
    /// It has put one beside another.
    pub crowds: bool,
}

#[derive(Clone)]
pub struct RunState<'a> {
    pub inputs: &'a RunInputs<'a>,
    pub cluster: &'a Cluster<'a>,
    /// Those of the batch that is out.
    pub options: &'a DrainOptions,
    pub assumptions: &'a RunAssumptions,
    pub state: ClusterState<'a>,
    pub events: EventQueue,
    /// The number of the batch that is out. `None` before the first.
    pub turn: Option<usize>,
    pub history: IndexVec<WorkloadId, PlacementHistory>,
    pub effects: Effects,
    /// `None` in a run that only looks for a failure.
    pub availability: Option<Availability>,
    /// The replacements whose start has begun since the last batch ended, or had not ended then.
    pub starting: Vec<PodId>,
    /// The pods that were Pending in the snapshot and have got room that the roll freed, in that order.
    pub dequeued: Vec<PodId>,
    /// Replacements that have a node, and that its kubelet could not start.
    pub stalled: Vec<PodId>,
    /// How many nodes autoscalers have added.
    pub grown: IndexVec<NodeGroupId, i64>,
    /// Who has the role that a budget guards, where that has changed hands.
    pub roles: FxHashMap<BudgetId, PodId>,
    /// In the present batch.
    pub lost_storage: Vec<StorageLoss>,
    /// Counting them takes a look at every node, so a coarse run counts them once for each template.
    pub fit_failures: FxHashMap<TemplateId, Arc<FitError>>,
}

impl RunInputs<'_> {
    pub fn is_searched_at(&self, node: NodeId) -> bool {
        self.partitions.of_node[node].is_none_or(|partition| self.is_searched[partition])
    }
}

impl<'a> RunState<'a> {
    pub fn new(inputs: &'a RunInputs<'a>, assumptions: &'a RunAssumptions) -> Self {
        let (cluster, mut state) = (inputs.model.cluster, inputs.start.clone());
        if assumptions.is_best_case() {
            state.occupancy.stop_scoring();
        }
        Self {
            inputs,
            cluster,
            options: &inputs.rollout.request.options,
            assumptions,
            state,
            events: EventQueue::default(),
            turn: None,
            history: index_vec::index_vec![PlacementHistory::default(); cluster.workloads.len()],
            effects: Effects::default(),
            availability: None,
            starting: Vec::new(),
            dequeued: Vec::new(),
            stalled: Vec::new(),
            grown: index_vec::index_vec![0; cluster.scenario.groups.all.len()],
            roles: FxHashMap::default(),
            lost_storage: Vec::new(),
            fit_failures: FxHashMap::default(),
        }
    }

    pub fn now(&self) -> Seconds {
        self.events.now
    }

    pub fn moment(&self) -> AdmissionTime {
        AdmissionTime { now: self.now(), is_optimistic: self.assumptions.is_optimistic }
    }

    /// Whether this is a bounding run of the node's partition, and that is too large to look at every node.
    pub fn is_coarse_at(&self, node: NodeId) -> bool {
        self.assumptions.is_bounding_run() && !self.inputs.is_searched_at(node)
    }

    /// The new node that the tool adds for this one.
    pub fn surge_node(&self, node: NodeId) -> Option<NodeId> {
        let model = self.inputs.rollout.surges.model_for(node, self.assumptions.is_optimistic);
        self.cluster.nodes[model].surge_node
    }

    /// The node's batch, if that is still to come.
    pub fn later_turn(&self, node: NodeId) -> Option<usize> {
        self.inputs.rollout.turns[node].filter(|turn| Some(*turn) > self.turn)
    }

    /// Whether an earlier batch's replacement is starting on a node that is not being drained.
    pub fn is_still_starting(&self, pod: PodId) -> bool {
        let slot = self.state.slots[pod];
        let stays = |node| self.inputs.rollout.turns[node] != self.turn;
        slot.is_carried_over && slot.is(UnreadyReason::Starting) && slot.node.is_some_and(stays)
    }

    pub fn recreation(&self, pod: PodId) -> Recreation {
        self.inputs.operators.recreation(self.cluster, pod)
    }

    pub fn set_trouble(&mut self, pod: PodId, trouble: UnreadyReason) {
        self.state.set_readiness(pod, Readiness::Unready(trouble), self.events.now);
    }

    /// Random choices for the pod in its present life. No other pod's change them.
    pub fn rng(&self, pod: PodId, choice: RandomChoice) -> fastrand::Rng {
        self.assumptions.rng(self.inputs.model.keys.pods[pod], self.state.slots[pod].life, choice)
    }

    /// How long something of this span takes for the pod's workload.
    pub fn duration_for(&self, pod: PodId, span: Span, choice: RandomChoice) -> Seconds {
        let workload = self.cluster.pods[pod].workload;
        self.assumptions.seconds(span, self.inputs.model.keys.workloads[workload], choice)
    }

    /// Likewise, where the typical time is known better than as the middle of the span.
    pub fn duration_or(
        &self,
        pod: PodId,
        span: Span,
        choice: RandomChoice,
        typical: impl FnOnce() -> Seconds,
    ) -> Seconds {
        match self.assumptions.speed {
            PodSpeed::Typical => typical().min(span.max).max(span.min),
            _ => self.duration_for(pod, span, choice),
        }
    }

    /// From the pod's deletion until its containers have stopped.
    pub fn stop_time(&self, pod: PodId, exit: &Exit) -> Seconds {
        self.duration_or(pod, exit.gone, RandomChoice::StopPace, || exit.typical)
    }

    /// What a directed run is after, on the partition that the pod comes from.
    pub fn aim(&self, pod: PodId) -> Option<Aim> {
        let TieBreak::Directed(aims) = &self.assumptions.tie_break else { return None };
        aims[self.inputs.partitions.of_node[self.cluster.pods[pod].node?]?]
    }

    /// The pod's place in a race. At best the pods that budgets wait for get the room, and
    /// webhooks stay up longest. At worst it is the other way round.
    pub fn rank(&self, pod: PodId) -> Rank {
        let template = self.state.slots[pod].template;
        let [awaited, other, webhook] = match (&self.assumptions.tie_break, self.aim(pod)) {
            (TieBreak::Best, _) => [0, 1, 2],
            (TieBreak::Worst, _) => [2, 1, 0],
            (_, Some(Aim::Strand(victim)))
                if self.cluster.pods[victim].workload == self.cluster.pods[pod].workload =>
            {
                return Rank::of_pod(u32::MAX);
            }
            _ => {
                let mut rng = self.rng(pod, RandomChoice::Race);
                let place = self.state.slots[pod].place;
                return Rank::of_pod(u32::from(place) << u16::BITS | u32::from(rng.u16(..)));
            }
        };
        Rank::of_pod(if self.inputs.model.admission.serves_webhook(template) {
            webhook
        } else if self.cluster.templates[template].budgets.is_empty() {
            other
        } else {
            awaited
        })
    }

    pub fn note_effect(
        &mut self,
        kind: EffectKind,
        pod: PodId,
        node: Option<NodeId>,
    ) -> &mut Effect {
        let workload = self.cluster.pods[pod].workload;
        let new = || Effect {
            kind,
            workload,
            nodes: Vec::new(),
            reason: None,
            is_certain: false,
            seen: Default::default(),
            is_from_overlap: false,
        };
        let effect = self.effects.entry((kind, workload)).or_insert_with(new);
        effect.nodes.extend(node);
        effect
    }
}
