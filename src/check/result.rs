//! The result of a check. Every text in it is one line without control characters, so a renderer
//! escapes only what its own format needs. `view` decides which of it people are shown.

use super::unrestored::Unrestored;
use super::{
    Assumed, Explanation, FailOn, Finding, Fix, Next, ReportedGap, Resume, SinceBaseline,
    StartingPod, TargetReadiness, WhatIf, waiver,
};
use crate::assess::{Ownership, Roll};
use crate::drain::Verdict;
use crate::objects::Time;
use crate::plan::{Guard, Mark, Proposal, Widths};

pub struct CheckResult {
    /// The worst node's.
    pub verdict: Verdict,
    pub go: bool,
    pub fail_on: FailOn,
    pub cluster: ClusterSummary,
    /// As things stand.
    pub roll: Roll,
    pub widths: Widths,
    /// With `--explain`.
    pub explanation: Option<Explanation>,
    /// Where the check went by the tool that the nodes show: those that plain kubectl would not drain.
    pub blocked_for_kubectl: Option<Vec<String>>,
    pub findings: Vec<Finding>,
    pub assumed: Vec<Assumed>,
    pub waivers: Vec<waiver::WaiverOutcome>,
    pub not_checked: Vec<ReportedGap>,
    /// With a target version.
    pub readiness: Option<TargetReadiness>,
    pub plan: Plan,
    pub unrestored: Vec<Unrestored>,
    pub resume: Option<Resume>,
    /// With `--wait`.
    pub starting: Vec<StartingPod>,
    pub what_if: Option<WhatIf>,
    pub baseline: Option<SinceBaseline>,
    /// Only what is new or worse has decided `go`.
    pub only_new: bool,
}

pub struct ClusterSummary {
    pub context: Option<String>,
    /// That of its kube-system namespace.
    pub uid: Option<String>,
    pub version: Option<String>,
    pub taken_at: Time,
    pub nodes: usize,
    pub pods: usize,
    /// Any one of these uids shows that a cluster is this one.
    pub known_uids: Vec<String>,
    /// Prints those of the cluster that the commands would reach.
    pub uid_command: String,
}

pub struct Plan {
    pub prepare: Vec<Fix>,
    /// The changes to the drain, which `roll` already has.
    pub settings: Vec<Fix>,
    pub restore: Vec<Restore>,
    pub unresolved: Vec<Finding>,
    /// Once the plan is carried out.
    pub roll: Roll,
    pub widths: Widths,
    /// It changes more than the time limit.
    pub changes_impact: bool,
    /// How to run proposed or given batches.
    pub run: Option<Next>,
    /// How a command for this cluster starts.
    pub kubectl: String,
    /// The options of a later check of this cluster with plain kubectl, once the plan is carried out.
    pub gate_options: Vec<String>,
    pub proposal: Option<Proposal>,
}

#[derive(Clone)]
pub struct Restore {
    pub description: String,
    pub command: String,
    pub guard: Option<Guard>,
    pub mark: Option<Mark>,
    pub ownership: Ownership,
}

impl CheckResult {
    /// The nodes of each window, where the roll may not fit one.
    pub fn windows(&self) -> Vec<Vec<&str>> {
        self.plan.roll.windows().or_else(|| self.roll.windows()).unwrap_or_default()
    }

    pub fn count_unrestored(&self) -> usize {
        self.unrestored.iter().filter(|change| change.ours).count()
    }
}

impl Plan {
    pub fn is_complete(&self) -> bool {
        self.unresolved.is_empty()
    }

    pub fn has_steps(&self) -> bool {
        !(self.prepare.is_empty() && self.settings.is_empty())
    }

    /// Complete, for `kubectl drain` and for a check.
    pub fn flags(&self) -> Vec<String> {
        self.roll.request.options.flags.words()
    }

    /// The proposed ones, if there are any.
    pub fn batches(&self) -> Vec<Vec<&str>> {
        self.proposal.as_ref().map_or(&self.roll, |proposal| &proposal.best).batches()
    }
}
