//! The list to approve, shortened for a terminal: the first items in full, and the rest by name.

use itertools::Itertools;

use super::approvals::{Approval, ApprovalKind};
use crate::assess::Prevention;
use crate::duration;
use crate::text::{count, listed};

/// So many items of each kind get a sentence, and those that the plan causes up to the next.
const MAX_SENTENCES: usize = 3;
const MAX_SENTENCES_FROM_PLAN: usize = 10;
const MAX_NAMES: usize = 16;

/// What the plan itself causes comes first, and is never cut off.
fn names(approvals: &[&Approval]) -> String {
    let max = approvals.iter().filter(|approval| approval.is_from_plan).count().max(MAX_NAMES);
    listed(&approvals.iter().map(|approval| approval.name()).collect_vec(), max)
}

fn outage_words(outages: &[&Approval]) -> String {
    let longest = outages.iter().try_fold(0, |max, outage| Some(outage.seconds_at_most?.max(max)));
    match longest {
        Some(seconds) => {
            format!(" workloads lose service, for up to {} at a time", duration::rounded(seconds))
        }
        None => " workloads lose service, some until a node is back or longer".into(),
    }
}

fn prevention_line(approvals: &[&Approval]) -> Option<String> {
    let preventions = approvals.iter().filter_map(|approval| approval.prevention);
    match (&preventions.sorted().dedup().collect_vec()[..], approvals.len()) {
        ([], _) => None,
        ([only], 1) => Some(only.advice().into()),
        ([Prevention::Budget], _) => {
            Some("A PDB with maxUnavailable 1 keeps a workload with several replicas up.".into())
        }
        _ => Some(
            "To prevent downtime, give a workload at least 2 replicas (if it can run 2) and a PDB."
                .into(),
        ),
    }
}

/// Each line with its label. A line of advice has none.
pub fn of(approvals: &[&Approval], lists_all: bool) -> Vec<(&'static str, String)> {
    let mut lines = Vec::new();
    for of_kind in approvals.chunk_by(|a, b| a.kind == b.kind) {
        let (kind, label) = (of_kind[0].kind, of_kind[0].kind.label());
        if lists_all {
            for approval in of_kind {
                let advice = approval.prevention.map(Prevention::advice);
                lines
                    .push((label, [approval.message.as_str()].into_iter().chain(advice).join(" ")));
            }
            continue;
        }
        let (mut scratch, mut others): (Vec<&Approval>, Vec<&Approval>) =
            of_kind.iter().partition(|approval| approval.is_scratch);
        if scratch.len() == 1 {
            others.append(&mut scratch);
        }
        let from_plan = others.iter().filter(|approval| approval.is_from_plan).count();
        let max = from_plan.clamp(MAX_SENTENCES, MAX_SENTENCES_FROM_PLAN);
        let (first, rest) =
            others.split_at(if others.len() <= max + 1 { others.len() } else { max });
        lines.extend(first.iter().map(|approval| (label, approval.message.clone())));
        if !rest.is_empty() {
            let what =
                if kind == ApprovalKind::Downtime { outage_words(rest) } else { String::new() };
            lines.push((label, format!("{} more{what}: {}.", rest.len(), names(rest))));
        }
        if !scratch.is_empty() {
            let workloads = count(scratch.len(), "workload");
            lines.push((
                label,
                format!(
                    "{workloads} lose emptyDirs that are probably scratch space (--all names the volumes): {}.",
                    names(&scratch)
                ),
            ));
        }
        lines.extend(prevention_line(of_kind).map(|advice| ("", advice)));
    }
    lines
}
