//! What a user asks for: assess, plan, waive and gate, or verify a drain.

mod describe;
mod gaps;
mod gate;
mod impact;
#[cfg(test)]
mod laws;
mod owners;
mod result;
mod run;
pub mod verify;
pub mod waiver;

pub use describe::Voice;
pub use gaps::Gap;
pub use gate::FailOn;
pub use impact::Impact;
pub use owners::{GroupBy, Ownership, View};
pub use result::*;
pub use run::{Request, check};
