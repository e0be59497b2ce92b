//! Entry points for the targets in `tests/fuzz/`.

use std::sync::LazyLock;

use crate::apply::{ApiServer, ProposedChange};
use crate::check::saved_report::SavedReport;
use crate::fleet::FleetFile;
use crate::objects::{Objects, selector};
use crate::rules::Rule;
use crate::source::Wanted;
pub use crate::source::fuzz::snapshot;
use crate::source::manifests::ManifestReader;
use crate::{profile, source};

/// Applies the text, as manifests, to a small recorded cluster. What follows a NUL is the base.
pub fn change(text: &str) {
    static WANTED: LazyLock<Wanted> =
        LazyLock::new(|| Wanted { field_ownership: true, ..Wanted::default() });
    static LIVE: LazyLock<Objects> = LazyLock::new(|| {
        let recorded = include_bytes!("../tests/situations/merge-replicas-removed/snapshot.json");
        source::fuzz::cluster(recorded, &WANTED).unwrap()
    });
    let reader = ManifestReader::new(&WANTED);
    let mut halves =
        text.split('\0').map(|half| reader.of_content(half).into_iter().flatten().collect());
    let change = ProposedChange {
        manifests: halves.next().unwrap_or_default(),
        base: halves.next(),
        ..ProposedChange::default()
    };
    let changed = change.simulate(&ApiServer::new(&LIVE, Vec::new()), &reader);
    for applied in changed.iter().flat_map(|changed| &changed.applied.manifests) {
        applied
            .changed_fields
            .iter()
            .for_each(|field| assert!(applied.manifest.locate(field).line > 0));
    }
}

/// The first character chooses the parser.
pub fn text(text: &str) {
    let mut chars = text.chars();
    match (chars.next(), chars.as_str()) {
        (Some('i'), rest) => profile::fuzz(rest.as_bytes()),
        (Some('p'), rest) => profile::fuzz_file(rest),
        (Some('f'), rest) => drop(FleetFile::parse("", rest)),
        (Some('b'), rest) => drop(SavedReport::parse(rest)),
        (Some('s'), rest) => drop(selector::parse(rest)),
        (Some('r'), rest) => {
            let rule = serde_json::json!({"id": "x", "severity": "risk", "subject": "pod", "when": rest, "message": rest});
            drop(
                Rule::parse_all("", &rule.to_string(), false, &[])
                    .and_then(|rules| rules.iter().try_for_each(Rule::check)),
            );
        }
        (_, rest) => source::fuzz::scalars(rest),
    }
}
