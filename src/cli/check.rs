//! The check itself.

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;
use strum::VariantNames;

use super::config::Config;
use super::destinations::Inputs;
use super::drain_args::DrainArgs;
use super::input::{self, InputArgs};
use super::roll_args::RollArgs;
use super::what_if::WhatIfArgs;
use super::{nodes, output, style};
use crate::apply;
use crate::check::unrestored::{self, Unrestored};
use crate::check::{CheckContext, FailOn, FixRenderer, Overlay, check, completeness};
use crate::objects::{Objects, Release};
use crate::plan::Kubectl;
use crate::progress;
use crate::report::{self, Format, Style};
use crate::scenario::{DrainRequest, Scenario};
use crate::source::manifests;
use crate::suggest::did_you_mean;
use crate::text::plain;
use crate::view::{self, GroupBy, View, ViewOptions};

const MAX_RUNS: usize = 100_000;

#[derive(clap::Args)]
pub struct CheckArgs {
    /// The nodes to drain, in order [default: all, control plane first]
    #[arg(value_name = "NODE")]
    nodes: Vec<String>,

    /// Drain the nodes with these labels
    #[arg(long, short = 'l', conflicts_with = "nodes")]
    selector: Option<String>,

    /// table, markdown, html, json, junit, sarif, script or prometheus. With =FILE it is written there, beside the report (repeatable)
    #[arg(long, short, value_name = "FORMAT[=FILE]", value_parser = target)]
    output: Vec<(Format, Option<PathBuf>)>,

    /// Show everything: alternative fixes, all warnings, config file settings, and lists in full
    #[arg(long)]
    all: bool,

    /// Show the simulated events that decide this node's verdict
    #[arg(long, value_name = "NODE")]
    explain: Option<String>,

    /// Give each namespace, or each value of a label, its own part of the report
    #[arg(long, value_name = "namespace|label=KEY", value_parser = group_by)]
    group_by: Option<GroupBy>,

    /// List only these namespaces or teams. The verdict stays the whole cluster's (repeatable)
    #[arg(long, value_name = "GLOB", value_delimiter = ',', value_parser = glob)]
    show: Vec<String>,

    /// The lowest severity that makes it a no-go [default: risk]
    #[arg(long, value_name = "LEVEL", value_parser = PossibleValuesParser::new(FailOn::VARIANTS).try_map(|word| word.parse::<FailOn>()))]
    fail_on: Option<FailOn>,

    /// Search the scheduler's choices with this many simulated upgrades [default: as many as the cluster needs]
    #[arg(long, value_name = "N", value_parser = runs)]
    runs: Option<NonZero<usize>>,

    /// Add your own rules: a file or a folder (repeatable)
    #[arg(long, value_name = "PATH")]
    rules: Vec<PathBuf>,

    /// Also check what else stops an upgrade to this version, such as 1.35 [default: the inventory's]
    #[arg(long, value_name = "VERSION", value_parser = version, help_heading = "Upgrade")]
    to_version: Option<Release>,
    /// After an upgrade that stopped: check only the remaining nodes, and print the commands that continue it
    #[arg(long, help_heading = "Upgrade")]
    resume: bool,

    #[command(flatten)]
    drain: DrainArgs,

    #[command(flatten)]
    roll: RollArgs,
    #[command(flatten)]
    change: WhatIfArgs,
    #[command(flatten)]
    input: InputArgs,
}

fn target(text: &str) -> Result<(Format, Option<PathBuf>), String> {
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

fn version(text: &str) -> Result<Release, &'static str> {
    Release::parse_target(text).ok_or("write a Kubernetes version like 1.35 or v1.35.2")
}

/// A check that gives no report must still say what an earlier `prepare` has left in the cluster.
fn with_unrestored(error: anyhow::Error, changes: &[Unrestored]) -> anyhow::Error {
    let lines = [format!("{error:#}")].into_iter().chain(view::unrestored::lines(changes));
    anyhow!(lines.collect_vec().join("\n"))
}

