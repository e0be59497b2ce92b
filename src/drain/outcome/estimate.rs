//! How long things typically take. No verdict rests on it.

use rustc_hash::FxHashMap;

use crate::cluster::{NodeId, WorkloadId};
use crate::scenario::options::Seconds;

#[derive(Default)]
pub struct Estimate {
    /// Without the nodes whose drains do not finish.
    pub nodes: FxHashMap<NodeId, TypicalDrain>,
    /// A workload's longest time short of pods, by the fewest Ready pods that it then has.
    pub low_points: FxHashMap<(WorkloadId, i64), Seconds>,
}

#[derive(Clone, Copy)]
pub struct TypicalDrain {
    pub seconds: Seconds,
    /// With the upgrade tool's wait for pods.
    pub until_ready: Seconds,
}
