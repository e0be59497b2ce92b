//! Effort follows doubt, and a verdict depends only on what can affect it.

use std::num::NonZero;

use itertools::Itertools;
use serde_json::json;

use super::support::prediction::{kinds, predict, simulator_of, verdicts};
use super::support::{HOST, REQUIRED, Sketch, random_items};
use crate::cluster::Cluster;
use crate::drain::*;
use crate::scenario::Scenario;

/// Draining t1 strands `web` if both small pods reach t2 before it does.
fn tight(sketch: Sketch) -> Sketch {
    (sketch.nodes("t1", 8).nodes("t2", 3))
        .workload("ReplicaSet", "t-web", "t1 t1", "1500m")
        .budget("t-web", "maxUnavailable", 1)
        .workload("ReplicaSet", "t-small", "t1 t1", "1")
        .pool("t", "t-")
}

/// Twelve small replicas for each node, under budgets.
fn roomy(count: usize) -> (Sketch, String) {
    let nodes = (0..count).map(|number| format!("r{number:04}")).collect_vec();
    let mut sketch = Sketch::default().nodes(&nodes.join(" "), 4);
    for number in 0..count * 3 {
        let at = (0..4).map(|replica| &nodes[(number + 7 * replica) % count]).join(" ");
        let app = format!("r-{number:04}");
        sketch = sketch.workload("ReplicaSet", &app, &at, "100m").budget(&app, "maxUnavailable", 1);
    }
    (sketch, nodes.join(" "))
}

/// One pod that may run anywhere joins the tight pool to the rest of the cluster.
fn with_tight_corner(count: usize) -> (Sketch, String) {
    let (large, nodes) = roomy(count);
    let anywhere = json!({"spec": {"tolerations": [{"operator": "Exists"}]}});
    let sketch = tight(large).workload("ReplicaSet", "bridge", "r0100", "1m");
    (sketch.edit("Pod", "bridge", &anywhere), nodes)
}

fn with_runs(mut scenario: Scenario, runs: usize) -> Prediction {
    scenario.request.runs = NonZero::new(runs);
    predict(&scenario)
}

#[test]
fn a_stranding_says_how_often_it_happens_and_what_is_lacking() {
    let prediction = with_runs(tight(Sketch::default()).draining("t1"), 480);
    let [obstacle] = &prediction.obstacles[..] else { panic!("{:?}", prediction.obstacles) };
    assert!(obstacle.is_stranding() && !obstacle.is_certain);
    // Both small pods come before web in a sixth of the orders of four evictions, and in a third
    // of the orders of three replacements. The queue has something of each.
    let Chance { failed, runs } = obstacle.chance.unwrap();
    assert!((runs / 6..runs / 3).contains(&failed), "{failed} of {runs}");
    assert_eq!(obstacle.lack.as_ref().unwrap().amounts, [("cpu".into(), 500)]);
}

#[test]
fn runs_go_where_the_doubt_is() {
    let runs =
        |scenario| predict(&scenario).nodes.iter().map(|node| node.runs).dedup().collect_vec();
    let ((small, few), (large, many)) = (roomy(10), roomy(120));
    assert_eq!(runs(small.draining(&few)), [60]);
    assert_eq!(runs(large.draining(&many)), [2]);
    assert_eq!(runs(tight(large).draining(&format!("t1 {many}"))), [132, 2]);
}

#[test]
fn a_tight_corner_of_a_partition_too_large_to_scout_is_searched() {
    let (sketch, nodes) = with_tight_corner(3400);
    let prediction = predict(&sketch.draining(&format!("t1 {nodes}")));
    assert_eq!(prediction.nodes.iter().map(|node| node.runs).dedup().collect_vec(), [480, 2]);
    assert_eq!(kinds(&prediction), [ObstacleKind::ReplacementUnschedulable]);
    assert!(prediction.obstacles[0].chance.unwrap().failed > 0 && !prediction.is_cut_short);
}

