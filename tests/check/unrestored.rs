//! What an earlier `prepare` has marked, and what somebody else has.

use serde_json::{Value, json};

use crate::{
    cluster::{nodes, object},
    support::{Case, list, text},
};

const MARK: &str = "drain-preflight/prepared";

fn marked(kind: &str, name: &str, mark: &Value) -> Case {
    let namespace =
        object("v1", "Namespace", "kube-system", json!({"metadata": {"namespace": ""}}));
    nodes("n1 n2").web("n1 n2", "1").with(namespace).annotate(kind, name, MARK, &mark.to_string())
}

fn loosened() -> Case {
    let mark = json!({"patched": {"from": {"spec": {"maxUnavailable": 0}}, "to": {"spec": {"maxUnavailable": 1}}}});
    marked("PodDisruptionBudget", "web", &mark)
}

const UNDO: &str = r#"patch pdb/web --type=merge -p '{"spec":{"maxUnavailable":0}}'"#;

#[test]
fn every_check_reports_it_and_every_script_undoes_it() {
    let case = loosened();
    for format in ["table", "markdown", "html", "json", "junit", "script"] {
        let run = case.run(&format!("-o {format}"));
        assert_eq!(run.code, 0);
        assert!(run.out.contains("is not restored yet"), "{format}: {}", run.out);
    }
    assert!(case.run("-o prometheus").out.contains("drain_preflight_unrestored 1"));
    assert!(case.run("-o script").out.split_once("\nrestore()").unwrap().1.contains(UNDO));
    let report = case.report("--resume");
    assert!(text(&report["unrestored"][0]["command"]).contains(UNDO));
    assert_eq!(report["resume"]["unrestored"], report["unrestored"]);
}

#[test]
fn a_check_without_an_answer_reports_it_too() {
    loosened().run("--resume --to-version 1.34.1").assert_refused(&["no node is left", UNDO]);
    loosened().run_on_plain_list("").assert_refused(&["--allow-missing", UNDO]);
}

#[test]
fn a_mark_of_the_first_release_is_undone() {
    let case =
        marked("PodDisruptionBudget", "web", &json!({"merge": {"spec": {"maxUnavailable": 0}}}));
    assert!(text(&case.report("")["unrestored"][0]["command"]).contains(UNDO));
}

#[test]
fn a_mark_that_no_plan_writes_is_only_offered_to_be_taken_off() {
    let image = json!({"spec": {"template": {"spec": {"containers": [{"name": "main", "image": "other"}]}}}});
    let binding = json!({"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "RoleBinding", "metadata": {"name": "web", "namespace": "kube-system"}});
    let elsewhere = json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": {"name": "web", "namespace": "shop"}});
    let deleted = |copy| json!({"deleted": {"kind": "PodDisruptionBudget", "name": "web", "uid": "1", "copy": copy}});
    for (kind, name, mark) in [
        ("ReplicaSet", "web", json!({"strategic": image})),
        ("ReplicaSet", "web", json!({"merge": {"spec": {"replicas": 1, "template": null}}})),
        ("ReplicaSet", "web", json!({"merge": {"spec": {"replicas": 0}}})),
        ("ReplicaSet", "web", json!({"merge": {"spec": {"replicas": 900}}})),
        ("ReplicaSet", "web", json!({"merge": {"spec": null}})),
        ("ReplicaSet", "web", json!({"merge": {}})),
        ("ReplicaSet", "web", json!("delete")),
        ("PodDisruptionBudget", "web", json!("delete")),
        ("Node", "n1", json!({"merge": {"spec": {"taints": null}}})),
        ("Node", "n1", json!({"merge": {"metadata": {"labels": {"trusted": "yes"}}}})),
        (
            "Node",
            "n1",
            json!({"merge": {"metadata": {"labels": {"kubernetes.io/hostname": null}}}}),
        ),
        ("Node", "n1", json!("touch owned")),
        (
            "Namespace",
            "kube-system",
            json!({"merge": {"metadata": {"labels": {"pod-security.kubernetes.io/enforce": "privileged"}}}}),
        ),
        ("Namespace", "kube-system", deleted(binding)),
        ("Namespace", "kube-system", deleted(elsewhere)),
    ] {
        let case = marked(kind, name, &mark);
        let report = case.report("");
        let [found] = list(&report["unrestored"]) else {
            panic!("{mark}: {}", report["unrestored"])
        };
        assert_eq!(found["ours"], false, "{mark}");
        let words = shlex::split(text(&found["command"])).unwrap();
        assert_eq!(words.iter().rev().nth(2).unwrap(), "annotate", "{mark}");
        assert!(words.len() <= 6, "{mark}");
        let script = case.run("-o script").out;
        assert!(!script.split_once("\nrestore()").unwrap().1.contains("change()"), "{mark}");
    }
}
