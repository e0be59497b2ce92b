//! What a roll will do: verdicts, time bounds, and what lies behind them.

use schemars::JsonSchema;
use serde::Serialize;
use strum::IntoStaticStr;

use super::availability::AvailabilityLoss;
use super::effect::Effect;
use super::failed_precondition::FailedPrecondition;
use super::obstacle::Obstacle;
use super::refusal::Refusal;
use super::upgrade_timeline::{NodeTimes, Timeline};
use crate::cluster::{NodeId, WorkloadId};
use crate::scenario::options::{Procedure, Seconds};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, IntoStaticStr, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Drains,
    AtRisk,
    Blocked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodePrediction {
    pub node: NodeId,
    pub batch: usize,
    pub verdict: Verdict,
    pub times: NodeTimes,
    /// Until the pods that can leave have left, at the latest.
    pub busy_at_most: Seconds,
    /// How many runs of the roll drained it.
    pub runs: usize,
}

#[derive(Debug, Default)]
pub struct Prediction {
    /// In the order of the roll, as are the obstacles.
    pub nodes: Vec<NodePrediction>,
    pub obstacles: Vec<Obstacle>,
    pub timeline: Timeline,
    pub effects: Vec<Effect>,
    /// In the order of the workloads.
    pub availability: Vec<AvailabilityLoss>,
    pub preconditions: Vec<FailedPrecondition>,
    /// Why the first node whose cordon is refused stays open.
    pub cordon_refusal: Option<Refusal>,
    /// Room is tight somewhere, and there were too few runs to show that it suffices.
    pub is_cut_short: bool,
    /// What the search cost beyond its bounding runs, in evictions.
    pub work: usize,
}

impl Obstacle {
    /// What it makes of its node.
    pub fn verdict(&self) -> Verdict {
        if self.is_certain { Verdict::Blocked } else { Verdict::AtRisk }
    }
}

impl Prediction {
    pub fn fewest_ready(&self, workload: WorkloadId) -> Option<i64> {
        let at = self.availability.binary_search_by_key(&workload, |loss| loss.workload).ok()?;
        Some(self.availability[at].fewest_ready)
    }
    pub fn is_go(&self) -> bool {
        self.obstacles.is_empty() && !self.effects.iter().any(|effect| effect.kind.is_intolerable())
    }
}

/// `nodes` are in the order of the roll.
pub fn timeline_of(procedure: &Procedure, nodes: &[NodePrediction]) -> Timeline {
    let batches = nodes.chunk_by(|a, b| a.batch == b.batch);
    Timeline::new(procedure, batches.map(|batch| batch.iter().map(|node| node.times).collect()))
}

/// The shortest time limit within which every node drains even in the worst case.
pub fn safe_timeout(nodes: &[NodePrediction]) -> Option<Seconds> {
    nodes.iter().try_fold(1, |longest, node| Some(node.times.drain.at_most?.max(longest)))
}
