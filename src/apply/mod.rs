//! Applies manifests to a cluster's objects, and lets the controllers and the scheduler answer.
//!
//! The result is the cluster as it would be read once everything has settled.

mod budgets;
mod changed_fields;
mod coverage;
mod deletion;
mod in_place;
mod merge;
mod namespaces;
mod operators;
mod pods;
mod progress;
mod proposed_change;
mod refusals;
mod retention;
mod rollout;
mod settle;
mod surroundings;
mod template_equality;
pub mod under_way;
mod volumes;

pub use proposed_change::{Applied, AppliedManifest, ApplyResult, ChangedCluster, ProposedChange};
pub use refusals::{ApiServer, UnservedApi};
