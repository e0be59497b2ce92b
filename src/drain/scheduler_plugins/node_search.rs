//! Finds nodes that fit a pod without trying every node of a large cluster.

use smallvec::SmallVec;

use super::BLOCK;
use super::node_resources::{COMMON, shortage};
use super::occupancy::Occupancy;
use super::topology::NodeAccess;
use crate::cluster::{NodeId, TemplateId};
use crate::prefetch::prefetch;

/// A sample that needs more draws than this for each node is finished by a search.
const DRAWS_FOR_EACH: usize = 3;

impl Occupancy<'_> {
    /// The column in which every open node of the block is known to be too small for the pod.
    pub fn known_shortage(&self, template: TemplateId, block: usize) -> Option<usize> {
        let needs = &self.placement.needs[template];
        let roomiest =
            self.full_blocks.0[block].get(&needs.reach).filter(|_| !needs.tolerates_cordon)?;
        shortage(&needs.demand, roomiest)
    }

    fn remember_full(&mut self, template: TemplateId, block: usize, nodes: &[NodeId]) {
        let mut roomiest = [i128::MIN; COMMON];
        for &node in nodes.iter().filter(|node| self.access[**node] == NodeAccess::Open) {
            for (max, free) in roomiest.iter_mut().zip(self.free.of(node)) {
                *max = (*max).max(*free);
            }
        }
        self.full_blocks.0[block].insert(self.placement.needs[template].reach, roomiest);
    }

    /// Adds those of one block's nodes that are open to the pod, and have the common resources for it.
    /// A run spends more time here than anywhere else, so no branch depends on a node.
    fn add_nodes_with_room(&self, template: TemplateId, nodes: &[NodeId], found: &mut Vec<NodeId>) {
        let needs = &self.placement.needs[template];
        let [cpu, memory, pods] = needs.common_demand;
        let also_open =
            if needs.tolerates_cordon { NodeAccess::Cordoned } else { NodeAccess::Open };
        let (mut passing, mut count) = ([NodeId::new(0); BLOCK], 0);
        for &node in nodes {
            let (free, access) = (&self.free.of(node)[..COMMON], self.access[node]);
            let is_open = (access == NodeAccess::Open) | (access == also_open);
            passing[count] = node;
            count +=
                usize::from(is_open & (free[0] >= cpu) & (free[1] >= memory) & (free[2] >= pods));
        }
        found.extend_from_slice(&passing[..count]);
    }

    /// Up to `max` nodes that fit, from `hints` and then from the `start`th node on. It finds none
    /// only if none fits. The scheduler too stops early in a large cluster.
    pub fn fitting_nodes(
        &mut self,
        template: TemplateId,
        max: usize,
        hints: &[NodeId],
        start: usize,
    ) -> Vec<NodeId> {
        let blocks = &self.placement.reach(template).blocks;
        let ceilings = self.spread_ceilings(template);
        let needs_only_room = self.placement.needs[template].needs_only_room;
        let mut found = Vec::with_capacity(2 * BLOCK);
        for &node in hints {
            if !found.contains(&node) && self.fits(template, &ceilings, node) {
                found.push(node);
            }
        }
        let first = start % blocks.len().max(1);
        for block in (first..blocks.len()).chain(0..first) {
            let nodes = &blocks[block];
            if nodes.is_empty() || self.known_shortage(template, block).is_some() {
                continue;
            }
            let (before, after) = nodes.split_at(start / blocks.len() % nodes.len());
            let found_earlier = found.len();
            self.add_nodes_with_room(template, after, &mut found);
            self.add_nodes_with_room(template, before, &mut found);
            if !needs_only_room || !hints.is_empty() {
                let mut kept = found_earlier;
                for at in found_earlier..found.len() {
                    let node = found[at];
                    if kept >= max {
                        break;
                    }
                    found[kept] = node;
                    let fits = self.rejection(template, &ceilings, node).is_none();
                    kept += usize::from(fits && !hints.contains(&node));
                }
                found.truncate(kept);
            }
            if found.len() >= max {
                found.truncate(max.max(found_earlier));
                break;
            }
            if found.len() == found_earlier {
                self.remember_full(template, block, nodes);
            }
        }
        found
    }

    /// Up to `max` nodes that fit: the `suggested` ones, and others from all over the cluster.
    pub fn sample_nodes(
        &mut self,
        template: TemplateId,
        max: usize,
        suggested: impl Iterator<Item = NodeId>,
        rng: &mut fastrand::Rng,
    ) -> Vec<NodeId> {
        let (placement, ceilings) = (self.placement, self.spread_ceilings(template));
        let (blocks, start) = (&placement.reach(template).blocks, rng.u32(..) as usize);
        let drawn = (0..max * DRAWS_FOR_EACH)
            .filter_map(|_| rng.choice(blocks).and_then(|nodes| rng.choice(nodes)).copied());
        let mut candidates =
            suggested.filter(|node| placement.reaches(template, *node)).chain(drawn);
        // At least so many are looked at, so their room is fetched together.
        let first: SmallVec<[NodeId; 8]> = candidates.by_ref().take(max).collect();
        first.iter().for_each(|node| prefetch(self.free.of(*node)));
        let mut found = Vec::with_capacity(max);
        for node in first.into_iter().chain(candidates) {
            if !found.contains(&node) && self.rejection(template, &ceilings, node).is_none() {
                self.prefetch_candidate(node);
                found.push(node);
            }
            if found.len() == max {
                return found;
            }
        }
        self.fitting_nodes(template, max, &found, start)
    }

    /// Up to `max` of these nodes that fit, from the `start`th on.
    pub fn fitting_among(
        &self,
        template: TemplateId,
        max: usize,
        nodes: &[NodeId],
        start: usize,
    ) -> Vec<NodeId> {
        let ceilings = self.spread_ceilings(template);
        let (before, after) = nodes.split_at(start % nodes.len().max(1));
        after
            .iter()
            .chain(before)
            .copied()
            .filter(|node| self.fits(template, &ceilings, *node))
            .take(max)
            .collect()
    }

    /// Whether any of these nodes would take the pod, if it were empty.
    pub fn could_use_any(&self, template: TemplateId, nodes: &[NodeId]) -> bool {
        nodes
            .iter()
            .any(|&node| self.is_open_to(template, node) && self.placement.reaches(template, node))
    }

    fn fits(&self, template: TemplateId, ceilings: &[i64], node: NodeId) -> bool {
        self.rejection(template, ceilings, node).is_none() && self.placement.reaches(template, node)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cluster::Cluster;
    use crate::drain::scheduler_plugins::{Placement, Resident};
    use crate::unit_tests::support::random_scenario;

    #[test]
    fn kept_counts_and_skipped_blocks_agree_with_starting_afresh() {
        for seed in 0..6 {
            let scenario = random_scenario(seed, 150);
            let cluster = Cluster::new(&scenario);
            let placement = Placement::new(&cluster);
            let mut kept = Occupancy::new(&placement);
            let mut rng = fastrand::Rng::with_seed(seed);
            for _ in 0..120 {
                let node = NodeId::new(rng.usize(..cluster.nodes.len()));
                let Some(&moved) = rng.choice(kept.residents(node)) else { continue };
                match rng.u8(..4) {
                    0 => kept.set_access(
                        node,
                        rng.choice([NodeAccess::Open, NodeAccess::Cordoned, NodeAccess::Absent])
                            .unwrap(),
                    ),
                    1 => kept.mark_terminating(node, moved),
                    _ => kept.remove(node, moved),
                }

                let mut fresh = Occupancy::empty(&placement);
                for node in cluster.nodes.indices() {
                    fresh.set_access(node, kept.access(node));
                    kept.residents(node).iter().for_each(|resident| fresh.add(node, *resident));
                }
                assert_eq!((&kept.spread, &kept.affinity), (&fresh.spread, &fresh.affinity));
                let template = TemplateId::new(rng.usize(..cluster.templates.len()));
                let fits = |node: &NodeId| {
                    placement.fixed_failure(template, *node).is_none()
                        && fresh.has_room_for(template, *node)
                };
                let mut found = kept.fitting_nodes(template, usize::MAX, &[node], rng.usize(..));
                found.sort();
                assert_eq!(
                    found,
                    cluster.nodes.indices().filter(fits).collect::<Vec<_>>(),
                    "seed {seed}"
                );
                if let Some(&target) = found.first() {
                    kept.add(target, Resident { template, is_terminating: false, ..moved });
                }
            }
        }
    }
}
