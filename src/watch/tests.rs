use serde_json::{Value, json};

use super::*;
use crate::objects::Item;
use crate::plan::Kubectl;
use crate::scenario::NodeOrder;
use crate::scenario::measured::{MeasuredTimes, Times};
use crate::unit_tests::support::RULES;

const T0: i64 = 1_800_000_000;

fn time(second: i64) -> String {
    Time(T0 + second).to_string()
}

fn node(name: &str, is_cordoned: bool) -> Value {
    json!({"kind": "Node", "metadata": {"name": name}, "spec": {"unschedulable": is_cordoned},
        "status": {"allocatable": {"cpu": 4, "pods": 110}, "conditions": [{"type": "Ready", "status": "True"}]}})
}

fn pod(name: &str, node: &str) -> Value {
    let owner = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "web-abc", "controller": true});
    json!({"kind": "Pod",
        "metadata": {"name": name, "namespace": "shop", "uid": name, "labels": {"pod-template-hash": "abc"}, "ownerReferences": [owner]},
        "spec": {"nodeName": node, "containers": [{"name": "main", "image": "web:1"}]},
        "status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}],
            "containerStatuses": [{"name": "main", "state": {"running": {"startedAt": time(-900)}}}]}})
}

/// At second 10, with 30 of grace.
fn deleted(mut pod: Value) -> Value {
    pod["metadata"]["deletionTimestamp"] = json!(time(40));
    pod["metadata"]["deletionGracePeriodSeconds"] = json!(30);
    pod
}

fn exited(mut pod: Value, second: Option<i64>) -> Value {
    pod["status"]["containerStatuses"][0]["state"] =
        json!({"terminated": {"finishedAt": second.map(time)}});
    pod
}

fn objects(all: &[Value]) -> Objects {
    let mut objects = Objects::default();
    for item in all {
        objects.put(Item::parse(item["kind"].as_str().unwrap().parse().unwrap(), item).unwrap());
    }
    objects
}

fn reference(object: &Value) -> ObjectRef {
    let [namespace, name] =
        ["namespace", "name"].map(|key| object["metadata"][key].as_str().unwrap_or_default());
    ObjectRef::of_version("", object["kind"].as_str().unwrap(), namespace, name)
}

struct Play<'a>(Watch<'a>);

impl Play<'_> {
    fn tell(&mut self, second: f64, event: WatchEvent) -> &mut Self {
        self.0.apply(T0 as f64 + second, event);
        self
    }

    fn put(&mut self, second: f64, object: Value) -> &mut Self {
        let event = WatchEvent::Put {
            reference: reference(&object),
            object: objects(&[object]).into(),
            scheduler_says: None,
        };
        self.tell(second, event)
    }

    fn remove(&mut self, second: f64, object: Value) -> &mut Self {
        let event = WatchEvent::Deleted(reference(&object));
        self.put(second, object).tell(second, event)
    }

    fn evict(&mut self) -> &mut Self {
        self.put(9.5, node("n1", true)).put(10.2, deleted(web()))
    }

    fn cut_off(&mut self, second: f64) -> &mut Self {
        self.tell(second, WatchEvent::CutOff { since: T0 as f64 + second, why: String::new() })
    }

    fn list_no_pods(&mut self, second: f64) -> &mut Self {
        self.tell(
            second,
            WatchEvent::Listed(WholeList {
                like: ObjectRef::new(Kind::Pod, "", ""),
                all: FxHashSet::default(),
            }),
        )
    }
}

fn web() -> Value {
    pod("web-abc-1", "n1")
}

