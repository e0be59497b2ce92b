//! Damaged and outsized input is refused, with a message that quotes none of it.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::support::*;

fn small_cluster() -> Value {
    serde_json::from_str(include_str!("../cases/pdb-overlap/snapshot.json")).unwrap()
}

fn forms() -> Vec<Vec<u8>> {
    let cluster = small_cluster();
    let items = cluster["items"].as_array().unwrap();
    let files = vec![
        file("core.json", list(&only(items, &["Node", "Pod"]))),
        file("budgets.json", list(&only(items, &["PodDisruptionBudget"]))),
    ];
    let text = |text: String| text.trim_end().as_bytes().to_vec();
    let (json, yaml) = (text(cluster.to_string()), text(yaml(&cluster)));
    vec![gzip(&json), json, yaml, tar(&files), gzip(tar(&files)), zip(&files)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_truncated_file_is_accepted(cut: Index, from_end in 1..40usize) {
        for bytes in forms() {
            for length in [cut.index(bytes.len()), bytes.len() - from_end] {
                prop_assert_eq!(read(&bytes[..length]).0.status.code(), Some(2));
            }
        }
    }

    #[test]
    fn no_mutated_file_causes_a_crash(edits in prop::collection::vec(any::<(Index, u8)>(), 1..4)) {
        for mut bytes in forms() {
            for (place, byte) in &edits {
                *place.get_mut(&mut bytes) = *byte;
            }
            let run = read(bytes);
            prop_assert!(matches!(run.0.status.code(), Some(0 | 2)), "{}", run.stderr());
            prop_assert!(!run.stderr().contains("panicked"));
        }
    }
}

#[test]
fn a_file_cut_just_after_an_object_is_refused() {
    read(&RECORDED[..RECORDED.rfind("\n]").unwrap()]).assert_refused("ends in the middle");
    let text = yaml(&small_cluster());
    read(&text[..text.rfind("kind: List").unwrap()]).assert_refused("ends in the middle");
    let archive = tar(&vec![file("all.json", RECORDED)]);
    read(&archive[..archive.len() - 1024]).assert_refused("cut short");
}

#[test]
fn yaml_documents_cut_inside_the_last_pod_are_refused() {
    let documents: Vec<String> = only(&recorded(), &["Node", "Pod"]).iter().map(yaml).collect();
    let text = documents.join("---\n");
    read(&text[..text.rfind("\nstatus:").unwrap()]).assert_refused("has no status");
}

#[test]
fn what_is_not_a_cluster_is_named() {
    let twice = yaml(&small_cluster()).repeat(2);
    let nested = json!([small_cluster()]).to_string();
    for (text, words) in [
        ("", "it is empty"),
        ("NAME   STATUS\nn1   Ready\n", "it is a table"),
        ("Dear colleague, here it is", "neither JSON nor YAML"),
        (r#"{"apiVersion":"v1","kind":"Status","code":403}"#, "error from the API server"),
        (r#"{"colour":true}"#, "no Kubernetes objects"),
        (r#"{"metadata":{"name":"a"}}"#, "has no `kind`"),
        ("apiVersion: v1\nkind: pod\n", "`kind` is misspelled"),
        (&twice, "put a `---` line between them"),
        (&nested, "inside another"),
    ] {
        read(text).assert_refused(words);
    }
}

#[test]
fn a_damaged_file_in_a_folder_is_named() {
    for damaged in ["", r#"{"items": ["#] {
        let files = vec![file("all.json", RECORDED), file("budgets.json", damaged)];
        read_folder(&files, &[]).assert_refused("budgets.json");
    }
}

#[test]
fn errors_name_the_field_and_never_its_value() {
    let pod = |spec| json!({"apiVersion": "v1", "kind": "Pod", "spec": spec});
    for (text, words) in [
        (
            pod(json!({"priority": "hunter2"})).to_string(),
            "`spec.priority`: expected a whole number",
        ),
        (yaml(&list(&[pod(json!({"containers": "hunter2"}))])), "`spec.containers`"),
        (pod(json!({"overhead": {"cpu": "hunter2"}})).to_string(), "quantity"),
        ("kind: Pod\nspec: *hunter2\n".to_owned(), "line 2"),
        ("kind: Pod\nspec: \"hunter2\n".to_owned(), "not valid YAML"),
        (r#"{"kind": hunter2}"#.to_owned(), "not valid JSON"),
    ] {
        let run = read(text);
        run.assert_refused(words);
        assert!(!run.stderr().contains("hunter2"));
    }
}

#[test]
fn deep_nesting_is_refused() {
    read(format!(r#"{{"items":[{{"a":{}"#, "[".repeat(100_000))).assert_refused("nested deeper");
    read(format!("a:\n{}b", "- ".repeat(100_000))).assert_refused("line 2");
    read(format!("a: {}", "[".repeat(100_000))).assert_refused("line 1");
    let chain = (0..300).map(|level| format!("a{}: &a{0} [*a{level}]\n", level + 1));
    read(format!("a0: &a0 []\n{}", chain.collect::<String>())).assert_refused("nested deeper");
    read((0..8).fold(RECORDED.as_bytes().to_vec(), |bytes, _| gzip(bytes)))
        .assert_refused("layers");
}

#[test]
fn an_alias_bomb_is_refused() {
    let level = |level| format!("a{}: &a{0} [{}]\n", level + 1, format!("*a{level},").repeat(9));
    read(format!("a0: &a0 x\n{}", (0..12).map(level).collect::<String>())).assert_refused("limit");
}

#[test]
fn an_outsized_object_is_refused() {
    let text = format!(r#"{{"items":[{{"a":"{}"}}]}}"#, "a".repeat(33 << 20));
    read(text).assert_refused("over the limit of 32 MiB");
}

#[test]
fn a_compression_bomb_is_refused() {
    let mut header = tar::Header::new_gnu();
    header.set_path("filler.log").unwrap();
    header.set_size(1 << 30);
    header.set_cksum();
    let bomb = [gzip(header.as_bytes()), gzip(vec![0; 1 << 20]).repeat(1024)].concat();
    read(bomb).assert_refused("unpacks past the limit");
}
