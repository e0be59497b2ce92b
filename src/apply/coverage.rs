//! Finds the manifests that make pods which were not simulated.

use anyhow::{Result, bail};
use serde_json::Value;

use super::{AppliedManifest, ApplyResult, operators};
use crate::objects::{Kind, ObjectRef};
use crate::source::manifests::{Manifest, ManifestError};

/// Each stands for manifests that a controller renders: its group, its kind, and how to render them.
const RELEASES: [(&str, &str, &str); 6] = [
    ("helm.toolkit.fluxcd.io", "HelmRelease", "`helm template` of its chart, with its values,"),
    ("helm.cattle.io", "HelmChart", "`helm template` of its chart, with its values,"),
    (
        "kustomize.toolkit.fluxcd.io",
        "Kustomization",
        "`flux build kustomization NAME --path FOLDER`",
    ),
    (
        "argoproj.io",
        "Application",
        "`argocd app manifests NAME --local FOLDER`, or `helm template` of its chart,",
    ),
    ("argoproj.io", "ApplicationSet", "`argocd app manifests NAME` of each Application"),
    ("fleet.cattle.io", "GitRepo", "`helm template` or `kustomize build` of its paths"),
];
/// A custom resource with one of these near the top of its spec is taken to make pods.
const SIGNS_OF_PODS: [&str; 9] = [
    "containers",
    "instances",
    "nodeSets",
    "numberOfInstances",
    "podTemplate",
    "replicaCount",
    "replicas",
    "replsets",
    "resources",
];
const MAX_SIGN_DEPTH: usize = 3;
/// These make pods without such a sign.
const POD_MAKERS: [&str; 5] =
    ["Alertmanager", "Prometheus", "Rollout", "ThanosRuler", "VirtualMachine"];

fn renderer(reference: &ObjectRef) -> Option<&'static str> {
    let is_own = |(group, kind, _): &&(&str, &str, &str)| {
        reference.group.as_deref() == Some(*group) && reference.kind == *kind
    };
    RELEASES.iter().find(is_own).map(|(_, _, how)| *how)
}

fn has_sign_of_pods(fields: &Value, depth: usize) -> bool {
    let is_sign = |(key, value): (&String, &Value)| {
        // Requests and limits are a map. A list of that name is about API resources.
        (SIGNS_OF_PODS.contains(&key.as_str()) && (key != "resources" || value.is_object()))
            || (depth < MAX_SIGN_DEPTH && has_sign_of_pods(value, depth + 1))
    };
    fields.as_object().into_iter().flatten().any(is_sign)
}

fn makes_pods(Manifest { reference, fields, .. }: &Manifest) -> bool {
    // A Kafka topic's replicas are no pods.
    let is_custom = reference.group.is_some() && !reference.kind.ends_with("Topic");
    renderer(reference).is_some()
        || (is_custom
            && (POD_MAKERS.contains(&&*reference.kind) || has_sign_of_pods(&fields["spec"], 1)))
}

/// Whether a drain could depend on it, with no pods of its release in sight.
fn counts_by_itself(applied: &AppliedManifest) -> bool {
    use Kind::{ConfigMap, Namespace, Secret, Service, ServiceAccount};
    let kind = applied.manifest.reference.built_in_kind();
    applied.result != ApplyResult::NotSimulated
        && !matches!(kind, None | Some(ConfigMap | Namespace | Secret | Service | ServiceAccount))
}

/// Refuses a change that is nothing but releases. `is_edited` tells whether the base differs.
pub fn unsimulated(
    applied: &[AppliedManifest],
    is_edited: &dyn Fn(&Manifest) -> bool,
) -> Result<Vec<ObjectRef>> {
    let is_deleted = |own: &AppliedManifest| own.result == ApplyResult::Deleted;
    let edited = || applied.iter().filter(|own| is_deleted(own) || is_edited(&own.manifest));
    let release = edited()
        .filter(|own| !is_deleted(own))
        .find_map(|own| Some((&own.manifest, renderer(&own.manifest.reference)?)));
    if let Some((manifest, how)) = release.filter(|_| !edited().any(counts_by_itself)) {
        let ObjectRef { kind, name, .. } = &manifest.reference;
        bail!(ManifestError {
            location: manifest.source.start(),
            message: format!(
                "nothing of the change can be simulated, since {kind} {name} only names the manifests that make its pods: pipe {how} into `--what-if -`"
            ),
        });
    }
    let is_simulated = |own: &AppliedManifest| {
        let mut made = applied
            .iter()
            .filter(|other| other.manifest.made_from.as_ref() == Some(&own.manifest.reference));
        made.any(|made| is_deleted(own) || operators::is_whole(&made.manifest))
    };
    let left = edited().filter(|own| makes_pods(&own.manifest) && !is_simulated(own));
    Ok(left.map(|own| own.manifest.reference.clone()).collect())
}
