//! Sets a check's findings beside those of an earlier report.

use anyhow::{Result, ensure};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::saved_report::{SavedFinding, SavedReport};
use super::{ClusterSummary, Finding, Mended, Novelty, ReportedGap, odds};
use crate::assess::{ObjectName, Roll};
use crate::drain::Chance;
use crate::objects::{Kind, Objects, Time};
use crate::rules::Severity;
use crate::scenario::DrainRequest;
use crate::text::plain;

/// A search that ends in a go has made so many runs wherever it saw a near miss.
const RUNS_OF_A_GO: usize = 300;
/// The ids of the rules that hold the upgrade's time against `--window` start so.
const WINDOW_RULES: &str = "window-";

/// What a baseline is compared with, besides the findings.
pub struct PresentCheck<'a> {
    pub cluster: &'a ClusterSummary,
    pub objects: &'a Objects,
    pub roll: &'a Roll,
    pub not_checked: &'a [ReportedGap],
}

pub struct SinceBaseline {
    /// When the earlier check read the cluster.
    pub taken_at: Time,
    /// The blockers and risks that are gone.
    pub fixed: Vec<Mended>,
    /// Where the two checks differ in what they assume.
    pub notes: Vec<String>,
}

/// The first release wrote no ids, so its findings go by their rules and their objects.
#[derive(PartialEq, Eq, Hash)]
enum FindingKey<'a> {
    Id(&'a str),
    About(&'a str, Option<ObjectName>),
}

struct EarlierFindings<'a> {
    report: &'a SavedReport,
    /// Each with its place in the report.
    by_key: FxHashMap<FindingKey<'a>, usize>,
    runs_at: FxHashMap<&'a str, usize>,
    was_clear: bool,
    /// The upgrade takes half as many windows again as it did.
    has_outgrown_window: bool,
}

impl<'a> EarlierFindings<'a> {
    fn new(report: &'a SavedReport, roll: &Roll) -> Self {
        let mut by_key = FxHashMap::default();
        for (at, finding) in report.findings.iter().enumerate() {
            let key = match &finding.id {
                Some(id) => FindingKey::Id(id),
                None => FindingKey::About(&finding.rule, finding.objects().next()),
            };
            by_key.entry(key).or_insert(at);
        }
        let runs_at = report.nodes.iter().map(|node| (node.name.as_str(), node.runs)).collect();
        let was_clear = report.findings.iter().all(|finding| finding.severity < Severity::Risk);
        let windows = |seconds: i64, window: Option<i64>| Some(seconds as f64 / window? as f64);
        let then = report.schedule.upgrade_seconds.as_ref();
        let then = then.and_then(|time| windows(time.at_least, report.drain.window_seconds));
        let now = windows(roll.timeline.whole.at_least, roll.request.window);
        let has_outgrown_window = now.zip(then).is_some_and(|(now, then)| now > 1.5 * then);
        Self { report, by_key, runs_at, was_clear, has_outgrown_window }
    }

    fn place_of(&self, finding: &Finding) -> Option<usize> {
        let about = || FindingKey::About(&finding.rule, finding.objects.first().cloned());
        self.by_key.get(&FindingKey::Id(&finding.id)).or_else(|| self.by_key.get(&about())).copied()
    }

    /// What the earlier search shows of a risk that it did not meet. About half of its runs were left
    /// to chance, and it may have ended at its first failure.
    fn never_met(&self, finding: &Finding) -> Chance {
        let at_nodes = finding.nodes.iter().filter_map(|node| self.runs_at.get(node.as_str()));
        let runs = at_nodes.min().or(self.runs_at.values().min()).copied().unwrap_or(0);
        let is_thorough = self.was_clear && finding.severity >= Severity::Risk;
        Chance {
            failed: 0,
            runs: if is_thorough { RUNS_OF_A_GO } else { runs.min(RUNS_OF_A_GO) / 2 },
        }
    }

    fn novelty(&self, finding: &Finding, place: Option<usize>) -> Novelty {
        let Some(old) = place.map(|at| &self.report.findings[at]) else {
            let is_new =
                finding.frequency.is_none_or(|now| odds::has_risen(self.never_met(finding), now));
            return if is_new { Novelty::New } else { Novelty::Old };
        };
        let has_grown = match (finding.frequency, old.chance()) {
            (Some(now), Some(then)) => odds::has_risen(then, now),
            (Some(_), None) => false,
            (None, _) if finding.rule.starts_with(WINDOW_RULES) => self.has_outgrown_window,
            (None, _) => has_grown(old, finding),
        };
        if old.waived.is_some() && finding.waived.is_none() {
            return Novelty::Worse;
        }
        Novelty::of_known(old.severity, finding.severity, has_grown)
    }
}

