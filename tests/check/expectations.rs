//! Holds answers against each situation's `expect.yaml`, as `tests/lab/expect` does.

use std::{fs, path::Path};

use regex::RegexBuilder;
use serde_json::{Value, json};

use crate::support::{Run, command, list, root, text};

/// A part of the answer that a check may search, spaced as the lab's script spaces it.
fn part(name: &str, run: &Run) -> String {
    if name == "error" {
        return run.err.clone();
    }
    let report = run.json();
    let (findings, plan) = (list(&report["findings"]), &report["plan"]);
    let told = |severities: &[&str]| {
        let own = findings.iter().filter(|f| severities.contains(&text(&f["severity"])));
        own.map(|f| json!([f["rule"], f["message"], f["objects"]])).collect::<Value>()
    };
    let lines = |lines: Vec<&Value>| lines.into_iter().map(text).collect::<Vec<_>>().join("\n");
    let spaced = |json: Value| json.to_string().replace("\",", "\", ").replace("\":", "\": ");
    match name {
        "causes" => spaced(told(&["blocker", "risk"])),
        "warnings" => spaced(told(&["warning"])),
        "report" => spaced(report.clone()),
        "plan" => {
            let steps = list(&plan["prepare"]).iter().chain(list(&plan["settings"]));
            lines(steps.map(|step| &step["command"]).chain(list(&plan["flags"])).collect())
        }
        "safe-fixes" => {
            let fixes = findings.iter().flat_map(|finding| list(&finding["fixes"]));
            lines(fixes.filter(|fix| fix["cost"] == "safe").map(|fix| &fix["command"]).collect())
        }
        _ => panic!("there is no part `{name}`"),
    }
}

fn hold(folder: &Path, check: &Value) {
    let words = shlex::split(text(&check["run"])).unwrap();
    let run = Run::of(command().current_dir(folder).args(words).args(["-o", "json"]));
    let exit = check["exit"].as_i64().unwrap_or(run.code.min(1).into());
    assert_eq!(i64::from(run.code), exit, "{folder:?}: {}", run.err);
    for (name, allowed) in check["verdicts"].as_object().into_iter().flatten() {
        let report = run.json();
        let node = list(&report["nodes"]).iter().find(|node| node["name"] == *name).unwrap();
        assert!(
            text(allowed).split('|').any(|verdict| node["verdict"] == verdict),
            "{folder:?}: {node}"
        );
    }
    for (key, is_wanted) in [("has", true), ("lacks", false)] {
        for (name, patterns) in check[key].as_object().into_iter().flatten() {
            let said = part(name, &run);
            for pattern in list(patterns).iter().map(text) {
                let is_found = RegexBuilder::new(pattern)
                    .case_insensitive(true)
                    .build()
                    .unwrap()
                    .is_match(&said);
                assert_eq!(is_found, is_wanted, "{folder:?}: {key} /{pattern}/ in {said}");
            }
        }
    }
}

#[test]
fn every_situation_holds() {
    let mut checks = 0;
    for folder in
        fs::read_dir(root().join("tests/situations")).unwrap().map(|entry| entry.unwrap().path())
    {
        let expected: Value =
            serde_saphyr::from_str(&fs::read_to_string(folder.join("expect.yaml")).unwrap())
                .unwrap();
        checks += list(&expected["checks"]).iter().map(|check| hold(&folder, check)).count();
    }
    assert!(checks > 0);
}
