//! What a change does to the cluster, and who answers for it.

use serde_json::{Value, json};

use crate::{
    cluster::{ZONE, nodes, object},
    support::{Case, finding, list, outcome, root, text},
};

const DEFAULT: &str = "-n default --what-if change.yaml";

pub fn workload(kind: &str, name: &str, replicas: Option<i64>, pod: Value) -> Value {
    let mut spec = pod;
    if spec["containers"].is_null() {
        spec["containers"] = json!([{}]);
    }
    spec["containers"][0]["name"] = json!("main");
    spec["containers"][0]["image"] = json!("app:2");
    let template = json!({"metadata": {"labels": {"app": name}}, "spec": spec});
    json!({"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name},
        "spec": {"replicas": replicas, "selector": {"matchLabels": {"app": name}}, "template": template}})
}

pub fn deployment(name: &str, replicas: i64) -> Value {
    workload("Deployment", name, Some(replicas), json!({}))
}

pub fn budget(name: &str, field: &str, value: i64) -> Value {
    json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": {"name": name},
        "spec": {field: value, "selector": {"matchLabels": {"app": name}}}})
}

impl Case {
    /// One manifest to a line.
    #[track_caller]
    pub fn what_if(&self, manifests: &[Value], words: &str) -> Value {
        self.write(
            "change.yaml",
            &manifests.iter().map(|own| format!("{own}\n")).collect::<String>(),
        );
        self.report(&format!("--what-if change.yaml {words}"))
    }
}

/// It has Deployment default/web under a budget, and drains.
pub fn healthy() -> Case {
    Case::named("pdb-max-unavailable-rounds-up")
}

fn changes(report: &Value) -> Vec<String> {
    let failing = list(&report["findings"])
        .iter()
        .filter(|own| ["blocker", "risk"].contains(&text(&own["severity"])));
    failing
        .map(|own| {
            format!(
                "{} {} {}",
                text(&own["change"]),
                text(&own["rule"]),
                text(&own["objects"][0]["name"])
            )
        })
        .collect()
}

fn notes(report: &Value) -> String {
    report["whatIf"]["notes"].to_string()
}

pub fn usual_ready(report: &Value, name: &str) -> Value {
    list(&report["impact"])
        .iter()
        .find(|row| row["object"]["name"] == name)
        .map_or(Value::Null, |row| row["usualReady"].clone())
}

#[test]
fn a_clusters_own_objects_change_nothing() {
    for name in
        ["production", "waves-statefulset", "limit-range-met", "busy-21", "place-zonal-volume-fits"]
    {
        let case = Case::named(name);
        let is_written = |item: &&Value| {
            item["metadata"]["ownerReferences"].is_null() && item["kind"] != "EndpointSlice"
        };
        let own: Vec<Value> = case.items.iter().filter(is_written).cloned().collect();
        let (before, after) =
            (case.report("--timeout 40s"), case.what_if(&own, "--timeout 40s --only-new"));
        let changed = list(&after["whatIf"]["objects"])
            .iter()
            .filter(|own| !["unchanged", "not-simulated"].contains(&text(&own["fate"])));
        assert_eq!(changed.collect::<Vec<_>>(), [] as [&Value; 0], "{name}");
        assert_eq!(
            (&after["nodes"], &after["plan"], &after["go"]),
            (&before["nodes"], &before["plan"], &json!(true)),
            "{name}"
        );
    }
}

#[test]
fn a_new_finding_points_to_its_manifest_and_is_fixed_there() {
    let report = healthy()
        .what_if(&[deployment("mailer", 2), budget("mailer", "minAvailable", 2)], "--only-new");
    assert_eq!(
        (changes(&report), &report["go"]),
        (vec!["new budget-never-allows mailer".into()], &json!(false))
    );
    let found = finding(&report, "budget-never-allows");
    assert_eq!(found["location"], json!({"file": "change.yaml", "line": 2}));
    let fixes: Vec<_> = list(&found["fixes"])
        .iter()
        .map(|fix| (text(&fix["kind"]), text(&fix["command"])))
        .collect();
    assert_eq!(
        fixes,
        [
            ("edit", "In change.yaml:1, set spec.replicas to 3."),
            ("edit", "In change.yaml:2, set spec.minAvailable to 1.")
        ]
    );
    let edited = healthy()
        .what_if(&[deployment("mailer", 3), budget("mailer", "minAvailable", 2)], "--only-new");
    assert_eq!(outcome(&edited), "drains");
}

