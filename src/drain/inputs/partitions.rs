//! Splits a roll into parts that cannot affect each other, so that each is searched by itself.

use index_vec::{IndexVec, define_index_type};
use rustc_hash::FxHashMap;

use super::model::Model;
use super::rollout::ResolvedRollout;
use crate::cluster::{BudgetId, NodeId, TemplateId, WorkloadId};
use crate::drain::admission::AdmissionCoupling;
use crate::drain::scheduler_plugins::PlacementCoupling;

define_index_type! { pub struct PartitionId = u32; }
define_index_type! { pub struct BatchPartId = u32; }

/// The nodes of one batch that are on one partition. They are judged together.
pub struct BatchPart {
    pub batch: usize,
    pub partition: PartitionId,
    pub nodes: Vec<NodeId>,
    /// How many of the snapshot's pods it evicts.
    pub evictions: usize,
}

#[derive(Default)]
pub struct Partition {
    pub parts: Vec<BatchPartId>,
    pub evictions: usize,
}

pub struct Partitions {
    pub all: IndexVec<PartitionId, Partition>,
    /// In the order of the roll.
    pub parts: IndexVec<BatchPartId, BatchPart>,
    /// `None` for a node that no evicted pod can leave or reach.
    pub of_node: IndexVec<NodeId, Option<PartitionId>>,
    pub part_of_node: IndexVec<NodeId, Option<BatchPartId>>,
    /// The roll evicts more of its pods than it can spare, so it will wait for a replacement.
    pub needs_replacements: IndexVec<BudgetId, bool>,
}

/// Something through which one pod's move bears on another's.
#[derive(PartialEq, Eq, Hash)]
enum Coupling {
    Workload(WorkloadId),
    Budget(BudgetId),
    Placement(PlacementCoupling),
    Admission(AdmissionCoupling),
}

/// Disjoint sets of nodes: each points toward the one that stands for its set.
struct UnionFind(IndexVec<NodeId, NodeId>);

impl UnionFind {
    fn root(&mut self, mut node: NodeId) -> NodeId {
        while self.0[node] != node {
            self.0[node] = self.0[self.0[node]];
            node = self.0[node];
        }
        node
    }

    fn join(&mut self, a: NodeId, b: NodeId) {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b);
    }
}

/// Joins each node with all that its evicted pods can move to, or are coupled with.
fn connect(model: &Model<'_>, evicted: &[(TemplateId, NodeId)]) -> UnionFind {
    let cluster = model.cluster;
    let mut forest = UnionFind(cluster.nodes.indices().collect());
    let mut first_holder: FxHashMap<Coupling, NodeId> = FxHashMap::default();
    for replicas in evicted.chunk_by(|a, b| a.0 == b.0) {
        let (id, node) = replicas[0];
        replicas.iter().for_each(|(_, other)| forest.join(node, *other));
        let template = &cluster.templates[id];
        if !first_holder.contains_key(&Coupling::Placement(model.placement.reach_coupling(id))) {
            model.placement.nodes_in_reach(id).for_each(|other| forest.join(node, other));
        }
        let couplings = (template.budgets.iter().copied().map(Coupling::Budget))
            .chain([Coupling::Workload(template.workload)])
            .chain(model.placement.couplings(id).map(Coupling::Placement))
            .chain(model.admission.couplings(id).map(Coupling::Admission));
        couplings
            .for_each(|coupling| forest.join(node, *first_holder.entry(coupling).or_insert(node)));
    }
    forest
}

impl Partitions {
    pub fn new(model: &Model<'_>, rollout: &ResolvedRollout<'_>) -> Self {
        let cluster = model.cluster;
        let mut to_spare: IndexVec<BudgetId, i64> =
            cluster.budgets.iter().map(|b| b.allowed()).collect();
        let mut evicted = Vec::new();
        for (id, pod) in cluster.pods.iter_enumerated() {
            if let Some(node) = pod.node.filter(|_| rollout.treatment(id).is_evicted) {
                evicted.push((pod.replacement, node));
                cluster.template_of(id).budgets.iter().for_each(|budget| to_spare[*budget] -= 1);
            }
        }
        let mut forest = connect(model, &evicted);
        let mut from_node = index_vec::index_vec![0; cluster.nodes.len()];
        evicted.iter().for_each(|(_, node)| from_node[*node] += 1);

        let mut partitions = Self {
            all: IndexVec::new(),
            parts: IndexVec::new(),
            of_node: index_vec::index_vec![None; cluster.nodes.len()],
            part_of_node: index_vec::index_vec![None; cluster.nodes.len()],
            needs_replacements: (cluster.budgets.iter().zip(to_spare))
                .map(|(budget, spare)| spare < 0 && budget.desired > 0)
                .collect(),
        };
        for (batch, nodes) in rollout.batches.iter().enumerate() {
            for &node in nodes {
                partitions.add(batch, node, forest.root(node), from_node[node]);
            }
        }
        for node in cluster.nodes.indices() {
            partitions.of_node[node] = partitions.of_node[forest.root(node)];
        }
        partitions
    }

    /// How many of the snapshot's pods these batch parts evict.
    pub fn evictions(&self, parts: &[BatchPartId]) -> usize {
        parts.iter().map(|part| self.parts[*part].evictions).sum()
    }

    fn add(&mut self, batch: usize, node: NodeId, root: NodeId, evictions: usize) {
        let id = *self.of_node[root].get_or_insert_with(|| self.all.push(Partition::default()));
        let partition = &mut self.all[id];
        let open_part =
            partition.parts.last().copied().filter(|part| self.parts[*part].batch == batch);
        let part = open_part.unwrap_or_else(|| {
            let part = self.parts.push(BatchPart {
                batch,
                partition: id,
                nodes: Vec::new(),
                evictions: 0,
            });
            partition.parts.push(part);
            part
        });
        self.parts[part].nodes.push(node);
        self.parts[part].evictions += evictions;
        partition.evictions += evictions;
        self.part_of_node[node] = Some(part);
    }
}
