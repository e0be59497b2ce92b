//! What a user asks for: assess, plan, waive and gate, or verify a drain.

mod assumed;
mod describe;
mod gaps;
mod gate;
mod impact;
#[cfg(test)]
mod laws;
mod owners;
mod questions;
mod result;
mod resume;
mod run;
pub mod verify;
pub mod waiver;
pub mod watch;

pub use assumed::Assumed;
pub use describe::Voice;
pub use gaps::Gap;
pub use gate::FailOn;
pub use impact::Impact;
pub use owners::{GroupBy, Ownership, View};
pub use questions::{Paste, config_lines};
pub use result::*;
pub use resume::Resume;
pub use run::{Request, check};
