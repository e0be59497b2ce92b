//! What this cluster's API server refuses of a manifest that is valid by itself.

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value;

use super::changed_fields::changed_fields;
use super::pods;
use super::template_equality::normalised;
use crate::cluster::server_release;
use crate::objects::{FieldPath, Kind, LabelSelector, ObjectRef, Objects, Version};
use crate::source::manifests::{InvalidField, Manifest, ManifestError, validate};

/// Upstream: pkg/apis/apps/validation/validation.go, ValidateStatefulSetUpdate and its like.
const IMMUTABLE: [(Kind, &str); 9] = [
    (Kind::Deployment, "spec.selector"),
    (Kind::DaemonSet, "spec.selector"),
    (Kind::ReplicaSet, "spec.selector"),
    (Kind::StatefulSet, "spec.selector"),
    (Kind::StatefulSet, "spec.serviceName"),
    (Kind::StatefulSet, "spec.podManagementPolicy"),
    (Kind::StatefulSet, "spec.volumeClaimTemplates"),
    (Kind::PriorityClass, "value"),
    (Kind::StorageClass, "provisioner"),
];
/// Older snapshots lack these.
const NOT_ALWAYS_KEPT: [&str; 3] = ["spec.selector", "spec.serviceName", "value"];
/// The minor release from which each of these kinds has its present version.
const SERVED_FROM: [(Kind, u32); 3] =
    [(Kind::PodDisruptionBudget, 21), (Kind::CronJob, 21), (Kind::HorizontalPodAutoscaler, 23)];

/// An API version of one kind, and the release that no longer serves it.
pub struct UnservedApi<'a> {
    pub api_version: &'a str,
    pub kind: &'a str,
    pub replacement: &'a str,
    pub from: Version,
}

pub struct ApiServer<'a> {
    pub live: &'a Objects,
    version: Option<Version>,
    removed: Vec<UnservedApi<'a>>,
}

/// Argo CD and Flux can be told to delete an object that they cannot patch, and create it again.
fn is_recreated(manifest: &Manifest) -> bool {
    manifest.annotation("argocd.argoproj.io/sync-options").contains("Force=true")
        || manifest.annotation("kustomize.toolkit.fluxcd.io/force").eq_ignore_ascii_case("enabled")
        || !manifest.annotation("helm.sh/hook").is_empty()
}

impl<'a> ApiServer<'a> {
    pub fn new(live: &'a Objects, removed: Vec<UnservedApi<'a>>) -> Self {
        Self { live, version: server_release(live).map(|release| release.version), removed }
    }

    fn ensure_served(
        &self,
        Manifest { api_version, reference, .. }: &Manifest,
    ) -> Result<(), InvalidField> {
        let refuse = |why: String| {
            Err(InvalidField::new(&"apiVersion".into(), &format!("{api_version} {why}")))
        };
        let is_own =
            |api: &&UnservedApi<'_>| api.api_version == api_version && reference.kind == api.kind;
        if let Some(UnservedApi { from, replacement, .. }) = self.removed.iter().find(is_own) {
            let instead = if replacement.is_empty() {
                "remove the object".into()
            } else {
                format!("use {replacement}")
            };
            return match self.version.is_some_and(|version| version >= *from) {
                true => refuse(format!("has not been served since {from}: {instead}")),
                false => Ok(()),
            };
        }
        let Some(kind) = reference.built_in_kind() else { return Ok(()) };
        let since = SERVED_FROM
            .iter()
            .find(|(known, _)| *known == kind)
            .map(|(_, minor)| Version { major: 1, minor: *minor });
        let is_prerelease = api_version.contains(".k8s.io/")
            && (api_version.contains("alpha") || api_version.contains("beta"));
        match self.version.zip(since).filter(|(version, since)| version < since) {
            Some((version, _)) if api_version == kind.api_version() => refuse(format!(
                "is not yet served by {version}: use the version that `kubectl api-versions` shows"
            )),
            _ if api_version == kind.api_version()
                || api_version == "autoscaling/v1"
                || is_prerelease =>
            {
                Ok(())
            }
            _ => refuse(format!("does not exist: write {}", kind.api_version())),
        }
    }

    /// A workload's selector matches its template, so one that does not match the live template is another.
    fn has_other_selector(&self, manifest: &Manifest) -> bool {
        let ObjectRef { kind, namespace, name, .. } = &manifest.reference;
        let live = pods::controller(self.live, kind, namespace, name)
            .map(|live| &live.spec.template.metadata.labels);
        let selector =
            LabelSelector::deserialize(&manifest.fields["spec"]["selector"]).unwrap_or_default();
        live.is_some_and(|labels| !labels.is_empty() && !selector.matches(labels))
    }

    fn ensure_mutable(&self, manifest: &Manifest, kind: Kind) -> Result<(), InvalidField> {
        let both = self.live.json(&manifest.reference).zip(manifest.kept.json(&manifest.reference));
        let Some((live, written)) =
            both.map(|(live, written)| (normalised(&live), normalised(&written)))
        else {
            return Ok(());
        };
        for (_, field) in IMMUTABLE.iter().filter(|(of, _)| *of == kind) {
            let path = FieldPath::from(*field);
            let [before, after] =
                [&live, &written].map(|object| path.find(object).unwrap_or(&Value::Null));
            let changed = match before.is_null() && NOT_ALWAYS_KEPT.contains(field) {
                true => (*field == "spec.selector" && self.has_other_selector(manifest))
                    .then(FieldPath::default),
                false => changed_fields(before, after).into_iter().next(),
            };
            if let Some(inner) = changed {
                let why = format!(
                    "{field} cannot be changed: restore it, or replace the object under another name"
                );
                return Err(InvalidField { path: FieldPath([path.0, inner.0].concat()), why });
            }
        }
        Ok(())
    }

    /// The manifest has the fields that its apply leaves on the object.
    pub(super) fn admit(&self, manifest: &Manifest) -> Result<(), ManifestError> {
        if manifest.made_from.is_some() {
            return Ok(());
        }
        let valid = self.ensure_served(manifest).and_then(|()| match manifest.reference.built_in_kind() {
            kind @ Some(Kind::PodDisruptionBudget) => validate(kind, &manifest.fields).map_err(|invalid| {
                let why = format!("{}. The live object has one from a patch, which an apply keeps: set that to null", invalid.why);
                InvalidField { why, ..invalid }
            }),
            Some(kind) if !is_recreated(manifest) => self.ensure_mutable(manifest, kind),
            _ => Ok(()),
        });
        valid.map_err(|invalid| manifest.refusal(invalid))
    }
}
