//! cluster-autoscaler, and Karpenter as an autoscaler and as a drainer.

use serde_json::{Value, json};

use crate::{
    cluster::{ZONE, nodes, object, ready},
    support::{Case, Run, command, outcome},
};

const BY_KUBECTL: &str = "--profile kubectl";
const STUCK: &str = "replacement-unschedulable";
const KARPENTER: &str = "--profile karpenter";
const HOLD: &str = "karpenter.sh/do-not-disrupt";

fn full() -> Case {
    nodes("a b").web("a a b b", "1900m")
}

/// Each group's name, nodes and maximum.
fn with_status(case: Case, groups: &[(&str, i64, i64)]) -> Case {
    let group = |(name, nodes, most): &(&str, i64, i64)| json!({"name": name, "health": {"cloudProviderTarget": nodes, "maxSize": most}});
    let status = json!({"nodeGroups": groups.iter().map(group).collect::<Vec<_>>()}).to_string();
    case.with(object(
        "v1",
        "ConfigMap",
        "cluster-autoscaler-status",
        json!({"data": {"status": status, "other": "hunter2"}}),
    ))
    .annotate(
        "ConfigMap",
        "",
        "cluster-autoscaler.kubernetes.io/last-updated",
        "2026-12-01 09:59:50.51820394 +0000 UTC",
    )
}

#[test]
fn a_group_with_room_grows_after_the_allowance() {
    let case = with_status(full(), &[("workers", 2, 3)]);
    assert_eq!(case.outcome("--timeout 10m"), "drains");
    case.says(
        "--timeout 10m",
        "node-added",
        "cluster-autoscaler adds a node to node group workers",
    );
    assert_eq!(case.outcome("--timeout 3m"), "at-risk waves-exceed-timeout");
    assert_eq!(case.outcome("--timeout 3m --allowance node-start=1m"), "drains");
}

#[test]
fn a_saved_snapshot_keeps_the_status_and_no_other_key() {
    let case = with_status(full(), &[("workers", 2, 3)]);
    let saved = case.saved();
    assert!(!saved.contains("hunter2"));
    let file = case.write("saved.json", &saved);
    assert_eq!(
        outcome(&Run::of(command().args(["-o", "json", "--snapshot"]).arg(file)).json()),
        "drains"
    );
}

#[test]
fn a_group_at_its_maximum_is_named() {
    with_status(full(), &[("workers", 2, 2)]).says(
        "",
        STUCK,
        "node group workers is at its maximum size of 2",
    );
    let labelled = |most| {
        with_status(
            full().label("Node", "", "eks.amazonaws.com/nodegroup", "web"),
            &[("eks-web-1f", 2, most), ("eks-webgl-2a", 1, 9)],
        )
    };
    assert_eq!(labelled(2).outcome(BY_KUBECTL), format!("blocked {STUCK}"));
    assert_eq!(labelled(3).outcome(BY_KUBECTL), "drains");
    assert_eq!(
        with_status(full(), &[("one", 1, 1), ("two", 1, 5)]).outcome(BY_KUBECTL),
        format!("at-risk {STUCK}")
    );
}

#[test]
fn no_node_is_added_that_would_not_help_or_would_not_come() {
    let roomy = || with_status(full(), &[("workers", 2, 9)]);
    let pinned = roomy().set(
        "Pod",
        "web",
        json!({"spec": {"nodeSelector": {"kubernetes.io/hostname": "a"}}}),
    );
    assert_eq!(pinned.outcome("a"), format!("blocked {STUCK}"));
    roomy().set("Pod", "web", json!({"spec": {"priority": -100}})).says(
        "a",
        STUCK,
        "so low a priority",
    );
    let own_pod = roomy()
        .app("StatefulSet", "scaler", "a", "150m")
        .app("ReplicaSet", "filler", "b", "150m")
        .program(
            "StatefulSet",
            "scaler",
            json!({"image": "cluster-autoscaler:v1", "resources": {"requests": {"cpu": "150m"}}}),
        );
    own_pod.says("a", STUCK, "has no running pod itself");
}

