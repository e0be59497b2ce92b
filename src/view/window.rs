//! How the upgrade fits its window, in words.

use super::View;
use super::section::{Paragraph, Section};
use crate::assess::Roll;
use crate::duration;
use crate::text::{count, listed};

const MAX_NAMES: usize = 10;
const MAX_WINDOWS: usize = 10;

/// `None` without a window.
pub fn fit_sentence(roll: &Roll) -> Option<String> {
    let ([sure, best], seconds) = (roll.nodes_in_window()?, roll.request.window?);
    let window = duration::rounded(seconds);
    // Rounding up would promise more than is left.
    let spare =
        roll.timeline.spare(seconds).map(|spare| if spare < 300 { spare } else { spare / 60 * 60 });
    Some(match spare {
        Some(spare) => format!(
            "It fits the window of {window}, with at least {} to spare.",
            duration::rounded(spare)
        ),
        None => {
            let done = if sure == best { sure.to_string() } else { format!("{sure} to {best}") };
            let verb = if best < roll.nodes.len() { "does not" } else { "may not" };
            format!(
                "It {verb} fit the window of {window}, which covers {done} of {}.",
                count(roll.nodes.len(), "node")
            )
        }
    })
}

/// Only where the upgrade that is shown may not fit one window.
pub fn section(view: &View<'_>) -> Option<Section> {
    let (windows, max) = (view.roll.windows()?, view.list_limit(MAX_WINDOWS));
    let text = format!(
        "The upgrade fits into {} such windows. Check each one again on its day, with --resume.",
        windows.len()
    );
    let mut items = vec![Paragraph::new(text, None)];
    for (nodes, number) in windows.iter().zip(1..).take(max) {
        items.push(Paragraph::new(
            format!("Window {number}: {}.", listed(nodes, view.list_limit(MAX_NAMES))),
            None,
        ));
    }
    if windows.len() > max {
        items.push(Paragraph::new(
            format!("And {} more, which --all lists.", windows.len() - max),
            None,
        ));
    }
    Some(Section { title: "Several windows", items })
}
