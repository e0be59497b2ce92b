//! What an apply keeps of a live object, and what it deletes.

use serde_json::{Value, json};

use crate::support::{Case, Run, command, list, outcome, text};
use crate::what_if::{budget, deployment, healthy, usual_ready, workload};

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

fn manager(name: &str, operation: &str, spec: Value) -> Value {
    json!({"manager": name, "operation": operation, "fieldsV1": {"f:spec": spec}})
}

/// What a tool owns of the Deployment that it has created.
fn whole_spec() -> Value {
    let main = json!({"k:{\"name\":\"main\"}": {".": {}, "f:name": {}, "f:image": {}}});
    json!({"f:replicas": {}, "f:selector": {}, "f:template": {"f:spec": {"f:containers": main}}})
}

fn web_with(metadata: Value) -> Case {
    healthy().edit("Deployment", "web", |web| {
        metadata
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(key, own)| web["metadata"][key] = own.clone())
    })
}

/// The same from the dump, and from a snapshot of it.
fn what_if_on_both(case: &Case, manifests: &[Value]) -> Value {
    let report = case.what_if(manifests, "");
    let saved = Run::of(command().current_dir(&case.folder).args([
        "snapshot",
        "saved.json",
        "--snapshot=snapshot.json",
    ]));
    assert_eq!(saved.code, 0, "{}", saved.err);
    let words = ["--snapshot=saved.json", "--what-if=change.yaml", "-o=json"];
    let again = Run::of(command().current_dir(&case.folder).args(words)).json();
    assert_eq!((outcome(&again), &again["impact"]), (outcome(&report), &report["impact"]));
    report
}

#[test]
fn replicas_fall_to_one_where_the_last_apply_alone_set_them() {
    let without = workload("Deployment", "web", None, json!({}));
    let applied = |replicas: Option<i64>| {
        let mut manifest = without.clone();
        manifest["spec"].as_object_mut().unwrap().remove("replicas");
        replicas.into_iter().for_each(|count| manifest["spec"]["replicas"] = json!(count));
        json!({"annotations": {LAST_APPLIED: manifest.to_string()}})
    };
    let (flux, scaled) = (manager("flux", "Apply", whole_spec()), json!({"f:replicas": {}}));
    let of_helm = json!({"meta.helm.sh/release-name": "web"});
    let mut with_a_small_apply = applied(Some(3));
    with_a_small_apply["managedFields"] =
        json!([manager("tuner", "Apply", json!({"f:paused": {}}))]);
    let mut manifest = without.clone();
    manifest["spec"].as_object_mut().unwrap().remove("replicas");
    for (metadata, expected) in [
        (applied(Some(3)), 1),
        (applied(None), 3),
        (with_a_small_apply, 1),
        (json!({"managedFields": [flux]}), 1),
        (json!({"managedFields": [flux, manager("scaler", "Apply", scaled)]}), 3),
        (
            json!({"managedFields": [manager("helm", "Update", whole_spec())], "annotations": of_helm}),
            1,
        ),
        (json!({"managedFields": [manager("kubectl-create", "Update", whole_spec())]}), 3),
    ] {
        let report = what_if_on_both(&web_with(metadata.clone()), std::slice::from_ref(&manifest));
        assert_eq!(usual_ready(&report, "web"), expected, "{metadata}");
        assert!(!report["whatIf"]["notes"].to_string().contains("taken to stay"));
    }

    let unknown = healthy().what_if(std::slice::from_ref(&manifest), "");
    assert!(
        unknown["whatIf"]["notes"]
            .to_string()
            .contains("They fall to 1 if the last apply set them")
    );
    let case = healthy();
    case.write("base.yaml", &deployment("web", 3).to_string());
    assert_eq!(usual_ready(&case.what_if(&[manifest], "--what-if-base base.yaml"), "web"), 1);
}

