//! Adds up the harm that runs did.

use std::collections::BTreeMap;

use index_vec::IndexVec;
use itertools::Itertools;

use super::effort::PROBES;
use crate::{
    cluster::WorkloadId,
    drain::{
        effect::{Effect, EffectKind},
        islands::{IslandId, Islands},
        roll::Order,
        stage::Effects,
    },
};

struct Seen {
    effect: Effect,
    runs: usize,
    is_in_worst_case: bool,
}

pub struct EffectTally<'a> {
    islands: &'a Islands,
    seen: BTreeMap<(EffectKind, WorkloadId), Seen>,
    /// The runs that left out none of the island's legs.
    whole_runs: IndexVec<IslandId, usize>,
}

impl<'a> EffectTally<'a> {
    pub fn new(islands: &'a Islands) -> Self {
        Self {
            islands,
            seen: BTreeMap::new(),
            whole_runs: index_vec::index_vec![0; islands.all.len()],
        }
    }

    fn island_of(&self, effect: &Effect) -> Option<IslandId> {
        self.islands.of_node[*effect.nodes.first()?]
    }

    /// A run of some of an island's legs does not show what the whole roll does to a workload.
    pub fn add(&mut self, Order { outlook, legs, .. }: &Order, effects: Effects) {
        let mut whole = legs.iter().map(|leg| self.islands.legs[*leg].island).counts();
        whole.retain(|island, legs| self.islands.all[*island].legs.len() == *legs);
        whole.keys().for_each(|island| self.whole_runs[*island] += 1);
        for (key, effect) in effects {
            if !self
                .island_of(&effect)
                .map_or(outlook.is_probe(), |island| whole.contains_key(&island))
            {
                continue;
            }
            let first = || Seen { effect: effect.clone(), runs: 0, is_in_worst_case: false };
            let known = self.seen.entry(key).or_insert_with(first);
            known.runs += 1;
            match (outlook.is_best_case(), known.is_in_worst_case) {
                (true, _) => {}
                (false, true) => known.effect.nodes.extend(effect.nodes),
                (false, false) => (known.effect, known.is_in_worst_case) = (effect, true),
            }
        }
    }

    pub fn finish(&self) -> Vec<Effect> {
        let is_shown = |key| self.seen.get(&key).is_some_and(|seen: &Seen| seen.is_in_worst_case);
        let is_outdone = |effect: &Effect| {
            effect.kind == EffectKind::LeftPending
                && is_shown((EffectKind::NeverRecovers, effect.workload))
        };
        let shown =
            self.seen.values().filter(|seen| seen.is_in_worst_case && !is_outdone(&seen.effect));
        let finished = shown.map(|Seen { effect, runs, .. }| Effect {
            is_certain: *runs
                >= self.island_of(effect).map_or(PROBES, |island| self.whole_runs[island]),
            nodes: effect.nodes.iter().copied().sorted_unstable().dedup().collect(),
            ..effect.clone()
        });
        finished.collect()
    }
}
