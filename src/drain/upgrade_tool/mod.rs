//! `kubectl drain`, and the tool around it: its preconditions, its surge nodes, and what it waits for.

mod absent_nodes;
pub mod between_batches;
mod control_plane;
mod kubeadm;
mod kubectl_drain;
pub mod node_lifecycle;
mod operator_holds;
mod pre_drain_checks;
pub mod preconditions;

pub use between_batches::FinishedBatch;
pub use kubectl_drain::{Eviction, EvictionState, KubectlDrain, NodeDrain};
pub use pre_drain_checks::holder;
pub use preconditions::unavailability;