#[test]
fn a_cause_that_a_flag_would_settle_gets_an_edit_too() {
    let slow =
        workload("Deployment", "slow", Some(2), json!({"terminationGracePeriodSeconds": 600}));
    let report = healthy().what_if(std::slice::from_ref(&slow), "--timeout 2m --only-new");
    let found = finding(&report, "grace-exceeds-timeout");
    assert!(list(&found["fixes"]).iter().map(|fix| text(&fix["kind"])).eq(["edit"]));
    assert!(found["advice"].to_string().contains("aise the timeout"));
    let mut told = slow;
    told["metadata"]["annotations"] = json!({"drain-preflight/stops-within": "5s"});
    assert_eq!(healthy().what_if(&[told], "--timeout 2m --only-new")["go"], true);
}

#[test]
fn an_old_cause_fails_only_whoever_worsens_it() {
    let case = nodes("a b c").app("ReplicaSet", "web", "a", "1").budget(
        "web",
        json!({"app": "web"}),
        json!({"maxUnavailable": 0}),
    );
    let of = |manifest: Value, words: &str| {
        let report = case.what_if(&[manifest], &format!("-n kube-system {words}"));
        (report["go"] == true, changes(&report).join(", "), list(&report["whatIf"]["mended"]).len())
    };
    assert_eq!(
        of(deployment("other", 2), "--only-new"),
        (true, "old budget-never-allows web".into(), 0)
    );
    assert!(!of(deployment("other", 2), "").0);
    assert_eq!(
        of(workload("ReplicaSet", "web", Some(3), json!({})), "--only-new"),
        (false, "worse budget-never-allows web".into(), 0)
    );
    assert_eq!(of(budget("web", "maxUnavailable", 1), "--only-new"), (true, String::new(), 1));
}

#[test]
fn what_a_mended_cause_hid_is_not_new() {
    let pinned = json!({"spec": {"nodeSelector": {"kubernetes.io/hostname": "a"}}});
    let case = nodes("a b").app("ReplicaSet", "web", "a a", "1").set("Pod", "web", pinned).budget(
        "web",
        json!({"app": "web"}),
        json!({"maxUnavailable": 0}),
    );
    let report = case.what_if(&[budget("web", "maxUnavailable", 1)], "-n kube-system --only-new");
    assert_eq!(
        (changes(&report), &report["go"]),
        (vec!["old replacement-unschedulable web".into()], &json!(true))
    );
}

#[test]
fn taking_the_room_of_another_teams_replacement_is_new() {
    let large = workload(
        "Deployment",
        "large",
        Some(1),
        json!({"containers": [{"resources": {"requests": {"cpu": 3}}}]}),
    );
    let report = nodes("a b").web("a a", "1500m").what_if(&[large], "--only-new");
    assert_eq!(changes(&report), ["new replacement-unschedulable web"]);
    assert_eq!(finding(&report, "replacement-unschedulable")["location"]["line"], 1);
}

#[test]
fn an_autoscaler_keeps_its_count_within_its_limits() {
    let scaler = |least: i64, most: i64| {
        let target = json!({"kind": "Deployment", "name": "web"});
        json!({"apiVersion": "autoscaling/v2", "kind": "HorizontalPodAutoscaler", "metadata": {"name": "web"},
            "spec": {"scaleTargetRef": target, "minReplicas": least, "maxReplicas": most}})
    };
    let live = usual_ready(&healthy().report(""), "web").as_i64().unwrap();
    for (manifests, expected) in [
        (vec![workload("Deployment", "web", None, json!({})), scaler(1, 9)], live),
        (vec![deployment("web", live + 1)], live + 1),
        (vec![deployment("web", 1), scaler(1, 9)], live),
        (vec![scaler(live + 2, 9)], live + 2),
        (vec![scaler(1, live - 1)], live - 1),
    ] {
        assert_eq!(
            usual_ready(&healthy().what_if(&manifests, ""), "web"),
            expected,
            "{manifests:?}"
        );
    }
}

