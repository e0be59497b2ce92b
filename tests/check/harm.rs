//! What the plan must not do, and what it does in its place.

use serde_json::{Value, json};

use crate::support::{Case, finding, list, outcome, text};

/// The steps that change something.
fn steps(report: &Value) -> Vec<&Value> {
    list(&report["plan"]["prepare"]).iter().filter(|step| step["kind"] != "wait").collect()
}

#[track_caller]
fn assert_only_step(report: &Value, cost: &str, words: &[&str]) {
    let steps = steps(report);
    let told = json!(steps).to_string().replace('\\', "");
    assert!(
        steps.len() == 1 && steps[0]["cost"] == cost && report["plan"]["complete"] == true,
        "{told}"
    );
    assert!(words.iter().all(|word| told.contains(word)), "{words:?} in {told}");
}

#[track_caller]
fn assert_left_to_operator(report: &Value, words: &[&str]) {
    let left = report["plan"]["unresolved"].to_string();
    assert!(
        steps(report).is_empty() && words.iter().all(|word| left.contains(word)),
        "{:#}",
        report["plan"]
    );
}

fn cache() -> Case {
    Case::of_situation("plan-single-cache")
}

fn with_images(case: Case, images: &[&str]) -> Case {
    let containers: Value = images.iter().map(|image| json!({"image": image})).collect();
    case.edit("Pod", "sessions", |pod| pod["spec"]["containers"] = containers.clone())
}

fn autoscaler(owners: Value) -> Value {
    json!({
        "apiVersion": "autoscaling/v2", "kind": "HorizontalPodAutoscaler",
        "metadata": {"name": "auto", "namespace": "shop", "ownerReferences": owners},
        "spec": {"minReplicas": 1, "maxReplicas": 4, "scaleTargetRef": {"kind": "Deployment", "name": "sessions"}},
    })
}

fn owned_by(api_version: &str, kind: &str) -> Value {
    json!([{"apiVersion": api_version, "kind": kind, "name": "boss", "controller": true}])
}

#[test]
fn scaling_is_safe_only_on_evidence_which_it_names() {
    let had_three = cache().edit("ReplicaSet", "", |set| {
        set["metadata"]["annotations"] = json!({"deployment.kubernetes.io/desired-replicas": "3"})
    });
    assert_only_step(&had_three.report(""), "safe", &["--replicas=2", "earlier revision ran 3"]);
    assert_only_step(
        &cache().with(autoscaler(json!([]))).report(""),
        "safe",
        &["hpa/auto", "up to 4"],
    );
    assert_only_step(
        &with_images(cache(), &["coredns:1"]).report(""),
        "safe",
        &["coredns, is known"],
    );
    for images in [&["dexidp/dex:v2"][..], &["istio/proxyv2", "shop/app"]] {
        assert_only_step(&with_images(cache(), images).report(""), "downtime", &["pdb/sessions"]);
    }
}

