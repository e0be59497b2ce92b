//! The health of the control plane, and the budgets that guard it.

use serde_json::json;

use crate::cluster::{nodes, object, ready};
use crate::support::{Case, finding, list, outcome, text};

const MEMBER_DOWN: &str = "control-plane-member-down";

fn with_role(case: Case, role: &str) -> Case {
    case.label("Node", "cp", &format!("node-role.kubernetes.io/{role}"), "")
}

/// Each control plane node runs these static pods.
fn static_pods(members: usize, components: &[&str]) -> Case {
    let names: Vec<String> = (1..=members).map(|number| format!("cp{number}")).collect();
    let mut case = with_role(nodes(&format!("{} w1 w2", names.join(" "))), "control-plane");
    for node in &names {
        for component in components {
            let mut pod = ready("True");
            pod["status"]["phase"] = json!("Running");
            pod["spec"] = json!({"nodeName": node, "containers": [{"name": component}]});
            pod["metadata"] = json!({"annotations": {"kubernetes.io/config.mirror": "5f1d"}});
            case = case.with(object("v1", "Pod", &format!("{component}-{node}"), pod));
        }
    }
    case
}

fn crashing(case: Case, pod: &str) -> Case {
    let waiting = json!([{"name": "main", "state": {"waiting": {"reason": "CrashLoopBackOff"}}}]);
    case.set("Pod", pod, ready("False")).set(
        "Pod",
        pod,
        json!({"status": {"containerStatuses": waiting}}),
    )
}

#[test]
fn a_member_that_is_down_stops_the_control_plane_nodes_and_not_the_workers() {
    let case = crashing(static_pods(3, &["etcd", "kube-apiserver"]), "etcd-cp3");
    assert_eq!(case.outcome(""), format!("blocked {MEMBER_DOWN}"));
    case.says("cp1", MEMBER_DOWN, "etcd has only 2 of 3 members up. etcd-cp3 is not Ready on cp3. Restarting another member loses the quorum");
    assert_eq!(case.outcome("cp3"), format!("at-risk {MEMBER_DOWN}"));
    assert_eq!(case.outcome("w1 w2"), "drains");
}

#[test]
fn it_is_a_risk_while_another_member_could_go_too() {
    for (members, component) in [(5, "etcd"), (5, "etcd-manager-events"), (3, "kube-apiserver")] {
        let case = static_pods(members, &[component]);
        assert_eq!(case.outcome(""), "drains");
        let case = crashing(case, &format!("{component}-cp2"));
        assert_eq!(case.outcome(""), format!("at-risk {MEMBER_DOWN}"), "{component}");
    }
    assert_eq!(static_pods(1, &["etcd", "kube-apiserver"]).outcome(""), "drains");
    assert_eq!(crashing(static_pods(3, &["etcd-backup"]), "etcd-backup-cp1").outcome(""), "drains");
}

#[test]
fn a_member_without_a_pod_is_judged_by_its_node() {
    let mut missing = static_pods(3, &["etcd"]);
    missing.items.retain(|item| item["metadata"]["name"] != "etcd-cp2");
    missing.says("cp1", MEMBER_DOWN, "etcd has no working member on cp2");

    let k3s = with_role(static_pods(3, &[]), "etcd").web("w1 w2", "1");
    assert_eq!(k3s.outcome("cp1"), "drains");
    let k3s = k3s.set("Node", "cp2", ready("Unknown"));
    assert_eq!(k3s.outcome("cp1"), format!("blocked {MEMBER_DOWN}"));
    k3s.says("cp1", MEMBER_DOWN, "etcd is down with its node cp2");
}

#[test]
fn without_any_scheduler_a_worker_is_no_go_either() {
    let case = crashing(static_pods(1, &["etcd", "kube-scheduler"]), "kube-scheduler");
    assert_eq!(case.outcome("w1"), format!("at-risk {MEMBER_DOWN}"));
}

#[test]
fn a_control_plane_that_is_not_visible_is_said_to_be_so() {
    let rule = "control-plane-not-visible";
    nodes("a b").web("a b", "1").says("", rule, "as in a managed cluster");
    static_pods(3, &["kube-apiserver"]).says("", rule, "etcd does not run as static pods");
    let report = static_pods(3, &["etcd"]).report("");
    assert!(list(&report["findings"]).iter().all(|found| found["rule"] != rule));
}

#[test]
fn no_fix_loosens_or_bypasses_a_guard_of_the_control_plane() {
    let strict = Case::of_situation("cluster-openshift-guard-pods").set(
        "PodDisruptionBudget",
        "etcd-guard-pdb",
        json!({"spec": {"minAvailable": 3}}),
    );
    for case in [strict, Case::of_situation("cluster-openshift-etcd-member-down")] {
        for profile in ["openshift", "kubectl"] {
            let report = case.report(&format!("--profile {profile}"));
            assert!(outcome(&report).starts_with("blocked"));
            let fixes = list(&report["findings"]).iter().flat_map(|found| list(&found["fixes"]));
            for fix in fixes.chain(list(&report["plan"]["prepare"])) {
                let command = fix["command"].to_string();
                assert!(
                    !command.contains("guard") && !command.contains("disable-eviction"),
                    "{command}"
                );
            }
        }
    }
}

#[test]
fn a_guard_pod_returns_only_while_its_operator_runs() {
    let case = Case::of_situation("cluster-openshift-guard-pods");
    assert_eq!(case.outcome("--profile openshift"), "drains");
    // A new master gets a guard of its own.
    assert_eq!(case.outcome("--profile cluster-api"), "drains");
    let report = crashing(case, "etcd-operator").report("--profile openshift");
    let message = text(&finding(&report, "replacement-never-created")["message"]);
    assert!(message.contains("etcd-guard"), "{message}");
}

#[test]
fn olm_makes_a_catalog_pod_again() {
    let bare = nodes("a b").app("ReplicaSet", "catalog", "a", "1").without(&["ReplicaSet"]);
    let bare = bare.edit("Pod", "catalog", |pod| pod["metadata"]["ownerReferences"] = json!([]));
    assert_eq!(bare.report("--force")["impact"][0]["recovery"], "never");
    let catalog = bare.label("Pod", "catalog", "olm.catalogSource", "community");
    assert_eq!(catalog.report("--force")["impact"][0]["recovery"], "replacement");
}

#[test]
fn api_servers_that_are_missing_count_even_if_most_are() {
    let mut case = static_pods(3, &["kube-apiserver"]);
    case.items.retain(|item| item["kind"] != "Pod" || item["spec"]["nodeName"] == "cp1");
    assert_eq!(case.outcome("cp1"), format!("at-risk {MEMBER_DOWN}"));
}

#[test]
fn a_k3s_member_that_does_not_vote_is_down() {
    let conditions =
        json!([{"type": "Ready", "status": "True"}, {"type": "EtcdIsVoter", "status": "False"}]);
    let case = with_role(nodes("cp1 cp2 cp3 w1").web("w1", "1"), "etcd");
    assert_eq!(case.outcome("cp1"), "drains");
    let case = case.set("Node", "cp3", json!({"status": {"conditions": conditions}}));
    assert_eq!(case.outcome("cp1"), format!("blocked {MEMBER_DOWN}"));
}

#[test]
fn most_of_etcd_in_one_batch_is_a_risk() {
    assert_eq!(
        static_pods(3, &["etcd"]).outcome("--batch cp1,cp2"),
        "at-risk etcd-quorum-restarted"
    );
    assert_eq!(static_pods(5, &["etcd"]).outcome("--batch cp1,cp2"), "drains");
}
