//! One run of the whole roll: its batches, and its events.

pub mod batch_loop;
mod event_loop;
mod tracer;
mod wait_for_pods;

pub use batch_loop::{RunPlan, RunResult};
