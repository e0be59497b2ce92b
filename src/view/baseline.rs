//! What is new, worse and fixed since an earlier check, in words.

use super::View;
use super::section::{Paragraph, Section};
use super::what_if::{capped_lines, severities};
use crate::check::{Finding, Novelty, SinceBaseline};
use crate::text::joined;

fn with_novelty<'a>(view: &View<'a>, novelty: Novelty) -> impl Iterator<Item = &'a Finding> {
    view.result.findings.iter().filter(move |finding| {
        finding.change == Some(novelty)
            && (finding.is_open() || (finding.fails_gate && finding.waived.is_none()))
    })
}

impl SinceBaseline {
    /// Such as `Since 2026-12-25 10:35 UTC, 1 blocker is new and 2 risks are fixed.`
    pub fn sentence(&self, view: &View<'_>) -> String {
        let of = |novelty| severities(with_novelty(view, novelty).map(|finding| finding.severity));
        let fixed = severities(self.fixed.iter().map(|fixed| fixed.severity));
        let (new, worse, since) = (of(Novelty::New), of(Novelty::Worse), self.taken_at.in_words());
        let is_calm = new.is_empty() && worse.is_empty();
        let mut clauses =
            Vec::from_iter(is_calm.then(|| "no blocker or risk is new or worse".to_string()));
        for (amount, state) in [(new, "new"), (worse, "worse"), (fixed, "fixed")] {
            let verb =
                if amount.starts_with("1 ") && !amount.contains(" and ") { "is" } else { "are" };
            clauses.extend((!amount.is_empty()).then(|| format!("{amount} {verb} {state}")));
        }
        let old = Some(of(Novelty::Old)).filter(|old| view.is_only_new && !old.is_empty());
        let old = old.map(|old| format!(" The cluster still has {old} from before."));
        format!("Since {since}, {}.{}", joined(&clauses), old.unwrap_or_default())
    }

    pub fn section(&self, view: &View<'_>) -> Option<Section> {
        let mut lines = self.notes.clone();
        let of = |novelty| {
            let shown =
                with_novelty(view, novelty).filter(|finding| view.shows(&finding.ownership));
            shown.map(|finding| (finding.severity, finding.title.as_str()))
        };
        lines.extend(capped_lines(view, "New", of(Novelty::New)));
        lines.extend(capped_lines(view, "Worse", of(Novelty::Worse)));
        lines.extend(capped_lines(
            view,
            "Fixed",
            self.fixed.iter().map(|own| (own.severity, own.message.as_str())),
        ));
        if view.is_only_new {
            lines.extend(capped_lines(view, "Already present", of(Novelty::Old)));
        }
        let items: Vec<_> = lines.into_iter().map(|text| Paragraph::new(text, None)).collect();
        (!items.is_empty()).then_some(Section { title: "Since the baseline", items })
    }
}
