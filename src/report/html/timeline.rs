//! The geometry of the timeline: the whole roll as one strip, and each node against its timeout.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{
    check::{Bounds, Impact, Node, Outcome, Report},
    drain::Verdict,
    duration,
    scenario::options::Seconds,
};

const MOST_SEGMENTS: usize = 100;
/// A longer timeout is left off the scale, since it would shrink every bar to nothing.
const MOST_SPARE_FACTOR: Seconds = 6;

pub struct Timeline<'a> {
    /// What the full width of a bar stands for.
    pub scale: String,
    pub segments: Vec<Segment>,
    pub rows: Vec<Row<'a>>,
}

/// One or more batches.
pub struct Segment {
    pub weight: Seconds,
    pub verdict: &'static str,
    pub has_outage: bool,
    pub label: String,
}

pub struct Row<'a> {
    pub node: &'a Node,
    pub severity: &'static str,
    pub namespaces: String,
    /// At the latest, counting the time that nodes are out only where that is known.
    pub start: String,
    pub bars: Vec<Bar>,
    /// Those of workloads that nobody is known to need.
    pub other_outages: usize,
}

/// Its lengths are percentages.
pub struct Bar {
    pub label: String,
    pub class: &'static str,
    pub text: String,
    pub least: Seconds,
    pub most: Seconds,
    pub limit: Option<Seconds>,
    pub is_endless: bool,
}

struct Scale(Seconds);

impl Scale {
    fn share(&self, seconds: Seconds) -> Seconds {
        (seconds.saturating_mul(100) / self.0).clamp(0, 100)
    }

    fn bar(&self, label: String, class: &'static str, text: String, seconds: Bounds) -> Bar {
        Bar {
            label,
            class,
            text,
            least: self.share(seconds.at_least),
            most: seconds.at_most.map_or(100, |most| self.share(most)),
            limit: None,
            is_endless: seconds.at_most.is_none(),
        }
    }

    fn drain(&self, label: &str, own: Outcome) -> Bar {
        let verdict: &str = own.verdict.into();
        let limit = own.limit_seconds.map(|limit| format!(", limit {}", duration::format(limit)));
        let text = format!("{verdict}: {}{}", own.time(), limit.unwrap_or_default());
        let limit =
            own.limit_seconds.filter(|limit| *limit <= self.0).map(|limit| self.share(limit));
        Bar { limit, ..self.bar(label.into(), verdict, text, own.seconds) }
    }

    fn outage(&self, row: &Impact) -> Bar {
        self.bar(
            row.object.path(),
            "outage",
            format!("{}: {}", row.ready(), row.how_long()),
            row.seconds,
        )
    }
}

impl<'a> Timeline<'a> {
    pub fn new(report: &'a Report) -> Self {
        let is_planned = report.shows_planned_roll();
        let expected = |node: &Node| if is_planned { node.after_plan } else { node.outcome };
        let outages = report.expected_impact().filter(|row| row.is_down() || row.loses_majority);
        let outages =
            outages.flat_map(|row| row.nodes.iter().map(move |node| (node, row))).into_group_map();
        let mut namespaces = FxHashMap::<&str, Vec<&str>>::default();
        for finding in report.shown_findings() {
            for node in &finding.nodes {
                namespaces.entry(node).or_default().push(&finding.ownership.namespace);
            }
        }

        let outcomes = || report.nodes.iter().flat_map(|node| [node.outcome, expected(node)]);
        let bounds = outcomes()
            .map(|own| own.seconds)
            .chain(outages.values().flatten().filter(|row| row.serious).map(|row| row.seconds));
        let longest =
            bounds.map(|own| own.at_most.unwrap_or(own.at_least)).max().unwrap_or(0).max(10);
        let limits = outcomes().filter_map(|own| own.limit_seconds);
        let near = limits.filter(|limit| *limit <= longest.saturating_mul(MOST_SPARE_FACTOR));
        let scale = Scale(near.fold(longest, Seconds::max));

        let length = |batch: &[Node]| {
            let drain = |own: Outcome| own.seconds.at_most.or(own.limit_seconds).unwrap_or(0);
            batch
                .iter()
                .map(|node| drain(expected(node)) + node.longest_time_out())
                .max()
                .unwrap_or(0)
        };
        let batches =
            report.nodes.chunk_by(|a, b| expected(a).batch == expected(b).batch).collect_vec();
        let (mut rows, mut start) = (Vec::new(), 0);
        for batch in &batches {
            rows.extend(batch.iter().map(|node| {
                let own = outages.get(&node.name).map_or(&[][..], Vec::as_slice);
                let drains = match is_planned {
                    true => vec![
                        scale.drain("now", node.outcome),
                        scale.drain("with the plan", node.after_plan),
                    ],
                    false => vec![scale.drain("drain", node.outcome)],
                };
                let serious = own.iter().filter(|row| row.serious).map(|row| scale.outage(row));
                let concerned = namespaces.remove(node.name.as_str()).into_iter().flatten();
                Row {
                    node,
                    severity: match node.outcome.verdict {
                        Verdict::Blocked => "blocker",
                        Verdict::AtRisk => "risk",
                        Verdict::Drains if own.is_empty() => "none",
                        Verdict::Drains => "warning",
                    },
                    namespaces: concerned
                        .chain(own.iter().map(|row| row.ownership.namespace.as_str()))
                        .unique()
                        .join(" "),
                    start: duration::format(start),
                    bars: drains.into_iter().chain(serious).collect(),
                    other_outages: own.iter().filter(|row| !row.serious).count(),
                }
            }));
            start = length(batch).saturating_add(start);
        }

        let segment = |group: &[&[Node]]| {
            let nodes = || group.iter().copied().flatten();
            let ends = nodes().next().into_iter().chain(nodes().skip(1).last());
            Segment {
                weight: group.iter().map(|batch| length(batch)).fold(0, Seconds::saturating_add),
                verdict: nodes()
                    .map(|node| node.outcome.verdict)
                    .max()
                    .unwrap_or(Verdict::Drains)
                    .into(),
                has_outage: nodes()
                    .filter_map(|node| outages.get(&node.name))
                    .flatten()
                    .any(|row| row.serious),
                label: ends.map(|node| &node.name).join(" to "),
            }
        };
        let segments =
            batches.chunks(batches.len().div_ceil(MOST_SEGMENTS).max(1)).map(segment).collect();
        Self { scale: duration::format(scale.0), segments, rows }
    }
}
