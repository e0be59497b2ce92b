//! What a drain meets of the replacements from earlier nodes, and how a wait changes that.

use serde_json::{Value, json};

use crate::{
    cluster::nodes,
    support::{Case, finding, list, run, text},
};

/// Its pods stop within 5s, and are Ready after `start` to `start + 2` seconds.
fn slow(case: Case, app: &str, start: i64) -> Case {
    case.edit("Pod", app, |pod| {
        pod["spec"]["terminationGracePeriodSeconds"] = json!(5);
        pod["spec"]["containers"][0]["readinessProbe"] =
            json!({"initialDelaySeconds": start, "periodSeconds": 2});
    })
}

/// Nodes a and b each have a pod, and its replacement fits only on node x or y.
fn pair(start: i64) -> Case {
    let case = nodes("a b x y").app("ReplicaSet", "web", "a b", "3");
    let taint = json!({"spec": {"taints": [{"key": "old", "effect": "NoSchedule"}]}});
    slow(case, "web", start).set("Node", "a", taint.clone()).set("Node", "b", taint)
}

fn guarded(case: Case) -> Case {
    case.budget("web", json!({"app": "web"}), json!({"maxUnavailable": 1}))
}

/// Three members that each fit only on their own node.
fn brokers(start: i64) -> Case {
    let mut case = slow(nodes("a b c").app("StatefulSet", "broker", "a b c", "1"), "broker", start);
    for (ordinal, node) in ["a", "b", "c"].into_iter().enumerate() {
        let selector = json!({"spec": {"nodeSelector": {"kubernetes.io/hostname": node}}});
        case = case.set("Pod", &format!("broker-{ordinal}"), selector);
    }
    case
}

fn guarded_brokers(start: i64) -> Case {
    brokers(start).budget("broker", json!({"app": "broker"}), json!({"maxUnavailable": 1}))
}

fn warnings(report: &Value) -> Vec<&str> {
    let findings = list(&report["findings"]).iter();
    findings
        .filter(|found| found["severity"] == "warning")
        .map(|found| text(&found["rule"]))
        .collect()
}

const STILL_STARTING: &str = "previous-pods-still-starting";

#[test]
fn a_pod_that_waited_for_its_node_holds_the_next_drain_however_long_the_node_was_out() {
    for pace in ["", "--node-time 1h"] {
        assert_eq!(
            guarded_brokers(70).outcome(&format!("--timeout 40s {pace}")),
            format!("blocked {STILL_STARTING}")
        );
    }
    for pace in ["--wait-for-pods", "--pause 72s", "--timeout 90s"] {
        assert_eq!(
            guarded_brokers(70).outcome(&format!("--timeout 40s {pace}")),
            "drains",
            "{pace}"
        );
    }
}

#[test]
fn a_pod_that_moved_starts_while_its_node_is_out() {
    let outcome = |pace: &str| guarded(pair(100)).outcome(&format!("a b --timeout 40s {pace}"));
    assert_eq!(outcome("--node-time 10s"), format!("blocked {STILL_STARTING}"));
    assert_eq!(outcome(""), format!("at-risk {STILL_STARTING}"));
    assert_eq!(outcome("--node-time 72s"), "drains");
    assert_eq!(outcome("--node-time 71s"), format!("at-risk {STILL_STARTING}"));
}

#[test]
fn a_neighbour_that_may_stop_slowly_is_not_counted_on_to_give_it_time() {
    let beside_slow_stop = guarded(pair(200)).app("ReplicaSet", "etl", "a", "0").set(
        "Pod",
        "etl",
        json!({"spec": {"terminationGracePeriodSeconds": 300}}),
    );
    let report = beside_slow_stop.report("a b --node-time 10s");
    // Node a may be empty at once, or only when the replacement is long Ready.
    assert_eq!(
        report["nodes"][1]["seconds"],
        json!({"atLeast": 0, "typical": 193, "atMost": 195 + 8})
    );
}