#[test]
fn a_rollout_without_room_is_left_half_way() {
    let large = |strategy: Value| {
        let mut own = workload(
            "Deployment",
            "web",
            Some(3),
            json!({"containers": [{"resources": {"requests": {"cpu": 99}}}]}),
        );
        own["spec"]["strategy"] = strategy;
        healthy().without(&["PodDisruptionBudget"]).what_if(&[own], "")
    };
    let pods = healthy().report("")["cluster"]["pods"].as_i64().unwrap();
    for (strategy, more_pods, ready) in [
        (json!({}), 1, json!(3)),
        (json!({"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}}), 0, json!(2)),
        (json!({"type": "Recreate"}), 0, Value::Null),
    ] {
        let report = large(strategy);
        assert_eq!(
            (&report["cluster"]["pods"], usual_ready(&report, "web")),
            (&json!(pods + more_pods), ready)
        );
        assert!(notes(&report).contains("fits on no node"));
    }
}

#[test]
fn new_members_get_volumes_like_the_others_of_their_class() {
    let mut set = workload("StatefulSet", "db", Some(2), json!({}));
    set["spec"]["volumeClaimTemplates"] =
        json!([{"metadata": {"name": "data"}, "spec": {"storageClassName": "disk"}}]);
    let manifests = [set, budget("db", "maxUnavailable", 1)];
    let zoned = || {
        nodes("a b").label("Node", "a", ZONE, "one").label("Node", "b", ZONE, "two").web("a b", "0")
    };
    let sibling = |key: &str| {
        let terms =
            json!([{"matchExpressions": [{"key": key, "operator": "In", "values": ["other"]}]}]);
        let spec = json!({"storageClassName": "disk", "claimRef": {}, "nodeAffinity": {"required": {"nodeSelectorTerms": terms}}});
        object("v1", "PersistentVolume", "old", json!({"spec": spec}))
    };
    let recovery = |report: &Value| {
        list(&report["impact"]).iter().find(|row| row["object"]["name"] == "db").unwrap()["recovery"].clone()
    };
    assert_eq!(recovery(&zoned().with(sibling(ZONE)).what_if(&manifests, "")), "own-node");
    assert_eq!(
        recovery(&zoned().with(sibling("no-node-has-this")).what_if(&manifests, "")),
        "replacement"
    );
    assert!(notes(&zoned().what_if(&manifests, "")).contains("default/data-db-0"));
}

#[test]
fn a_new_pod_without_a_controller_is_ready_and_can_be_lost() {
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "debug"},
        "spec": {"containers": [{"name": "main", "image": "app:2"}]}});
    let report = healthy().what_if(&[pod], "-n default --force");
    assert_eq!(usual_ready(&report, "debug"), 1);
    assert_eq!(report["notChecked"], healthy().report("--force")["notChecked"]);
}

#[test]
fn a_manifest_changes_nothing_about_what_was_read() {
    let account =
        json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": "own"}});
    let gaps = healthy().report("")["notChecked"].clone();
    assert!(gaps.to_string().contains("no serviceaccounts"));
    assert_eq!(healthy().what_if(&[account], "-n default")["notChecked"], gaps);

    let partial =
        healthy().edit("PodDisruptionBudget", "web", |b| b["status"]["currentHealthy"] = json!(9));
    let gaps = partial.report("")["notChecked"].clone();
    assert!(gaps.to_string().contains("count pods that were not read"));
    let change = [budget("web", "maxUnavailable", 2)];
    assert_eq!(partial.what_if(&change, "-n default")["notChecked"], gaps);
}

#[test]
fn a_partition_holds_members_back() {
    let slow = |partition: i64| {
        let mut set =
            workload("StatefulSet", "db", Some(3), json!({"terminationGracePeriodSeconds": 600}));
        set["spec"]["updateStrategy"] = json!({"rollingUpdate": {"partition": partition}});
        let report = nodes("a b c")
            .app("StatefulSet", "db", "a b c", "1")
            .what_if(&[set], "-n kube-system --timeout 2m --runs 2");
        list(&finding(&report, "grace-exceeds-timeout")["objects"])
            .iter()
            .filter(|own| own["kind"] == "Pod")
            .count()
    };
    assert_eq!([slow(0), slow(2)], [3, 1]);
}

