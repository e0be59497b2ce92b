//! The argument from ample room: finds the replacements for which it fails, so that the
//! scheduler's choices could strand them.

use crate::cluster::{NodeId, PodId};
use crate::drain::addons::autoscaler;
use crate::drain::engine::{RandomChoice, Readiness, RunState, look_ahead};
use crate::drain::outcome::UnreadyReason;
use crate::drain::upgrade_tool::{Eviction, KubectlDrain};
use crate::scenario::options::Gate;

/// A pod that something waits for, and that had little room to spare when it left a node.
#[derive(Clone, Copy, Debug)]
pub struct TightPod {
    pub pod: PodId,
    pub node: NodeId,
    /// In whole nodes.
    pub spare: f64,
    /// A drain needed it to run, and a little less room would have stranded it.
    pub is_near_miss: bool,
    /// It was still Pending when its node was back.
    pub is_left_pending: bool,
}

/// Which pods a run notes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RoomMeasure {
    TightPods,
    /// Far fewer pods need a look.
    NearMisses,
}

/// Among so few nodes, a replica is likely to land beside another in some run.
const FEW_NODES: usize = 10;
const FETCHED_AT_ONCE: usize = 32;

/// With the batch still out. A pod that has to wait for its own node to come back holds nothing
/// up, unless a replica is leaving that node too, or could have been.
pub fn while_out(
    run: &mut RunState<'_>,
    kubectl: &KubectlDrain,
    measure: RoomMeasure,
) -> Vec<TightPod> {
    let mut found = Vec::new();
    for (at, eviction) in kubectl.evictions.iter().enumerate() {
        if at % FETCHED_AT_ONCE == 0 && look_ahead::outgrows_cache(kubectl.evictions.len()) {
            let next = kubectl.evictions[at..].iter().take(FETCHED_AT_ONCE);
            look_ahead::prefetch_pods(run, next.map(|eviction| eviction.pod));
        }
        let (pod, template) = (eviction.pod, run.state.slots[eviction.pod].template);
        let moves_ahead = run.history[run.cluster.pods[pod].workload].moves_ahead;
        let is_needed = kubectl.waves_of(run, pod).is_some()
            || run.inputs.model.admission.serves_webhook(template)
            || (moves_ahead && run.inputs.model.placement.reach_size(template) <= FEW_NODES);
        let may_be_needed = moves_ahead || run.inputs.is_searched_at(eviction.node);
        if is_needed || (may_be_needed && measure == RoomMeasure::TightPods) {
            let is_needed = is_needed || run.options.procedure.has_gate(Gate::RoomElsewhere);
            let tight = measure_room(run, eviction);
            found
                .extend(tight.map(|t| TightPod { is_near_miss: t.is_near_miss && is_needed, ..t }));
        }
    }
    found
}

/// With the batch back.
pub fn afterwards(run: &mut RunState<'_>, kubectl: &KubectlDrain) -> Vec<TightPod> {
    let mut found = Vec::new();
    for eviction in &kubectl.evictions {
        if run.state.slots[eviction.pod].is(UnreadyReason::Unschedulable) {
            let tight = measure_room(run, eviction);
            found.extend(tight.map(|t| TightPod {
                is_near_miss: true,
                is_left_pending: true,
                ..t
            }));
        }
    }
    found
}

fn is_awaited(run: &RunState<'_>, pod: PodId) -> bool {
    let template = run.state.slots[pod].template;
    let mut budgets = run.cluster.templates[template].budgets.iter();
    let asks_budgets = !run.options.flags.disable_eviction;
    (asks_budgets && budgets.any(|budget| run.inputs.partitions.needs_replacements[*budget]))
        || run.inputs.model.admission.serves_webhook(template)
        || run.options.procedure.has_gate(Gate::RoomElsewhere)
}

/// An autoscaler would add one, and the drain has the time to wait for it twice over.
fn could_get_node(run: &mut RunState<'_>, pod: PodId) -> bool {
    run.options.time_limit().is_none_or(|limit| limit > 2 * run.options.allowances.node_start)
        && autoscaler::node_to_add(run, run.state.slots[pod].template).is_some()
}

/// Room is measured once all of the batch has moved, so the order in which it did makes no difference.
fn measure_room(run: &mut RunState<'_>, eviction: &Eviction) -> Option<TightPod> {
    let (pod, node, slot) = (eviction.pod, eviction.node, run.state.slots[eviction.pod]);
    let is_replaced = slot.life > eviction.before.life
        && (slot.node.is_some()
            || matches!(
                slot.readiness,
                Readiness::Unready(UnreadyReason::Unschedulable | UnreadyReason::Behind(_))
            ));
    if !is_replaced
        || !is_awaited(run, pod)
        || run.cluster.pods[pod].pinned_node.is_some()
        || run.inputs.operators.belongs_to_node(run.cluster.pods[pod].workload)
    {
        return None;
    }
    let placed = slot.node.zip(run.state.resident(pod, slot));
    let start = run.rng(pod, RandomChoice::Sample).u32(..) as usize;
    let room = run.state.occupancy.scant_room(slot.template, placed, start)?;
    (run.inputs.is_searched_at(node) || !could_get_node(run, pod)).then_some(TightPod {
        pod,
        node,
        spare: room.spare,
        is_near_miss: room.is_nearly_gone,
        is_left_pending: false,
    })
}
