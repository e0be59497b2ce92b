//! Pods that can run on one node only: a DaemonSet's, and those whose template names a node. No
//! scheduler sees the latter, and the kubelet refuses them until it has room.
//! Upstream: pkg/kubelet/lifecycle/predicate.go, Admit.

use std::collections::BTreeMap;

use super::binding::bind;
use crate::cluster::{NodeId, PodId};
use crate::drain::engine::{RandomChoice, RunState};
use crate::drain::outcome::{Span, UnreadyReason};
use crate::drain::pod_timing::SCHEDULER_BACK_OFF;
use crate::drain::scheduler_plugins::NodeAccess;

/// By their node, if that exists.
#[derive(Clone, Default)]
pub struct Pinned(BTreeMap<Option<NodeId>, Vec<PodId>>);

fn has_room(run: &RunState<'_>, pod: PodId, node: NodeId) -> bool {
    let occupancy = &run.state.occupancy;
    let waits_for_uncordon = run.inputs.operators.belongs_to_node(run.cluster.pods[pod].workload);
    occupancy.access(node) != NodeAccess::Absent
        && (occupancy.access(node) == NodeAccess::Open || !waits_for_uncordon)
        && occupancy.kubelet_admits(run.state.slots[pod].template, node)
}

impl Pinned {
    pub fn place(&mut self, run: &mut RunState<'_>, pod: PodId, name: &str) {
        match run.cluster.node_named(name) {
            Some(node) if has_room(run, pod, node) => bind(run, pod, (node, Some(run.now())), 0),
            node => {
                run.set_trouble(pod, UnreadyReason::Unschedulable);
                self.0.entry(node).or_default().push(pod);
            }
        }
    }

    /// One that has room already is Pending for another reason, which no drain changes.
    pub fn adopt_daemon(&mut self, run: &RunState<'_>, pod: PodId) {
        let affinity = run.cluster.pods[pod].object.spec.affinity.iter();
        let terms = affinity
            .flat_map(|all| &all.node_affinity.required)
            .flat_map(|selector| &selector.node_selector_terms);
        let name = terms.flat_map(|term| &term.match_fields).flat_map(|field| &field.values).next();
        let node = name.and_then(|name| run.cluster.node_named(name));
        if node.is_some_and(|node| !has_room(run, pod, node)) {
            self.0.entry(node).or_default().push(pod);
        }
    }

    /// Returns whether it placed any.
    pub fn retry(&mut self, run: &mut RunState<'_>, roomier: &[NodeId]) -> bool {
        let mut has_placed = false;
        self.follow_replaced_nodes(run);
        for &node in roomier {
            let Some(pods) = self.0.get_mut(&Some(node)) else { continue };
            pods.retain(|&pod| {
                let is_waiting = run.state.slots[pod].is(UnreadyReason::Unschedulable);
                let fits = is_waiting && has_room(run, pod, node);
                if fits {
                    let pause = run.duration_for(
                        pod,
                        Span { min: 0, max: SCHEDULER_BACK_OFF },
                        RandomChoice::StartPace,
                    );
                    bind(run, pod, (node, Some(run.now())), pause);
                }
                has_placed |= fits;
                is_waiting && !fits
            });
        }
        has_placed
    }

    /// An operator that keeps a pod on each node makes one for the node that replaces it.
    fn follow_replaced_nodes(&mut self, run: &mut RunState<'_>) {
        let is_gone = |node: &NodeId| run.state.occupancy.access(*node) == NodeAccess::Absent;
        let gone: Vec<NodeId> = self.0.keys().flatten().copied().filter(is_gone).collect();
        for old in gone {
            let Some((new, pods)) = run.surge_node(old).zip(self.0.get_mut(&Some(old))) else {
                continue;
            };
            let follows = |pod: &mut PodId| {
                run.inputs.operators.belongs_to_node(run.cluster.pods[*pod].workload)
            };
            for pod in pods.extract_if(.., follows).collect::<Vec<_>>() {
                if run.state.slots[pod].is(UnreadyReason::Unschedulable) && has_room(run, pod, new)
                {
                    bind(run, pod, (new, Some(run.now())), 0);
                }
            }
            self.0.retain(|_, pods| !pods.is_empty());
        }
    }

    pub fn waiting(&self) -> impl Iterator<Item = PodId> {
        self.0.values().flatten().copied()
    }
}
