//! The parts of a report that only some options bring, in a form that every format can show.

use crate::check::Report;

pub struct Section {
    pub title: &'static str,
    pub items: Vec<Item>,
}

/// A sentence, and the commands that go with it.
pub struct Item {
    pub text: String,
    pub commands: Vec<String>,
}

impl Item {
    pub fn new(text: String, commands: impl IntoIterator<Item = String>) -> Self {
        Self { text, commands: commands.into_iter().collect() }
    }
}

impl Report {
    pub fn sections(&self) -> Vec<Section> {
        let (change, resume) = (
            self.what_if.as_ref().map(|own| own.section(self)),
            self.resume.as_ref().map(|own| own.section(self)),
        );
        [
            change,
            self.window_section(),
            self.batches_section(),
            resume,
            super::unrestored::section(&self.unrestored),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
