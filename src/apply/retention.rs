//! Gives a manifest the live fields that its apply would leave on the object.

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use super::proposed_change::ByReference;
use super::{AppliedManifest, ApplyResult, changed_fields, pods};
use crate::objects::{
    ARGO_CD_ANNOTATION, FieldOwnership, FieldPath, HELM_ANNOTATION, OWN_ANNOTATIONS,
    OWNERSHIP_FIELD, ObjectRef, Objects,
};
use crate::source::manifests::{Manifest, ManifestReader};
use crate::text::listed;

/// The labels and annotations that Helm, Argo CD and Flux add to each manifest start so.
const ADDED_BY_DEPLOYERS: [&str; 7] = [
    HELM_ANNOTATION,
    ARGO_CD_ANNOTATION,
    "app.kubernetes.io/instance",
    "app.kubernetes.io/managed-by",
    "argocd.argoproj.io/instance",
    "helm.toolkit.fluxcd.io/",
    "kustomize.toolkit.fluxcd.io/",
];

const MAX_DOUBTS: usize = 5;

fn recorded(live: &Objects, reference: &ObjectRef) -> Option<FieldOwnership> {
    match pods::custom(live, reference) {
        Some(custom) => custom.get(&format!("/metadata/{OWNERSHIP_FIELD}")),
        None => live.metadata(reference)?.ownership.as_deref().cloned(),
    }
}

/// Where nothing shows who set a field, those stay that others mostly set. A custom resource's
/// schema may have given it any default.
fn is_usually_foreign(reference: &ObjectRef, path: &FieldPath) -> bool {
    match path.keys().take(2).collect_vec()[..] {
        ["metadata", _] => !path.last_key().starts_with(OWN_ANNOTATIONS),
        ["spec", "replicas" | "metrics"] => true,
        _ => reference.built_in_kind().is_none(),
    }
}

/// `earlier` is the same manifest before the change, which is taken to be applied first.
pub fn complete(
    live: &Objects,
    manifest: &Manifest,
    earlier: Option<&Manifest>,
    reader: &ManifestReader<'_>,
) -> Result<Manifest> {
    let reference = &manifest.reference;
    let object = changed_fields::with_template(live, reference, None);
    if object.is_null() {
        return Ok(manifest.clone());
    }
    let all = FieldOwnership::after(&object, &json!({})).foreign;
    let mut ownership = match (recorded(live, reference), earlier) {
        (Some(recorded), _) => recorded,
        (None, Some(earlier)) => FieldOwnership::after(&object, &earlier.fields),
        (None, None) => {
            let usual = all.iter().filter(|field| is_usually_foreign(reference, &field.path));
            FieldOwnership { foreign: usual.cloned().collect() }
        }
    };
    if let Some(earlier) = earlier {
        ownership.foreign.retain(|field| field.path.find(&earlier.fields).is_none());
    }
    ownership.foreign.extend(all.into_iter().filter(|field| {
        field.path.keys().next() == Some("metadata")
            && ADDED_BY_DEPLOYERS.iter().any(|start| field.path.last_key().starts_with(start))
    }));
    let merged: Value = ownership.complete(&manifest.fields);
    if merged == *manifest.fields {
        return Ok(manifest.clone());
    }
    reader.with_fields(manifest.clone(), merged)
}

/// Notes on the fields whose fate depends on who set them, where nothing shows that. `written` has
/// the manifests as they were written.
pub fn doubts<'m>(
    live: &Objects,
    applied: impl Iterator<Item = &'m AppliedManifest>,
    written: &ByReference<'_>,
) -> Vec<String> {
    let (mut kept, mut removed) = (Vec::new(), Vec::new());
    for AppliedManifest { manifest, result, changed_fields, .. } in applied {
        let reference @ ObjectRef { kind, namespace, name, .. } = &manifest.reference;
        let controller = pods::controller(live, kind, namespace, name);
        let Some((controller, written)) = controller.zip(written.get(reference)) else { continue };
        if controller.metadata.ownership.is_some() || *result == ApplyResult::NotSimulated {
            continue;
        }
        let spec = &written.fields["spec"];
        if spec["replicas"].is_null()
            && controller.spec.replicas.is_some_and(|replicas| replicas != 1)
            && pods::autoscaler(live, controller).is_none()
        {
            kept.push(reference.in_words());
        }
        for field in changed_fields.iter().filter_map(|path| path.keys().nth(3)).unique() {
            if pods::PLACEMENT_FIELDS.contains(&field) && spec["template"]["spec"][field].is_null()
            {
                removed.push(format!("{field} of {}", reference.in_words()));
            }
        }
    }
    let remedy = "To settle that, give --what-if-base, or take the snapshot with `drain-preflight snapshot`.";
    let mut notes = Vec::new();
    if !kept.is_empty() {
        let names = listed(&kept, MAX_DOUBTS);
        notes.push(format!("The replicas of {names} are taken to stay. They fall to 1 if the last apply set them. {remedy}"));
    }
    if !removed.is_empty() {
        let names = listed(&removed, MAX_DOUBTS);
        notes.push(format!(
            "Taken to be removed: {names}. A field stays if it was patched in by hand. {remedy}"
        ));
    }
    notes
}
