//! The search: in each round, the least harmful fix not yet tried for each finding.

use anyhow::Result;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::action::{Action, Target};
use super::advisor::{Advised, Advisor};
use super::fix::{PlannedFix, harm};
use super::parallelism::{self, Widths};
use super::remedies::{self, Remedy, drain};
use super::steps::{Step, Steps, Wait};
use crate::assess::{
    Assessment, Assessor, CauseSource, Depth, FindingId, LinkedFinding, NamedFinding, Roll,
};
use crate::cluster::{Cluster, NodeId};
use crate::drain::{Model, safe_timeout};
use crate::rules::{Cost, Rules, Suggestion};
use crate::scenario::{Change, Setting};
use crate::{parallel, progress};

/// Each round settles every finding in sight, so this is how deep causes may hide behind each other.
const MAX_ROUNDS: usize = 16;
/// No round starts once the searches of the earlier ones have evicted more pods than this.
const MAX_WORK: usize = 1_200_000;

/// From so many pods on, a verdict is mostly two long runs, which leave a core idle.
const PODS_FOR_EARLY_WIDTHS: usize = 50_000;

pub struct FoundPlan {
    pub steps: Vec<Step>,
    pub waits: Vec<Wait>,
    /// After the plan. It is described only if the plan has steps.
    pub roll: Roll,
    /// The plan changes more than the time limit.
    pub changes_impact: bool,
    tried: TriedRemedies,
    /// Empty where the roll is no go in simulation.
    pub widths: Widths,
    /// Findings that showed only once others were fixed.
    pub hidden: Vec<Advised>,
    pub unresolved: Vec<Advised>,
    pub proposal: Option<super::Proposal>,
}

/// Remedies by name, each with the objects behind the finding that it was for.
type TriedRemedies = FxHashSet<(Vec<CauseSource>, &'static str)>;

impl FoundPlan {
    /// Marks the fixes that the plan takes, and gives their settings the plan's values, so that a
    /// report advises only one of each.
    pub fn align<'f>(&self, findings: impl Iterator<Item = &'f mut Advised>) {
        let planned: FxHashMap<Target, &Action> =
            self.steps.iter().map(|step| (step.action.target(), &step.action)).collect();
        for Advised { finding, fixes, .. } in findings {
            for (suggestion, fix) in finding.suggestions.iter().zip(fixes) {
                let (Suggestion::Action(name), Some(fix)) = (suggestion, fix) else { continue };
                let was_tried = self.tried.contains(&(finding.id.sources.clone(), name));
                if let [action @ Action::Set(offered)] = &fix.actions[..]
                    && let Some(&&Action::Set(setting)) = planned.get(&action.target())
                    && setting != *offered
                    && (was_tried || is_longer_timeout(setting, *offered))
                {
                    let PlannedFix { actions, summary, .. } = drain::set(setting);
                    (fix.actions, fix.summary) = (actions, summary);
                }
                let is_taken = |action: &Action| {
                    planned.get(&action.target()).is_some_and(|step| was_tried || *step == action)
                };
                fix.is_in_plan = fix.objection.is_none() && fix.actions.iter().all(is_taken);
            }
        }
    }
}

fn is_longer_timeout(setting: Setting, other: Setting) -> bool {
    matches!((setting, other), (Setting::Timeout(seconds), Setting::Timeout(other)) if seconds > other)
}

struct PlanSearch {
    asked_width: usize,
    /// The user gave batches, so not even the width that they have is as asked.
    had_fixed_batches: bool,
    failing_at_first: FxHashSet<NodeId>,
    steps: Steps,
    tried: TriedRemedies,
    seen: FxHashSet<FindingId>,
    hidden: Vec<Advised>,
    /// Those that failed in any round after the first.
    later: Vec<NamedFinding>,
    early: Option<EarlyResults>,
}

/// What the latest round has worked out beside its verdict, in case it is the last.
struct EarlyResults {
    widths: Widths,
    /// Where that round left nothing to fix.
    roll: Option<Roll>,
}

pub fn search(first: &mut Advisor<'_>, rules: &Rules) -> Result<FoundPlan> {
    let is_large = first.cluster.pods.len() >= PODS_FOR_EARLY_WIDTHS;
    // The first round is often the last. That of a wider roll only narrows it, so it is the second.
    let likely_last_round = usize::from(first.rollout.request.width() > 1);
    run(first, rules, is_large.then_some(likely_last_round), PlanSearch::finish)
}

/// Every finding that fails once others are fixed.
pub fn concealed(first: &mut Advisor<'_>, rules: &Rules) -> Result<Vec<NamedFinding>> {
    run(first, rules, None, |search, _| search.later)
}

