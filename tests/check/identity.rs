//! Each cause has an id of its own, which outlives its pods.

use serde_json::{Value, json};

use crate::support::{Case, list, text};

const DRAIN: &str = "--timeout 40s";

fn ids(report: &Value) -> Vec<&str> {
    let causes =
        list(&report["findings"]).iter().filter(|finding| finding["severity"] == "blocker");
    let mut ids: Vec<&str> = causes.map(|finding| text(&finding["id"])).collect();
    ids.sort_unstable();
    ids
}

#[test]
fn an_id_stays_when_pods_are_replaced_and_other_objects_come() {
    let before = Case::named("production").report(DRAIN);
    let mut later = Case::named("production").edit("Pod", "", |pod| {
        if pod["metadata"]["ownerReferences"][0]["kind"] == "ReplicaSet" {
            pod["metadata"]["name"] = json!(format!("{}x", text(&pod["metadata"]["name"])));
        }
    });
    let metadata = json!({"name": "first", "namespace": "a"});
    later.items.push(
        json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata}),
    );
    assert_eq!(ids(&later.report(DRAIN)), ids(&before));
    assert!(ids(&before).contains(&"budget-never-allows:PodDisruptionBudget/shop/checkout"));
}

#[test]
fn a_waiver_by_id_covers_that_cause_alone() {
    let case = Case::named("production");
    let id = "budget-never-allows:PodDisruptionBudget/shop/checkout";
    let with = |waiver: Value| {
        case.write("c.yaml", &json!({"waivers": [waiver]}).to_string());
        case.run(&format!("{DRAIN} --config c.yaml -o json"))
    };
    let report = with(json!({"id": id, "reason": "known"})).json();
    let waived = list(&report["findings"]).iter().filter(|finding| finding["waived"] == "known");
    assert_eq!(waived.map(|finding| text(&finding["id"])).collect::<Vec<_>>(), [id]);
    assert_eq!(report["waivers"][0]["rule"], "budget-never-allows");

    with(json!({"id": id, "rule": "empty-dir", "reason": "x"}))
        .assert_refused(&["either a finding's `id`"]);
    with(json!({"reason": "x"})).assert_refused(&["either a finding's `id`"]);
    with(json!({"id": "budget-never-allow:x", "reason": "x"})).assert_refused(&["did you mean"]);
}
