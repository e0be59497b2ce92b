//! The workloads and PDBs that some operators make of a custom resource, as far as a PDB counts them.

use itertools::Itertools;
use serde_json::{Value, json};

use super::pods;
use crate::objects::{Controller, Kind, ObjectRef, Objects, within};
use crate::source::manifests::{Manifest, ManifestReader, NEW_REVISION};

/// Each kind of the Prometheus operator, with the prefix of its StatefulSet, which is also a label.
/// Upstream: prometheus-operator pkg/{prometheus,alertmanager,thanos}, makeStatefulSetSpec.
const MONITORS: [(&str, &str); 3] = [
    ("Prometheus", "prometheus"),
    ("Alertmanager", "alertmanager"),
    ("ThanosRuler", "thanos-ruler"),
];

/// One object that an operator would make, without its owner and namespace.
struct OperatorObject {
    kind: Kind,
    name: String,
    labels: Value,
    spec: Value,
}

impl OperatorObject {
    fn new(kind: Kind, name: &str, spec: Value) -> Self {
        Self { kind, name: name.into(), labels: json!({}), spec }
    }

    /// The live workload, with only its replicas changed.
    fn scaled(live: &Controller, replicas: &Value) -> Option<Self> {
        let mut spec = serde_json::to_value(&live.spec).ok()?;
        spec["replicas"] = replicas.clone();
        Some(Self::new(live.kind.parse().ok()?, &live.metadata.name, spec))
    }
}

/// Argo's controller keeps one ReplicaSet for each revision, and a PDB counts by those.
fn of_rollout(
    live: &Objects,
    Manifest { reference, fields, .. }: &Manifest,
) -> Option<OperatorObject> {
    let spec = &fields["spec"];
    let sets = within(&live.controllers, &reference.namespace).iter().filter(|set| {
        let owner = set.metadata.controller();
        set.spec.replicas != Some(0)
            && owner.is_some_and(|owner| {
                (&owner.kind, &owner.name) == (&reference.kind, &reference.name)
            })
    });
    let stable = sets.at_most_one().ok()?;
    if spec["template"]["spec"].is_null() {
        return OperatorObject::scaled(stable?, &spec["replicas"]);
    }
    let name = stable
        .map_or(format!("{}-{NEW_REVISION}", reference.name), |set| set.metadata.name.to_string());
    let mut spec = json!({"template": spec["template"]});
    if let Some(replicas) = fields["spec"].get("replicas") {
        spec["replicas"] = replicas.clone();
    }
    Some(OperatorObject::new(Kind::ReplicaSet, &name, spec))
}

fn of_monitor(
    live: &Objects,
    Manifest { reference, fields, .. }: &Manifest,
) -> Option<OperatorObject> {
    let (_, prefix) = MONITORS.iter().find(|(kind, _)| reference.kind == *kind)?;
    let (spec, name) = (&fields["spec"], format!("{prefix}-{}", reference.name));
    let replicas = json!(spec["replicas"].as_i64().unwrap_or(1));
    if spec["shards"].as_i64().is_some_and(|shards| shards > 1) {
        return None;
    }
    if let Some(set) = pods::controller(live, Kind::StatefulSet.name(), &reference.namespace, &name)
    {
        return OperatorObject::scaled(set, &replicas);
    }
    let mut labels = spec["podMetadata"]["labels"].as_object().cloned().unwrap_or_default();
    labels.insert("app.kubernetes.io/name".into(), json!(prefix));
    labels.insert("app.kubernetes.io/managed-by".into(), json!("prometheus-operator"));
    for key in [prefix, "app.kubernetes.io/instance"] {
        labels.insert(key.into(), json!(reference.name));
    }
    if reference.kind == "Prometheus" {
        labels.insert("operator.prometheus.io/name".into(), json!(reference.name));
    }
    let mut pod = json!({"containers": [{"name": prefix, "resources": spec["resources"]}]});
    pods::PLACEMENT_FIELDS.iter().for_each(|field| pod[field] = spec[field].clone());
    let template = json!({"metadata": {"labels": labels}, "spec": pod});
    let spec =
        json!({"replicas": replicas, "podManagementPolicy": "Parallel", "template": template});
    Some(OperatorObject::new(Kind::StatefulSet, &name, spec))
}

/// A new cluster of one instance. With more, the operator opens its own PDB by a switchover.
/// Upstream: cloudnative-pg pkg/specs/poddisruptionbudget.go, BuildPrimaryPodDisruptionBudget.
fn of_postgres(
    live: &Objects,
    Manifest { reference, fields, .. }: &Manifest,
) -> Vec<OperatorObject> {
    let (spec, name) = (&fields["spec"], reference.name.as_str());
    let mut neighbours = within(&live.pods, &reference.namespace).iter();
    if spec["instances"].as_i64().is_some_and(|instances| instances != 1)
        || spec["enablePDB"] == false
        || neighbours.any(|pod| pod.metadata.label("cnpg.io/cluster") == Some(name))
    {
        return Vec::new();
    }
    let labels = json!({"cnpg.io/cluster": name, "cnpg.io/instanceRole": "primary"});
    let pod = json!({"containers": [{"name": "postgres", "resources": spec["resources"]}]});
    let budget = json!({"minAvailable": 1, "selector": {"matchLabels": labels}});
    vec![
        OperatorObject { labels, ..OperatorObject::new(Kind::Pod, &format!("{name}-1"), pod) },
        OperatorObject::new(Kind::PodDisruptionBudget, &format!("{name}-primary"), budget),
    ]
}

/// Whether this object, which an operator would make, has all of its custom resource's pod template.
pub fn is_whole(made: &Manifest) -> bool {
    made.made_from.as_ref().is_some_and(|source| source.kind == "Rollout")
        && !made.kept.controllers.is_empty()
}

/// What the custom resource's operator would make of it. One that cannot be read so is not simulated.
pub fn made_of(live: &Objects, custom: &Manifest, reader: &ManifestReader<'_>) -> Vec<Manifest> {
    let ObjectRef { group, kind, namespace, name } = &custom.reference;
    let objects = match (group.as_deref().unwrap_or_default(), kind.as_str()) {
        ("argoproj.io", "Rollout") => Vec::from_iter(of_rollout(live, custom)),
        ("monitoring.coreos.com", _) => Vec::from_iter(of_monitor(live, custom)),
        ("postgresql.cnpg.io", "Cluster") => of_postgres(live, custom),
        _ => Vec::new(),
    };
    let manifest = |OperatorObject { kind: made, name: own, labels, spec }| {
        let reference = ObjectRef::new(made, namespace, &own);
        let mut metadata = json!({"name": own, "namespace": namespace, "labels": labels});
        match live.metadata(&reference) {
            Some(live) => metadata["labels"] = json!(live.labels),
            None => {
                let owner = json!({"apiVersion": custom.api_version, "kind": kind, "name": name, "controller": true});
                metadata["ownerReferences"] = json!([owner]);
            }
        }
        let (api_version, made_from) = (made.api_version().into(), Some(custom.reference.clone()));
        let manifest = Manifest { api_version, reference, made_from, ..custom.clone() };
        reader.with_fields(manifest, json!({"metadata": metadata, "spec": spec})).ok()
    };
    objects.into_iter().filter_map(manifest).collect()
}
