//! What is new, worse and fixed since an earlier report.

use serde_json::{Value, json};

use crate::support::{Case, list, root, text};
use crate::what_if::healthy;

fn tight() -> Case {
    healthy().edit("PodDisruptionBudget", "web", |own| {
        own["spec"]["maxUnavailable"] = json!(0);
        own["status"]["disruptionsAllowed"] = json!(0);
    })
}

fn since(earlier: &Value, case: &Case, words: &str) -> Value {
    case.write("earlier.json", &earlier.to_string());
    case.report(&format!("--baseline earlier.json {words}"))
}

fn changes(report: &Value) -> Vec<String> {
    let failing = list(&report["findings"])
        .iter()
        .filter(|own| ["blocker", "risk"].contains(&text(&own["severity"])));
    let fixed = list(&report["baseline"]["fixed"])
        .iter()
        .map(|own| format!("fixed {}", text(&own["rule"])));
    failing
        .map(|own| format!("{} {}", text(&own["change"]), text(&own["rule"])))
        .chain(fixed)
        .collect()
}

#[test]
fn only_what_is_new_or_worse_fails() {
    let (clear, blocked) = (healthy().report(""), tight().report(""));
    let of = |earlier: &Value, case: Case| {
        let report = since(earlier, &case, "--only-new");
        (report["go"] == true, changes(&report).join(", "))
    };
    assert_eq!(of(&clear, tight()), (false, "new budget-never-allows".into()));
    assert_eq!(of(&blocked, tight()), (true, "old budget-never-allows".into()));
    assert_eq!(of(&blocked, healthy()), (true, "fixed budget-never-allows".into()));
    assert_eq!(since(&blocked, &tight(), "")["go"], false);
    for (field, then) in
        [("severity", json!("risk")), ("nodes", json!(["n1"])), ("waived", json!("until May"))]
    {
        let mut milder = blocked.clone();
        milder["findings"][0][field] = then;
        assert_eq!(of(&milder, tight()), (false, "worse budget-never-allows".into()), "{field}");
    }
}

#[test]
fn an_upgrade_that_overruns_its_window_much_further_is_worse() {
    let earlier = healthy().report("--node-time 20m --window 30m");
    for (words, change) in [
        ("--node-time 21m --window 30m", "old"),
        ("--node-time 80m --window 30m", "worse"),
        ("--node-time 20m --window 10m", "worse"),
    ] {
        let report = since(&earlier, &healthy(), words);
        assert_eq!(changes(&report), [format!("{change} window-too-short")], "{words}");
    }
}

#[test]
fn what_was_not_checked_again_is_not_fixed() {
    let blocked = || Case::named("pdb-single-replica");
    let earlier = blocked().report("");
    let of_other_node = since(&earlier, &blocked(), "n2");
    let unread = blocked().without(&["PodDisruptionBudget"]);
    unread.write("earlier.json", &earlier.to_string());
    let without_budgets =
        unread.run_on_plain_list("--baseline earlier.json --allow-missing pdb -o json").json();
    for report in [&of_other_node, &without_budgets] {
        assert_eq!((&report["go"], changes(report)), (&json!(true), Vec::new()));
    }
    assert!(without_budgets["baseline"]["notes"].to_string().contains("covers less"));
}

#[test]
fn every_report_for_people_says_so() {
    let case = tight();
    since(&healthy().report("--timeout 9m"), &case, "");
    for format in ["table", "markdown", "html"] {
        for words in ["", "--only-new"] {
            let page = case.run(&format!("--baseline earlier.json -o {format} {words}")).out;
            let page = page.split_whitespace().collect::<Vec<_>>().join(" ");
            for expected in ["1 blocker is new", "New (blocker)", "had another drain", "kubectl -n"]
            {
                assert!(page.contains(expected), "{expected} in {page}");
            }
        }
    }
    let metrics = case.run("--baseline earlier.json -o prometheus").out;
    assert!(metrics.contains("drain_preflight_since_baseline{change=\"new\"} 1\n"));
}

#[test]
fn the_report_of_each_release_is_read() {
    let case = Case::named("pdb-single-replica-autoscaled");
    for name in ["report-without-ids.json", "report.json"] {
        let file = root().join("tests/check/fixtures/version-1").join(name);
        let earlier = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        let report = since(&earlier, &case, "--timeout 40s --only-new");
        assert_eq!(
            (changes(&report), &report["go"]),
            (vec!["old budget-never-allows".into()], &json!(true))
        );
    }
}

/// Other names for the same pods make another search of the same cluster.
#[test]
fn another_search_of_a_well_filled_cluster_brings_nothing_new() {
    for name in ["busy-22", "busy-24", "busy-29"] {
        let earlier = Case::named(name).report("");
        for suffix in ["a", "b"] {
            let renamed = Case::named(name).edit("Pod", "", |pod| {
                if pod["metadata"]["ownerReferences"][0]["kind"] == "ReplicaSet" {
                    pod["metadata"]["name"] =
                        json!(format!("{}{suffix}", text(&pod["metadata"]["name"])));
                }
            });
            let report = since(&earlier, &renamed, "--only-new");
            assert!(
                report["go"] == true && list(&report["baseline"]["fixed"]).is_empty(),
                "{name}: {:?}",
                changes(&report)
            );
        }
    }
}

#[test]
fn a_job_can_keep_its_own_baseline() {
    let words = "--baseline last.json --only-new -o json=last.json";
    let case = tight();
    assert_eq!([case.run(words).code, case.run(words).code], [1, 0]);
    case.run("--baseline last.json -o html=last.json").assert_refused(&["only a JSON report"]);
}

#[test]
fn an_unfit_baseline_is_refused() {
    let case = healthy();
    let mut of_another = case.report("");
    let (mut without_uid, mut of_a_change) = (of_another.clone(), of_another.clone());
    of_another["cluster"]["uid"] = json!("another");
    (without_uid["cluster"]["uid"], without_uid["nodes"]) = (json!(null), json!([{"name": "far"}]));
    of_a_change["whatIf"] = json!({});
    for (content, words) in [
        (without_uid.to_string(), "none of its nodes is in this one"),
        (of_a_change.to_string(), "a report of --what-if"),
        (of_another.to_string(), "another cluster"),
        (r#"{"schemaVersion": 2}"#.into(), "upgrade drain-preflight"),
        (r#"{"schemaVersion": 1, "clusters": []}"#.into(), "a fleet's report"),
        (r#"{"schemaVersion": 1, "go"#.into(), "cut short"),
        (r#"{"kind": "List"}"#.into(), "no JSON report"),
    ] {
        case.write("earlier.json", &content);
        case.run("--baseline earlier.json").assert_refused(&[words]);
    }
    case.run("--baseline missing.json").assert_refused(&["missing.json"]);
}
