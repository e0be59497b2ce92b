//! The format of `profiles/*.yaml`, and of a user's own. A key that is left out has kubectl's default.

use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::Deserialize;

use super::advice::Advice;
use super::commands::{BatchCommands, LimitCommands, ResumeCommands};
use super::marks::ToolMark;
use super::placeholders;
use super::settings::Settings;
use crate::duration::Duration;
use crate::objects::Amount;
use crate::objects::selector::Selector;
use crate::scenario::options::*;

pub const FORMAT_VERSION: u32 = 1;
const MAX_RETRIES: i64 = 10_000;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
#[schemars(title = "drain-preflight profile")]
pub struct ProfileFile {
    #[serde(rename = "version")]
    #[schemars(extend("const" = FORMAT_VERSION))]
    _version: Option<u32>,
    /// What reports call the tool. The default is the file's name.
    pub name: Option<String>,
    /// The built-in profile that gives each key which this one leaves out.
    pub extends: Option<String>,
    pub title: String,
    pub recognised_by: Vec<ToolMark>,
    /// Of the tools that a node shows, the highest upgrades it. One below zero works beside others.
    pub rank: i64,
    /// Nodes that agree in these are upgraded as one pool.
    pub pool_labels: Vec<String>,
    pub pools_together: bool,
    pub order: ToolOrder,
    pub settings: Option<Settings>,
    timeout: Duration,
    grace_period: Option<Seconds>,
    force: bool,
    delete_empty_dir_data: bool,
    retries: i64,
    retry_delay: Duration,
    max_unavailable: Option<Amount>,
    control_plane_alone: bool,
    slides: bool,
    taint: Option<String>,
    runs_kubeadm: bool,
    steps_through_minors: bool,
    gates: Vec<Gate>,
    skips: Vec<Skip>,
    opt_out: Option<String>,
    spares: Vec<Selector>,
    held_by: Vec<Holder>,
    evicts_again: bool,
    volumes_in_turn: bool,
    at_timeout: AtTimeout,
    afterwards: Afterwards,
    waits_for: WaitsFor,
    pause: Duration,
    node_state: Option<NodeState>,
    surge: Surge,
    /// How the provider ids of the only nodes that surge by default start. Empty for all nodes.
    pub surges_on: Vec<String>,
    /// The nodes that the tool never upgrades.
    pub leaves_out: Option<Selector>,
    on_unreachable: Option<OnUnreachable>,
    pub advice: Advice,
    pub before_limit: LimitCommands,
    pub resume: ResumeCommands,
    pub batches: Option<BatchCommands>,
    pub notes: Vec<String>,
    pub sources: Vec<String>,
    pub unconfirmed: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ToolOrder {
    #[default]
    Name,
    Oldest,
    ZoneThenOldest,
    /// They are checked by name, and nothing may count on that order.
    Random,
}

pub fn check_retries(retries: i64) -> Result<()> {
    ensure!(
        (0..=MAX_RETRIES).contains(&retries),
        "retries cannot be {retries}: give a number from 0 to {MAX_RETRIES}"
    );
    Ok(())
}

impl ProfileFile {
    pub fn check(&self) -> Result<()> {
        check_retries(self.retries)?;
        self.advice.texts().try_for_each(placeholders::check_advice)?;
        let commands = self.resume.texts().chain(self.before_limit.texts());
        commands
            .chain(self.batches.iter().flat_map(BatchCommands::texts))
            .try_for_each(placeholders::check_command)?;
        ensure!(
            matches!(
                self.max_unavailable,
                None | Some(Amount::Count(1..) | Amount::Percent(1..=100))
            ),
            "maxUnavailable must be a number from 1, or a share from 1% to 100%"
        );
        ensure!(
            !matches!(self.surge.nodes, Some(Amount::Percent(101..)))
                && self.surge.per_zone <= 1_000,
            "surge is too large: give a share up to 100%, or up to 1000 nodes for each zone"
        );
        let of_unreachable =
            self.on_unreachable.iter().flat_map(|own| [own.grace_period, own.skip_wait]);
        ensure!(
            self.grace_period
                .into_iter()
                .chain(of_unreachable)
                .all(|seconds| (0..=i32::MAX.into()).contains(&seconds)),
            "gracePeriod and skipWait are seconds from 0: leave gracePeriod out for each pod's own"
        );
        Ok(())
    }

    pub fn options(&self, name: &str) -> DrainOptions {
        let flags = Flags {
            timeout: self.timeout.0,
            grace_period: self.grace_period,
            force: self.force,
            delete_emptydir_data: self.delete_empty_dir_data,
            ..Flags::default()
        };
        let usual = Procedure::default();
        let procedure = Procedure {
            tool: Some(name.into()),
            based_on: self.extends.clone(),
            max_unavailable: self.max_unavailable.unwrap_or(usual.max_unavailable),
            control_plane_alone: self.control_plane_alone,
            slides: self.slides,
            picks_at_random: self.order == ToolOrder::Random,
            taint: self.taint.clone(),
            runs_kubeadm: self.runs_kubeadm,
            steps_through_minors: self.steps_through_minors,
            gates: self.gates.clone(),
            skips: self.skips.clone(),
            opt_out: self.opt_out.clone(),
            spares: self.spares.clone(),
            held_by: self.held_by.clone(),
            evicts_again: self.evicts_again,
            volumes_in_turn: self.volumes_in_turn,
            retries: self.retries,
            retry_delay: self.retry_delay.0,
            at_timeout: self.at_timeout,
            afterwards: self.afterwards,
            waits_for: self.waits_for,
            pause: self.pause.0,
            node_state: self.node_state.clone(),
            surge: self.surge,
            on_unreachable: self.on_unreachable,
            ..usual
        };
        DrainOptions { flags, procedure, ..DrainOptions::default() }
    }

    /// The annotations whose meaning it gives.
    pub fn annotations(&self) -> impl Iterator<Item = &String> {
        let holding = self.held_by.iter().filter_map(|holder| match holder {
            Holder::Annotation(key) => Some(key),
            Holder::Labels(_) | Holder::LabelsUntilGone(_) => None,
        });
        holding.chain(&self.opt_out).chain(self.node_state.as_ref().map(|state| &state.annotation))
    }
}
