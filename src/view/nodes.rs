//! Each node's verdict and times, in words.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::View;
use super::outline::Part;
use crate::assess::{Roll, RolledNode};
use crate::drain::Verdict;
use crate::duration;
use crate::text::{count, joined};

/// One node of the upgrade that is shown.
pub struct NodeRow<'a> {
    /// As things stand.
    pub now: &'a RolledNode,
    /// In the upgrade that is shown, which may be the one after the fixes.
    pub shown: &'a RolledNode,
    /// The numbers of the problems that concern it.
    pub causes: Vec<usize>,
}

impl RolledNode {
    /// Tells a drain that fails from an upgrade that something else stops.
    pub fn verdict_words(&self) -> &'static str {
        match (self.drain_verdict, self.outcome.verdict) {
            (Verdict::Drains, Verdict::Blocked) => "drains, but blocked",
            (Verdict::Drains, Verdict::AtRisk) => "drains, but at risk",
            (_, Verdict::Blocked) => "blocked",
            (_, Verdict::AtRisk) => "at risk",
            (_, Verdict::Drains) => "drains",
        }
    }

    /// Its typical time and its longest. A blocked drain has neither.
    pub fn times(&self) -> [String; 2] {
        let seconds = self.outcome.seconds;
        let at_most = seconds.at_most.filter(|_| self.drain_verdict != Verdict::Blocked);
        [seconds.typical, at_most].map(|time| time.map_or("-".into(), duration::rounded))
    }
}

impl NodeRow<'_> {
    /// The cells after the node's name, for `columns`.
    pub fn cells(&self, view: &View<'_>) -> Vec<String> {
        let mut cells = vec![self.now.verdict_words().into(), self.causes.iter().join(", ")];
        if view.is_planned {
            cells.push(self.shown.verdict_words().into());
        }
        cells.extend(self.shown.times());
        cells
    }
}

pub fn columns(view: &View<'_>) -> &'static [&'static str] {
    if view.is_planned {
        &["Node", "Now", "Problems", "After fixes", "Typical", "At most (rounded up)"]
    } else {
        &["Node", "Verdict", "Problems", "Typical", "At most (rounded up)"]
    }
}

/// In the order of the upgrade that is shown.
pub fn rows<'a>(view: &View<'a>, parts: &[Part<'_>]) -> Vec<NodeRow<'a>> {
    let now: FxHashMap<&str, &RolledNode> =
        view.result.roll.nodes.iter().map(|node| (node.name.as_str(), node)).collect();
    let mut causes = FxHashMap::<&str, Vec<usize>>::default();
    let mut cluster_wide = Vec::new();
    for entry in parts.iter().flat_map(|part| &part.entries) {
        if entry.findings().any(|finding| finding.nodes.is_empty()) {
            cluster_wide.push(entry.number);
        }
        for node in entry.nodes() {
            causes.entry(node).or_default().push(entry.number);
        }
    }
    let row = |shown: &'a RolledNode| {
        let own = causes.get(shown.name.as_str()).into_iter().flatten();
        let causes = own.chain(&cluster_wide).copied().sorted_unstable().dedup().collect();
        NodeRow { now: now.get(shown.name.as_str()).unwrap_or(&shown), shown, causes }
    };
    view.roll.nodes.iter().map(row).collect()
}

/// Such as `4 of 5 nodes will not drain`, without a full stop.
pub fn drains_clause(roll: &Roll, nodes_in_cluster: usize) -> String {
    let all = count(roll.nodes.len(), "node");
    let mut clauses = Vec::new();
    for (verdict, is_halted, words) in [
        (Verdict::Blocked, false, "will not drain"),
        (Verdict::Blocked, true, "will not be upgraded"),
        (Verdict::AtRisk, false, "may not drain"),
        (Verdict::AtRisk, true, "may not be upgraded"),
    ] {
        let matches =
            |node: &&RolledNode| (node.drain_verdict, node.is_halted) == (verdict, is_halted);
        match (roll.nodes.iter().filter(matches).count(), &roll.nodes[..]) {
            (0, _) => {}
            (_, [only]) => clauses.push(format!("{} {words}", only.name)),
            (nodes, _) if clauses.is_empty() => clauses.push(format!("{nodes} of {all} {words}")),
            (nodes, _) => clauses.push(format!("{nodes} more {words}")),
        }
    }
    match &roll.nodes[..] {
        _ if !clauses.is_empty() => joined(&clauses),
        [only] => format!("{} will drain", only.name),
        nodes if nodes.len() < nodes_in_cluster => format!("{all} will drain"),
        _ => format!("All {all} will drain"),
    }
}
