//! Splits a roll into parts that cannot affect each other, so that each is searched by itself.

use index_vec::{IndexVec, define_index_type};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{admission, model::Model, placement, route::Route};
use crate::cluster::{BudgetId, NodeId, TemplateId, WorkloadId};

define_index_type! { pub struct IslandId = u32; }
define_index_type! { pub struct LegId = u32; }

/// The nodes of one batch that are on one island. They are judged together.
pub struct Leg {
    pub batch: usize,
    pub island: IslandId,
    pub nodes: Vec<NodeId>,
    /// How many of the snapshot's pods it evicts.
    pub evictions: usize,
}

#[derive(Default)]
pub struct Island {
    pub legs: Vec<LegId>,
    pub evictions: usize,
}

pub struct Islands {
    pub all: IndexVec<IslandId, Island>,
    /// In the order of the roll.
    pub legs: IndexVec<LegId, Leg>,
    /// `None` for a node that no evicted pod can leave or reach.
    pub of_node: IndexVec<NodeId, Option<IslandId>>,
    pub leg_of_node: IndexVec<NodeId, Option<LegId>>,
    /// The roll evicts more of its pods than it can spare, so it will wait for a replacement.
    pub needs_replacements: IndexVec<BudgetId, bool>,
}

/// Something through which one pod's move bears on another's.
#[derive(PartialEq, Eq, Hash)]
enum Bond {
    Workload(WorkloadId),
    Budget(BudgetId),
    Placement(placement::Bond),
    Admission(admission::Bond),
}

/// Disjoint sets of nodes: each points toward the one that stands for its set.
struct Forest(IndexVec<NodeId, NodeId>);

impl Forest {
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

/// Joins each node with all that its evicted pods can move to, or share a bond with.
fn connect(model: &Model<'_>, evicted: &[(TemplateId, NodeId)]) -> Forest {
    let cluster = model.cluster;
    let mut forest = Forest(cluster.nodes.indices().collect());
    let mut first_holder: FxHashMap<Bond, NodeId> = FxHashMap::default();
    for replicas in evicted.chunk_by(|a, b| a.0 == b.0) {
        let (id, node) = replicas[0];
        replicas.iter().for_each(|(_, other)| forest.join(node, *other));
        let template = &cluster.templates[id];
        if !first_holder.contains_key(&Bond::Placement(model.placement.reach_bond(id))) {
            model.placement.nodes_in_reach(id).for_each(|other| forest.join(node, other));
        }
        let bonds = (template.budgets.iter().copied().map(Bond::Budget))
            .chain([Bond::Workload(template.workload)])
            .chain(model.placement.bonds(id).map(Bond::Placement))
            .chain(model.admission.bonds(id).map(Bond::Admission));
        bonds.for_each(|bond| forest.join(node, *first_holder.entry(bond).or_insert(node)));
    }
    forest
}

impl Islands {
    pub fn new(model: &Model<'_>, route: &Route<'_>) -> Self {
        let cluster = model.cluster;
        let evicted = (cluster.pods.iter_enumerated())
            .filter(|(id, _)| route.treatment(*id).is_evicted)
            .filter_map(|(_, pod)| Some((pod.replacement, pod.node?)))
            .collect_vec();
        let mut forest = connect(model, &evicted);
        let mut from_node = index_vec::index_vec![0; cluster.nodes.len()];
        evicted.iter().for_each(|(_, node)| from_node[*node] += 1);
        let mut to_spare: IndexVec<BudgetId, i64> =
            cluster.budgets.iter().map(|b| b.allowed()).collect();
        let under_budgets =
            cluster.pods.indices().filter(|pod| !cluster.template_of(*pod).budgets.is_empty());
        for pod in under_budgets.filter(|pod| route.treatment(*pod).is_evicted) {
            cluster.template_of(pod).budgets.iter().for_each(|budget| to_spare[*budget] -= 1);
        }

        let mut islands = Self {
            all: IndexVec::new(),
            legs: IndexVec::new(),
            of_node: index_vec::index_vec![None; cluster.nodes.len()],
            leg_of_node: index_vec::index_vec![None; cluster.nodes.len()],
            needs_replacements: (cluster.budgets.iter().zip(to_spare))
                .map(|(budget, spare)| spare < 0 && budget.desired > 0)
                .collect(),
        };
        for (batch, nodes) in route.batches.iter().enumerate() {
            for &node in nodes {
                islands.add(batch, node, forest.root(node), from_node[node]);
            }
        }
        for node in cluster.nodes.indices() {
            islands.of_node[node] = islands.of_node[forest.root(node)];
        }
        islands
    }

    fn add(&mut self, batch: usize, node: NodeId, root: NodeId, evictions: usize) {
        let id = *self.of_node[root].get_or_insert_with(|| self.all.push(Island::default()));
        let island = &mut self.all[id];
        let open_leg = island.legs.last().copied().filter(|leg| self.legs[*leg].batch == batch);
        let leg = open_leg.unwrap_or_else(|| {
            let leg = self.legs.push(Leg { batch, island: id, nodes: Vec::new(), evictions: 0 });
            island.legs.push(leg);
            leg
        });
        self.legs[leg].nodes.push(node);
        self.legs[leg].evictions += evictions;
        island.evictions += evictions;
        self.leg_of_node[node] = Some(leg);
    }
}
