//! How many runs each part of the roll gets. It depends on nothing outside the part's island.

use std::num::NonZero;

use index_vec::IndexVec;
use itertools::Itertools;

use super::corner;
use crate::drain::{
    islands::{IslandId, Islands, LegId},
    stage::Scene,
    tightness::Tight,
};

/// The best case and the worst, which drain every node.
pub const PROBES: usize = 2;
/// With fewer, tight room stays in doubt.
pub const ENOUGH_RUNS: usize = 60;
const RUNS_IN_DOUBT: usize = 480;
/// A few pods can fall in only so many ways, so the smallest islands stop short of that.
const RUNS_FOR_EACH_EVICTION: usize = 3;
/// An island with no more evictions than this gets enough runs, since they also sharpen its times.
const SMALL_ISLAND: usize = 1_000;
/// The runs of one island evict this many pods at the most, unless `--runs` asks for more.
const MOST_WORK: usize = 600_000;

pub fn searched_islands(
    islands: &Islands,
    runs: Option<NonZero<usize>>,
) -> IndexVec<IslandId, bool> {
    let is_searched =
        |evictions| runs.map_or(evictions <= SMALL_ISLAND, |runs| runs.get() >= ENOUGH_RUNS);
    islands.all.iter().map(|island| is_searched(island.evictions)).collect()
}

/// For each leg, how many runs drain it.
pub struct Effort(IndexVec<LegId, usize>);

impl Effort {
    pub fn new(scene: &Scene<'_>) -> Self {
        let runs = |island: IslandId| match scene.route.question.runs {
            Some(asked) => asked.get().max(PROBES),
            None if scene.is_searched[island] => ENOUGH_RUNS,
            None => PROBES,
        };
        Self(scene.islands.legs.iter().map(|leg| runs(leg.island)).collect())
    }

    pub fn runs(&self) -> usize {
        self.0.iter().copied().max().unwrap_or(PROBES)
    }

    pub fn legs(&self, run: usize) -> Vec<LegId> {
        self.0.indices().filter(|leg| self.0[*leg] > run).collect()
    }

    /// On each large island, gives runs to all of it, or else to the corner that its tight pods are
    /// in. Returns the tight pods of the islands on which even that would cost too much.
    pub fn search_around(&mut self, scene: &Scene<'_>, tight: &[Tight]) -> Vec<Tight> {
        let in_doubt = tight.iter().copied().filter(|tight| !scene.is_searched_at(tight.node));
        let by_island = in_doubt.into_group_map_by(|tight| scene.islands.of_node[tight.node]);
        let mut unsearched = Vec::new();
        for (island, doubts) in by_island.into_iter().sorted_by_key(|(island, _)| *island) {
            let whole = island.iter().flat_map(|island| &scene.islands.all[*island].legs).copied();
            let search = affordable(scene, whole)
                .or_else(|| affordable(scene, corner::legs(scene, &doubts)));
            match search.filter(|_| scene.route.question.runs.is_none()) {
                Some((legs, runs)) => legs.into_iter().for_each(|leg| self.0[leg] = runs),
                None => unsearched.extend(doubts),
            }
        }
        unsearched
    }

    /// A small island on which room was tight gets all the runs that doubt deserves.
    pub fn deepen(&mut self, scene: &Scene<'_>, tight: &[Tight]) {
        let islands = tight.iter().filter_map(|tight| scene.islands.of_node[tight.node]).unique();
        for island in islands
            .filter(|island| scene.is_searched[*island] && scene.route.question.runs.is_none())
        {
            let island = &scene.islands.all[island];
            let runs =
                (2 * ENOUGH_RUNS + RUNS_FOR_EACH_EVICTION * island.evictions).min(RUNS_IN_DOUBT);
            island.legs.iter().for_each(|leg| self.0[*leg] = runs);
        }
    }
}

/// The legs, and how many runs they can have. It gives up as soon as they are too many.
fn affordable(scene: &Scene<'_>, legs: impl Iterator<Item = LegId>) -> Option<(Vec<LegId>, usize)> {
    let mut evictions = 0;
    let within_limit = legs.unique().map(|leg| {
        evictions += scene.islands.legs[leg].evictions;
        (evictions * ENOUGH_RUNS <= MOST_WORK).then_some(leg)
    });
    let legs = within_limit.collect::<Option<_>>()?;
    Some((legs, (MOST_WORK / evictions.max(1)).min(RUNS_IN_DOUBT)))
}
