//! Predicts what each drain will do. Nothing here reads or writes anything.
//!
//! A [`Simulator`] searches over runs of the roll. Each folder imitates one part of Kubernetes or of
//! the upgrade, and docs/architecture.md lists them in the order in which they may import each other.

mod addons;
mod admission;
mod apiserver;
mod controllers;
mod diagnosis;
mod engine;
mod fix_trial;
mod inputs;
mod kubelet;
mod outcome;
pub mod pod_timing;
mod rollout_scheduler;
mod run;
mod scheduler;
mod scheduler_plugins;
mod search;
mod simulator;
mod upgrade_tool;

pub use admission::{ENFORCE_LABEL, VERSION_LABEL, meets_baseline};
pub use apiserver::eviction;
pub use fix_trial::{Clearance, FixTrial};
pub use inputs::{Model, ResolvedRollout, kubectl_filters, operators, pod_deadlines};
pub use outcome::{
    AdmissionSource, AvailabilityLoss, Behind, Bounds, Chance, Culprit, Denial, DrainEvent,
    DrainTrace, Effect, EffectKind, Estimate, FailedPrecondition, FitError, FitFailure, Lack,
    MemberDown, NoGrowth, NodeCount, NodePrediction, NodeTimes, Obstacle, ObstacleKind,
    PreconditionKind, Prediction, Reason, Recovery, Refusal, Root, Span, Timeline, TracedPod,
    TracedRun, UnreadyReason, Verdict, safe_timeout, timeline_of,
};
pub use rollout_scheduler::RolloutScheduler;
pub use search::{CausesMet, Trial};
pub use simulator::Simulator;
pub use upgrade_tool::{holder, unavailability};
