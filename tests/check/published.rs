//! The schemas and the pages that must match the binary.

use std::fs;

use serde_json::{Value, json};

use crate::{
    formats::{hostile_case, hostile_run},
    support::{Case, root, run},
};

pub const DEMO: &str = "--demo --profile kubespray";

fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

fn schema(name: &str) -> Value {
    run(&format!("schema {name}")).json()
}

fn yaml(path: &std::path::Path) -> Value {
    serde_saphyr::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

/// So that a field that the schema does not describe is noticed.
fn close(schema: &mut Value) {
    if let Value::Object(fields) = schema {
        fields.values_mut().for_each(close);
        if fields.contains_key("required") {
            fields.insert("additionalProperties".into(), json!(false));
        }
    }
}

#[test]
fn reports_follow_their_schema() {
    let mut schema = schema("report");
    close(&mut schema);
    let healthy = Case::named("healthy-cluster").report("--to-version 1.35");
    for report in [
        run(&format!("{DEMO} -o json")).json(),
        hostile_run(&hostile_case(), "json").json(),
        healthy,
        run("--demo --what-if examples/change.yaml --propose-batches --node-time 10m --window 30m -o json").json(),
    ] {
        jsonschema::validate(&schema, &report).unwrap();
    }
    assert!(!jsonschema::is_valid(&schema, &json!({"schemaVersion": 1})));
}

#[test]
fn rules_follow_their_schema() {
    let schema = schema("rule");
    let validator = jsonschema::validator_for(&schema).unwrap();
    let files = ["rules", "rules/operators", "examples/rules"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(root().join(folder)).unwrap());
    for file in files.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        let rules: Vec<Value> =
            serde_saphyr::from_multiple(&fs::read_to_string(&file).unwrap()).unwrap();
        // A file is named after its first rule, or after the operator whose rules it holds.
        let name = file.file_stem().unwrap().to_str().unwrap();
        assert!(rules[0]["id"].as_str().unwrap().starts_with(name), "{file:?}");
        rules.iter().for_each(|rule| assert!(validator.is_valid(rule), "{}", rule["id"]));
    }
    assert!(!validator.is_valid(
        &json!({"id": "x", "severity": "fatal", "subject": "pod", "when": "true", "message": "m"})
    ));
}

#[test]
fn the_example_config_follows_its_schema() {
    let schema = schema("config");
    jsonschema::validate(&schema, &yaml(&root().join("examples/config.yaml"))).unwrap();
    assert_eq!(run("--demo --config examples/config.yaml").code, 1);
    for config in [
        json!({"zzz": 1}),
        json!({"drain": {"timeout": "40"}}),
        json!({"allowances": {"zzz": "1s"}}),
        json!({"waivers": [{"reason": "x"}]}),
    ] {
        assert!(!jsonschema::is_valid(&schema, &config), "{config}");
    }
}

/// With `INSTA_UPDATE=always` it rewrites the file, so nobody keeps generated text by hand.
fn assert_current(path: &str, text: &str) {
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(root().join(path), text).unwrap();
    }
    assert!(read(path) == text, "{path} is stale: run `INSTA_UPDATE=always cargo test`");
}

/// Replaces what stands between the first `start` and the next `end`.
fn with_part(page: &str, start: &str, part: &str, end: &str) -> String {
    let (before, rest) = page.split_once(start).unwrap();
    format!("{before}{start}{part}{end}{}", rest.split_once(end).unwrap().1)
}

#[test]
fn generated_pages_are_current() {
    assert_current("docs/rules.md", &run("rules --markdown").out);
    assert_current("examples/report.md", &run(&format!("{DEMO} -o markdown")).out);
    assert_current("examples/report.html", &run(&format!("{DEMO} -o html")).out);
    let report = run("--demo --timeout 40s").out;
    let plan =
        report.split("\n\n").find(|part| part.starts_with("NEEDS APPROVAL")).unwrap().to_owned()
            + "\n";
    let opening =
        |words: &str, end: &str| run(words).out.split(end).next().unwrap().to_owned() + "\n";
    for (path, start, text) in [
        (
            "README.md",
            "and it exits 1:\n\n```text\n",
            opening("--demo --timeout 40s --delete-emptydir-data worker-1", "\n\nBLOCKER 2"),
        ),
        (
            "docs/guide.md",
            "It starts:\n\n```text\n",
            opening("--demo --timeout 40s", "\n\nBLOCKER 2"),
        ),
        ("docs/guide.md", "asked to decide:\n\n```text\n", plan),
        ("docs/upgrade-tools.md", "$ drain-preflight profiles\n", run("profiles").out),
    ] {
        assert_current(path, &with_part(&read(path), start, &text, "```"));
    }
}

#[test]
fn measured_times_follow_their_schema() {
    let first =
        serde_json::from_str(&read("tests/check/fixtures/version-1/measured.json")).unwrap();
    jsonschema::validate(&schema("measured"), &first).unwrap();
}

#[test]
fn the_schemas_are_current() {
    for name in ["config", "fleet", "fleet-report", "measured", "profile", "report", "rule"] {
        assert_current(&format!("schemas/{name}.schema.json"), &run(&format!("schema {name}")).out);
    }
}