#[test]
fn a_wait_counts_in_the_total_and_in_the_window() {
    let words = "--node-time 5m --window 2h --wait-for-pods --timeout 40s";
    let report = guarded_brokers(2400).report(words);
    assert_eq!(finding(&report, "window-too-short")["severity"], "blocker");
    // The scheduler may take 4s to notice that a pod's node is back.
    let whole =
        json!({"atLeast": 3 * (300 + 2400), "typical": 8115, "atMost": 3 * (8 + 300 + 2406)});
    assert_eq!(report["schedule"]["upgradeSeconds"], whole);
    assert_eq!(report["schedule"]["waitSeconds"], 3 * 2406);
    assert_eq!(
        guarded_brokers(2400).outcome("--node-time 1m --window 80m"),
        "blocked window-too-short"
    );

    let paused = guarded_brokers(1).report("--node-time 5m --pause 1m");
    assert_eq!(paused["schedule"]["upgradeSeconds"]["atLeast"], 3 * 360);
}

#[test]
fn a_go_holds_for_a_tool_that_is_slow_to_start_the_next_drain() {
    // In this order a pod finds no room, but only once the earlier replacements are Ready.
    let order = [4, 8, 3, 1, 0, 2, 7, 9, 10, 11, 6, 5].map(|node| format!("--batch n{node:02}"));
    for pace in ["", "--node-time 1m", "--wait-for-pods"] {
        assert_eq!(
            Case::named("busy-24").outcome(&format!("--timeout 2m {pace} {}", order.join(" "))),
            "at-risk replacement-unschedulable",
            "{pace}"
        );
    }
}

#[test]
fn without_a_budget_the_next_drain_takes_the_last_replica() {
    let report = pair(100).report("a b");
    assert_eq!(warnings(&report), ["all-replicas-down"]);
    let found = finding(&report, "all-replicas-down");
    assert!(
        text(&found["message"]).contains("may lose all 2 replicas at once, because the next drain")
    );
    assert!(text(&found["fixes"][0]["command"]).contains("--wait-for-pods"));
    assert_eq!(report["impact"][0]["fewestReady"], 0);
    for words in ["a b --wait-for-pods", "a b --node-time 102s"] {
        let report = pair(100).report(words);
        assert_eq!(warnings(&report), [""; 0], "{words}");
        assert_eq!(
            report["impact"][0]["seconds"],
            json!({"atLeast": 100, "typical": 100, "atMost": 102}),
            "{words}"
        );
    }
    assert!(warnings(&brokers(70).report("")).contains(&"quorum-lost"));
    assert!(!warnings(&brokers(70).report("--wait-for-pods")).contains(&"quorum-lost"));
}

#[test]
fn an_outage_is_as_long_as_the_start_whatever_the_drain_takes() {
    let lone = slow(nodes("a b c").app("ReplicaSet", "web", "a", "1"), "web", 100);
    let case = lone.app("Job", "etl", "a b", "0").set(
        "Pod",
        "web",
        json!({"spec": {"nodeSelector": {"kubernetes.io/hostname": "c"}}}),
    );
    for pace in ["", "--node-time 10s", "--wait-for-pods"] {
        let report = case.report(&format!("a b --grace-period 300 {pace}"));
        assert_eq!(
            report["impact"][0]["seconds"],
            json!({"atLeast": 100, "typical": 100, "atMost": 102}),
            "{pace}"
        );
    }
}

#[test]
fn each_tool_waits_as_its_profile_says() {
    let critical = json!({"spec": {"priorityClassName": "system-cluster-critical"}});
    let is_down = |case: &Case, tool: &str| {
        warnings(&case.report(&format!("a b --profile {tool}"))).contains(&"all-replicas-down")
    };
    assert!(is_down(&pair(100), "kops"));
    assert!(!is_down(&pair(100).set("Pod", "web", critical.clone()), "kops"));
    assert!(is_down(&pair(100).set("Pod", "web", critical), "talos"));
    assert!(!is_down(&pair(50), "eks"), "it pauses for a minute");
    assert!(is_down(&pair(20), "openshift-machine-api"), "it waits for no node");
    assert!(!is_down(&pair(20), "talos"));
    assert!(run("profiles kops").out.contains("Between batches it waits for system pods and 30s"));
}

