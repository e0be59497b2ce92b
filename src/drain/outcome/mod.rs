//! What a simulation finds, as plain data. It imports nothing else of `drain`.

mod availability;
mod effect;
mod estimate;
mod failed_precondition;
mod fit_error;
mod obstacle;
mod prediction;
mod reason;
mod refusal;
mod trace;
mod upgrade_timeline;

pub use availability::{Availability, AvailabilityLoss, Interval, LowPoint, Recovery};
pub use effect::{Effect, EffectKind};
pub use estimate::{Estimate, TypicalDrain};
pub use failed_precondition::{Culprit, FailedPrecondition, MemberDown, PreconditionKind};
pub use fit_error::{FitError, FitFailure, Lack, NoGrowth, NodeCount};
pub use obstacle::{Backlog, Behind, Cause, Chance, Obstacle, ObstacleKind, Root};
pub use prediction::{NodePrediction, Prediction, Verdict, safe_timeout, timeline_of};
pub use reason::{Reason, UnreadyReason};
pub use refusal::{AdmissionSource, Denial, Refusal};
pub use trace::{DrainEvent, DrainTrace, TracedPod, TracedRun};
pub use upgrade_timeline::{Bounds, NodeTimes, Span, Timeline};
