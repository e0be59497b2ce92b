//! Puts nodes into batches so that no batch, as pods are now, takes too many of one workload.

use std::cmp::Reverse;

use index_vec::IndexVec;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::groups::{WorkerGroup, narrower, widest_for};
use crate::cluster::{NodeId, WorkloadId};
use crate::drain::{NodePrediction, NodeTimes, ResolvedRollout, Timeline};
use crate::scenario::options::Seconds;

pub type Batches = Vec<Vec<NodeId>>;

/// How many of each workload's Ready pods.
type Load = FxHashMap<WorkloadId, i64>;

pub struct Packer<'a> {
    rollout: &'a ResolvedRollout<'a>,
    control_plane: Vec<NodeId>,
    pub pools: Vec<Vec<NodeId>>,
    times: FxHashMap<NodeId, NodeTimes>,
    /// Of the workloads that have a limit.
    loads: IndexVec<NodeId, Load>,
    /// What one batch may take.
    limits: Load,
}

fn times_by_node(nodes: &[NodePrediction]) -> FxHashMap<NodeId, NodeTimes> {
    nodes.iter().map(|node| (node.node, node.times)).collect()
}

/// How long these batches would take, if each node took as long as it did in another roll.
pub fn foreseen(
    rollout: &ResolvedRollout<'_>,
    nodes: &[NodePrediction],
    batches: &[Vec<NodeId>],
) -> Seconds {
    let times = times_by_node(nodes);
    let batches = batches
        .iter()
        .map(|batch| batch.iter().filter_map(|node| times.get(node).copied()).collect());
    Timeline::new(&rollout.request.options.procedure, batches).whole.at_most.unwrap_or(Seconds::MAX)
}

/// The control plane, and the workers of each pool.
fn parted(rollout: &ResolvedRollout<'_>) -> (Vec<NodeId>, Vec<Vec<NodeId>>) {
    let node_order = &rollout.request.node_order;
    let listed = &node_order.nodes[..node_order.control_plane.min(node_order.nodes.len())];
    let goes_first = |id: &NodeId| {
        let node = &rollout.cluster.nodes[*id];
        node.etcd_role().is_some() || listed.iter().any(|name| name == node.name())
    };
    let workers = rollout
        .pools
        .iter()
        .map(|pool| pool.nodes.iter().copied().filter(|node| !goes_first(node)).collect());
    (rollout.nodes().filter(goes_first).collect(), workers.collect())
}

/// `arrange` may change the order of each pool's workers.
pub fn one_at_a_time(rollout: &ResolvedRollout<'_>, arrange: impl Fn(&mut [NodeId])) -> Batches {
    let (control_plane, mut pools) = parted(rollout);
    pools.iter_mut().for_each(|pool| arrange(pool));
    control_plane.into_iter().chain(pools.concat()).map(|node| vec![node]).collect()
}

/// How many Ready pods the workload can lose at once, and stay up with its quorum. `None` where its
/// budget sees to that.
fn spare_pods(rollout: &ResolvedRollout<'_>, id: WorkloadId) -> Option<i64> {
    let cluster = rollout.cluster;
    let mut healthy =
        cluster.workloads[id].pods.iter().filter(|pod| cluster.pods[**pod].is_healthy());
    let (pod, ready) = (*healthy.next()?, 1 + healthy.count() as i64);
    let is_harmed = |left: i64| left == 0 || cluster.loses_quorum(pod, left);
    let needed = (0..ready).rev().find(|left| is_harmed(*left))? + 1;
    let asks_budgets = rollout.request.parts().all(|(_, options)| !options.flags.disable_eviction);
    let mut budgets = cluster.template_of(pod).budgets.iter();
    let is_guarded =
        asks_budgets && budgets.any(|id| cluster.budgets[*id].allowed() <= ready - needed);
    (!is_guarded && !cluster.pods[pod].is_job).then_some(ready - needed)
}

