//! Which runs drain each part of the roll from its start.

use std::num::NonZero;

use index_vec::IndexVec;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::run_order::{self, ENOUGH_RUNS};
use super::subset;
use crate::drain::diagnosis::TightPod;
use crate::drain::engine::RunInputs;
use crate::drain::inputs::{BatchPartId, PartitionId, Partitions};

/// The best case and the worst, which drain every node.
pub const BOUNDING_RUNS: usize = 2;
pub const MAX_RUNS: usize = 480;
/// A partition with no more evictions than this gets enough runs, since they also sharpen its times.
const SMALL_PARTITION: usize = 1_000;
/// The runs of one partition evict this many pods at the most, unless `--runs` asks for more.
pub const MAX_WORK: usize = 600_000;
/// The evictions that go to a partition with tight room but no near miss, or to one whose answer is settled.
pub const LIGHT_WORK: usize = 45_000;
/// A large partition is searched for near misses with at least so many runs, within this many evictions.
const MIN_SCOUTING_RUNS: usize = 6;
const MAX_SCOUTING_WORK: usize = 240_000;

pub fn searched_partitions(
    partitions: &Partitions,
    runs: Option<NonZero<usize>>,
) -> IndexVec<PartitionId, bool> {
    let is_searched =
        |evictions| runs.map_or(evictions <= SMALL_PARTITION, |runs| runs.get() >= ENOUGH_RUNS);
    partitions.all.iter().map(|partition| is_searched(partition.evictions)).collect()
}

/// The runs that drain one batch part. The first runs have the numbers below `ENOUGH_RUNS`.
#[derive(Clone, Copy, Default)]
struct PartRuns {
    /// The number at which its first runs end.
    first: usize,
    later: usize,
    /// Of the best cases, it has only the bounding run.
    is_scouted: bool,
}

impl PartRuns {
    fn of(runs: usize) -> Self {
        Self {
            first: runs.min(ENOUGH_RUNS),
            later: runs.saturating_sub(ENOUGH_RUNS),
            is_scouted: false,
        }
    }

    fn has(self, number: usize) -> bool {
        match number {
            ..BOUNDING_RUNS => number < self.first,
            BOUNDING_RUNS..ENOUGH_RUNS => {
                number < self.first && !(self.is_scouted && run_order::is_best_case(number))
            }
            _ => number < ENOUGH_RUNS + self.later,
        }
    }
}

pub struct Effort {
    parts: IndexVec<BatchPartId, PartRuns>,
    /// The partitions whose later runs depend on what the first ones show, with how many those are.
    first_runs: FxHashMap<PartitionId, usize>,
}

impl Effort {
    pub fn new(inputs: &RunInputs<'_>, only: Option<PartitionId>) -> Self {
        let asked = inputs.rollout.request.runs;
        let runs = |partition: PartitionId| match asked {
            _ if only.is_some_and(|only| only != partition) => 0,
            Some(asked) => asked.get().max(BOUNDING_RUNS),
            None if inputs.is_searched[partition] => ENOUGH_RUNS,
            None => BOUNDING_RUNS,
        };
        let parts = inputs.partitions.parts.iter().map(|part| PartRuns::of(runs(part.partition)));
        let small =
            inputs.is_searched.indices().filter(|id| asked.is_none() && inputs.is_searched[*id]);
        Self { parts: parts.collect(), first_runs: small.map(|id| (id, ENOUGH_RUNS)).collect() }
    }

    /// The number at which the runs end.
    pub fn runs(&self) -> usize {
        let end =
            |runs: &PartRuns| if runs.later > 0 { ENOUGH_RUNS + runs.later } else { runs.first };
        self.parts.iter().map(end).max().unwrap_or(BOUNDING_RUNS)
    }

    pub fn parts(&self, number: usize) -> Vec<BatchPartId> {
        self.parts.indices().filter(|part| self.parts[*part].has(number)).collect()
    }

    /// `None` where the partition's runs are fixed.
    pub fn first_runs(&self, partition: PartitionId) -> Option<usize> {
        self.first_runs.get(&partition).copied()
    }

    pub fn set_later_runs(&mut self, parts: &[BatchPartId], runs: usize) {
        parts.iter().for_each(|part| self.parts[*part].later = runs);
    }

    /// Gives each large partition with tight pods the runs that look for near misses. Where it is too
    /// large for that, gives runs to the subset that those pods are in. Returns the tight pods of the
    /// partitions on which even that would cost too much.
    pub fn scout(&mut self, inputs: &RunInputs<'_>, tight: &[TightPod]) -> Vec<TightPod> {
        let in_doubt = tight.iter().copied().filter(|tight| !inputs.is_searched_at(tight.node));
        if inputs.rollout.request.runs.is_some() {
            return in_doubt.collect();
        }
        let by_partition =
            in_doubt.into_group_map_by(|tight| inputs.partitions.of_node[tight.node]);
        let mut unsearched = Vec::new();
        for (id, doubts) in by_partition.into_iter().sorted_by_key(|(id, _)| *id) {
            let Some((id, partition)) = id.map(|id| (id, &inputs.partitions.all[id])) else {
                continue;
            };
            if MIN_SCOUTING_RUNS * partition.evictions <= MAX_SCOUTING_WORK {
                let wanted = (LIGHT_WORK / partition.evictions).max(MIN_SCOUTING_RUNS);
                let numbers = (BOUNDING_RUNS..ENOUGH_RUNS).filter(|n| !run_order::is_best_case(*n));
                let numbers = numbers.take(wanted).collect_vec();
                let first = numbers.last().map_or(BOUNDING_RUNS, |last| last + 1);
                for &part in &partition.parts {
                    self.parts[part] = PartRuns { first, later: 0, is_scouted: true };
                }
                self.first_runs.insert(id, BOUNDING_RUNS + numbers.len());
            } else if let Some((parts, runs)) = affordable(inputs, subset::parts(inputs, &doubts)) {
                parts.into_iter().for_each(|part| self.parts[part] = PartRuns::of(runs));
            } else {
                unsearched.extend(doubts);
            }
        }
        unsearched
    }
}

/// The batch parts, and how many runs they can have. It gives up as soon as they are too many.
fn affordable(
    inputs: &RunInputs<'_>,
    parts: impl Iterator<Item = BatchPartId>,
) -> Option<(Vec<BatchPartId>, usize)> {
    let mut evictions = 0;
    let within_limit = parts.unique().map(|part| {
        evictions += inputs.partitions.parts[part].evictions;
        (evictions * ENOUGH_RUNS <= MAX_WORK).then_some(part)
    });
    let parts = within_limit.collect::<Option<_>>()?;
    Some((parts, (MAX_WORK / evictions.max(1)).min(MAX_RUNS)))
}
