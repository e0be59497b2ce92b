//! How far a workload falls below its Ready pods and for how long: in one run, and over all runs.

use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::Serialize;
use smallvec::SmallVec;

use crate::cluster::{NodeId, WorkloadId};
use crate::scenario::options::Seconds;

/// What a workload waits for before it has its pods again, from the least to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Recovery {
    /// A replacement starts elsewhere.
    #[default]
    Replacement,
    /// Its node must be upgraded and come back, which adds to the time.
    OwnNode,
    /// Later nodes must come back.
    LaterNodes,
    /// It is not back when the upgrade is over.
    Never,
}

/// The lowest point of a workload in any run.
#[derive(Clone, Debug)]
pub struct AvailabilityLoss {
    pub workload: WorkloadId,
    pub fewest_ready: i64,
    /// Every run fell that low.
    pub is_certain: bool,
    /// Those at which all such runs did, or else one at which one did. In the order of the roll.
    pub nodes: Vec<NodeId>,
    pub times: usize,
    pub at_least: Seconds,
    /// `None` where it may not be back when its node is.
    pub at_most: Option<Seconds>,
    pub recovery: Recovery,
    pub best_recovery: Recovery,
    /// Its times include the wait for its own node.
    pub has_node_time: bool,
}

impl AvailabilityLoss {
    /// For a workload that keeps its Ready pods.
    pub fn none(workload: WorkloadId, ready: i64, node: Option<NodeId>) -> Self {
        Self {
            workload,
            fewest_ready: ready,
            is_certain: true,
            nodes: node.into_iter().collect(),
            times: 0,
            at_least: 0,
            at_most: Some(0),
            recovery: Recovery::default(),
            best_recovery: Recovery::default(),
            has_node_time: false,
        }
    }
}

/// A workload's lowest point. Once it has been down, only its outages count.
#[derive(Clone, Debug, Default)]
pub struct LowPoint {
    pub fewest_ready: i64,
    /// The nodes whose drains took it that low.
    pub nodes: SmallVec<[NodeId; 4]>,
    pub times: usize,
    pub longest: Seconds,
    pub recovery: Recovery,
    /// No snapshot shows whether its replacements start.
    pub is_in_doubt: bool,
    pub latest: Interval,
}

/// A time during which a workload is short of pods.
#[derive(Clone, Copy, Debug, Default)]
pub struct Interval {
    pub since: Seconds,
    pub ends_at_ready: i64,
    pub is_open: bool,
}

#[derive(Clone, Default)]
pub struct Availability {
    pub low_points: FxHashMap<WorkloadId, LowPoint>,
    /// The workloads that may have an open interval which waits for no later node.
    pub short: Vec<WorkloadId>,
}

impl Availability {
    /// Moves a workload's latest interval along with its pods' starts, and so keeps its length.
    pub fn shift(&mut self, workload: WorkloadId, seconds: Seconds, ready: i64) {
        if let Some(low) = self.low_points.get_mut(&workload)
            && ready < low.latest.ends_at_ready
        {
            low.latest.since += seconds;
            low.latest.is_open = true;
            self.short.push(workload);
        }
    }

    pub fn finish(mut self) -> Vec<(WorkloadId, LowPoint)> {
        for low in self.low_points.values_mut().filter(|low| low.latest.is_open) {
            low.recovery = if low.is_in_doubt { Recovery::Replacement } else { Recovery::Never };
            low.longest = if low.is_in_doubt { 0 } else { low.longest };
        }
        self.low_points.into_iter().collect()
    }
}
