//! Holds predictions against what `kubectl drain` really did. The variable `RECORDINGS` names
//! a folder of other cases to score.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use itertools::Itertools;
use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::{
    folders_in, read_yaml,
    support::{Run, command, list, root, text},
};

const CLOCK_SLACK: f64 = 4.0;
/// One recording in so many is also checked beside unrelated pods, and from a saved snapshot.
const SAMPLE_INTERVAL: usize = 10;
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
        let bounds = nodes.iter().map(|node| node["seconds"].get(name).unwrap().as_f64());
        bounds.map(|seconds| seconds.unwrap_or(f64::INFINITY)).fold(0.0, f64::max)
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

pub fn check(case: &Path, scenario: &Value, more: &[&Path]) -> Run {
    let (batches, mut check) = (list(&scenario["batches"]), command());
    for snapshot in [&*case.join("snapshot.json")].iter().chain(more) {
        check.arg("--snapshot").arg(snapshot);
    }
    check.args(text(&scenario["flags"]).split(' '));
    // Without a node time, the lab waited for the pods between two batches.
    check.arg(match scenario["node-time"].as_i64() {
        Some(seconds) => format!("--node-time={seconds}s"),
        None => "--wait-for-pods".into(),
    });
    // The lab lists budgets, also where there are none.
    check.args(["--allow-missing=pdb", "-o", "json"]);
    if scenario["proposed"] == true {
        let flag = |batch| format!("--batch={}", list(batch).iter().map(text).join(","));
        return Run::of(check.args(batches.iter().map(flag)));
    }
    check.args(["--max-unavailable", &list(&batches[0]).len().to_string()]);
    Run::of(check.args(batches.iter().flat_map(list).map(text)))
}

/// Full, tainted nodes whose pods have nothing to do with any case, as `tests/lab/pad` writes them.
fn padding(nodes: usize) -> Value {
    let full_node = |number| {
        let name = format!("pad-{number}");
        let status = json!({"conditions": [{"type": "Ready", "status": "True"}], "allocatable": {"pods": 100}});
        let spec = json!({"taints": [{"key": "pad", "effect": "NoSchedule"}]});
        let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}, "spec": spec, "status": status});
        let pod = move |replica| {
            json!({
                "apiVersion": "v1", "kind": "Pod", "metadata": {"name": format!("{name}-{replica}"), "namespace": "pad"},
                "spec": {"nodeName": name, "priority": 2_000_001_000}, "status": status,
            })
        };
        (0..100).map(pod).chain([node])
    };
    json!({"apiVersion": "v1", "kind": "List", "items": (0..nodes).flat_map(full_node).collect::<Value>()})
}

fn assert_same_when_padded_and_saved(case: &Path, scenario: &Value) {
    let (folder, expected) = (tempfile::TempDir::new().unwrap(), check(case, scenario, &[]).json());
    let pad = folder.path().join("padding.json");
    fs::write(&pad, padding(40).to_string()).unwrap();
    assert_eq!(check(case, scenario, &[&pad]).json()["nodes"], expected["nodes"], "padded");

    let (saved, original) = (folder.path().join("snapshot.json"), case.join("snapshot.json"));
    Run::of(command().arg("snapshot").arg(saved).arg("--snapshot").arg(original));
    assert_eq!(check(folder.path(), scenario, &[]).json()["nodes"], expected["nodes"], "saved");
}

/// Marks each batch that the lab got to, given its nodes and their real drains.
fn judge_batches(
    case: &Path,
    scenario: &Value,
    judge: impl Fn(&Value, &[Value], &[&Value]) -> &'static str,
) -> Vec<&'static str> {
    let outcome: Value =
        serde_json::from_slice(&fs::read(case.join("outcome.json")).unwrap()).unwrap();
    let mut marks = Vec::new();
    for batch in list(&scenario["batches"]).iter().map(list) {
        let drains = list(&outcome["drains"])
            .iter()
            .filter(|drain| batch.contains(&drain["node"]))
            .collect_vec();
        if !drains.is_empty() {
            marks.push(judge(&outcome, batch, &drains));
        }
    }
    marks
}

/// The marks of `kubectl drain --dry-run=server`, the check that people use without this tool.
fn judge_dry_run(case: &Path, scenario: &Value) -> Vec<&'static str> {
    judge_batches(case, scenario, |outcome, batch, drains| {
        let has_passed =
            batch.iter().all(|node| text(&outcome["dry-run"][text(node)]) == "drained");
        match (has_passed, drains.iter().all(|drain| drain["result"] == "drained")) {
            (true, false) => "false go",
            (false, true) => "false stop",
            _ => "right",
        }
    })
}

/// Where the lab counted each app's Ready pods: whether one had fewer than the report says.
fn falls_lower_than_predicted(case: &Path, report: &Value) -> bool {
    let outcome: Value =
        serde_json::from_slice(&fs::read(case.join("outcome.json")).unwrap()).unwrap();
    outcome["fewest-ready"].as_object().into_iter().flatten().any(|(app, fewest)| {
        let row = list(&report["impact"]).iter().find(|row| row["object"]["name"] == **app);
        row.is_none_or(|row| row["fewestReady"].as_i64() > fewest.as_i64())
    })
}

