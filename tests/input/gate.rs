//! `--wait` against a mock API server. tests/live/test_gate.py has the watches of a real one.

use serde_json::{Value, json};

use crate::{
    mock::{Fault, Mock},
    support::*,
};

/// The mock's clock stands at 2030-01-01T00:00:00Z.
const A_MINUTE_AGO: &str = "2029-12-31T23:59:00Z";
const LONG_AGO: &str = "2029-01-01T00:00:00Z";

fn node(name: &str, ready: &str, since: &str, kubelet: &str) -> Value {
    let condition = json!({"type": "Ready", "status": ready, "lastTransitionTime": since});
    json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}, "status": {
        "allocatable": {"cpu": 4, "pods": 110}, "conditions": [condition], "nodeInfo": {"kubeletVersion": kubelet}}})
}

fn pod(name: &str, node: &str, ready: &str, since: &str) -> Value {
    let owner =
        json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "web", "controller": true});
    json!({"apiVersion": "v1", "kind": "Pod",
        "metadata": {"name": name, "namespace": "shop", "creationTimestamp": since, "ownerReferences": [owner]},
        "spec": {"nodeName": node, "containers": [{"name": "main", "image": "web:1"}]},
        "status": {"phase": "Running", "startTime": since, "conditions": [{"type": "Ready", "status": ready}]}})
}

/// The nodes a and b with a replica on each, and these objects.
fn cluster(more: impl IntoIterator<Item = Value>) -> Vec<Value> {
    let set = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet",
        "metadata": {"name": "web", "namespace": "shop"}, "spec": {"replicas": 2}});
    let nodes = ["a", "b"].map(|name| node(name, "True", LONG_AGO, "v1.34.3"));
    let pods = ["a", "b"].map(|node| pod(&format!("web-{node}"), node, "True", LONG_AGO));
    nodes.into_iter().chain(pods).chain([set]).chain(more).collect()
}

fn exit_codes(items: Vec<Value>) -> [Option<i32>; 2] {
    let mock = Mock::serving(items, |_| None);
    [&["a"][..], &["a", "--wait=0s", "--fail-on=blocker"]]
        .map(|words| mock.check(words).0.status.code())
}

#[test]
fn a_go_is_one_read_and_no_watch() {
    let mock = Mock::serving(cluster([]), |_| None);
    let run = mock.check(&["a", "--wait=1h"]);
    assert_eq!((run.0.status.code(), run.stderr().as_str()), (Some(0), ""));
    let requests = mock.requests();
    assert_eq!(requests.iter().filter(|request| request.path == "/version").count(), 1);
}

#[test]
fn another_node_holds_the_gate_if_the_upgrade_may_have_broken_it() {
    let with = |since, kubelet| exit_codes(cluster([node("c", "Unknown", since, kubelet)]));
    assert_eq!(with(A_MINUTE_AGO, "v1.34.3"), [Some(0), Some(1)]);
    assert_eq!(with(LONG_AGO, "v1.35.0"), [Some(0), Some(1)]);
    assert_eq!(with(LONG_AGO, "v1.34.3"), [Some(0), Some(0)]);

    for key in
        ["ToBeDeletedByClusterAutoscaler", "karpenter.sh/disrupted", "karpenter.sh/disruption"]
    {
        let mut leaving = node("c", "Unknown", A_MINUTE_AGO, "v1.34.3");
        leaving["spec"] = json!({"taints": [{"key": key, "effect": "NoSchedule"}]});
        assert_eq!(exit_codes(cluster([leaving])), [Some(0), Some(0)], "{key}");
    }
}

#[test]
fn an_etcd_member_that_has_not_rejoined_holds_a_worker_too() {
    let members = [("cp1", "True"), ("cp2", "True"), ("cp3", "False")].map(|(name, ready)| {
        let mut etcd = pod("", name, ready, A_MINUTE_AGO);
        etcd["metadata"] = json!({"name": format!("etcd-{name}"), "namespace": "kube-system",
            "annotations": {"kubernetes.io/config.mirror": "5f1d"}});
        [node(name, "True", LONG_AGO, "v1.34.3"), etcd]
    });
    let items = cluster(members.concat());
    assert_eq!(exit_codes(items.clone()), [Some(0), Some(1)]);
    let said = Mock::serving(items, |_| None).check(&["a", "--wait=1s"]).stderr();
    assert!(said.contains("etcd-cp3 is not Ready") && said.contains("The time is up"), "{said}");
}

#[test]
fn a_replica_that_is_starting_delays_a_go_and_does_not_overturn_it() {
    let mock = Mock::serving(cluster([pod("web-new", "b", "False", A_MINUTE_AGO)]), |_| None);
    let run = mock.check(&["a", "--wait=1s"]);
    assert_eq!(run.0.status.code(), Some(0));
    assert!(run.stderr().contains("Pod shop/web-new is still starting on b"), "{}", run.stderr());
    assert_eq!(mock.check(&["b", "--wait=1h"]).stderr(), "", "it is evicted anyway");
}

#[test]
fn it_waits_for_a_server_that_is_starting_and_not_for_one_that_refuses() {
    let starting = Mock::serving(cluster([]), |request| {
        (request.path == "/readyz" && request.earlier < 8).then_some(Fault::Status(500))
    });
    let run = starting.check(&["a", "--wait=1h"]);
    assert!(run.0.status.success() && run.stderr().contains("not available"), "{}", run.stderr());

    let answering = |status| Mock::failing(move |_| Some(Fault::Status(status)));
    answering(401).check(&["--wait=1h"]).assert_refused("rejected the credential");
    let run = answering(503).check(&["--wait=1s"]);
    assert!(run.0.status.code() == Some(2) && run.stderr().contains("--wait is up"));
}

#[test]
fn it_needs_a_live_cluster() {
    Run::of(program().args(["--demo", "--wait=1m"])).assert_refused("live cluster");
}
