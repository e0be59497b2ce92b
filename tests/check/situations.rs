//! Clusters that the lab cannot hold still, made by editing recorded ones.

use serde_json::{Value, json};

use crate::support::{Case, finding, list, outcome, text};

const QUICK: &str = "n1 --grace-period 5 --timeout 45s";

#[test]
fn an_orphaned_daemon_set_pod_is_refused_unless_forced() {
    let case = Case::named("emptydir-harmless")
        .edit("DaemonSet", "kube-proxy", |set| set["metadata"]["name"] = json!("other"));
    assert_eq!(outcome(&case.report(QUICK)), "blocked orphaned-daemon-set-pod");
    assert_eq!(outcome(&case.report("n1 --force")), "drains");
}

#[test]
fn a_foreign_daemon_set_depends_on_kubectl_before_1_34() {
    let case = Case::named("foreign-daemonset")
        .edit("Node", "", |node| node["status"]["nodeInfo"]["kubeletVersion"] = json!("v1.33.4"));
    assert_eq!(outcome(&case.report(QUICK)), "at-risk foreign-daemon-set");
}

#[test]
fn a_lesser_gap_puts_at_risk_only_what_depends_on_it() {
    for (name, kinds, expected) in [
        ("waves-two", &["ReplicaSet", "Deployment"][..], "at-risk replacement-not-read"),
        ("pdb-max-unavailable-rounds-up", &["ReplicaSet", "Deployment"], "drains"),
        ("place-local-volume", &["PersistentVolume"], "at-risk replacement-not-read"),
        ("waves-two", &["PersistentVolume", "PriorityClass", "Service"], "drains"),
        ("waves-two", &["DaemonSet"], "at-risk daemon-set-not-read"),
        ("webhook-with-spare", &["Service"], "at-risk replacement-refused"),
    ] {
        assert_eq!(
            outcome(&Case::named(name).without(kinds).report("n1")),
            expected,
            "{name} without {kinds:?}"
        );
    }
}

#[test]
fn a_budget_whose_status_lags_is_never_a_go() {
    let edits: [fn(&mut Value); 2] = [
        |b| b["metadata"]["generation"] = json!(2),
        |b| b["status"]["disruptionsAllowed"] = json!(0),
    ];
    for edit in edits {
        let case =
            Case::named("pdb-max-unavailable-rounds-up").edit("PodDisruptionBudget", "web", edit);
        assert_eq!(outcome(&case.report(QUICK)), "at-risk budget-status-stale");
    }
}

#[test]
fn a_pod_long_past_its_grace_period_stays_stuck() {
    let overdue = |pod: &mut Value| {
        pod["metadata"]["deletionTimestamp"] = json!("2026-12-25T01:00:00Z");
        pod["metadata"]["deletionGracePeriodSeconds"] = json!(30);
    };
    let case = Case::named("custom-controller").edit("Pod", "runner", overdue);
    assert_eq!(outcome(&case.report(QUICK)), "blocked stuck-terminating");
    assert_eq!(
        outcome(&case.report("n1 --skip-wait-for-delete-timeout 60 --timeout 5s")),
        "drains"
    );
}

#[test]
fn a_flap_is_not_taken_for_a_start_up() {
    let flapped = |pod: &mut Value| {
        let conditions = pod["status"]["conditions"].as_array_mut().unwrap().iter_mut();
        conditions
            .filter(|c| c["type"] == "Ready")
            .for_each(|c| c["lastTransitionTime"] = json!("2027-03-01T00:00:00Z"));
    };
    let report = Case::named("waves-two")
        .edit("Pod", "web", flapped)
        .report("n1 --grace-period 5 --allowance unknown-start=50s");
    // The allowance and its margin, up to kubectl's next retry, and then the second pod's exit.
    assert_eq!(
        report["nodes"][0]["seconds"],
        json!({"atLeast": 5, "typical": 33, "atMost": 55 + 8})
    );
}