#[test]
fn a_fix_that_a_controller_would_undo_is_advice_and_no_command() {
    let web = || with_images(cache(), &["nginx"]);
    let keda_hpa = || autoscaler(owned_by("keda.sh/v1alpha1", "ScaledObject"));
    let dns_autoscaler = with_images(cache(), &["coredns"]).edit("Pod", "kube-proxy", |pod| {
        pod["spec"]["containers"][0]["image"] = json!("cpa/cluster-proportional-autoscaler:v1")
    });
    let named_target = web().edit("Pod", "kube-proxy", |pod| {
        pod["spec"]["containers"][0] = json!({"image": "cluster-proportional-autoscaler", "args": ["--target=Deployment/sessions"]})
    });
    for (case, advice) in [
        (named_target, "proportional autoscaler"),
        (web().with(keda_hpa()), "ScaledObject boss"),
        (
            web().edit("Deployment", "", |d| {
                d["metadata"]["ownerReferences"] = owned_by("x.example/v1", "Shop")
            }),
            "Shop boss",
        ),
        (
            web().edit("Deployment", "", |d| {
                d["metadata"]["labels"]["addonmanager.kubernetes.io/mode"] = json!("Reconcile")
            }),
            "add-on manager",
        ),
        (dns_autoscaler, "proportional autoscaler"),
    ] {
        let report = case.report("");
        let found = finding(&report, "budget-never-allows");
        assert!(
            list(&found["fixes"]).len() == 1 && found["advice"].to_string().contains(advice),
            "{found:#}"
        );
        assert_only_step(&report, "downtime", &["pdb/sessions"]);
    }
    let scaled_object = json!({
        "apiVersion": "keda.sh/v1alpha1", "kind": "ScaledObject", "metadata": {"name": "boss", "namespace": "shop"},
        "spec": {"scaleTargetRef": {"name": "sessions"}},
    });
    let through_keda = web().with(keda_hpa()).with(scaled_object).report("");
    assert_only_step(
        &through_keda,
        "safe",
        &["scaledobject.keda.sh/boss", r#""minReplicaCount":2"#, r#""minReplicaCount":null"#],
    );

    let operators_budget = cache().edit("PodDisruptionBudget", "", |budget| {
        budget["metadata"]["ownerReferences"] = owned_by("x.example/v1", "Cache")
    });
    assert_left_to_operator(&operators_budget.report(""), &["Cache boss"]);
}

#[test]
fn unread_scaled_objects_are_a_caution_on_the_fix_and_no_gap() {
    let report = with_images(cache(), &["nginx"])
        .edit("Pod", "kube-proxy", |pod| {
            pod["spec"]["containers"][0]["image"] = json!("kedacore/keda:2")
        })
        .report("");
    assert_only_step(&report, "safe", &["ScaledObjects were not read"]);
    assert!(!report["notChecked"].to_string().contains("keda"));
}

fn sealed() -> Case {
    Case::of_situation("plan-member-sealed")
}

fn healthy_set() -> Case {
    sealed()
        .edit("Pod", "secrets-1", |pod| pod["status"]["conditions"][1]["status"] = json!("True"))
        .edit("PodDisruptionBudget", "", |budget| budget["status"] = Value::Null)
}

#[test]
fn a_budget_over_state_is_opened_only_with_all_ready_and_for_one_at_a_time() {
    let shut = |case: Case| {
        case.edit("PodDisruptionBudget", "", |b| b["spec"]["maxUnavailable"] = json!(0))
    };
    assert_only_step(&shut(healthy_set()).report(""), "safe", &[r#""maxUnavailable":1"#]);
    for case in [sealed(), shut(sealed())] {
        let report = case.report("");
        assert_left_to_operator(&report, &["secrets-1 is down", "logs of secrets-1"]);
        let fixes = list(&report["findings"]).iter().flat_map(|found| list(&found["fixes"]));
        assert!(
            fixes.clone().count() > 0 && fixes.into_iter().all(|fix| fix["lastResort"] == true)
        );
    }
}

#[test]
fn a_member_is_down_however_it_shows_and_whichever_budget_covers_it() {
    let budget = |case: Case, spec: Value| {
        case.edit("PodDisruptionBudget", "", |b| {
            (b["spec"], b["status"]) = (spec.clone(), Value::Null)
        })
    };
    let shut = |case: Case| {
        case.edit("PodDisruptionBudget", "", |b| b["spec"]["maxUnavailable"] = json!(0))
    };
    let own_budget = budget(
        sealed().edit("Pod", "secrets-0", |pod| pod["metadata"]["labels"]["pod-name"] = json!("0")),
        json!({"minAvailable": 1, "selector": {"matchLabels": {"pod-name": "0"}}}),
    );
    let failed = shut(healthy_set())
        .edit("Pod", "secrets-1", |pod| pod["status"] = json!({"phase": "Failed"}));
    let on_dead_node = shut(healthy_set()).edit("Node", "n2", |node| {
        node["status"]["conditions"] = json!([{"type": "Ready", "status": "Unknown"}])
    });
    let without_pods = shut(healthy_set()).with(json!({
        "apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": {"name": "witness", "namespace": "infra"},
        "spec": {"replicas": 1, "template": {"metadata": {"labels": {"app": "secrets"}}}},
    }));
    for (case, words) in [
        (own_budget, "secrets-1 is down"),
        (failed, "secrets-1 is down"),
        (on_dead_node, "Bring node n2 back"),
        (without_pods, "witness is missing"),
    ] {
        assert_left_to_operator(&case.report("n1"), &[words]);
    }
}

#[test]
fn a_stateful_sets_host_path_is_data_unless_it_is_the_nodes_own() {
    let loses = |path: &str| {
        let mount =
            |pod: &mut Value| pod["spec"]["volumes"] = json!([{"hostPath": {"path": path}}]);
        let report = healthy_set().edit("Pod", "secrets", mount).report("--profile gke");
        report["findings"].to_string().contains("local-volume-lost")
    };
    assert!(loses("/mnt/data") && !loses("/etc/localtime"));
}

#[test]
fn a_lone_replica_under_a_shared_budget_costs_downtime() {
    let shared = with_images(cache(), &["shop/app"]).edit("PodDisruptionBudget", "", |budget| {
        budget["spec"] = json!({"maxUnavailable": 0, "selector": {}});
        budget["status"] = Value::Null;
    });
    let pod = |name: &str| {
        json!({
            "apiVersion": "v1", "kind": "Pod", "spec": {"nodeName": "n2"},
            "metadata": {"name": name, "namespace": "shop", "ownerReferences": owned_by("apps/v1", "ReplicaSet")},
            "status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]},
        })
    };
    let set = json!({
        "apiVersion": "apps/v1", "kind": "ReplicaSet",
        "metadata": {"name": "boss", "namespace": "shop"}, "spec": {"replicas": 2},
    });
    let report = shared.with(set).with(pod("boss-a")).with(pod("boss-b")).report("n1");
    assert_only_step(&report, "downtime", &["takes down sessions (1 replica)"]);
}

#[test]
fn a_budget_is_not_opened_for_a_doubt() {
    let report = Case::named("place-other-scheduler").report("n1");
    assert_eq!(outcome(&report), "at-risk replacement-uncertain");
    assert_left_to_operator(&report, &["may succeed anyway"]);
}

#[test]
fn a_budget_is_not_opened_for_pods_that_would_never_run_again() {
    let homeless = Case::named("place-node-selector")
        .edit("Node", "", |node| node["metadata"]["labels"] = json!({}));
    let homeless = homeless.edit("Pod", "ingress", |pod| {
        pod["spec"]["nodeSelector"] = json!({"node-role.kubernetes.io/etcd": ""})
    });
    assert_left_to_operator(&homeless.report("n1"), &["no node would suit"]);
    // Its one node has a pod whose anti-affinity it breaks.
    assert_left_to_operator(&Case::named("random-029").report("n1 n2"), &["no node would suit"]);
    let too_large = Case::named("runtime-class-overhead-added").report("n1");
    assert_left_to_operator(&too_large, &["no node would suit"]);
}

#[test]
fn a_budget_whose_status_lags_is_counted_again_before_any_wait_for_it() {
    let stale = |version: &str| {
        let case = Case::named("pdb-max-unavailable-rounds-up")
            .edit("PodDisruptionBudget", "web", |b| b["status"]["disruptionsAllowed"] = json!(0))
            .edit("Node", "", |n| n["status"]["nodeInfo"]["kubeletVersion"] = json!(version));
        let report = case.report("n1");
        assert_only_step(&report, "safe", &["annotate pdb/web", "drain-preflight/recount-"]);
        assert_eq!(report["plan"]["restore"], json!([]));
        list(&report["plan"]["prepare"]).iter().map(|step| step["kind"].clone()).collect::<Value>()
    };
    assert_eq!(stale("v1.34.3"), json!(["change", "wait"]));
    // Such a budget has no condition to wait for.
    assert_eq!(stale("v1.20.0"), json!(["change"]));
}

#[test]
fn an_overlap_ends_before_any_step_starts_a_pod_under_it() {
    let selector = json!({"matchLabels": {"app": "istiod"}});
    let second = json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget",
        "metadata": {"name": "second", "namespace": "istio-system"},
        "spec": {"minAvailable": 1, "selector": selector}});
    let report = Case::named("pdb-single-replica").with(second).report("");
    let commands: Vec<_> = steps(&report).iter().map(|step| text(&step["command"])).collect();
    assert!(
        matches!(commands[..], [first, then] if first.contains("pdb/") && then.contains(" scale ")),
        "{commands:?}"
    );
}

#[test]
fn a_pod_that_has_just_started_is_waited_for() {
    let aged = |started: &str| {
        let case =
            sealed().edit("Pod", "secrets-1", |pod| pod["status"]["startTime"] = json!(started));
        case.edit("Node", "n1", |node| {
            node["metadata"]["creationTimestamp"] = json!("2026-12-25T10:00:00Z")
        })
        .report("n1")
    };
    let report = aged("2026-12-25T09:59:59Z");
    let plan = &report["plan"];
    assert!(steps(&report).is_empty() && plan["complete"] == true, "{plan:#}");
    assert!(text(&plan["prepare"][0]["command"]).contains("wait pod/secrets-1"));
    assert_left_to_operator(&aged("2026-12-25T09:58:00Z"), &["It is only 2m old"]);
}

#[test]
fn a_member_without_room_on_its_node_gets_it_from_pods_that_can_move() {
    let report = Case::named("member-crowded-out").report("n2 --timeout 2m");
    assert_only_step(&report, "safe", &["drain n1 --pod-selector=app=web", "make room for db-0"]);
}

#[test]
fn a_job_with_running_pods_is_limited_and_not_suspended() {
    let case = Case::of_situation("plan-queue-takes-the-room").edit("Pod", "crunch-0", |pod| {
        pod["spec"]["nodeName"] = json!("n3");
        pod["spec"]["containers"][0]["resources"] = json!({});
        pod["status"] =
            json!({"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]});
    });
    assert_only_step(&case.report(""), "safe", &[r#""parallelism":1"#, r#""parallelism":3"#]);
}

#[test]
fn a_fix_that_weakens_ranks_last_and_stands_out_in_every_report() {
    let case = Case::named("policy-engine-locks-pool");
    for (format, mark) in [
        ("table", "weakens admission webhook"),
        ("markdown", "weakens admission webhook"),
        ("junit", "weakens admission webhook"),
        ("script", "weakens admission webhook"),
        ("json", r#""weakens": "admission webhook"#),
        ("prometheus", "plan_weakens{"),
    ] {
        assert!(case.run(&format!("-o {format}")).out.contains(mark), "{format}");
    }
    let stateless =
        case.edit("Pod", "policy", |pod| pod["spec"]["containers"][0]["image"] = json!("kyverno"));
    let report = stateless.report("");
    let fixes = list(&finding(&report, "webhook-never-returns")["fixes"]);
    assert!(fixes[0]["weakens"].is_null() && fixes[1]["weakens"].is_string());
    assert!(text(&steps(&report)[0]["command"]).contains("scale deployment/policy"));

    let tightened = Case::named("pod-security-tightened").report("n1");
    assert_only_step(
        &tightened,
        "safe",
        &[r#"enforce":"baseline""#, "Pod Security level restricted"],
    );
}

#[test]
fn a_roll_that_leaves_the_cluster_without_dns_is_no_go() {
    let stuck = |image| {
        with_images(cache(), &[image]).without(&["PodDisruptionBudget"]).edit(
            "Pod",
            "sessions",
            |pod| pod["spec"]["nodeSelector"] = json!({"pool": "gone"}),
        )
    };
    let report = stuck("coredns").report("");
    assert_eq!(outcome(&report), "at-risk critical-workload-never-returns");
    assert!(report["schedule"]["safeMaxUnavailable"].is_null());
    assert_eq!(outcome(&stuck("shop/app").report("")), "drains");

    let owned = |owners: Value| {
        let case = stuck("coredns")
            .edit("Pod", "sessions", |pod| pod["metadata"]["ownerReferences"] = owners.clone());
        outcome(&case.report("--force"))
    };
    assert_eq!(owned(json!([])), "at-risk critical-workload-never-returns");
    assert_eq!(
        owned(json!([{"apiVersion": "x.example/v1", "kind": "Catalog", "name": "own"}])),
        "drains"
    );

    let roaming = with_images(cache(), &["coredns"]).without(&["PodDisruptionBudget"]);
    assert_eq!(outcome(&roaming.report("")), "drains");
    assert_eq!(
        outcome(&roaming.report("--keep-cordoned")),
        "at-risk critical-workload-never-returns"
    );
}

#[test]
fn half_a_stateful_set_down_at_once_is_a_warning() {
    let warns =
        |case: Case, words| case.report(words)["findings"].to_string().contains("quorum-lost");
    let unguarded = || healthy_set().without(&["PodDisruptionBudget"]);
    assert!(
        warns(unguarded(), "--max-unavailable 2")
            && warns(sealed().without(&["PodDisruptionBudget"]), "n1")
    );
    assert!(!warns(unguarded(), "n1") && !warns(healthy_set(), "--max-unavailable 2"));
}

#[test]
fn a_local_volume_costs_data_where_its_node_is_wiped() {
    let case = Case::of_situation("plan-local-disks-go-with-their-nodes").edit(
        "PodDisruptionBudget",
        "",
        |budget| {
            budget["metadata"]["ownerReferences"] = json!([]);
            budget["spec"]["maxUnavailable"] = json!(0);
        },
    );
    for (profile, rule) in [("eks", "local-volume-lost"), ("aks", "local-volume-reimaged")] {
        let report = case.report(&format!("--profile {profile}"));
        assert!(text(&finding(&report, rule)["message"]).contains("data-ring-0"));
        assert_eq!(finding(&report, "budget-never-allows")["fixes"][0]["cost"], "data-loss");
        assert_left_to_operator(&report, &["Move that data first"]);
    }
    assert_only_step(&case.report("--profile kured"), "safe", &["pdb/ring"]);
}

#[test]
fn a_grace_period_of_a_week_does_not_set_the_timeout_for_other_pods() {
    let case = Case::of_situation("plan-queue-takes-the-room").edit("Pod", "web-5d8f-0", |pod| {
        pod["metadata"]["ownerReferences"][0]["name"] = json!("other");
        pod["metadata"]["labels"] = json!({});
        pod["spec"]["terminationGracePeriodSeconds"] = json!(604_800);
    });
    let plan = &case.report("n1 --timeout 20s")["plan"];
    assert!(plan["flags"].to_string().contains("--timeout=50s"), "{plan:#}");
    assert!(plan["unresolved"].to_string().contains("terminationGracePeriodSeconds"));
}
