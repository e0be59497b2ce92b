//! The fields that are kept of a PodDisruptionBudget.

use super::wire::wire;
use super::{Amount, Condition, LabelSelector, Metadata, Text};

wire! {
    /// A PodDisruptionBudget, with the meaning that `policy/v1` gives its selector.
    struct Budget {
        metadata: Metadata,
        spec: BudgetSpec,
        status: Option<BudgetStatus>,
        /// A change that is being tried creates it, or alters its spec.
        #[serde(skip)]
        is_changed: bool,
    }

    struct BudgetSpec {
        selector: Option<LabelSelector>,
        min_available: Option<Amount>,
        max_unavailable: Option<Amount>,
        unhealthy_pod_eviction_policy: Option<Text>,
    }

    struct BudgetStatus {
        observed_generation: i64,
        disruptions_allowed: i64,
        current_healthy: i64,
        desired_healthy: i64,
        expected_pods: i64,
        conditions: Vec<Condition>,
    }
}

impl BudgetSpec {
    /// Whether it is computed from the replicas that its pods' controllers want.
    pub fn needs_scale(&self) -> bool {
        self.max_unavailable.is_some() || matches!(self.min_available, Some(Amount::Percent(_)))
    }
}