#[test]
fn a_node_that_cannot_attach_another_volume_takes_no_replacement() {
    let mut case = Case::named("place-zonal-volume-fits");
    let drivers = json!([{"name": "disk.example", "allocatable": {"count": 0}}]);
    case.items.push(json!({"apiVersion": "storage.k8s.io/v1", "kind": "CSINode", "metadata": {"name": "n3"}, "spec": {"drivers": drivers}}));
    assert!(
        text(&finding(&case.report("n1"), "replacement-unschedulable")["message"])
            .contains("1 has too many disk.example volumes")
    );
}

#[test]
fn extreme_numbers_give_an_answer() {
    let most = json!(i64::MAX);
    let case = Case::named("waves-statefulset")
        .edit("Pod", "db", |pod| {
            pod["spec"]["terminationGracePeriodSeconds"] = most.clone();
            pod["spec"]["containers"][0]["lifecycle"] =
                json!({"preStop": {"sleep": {"seconds": most}}});
            pod["spec"]["containers"][0]["readinessProbe"] = json!({"initialDelaySeconds": most});
        })
        .edit("StatefulSet", "db", |set| set["spec"]["minReadySeconds"] = most.clone());
    assert_eq!(case.report("--timeout 1h")["verdict"], "blocked");
    let huge = case.edit("Pod", "db", |pod| {
        pod["spec"]["containers"][0]["resources"]["requests"]["memory"] = json!("8Ei")
    });
    assert!(
        text(&finding(&huge.report("n1"), "replacement-unschedulable")["message"])
            .contains("insufficient memory")
    );
}

#[test]
fn an_obstacle_behind_another_is_reported_and_planned_for() {
    let strict = |budget: &mut Value| {
        budget["spec"]["maxUnavailable"] = json!(1);
        budget["status"]["disruptionsAllowed"] = json!(1);
    };
    let case = Case::named("pdb-overlap").edit("PodDisruptionBudget", "web", strict).edit(
        "Node",
        "n1",
        |node| node["spec"]["taints"] = json!([{"key": "x", "effect": "NoSchedule"}]),
    );
    let report = case.report("n2");
    assert_eq!(outcome(&report), "blocked budgets-overlap replacement-unschedulable");
    assert_eq!(finding(&report, "replacement-unschedulable")["hidden"], true);
    assert_eq!(report["nodes"][0]["afterPlan"]["verdict"], "drains");
}

#[test]
fn an_operators_budget_is_at_risk_or_blocked_but_never_patched() {
    let of_operator = |name: &'static str, key: &'static str| {
        Case::named("pdb-single-replica")
            .edit("Pod", "istiod", |pod| pod["metadata"]["labels"][key] = json!("x"))
            .edit("PodDisruptionBudget", "istiod", |budget| {
                budget["metadata"]["name"] = json!(name);
                budget["spec"]["selector"] = json!({"matchLabels": {key: "x"}});
            })
    };
    for (case, expected) in [
        (
            of_operator("instance-manager-1", "longhorn.io/component"),
            "at-risk longhorn-instance-manager",
        ),
        (of_operator("x-primary", "cnpg.io/cluster"), "blocked cloudnative-pg-single-instance"),
    ] {
        let report = case.report(QUICK);
        assert_eq!(outcome(&report), expected);
        assert_eq!(
            (&report["plan"]["complete"], list(&report["plan"]["prepare"]).len()),
            (&json!(false), 0)
        );
    }
}

#[test]
fn verify_lists_what_is_left_and_passes_only_an_empty_cordoned_node() {
    let cordoned =
        |case: Case| case.edit("Node", "n1", |node| node["spec"]["unschedulable"] = json!(true));
    let left = cordoned(Case::named("rke2-bare-pod")).run("verify n1");
    assert_eq!(left.code, 1);
    for words in [
        "nondefault/tmp-netshoot",
        "has no controller",
        "delete pod/tmp-netshoot",
        "default/web-",
        "kubectl drain n1",
    ] {
        assert!(left.out.contains(words), "{words} in {}", left.out);
    }
    assert!(!left.out.contains("drained") && !left.out.contains("kube-proxy"));

    let open = Case::named("static-pods").run("verify n1");
    assert!(open.code == 1 && open.out.contains("kubectl cordon n1"));
    assert_eq!(cordoned(Case::named("static-pods")).run("verify n1").code, 0);
    assert_eq!(
        cordoned(Case::named("bare-pod-not-selected"))
            .run("verify n1 --pod-selector app=none")
            .code,
        0
    );
    Case::named("static-pods").run("verify n1 --wait 5s").assert_refused(&["--wait"]);
}

