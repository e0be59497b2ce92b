//! Fix commands and the plan's script, run by a real shell against a kubectl that only takes notes.
#![cfg(unix)]

use std::{fs, os::unix::fs::PermissionsExt, process::Command};

use serde_json::{Value, json};

use crate::{
    formats::{hostile_case, hostile_run},
    support::{Case, Run, finding, list, text},
};

/// Takes notes. Its kube-system has the uid in `uid`, and any field is as the first line of `fields`.
const KUBECTL: &str = r#"#!/bin/sh
case "$*" in
  *namespace/kube-system*jsonpath*) cat uid ;;
  *deletionTimestamp*) ;;
  *jsonpath=[a-zA-Z]*) head -n 1 fields; tail -n +2 fields > rest; mv rest fields ;;
  *) printf '%s\n' "$*" >> calls; echo '{}' ;;
esac
"#;

/// The run, and kubectl's arguments in each call that does not only look at a field.
fn bash(case: &Case, words: &[&str]) -> (Run, String) {
    let kubectl = case.write("kubectl", KUBECTL);
    fs::set_permissions(kubectl, fs::Permissions::from_mode(0o755)).unwrap();
    let calls = case.write("calls", "");
    let path = format!("{}:{}", case.folder.path().display(), std::env::var("PATH").unwrap());
    let run = Run::of(Command::new("bash").args(words).current_dir(&case.folder).env("PATH", path));
    (run, fs::read_to_string(calls).unwrap())
}

/// Runs `plan.sh` on the cluster that was checked, with fields that read so, one after another.
fn script(case: &Case, words: &str, fields: &str) -> (Run, String) {
    let is_system =
        |item: &&Value| item["kind"] == "Namespace" && item["metadata"]["name"] == "kube-system";
    case.write(
        "uid",
        case.items.iter().find(is_system).map_or("", |item| text(&item["metadata"]["uid"])),
    );
    case.write("fields", fields);
    bash(case, &format!("plan.sh {words}").split_whitespace().collect::<Vec<_>>())
}

fn with_script(case: Case, words: &str) -> Case {
    case.write("plan.sh", &case.run(&format!("{words} -o script")).out);
    case
}

#[test]
fn no_name_becomes_shell() {
    let case = hostile_case();
    let report = hostile_run(&case, "json").json();
    let fixes = list(&report["findings"]).iter().flat_map(|finding| list(&finding["fixes"]));
    for fix in fixes.chain(list(&report["plan"]["prepare"])).chain(list(&report["plan"]["restore"]))
    {
        let (run, calls) = bash(&case, &["-c", text(&fix["command"])]);
        assert!(
            run.code == 0 && calls.lines().all(|call| call.starts_with("--context |`touch pwned`")),
            "{fix}: {}",
            run.err
        );
    }
    case.write("plan.sh", &hostile_run(&case, "script").out);
    for words in ["prepare --allow-data-loss", "restore"] {
        let (run, _) = script(&case, words, "\x1b[31m$(touch pwned)");
        assert!(
            run.code == 0 && run.err.contains("SKIPPED") && !run.err.contains('\x1b'),
            "{}",
            run.err
        );
    }
    assert!(!case.folder.path().join("pwned").exists());
}

#[test]
fn the_script_loses_data_only_when_asked_and_saves_first() {
    let case = with_script(Case::named("rke2-bare-pod"), "");
    let pod = case.items.iter().find(|item| item["metadata"]["name"] == "tmp-netshoot").unwrap();
    let as_read = format!("uid={}", text(&pod["metadata"]["uid"]));
    for words in ["prepare", "prepare --yes"] {
        let (skipped, calls) = script(&case, words, &as_read);
        assert!(calls.is_empty() && skipped.err.contains("--allow-data-loss"));
    }
    let delete = "-n nondefault delete pod/tmp-netshoot --ignore-not-found\n\
                  annotate namespace/nondefault drain-preflight/prepared=\"createSavedObjects\"\n";
    let asked = "prepare --allow-data-loss";
    assert_eq!(script(&case, asked, "uid=its-successor").1, "");
    assert_eq!(
        script(&case, asked, &as_read).1,
        format!("-n nondefault get pod/tmp-netshoot -o json\n{delete}")
    );
    assert_eq!(script(&case, asked, &as_read).1, delete, "a second run keeps the first copy");
}

/// Its one step sets minAvailable from 1 to 0, which costs downtime.
fn singleton() -> Case {
    Case::named("pdb-single-replica").edit("Deployment", "istiod", |deployment| {
        deployment["spec"]["strategy"] = json!({"type": "Recreate"})
    })
}

const AS_READ: &str = "minAvailable=1, maxUnavailable=";
const AS_SET: &str = "minAvailable=0, maxUnavailable=";

