//! The options that say which nodes go together, and how long the upgrade may take.

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::config::Config;
use crate::duration;
use crate::scenario::options::Seconds;
use crate::scenario::{DrainRequest, Overrides};

#[derive(clap::Args)]
#[command(next_help_heading = "Upgrade")]
pub struct RollArgs {
    /// Drain these nodes together. Repeated, in order, in place of NODE and --max-unavailable
    #[arg(long, value_name = "NODE,...", value_parser = batch, conflicts_with_all = ["nodes", "selector", "max_unavailable", "keep_cordoned"])]
    batch: Vec<BatchArg>,
    /// Search for the fastest batches that take nothing down which one node at a time would keep up
    #[arg(long, conflicts_with = "keep_cordoned")]
    propose_batches: bool,
    /// How long one node's own upgrade takes, from the end of its drain until it is back [default: as measured]
    #[arg(long, value_name = "DURATION", value_parser = duration::parse)]
    node_time: Option<Seconds>,
    /// How long the whole upgrade may take
    #[arg(long, value_name = "DURATION", value_parser = duration::parse)]
    window: Option<Seconds>,
}

#[derive(Clone)]
struct BatchArg(Vec<String>);

fn batch(text: &str) -> Result<BatchArg, &'static str> {
    let names = text
        .split([',', ' '])
        .filter(|name| !name.is_empty())
        .map(|name| super::nodes::bare_name(name).into())
        .collect_vec();
    if names.is_empty() {
        Err("name its nodes, as in worker-1,worker-2")
    } else {
        Ok(BatchArg(names))
    }
}

/// The options, checked and with the config file's under them.
pub struct RollOptions {
    batches: Vec<Vec<String>>,
    proposes_batches: bool,
    node_time: Option<Seconds>,
    window: Option<Seconds>,
}

impl RollArgs {
    pub fn resolve(&self, config: &Config, overrides: &Overrides) -> Result<RollOptions> {
        let node_time = self.node_time.or(config.node_time.map(|duration| duration.0));
        let window = self.window.or(config.window.map(|duration| duration.0));
        ensure!(
            window != Some(0),
            "the window has no length: give one like 4h, or leave --window out"
        );
        ensure!(
            window.is_none() || node_time.or(overrides.time_out(None)).is_some(),
            "--window needs the time that each node's own upgrade takes: give --node-time, or --measured with a file from a whole upgrade"
        );
        let batches = self.batch.iter().map(|batch| batch.0.clone()).collect_vec();
        let twice = batches.iter().flatten().duplicates().join(", ");
        ensure!(twice.is_empty(), "--batch names {twice} twice: put each node in one batch");
        Ok(RollOptions { batches, proposes_batches: self.propose_batches, node_time, window })
    }
}

impl RollOptions {
    /// Empty without `--batch`.
    pub fn nodes(&self) -> Vec<String> {
        self.batches.concat()
    }

    pub fn shape(&self, request: DrainRequest) -> Result<DrainRequest> {
        let request = DrainRequest {
            proposes_batches: self.proposes_batches,
            node_time: self.node_time,
            window: self.window,
            ..request
        };
        if self.batches.is_empty() {
            return Ok(request);
        }
        let pool_of = request
            .pools
            .iter()
            .flat_map(|pool| pool.node_order.nodes.iter().map(move |node| (node, &pool.options)))
            .into_group_map();
        for batch in &self.batches {
            let mut drains = batch
                .iter()
                .filter_map(|node| pool_of.get(node))
                .flatten()
                .map(|options| (&options.flags, &options.procedure.tool));
            ensure!(
                drains.all_equal(),
                "the nodes of --batch {} are not drained alike: give each pool batches of its own",
                batch.join(",")
            );
        }
        Ok(request.in_batches(self.batches.clone()))
    }
}
