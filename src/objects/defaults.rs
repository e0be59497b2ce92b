//! The values that the API server gives fields which a manifest leaves out.

use serde_json::Value;

use super::Container;

const DEFAULTS: [(&str, &str); 16] = [
    ("failurePolicy", "Fail"),
    ("failureThreshold", "3"),
    ("maxSurge", "25%"),
    ("minReplicas", "1"),
    ("operator", "Equal"),
    ("periodSeconds", "10"),
    ("podManagementPolicy", "OrderedReady"),
    ("preemptionPolicy", "PreemptLowerPriority"),
    ("protocol", "TCP"),
    ("schedulerName", "default-scheduler"),
    ("scope", "*"),
    ("serviceAccountName", "default"),
    ("successThreshold", "1"),
    ("terminationGracePeriodSeconds", "30"),
    ("type", "ClusterIP"),
    ("type", "RollingUpdate"),
];

pub fn is_default_of(field: &str, value: &Value) -> bool {
    let is_value =
        |usual: &str| *value == usual || usual.parse::<i64>().is_ok_and(|number| *value == number);
    DEFAULTS.iter().any(|(name, usual)| *name == field && is_value(usual))
}

impl Container {
    /// Upstream: pkg/apis/core/v1/defaults.go, SetDefaults_Container.
    pub fn pull_policy(&self) -> &str {
        let (name, digest) = self.image.split_once('@').unwrap_or((&self.image, ""));
        let tag = name.rsplit('/').next().and_then(|last| last.split_once(':')).map(|(_, tag)| tag);
        match (self.image_pull_policy.as_str(), tag) {
            ("", Some("latest")) => "Always",
            ("", None) if digest.is_empty() => "Always",
            ("", _) => "IfNotPresent",
            (written, _) => written,
        }
    }
}
