//! On random clusters, a report's header agrees with its body, and its approvals leave nothing out.

use std::collections::BTreeSet;
use std::fs;

use fastrand::Rng;
use regex::Regex;
use serde_json::{Value, json};

use crate::{
    cluster::nodes,
    support::{Case, Run, list, text},
};

const SEEDS: u64 = 80;
const NODES: [&str; 4] = ["a", "b", "c", "d"];

fn with_random_app(case: Case, name: &str, rng: &mut Rng) -> Case {
    let kind = rng.choice(["ReplicaSet", "ReplicaSet", "StatefulSet", "Job"]).unwrap();
    let homes: Vec<&str> = (0..rng.usize(1..4)).map(|_| rng.choice(NODES).unwrap()).collect();
    let mut case = case.app(kind, name, &homes.join(" "), rng.choice(["0", "200m", "1"]).unwrap());
    let oddities = [
        json!({"spec": {"volumes": [{"name": "data", "emptyDir": {}}]}}),
        json!({"spec": {"volumes": [{"name": "tmp", "emptyDir": {}}]}}),
        json!({"spec": {"terminationGracePeriodSeconds": 900}}),
        json!({"spec": {"nodeSelector": {"kubernetes.io/hostname": homes[0]}}}),
        json!({"metadata": {"ownerReferences": []}}),
    ];
    if let Some(oddity) = oddities.get(rng.usize(..2 * oddities.len())) {
        case = case.set("Pod", name, oddity.clone());
    }
    let limits =
        [json!({"minAvailable": 1}), json!({"maxUnavailable": 0}), json!({"maxUnavailable": 1})];
    match limits.get(rng.usize(..3 * limits.len())) {
        Some(limit) => case.budget(name, json!({"app": name}), limit.clone()),
        None => case,
    }
}

fn random_check(seed: u64) -> (Case, String) {
    let mut rng = Rng::with_seed(seed);
    let mut case = nodes(&NODES.join(" "));
    for name in ["one", "two", "three", "four"] {
        case = with_random_app(case, name, &mut rng);
    }
    let choices: [&[&str]; 4] = [
        &[
            "--timeout 40s",
            "--force --delete-emptydir-data",
            "--profile kubespray",
            "--profile gke",
            "--profile eks",
        ],
        &["", "", "--max-unavailable 2", "--propose-batches"],
        &["", "--node-time 5m", "--node-time 5m --window 15m"],
        &["", "", "--fail-on never", "--disable-eviction"],
    ];
    let words = choices.map(|words| *rng.choice(words).unwrap());
    (case, words.join(" "))
}

fn header<'t>(table: &'t str, label: &str) -> &'t str {
    let mut lines = table.lines().take(12);
    lines.find_map(|line| line.strip_prefix(label)).unwrap_or_default().trim()
}

fn number_before(words: &str, line: &str) -> usize {
    let found = Regex::new(&format!(r"(\d+) {words}"))
        .unwrap()
        .captures(line)
        .map(|found| found[1].parse());
    found.map_or(0, Result::unwrap)
}

/// Of a time such as `1m26s`, `20 min` or `1 h 5 min`.
fn seconds(time: &str) -> i64 {
    let parts = Regex::new(r"(\d+) ?([hms])").unwrap();
    let part = |found: regex::Captures<'_>| {
        found[1].parse::<i64>().unwrap() * [3600, 60, 1]["hms".find(&found[2]).unwrap()]
    };
    parts.captures_iter(time).map(part).sum()
}

fn is_planned(table: &str) -> bool {
    header(table, "Duration").contains("after the fixes")
}

fn assert_counts_agree(table: &str, report: &Value) {
    let headline = table.lines().next().unwrap();
    assert_eq!(headline.starts_with("GO"), report["go"] == true);
    let with = |verdict| {
        list(&report["nodes"]).iter().filter(|node| node["drainVerdict"] == verdict).count()
    };
    let told = |verb| {
        number_before(&format!("(?:of 4 nodes|more) {verb} not drain"), headline)
            + number_before(&format!("(?:of 4 nodes|more) {verb} not be upgraded"), headline)
    };
    assert_eq!((told("will"), told("may")), (with("blocked"), with("at-risk")));

    for (noun, heading) in [("blocker", "BLOCKER "), ("risk", "RISK ")] {
        let blocks = table.lines().filter(|line| line.starts_with(heading)).count();
        assert_eq!(number_before(noun, header(table, "Problems")), blocks);
    }
    let approvals = list(&report["approvals"]);
    assert_eq!(number_before("item", header(table, "Approval")), approvals.len());
    let listed =
        table.split("\n\n").find(|part| part.starts_with("NEEDS APPROVAL")).unwrap_or_default();
    for name in approvals.iter().filter_map(|approval| approval["object"]["name"].as_str()) {
        assert!(listed.contains(name), "{name}");
    }
}