#[test]
fn nodes_are_chosen_as_kubectl_chooses_them() {
    let case = Case::named("production");
    let names = |words| {
        list(&case.report(words)["nodes"])
            .iter()
            .map(|node| text(&node["name"]).to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        names(
            "node/worker-2 cp-1 worker-2 --chunk-size=9 --delete-local-data --force=false --grace-period -1"
        ),
        ["worker-2", "cp-1"]
    );
    assert_eq!(names("-l topology.kubernetes.io/zone=eu-west-1b"), ["worker-3", "worker-4"]);
    case.run("wroker-1").assert_refused(&["did you mean `worker-1`"]);
    case.run("-l pool=none").assert_refused(&["no node matches"]);
    case.run("--timeout 40").assert_refused(&["like 40s"]);
    case.run("--max-unavailable 0").assert_refused(&["from 1"]);
    case.run("-o json=snapshot.json").assert_refused(&["is an input"]);
}

#[test]
fn a_long_start_counts_where_all_replicas_agree_on_it() {
    let slow = |pod: &mut Value| {
        let times = [("PodScheduled", "2026-12-25T08:00:00Z"), ("Ready", "2026-12-25T08:12:00Z")];
        pod["status"]["conditions"] = times
            .map(|(kind, at)| json!({"type": kind, "status": "True", "lastTransitionTime": at}))
            .into();
    };
    assert_eq!(
        outcome(&Case::named("waves-two").edit("Pod", "web", slow).report("n1 --timeout 3m")),
        "at-risk waves-exceed-timeout"
    );
}

#[test]
fn waves_that_just_miss_the_timeout_have_one_cause() {
    assert_eq!(
        outcome(&Case::named("waves-two").report("n1 --timeout 36s")),
        "at-risk waves-exceed-timeout"
    );
}

#[test]
fn a_replacement_that_may_not_count_or_not_come_is_a_risk() {
    let by_added_label = Case::named("waves-two")
        .edit("Pod", "web", |pod| pod["metadata"]["labels"]["role"] = json!("active"))
        .edit("PodDisruptionBudget", "web", |budget| {
            budget["spec"]["selector"] = json!({"matchLabels": {"role": "active"}})
        });
    let failing = Case::named("waves-two").edit("ReplicaSet", "web", |set| {
        set["status"]["conditions"] = json!([{"type": "ReplicaFailure", "status": "True"}])
    });
    for case in [by_added_label, failing] {
        assert_eq!(outcome(&case.report(QUICK)), "at-risk replacement-uncertain");
    }
}

#[test]
fn a_dead_webhook_on_deletes_stops_either_kind_of_drain() {
    let on_deletes =
        |hooks: &mut Value| hooks["webhooks"][0]["rules"][0]["operations"] = json!(["DELETE"]);
    let case =
        Case::named("webhook-down-on-pods").edit("ValidatingWebhookConfiguration", "", on_deletes);
    for words in ["n1", "n1 --disable-eviction"] {
        assert_eq!(outcome(&case.report(words)), "blocked eviction-webhook-down");
    }
}

#[test]
fn a_list_that_is_visibly_partial_says_so() {
    let gaps = |case: Case| case.report("")["notChecked"].to_string();
    assert_eq!(gaps(Case::named("limit-range-met")), "[]");
    assert!(gaps(Case::named("waves-two").without(&["Namespace"])).contains("no namespaces"));
    assert!(
        gaps(
            Case::named("waves-two")
                .edit("Pod", "web", |pod| pod["spec"]["nodeName"] = json!("n9"))
        )
        .contains("n9")
    );
    Case::named("static-pods")
        .without(&["Pod"])
        .run("verify n1 --allow-missing pods")
        .assert_refused(&["pods"]);
}
