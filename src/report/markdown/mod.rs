//! The report for a change review, short enough for a comment on GitHub or GitLab.

mod plan;
pub(super) mod text;

use itertools::Itertools;

use crate::assess::Prevention;
use crate::check::Finding;
use crate::drain::Verdict;
use crate::duration;
use crate::rules::Severity;
use crate::view::causes::Field;
use crate::view::outline::{Entry, Part};
use crate::view::wording::{UNKNOWABLE, digest};
use crate::view::{View, headline, impact, nodes, outline, section, summary};
use text::{Markdown, code, fenced};

/// GitHub's limit is in characters, so this many bytes are always within it.
const LONGEST: usize = 65_000;
const LIST_LENGTHS: [usize; 11] = [usize::MAX, 300, 150, 80, 50, 30, 20, 10, 5, 2, 1];
const FEW: usize = 3;

pub fn render(view: &View<'_>) -> String {
    let parts = outline::parts(view);
    let pages = LIST_LENGTHS.into_iter().chain([0]).map(|max| page(view, &parts, max));
    pages.find_or_last(|page| page.len() <= view.list_limit(LONGEST)).unwrap_or_default()
}

fn page(view: &View<'_>, parts: &[Part<'_>], max: usize) -> String {
    let mut out =
        Markdown { max, text: format!("# Drain preflight: {}\n", headline::decision(view)) };
    out.block(&format!("**{}**", out.escaped(&headline::text(view))));
    out.table(
        &["", ""],
        summary::lines(view, parts).into_iter().map(|(label, text)| [label.into(), text]),
    );
    for part in parts.iter().take(max.max(1)) {
        self::part(&mut out, view, part);
    }
    out.left_out(parts.len().saturating_sub(usize::from(max == 0)), "owner");
    out.list("## Waivers", view.result.waivers.iter().map(|waiver| waiver.sentence()));
    plan::write(&mut out, view, parts);
    for section in section::all(view) {
        out.block(&format!("## {}", section.title));
        for item in section.items.iter().take(max) {
            out.paragraph(&item.text);
            if !item.commands.is_empty() {
                out.block(&code(&item.commands[..item.commands.len().min(max)], ""));
                out.left_out(item.commands.len(), "line");
            }
        }
        out.left_out(section.items.len(), "item");
    }
    if view.shows_nodes {
        node_table(&mut out, view, parts);
    }
    if let Some(explanation) = &view.result.explanation {
        out.block(&format!("## The simulated drain of {}", out.escaped(&explanation.node)));
        let events = explanation.events.iter().take(max);
        out.table(
            &["Time", "Event"],
            events.map(|event| [duration::format(event.seconds), event.message.clone()]),
        );
        out.left_out(explanation.events.len(), "event");
    }
    let gaps = (view.result.not_checked.iter())
        .map(|gap| [&gap.message].into_iter().chain(&gap.command).join(" To fetch it: "));
    out.list("## Not checked", gaps.chain([UNKNOWABLE.into()]));
    out.block(concat!(
        "Made by drain-preflight ",
        env!("CARGO_PKG_VERSION"),
        ", which only reads the cluster."
    ));
    out.text
}

fn part(out: &mut Markdown, view: &View<'_>, part: &Part<'_>) {
    if let Some(owner) = &part.owner {
        out.block(&format!("## {}", out.escaped(owner)));
    }
    let (level, max) = (if part.owner.is_some() { "###" } else { "##" }, out.max);
    if !part.approvals.is_empty() {
        out.block(&format!("{level} Needs approval"));
        let rows = part.approvals.iter().take(max).map(|approval| {
            let advice = approval.prevention.map(Prevention::advice);
            let text = [approval.message.as_str()].into_iter().chain(advice).join(" ");
            [approval.kind.label().into(), text]
        });
        out.table(&["Kind", "What happens"], rows);
        out.left_out(part.approvals.len(), "item");
    }
    if !part.entries.is_empty() {
        out.block(&format!("{level} Problems"));
        let (shown, cut) = part.first_entries(max, (max / FEW).max(1));
        for entry in shown.iter().take(max) {
            problem(out, view, level, entry);
        }
        out.left_out(shown.len(), "problem");
        let digests = cut.iter().map(|entries| {
            digest(&entries.iter().flat_map(|entry| entry.findings()).collect_vec(), 10)
        });
        out.list("_Left out for length, and listed by `--all`:_", digests);
    }
    if !part.impact.is_empty() {
        out.block(&format!("{level} Impact"));
        out.details("Each workload that has fewer Ready pods for a while, or loses data", |out| {
            out.table(
                &impact::COLUMNS,
                part.impact.iter().take(max).map(|row| row.cells(max.max(1))),
            );
            out.left_out(part.impact.len(), "workload");
        });
    }
    let lines = |findings: &[&Finding]| findings.iter().map(|finding| finding.line()).collect_vec();
    out.list(&format!("{level} Warnings"), lines(&part.warnings));
    out.list(
        &format!("{level} Assumed"),
        [lines(&part.assumptions), part.assumed_lines(max.max(1))].concat(),
    );
    out.list(&format!("{level} Notices"), lines(&part.notices));
    out.list(&format!("{level} Waived"), lines(&part.waived));
}

fn problem(out: &mut Markdown, view: &View<'_>, level: &str, entry: &Entry<'_>) {
    let max = out.max.max(1);
    let word = if entry.worst.severity == Severity::Blocker { "Blocker" } else { "Risk" };
    out.block(&format!("{level}# {word} {}: {}", entry.number, out.escaped(&entry.heading())));
    let remedies = entry.remedies(view, max);
    let mut fields = entry.fields(view, max);
    fields.extend(remedies.recommended);
    if view.options.lists_all {
        fields.extend(remedies.alternatives.into_iter().chain(remedies.config));
    }
    let mut list = fields.iter().map(|each| field(out, each)).join("");
    list += &format!("- **Rule:** {}", out.escaped(&entry.worst.rule));
    out.block(&list);
}

fn field(out: &Markdown, field: &Field) -> String {
    let mut text = format!("- **{}:** {}\n", field.label, out.escaped(&field.text));
    if field.command.is_some() {
        text += &code(field.command.as_slice(), "  ");
    }
    if !field.config.is_empty() {
        text += &fenced("yaml", &field.config, "  ");
    }
    text
}

fn node_table(out: &mut Markdown, view: &View<'_>, parts: &[Part<'_>]) {
    let rows = nodes::rows(view, parts);
    let fits = rows.len() <= out.max;
    let failing_first =
        rows.iter().sorted_by_key(|row| !fits && row.now.outcome.verdict == Verdict::Drains);
    let lines = failing_first.take(out.max).map(|row| {
        let first = [row.shown.outcome.batch.to_string(), row.now.name.clone()];
        first.into_iter().chain(row.cells(view)).collect_vec()
    });
    out.block("## Nodes");
    out.table(&[&["Batch"], nodes::columns(view)].concat(), lines);
    out.left_out(rows.len(), "node");
}
