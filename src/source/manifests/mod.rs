//! Reads the manifests of a change, as people write them and as Helm and kustomize render them.

mod blueprint;
mod texts;

use std::cell::LazyCell;
use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;

pub use blueprint::{Blueprint, NEW_REVISION};
pub use texts::files;

use super::Wanted;
use super::parse::{ManifestItem, Parser};
use crate::objects::{Kind, ObjectRef, Objects};

/// A pod with one of these runs for a moment, during a release.
const HOOKS: [&str; 2] = ["helm.sh/hook", "argocd.argoproj.io/hook"];
/// Only a cluster gives these, and a manifest that was exported from one still has them.
const GIVEN: [&str; 5] =
    ["uid", "resourceVersion", "generation", "creationTimestamp", "deletionTimestamp"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    /// As it was named. For standard input, the template that Helm names, or else `-`.
    pub file: String,
    /// The object's first.
    pub line: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = if self.file == texts::STDIN { "standard input" } else { &self.file };
        write!(f, "{file}:{}", self.line)
    }
}

pub struct Manifest {
    pub location: Location,
    pub api_version: String,
    pub reference: ObjectRef,
    /// What a check keeps of it. Empty where it is of no use to one.
    pub kept: Objects,
    /// For a workload or a pod.
    pub blueprint: Option<Blueprint>,
    /// It named no namespace, and was given this one.
    pub given_namespace: Option<String>,
}

/// `namespace` is asked only if some manifest names none.
pub fn read(
    paths: &[PathBuf],
    wanted: &Wanted,
    namespace: impl FnOnce() -> Result<String>,
) -> Result<Vec<Manifest>> {
    let (parser, namespace, mut all) = (Parser::new(wanted), LazyCell::new(namespace), Vec::new());
    let namespace = || namespace.as_ref().cloned().map_err(|why| anyhow!("{why:#}"));
    for text in texts::of(paths)? {
        let context = || format!("cannot read the manifests in {}", text.title());
        for written in Parser::manifests(wanted, &text.content).with_context(context)? {
            let location = text.location(written.line);
            all.extend(
                Manifest::new(&parser, &written, location, &namespace).with_context(context)?,
            );
        }
    }
    ensure!(
        !all.is_empty(),
        "--what-if found no manifest: check the path, or that the command that renders them succeeded"
    );
    Ok(all)
}

/// Mistakes for which the API server would refuse the whole object.
fn ensure_valid(kind: Option<Kind>, line: usize, fields: &Value) -> Result<()> {
    let has = |field: &str| !fields["spec"][field].is_null();
    ensure!(
        kind != Some(Kind::PodDisruptionBudget) || !has("minAvailable") || !has("maxUnavailable"),
        "line {line}: the API server refuses a PodDisruptionBudget with both minAvailable and maxUnavailable: keep one"
    );
    Ok(())
}

impl Manifest {
    /// `None` for a document that is no object, such as a chart's values.
    fn new(
        parser: &Parser<'_>,
        written: &ManifestItem,
        location: Location,
        namespace: &dyn Fn() -> Result<String>,
    ) -> Result<Option<Self>> {
        let ManifestItem { line, api_version, kind, json } = written;
        let mut fields: Value = serde_json::from_str(json)
            .map_err(|_| anyhow!("the object at line {line} is not valid JSON: fix it"))?;
        let has_version =
            !api_version.is_empty() || (kind.is_empty() && fields["apiVersion"].is_string());
        match [has_version, !kind.is_empty(), fields["metadata"].is_object()] {
            [true, true, true] => {}
            [true, true, false] if Kind::of(api_version, kind).is_none() => return Ok(None),
            [true, true, false] => {
                bail!("line {line}: a {kind} has no `metadata`: give it a name there")
            }
            [false, true, true] => bail!("line {line}: a {kind} has no `apiVersion`: add it"),
            [true, false, true] => bail!("line {line}: an object has no `kind`: add it"),
            _ => return Ok(None),
        }
        let built_in = Kind::of(api_version, kind);
        ensure_valid(built_in, *line, &fields)?;

        fields["status"] = Value::Null;
        let metadata = &mut fields["metadata"];
        GIVEN.iter().for_each(|field| metadata[field] = Value::Null);
        // A name such as 2024 is a number to YAML.
        let text = |value: &Value| {
            value
                .as_str()
                .map(String::from)
                .or(value.as_i64().map(|number| number.to_string()))
                .unwrap_or_default()
        };
        let is_namespaced = built_in.is_none_or(Kind::is_namespaced);
        let named = text(&metadata["namespace"]);
        let given_namespace = (is_namespaced && named.is_empty()).then(namespace).transpose()?;
        let home =
            if is_namespaced { given_namespace.clone().unwrap_or(named) } else { String::new() };
        let reference = ObjectRef::of_version(api_version, kind, &home, &text(&metadata["name"]));
        metadata["namespace"] = home.into();

        let is_hook = HOOKS.iter().any(|key| !metadata["annotations"][key].is_null());
        let is_passing = built_in == Some(Kind::Job) || (built_in == Some(Kind::Pod) && is_hook);
        let (kept, blueprint) = match is_passing {
            true => (Objects::default(), None),
            false => (
                parser.item(api_version, kind, *line, &fields.to_string())?,
                Blueprint::of(parser, &reference, *line, &fields)?,
            ),
        };
        Ok(Some(Self {
            location,
            api_version: api_version.to_string(),
            reference,
            kept,
            blueprint,
            given_namespace,
        }))
    }
}
