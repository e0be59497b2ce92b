//! Finds a set of fixes after which every node drains, by changing the scenario and assessing it again.

mod action;
mod advisor;
mod batches;
mod commands;
mod fix;
mod guard;
mod manager;
mod manifest_edits;
mod marks;
mod parallelism;
mod questions;
mod remedies;
mod room;
mod search;
mod service;
mod steps;
mod undo_description;
mod unrestored;

pub use action::Action;
pub use advisor::{Advised, Advisor, ExtraNodes};
pub use batches::Proposal;
pub use commands::Kubectl;
pub use fix::{PlannedFix, harm};
pub use guard::Guard;
pub use marks::{Mark, MarkKeys, MarkTiming};
pub use parallelism::{Width, Widths};
pub use questions::{ConfigSnippet, config_lines};
pub use remedies::actions;
pub use remedies::drain::more_time;
pub use room::RoomTrials;
pub use search::{FoundPlan, concealed, search};
#[cfg(test)]
pub use steps::Steps;
pub use steps::Wait;
pub use unrestored::earlier_changes;
