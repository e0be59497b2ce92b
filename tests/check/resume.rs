//! The morning after an upgrade that stopped.

use serde_json::json;

use crate::{
    cluster::nodes,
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
    assert_eq!(on(nodes("n1 n2").web("n1 n2", "1"), "n2", "v1.34.10").batches("--resume"), "n1");
    assert_eq!(nodes("n1 n2").web("n1 n2", "1").batches("--resume"), "n1 n2");
    half_way().run("n1 --resume").assert_refused(&["no node is left", "1.35.2"]);
    nodes("n1 n2")
        .web("n1 n2", "1")
        .run("--resume --to-version 1.34")
        .assert_refused(&["patch number"]);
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
