//! Predicts which node drains of a Kubernetes upgrade will fail.
//!
//! The command line is the interface. This library exports nothing but its entry point.

mod apply;
mod assess;
mod check;
mod cli;
mod cluster;
mod compatibility;
mod drain;
mod duration;
mod expression;
mod fleet;
#[cfg(feature = "fuzzing")]
pub mod fuzz;
mod glob;
mod objects;
mod parallel;
mod plan;
mod prefetch;
mod profile;
mod progress;
mod report;
mod rules;
mod scenario;
mod signals;
mod small_files;
mod source;
mod suggest;
mod text;
#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod unit_tests;
mod verify;
mod view;
mod watch;
mod yaml;

pub use cli::main;
