//! What a person finds in a report: the answers first, one entry for each cause, and each team's part.

use serde_json::{Value, json};

use crate::{
    cluster::nodes,
    support::{Case, finding, list, run, text},
};

fn unfolded(report: &str) -> String {
    report.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn slow_pods() -> Case {
    [("first", "a", 45), ("slowest", "b", 300), ("third", "c", 90)].into_iter().fold(
        nodes("a b c"),
        |case, (app, node, grace)| {
            case.app("ReplicaSet", app, node, "0").set(
                "Pod",
                app,
                json!({"spec": {"terminationGracePeriodSeconds": grace}}),
            )
        },
    )
}

#[test]
fn the_first_lines_answer_the_four_questions() {
    for format in ["table", "markdown"] {
        let report = run(&format!("--demo --profile kubespray -o {format}")).out;
        let first = report.lines().take(25).collect::<Vec<_>>().join("\n");
        for label in ["Cluster", "Drain", "Problems", "Duration", "Approval"] {
            assert!(first.contains(label), "{label} in {first}");
        }
    }
}

#[test]
fn the_slowest_pod_leads_its_entry_and_one_timeout_is_advised() {
    let report = unfolded(&slow_pods().run("--timeout 40s").out);
    assert!(report.contains("Slowest kube-system/slowest may take 5m3s"), "{report}");
    assert!(
        report.contains("Others kube-system/third (1m33s), kube-system/first (48s)."),
        "{report}"
    );
    let advised = regex::Regex::new(r"Raise the timeout to (\w+)|smallest safe").unwrap();
    let figures = advised
        .find_iter(&report)
        .map(|found| found.as_str())
        .collect::<std::collections::BTreeSet<_>>();
    assert_eq!(Vec::from_iter(figures), ["Raise the timeout to 6m"]);
}

#[test]
fn a_fix_has_the_plans_timeout_and_none_of_its_other_flags() {
    let report = Case::named("production").report("--timeout 40s");
    assert!(report["plan"]["flags"].to_string().contains("--delete-emptydir-data"));
    let fixes = list(&report["findings"]).iter().flat_map(|own| list(&own["fixes"]));
    let raising = fixes.filter(|fix| text(&fix["description"]).starts_with("Raise the timeout"));
    let flags = raising.map(|fix| text(&fix["command"]).splitn(4, ' ').last().unwrap());
    let flags = flags.collect::<std::collections::BTreeSet<_>>();
    assert_eq!(Vec::from_iter(flags), ["--ignore-daemonsets --timeout=12m"]);
}

#[test]
fn what_the_simulation_moved_is_told_from_what_was_read() {
    let case = slow_pods();
    let report = case.report("a b --timeout 40s");
    assert_eq!(finding(&report, "grace-exceeds-timeout")["movedTo"], json!(["b"]));
    let table = unfolded(&case.run("a b --timeout 40s --all").out);
    assert!(table.contains("Nodes: a, and b if the scheduler moves a pod there"), "{table}");

    let homes = ["a"; 60].into_iter().chain(["b"; 40]).collect::<Vec<_>>().join(" ");
    let crowded = nodes("a b").app("ReplicaSet", "many", &homes, "0");
    let crowded = crowded.set("Pod", "many", json!({"spec": {"terminationGracePeriodSeconds": 1}}));
    crowded.says(
        "--timeout 25s",
        "too-many-pods",
        "40 of the pods are there now, and the simulation moved 60",
    );
}

#[test]
fn a_go_by_leniency_or_on_assumptions_says_so_first() {
    let case = slow_pods();
    case.write(
        "config.yaml",
        "waivers: [{rule: grace-exceeds-timeout, objects: ['*'], reason: quick}]",
    );
    let headline = |words| text(&case.report(words)["headline"]).to_owned();
    let waived = headline("--timeout 40s --config config.yaml");
    assert!(
        waived.starts_with("This passes only because 3 findings are waived. 3 of 3"),
        "{waived}"
    );
    assert!(
        headline("--timeout 40s --fail-on blocker")
            .starts_with("This passes only because --fail-on is blocker.")
    );
    // No control plane shows, so it is taken to be healthy.
    assert!(headline("").starts_with("All 3 nodes will drain. This relies on 1 assumption."));
    case.write("rule.yaml", "{id: own, severity: notice, assumption: true, subject: cluster, when: 'true', message: taken for granted}");
    assert!(headline("--rules rule.yaml").contains("This relies on 2 assumptions."));
    let report = case.run("--rules rule.yaml").out;
    assert!(report.split_once("ASSUMED\n").unwrap().1.contains("aken for granted"));
}

#[test]
fn markdown_cuts_nothing_below_its_size_limit() {
    let apps = (0..60).map(|number| format!("app{number}x")).collect::<Vec<_>>();
    let case = apps.iter().fold(nodes("a b"), |case, app| case.app("ReplicaSet", app, "a", "0"));
    let report = case.run("-o markdown").out;
    assert!(apps.iter().all(|app| report.contains(&format!("| kube-system/{app} |"))));
    assert!(!report.contains("Left out"));
}

fn owners(rows: &Value) -> std::collections::BTreeSet<&str> {
    list(rows).iter().filter_map(|row| row["owner"].as_str()).collect()
}

#[test]
fn a_team_gets_its_own_part_and_the_whole_clusters_verdict() {
    let case = Case::named("production");
    let (whole, part) = (case.report(""), case.report("--show istio-*"));
    assert_eq!(Vec::from_iter(owners(&part["findings"])), ["istio-system"]);
    assert!(owners(&whole["findings"]).len() > 2);
    assert_eq!((&part["nodes"], &part["headline"]), (&whole["nodes"], &whole["headline"]));
    assert_eq!(case.run("--show istio-* -o script").out, case.run("-o script").out);
    for format in ["table", "markdown", "html"] {
        let shown = case.run(&format!("--show istio-* -o {format}"));
        assert!(
            shown.code == 1 && shown.out.contains("hpa/istiod") && !shown.out.contains("shop"),
            "{}",
            shown.out
        );
    }
    let typo = case.run("--show shpo");
    assert!(
        typo.code == 1 && typo.out.contains("Nothing concerns shpo") && typo.out.contains("shop")
    );
}

#[test]
fn a_label_on_a_workload_its_pods_or_its_namespace_names_the_team() {
    let case = Case::named("production")
        .label("Namespace", "shop", "team", "retail")
        .label("Deployment", "checkout", "team", "payments")
        .label("Pod", "istiod", "team", "mesh");
    let report = case.report("--group-by label=team");
    let owner = |name: &str| {
        let found = list(&report["findings"]).iter().find(|own| own["objects"][0]["name"] == name);
        text(&found.unwrap()["owner"])
    };
    assert_eq!(["checkout", "istiod", "redis"].map(owner), ["payments", "mesh", "retail"]);
    let table = case.run("--group-by label=team").out;
    assert!(table.contains("==  payments  ==") && table.contains("(no label team)"), "{table}");
    let own = case.report("--group-by label=team --show payments");
    assert_eq!(Vec::from_iter(owners(&own["findings"])), ["payments"]);
    case.run("--group-by team").assert_refused(&["label=KEY"]);
}
