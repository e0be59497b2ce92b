//! Which drains of a partition are still in doubt after its first runs, and how many more runs they get.

use itertools::Itertools;

use super::effort::{Effort, LIGHT_WORK, MAX_RUNS, MAX_WORK};
use super::judgement::THOROUGH;
use super::run_order::ENOUGH_RUNS;
use super::subset::{REFILLING_PARTS, nodes_at_stake};
use crate::cluster::NodeId;
use crate::drain::diagnosis::TightPod;
use crate::drain::engine::RunInputs;
use crate::drain::inputs::{BatchPartId, PartitionId};

/// So many runs find a risk of 1 in 100 with a chance of 95%. Near misses get no fewer, within `MAX_WORK`.
const CAREFUL_RUNS: usize = 300;
/// They get more, for as long as the runs evict no more pods than this.
const DEEP_WORK: usize = 130_000;
/// A few pods can fall in only so many ways, so the smallest partitions stop short of `MAX_RUNS`.
const RUNS_FOR_EACH_EVICTION: usize = 3;
/// One in so many near misses may lie before the window, so that a stray one does not widen it.
const STRAY_ONE_IN: usize = 10;
/// A window with more than this share of a partition's evictions saves too little.
const MAX_WINDOW_PERCENT: usize = 70;
const MIN_TRUNKS: usize = 4;

/// What the runs so far mean for the answer.
#[derive(Clone, Copy)]
pub enum Standing {
    Open,
    /// The roll is a no-go whatever this partition does. Its nodes still need their verdicts.
    FailedElsewhere,
    FailedHere,
    /// The question is whether so many runs meet a cause.
    Asked(usize),
}

pub struct Deepening {
    pub partition: PartitionId,
    /// The batch parts that are in doubt, and those before them.
    pub window: Vec<BatchPartId>,
    pub before: Vec<BatchPartId>,
    /// In evictions, as is the next.
    window_cost: usize,
    before_cost: usize,
    /// The window is the whole partition, so its runs do not branch.
    pub is_whole: bool,
    /// For as long as the answer is open, with those that are `done`.
    wanted: usize,
    done: usize,
}

impl Deepening {
    /// Also returns the near misses whose window is too long for enough runs.
    pub fn all(
        inputs: &RunInputs<'_>,
        effort: &Effort,
        tight: &[TightPod],
    ) -> (Vec<Self>, Vec<TightPod>) {
        let by_partition = tight.iter().into_group_map_by(|t| inputs.partitions.of_node[t.node]);
        let (mut all, mut too_wide) = (Vec::new(), Vec::new());
        for (partition, tight) in by_partition.into_iter().sorted_by_key(|(id, _)| *id) {
            let Some((partition, done)) =
                partition.and_then(|id| Some((id, effort.first_runs(id)?)))
            else {
                continue;
            };
            let near = tight.into_iter().copied().filter(|tight| tight.is_near_miss).collect_vec();
            let deepening = Self::new(inputs, partition, &near, done);
            if !near.is_empty() && deepening.wanted < ENOUGH_RUNS {
                too_wide.extend(near);
            } else {
                all.push(deepening);
            }
        }
        (all, too_wide)
    }

    fn new(inputs: &RunInputs<'_>, id: PartitionId, near: &[TightPod], done: usize) -> Self {
        let partition = &inputs.partitions.all[id];
        let cost = |parts: &[BatchPartId]| inputs.partitions.evictions(parts);
        let max = (2 * ENOUGH_RUNS + RUNS_FOR_EACH_EVICTION * partition.evictions).min(MAX_RUNS);
        let is_worth_it = |window: &std::ops::Range<usize>| {
            max * partition.evictions > DEEP_WORK
                && 100 * cost(&partition.parts[window.clone()])
                    < MAX_WINDOW_PERCENT * partition.evictions
        };
        let places = window(inputs, &partition.parts, near).filter(is_worth_it);
        let is_whole = places.is_none();
        let places = places.unwrap_or(0..partition.parts.len());
        let (before, window) = (&partition.parts[..places.start], &partition.parts[places]);
        let window_cost = cost(window).max(1);
        let wanted = match near {
            [] => LIGHT_WORK / window_cost,
            _ => (DEEP_WORK / window_cost).max(CAREFUL_RUNS).min(MAX_WORK / window_cost),
        };
        Self {
            partition: id,
            window: window.to_vec(),
            before: before.to_vec(),
            window_cost,
            before_cost: cost(before),
            is_whole,
            wanted: wanted.min(max),
            done,
        }
    }

    /// How many runs it gets after the first ones.
    pub fn runs(&self, standing: Standing) -> usize {
        let light = LIGHT_WORK / self.window_cost;
        let enough = match standing {
            Standing::Open => self.wanted,
            // So little would be saved that every risk may as well be found.
            Standing::FailedElsewhere | Standing::FailedHere if self.wanted <= 2 * light => {
                self.wanted
            }
            Standing::FailedElsewhere => light.max(ENOUGH_RUNS),
            Standing::FailedHere => light.max(THOROUGH),
            Standing::Asked(runs) => runs,
        };
        self.wanted.min(enough).saturating_sub(self.done)
    }

    /// How often the drains before the window are simulated, and how many runs of the window follow each time.
    pub fn trunks_and_branches(&self, standing: Standing) -> (usize, usize) {
        let runs = self.runs(standing);
        // The trunks cost a third as much as the branches.
        let trunks = (runs * self.window_cost / (3 * self.before_cost).max(1)).max(MIN_TRUNKS);
        let branches = runs.div_ceil(trunks).max(1);
        (runs.div_ceil(branches), branches)
    }

    pub fn work(&self, standing: Standing) -> usize {
        let (trunks, _) = self.trunks_and_branches(standing);
        trunks * self.before_cost + self.runs(standing) * self.window_cost
    }
}

/// The places among `parts` from a little before the pods of the near misses first moved, to the last
/// drain that waited for one.
fn window(
    inputs: &RunInputs<'_>,
    parts: &[BatchPartId],
    near: &[TightPod],
) -> Option<std::ops::Range<usize>> {
    let place = |node: NodeId| parts.binary_search(&inputs.partitions.part_of_node[node]?).ok();
    let (mut starts, mut last) = (Vec::new(), None);
    for tight in near {
        let home = inputs.model.cluster.pods[tight.pod].node;
        starts.extend(home.into_iter().chain([tight.node]).filter_map(place).min());
        last = last.max(match tight.is_left_pending {
            true => nodes_at_stake(inputs, tight).filter_map(place).max(),
            false => place(tight.node),
        });
    }
    starts.sort_unstable();
    let start = starts.get(starts.len() / STRAY_ONE_IN)?.saturating_sub(REFILLING_PARTS);
    Some(start..(last? + 1 + REFILLING_PARTS).min(parts.len()))
}
