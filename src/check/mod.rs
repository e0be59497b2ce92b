//! What a user asks for: assess, plan, waive and gate, or verify a drain.

mod describe;
mod gaps;
mod gate;
#[cfg(test)]
mod laws;
mod result;
mod run;
pub mod verify;
pub mod waiver;

pub use describe::Voice;
pub use gaps::Gap;
pub use gate::FailOn;
pub use result::*;
pub use run::{Request, check};