#[test]
fn a_new_pod_gets_the_sidecar_of_its_neighbours() {
    let sidecar = |pod: &mut Value| {
        pod["spec"]["containers"]
            .as_array_mut()
            .unwrap()
            .push(json!({"name": "proxy", "image": "proxy"}));
        pod["spec"]["volumes"] = json!([{"name": "sockets", "emptyDir": {}}]);
    };
    let report =
        healthy().edit("Pod", "web", sidecar).what_if(&[deployment("mailer", 2)], "--only-new");
    assert!(changes(&report).contains(&"new empty-dir mailer".into()));
}

#[test]
fn a_new_budget_over_an_operators_pods_is_not_taken_on_trust() {
    let case = nodes("a b c").app("Cluster.example.org", "db", "a b", "1");
    let report = case.what_if(&[budget("db", "maxUnavailable", 1)], "-n kube-system --only-new");
    assert!(report["go"] == false && notes(&report).contains("scale of Cluster db"));
}

#[test]
fn a_manifest_in_a_removed_api_is_new() {
    let old = json!({"apiVersion": "flowcontrol.apiserver.k8s.io/v1beta3", "kind": "FlowSchema", "metadata": {"name": "old"}});
    let case = healthy()
        .edit("Node", "", |node| node["status"]["nodeInfo"]["kubeletVersion"] = json!("v1.31.4"));
    let report = case.what_if(&[old], "--to-version 1.32");
    assert_eq!(finding(&report, "removed-api-in-manifests")["location"]["file"], "change.yaml");
}

#[test]
fn sarif_follows_its_schema_and_holds_only_what_is_new() {
    let schema =
        std::fs::read(root().join("tests/check/fixtures/sarif/sarif-schema-2.1.0.json")).unwrap();
    let validator = jsonschema::options()
        .should_validate_formats(true)
        .build(&serde_json::from_slice(&schema).unwrap())
        .unwrap();
    let case = Case::named("pdb-single-replica");
    let mut named = budget("mailer", "minAvailable", 2);
    named["metadata"]["name"] = json!("[x](y)}");
    case.write("a b#.yaml", &format!("{}\n{named}", deployment("mailer", 2)));
    let change =
        crate::support::Run::of(case.command("--only-new -o sarif").arg("--what-if=a b#.yaml"));
    let hostile = crate::formats::hostile_run(&crate::formats::hostile_case(), "sarif");
    [&change, &hostile].iter().for_each(|run| validator.validate(&run.json()).unwrap());
    assert!(!validator.is_valid(&json!({"version": "2.1.0", "runs": [{}]})));

    let log = change.json();
    let errors: Vec<_> =
        list(&log["runs"][0]["results"]).iter().filter(|own| own["level"] == "error").collect();
    assert_eq!((change.code, errors.len()), (1, 1));
    assert_eq!(
        errors[0]["locations"][0]["physicalLocation"]["artifactLocation"],
        json!({"uri": "a%20b%23.yaml"})
    );
    assert!(
        text(&errors[0]["message"]["text"]).contains(r"\[x\](y)}}")
            && !log["runs"][0]["results"].to_string().contains("istiod")
    );
}

#[test]
fn every_report_for_people_tells_new_from_old() {
    let case = Case::named("pdb-single-replica");
    case.what_if(&[deployment("mailer", 2), budget("mailer", "minAvailable", 2)], "");
    for format in ["table", "markdown", "html"] {
        let page = case.run(&format!("{DEFAULT} --only-new -o {format}")).out;
        for words in [
            "adds or worsens 1 blocker",
            "Introduced by change.yaml:2",
            "Already present (blocker)",
            "spec.replicas to 3",
        ] {
            assert!(page.contains(words), "{words} in {page}");
        }
        assert!(!page.contains("kubectl -n"), "{page}");
    }
}