fn with_pool(case: Case, spec: Value) -> Case {
    case.label("Node", "", "karpenter.sh/nodepool", "general").with(object(
        "karpenter.sh/v1",
        "NodePool",
        "general",
        json!({"spec": spec}),
    ))
}

#[test]
fn karpenter_grows_a_pool_within_its_limits() {
    let limited = |cpus: &str| with_pool(full(), json!({"limits": {"cpu": cpus}}));
    assert_eq!(limited("12").outcome(BY_KUBECTL), "drains");
    limited("8").says(BY_KUBECTL, STUCK, "NodePool general is at its limit of 8 cpu");
    assert_eq!(limited("12").outcome(KARPENTER), "drains");
    assert_eq!(limited("8").outcome(KARPENTER), "at-risk no-room-elsewhere");
    assert_eq!(limited("7").outcome(KARPENTER), "blocked no-room-elsewhere");
    with_pool(full(), json!({})).without(&["NodePool"]).says(
        KARPENTER,
        "no-room-elsewhere",
        "limits of NodePool general were not read",
    );
}

#[test]
fn karpenter_passes_over_a_node_whose_pod_no_new_node_suits() {
    let in_zone = |allowed: &str| {
        let requirements = json!([{"key": ZONE, "operator": "In", "values": [allowed]}]);
        let case = nodes("a")
            .label("Node", "a", ZONE, "1")
            .app("ReplicaSet", "cache", "a", "1")
            .set("Pod", "cache", json!({"spec": {"nodeSelector": {ZONE: "1"}}}));
        with_pool(case, json!({"template": {"spec": {"requirements": requirements}}}))
    };
    assert_eq!(in_zone("1").outcome(KARPENTER), "drains");
    in_zone("2").says(
        KARPENTER,
        "no-room-elsewhere",
        "the nodes that NodePool general makes now do not suit it",
    );
}

#[test]
fn disruption_budgets_set_the_width_or_stop_the_roll() {
    let with_budgets = |budgets: Value| {
        with_pool(nodes("a b c").web("a b", "1"), json!({"disruption": {"budgets": budgets}}))
    };
    assert_eq!(
        with_budgets(json!([{"nodes": "34%"}, {"nodes": "0", "reasons": ["Empty"]}]))
            .batches(KARPENTER),
        "a+b c"
    );
    assert_eq!(
        with_budgets(json!([{"nodes": "0", "reasons": ["Drifted"]}])).outcome(KARPENTER),
        "blocked pool-paused"
    );
    let daily = |duration: &str| {
        with_budgets(
            json!([{"nodes": "0", "schedule": "0 9 * * *", "duration": duration}, {"nodes": "1"}]),
        )
    };
    assert_eq!(daily("24h").outcome(KARPENTER), "blocked pool-paused");
    daily("8h").says(KARPENTER, "pool-paused-at-times", "8h");
    let one_down = with_budgets(json!([{"nodes": "1"}])).set("Node", "c", ready("False"));
    assert_eq!(one_down.outcome(&format!("a {KARPENTER}")), "blocked pool-allowance-spent");
}

#[test]
fn do_not_disrupt_holds_a_node_until_its_grace_period_is_over() {
    let marked = |value: &str| {
        with_pool(nodes("a b").web("a b", "1"), json!({})).annotate("Pod", "web-0", HOLD, value)
    };
    assert_eq!(marked("true").outcome(KARPENTER), "blocked pod-holds-node");
    assert_eq!(marked("1h").outcome(KARPENTER), "at-risk pod-holds-node");
    assert_eq!(marked("false").outcome(KARPENTER), "drains");
    assert_eq!(marked("true").outcome(BY_KUBECTL), "drains");

    let claim = json!({"spec": {"terminationGracePeriod": "2h"}, "status": {"nodeName": "a"}});
    let limited = marked("true").with(object("karpenter.sh/v1", "NodeClaim", "one", claim));
    let report = limited.report(KARPENTER);
    assert_eq!(
        (outcome(&report).as_str(), &report["nodes"][0]["seconds"]["atLeast"]),
        ("drains", &json!(7200))
    );
    limited.says(KARPENTER, "hold-overridden", "up to 2h");
    assert_eq!(
        limited.annotate("Node", "a", HOLD, "true").outcome(KARPENTER),
        "blocked node-opted-out"
    );
}

