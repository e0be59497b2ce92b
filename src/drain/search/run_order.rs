//! The assumptions of each run. A longer search starts with the same runs as a shorter one.

use index_vec::IndexVec;
use itertools::Itertools;

use crate::drain::diagnosis::{RoomMeasure, TightPod};
use crate::drain::engine::{Aim, PodSpeed, RunAssumptions, RunInputs, TieBreak};
use crate::drain::inputs::{Partition, PartitionId};

/// The first runs are so many. With fewer, a near miss stays in doubt.
pub const ENOUGH_RUNS: usize = 60;
/// Of the first runs, every third is a best case. Those settle what is certain, and the lower bounds.
const BEST_CASE_EVERY: usize = 3;
const DIRECTED_EVERY: usize = 6;
/// Directed runs take turns among this many of a partition's tightest workloads.
const MAX_VICTIMS: usize = 10;
/// The worst cases among this many runs note every tight pod.
const MEASURING_RUNS: usize = 6;
/// Of any so many runs in a row, each has another pair of speed and optimism.
const KINDS_OF_RUN: usize = 4;

pub fn is_best_case(number: usize) -> bool {
    number < ENOUGH_RUNS && number.is_multiple_of(BEST_CASE_EVERY)
}

pub fn measures_room(number: usize) -> Option<RoomMeasure> {
    match number {
        _ if is_best_case(number) => None,
        ..MEASURING_RUNS => Some(RoomMeasure::TightPods),
        MEASURING_RUNS..ENOUGH_RUNS => Some(RoomMeasure::NearMisses),
        _ => None,
    }
}

/// The tightest first, and one for each workload.
pub fn victims(inputs: &RunInputs<'_>, tight: Vec<TightPod>) -> Vec<TightPod> {
    let tightest = tight.into_iter().sorted_by(|a, b| a.spare.total_cmp(&b.spare));
    tightest.unique_by(|tight| inputs.model.cluster.pods[tight.pod].workload).collect()
}

pub fn nth(inputs: &RunInputs<'_>, number: usize, victims: &[TightPod]) -> RunAssumptions {
    let tie_break = match number {
        0 => TieBreak::Best,
        1 => TieBreak::Worst,
        _ if is_best_case(number) => TieBreak::Free,
        _ if number % DIRECTED_EVERY == 1 => {
            TieBreak::Directed(aims(inputs, number / DIRECTED_EVERY, victims))
        }
        _ => TieBreak::Faithful,
    };
    let (is_slow, is_optimistic) = (number % 2 == 1, number % KINDS_OF_RUN >= 2);
    let (speed, is_optimistic) = match (is_best_case(number), is_slow) {
        (true, _) => (PodSpeed::Fast, true),
        (false, true) => (PodSpeed::Slow, is_optimistic),
        (false, false) => (PodSpeed::Mixed, is_optimistic),
    };
    RunAssumptions { seed: number as u64, tie_break, is_optimistic, speed }
}

/// A faithful run, and the runs of the same kind that branch off from it.
pub fn family(
    inputs: &RunInputs<'_>,
    trunk: usize,
    branches: usize,
    victims: &[TightPod],
) -> (RunAssumptions, Vec<RunAssumptions>) {
    let number = |branch: usize| {
        ENOUGH_RUNS
            + trunk % KINDS_OF_RUN
            + KINDS_OF_RUN * (trunk / KINDS_OF_RUN * branches + branch)
    };
    let first = RunAssumptions { tie_break: TieBreak::Faithful, ..nth(inputs, number(0), &[]) };
    (first, (0..branches).map(|branch| nth(inputs, number(branch), victims)).collect())
}

fn aims(
    inputs: &RunInputs<'_>,
    turn: usize,
    victims: &[TightPod],
) -> IndexVec<PartitionId, Option<Aim>> {
    let mut victims =
        victims.iter().into_group_map_by(|tight| inputs.partitions.of_node[tight.node]);
    let aim = |(id, partition): (PartitionId, &Partition)| match victims.remove(&Some(id)) {
        Some(tightest) => Some(Aim::Strand(tightest[turn % tightest.len().min(MAX_VICTIMS)].pod)),
        // Nothing has moved before the first batch part.
        None => {
            let later = partition
                .parts
                .iter()
                .skip(1)
                .flat_map(|part| &inputs.partitions.parts[*part].nodes);
            later.cycle().nth(turn).map(|node| Aim::Crowd(*node))
        }
    };
    inputs.partitions.all.iter_enumerated().map(aim).collect()
}
