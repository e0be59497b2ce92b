//! The API objects that a check reads, holding only the fields that it uses.

mod hook;
mod kinds;
mod merge;
mod meta;
mod pod;
mod quantity;
mod scalar;
mod volume;
mod wire;

use std::sync::Arc;

pub use hook::Hook;
pub use kinds::*;
pub use meta::*;
pub use pod::*;
pub use quantity::{Quantity, Resources};
pub use scalar::{Amount, Labels, Pairs, Text, Time};
pub use volume::Volume;

use super::Origin;

/// One cluster at one time. Each list is sorted by namespace, name and kind, and holds no object
/// twice. A clone shares the objects, so that a fix can be tried on a copy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Objects {
    pub origin: Origin,
    pub nodes: Vec<Arc<Node>>,
    pub pods: Vec<Arc<Pod>>,
    pub budgets: Vec<Arc<Budget>>,
    pub controllers: Vec<Arc<Controller>>,
    pub claims: Vec<Arc<Claim>>,
    pub volumes: Vec<Arc<PersistentVolume>>,
    pub csi_nodes: Vec<Arc<CsiNode>>,
    pub namespaces: Vec<Arc<Named>>,
    pub priority_classes: Vec<Arc<Named>>,
    pub limit_ranges: Vec<Arc<Named>>,
    pub services: Vec<Arc<Service>>,
    pub autoscalers: Vec<Arc<Autoscaler>>,
    pub quotas: Vec<Arc<Quota>>,
    pub webhook_configurations: Vec<Arc<WebhookConfiguration>>,
    pub api_uses: Vec<ApiUse>,
}

/// A sign that something still uses an alpha or beta API version.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ApiUse {
    /// Such as `policy/v1beta1`.
    pub api_version: String,
    /// The object's kind. The API server's metric gives the plural resource name instead.
    pub kind: String,
    pub namespace: String,
    /// Empty where the metric is the evidence.
    pub name: String,
    /// `managedFields`, `last-applied` or `metric`.
    pub evidence: String,
    /// The release that drops it, such as `1.32`, where the metric says so.
    pub removed_in: Option<String>,
}
