//! The fix that each cause gets.

use serde_json::json;

use crate::support::{Case, finding, text};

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
