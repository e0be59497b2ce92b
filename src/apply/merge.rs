//! Puts one manifest in its live object's place. The manifest has all that an apply would keep.

use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};

use super::{ApplyResult, pods};
use crate::objects::{ApiUse, CustomObject, Kind, ObjectRef, Objects};
use crate::source::manifests::Manifest;

/// Controllers fill in most of these, so a manifest changes only the fields that it has.
const FILLED_BY_OTHERS: [Kind; 5] =
    [Kind::Node, Kind::Pod, Kind::Namespace, Kind::PersistentVolume, Kind::PersistentVolumeClaim];

fn overwrite(fields: &mut Value, more: &Value) {
    match (fields.as_object_mut(), more.as_object()) {
        (Some(fields), Some(more)) => more
            .iter()
            .for_each(|(key, value)| overwrite(fields.entry(key).or_insert(Value::Null), value)),
        _ if more.is_null() => {}
        _ => fields.clone_from(more),
    }
}

fn metadata(live: &Value, written: &Value) -> Value {
    let mut merged = live["metadata"].clone();
    if let Some(fields) = merged.as_object_mut() {
        fields.retain(|key, _| key != "labels" && key != "annotations");
    }
    overwrite(&mut merged, &written["metadata"]);
    merged
}

/// Those of the API server's defaults that the simulation does not assume by itself.
fn fill_defaults(kind: Kind, object: &mut Value) {
    if kind == Kind::Namespace {
        let label = json!({"kubernetes.io/metadata.name": object["metadata"]["name"]});
        overwrite(&mut object["metadata"], &json!({"labels": label}));
    }
    let limits = object
        .pointer_mut("/spec/limits")
        .and_then(Value::as_array_mut)
        .filter(|_| kind == Kind::LimitRange);
    for limit in limits.into_iter().flatten().filter(|limit| limit["type"] == "Container") {
        for (field, from) in
            [("default", "max"), ("defaultRequest", "default"), ("defaultRequest", "min")]
        {
            let mut filled = limit[from].clone();
            overwrite(&mut filled, &limit[field]);
            limit[field] = filled;
        }
    }
}

fn lay_built_in(objects: &mut Objects, kind: Kind, manifest: &Manifest) -> Result<ApplyResult> {
    let (reference, mut kept) = (&manifest.reference, Objects::clone(&manifest.kept));
    let (live, now) = (objects.json(reference), objects.origin.taken_at);
    let Some(written) = kept.json(reference).filter(|_| kind != Kind::Node || live.is_some())
    else {
        return Ok(ApplyResult::NotSimulated);
    };
    match &live {
        // Only its name is kept, and maybe a few keys.
        _ if kind.is_confidential() => {
            objects.put_all(kept);
            if written["data"].is_null() {
                return Ok(ApplyResult::NotSimulated);
            }
        }
        Some(live) if FILLED_BY_OTHERS.contains(&kind) => objects.edit(reference, |object| {
            object["metadata"] = metadata(live, &written);
            fill_defaults(kind, object);
            if kind != Kind::Pod {
                overwrite(&mut object["spec"], &written["spec"]);
            }
        })?,
        // It is admitted and scheduled like any other new pod.
        None if kind == Kind::Pod => {}
        _ => {
            kept.edit(reference, |object| {
                fill_defaults(kind, object);
                let Some(live) = &live else {
                    return object["metadata"]["creationTimestamp"] = json!(now);
                };
                (object["metadata"], object["status"]) =
                    (metadata(live, &written), live["status"].clone());
            })?;
            objects.put_all(kept);
        }
    }
    Ok(if live.is_some() { ApplyResult::Changed } else { ApplyResult::Created })
}

fn lay_custom(objects: &mut Objects, written: &CustomObject) -> ApplyResult {
    let CustomObject { mut reference, mut fields } = written.clone();
    // Only the live ones show that its kind has no namespaces.
    let is_global = |object: &ObjectRef| {
        (&object.group, &object.kind) == (&reference.group, &reference.kind)
            && object.namespace.is_empty()
    };
    if objects.custom.iter().any(|object| is_global(&object.reference)) {
        reference.namespace = Default::default();
        fields["metadata"].as_object_mut().map(|metadata| metadata.remove("namespace"));
    }
    let live = pods::custom(objects, &reference).map(|object| &object.fields);
    if let Some(live) = live {
        (fields["metadata"], fields["status"]) = (metadata(live, &fields), live["status"].clone());
        if let Some(fields) = fields.as_object_mut() {
            fields.retain(|_, value| !value.is_null());
        }
    }
    let result = if live.is_some() { ApplyResult::Changed } else { ApplyResult::Created };
    objects.put_all(Objects {
        custom: vec![Arc::new(CustomObject { reference, fields })],
        ..Objects::default()
    });
    result
}

/// An apply leaves the manifest's API version on the object.
fn note_api_version(objects: &mut Objects, Manifest { reference, api_version, .. }: &Manifest) {
    let is_own = |api_use: &ApiUse| {
        reference.kind == &*api_use.kind
            && reference.name == &*api_use.name
            && (api_use.namespace.is_empty() || reference.namespace == &*api_use.namespace)
    };
    objects.api_uses.retain(|api_use| !is_own(api_use));
    if api_version
        .rsplit('/')
        .next()
        .is_some_and(|version| version.contains("alpha") || version.contains("beta"))
    {
        let api_use = ApiUse {
            api_version: api_version.clone(),
            kind: reference.kind.to_string(),
            namespace: reference.namespace.to_string(),
            name: reference.name.to_string(),
            evidence: "last-applied".into(),
            removed_in: None,
        };
        objects
            .api_uses
            .insert(objects.api_uses.partition_point(|other| *other < api_use), api_use);
    }
}

/// `Changed` stands for any object that was there.
pub fn apply(objects: &mut Objects, manifest: &Manifest) -> Result<ApplyResult> {
    note_api_version(objects, manifest);
    match (manifest.reference.built_in_kind(), manifest.kept.custom.first()) {
        (Some(kind), _) => lay_built_in(objects, kind, manifest),
        (None, Some(written)) => Ok(lay_custom(objects, written)),
        (None, None) => Ok(ApplyResult::NotSimulated),
    }
}
