//! A check whose options and files have been read, ready to be run on a cluster's objects.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;

use super::check_args::CheckArgs;
use super::config::Config;
use super::destinations::Inputs;
use super::drain_args::ResolvedDrain;
use super::roll_args::RollOptions;
use super::{baseline, input, nodes, resume};
use crate::apply::{ApiServer, ChangedCluster, ProposedChange};
use crate::check::saved_report::SavedReport;
use crate::check::unrestored::{self, Unrestored};
use crate::check::{CheckContext, CheckResult, FailOn, FixRenderer, Overlay, check, completeness};
use crate::objects::{Objects, Release, Time};
use crate::plan::Kubectl;
use crate::progress;
use crate::rules::Rules;
use crate::scenario::{DrainRequest, Scenario};
use crate::source::Wanted;
use crate::source::manifests::{self, ManifestReader};
use crate::view::{self, GroupBy};

pub struct Checker<'a> {
    pub args: &'a CheckArgs,
    /// What it needs of a cluster.
    pub wanted: Wanted,
    config: Config,
    rules: Rules,
    drain: ResolvedDrain,
    roll: RollOptions,
    target: Option<Release>,
    change: Option<ProposedChange>,
    baseline: Option<SavedReport>,
}

/// A check that gives no report must still say what an earlier `prepare` has left in the cluster.
fn with_unrestored(error: anyhow::Error, changes: &[Unrestored]) -> anyhow::Error {
    let lines = [format!("{error:#}")].into_iter().chain(view::unrestored::lines(changes));
    anyhow!(lines.collect_vec().join("\n"))
}

impl<'a> Checker<'a> {
    /// `outputs` are the files that the reports will be written to.
    pub fn new(args: &'a CheckArgs, outputs: &[&Path]) -> Result<Self> {
        let phase = progress::phase("Loading the config and the rules");
        let config = Config::read(args.drain.config.as_deref())?;
        // Half-way through an upgrade, a file's version is no longer a target to get ready for.
        let given = args.to_version.or(config.to_version.filter(|_| args.wait.is_none()));
        let drain = args.drain.resolve(&config, given.is_none() && args.wait.is_none())?;
        let rules = config.rules(&args.rules, &drain.drainer)?;
        let target = given.or(drain.hosts.as_ref().and_then(|hosts| hosts.target));
        ensure!(
            target.is_some() || !args.input.check_helm || args.wait.is_some(),
            "--check-helm looks for APIs that a release removes: name that release with --to-version"
        );
        let roll = args.roll.resolve(&config, &drain.overrides)?;
        let mut inputs = Inputs::new(&args.input, &config, &args.rules)?;
        inputs.add_files(&args.drain.measured);
        inputs.add_files(drain.drainer.profile().and_then(|profile| profile.path.as_ref()));
        inputs.add_files(drain.hosts.iter().flat_map(|hosts| &hosts.files));
        for path in args.change.paths() {
            inputs.add_files(&manifests::files(path)?);
        }
        inputs.ensure_writable(outputs)?;
        let field_ownership = !args.change.what_if.is_empty();
        let wanted = Wanted { field_ownership, ..rules.wanted(target.is_some())? };
        drop(phase);
        let change = args.change.read(&args.input, &wanted)?;
        let earlier = args.change.baseline.as_deref();
        let earlier = earlier.filter(|path| !baseline::is_first_run(path, outputs));
        let earlier = earlier.map(baseline::read).transpose()?;
        Ok(Self { args, wanted, config, rules, drain, roll, target, change, baseline: earlier })
    }

    fn kubectl(&self) -> Kubectl {
        Kubectl { flags: self.args.input.access.kubectl_flags() }
    }

    fn fail_on(&self) -> FailOn {
        self.args.fail_on.or(self.config.fail_on).unwrap_or_default()
    }

    fn scenario(&self, mut objects: Objects, gate_began: Option<Time>) -> Result<Scenario> {
        let Self { args, config, drain, target, .. } = self;
        let names = [args.nodes.clone(), self.roll.nodes()].concat();
        let mut node_order =
            nodes::node_order(&objects, &names, args.selector.as_deref(), drain.hosts.as_ref())?;
        if args.resume {
            node_order =
                resume::remaining(&objects, node_order, *target, drain).map_err(|error| {
                    with_unrestored(error, &unrestored::all(&objects, &self.kubectl()))
                })?;
        }
        let outrank = |options| args.drain.outrank(config, options);
        let request = DrainRequest {
            target: target.map(|release| release.version),
            runs: args.runs,
            wants_every_risk: !config.waivers().is_empty()
                || self.change.is_some()
                || args.change.baseline.is_some()
                || self.fail_on() == FailOn::Blocker,
            lists_all: args.all,
            gate_began,
            ..drain.drainer.request(&mut objects, node_order, &outrank)?
        };
        Ok(Scenario::new(objects, self.roll.shape(request)?).knowing(&drain.overrides))
    }

    /// Under `--wait`, `gate_began` is when the cluster was first read.
    pub fn check(&self, objects: Objects, gate_began: Option<Time>) -> Result<CheckResult> {
        let args = self.args;
        let (objects, changed) = match &self.change {
            None => (objects, None),
            Some(change) => {
                let _phase = progress::phase("Applying the manifests");
                let server = ApiServer::new(&objects, self.rules.data.unserved_apis()?);
                let ChangedCluster { before, after, applied } =
                    change.simulate(&server, &ManifestReader::new(&self.wanted))?;
                (before.unwrap_or(objects), Some((after, applied)))
            }
        };
        args.drain.ensure_pods_match(
            &self.config,
            &self.drain,
            changed.as_ref().map_or(&objects, |(objects, _)| objects),
        )?;
        let before = self.scenario(objects, gate_began)?;
        let explained_node =
            args.explain.as_deref().map(|name| nodes::checked(&before, name)).transpose()?;
        let after = changed
            .map(|(objects, applied)| anyhow::Ok((self.scenario(objects, gate_began)?, applied)))
            .transpose()?;

        let context = CheckContext {
            renderer: FixRenderer { rules: &self.rules, kubectl: self.kubectl() },
            now: input::now(),
            hosts: self.drain.hosts.as_ref(),
            overlay: after.as_ref().map(|(_, applied)| Overlay { before: &before, applied }),
            baseline: self.baseline.as_ref(),
            only_new: args.change.only_new && (self.change.is_some() || self.baseline.is_some()),
            explained_node,
            waivers: &self.config.waivers(),
            fail_on: self.fail_on(),
            owner_label: match &args.group_by {
                Some(GroupBy::Label(key)) => Some(key),
                _ => None,
            },
            lasting_options: args.lasting_options(self.fail_on()),
        };
        let result = check(after.as_ref().map_or(&before, |(scenario, _)| scenario), &context)?;
        if gate_began.is_none() {
            // The process is about to end, and freeing a large cluster piece by piece takes a while.
            std::mem::forget((before, after));
        }
        Ok(result)
    }

    /// Refuses a result that a part of the cluster which was not read could overturn.
    pub fn ensure_enough_was_read(&self, result: &CheckResult) -> Result<()> {
        let input = &self.args.input;
        input
            .ensure_complete(&result.not_checked)
            .and_then(|()| completeness::ensure_go_stands(result, &input.allow_missing))
            .map_err(|error| with_unrestored(error, &result.unrestored))
    }
}
