//! Given and proposed batches.

use serde_json::{Value, json};

use crate::{
    cluster::nodes,
    support::{Case, list, outcome, text},
};

fn flags(batches: &Value) -> String {
    let flag = |batch: &Value| {
        format!("--batch {} ", list(batch).iter().map(text).collect::<Vec<_>>().join(","))
    };
    list(batches).iter().map(flag).collect()
}

/// Neighbours share a workload, so no even width will do. No pod has anywhere else to go.
fn neighbours() -> Case {
    let case = nodes("a b c d z").label("Node", "z", "node-role.kubernetes.io/control-plane", "");
    case.app("ReplicaSet", "one", "a b", "3").app("ReplicaSet", "two", "c d", "3").app(
        "DaemonSet",
        "etcd",
        "z",
        "3",
    )
}

#[test]
fn given_batches_are_drained_as_given() {
    assert_eq!(neighbours().batches("--batch d,node/a --batch z --batch b"), "d+a z b");
    assert_eq!(neighbours().batches("--profile kubespray --batch d,a --batch b"), "d+a b");
    assert_eq!(
        neighbours().report("--max-unavailable 3")["plan"]["batches"],
        json!([["z", "a", "b"], ["c", "d"]])
    );
    for (words, cause) in [
        ("--batch a,b --batch a", "a twice"),
        ("--batch ,", "name its nodes"),
        ("--batch a,e", "no node `e`"),
        ("--batch a b", "cannot be used"),
    ] {
        neighbours().run(words).assert_refused(&[cause]);
    }
}

#[test]
fn a_plan_that_leaves_the_given_batches_says_so() {
    let case = nodes("a b c").web("a b", "3").app("DaemonSet", "large", "c", "3");
    let report = case.report("--batch a,b --batch c");
    assert_eq!(outcome(&report), "blocked replacement-unschedulable");
    assert_eq!(
        (&report["plan"]["batches"], list(&report["plan"]["settings"]).len()),
        (&json!([["a"], ["b"], ["c"]]), 1)
    );
}

#[test]
fn the_proposal_pairs_nodes_that_share_no_workload() {
    let plan = &neighbours().report("--propose-batches --node-time 10m")["plan"];
    assert_eq!(plan["batches"], json!([["z"], ["a", "c"], ["b", "d"]]));
    assert_eq!(plan["proposal"]["bestEvenWidth"], 1);
    assert_eq!(
        neighbours().report(&format!("--node-time 10m {}", flags(&plan["batches"])))["schedule"]["upgradeSeconds"],
        plan["proposal"]["seconds"]
    );
}

#[test]
fn it_is_told_in_the_terms_of_the_tool() {
    let commands = |profile: &str| {
        neighbours().report(&format!("--propose-batches --profile {profile}"))["plan"]["run"]["commands"].clone()
    };
    let play = "ansible-playbook -b -i INVENTORY upgrade-cluster.yml --limit";
    assert_eq!(
        list(&commands("kubespray"))[1..],
        [
            "etcd:kube_control_plane --tags download,etcd",
            "kube_control_plane -e serial=1",
            "a,c -e serial=2",
            "b,d -e serial=2"
        ]
        .map(|rest| json!(format!("{play} {rest}")))
    );
    assert_eq!(commands("rke2"), json!([]));
    assert!(
        neighbours().run("--propose-batches --profile rke2").out.contains("rke2 cannot be told")
    );
    assert!(
        neighbours()
            .run("--propose-batches -o script")
            .out
            .contains("  batch z\n  batch a c\n  batch b d\n")
    );
}

#[test]
fn a_workload_may_fall_lower_but_not_go_down_or_lose_its_quorum() {
    let plan = |kind, homes| {
        let case = nodes("a b c d").app(kind, "web", homes, "3");
        case.report("--propose-batches --node-time 10m --wait-for-pods")["plan"].clone()
    };
    let widest = |plan: &Value| list(&plan["batches"]).iter().map(|batch| list(batch).len()).max();
    let stateless = plan("ReplicaSet", "a b c d");
    assert_eq!(list(&stateless["batches"]).len(), 2);
    assert_eq!(stateless["proposal"]["lowered"][0]["name"], "web");
    assert_eq!(stateless["proposal"].get("bolder"), Some(&Value::Null));
    // Three of its four members make a majority.
    assert_eq!(widest(&plan("StatefulSet", "a b c d")), Some(1));
}

#[test]
fn a_proposal_keeps_to_a_budget_that_the_drain_does_not_ask() {
    let widest = |case: Case| {
        let words = "--propose-batches --node-time 10m --wait-for-pods --disable-eviction";
        list(&case.report(words)["plan"]["batches"]).iter().map(|batch| list(batch).len()).max()
    };
    assert_eq!(widest(nodes("a b c d").app("ReplicaSet", "web", "a b c d", "3")), Some(2));
    assert_eq!(widest(nodes("a b c d").web("a b c d", "3")), Some(1));
}

#[test]
fn no_proposal_takes_every_node_although_each_workload_is_down_in_any_case() {
    let case =
        nodes("a b c d").app("ReplicaSet", "one", "a", "1").app("ReplicaSet", "two", "d", "1");
    let plan = &case.report("--propose-batches --node-time 10m")["plan"];
    assert_eq!((list(&plan["batches"]).len(), &plan["proposal"]["downLonger"]), (2, &json!([])));
}

#[test]
fn nodes_that_some_pods_depend_on_go_first_and_no_batch_spans_two_zones() {
    let mut case = nodes("a1 a2 a3 a4 x1 x2").app("ReplicaSet", "web", "a1 a2 a3 a4", "100m");
    for (node, zone) in [("a1", "east"), ("a2", "west"), ("a3", "east"), ("a4", "west")] {
        case = case.label("Node", node, "topology.kubernetes.io/zone", zone);
    }
    let case = (case.label("Node", "x1", "pool", "x").label("Node", "x2", "pool", "x"))
        .app("ReplicaSet", "picky", "x1 x2", "100m")
        .set("Pod", "picky", json!({"spec": {"nodeSelector": {"pool": "x"}}}));
    let plan = &case.report("--propose-batches --node-time 10m")["plan"];
    assert_eq!(plan["batches"], json!([["x1"], ["x2"], ["a1", "a3"], ["a2", "a4"]]));
}

#[test]
fn another_order_is_found_where_the_given_one_is_no_go() {
    assert_eq!(
        Case::named("busy-24").report("--timeout 2m --propose-batches")["plan"]["proposal"],
        Value::Null
    );

    let case = Case::named("busy-27");
    let report = case.report("--timeout 2m --propose-batches");
    assert_eq!(
        (&report["go"], &report["plan"]["proposal"]["reordered"]),
        (&json!(false), &json!(true))
    );
    assert_eq!(
        case.report(&format!("--timeout 2m {}", flags(&report["plan"]["batches"])))["go"],
        true
    );
}