#[test]
fn karpenter_asks_budgets_that_kubectl_never_meets() {
    let agents = with_pool(nodes("a b").app("DaemonSet", "agent", "a b", "0"), json!({})).budget(
        "agent",
        json!({"app": "agent"}),
        json!({"minAvailable": 2}),
    );
    assert_eq!(agents.outcome(BY_KUBECTL), "drains");
    assert_eq!(agents.outcome(KARPENTER), "blocked budget-holds-node");
    let tolerant =
        agents.set("Pod", "agent", json!({"spec": {"tolerations": [{"operator": "Exists"}]}}));
    assert_eq!(tolerant.outcome(KARPENTER), "drains");
}

#[test]
fn a_group_is_matched_by_the_longest_label_in_its_name() {
    let key = "eks.amazonaws.com/nodegroup";
    let case = nodes("a b c")
        .web("a a b b", "1900m")
        .label("Node", "", key, "app")
        .label("Node", "c", key, "app-gpu")
        .set("Pod", "web", json!({"spec": {"nodeSelector": {key: "app"}}}));
    assert_eq!(
        with_status(case, &[("eks-app-gpu-1f", 1, 9)]).outcome("a --profile kubectl"),
        format!("blocked {STUCK}")
    );
}

#[test]
fn a_group_without_nodes_may_help_and_an_open_node_pool_does() {
    with_status(full(), &[("workers", 2, 2), ("burst", 0, 9)]).says(
        "",
        STUCK,
        "burst has no node to show",
    );
    assert_eq!(
        with_status(full(), &[("workers", 2, 2), ("burst", 0, 9)]).outcome(BY_KUBECTL),
        format!("at-risk {STUCK}")
    );
    let spare = object("karpenter.sh/v1", "NodePool", "spare", json!({}));
    assert_eq!(
        with_pool(full(), json!({"limits": {"cpu": "8"}})).with(spare).outcome(BY_KUBECTL),
        "drains"
    );
}

#[test]
fn a_pod_may_ask_the_autoscaler_to_wait() {
    let case = with_status(full(), &[("workers", 2, 9)]).annotate(
        "Pod",
        "web",
        "cluster-autoscaler.kubernetes.io/pod-scale-up-delay",
        "2h",
    );
    assert_eq!(case.outcome("a --timeout 1h"), "blocked waves-exceed-timeout");
}

#[test]
fn a_new_node_has_only_what_its_node_pool_says_now() {
    let cache = || nodes("a").label("Node", "a", "team", "x").app("ReplicaSet", "cache", "a", "3");
    let labelled = |key: &str| {
        with_pool(
            cache().set("Pod", "cache", json!({"spec": {"nodeSelector": {"team": "x"}}})),
            json!({"template": {"metadata": {"labels": {key: "x"}}}}),
        )
        .outcome(KARPENTER)
    };
    assert_eq!(["team", "squad"].map(labelled), ["drains", "blocked no-room-elsewhere"]);
    let small =
        json!([{"key": "karpenter.k8s.aws/instance-cpu", "operator": "Lt", "values": ["3"]}]);
    assert_eq!(
        with_pool(cache(), json!({"template": {"spec": {"requirements": small}}}))
            .outcome(KARPENTER),
        "blocked no-room-elsewhere"
    );
}
