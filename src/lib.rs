//! Predicts which node drains of a Kubernetes upgrade will fail.
//!
//! The command line is the interface. This library exports nothing but its entry point.

mod cli;
mod cluster;
mod drain;
mod duration;
mod profile;
mod source;
mod suggest;

pub use cli::main;
#[cfg(fuzzing)]
pub use source::fuzz;
