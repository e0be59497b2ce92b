//! Reads off a run how each drain went, and why.

mod drain_result;
mod held_budget;
pub mod lasting_effects;
mod reasons;
pub mod tight_room;

pub use drain_result::{NodeRun, outcome};
pub use reasons::reasons;
pub use tight_room::{RoomMeasure, TightPod};
