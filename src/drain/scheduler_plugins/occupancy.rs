//! Which pods are on which nodes now, with the counts that follow from that.
//! Upstream: pkg/scheduler/framework/types.go, NodeInfo.AddPodInfo, NodeInfo.RemovePod.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use super::node_resources::{COMMON, Room, shortage};
use super::topology::{Domain, DomainCounts, NodeAccess};
use super::{BLOCK, Placement, ReachId, Rejection, inter_pod_affinity, pod_topology_spread};
use crate::cluster::{Health, NodeId, PodId, TemplateId, WorkloadId};

/// LeastAllocated and BalancedAllocation give up to 100 each.
const MAX_RESOURCE_SCORE: i64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resident {
    pub pod: PodId,
    pub template: TemplateId,
    pub workload: WorkloadId,
    /// It keeps its room, ports and affinity effects, but spread no longer counts it.
    pub is_terminating: bool,
}

/// A workload's pods that are not terminating.
#[derive(Clone, Default)]
pub struct Replicas(pub(super) DomainCounts);

/// Hosts count up from zero and zones down from the top, so that one tally holds both.
impl Replicas {
    pub fn on_host(&self, node: NodeId) -> i32 {
        self.0.get(node.raw())
    }

    pub fn in_zone(&self, zone: Domain) -> i32 {
        self.0.get(!zone)
    }
}

#[derive(Clone)]
pub struct Occupancy<'a> {
    pub placement: &'a Placement<'a>,
    pub access: IndexVec<NodeId, NodeAccess>,
    pub free: Room,
    residents: IndexVec<NodeId, Vec<Resident>>,
    pub affinity: inter_pod_affinity::AffinityCounts,
    pub spread: pod_topology_spread::SpreadCounts,
    pub replicas: IndexVec<WorkloadId, Replicas>,
    pub full_blocks: FullBlocks,
    /// CPU and memory that scoring assumes for containers that request none.
    pub assumed: IndexVec<NodeId, [i64; 2]>,
    /// No pod gets more for its resources on the node, so most nodes need not be scored.
    pub score_ceilings: IndexVec<NodeId, i64>,
    has_bound_pods: IndexVec<NodeId, bool>,
    changes: NodeChanges,
}

/// What has changed in a way that may let a Pending pod fit.
#[derive(Clone, Default)]
pub struct NodeChanges {
    /// They have lost a pod, or have been opened.
    pub roomier: Vec<NodeId>,
    pub opened: Vec<NodeId>,
    have_peers_moved: bool,
}

/// The counts of other pods that bear on where a pod fits. While they stay equal, only a node that
/// has become roomier can have opened to it.
#[derive(Clone, PartialEq, Eq)]
pub struct Peers(Vec<i64>);

impl<'a> Occupancy<'a> {
    pub fn empty(placement: &'a Placement<'a>) -> Self {
        let nodes = &placement.cluster.nodes;
        Self {
            placement,
            access: nodes.iter().map(|_| NodeAccess::Absent).collect(),
            free: placement.allocatable.clone(),
            residents: nodes.iter().map(|node| Vec::with_capacity(node.pods.len())).collect(),
            affinity: placement.affinity.empty_counts(),
            spread: placement.spread.empty_counts(),
            replicas: placement.cluster.workloads.iter().map(|_| Replicas::default()).collect(),
            full_blocks: FullBlocks::new(nodes.len().div_ceil(BLOCK)),
            assumed: index_vec::index_vec![[0; 2]; nodes.len()],
            score_ceilings: index_vec::index_vec![MAX_RESOURCE_SCORE; nodes.len()],
            has_bound_pods: index_vec::index_vec![false; nodes.len()],
            changes: NodeChanges::default(),
        }
    }

    /// The cluster as it was read.
    pub fn new(placement: &'a Placement<'a>) -> Self {
        let mut occupancy = Self::empty(placement);
        for (id, node) in
            placement.cluster.nodes.iter_enumerated().filter(|(_, node)| !node.joins_later())
        {
            occupancy.set_access(
                id,
                if node.is_cordoned() { NodeAccess::Cordoned } else { NodeAccess::Open },
            );
        }
        for (id, pod) in placement.cluster.pods.iter_enumerated() {
            if let Some(node) = pod.node.filter(|_| pod.health != Health::Finished) {
                let is_terminating = pod.is_terminating;
                occupancy.add(
                    node,
                    Resident {
                        pod: id,
                        template: pod.template,
                        workload: pod.workload,
                        is_terminating,
                    },
                );
            }
        }
        Self { changes: NodeChanges::default(), ..occupancy }
    }

