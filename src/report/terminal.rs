//! The report for a terminal: the verdict, each problem with its fix, what to approve, and what to do next.

use itertools::Itertools;
use owo_colors::Style as Paint;

use super::page::{Page, Style};
use crate::check::{Finding, waiver};
use crate::drain::Verdict;
use crate::duration;
use crate::rules::Severity;
use crate::text::{count, joined, listed};
use crate::view::nodes::NodeRow;
use crate::view::outline::{Entry, Part, by_rule};
use crate::view::section::Paragraph;
use crate::view::wording::digest;
use crate::view::{
    View, approval_lines, headline, impact, next_steps, nodes, outline, section, summary,
};

/// With more blockers and risks than this, each rule shows only its first few.
const MAX_ENTRIES: usize = 15;
const FEW: usize = 3;
const MAX_NAMES: usize = 6;
const MAX_ASSUMED: usize = 10;
const MAX_NODES: usize = 20;

struct Terminal<'a> {
    view: &'a View<'a>,
    page: Page,
    /// What `--all` would show besides.
    hidden: Vec<&'static str>,
}

pub fn render(view: &View<'_>, style: Style) -> String {
    let mut out = Terminal { view, page: Page::new(style), hidden: Vec::new() };
    let parts = outline::parts(view);
    let colour = if view.result.go { Paint::new().green() } else { Paint::new().red() };
    out.page.title(headline::decision(view), colour, &headline::text(view));
    out.page.blank_line();
    for (label, text) in summary::lines(view, &parts) {
        out.page.line(&format!("{label:<10}"), &text);
    }
    for part in &parts {
        out.part(part);
    }
    out.idle_waivers();
    out.page.gaps(&view.result.not_checked);
    if view.shows_nodes {
        out.nodes(&nodes::rows(view, &parts));
    }
    for section in section::all(view) {
        out.paragraphs(&section.title.to_uppercase(), &section.items, |_| "-".into());
    }
    let steps = next_steps::all(view, &parts, next_steps::SAVE_SCRIPT);
    out.paragraphs("NEXT", &steps, |at| format!("{}.", at + 1));
    out.explanation();
    out.footer();
    out.page.finish()
}

