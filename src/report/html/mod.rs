//! One page for a review meeting, which needs no network. The template escapes every text.

mod timeline;

use askama::Template;
use itertools::Itertools;

use super::{
    impact::{COLUMNS, folded},
    outline::{Entry, Part},
    runbook::Runbook,
    wording::UNKNOWABLE,
};
use crate::check::{Finding, FixKind, Report};
use timeline::Timeline;

const MOST_NAMES: usize = 30;

#[derive(Template)]
#[template(path = "report.html")]
struct Document<'a> {
    report: &'a Report,
    parts: Vec<Part<'a>>,
    timeline: Timeline<'a>,
    runbook: Option<Runbook>,
    namespaces: Vec<&'a str>,
    most: usize,
    version: &'static str,
}

impl Finding {
    fn severity_name(&self) -> &'static str {
        self.severity.into()
    }
}

/// The words that the page's filters match.
impl Entry<'_> {
    fn node_words(&self) -> String {
        self.nodes().join(" ")
    }

    fn namespace_words(&self) -> String {
        self.findings().map(|finding| &finding.ownership.namespace).unique().join(" ")
    }
}

pub fn render(report: &Report) -> askama::Result<String> {
    let owned = (report.shown_findings().map(|own| &own.ownership))
        .chain(report.expected_impact().map(|own| &own.ownership));
    let namespaces = owned.map(|own| own.namespace.as_str()).filter(|name| !name.is_empty());
    let document = Document {
        report,
        parts: report.parts(),
        timeline: Timeline::new(report),
        runbook: report.has_plan().then(|| report.runbook()),
        namespaces: namespaces.sorted_unstable().dedup().collect(),
        most: report.most(MOST_NAMES),
        version: env!("CARGO_PKG_VERSION"),
    };
    Ok(document.render()? + "\n")
}