fn assert_times_agree(table: &str, report: &Value) {
    let is_within = |times: &Value| {
        let at_most = times["atMost"].as_i64().unwrap_or(i64::MAX);
        times["typical"]
            .as_i64()
            .is_none_or(|typical| (times["atLeast"].as_i64().unwrap()..=at_most).contains(&typical))
    };
    for node in list(&report["nodes"]) {
        assert!(is_within(&node["seconds"]), "{node}");
        if node["drainVerdict"] != "at-risk" {
            assert_eq!(
                node["seconds"]["typical"].is_null(),
                node["drainVerdict"] == "blocked",
                "{node}"
            );
        }
    }
    let schedule =
        if is_planned(table) { &report["plan"]["schedule"] } else { &report["schedule"] };
    let candidates =
        [&report["plan"]["proposal"]["seconds"], &schedule["upgradeSeconds"], &schedule["seconds"]];
    let times = candidates.into_iter().find(|times| !times.is_null()).unwrap();
    assert!(is_within(times), "{times}");
    let duration = header(table, "Duration");
    assert_eq!(duration.starts_with("Unknown"), times["typical"].is_null());
    assert_eq!(
        duration.contains("at most"),
        !times["typical"].is_null() && !times["atMost"].is_null()
    );
    // A tool's waits count in the header, and not in `schedule.seconds`.
    let told =
        Regex::new(r"About (.*?) (?:in total|for draining)[ a-z]*\(at most (.*?)\)").unwrap();
    if let Some(found) = told.captures(duration).filter(|_| !duration.contains("and waiting")) {
        for (words, key) in [(&found[1], "typical"), (&found[2], "atMost")] {
            assert!(
                (-30..60).contains(&(seconds(words) - times[key].as_i64().unwrap())),
                "{times}"
            );
        }
    }
}

/// Returns the kinds that it found.
fn assert_approvals_are_complete(table: &str, report: &Value) -> BTreeSet<String> {
    let approvals = list(&report["approvals"]);
    let has = |kinds: &[&str], object: &Value| {
        approvals
            .iter()
            .any(|each| each["object"] == *object && kinds.contains(&text(&each["kind"])))
    };
    if report["plan"]["proposal"].is_null() {
        let planned =
            Some(&report["plan"]["impact"]).filter(|rows| is_planned(table) && !rows.is_null());
        for row in list(planned.unwrap_or(&report["impact"])) {
            if row["fewestReady"] == 0 && row["usualReady"] != 0 {
                assert!(has(&["downtime", "data-loss"], &row["object"]), "{row}");
            }
            if !list(&row["dataLost"]).is_empty() {
                assert!(has(&["data-loss"], &row["object"]), "{row}");
            }
        }
    }
    // The rules find the same harm by other means, in the cluster as it is.
    let is_as_read = !is_planned(table) && report["plan"]["proposal"].is_null();
    for finding in list(&report["findings"]).iter().filter(|_| is_as_read) {
        let kinds: &[&str] = match text(&finding["rule"]) {
            "single-replica-down" | "all-replicas-down" => {
                &["downtime", "killed-pod", "failed-job"]
            }
            "quorum-lost" => &["downtime"],
            "empty-dir-data-lost" | "unmanaged-pod-lost" => &["data-loss"],
            "grace-cut-short" | "killed-at-timeout" | "preempted" => &["killed-pod"],
            "budget-overridden" => &["weakened-protection"],
            _ => continue,
        };
        assert!(list(&finding["objects"]).iter().any(|object| has(kinds, object)), "{finding}");
    }
    approvals.iter().map(|approval| text(&approval["kind"]).into()).collect()
}

#[test]
fn the_header_agrees_with_the_body_and_every_harm_is_listed_for_approval() {
    let (mut kinds, mut outcomes) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..SEEDS {
        let (case, words) = random_check(seed);
        let run =
            Run::of(case.command(&format!("{words} -o json=report.json")).env("COLUMNS", "5000"));
        // It is shown only if the test fails.
        println!("seed {seed}: {words}\n{}{}", run.out, run.err);
        let report: Value =
            serde_json::from_slice(&fs::read(case.folder.path().join("report.json")).unwrap())
                .unwrap();
        assert_counts_agree(&run.out, &report);
        assert_times_agree(&run.out, &report);
        kinds.extend(assert_approvals_are_complete(&run.out, &report));
        outcomes.insert((run.code, is_planned(&run.out)));
    }
    assert!(kinds.len() >= 4, "{kinds:?}");
    assert!(outcomes.len() >= 3, "{outcomes:?}");
}
