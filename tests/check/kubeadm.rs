//! kubeadm's ConfigMaps and preflight checks, on a recorded cluster of 1.33.

use serde_json::{Value, json};

use crate::cluster::{object, ready};
use crate::support::{Case, Run, command, finding, list, root, text};

const TO: &str = "--to-version 1.34";
const HEALTH_CHECK: &str = "kubeadm-health-check-fails";

fn cluster() -> Case {
    Case::of_upgrade("healthy")
}

fn configured(config_map: &str, key: &str, yaml: &str) -> Case {
    cluster().set("ConfigMap", config_map, json!({"data": {key: yaml}}))
}

fn with_kubeadm_config(yaml: &str) -> Case {
    configured(
        "kubeadm-config",
        "ClusterConfiguration",
        &format!("apiVersion: kubeadm.k8s.io/v1beta4\n{yaml}"),
    )
}

fn with_api_server_flag(case: Case, flag: &str) -> Case {
    case.edit("Pod", "kube-apiserver", |pod| {
        pod["spec"]["containers"][0]["command"].as_array_mut().unwrap().push(flag.into())
    })
}

#[test]
fn a_removed_gate_is_named_with_its_place_in_each_config_map() {
    let gates = "featureGates: {PodDisruptionConditions: true}";
    for (case, place) in [
        (
            configured("kubelet-config", "kubelet", gates),
            "featureGates of ConfigMap kubelet-config",
        ),
        (configured("kube-proxy", "config.conf", gates), "featureGates of ConfigMap kube-proxy"),
        (
            with_kubeadm_config(
                "scheduler: {extraArgs: {feature-gates: 'A=true, kube:PodDisruptionConditions=true'}}",
            ),
            "scheduler.extraArgs of ConfigMap kubeadm-config",
        ),
    ] {
        assert_eq!(case.outcome(TO), "blocked setting-removed");
        case.says(
            TO,
            "setting-removed",
            &format!("the feature gate PodDisruptionConditions, which is in {place}"),
        );
        assert_eq!(case.outcome(""), "drains");
    }
}

#[test]
fn a_locked_gate_fails_only_with_the_other_value() {
    let with = |value| {
        configured("kubelet-config", "kubelet", &format!("featureGates: {{NodeSwap: {value}}}"))
    };
    assert_eq!(with("true").outcome(TO), "drains");
    with("false").says(TO, "setting-removed", "NodeSwap=false");
}

#[test]
fn a_setting_depends_on_what_writes_the_manifest() {
    let gate = "--feature-gates=PodDisruptionConditions=true";
    let by_hand = with_api_server_flag(cluster(), gate);
    assert_eq!(by_hand.outcome(TO), "drains");
    by_hand.says(TO, "setting-only-in-manifest", "unless a patch adds it again");
    assert_eq!(by_hand.without(&["ConfigMap"]).outcome(TO), "at-risk setting-may-be-carried-over");

    let config = with_kubeadm_config(
        "apiServer: {extraArgs: [{name: feature-gates, value: PodDisruptionConditions=true}]}",
    );
    let both = with_api_server_flag(config, gate);
    assert_eq!(both.report(TO)["checked"][2]["findings"].as_array().unwrap().len(), 1);
    assert_eq!(
        both.outcome("--profile kubespray --to-version 1.34"),
        "at-risk setting-may-be-carried-over"
    );
}

#[test]
fn what_a_tool_writes_and_drops_by_itself_is_no_finding() {
    let on = |version: &str| {
        Case::of_situation("upgrade-api-server-flag-removed")
            .set("Node", "", json!({"status": {"nodeInfo": {"kubeletVersion": version}}}))
            .outcome("--profile kubectl --to-version 1.33")
    };
    assert_eq!(on("v1.32.9"), "at-risk setting-may-be-carried-over");
    assert_eq!(on("v1.32.9+rke2r1"), "drains");
}

#[test]
fn a_snapshot_keeps_the_names_of_settings_and_no_secret_value() {
    let config = "apiServer: {extraArgs: [{name: oidc-client-id, value: hunter2}, {name: feature-gates, value: ElasticIndexedJob=true}]}";
    let case = with_api_server_flag(with_kubeadm_config(config), "--token-auth-file=hunter2");
    let saved = case.saved();
    assert!(saved.contains("oidc-client-id") && saved.contains("token-auth-file"));
    assert!(!saved.contains("hunter2") && !saved.contains("10.77.0.2:6443"));
    let file = case.write("saved.json", &saved);
    let again =
        Run::of(command().args(["--to-version", "1.34", "-o", "json", "--snapshot"]).arg(file))
            .json();
    assert_eq!(finding(&again, "setting-removed"), finding(&case.report(TO), "setting-removed"));
}

#[test]
fn config_maps_that_were_not_read_are_named_as_not_checked() {
    let run = cluster().without(&["ConfigMap"]).run(TO);
    assert!(run.code == 0 && run.out.contains("kubeadm's ConfigMaps"), "{}", run.out);
    let broken = configured("kubelet-config", "kubelet", "a: [");
    assert!(broken.report(TO)["notChecked"].to_string().contains("kubelet-config"));
    broken
        .run("--to-version 1.34 --require-complete")
        .assert_refused(&["configmaps/kubelet-config"]);
}

fn quota(hard: Value, used: Value) -> Case {
    cluster().with(object(
        "v1",
        "ResourceQuota",
        "system",
        json!({"spec": {"hard": hard}, "status": {"used": used}}),
    ))
}

