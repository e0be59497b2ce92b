//! Decodes a manifest as the API server does under kubectl's strict field validation.
//! Upstream: apiserver pkg/endpoints/handlers/create.go, createHandler.

use k8s_openapi::api::{admissionregistration, apps, autoscaling, batch, core, policy, scheduling};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

use super::{InvalidField, Manifest};
use crate::objects::{FieldPath, Kind};

/// All that is known of a kind without a schema here.
#[derive(Deserialize)]
struct AnyObject {
    #[serde(rename = "metadata")]
    _metadata: ObjectMeta,
}

/// Go decodes a null into the zero value.
fn without_nulls(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            let set = fields.iter().filter(|(_, own)| !own.is_null());
            set.map(|(key, own)| (key.clone(), without_nulls(own))).collect()
        }
        Value::Array(items) => {
            items.iter().filter(|own| !own.is_null()).map(without_nulls).collect()
        }
        _ => value.clone(),
    }
}

fn ignored_path(path: &serde_ignored::Path<'_>) -> FieldPath {
    use serde_ignored::Path;
    match path {
        Path::Root => FieldPath::default(),
        Path::Seq { parent, index } => ignored_path(parent).join(*index),
        Path::Map { parent, key } => ignored_path(parent).join(key.as_str()),
        Path::Some { parent }
        | Path::NewtypeStruct { parent }
        | Path::NewtypeVariant { parent } => ignored_path(parent),
    }
}

/// The parser's own message may quote the value, which could be a secret.
fn wrong_type(error: &serde_path_to_error::Error<serde_json::Error>) -> InvalidField {
    let mut path = FieldPath::default();
    for segment in error.path() {
        match segment {
            Segment::Seq { index } => path = path.join(*index),
            Segment::Map { key } => path = path.join(key.as_str()),
            Segment::Enum { .. } | Segment::Unknown => {}
        }
    }
    let message = error.inner().to_string();
    let need = match message.rsplit_once("expected ").map_or("", |(_, expected)| expected) {
        "a string" => "must be text: put it in quotes",
        "i32" | "i64" => "must be a whole number, without quotes: correct it",
        "a boolean" => "must be true or false, without quotes: correct it",
        "a sequence" => "must be a list: put a `-` before each item",
        "IntOrString" => "must be a whole number or a percentage: correct it",
        "Quantity" => "must be a quantity, such as 500m: correct it",
        _ => "has a value of the wrong type: compare it with `kubectl explain`",
    };
    InvalidField::new(&path, need)
}

/// Returns the fields that `T` does not have.
fn unknown_fields<T: DeserializeOwned>(fields: &Value) -> Result<Vec<FieldPath>, InvalidField> {
    let mut unknown = Vec::new();
    let mut note = |path: serde_ignored::Path<'_>| unknown.push(ignored_path(&path));
    let note: &mut dyn FnMut(serde_ignored::Path<'_>) = &mut note;
    let decoded: Result<T, _> =
        serde_path_to_error::deserialize(serde_ignored::Deserializer::new(fields, &mut &mut *note));
    decoded.map_err(|error| wrong_type(&error))?;
    Ok(unknown)
}

/// Returns the unknown fields of a manifest from Helm 3, which only warns of them.
pub fn decode(manifest: &Manifest) -> Result<Vec<FieldPath>, InvalidField> {
    let kind = manifest.reference.built_in_kind();
    let decode = match kind.filter(|kind| kind.api_version() == manifest.api_version) {
        Some(Kind::Pod) => unknown_fields::<core::v1::Pod>,
        Some(Kind::Deployment) => unknown_fields::<apps::v1::Deployment>,
        Some(Kind::StatefulSet) => unknown_fields::<apps::v1::StatefulSet>,
        Some(Kind::DaemonSet) => unknown_fields::<apps::v1::DaemonSet>,
        Some(Kind::ReplicaSet) => unknown_fields::<apps::v1::ReplicaSet>,
        Some(Kind::CronJob) => unknown_fields::<batch::v1::CronJob>,
        Some(Kind::PodDisruptionBudget) => unknown_fields::<policy::v1::PodDisruptionBudget>,
        Some(Kind::HorizontalPodAutoscaler) => {
            unknown_fields::<autoscaling::v2::HorizontalPodAutoscaler>
        }
        Some(Kind::Service) => unknown_fields::<core::v1::Service>,
        Some(Kind::ResourceQuota) => unknown_fields::<core::v1::ResourceQuota>,
        Some(Kind::LimitRange) => unknown_fields::<core::v1::LimitRange>,
        Some(Kind::PriorityClass) => unknown_fields::<scheduling::v1::PriorityClass>,
        Some(Kind::ValidatingWebhookConfiguration) => {
            unknown_fields::<admissionregistration::v1::ValidatingWebhookConfiguration>
        }
        Some(Kind::MutatingWebhookConfiguration) => {
            unknown_fields::<admissionregistration::v1::MutatingWebhookConfiguration>
        }
        _ => {
            return unknown_fields::<AnyObject>(&without_nulls(&manifest.fields))
                .map(|_| Vec::new());
        }
    };
    let unknown = decode(&without_nulls(&manifest.fields))?;
    // A selector that has lost its labels selects every pod.
    let is_in_selector = |path: &&FieldPath| {
        path.keys().nth_back(1).is_some_and(|parent| parent.to_lowercase().ends_with("selector"))
    };
    if let Some(path) = unknown.iter().find(is_in_selector) {
        return Err(InvalidField::new(
            path,
            "is no field of a selector: put labels under matchLabels",
        ));
    }
    let manager = &manifest.fields["metadata"]["labels"]["app.kubernetes.io/managed-by"];
    match unknown.first() {
        Some(path) if !manifest.source.is_from_helm() && manager != "Helm" => Err(
            InvalidField::new(path, "is an unknown field: check its spelling and its indentation"),
        ),
        _ => Ok(unknown),
    }
}
