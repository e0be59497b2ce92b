//! The parts of a report that only some options bring, in a form that every format can show.

use super::{View, batches};

pub struct Section {
    pub title: &'static str,
    pub items: Vec<Paragraph>,
}

/// A sentence, and the commands that go with it.
pub struct Paragraph {
    pub text: String,
    pub commands: Vec<String>,
}

impl Paragraph {
    pub fn new(text: String, commands: impl IntoIterator<Item = String>) -> Self {
        Self { text, commands: commands.into_iter().collect() }
    }
}

pub fn all(view: &View<'_>) -> Vec<Section> {
    let (change, resume) = (
        view.result.what_if.as_ref().map(|change| change.section(view)),
        view.result.resume.as_ref().map(|resume| resume.section(view)),
    );
    let readiness = view.result.readiness.as_ref();
    [
        change,
        view.result.baseline.as_ref().and_then(|baseline| baseline.section(view)),
        readiness.map(|readiness| readiness.section()),
        readiness.and_then(|readiness| readiness.steps_section(view)),
        readiness.and_then(|readiness| readiness.by_hand_section()),
        super::window::section(view),
        batches::section(view),
        resume,
        super::unrestored::section(&view.result.unrestored),
    ]
    .into_iter()
    .flatten()
    .collect()
}