#[test]
fn the_script_runs_only_on_the_cluster_that_was_checked() {
    let case = with_script(singleton(), "n1");
    case.write("uid", "another");
    for verb in ["prepare", "restore"] {
        let (run, calls) = bash(&case, &["plan.sh", verb]);
        run.assert_refused(&["another cluster"]);
        assert_eq!(calls, "");
    }
    let unknown = with_script(singleton().without(&["Namespace"]), "n1 --allow-missing namespaces");
    let (run, calls) = script(&unknown, "prepare", AS_READ);
    assert!(run.code == 0 && run.err.contains("WARNING") && calls.contains("patch"), "{}", run.err);
}

#[test]
fn a_step_runs_only_on_the_value_that_it_expects() {
    let case = with_script(singleton(), "n1");
    for (words, found, patches, says) in [
        ("prepare", AS_READ, true, "Done"),
        ("prepare --yes", AS_READ, true, "Done"),
        ("prepare", AS_SET, false, "so already"),
        ("prepare", "minAvailable=2, maxUnavailable=", false, "found minAvailable=2"),
        ("prepare", "", false, "found no object"),
        ("prepare --safe-only", AS_READ, false, "NOT READY"),
        ("restore", AS_SET, true, "undo"),
        ("restore", AS_READ, false, "so already"),
        ("restore", "minAvailable=2, maxUnavailable=", false, "SKIPPED"),
    ] {
        let (run, calls) = script(&case, words, found);
        assert!(run.code == 0 && run.err.contains(says), "{words} on {found}: {}", run.err);
        assert_eq!(calls.contains("patch"), patches, "{words} on {found}");
        assert!(!(run.err.contains("SKIPPED") && calls.contains("wait")), "{calls}");
    }
    for words in ["", "prepare --yes --safe-only", "restore --yes"] {
        script(&case, words, AS_READ).0.assert_refused(&["usage"]);
    }
}

#[test]
fn the_script_and_verify_give_the_advice_that_outranks_a_command() {
    let case = with_script(Case::named("pdb-all-crashing"), "n1");
    assert!(script(&case, "prepare", "unhealthyPodEvictionPolicy=").0.err.contains("Best: get"));
    assert!(case.run("verify n1").out.contains("Best: get"));
}

#[test]
fn fixes_fit_the_cause() {
    let first_step = |case: Case| {
        text(&case.report("n1 --grace-period 5 --timeout 45s")["plan"]["prepare"][0]["command"])
            .to_string()
    };
    for (name, expected) in [
        ("pdb-single-replica", "scale deployment/istiod --replicas=2"),
        (
            "pdb-single-replica-autoscaled",
            r#"patch hpa/gateway --type=merge -p '{"spec":{"minReplicas":2}}'"#,
        ),
        ("pdb-all-crashing", "AlwaysAllow"),
        ("pdb-catches-finished-job", r#""operator":"NotIn","values":["shop-migrate"]"#),
        ("place-others-cordoned", "uncordon n2"),
        ("priority-class-deleted", "create priorityclass gold --value=1000"),
    ] {
        assert!(first_step(Case::named(name)).contains(expected), "{name}");
    }
    let single = || Case::named("pdb-single-replica");
    let nowhere =
        single().edit("Node", "n2", |node| node["status"]["allocatable"]["cpu"] = json!("10m"));
    let stateful = single().edit("Pod", "istiod", |pod| {
        pod["spec"]["volumes"] = json!([{"name": "d", "hostPath": {"path": "/d"}}])
    });
    let exclusive = single().edit("Deployment", "istiod", |deployment| {
        deployment["spec"]["strategy"] = json!({"type": "Recreate"})
    });
    for case in [nowhere, stateful, exclusive] {
        assert!(first_step(case).contains(r#"{"minAvailable":0}"#));
    }
}

#[test]
fn a_fix_names_who_may_revert_it() {
    for (field, mark, expected) in [
        ("annotations", json!({"meta.helm.sh/release-name": "mesh"}), "Helm release mesh"),
        (
            "annotations",
            json!({"argocd.argoproj.io/tracking-id": "mesh:policy/PodDisruptionBudget:default/web"}),
            "Argo CD application mesh",
        ),
        ("labels", json!({"kustomize.toolkit.fluxcd.io/name": "apps"}), "Flux Kustomization apps"),
        (
            "ownerReferences",
            json!([{"apiVersion": "x.example/v1", "kind": "Mesh", "name": "m"}]),
            "The operator of Mesh m",
        ),
    ] {
        let case =
            Case::named("pdb-max-unavailable-zero")
                .edit("PodDisruptionBudget", "web", |b| b["metadata"][field] = mark.clone());
        assert!(
            text(&finding(&case.report("n1"), "budget-never-allows")["fixes"][0]["caution"])
                .starts_with(expected),
            "{field}"
        );
    }
}
