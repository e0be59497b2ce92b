//! Who loses service or data, and in which order the report names them.

use serde_json::{Value, json};

use crate::{
    cluster::{nodes, object},
    support::{Case, list, text},
};

fn row<'a>(impact: &'a Value, name: &str) -> &'a Value {
    let found = list(impact).iter().find(|row| row["object"]["name"] == name);
    found.unwrap_or_else(|| panic!("no {name} in {impact:#}"))
}

fn names(impact: &Value) -> Vec<&str> {
    list(impact).iter().map(|row| text(&row["object"]["name"])).collect()
}

fn service(app: &str, sort: &str) -> Value {
    object("v1", "Service", app, json!({"spec": {"type": sort, "selector": {"app": app}}}))
}

fn with_folder(case: Case, app: &str, name: &str, settings: Value) -> Case {
    case.set("Pod", app, json!({"spec": {"volumes": [{"name": name, "emptyDir": settings}]}}))
}

#[test]
fn a_row_says_how_far_from_which_node_and_for_how_long() {
    let probe = json!({"spec": {"containers": [{"readinessProbe": {"initialDelaySeconds": 40}}]}});
    let case = nodes("a b c").web("a b c", "0").app("ReplicaSet", "lone", "b", "0");
    let report = case.set("Pod", "lone", probe).report("a b");
    let figures = |name| {
        let own = row(&report["impact"], name);
        json!([own["usualReady"], own["fewestReady"], own["nodes"][0], own["recovery"]])
    };
    assert_eq!(figures("lone"), json!([1, 0, "b", "replacement"]));
    assert_eq!(figures("web"), json!([3, 2, "a", "replacement"]));
    let seconds = &row(&report["impact"], "lone")["seconds"];
    assert!(seconds["atLeast"] == 40 && seconds["atMost"].as_i64() > Some(40), "{seconds}");
    assert_eq!(
        names(&nodes("a b").app("ReplicaSet", "lone", "b", "0").report("a")["impact"]),
        [""; 0]
    );
}

#[test]
fn a_pod_without_room_elsewhere_waits_for_its_node_and_a_bare_one_never_returns() {
    let full =
        || nodes("a b").app("ReplicaSet", "big", "a", "3").app("ReplicaSet", "other", "b", "3");
    let recovery =
        |case: Case, words, name| row(&case.report(words)["impact"], name)["recovery"].clone();
    assert_eq!(recovery(full(), "a", "big"), "own-node");
    assert!(full().run("a").out.contains("until its node is upgraded"));
    assert_eq!(recovery(full(), "a --keep-cordoned", "big"), "later-nodes");
    let bare = Case::named("rke2-bare-pod");
    assert_eq!(recovery(bare, "--force --delete-emptydir-data", "tmp-netshoot"), "never");
}

#[test]
fn evidence_of_users_ranks_a_workload_and_the_rest_is_only_named() {
    let apps = ["batch", "front", "hook", "ingress", "store"];
    let spare = (0..10).map(|number| format!("spare{number}")).collect::<Vec<_>>();
    let all = apps.into_iter().chain(spare.iter().map(String::as_str));
    let backend = json!({"backend": {"service": {"name": "front"}}});
    let ingress = json!({"spec": {"rules": [{"http": {"paths": [backend]}}]}});
    let hook = json!({"name": "h", "clientConfig": {"service": {"namespace": "kube-system", "name": "hook"}}});
    let case = all
        .fold(nodes("a b"), |case, app| case.app("ReplicaSet", app, "a", "0"))
        .volume("store", "disk", json!({}))
        .with(service("batch", "ClusterIP"))
        .with(service("front", "ClusterIP"))
        .with(service("hook", "ClusterIP"))
        .with(service("ingress", "LoadBalancer"))
        .with(object("networking.k8s.io/v1", "Ingress", "site", ingress))
        .with(object(
            "admissionregistration.k8s.io/v1",
            "ValidatingWebhookConfiguration",
            "h",
            json!({"webhooks": [hook]}),
        ));
    let report = case.report("a");
    let serious = list(&report["impact"]).iter().filter(|row| row["serious"] == true);
    let found = serious.map(|row| json!([row["object"]["name"], row["evidence"]]));
    let expected = json!([
        ["front", ["ingress"]],
        ["ingress", ["load-balancer"]],
        ["store", ["state"]],
        ["hook", ["webhook"]],
        ["batch", ["service"]]
    ]);
    assert_eq!(found.collect::<Value>(), expected);
    assert!(case.saved().contains("\"Ingress\""));

    let (table, whole) = (case.run("a").out, case.run("a --all").out);
    assert!(table.contains("12 more workloads") && table.contains("spare9"), "{table}");
    assert!(spare.iter().all(|name| whole.contains(name)) && !whole.contains(" more"), "{whole}");
}

#[test]
fn data_is_told_from_scratch_files() {
    let case = ["logs", "metrics", "shm"]
        .into_iter()
        .fold(nodes("a b"), |case, app| case.app("ReplicaSet", app, "a b", "0"));
    let case = with_folder(case, "logs", "tmp-data", json!({}));
    let case = with_folder(case, "metrics", "storage-volume", json!({}));
    let case = with_folder(case, "shm", "data", json!({"medium": "Memory"}));
    let report = case.report("a --delete-emptydir-data");
    let kinds =
        ["metrics", "logs", "shm"].map(|name| &row(&report["impact"], name)["dataLost"][0]["kind"]);
    assert_eq!(json!(kinds), json!(["data", "scratch", "scratch"]));
    assert_eq!(names(&report["impact"])[0], "metrics");
    assert!(text(&report["answers"]["service"]).contains("storage-volume"));
}

#[test]
fn the_plan_has_the_impact_of_the_roll_that_it_makes_possible() {
    let report = Case::named("production").report("--profile kubespray");
    assert_eq!(row(&report["impact"], "redis")["fewestReady"], 1);
    assert_eq!(row(&report["plan"]["impact"], "redis")["fewestReady"], 0);
    assert_eq!(row(&report["plan"]["impact"], "istiod")["fewestReady"], 1, "it gets a replica");
}

#[test]
fn each_outage_that_a_warning_names_is_in_the_table_and_no_other() {
    let mut outages = 0;
    for name in ["production", "healthy-cluster", "rke2-bare-pod", "busy-22", "busy-25"] {
        let report = Case::named(name).report("--force --delete-emptydir-data --disable-eviction");
        let is_outage = |own: &&Value| {
            ["single-replica-down", "all-replicas-down"].contains(&text(&own["rule"]))
        };
        let warned = list(&report["findings"])
            .iter()
            .filter(is_outage)
            .map(|own| own["objects"][0].to_string());
        let down = list(&report["impact"]).iter().filter(|row| {
            row["fewestReady"] == 0 && row["usualReady"] != 0 && row["object"]["kind"] != "Pod"
        });
        let down: std::collections::BTreeSet<_> =
            down.map(|row| row["object"].to_string()).collect();
        assert_eq!(warned.collect::<std::collections::BTreeSet<_>>(), down, "{name}");
        outages += down.len();
    }
    assert!(outages > 0);
}
