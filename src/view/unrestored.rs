//! What earlier scripts have changed and nothing has restored, in words.

use super::section::{Paragraph, Section};
use crate::check::unrestored::Unrestored;

const LEAD: &str = "An earlier `prepare` made these changes, and the upgrade may still need them. \
    Afterwards, undo them with `restore` of a script from a new check, or with these commands:";

pub(super) fn section(changes: &[Unrestored]) -> Option<Section> {
    let mut items = Vec::new();
    let (ours, foreign): (Vec<_>, Vec<_>) = changes.iter().partition(|change| change.ours);
    if !ours.is_empty() {
        items.push(Paragraph::new(LEAD.into(), None));
    }
    for change in ours.into_iter().chain(foreign) {
        let purpose = if change.step.is_some() { "" } else { ". To remove the annotation" };
        items.push(Paragraph::new(
            format!("{}{purpose}:", change.sentence()),
            [change.command.clone()],
        ));
    }
    (!items.is_empty()).then_some(Section { title: "Not restored", items })
}

/// The same as lines of an error, for a check that ends without a report.
pub fn lines(changes: &[Unrestored]) -> Vec<String> {
    let mut lines = Vec::new();
    for item in section(changes).into_iter().flat_map(|section| section.items) {
        lines.push(item.text);
        lines.extend(item.commands.iter().map(|command| format!("  {command}")));
    }
    lines
}
