//! Counts the runs that drained all of an island. One that left out some of its legs does not show
//! what the roll does to a workload.

use index_vec::IndexVec;
use itertools::Itertools;

use super::effort::PROBES;
use crate::{
    cluster::NodeId,
    drain::{
        islands::{IslandId, Islands},
        roll::Order,
    },
};

pub struct WholeRuns<'a> {
    islands: &'a Islands,
    counts: IndexVec<IslandId, usize>,
}

impl<'a> WholeRuns<'a> {
    pub fn new(islands: &'a Islands) -> Self {
        Self { islands, counts: index_vec::index_vec![0; islands.all.len()] }
    }

    /// Returns whether what the run did at a node counts.
    pub fn add(&mut self, order: &Order) -> impl Fn(Option<NodeId>) -> bool + use<'a> {
        let (islands, is_probe) = (self.islands, order.outlook.is_probe());
        let mut whole = order.legs.iter().map(|leg| islands.legs[*leg].island).counts();
        whole.retain(|island, legs| islands.all[*island].legs.len() == *legs);
        whole.keys().for_each(|island| self.counts[*island] += 1);
        move |node| {
            let island = node.and_then(|node| islands.of_node[node]);
            island.map_or(is_probe, |island| whole.contains_key(&island))
        }
    }

    pub fn at(&self, node: Option<NodeId>) -> usize {
        node.and_then(|node| self.islands.of_node[node])
            .map_or(PROBES, |island| self.counts[island])
    }
}
