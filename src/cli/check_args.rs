//! The options of a check.

use std::num::NonZero;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use super::drain_args::DrainArgs;
use super::input::InputArgs;
use super::roll_args::RollArgs;
use super::what_if::WhatIfArgs;
use crate::check::FailOn;
use crate::duration;
use crate::objects::Release;
use crate::report::Format;
use crate::scenario::options::Seconds;
use crate::suggest::did_you_mean;
use crate::text::plain;
use crate::view::GroupBy;

const MAX_RUNS: usize = 100_000;
/// They undo the config file's flags, so that those which follow describe the whole drain.
const DEFAULT_DRAIN_FLAGS: [&str; 7] = [
    "--timeout=0",
    "--grace-period=-1",
    "--force=false",
    "--delete-emptydir-data=false",
    "--disable-eviction=false",
    "--pod-selector=",
    "--skip-wait-for-delete-timeout=0",
];

#[derive(clap::Args)]
pub struct CheckArgs {
    /// The nodes to drain, in order [default: all, control plane first]
    #[arg(value_name = "NODE")]
    pub nodes: Vec<String>,

    /// Drain the nodes with these labels
    #[arg(long, short = 'l', conflicts_with = "nodes")]
    pub selector: Option<String>,

    /// table, markdown, html, json, junit, sarif, github, script or prometheus. With =FILE it is written there, beside the report (repeatable)
    #[arg(long, short, value_name = "FORMAT[=FILE]", value_parser = target)]
    pub output: Vec<(Format, Option<PathBuf>)>,

    /// Show everything: alternative fixes, all warnings, config file settings, and lists in full
    #[arg(long)]
    pub all: bool,

    /// Show the simulated events that decide this node's verdict
    #[arg(long, value_name = "NODE")]
    pub explain: Option<String>,

    /// Give each namespace, or each value of a label, its own part of the report
    #[arg(long, value_name = "namespace|label=KEY", value_parser = group_by)]
    pub group_by: Option<GroupBy>,

    /// List only these namespaces or teams. The verdict stays the whole cluster's (repeatable)
    #[arg(long, value_name = "GLOB", value_delimiter = ',', value_parser = glob)]
    pub show: Vec<String>,

    /// The lowest severity that makes it a no-go [default: risk]
    #[arg(long, value_name = "LEVEL", value_parser = fail_on_parser())]
    pub fail_on: Option<FailOn>,

    /// Search the scheduler's choices with this many simulated upgrades [default: as many as the cluster needs]
    #[arg(long, value_name = "N", value_parser = runs)]
    pub runs: Option<NonZero<usize>>,

    /// Add your own rules: a file or a folder (repeatable)
    #[arg(long, value_name = "PATH")]
    pub rules: Vec<PathBuf>,

    /// Also check what else stops an upgrade to this version, such as 1.35 [default: the inventory's]
    #[arg(long, value_name = "VERSION", value_parser = version, help_heading = "Upgrade")]
    pub to_version: Option<Release>,
    /// After an upgrade that stopped: check only the remaining nodes, and print the commands that continue it
    #[arg(long, help_heading = "Upgrade")]
    pub resume: bool,
    /// Before a node's drain: wait until it is a go and the cluster is healthy, for at most this long
    #[arg(long, value_name = "DURATION", value_parser = duration::parse, help_heading = "Upgrade")]
    pub wait: Option<Seconds>,

    #[command(flatten)]
    pub drain: DrainArgs,

    #[command(flatten)]
    pub roll: RollArgs,
    #[command(flatten)]
    pub change: WhatIfArgs,
    #[command(flatten)]
    pub input: InputArgs,
}

pub fn fail_on_parser() -> impl TypedValueParser<Value = FailOn> {
    PossibleValuesParser::new(FailOn::VARIANTS).try_map(|word| word.parse::<FailOn>())
}

pub fn target(text: &str) -> Result<(Format, Option<PathBuf>), String> {
    let (name, file) = text.split_once('=').map_or((text, None), |(name, file)| (name, Some(file)));
    let format = name.parse().map_err(|_| {
        format!(
            "choose from {}{}",
            Format::VARIANTS.join(", "),
            did_you_mean(name, Format::VARIANTS.iter().copied())
        )
    })?;
    match file {
        Some("") => Err("name a file after the =".into()),
        _ => Ok((format, file.filter(|file| *file != "-").map(PathBuf::from))),
    }
}

fn group_by(text: &str) -> Result<GroupBy, &'static str> {
    let is_key = |key: &&str| {
        !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c))
    };
    match text.strip_prefix("label=").filter(is_key) {
        Some(key) => Ok(GroupBy::Label(key.into())),
        None if text == "namespace" => Ok(GroupBy::Namespace),
        None => Err("write namespace, or label=KEY as in label=team"),
    }
}

fn glob(text: &str) -> Result<String, &'static str> {
    let glob = Some(plain(text.trim()).into_owned()).filter(|glob| !glob.is_empty());
    glob.ok_or("name a namespace or a team, as in shop or 'team-*'")
}

fn runs(text: &str) -> Result<NonZero<usize>, String> {
    let runs = text.parse::<NonZero<usize>>().ok().filter(|runs| runs.get() <= MAX_RUNS);
    runs.ok_or_else(|| format!("write a number from 1 to {MAX_RUNS}"))
}

pub fn version(text: &str) -> Result<Release, &'static str> {
    Release::parse_target(text).ok_or("write a Kubernetes version like 1.35 or v1.35.2")
}

impl CheckArgs {
    /// The options that decide a verdict and that a plan leaves as they are, for a later check of
    /// the same cluster from any folder.
    pub fn lasting_options(&self, fail_on: FailOn) -> Vec<String> {
        let mut words = Vec::new();
        for (option, files) in [
            ("--config", self.drain.config.as_slice()),
            ("--rules", &self.rules),
            ("--measured", &self.drain.measured),
        ] {
            for file in files.iter().filter_map(|file| std::path::absolute(file).ok()) {
                words.push(format!("{option}={}", file.display()));
            }
        }
        words.extend(self.drain.allowance.iter().map(|setting| format!("--allowance={setting}")));
        words.extend(self.input.allow_missing.iter().map(|kind| format!("--allow-missing={kind}")));
        words.extend(self.input.check_references.then(|| "--check-references".into()));
        if self.drain.config.is_some() {
            words.extend(DEFAULT_DRAIN_FLAGS.map(String::from));
        }
        // `never` is a way to get a report without failing, and would make a gate that never holds.
        let level = if fail_on == FailOn::Never { FailOn::default() } else { fail_on };
        words.push(format!("--fail-on={}", <&str>::from(level)));
        words
    }
}
