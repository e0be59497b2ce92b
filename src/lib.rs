//! Predicts which node drains of a Kubernetes upgrade will fail.

mod cli;
pub mod drain;
pub mod duration;
pub mod source;

pub use cli::main;
#[cfg(fuzzing)]
pub use source::fuzz;
