//! SARIF 2.1.0, with all that GitHub's code scanning requires of it.
//! Upstream: github/docs, "SARIF support for code scanning".

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use crate::assess::ObjectName;
use crate::check::{Finding, Novelty};
use crate::rules::Severity;
use crate::source::manifests::Location;
use crate::view::{View, headline, wording};

const SCHEMA: &str = "https://json.schemastore.org/sarif-2.1.0.json";
pub(super) const IN_PATHS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_');
/// GitHub keeps no more results of a run, and rejects one with five times as many.
const MAX_RESULTS: usize = 5_000;
const MAX_DESCRIPTION: usize = 1_000;

type Manifests<'a> = FxHashMap<&'a ObjectName, &'a Location>;

/// Brackets would make a link, and braces a placeholder.
fn message(text: &str) -> Value {
    let escaped = [("\\", "\\\\"), ("[", "\\["), ("]", "\\]"), ("{", "{{"), ("}", "}}")];
    json!({"text": escaped.iter().fold(text.to_owned(), |text, (sign, safe)| text.replace(sign, safe))})
}

/// Each result needs a file. One without a manifest gets a path made of its object's name.
fn locations(finding: &Finding, manifests: &Manifests<'_>) -> Value {
    let name = finding.objects.first().map(|object| format!("{}/{}", object.kind, object.path()));
    let written = finding.objects.iter().filter_map(|object| manifests.get(object).copied());
    let (file, line) = match finding.location.iter().chain(written).find(|own| own.is_in_a_file()) {
        Some(Location { file, line }) => (file.replace('\\', "/"), *line),
        None => (["cluster"].into_iter().chain(name.as_deref()).join("/"), 1),
    };
    let scheme = if file.starts_with('/') { "file://" } else { "" };
    let logical = name.iter().map(|name| json!({"fullyQualifiedName": name, "kind": "resource"}));
    json!([{
        "physicalLocation": {
            "artifactLocation": {"uri": format!("{scheme}{}", utf8_percent_encode(&file, IN_PATHS))},
            // A region ends before its last column, so this is the whole line.
            "region": {"startLine": line, "startColumn": 1, "endLine": line + 1, "endColumn": 1},
        },
        "logicalLocations": logical.collect_vec(),
    }])
}

fn rule(finding: &Finding) -> Value {
    let text = |text: &str| {
        let text = if text.is_empty() { &finding.rule } else { text };
        message(&text.chars().take(MAX_DESCRIPTION).collect::<String>())
    };
    json!({
        "id": finding.rule,
        "shortDescription": text(&finding.summary),
        "fullDescription": text(&finding.explanation),
        "help": text(&format!("{} See `drain-preflight rules {}`.", finding.explanation, finding.rule)),
    })
}

fn result(finding: &Finding, manifests: &Manifests<'_>) -> Value {
    let mut result = json!({
        "ruleId": finding.rule,
        "level": match finding.severity {
            _ if finding.fails_gate => "error",
            Severity::Notice => "note",
            _ => "warning",
        },
        "message": message(&wording::with_fixes(finding)),
        "locations": locations(finding, manifests),
        // GitHub reads only the first, and takes two results that share it for one alert.
        "partialFingerprints": {"primaryLocationLineHash": finding.id, "findingId/v1": finding.id},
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
    let findings = &view.findings[..view.findings.len().min(MAX_RESULTS)];
    let rules = findings.iter().unique_by(|finding| &finding.rule).map(|finding| rule(finding));
    let written = view.result.what_if.iter().flat_map(|change| &change.objects);
    let manifests: Manifests<'_> = written.map(|own| (&own.object, &own.location)).collect();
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
        "results": findings.iter().map(|finding| result(finding, &manifests)).collect_vec(),
        "properties": {"go": view.result.go, "headline": headline::text(view), "answers": super::json::JsonAnswers::new(crate::view::answers::Answers::new(view))},
    });
    super::json::text(&json!({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]}))
}
