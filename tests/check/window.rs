//! How long the whole upgrade takes, and whether it fits its window.

use serde_json::{Value, json};

use crate::{
    cluster::nodes,
    support::{Case, finding, list, outcome},
};

/// Each of its four drains takes 0s to 33s.
fn four() -> Case {
    nodes("a b c d").app("Job", "work", "a b c d", "0")
}

fn bounds(least: i64, typical: i64, most: i64) -> Value {
    json!({"atLeast": least, "typical": typical, "atMost": most})
}

#[test]
fn each_batch_adds_its_node_time_once() {
    let whole = |words: &str| four().report(words)["schedule"]["upgradeSeconds"].clone();
    assert_eq!(whole(""), Value::Null);
    assert_eq!(whole("--node-time 10m"), bounds(2400, 2400 + 4 * 3, 2400 + 4 * 33));
    assert_eq!(
        whole("--node-time 10m --max-unavailable 3"),
        bounds(1200, 1200 + 2 * 3, 1200 + 2 * 33)
    );
    assert_eq!(
        whole("--node-time 10m --keep-cordoned a b"),
        bounds(600, 600 + 2 * 3, 600 + 2 * 33)
    );
    for format in ["table", "markdown", "html", "junit", "script", "sarif"] {
        assert!(
            four()
                .run(&format!("--node-time 10m -o {format}"))
                .out
                .contains("About 41 min in total (at most 43 min)"),
            "{format}"
        );
    }
    assert!(
        four()
            .run("--node-time 10m -o prometheus")
            .out
            .contains("upgrade_seconds{bound=\"at_most\"} 2532")
    );
}

#[test]
fn a_window_is_too_short_for_sure_or_maybe() {
    let within = |seconds: i64| {
        let report = four().report(&format!("--node-time 10m --window {seconds}s"));
        (outcome(&report), report["schedule"]["nodesInWindow"].clone())
    };
    assert_eq!(
        within(2399),
        ("blocked window-too-short".into(), json!({"atLeast": 3, "atMost": 3}))
    );
    assert_eq!(
        within(2400),
        ("at-risk window-may-be-too-short".into(), json!({"atLeast": 3, "atMost": 4}))
    );
    assert_eq!(within(2531).0, "at-risk window-may-be-too-short");
    assert_eq!(within(2532), ("drains".into(), json!({"atLeast": 4, "atMost": 4})));
    four().run("--window 1h").assert_refused(&["--node-time"]);
    four().run("--window 0 --node-time 1m").assert_refused(&["no length"]);
}

#[test]
fn the_plan_widens_the_roll_unless_that_takes_a_workload_down() {
    let words = "--node-time 10m --window 30m";
    let plan = &four().report(words)["plan"];
    assert_eq!(
        (&plan["complete"], &plan["maxUnavailable"], &plan["settings"][0]["cost"]),
        (&json!(true), &json!(2), &json!("safe"))
    );
    assert_eq!(outcome(&four().report(&format!("{words} --max-unavailable 2"))), "drains");

    // Without a wait, the second batch would take the last two pods while the first two start.
    let spread = four().app("ReplicaSet", "web", "a b c d", "3");
    assert_eq!(spread.report(words)["plan"]["settings"], json!([]));
    let waiting = spread.report(&format!("{words} --wait-for-pods"));
    assert_eq!(waiting["plan"]["settings"][0]["cost"], "downtime");

    let pair = four().app("ReplicaSet", "web", "a b", "3").report(words);
    assert_eq!(
        (&pair["plan"]["complete"], &pair["plan"]["windows"]),
        (&json!(false), &json!([["a", "b"], ["c", "d"]]))
    );
    let wider = &finding(&pair, "window-too-short")["fixes"][0];
    assert!(
        wider.to_string().contains("--max-unavailable") && wider["cost"] == "downtime",
        "{wider}"
    );
    let advice = finding(&pair, "window-too-short")["advice"].to_string();
    assert!(
        advice.contains("over 2 windows") && advice.contains("similar harm for 1 workload"),
        "{advice}"
    );
    assert_eq!(four().report("--node-time 10m --window 5m")["plan"]["windows"], json!([]));
}

#[test]
fn a_pinned_pod_waits_for_its_node() {
    let case = four().app("ReplicaSet", "db", "a", "1").set(
        "Pod",
        "db",
        json!({"spec": {"nodeSelector": {"kubernetes.io/hostname": "a"}}}),
    );
    let outage = |words: &str| {
        ["atLeast", "atMost"]
            .map(|bound| list(&case.report(words)["impact"])[0]["seconds"][bound].as_i64().unwrap())
    };
    assert_eq!(outage("--node-time 10m"), outage("").map(|seconds| seconds + 600));
    assert!(
        case.run("").out.contains("until its node is upgraded")
            && !case.run("--node-time 10m").out.contains("until its node is upgraded")
    );
}

#[test]
fn measured_node_times_give_an_upper_bound_only() {
    let case = four();
    let write = |out: Value| {
        let nodes = json!([{"name": "a", "out": {"finished": 1, "longestSeconds": 100}}, {"name": "staging", "out": out}]);
        case.write(
            "times.json",
            &json!({"version": 1, "workloads": [], "nodes": nodes}).to_string(),
        );
    };
    write(json!({"finished": 1, "longestSeconds": 200}));
    let report = case.report("--measured times.json --window 10m");
    assert_eq!(report["schedule"]["upgradeSeconds"], bounds(0, 1070, 152 + 3 * 302 + 4 * 33));
    assert_eq!(outcome(&report), "at-risk window-may-be-too-short");
    assert_eq!(
        case.report("--measured times.json --node-time 1m")["nodes"][0]["outSeconds"],
        json!({"atLeast": 60, "atMost": 60})
    );
    write(json!({"unfinished": 1, "atLeastSeconds": 200}));
    case.run("--measured times.json --window 10m").assert_refused(&["--node-time"]);
}