    pub fn residents(&self, node: NodeId) -> &[Resident] {
        &self.residents[node]
    }

    pub fn access(&self, node: NodeId) -> NodeAccess {
        self.access[node]
    }

    pub fn set_access(&mut self, node: NodeId, access: NodeAccess) {
        let spread = &self.placement.spread;
        for (access, change) in [(self.access[node], -1), (access, 1)] {
            spread.count_node(&mut self.spread, node, access, change);
            for resident in self.residents[node].iter().filter(|resident| !resident.is_terminating)
            {
                spread.count_pod(&mut self.spread, resident.template, node, access, change);
            }
        }
        self.access[node] = access;
        self.changes.opened.extend((access == NodeAccess::Open).then_some(node));
        self.note_gain(node);
    }

    pub fn add(&mut self, node: NodeId, resident: Resident) {
        self.residents[node].push(resident);
        self.count(node, resident, 1);
    }

    /// Adds a pod that a simulated scheduler has placed.
    pub fn bind(&mut self, node: NodeId, resident: Resident) {
        self.has_bound_pods[node] = true;
        self.add(node, resident);
    }

    /// Whether an open node that suits the pod holds one that a simulated scheduler put there.
    pub fn has_bound_pods_in_reach(&self, template: TemplateId) -> bool {
        let mut nodes = self.placement.nodes_in_reach(template);
        nodes.any(|node| self.has_bound_pods[node] && self.access[node] == NodeAccess::Open)
    }

    pub fn has_replica(&self, workload: WorkloadId, node: NodeId) -> bool {
        self.replicas.get(workload).is_some_and(|replicas| replicas.on_host(node) > 0)
    }

    /// Saves keeping count of replicas, for a run that will ask for no scores.
    pub fn stop_scoring(&mut self) {
        self.replicas.clear();
    }

    pub fn remove(&mut self, node: NodeId, resident: Resident) {
        if let Some(at) = self.residents[node].iter().position(|other| *other == resident) {
            self.residents[node].swap_remove(at);
            self.count(node, resident, -1);
            self.note_gain(node);
        }
    }

    pub fn mark_terminating(&mut self, node: NodeId, resident: Resident) {
        if let Some(found) = self.residents[node].iter_mut().find(|other| **other == resident) {
            found.is_terminating = true;
            self.count_as_running(node, resident, -1);
            if self.placement.spread.is_counted(resident.template) {
                self.note_gain(node);
            }
        }
    }

    fn note_gain(&mut self, node: NodeId) {
        if self.changes.roomier.last() != Some(&node) {
            self.changes.roomier.push(node);
        }
        if self.access[node] == NodeAccess::Open {
            self.full_blocks.forget(node.index() / BLOCK);
        }
    }

    /// What has changed since the last call, if anything has.
    pub fn take_changes(&mut self) -> Option<NodeChanges> {
        let mut changes = std::mem::take(&mut self.changes);
        changes.roomier.sort_unstable();
        changes.roomier.dedup();
        (changes.have_peers_moved || !changes.roomier.is_empty()).then_some(changes)
    }

    /// For moves that are taken back before `trial` returns, and so change nothing.
    pub fn try_out<T>(&mut self, trial: impl FnOnce(&mut Self) -> T) -> T {
        let changes = std::mem::take(&mut self.changes);
        let outcome = trial(self);
        self.changes = changes;
        outcome
    }

    fn count(&mut self, node: NodeId, resident: Resident, change: i32) {
        let Placement { needs, affinity, topologies, .. } = self.placement;
        self.free.take(node, &needs[resident.template].demand, change);
        for &(column, volume) in &needs[resident.template].shared_volumes {
            // It is the first to come, or the last to go.
            if self.mounts(node, volume) == usize::from(change > 0) {
                self.free.take(node, &[(column, 1)], change);
            }
        }
        self.score_ceilings[node] = self.score_ceiling(node);
        let assumed =
            self.assumed[node].iter_mut().zip(needs[resident.template].preferences.assumed);
        assumed.for_each(|(total, requested)| *total += requested * i64::from(change));
        affinity.count(topologies, &mut self.affinity, resident.template, node, change);
        self.changes.have_peers_moved |= affinity.is_counted(resident.template);
        self.count_as_running(node, resident, change);
    }

