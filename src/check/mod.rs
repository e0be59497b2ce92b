//! What a user asks for: assess, plan, waive and gate, or verify a drain.

mod assumed;
mod batches;
pub mod completeness;
mod describe;
mod edits;
pub mod gaps;
mod gate;
mod impact;
#[cfg(test)]
mod laws;
mod owners;
mod result;
mod resume;
mod run;
mod schedule;
pub mod unrestored;
pub mod verify;
pub mod waiver;
pub mod watch;
mod what_if;

pub use assumed::Assumed;
pub use batches::Proposal;
pub use describe::Voice;
pub use gaps::Gap;
pub use gate::FailOn;
pub use impact::Impact;
pub use owners::{GroupBy, Ownership, View};
pub use result::*;
pub use resume::{Next, Resume};
pub use run::{Request, check};
pub use what_if::{Novelty, Overlay, WhatIf};
