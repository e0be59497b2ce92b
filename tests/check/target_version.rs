//! What a release removes, and what a report says that it has checked.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::cluster::{nodes, object};
use crate::support::{Case, finding, list, text};

fn on(version: &str) -> Case {
    let case = nodes("a b c").web("a b", "1");
    case.set(
        "Node",
        "",
        json!({"status": {"nodeInfo": {"kubeletVersion": format!("v{version}.1")}}}),
    )
}

fn result<'a>(report: &'a Value, check: &str) -> &'a str {
    text(
        &list(&report["checked"]).iter().find(|checked| checked["check"] == check).unwrap()["result"],
    )
}

#[test]
fn a_report_lists_what_passed_and_what_it_could_not_see() {
    let report = Case::of_upgrade("healthy").report("--to-version 1.34");
    for check in
        ["version-skew", "kubeadm", "component-settings", "removed-apis", "pod-security", "add-ons"]
    {
        assert_eq!(result(&report, check), "passed", "{check}");
    }
    assert_eq!(result(&report, "helm-releases"), "not-checked");
    assert_eq!(
        result(&on("1.33").report("--to-version 1.34"), "component-settings"),
        "not-checked"
    );
    assert_eq!(
        result(&Case::of_upgrade("health-check-refused").report("--to-version 1.34"), "kubeadm"),
        "failed"
    );
    assert_eq!(on("1.33").report("")["checked"], json!([]));

    let case = on("1.33");
    case.write("config.yaml", "disabledRules: [add-on-unsupported, add-on-retired]");
    assert_eq!(
        result(&case.report("--to-version 1.34 --config config.yaml"), "add-ons"),
        "not-checked"
    );
}

#[test]
fn a_target_without_data_is_named_until_a_file_describes_it() {
    let case = on("1.45").volume("web", "data", json!({"rbd": {}}));
    let report = case.report("--to-version 1.46");
    assert!(text(&report["headline"]).contains("what 1.46 removes"));
    assert_eq!(result(&report, "volume-plugins"), "not-checked");

    let sources = "sources: [{name: The release notes, date: 2029-01-01}]";
    case.write("1.46.yaml", &format!("release: 1.46\n{sources}\nvolumePlugins: [{{field: rbd}}]"));
    let report = case.report("--to-version 1.46 --rules 1.46.yaml");
    assert!(!text(&report["headline"]).contains("1.46 removes"));
    assert_eq!(result(&report, "volume-plugins"), "failed");

    for (file, words) in [
        ("release: 1.46\nsources: []", "at least one"),
        ("release: next\nsources: []", "like 1.35"),
        ("release: 1.46\nversion: 2", "upgrade drain-preflight"),
        ("release: 1.46\nsources: []\nremovedFlag: {}", "removedFlags"),
        ("release: 1.46\nsources: []\nremovedFlags: {apiserver: [a]}", "kube-apiserver"),
    ] {
        case.write("bad.yaml", file);
        case.run("--rules bad.yaml").assert_refused(&["bad.yaml", words]);
    }
}

#[test]
fn a_jump_has_its_steps_and_what_is_due_before_each() {
    let case = on("1.29").volume("web", "data", json!({"cephfs": {}}));
    let report = case.report("--profile epicli --to-version 1.32");
    let steps =
        list(&report["steps"]).iter().map(|step| json!([step["toVersion"], step["findings"]]));
    let id = &finding(&report, "volume-plugin-removed")["id"];
    assert_eq!(steps.collect::<Value>(), json!([["1.30", []], ["1.31", [id]], ["1.32", []]]));
    let shown = case.run("--to-version 1.32").out;
    assert!(
        shown.contains("Before 1.31, fix kube-system/web")
            && shown.contains("skipped-minor-version"),
        "{shown}"
    );
}

#[test]
fn a_migrated_volume_needs_its_driver() {
    let case = || on("1.22").volume("web", "data", json!({"awsElasticBlockStore": {}}));
    let with_drivers = |drivers: Value| {
        let csi_node = |name| {
            object("storage.k8s.io/v1", "CSINode", name, json!({"spec": {"drivers": drivers}}))
        };
        ["a", "b", "c"]
            .into_iter()
            .fold(case(), |case, name| case.with(csi_node(name)))
            .outcome("--to-version 1.23")
    };
    assert_eq!(case().outcome("--to-version 1.23"), "at-risk csi-driver-not-read");
    assert_eq!(with_drivers(json!([])), "blocked csi-driver-missing");
    assert_eq!(with_drivers(json!([{"name": "ebs.csi.aws.com"}])), "drains");
}

