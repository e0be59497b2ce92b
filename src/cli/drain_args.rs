//! The options that say which drain to assume. Flags outrank the config file, which outranks the profile.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};

use itertools::Itertools;

use super::config::Config;
use super::drain_flags::DrainFlags;
use super::record_file;
use crate::duration;
use crate::objects::{Amount, Objects, selector};
use crate::profile::{Drainer, Hosts, KUBECTL};
use crate::scenario::Overrides;
use crate::scenario::options::{Allowances, DrainOptions, Procedure, Seconds, WaitsFor};
use crate::suggest::did_you_mean;

pub const ALLOWANCES: [&str; 6] =
    ["teardown", "volume-release", "volume-attach", "start-margin", "unknown-start", "node-start"];

#[derive(clap::Args)]
pub struct DrainArgs {
    #[command(flatten)]
    flags: DrainFlags,

    // These change nothing about a drain's outcome, and are taken so that its arguments can be pasted.
    #[arg(long, hide = true, num_args = 0..=1, require_equals = true)]
    dry_run: Option<Option<String>>,
    #[arg(long, hide = true, num_args = 0..=1, require_equals = true)]
    ignore_errors: Option<Option<String>>,

    /// Assume this upgrade tool's drain, that of your own profile, `auto` to recognise it, or `kubectl` [default: kubectl with a drain flag, else the tool that the nodes show]
    #[arg(long, value_name = "NAME|FILE", help_heading = "Upgrade")]
    profile: Option<String>,

    /// Read the drain variables, host order and target version of kubespray or rke2 from this inventory
    #[arg(long, short, value_name = "PATH", help_heading = "Upgrade")]
    inventory: Option<PathBuf>,

    /// The variables that you give ansible-playbook with -e (repeatable)
    #[arg(long, short, value_name = "KEY=VALUE", requires = "inventory", help_heading = "Upgrade")]
    extra_vars: Vec<String>,

    /// How many nodes are drained together, such as 2 or 20% [default: 1]
    #[arg(long, value_name = "N|P%", help_heading = "Upgrade")]
    max_unavailable: Option<Amount>,

    /// How many nodes are added ahead of the drain, such as 2 or 33% [default: the profile's]
    #[arg(long, value_name = "N|P%", help_heading = "Upgrade")]
    surge: Option<Amount>,

    /// Cordon all the nodes first and leave them so, as `kubectl drain a b` does
    #[arg(long, help_heading = "Upgrade")]
    keep_cordoned: bool,

    /// After each batch is back, you or your tool wait until the evicted workloads are Ready again
    #[arg(long, help_heading = "Upgrade")]
    wait_for_pods: bool,
    /// A fixed pause between two batches [default: the profile's]
    #[arg(long, value_name = "DURATION", value_parser = duration::parse, help_heading = "Upgrade")]
    pause: Option<Seconds>,
    /// Set an allowance: teardown, volume-release, volume-attach, start-margin, unknown-start or node-start (repeatable)
    #[arg(long, value_name = "NAME=DURATION", help_heading = "Upgrade")]
    pub allowance: Vec<String>,

    /// Read settings, rules, waivers and workload declarations from this file
    #[arg(long, value_name = "FILE", help_heading = "Upgrade")]
    pub config: Option<PathBuf>,
    /// Use the times that `watch --record` wrote to this file (repeatable)
    #[arg(long, value_name = "FILE", help_heading = "Upgrade")]
    pub measured: Vec<PathBuf>,
}

pub struct ResolvedDrain {
    pub drainer: Drainer,
    pub hosts: Option<Hosts>,
    pub overrides: Arc<Overrides>,
}

fn set_allowance(allowances: &mut Allowances, name: &str, length: &str) -> Result<()> {
    let Allowances {
        teardown,
        volume_release,
        volume_attach,
        start_margin,
        unknown_start,
        node_start,
    } = allowances;
    let all = [teardown, volume_release, volume_attach, start_margin, unknown_start, node_start];
    let Some((_, seconds)) = ALLOWANCES.into_iter().zip(all).find(|(known, _)| *known == name)
    else {
        bail!(
            "there is no allowance `{name}`{}: choose from {}",
            did_you_mean(name, ALLOWANCES),
            ALLOWANCES.join(", ")
        );
    };
    *seconds = duration::parse(length).map_err(|cause| anyhow!("allowance {name}: {cause}"))?;
    Ok(())
}

