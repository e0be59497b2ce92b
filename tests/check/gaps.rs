//! A go on part of the facts says so, and a count alone stops nothing.

use std::fs;

use serde_json::{Value, json};

use crate::{
    cluster::object,
    support::{Case, Run, command, list, root, text},
};

/// The oldest recordings were not asked for the account that every namespace has.
fn whole(name: &str) -> Case {
    let case = Case::named(name);
    let namespaces = case.items.iter().filter(|item| item["kind"] == "Namespace");
    let namespaces: Vec<Value> = namespaces.map(|item| item["metadata"]["name"].clone()).collect();
    namespaces.into_iter().fold(case, |case, name| {
        case.with(object(
            "v1",
            "ServiceAccount",
            "default",
            json!({"metadata": {"namespace": name}}),
        ))
    })
}

#[test]
fn every_format_names_the_budgets_that_it_did_not_see() {
    let case = whole("pdb-overlap").without(&["PodDisruptionBudget"]);
    let headline =
        "All 2 nodes will drain. This relies on 1 assumption. Not checked: poddisruptionbudgets.";
    for (format, words) in [
        ("table", format!("GO  {headline}")),
        ("markdown", format!("**{headline}**")),
        ("json", format!(r#""headline": "{headline}""#)),
        ("junit", format!(r#"<skipped message="{headline}""#)),
        ("script", format!("says GO: {headline}")),
        ("prometheus", r#"not_checked{what="the snapshot holds no poddisruptionbudgets"#.into()),
    ] {
        let run = case.run_on_plain_list(&format!("--allow-missing pdb -o {format}"));
        assert!(run.code == 0 && run.out.contains(&words), "{}", run.out);
    }
}

#[test]
fn a_go_does_not_rest_on_budgets_that_may_be_incomplete() {
    let none = || whole("pdb-overlap").without(&["PodDisruptionBudget"]);
    let one_namespace = crate::cluster::nodes("n1 n2").web("n1 n2", "1");
    for case in [none(), one_namespace] {
        for words in ["", "--fail-on never", "--allow-missing quota"] {
            case.run_on_plain_list(words)
                .assert_refused(&["kubectl get --raw", "--allow-missing poddisruptionbudgets"]);
        }
        assert_eq!(case.run_on_plain_list("--allow-missing pdb").code, 0);
    }
    let no_go =
        none().set("Pod", "web", json!({"spec": {"volumes": [{"name": "tmp", "emptyDir": {}}]}}));
    assert_eq!(no_go.run_on_plain_list("").code, 1);
    assert_eq!(no_go.run_on_plain_list("--fail-on never").code, 0);
    no_go.run_on_plain_list("--require-complete").assert_refused(&["poddisruptionbudgets"]);
}

#[test]
fn require_complete_covers_the_fields_that_rules_read_and_pods_that_were_lost() {
    let case = whole("waves-two");
    case.write("saved.json", &case.saved());
    case.write(
        "rule.yaml",
        "{id: a, severity: blocker, subject: pod, when: has(object.spec.subdomain), message: a}",
    );
    let check = |more: &str| {
        let words = format!("--snapshot saved.json --rules rule.yaml --require-complete {more}");
        Run::of(command().current_dir(&case.folder).args(words.split_whitespace()))
    };
    check("").assert_refused(&["your rules", "--allow-missing fields"]);
    assert_eq!(check("--allow-missing fields").code, 0);
    scaled(whole("waves-two"), "ReplicaSet", 9)
        .run("--require-complete")
        .assert_refused(&["--allow-missing pods"]);
}

#[test]
fn a_rule_cannot_read_a_field_that_it_does_not_keep_through_a_computed_key() {
    let case = whole("waves-two");
    let rule = |field: &str| {
        let rule = json!({
            "id": "a", "severity": "notice", "subject": "node", "message": "a",
            "reads": {"disks": {
                "kind": "Disk", "resource": "disks.example.com",
                "by": "spec.node", "fields": ["spec.node", "spec.size"],
            }},
            "when": format!("resources.disks[?node.name].orValue([]).exists(d, d.spec.{field} == 1)"),
        });
        case.write("rule.yaml", &rule.to_string());
        case.run("--rules rule.yaml")
    };
    assert_eq!(rule("size").code, 0);
    rule("speed").assert_refused(&["speed"]);
}

#[test]
fn a_cluster_that_shows_that_it_has_no_budgets_is_a_plain_go() {
    let case = whole("pdb-overlap").without(&["PodDisruptionBudget"]);
    let report = case.report("--require-complete");
    assert_eq!(report["headline"], "All 2 nodes will drain. This relies on 1 assumption.");
}

fn scaled(case: Case, kind: &str, replicas: i64) -> Case {
    case.set(kind, "web", json!({"spec": {"replicas": replicas}, "status": {"replicas": replicas}}))
}

#[test]
fn a_workload_that_scaled_or_rolled_between_two_lists_is_never_blocked_for_it() {
    let three = || whole("pdb-max-unavailable-rounds-up");
    let both = |replicas| scaled(scaled(three(), "Deployment", replicas), "ReplicaSet", replicas);
    let keeps_two = json!({"spec": {"maxUnavailable": null, "minAvailable": 2}});
    for (case, expected) in [
        (both(3), "drains"),
        (both(4), "at-risk counts-disagree"),
        (scaled(three(), "Deployment", 4), "at-risk counts-disagree"),
        (scaled(three(), "ReplicaSet", 0), "at-risk counts-disagree"),
        (both(2).set("PodDisruptionBudget", "web", keeps_two.clone()), "at-risk counts-disagree"),
        (both(4).set("PodDisruptionBudget", "web", keeps_two), "drains"),
    ] {
        assert_eq!(case.outcome("n1 n2"), expected);
        assert_eq!(case.report("n1 n2")["plan"]["prepare"], json!([]));
    }
    let refused = json!({"status": {"conditions": [{"type": "ReplicaFailure", "status": "True"}]}});
    let short = three().set("Deployment", "web", json!({"spec": {"replicas": 4}}));
    assert_eq!(short.set("ReplicaSet", "web", refused).outcome("n1"), "blocked budget-spent");
}

/// The API server fills in each of these, or another object's count shows that it was there.
const FIELDS: [(&str, &str, &str); 14] = [
    ("Node", "", "status"),
    ("Node", "/status", "conditions"),
    ("Node", "/status", "allocatable"),
    ("Node", "/metadata", "labels"),
    ("Pod", "", "spec"),
    ("Pod", "", "status"),
    ("Pod", "/status", "phase"),
    ("Pod", "/status", "conditions"),
    ("Pod", "/spec", "nodeName"),
    ("Pod", "/spec", "containers"),
    ("Pod", "/metadata", "labels"),
    ("Pod", "/metadata", "ownerReferences"),
    ("PodDisruptionBudget", "", "spec"),
    ("PodDisruptionBudget", "/spec", "selector"),
];

/// Takes something out, and says what, if the rest shows the loss.
fn lose_something(items: &mut Vec<Value>, dice: &mut fastrand::Rng) -> Option<String> {
    let victim = items[dice.usize(..items.len())].clone();
    let (kind, namespace) = (text(&victim["kind"]), &victim["metadata"]["namespace"]);
    let any = |items: &[Value], test: &dyn Fn(&Value) -> bool| items.iter().any(test);
    match dice.u8(..4) {
        0 => {
            items.retain(|item| item["kind"] != kind);
            let owns = |item: &Value| {
                let owners = item["metadata"].get("ownerReferences").map_or(&[][..], list);
                owners.iter().any(|owner| owner["kind"] == kind)
                    && item["status"]["phase"].as_str().is_none_or(|phase| phase == "Running")
            };
            let always_shows = "Node Pod PodDisruptionBudget Namespace Service ServiceAccount PriorityClass PersistentVolume";
            (always_shows.split(' ').any(|own| own == kind) || any(items, &owns))
                .then(|| kind.into())
        }
        1 => {
            items.retain(|item| namespace.is_null() || item["metadata"]["namespace"] != *namespace);
            (!namespace.is_null()).then(|| format!("namespace {namespace}"))
        }
        2 => {
            items.retain(|item| {
                item["kind"] != "Pod" || item["metadata"]["namespace"] != *namespace
            });
            let counts = |item: &Value| {
                item["metadata"]["namespace"] == *namespace
                    && item["status"]["replicas"].as_i64() > Some(0)
            };
            any(items, &counts).then(|| format!("the pods of {namespace}"))
        }
        _ => {
            let (kind, part, field) = FIELDS[dice.usize(..FIELDS.len())];
            for item in items.iter_mut().filter(|item| item["kind"] == kind) {
                item.pointer_mut(part)?.as_object_mut()?.remove(field);
            }
            let counts = |item: &Value| item["status"]["currentHealthy"].as_i64() > Some(0);
            (kind != "PodDisruptionBudget" || any(items, &counts))
                .then(|| format!("{kind} {field}"))
        }
    }
}

#[test]
fn a_loss_that_shows_is_never_a_go_without_a_word() {
    let folders =
        fs::read_dir(root().join("tests/cases")).unwrap().map(|entry| entry.unwrap().path());
    let has_failed = |folder: &std::path::PathBuf| {
        let outcome: Value =
            serde_json::from_slice(&fs::read(folder.join("outcome.json")).unwrap()).unwrap();
        list(&outcome["drains"]).iter().any(|drain| drain["result"] != "drained")
    };
    let mut names: Vec<String> = folders
        .filter(has_failed)
        .map(|folder| folder.file_name().unwrap().to_str().unwrap().into())
        .collect();
    names.retain(|name| !name.starts_with("busy-"));
    names.sort();
    let (mut dice, mut gos) = (fastrand::Rng::with_seed(1), 0);
    for name in dice.choose_multiple(names, 200) {
        let mut case = whole(&name);
        let Some(loss) = lose_something(&mut case.items, &mut dice) else { continue };
        let run = case.run_on_plain_list(
            "--force --delete-emptydir-data --runs 2 --allow-missing pdb -o json",
        );
        if run.code == 0 {
            gos += 1;
            assert!(
                text(&run.json()["headline"]).contains("Not checked: "),
                "{name} without {loss}"
            );
        }
    }
    assert!(gos >= 10, "only {gos} losses left a go");
}