#[test]
fn git_volumes_work_while_their_gate_is_on() {
    let volume = json!({"spec": {"volumes": [{"gitRepo": {"repository": "site"}}]}});
    let case = |version| on(version).set("Pod", "web", volume.clone());
    assert_eq!(case("1.32").outcome("--to-version 1.33"), "blocked volume-plugin-removed");
    assert_eq!(case("1.33").outcome("--to-version 1.34"), "drains");
    assert_eq!(case("1.35").outcome("--to-version 1.36"), "blocked volume-plugin-removed");
    let gate = json!({"data": {"kubelet": "featureGates: {GitRepoVolumeDriver: true}"}});
    let switched_on = case("1.32").with(object("v1", "ConfigMap", "kubelet-config", gate));
    assert_eq!(switched_on.outcome("--to-version 1.33"), "drains");
}

#[test]
fn a_pod_of_the_control_plane_must_tolerate_the_new_taint() {
    let (master, new) = ("node-role.kubernetes.io/master", "node-role.kubernetes.io/control-plane");
    let tolerating = |tolerations: Value| {
        on("1.23")
            .label("Node", "c", new, "")
            .annotate("Node", "", "kubeadm.alpha.kubernetes.io/cri-socket", "unix:///run/cri.sock")
            .set(
                "Node",
                "c",
                json!({"spec": {"taints": [{"key": master, "effect": "NoSchedule"}]}}),
            )
            .app("ReplicaSet", "operator", "c", "0")
            .set(
                "Pod",
                "operator",
                json!({"spec": {"nodeSelector": {new: ""}, "tolerations": tolerations}}),
            )
            .outcome("--to-version 1.24")
    };
    assert_eq!(tolerating(json!([{"key": master}])), "blocked control-plane-role-changes");
    assert_eq!(tolerating(json!([{"key": master}, {"key": new}])), "drains");
}

#[test]
fn a_withdrawn_image_counts_where_nodes_are_replaced() {
    let warns = |image: &str, words: &str| {
        let case = on("1.33")
            .edit("Pod", "web", |pod| pod["spec"]["containers"][0]["image"] = image.into());
        list(&case.report(words)["findings"]).iter().any(|found| found["rule"] == "image-retired")
    };
    assert!(
        warns("bitnami/redis:7.2", "--profile eks")
            && warns("docker.io/bitnami/redis@sha256:ab", "--profile aks")
    );
    assert!(!warns("bitnami/redis:7.2", "--profile kubespray"));
    for image in ["bitnami/redis", "bitnamilegacy/redis:7.2", "mirror.example/bitnami/redis:7.2"] {
        assert!(!warns(image, "--profile eks"), "{image}");
    }
}

fn helm_secret(manifest: &str) -> Value {
    let mut packed = GzEncoder::new(Vec::new(), Default::default());
    packed
        .write_all(
            json!({"manifest": manifest, "config": {"password": "hunter2"}}).to_string().as_bytes(),
        )
        .unwrap();
    let release = BASE64_STANDARD.encode(BASE64_STANDARD.encode(packed.finish().unwrap()));
    let labels = json!({"owner": "helm", "status": "deployed", "name": "agent"});
    object(
        "v1",
        "Secret",
        "sh.helm.release.v1.agent.v2",
        json!({"metadata": {"labels": labels}, "data": {"release": release}}),
    )
}

#[test]
fn a_helm_release_shows_its_removed_apis_and_nothing_else() {
    let manifest = "---\n# Source: a\napiVersion: v1\nkind: Secret\nstringData: {a: hunter2}\n---\r\nkind: 'CronJob'\r\napiVersion: batch/v1beta1 # old\r\n";
    let case = on("1.24").with(helm_secret(manifest));
    assert_eq!(case.outcome("--to-version 1.25"), "at-risk removed-api-in-helm-release");
    case.says(
        "--to-version 1.25",
        "removed-api-in-helm-release",
        "kube-system/agent holds batch/v1beta1 CronJob",
    );
    let saved = case.saved();
    assert!(
        saved.contains("batch/v1beta1") && !saved.contains("hunter2") && !saved.contains("SDRz")
    );

    let later = on("1.30").with(helm_secret(manifest));
    assert_eq!(later.outcome("--to-version 1.31"), "drains");
    later.says("--to-version 1.31", "helm-release-cannot-be-upgraded", "was removed in 1.25");
    let damaged = later.set("Secret", "sh.helm", json!({"data": {"release": "AAAA"}}));
    assert_eq!(result(&damaged.report("--to-version 1.31"), "helm-releases"), "not-checked");
    damaged.run("--check-helm").assert_refused(&["--to-version"]);
}