/// Where the tool drains as many nodes as it adds, the surge is the width too, unless that was given.
fn set_surge(procedure: &mut Procedure, nodes: Amount, has_width: bool) {
    let surge = &mut procedure.surge;
    surge.sets_width &= !has_width && nodes.of(1) > 0;
    (surge.covers_batch, surge.per_zone) = (surge.sets_width, 0);
    match surge.sets_width {
        true => (procedure.max_unavailable, surge.nodes) = (nodes, None),
        false => surge.nodes = Some(nodes),
    }
}

impl DrainArgs {
    /// `needs_target` if the inventory's version variable is to be the target.
    pub fn resolve(&self, config: &Config, needs_target: bool) -> Result<ResolvedDrain> {
        let describes_drain =
            !(self.flags.is_empty() && config.drain.is_empty()) || self.keep_cordoned;
        let profile = self.profile.clone().or(config.profile());
        let mut drainer =
            Drainer::named(profile.as_deref().or(describes_drain.then_some(KUBECTL)))?;
        let hosts = match (&self.inventory, &mut drainer) {
            (Some(inventory), Drainer::Tool(profile)) => {
                let hosts = profile.read_inventory(inventory, &self.extra_vars, needs_target)?;
                let added = DrainFlags::parse(&hosts.drain_arguments).map_err(|error| {
                    anyhow!(
                        "cannot use the drain arguments in {}: {}",
                        inventory.display(),
                        error.render().to_string().lines().next().unwrap_or_default()
                    )
                })?;
                added.apply(&mut profile.options.flags);
                Some(hosts)
            }
            (Some(_), _) => bail!("--inventory needs --profile kubespray or --profile rke2"),
            (None, _) => None,
        };
        // A mistake in the options is told before the cluster is read.
        self.outrank(config, DrainOptions::default())?;
        let measured = self
            .measured
            .iter()
            .unique()
            .map(|file| anyhow::Ok((record_file::read(file)?, file.display().to_string())));
        let overrides =
            Overrides { declarations: config.declarations()?, measured: measured.try_collect()? };
        Ok(ResolvedDrain { drainer, hosts, overrides: overrides.into() })
    }

    /// A mistyped selector would leave no pod to evict, and so give a go.
    pub fn ensure_pods_match(
        &self,
        config: &Config,
        drain: &ResolvedDrain,
        objects: &Objects,
    ) -> Result<()> {
        let of_tool = drain.drainer.profile().map(|profile| profile.options.clone());
        let text = self.outrank(config, of_tool.unwrap_or_default())?.flags.pod_selector;
        let selector = selector::parse(&text).unwrap_or_default();
        ensure!(
            selector.is_empty()
                || objects.pods.iter().any(|pod| selector.matches(&pod.metadata.labels)),
            "no pod matches the pod selector `{text}`, so the drains would evict nothing: `kubectl get pods -A --show-labels` shows their labels"
        );
        Ok(())
    }

    /// Lays the config file and the flags over a tool's own drain.
    pub fn outrank(&self, config: &Config, mut options: DrainOptions) -> Result<DrainOptions> {
        config.drain.apply(&mut options.flags);
        self.flags.apply(&mut options.flags);
        selector::parse(&options.flags.pod_selector)
            .map_err(|cause| anyhow!("--pod-selector: {cause}"))?;
        let width = self.max_unavailable.or(config.max_unavailable);
        if let Some(width) = width {
            ensure!(
                matches!(width, Amount::Count(1..) | Amount::Percent(1..=100)),
                "--max-unavailable cannot be {width}: give a number from 1, or a share from 1% to 100%"
            );
            options.procedure.max_unavailable = width;
        }
        if let Some(surge) = self.surge.or(config.surge) {
            ensure!(
                !matches!(surge, Amount::Percent(101..)),
                "--surge cannot be {surge}: give a number, or a share up to 100%"
            );
            set_surge(&mut options.procedure, surge, width.is_some());
        }
        options.procedure.keeps_cordoned = self.keep_cordoned;
        if self.wait_for_pods || config.wait_for_pods {
            options.procedure.waits_for = WaitsFor::EvictedPods;
        }
        if let Some(pause) = self.pause.or(config.pause.map(|pause| pause.0)) {
            options.procedure.pause = pause;
        }
        if let Some(retries) = config.retries {
            options.procedure.retries = retries;
        }
        if let Some(delay) = config.retry_delay {
            options.procedure.retry_delay = delay.0;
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
        Ok(options)
    }
}
