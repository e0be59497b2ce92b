//! The part of a large partition that bears most on its tight pods.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::cluster::{NodeId, TemplateId};
use crate::drain::diagnosis::TightPod;
use crate::drain::engine::RunInputs;
use crate::drain::inputs::BatchPartId;

/// A node that comes back empty is filled by the next few drains, so those bear on its room.
pub const REFILLING_PARTS: usize = 3;
/// A pod that suits no more nodes than this is likely to land on any one of them.
const FEW_NODES: usize = 100;

/// The nodes whose drains wait for the pod: the one that it left, and later ones with its peers.
pub fn nodes_at_stake(inputs: &RunInputs<'_>, tight: &TightPod) -> impl Iterator<Item = NodeId> {
    let (cluster, turns) = (inputs.model.cluster, &inputs.rollout.turns);
    let budgets = cluster.template_of(tight.pod).budgets.iter();
    let peers = budgets
        .flat_map(|budget| &cluster.budgets[*budget].pods)
        .filter_map(|pod| cluster.pods[*pod].node);
    peers.filter(|node| turns[*node] > turns[tight.node]).chain([tight.node])
}

/// The batch parts that empty or fill a node on which a tight pod could run, those that wait for one, and
/// those that send its competitors on their way. They are worked out only as far as they are read.
pub fn parts(inputs: &RunInputs<'_>, doubts: &[TightPod]) -> impl Iterator<Item = BatchPartId> {
    let (partitions, model) = (&inputs.partitions, inputs.model);
    let at_stake = doubts.iter().flat_map(|tight| {
        let reach = model.placement.nodes_in_reach(model.cluster.pods[tight.pod].replacement);
        reach.chain(nodes_at_stake(inputs, tight))
    });
    let with_refills = at_stake.filter_map(|node| partitions.part_of_node[node]).flat_map(|part| {
        let in_partition = &partitions.all[partitions.parts[part].partition].parts;
        in_partition[in_partition.partition_point(|other| *other < part)..]
            .iter()
            .take(1 + REFILLING_PARTS)
            .copied()
    });
    let competitors = std::iter::once_with(|| nodes_of_competitors(inputs, doubts)).flatten();
    with_refills.chain(competitors.filter_map(|node| partitions.part_of_node[node]))
}

/// A competitor shares an affinity or a spread with a tight pod, or has few nodes and one in common with it.
fn nodes_of_competitors(inputs: &RunInputs<'_>, doubts: &[TightPod]) -> Vec<NodeId> {
    let (cluster, placement) = (inputs.model.cluster, &inputs.model.placement);
    let tight = || doubts.iter().map(|tight| cluster.pods[tight.pod].replacement).unique();
    let couplings: FxHashSet<_> =
        tight().flat_map(|template| placement.couplings(template)).collect();
    let reach: FxHashSet<NodeId> =
        tight().flat_map(|template| placement.nodes_in_reach(template)).collect();
    let competes = |template: TemplateId| {
        let has_few_nodes = placement.nodes_in_reach(template).nth(FEW_NODES).is_none();
        placement.couplings(template).any(|coupling| couplings.contains(&coupling))
            || (has_few_nodes
                && placement.nodes_in_reach(template).any(|node| reach.contains(&node)))
    };
    let evicted =
        cluster.pods.iter_enumerated().filter(|(id, _)| inputs.rollout.treatment(*id).is_evicted);
    evicted.filter(|(_, pod)| competes(pod.replacement)).filter_map(|(_, pod)| pod.node).collect()
}
