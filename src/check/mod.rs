//! One function from a request to a result: assess, plan, waive and gate. It reads no files.

mod assumed;
mod baseline;
mod batches;
mod blame;
pub mod completeness;
mod describe;
mod edits;
mod explanation;
mod finding;
pub mod gaps;
mod go_no_go;
mod odds;
mod readiness;
mod result;
mod resume;
mod run;
mod runbook;
pub mod saved_report;
mod starting;
pub mod unrestored;
pub mod waiver;
mod what_if;

pub use assumed::Assumed;
pub use baseline::SinceBaseline;
pub use describe::FixRenderer;
pub use explanation::{ExplainedEvent, Explanation};
pub use finding::{Finding, Fix, FixKind, Odds};
pub use gaps::ReportedGap;
pub use go_no_go::FailOn;
pub use readiness::{AddOnSupport, Checked, CheckedResult, TargetReadiness, UpgradeStep};
pub use result::{CheckResult, ClusterSummary, Plan, Restore};
pub use resume::{Cordoned, Next, Resume};
pub use run::{CheckContext, check};
pub use starting::StartingPod;
pub use what_if::{AppliedObject, Mended, Novelty, Overlay, WhatIf};
