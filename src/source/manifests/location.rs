//! Where a manifest, or one of its fields, is written.

use std::fmt;
use std::sync::Arc;

use super::texts::{ManifestText, STDIN};
use super::{Manifest, lines};
use crate::objects::FieldPath;
use crate::text::plain;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    /// From the root of its Git repository, or else as it was named. `-` for standard input.
    pub file: String,
    pub line: usize,
}

impl Location {
    pub(super) fn new(file: &str, line: usize) -> Self {
        Self { file: plain(file).into(), line }
    }

    pub fn is_in_a_file(&self) -> bool {
        self.file != STDIN
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = if self.is_in_a_file() { &self.file } else { "standard input" };
        write!(f, "{file}:{}", self.line)
    }
}

/// Why a change cannot be checked, with the line that a code review can show it on.
#[derive(Clone, Debug)]
pub struct ManifestError {
    pub location: Location,
    pub message: String,
}

impl fmt::Display for ManifestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.location, self.message)
    }
}

impl std::error::Error for ManifestError {}

#[derive(Clone)]
pub struct ManifestSource {
    text: Arc<ManifestText>,
    /// The object's first, in that text.
    pub(super) line: usize,
}

impl ManifestSource {
    pub(super) fn new(text: &Arc<ManifestText>, line: usize) -> Self {
        Self { text: Arc::clone(text), line }
    }

    pub(super) fn title(&self) -> &str {
        self.text.title()
    }

    pub(super) fn is_from_helm(&self) -> bool {
        self.text.template_at(self.line).is_some()
    }

    /// The object's first line, or that of its Helm template.
    pub fn start(&self) -> Location {
        match self.text.template_at(self.line).zip(self.text.checkout.as_ref()) {
            Some((template, checkout)) => {
                Location::new(checkout.template(template).unwrap_or(template), 1)
            }
            None => Location::new(&self.text.name, self.line),
        }
    }

    pub(super) fn locate(&self, manifest: &Manifest, field: &FieldPath) -> Location {
        let in_text = || {
            let line = lines::line_of(&self.text.content, self.line, field);
            Location::new(&self.text.name, line)
        };
        match (&self.text.checkout, self.text.template_at(self.line)) {
            (None, _) => in_text(),
            (Some(checkout), Some(template)) => {
                checkout.in_chart(template, manifest, field).unwrap_or_else(|| self.start())
            }
            (Some(checkout), None) => {
                checkout.in_plain_file(manifest, field).unwrap_or_else(in_text)
            }
        }
    }
}