#[test]
fn runs_branch_off_shortly_before_a_near_miss_and_give_its_true_odds() {
    let (sketch, nodes) = with_tight_corner(200);
    for order in [format!("t1 {nodes}"), format!("{nodes} t1")] {
        let prediction = predict(&sketch.draining(&order));
        let runs = |verdict| {
            let nodes = prediction.nodes.iter().filter(|node| node.verdict == verdict);
            nodes.map(|node| node.runs).sorted().collect_vec()
        };
        assert!(runs(Verdict::AtRisk)[0] >= 480 && runs(Verdict::Drains)[100] < 60);
        assert_eq!(kinds(&prediction), [ObstacleKind::ReplacementUnschedulable]);
        let Chance { failed, runs } = prediction.obstacles[0].chance.unwrap();
        assert!((runs / 6..runs / 3).contains(&failed), "{failed} of {runs}");
    }
}

#[test]
fn a_search_ends_once_it_is_a_no_go_unless_every_risk_is_wanted() {
    let idle = ["t1"; 300].join(" ");
    let sketch = tight(Sketch::default().workload("ReplicaSet", "t-idle", &idle, "0"));
    let mut scenario = sketch.draining("t1");
    let settled = predict(&scenario);
    scenario.request.wants_every_risk = true;
    let full = predict(&scenario);
    assert!(!settled.is_go() && !full.is_go());
    assert!(settled.nodes[0].runs < 150 && full.nodes[0].runs > 400);
}

#[test]
fn a_trial_begins_no_search_that_it_cannot_finish() {
    let (sketch, nodes) = roomy(10);
    let scenario = sketch.draining(&nodes);
    let cluster = Cluster::new(&scenario);
    let model = Model::new(&cluster);
    let simulator = simulator_of(&model);
    let trial = |max_work| simulator.trial(&scenario.request, max_work, &mut |_| false);
    // Of the 60 runs, 40 are no best cases, and each evicts 120 pods.
    assert_eq!(trial(4_800), (Trial::Go, 4_800));
    assert_eq!(trial(4_799), (Trial::Unsearched(Vec::new()), 120));
}

#[test]
fn pending_replicas_that_could_never_run_cost_no_time() {
    let pending = ["-"; 500].join(" ");
    let sketch = Sketch::default().nodes("a b", 4).workload("ReplicaSet", "many", &pending, "40m");
    let scenario = sketch.draining("a");
    assert_eq!(Model::new(&Cluster::new(&scenario)).unsettled.len(), 2 * (4096 / 64) + 1);
}

#[test]
fn too_few_runs_leave_tight_room_at_risk_and_ample_room_settled() {
    let just_enough = tight(Sketch::default()).edit(
        "Node",
        "t2",
        &json!({"status": {"allocatable": {"cpu": "4"}}}),
    );
    assert_eq!(kinds(&with_runs(just_enough.draining("t1"), 59)), [ObstacleKind::SearchCutShort]);
    assert_eq!(verdicts(&with_runs(just_enough.draining("t1"), 60)), [Verdict::Drains]);
    let (sketch, nodes) = roomy(10);
    assert_eq!(verdicts(&with_runs(sketch.draining(&nodes), 1)), [Verdict::Drains; 10]);
}

#[test]
fn unrelated_nodes_and_pods_change_no_prediction() {
    let (others, other_nodes) = roomy(90);
    let others = others.pool("r", "r-");
    let mut hedged = 0;
    for seed in 0..60 {
        let mut items = random_items(seed, 3 + seed as usize % 6);
        // These two would reach the other nodes, or count them as empty domains.
        items.iter_mut().filter(|item| item["kind"] == "Pod").for_each(|pod| {
            let spec = pod["spec"].as_object_mut().unwrap();
            spec.retain(|key, _| key != "tolerations" && key != "topologySpreadConstraints");
        });
        let names = (0..3 + seed % 6).map(|number| format!("n{number}")).collect_vec();
        let answer = |sketch: &Sketch, nodes: String, pause| {
            let mut scenario = sketch.draining(&nodes);
            scenario.request.options.procedure.pause = pause;
            let flags = &mut scenario.request.options.flags;
            (flags.timeout, flags.force, flags.delete_emptydir_data) = (120, true, true);
            let predicted = nodes
                .split(' ')
                .zip(predict(&scenario).nodes)
                .filter(|(name, _)| name.starts_with('n'));
            predicted.map(|(_, node)| (node.verdict, node.times.drain, node.runs)).collect_vec()
        };
        let alone = answer(&Sketch(items.clone()), names.join(" "), 0);
        let waiting = answer(&Sketch(items.clone()), names.join(" "), 3600);
        let padded = Sketch([items, others.0.clone()].concat());
        assert_eq!(answer(&padded, names.join(" "), 0), alone, "seed {seed}");
        let in_between =
            names.iter().map(String::as_str).interleave(other_nodes.split(' ')).join(" ");
        // Without a pause, the other nodes' time would be time for replacements to start.
        assert_eq!(
            answer(&padded, in_between, 3600),
            waiting,
            "seed {seed}, with the others drained too"
        );
        hedged += alone.iter().filter(|(verdict, ..)| *verdict == Verdict::AtRisk).count();
    }
    assert!(hedged >= 10, "{hedged}");
}

