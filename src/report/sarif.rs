//! SARIF 2.1.0, which shows findings in a code review.

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::check::{Finding, Novelty};
use crate::rules::Severity;
use crate::view::{View, headline};

const IN_PATHS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_');
const MAX_NAMES: usize = 10;

/// Brackets would make a link, and braces a placeholder.
fn message(text: &str) -> Value {
    let escaped = [("\\", "\\\\"), ("[", "\\["), ("]", "\\]"), ("{", "{{"), ("}", "}}")];
    json!({"text": escaped.iter().fold(text.to_owned(), |text, (sign, safe)| text.replace(sign, safe))})
}

fn locations(finding: &Finding) -> Value {
    let objects = finding.objects.iter().take(1).map(|object| json!({"fullyQualifiedName": format!("{}/{}", object.kind, object.path()), "kind": "resource"}));
    let mut location = json!({"logicalLocations": objects.collect_vec()});
    if let Some(place) = &finding.location {
        let scheme = if place.file.starts_with('/') { "file://" } else { "" };
        let uri =
            format!("{scheme}{}", utf8_percent_encode(&place.file.replace('\\', "/"), IN_PATHS));
        location["physicalLocation"] =
            json!({"artifactLocation": {"uri": uri}, "region": {"startLine": place.line}});
    }
    json!([location])
}

fn result(finding: &Finding) -> Value {
    let fixes =
        finding.fixes.iter().zip(["Fix"].into_iter().chain(std::iter::repeat("Or instead"))).map(
            |(fix, lead)| format!("{lead} ({}): {} {}", fix.label(), fix.title(), fix.to_copy()),
        );
    let cause = format!("{}. Nodes: {}.", finding.message, finding.place(MAX_NAMES));
    let mut result = json!({
        "ruleId": finding.rule,
        "level": match finding.severity {
            _ if finding.fails_gate => "error",
            Severity::Notice => "note",
            _ => "warning",
        },
        "message": message(&[cause].into_iter().chain(finding.advice.iter().cloned()).chain(fixes).join("\n")),
        "locations": locations(finding),
        "partialFingerprints": {"findingId/v1": finding.id},
        "properties": {"severity": finding.severity},
    });
    if let Some(change) = finding.change {
        result["baselineState"] = json!(match change {
            Novelty::New => "new",
            Novelty::Worse => "updated",
            Novelty::Old => "unchanged",
        });
    }
    if let Some(reason) = &finding.waived {
        result["suppressions"] = json!([{"kind": "external", "justification": reason}]);
    }
    result
}

pub fn render(view: &View<'_>) -> serde_json::Result<String> {
    let findings = view.findings.iter().copied().collect_vec();
    let rules = findings.iter().unique_by(|finding| &finding.rule).map(|finding| {
        json!({"id": finding.rule, "shortDescription": {"text": if finding.summary.is_empty() { &finding.rule } else { &finding.summary }}})
    });
    let notes = view
        .result
        .not_checked
        .iter()
        .map(|gap| &gap.message)
        .chain(view.result.what_if.iter().flat_map(|change| &change.notes));
    let notes = notes.map(|text| json!({"level": "warning", "message": message(text)}));
    let run = json!({
        "tool": {"driver": {"name": env!("CARGO_PKG_NAME"), "version": env!("CARGO_PKG_VERSION"), "rules": rules.collect_vec()}},
        "invocations": [{"executionSuccessful": true, "toolExecutionNotifications": notes.collect_vec()}],
        "results": findings.iter().map(|finding| result(finding)).collect_vec(),
        "properties": {"go": view.result.go, "headline": headline::text(view), "answers": super::json::JsonAnswers::new(crate::view::answers::Answers::new(view))},
    });
    Ok(serde_json::to_string_pretty(&json!({"version": "2.1.0", "runs": [run]}))? + "\n")
}
