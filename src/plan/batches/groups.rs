//! Splits the workers by the pods that only they can run. Each group is drained at its own width.
//!
//! A node that comes back empty attracts every pod that may run there. So the nodes that some pods depend
//! on go first, before the pods of other nodes have taken their room.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::cluster::{Cluster, NodeId, TemplateId};
use crate::objects::ZONE_LABEL;
use crate::plan::Advisor;

/// A group's first width is a fifth of its nodes within these bounds, or a tenth if that is more.
const USUAL_WIDTHS: (usize, usize) = (4, 20);

pub struct WorkerGroup {
    /// Its place among the upgrade tool's pools.
    pub pool: usize,
    /// In the given order.
    nodes: Vec<NodeId>,
    /// Where the pods that depend on it can run. `None` where no pod does.
    reach: Option<FxHashSet<NodeId>>,
    pub width: usize,
}

/// Half of the nodes always stay, so that a workload with one replica has somewhere to go.
pub fn widest_for(nodes: usize) -> usize {
    (nodes / 5).clamp(USUAL_WIDTHS.0, USUAL_WIDTHS.1).max(nodes / 10).min(nodes / 2).max(1)
}

/// By a third.
pub fn narrower(width: usize) -> usize {
    width.saturating_sub((width / 3).max(1))
}

impl WorkerGroup {
    /// Whether its pods could take room on the other's nodes.
    pub fn follows(&self, other: &Self) -> bool {
        self.reach.as_ref().is_none_or(|reach| other.nodes.iter().any(|node| reach.contains(node)))
    }

    /// No batch spans two zones. The scheduler spreads replicas over zones, so it seldom puts one that
    /// has moved into the batch of another.
    pub fn in_turn(&self, cluster: &Cluster<'_>) -> Vec<Vec<NodeId>> {
        let zone =
            |node: &NodeId| cluster.nodes[*node].label(ZONE_LABEL).filter(|_| self.width > 1);
        let by_zone = self.nodes.iter().copied().into_group_map_by(zone);
        by_zone.into_iter().sorted().map(|(_, nodes)| nodes).collect()
    }
}

/// Pool by pool, and in each the group with the smallest reach first.
pub fn of_workers(advisor: &Advisor<'_>, pools: &[Vec<NodeId>]) -> Vec<WorkerGroup> {
    let (cluster, placement) = (advisor.cluster, &advisor.simulator.model.placement);
    let evicted = cluster.pods.indices().filter(|pod| advisor.rollout.treatment(*pod).is_evicted);
    // A volume's zone is kept apart anyway, and a pod with one node has no other to wait for.
    let templates = evicted.map(|pod| cluster.pods[pod].replacement).filter(|template| {
        cluster.templates[*template].disks.is_empty() && placement.reach_size(*template) > 1
    });
    let templates = templates.unique_by(|template| placement.reach_coupling(*template));
    let mut smallest_reach: FxHashMap<NodeId, TemplateId> = FxHashMap::default();
    for template in templates.sorted_by_key(|template| placement.reach_size(*template)) {
        for node in placement.nodes_in_reach(template) {
            smallest_reach.entry(node).or_insert(template);
        }
    }

    let mut groups = Vec::new();
    for (pool, nodes) in pools.iter().enumerate() {
        let by_reach =
            nodes.iter().copied().into_group_map_by(|node| smallest_reach.get(node).copied());
        let size = |template: Option<TemplateId>| {
            template.map_or(usize::MAX, |id| placement.reach_size(id))
        };
        for (template, nodes) in by_reach.into_iter().sorted_by_key(|(id, _)| (size(*id), *id)) {
            let reach = template.map(|template| placement.nodes_in_reach(template).collect());
            groups.push(WorkerGroup { pool, width: widest_for(nodes.len()), nodes, reach });
        }
    }
    groups
}

/// Narrows the group that is named most often among these nodes, or else all. Returns whether any could be.
pub fn narrow(groups: &mut [WorkerGroup], at_fault: &[NodeId]) -> bool {
    let times = at_fault.iter().counts();
    let faults = |group: &&mut WorkerGroup| -> usize {
        group.nodes.iter().filter_map(|node| times.get(node)).sum()
    };
    let mut chosen = groups.iter_mut().filter(|group| group.width > 1).max_set_by_key(faults);
    chosen.iter_mut().for_each(|group| group.width = narrower(group.width));
    !chosen.is_empty()
}