#[test]
fn the_quick_answer_agrees_with_the_verdicts() {
    let mut answers = Vec::new();
    for seed in 0..60 {
        let mut scenario = super::support::random_scenario(seed, 4);
        (
            scenario.request.options.flags.force,
            scenario.request.options.flags.delete_emptydir_data,
        ) = (true, true);
        let cluster = Cluster::new(&scenario);
        let answer =
            simulator_of(&Model::new(&cluster))
                .trial(&scenario.request, usize::MAX, &mut |_| false);
        let answer = answer.0 == crate::drain::Trial::Go;
        assert_eq!(answer, verdicts(&predict(&scenario)) == [Verdict::Drains; 4], "seed {seed}");
        answers.push(answer);
    }
    assert!(!answers.iter().all_equal());
}

#[test]
fn a_node_that_a_rival_can_close_is_no_ample_room() {
    let (large, nodes) = roomy(900);
    let only_on = |names: &[&str]| {
        let term = json!({"matchExpressions": [{"key": HOST, "operator": "In", "values": names}]});
        json!({"spec": {"affinity": {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [term]}}}}})
    };
    let shuns_db = json!([{"topologyKey": HOST, "labelSelector": {"matchLabels": {"app": "db"}}}]);
    for rival in ["cache", "etl", "batch"] {
        let sketch = (large.clone().nodes("x0 x1 x2 x3", 64))
            .workload("ReplicaSet", "db", "x1 x1", "1")
            .budget("db", "maxUnavailable", 1)
            .edit("Pod", "db", &only_on(&["x1", "x2"]))
            .workload("ReplicaSet", rival, "x0", "1")
            .edit("Pod", rival, &only_on(&["x0", "x2", "x3"]))
            .edit(
                "Pod",
                rival,
                &json!({"spec": {"affinity": {"podAntiAffinity": {REQUIRED: shuns_db}}}}),
            );
        let prediction = predict(&sketch.draining(&format!("x0 x1 {nodes}")));
        assert_eq!(prediction.nodes[1].verdict, Verdict::AtRisk, "{rival}");
        assert!(prediction.nodes[1].runs >= 60, "{rival}");
    }
}

#[test]
fn a_likely_stranding_does_not_hide_another_on_its_island() {
    let likely = |sketch: Sketch, pool: &str| {
        let (full, other, web) = (format!("{pool}1"), format!("{pool}2"), format!("{pool}-web"));
        (sketch.nodes(&full, 40).nodes(&other, 2))
            .workload("ReplicaSet", &web, &[&full; 2].iter().join(" "), "2")
            .budget(&web, "maxUnavailable", 1)
            .workload("ReplicaSet", &format!("{pool}-small"), &[&full; 60].iter().join(" "), "100m")
            .pool(pool, &format!("{pool}-"))
    };
    let anywhere = json!({"spec": {"tolerations": [{"operator": "Exists"}]}});
    let sketch =
        likely(likely(Sketch::default(), "a"), "b").workload("ReplicaSet", "joint", "a1", "0");
    let prediction = predict(&sketch.edit("Pod", "joint", &anywhere).draining("a1 b1"));
    assert_eq!(verdicts(&prediction), [Verdict::AtRisk; 2]);
    assert!(
        prediction
            .obstacles
            .iter()
            .filter_map(|o| o.chance)
            .all(|odds| odds.failed * 2 > odds.runs)
    );
}
