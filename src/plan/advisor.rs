//! Works out which of a finding's remedies fit, and with which values.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::fix::PlannedFix;
use super::questions::{self, ConfigSnippet};
use super::remedies;
use crate::assess::{Assessment, Assessor, LinkedFinding, NamedFinding};
use crate::cluster::{BudgetId, Cluster, LinkedBudget, Workload};
use crate::drain::pod_timing::LONGEST_SENSIBLE_DRAIN;
use crate::drain::{FixTrial, Prediction, ResolvedRollout, Root, Simulator};
use crate::rules::{Rules, Suggestion};
use crate::scenario::options::{DrainOptions, Seconds};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExtraNodes {
    pub count: usize,
    /// The name of the node that they resemble.
    pub like: String,
}

/// What remedies can know of a scenario.
pub struct Advisor<'a> {
    pub cluster: &'a Cluster<'a>,
    pub rollout: &'a ResolvedRollout<'a>,
    pub options: &'a DrainOptions,
    pub simulator: &'a Simulator<'a>,
    pub assessment: &'a Assessment<'a>,
    pub(super) rules: &'a Rules,
    pub(super) trial: FixTrial<'a, 'a>,
    /// Until the pods that can leave in a sensible time have left the slowest node.
    pub(super) longest_drain: Seconds,
    pub(super) roots_one_at_a_time: OnceCell<FxHashSet<Root>>,
    pub(super) has_folders_with_data: OnceCell<bool>,
    pub(super) control_plane_guards: OnceCell<Vec<BudgetId>>,
}

/// A finding with its fixes. It holds no id, so it outlives the plan round that found it.
pub struct Advised {
    pub finding: NamedFinding,
    /// What the cluster shows of the unknown that the finding depends on.
    pub evidence: Vec<String>,
    /// The config entries with which an owner can settle that unknown.
    pub declare: Vec<ConfigSnippet>,
    /// For each of the finding's suggestions, the fix if it is an action that fits.
    pub fixes: Vec<Option<PlannedFix>>,
    /// The drain under which it was found.
    pub options: DrainOptions,
    /// Where a search has shown that they remove it.
    pub extra_nodes: Option<ExtraNodes>,
}

impl<'a> Advisor<'a> {
    pub fn new(
        Assessor { rollout, simulator, rules, .. }: &'a Assessor<'a>,
        assessment: &'a Assessment<'a>,
    ) -> Self {
        let Prediction { nodes, obstacles, .. } = &assessment.prediction;
        let drains = (nodes.iter().map(|node| node.busy_at_most))
            .chain(obstacles.iter().filter_map(|obstacle| obstacle.seconds))
            .filter(|seconds| *seconds <= LONGEST_SENSIBLE_DRAIN);
        Self {
            cluster: rollout.cluster,
            rollout,
            options: &rollout.request.options,
            simulator,
            assessment,
            rules,
            trial: FixTrial::new(simulator),
            longest_drain: drains.max().unwrap_or(0),
            roots_one_at_a_time: OnceCell::new(),
            has_folders_with_data: OnceCell::new(),
            control_plane_guards: OnceCell::new(),
        }
    }

    pub fn advise(&mut self, finding: &LinkedFinding) -> Advised {
        let fix = |suggestion: &Suggestion| match suggestion {
            Suggestion::Action(name) => remedies::named(name)?.offer(self, finding),
            _ => None,
        };
        let fixes: Vec<Option<PlannedFix>> = finding.suggestions.iter().map(fix).collect();
        let answers = self.rules.named(&finding.id.rule).map_or(&[][..], |rule| &rule.settled_by);
        Advised {
            finding: NamedFinding::new(finding),
            evidence: questions::evidence(self.cluster, finding, answers),
            declare: questions::snippets(self.cluster, finding, &fixes, answers),
            fixes,
            options: self.options_for(finding).clone(),
            extra_nodes: None,
        }
    }

    /// The drain of its first node.
    pub(super) fn options_for(&self, finding: &LinkedFinding) -> &'a DrainOptions {
        finding.nodes.first().map_or(self.options, |node| self.rollout.options_at(*node))
    }

    pub(super) fn budget(&self, finding: &LinkedFinding) -> Option<&'a LinkedBudget<'a>> {
        Some(&self.cluster.budgets[finding.budget?])
    }

    pub(super) fn workload(&self, finding: &LinkedFinding) -> Option<&'a Workload<'a>> {
        Some(&self.cluster.workloads[finding.workload?])
    }
}
