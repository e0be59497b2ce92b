//! `kubectl drain`'s flags.

use serde::{Deserialize, Deserializer, de};

use crate::duration::{self, LONGEST};
use crate::objects::Text;
use crate::scenario::options::{Flags, Seconds};
use crate::source::live::ClusterAccess;
use crate::text::go_bool;

/// kubectl's own, for the command line and the config file alike.
#[derive(Default, PartialEq, clap::Args, Deserialize, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[command(next_help_heading = "kubectl drain's flags")]
pub struct DrainFlags {
    /// How long one node's drain may take, such as 40s or 5m [default: 0, no limit]
    #[arg(long, value_name = "DURATION", value_parser = duration::parse, allow_hyphen_values = true)]
    #[serde(deserialize_with = "spelled_duration")]
    #[schemars(with = "Option<duration::Duration>")]
    timeout: Option<Seconds>,

    /// The grace period for every pod [default: -1, each pod's own]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    grace_period: Option<i64>,

    /// Delete pods that have no controller
    #[arg(long, value_name = "BOOL", value_parser = go_bool, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    force: Option<bool>,

    /// Leave DaemonSet pods in place [default: true]
    #[arg(long, value_name = "BOOL", value_parser = go_bool, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[serde(rename = "ignoreDaemonSets")]
    ignore_daemonsets: Option<bool>,

    /// Evict pods that have emptyDir volumes
    #[arg(long, alias = "delete-local-data", value_name = "BOOL", value_parser = go_bool, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[serde(rename = "deleteEmptyDirData")]
    delete_emptydir_data: Option<bool>,

    /// Delete pods instead of evicting them, which ignores PodDisruptionBudgets
    #[arg(long, value_name = "BOOL", value_parser = go_bool, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    disable_eviction: Option<bool>,

    /// Drain only the pods with these labels
    #[arg(long, value_name = "SELECTOR")]
    pod_selector: Option<String>,

    /// Stop waiting for a pod this long after its grace period [default: 0, never]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    skip_wait_for_delete_timeout: Option<i64>,
}

fn spelled_duration<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Seconds>, D::Error> {
    duration::parse(&Text::deserialize(deserializer)?).map(Some).map_err(de::Error::custom)
}

/// The arguments that an upgrade tool's variable adds to its `kubectl drain`.
#[derive(clap::Parser)]
#[command(no_binary_name = true, args_override_self = true, disable_help_flag = true)]
struct AddedArguments {
    #[command(flatten)]
    flags: DrainFlags,
    #[command(flatten)]
    _access: ClusterAccess,
}

impl DrainFlags {
    pub fn parse(words: &[String]) -> Result<Self, clap::Error> {
        <AddedArguments as clap::Parser>::try_parse_from(words).map(|arguments| arguments.flags)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn apply(&self, flags: &mut Flags) {
        *flags = Flags {
            timeout: self.timeout.unwrap_or(flags.timeout),
            grace_period: self.grace_period.map_or(flags.grace_period, |seconds| {
                (seconds >= 0).then_some(seconds.min(LONGEST))
            }),
            force: self.force.unwrap_or(flags.force),
            ignore_daemonsets: self.ignore_daemonsets.unwrap_or(flags.ignore_daemonsets),
            delete_emptydir_data: self.delete_emptydir_data.unwrap_or(flags.delete_emptydir_data),
            disable_eviction: self.disable_eviction.unwrap_or(flags.disable_eviction),
            pod_selector: self.pod_selector.as_ref().unwrap_or(&flags.pod_selector).clone(),
            skip_wait: self
                .skip_wait_for_delete_timeout
                .unwrap_or(flags.skip_wait)
                .clamp(0, LONGEST),
        };
    }
}