/// Times that were seen in the cluster differ a little from check to check.
fn has_grown(old: &SavedFinding, now: &Finding) -> bool {
    // The first release did not tell apart the nodes to which only its simulation brought pods.
    let homes_before = old.nodes.len().saturating_sub(old.moved_to.len());
    let takes_longer =
        now.seconds.zip(old.seconds).is_some_and(|(now, then)| now > then.saturating_add(then / 2));
    (old.id.is_some() && now.nodes.len().saturating_sub(now.moved_to.len()) > homes_before)
        || takes_longer
}

fn differences(earlier: &SavedReport, request: &DrainRequest) -> Vec<String> {
    let (drain, or) =
        (&earlier.drain, |value: &Option<String>| value.clone().unwrap_or("none".into()));
    let settings = [
        ("drain", drain.command.clone(), request.options.flags.command()),
        ("profile", or(&drain.profile), or(&request.profile)),
        (
            "target version",
            or(&drain.to_version),
            or(&request.target.map(|version| version.to_string())),
        ),
    ];
    let changed = settings.into_iter().filter(|(_, then, now)| then != now);
    changed
        .map(|(what, then, now)| {
            plain(&format!("The earlier check had another {what}: {then}, and now {now}.")).into()
        })
        .collect()
}

impl PresentCheck<'_> {
    fn has_node(&self, name: &str) -> bool {
        self.objects.has(Kind::Node, "", name)
    }

    /// Returns whether the uids show it. Without them, a node that both have must do.
    fn ensure_same_cluster(&self, earlier: &SavedReport) -> Result<bool> {
        ensure!(
            earlier.what_if.is_none(),
            "the baseline is a report of --what-if, whose change the cluster may not have: give the report of a plain check"
        );
        let Some((then, now)) = earlier.cluster.uid.as_ref().zip(self.cluster.uid.as_ref()) else {
            ensure!(
                earlier.nodes.iter().any(|node| self.has_node(&node.name)),
                "the baseline seems to be a report on another cluster, since none of its nodes is in this one: give one on this cluster"
            );
            return Ok(false);
        };
        ensure!(
            then == now,
            "the baseline is a report on another cluster, since its kube-system namespace has another uid: give one on this cluster"
        );
        Ok(true)
    }

    fn covers_less_than(&self, earlier: &SavedReport) -> bool {
        let is_new = |gap: &ReportedGap| {
            !gap.decisive.is_empty() && !earlier.not_checked.contains(&gap.message)
        };
        let request = &self.roll.request;
        self.not_checked.iter().any(is_new)
            || (earlier.drain.to_version.is_some() && request.target.is_none())
            || (earlier.drain.window_seconds.is_some() && request.window.is_none())
            || (!request.options.flags.pod_selector.is_empty()
                && earlier.drain.command != request.options.flags.command())
    }
}

/// Marks each finding as new, worse or old.
pub fn compare(
    earlier: &SavedReport,
    present: &PresentCheck<'_>,
    findings: &mut [Finding],
) -> Result<SinceBaseline> {
    let mut notes = differences(earlier, &present.roll.request);
    if !present.ensure_same_cluster(earlier)? {
        notes.push("Only the names of nodes show that the baseline is about this cluster, since one of the checks did not read the kube-system namespace.".into());
    }
    let covers_less = present.covers_less_than(earlier);
    if covers_less {
        notes.push(
            "This check covers less than the earlier one, so nothing counts as fixed.".into(),
        );
    }
    let checked: FxHashSet<&str> = present.roll.nodes.iter().map(|node| &*node.name).collect();
    let is_left_out = |node: &String| !checked.contains(&**node) && present.has_node(node);
    let (known, mut is_still_there) =
        (EarlierFindings::new(earlier, present.roll), vec![false; earlier.findings.len()]);
    for finding in findings {
        let place = known.place_of(finding);
        place.into_iter().for_each(|at| is_still_there[at] = true);
        finding.change = Some(known.novelty(finding, place));
    }
    // A search may as well miss a rare risk that is still there.
    let is_fixed = |(old, is_there): &(&SavedFinding, bool)| {
        !is_there
            && !covers_less
            && !old.nodes.iter().any(is_left_out)
            && old.severity >= Severity::Risk
            && old.chance().is_none_or(|then| odds::has_risen(odds::never_met(then), then))
    };
    let fixed =
        earlier.findings.iter().zip(is_still_there).filter(is_fixed).map(|(old, _)| Mended {
            id: plain(old.id.as_ref().unwrap_or(&old.rule)).into(),
            rule: plain(&old.rule).into(),
            severity: old.severity,
            objects: old.objects().collect(),
            message: plain(&old.message).into(),
        });
    Ok(SinceBaseline { taken_at: earlier.cluster.taken_at, fixed: fixed.collect_vec(), notes })
}
