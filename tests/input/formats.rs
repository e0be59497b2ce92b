//! Every way to save kubectl's output gives the same objects.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn every_recorded_case_reads_without_an_essential_gap() {
    for case in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap() {
        let run =
            Run::of(command().arg("--snapshot").arg(case.unwrap().path().join("snapshot.json")));
        assert!(run.gaps().iter().all(|gap| gap[0] == "unclear"));
    }
}

#[test]
fn every_envelope_gives_the_same_objects() {
    let items = recorded();
    let types: BTreeSet<(&str, &str)> = (items.iter())
        .map(|item| (item["apiVersion"].as_str().unwrap(), item["kind"].as_str().unwrap()))
        .collect();
    let typed: Vec<Value> =
        types.iter().map(|(version, kind)| typed_list(version, kind, &items)).collect();
    let as_json = |documents: &[Value]| documents.iter().map(Value::to_string).collect::<String>();
    let as_yaml =
        |documents: &[Value]| documents.iter().map(yaml).collect::<Vec<_>>().join("---\n");
    let reversed: Vec<Value> = items.iter().rev().cloned().collect();
    let expected = expected();
    for (form, text) in [
        ("indented", format!("{:#}", list(&items))),
        ("YAML", yaml(&list(&items))),
        ("reversed", list(&reversed).to_string()),
        ("array", json!(items).to_string()),
        ("lone objects", as_json(&items)),
        ("YAML documents", as_yaml(&items)),
        ("typed lists", as_json(&typed)),
        ("typed YAML lists", as_yaml(&typed)),
        ("enough copies for several threads", RECORDED.repeat(12)),
    ] {
        assert!(read(text).items() == expected, "{form}");
    }
}

#[test]
fn files_as_people_save_them_give_the_same_objects() {
    let expected = expected();
    for text in [format!("{:#}\n", list(&recorded())), yaml(&list(&recorded()))] {
        let warning =
            "Warning: v1 Endpoints is deprecated\nE0612 10:15:01.5 7 memcache.go:287] no\n";
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for (form, bytes) in [
            ("UTF-16", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
            ("BOM and CRLF", windows.into_bytes()),
            ("warnings", format!("{warning}\n{text}{warning}").into_bytes()),
            ("gzip", gzip(&text)),
        ] {
            assert!(read(bytes).items() == expected, "{form}");
        }
    }
}

#[test]
fn folders_and_archives_are_read_by_content() {
    let files = vec![
        file("a/pods.txt", list(&only(&recorded(), &["Pod"]))),
        ("a/b/rest.yaml.gz".to_owned(), gzip(yaml(&list(&without("Pod"))))),
        file("README", "Ticket: the upgrade [of Friday"),
        file("settings.json", json!({"colour": true})),
        file("a/._pods.json", "\0\x05\x16\x07"),
    ];
    let expected = expected();
    assert!(read_folder(&files, &[]).items() == expected);
    for archive in [tar(&files), gzip(tar(&files)), zip(&files)] {
        assert!(read(&archive).items() == expected);
        let folder = folder(&vec![("dump".to_owned(), archive)]);
        assert!(
            Run::of(command().arg("--snapshot").arg(folder.path().join("dump"))).items()
                == expected
        );
    }
}

#[test]
fn the_newer_copy_wins_in_any_order() {
    let node = |version: &str, pool: &str| {
        json!({"apiVersion": "v1", "kind": "Node",
            "metadata": {"name": "a", "resourceVersion": version, "labels": {"pool": pool}}})
    };
    let copies = [node("9", "old"), node("10", "new"), node("10", "newer")];
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let text = list(&order.map(|at| copies[at].clone())).to_string();
        assert_eq!(read_with(text, &["--allow-missing", "po"]).items(), [node("10", "newer")]);
    }
}

fn added(documents: &str, kind: &str) -> Vec<Value> {
    let text = format!("{documents}\n---\n{}", yaml(&list(&recorded())));
    let mut items = only(&read(text).items(), &[kind]);
    items.retain(|item| name(item) == "added");
    items
}

#[test]
fn an_empty_selector_of_policy_v1beta1_selects_nothing() {
    let budget = |version| {
        let text = format!(
            "apiVersion: {version}\nkind: PodDisruptionBudget\nmetadata: {{name: added}}\n\
             spec: {{minAvailable: 1, selector: {{}}}}"
        );
        added(&text, "PodDisruptionBudget").remove(0)
    };
    assert_eq!(budget("policy/v1")["spec"], json!({"minAvailable": 1, "selector": {}}));
    assert_eq!(budget("policy/v1beta1")["spec"], json!({"minAvailable": 1}));
    assert_eq!(budget("policy/v1")["metadata"]["namespace"], "default");
}

#[test]
fn a_custom_resource_with_a_built_in_name_is_skipped() {
    let node = "apiVersion: longhorn.io/v1beta2\nkind: Node\nmetadata: {name: added}\nspec: 7";
    assert!(added(node, "Node").is_empty());
}

#[test]
fn yaml_scalars_keep_their_spelling_and_aliases_are_followed() {
    let nodes = "apiVersion: v1\nkind: NodeList\nitems:\n\
        - metadata: {name: first, labels: &common {a: no, b: 1e3, c: 007, d: 1.10}}\n\
        - metadata: {name: added, labels: {<<: *common, d: 2}}";
    let labels = json!({"a": "no", "b": "1e3", "c": "007", "d": "2"});
    assert_eq!(added(nodes, "Node")[0]["metadata"]["labels"], labels);
}

#[test]
fn an_unquoted_true_is_a_boolean_except_as_a_conditions_status() {
    let node = "apiVersion: v1\nkind: Node\nmetadata: {name: added}\nspec: {unschedulable: True}\n\
        status: {conditions: [{status: True}]}";
    let node = added(node, "Node").remove(0);
    assert_eq!(node["spec"]["unschedulable"], true);
    assert_eq!(node["status"]["conditions"][0]["status"], "True");
}

#[test]
fn the_time_is_the_newest_timestamp_and_a_deletion_counts_from_its_start() {
    let mut items = recorded();
    items.push(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "leaving",
        "deletionTimestamp": "2040-01-01T01:00:00Z", "deletionGracePeriodSeconds": 3600}}));
    assert_eq!(read(list(&items).to_string()).header()["takenAt"], "2040-01-01T00:00:00Z");
}
