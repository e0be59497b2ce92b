//! One page on a whole fleet, in each format that has one.

use std::fs;
use std::io::{self, Write};

use anyhow::{Result, bail};
use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use owo_colors::Style as Paint;
use percent_encoding::utf8_percent_encode;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::markdown::text::{Markdown, code};
use super::page::Page;
use super::{Format, Style, json, prometheus, sarif};
use crate::fleet::{FleetCause, FleetResult, MemberResult};
use crate::text::count;
use crate::view::fleet::{cells, columns, decision, headline, overall};

/// Without `--all`, in a terminal and in markdown.
const MAX_CAUSES: usize = 20;
const MAX_NAMES: usize = 8;

pub fn ensure_has_page(format: Format) -> Result<()> {
    match format {
        Format::Script => bail!(
            "each cluster has a script of its own: name the cluster after the file, or save them all with --reports"
        ),
        Format::Sarif | Format::Github => {
            bail!("that format is for one cluster: name the cluster after the file")
        }
        _ => Ok(()),
    }
}

fn terminal(fleet: &FleetResult, style: Style, lists_all: bool) -> String {
    let [max_causes, max_names] =
        [MAX_CAUSES, MAX_NAMES].map(|max| if lists_all { usize::MAX } else { max });
    let mut page = Page::new(style);
    let colour = if fleet.exit_code() == 0 { Paint::new().green() } else { Paint::new().red() };
    page.title(overall(fleet), colour, &headline(fleet));
    page.blank_line();
    page.table(&columns(fleet), fleet.members.iter().map(|member| cells(fleet, member)));

    let causes = fleet.causes();
    if !causes.is_empty() {
        page.title("CAUSES", Paint::new().red(), "");
    }
    for cause in causes.iter().take(max_causes) {
        let finding = cause.finding;
        page.line(
            &format!("  {:<9}", cause.severity_name()),
            &format!("{}. [{}]", finding.message, finding.rule),
        );
        page.line(&" ".repeat(11), &cause.place(max_names));
    }
    if causes.len() > max_causes {
        page.line(
            "  ",
            &format!("And {}, which --all lists.", count(causes.len() - max_causes, "more cause")),
        );
    }
    let qualified = fleet.qualified_goes().collect_vec();
    if !qualified.is_empty() {
        page.title("GO, WITH LIMITS", Paint::new().yellow(), "");
    }
    for (name, check) in qualified {
        page.line("  - ", &format!("{name}: {}", check.headline));
    }
    let failed = fleet.members.iter().filter(|member| member.check.is_err()).collect_vec();
    if !failed.is_empty() {
        page.title("NOT CHECKED", Paint::new().yellow(), "");
    }
    for member in failed {
        page.line("  - ", &format!("{}: {}", member.name, member.sentence()));
    }
    // A no-go is likelier to be wanted than a go.
    if let Some(member) = fleet
        .members
        .iter()
        .filter(|member| member.check.is_ok())
        .min_by_key(|member| member.exit_code() != 1)
    {
        page.title("NEXT", Paint::new(), "");
        page.line("  ", "For a cluster's full report, with its fixes, give its name:");
        page.command("    ", &member.command);
    }
    page.finish()
}

fn markdown(fleet: &FleetResult, lists_all: bool) -> String {
    let mut out = Markdown {
        max: usize::MAX,
        text: format!("# Drain preflight of the fleet: {}\n", overall(fleet)),
    };
    out.block(&format!("**{}**", out.escaped(&headline(fleet))));
    out.table(&columns(fleet), fleet.members.iter().map(|member| cells(fleet, member)));
    if !lists_all {
        out.max = MAX_CAUSES;
    }
    let line = |cause: &FleetCause<'_>| {
        format!(
            "{} ({}): {}. {}",
            cause.severity_name(),
            cause.finding.rule,
            cause.finding.message,
            cause.place(out.max)
        )
    };
    out.list("## Causes", fleet.causes().iter().map(line).collect_vec());
    out.block("## Clusters");
    for member in &fleet.members {
        out.block(&format!("### {}: {}", out.escaped(&member.name), decision(member.exit_code())));
        out.paragraph(member.sentence());
        match member.saved_as.as_ref().filter(|_| member.check.is_ok()) {
            Some(path) => out.block(&format!(
                "[The full report]({}.md)",
                utf8_percent_encode(path, sarif::IN_PATHS)
            )),
            None => out.block(&code(std::slice::from_ref(&member.command), "")),
        }
    }
    out.text
}

