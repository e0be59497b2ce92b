//! Adds up the harm that runs did.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::whole_runs::WholeRuns;
use crate::cluster::WorkloadId;
use crate::drain::engine::RunAssumptions;
use crate::drain::outcome::{Chance, Effect, EffectKind};

struct Seen {
    effect: Effect,
    runs: usize,
    is_in_worst_case: bool,
}

#[derive(Default)]
pub struct EffectTally {
    seen: BTreeMap<(EffectKind, WorkloadId), Seen>,
}

impl EffectTally {
    pub fn add(&mut self, assumptions: &RunAssumptions, effect: Effect) {
        let first = || Seen { effect: effect.clone(), runs: 0, is_in_worst_case: false };
        let known = self.seen.entry((effect.kind, effect.workload)).or_insert_with(first);
        known.runs += 1;
        match (assumptions.is_best_case(), known.is_in_worst_case) {
            (true, _) => {}
            (false, true) => {
                known.effect.nodes.extend(effect.nodes);
                known.effect.is_from_overlap &= effect.is_from_overlap;
            }
            (false, false) => (known.effect, known.is_in_worst_case) = (effect, true),
        }
    }

    pub fn finish(&self, whole_runs: &WholeRuns<'_>) -> Vec<Effect> {
        let is_shown = |key| self.seen.get(&key).is_some_and(|seen: &Seen| seen.is_in_worst_case);
        let is_outdone = |effect: &Effect| {
            effect.kind == EffectKind::LeftPending
                && is_shown((EffectKind::NeverRecovers, effect.workload))
        };
        let shown =
            self.seen.values().filter(|seen| seen.is_in_worst_case && !is_outdone(&seen.effect));
        let finished = shown.map(|Seen { effect, runs: failed, .. }| {
            let seen =
                Chance { failed: *failed, runs: whole_runs.at(effect.nodes.first().copied()) };
            let nodes = effect.nodes.iter().copied().sorted_unstable().dedup().collect();
            Effect { is_certain: seen.failed >= seen.runs, seen, nodes, ..effect.clone() }
        });
        finished.collect()
    }
}
