//! Fix commands and the plan's script, run by a real shell against a kubectl that only takes notes.
#![cfg(unix)]

use std::{fs, os::unix::fs::PermissionsExt, process::Command};

use serde_json::json;

use crate::{
    formats::{hostile_case, hostile_run},
    support::{Case, Run, finding, list, text},
};

/// The run, and kubectl's arguments in each call.
fn bash(case: &Case, words: &[&str]) -> (Run, String) {
    let kubectl = case.write("kubectl", "#!/bin/sh\nprintf '%s\\n' \"$*\" >> calls\necho '{}'\n");
    fs::set_permissions(kubectl, fs::Permissions::from_mode(0o755)).unwrap();
    let calls = case.write("calls", "");
    let path = format!("{}:{}", case.folder.path().display(), std::env::var("PATH").unwrap());
    let run = Run::of(Command::new("bash").args(words).current_dir(&case.folder).env("PATH", path));
    (run, fs::read_to_string(calls).unwrap())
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
    for words in [&["plan.sh", "prepare", "--allow-data-loss"][..], &["plan.sh", "restore"]] {
        assert_eq!(bash(&case, words).0.code, 0);
    }
    assert!(!case.folder.path().join("pwned").exists());
}

#[test]
fn the_script_loses_data_only_when_asked_and_saves_first() {
    let case = Case::named("rke2-bare-pod");
    case.write("plan.sh", &case.run("-o script").out);
    assert_eq!(bash(&case, &["plan.sh"]).0.code, 2);
    let (skipped, calls) = bash(&case, &["plan.sh", "prepare"]);
    assert!(calls.is_empty() && skipped.err.contains("--allow-data-loss"));

    let delete = "-n nondefault delete pod/tmp-netshoot --ignore-not-found\n";
    let asked = ["plan.sh", "prepare", "--allow-data-loss"];
    assert_eq!(
        bash(&case, &asked).1,
        format!("-n nondefault get pod/tmp-netshoot -o json\n{delete}")
    );
    assert_eq!(bash(&case, &asked).1, delete, "a second run keeps the first copy");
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
            json!([{"apiVersion": "x.example/v1", "kind": "Mesh", "name": "m", "controller": true}]),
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
