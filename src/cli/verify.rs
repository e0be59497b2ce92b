//! `drain-preflight verify`.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::config::Config;
use super::drain_args::DrainArgs;
use super::input::InputArgs;
use super::{nodes, output, style};
use crate::check::{FixRenderer, gaps};
use crate::objects::Kind;
use crate::plan::Kubectl;
use crate::profile::Drainer;
use crate::report::json::{self, JsonVerification};
use crate::scenario::Scenario;
use crate::scenario::options::{DrainOptions, Seconds};
use crate::source::Wanted;
use crate::{duration, verify};

const POLL_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, clap::ValueEnum)]
enum VerifyFormat {
    Table,
    Json,
}

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct VerifyArgs {
    /// The nodes that were drained
    #[arg(value_name = "NODE", required_unless_present = "selector")]
    nodes: Vec<String>,

    /// Verify the nodes with these labels
    #[arg(long, short = 'l', conflicts_with = "nodes")]
    selector: Option<String>,

    /// Keep looking for this long before it fails
    #[arg(long, value_name = "DURATION", value_parser = duration::parse)]
    wait: Option<Seconds>,

    /// The format of the answer
    #[arg(long, short, value_name = "FORMAT", default_value = "table")]
    output: VerifyFormat,

    #[command(flatten)]
    drain: DrainArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &VerifyArgs) -> Result<bool> {
    args.input.start_progress();
    let _phase = crate::progress::phase("Verifying the drain");
    let (started, patience) =
        (Instant::now(), Duration::from_secs(args.wait.unwrap_or(0).unsigned_abs()));
    ensure!(
        args.input.is_live() || patience.is_zero(),
        "a snapshot never changes, so there is nothing to wait for: drop --wait"
    );
    let config = Config::read(args.drain.config.as_deref())?;
    let mut drain = args.drain.resolve(&config, false)?;
    let rules = config.rules(&[], &drain.drainer)?;
    // Plain kubectl leaves the fewest pods, so it is what an undescribed drain is held to.
    if matches!(drain.drainer, Drainer::Unstated) {
        drain.drainer = Drainer::Kubectl;
    }
    let outrank = |options| args.drain.outrank(&config, options).map(DrainOptions::once_cordoned);
    let in_full = rules.wanted(false)?;
    let mut min = Wanted { only_for_verify: true, ..in_full.clone() };
    // A tool's settings say which pods it leaves.
    min.custom.retain(|kind| kind.is_required || !matches!(drain.drainer, Drainer::Kubectl));
    let scenario_of = |wanted: &Wanted| {
        let mut objects = args.input.read(wanted)?;
        ensure!(
            objects.origin.collected.contains(&Kind::Pod),
            "without its pods, nothing shows that a node is empty: read the pods too"
        );
        let node_order = nodes::node_order(&objects, &args.nodes, args.selector.as_deref(), None)?;
        let request = drain.drainer.request(&mut objects, node_order, &outrank)?;
        args.input.ensure_complete(&gaps::of_input(&objects))?;
        Ok(Scenario::new(objects, request).knowing(&drain.overrides))
    };
    let scenario = loop {
        let scenario = scenario_of(&min)?;
        if verify::is_drained(&scenario) || !args.input.is_live() {
            break scenario;
        }
        match patience.checked_sub(started.elapsed()) {
            Some(left) => std::thread::sleep(left.min(POLL_INTERVAL)),
            // Budgets and owners only explain the answer, so it stands if they cannot be read.
            None => break scenario_of(&in_full).unwrap_or(scenario),
        }
    };
    let kubectl = Kubectl { flags: args.input.access.kubectl_flags() };
    let verification = verify::verify(&scenario, &FixRenderer { rules: &rules, kubectl })?;
    let text = match args.output {
        VerifyFormat::Table => verification.to_terminal(style::of_stdout()),
        VerifyFormat::Json => json::text(&JsonVerification::new(&verification))?,
    };
    output::print(text.as_bytes())?;
    Ok(verification.drained)
}
