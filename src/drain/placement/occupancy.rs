//! Which pods are on which nodes now, with the counts that follow from that.

use index_vec::IndexVec;

use super::{
    BLOCK, Rejection, Scheduler, inter_pod_affinity, node_ports,
    node_resources::{Room, shortage},
    pod_topology_spread,
    search::FullBlocks,
    topology::{Domain, Tally},
};
use crate::cluster::{Health, NodeId, PodId, TemplateId, WorkloadId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Open,
    Cordoned,
    /// Not created yet, or already deleted.
    Absent,
}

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
pub struct Replicas(Tally);

/// Hosts count up from zero and zones down from the top, so that one look-up warms the other.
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
    pub(super) scheduler: &'a Scheduler<'a>,
    pub(super) access: IndexVec<NodeId, Access>,
    pub(super) free: Room,
    residents: IndexVec<NodeId, Vec<Resident>>,
    pub(super) affinity: inter_pod_affinity::Counts,
    pub(super) spread: pod_topology_spread::Counts,
    pub(super) replicas: IndexVec<WorkloadId, Replicas>,
    pub(super) full_blocks: FullBlocks,
    /// Set when a pod that fitted nowhere may fit now. The reader clears them.
    pub has_gained_room: bool,
    pub have_peers_moved: bool,
}

impl<'a> Occupancy<'a> {
    pub fn empty(scheduler: &'a Scheduler<'a>) -> Self {
        let nodes = &scheduler.cluster.nodes;
        Self {
            scheduler,
            access: nodes.iter().map(|_| Access::Absent).collect(),
            free: scheduler.allocatable.clone(),
            residents: nodes.iter().map(|node| Vec::with_capacity(node.pods.len())).collect(),
            affinity: scheduler.affinity.empty_counts(),
            spread: scheduler.spread.empty_counts(),
            replicas: scheduler.cluster.workloads.iter().map(|_| Replicas::default()).collect(),
            full_blocks: FullBlocks::new(nodes.len().div_ceil(BLOCK)),
            has_gained_room: false,
            have_peers_moved: false,
        }
    }

    /// The cluster as it was read.
    pub fn new(scheduler: &'a Scheduler<'a>) -> Self {
        let mut occupancy = Self::empty(scheduler);
        for (id, node) in
            scheduler.cluster.nodes.iter_enumerated().filter(|(_, node)| !node.is_stand_in())
        {
            occupancy
                .set_access(id, if node.is_cordoned() { Access::Cordoned } else { Access::Open });
        }
        for (id, pod) in scheduler.cluster.pods.iter_enumerated() {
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
        occupancy
    }

    pub fn residents(&self, node: NodeId) -> &[Resident] {
        &self.residents[node]
    }

    pub fn access(&self, node: NodeId) -> Access {
        self.access[node]
    }

    pub fn set_access(&mut self, node: NodeId, access: Access) {
        let spread = &self.scheduler.spread;
        for (access, change) in [(self.access[node], -1), (access, 1)] {
            spread.count_node(&mut self.spread, node, access, change);
            for resident in self.residents[node].iter().filter(|resident| !resident.is_terminating)
            {
                spread.count_pod(&mut self.spread, resident.template, node, access, change);
            }
        }
        self.access[node] = access;
        self.have_peers_moved = true;
        self.note_gain(node);
    }

    pub fn add(&mut self, node: NodeId, resident: Resident) {
        self.residents[node].push(resident);
        self.count(node, resident, 1);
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
        }
    }

    fn note_gain(&mut self, node: NodeId) {
        if self.access[node] == Access::Open {
            self.has_gained_room = true;
            self.full_blocks.forget(node.index() / BLOCK);
        } else if self.access[node] == Access::Cordoned {
            self.have_peers_moved = true;
        }
    }

    fn count(&mut self, node: NodeId, resident: Resident, change: i32) {
        let Scheduler { needs, affinity, topologies, .. } = self.scheduler;
        self.free.take(node, &needs[resident.template].demand, change);
        affinity.count(topologies, &mut self.affinity, resident.template, node, change);
        self.have_peers_moved |= affinity.is_counted(resident.template);
        self.count_as_running(node, resident, change);
    }

    fn count_as_running(&mut self, node: NodeId, resident: Resident, change: i32) {
        if resident.is_terminating {
            return;
        }
        let Scheduler { spread, topologies, zones, .. } = self.scheduler;
        spread.count_pod(&mut self.spread, resident.template, node, self.access[node], change);
        self.have_peers_moved |= spread.is_counted(resident.template);
        let replicas = &mut self.replicas[resident.workload];
        replicas.0.add(node.raw(), change);
        if let Some(zone) = topologies.domain(*zones, node) {
            replicas.0.add(!zone, change);
        }
    }

    /// Whether a pod that fitted nowhere is worth another try.
    pub fn may_fit_now(&self, template: TemplateId, has_gained_room: bool) -> bool {
        has_gained_room
            || self.scheduler.depends_on_peers(template)
            || self.scheduler.needs[template].tolerates_cordon
    }

    pub(super) fn spread_ceilings(&self, template: TemplateId) -> Vec<i64> {
        self.scheduler.spread.ceilings(&self.spread, template)
    }

    /// What keeps the pod off the node, of the things that change during a roll.
    pub(super) fn rejection(
        &self,
        template: TemplateId,
        ceilings: &[i64],
        node: NodeId,
    ) -> Option<Rejection<'a>> {
        let Scheduler { needs, affinity, spread, topologies, .. } = self.scheduler;
        let own = &needs[template];
        let taken = || {
            self.residents[node].iter().flat_map(|resident| &needs[resident.template].host_ports)
        };
        if self.access[node] == Access::Absent
            || (self.access[node] == Access::Cordoned && !own.tolerates_cordon)
        {
            Some(Rejection::Cordoned)
        } else if let Some(column) = shortage(&own.demand, self.free.of(node)) {
            Some(Rejection::Lacks(column))
        } else if let Some(port) =
            own.host_ports.iter().find(|port| taken().any(|other| node_ports::clash(port, other)))
        {
            Some(Rejection::HostPort(port.host_port))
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

    /// Whether the pod would fit, were the node in its reach.
    pub fn has_room_for(&self, template: TemplateId, node: NodeId) -> bool {
        self.rejection(template, &self.spread_ceilings(template), node).is_none()
    }
}
