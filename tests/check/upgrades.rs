//! Profiles, and `--to-version`.

use serde_json::json;

use crate::support::{Case, finding, list, outcome, text};

#[test]
fn kubespray_is_judged_with_its_inventory_and_advised_in_its_terms() {
    let case = Case::named("kubespray-slow-shutdown");
    assert_eq!(outcome(&case.report("--profile kubespray")), "drains");
    case.write("hosts.ini", "[kube_control_plane]\nminion-2\n[kube_node]\nminion-1\n[all:vars]\ndrain_timeout=40s\ndrain_grace_period=30\n");

    let once = case.report("--profile kubespray -i hosts.ini -e drain_retries=0");
    assert_eq!(
        (outcome(&once).as_str(), &once["nodes"][0]["name"]),
        ("at-risk grace-exceeds-timeout", &json!("minion-2"))
    );
    assert_eq!(
        finding(&once, "grace-exceeds-timeout")["fixes"][0]["command"],
        "-e drain_timeout=60s"
    );

    let retried = case.report("--profile kubespray -i hosts.ini");
    assert_eq!(outcome(&retried), "drains");
    assert_eq!(finding(&retried, "needs-retries")["fixes"][0]["command"], "-e drain_timeout=60s");
}

#[test]
fn each_tool_meets_its_users_failure() {
    for (name, profile, expected, advice) in [
        ("epicli-bare-pods", "epicli", "blocked unmanaged-pod", "delete pod/azure1"),
        ("epicli-bare-pods", "kubespray", "drains", "deletes it permanently"),
        ("rke2-bare-pod", "rke2", "blocked unmanaged-pod", "rke2_drain_additional_args"),
        (
            "unreachable-node",
            "openshift",
            "blocked node-down pool-allowance-spent",
            "--skip-wait-for-delete-timeout",
        ),
        ("unreachable-node", "openshift-machine-api", "drains", "drains"),
        ("unreachable-node", "cluster-api", "drains", "drains"),
        ("unreachable-node", "kubespray", "drains", "without draining it"),
        ("pdb-single-replica", "gke", "blocked budget-never-allows", "continues anyway"),
    ] {
        let report = Case::named(name).report(&format!("--profile {profile}"));
        assert_eq!(outcome(&report), expected, "{name} with {profile}");
        assert!(report.to_string().contains(advice), "{name} with {profile}");
    }
}

#[test]
fn a_surge_node_makes_room_and_a_replaced_one_strands_local_volumes() {
    assert_eq!(outcome(&Case::named("place-single-node").report("--profile eks")), "drains");
    let report = Case::named("place-local-volume").report("--profile eks --disable-eviction");
    assert!(text(&finding(&report, "never-recovers")["message"]).contains("cannot reach volume"));
}

#[test]
fn a_fallback_gets_past_a_budget_late_and_says_so() {
    let case = Case::named("pdb-single-replica");
    case.write("hosts.ini", "[kube_node]\nn1\n[all:vars]\ndrain_fallback_enabled=true\n");
    let report = case.report("--profile kubespray -i hosts.ini");
    assert_eq!(
        (outcome(&report).as_str(), &report["nodes"][0]["seconds"]["atLeast"]),
        ("drains", &json!(4 * 360 + 3 * 10))
    );
    assert_eq!(finding(&report, "budget-overridden")["severity"], "warning");
}

#[test]
fn to_version_adds_what_else_stops_an_upgrade() {
    let healthy = || Case::named("healthy-cluster");
    assert_eq!(outcome(&healthy().report("--to-version 1.35")), "drains");
    assert_eq!(outcome(&healthy().report("--to-version v1.36.1")), "blocked skipped-minor-version");
    let old = healthy()
        .edit("Node", "n2", |node| node["status"]["nodeInfo"]["kubeletVersion"] = json!("v1.31.9"));
    assert_eq!(outcome(&old.report("--to-version 1.35")), "blocked kubelet-too-old");
    assert_eq!(outcome(&old.report("n1 --to-version 1.35")), "blocked other-kubelet-too-old");
    assert_eq!(
        outcome(&Case::named("unreachable-node-empty").report("n1 --to-version 1.35")),
        "blocked node-not-ready"
    );
    assert_eq!(
        outcome(&Case::named("place-others-cordoned").report("n2 --to-version 1.35")),
        "at-risk node-left-cordoned"
    );
}

#[test]
fn a_removed_api_counts_only_for_the_upgrade_that_crosses_its_removal() {
    let at = |version: &'static str| {
        let mut case = Case::named("healthy-cluster")
            .edit("Node", "", |node| node["status"]["nodeInfo"]["kubeletVersion"] = json!(version));
        let metadata = json!({"name": "backup", "namespace": "default", "managedFields": [{"apiVersion": "batch/v1beta1"}]});
        case.items.push(json!({"apiVersion": "batch/v1", "kind": "CronJob", "metadata": metadata}));
        case
    };
    let report = at("v1.24.1").report("--to-version 1.25");
    assert_eq!(outcome(&report), "at-risk removed-api-in-manifests");
    assert_eq!(list(&finding(&report, "removed-api-in-manifests")["objects"])[0]["name"], "backup");
    assert_eq!(outcome(&at("v1.23.1").report("--to-version 1.24")), "drains");
    assert_eq!(outcome(&at("v1.25.1").report("--to-version 1.26")), "drains");
}