pub fn run(args: &CheckArgs) -> Result<bool> {
    let printed = args
        .output
        .iter()
        .filter(|(_, file)| file.is_none())
        .map(|(format, _)| *format)
        .dedup()
        .collect_vec();
    ensure!(
        printed.len() < 2,
        "only one format can go to standard output: write the others to files, as in -o json=report.json"
    );
    let files = args
        .output
        .iter()
        .filter_map(|(format, file)| Some((*format, file.as_ref()?)))
        .collect_vec();
    args.input.start_progress();
    let phase = progress::phase("Loading the config and the rules");
    let config = Config::read(args.drain.config.as_deref())?;
    let rules = config.rules(&args.rules)?;
    let drain = args.drain.resolve(&config, args.to_version.is_none())?;
    let target = args.to_version.or(drain.hosts.as_ref().and_then(|hosts| hosts.target));
    ensure!(
        target.is_some() || !args.input.check_helm,
        "--check-helm looks for APIs that a release removes: name that release with --to-version"
    );
    let roll = args.roll.resolve(&config, &drain.overrides)?;
    let mut inputs = Inputs::new(&args.input, &config, &args.rules)?;
    inputs.add_files(&args.drain.measured);
    inputs.add_files(drain.hosts.iter().flat_map(|hosts| &hosts.files));
    for path in &args.change.what_if {
        inputs.add_files(&manifests::files(path)?);
    }
    inputs.ensure_writable(&files.iter().map(|(_, file)| file.as_path()).collect_vec())?;

    let kubectl = Kubectl { flags: args.input.access.kubectl_flags() };
    let wanted = rules.wanted(target.is_some())?;
    drop(phase);
    let (waivers, fail_on) =
        (config.waivers(), args.fail_on.or(config.fail_on).unwrap_or_default());
    let manifests = args.change.read(&args.input, &wanted)?;
    let live = args.input.read(&wanted)?;
    let names = [args.nodes.clone(), roll.nodes()].concat();
    let scenario_of = |mut objects: Objects| {
        let node_order =
            nodes::node_order(&objects, &names, args.selector.as_deref(), drain.hosts.as_ref())?;
        let node_order = if args.resume {
            nodes::resumed(&objects, node_order, target)
                .map_err(|error| with_unrestored(error, &unrestored::all(&objects, &kubectl)))?
        } else {
            node_order
        };
        let outrank = |options| args.drain.outrank(&config, options);
        let request = drain.drainer.request(&mut objects, node_order, &outrank)?;
        let request = DrainRequest {
            target: target.map(|release| release.version),
            runs: args.runs,
            wants_every_risk: !waivers.is_empty()
                || !manifests.is_empty()
                || fail_on == FailOn::Blocker,
            lists_all: args.all,
            ..request
        };
        anyhow::Ok(Scenario::new(objects, roll.shape(request)?).knowing(&drain.overrides))
    };
    let apply = || {
        let _phase = progress::phase("Applying the manifests");
        apply::apply_manifests(&live, &manifests)
    };
    let changed = (!manifests.is_empty()).then(apply).transpose()?;
    args.drain.ensure_pods_match(
        &config,
        &drain,
        changed.as_ref().map_or(&live, |(objects, _)| objects),
    )?;
    let before = scenario_of(live)?;
    let explained_node =
        args.explain.as_deref().map(|name| nodes::checked(&before, name)).transpose()?;
    let after = changed
        .map(|(objects, applied)| anyhow::Ok((scenario_of(objects)?, applied)))
        .transpose()?;

    let context = CheckContext {
        renderer: FixRenderer { rules: &rules, kubectl },
        now: input::now(),
        hosts: drain.hosts.as_ref(),
        overlay: after.as_ref().map(|(_, applied)| Overlay {
            before: &before,
            applied,
            only_new: args.change.only_new,
        }),
        explained_node,
        waivers: &waivers,
        fail_on,
        owner_label: if let Some(GroupBy::Label(key)) = &args.group_by { Some(key) } else { None },
    };
    let report = check(after.as_ref().map_or(&before, |(scenario, _)| scenario), &context)?;
    // The process is about to end, and freeing a large cluster piece by piece takes a while.
    std::mem::forget((before, after));
    args.input
        .ensure_complete(&report.not_checked)
        .and_then(|()| completeness::ensure_go_stands(&report, &args.input.allow_missing))
        .map_err(|error| with_unrestored(error, &report.unrestored))?;

    let options = ViewOptions {
        lists_all: args.all,
        group_by: args.group_by.clone(),
        show: args.show.clone(),
    };
    let _phase = progress::phase("Writing the report");
    let view = View::new(&report, options);
    for (format, file) in files {
        output::write_file(
            file,
            report::render(&view, format, Style::default())?.as_bytes(),
            false,
        )?;
    }
    let format = printed.first().copied().unwrap_or(Format::Table);
    output::print(report::render(&view, format, style::of_stdout())?.as_bytes())?;
    Ok(report.go)
}
