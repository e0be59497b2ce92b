//! The scheduler's scores, against values worked out from its formulas.

use serde_json::{Value, json};

use super::Occupancy;
use crate::cluster::Cluster;
use crate::drain::Model;
use crate::unit_tests::support::{HOST, PREFERRED, Sketch};

/// Of nodes a and b, for the pod of `web` that is Pending.
const ANY_MARGIN: i64 = 10_000;

#[test]
fn passing_over_nodes_loses_none_that_could_win() {
    for seed in 0..6 {
        let scenario = crate::unit_tests::support::random_scenario(seed, 40);
        let cluster = Cluster::new(&scenario);
        let (model, nodes) = (Model::new(&cluster), Vec::from_iter(cluster.nodes.indices()));
        let occupancy = Occupancy::new(&model.placement);
        for template in cluster.templates.indices() {
            let mut expected = occupancy.best_scored(template, &nodes, ANY_MARGIN);
            let best = expected.iter().map(|(_, score)| *score).max().unwrap();
            expected.retain(|(_, score)| *score >= best - 3);
            assert_eq!(occupancy.best_scored(template, &nodes, 3), expected, "seed {seed}");
        }
    }
}

fn scores(sketch: &Sketch) -> Vec<i64> {
    let scenario = sketch.draining("a");
    let cluster = Cluster::new(&scenario);
    let pod = cluster.pods.iter().find(|pod| pod.node.is_none()).unwrap();
    let nodes: Vec<_> = cluster.nodes.indices().collect();
    let model = Model::new(&cluster);
    let all = Occupancy::new(&model.placement).best_scored(pod.template, &nodes, ANY_MARGIN);
    all.into_iter().map(|(_, score)| score).collect()
}

/// How many more points b gets than a, once the pods or nodes have these fields too.
fn gain_of_b(sketch: &Sketch, kind: &str, name: &str, fields: &Value) -> i64 {
    let [before, after] = [sketch, &sketch.clone().edit(kind, name, fields)].map(scores);
    (after[1] - after[0]) - (before[1] - before[0])
}

fn beside_cache() -> Sketch {
    Sketch::default().nodes("a b", 4).workload("ReplicaSet", "cache", "a", "1").workload(
        "ReplicaSet",
        "web",
        "-",
        "1",
    )
}

#[test]
fn the_emptier_and_more_balanced_node_scores_higher() {
    // LeastAllocated, BalancedAllocation, and spread with no replica anywhere.
    assert_eq!(scores(&beside_cache()), [(50 + 96) / 2 + 76 + 200, (75 + 98) / 2 + 88 + 200]);
}

#[test]
fn a_replica_on_the_node_costs_a_share_of_the_spread_score() {
    let sketch = Sketch::default().nodes("a b", 4).workload("ReplicaSet", "web", "a -", "1");
    // The raw scores are round(ln 4 + 2) = 3 and 2.
    assert_eq!(scores(&sketch), [(50 + 96) / 2 + 76 + 2 * 66, (75 + 98) / 2 + 88 + 200]);
}

#[test]
fn a_container_without_requests_still_fills_a_node() {
    let sketch = beside_cache().edit("Pod", "cache", &json!({"spec": {"containers": [{}]}}));
    assert_eq!(scores(&sketch)[0], (72 + 93) / 2 + 88 + 200);
}

#[test]
fn preferences_count_with_their_plugins_weights() {
    let sketch = beside_cache();
    let pods = |kind: &str, app: &str| {
        let term = json!({"topologyKey": HOST, "labelSelector": {"matchLabels": {"app": app}}});
        json!({"spec": {"affinity": {kind: {PREFERRED: [{"weight": 10, "podAffinityTerm": term}]}}}})
    };
    assert_eq!(gain_of_b(&sketch, "Pod", "web", &pods("podAntiAffinity", "cache")), 200);
    assert_eq!(gain_of_b(&sketch, "Pod", "web", &pods("podAffinity", "cache")), -200);
    assert_eq!(gain_of_b(&sketch, "Pod", "cache", &pods("podAntiAffinity", "web")), 200);
    let on_a = json!({"weight": 1, "preference": {"matchExpressions": [{"key": HOST, "operator": "In", "values": ["a"]}]}});
    assert_eq!(
        gain_of_b(
            &sketch,
            "Pod",
            "web",
            &json!({"spec": {"affinity": {"nodeAffinity": {PREFERRED: [on_a]}}}})
        ),
        -200
    );
    let taint = json!({"spec": {"taints": [{"key": "busy", "effect": "PreferNoSchedule"}]}});
    assert_eq!(gain_of_b(&sketch, "Node", "a", &taint), 300);
}

#[test]
fn a_preference_that_an_old_snapshot_left_empty_rules_out_no_node() {
    let unread = json!({"spec": {"affinity": {"nodeAffinity": {PREFERRED: [{}]}}}});
    assert_eq!(scores(&beside_cache().edit("Pod", "web", &unread)), [0, 0]);
}

#[test]
fn a_soft_spread_of_other_pods_than_its_own_rules_out_no_node() {
    let spread = |app: &str| {
        let selector = json!({"matchLabels": {"app": app}});
        let constraint = json!({"maxSkew": 1, "topologyKey": HOST, "whenUnsatisfiable": "ScheduleAnyway", "labelSelector": selector});
        scores(&beside_cache().edit(
            "Pod",
            "web",
            &json!({"spec": {"topologySpreadConstraints": [constraint]}}),
        ))
    };
    assert_eq!(spread("wbe"), [0, 0]);
    assert_eq!(spread("web"), scores(&beside_cache()));
}