#[test]
fn a_patched_field_goes_only_with_its_parent_or_a_null() {
    let pinned = || Case::of_situation("merge-keeps-patched-fields");
    let of = |case: Case, selector: Option<Value>| {
        let mut manifest = deployment("web", 2);
        manifest["metadata"]["namespace"] = json!("shop");
        selector
            .into_iter()
            .for_each(|own| manifest["spec"]["template"]["spec"]["nodeSelector"] = own);
        outcome(&what_if_on_both(&case, &[manifest]))
    };
    let linux = || Some(json!({}));
    let once_applied = || {
        pinned().edit("Deployment", "web", |web| {
            let manifest = json!({"spec": {"template": {"spec": {"nodeSelector": {}}}}});
            web["metadata"]["annotations"][LAST_APPLIED] = json!(manifest.to_string());
        })
    };
    let blocked = "blocked replacement-unschedulable";
    assert_eq!([of(pinned(), None), of(once_applied(), linux())], [blocked; 2]);
    assert_eq!([of(pinned(), Some(Value::Null)), of(once_applied(), None)], ["drains"; 2]);
}

#[test]
fn a_snapshot_keeps_no_secret_of_a_patch_or_of_the_last_apply() {
    let hook = json!({"preStop": {"exec": {"command": ["sh", "-c", "sleep 9; login SECRET"]}}});
    let case = healthy().edit("Deployment", "web", |web| {
        let applied = json!({"spec": {"template": {"spec": {"containers": [{"name": "main", "args": ["SECRET"]}]}}}});
        web["metadata"]["annotations"] = json!({LAST_APPLIED: applied.to_string(), "note": "SECRET"});
        web["spec"]["template"]["metadata"]["annotations"] = json!({"token": "SECRET"});
        let main = json!({"name": "main", "env": [{"name": "SECRET", "value": "SECRET"}], "lifecycle": hook});
        web["spec"]["template"]["spec"]["containers"] = json!([main, {"name": "added", "command": ["SECRET"]}]);
    });
    case.run("");
    let saved =
        Run::of(command().current_dir(&case.folder).args(["snapshot", "--snapshot=snapshot.json"]))
            .out;
    assert!(saved.contains(r#"{"sleep":{"seconds":9}}"#) && saved.contains(r#"{"name":"added"}"#));
    assert!(!saved.contains("SECRET"), "{saved}");
}

fn with_base(case: &Case, base: &[Value], manifests: &[Value]) -> Value {
    case.write("base.yaml", &base.iter().map(|own| format!("{own}\n")).collect::<String>());
    case.what_if(manifests, "--what-if-base base.yaml --only-new")
}

fn fates(report: &Value) -> Vec<String> {
    let objects = list(&report["whatIf"]["objects"]).iter();
    objects.map(|own| format!("{} {}", text(&own["fate"]), text(&own["object"]["name"]))).collect()
}

#[test]
fn what_only_the_base_has_is_deleted_unless_it_is_marked_to_stay() {
    let mut shared = budget("both", "minAvailable", 1);
    shared["spec"]["selector"] =
        json!({"matchExpressions": [{"key": "app", "operator": "In", "values": ["one", "two"]}]});
    let mut base = [deployment("one", 1), shared, deployment("two", 1)];
    let report = with_base(&healthy(), &base, &base[..2]);
    assert_eq!(
        (outcome(&report), &report["go"]),
        ("blocked budget-never-allows".into(), &json!(false))
    );
    assert_eq!(fates(&report), ["unchanged one", "unchanged both", "deleted two"]);
    let location = &crate::support::finding(&report, "budget-never-allows")["location"];
    assert_eq!(*location, json!({"file": "base.yaml", "line": 3}));

    let namespace =
        json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "default"}});
    let other = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "other"}});
    assert_eq!(usual_ready(&with_base(&healthy(), &[namespace], &[other]), "web"), Value::Null);

    base[2]["metadata"]["annotations"] = json!({"helm.sh/resource-policy": "keep"});
    assert_eq!(with_base(&healthy(), &base, &base[..2])["go"], true);
}

#[test]
fn what_the_base_has_already_is_not_held_against_a_change() {
    let refused = budget("odd", "maxUnavailable", -1);
    let base = [budget("web", "maxUnavailable", 0), refused, deployment("other", 2)];
    let change = [base[0].clone(), base[1].clone(), deployment("other", 3)];
    let report = with_base(&healthy(), &base, &change);
    assert_eq!((&report["go"], &report["verdict"]), (&json!(true), &json!("blocked")));
    assert!(
        report["whatIf"]["notes"].to_string().contains("Left out, as in the base: change.yaml:2")
    );
}
