//! Reads who set an object's fields, from `managedFields` and kubectl's last-applied annotation.
//! Both may hold secrets, so only those values are kept that a check would keep anyway.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::objects::{
    Annotations, FieldOwnership, FieldStep, ForeignField, HELM_ANNOTATION, LAST_APPLIED_ANNOTATION,
    field_set, is_default_of,
};

fn count_fields(set: &Value) -> usize {
    set.as_object().into_iter().flatten().map(|(_, inner)| 1 + count_fields(inner)).sum()
}

/// `None` where the object shows nothing of it, as in kubectl's output of a Helm release.
fn of_object(object: &Value) -> Option<FieldOwnership> {
    let metadata = &object["metadata"];
    let last_applied = metadata["annotations"][LAST_APPLIED_ANNOTATION].as_str();
    let last_applied = last_applied.and_then(|text| serde_json::from_str(text).ok());
    let last_applied = last_applied.map(|manifest| field_set("", &manifest));
    let entries = metadata["managedFields"].as_array().map_or(&[][..], Vec::as_slice);
    let largest = |operation: &str| {
        let is_candidate =
            |entry: &&Value| entry["operation"] == operation && entry["subresource"].is_null();
        let sets = entries.iter().filter(is_candidate).map(|entry| &entry["fieldsV1"]);
        sets.max_by_key(|set| count_fields(set))
    };
    let of_manager = |own: &Value, is_server_side| {
        let sets = entries.iter().map(|entry| &entry["fieldsV1"]);
        let others = sets.filter(|set| !std::ptr::eq(*set, own)).collect();
        FieldOwnership::new(object, own, others, is_server_side)
    };
    let is_helms = !metadata["annotations"][HELM_ANNOTATION].is_null();
    // Helm 3 owns what it has created or patched.
    let of_helm = largest("Update").filter(|_| is_helms);
    // A controller may apply a field or two of an object that comes from elsewhere.
    let rival = last_applied.as_ref().or(of_helm).map_or(0, count_fields);
    match (largest("Apply").filter(|set| 3 * count_fields(set) >= rival), &last_applied, of_helm) {
        (Some(set), _, _) => Some(of_manager(set, true)),
        (None, Some(set), _) => Some(FieldOwnership::new(object, set, Vec::new(), false)),
        (None, None, Some(set)) => Some(of_manager(set, false)),
        (None, None, None) if entries.is_empty() => None,
        (None, None, None) => Some(FieldOwnership::after(object, &json!({}))),
    }
}

/// The part of the field's value that `reduce` keeps of an object that has nothing else.
fn reduced(field: &ForeignField, reduce: &dyn Fn(Value) -> Option<Value>) -> Option<Value> {
    let mut alone = Value::Null;
    field.path.set(&mut alone, field.value.clone());
    let kept = reduce(alone)?;
    let mut value = &kept;
    for step in &field.path.0 {
        value = if let FieldStep::Item(_) = step { value.get(0)? } else { step.find(value)? };
    }
    (*value != json!({})).then(|| value.clone())
}

/// `reduce` cuts an object down to what a check keeps, but for its annotations. Of those, the
/// model's own are kept, and `annotations`.
pub fn read(
    text: &str,
    annotations: &BTreeSet<String>,
    reduce: &dyn Fn(Value) -> Option<Value>,
) -> Option<FieldOwnership> {
    if !text.contains(LAST_APPLIED_ANNOTATION) && !text.contains("managedFields") {
        return None;
    }
    let mut foreign = Vec::new();
    for field in of_object(&serde_json::from_str(text).ok()?)?.foreign {
        let key = field.path.last_key();
        let is_wanted = match field.path.keys().any(|key| key == "annotations") {
            true => Annotations::is_kept(key, annotations),
            false => !is_default_of(key, &field.value),
        };
        if is_wanted && let Some(value) = reduced(&field, reduce) {
            foreign.push(ForeignField { value, ..field });
        }
    }
    Some(FieldOwnership { foreign })
}
