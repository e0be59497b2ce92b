//! What a change adds and fixes, in words.

use itertools::Itertools;

use super::section::{Paragraph, Section};
use super::{View, headline};
use crate::apply::ApplyResult;
use crate::assess::ObjectName;
use crate::check::{CheckResult, Finding, Novelty, WhatIf};
use crate::rules::Severity;
use crate::text::{count, listed};

const MAX_NAMES: usize = 8;
const MAX_FINDINGS: usize = 10;
const MAX_UNSIMULATED: usize = 3;

impl Finding {
    /// Where the change brought it.
    pub fn origin(&self) -> Option<String> {
        let lead =
            if self.change == Some(Novelty::Worse) { "Made worse by" } else { "Introduced by" };
        self.location.as_ref().map(|location| format!("{lead} {location}."))
    }
}

/// Such as `1 blocker and 2 risks`.
pub(super) fn severities(all: impl Iterator<Item = Severity>) -> String {
    all.counts()
        .into_iter()
        .sorted()
        .rev()
        .map(|(severity, number)| count(number, severity.into()))
        .join(" and ")
}

fn old_findings<'a>(view: &View<'a>) -> impl Iterator<Item = &'a Finding> {
    view.result.findings.iter().filter(|finding| {
        finding.change == Some(Novelty::Old)
            && finding.severity >= Severity::Risk
            && !finding.hidden
    })
}

/// The headline under `--only-new`.
pub fn change_sentence(view: &View<'_>) -> String {
    if let Some(baseline) = &view.result.baseline {
        return baseline.sentence(view);
    }
    let added = view.result.findings.iter().filter(|finding| {
        view.is_at_issue(finding) && (finding.fails_gate || finding.severity >= Severity::Risk)
    });
    let added = match severities(added.map(|finding| finding.severity)) {
        none if none.is_empty() => "The change adds nothing that stops an upgrade.".into(),
        some if view.result.go => {
            format!(
                "This passes only because {}. The change adds or worsens {some}.",
                headline::leniency(view)
            )
        }
        some => format!("The change adds or worsens {some}."),
    };
    let mended = view
        .result
        .what_if
        .iter()
        .flat_map(|change| &change.mended)
        .map(|mended| mended.severity)
        .filter(|severity| *severity >= Severity::Risk);
    let rest = [
        ("It fixes", severities(mended), ""),
        (
            "The cluster still has",
            severities(old_findings(view).map(|finding| finding.severity)),
            " from before",
        ),
    ];
    let rest = rest
        .into_iter()
        .filter(|(_, some, _)| !some.is_empty())
        .map(|(lead, some, end)| format!("{lead} {some}{end}."));
    [added].into_iter().chain(rest).join(" ")
}

pub fn coverage(view: &View<'_>) -> Option<String> {
    let unsimulated = view.result.what_if.iter().flat_map(|change| &change.unsimulated);
    let names =
        unsimulated.map(|object| format!("{} {}", object.kind, object.path())).collect_vec();
    let shown = listed(&names, view.list_limit(MAX_UNSIMULATED));
    (!names.is_empty()).then(|| {
        format!("Only a part of the change was simulated: this does not fully cover the pods of {shown}.")
    })
}

pub fn who_edits(view: &View<'_>) -> String {
    let files = view
        .result
        .findings
        .iter()
        .filter(|finding| finding.fails_gate)
        .filter_map(|finding| finding.location.as_ref());
    match listed(
        &files.map(|location| &location.file).unique().collect_vec(),
        view.list_limit(MAX_NAMES),
    )
    .as_str()
    {
        "" if view.result.go => "Nothing has to be changed.".into(),
        "" => "Fix what is new, and check again. Without --only-new, a check also gives a plan."
            .into(),
        places => format!("Edit {places}, and check again."),
    }
}

/// The objects that a change creates or alters, and those that the new findings name.
pub fn affected(result: &CheckResult) -> impl Iterator<Item = &ObjectName> {
    let written = result.what_if.iter().flat_map(|change| &change.objects);
    let changed = written.filter(|written| written.result.is_a_change());
    let brought = result.findings.iter().filter(|finding| {
        finding.change != Some(Novelty::Old) && finding.severity >= Severity::Warning
    });
    changed.map(|written| &written.object).chain(brought.flat_map(|finding| &finding.objects))
}

/// A line for each finding, up to a limit, such as `Fixed (blocker): ...`.
pub(super) fn capped_lines<'t>(
    view: &View<'_>,
    state: &str,
    findings: impl Iterator<Item = (Severity, &'t str)>,
) -> Vec<String> {
    let line = |(severity, text): (Severity, &str)| {
        format!("{state} ({}): {text}.", <&str>::from(severity))
    };
    let mut lines = findings.map(line).collect_vec();
    let more = lines.len().saturating_sub(view.list_limit(MAX_FINDINGS));
    lines.truncate(lines.len() - more);
    lines.extend(
        (more > 0).then(|| format!("And {more} more {}, which --all lists.", state.to_lowercase())),
    );
    lines
}

impl WhatIf {
    fn results(&self, max: usize) -> impl Iterator<Item = String> {
        let results = [
            (ApplyResult::Created, "Created"),
            (ApplyResult::Changed, "Changed"),
            (ApplyResult::Deleted, "Deleted"),
            (ApplyResult::Unchanged, "No change that matters to a drain"),
            (ApplyResult::NotSimulated, "Not simulated"),
        ];
        results.into_iter().filter_map(move |(result, lead)| {
            let objects = self
                .objects
                .iter()
                .filter(|written| written.result == result)
                .map(|written| &written.object);
            let names = match result {
                _ if result.is_a_change() => {
                    objects.map(|object| format!("{} {}", object.kind, object.path())).collect_vec()
                }
                _ => objects
                    .counts_by(|object| &object.kind)
                    .into_iter()
                    .sorted()
                    .map(|(kind, all)| format!("{kind} ({all})"))
                    .collect(),
            };
            (!names.is_empty()).then(|| format!("{lead}: {}.", listed(&names, max)))
        })
    }

    pub fn section(&self, view: &View<'_>) -> Section {
        let mut lines = self
            .results(view.list_limit(MAX_NAMES))
            .chain(self.notes.iter().cloned())
            .collect_vec();
        let mended = self.mended.iter().map(|mended| (mended.severity, mended.message.as_str()));
        lines.extend(capped_lines(view, "Fixed", mended));
        let old = old_findings(view).filter(|_| view.is_only_new);
        lines.extend(capped_lines(
            view,
            "Already present",
            old.map(|old| (old.severity, old.title.as_str())),
        ));
        Section {
            title: "The change",
            items: lines.into_iter().map(|text| Paragraph::new(text, None)).collect(),
        }
    }
}
