//! The words with which a rule rates a finding and names its fixes.

use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantNames,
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
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cost {
    Safe,
    Downtime,
    DataLoss,
}

/// The fixes that the plan can work out, try on the model and undo.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Remedy {
    RaiseTimeout,
    RaiseGracePeriod,
    LowerParallelism,
    IgnoreDaemonsets,
    SkipWait,
    DeleteEmptydirData,
    Force,
    DeletePod,
    RemoveFinalizers,
    ScaleUp,
    LoosenBudget,
    AllowUnhealthy,
    NarrowBudget,
    DeleteBudget,
    WaitForBudget,
    UncordonNode,
    LabelNode,
    AdmitPods,
}
