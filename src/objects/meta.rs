//! What every object has: its name, labels and owners, and the selectors that match them.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::wire::wire;
use super::{API_ENDPOINT_ANNOTATION, CRI_SOCKET_ANNOTATION, FieldOwnership, Labels, Text, Time};

pub const HOSTNAME_LABEL: &str = "kubernetes.io/hostname";
pub const ZONE_LABEL: &str = "topology.kubernetes.io/zone";
pub const MIRROR_ANNOTATION: &str = "kubernetes.io/config.mirror";
pub const ARGO_CD_ANNOTATION: &str = "argocd.argoproj.io/tracking-id";
pub const HELM_ANNOTATION: &str = "meta.helm.sh/release-name";
pub const LAST_APPLIED_ANNOTATION: &str = "kubectl.kubernetes.io/last-applied-configuration";
/// Where a snapshot keeps an object's [`FieldOwnership`], in its metadata.
pub const OWNERSHIP_FIELD: &str = "drainPreflightOwnership";
/// On a ReplicaSet: its Deployment's replicas when it was last scaled.
pub const DESIRED_REPLICAS_ANNOTATION: &str = "deployment.kubernetes.io/desired-replicas";
/// On a ReplicaSet. The highest is that of its Deployment's present template.
pub const REVISION_ANNOTATION: &str = "deployment.kubernetes.io/revision";
pub const DEFAULT_CLASS_ANNOTATION: &str = "storageclass.kubernetes.io/is-default-class";
/// On a CSINode: the in-tree volume plugins that CSI drivers stand in for.
pub const MIGRATED_PLUGINS_ANNOTATION: &str = "storage.alpha.kubernetes.io/migrated-plugins";
pub const INDEX_FAILURES_ANNOTATION: &str = "batch.kubernetes.io/job-index-failure-count";
pub const MOUNTABLE_SECRETS_ANNOTATION: &str = "kubernetes.io/enforce-mountable-secrets";
/// Those that speak to this tool start so.
pub const OWN_ANNOTATIONS: &str = "drain-preflight/";
/// On what the plan's script has changed, until it is restored. Further marks end in `-2`, `-3`...
pub const PREPARED_MARK: &str = "drain-preflight/prepared";

const KEPT_ANNOTATIONS: [&str; 11] = [
    API_ENDPOINT_ANNOTATION,
    CRI_SOCKET_ANNOTATION,
    REVISION_ANNOTATION,
    MOUNTABLE_SECRETS_ANNOTATION,
    MIRROR_ANNOTATION,
    ARGO_CD_ANNOTATION,
    HELM_ANNOTATION,
    DESIRED_REPLICAS_ANNOTATION,
    DEFAULT_CLASS_ANNOTATION,
    MIGRATED_PLUGINS_ANNOTATION,
    INDEX_FAILURES_ANNOTATION,
];

wire! {
    struct Metadata {
        name: Text,
        namespace: Text,
        uid: Text,
        resource_version: Text,
        generation: i64,
        creation_timestamp: Option<Time>,
        deletion_timestamp: Option<Time>,
        deletion_grace_period_seconds: Option<i64>,
        labels: Arc<Labels>,
        annotations: Annotations,
        owner_references: Arc<Vec<OwnerReference>>,
        finalizers: Vec<Text>,
        /// Read for `--what-if`, where the object shows it.
        #[serde(rename = "drainPreflightOwnership")]
        ownership: Option<Arc<FieldOwnership>>,
        /// The fields that users' rules read, as compact JSON.
        #[serde(skip)]
        raw: Option<Arc<str>>,
    }

    struct OwnerReference {
        api_version: Text,
        kind: Text,
        name: Text,
        uid: Text,
        controller: bool,
    }

    struct Condition {
        r#type: Text,
        status: Text,
        reason: Text,
        last_transition_time: Option<Time>,
        last_heartbeat_time: Option<Time>,
    }

    struct LabelSelector {
        match_labels: Labels,
        match_expressions: Vec<Requirement>,
    }

    struct Requirement {
        key: Text,
        operator: Text,
        values: Vec<Text>,
    }

    /// A field that matters only by being there.
    struct Present {}
}

impl Metadata {
    pub fn controller(&self) -> Option<&OwnerReference> {
        self.owner_references.iter().find(|owner| owner.controller)
    }

    /// Pods are sorted by name, so those of which this holds mostly follow each other.
    pub fn has_same_owners(&self, other: &Self) -> bool {
        self.owner_references == other.owner_references && self.namespace == other.namespace
    }

    pub fn label(&self, key: &str) -> Option<&str> {
        self.labels.get(key).map(Text::as_str)
    }
}

/// The key of an object's mark with this number, counted from 1.
pub fn mark_key(number: u32) -> String {
    if number == 1 { PREPARED_MARK.into() } else { format!("{PREPARED_MARK}-{number}") }
}

/// The reverse of [`mark_key`].
pub fn mark_number(key: &str) -> Option<u32> {
    match key.strip_prefix(PREPARED_MARK)? {
        "" => Some(1),
        suffix => suffix.strip_prefix('-')?.parse().ok().filter(|number| mark_key(*number) == key),
    }
}

pub fn condition<'a>(conditions: &'a [Condition], kind: &str) -> Option<&'a Condition> {
    conditions.iter().find(|condition| condition.r#type == kind)
}

/// Read whole, and then cut down to the few that a check uses. Any other may hold a secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Annotations(Labels);

impl Annotations {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(Text::as_str)
    }

    pub fn all(&self) -> &Labels {
        &self.0
    }

    /// Those that speak to this tool, without the start that they share.
    pub fn for_this_tool(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .filter_map(|(key, value)| Some((key.strip_prefix(OWN_ANNOTATIONS)?, value.as_str())))
    }

    pub fn keep_own(&mut self) {
        self.0.retain(|key| key.starts_with(OWN_ANNOTATIONS));
    }

    /// Whether the model itself reads it, or it is one of these.
    pub fn is_kept(key: &str, named: &BTreeSet<String>) -> bool {
        KEPT_ANNOTATIONS.contains(&key) || key.starts_with(OWN_ANNOTATIONS) || named.contains(key)
    }

    pub fn trim(&mut self, named: &BTreeSet<String>) {
        let is_kept = |(key, _): &(&str, _)| Self::is_kept(key, named);
        let kept = |(key, value): (&str, &Text)| {
            (key.into(), if key == API_ENDPOINT_ANNOTATION { "set".into() } else { value.clone() })
        };
        self.0 = self.0.iter().filter(is_kept).map(kept).collect();
    }
}
