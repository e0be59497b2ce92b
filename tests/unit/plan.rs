//! What single fixes and plans do.

use serde_json::{Value, json};

use super::support::{HOST, RULES, Sketch};
use crate::assess::{Assessor, Depth};
use crate::cluster::Cluster;
use crate::drain::{Model, Verdict};
use crate::objects::{Kind, ObjectRef};
use crate::plan::*;
use crate::rules::Cost;
use crate::scenario::{Change, Edit, PathKey, Scenario, Setting};

fn with_advisor<T>(scenario: &Scenario, ask: impl FnOnce(&mut Advisor<'_>) -> T) -> T {
    let cluster = Cluster::new(scenario);
    let model = Model::new(&cluster);
    let assessor = Assessor::new(&model, &RULES).unwrap();
    ask(&mut Advisor::new(&assessor, &assessor.assess(Depth::AllRules).unwrap()))
}

pub fn plan(scenario: &Scenario) -> FoundPlan {
    with_advisor(scenario, |advisor| search(advisor, &RULES).unwrap())
}

fn summaries(plan: &FoundPlan) -> Vec<String> {
    plan.steps.iter().map(|step| step.as_fix().summary).collect()
}

fn web() -> Sketch {
    Sketch::default().nodes("a b", 4).workload("ReplicaSet", "web", "a a", "1").budget(
        "web",
        "maxUnavailable",
        1,
    )
}

/// The patches that a command and its undo send.
fn patches(action: &Action) -> [Value; 2] {
    let commands = Kubectl::default().commands(action).unwrap();
    [commands.change, commands.undo.unwrap()].map(|command| {
        serde_json::from_str(shlex::split(&command).unwrap().last().unwrap()).unwrap()
    })
}

#[test]
fn fixes_of_one_object_become_one_step_whose_undo_restores_what_was_read() {
    let objects = web().draining("a").objects;
    let budget = ObjectRef::new(Kind::PodDisruptionBudget, "kube-system", "web");
    let mut steps = Steps::default();
    for (summary, edit) in [
        ("allow 2; and no more", Edit::set(["spec", "maxUnavailable"], 2)),
        ("Allow unready pods.", Edit::set(["spec", "unhealthyPodEvictionPolicy"], "AlwaysAllow")),
        ("Allow 3.", Edit::set(["spec", "maxUnavailable"], 3)),
    ] {
        let action = Action::patch(&objects, budget.clone(), vec![edit]);
        steps.add(&action, &PlannedFix::new(action.clone(), Cost::Safe, summary));
    }
    let [step] = &steps.all[..] else { panic!("not one step") };
    assert_eq!(step.as_fix().summary, "Allow unready pods. Allow 3.");
    assert_eq!(
        patches(&step.action),
        [
            json!({"spec": {"maxUnavailable": 3, "unhealthyPodEvictionPolicy": "AlwaysAllow"}}),
            json!({"spec": {"maxUnavailable": 1, "unhealthyPodEvictionPolicy": null}}),
        ]
    );
}

#[test]
fn a_patch_names_only_the_list_element_that_it_changes() {
    let before = json!({"webhooks": [{"name": "a", "failurePolicy": "Fail"}, {"name": "b", "failurePolicy": "Fail"}]});
    let edits = vec![Edit::set(
        ["webhooks".into(), PathKey::Named("b".into()), "failurePolicy".into()],
        "Ignore",
    )];
    let object = ObjectRef::new(Kind::ValidatingWebhookConfiguration, "", "guard");
    let policy = |policy| json!({"webhooks": [{"name": "b", "failurePolicy": policy}]});
    assert_eq!(patches(&Action::Patch { object, before, edits }), ["Ignore", "Fail"].map(policy));
}

#[test]
fn a_change_touches_only_what_it_names() {
    let before = web().draining("a");
    let (mut after, node) = (before.clone(), ObjectRef::new(Kind::Node, "", "b"));
    after
        .apply(&Change::Edit(node.clone(), vec![Edit::set(["metadata", "labels", "disk"], "ssd")]))
        .unwrap();
    assert_eq!(after.objects.nodes[1].metadata.label("disk"), Some("ssd"));
    after.apply(&Change::Edit(node, vec![Edit::remove(["metadata", "labels", "disk"])])).unwrap();
    assert_eq!(after.objects, before.objects);
}

#[test]
fn a_fix_for_admission_revives_only_the_controllers_that_it_was_refusing() {
    let failing = json!({"status": {"conditions": [{"type": "ReplicaFailure", "status": "True"}]}});
    let sketch = (web().workload("ReplicaSet", "api", "a a", "1").budget("api", "maxUnavailable", 1))
        .edit("ReplicaSet", "", &failing)
        .edit("Pod", "web", &json!({"spec": {"priorityClassName": "gone"}}))
        .with(json!({"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "other"}}));
    let plan = plan(&sketch.draining("a"));
    let summaries = summaries(&plan);
    assert!(summaries.len() == 1 && summaries[0].starts_with("Recreate PriorityClass gone"));
    let left = plan.unresolved.iter().map(|left| left.finding.id.to_string()).collect::<Vec<_>>();
    assert!(
        left.len() == 1
            && left[0].starts_with("replacement-uncertain:PodDisruptionBudget/kube-system/api")
    );
}

#[test]
fn a_cause_behind_another_is_reported_and_fixed() {
    let sketch = Sketch::default().nodes("a", 4).workload("ReplicaSet", "db", "a a a", "1").budget(
        "db",
        "minAvailable",
        3,
    );
    let plan = plan(&sketch.draining("a"));
    let hidden: Vec<String> =
        plan.hidden.iter().map(|found| found.finding.id.to_string()).collect();
    assert_eq!(
        hidden,
        ["replacement-unschedulable:PodDisruptionBudget/kube-system/db:ReplicaSet/kube-system/db"]
    );
    assert!(plan.unresolved.is_empty() && plan.roll.nodes[0].drain_verdict == Verdict::Drains);
    assert_eq!(
        summaries(&plan),
        [
            "Set minAvailable of PDB kube-system/db to 0. The workload is down until its pods run again."
        ]
    );
}

#[test]
fn a_risk_of_placement_calls_for_a_node_and_not_for_downtime() {
    let sketch = (Sketch::default().nodes("a", 8).nodes("b", 3))
        .workload("ReplicaSet", "web", "a a", "1500m")
        .budget("web", "maxUnavailable", 1)
        .workload("ReplicaSet", "small", "a a", "1");
    let scenario = sketch.draining("a");
    let plan = plan(&scenario);
    assert!(plan.steps.is_empty() && !plan.unresolved.is_empty());
    let extra = with_advisor(&scenario, |advisor| {
        RoomTrials::default()
            .extra_nodes(advisor, &RULES, &advisor.assessment.findings[0])
            .unwrap()
            .unwrap()
    });
    assert_eq!(
        (extra.count, extra.like.as_str()),
        (1, scenario.objects.nodes[1].metadata.name.as_str())
    );
}

#[test]
fn a_width_that_fails_is_not_advised_because_a_greater_one_passes() {
    // Batches of two take p1 and p2 out together, and batches of three do not.
    let sketch = (Sketch::default().nodes("a b e f", 4).nodes("p1 p2", 4))
        .workload("ReplicaSet", "web", "p1 p2", "1")
        .budget("web", "maxUnavailable", 1)
        .pool("p", "web");
    let mut scenario = sketch.draining("a b p1 p2 e f");
    scenario.apply(&Change::Set(Setting::MaxUnavailable(2))).unwrap();
    let plan = plan(&scenario);
    assert_eq!(
        (summaries(&plan), plan.widths.all.as_ref().map(|width| width.nodes)),
        (vec!["Drain 1 node at a time.".into()], Some(1))
    );
    assert!(plan.roll.drains());
}

#[test]
fn above_a_hundred_nodes_the_advice_stays_below_a_width_that_fails_and_calls_no_other_unsafe() {
    let names = (0..120).map(|number| format!("n{number:03}")).collect::<Vec<_>>().join(" ");
    // Of the widths tried, only 5 and those from 10 on put these two in one batch.
    let sketch = (Sketch::default().nodes(&names, 4))
        .workload("StatefulSet", "db", "n005 n009", "1")
        .budget("db", "maxUnavailable", 1);
    let tied = |sketch: Sketch, (pod, node)| {
        sketch.edit("Pod", pod, &json!({"spec": {"nodeSelector": {HOST: node}}}))
    };
    let sketch = [("db-0", "n005"), ("db-1", "n009")].into_iter().fold(sketch, tied);
    let safe = plan(&sketch.draining(&names)).widths.all.unwrap();
    assert_eq!((safe.nodes, safe.fails_at, safe.is_largest), (3, Some(5), false));
}