/// What a watch of n1 has recorded by second 100, and that node's progress.
fn watched(script: impl FnOnce(&mut Play<'_>)) -> (Record, Progress) {
    let renderer = FixRenderer { rules: &RULES, kubectl: Kubectl::default() };
    let mut request = DrainRequest {
        node_order: NodeOrder { nodes: vec!["n1".into()], ..NodeOrder::default() },
        ..DrainRequest::default()
    };
    request.options.flags.timeout = 60;
    let scenario =
        Scenario::new(objects(&[node("n1", false), node("n2", false), web()]), request.clone());
    let mut play = Play(Watch::new(scenario, request, &renderer, T0 as f64).unwrap());
    script(&mut play);
    play.0.look(T0 as f64 + 100.0);
    play.0.finish(T0 as f64 + 100.0);
    (play.0.take_times(), play.0.nodes.remove(0))
}

fn paces(script: impl FnOnce(&mut Play<'_>)) -> MeasuredTimes {
    watched(script).0.workloads.into_values().exactly_one().unwrap()
}

#[test]
fn a_stop_is_timed_from_its_deletion_and_named_by_its_deployment() {
    let (record, node) =
        watched(|play| _ = play.evict().remove(13.4, exited(deleted(web()), Some(13))));
    let (revision, paces) = record.workloads.first_key_value().unwrap();
    assert_eq!(
        (&*revision.kind, &*revision.name, revision.grace_seconds),
        ("Deployment", "web", 30)
    );
    assert_eq!(paces.stop, Times::of_finished(4));
    assert_eq!((node.is_drained(), node.seconds(0.0)), (true, Some(4)));
}

#[test]
fn what_did_not_finish_by_itself_is_only_at_least() {
    let still_stopping = paces(|play| _ = play.evict());
    let killed = paces(|play| _ = play.evict().remove(41.5, exited(deleted(web()), Some(41))));
    let forced = paces(|play| _ = play.evict().remove(15.5, deleted(web())));
    assert_eq!(
        [still_stopping.stop, killed.stop, forced.stop],
        [30, 30, 4].map(Times::of_unfinished)
    );
}

#[test]
fn a_pod_that_was_not_at_work_shows_nothing() {
    let mut crashed = exited(web(), Some(1));
    crashed["status"]["conditions"][0]["status"] = json!("False");
    let (record, _) = watched(|play| {
        _ = play
            .put(2.0, crashed.clone())
            .put(10.2, deleted(crashed.clone()))
            .remove(10.5, deleted(crashed))
    });
    assert_eq!(record, Record::default());
}

#[test]
fn a_cut_off_adds_nothing_to_a_time() {
    let back = |play: &mut Play<'_>| _ = play.tell(71.0, WatchEvent::InTouch);
    let overrides = paces(|play| {
        back(play.evict().cut_off(12.0).remove(70.0, exited(deleted(web()), Some(16))))
    });
    assert_eq!((overrides.stop, overrides.past_grace), (Times::of_finished(7), 0));
    let untold =
        paces(|play| back(play.evict().cut_off(14.0).remove(70.0, exited(deleted(web()), None))));
    let vanished = paces(|play| back(play.evict().cut_off(14.0).list_no_pods(70.0)));
    let missed = paces(|play| back(play.cut_off(5.0).list_no_pods(70.0)));
    assert_eq!([untold.stop, vanished.stop, missed.stop], [3, 3, 0].map(Times::of_unfinished));
}

#[test]
fn a_node_that_came_back_out_of_sight_is_judged_by_its_pods() {
    let (_, progress) = watched(|play| {
        play.evict()
            .cut_off(12.0)
            .put(70.0, node("n1", false))
            .list_no_pods(70.5)
            .tell(72.0, WatchEvent::InTouch);
    });
    assert!(progress.phase == Phase::Back && progress.is_end_late);
    let (record, progress) =
        watched(|play| _ = play.put(9.5, node("n1", true)).put(50.0, node("n1", false)));
    assert!(progress.phase == Phase::GivenUp && record.nodes.is_empty());
}

#[test]
fn a_replacement_is_timed_apart_from_its_volume_and_a_node_until_it_is_back() {
    let replacement = |is_ready: bool| {
        let mut new = pod("web-abc-2", "n2");
        new["metadata"]["creationTimestamp"] = json!(time(10));
        new["spec"]["volumes"] =
            json!([{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]);
        new["status"]["conditions"] = json!([
            {"type": "PodScheduled", "status": "True", "lastTransitionTime": time(10)},
            {"type": "Ready", "status": if is_ready { "True" } else { "False" }},
        ]);
        new
    };
    let claim = json!({"kind": "PersistentVolumeClaim", "metadata": {"name": "data", "namespace": "shop"}, "spec": {"volumeName": "pv"}});
    let attachment = json!({"kind": "VolumeAttachment", "metadata": {"name": "a"},
        "spec": {"nodeName": "n2", "source": {"persistentVolumeName": "pv"}}, "status": {"attached": true}});
    let (record, _) = watched(|play| {
        play.put(1.0, claim)
            .evict()
            .put(10.3, replacement(false))
            .remove(14.0, exited(deleted(web()), Some(13)));
        play.put(21.0, attachment)
            .put(26.0, replacement(true))
            .put(60.0, replacement(false))
            .put(70.0, replacement(true));
        play.put(74.0, node("n1", false));
    });
    let paces = record.workloads.values().exactly_one().unwrap();
    assert_eq!(
        [paces.volume_move, paces.start, record.nodes["n1"]],
        [7, 5, 60].map(Times::of_finished)
    );
}

#[test]
fn a_drain_that_failed_is_remembered_after_one_that_went_through() {
    let (_, progress) = watched(|play| {
        play.put(9.5, node("n1", true)).put(30.0, node("n1", false));
        play.put(50.0, node("n1", true)).remove(55.0, exited(deleted(web()), Some(54)));
    });
    let failure = progress.failures.iter().exactly_one().ok().unwrap();
    assert!(progress.is_drained() && !failure.is_timeout);
    assert_eq!((failure.seconds, &*failure.left[0].pod), (Some(21), "shop/web-abc-1"));

    let (_, late) = watched(|play| _ = play.evict());
    assert!(late.failures.iter().exactly_one().ok().unwrap().is_timeout);
}

#[test]
fn a_pdb_is_not_said_to_lack_pods_that_it_has() {
    let budget = |wanted: i64| {
        json!({"kind": "PodDisruptionBudget", "metadata": {"name": "web", "namespace": "shop"},
            "spec": {"minAvailable": wanted, "selector": {}},
            "status": {"desiredHealthy": wanted, "currentHealthy": 2, "expectedPods": 2}})
    };
    let reason = |wanted| {
        let (_, mut progress) = watched(|play| {
            play.put(1.0, pod("web-abc-2", "n2")).put(1.0, budget(wanted));
            play.put(90.0, node("n1", true));
        });
        progress.left.remove(0).reason
    };
    assert_eq!(reason(2), "is blocked by PDB web, which needs 2 pods healthy and has 2");
    assert!(reason(1).starts_with("is not evicted yet"), "{}", reason(1));
}

#[test]
fn a_fix_holds_no_flag_that_was_only_inferred() {
    let (_, progress) = watched(|play| _ = play.evict());
    let fix = progress.blockers[0].fix.as_ref().unwrap();
    assert!(
        fix.command.starts_with("kubectl drain n1 --ignore-daemonsets --timeout="),
        "{}",
        fix.command
    );
}
