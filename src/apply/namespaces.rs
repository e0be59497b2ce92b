//! Refuses to guess the namespace of a manifest that is plainly meant for another.

use anyhow::{Result, bail};
use itertools::Itertools;

use super::{AppliedManifest, ApplyResult};
use crate::objects::{Objects, within};
use crate::source::manifests::{Manifest, ManifestError};
use crate::text::listed;

const MAX_NAMESPACES: usize = 5;

/// The namespaces of the pods that a PDB selects, if it selects none in its own.
fn of_its_pods<'o>(objects: &'o Objects, manifest: &Manifest) -> Option<Vec<&'o str>> {
    let selector = manifest.kept.budgets.first()?.spec.selector.as_ref()?;
    let home = manifest.reference.namespace.as_str();
    let mut templates = within(&objects.controllers, home).iter().map(|own| &own.spec.template);
    let pods = objects.pods.iter().filter(|pod| selector.matches(&pod.metadata.labels));
    let namespaces = pods.map(|pod| pod.metadata.namespace.as_str()).dedup().collect_vec();
    let is_at_home = selector.is_empty()
        || namespaces.contains(&home)
        || templates.any(|template| selector.matches(&template.metadata.labels));
    (!is_at_home).then_some(namespaces)
}

/// The namespaces that already have a workload which would be created in `default`.
fn of_namesakes<'o>(objects: &'o Objects, applied: &AppliedManifest) -> Vec<&'o str> {
    let reference = &applied.manifest.reference;
    if applied.result != ApplyResult::Created || reference.namespace != "default" {
        return Vec::new();
    }
    let namesakes = objects
        .controllers
        .iter()
        .filter(|other| (&other.kind, &other.metadata.name) == (&reference.kind, &reference.name));
    namesakes
        .map(|other| other.metadata.namespace.as_str())
        .filter(|name| *name != "default")
        .collect()
}

/// A note on where manifests without a namespace went. `objects` are those after the apply.
pub fn assumed(
    objects: &Objects,
    applied: &[AppliedManifest],
    is_given: bool,
) -> Result<Option<String>> {
    let is_placed = |own: &&AppliedManifest| {
        own.manifest.lacked_namespace
            && own.manifest.made_from.is_none()
            && !matches!(own.result, ApplyResult::NotSimulated | ApplyResult::Deleted)
    };
    let placed = applied.iter().filter(is_placed).collect_vec();
    let Some(first) = placed.first().filter(|_| !is_given) else { return Ok(None) };
    let home = &first.manifest.reference.namespace;
    for own in placed {
        let (manifest, reference) = (&own.manifest, &own.manifest.reference);
        let (what, elsewhere) = match of_its_pods(objects, manifest) {
            Some(namespaces) => ("its pods are", namespaces),
            None => ("the live one is", of_namesakes(objects, own)),
        };
        if let Some(likely) = elsewhere.first() {
            let (kind, name, places) =
                (&reference.kind, &reference.name, listed(&elsewhere, MAX_NAMESPACES));
            bail!(ManifestError {
                location: manifest.locate(&"metadata".into()),
                message: format!(
                    "{kind} {name} names no namespace, and {what} in {places}, not in {home}: say where it goes, as with -n {likely}"
                ),
            });
        }
    }
    Ok(Some(format!("Manifests that name no namespace went to {home}. Give another with -n.")))
}