#[derive(Template)]
#[template(path = "fleet.html")]
struct FleetDocument<'a> {
    fleet: &'a FleetResult,
    version: &'static str,
}

fn tone(exit_code: u8) -> &'static str {
    match exit_code {
        0 => "go",
        1 => "no-go",
        _ => "at-risk",
    }
}

/// The cluster's own page in base64, so that the fleet's page is one file.
fn own_page(member: &MemberResult) -> io::Result<Option<String>> {
    let Ok(check) = &member.check else { return Ok(None) };
    Ok(Some(BASE64_STANDARD.encode(fs::read(&check.reports.html)?)))
}

fn junit(fleet: &FleetResult) -> Result<String> {
    let mut suite = TestSuite::new("drain-preflight");
    for member in &fleet.members {
        let mut status = match member.exit_code() {
            0 => TestCaseStatus::success(),
            1 => TestCaseStatus::non_success(NonSuccessKind::Failure),
            _ => TestCaseStatus::non_success(NonSuccessKind::Error),
        };
        let causes = member.check.iter().flat_map(|check| &check.causes);
        let lines = causes.map(|cause| {
            format!("{} [{}] {}", <&str>::from(cause.severity), cause.rule, cause.message)
        });
        status
            .set_message(member.sentence())
            .set_description(lines.chain([member.command.clone()]).join("\n"));
        let mut case = TestCase::new(&member.name, status);
        case.set_classname("cluster").set_system_out(member.sentence());
        suite.add_test_case(case);
    }
    Ok(quick_junit::Report::new("drain-preflight").add_test_suite(suite).to_string()?)
}

/// Each cluster's own gauges, with its name as a further label.
fn metrics(fleet: &FleetResult) -> String {
    let mut page = String::new();
    let checked = fleet.members.iter().map(|member| {
        (vec![("cluster", member.name.as_str())], u8::from(member.check.is_ok()).to_string())
    });
    prometheus::gauge(&mut page, "checked", "1 if the cluster could be checked.", checked);
    // The format wants all the samples of a gauge together, after its comments.
    let mut lines: Vec<(&str, String)> = Vec::new();
    for (name, check) in fleet.checked() {
        let cluster = prometheus::label(&("cluster", name));
        for line in check.reports.metrics.iter().flat_map(|text| text.lines()) {
            let (gauge, rest) = line.split_at(line.find(['{', ' ']).unwrap_or(0));
            lines.push(match (gauge, rest.strip_prefix('{')) {
                ("#", _) => (rest.split(' ').nth(2).unwrap_or_default(), line.into()),
                (_, Some(labels)) => (gauge, format!("{gauge}{{{cluster},{labels}")),
                (_, None) => (gauge, format!("{gauge}{{{cluster}}}{rest}")),
            });
        }
    }
    lines.sort_by_key(|(gauge, _)| *gauge);
    lines.iter().map(|(_, line)| line).unique().for_each(|line| page += &format!("{line}\n"));
    page
}

pub fn write(
    fleet: &FleetResult,
    format: Format,
    style: Style,
    lists_all: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let page = match format {
        Format::Html => {
            FleetDocument { fleet, version: env!("CARGO_PKG_VERSION") }.write_into(out)?;
            return writeln!(out);
        }
        Format::Json => {
            serde_json::to_writer_pretty(&mut *out, &json::JsonFleet::new(fleet))?;
            return writeln!(out);
        }
        Format::Markdown => markdown(fleet, lists_all),
        Format::Junit => junit(fleet).map_err(io::Error::other)?,
        Format::Prometheus => metrics(fleet),
        _ => terminal(fleet, style, lists_all),
    };
    out.write_all(page.as_bytes())
}
