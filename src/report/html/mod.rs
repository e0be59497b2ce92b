//! One page for a review meeting, which needs no network. The template escapes every text.

mod chart;

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::script;
use crate::assess::ObjectName;
use crate::check::{Finding, Fix};
use crate::duration;
use crate::view::outline::Part;
use crate::view::section::Paragraph;
use crate::view::wording::UNKNOWABLE;
use crate::view::{View, answers, headline, impact, next_steps, outline, section, summary};
use chart::{Chart, verdict_class};

const MAX_NAMES: usize = 30;

#[derive(Template)]
#[template(path = "report.html")]
struct Document<'a> {
    view: &'a View<'a>,
    parts: &'a [Part<'a>],
    chart: Chart<'a>,
    steps: Vec<PlanRow<'a>>,
    next: Vec<Paragraph>,
    /// The plan's script in base64, for a link that saves it.
    script: Option<String>,
    namespaces: Vec<&'a str>,
    max: usize,
    version: &'static str,
}

/// A step of the plan, with the nodes of the problems that it is about.
struct PlanRow<'a> {
    step: &'a Fix,
    nodes: Vec<&'a str>,
}

impl Finding {
    fn severity_name(&self) -> &'static str {
        self.severity.into()
    }
}

/// For a `data-` attribute. No name has a line break in it, and any may have a space.
fn names<S: AsRef<str>>(all: &[S]) -> String {
    all.iter().map(AsRef::as_ref).join("\n")
}

fn plan_rows<'a>(view: &View<'a>) -> Vec<PlanRow<'a>> {
    let mut nodes = FxHashMap::<&ObjectName, Vec<&str>>::default();
    for finding in &view.findings {
        for object in &finding.objects {
            nodes.entry(object).or_default().extend(finding.nodes.iter().map(String::as_str));
        }
    }
    let row = |step: &'a Fix| {
        let nodes = step.object.as_ref().and_then(|object| nodes.get(object)).into_iter().flatten();
        PlanRow { step, nodes: nodes.copied().unique().collect() }
    };
    view.plan_steps().chain(&view.result.plan.settings).filter(|_| view.has_plan).map(row).collect()
}

pub fn render(view: &View<'_>) -> askama::Result<String> {
    let owned = (view.findings.iter().map(|finding| &finding.ownership))
        .chain(view.impact.iter().map(|row| &row.ownership))
        .chain(view.approvals.iter().map(|approval| &approval.ownership));
    let namespaces =
        owned.map(|ownership| ownership.namespace.as_str()).filter(|name| !name.is_empty());
    let parts = outline::parts(view);
    let has_script =
        view.is_planned && view.options.show.is_empty() && !view.result.plan.prepare.is_empty();
    let document = Document {
        view,
        chart: Chart::new(view, &parts),
        steps: plan_rows(view),
        next: next_steps::all(
            view,
            &parts,
            "Download plan.sh, which has the fixes and their safeguards.",
        ),
        parts: &parts,
        script: has_script.then(|| BASE64_STANDARD.encode(script::render(view))),
        namespaces: namespaces.sorted_unstable().dedup().collect(),
        max: view.list_limit(MAX_NAMES),
        version: env!("CARGO_PKG_VERSION"),
    };
    Ok(document.render()? + "\n")
}
