//! GitHub Actions' workflow commands, which show findings on the lines of a pull request.
//! Upstream: actions/toolkit packages/core/src/command.ts.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::check::Finding;
use crate::rules::Severity;
use crate::source::manifests::Location;
use crate::text::plain;
use crate::view::{View, headline, wording};

/// GitHub shows no more of one level for a step.
const MAX_ANNOTATIONS: usize = 10;

fn message(text: &str) -> String {
    // The runner also takes a command in its older form, anywhere in a line.
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A").replace("##[", "## [")
}

fn property(text: &str) -> String {
    message(text).replace(':', "%3A").replace(',', "%2C")
}

fn annotation(level: &str, location: Option<&Location>, title: &str, text: &str) -> String {
    let location = location.filter(|location| location.is_in_a_file());
    let place =
        location.map(|Location { file, line }| format!("file={},line={line},", property(file)));
    format!("::{level} {}title={}::{}\n", place.unwrap_or_default(), property(title), message(text))
}

/// For a check that gives no report.
pub fn error(location: Option<&Location>, text: &str) -> String {
    annotation(
        "error",
        location,
        "drain-preflight could not check",
        &text.lines().map(plain).join("\n"),
    )
}

pub fn render(view: &View<'_>) -> String {
    let mut lines =
        message(&format!("{}: {}", headline::decision(view), headline::text(view))) + "\n";
    let is_shown = |finding: &&Finding| {
        finding.waived.is_none()
            && (finding.fails_gate
                || (finding.severity >= Severity::Warning
                    && !finding.hidden
                    && !finding.is_in_impact))
    };
    let shown = view.findings.iter().copied().filter(is_shown);
    let shown =
        shown.sorted_by_key(|finding| (finding.location.is_none(), Reverse(finding.severity)));
    let (errors, warnings): (Vec<_>, Vec<_>) = shown.partition(|finding| finding.fails_gate);
    for (level, findings) in [("error", errors), ("warning", warnings)] {
        for finding in findings.iter().take(MAX_ANNOTATIONS) {
            let title = format!("{} [{}]", finding.title, finding.rule);
            lines += &annotation(
                level,
                finding.location.as_ref(),
                &title,
                &wording::with_fixes(finding),
            );
        }
        if findings.len() > MAX_ANNOTATIONS {
            lines +=
                &format!("The summary has {} more {level}s.\n", findings.len() - MAX_ANNOTATIONS);
        }
    }
    lines
}
