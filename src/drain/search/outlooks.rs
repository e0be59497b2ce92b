//! The outlook of each run. A longer search starts with the same runs as a shorter one.

use index_vec::IndexVec;
use itertools::Itertools;

use super::effort::ENOUGH_RUNS;
use crate::drain::{
    islands::{Island, IslandId},
    stage::{Aim, Luck, Outlook, Pace, Scene},
    tightness::Tight,
};

/// Of the first runs, every third is a best case. Those settle what is certain, and the lower bounds.
const BEST_CASE_EVERY: usize = 3;
const DIRECTED_EVERY: usize = 6;
/// Directed runs take turns among this many of an island's tightest workloads.
const MOST_VICTIMS: usize = 10;
/// Room is measured in the worst cases among this many runs.
const MEASURING_RUNS: usize = 6;

fn is_best_case(number: usize) -> bool {
    number < ENOUGH_RUNS && number.is_multiple_of(BEST_CASE_EVERY)
}

pub fn measures_room(number: usize) -> bool {
    number < MEASURING_RUNS && !is_best_case(number)
}

/// The tightest first, and one for each workload.
pub fn victims(scene: &Scene<'_>, tight: Vec<Tight>) -> Vec<Tight> {
    let tightest = tight.into_iter().sorted_by(|a, b| a.spare.total_cmp(&b.spare));
    tightest.unique_by(|tight| scene.model.cluster.pods[tight.pod].workload).collect()
}

pub fn nth(scene: &Scene<'_>, number: usize, victims: &[Tight]) -> Outlook {
    let luck = match number {
        0 => Luck::Best,
        1 => Luck::Worst,
        _ if is_best_case(number) => Luck::Free,
        _ if number % DIRECTED_EVERY == 1 => {
            Luck::Directed(aims(scene, number / DIRECTED_EVERY, victims))
        }
        _ => Luck::Faithful,
    };
    // Of any four runs in a row, each has another pair of these.
    let (is_slow, is_hopeful) = (number % 2 == 1, number % 4 >= 2);
    let (pace, is_hopeful) = match (is_best_case(number), is_slow) {
        (true, _) => (Pace::Fast, true),
        (false, true) => (Pace::Slow, is_hopeful),
        (false, false) => (Pace::Mixed, is_hopeful),
    };
    Outlook { seed: number as u64, luck, is_hopeful, pace }
}

fn aims(scene: &Scene<'_>, turn: usize, victims: &[Tight]) -> IndexVec<IslandId, Option<Aim>> {
    let mut victims = victims.iter().into_group_map_by(|tight| scene.islands.of_node[tight.node]);
    let aim = |(id, island): (IslandId, &Island)| match victims.remove(&Some(id)) {
        Some(own) => Some(Aim::Strand(own[turn % own.len().min(MOST_VICTIMS)].pod)),
        // Nothing has moved before the first leg.
        None => {
            let later = island.legs.iter().skip(1).flat_map(|leg| &scene.islands.legs[*leg].nodes);
            later.cycle().nth(turn).map(|node| Aim::Crowd(*node))
        }
    };
    scene.islands.all.iter_enumerated().map(aim).collect()
}
