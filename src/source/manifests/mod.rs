//! Reads the manifests of a change, as people write them and as Helm and kustomize render them.

mod blueprint;
mod decoding;
mod lines;
mod location;
mod repository;
mod texts;
mod validation;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use serde_json::Value;

pub use blueprint::{Blueprint, NEW_REVISION};
pub use location::{Location, ManifestError, ManifestSource};
pub use texts::files;
pub use validation::{InvalidField, validate};

use super::Wanted;
use super::parse::{ManifestItem, Parser};
use crate::objects::{FieldPath, Kind, LAST_APPLIED_ANNOTATION, ObjectRef, Objects};

/// A pod with one of these runs for a moment, during a release.
const HOOKS: [&str; 2] = ["helm.sh/hook", "argocd.argoproj.io/hook"];
/// Only a cluster gives these, and a manifest that was exported from one still has them.
const GIVEN: [&str; 7] = [
    "uid",
    "resourceVersion",
    "generation",
    "creationTimestamp",
    "deletionTimestamp",
    "managedFields",
    "selfLink",
];

#[derive(Clone)]
pub struct Manifest {
    pub source: ManifestSource,
    pub api_version: String,
    pub reference: ObjectRef,
    /// As written, but with its namespace, and without what only a cluster gives.
    pub fields: Arc<Value>,
    /// What a check keeps of it. Empty where it is of no use to one.
    pub kept: Arc<Objects>,
    /// For a workload or a pod.
    pub blueprint: Option<Arc<Blueprint>>,
    /// It named no namespace, and was given one.
    pub lacked_namespace: bool,
    /// The fields that the API server does not know, and that Helm lets it drop.
    pub dropped: Vec<FieldPath>,
    /// The custom resource of which an operator would make it.
    pub made_from: Option<ObjectRef>,
}

/// Where manifests that name no namespace go. It is asked only if there are any.
pub type DefaultNamespace<'a> = &'a dyn Fn() -> Result<String>;

pub struct ManifestReader<'a>(Parser<'a>);

impl<'a> ManifestReader<'a> {
    pub fn new(wanted: &'a Wanted) -> Self {
        Self(Parser::new(wanted))
    }

    /// Each manifest, or why the API server would refuse it.
    pub fn read(
        &self,
        paths: &[PathBuf],
        namespace: DefaultNamespace<'_>,
    ) -> Result<Vec<Result<Manifest>>> {
        Ok(self.of_texts(&texts::of(paths)?, namespace))
    }

    #[cfg(feature = "fuzzing")]
    pub fn of_content(&self, content: &str) -> Vec<Result<Manifest>> {
        let text = texts::ManifestText::new("change.yaml".into(), content.into(), false);
        self.of_texts(&[text], &|| Ok("default".into()))
    }

    fn of_texts(
        &self,
        texts: &[Arc<texts::ManifestText>],
        namespace: DefaultNamespace<'_>,
    ) -> Vec<Result<Manifest>> {
        let mut all = Vec::new();
        for text in texts {
            let items = Parser::manifests(self.0.wanted, &text.content);
            match items.with_context(|| format!("cannot read the manifests in {}", text.title())) {
                Ok(items) => all.extend(items.iter().filter_map(|item| {
                    let source = ManifestSource::new(text, item.line);
                    self.manifest(item, source, namespace).transpose()
                })),
                Err(error) if text.content.contains("{{") => {
                    all.push(Err(anyhow!("{error:#}. If it is a template, render it first")))
                }
                Err(error) => all.push(Err(error)),
            }
        }
        all
    }

