//! The options that say which drain to assume. Flags outrank the config file, which outranks the profile.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Deserializer, de};

use super::config::Config;
use crate::{
    cluster::selector,
    drain::options::{Allowances, DrainOptions, Flags, Seconds},
    duration::{self, LONGEST},
    profile::{Hosts, Profile},
    source::objects::{Amount, Text},
    suggest::did_you_mean,
};

/// kubectl's own, for the command line and the config file alike.
#[derive(Default, clap::Args, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[command(next_help_heading = "kubectl drain's flags")]
pub struct DrainFlags {
    /// How long one node's drain may take, such as 40s or 5m [default: 0, no limit]
    #[arg(long, value_name = "DURATION", value_parser = duration::parse, allow_hyphen_values = true)]
    #[serde(deserialize_with = "spelled_duration")]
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

    /// Delete pods without asking their budgets
    #[arg(long, value_name = "BOOL", value_parser = go_bool, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    disable_eviction: Option<bool>,

    /// Drain only the pods with these labels
    #[arg(long, value_name = "SELECTOR")]
    pod_selector: Option<String>,

    /// Stop waiting for a pod this long after its grace period [default: 0, never]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    skip_wait_for_delete_timeout: Option<i64>,
}

#[derive(clap::Args)]
pub struct DrainArgs {
    #[command(flatten)]
    flags: DrainFlags,

    // These change nothing about a drain's outcome, and are taken so that its arguments can be pasted.
    #[arg(long, hide = true)]
    chunk_size: Option<u64>,
    #[arg(long, hide = true, num_args = 0..=1, require_equals = true)]
    dry_run: Option<Option<String>>,
    #[arg(long, hide = true, num_args = 0..=1, require_equals = true)]
    ignore_errors: Option<Option<String>>,

    /// Assume this upgrade tool's drain: `drain-preflight profiles` lists them
    #[arg(long, value_name = "NAME", help_heading = "Upgrade")]
    profile: Option<String>,

    /// Read kubespray's drain variables and host order from this inventory
    #[arg(long, short, value_name = "PATH", help_heading = "Upgrade")]
    inventory: Option<PathBuf>,

    /// The variables that you give ansible-playbook with -e (repeatable)
    #[arg(long, short, value_name = "KEY=VALUE", requires = "inventory", help_heading = "Upgrade")]
    extra_vars: Vec<String>,

    /// How many nodes are drained together, such as 2 or 20% [default: 1]
    #[arg(long, value_name = "N|P%", help_heading = "Upgrade")]
    max_unavailable: Option<Amount>,

    /// Set an allowance: teardown, volume-release, volume-attach, start-margin or unknown-start (repeatable)
    #[arg(long, value_name = "NAME=DURATION", help_heading = "Upgrade")]
    allowance: Vec<String>,

    /// Read settings, rules and waivers from this file
    #[arg(long, value_name = "FILE", help_heading = "Upgrade")]
    pub config: Option<PathBuf>,
}

pub struct Drain {
    pub options: DrainOptions,
    pub profile: Option<Profile>,
    pub hosts: Option<Hosts>,
}

fn go_bool(text: &str) -> Result<bool, &'static str> {
    match text {
        "1" | "t" | "T" | "true" | "True" | "TRUE" => Ok(true),
        "0" | "f" | "F" | "false" | "False" | "FALSE" => Ok(false),
        _ => Err("write true or false"),
    }
}

fn spelled_duration<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Seconds>, D::Error> {
    duration::parse(&Text::deserialize(deserializer)?).map(Some).map_err(de::Error::custom)
}

impl DrainFlags {
    fn apply(&self, flags: &mut Flags) {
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

fn set_allowance(allowances: &mut Allowances, name: &str, length: &str) -> Result<()> {
    let Allowances { teardown, volume_release, volume_attach, start_margin, unknown_start } =
        allowances;
    let all = [
        ("teardown", teardown),
        ("volume-release", volume_release),
        ("volume-attach", volume_attach),
        ("start-margin", start_margin),
        ("unknown-start", unknown_start),
    ];
    let names = all.each_ref().map(|(name, _)| *name);
    let Some((_, seconds)) = all.into_iter().find(|(known, _)| *known == name) else {
        bail!(
            "there is no allowance `{name}`{}: choose from {}",
            did_you_mean(name, names),
            names.join(", ")
        );
    };
    *seconds = duration::parse(length).map_err(|cause| anyhow!("allowance {name}: {cause}"))?;
    Ok(())
}

impl DrainArgs {
    pub fn resolve(&self, config: &Config) -> Result<Drain> {
        let mut profile = self
            .profile
            .as_deref()
            .or(config.profile.as_deref())
            .map(Profile::named)
            .transpose()?;
        let hosts = match (&self.inventory, &mut profile) {
            (Some(inventory), Some(profile)) => {
                Some(profile.read_inventory(inventory, &self.extra_vars)?)
            }
            (Some(_), None) => bail!("--inventory needs --profile kubespray"),
            (None, _) => None,
        };
        let mut options =
            profile.as_ref().map(|profile| profile.options.clone()).unwrap_or_default();
        config.drain.apply(&mut options.flags);
        self.flags.apply(&mut options.flags);
        selector::parse(&options.flags.pod_selector)
            .map_err(|cause| anyhow!("--pod-selector: {cause}"))?;
        if let Some(width) = self.max_unavailable.or(config.max_unavailable) {
            ensure!(
                matches!(width, Amount::Count(1..) | Amount::Percent(1..=100)),
                "--max-unavailable cannot be {width}: give a number from 1, or a share from 1% to 100%"
            );
            options.procedure.max_unavailable = width;
        }
        for (name, length) in &config.allowances {
            set_allowance(&mut options.allowances, name, length)
                .with_context(|| config.file.display().to_string())?;
        }
        for setting in &self.allowance {
            let (name, length) = setting
                .split_once('=')
                .context("write --allowance as NAME=DURATION, such as volume-release=30s")?;
            set_allowance(&mut options.allowances, name, length)?;
        }
        Ok(Drain { options, profile, hosts })
    }
}
