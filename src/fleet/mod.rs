//! The results of several clusters' checks, and the causes that they share.

mod file;

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;
use serde::Deserialize;
use serde::de::IgnoredAny;

pub use file::{FleetFile, FleetMember};

use crate::check::Novelty;
use crate::check::saved_report::{SavedFinding, SavedReport, SavedSchedule};
use crate::rules::Severity;
use crate::scenario::options::Seconds;

/// The report of one cluster, in each format that the fleet's page needs. The large ones stay in
/// files, so that memory does not grow with the fleet.
pub struct MemberReports {
    pub json: PathBuf,
    /// Written only for an HTML page.
    pub html: PathBuf,
    pub metrics: Option<String>,
}

pub struct TypicalTime {
    pub seconds: Seconds,
    pub has_node_times: bool,
    pub is_after_fixes: bool,
}

pub struct MemberCheck {
    pub go: bool,
    pub headline: String,
    pub version: Option<String>,
    /// Its open blockers and risks.
    pub causes: Vec<SavedFinding>,
    /// Some nodes or some kinds of object were left out.
    pub is_partial: bool,
    pub approvals: usize,
    pub time: Option<TypicalTime>,
    /// How many blockers and risks are gone, where there is a baseline.
    pub fixed: Option<usize>,
    pub reports: MemberReports,
}

pub struct MemberResult {
    pub name: String,
    /// The command that prints its full report.
    pub command: String,
    /// The path of its saved reports, without an ending.
    pub saved_as: Option<String>,
    /// Or why it could not be checked.
    pub check: Result<MemberCheck, String>,
}

pub struct FleetResult {
    pub members: Vec<MemberResult>,
}

/// One blocker or risk, with each cluster that has it.
pub struct FleetCause<'a> {
    /// As the first cluster has it in which it is most severe.
    pub finding: &'a SavedFinding,
    pub clusters: Vec<(&'a str, Option<Novelty>)>,
}

/// The parts of a report that only this release's page reads.
#[derive(Deserialize)]
struct ReportFigures {
    approvals: Vec<IgnoredAny>,
    plan: PlanFigures,
    baseline: Option<BaselineFigures>,
}

#[derive(Deserialize)]
struct PlanFigures {
    schedule: SavedSchedule,
}

#[derive(Deserialize)]
struct BaselineFigures {
    fixed: Vec<IgnoredAny>,
}

impl TypicalTime {
    fn of(schedule: &SavedSchedule, is_after_fixes: bool) -> Option<Self> {
        let seconds = schedule.upgrade_seconds.as_ref().unwrap_or(&schedule.seconds).typical?;
        Some(Self { seconds, has_node_times: schedule.upgrade_seconds.is_some(), is_after_fixes })
    }
}

impl MemberCheck {
    pub fn new(json: &str, reports: MemberReports) -> Result<Self> {
        let SavedReport {
            go, headline, cluster, nodes, not_checked, mut findings, schedule, ..
        } = SavedReport::parse(json)?;
        let figures: ReportFigures = serde_json::from_str(json)?;
        // Under `--only-new`, a hidden finding can be all that fails.
        let has_open = findings
            .iter()
            .any(|finding| finding.is_open() && finding.change != Some(Novelty::Old));
        findings.retain(|finding| {
            finding.is_open()
                || (!go
                    && !has_open
                    && finding.severity >= Severity::Risk
                    && finding.waived.is_none())
        });
        let as_it_stands = TypicalTime::of(&schedule, false).filter(|_| findings.is_empty());
        Ok(Self {
            go,
            headline,
            is_partial: nodes.len() < cluster.nodes || !not_checked.is_empty(),
            version: cluster.version,
            causes: findings,
            approvals: figures.approvals.len(),
            time: as_it_stands.or_else(|| TypicalTime::of(&figures.plan.schedule, true)),
            fixed: figures.baseline.map(|baseline| baseline.fixed.len()),
            reports,
        })
    }
}

impl MemberResult {
    pub fn exit_code(&self) -> u8 {
        self.check.as_ref().map_or(2, |check| (!check.go).into())
    }
}

impl FleetResult {
    pub fn exit_code(&self) -> u8 {
        self.members.iter().map(MemberResult::exit_code).max().unwrap_or(0)
    }

    pub fn names_with(&self, exit_code: u8) -> Vec<&str> {
        let members = self.members.iter().filter(|member| member.exit_code() == exit_code);
        members.map(|member| member.name.as_str()).collect()
    }

    pub fn checked(&self) -> impl Iterator<Item = (&str, &MemberCheck)> {
        self.members
            .iter()
            .filter_map(|member| Some((member.name.as_str(), member.check.as_ref().ok()?)))
    }

    /// The clusters that are a go, although blockers or risks are open or not all was checked.
    pub fn qualified_goes(&self) -> impl Iterator<Item = (&str, &MemberCheck)> {
        self.checked()
            .filter(|(_, check)| check.go && (check.is_partial || !check.causes.is_empty()))
    }

    /// The new ones first, and then those that most clusters share.
    pub fn causes(&self) -> Vec<FleetCause<'_>> {
        let all = self
            .checked()
            .flat_map(|(name, check)| check.causes.iter().map(move |cause| (name, cause)));
        let by_id = all.enumerate().into_group_map_by(|(_, (_, cause))| &cause.id);
        let in_order = by_id.into_values().sorted_by_key(|alike| alike[0].0);
        let causes = in_order.filter_map(|alike| {
            let finding = alike
                .iter()
                .map(|(_, (_, cause))| *cause)
                .min_by_key(|cause| Reverse(cause.severity))?;
            let clusters = alike.iter().map(|(_, (name, cause))| (*name, cause.change));
            Some(FleetCause { finding, clusters: clusters.unique_by(|(name, _)| *name).collect() })
        });
        let rank = |cause: &FleetCause<'_>| {
            let is_news = cause
                .clusters
                .iter()
                .any(|(_, change)| matches!(change, Some(Novelty::New | Novelty::Worse)));
            Reverse((is_news, cause.clusters.len(), cause.finding.severity))
        };
        causes.sorted_by_key(rank).collect()
    }
}