#[test]
fn the_health_check_applies_whatever_the_drain() {
    let case = quota(json!({"count/jobs.batch": "1"}), json!({"count/jobs.batch": "1"}));
    for words in [
        TO,
        "--to-version 1.34 --timeout 5m w2",
        "--profile kubeadm",
        "--profile kubespray",
        "--profile epicli",
    ] {
        assert_eq!(case.outcome(words), format!("blocked {HEALTH_CHECK}"), "{words}");
    }
    assert_eq!(case.outcome(""), "drains");
    let report = case.report("--profile cluster-api --to-version 1.34");
    assert!(list(&report["findings"]).iter().all(|found| found["rule"] != HEALTH_CHECK));
    let plan = &case.report(TO)["plan"];
    assert!(
        plan["complete"] == true
            && text(&plan["prepare"][0]["command"]).contains(r#""count/jobs.batch":"2""#)
    );
    assert_eq!(
        quota(json!({"count/jobs.batch": "2"}), json!({"count/jobs.batch": "1"})).outcome(TO),
        "drains"
    );
}

#[test]
fn pod_security_and_a_dead_webhook_refuse_the_health_check() {
    let enforcing = |level| {
        cluster().label("Namespace", "kube-system", "pod-security.kubernetes.io/enforce", level)
    };
    enforcing("restricted").says(
        "--to-version 1.34 w2",
        HEALTH_CHECK,
        "Pod Security level restricted",
    );
    assert_eq!(enforcing("baseline").outcome(TO), "at-risk kubeadm-static-pods-refused");
    assert!(
        text(&enforcing("restricted").report(TO)["plan"]["prepare"][0]["command"]).contains("null")
    );

    let rules = json!([{"apiGroups": ["batch"], "operations": ["CREATE"], "resources": ["jobs"]}]);
    let service = json!({"service": {"namespace": "kube-system", "name": "policy"}});
    let webhooks = json!({"webhooks": [{"name": "jobs.example.com", "rules": rules, "clientConfig": service}]});
    let case = cluster()
        .with(object(
            "admissionregistration.k8s.io/v1",
            "ValidatingWebhookConfiguration",
            "jobs",
            webhooks,
        ))
        .with(object("v1", "Service", "policy", json!({"spec": {"selector": {"app": "policy"}}})));
    case.says(TO, HEALTH_CHECK, "webhook jobs.example.com checks the Job");
    let rules = json!([{"apiGroups": [""], "operations": ["CREATE"], "resources": ["configmaps"]}]);
    let case = case.edit("ValidatingWebhookConfiguration", "jobs", |hooks| {
        hooks["webhooks"][0]["rules"] = rules.clone()
    });
    assert_eq!(case.outcome(TO), "blocked kubeadm-write-refused");
}

#[test]
fn a_control_plane_node_that_is_not_ready_stops_the_upgrade_of_any_node() {
    let case = Case::of_upgrade("interrupted").set("Node", "cp3", ready("Unknown"));
    case.says("w1 --to-version 1.34", "kubeadm-control-plane-not-ready", "cp3 is not Ready");
    assert_eq!(case.report("cp1 --to-version 1.34")["verdict"], "blocked");
    assert_eq!(case.report("w1")["go"], true);
}

#[test]
fn an_apply_that_is_to_be_repeated_must_pass_its_health_check_again() {
    let recorded = std::fs::read(root().join("tests/resumed-upgrade/during-apply.json")).unwrap();
    let mut snapshot: Value = serde_json::from_slice(&recorded).unwrap();
    let no_jobs = json!({"count/jobs.batch": "0"});
    let quota = json!({"spec": {"hard": no_jobs}, "status": {"hard": no_jobs, "used": no_jobs}});
    snapshot["items"].as_array_mut().unwrap().push(object("v1", "ResourceQuota", "jobs", quota));
    let case = cluster();
    let file = case.write("during-apply.json", &snapshot.to_string());
    for target in [&[][..], &["--to-version", "1.34.3"]] {
        let words = ["--profile=kubeadm", "--resume", "-o", "json", "--snapshot"];
        let report = Run::of(command().args(words).arg(&file).args(target)).json();
        assert_eq!(report["resume"]["next"][0]["commands"][0], "kubeadm upgrade apply v1.34.3");
        assert_eq!(finding(&report, HEALTH_CHECK)["severity"], "blocker");
    }
}

#[test]
fn resume_prints_the_commands_of_kubeadm() {
    let next = |case: &Case, words: &str| {
        case.report(&format!("--resume {words}"))["resume"]["next"][0].clone()
    };
    let untouched = next(&cluster(), "--to-version 1.34.3");
    assert_eq!(untouched["commands"][0], "kubeadm upgrade apply v1.34.3");
    assert!(text(&untouched["note"]).contains("kubespray or epicli"));

    let half_way = quota(json!({"count/jobs.batch": "0"}), json!({})).set(
        "Node",
        "cp1",
        json!({"status": {"nodeInfo": {"kubeletVersion": "v1.34.3"}}}),
    );
    // Its kubelet alone does not make a control plane node done.
    assert_eq!(next(&half_way, "")["commands"][0], "kubeadm upgrade apply v1.34.3");
    let components = ["kube-apiserver", "kube-controller-manager", "kube-scheduler"];
    let half_way = components.into_iter().fold(half_way, |case, name| {
        let image = format!("{name}:v1.34.3");
        case.edit("Pod", name, |pod| pod["spec"]["containers"][0]["image"] = json!(image))
    });
    assert_eq!(half_way.outcome("--resume --to-version 1.34"), "drains");
    let rest = next(&half_way, "--profile kubeadm");
    assert_eq!(
        rest["commands"],
        json!([
            "kubeadm upgrade node",
            "kubectl drain w1 --ignore-daemonsets",
            "kubectl uncordon w1"
        ])
    );
    assert!(!text(&rest["note"]).contains("kubespray"));
}
