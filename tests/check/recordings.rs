//! Holds predictions against what `kubectl drain` really did, as `tests/lab/score` does.

use std::{collections::BTreeMap, fs, path::Path};

use serde_json::Value;

use crate::support::{Run, command, list, root, text};

const CLOCK_SLACK: f64 = 4.0;
const VERDICTS: [&str; 3] = ["drains", "at-risk", "blocked"];

/// Nodes drained together are judged together, since chance decides which is held up.
fn judge_batch(drains: &[&Value], nodes: &[&Value], scenario: &Value) -> &'static str {
    let verdict = VERDICTS
        .into_iter()
        .rfind(|verdict| nodes.iter().any(|node| node["verdict"] == *verdict))
        .unwrap();
    let has_drained = drains.iter().all(|drain| drain["result"] == "drained");
    let took = drains.iter().map(|drain| drain["seconds"].as_f64().unwrap()).fold(0.0, f64::max);
    let bound = |name: &str| {
        nodes
            .iter()
            .map(|node| node["seconds"][name].as_f64().unwrap_or(f64::INFINITY))
            .fold(0.0, f64::max)
    };
    match (verdict, has_drained) {
        ("drains", false) => "false go",
        ("blocked", true) => "false stop",
        (_, true)
            if took + CLOCK_SLACK < bound("atLeast") || took - CLOCK_SLACK > bound("atMost") =>
        {
            "outside its bounds"
        }
        ("at-risk", _) if scenario["depends-on"].is_null() => "hedged",
        _ => "right",
    }
}

fn judge(case: &Path, scenario: &Value) -> Vec<&'static str> {
    let outcome: Value =
        serde_json::from_slice(&fs::read(case.join("outcome.json")).unwrap()).unwrap();
    let batches = list(&scenario["batches"]);
    let mut check = command();
    check
        .arg("--snapshot")
        .arg(case.join("snapshot.json"))
        .args(text(&scenario["flags"]).split(' '));
    check.args(["-o", "json", "--max-unavailable", &list(&batches[0]).len().to_string()]);
    let run = Run::of(check.args(batches.iter().flat_map(list).map(text)));
    let report = run.json();
    assert_eq!(run.code == 0, report["verdict"] == "drains", "{case:?}");
    assert_eq!(report["plan"]["complete"], true, "{case:?}");

    let mut marks = Vec::new();
    for batch in batches.iter().map(list) {
        let drains: Vec<&Value> = list(&outcome["drains"])
            .iter()
            .filter(|drain| batch.contains(&drain["node"]))
            .collect();
        let nodes: Vec<&Value> =
            list(&report["nodes"]).iter().filter(|node| batch.contains(&node["name"])).collect();
        marks.extend((!drains.is_empty()).then(|| judge_batch(&drains, &nodes, scenario)));
    }
    for (key, severities) in [("names", &["blocker", "risk"][..]), ("warns", &["warning"])] {
        let findings = list(&report["findings"])
            .iter()
            .filter(|finding| severities.contains(&text(&finding["severity"])));
        let said: String = findings
            .map(|finding| format!("{} {}", finding["message"], finding["objects"]))
            .collect();
        marks.extend(
            list(&scenario[key])
                .iter()
                .filter(|word| !said.contains(text(word)))
                .map(|_| "not named"),
        );
    }
    marks
}

fn score(is_generated: bool, most_hedged: f64) {
    let mut marks: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for case in fs::read_dir(root().join("tests/cases")).unwrap().map(Result::unwrap) {
        let scenario: Value =
            serde_saphyr::from_str(&fs::read_to_string(case.path().join("scenario.yaml")).unwrap())
                .unwrap();
        if (scenario["generated"] == true) == is_generated {
            for mark in judge(&case.path(), &scenario) {
                marks.entry(mark).or_default().push(case.file_name().to_string_lossy().into());
            }
        }
    }
    let (right, hedged) =
        (marks.remove("right").unwrap().len(), marks.remove("hedged").unwrap_or_default());
    assert_eq!(marks, BTreeMap::new());
    assert!(hedged.len() as f64 <= most_hedged * (right + hedged.len()) as f64, "{hedged:?}");
}

#[test]
fn designed_cases_are_predicted() {
    score(false, 0.0);
}

#[test]
fn random_cases_are_predicted() {
    score(true, 0.15);
}
