//! Which of the fields that a check reads differ between an object and its manifest.

use itertools::Itertools;
use serde_json::{Value, json};

use super::pods;
use super::template_equality::{as_written, normalised, of_template};
use crate::objects::{FieldPath, ObjectRef, Objects, Pod, PodSpec, settable};
use crate::source::manifests::Manifest;

fn put_template(object: &mut Value, pod: &Pod, spec: &PodSpec) {
    let labels = as_written(&pod.metadata.labels);
    let metadata = json!({"labels": labels, "annotations": pod.metadata.annotations});
    object["spec"]["template"] = json!({"metadata": metadata, "spec": of_template(spec)});
}

/// What a check keeps of the object. A workload has the template of its manifest, or else that of
/// its newest pod, since a Deployment's own is not kept.
pub fn with_template(
    objects: &Objects,
    reference: &ObjectRef,
    manifest: Option<&Manifest>,
) -> Value {
    let custom = || pods::custom(objects, reference).map(|object| object.fields.clone());
    let Some(mut object) = objects.json(reference).or_else(custom) else { return Value::Null };
    if pods::controller(objects, &reference.kind, &reference.namespace, &reference.name).is_none() {
        return object;
    }
    let newest =
        || pods::of_workload(objects, reference).max_by_key(|pod| pod.metadata.creation_timestamp);
    match manifest.and_then(|manifest| manifest.blueprint.as_ref()) {
        Some(blueprint) => put_template(&mut object, &blueprint.written, &blueprint.written.spec),
        None => {
            if let Some(pod) = newest()
                && let Some(template) = pods::stored_template(objects, pod)
            {
                put_template(&mut object, pod, &template.spec);
                object["spec"]["template"]["metadata"]["labels"] =
                    json!(as_written(&template.metadata.labels));
            } else if let Some(spec) = object["spec"].as_object_mut() {
                spec.remove("template");
            }
        }
    }
    object
}

/// The fields to compare, without their defaults.
pub fn of_object(objects: &Objects, reference: &ObjectRef, manifest: Option<&Manifest>) -> Value {
    let mut object = settable(&normalised(&with_template(objects, reference, manifest)));
    object.as_object_mut().map(|fields| fields.remove("programs"));
    object
}

fn compare(before: &Value, after: &Value, path: FieldPath, changed: &mut Vec<FieldPath>) {
    match after {
        _ if before == after => {}
        Value::Object(fields) => {
            let earlier = before.as_object().into_iter().flatten();
            for key in fields.keys().chain(earlier.map(|(key, _)| key)).unique() {
                compare(&before[key], &after[key], path.join(key.as_str()), changed);
            }
        }
        Value::Array(items) => {
            let earlier = before.as_array().map_or(&[][..], Vec::as_slice);
            let count = changed.len();
            for (index, item) in
                items.iter().enumerate().filter(|(_, item)| !earlier.contains(item))
            {
                let twin = match &item["name"] {
                    Value::Null => earlier.get(index).filter(|_| earlier.len() == items.len()),
                    name => earlier.iter().find(|other| other["name"] == *name),
                };
                compare(twin.unwrap_or(&Value::Null), item, path.join(index), changed);
            }
            if changed.len() == count || items.len() < earlier.len() {
                changed.push(path);
            }
        }
        _ => changed.push(path),
    }
}

pub fn changed_fields(before: &Value, after: &Value) -> Vec<FieldPath> {
    let mut changed = Vec::new();
    compare(before, after, FieldPath::default(), &mut changed);
    // Snapshots before format 3 keep neither, and an apply cannot change them.
    let is_unknown = |path: &FieldPath| {
        ["selector", "serviceName"].iter().any(|field| {
            before["spec"][field].is_null()
                && !before["spec"].is_null()
                && after["spec"].get("template").is_some()
                && path.keys().take(2).eq(["spec", field])
        })
    };
    changed.retain(|path| !is_unknown(path));
    changed
}
