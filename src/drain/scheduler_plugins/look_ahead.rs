//! Fetches what placing a pod will read. Each step needs the memory of the one before it.

use super::occupancy::Occupancy;
use super::topology::DomainCounts;
use crate::cluster::{NodeId, TemplateId, WorkloadId};
use crate::prefetch::prefetch;

impl Occupancy<'_> {
    pub fn prefetch_links(&self, template: TemplateId, workload: WorkloadId) {
        prefetch(&self.placement.needs[template]);
        self.placement.affinity.prefetch(template);
        self.placement.spread.prefetch(template);
        self.replicas.get(workload).inspect(|replicas| prefetch(*replicas));
    }

    pub fn prefetch_counters(&self, template: TemplateId) {
        prefetch(&self.placement.needs[template].demand[..]);
        self.counters_of(template).for_each(prefetch);
    }

    pub fn prefetch_counts(&self, template: TemplateId, workload: WorkloadId) {
        self.counters_of(template).for_each(DomainCounts::prefetch);
        self.replicas.get(workload).inspect(|replicas| replicas.0.prefetch());
    }

    /// What choosing among the nodes that fit will read of one.
    pub(super) fn prefetch_candidate(&self, node: NodeId) {
        prefetch(&self.placement.cluster.nodes[node]);
        prefetch(self.placement.allocatable.of(node));
        prefetch(&self.assumed[node]);
    }

    fn counters_of(&self, template: TemplateId) -> impl Iterator<Item = &DomainCounts> {
        let affinity = self.placement.affinity.counted_in(template).map(|id| &self.affinity[id]);
        affinity.chain(self.placement.spread.counted_in(template).flat_map(|id| self.spread.of(id)))
    }
}
