//! The words with which a rule rates a finding and its fixes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Deserialize,
    Serialize,
    IntoStaticStr,
    EnumString,
    VariantNames,
    JsonSchema,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Notice,
    Warning,
    Risk,
    Blocker,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    Serialize,
    IntoStaticStr,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cost {
    #[default]
    Safe,
    Downtime,
    DataLoss,
}

/// What a check of a target version looks at. Its report lists each with a result.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, strum::VariantArray, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum ReadinessCheck {
    VersionSkew,
    Kubeadm,
    ComponentSettings,
    RemovedApis,
    HelmReleases,
    StoredVersions,
    ApiServices,
    PodSecurity,
    VolumePlugins,
    NodeRoles,
    NodeSystems,
    Etcd,
    RetiredImages,
    AddOns,
}

impl ReadinessCheck {
    pub fn title(self) -> &'static str {
        match self {
            Self::VersionSkew => "version skew",
            Self::Kubeadm => "kubeadm's preflight checks",
            Self::ComponentSettings => "flags and feature gates",
            Self::RemovedApis => "removed APIs",
            Self::HelmReleases => "Helm releases",
            Self::StoredVersions => "stored versions of custom resources",
            Self::ApiServices => "APIServices and conversion webhooks",
            Self::PodSecurity => "Pod Security",
            Self::VolumePlugins => "volume plugins",
            Self::NodeRoles => "node roles",
            Self::NodeSystems => "node images and runtimes",
            Self::Etcd => "etcd's version",
            Self::RetiredImages => "retired images",
            Self::AddOns => "add-ons",
        }
    }

    /// It cannot pass for a release that has no file in `rules/releases/`.
    pub fn needs_release_data(self) -> bool {
        use ReadinessCheck::*;
        matches!(
            self,
            ComponentSettings | PodSecurity | VolumePlugins | NodeRoles | NodeSystems | Etcd
        )
    }
}

/// What an operator can put in the config file, where a finding hangs on something unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Declarable {
    StopsWithin,
    StartsWithin,
    Scratch,
    Waiver,
}
