//! What a change adds and fixes, in words.

use itertools::Itertools;

use super::section::{Paragraph, Section};
use super::{View, headline};
use crate::apply::ApplyResult;
use crate::assess::ObjectName;
use crate::check::{Finding, Novelty, WhatIf};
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
fn severities(all: impl Iterator<Item = Severity>) -> String {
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
        "" => "Nothing has to be edited.".into(),
        places => format!("Edit {places}, and check again."),
    }
}

impl WhatIf {
    /// The objects that it creates or changes, and those that its findings name.
    pub fn affected<'a>(&'a self, findings: &'a [Finding]) -> impl Iterator<Item = &'a ObjectName> {
        let changed = self.objects.iter().filter(|written| written.result.is_a_change());
        let brought = findings.iter().filter(|finding| {
            finding.change != Some(Novelty::Old) && finding.severity >= Severity::Warning
        });
        changed.map(|written| &written.object).chain(brought.flat_map(|finding| &finding.objects))
    }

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
        let line = |lead: &str, severity: Severity, message: &str| {
            format!("{lead} ({}): {message}.", <&str>::from(severity))
        };
        let mended = self
            .mended
            .iter()
            .map(|mended| line("Fixed", mended.severity, &mended.message))
            .collect_vec();
        let old = old_findings(view)
            .filter(|_| self.only_new)
            .map(|finding| line("Already present", finding.severity, &finding.title))
            .collect_vec();
        for (all, state) in [(mended, "fixed"), (old, "already present")] {
            let more = all.len().saturating_sub(view.list_limit(MAX_FINDINGS));
            lines.extend(all.into_iter().take(view.list_limit(MAX_FINDINGS)));
            lines
                .extend((more > 0).then(|| format!("And {more} more {state}, which --all lists.")));
        }
        Section {
            title: "The change",
            items: lines.into_iter().map(|text| Paragraph::new(text, None)).collect(),
        }
    }
}
