//! A snapshot that has caught a workload in the middle of a change, or just before one.

use serde_json::{Value, json};

use crate::cluster::{nodes, object};
use crate::support::{Case, Run, command, finding, list, text};

/// Its next run is seven minutes after the snapshot with `7 * * * *`.
fn backup(schedule: &str, pod: Value) -> Case {
    let template = json!({"metadata": {"labels": {"app": "backup"}}, "spec": pod});
    let spec = json!({"schedule": schedule, "jobTemplate": {"spec": {"template": template}}});
    nodes("a b c").web("a b", "1").with(object(
        "batch/v1",
        "CronJob",
        "backup",
        json!({"spec": spec}),
    ))
}

fn on_b() -> Value {
    json!({"containers": [{"name": "main", "image": "backup"}], "nodeSelector": {"kubernetes.io/hostname": "b"}})
}

fn guarded(case: Case) -> Case {
    case.budget("backup", json!({"app": "backup"}), json!({"minAvailable": 1}))
}

fn verdicts(case: &Case, words: &str) -> String {
    let report = case.report(words);
    list(&report["nodes"]).iter().map(|node| text(&node["verdict"])).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_cron_job_counts_if_its_pod_could_hold_a_drain_and_it_is_due_in_time() {
    let due = guarded(backup("7 * * * *", on_b()));
    assert_eq!(verdicts(&due, ""), "drains at-risk drains");
    due.says("", "cron-job-due", "starts a Job at 2026-12-01T10:07:00Z");
    due.says(
        "",
        "cron-job-due",
        "PodDisruptionBudget kube-system/backup would not allow the eviction",
    );
    assert_eq!(due.outcome("a c"), "drains");
    assert_eq!(
        due.set("CronJob", "backup", json!({"spec": {"suspend": true}})).outcome(""),
        "drains"
    );
    assert_eq!(backup("7 * * * *", on_b()).outcome(""), "drains");

    let nightly = guarded(backup("0 22 * * *", on_b()));
    assert_eq!(nightly.outcome(""), "drains");
    nightly.says("", "cron-job-not-due", "2026-12-01T22:00:00Z");
    assert_eq!(nightly.outcome("--node-time 5h"), "at-risk cron-job-due");
    let in_auckland = nightly.set(
        "CronJob",
        "backup",
        json!({"spec": {"schedule": "30 23 * * *", "timeZone": "Pacific/Auckland"}}),
    );
    assert_eq!(in_auckland.outcome(""), "at-risk cron-job-due");
}

#[test]
fn a_cron_job_without_a_budget_counts_if_kubectl_would_refuse_its_pod() {
    let mut pod = on_b();
    pod["volumes"] = json!([{"name": "work", "emptyDir": {}}]);
    let case = backup("@hourly", pod);
    case.says("", "cron-job-due", "emptyDir work");
    assert_eq!(case.outcome("--delete-emptydir-data"), "drains");
}

#[test]
fn the_plan_suspends_the_cron_job_and_restores_it() {
    let report = guarded(backup("7 * * * *", on_b())).report("");
    let plan = &report["plan"];
    assert_eq!(plan["complete"], true);
    let [suspend, resume] = ["prepare", "restore"].map(|part| text(&plan[part][0]["command"]));
    assert!(suspend.contains("/backup") && suspend.contains(r#""suspend":true"#), "{suspend}");
    assert!(resume.contains("/backup") && resume.contains("suspend"), "{resume}");
}

#[test]
fn a_pod_that_its_cron_job_is_about_to_replace_blocks_nothing_for_sure() {
    let running = |policy: &str| {
        let owner = json!({"apiVersion": "batch/v1", "kind": "CronJob", "name": "backup", "controller": true});
        guarded(backup("7 * * * *", on_b()))
            .app("Job", "backup-1", "b", "1")
            .label("Pod", "backup-1", "app", "backup")
            .set("Job", "backup-1", json!({"metadata": {"ownerReferences": [owner]}}))
            .set("CronJob", "backup", json!({"spec": {"concurrencyPolicy": policy}}))
    };
    assert_eq!(running("Forbid").outcome("b"), "blocked budget-never-allows");
    let report = running("Replace").report("b");
    assert_eq!(report["verdict"], "at-risk");
    assert!(list(&report["findings"]).iter().all(|found| found["severity"] != "blocker"));
    assert!(
        text(&finding(&report, "cron-job-due")["message"]).contains("replaces its running Job")
    );
}

fn scaled(on: &str, spec: Value, status: Value) -> Case {
    let autoscaler = object(
        "autoscaling/v2",
        "HorizontalPodAutoscaler",
        "api",
        json!({"spec": spec, "status": status}),
    );
    nodes("a b c")
        .app("ReplicaSet", "api", on, "1")
        .budget("api", json!({"app": "api"}), json!({"minAvailable": 1}))
        .with(autoscaler)
        .set(
            "HorizontalPodAutoscaler",
            "api",
            json!({"spec": {"scaleTargetRef": {"kind": "ReplicaSet", "name": "api"}}}),
        )
}

#[test]
fn an_autoscaler_counts_once_it_has_decided() {
    let range = json!({"minReplicas": 1, "maxReplicas": 5});
    assert_eq!(scaled("a b", range.clone(), json!({"desiredReplicas": 2})).outcome(""), "drains");
    let stabilized =
        json!([{"type": "AbleToScale", "status": "True", "reason": "ScaleDownStabilized"}]);
    for status in
        [json!({"desiredReplicas": 1}), json!({"desiredReplicas": 2, "conditions": stabilized})]
    {
        let case = scaled("a b", range.clone(), status);
        assert_eq!(case.outcome(""), "at-risk autoscaler-scales-down");
        let plan = &case.report("")["plan"];
        assert!(text(&plan["prepare"][0]["command"]).contains(r#""minReplicas":2"#));
        assert_eq!(plan["complete"], true);
    }
    let harmless =
        scaled("a b c", json!({"minReplicas": 2, "maxReplicas": 5}), json!({"desiredReplicas": 2}));
    assert_eq!(harmless.outcome(""), "drains");

    let growing = scaled("a", json!({"minReplicas": 2, "maxReplicas": 5}), json!({}));
    assert_eq!(growing.report("")["verdict"], "at-risk");
    growing.says("", "autoscaler-scales-up", "What blocks the drain now may be gone");
}

/// Its highest member has the new revision, and each takes a minute to start.
fn rolling_members(strategy: Value) -> Case {
    let probe = json!({"initialDelaySeconds": 60, "periodSeconds": 2});
    nodes("a b c d")
        .app("StatefulSet", "db", "a b c", "1")
        .budget("db", json!({"app": "db"}), json!({"maxUnavailable": 1}))
        .edit("Pod", "db", |pod| pod["spec"]["containers"][0]["readinessProbe"] = probe.clone())
        .label("Pod", "db", "controller-revision-hash", "old")
        .label("Pod", "db-2", "controller-revision-hash", "new")
        .set(
            "StatefulSet",
            "db",
            json!({"spec": {"updateStrategy": strategy}, "status": {"updateRevision": "new"}}),
        )
}

#[test]
fn a_rolling_update_uses_up_the_budget_while_it_lasts() {
    let rolling = rolling_members(json!({"type": "RollingUpdate"}));
    assert_eq!(rolling.outcome("--timeout 90s c"), "at-risk rollout-under-way");
    rolling.says(
        "--timeout 90s c",
        "rollout-under-way",
        "with 2 old pods left. It may use up PodDisruptionBudget db",
    );
    let patient = rolling.report("--timeout 1h c");
    assert_eq!(patient["verdict"], "drains");
    assert!(patient["nodes"][0]["seconds"]["atMost"].as_i64().unwrap() > 2 * 60);

    for at_rest in [
        json!({"type": "OnDelete"}),
        json!({"type": "RollingUpdate", "rollingUpdate": {"partition": 2}}),
    ] {
        assert_eq!(rolling_members(at_rest).outcome("--timeout 90s c"), "drains");
    }
}

#[test]
fn a_paused_rollout_stays_as_it_is() {
    let case = Case::named("hard-surge-ends-before-its-turn");
    assert_eq!(case.outcome("--timeout 50s n1 n2"), "at-risk rollout-under-way");
    let paused = case.set("Deployment", "api", json!({"spec": {"paused": true}}));
    assert_eq!(paused.outcome("--timeout 50s n1 n2"), "drains");
}

#[test]
fn a_saved_snapshot_gives_the_same_answer_and_an_older_one_says_what_it_lacks() {
    let case = guarded(backup("7 * * * *", on_b()));
    let check = |snapshot: &str| {
        Run::of(
            command().args(["-o", "json", "--snapshot"]).arg(case.write("saved.json", snapshot)),
        )
    };
    assert_eq!(check(&case.saved()).json()["nodes"], case.report("")["nodes"]);

    let older = nodes("a b c").web("a b", "1").saved().replace(r#""version":3"#, r#""version":2"#);
    let run = check(&older);
    assert_eq!(run.code, 0);
    assert!(run.json()["notChecked"].to_string().contains("format 2 holds no cronjobs"));
}

#[test]
fn an_autoscaler_that_is_held_back_goes_where_its_metrics_point() {
    let held_back = |reason: &str, used: i64, behavior: Value| {
        let metrics = json!([{"resource": {"name": "cpu", "target": {"averageUtilization": 60}}}]);
        let current =
            json!([{"resource": {"name": "cpu", "current": {"averageUtilization": used}}}]);
        let conditions = json!([{"type": "AbleToScale", "status": "True", "reason": reason}]);
        let spec =
            json!({"minReplicas": 1, "maxReplicas": 5, "metrics": metrics, "behavior": behavior});
        let status =
            json!({"desiredReplicas": 3, "currentMetrics": current, "conditions": conditions});
        scaled("a b c", spec, status).outcome("")
    };
    assert_eq!(held_back("ScaleDownStabilized", 35, json!({})), "drains");
    assert_eq!(held_back("ScaleDownStabilized", 2, json!({})), "at-risk autoscaler-scales-down");
    assert_eq!(held_back("ScaleDownLimit", 2, json!({})), "at-risk autoscaler-scales-down");
    assert_eq!(
        held_back("ScaleDownLimit", 2, json!({"scaleDown": {"selectPolicy": "Disabled"}})),
        "drains"
    );
}

#[test]
fn a_cron_job_with_a_short_deadline_holds_no_patient_drain() {
    let deadline = json!({"spec": {"jobTemplate": {"spec": {"activeDeadlineSeconds": 60}}}});
    let case = guarded(backup("7 * * * *", on_b())).set("CronJob", "backup", deadline);
    assert_eq!(case.outcome("--timeout 10m"), "drains");
    assert_eq!(case.outcome("--timeout 1m"), "at-risk cron-job-due");
}

fn leaving() -> Value {
    json!({"metadata": {"deletionTimestamp": "2026-12-01T10:00:20Z", "deletionGracePeriodSeconds": 30}})
}

#[test]
fn a_recreated_deployment_counts_before_its_new_pod_exists() {
    let owner =
        json!({"apiVersion": "apps/v1", "kind": "Deployment", "name": "api", "controller": true});
    let spec = json!({"spec": {"replicas": 1, "strategy": {"type": "Recreate"}}});
    let case = nodes("a b")
        .app("ReplicaSet", "api", "a", "1")
        .budget("api", json!({"app": "api"}), json!({"minAvailable": 1}))
        .with(object("apps/v1", "Deployment", "api", spec))
        .set(
            "ReplicaSet",
            "api",
            json!({"metadata": {"ownerReferences": [owner]}, "spec": {"replicas": 0}}),
        )
        .set("Pod", "api", leaving());
    case.says("--timeout 10m", "rollout-under-way", "would not allow the eviction");
}

#[test]
fn a_stateful_set_that_is_shrinking_counts_with_the_members_that_stay() {
    let case = nodes("a b c d")
        .app("StatefulSet", "db", "a b c d", "1")
        .budget("db", json!({"app": "db"}), json!({"minAvailable": 2}))
        .set("StatefulSet", "db", json!({"spec": {"replicas": 2}}))
        .set("Pod", "db-3", leaving());
    assert_eq!(case.outcome("--timeout 10m a"), "at-risk rollout-under-way");
}