    fn count_as_running(&mut self, node: NodeId, resident: Resident, change: i32) {
        if resident.is_terminating {
            return;
        }
        let Placement { spread, topologies, zones, .. } = self.placement;
        spread.count_pod(&mut self.spread, resident.template, node, self.access[node], change);
        self.changes.have_peers_moved |= spread.is_counted(resident.template);
        let Some(replicas) = self.replicas.get_mut(resident.workload) else { return };
        replicas.0.add(node.raw(), change);
        if let Some(zone) = topologies.domain(*zones, node) {
            replicas.0.add(!zone, change);
        }
    }

    pub fn peers(&self, template: TemplateId) -> Peers {
        let Placement { affinity, spread, topologies, .. } = self.placement;
        let mut counts = self.spread_ceilings(template);
        counts.extend(spread.wide_changes(topologies, &self.spread, template));
        counts.extend(affinity.wide_changes(topologies, &self.affinity, template));
        Peers(counts)
    }

    pub fn is_open_to(&self, template: TemplateId, node: NodeId) -> bool {
        match self.access[node] {
            NodeAccess::Open => true,
            NodeAccess::Cordoned => self.placement.needs[template].tolerates_cordon,
            NodeAccess::Absent => false,
        }
    }

    pub fn spread_ceilings(&self, template: TemplateId) -> Vec<i64> {
        self.placement.spread.ceilings(&self.spread, template)
    }

    /// What keeps the pod off the node, of the things that change during a roll.
    pub fn rejection(
        &self,
        template: TemplateId,
        ceilings: &[i64],
        node: NodeId,
    ) -> Option<Rejection> {
        if !self.is_open_to(template, node) {
            Some(Rejection::Cordoned)
        } else if let Some(column) =
            shortage(&self.placement.needs[template].demand, self.free.of(node))
        {
            Some(Rejection::Lacks(column))
        } else {
            self.rejection_by_peers(template, ceilings, node)
        }
    }

    #[inline]
    pub fn rejection_by_peers(
        &self,
        template: TemplateId,
        ceilings: &[i64],
        node: NodeId,
    ) -> Option<Rejection> {
        let Placement { affinity, spread, topologies, needs, .. } = self.placement;
        if needs[template].can_conflict
            && let Some(conflict) = self.conflict(template, node)
        {
            Some(conflict)
        } else if let Some(topology) =
            spread.skewed(topologies, &self.spread, template, ceilings, node)
        {
            Some(Rejection::Spread(topology))
        } else if affinity.repels(topologies, &self.affinity, template, node) {
            Some(Rejection::AntiAffinity)
        } else {
            affinity
                .lacks_peers(topologies, &self.affinity, template, node)
                .then_some(Rejection::Affinity)
        }
    }

    /// Whether the pod would fit on the node, if those pods were not there.
    pub fn fits_without(
        &mut self,
        template: TemplateId,
        node: NodeId,
        is_away: impl Fn(PodId) -> bool,
    ) -> bool {
        if !self.placement.reaches(template, node) {
            return false;
        }
        let away: Vec<Resident> =
            self.residents[node].iter().copied().filter(|resident| is_away(resident.pod)).collect();
        self.try_out(|trial| {
            away.iter().for_each(|resident| trial.remove(node, *resident));
            let fits = trial.has_room_for(template, node);
            away.iter().for_each(|resident| trial.add(node, *resident));
            fits
        })
    }

    /// Whether the pod would fit on a node that is absent now.
    pub fn would_fit_if_added(&mut self, template: TemplateId, node: NodeId) -> bool {
        self.placement.reaches(template, node)
            && self.try_out(|trial| {
                trial.set_access(node, NodeAccess::Open);
                let fits = trial.has_room_for(template, node);
                trial.set_access(node, NodeAccess::Absent);
                fits
            })
    }

    /// Whether the pod would fit, were the node in its reach.
    pub fn has_room_for(&self, template: TemplateId, node: NodeId) -> bool {
        self.rejection(template, &self.spread_ceilings(template), node).is_none()
    }
}

/// For blocks in which a search found nothing: the most that any open node of a reach has free.
#[derive(Clone)]
pub struct FullBlocks(pub Vec<FxHashMap<ReachId, [i128; COMMON]>>);

impl FullBlocks {
    pub fn new(blocks: usize) -> Self {
        Self(vec![FxHashMap::default(); blocks])
    }

    pub fn forget(&mut self, block: usize) {
        self.0[block].clear();
    }
}
