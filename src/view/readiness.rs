//! What was checked for the target version, in words.

use itertools::Itertools;

use super::View;
use super::section::{Paragraph, Section};
use crate::check::{AddOnSupport, Checked, CheckedResult, TargetReadiness, UpgradeStep};
use crate::compatibility::Support;
use crate::text::{count, listed};

const MAX_NAMES: usize = 8;

fn sentence(lead: &str, items: &[String]) -> Option<Paragraph> {
    (!items.is_empty()).then(|| Paragraph::new(format!("{lead}: {}.", items.join("; ")), None))
}

impl Checked {
    fn words(&self) -> String {
        match &self.limit {
            Some(limit) => format!("{} ({limit})", self.check.title()),
            None => self.check.title().into(),
        }
    }
}

impl AddOnSupport {
    fn words(&self) -> String {
        let name = [Some(&self.name), self.version.as_ref()].into_iter().flatten().join(" ");
        match (self.doubt, &self.first_supporting) {
            (Some(doubt), _) => format!("{name} ({doubt})"),
            (None, Some(first)) if self.support == Support::Unsupported => {
                format!("{name} ({first} does)")
            }
            _ => name,
        }
    }
}

impl TargetReadiness {
    pub fn section(&self) -> Section {
        let mut items = Vec::new();
        for (result, lead) in [
            (CheckedResult::Failed, "Failed"),
            (CheckedResult::Warning, "With warnings"),
            (CheckedResult::Passed, "Passed"),
            (CheckedResult::NotChecked, "Not checked"),
        ] {
            let matching = self.checked.iter().filter(|checked| checked.result == result);
            items.extend(sentence(lead, &matching.map(Checked::words).collect_vec()));
        }
        for (support, lead) in [
            (Support::Unsupported, format!("Add-ons that do not support {}", self.target)),
            (Support::Unknown, format!("Add-ons whose support for {} is unknown", self.target)),
            (Support::Supported, format!("Add-ons that support {}", self.target)),
        ] {
            let matching = self.add_ons.iter().filter(|add_on| add_on.support == support);
            items.extend(sentence(&lead, &matching.map(AddOnSupport::words).collect_vec()));
        }
        Section { title: "Checked for the target version", items }
    }

    /// Only for a jump of several minor versions.
    pub fn steps_section(&self, view: &View<'_>) -> Option<Section> {
        if self.steps.len() < 2 {
            return None;
        }
        let lead = format!(
            "Upgrading to {} takes {}. Each drains every node once, and the times in this report are those of one step.",
            self.target,
            count(self.steps.len(), "step")
        );
        let step = |step: &UpgradeStep| {
            let due = step.findings.iter().filter_map(|at| view.result.findings.get(*at));
            let shown = due.filter(|finding| view.shows(&finding.ownership));
            let names = shown
                .map(|finding| format!("{} [{}]", finding.subject(), finding.rule))
                .unique()
                .collect_vec();
            let text = match names.is_empty() {
                true => format!("Before {}: nothing was found.", step.to),
                false => format!(
                    "Before {}, fix {}.",
                    step.to,
                    listed(&names, view.list_limit(MAX_NAMES))
                ),
            };
            Paragraph::new(text, None)
        };
        let items =
            [Paragraph::new(lead, None)].into_iter().chain(self.steps.iter().map(step)).collect();
        Some(Section { title: "Steps", items })
    }

    pub fn by_hand_section(&self) -> Option<Section> {
        let notes = self
            .steps
            .iter()
            .flat_map(|step| step.by_hand.iter().map(|note| format!("{}: {note}", step.to)));
        let items = notes.map(|text| Paragraph::new(text, None)).collect_vec();
        (!items.is_empty()).then_some(Section { title: "To check by hand", items })
    }
}
