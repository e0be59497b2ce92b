//! What a node's own pods keep from a newcomer: ports, disks and attachments.

use super::node_resources::shortage;
use super::occupancy::Occupancy;
use super::{Rejection, node_ports, volume_restrictions};
use crate::cluster::{NodeId, TemplateId};

impl Occupancy<'_> {
    pub fn conflict(&self, template: TemplateId, node: NodeId) -> Option<Rejection> {
        (self.port_in_use(template, node).map(Rejection::HostPort))
            .or_else(|| self.has_disk_in_use(template, node).then_some(Rejection::DiskInUse))
            .or_else(|| self.lacks_attachments(template, node).map(Rejection::Lacks))
    }

    pub fn mounts(&self, node: NodeId, volume: &str) -> usize {
        let all = self
            .residents(node)
            .iter()
            .flat_map(|resident| &self.placement.needs[resident.template].shared_volumes);
        all.filter(|(_, name)| *name == volume).count()
    }

    /// The column in which the shared volumes that the node has yet to attach are too many.
    fn lacks_attachments(&self, template: TemplateId, node: NodeId) -> Option<usize> {
        let needs = &self.placement.needs[template];
        let new = || {
            needs
                .shared_volumes
                .iter()
                .filter(|(_, name)| self.mounts(node, name) == 0)
                .map(|(column, _)| *column)
        };
        new().find(|&column| {
            let attached: i128 =
                needs.demand.iter().filter(|(at, _)| *at == column).map(|(_, amount)| amount).sum();
            attached + new().filter(|at| *at == column).count() as i128 > self.free.of(node)[column]
        })
    }

    fn port_in_use(&self, template: TemplateId, node: NodeId) -> Option<i64> {
        let needs = &self.placement.needs;
        let taken = || {
            self.residents(node).iter().flat_map(|resident| &needs[resident.template].host_ports)
        };
        let mut ports = needs[template].host_ports.iter();
        ports
            .find(|port| taken().any(|other| node_ports::clash(port, other)))
            .map(|port| port.host_port)
    }

    pub fn repels(&self, template: TemplateId, node: NodeId) -> bool {
        self.placement.affinity.repels(&self.placement.topologies, &self.affinity, template, node)
    }

    /// A kubelet checks room and ports, and nothing that other nodes' pods bear on.
    /// Upstream: pkg/kubelet/lifecycle/predicate.go, generalFilter.
    pub fn kubelet_admits(&self, template: TemplateId, node: NodeId) -> bool {
        shortage(&self.placement.needs[template].demand, self.free.of(node)).is_none()
            && self.port_in_use(template, node).is_none()
    }

    fn has_disk_in_use(&self, template: TemplateId, node: NodeId) -> bool {
        let needs = &self.placement.needs;
        let taken =
            || self.residents(node).iter().flat_map(|resident| &needs[resident.template].own_disks);
        needs[template]
            .own_disks
            .iter()
            .any(|disk| taken().any(|other| volume_restrictions::clash(disk, other)))
    }
}
