//! The roll as a Mermaid Gantt chart.

use std::fmt::Write;

use crate::{
    check::{Node, Report},
    drain::Verdict,
};

const MOST_BARS: usize = 20;

/// Mermaid has no escapes, so whatever could be syntax is dropped.
fn label(node: &Node) -> String {
    node.name.chars().filter(|c| c.is_ascii_alphanumeric() || "-.".contains(*c)).take(63).collect()
}

pub fn render(report: &Report) -> String {
    let batches: Vec<&[Node]> =
        report.nodes.chunk_by(|a, b| a.after_plan.batch == b.after_plan.batch).collect();
    let (mut bars, mut total) = (String::new(), 0);
    for (number, group) in batches.chunks(batches.len().div_ceil(MOST_BARS).max(1)).enumerate() {
        let nodes = || group.iter().copied().flatten();
        let seconds = |node: &Node| {
            node.after_plan.seconds.at_most.or(report.drain.limit_seconds).unwrap_or(0).max(1)
                + node.longest_time_out()
        };
        let length: i64 = group.iter().filter_map(|batch| batch.iter().map(seconds).max()).sum();
        let name = match (nodes().next(), nodes().skip(1).last()) {
            (Some(first), Some(last)) => format!("{} to {}", label(first), label(last)),
            (first, _) => first.map(label).unwrap_or_default(),
        };
        let mark = if nodes().any(|node| node.after_plan.verdict != Verdict::Drains) {
            "crit, "
        } else {
            ""
        };
        let start = number
            .checked_sub(1)
            .map_or("2000-01-01".into(), |previous| format!("after b{previous}"));
        let _ = writeln!(bars, "    drain {name} :{mark}b{number}, {start}, {length}s");
        total += length;
    }
    let axis = if total < 24 * 3600 { "%H:%M:%S" } else { "day %-j %H:%M" };
    let out = report.node_time_clause();
    let when = if report.has_plan() { " after the plan" } else { "" };
    format!(
        "The drains{when} at their longest, {out}. Red ones may fail.\n\n\
         ```mermaid\ngantt\n    dateFormat YYYY-MM-DD\n    axisFormat {axis}\n    todayMarker off\n{bars}```"
    )
}
