//! What the components of one run share: the clock, the event queue, the state of the pods, and its seeded choices.

mod assumptions;
mod cluster_state;
mod event_queue;
pub mod look_ahead;
pub mod outage_tracker;
mod pod_slot;
mod run_state;
mod terminations;

pub use assumptions::{Aim, PodSpeed, RandomChoice, RunAssumptions, TieBreak};
pub use cluster_state::ClusterState;
pub use event_queue::{Event, Rank, Signal};
pub use pod_slot::{PodSlot, Readiness};
pub use run_state::{Effects, RunInputs, RunState};
pub use terminations::Termination;
