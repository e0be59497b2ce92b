//! Declared and measured facts in words, and the lines with which more can be declared.

use itertools::Itertools;

use super::outline::Entry;
use crate::check::Assumed;
use crate::cluster::OverrideSource;
use crate::plan::{ConfigSnippet, config_lines};
use crate::text::listed;

impl Assumed {
    fn claim(&self) -> String {
        let value = &self.value;
        match (self.fact.as_str(), value.as_str()) {
            ("stopsWithin", _) => format!("Stops within {value}"),
            ("startsWithin", _) => format!("Starts within {value}"),
            ("volumesMoveWithin", _) => format!("Gets its volumes within {value}"),
            ("interchangeable", "true") => "May have more replicas".into(),
            ("interchangeable", _) => "Must not have more replicas".into(),
            ("neverDown", "true") => "Must never be down".into(),
            ("neverDown", _) => "May be down".into(),
            _ => format!("Has only scratch data in emptyDir {value}"),
        }
    }

    fn grounds(&self) -> String {
        match (self.source, &self.basis) {
            (OverrideSource::Annotation, _) => format!("by {}", self.origin),
            (_, Some(basis)) => format!("measured in {}: {basis}", self.origin),
            (_, None) => format!("declared at {}", self.origin),
        }
    }

    pub fn sentence(&self) -> String {
        format!("{} ({}): {}", self.claim(), self.grounds(), self.object.path())
    }
}

/// One line for all that is assumed alike, with `max` of the workloads' names.
pub fn lines(all: &[&Assumed], max: usize) -> Vec<String> {
    let lead = |assumption: &Assumed| format!("{} ({})", assumption.claim(), assumption.grounds());
    let mut names =
        all.iter().map(|assumption| (lead(assumption), assumption.object.path())).into_group_map();
    let line = |assumption: &&Assumed| {
        Some(format!("{}: {}", lead(assumption), listed(&names.remove(&lead(assumption))?, max)))
    };
    all.iter().filter_map(line).collect()
}

impl Entry<'_> {
    /// What leads up to the lines to paste, and those lines.
    pub fn question(&self, max: usize) -> Option<(&'static str, Vec<String>)> {
        let snippets = self.findings().flat_map(|finding| &finding.declare).collect_vec();
        let lead = match snippets.first()? {
            ConfigSnippet::Waiver { .. } => {
                "If you know that this is harmless, put this in the --config file:"
            }
            ConfigSnippet::Workload { facts, .. }
                if facts.iter().any(|fact| fact.contains("Within")) =>
            {
                "Measure the real time with `drain-preflight watch --record`. Or, if you know it, put this in the --config file:"
            }
            ConfigSnippet::Workload { .. } => {
                "If the following is true, put it in the --config file:"
            }
        };
        Some((lead, config_lines(snippets.into_iter(), max)))
    }
}
