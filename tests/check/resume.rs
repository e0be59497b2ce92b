//! The morning after an upgrade that stopped.

use serde_json::json;

use crate::{
    cluster::{nodes, object},
    support::{Case, outcome},
};

fn on(case: Case, node: &str, version: &str) -> Case {
    case.set("Node", node, json!({"status": {"nodeInfo": {"kubeletVersion": version}}}))
}

/// n1 is on 1.35.2, n2 half drained, and n3 untouched.
fn half_way() -> Case {
    on(nodes("n1 n2 n3").web("n1 n2 n3", "1"), "n1", "v1.35.2+k3s1").cordon("n2")
}

#[test]
fn the_target_or_else_the_newest_version_says_what_is_done() {
    for (words, expected) in [
        ("", "n2 n3"),
        ("--to-version 1.35", "n2 n3"),
        ("--to-version v1.35.2", "n2 n3"),
        ("--to-version 1.35.3", "n1 n2 n3"),
    ] {
        assert_eq!(half_way().batches(&format!("--resume {words}")), expected, "{words}");
    }

    assert_eq!(nodes("n1 n2").web("n1 n2", "1").batches("--resume"), "n1 n2");
    half_way().run("n1 --resume").assert_refused(&["no node is left", "1.35.2"]);
    nodes("n1 n2")
        .web("n1 n2", "1")
        .run("--resume --to-version 1.34")
        .assert_refused(&["patch number"]);
}

fn with_control_plane(names: &str) -> Case {
    nodes(names).label("Node", "cp", "node-role.kubernetes.io/control-plane", "")
}

#[test]
fn patch_versions_count_only_where_they_follow_the_order_of_the_upgrade() {
    let ahead = |names: &str| {
        let case = with_control_plane("cp w1 w2").web("w1 w2", "1");
        names.split(' ').fold(case, |case, name| on(case, name, "v1.34.10"))
    };
    assert_eq!(ahead("cp").batches("--resume"), "w1 w2");
    assert_eq!(ahead("cp w1").batches("--resume"), "w2");
    for names in ["w1", "w1 w2", "cp w2"] {
        ahead(names).run("--resume").assert_refused(&["1.34.10", "--to-version"]);
    }
    assert_eq!(ahead("w1").batches("--resume --to-version 1.34.10"), "cp w2");
}

#[test]
fn a_node_is_done_only_once_its_tool_has_finished_with_it() {
    let static_pod = |case: Case, component: &str, version: &str| {
        let container = json!({"name": component, "image": format!("k8s/{component}:{version}")});
        let pod = json!({"metadata": {"annotations": {"kubernetes.io/config.mirror": "5f1d"}},
            "spec": {"nodeName": "cp", "containers": [container]}});
        case.with(object("v1", "Pod", &format!("{component}-cp"), pod))
    };
    let upgraded = || on(with_control_plane("cp w1").web("w1", "1"), "cp", "v1.35.2");
    let with_scheduler = |version| {
        static_pod(static_pod(upgraded(), "kube-apiserver", "v1.35.2"), "kube-scheduler", version)
    };
    assert_eq!(with_scheduler("v1.35.2").batches("--resume"), "w1");
    assert_eq!(with_scheduler("v1.34.3").batches("--resume"), "cp w1");
    assert_eq!(upgraded().cordon("cp").batches("--resume --profile kubeadm"), "w1");
    assert_eq!(upgraded().cordon("cp").batches("--resume --profile kubespray"), "cp w1");
    upgraded().run("--resume --profile kured").assert_refused(&["name the remaining nodes"]);

    let finished = on(upgraded(), "w1", "v1.35.2");
    finished.run("--resume --profile kubespray --to-version 1.35.2").assert_refused(&["--tags"]);
}

#[test]
fn it_names_what_was_left_cordoned_and_how_to_go_on() {
    let case = half_way().cordon("n1");
    let resume = &case.report("--resume --timeout 5m")["resume"];
    assert_eq!(
        resume["cordoned"],
        json!([
            {"node": "n1", "done": true, "podsLeft": 0, "uncordon": "kubectl uncordon n1"},
            {"node": "n2", "done": false, "podsLeft": 1, "uncordon": "kubectl uncordon n2"},
        ])
    );
    assert_eq!(
        resume["next"][0]["commands"],
        json!(["kubectl drain n2 --ignore-daemonsets --timeout=5m"])
    );
    for format in ["table", "markdown", "html", "script"] {
        assert!(
            case.run(&format!("--resume -o {format}"))
                .out
                .contains("n2 is cordoned and half drained"),
            "{format}"
        );
    }
    assert_eq!(half_way().report("")["resume"], json!(null));
}

#[test]
fn kubespray_is_limited_to_the_hosts_that_are_left_by_their_inventory_names() {
    let case = half_way();
    case.write("hosts.ini", "[kube_control_plane]\nn1\n[kube_node]\nb kube_override_hostname=n2\nn3\nn4 drain_nodes=False\n");
    let report = case.report("--resume --profile kubespray -i hosts.ini");
    assert_eq!(outcome(&report), "at-risk cordoned-node-not-drained");
    assert_eq!(
        report["resume"]["next"][0]["commands"][1],
        "ansible-playbook -b -i hosts.ini upgrade-cluster.yml --limit b,n3,n4 -e serial=1"
    );
}