    /// `None` for a document that is no object, such as a chart's values.
    fn manifest(
        &self,
        ManifestItem { api_version, kind, json, .. }: &ManifestItem,
        source: ManifestSource,
        namespace: DefaultNamespace<'_>,
    ) -> Result<Option<Manifest>> {
        let at_start = |message: String| ManifestError { location: source.start(), message };
        let mut fields: Value = serde_json::from_str(json)
            .map_err(|_| at_start("the object is not valid JSON: fix it".into()))?;
        let has_version =
            !api_version.is_empty() || (kind.is_empty() && fields["apiVersion"].is_string());
        let built_in = Kind::of(api_version, kind);
        match [has_version, !kind.is_empty(), fields["metadata"].is_object()] {
            [true, true, true] => {}
            [true, true, false] if built_in.is_none() => return Ok(None),
            [true, true, false] => {
                bail!(at_start(format!("a {kind} has no `metadata`: give it a name there")))
            }
            [false, true, true] => bail!(at_start(format!("a {kind} has no `apiVersion`: add it"))),
            [true, false, true] => bail!(at_start("an object has no `kind`: add it".into())),
            _ => return Ok(None),
        }
        strip_given(&mut fields);

        let text = |key: &str| fields["metadata"][key].as_str().unwrap_or_default().to_owned();
        let is_namespaced = built_in.is_none_or(Kind::is_namespaced);
        let lacked_namespace = is_namespaced && text("namespace").is_empty();
        let home = match (is_namespaced, lacked_namespace) {
            (false, _) => String::new(),
            (true, false) => text("namespace"),
            (true, true) => namespace()?,
        };
        let reference = ObjectRef::of_version(api_version, kind, &home, &text("name"));
        let mut manifest = Manifest {
            source,
            api_version: api_version.to_string(),
            reference,
            fields: fields.clone().into(),
            kept: Arc::default(),
            blueprint: None,
            lacked_namespace,
            dropped: Vec::new(),
            made_from: None,
        };
        let decoded = validation::validate_type(api_version, kind)
            .and_then(|()| decoding::decode(&manifest))
            .and_then(|dropped| validate(built_in, &fields).map(|()| dropped));
        manifest.dropped = decoded.map_err(|invalid| manifest.refusal(invalid))?;
        fields["metadata"]["namespace"] = home.into();
        self.with_fields(manifest, fields).map(Some)
    }

    /// The same manifest, as if it said this.
    pub fn with_fields(&self, manifest: Manifest, fields: Value) -> Result<Manifest> {
        let Manifest { source, api_version, reference, .. } = &manifest;
        let is_hook = HOOKS.iter().any(|key| !fields["metadata"]["annotations"][key].is_null());
        let is_passing = match reference.built_in_kind() {
            Some(Kind::Job) => true,
            Some(Kind::Pod) => is_hook,
            _ => false,
        };
        // Such as a kustomize component, or a workflow with `generateName`.
        if is_passing || reference.name.is_empty() {
            return Ok(Manifest { fields: fields.into(), ..manifest });
        }
        let unreadable = |why: anyhow::Error| {
            anyhow!("cannot read the manifests in {}: {why:#}", source.title())
        };
        let kept = self.0.item(api_version, &reference.kind, source.line, &fields.to_string());
        let kept = kept.map_err(unreadable)?;
        let blueprint = Blueprint::of(&self.0, &manifest, &fields).map_err(unreadable)?;
        let (fields, kept, blueprint) = (fields.into(), kept.into(), blueprint.map(Arc::new));
        Ok(Manifest { fields, kept, blueprint, ..manifest })
    }
}

/// `metadata` is a map.
fn strip_given(fields: &mut Value) {
    fields.as_object_mut().map(|fields| fields.remove("status"));
    let Some(metadata) = fields["metadata"].as_object_mut() else { return };
    metadata.retain(|key, _| !GIVEN.contains(&key.as_str()));
    let annotations = metadata.get_mut("annotations").and_then(Value::as_object_mut);
    annotations.map(|annotations| annotations.remove(LAST_APPLIED_ANNOTATION));
}

impl Manifest {
    pub fn annotation(&self, key: &str) -> &str {
        self.fields["metadata"]["annotations"][key].as_str().unwrap_or_default()
    }

    /// The line of the field, or else of the nearest parent that is written.
    pub fn locate(&self, field: &FieldPath) -> Location {
        self.source.locate(self, field)
    }

    pub fn refusal(&self, InvalidField { path, why }: InvalidField) -> ManifestError {
        let object = self.reference.in_words();
        let message =
            format!("the API server would refuse {}: {why}", object.trim_end_matches('/'));
        ManifestError { location: self.locate(&path), message }
    }
}
