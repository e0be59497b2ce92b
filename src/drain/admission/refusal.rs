//! Why the API server turns a request down.

use crate::{
    cluster::{WebhookId, WorkloadId},
    objects::{ObjectRef, Text},
};

#[derive(Clone, Debug)]
pub enum Refusal {
    PriorityClass {
        name: Text,
        value: i64,
    },
    PodSecurity {
        namespace: Text,
        level: Text,
        violation: &'static str,
    },
    QuotaUnset {
        quota: ObjectRef,
        resource: Text,
    },
    /// `needed` would let a replacement start while the old pod is still there.
    QuotaExceeded {
        quota: ObjectRef,
        resource: Text,
        needed: i128,
    },
    Webhook {
        id: WebhookId,
        backend: Option<WorkloadId>,
    },
}

/// The one thing that a refusal comes from, whichever pods it hits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Gatekeeper {
    PriorityClass(Text),
    PodSecurityOf(Text),
    Quota(ObjectRef, Text),
    Webhook(WebhookId),
}

impl Refusal {
    pub fn gatekeeper(&self) -> Gatekeeper {
        match self.clone() {
            Self::PriorityClass { name, .. } => Gatekeeper::PriorityClass(name),
            Self::PodSecurity { namespace, .. } => Gatekeeper::PodSecurityOf(namespace),
            Self::QuotaUnset { quota, resource } | Self::QuotaExceeded { quota, resource, .. } => {
                Gatekeeper::Quota(quota, resource)
            }
            Self::Webhook { id, .. } => Gatekeeper::Webhook(id),
        }
    }
}
