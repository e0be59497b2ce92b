//! The list that a change board approves.

use serde_json::{Value, json};

use crate::{
    cluster::{nodes, object},
    support::{Case, list, text},
};

/// Such as `downtime web`.
fn items(report: &Value) -> Vec<String> {
    let item = |each: &Value| format!("{} {}", text(&each["kind"]), text(&each["object"]["name"]));
    list(&report["approvals"]).iter().map(item).collect()
}

#[test]
fn what_a_profiles_flags_lose_is_listed_beside_the_plans_steps() {
    let items = items(&Case::named("production").report("--profile kubespray"));
    for expected in [
        "downtime redis",
        "data-loss redis",
        "data-loss debug-netshoot",
        "killed-pod report-worker",
        "weakened-protection redis",
        "decision worker-4",
    ] {
        assert!(items.contains(&expected.into()), "{expected} in {items:?}");
    }
}

#[test]
fn a_go_lists_each_outage_with_what_would_prevent_it() {
    let case =
        nodes("a b").app("ReplicaSet", "lone", "a", "0").app("ReplicaSet", "pair", "a a", "0");
    let report = case.web("a b", "0").report("a");
    assert_eq!(report["go"], true);
    let advice = |name: &str| {
        let found = list(&report["approvals"]).iter().find(|each| each["object"]["name"] == name);
        found.map(|approval| text(&approval["advice"]))
    };
    assert!(advice("lone").unwrap().contains("second replica"));
    assert!(advice("pair").unwrap().contains("PDB with maxUnavailable 1"));
    assert_eq!(advice("web"), None);
}

#[test]
fn a_job_is_interrupted_or_fails() {
    let case = |limit: i64| {
        nodes("a b").app("Job", "export", "a", "0").set(
            "Job",
            "export",
            json!({"spec": {"backoffLimit": limit}}),
        )
    };
    assert_eq!(items(&case(6).report("a")), ["killed-pod export"]);
    assert_eq!(items(&case(0).report("a")), ["failed-job export"]);
}

#[test]
fn a_budget_counts_as_ignored_only_where_it_would_have_refused() {
    let ignored = |homes| {
        let report = nodes("a b c").web(homes, "0").report("a --disable-eviction");
        items(&report).contains(&"weakened-protection web".into())
    };
    assert!(ignored("a a b"));
    assert!(!ignored("a b c"));
}

#[test]
fn no_workload_that_the_plan_takes_down_is_left_out_of_a_long_list() {
    let apps: Vec<String> = (0..30).map(|number| format!("store{number}x")).collect();
    let case = apps.iter().fold(nodes("a b"), |case, app| {
        case.app("StatefulSet", app, "a", "0").budget(
            app,
            json!({"app": app}),
            json!({"minAvailable": 1}),
        )
    });
    let table = case.run("a").out;
    let listed = table.split_once("NEEDS APPROVAL").unwrap().1.split_once("  Weakened").unwrap().0;
    for app in apps {
        assert!(listed.contains(&app), "{app} in {listed}");
    }
}

#[test]
fn a_service_or_a_budget_shows_that_a_workload_has_users() {
    let service = object("v1", "Service", "front", json!({"spec": {"selector": {"app": "front"}}}));
    let case = nodes("a b").app("ReplicaSet", "front", "a", "0").with(service).web("a", "0");
    let report = case.report("a");
    let rows = list(&report["impact"]).iter().map(|row| json!([row["evidence"], row["serious"]]));
    assert_eq!(rows.collect::<Value>(), json!([[["service"], true], [["pdb"], true]]));
}
