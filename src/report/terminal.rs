//! The report for a terminal: the verdict, the root causes, the nodes, and what to do next.

use comfy_table::{ContentArrangement, Table, presets};
use itertools::Itertools;
use owo_colors::OwoColorize;
use rustc_hash::FxHashMap;

use super::{
    wording::{by_rule, digest, entries, likewise},
    wrap,
};
use crate::{
    check::{Finding, Fix, FixKind, Gap, Report, waiver},
    drain::Verdict,
    rules::Severity,
    text::{count, listed},
};

const USUAL_WIDTH: usize = 100;
const NARROWEST: usize = 30;
/// With more blockers and risks than this, each rule shows only its first few.
const MOST_ENTRIES: usize = 15;
const FEW: usize = 3;
const MOST_NODES: usize = 20;

#[derive(Clone, Copy, Default)]
pub struct Style {
    /// Unknown in a pipe or a file. Commands then stay on one line each.
    pub width: Option<usize>,
    pub has_colour: bool,
}

pub struct Page {
    style: Style,
    text: String,
}

pub fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>, style: Style) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic);
    table
        .set_width(u16::try_from(style.columns()).unwrap_or(u16::MAX))
        .set_header(header)
        .add_rows(rows);
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
    }
    table.trim_fmt() + "\n"
}

impl Style {
    fn columns(self) -> usize {
        self.width.unwrap_or(USUAL_WIDTH).max(NARROWEST)
    }
}

impl Page {
    pub fn new(style: Style) -> Self {
        Self { style, text: String::new() }
    }

    pub fn finish(self) -> String {
        self.text
    }

    /// `lead` starts the first line, and the others are indented as far.
    pub fn line(&mut self, lead: &str, text: &str) {
        self.text += &wrap::prose(text, lead, &" ".repeat(lead.len().min(8)), self.style.columns());
        self.text.push('\n');
    }

    pub fn title(&mut self, title: &str, colour: owo_colors::Style, text: &str) {
        let folded = wrap::prose(&format!("{title}  {text}"), "", "  ", self.style.columns());
        let painted = if self.style.has_colour {
            title.style(colour.bold()).to_string()
        } else {
            title.into()
        };
        self.text += &format!(
            "{}{}\n",
            if self.text.is_empty() { "" } else { "\n" },
            folded.trim_end().replacen(title, &painted, 1)
        );
    }

    pub fn command(&mut self, indent: &str, command: &str) {
        self.text += &wrap::command(
            command,
            indent,
            self.style.width.map_or(usize::MAX, |_| self.style.columns()),
        );
        self.text.push('\n');
    }

    pub fn fix(&mut self, lead: &str, fix: &Fix) {
        self.line(&format!("   {lead} "), &format!("({}) {}", fix.label(), fix.description));
        match fix.kind {
            FixKind::Setting => self.line("       ", &fix.command),
            _ => self.command("       ", &fix.command),
        }
        fix.caution.iter().for_each(|caution| self.line("       ", caution));
    }

    pub fn gaps(&mut self, gaps: &[Gap]) {
        if !gaps.is_empty() {
            self.title("NOT CHECKED", owo_colors::Style::new().yellow(), "");
        }
        for gap in gaps {
            self.line("-  ", &gap.message);
            gap.command.iter().for_each(|command| self.command("       ", command));
        }
    }

    fn entry(&mut self, number: usize, entry: &[&Finding]) {
        let Some(finding) = entry.first() else { return };
        self.line(&format!("{number:<2} "), &finding.message);
        self.line("   ", &format!("on {} [{}]", finding.place(6), finding.rule));
        finding.chance.iter().for_each(|chance| self.line("   ", &chance.sentence()));
        likewise(entry).iter().for_each(|others| self.line("   ", others));
        finding.advice.iter().for_each(|advice| self.line("   ", advice));
        finding.fixes.iter().zip(["fix", "or "]).for_each(|(fix, lead)| self.fix(lead, fix));
    }

    fn short_list<'a>(
        &mut self,
        title: &str,
        findings: impl Iterator<Item = &'a Finding>,
        detail: impl Fn(&Finding) -> String,
    ) {
        let groups = by_rule(findings);
        if !groups.is_empty() {
            self.title(title, owo_colors::Style::new().cyan(), "");
        }
        for group in groups {
            if group.len() > FEW {
                self.line("-  ", &digest(&group, 5));
            } else {
                group.iter().for_each(|finding| {
                    self.line("-  ", &format!("{}{}", finding.message, detail(finding)))
                });
            }
        }
    }
}

pub fn render(report: &Report, style: Style) -> String {
    let (mut page, paint) = (Page::new(style), owo_colors::Style::new());
    page.title(
        report.decision(),
        if report.go { paint.green() } else { paint.red() },
        &report.headline(),
    );
    page.line("", &report.tally());
    page.line("Cluster ", &report.cluster_sentence());
    page.line("Drain   ", &format!("{} ({})", report.drain.command, report.procedure_sentence()));

    let numbered = causes(&mut page, report);
    let in_tool_terms = |finding: &Finding| {
        let setting = finding.fixes.iter().find(|fix| fix.kind == FixKind::Setting);
        setting.map(|fix| format!(" (to avoid it: {})", fix.command)).unwrap_or_default()
    };
    page.short_list("WARNINGS", report.open_findings(Severity::Warning), in_tool_terms);
    page.short_list("NOTICES", report.notices(), |_| String::new());
    let waived = report.findings.iter().filter(|finding| finding.waived.is_some());
    page.short_list("WAIVED", waived, |finding| {
        format!(" (waived: {})", finding.waived.as_deref().unwrap_or_default())
    });
    let idle = report
        .waivers
        .iter()
        .filter(|waiver| waiver.status != waiver::Status::Applied)
        .collect_vec();
    if !idle.is_empty() {
        page.title("WAIVERS TO TIDY UP", paint.cyan(), "");
        idle.iter().for_each(|waiver| page.line("-  ", &waiver.sentence()));
    }
    page.gaps(&report.not_checked);
    nodes(&mut page, report, &numbered);
    next_steps(&mut page, report);
    page.finish()
}