impl Terminal<'_> {
    fn heading(&mut self, title: &str) {
        self.page.title(title, Paint::new().cyan(), "");
    }

    fn part(&mut self, part: &Part<'_>) {
        if let Some(owner) = &part.owner {
            self.page.title("==", Paint::new(), &format!("{owner}  =="));
        }
        let (shown, cut) = part.first_entries(self.view.list_limit(MAX_ENTRIES), FEW);
        for entry in shown {
            self.entry(entry);
        }
        for group in cut {
            let names = group.iter().flat_map(|entry| entry.findings()).map(Finding::subject);
            let (names, first) = (listed(&names.collect_vec(), MAX_NAMES), group[0].worst);
            let more = format!("{} MORE", group.len());
            let noun = if group.len() == 1 { "" } else { "s" };
            let severity: &str = first.severity.into();
            self.page.title(
                &more,
                Paint::new(),
                &format!("{severity}{noun} of rule {}: {names}.", first.rule),
            );
            self.hidden.push("every problem");
        }
        self.approvals(part);
        self.impact(part);
        self.list("WARNINGS", &part.warnings);
        self.assumed(part);
        self.list("NOTICES", &part.notices);
        self.list("WAIVED", &part.waived);
    }

    fn entry(&mut self, entry: &Entry<'_>) {
        let (view, max) = (self.view, self.view.list_limit(MAX_NAMES));
        let (word, colour) = match entry.worst.severity {
            Severity::Blocker => ("BLOCKER", Paint::new().red()),
            _ => ("RISK", Paint::new().yellow()),
        };
        let heading = format!("{}  [{}]", entry.heading(), entry.worst.rule);
        self.page.title(&format!("{word} {}", entry.number), colour, &heading);
        let remedies = entry.remedies(view, max);
        self.page.fields(&entry.fields(view, max));
        self.page.fields(&remedies.recommended);
        if view.options.lists_all {
            self.page.fields(&remedies.alternatives);
            self.page.fields(remedies.config.as_slice());
        } else {
            self.hidden.extend((!remedies.alternatives.is_empty()).then_some("alternative fixes"));
            self.hidden.extend(remedies.config.map(|_| "config file settings"));
        }
    }

    fn approvals(&mut self, part: &Part<'_>) {
        if !part.approvals.is_empty() {
            let when = if self.view.is_planned {
                "This happens if you apply the fixes and upgrade."
            } else {
                ""
            };
            self.page.title("NEEDS APPROVAL", Paint::new().cyan(), when);
        }
        for (label, text) in approval_lines::of(&part.approvals, self.view.options.lists_all) {
            self.page.field(label, &text);
        }
    }

    fn impact(&mut self, part: &Part<'_>) {
        if part.impact.is_empty() {
            return;
        }
        if !self.view.options.lists_all {
            return self
                .hidden
                .extend((!part.approvals.is_empty()).then_some("the impact on each workload"));
        }
        self.heading("IMPACT");
        // The list to approve has the data that is lost.
        let columns = impact::COLUMNS.len() - 1;
        let with_fewer_pods = part.impact.iter().filter(|row| row.fewest_ready < row.usual_ready);
        let rows = with_fewer_pods.map(|row| row.cells(usize::MAX)[..columns].to_vec());
        self.page.table(&impact::COLUMNS[..columns], rows);
    }

    /// They qualify a go. A no-go has more pressing things to say.
    fn assumed(&mut self, part: &Part<'_>) {
        let view = self.view;
        let lines = part.assumed_lines(view.list_limit(MAX_NAMES));
        if part.assumptions.is_empty() && lines.is_empty() {
            return;
        }
        if !view.result.go && !view.options.lists_all {
            return self.hidden.push("assumptions");
        }
        self.heading("ASSUMED");
        self.findings(&part.assumptions);
        let max = view.list_limit(MAX_ASSUMED);
        for line in lines.iter().take(max) {
            self.page.line("  - ", line);
        }
        if lines.len() > max {
            self.page.line("  - ", &format!("And {} more.", lines.len() - max));
            self.hidden.push("every assumption");
        }
    }

    fn list(&mut self, title: &str, findings: &[&Finding]) {
        if !findings.is_empty() {
            self.heading(title);
            self.findings(findings);
        }
    }

    fn findings(&mut self, findings: &[&Finding]) {
        for group in by_rule(findings) {
            if group.len() > self.view.list_limit(FEW) {
                self.page.line("  - ", &digest(&group, MAX_NAMES));
                self.hidden.push("every finding");
            } else {
                group.iter().for_each(|finding| self.page.line("  - ", &finding.line()));
            }
        }
    }

    fn idle_waivers(&mut self) {
        let waivers = self.view.result.waivers.iter();
        let idle = waivers.filter(|waiver| waiver.status != waiver::WaiverStatus::Applied);
        let idle = idle.map(|waiver| Paragraph::new(waiver.sentence(), None)).collect_vec();
        self.paragraphs("WAIVERS TO CLEAN UP", &idle, |_| "-".into());
    }

    fn nodes(&mut self, rows: &[NodeRow<'_>]) {
        let (view, max) = (self.view, self.view.list_limit(MAX_NODES));
        let is_failing = |row: &&NodeRow<'_>| row.now.outcome.verdict != Verdict::Drains;
        if !view.options.lists_all && !rows.iter().any(|row| is_failing(&row)) {
            return;
        }
        let shown =
            rows.iter().filter(|row| rows.len() <= max || is_failing(row)).take(max).collect_vec();
        let mut table = Vec::new();
        // Neighbours that are alike in every column share a line.
        for (cells, alike) in &shown.iter().chunk_by(|row| row.cells(view)) {
            for names in &alike.map(|row| &row.now.name).chunks(FEW) {
                table.push(
                    [names.into_iter().join(", ")].into_iter().chain(cells.clone()).collect(),
                );
            }
        }
        self.page.blank_line();
        self.page.table(nodes::columns(view), table);
        if shown.len() < rows.len() {
            let rest = rows.iter().filter(is_failing).count().saturating_sub(shown.len());
            let drain = rows.len() - shown.len() - rest;
            self.page.line(
                "",
                &format!("Not listed: {} with problems, and {drain} without.", count(rest, "node")),
            );
            self.hidden.push("every node");
        }
    }

    /// `marker` gives what starts the nth paragraph.
    fn paragraphs(
        &mut self,
        title: &str,
        paragraphs: &[Paragraph],
        marker: impl Fn(usize) -> String,
    ) {
        if !paragraphs.is_empty() {
            self.heading(title);
        }
        for (at, paragraph) in paragraphs.iter().enumerate() {
            self.page.line(&format!("  {} ", marker(at)), &paragraph.text);
            for command in &paragraph.commands {
                self.page.command("       ", command);
            }
        }
    }

    fn explanation(&mut self) {
        let Some(explanation) = &self.view.result.explanation else { return };
        let text = format!("The simulated drain of {}, before any fix.", explanation.node);
        self.page.title("EXPLAIN", Paint::new().cyan(), &text);
        for event in &explanation.events {
            self.page.line(&format!("  {:>6}  ", duration::format(event.seconds)), &event.message);
        }
    }

    fn footer(&mut self) {
        let hidden = self.hidden.iter().unique().collect_vec();
        if !hidden.is_empty() {
            self.page.blank_line();
            self.page.line("", &format!("--all also shows {}.", joined(&hidden)));
        }
    }
}
