//! The part of a large island that bears most on its tight pods.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::{
    cluster::{NodeId, TemplateId},
    drain::{islands::LegId, stage::Scene, tightness::Tight},
};

/// A node that comes back empty is filled by the next few drains, so those bear on its room.
const REFILLING_LEGS: usize = 3;
/// A pod that suits no more nodes than this is likely to land on any one of them.
const FEW_NODES: usize = 100;

/// The nodes whose drains wait for the pod: the one that it left, and later ones with its peers.
pub fn nodes_at_stake(scene: &Scene<'_>, tight: &Tight) -> impl Iterator<Item = NodeId> {
    let (cluster, turns) = (scene.model.cluster, &scene.route.turns);
    let budgets = cluster.template_of(tight.pod).budgets.iter();
    let peers = budgets
        .flat_map(|budget| &cluster.budgets[*budget].pods)
        .filter_map(|pod| cluster.pods[*pod].node);
    peers.filter(|node| turns[*node] > turns[tight.node]).chain([tight.node])
}

/// The legs that empty or fill a node on which a tight pod could run, those that wait for one, and
/// those that send its competitors on their way. They are worked out only as far as they are read.
pub fn legs(scene: &Scene<'_>, doubts: &[Tight]) -> impl Iterator<Item = LegId> {
    let (islands, model) = (&scene.islands, scene.model);
    let own = doubts.iter().flat_map(|tight| {
        let reach = model.placement.nodes_in_reach(model.cluster.pods[tight.pod].replacement);
        reach.chain(nodes_at_stake(scene, tight))
    });
    let with_refills = own.filter_map(|node| islands.leg_of_node[node]).flat_map(|leg| {
        let on_island = &islands.all[islands.legs[leg].island].legs;
        on_island[on_island.partition_point(|other| *other < leg)..]
            .iter()
            .take(1 + REFILLING_LEGS)
            .copied()
    });
    let competitors = std::iter::once_with(|| nodes_of_competitors(scene, doubts)).flatten();
    with_refills.chain(competitors.filter_map(|node| islands.leg_of_node[node]))
}

/// A competitor shares an affinity or a spread with a tight pod, or has few nodes and one in common with it.
fn nodes_of_competitors(scene: &Scene<'_>, doubts: &[Tight]) -> Vec<NodeId> {
    let (cluster, placement) = (scene.model.cluster, &scene.model.placement);
    let tight = || doubts.iter().map(|tight| cluster.pods[tight.pod].replacement).unique();
    let bonds: FxHashSet<_> = tight().flat_map(|template| placement.bonds(template)).collect();
    let reach: FxHashSet<NodeId> =
        tight().flat_map(|template| placement.nodes_in_reach(template)).collect();
    let competes = |template: TemplateId| {
        let has_few_nodes = placement.nodes_in_reach(template).nth(FEW_NODES).is_none();
        placement.bonds(template).any(|bond| bonds.contains(&bond))
            || (has_few_nodes
                && placement.nodes_in_reach(template).any(|node| reach.contains(&node)))
    };
    let evicted =
        cluster.pods.iter_enumerated().filter(|(id, _)| scene.route.treatment(*id).is_evicted);
    evicted.filter(|(_, pod)| competes(pod.replacement)).filter_map(|(_, pod)| pod.node).collect()
}
