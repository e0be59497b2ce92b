//! What a workload's manifest says of its pods, and of how they replace the old ones.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Manifest;
use crate::objects::{Amount, Kind, ObjectRef, Pod};
use crate::source::parse::Parser;

/// In place of the hash that a controller would compute for a changed template.
pub const NEW_REVISION: &str = "new";
const USUAL_SHARE: Amount = Amount::Percent(25);

pub struct Blueprint {
    /// As its controller would store it.
    pub written: Pod,
    /// With its revision's label, and with `matchLabelKeys` worked into its affinities.
    pub born: Pod,
    pub surge: Amount,
    pub unavailable: Amount,
    pub is_paused: bool,
    /// A ReplicaSet of its own leaves its old pods as they are.
    pub replaces_pods: bool,
}

/// As the API server does when it takes a pod.
fn expand_label_keys(value: &mut Value, labels: &Value) {
    if let Some(items) = value.as_array_mut() {
        return items.iter_mut().for_each(|item| expand_label_keys(item, labels));
    }
    let mut more = Vec::new();
    for (field, operator) in [("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn")] {
        let keys = value[field].as_array().into_iter().flatten().filter_map(Value::as_str);
        more.extend(keys.filter_map(|key| {
            Some(json!({"key": key, "operator": operator, "values": [labels.get(key)?]}))
        }));
    }
    match value.get_mut("labelSelector").and_then(Value::as_object_mut) {
        Some(selector) => {
            let written = selector.get("matchExpressions").and_then(Value::as_array).cloned();
            selector.insert(
                "matchExpressions".into(),
                [written.unwrap_or_default(), more].concat().into(),
            );
        }
        None => value
            .as_object_mut()
            .into_iter()
            .flatten()
            .for_each(|(_, inner)| expand_label_keys(inner, labels)),
    }
}

impl Blueprint {
    pub(super) fn of(
        parser: &Parser<'_>,
        manifest: &Manifest,
        fields: &Value,
    ) -> Result<Option<Self>> {
        let (reference, line) = (&manifest.reference, manifest.source.line);
        let (template, revision_label) = match reference.built_in_kind() {
            Some(Kind::Pod) => (fields, None),
            Some(Kind::Deployment) => (&fields["spec"]["template"], Some("pod-template-hash")),
            Some(Kind::StatefulSet | Kind::DaemonSet) => {
                (&fields["spec"]["template"], Some("controller-revision-hash"))
            }
            Some(Kind::ReplicaSet | Kind::ReplicationController) => {
                (&fields["spec"]["template"], None)
            }
            _ => return Ok(None),
        };
        let ObjectRef { kind, namespace, name, .. } = reference;
        let incomplete = || format!("line {line}: {kind} {name} has no containers: give it some");
        let (of_template, spec) = (&template["metadata"], &template["spec"]);
        ensure!(spec.is_object(), incomplete());
        let metadata = json!({
            "name": name, "namespace": namespace, "labels": of_template["labels"], "annotations": of_template["annotations"],
            "finalizers": of_template["finalizers"], "ownerReferences": of_template["ownerReferences"],
        });
        let mut pod = json!({"metadata": metadata, "spec": spec});
        if spec["serviceAccountName"].is_null() {
            pod["spec"]["serviceAccountName"] = spec["serviceAccount"].clone();
        }
        let parse = |pod: &Value| {
            let parsed = parser.item("v1", "Pod", line, &pod.to_string())?.pods.pop();
            parsed
                .filter(|pod| !pod.spec.containers.is_empty())
                .map(std::sync::Arc::unwrap_or_clone)
                .with_context(incomplete)
        };
        let written = parse(&pod)?;

        let mut labels = written.metadata.labels.as_ref().clone();
        revision_label.iter().for_each(|key| labels.insert((*key).into(), NEW_REVISION.into()));
        let labels = serde_json::to_value(labels)?;
        expand_label_keys(&mut pod["spec"]["affinity"], &labels);
        pod["metadata"]["labels"] = labels;

        let limit = |field: &str| {
            let amount =
                Option::<Amount>::deserialize(&fields["spec"]["strategy"]["rollingUpdate"][field]);
            amount.ok().with_context(|| format!("line {line}: {field} of {name} is neither a whole number nor a percentage: write it like 1 or 25%"))
        };
        Ok(Some(Self {
            born: parse(&pod)?,
            written,
            surge: limit("maxSurge")?.unwrap_or(USUAL_SHARE),
            unavailable: limit("maxUnavailable")?.unwrap_or(USUAL_SHARE),
            is_paused: fields["spec"]["paused"] == true,
            replaces_pods: revision_label.is_some() || manifest.made_from.is_some(),
        }))
    }
}
