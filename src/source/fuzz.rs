//! What the fuzz targets in `tests/fuzz/` call.

use super::files::{self, Source};
use super::{Wanted, references, saved};
use crate::objects::{FieldMask, Hook, Kind, Objects, Quantity, RawFields};

/// Whatever can be read must be the same after it is saved and read back, but for the names of the
/// ConfigMaps and Secrets that no pod needs. Returns whether it could be read.
pub fn snapshot(bytes: &[u8]) -> bool {
    let read = |bytes: &[u8], raw| {
        let wanted = Wanted { raw, for_target: true, field_ownership: true, ..Wanted::default() };
        files::read(
            &[Source::Embedded(bytes)],
            &wanted,
            &Kind::ALL.iter().copied().map(super::gaps::Missing::Kind).collect::<Vec<_>>(),
        )
    };
    let _ = read(bytes, RawFields { pod: Some(FieldMask::All), ..RawFields::default() });
    let Ok(mut first) = read(bytes, RawFields::default()) else { return false };
    let second = read(&saved::to_bytes(&first).unwrap(), RawFields::default()).unwrap();
    references::drop_unused(&mut first);
    assert_eq!(Objects { origin: first.origin.clone(), ..second }, first);
    true
}

#[cfg(feature = "fuzzing")]
pub fn cluster(bytes: &[u8], wanted: &Wanted) -> anyhow::Result<Objects> {
    files::read(&[Source::Embedded(bytes)], wanted, &[])
}

/// Reads the text as a quantity, and as the script of a preStop hook.
pub fn scalars(text: &str) {
    if let Ok(quantity) = text.parse::<Quantity>() {
        assert!((0..=quantity.milli()).contains(&quantity.whole()));
        assert_eq!(quantity.to_string().parse(), Ok(quantity));
    }
    let hook = serde_json::json!({"exec": {"command": ["sh", "-c", text]}});
    assert!(serde_json::from_value::<Hook>(hook).unwrap().sleep.seconds >= 0);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::test_runner::RngSeed;

    const RECORDED: &[u8] = include_bytes!("../../tests/cases/pdb-overlap/snapshot.json");

    #[test]
    fn an_unmounted_volume_and_an_unused_secret_survive_saving() {
        let volumes = serde_json::json!([
            {"name": "a", "gitRepo": {"repository": "r"}},
            {"name": "b", "secret": {"secretName": "s"}},
        ]);
        let items = serde_json::json!([
            {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "p"}, "spec": {"volumes": volumes}},
            {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "unused"}},
        ]);
        let mut list: serde_json::Value = serde_json::from_slice(RECORDED).unwrap();
        list["items"].as_array_mut().unwrap().extend(items.as_array().unwrap().clone());
        assert!(super::snapshot(list.to_string().as_bytes()));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 128,
            rng_seed: RngSeed::Fixed(1),
            ..Default::default()
        })]

        #[test]
        fn a_mutated_snapshot_is_refused_or_survives_saving(
            edits in prop::collection::vec((any::<Index>(), r#"[{}\[\]",:\\0-9a-z.é-]{0,2}"#), 1..4),
        ) {
            let mut bytes = RECORDED.to_vec();
            for (place, text) in edits {
                let at = place.index(bytes.len());
                bytes.splice(at..=at, text.bytes());
            }
            super::snapshot(&bytes);
        }

        #[test]
        fn quantities_and_sleeps_are_never_negative(text in "(sleep )?[-+]?[0-9.]{0,30}[eEKMimnd]{0,2}-?[0-9]{0,11}") {
            super::scalars(&text);
        }
    }
}
