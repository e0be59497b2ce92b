//! What happened during one node's drain, in one run.

use super::obstacle::{Cause, ObstacleKind};
use super::reason::{Reason, UnreadyReason};
use super::refusal::Refusal;
use crate::cluster::{BudgetId, NodeId, PodId};
use crate::scenario::options::Seconds;

#[derive(Clone)]
pub struct DrainTrace {
    /// Each with the seconds since the drain began.
    pub events: Vec<(Seconds, DrainEvent)>,
    /// When kubectl sees the last pod gone. `None` if it never does, whatever the timeout.
    pub end: Option<Seconds>,
    /// What stopped the drain in this run.
    pub causes: Vec<Cause>,
}

/// How the run that a trace comes from treats what a snapshot leaves open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TracedRun {
    BestCase,
    /// The scheduler's choices are left to chance.
    Unsteered,
    /// The scheduler's ties are broken against the drain.
    Steered,
}

#[derive(Clone, Copy)]
pub struct TracedPod {
    pub id: PodId,
    /// The simulation made it, in place of the pod that was read.
    pub is_replacement: bool,
}

#[derive(Clone)]
pub enum DrainEvent {
    Cordoned,
    CordonRefused(Refusal),
    /// kubectl or the upgrade tool does not start, because of this pod.
    DrainRefused(TracedPod, ObstacleKind),
    Evicted(TracedPod),
    /// Without an eviction: by `--disable-eviction`, a fallback, a controller or a preemption.
    Deleted(TracedPod),
    HeldByBudget {
        pod: TracedPod,
        budget: BudgetId,
        healthy: i64,
        desired: i64,
    },
    BudgetsOverlap(TracedPod),
    /// The upgrade tool waits for the pod to end.
    NotEvicted(TracedPod),
    RefusedByAdmission(TracedPod, Refusal),
    Terminated(TracedPod),
    StaysTerminating(TracedPod, ObstacleKind),
    Scheduled(TracedPod, NodeId),
    Ready(TracedPod),
    NotReady(TracedPod, UnreadyReason, Reason),
}