fn run<T>(
    first: &mut Advisor<'_>,
    rules: &Rules,
    round_with_early_widths: Option<usize>,
    finish: impl FnOnce(PlanSearch, &mut Advisor<'_>) -> T,
) -> Result<T> {
    let mut search = PlanSearch {
        asked_width: first.rollout.request.width(),
        had_fixed_batches: first.rollout.request.fixed_batches.is_some(),
        later: Vec::new(),
        early: None,
        failing_at_first: first.assessment.prediction.obstacles.iter().map(|o| o.node).collect(),
        steps: Steps::default(),
        tried: FxHashSet::default(),
        seen: failing(first).map(|finding| finding.id.clone()).collect(),
        hidden: Vec::new(),
    };
    let is_about_drains = |finding: &LinkedFinding| {
        rules
            .named(&finding.id.rule)
            .is_ok_and(|rule| !rule.explains.is_empty() || rule.fails_on_effect())
    };
    // A fix may lengthen the roll, and only a rule holds that against the window.
    let is_simulated =
        first.rollout.request.window.is_none() && failing(first).all(is_about_drains);
    let depth = if is_simulated { Depth::Simulated } else { Depth::AllRules };
    let mut changes = search.next_changes(first);
    if changes.is_empty() {
        return Ok(finish(search, first));
    }
    let (mut scenario, mut rounds, mut work) = (first.cluster.scenario.clone(), 0, 0);
    loop {
        let phase = progress::phase(format!("Trying the plan, round {}", rounds + 1));
        changes.iter().try_for_each(|change| scenario.apply(change))?;
        let cluster = Cluster::new(&scenario);
        let model = Model::new(&cluster);
        let assessor = Assessor::new(&model, rules)?;
        let (assessment, early) = if round_with_early_widths == Some(rounds) {
            let (assessment, early) = assess_beside_widths(&assessor, depth, search.asked_width)?;
            (assessment, Some(early))
        } else {
            (assessor.assess(depth)?, None)
        };
        search.early = early;
        let mut advisor = Advisor::new(&assessor, &assessment);
        search.note_hidden(&mut advisor);
        (rounds, work) = (rounds + 1, work + assessment.prediction.work);
        let may_go_on = rounds < MAX_ROUNDS && work <= MAX_WORK;
        changes = if may_go_on { search.next_changes(&mut advisor) } else { Vec::new() };
        drop(phase);
        if changes.is_empty() {
            return Ok(finish(search, &mut advisor));
        }
    }
}

fn assess_beside_widths<'a>(
    assessor: &Assessor<'a>,
    depth: Depth,
    asked_width: usize,
) -> Result<(Assessment<'a>, EarlyResults)> {
    let (rollout, simulator) = (&assessor.rollout, &assessor.simulator);
    let widths = || parallelism::safe_widths(rollout, simulator, asked_width, 0);
    let (widths, assessed) = parallel::both(true, widths, || {
        let assessment = assessor.assess(depth)?;
        // A roll that was narrowed is widened again, and described then.
        let is_final = asked_width == rollout.request.width()
            && !assessment.findings.iter().any(LinkedFinding::is_failing);
        let describe = || Roll::described(simulator, rollout.request, &assessment.prediction);
        let roll = is_final.then(describe);
        anyhow::Ok((assessment, roll))
    });
    let (assessment, roll) = assessed?;
    Ok((assessment, EarlyResults { widths, roll }))
}

fn failing<'a>(advisor: &Advisor<'a>) -> impl Iterator<Item = &'a LinkedFinding<'a>> + use<'a> {
    advisor.assessment.findings.iter().filter(|finding| finding.is_failing())
}

/// A plan says how many nodes to drain at a time, so it must not leave that as it is.
fn takes_control_plane_together(advisor: &Advisor<'_>) -> bool {
    advisor.rollout.request.width() > 1 && !advisor.rollout.control_plane_together().is_empty()
}

impl PlanSearch {
    fn note_hidden(&mut self, advisor: &mut Advisor<'_>) {
        for finding in failing(advisor) {
            self.later.push(NamedFinding::new(finding));
            // More time is the usual price of a fix, and news only for a node that seemed to drain.
            let is_about_time = finding.obstacles.iter().all(|obstacle| obstacle.seconds.is_some());
            let is_new = !is_about_time
                || finding.nodes.iter().any(|node| !self.failing_at_first.contains(node));
            if is_new && self.seen.insert(finding.id.clone()) {
                self.hidden.push(advisor.advise(finding));
            }
        }
    }

    fn least_harmful(
        &self,
        advisor: &mut Advisor<'_>,
        finding: &LinkedFinding,
    ) -> Option<(&'static Remedy, PlannedFix)> {
        let is_cut_short = advisor.assessment.prediction.is_cut_short;
        let untried = finding.actions().filter_map(remedies::named).filter(|remedy| {
            remedy.is_repeatable || !self.tried.contains(&(finding.id.sources.clone(), remedy.name))
        });
        let fixes = untried.filter_map(|remedy| Some((remedy, remedy.offer(advisor, finding)?)));
        let fixes = fixes.filter(|(_, fix)| fix.objection.is_none());
        // A placement that was seen in a search too short to end in a go is no reason to do harm.
        let is_guess =
            is_cut_short && finding.obstacles.iter().any(|o| o.is_by_chance && !o.is_certain);
        let min = fixes.min_by_key(|(_, fix)| harm(fix.cost, fix.weakens.is_some()));
        min.filter(|(_, fix)| !is_guess || (fix.cost == Cost::Safe && fix.weakens.is_none()))
    }

