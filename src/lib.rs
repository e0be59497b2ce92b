//! Predicts which node drains of a Kubernetes upgrade will fail.

pub mod cluster;
pub mod drain;
pub mod duration;
pub mod profile;
pub mod source;
pub mod suggest;