impl<'a> Packer<'a> {
    /// `nodes` are those of one node at a time.
    pub fn new(rollout: &'a ResolvedRollout<'a>, nodes: &[NodePrediction]) -> Self {
        let (cluster, mut limits) = (rollout.cluster, Load::default());
        let mut loads = index_vec::index_vec![Load::default(); cluster.nodes.len()];
        for (id, workload) in cluster.workloads.iter_enumerated() {
            let Some(spare) = spare_pods(rollout, id) else { continue };
            for &pod in &workload.pods {
                let is_lost = cluster.pods[pod].is_healthy() && rollout.treatment(pod).is_evicted;
                let Some(node) = rollout.node_of(pod).filter(|_| is_lost) else { continue };
                let taken = loads[node].entry(id).or_default();
                *taken += 1;
                // One node can always go by itself.
                let limit = limits.entry(id).or_insert(spare);
                *limit = (*limit).max(*taken);
            }
        }
        let (control_plane, pools) = parted(rollout);
        Self { rollout, control_plane, pools, times: times_by_node(nodes), loads, limits }
    }

    /// Adds the node's pods to a batch's, if they are within the limits.
    fn admit(&self, load: &mut Load, node: NodeId) -> bool {
        let mut added = self.loads[node].iter();
        let fits = added.all(|(id, pods)| load.get(id).unwrap_or(&0) + pods <= self.limits[id]);
        if fits {
            self.loads[node].iter().for_each(|(id, pods)| *load.entry(*id).or_default() += pods);
        }
        fits
    }

    fn after_control_plane(&self, workers: impl Iterator<Item = Vec<NodeId>>) -> Batches {
        self.control_plane.iter().map(|node| vec![*node]).chain(workers).collect()
    }

    /// Those of one width, in the given order, that do not take too many of a workload to begin with.
    /// The widest comes first.
    pub fn even_rolls(&self) -> Vec<Batches> {
        let goes_together = |batch: &Vec<NodeId>| {
            let mut load = Load::default();
            batch.iter().all(|node| self.admit(&mut load, *node))
        };
        let even = |width| {
            let chunks = self.pools.iter().flat_map(|pool| pool.chunks(width));
            self.after_control_plane(chunks.map(Vec::from))
        };
        let widest = widest_for(self.pools.iter().map(Vec::len).max().unwrap_or(0));
        let widths = std::iter::successors(Some(widest), |width| Some(narrower(*width)));
        let rolls = widths.take_while(|width| *width > 1).map(even);
        rolls.filter(|batches| batches.iter().all(goes_together)).collect()
    }

    /// Each group begins once the groups inside its reach are done, and so beside those that it has nothing
    /// to do with.
    pub fn pack(&self, groups: &[WorkerGroup]) -> Batches {
        let mut all = Batches::new();
        for of_pool in groups.chunk_by(|a, b| a.pool == b.pool) {
            let (mut batches, mut ends) = (Vec::new(), Vec::new());
            for group in of_pool {
                let before = of_pool.iter().zip(&ends).filter(|(other, _)| group.follows(other));
                let mut start = before.map(|(_, end)| *end).max().unwrap_or(0);
                for nodes in group.in_turn(self.rollout.cluster) {
                    start = self.add(&mut batches, start, nodes, group.width);
                }
                ends.push(start);
            }
            let filled = batches.into_iter().filter(|(batch, _)| !batch.is_empty());
            all.extend(filled.map(|(batch, _)| batch.into_iter().sorted().collect()));
        }
        self.after_control_plane(all.into_iter())
    }

    /// Each node goes to the first batch from `start` on that takes it. Slow nodes come first, and so
    /// share their batches. Returns the place after the last batch that it used.
    fn add(
        &self,
        batches: &mut Vec<(Vec<NodeId>, Load)>,
        start: usize,
        mut nodes: Vec<NodeId>,
        width: usize,
    ) -> usize {
        if width > 1 {
            nodes.sort_by_key(|node| Reverse(self.times.get(node).map(NodeTimes::longest)));
        }
        let mut taken: Vec<usize> = Vec::new();
        for node in nodes {
            for turn in 0.. {
                taken.resize(taken.len().max(turn + 1), 0);
                batches.resize_with(batches.len().max(start + turn + 1), Default::default);
                let (batch, load) = &mut batches[start + turn];
                if taken[turn] < width && self.admit(load, node) {
                    batch.push(node);
                    taken[turn] += 1;
                    break;
                }
            }
        }
        start + taken.len()
    }
}
