//! The geometry of the timeline: today's verdicts as one strip, and each drain against its timeout.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::drain::Verdict;
use crate::duration;
use crate::scenario::options::Seconds;
use crate::view::View;
use crate::view::approvals::{Approval, ApprovalKind};
use crate::view::nodes::{self, NodeRow};
use crate::view::outline::Part;

/// A longer timeout is left off the scale, since it would shrink every bar to nothing.
const MAX_SPARE_FACTOR: Seconds = 6;
const MIN_SCALE: Seconds = 10;

pub struct Chart<'a> {
    /// What the full width of a bar stands for.
    pub scale: String,
    pub segments: Vec<Segment>,
    pub rows: Vec<Row<'a>>,
}

/// Neighbouring nodes with the same verdict. Each node has the same width.
pub struct Segment {
    pub nodes: usize,
    pub verdict: &'static str,
    pub label: String,
    /// The place of its first node among the rows.
    pub first_row: usize,
}

pub struct Row<'a> {
    pub node: NodeRow<'a>,
    pub severity: &'static str,
    /// Of the findings and outages that concern it.
    pub namespaces: Vec<&'a str>,
    pub bar: Bar,
    pub outages: Vec<&'a Approval>,
}

/// Its lengths are percentages.
pub struct Bar {
    pub text: String,
    pub typical: Seconds,
    pub at_most: Seconds,
    pub limit: Option<Seconds>,
    pub is_endless: bool,
}

pub fn verdict_class(verdict: Verdict) -> &'static str {
    verdict.into()
}

fn bar(row: &NodeRow<'_>, scale: Seconds) -> Bar {
    let (seconds, limit) = (row.shown.outcome.seconds, row.shown.outcome.limit_seconds);
    let share = |seconds: Seconds| (seconds.saturating_mul(100) / scale).clamp(0, 100);
    let is_blocked = row.shown.drain_verdict == Verdict::Blocked;
    let [typical, at_most] = row.shown.times();
    let times = match (seconds.typical, seconds.at_most) {
        _ if is_blocked => "does not finish".into(),
        (None, _) => "may not finish".into(),
        (Some(_), None) => format!("about {typical}, if it finishes"),
        (Some(_), Some(_)) => format!("about {typical}, at most {at_most}"),
    };
    let timeout = limit.map(|limit| format!(" (timeout {})", duration::format(limit)));
    Bar {
        text: times + &timeout.unwrap_or_default(),
        typical: share(seconds.typical.unwrap_or(0)),
        at_most: seconds.at_most.map_or(100, share),
        limit: limit.filter(|limit| *limit <= scale).map(share),
        is_endless: is_blocked || seconds.at_most.is_none(),
    }
}

fn scale(view: &View<'_>) -> Seconds {
    let outcomes = || view.roll.nodes.iter().map(|node| node.outcome);
    let longest =
        outcomes().filter_map(|outcome| outcome.seconds.at_most).fold(MIN_SCALE, Seconds::max);
    let limits = outcomes().filter_map(|outcome| outcome.limit_seconds);
    limits
        .filter(|limit| *limit <= longest.saturating_mul(MAX_SPARE_FACTOR))
        .fold(longest, Seconds::max)
}

fn segments(rows: &[Row<'_>]) -> Vec<Segment> {
    let (mut segments, mut first_row) = (Vec::new(), 0);
    for alike in rows.chunk_by(|a, b| a.node.now.outcome.verdict == b.node.now.outcome.verdict) {
        let first = alike[0].node.now;
        let names = [first].into_iter().chain(alike[1..].last().map(|row| row.node.now));
        segments.push(Segment {
            nodes: alike.len(),
            verdict: verdict_class(first.outcome.verdict),
            label: format!(
                "{}: {}",
                names.map(|node| &node.name).join(" to "),
                first.verdict_words()
            ),
            first_row,
        });
        first_row += alike.len();
    }
    segments
}

impl<'a> Chart<'a> {
    pub fn new(view: &'a View<'a>, parts: &[Part<'_>]) -> Self {
        let mut outages = FxHashMap::<&str, Vec<&Approval>>::default();
        for approval in view.approvals.iter().filter(|each| each.kind == ApprovalKind::Downtime) {
            for node in &approval.nodes {
                outages.entry(node).or_default().push(approval);
            }
        }
        let mut namespaces = FxHashMap::<&str, Vec<&str>>::default();
        for finding in &view.findings {
            for node in &finding.nodes {
                namespaces.entry(node).or_default().push(&finding.ownership.namespace);
            }
        }
        let (scale, mut rows) = (scale(view), Vec::new());
        for node in nodes::rows(view, parts) {
            let outages = outages.remove(node.now.name.as_str()).unwrap_or_default();
            let mut concerned = namespaces.remove(node.now.name.as_str()).unwrap_or_default();
            concerned.extend(outages.iter().map(|outage| outage.ownership.namespace.as_str()));
            rows.push(Row {
                severity: match node.now.outcome.verdict {
                    Verdict::Blocked => "blocker",
                    Verdict::AtRisk => "risk",
                    Verdict::Drains if outages.is_empty() => "none",
                    Verdict::Drains => "warning",
                },
                namespaces: concerned.into_iter().unique().collect(),
                bar: bar(&node, scale),
                outages,
                node,
            });
        }
        Self { scale: duration::rounded(scale), segments: segments(&rows), rows }
    }
}
