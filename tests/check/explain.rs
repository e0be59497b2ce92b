//! `--explain`, and the typical time.

use serde_json::json;

use crate::{
    cluster::nodes,
    support::{Case, list, text},
};

/// Each event as `SECONDS MESSAGE`. Explaining must change nothing else in the report.
fn events(case: &Case, words: &str, node: &str) -> Vec<String> {
    let mut report = case.report(&format!("{words} --explain {node}"));
    let events = report["explanation"].take();
    report["explanation"] = json!([]);
    assert_eq!(report, case.report(words));
    assert!(list(&events).is_sorted_by_key(|event| event["seconds"].as_i64().unwrap()));
    list(&events)
        .iter()
        .map(|event| format!("{} {}", event["seconds"], text(&event["message"])))
        .collect()
}

#[track_caller]
fn assert_in_order(events: &[String], expected: &[&str]) {
    let mut rest = events.iter();
    for words in expected {
        assert!(rest.any(|event| event.contains(words)), "{words} in {events:#?}");
    }
}

#[test]
fn a_blocked_node_shows_the_best_case_up_to_the_timeout() {
    let case = nodes("a b").web("a a", "2").app("ReplicaSet", "large", "b", "3");
    let expected = [
        "0 This is the best case",
        "0 a is cordoned.",
        "is evicted.",
        "refused by PDB web, which has 1 healthy pod and needs 1.",
        "stays Pending. 0/2 nodes are available: 1 has insufficient cpu, 1 is cordoned (a).",
        "40 The timeout of 40s is reached, and the drain fails. More time would not help.",
        "40 Blocker: A replacement for web cannot be scheduled",
    ];
    assert_in_order(&events(&case, "a --timeout 40s", "a"), &expected);
}

#[test]
fn a_node_that_drains_shows_its_slowest_run() {
    let case = nodes("a b").web("a a", "0");
    let events = events(&case, "a", "node/a");
    let expected = [
        "slowest drain",
        "refused by PDB web",
        "is scheduled on b.",
        "is Ready.",
        "is evicted.",
        "has terminated.",
    ];
    assert_in_order(&events, &expected);
    let at_most = &case.report("a")["nodes"][0]["seconds"]["atMost"];
    assert!(events.last().unwrap().starts_with(&format!("{at_most} kubectl sees")), "{events:#?}");
}

#[test]
fn a_node_at_risk_shows_a_run_that_fails() {
    let slow = json!({"spec": {"terminationGracePeriodSeconds": 300}});
    let case = nodes("a b").app("ReplicaSet", "slow", "a", "0").set("Pod", "slow", slow);
    let events = events(&case, "a --timeout 40s", "a");
    assert_in_order(
        &events,
        &["fails", "is evicted.", "40 The timeout of 40s is reached", "40 Risk: "],
    );
    assert!(!events.concat().contains("has terminated"), "{events:#?}");
}

#[test]
fn a_refusal_and_a_stuck_pod_are_told() {
    let bare = events(&Case::named("rke2-bare-pod"), "n1", "n1");
    assert_in_order(&bare, &["has no controller, and --force is not set", "stops at the refusal"]);
    let stuck = events(&Case::named("unreachable-node"), "n1", "n1");
    assert_in_order(&stuck, &["stays Terminating", "The drain never finishes."]);
}

#[test]
fn each_format_for_people_has_it_and_a_wrong_name_is_refused() {
    let case = nodes("alpha beta").web("alpha beta", "0");
    for format in ["table", "markdown", "html"] {
        assert!(
            case.run(&format!("--explain alpha -o {format}")).out.contains("alpha is cordoned.")
        );
    }
    case.run("--explain alpah").assert_refused(&["no node `alpah`", "alpha"]);
    case.run("alpha --explain beta").assert_refused(&["does not drain"]);
}

#[test]
fn the_typical_time_has_the_hooks_sleep_and_not_the_grace_period() {
    let sleep = json!({"name": "main", "lifecycle": {"preStop": {"sleep": {"seconds": 20}}}});
    let spec = json!({"spec": {"terminationGracePeriodSeconds": 600, "containers": [sleep]}});
    let case = nodes("a b").app("ReplicaSet", "proxy", "a", "0").set("Pod", "proxy", spec);
    let report = case.report("a --node-time 5m");
    assert_eq!(report["nodes"][0]["seconds"], json!({"atLeast": 20, "typical": 23, "atMost": 605}));
    assert_eq!(report["schedule"]["upgradeSeconds"]["typical"], 323);
    assert!(case.run("a --node-time 5m").out.contains("About 6 min in total (at most 16 min)"));
    assert_eq!(case.report("a --timeout 10s")["nodes"][0]["seconds"]["typical"], json!(null));
}

#[test]
fn the_typical_time_follows_measured_times() {
    let case = nodes("a b").app("ReplicaSet", "worker", "a", "0");
    let workload = json!({
        "kind": "ReplicaSet", "namespace": "kube-system", "name": "worker", "images": ["app"], "graceSeconds": 30,
        "stop": {"finished": 3, "longestSeconds": 14},
    });
    case.write("times.json", &json!({"version": 1, "workloads": [workload]}).to_string());
    let typical = |words| case.report(words)["nodes"][0]["seconds"]["typical"].clone();
    assert_eq!([typical("a"), typical("a --measured times.json")], [3, 15]);
}
