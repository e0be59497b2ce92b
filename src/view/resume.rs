//! Where an upgrade stopped, in words.

use super::View;
use super::section::{Paragraph, Section};
use crate::check::Resume;
use crate::text::{count, listed};

const MAX_NAMES: usize = 10;

impl Resume {
    fn progress(&self, view: &View<'_>) -> String {
        let max = view.list_limit(MAX_NAMES);
        let left =
            listed(&view.result.roll.nodes.iter().map(|node| &node.name).collect::<Vec<_>>(), max);
        match (&self.version, self.done.is_empty()) {
            (Some(version), false) => format!("Already on {version}, and so not checked: {}. Still to upgrade: {left}.", listed(&self.done, max)),
            (Some(version), true) => format!("None of these nodes is on {version} yet, so all are checked."),
            (None, _) => "No node is ahead of another, so none counts as done. If the upgrade of the kubelets has ended, --to-version shows that.".into(),
        }
    }

    pub fn section(&self, view: &View<'_>) -> Section {
        let mut items = vec![Paragraph::new(self.progress(view), None)];
        for cordoned in &self.cordoned {
            let state = match (cordoned.done, cordoned.pods_left) {
                (true, _) => {
                    "is upgraded, and was left cordoned. If it is healthy, uncordon it".into()
                }
                (false, 0) => {
                    "is cordoned and empty, and its upgrade is not finished. To return it to service as it is"
                        .into()
                }
                (false, pods) => format!(
                    "is cordoned and half drained, with {} left. To return it to service as it is",
                    count(pods, "pod")
                ),
            };
            items.push(Paragraph::new(
                format!("{} {state}:", cordoned.node),
                [cordoned.uncordon.clone()],
            ));
        }
        for next_step in &self.next {
            let (tool, when) = (
                next_step.profile.as_deref().unwrap_or("kubectl"),
                if view.result.go { "To" } else { "Once this is a go, to" },
            );
            let text = match next_step.commands.is_empty() {
                true => format!(
                    "With {tool} there is nothing to run: its controller continues with the remaining nodes."
                ),
                false => format!("{when} continue with {tool}:"),
            };
            items.push(Paragraph::new(text, next_step.commands.clone()));
            items.extend(next_step.note.clone().map(|note| Paragraph::new(note, None)));
        }
        Section { title: "Resume", items }
    }
}
