//! cluster-autoscaler and Karpenter: a node for a Pending pod, from a group that has room for one.
//! Upstream: kubernetes/autoscaler cluster-autoscaler/.../orchestrator/orchestrator.go, ScaleUp.

use itertools::Itertools;

use crate::cluster::{NodeId, PodId, TemplateId};
use crate::drain::engine::{Event, RandomChoice, RunState};
use crate::drain::outcome::{EffectKind, NoGrowth, Reason, Span, UnreadyReason};
use crate::drain::scheduler_plugins::NodeAccess;
use crate::duration;
use crate::scenario::autoscaling::{AutoscalerKind, DELAY_ANNOTATION, NodeGroup, NodeGroupId};
use crate::scenario::options::Gate;

#[derive(Clone, Default)]
pub struct NodeAutoscaler {
    /// Pending pods that wait for the autoscaler's own pod.
    unnoticed: Vec<PodId>,
}

fn room_left(run: &RunState<'_>, group: NodeGroupId) -> i64 {
    run.cluster.scenario.groups.all[group].room.at(run.assumptions.is_optimistic) - run.grown[group]
}

fn hindrance(run: &RunState<'_>, group: NodeGroupId, template: TemplateId) -> Option<NoGrowth> {
    let own_pods =
        run.inputs.model.autoscalers[group].map(|workload| run.state.healthy_in_workload[workload]);
    if room_left(run, group) < 1 {
        Some(NoGrowth::Full)
    } else if run.cluster.templates[template].priority()
        < run.cluster.scenario.groups.all[group].lowest_priority
    {
        Some(NoGrowth::LowPriority)
    } else {
        (own_pods == Some(0)).then_some(NoGrowth::AutoscalerDown)
    }
}

/// Whether Karpenter can start the node's replacement before the node is gone.
pub fn may_replace(run: &RunState<'_>, node: NodeId) -> bool {
    run.cluster.nodes[node].group.is_none_or(|group| {
        let NodeGroup { room, node_template, .. } = &run.cluster.scenario.groups.all[group];
        let is_no_larger = run.assumptions.is_optimistic
            || node_template.as_ref().is_some_and(|template| template.has_one_size());
        room_left(run, group) > 0 || (room.may_swap && is_no_larger)
    })
}

/// The node that it would add for such a pod.
pub fn node_to_add(run: &mut RunState<'_>, template: TemplateId) -> Option<NodeId> {
    run.inputs.model.autoscaler_nodes.iter().copied().find(|&node| {
        run.state.occupancy.access(node) == NodeAccess::Absent
            && run.cluster.nodes[node]
                .group
                .is_some_and(|group| hindrance(run, group, template).is_none())
            && run.state.occupancy.would_fit_if_added(template, node)
    })
}

pub fn will_add_node_for(run: &mut RunState<'_>, pod: PodId) -> bool {
    let slot = run.state.slots[pod];
    slot.is(UnreadyReason::Unschedulable)
        && run.cluster.pods[pod].pinned_node.is_none()
        && node_to_add(run, slot.template).is_some()
}

pub fn why_not(run: &RunState<'_>, template: TemplateId) -> Vec<(NodeGroupId, NoGrowth)> {
    let (cluster, placement) = (run.cluster, &run.inputs.model.placement);
    if cluster.scenario.groups.all.is_empty() {
        return Vec::new();
    }
    let suitable = placement
        .nodes_in_reach(template)
        .filter(|node| placement.is_large_enough(template, *node));
    let by_group =
        suitable.filter_map(|node| Some((cluster.nodes[node].group?, node))).into_group_map();
    let why = |(group, nodes): (NodeGroupId, Vec<NodeId>)| {
        let has_changed = cluster.scenario.groups.all[group].node_template.is_some()
            && !cluster.templates[template].disks.iter().any(|disk| disk.is_local())
            && nodes.iter().all(|node| cluster.nodes[*node].exists());
        Some((group, hindrance(run, group, template).or(has_changed.then_some(NoGrowth::Changed))?))
    };
    by_group.into_iter().sorted().filter_map(why).collect()
}

/// A pod that was Pending before the roll would have had its node by now.
pub fn notice(run: &mut RunState<'_>, pod: PodId) {
    if run.turn.is_none() || run.inputs.model.autoscaler_nodes.is_empty() {
        return;
    }
    // A tool that looks for room first has started that node before the drain.
    let max = if run.options.procedure.has_gate(Gate::RoomElsewhere) {
        0
    } else {
        run.options.allowances.node_start
    };
    let asked = run.cluster.pods[pod].object.metadata.annotations.get(DELAY_ANNOTATION);
    let delays = run
        .cluster
        .scenario
        .groups
        .all
        .iter()
        .filter(|group| group.autoscaler == AutoscalerKind::Cluster)
        .map(|group| group.delay);
    let delay = delays.max().map_or(0, |usual| {
        usual.max(asked.and_then(|written| duration::parse(written).ok()).unwrap_or(0))
    });
    let at =
        run.now() + delay + run.duration_for(pod, Span { min: 0, max }, RandomChoice::StartPace);
    run.events.plan(at, run.rank(pod), Event::Grow(pod));
}

impl NodeAutoscaler {
    /// Returns whether it added a node. Another pod may take that, so this one is looked at again.
    pub fn grow(&mut self, run: &mut RunState<'_>, pod: PodId) -> bool {
        let slot = run.state.slots[pod];
        if !slot.is(UnreadyReason::Unschedulable) {
            return false;
        }
        let found = node_to_add(run, slot.template)
            .and_then(|node| Some((node, run.cluster.nodes[node].group?)));
        let Some((node, group)) = found else {
            let is_down = |workload: &_| run.state.healthy_in_workload[*workload] == 0;
            self.unnoticed
                .extend(run.inputs.model.autoscalers.iter().flatten().any(is_down).then_some(pod));
            return false;
        };
        run.grown[group] += 1;
        run.state.occupancy.set_access(node, NodeAccess::Open);
        run.note_effect(EffectKind::NodeAdded, pod, run.cluster.pods[pod].node).reason =
            Some(Reason::Grown(group));
        run.events.plan(run.now(), run.rank(pod), Event::Grow(pod));
        true
    }

    pub fn on_ready(&mut self, run: &mut RunState<'_>, pod: PodId) {
        if !self.unnoticed.is_empty()
            && run.inputs.model.autoscalers.raw.contains(&Some(run.cluster.pods[pod].workload))
        {
            self.unnoticed.drain(..).for_each(|pending| notice(run, pending));
        }
    }
}