/// Returns the entries that got a number, in its order.
fn causes<'a>(page: &mut Page, report: &'a Report) -> Vec<Vec<&'a Finding>> {
    let paint = owo_colors::Style::new();
    let sections =
        [(Severity::Blocker, "BLOCKERS", paint.red()), (Severity::Risk, "RISKS", paint.yellow())];
    let groups =
        sections.iter().flat_map(|(severity, ..)| by_rule(report.open_findings(*severity)));
    let total: usize = groups.map(|group| entries(&group).len()).sum();
    let most = if total > MOST_ENTRIES { FEW } else { total };
    let mut numbered = Vec::new();
    for (severity, title, colour) in sections {
        let groups = by_rule(report.open_findings(severity));
        if !groups.is_empty() {
            page.title(title, colour, "");
        }
        for group in groups {
            let entries = entries(&group);
            for entry in entries.iter().take(most) {
                numbered.push(entry.to_vec());
                page.entry(numbered.len(), entry);
            }
            if let Some(rest) = entries.get(most..).filter(|rest| !rest.is_empty()) {
                let names =
                    rest.iter().copied().flatten().map(|finding| finding.subject()).collect_vec();
                page.line(
                    "+  ",
                    &format!(
                        "{} more of {}: {}. -o json has them all.",
                        names.len(),
                        group[0].rule,
                        listed(&names, 5)
                    ),
                );
            }
        }
    }
    numbered
}

fn nodes(page: &mut Page, report: &Report, numbered: &[Vec<&Finding>]) {
    let mut causes: FxHashMap<&str, Vec<String>> = FxHashMap::default();
    for (entry, number) in numbered.iter().zip(1usize..) {
        entry
            .iter()
            .flat_map(|finding| &finding.nodes)
            .unique()
            .for_each(|node| causes.entry(node).or_default().push(number.to_string()));
    }
    let fits = report.nodes.len() <= MOST_NODES;
    let shown = report
        .nodes
        .iter()
        .filter(|node| fits || node.outcome.verdict != Verdict::Drains)
        .take(MOST_NODES)
        .collect_vec();
    let rows = shown.iter().map(|node| {
        let causes =
            causes.get(node.name.as_str()).map(|numbers| numbers.join(", ")).unwrap_or_default();
        vec![
            node.name.clone(),
            <&str>::from(node.outcome.verdict).into(),
            node.outcome.time(),
            causes,
        ]
    });
    page.text.push('\n');
    if !shown.is_empty() {
        let header = ["NODE", "VERDICT", "TIME", if numbered.is_empty() { "" } else { "CAUSES" }];
        page.text += &table(&header, rows, page.style);
    }
    if !fits {
        let counts = report.nodes.iter().map(|node| node.outcome.verdict).counts();
        let counts = counts
            .into_iter()
            .sorted()
            .map(|(verdict, nodes)| format!("{} {nodes}", <&str>::from(verdict)))
            .join(", ");
        page.line(
            "",
            &format!("{} in all: {counts}. -o json lists each.", count(report.nodes.len(), "node")),
        );
    }
    report.schedule.sentence().iter().for_each(|sentence| page.line("", sentence));
}

fn next_steps(page: &mut Page, report: &Report) {
    if !report.has_plan() {
        return;
    }
    let plan = &report.plan;
    page.title(
        "PLAN",
        owo_colors::Style::new().cyan(),
        &format!("{} Nothing has been changed.", report.plan_sentence()),
    );
    plan.unresolved.iter().take(FEW).for_each(|left| page.line("   left: ", &left.message));
    let steps = plan.prepare.iter().filter(|step| step.kind != FixKind::Wait).chain(&plan.settings);
    let costly = steps
        .filter(|step| step.does_harm())
        .sorted_by_key(|step| step.weakens.is_none())
        .collect_vec();
    for step in costly.iter().take(2 * FEW) {
        page.line("   ", &format!("To decide ({}): {}", step.label(), step.description));
    }
    if costly.len() > 2 * FEW {
        page.line("   ", &format!("And {} more to decide.", costly.len() - 2 * FEW));
    }
    let (own_terms, by_hand): (Vec<&Fix>, Vec<&Fix>) =
        plan.settings.iter().partition(|setting| setting.kind == FixKind::Setting);
    own_terms.iter().for_each(|setting| {
        page.line("   ", &format!("To {}: {}", setting.description, setting.command))
    });
    if !by_hand.is_empty() {
        page.line(
            "   ",
            &format!("Drain {} at a time, with:", count(plan.max_unavailable, "node")),
        );
        page.command("       ", &crate::text::command(&plan.flags));
        let cautions = by_hand.iter().filter_map(|setting| setting.caution.as_ref()).unique();
        cautions.for_each(|caution| page.line("   ", caution));
    }
    let has_steps = !(plan.prepare.is_empty() && plan.settings.is_empty());
    if has_steps && report.schedule.safe_max_unavailable.is_none() {
        plan.schedule.sentence().iter().for_each(|sentence| page.line("   ", sentence));
    }
    if let Some(export) = report.kubeconfig_line() {
        page.line("   ", "The commands above need:");
        page.command("       ", &export);
    }
    if !plan.prepare.is_empty() {
        page.line(
            "   ",
            "-o script prints every command and its undo, and -o markdown a report for review.",
        );
    }
}
