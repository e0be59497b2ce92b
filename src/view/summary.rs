//! The labelled lines below the headline. Each count and time is taken from what the body shows.

use itertools::Itertools;

use super::approvals::Approval;
use super::outline::{self, Entry, Part};
use super::{View, nodes, window, wording};
use crate::check::FixKind;
use crate::drain::Bounds;
use crate::duration;
use crate::rules::Severity;
use crate::text::{count, joined};

pub const TYPICAL_MEANS: &str = "\"About\" assumes that pods exit promptly and start as fast as they did before. \"At most\" is the worst case.";

pub fn lines(view: &View<'_>, parts: &[Part<'_>]) -> Vec<(&'static str, String)> {
    let mut lines = vec![
        ("Showing", outline::selection_sentence(view)),
        ("Cluster", Some(wording::cluster_sentence(view))),
        ("Drain", Some(wording::drain_sentence(view))),
        ("Problems", problems(view, parts)),
    ];
    // Under `--only-new` the verdict is about a change, and not about an upgrade of the cluster.
    if !view.is_only_new {
        let assumption = view.roll.timeline.whole.typical.map(|_| TYPICAL_MEANS.to_string());
        lines.push(("Duration", Some([duration(view)].into_iter().chain(assumption).join(" "))));
        lines.push(("Window", window::fit_sentence(view.roll)));
        lines.push(("Batches", batches(view)));
        lines.push(("Parallel", view.widths_sentence().filter(|_| view.shows_nodes)));
    }
    if !(view.is_only_new && view.approvals.is_empty()) {
        lines.push(("Approval", Some(approval_counts(view))));
    }
    lines.into_iter().filter_map(|(label, text)| Some((label, text?))).collect()
}

fn problems(view: &View<'_>, parts: &[Part<'_>]) -> Option<String> {
    let entries = parts.iter().flat_map(|part| &part.entries).collect_vec();
    let of = |severity| entries.iter().filter(|entry| entry.worst.severity == severity).count();
    let causes = amounts(&[(of(Severity::Blocker), "blocker"), (of(Severity::Risk), "risk")]);
    let lesser = amounts(&[
        (parts.iter().map(|part| part.warnings.len()).sum(), "warning"),
        (parts.iter().map(|part| part.waived.len()).sum(), "waived finding"),
    ]);
    let Some(causes) = causes else { return lesser.map(|lesser| format!("{lesser}.")) };
    let fixable = view.has_plan.then(|| fixable(view, &entries));
    let lesser = lesser.map(|lesser| format!("Also {lesser}."));
    Some([format!("{causes}.")].into_iter().chain(fixable).chain(lesser).join(" "))
}

/// Such as `2 blockers and 1 risk`. `None` where all are zero.
fn amounts(counts: &[(usize, &str)]) -> Option<String> {
    let present = counts.iter().filter(|(number, _)| *number > 0);
    let words = present.map(|(number, noun)| count(*number, noun)).collect_vec();
    (!words.is_empty()).then(|| joined(&words))
}

/// Such as `7 cluster changes and 2 drain settings`. `None` where the plan shows no step.
fn plan_size(view: &View<'_>) -> Option<String> {
    let changes = view.plan_steps().filter(|step| step.kind != FixKind::Wait).count();
    let waits = if changes == 0 { view.plan_steps().count() } else { 0 };
    amounts(&[
        (changes, "cluster change"),
        (view.result.plan.settings.len(), "drain setting"),
        (waits, "wait"),
    ])
}

fn fixable(view: &View<'_>, entries: &[&Entry<'_>]) -> String {
    let left = entries.iter().filter(|entry| view.is_unresolved(entry)).count();
    let have = if left == 1 { "has" } else { "have" };
    match (plan_size(view), left) {
        (Some(size), 0) if entries.len() == 1 => format!("The plan fixes it with {size}."),
        (Some(size), 0) => format!("The plan fixes them with {size}."),
        (Some(size), _) => {
            format!("The plan has {size}, but {} {have} no automatic fix.", count(left, "problem"))
        }
        (None, 0) => "The plan's changes elsewhere fix this.".into(),
        (None, _) if entries.len() == 1 => "It has no automatic fix.".into(),
        (None, _) if left == entries.len() => "They have no automatic fix.".into(),
        (None, _) => format!("{} {have} no automatic fix.", count(left, "problem")),
    }
}

/// How long the upgrade that is shown takes.
pub fn duration(view: &View<'_>) -> String {
    let (roll, timeline) = (view.roll, &view.roll.timeline);
    let Bounds { typical, at_most, .. } = timeline.whole;
    let after = if view.is_planned { " after the fixes" } else { "" };
    let failing = || nodes::drains_clause(roll, view.result.cluster.nodes);
    let Some(typical) = typical else {
        return format!("Unknown, because {}{after}.", failing());
    };
    let worst = match at_most {
        Some(seconds) => format!("at most {}", duration::rounded(seconds)),
        None => format!("no upper limit, because {}", failing()),
    };
    let typical = duration::rounded(typical);
    let waiting = if timeline.waits > 0 { " and waiting" } else { "" };
    let out = roll.nodes.iter().filter_map(|node| node.out?.at_most).max();
    match out.filter(|_| timeline.has_node_times) {
        Some(out) => format!(
            "About {typical} in total{after} ({worst}), if each node takes {} to upgrade.",
            duration::rounded(out)
        ),
        None => format!(
            "About {typical} for draining{waiting} alone{after} ({worst}). Add --node-time to include each node's upgrade."
        ),
    }
}

/// How the nodes of the upgrade that is shown go together, where that is not as the Drain line says.
fn batches(view: &View<'_>) -> Option<String> {
    let (asked, shown) = (&view.result.roll, view.roll);
    let widest = shown.timeline.batches().iter().map(|batch| batch.nodes.len()).max().unwrap_or(1);
    if view.result.plan.proposal.is_some() {
        let batches = super::batches::count_of_batches(shown.timeline.batches().len());
        Some(format!(
            "The times are for the proposed {batches}, of up to {}.",
            count(widest, "node")
        ))
    } else {
        (shown.batches() != asked.batches())
            .then(|| format!("After the fixes, {} at a time.", count(widest, "node")))
    }
}

/// Such as `3 items: downtime (2), data loss (1)`.
fn approval_counts(view: &View<'_>) -> String {
    let is_open_ended = view.roll.nodes.iter().any(|node| node.outcome.seconds.at_most.is_none());
    let caveat = if is_open_ended && !view.is_only_new {
        " The list may grow once every node can drain."
    } else {
        ""
    };
    if view.approvals.is_empty() {
        let so_far = if caveat.is_empty() { ": no downtime and no data loss" } else { " so far" };
        return format!("Nothing to approve{so_far}.{caveat}");
    }
    let kinds = view.approvals.iter().map(|approval: &Approval| approval.kind).dedup_with_count();
    let mut kinds = kinds.map(|(number, kind)| format!("{} ({number})", kind.noun()));
    format!(
        "{} to approve before the upgrade: {}.{caveat}",
        count(view.approvals.len(), "item"),
        kinds.join(", ")
    )
}
