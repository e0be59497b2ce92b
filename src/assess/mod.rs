//! A scenario in, and its verdicts, times and findings out.

mod finding;
mod harm;
mod identity;
mod impact;
mod named;
mod owners;
mod roll;

use std::cmp::Reverse;

use anyhow::Result;
use itertools::Itertools;

pub use finding::LinkedFinding;
pub use harm::{Harm, HarmKind};
pub use identity::{CauseSource, FindingId};
pub use impact::{Impact, Prevention, VolumeKind};
pub use named::{NamedFinding, ObjectName};
pub use owners::{Owners, Ownership};
pub use roll::{NodeOutcome, Roll, RolledNode};

use crate::apply::under_way::{self, AfterChanges, DecisiveChange};
use crate::cluster::Cluster;
use crate::compatibility::Compatibility;
use crate::drain::{Model, Prediction, ResolvedRollout, Simulator, Verdict};
use crate::progress;
use crate::rules::{Match, RuleContext, Rules, Severity, Topic};
use crate::scenario::options::WaitsFor;
use crate::scenario::{Choice, DrainRequest};

/// Its ids are those of one cluster, which it cannot outlive.
pub struct Assessment<'c> {
    pub prediction: Prediction,
    /// For each node of the prediction, after rules have had their say.
    pub verdicts: Vec<Verdict>,
    /// The worst first, and then in the order of the roll.
    pub findings: Vec<LinkedFinding<'c>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    AllRules,
    /// Only the blockers and risks that come from the simulation.
    Simulated,
}

/// What assessing a scenario needs, and what fixes are then tried on.
pub struct Assessor<'a> {
    pub rollout: ResolvedRollout<'a>,
    pub simulator: Simulator<'a>,
    pub rules: &'a Rules,
    pub compatibility: Compatibility<'a>,
}

impl<'a> Assessor<'a> {
    pub fn new(model: &'a Model<'a>, rules: &'a Rules) -> Result<Self> {
        Self::for_request(model, rules, &model.cluster.scenario.request)
    }

    pub fn for_request(
        model: &'a Model<'a>,
        rules: &'a Rules,
        request: &'a DrainRequest,
    ) -> Result<Self> {
        let rollout = ResolvedRollout::new(model.cluster, request);
        let simulator = Simulator::new(model, || rules.operators(&rollout))?;
        let compatibility = Compatibility::new(&rollout, &rules.data)?;
        Ok(Self { rollout, simulator, rules, compatibility })
    }

    pub fn assess(&self, depth: Depth) -> Result<Assessment<'a>> {
        let phase = progress::phase("Simulating the upgrade");
        let mut prediction = self.simulator.predict(self.rollout.request);
        let changes = self.weigh_pending_changes(&mut prediction)?;
        let if_kept_cordoned =
            (depth == Depth::AllRules).then(|| self.if_kept_cordoned()).flatten();
        drop(phase);
        let _phase = progress::phase("Running the rules");
        let mut world = RuleContext::new(&self.rollout, &prediction, &self.simulator.operators);
        world.if_kept_cordoned = if_kept_cordoned.as_ref();
        world.changes = &changes;
        world.compatibility = &self.compatibility;
        let mut matches = self.rules.matches(&world, depth == Depth::Simulated)?;
        // A rule's fixed severity does not know that what it explains is about to pass.
        for found in &mut matches {
            let is_released = |change: &DecisiveChange| {
                change.released.iter().any(|root| found.subject.topic == Topic::Root(*root))
            };
            let explains_only_risks = !found.obstacles.is_empty()
                && found.obstacles.iter().all(|obstacle| !obstacle.is_certain);
            if explains_only_risks && found.rule.is_built_in && changes.iter().any(is_released) {
                found.severity = found.severity.min(Severity::Risk);
            }
        }
        matches.sort_by_key(|found| {
            let first_place = found.nodes.first().and_then(|node| self.rollout.places[*node]);
            (Reverse(found.severity), first_place, &found.rule.id, found.subject.topic)
        });
        let verdicts = raised_verdicts(&world, &matches);
        let findings = matches
            .iter()
            .map(|found| LinkedFinding::new(self.rollout.cluster, found))
            .try_collect()?;
        Ok(Assessment { prediction, verdicts, findings })
    }

    /// Simulates the roll again for the cluster as it is about to be, and keeps what holds in both.
    fn weigh_pending_changes(&self, prediction: &mut Prediction) -> Result<Vec<DecisiveChange>> {
        let (changes, not_due) = under_way::relevant_changes(&self.rollout, prediction);
        if changes.is_empty() {
            return Ok(not_due);
        }
        let scenario = under_way::scenario_after(self.rollout.cluster, &changes);
        let cluster = Cluster::new(&scenario);
        let model = Model::new(&cluster);
        let Assessor { rollout, simulator, .. } = Assessor::new(&model, self.rules)?;
        let later = simulator.predict(rollout.request);
        let after = AfterChanges { cluster: &cluster, prediction: &later };
        let mut decisive = under_way::compare(&self.rollout, prediction, &after, changes);

        let world = RuleContext::new(&rollout, &later, &simulator.operators);
        let matches =
            if decisive.is_empty() { Vec::new() } else { self.rules.matches(&world, true)? };
        for change in &mut decisive {
            let Some(obstacle) = change.later_obstacle.map(|at| &later.obstacles[at]) else {
                continue;
            };
            let mut all = matches.iter();
            if let Some(found) =
                all.find(|found| found.obstacles.iter().any(|other| std::ptr::eq(*other, obstacle)))
            {
                change.consequence = found.message()?;
            }
        }
        decisive.extend(not_due);
        Ok(decisive)
    }

    /// Several names may have been pasted from one `kubectl drain`, unless a profile says who drains.
    fn if_kept_cordoned(&self) -> Option<Prediction> {
        let mut request = self.rollout.request.clone();
        let may_be_meant = matches!(request.node_order.choice, Choice::Names)
            && self.rollout.batches.len() > 1
            && request.profile.is_none()
            && request.fixed_batches.is_none()
            && !request.options.procedure.keeps_cordoned;
        let procedure = &mut request.options.procedure;
        (procedure.keeps_cordoned, procedure.waits_for, procedure.pause) =
            (true, WaitsFor::Nothing, 0);
        may_be_meant.then(|| self.simulator.predict(&request))
    }
}

/// A rule can raise a verdict, and never lower it. A built-in one that explains an obstacle has
/// nothing to add to the simulation's.
fn raised_verdicts(world: &RuleContext<'_>, findings: &[Match<'_>]) -> Vec<Verdict> {
    let mut verdicts: Vec<Verdict> =
        world.prediction.nodes.iter().map(|node| node.verdict).collect();
    for finding in
        findings.iter().filter(|finding| finding.obstacles.is_empty() || !finding.rule.is_built_in)
    {
        let at_least = match finding.severity {
            Severity::Blocker => Verdict::Blocked,
            Severity::Risk => Verdict::AtRisk,
            Severity::Warning | Severity::Notice => continue,
        };
        let named = finding.nodes.iter().filter_map(|node| world.rollout.places[*node]);
        let places: Vec<usize> =
            if finding.nodes.is_empty() { (0..verdicts.len()).collect() } else { named.collect() };
        places.into_iter().for_each(|place| verdicts[place] = verdicts[place].max(at_least));
    }
    verdicts
}
