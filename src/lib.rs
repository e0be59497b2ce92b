//! Predicts which node drains of a Kubernetes upgrade will fail.
//!
//! The command line is the interface. This library exports nothing but its entry point.

mod cli;
mod cluster;
mod drain;
mod duration;
mod plan;
mod profile;
mod report;
mod rules;
mod source;
mod suggest;
#[cfg(test)]
mod testing;
mod text;
mod yaml;

pub use cli::main;
#[cfg(fuzzing)]
pub use {
    cluster::selector::parse as fuzz_selector, profile::fuzz as fuzz_inventory, source::fuzz,
};