fn judge(case: &Path, scenario: &Value) -> Vec<&'static str> {
    let run = check(case, scenario, &[]);
    let report = run.json();
    assert_eq!(run.code == 0, report["verdict"] == "drains", "{case:?}");
    let is_advised = |left: &Value| !list(&left["advice"]).is_empty();
    assert!(list(&report["plan"]["unresolved"]).iter().all(is_advised), "{case:?}");
    assert!(
        list(&report["findings"]).iter().map(|finding| text(&finding["id"])).all_unique(),
        "{case:?}"
    );

    let mut marks = judge_batches(case, scenario, |_, batch, drains| {
        let nodes = list(&report["nodes"]).iter().filter(|node| batch.contains(&node["name"]));
        judge_batch(drains, &nodes.collect_vec(), scenario)
    });
    marks.extend(falls_lower_than_predicted(case, &report).then_some("falls lower than predicted"));
    for (key, severities) in [("names", &["blocker", "risk"][..]), ("warns", &["warning"])] {
        let findings = list(&report["findings"])
            .iter()
            .filter(|finding| severities.contains(&text(&finding["severity"])));
        let said: String = findings
            .map(|finding| format!("{} {}", finding["message"], finding["objects"]))
            .collect();
        marks.extend(
            scenario
                .get(key)
                .map_or(&[][..], list)
                .iter()
                .filter(|word| !said.contains(text(word)))
                .map(|_| "not named"),
        );
    }
    marks
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Group {
    Designed,
    /// Written without sight of the simulation.
    Blind,
    /// Likewise, with no wait for pods. Many have a timeout no longer than their pods' grace periods.
    BlindNoWait,
    Random,
    /// Random and busy clusters with slow starters, in which nothing waited for pods.
    NoWait,
    Busy,
    /// Further drains of busy clusters on which the check hedges, to see whether it is right to.
    Repeated,
    /// Forty nodes or more.
    Large,
}

fn group(name: &str, scenario: &Value) -> Group {
    match name.strip_prefix("busy-") {
        Some(seed) if seed.contains('-') => Group::Repeated,
        Some(_) => Group::Busy,
        None if name.starts_with("large-") => Group::Large,
        None if name.starts_with("no-wait-") => Group::NoWait,
        None if name.starts_with("blind-") && !scenario["node-time"].is_null() => {
            Group::BlindNoWait
        }
        None if name.starts_with("blind-") => Group::Blind,
        None if scenario["generated"] == true => Group::Random,
        None => Group::Designed,
    }
}

/// The share of a group's answers that may be needlessly `at-risk`.
const HEDGE_LIMITS: [(Group, f64); 8] = [
    (Group::BlindNoWait, 0.3),
    (Group::Designed, 0.02),
    (Group::Blind, 0.1),
    (Group::NoWait, 0.15),
    (Group::Random, 0.15),
    (Group::Busy, 0.1),
    (Group::Large, 0.1),
    (Group::Repeated, 1.0 / 3.0),
];

struct Recording {
    name: String,
    folder: PathBuf,
    scenario: Value,
    marks: OnceLock<Vec<&'static str>>,
}

impl Recording {
    /// Its own test and its group's share one run of the binary.
    fn marks(&self) -> &[&'static str] {
        self.marks.get_or_init(|| judge(&self.folder, &self.scenario))
    }
}

fn tally<'a>(marks: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    marks.counts().into_iter().sorted().collect()
}

pub fn tests() -> Vec<Trial> {
    let (mut tests, mut recordings) = (Vec::new(), Vec::new());
    let cases =
        std::env::var_os("RECORDINGS").map_or_else(|| root().join("tests/cases"), PathBuf::from);
    for (at, (name, folder)) in folders_in(&cases).into_iter().enumerate() {
        let scenario = read_yaml(&folder.join("scenario.yaml"));
        let recording = Arc::new(Recording { name, folder, scenario, marks: OnceLock::new() });
        recordings.push(recording.clone());
        if at % SAMPLE_INTERVAL == 0 {
            let recording = recording.clone();
            tests.push(Trial::test(format!("padded_and_saved::{}", recording.name), move || {
                assert_same_when_padded_and_saved(&recording.folder, &recording.scenario);
                Ok(())
            }));
        }
        tests.push(Trial::test(format!("recording::{}", recording.name), move || {
            let marks = recording.marks();
            assert!(!marks.is_empty());
            assert!(marks.iter().all(|mark| ["right", "hedged"].contains(mark)), "{marks:?}");
            Ok(())
        }));
    }
    for (wanted, limit) in HEDGE_LIMITS {
        let mut members = recordings.clone();
        members.retain(|recording| group(&recording.name, &recording.scenario) == wanted);
        tests.push(Trial::test(format!("score::{wanted:?}"), move || {
            let marks = members
                .iter()
                .flat_map(|member| member.marks().iter().map(|mark| (*mark, &member.name)));
            let hedged = marks
                .clone()
                .filter(|(mark, _)| *mark == "hedged")
                .map(|(_, name)| name)
                .collect_vec();
            let dry_run =
                members.iter().flat_map(|member| judge_dry_run(&member.folder, &member.scenario));
            let ours = marks.clone().map(|(mark, _)| mark);
            println!("{wanted:?}: {:?}; dry run: {:?}", tally(ours), tally(dry_run));
            let answers = marks.count();
            assert!(answers > 0);
            assert!(hedged.len() as f64 <= limit * answers as f64, "{hedged:?}");
            Ok(())
        }));
    }
    tests
}
