//! Which roll, which findings and which impact are shown.

use rustc_hash::{FxHashMap, FxHashSet};
use wildmatch::WildMatch;

use super::approvals::{self, Approval};
use super::outline::Entry;
use crate::assess::{Harm, Impact, NodeOutcome, ObjectName, Ownership, Roll, RolledNode};
use crate::check::{CheckResult, Finding, Fix, Novelty, Restore};
use crate::rules::Severity;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GroupBy {
    Namespace,
    Label(String),
}

#[derive(Clone, Default)]
pub struct ViewOptions {
    pub lists_all: bool,
    pub group_by: Option<GroupBy>,
    /// Globs for namespaces and teams. Without any, everything is listed.
    pub show: Vec<String>,
}

pub struct View<'a> {
    pub result: &'a CheckResult,
    pub options: ViewOptions,
    pub is_only_new: bool,
    /// Under `--only-new` none is shown, since it is also about the old findings.
    pub has_plan: bool,
    /// Times and impact are those once the plan's steps are applied, since that is what a review approves.
    pub is_planned: bool,
    /// Nodes and their order are no concern of one team's part, or of one change.
    pub shows_nodes: bool,
    /// The roll whose times and impact are shown, in every format. It is the one that the script runs.
    pub roll: &'a Roll,
    pub impact: Vec<&'a Impact>,
    pub harms: Vec<&'a Harm>,
    pub approvals: Vec<Approval>,
    /// Without the gaps, which have a section of their own.
    pub findings: Vec<&'a Finding>,
    shown_owners: Vec<WildMatch>,
    /// The ids of the findings that the plan does not fix.
    unresolved: FxHashSet<&'a str>,
}

impl<'a> View<'a> {
    pub fn new(result: &'a CheckResult, options: ViewOptions) -> Self {
        let (plan, only_new) = (&result.plan, result.only_new);
        let has_plan = (plan.has_steps() || !plan.is_complete()) && !only_new;
        let proposed = plan.proposal.as_ref().filter(|_| !only_new).map(|proposal| &proposal.best);
        let is_planned = has_plan && plan.has_steps() && (!result.go || proposed.is_some());
        let mut view = Self {
            result,
            is_only_new: only_new,
            has_plan,
            is_planned,
            shows_nodes: options.show.is_empty() && !only_new,
            roll: proposed.unwrap_or(if is_planned { &plan.roll } else { &result.roll }),
            harms: Vec::new(),
            approvals: Vec::new(),
            unresolved: plan.unresolved.iter().map(|finding| finding.id.as_str()).collect(),
            impact: Vec::new(),
            findings: Vec::new(),
            shown_owners: options.show.iter().map(|glob| WildMatch::new(glob)).collect(),
            options,
        };
        let touched: Option<FxHashSet<_>> =
            only_new.then(|| super::what_if::affected(result).collect());
        let is_touched =
            |object: &ObjectName| touched.as_ref().is_none_or(|all| all.contains(object));
        for row in &view.roll.impact {
            if view.shows(&row.ownership) && is_touched(&row.object) {
                view.impact.push(row);
            }
        }
        for harm in &view.roll.harms {
            if view.shows(&harm.ownership) && is_touched(&harm.object) {
                view.harms.push(harm);
            }
        }
        view.approvals = approvals::all(&view);
        for finding in &result.findings {
            if view.shows(&finding.ownership) && !finding.is_gap && view.is_at_issue(finding) {
                view.findings.push(finding);
            }
        }
        view
    }

    /// Whether `--show` lists what belongs to this owner.
    pub fn shows(&self, Ownership { owner, namespace }: &Ownership) -> bool {
        let is_named = |name: &String| self.shown_owners.iter().any(|glob| glob.matches(name));
        self.shown_owners.is_empty() || owner.iter().chain([namespace]).any(is_named)
    }

    /// Under `--only-new`, the old ones have a section of their own.
    pub fn is_at_issue(&self, finding: &Finding) -> bool {
        !(self.is_only_new && finding.change == Some(Novelty::Old))
    }

    /// Of the whole cluster.
    pub fn open_findings(&self, severity: Severity) -> impl Iterator<Item = &'a Finding> {
        self.result.findings.iter().filter(move |finding| {
            finding.severity == severity && finding.waived.is_none() && self.is_at_issue(finding)
        })
    }

    /// The plan's changes to the cluster, and its waits.
    pub fn plan_steps(&self) -> impl Iterator<Item = &'a Fix> {
        self.result.plan.prepare.iter().filter(|step| self.shows(&step.ownership))
    }

    pub fn restore_steps(&self) -> impl Iterator<Item = &'a Restore> {
        self.result.plan.restore.iter().filter(|step| self.shows(&step.ownership))
    }

    /// Whether the plan leaves any of the entry's findings.
    pub fn is_unresolved(&self, entry: &Entry<'_>) -> bool {
        entry.findings().any(|finding| self.unresolved.contains(finding.id.as_str()))
    }

    /// How many nodes can be drained together. One at a time is no news beside a no-go.
    pub fn widths_sentence(&self) -> Option<String> {
        let widths = if self.is_planned { &self.result.plan.widths } else { &self.result.widths };
        let is_news = self.options.lists_all
            || widths.all.iter().chain(&widths.workers).any(|width| width.nodes > 1);
        let lead = if self.is_planned { "After the fixes, the" } else { "The" };
        widths.sentence(lead).filter(|_| is_news)
    }

    /// Each node as things stand, with its outcome once the plan is carried out.
    pub fn nodes(&self) -> Vec<(&'a RolledNode, NodeOutcome)> {
        let planned = self.result.plan.roll.nodes.iter().map(|node| (&node.name, node.outcome));
        let planned: FxHashMap<_, _> = planned.collect();
        let nodes = self.result.roll.nodes.iter();
        nodes.map(|node| (node, *planned.get(&node.name).unwrap_or(&node.outcome))).collect()
    }

    /// How many of a list to show.
    pub fn list_limit(&self, usually: usize) -> usize {
        if self.options.lists_all { usize::MAX } else { usually }
    }

    /// What a report calls an owner, also where there is none.
    pub fn owner_name(&self, ownership: &Ownership) -> String {
        match (&ownership.owner, &self.options.group_by) {
            (Some(owner), _) => owner.clone(),
            (None, Some(GroupBy::Label(key))) if !ownership.namespace.is_empty() => {
                format!("(no label {key})")
            }
            (None, _) => "the cluster".into(),
        }
    }
}