#[test]
fn the_plan_gives_more_time_or_else_a_wait_in_the_terms_of_the_tool() {
    let report = guarded_brokers(70).report("--timeout 40s");
    assert!(list(&report["plan"]["flags"]).contains(&json!("--timeout=1m50s")));
    assert_eq!(report["plan"]["waitForPods"], false);
    let wait = |words: &str| {
        let report = guarded_brokers(70).report(&format!("--timeout 40s {words}"));
        finding(&report, STILL_STARTING)["fixes"][1]["command"].clone()
    };
    assert!(text(&wait("")).contains("plan.sh roll"));
    assert_eq!(wait("--profile kured"), "kured --lock-release-delay=1m30s");
    assert_eq!(wait("--profile talos"), Value::Null);

    // No timeout is worth setting for a start of four hours.
    let case = guarded_brokers(4 * 3600);
    let plan = &case.report("--timeout 40s")["plan"];
    assert_eq!([&plan["complete"], &plan["waitForPods"]], [true, true]);
    assert_eq!(plan["flags"], json!(["--ignore-daemonsets", "--timeout=40s"]));
    assert!(case.run("--timeout 40s -o script").out.contains("--timeout=40s --wait-for-pods"));
}

#[test]
fn a_tools_wait_for_all_pods_is_not_advised_where_one_stays_unready() {
    let fix = |case: Case| {
        finding(&case.report("--profile rke2"), "quorum-lost")["fixes"][0]["command"].clone()
    };
    assert!(text(&fix(brokers(70))).contains("rke2_wait_for_all_pods_to_be_healthy"));
    let with_pending = brokers(70).app("ReplicaSet", "huge", "", "64").set(
        "Pod",
        "huge",
        json!({"status": {"phase": "Pending", "conditions": []}}),
    );
    assert_eq!(fix(with_pending), Value::Null);
}

#[test]
fn the_wait_is_read_from_the_config_and_from_inventories() {
    let case = guarded_brokers(70);
    case.write("config.yaml", "waitForPods: true\npause: 1m");
    let drain = &case.report("--config config.yaml")["drain"];
    assert_eq!([&drain["waitsFor"], &drain["pauseSeconds"]], [&json!("evicted-pods"), &json!(60)]);

    case.write("hosts.ini", "[kube_node]\na\nb\nc\n[k8s_cluster]\na\nb\nc\n");
    let drain =
        |words: &str| case.report(&format!("--inventory hosts.ini {words}"))["drain"].clone();
    let pause = "--profile kubespray -e upgrade_node_pause_seconds=90";
    assert_eq!(drain(pause)["pauseSeconds"], 90);
    assert_eq!(drain(&format!(r#"{pause} -e {{"upgrade_node_confirm":true}}"#))["pauseSeconds"], 0);
    let wait = |name: &str| {
        drain(&format!(r#"--profile rke2 -e {{"rke2_wait_for_all_pods_to_be_{name}":true}}"#))
    };
    assert_eq!(wait("healthy")["waitsFor"], "pods-outside-kube-system");
    assert_eq!(wait("ready")["waitsFor"], "node");
}

#[test]
fn the_report_states_the_node_time_that_it_assumes() {
    let (case, assumed) = (pair(1), "in the worst case a node is back after 30s");
    let says = |words: &str| case.run(&format!("{words} --all -o markdown")).out.contains(assumed);
    assert!(says("a b"));
    assert!(!says("a b --node-time 1m"));
    assert!(!says("a"));
    assert_eq!(case.report("a b")["drain"]["assumedNodeSeconds"], 30);
}
