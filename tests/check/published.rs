//! The schemas and the pages that must match the binary.

use std::fs;

use serde_json::{Value, json};

use crate::{
    formats::{hostile_case, hostile_run},
    support::{Case, list, root, run, text},
};

pub const DEMO: &str = "--demo --profile kubespray";

fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

fn schema(name: &str) -> Value {
    serde_json::from_str(&read(&format!("schemas/{name}.schema.json"))).unwrap()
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
    ] {
        jsonschema::validate(&schema, &report).unwrap();
    }
    assert!(!jsonschema::is_valid(&schema, &json!({"schemaVersion": 1})));
}

#[test]
fn rules_follow_their_schema_which_knows_every_word() {
    let schema = schema("rule");
    let validator = jsonschema::validator_for(&schema).unwrap();
    let files = ["rules", "rules/operators", "examples/rules"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(root().join(folder)).unwrap());
    for file in files.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        let rule = yaml(&file);
        assert!(validator.is_valid(&rule), "{file:?}");
        assert_eq!(rule["id"].as_str(), file.file_stem().unwrap().to_str());
    }
    assert!(!validator.is_valid(
        &json!({"id": "x", "severity": "fatal", "subject": "pod", "when": "true", "message": "m"})
    ));
    let manual = run("rules --markdown").out;
    let fields = &schema["properties"];
    for (title, words) in [
        ("Kinds of obstacle", &fields["explains"]["items"]),
        ("Actions", &fields["fixes"]["items"]["oneOf"][0]["properties"]["action"]),
    ] {
        let words: Vec<String> =
            list(&words["enum"]).iter().map(|word| format!("`{}`", text(word))).collect();
        assert!(manual.contains(&format!("{title}: {}.", words.join(", "))), "{title}");
    }
}

#[test]
fn the_config_schema_knows_the_keys_that_the_binary_knows() {
    let schema = schema("config");
    jsonschema::validate(&schema, &yaml(&root().join("examples/config.yaml"))).unwrap();
    assert_eq!(run("--demo --config examples/config.yaml").code, 1);
    let case = Case::named("healthy-cluster");
    for (config, fields) in [
        (json!({"zzz": 1}), &schema),
        (json!({"drain": {"zzz": 1}}), &schema["properties"]["drain"]),
    ] {
        assert!(!jsonschema::is_valid(&schema, &config));
        case.write("c.yaml", &config.to_string());
        let error = case.run("--config c.yaml").err;
        let mut known: Vec<&str> = error
            .split("one of")
            .nth(1)
            .unwrap()
            .split(',')
            .map(|key| key.trim().trim_matches('`'))
            .collect();
        known.sort_unstable();
        assert_eq!(known, fields["properties"].as_object().unwrap().keys().collect::<Vec<_>>());
    }
}

#[test]
fn generated_pages_are_current() {
    for (words, path) in [
        ("rules --markdown".into(), "docs/rules.md"),
        (format!("{DEMO} -o markdown"), "examples/report.md"),
    ] {
        assert!(run(&words).out == read(path), "run: cargo run -- {words} > {path}");
    }
    let shown = run("--demo --timeout 40s --delete-emptydir-data worker-1").out;
    assert!(read("README.md").contains(&shown), "the README should show:\n{shown}");
}
