//! Turns the rolls of all outlooks into verdicts and time bounds.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::{
    obstacle::{Effect, EffectKind, Obstacle, Root},
    options::Seconds,
    outlook::{Outlook, THOROUGH},
    roll::{NodeRun, RollResult},
};
use crate::cluster::NodeId;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Drains,
    AtRisk,
    Blocked,
}

#[derive(Clone, Copy, Debug)]
pub struct NodePrediction {
    pub node: NodeId,
    pub batch: usize,
    pub verdict: Verdict,
    pub at_least: Seconds,
    /// `None` where it may never finish.
    pub at_most: Option<Seconds>,
    /// Until the pods that can leave have left, at the latest.
    pub busy_at_most: Seconds,
}

#[derive(Debug, Default)]
pub struct Prediction<'a> {
    pub nodes: Vec<NodePrediction>,
    pub obstacles: Vec<Obstacle<'a>>,
    pub effects: Vec<Effect>,
}

impl<'a> Prediction<'a> {
    pub(super) fn new(batches: &[Vec<NodeId>], rolls: &[(Outlook, RollResult<'a>)]) -> Self {
        let mut prediction = Self { effects: effects(rolls), ..Self::default() };
        for (batch, nodes) in batches.iter().enumerate() {
            let runs: Vec<_> =
                rolls.iter().map(|(outlook, roll)| (outlook, &roll.batches[batch][..])).collect();
            let inevitable = inevitable_roots(&runs);
            for (at, &node) in nodes.iter().enumerate() {
                let own = || runs.iter().map(|(outlook, runs)| (*outlook, &runs[at]));
                let worst_cases =
                    || own().filter(|(outlook, _)| !outlook.is_best_case).map(|(_, run)| run);
                let best_case = own().take(1).flat_map(|(_, run)| &run.obstacles);
                let certain = best_case.filter(|obstacle| inevitable.contains(&obstacle.root));
                let mut obstacles: Vec<Obstacle<'a>> =
                    certain.map(|o| Obstacle { is_certain: true, ..o.clone() }).collect();
                let is_blocked = !obstacles.is_empty();
                worst_cases()
                    .flat_map(|run| &run.obstacles)
                    .for_each(|obstacle| include(&mut obstacles, obstacle));
                let verdict = match (is_blocked, obstacles.is_empty()) {
                    (true, _) => Verdict::Blocked,
                    (false, false) => Verdict::AtRisk,
                    (false, true) => Verdict::Drains,
                };
                let busy_at_most = worst_cases().map(|run| run.seconds).max().unwrap_or(0);
                let finishing =
                    own().filter(|(_, run)| run.finishes).map(|(_, run)| run.seconds).min();
                let at_most = worst_cases().all(|run| run.finishes).then_some(busy_at_most);
                prediction.nodes.push(NodePrediction {
                    node,
                    batch,
                    verdict,
                    at_least: finishing.unwrap_or(0),
                    at_most,
                    busy_at_most,
                });
                prediction.obstacles.extend(obstacles);
            }
        }
        prediction
    }
}

/// The slowest node's upper bound. `None` where one of them may never finish.
pub fn longest_drain(nodes: &[NodePrediction]) -> Option<Seconds> {
    nodes.iter().try_fold(0, |longest, node| Some(node.at_most?.max(longest)))
}

/// The shortest time limit within which every node drains even in the worst case.
pub fn safe_timeout(nodes: &[NodePrediction]) -> Option<Seconds> {
    longest_drain(nodes).map(|longest| longest.max(1))
}

/// The roots of the best case's obstacles that no outlook gets past. Nodes that are drained
/// together are judged together, since chance decides which of them a shared budget holds up.
fn inevitable_roots(runs: &[(&Outlook, &[NodeRun<'_>])]) -> FxHashSet<Root> {
    let is_thorough = runs.len() >= THOROUGH;
    let always_fails =
        runs.iter().all(|(_, runs)| runs.iter().any(|run| !run.obstacles.is_empty()));
    let mut roots_of_rolls =
        runs.iter().filter(|_| always_fails).map(|(_, runs)| -> FxHashSet<Root> {
            let obstacles = runs.iter().flat_map(|run| &run.obstacles);
            obstacles
                .filter(|obstacle| is_thorough || !obstacle.is_by_chance)
                .map(|obstacle| obstacle.root)
                .collect()
        });
    let of_best_case = roots_of_rolls.next().unwrap_or_default();
    let common = roots_of_rolls.fold(of_best_case.clone(), |common, roots| &common & &roots);
    if is_thorough && !common.is_empty() { common } else { of_best_case }
}

fn include<'a>(obstacles: &mut Vec<Obstacle<'a>>, new: &Obstacle<'a>) {
    match obstacles.iter_mut().find(|known| (known.root, known.kind) == (new.root, new.kind)) {
        Some(known) => {
            known.shortfall = known.shortfall.max(new.shortfall);
            if !known.is_certain {
                known.pods = known.pods.max(new.pods);
                known.seconds = known.seconds.zip(new.seconds).map(|(a, b)| a.max(b));
            }
        }
        None => obstacles.push(new.clone()),
    }
}

fn effects(rolls: &[(Outlook, RollResult<'_>)]) -> Vec<Effect> {
    let mut all = BTreeMap::new();
    for (key, effect) in rolls
        .iter()
        .filter(|(outlook, _)| !outlook.is_best_case)
        .flat_map(|(_, roll)| &roll.effects)
    {
        let known = all.entry(*key).or_insert_with(|| Effect {
            is_certain: rolls.iter().all(|(_, roll)| roll.effects.contains_key(key)),
            nodes: Vec::new(),
            ..effect.clone()
        });
        known.nodes.extend(&effect.nodes);
        known.nodes.sort_unstable();
        known.nodes.dedup();
    }
    let is_outdone = |effect: &Effect| {
        effect.kind == EffectKind::LeftPending
            && all.contains_key(&(EffectKind::NeverRecovers, effect.workload))
    };
    all.values().filter(|effect| !is_outdone(effect)).cloned().collect()
}