    /// Empty when nothing more can be done.
    fn next_changes(&mut self, advisor: &mut Advisor<'_>) -> Vec<Change> {
        if failing(advisor).next().is_some() && takes_control_plane_together(advisor) {
            return self.take(&[drain::set(Setting::MaxUnavailable(1))]);
        }
        let offers = failing(advisor)
            .filter_map(|finding| Some((finding, self.least_harmful(advisor, finding)?)))
            .min_set_by_key(|(_, (remedy, _))| remedy.turn);
        let mut fixes = Vec::new();
        for (finding, (remedy, fix)) in offers {
            self.tried.insert((finding.id.sources.clone(), remedy.name));
            fixes.push(fix);
        }
        if fixes.is_empty() {
            fixes.extend(self.margin(advisor));
        }
        self.take(&fixes)
    }

    fn take(&mut self, fixes: &[PlannedFix]) -> Vec<Change> {
        let (mut changes, mut taken) = (Vec::new(), FxHashMap::<Target, Vec<&Action>>::default());
        for fix in fixes {
            for action in &fix.actions {
                // Two values for the same thing were both worked out without knowing of the other.
                let others = taken.entry(action.target()).or_default();
                if !others.iter().any(|other| action.overwrites(other)) {
                    others.push(action);
                    self.steps.add(action, fix);
                    changes.extend(action.changes());
                }
            }
            changes.extend(fix.consequences.iter().cloned());
        }
        changes
    }

    /// After changes to the cluster, a timeout that only just suffices may not do on the next check.
    fn margin(&self, advisor: &Advisor<'_>) -> Option<PlannedFix> {
        let spare =
            advisor.options.time_limit()? - safe_timeout(&advisor.assessment.prediction.nodes)?;
        let is_too_close = self.steps.change_the_cluster() && spare < drain::JITTER;
        drain::timeout_for(advisor, advisor.longest_drain).filter(|_| is_too_close)
    }

    fn finish(mut self, advisor: &mut Advisor<'_>) -> FoundPlan {
        let (mut request, simulator) = (advisor.rollout.request.clone(), advisor.simulator);
        let mut widened = None;
        let spent = advisor.assessment.prediction.work;
        let (early_widths, early_roll) = self.early.map(|early| (early.widths, early.roll)).unzip();
        let widths = match early_widths {
            _ if !advisor.assessment.prediction.is_go() => Widths::default(),
            Some(widths) if spent == 0 => widths,
            _ => parallelism::safe_widths(advisor.rollout, simulator, self.asked_width, spent),
        };
        // The search went down to one at a time, which may be further than it had to.
        let wider = widths.all.as_ref().map(|safe| safe.nodes.min(self.asked_width));
        if let Some(wider) = wider.filter(|wider| *wider > request.width()) {
            let setting = Setting::MaxUnavailable(wider as i64);
            request = request.with(setting);
            widened = Some(simulator.predict(&request));
            self.steps.add(&Action::Set(setting), &drain::set(setting));
        }
        let waits = self.steps.waits(advisor.cluster);
        let mut steps = self.steps.all;
        // A pod that a step starts while it is still under two budgets would update only one.
        steps.sort_by_key(|step| !step.action.takes_pods_out_of_a_budget());
        steps.retain(|step| {
            self.had_fixed_batches
                || step.action != Action::Set(Setting::MaxUnavailable(self.asked_width as i64))
        });
        let unresolved = failing(advisor).map(|finding| advisor.advise(finding)).collect();
        let prediction = widened.as_ref().unwrap_or(&advisor.assessment.prediction);
        let is_timeout = |step: &Step| matches!(step.action, Action::Set(Setting::Timeout(_)));
        let has_fallback = request.parts().any(|(_, options)| options.procedure.fallback.is_some());
        let changes_impact = steps.iter().any(|step| has_fallback || !is_timeout(step));
        let roll = match early_roll.flatten() {
            _ if steps.is_empty() => Roll::new(advisor.cluster, &request, prediction),
            Some(roll) if widened.is_none() => roll,
            _ => Roll::described(simulator, &request, prediction),
        };
        let proposal = request.proposes_batches.then(|| super::batches::propose(advisor)).flatten();
        let (hidden, tried) = (self.hidden, self.tried);
        FoundPlan {
            steps,
            waits,
            roll,
            changes_impact,
            tried,
            widths,
            hidden,
            unresolved,
            proposal,
        }
    }
}
