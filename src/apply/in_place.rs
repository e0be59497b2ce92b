//! Updates a workload's pods where they stand, if nothing changes that the scheduler goes by. Where
//! it would put the new pods is luck, for which no change is to blame.

use std::sync::Arc;

use itertools::Itertools;

use super::pods;
use super::template_equality::{as_written, is_made_from};
use crate::cluster::pod_builder::containers_of;
use crate::objects::{
    Controller, Item, Labels, Objects, Pod, PodSpec, PodTemplate, Toleration, within,
};
use crate::source::manifests::Manifest;

pub struct UpdatedInPlace {
    pub objects: Objects,
    /// Each pod whose labels change, before and after, since other PDBs may select it now.
    pub relabelled: Vec<Arc<Pod>>,
}

type OldAndNew<'o> = Vec<(&'o Pod, Pod)>;

fn take_spec(spec: &mut PodSpec, written: &PodSpec) {
    if spec.termination_grace_period_seconds.unwrap_or(30)
        != written.termination_grace_period_seconds.unwrap_or(30)
    {
        spec.termination_grace_period_seconds = written.termination_grace_period_seconds;
    }
    for container in containers_of(spec) {
        if let Some(new) = written.all_containers().find(|new| new.name == container.name).cloned()
        {
            (container.image, container.image_pull_policy) = (new.image, new.image_pull_policy);
            (container.lifecycle, container.liveness_probe) = (new.lifecycle, new.liveness_probe);
            (container.readiness_probe, container.startup_probe) =
                (new.readiness_probe, new.startup_probe);
        }
    }
}

/// Those that a controller or a webhook has added stay.
fn take_labels(labels: &mut Labels, old: &Labels, written: &Labels) {
    labels.retain(|key| old.get(key).is_none());
    written.iter().for_each(|(key, value)| labels.insert(key.into(), value.clone()));
}

/// Takes the change only if it is about taints that no node has. Those that admission added stay.
fn take_tolerations(live: &Objects, spec: &mut PodSpec, old: &PodSpec, written: &PodSpec) {
    let is_unused = |toleration: &Toleration| {
        let mut taints = live.nodes.iter().flat_map(|node| node.spec.taints.iter());
        !toleration.key.is_empty()
            && !toleration.key.starts_with("node.kubernetes.io/")
            && taints.all(|taint| taint.key != toleration.key)
    };
    if !written.tolerations.iter().all(|new| spec.tolerations.contains(new) || is_unused(new)) {
        return;
    }
    let mut tolerations = written.tolerations.to_vec();
    for own in spec.tolerations.iter().filter(|own| !written.tolerations.contains(own)) {
        if !old.tolerations.contains(own) || !is_unused(own) {
            tolerations.push(own.clone());
        }
    }
    spec.tolerations = tolerations.into();
}

/// Whether an affinity or a spread constraint in the namespace names a label that changes.
fn is_placed_by(live: &Objects, namespace: &str, old: &Labels, written: &Labels) -> bool {
    let keys = old.iter().chain(written.iter()).map(|(key, _)| key);
    let changed = keys
        .filter(|key| old.get(key) != written.get(key))
        .map(|key| format!("\"{key}\""))
        .collect_vec();
    let terms = within(&live.pods, namespace)
        .iter()
        .map(|pod| (&pod.spec.affinity, &pod.spec.topology_spread_constraints));
    !changed.is_empty()
        && terms.dedup().any(|terms| {
            let text = serde_json::to_string(&terms).unwrap_or_default();
            changed.iter().any(|key| text.contains(key))
        })
}

/// The workload's pods and their controller, as the manifest has them. `None` unless all the pods
/// are Ready and alike, and all would be replaced.
fn updated<'o>(
    live: &'o Objects,
    manifest: &'o Manifest,
) -> Option<(OldAndNew<'o>, Option<Controller>)> {
    let blueprint =
        manifest.blueprint.as_ref().filter(|own| own.replaces_pods && !own.is_paused)?;
    let strategy = &manifest.kept.controllers.first()?.spec.update_strategy;
    if strategy.r#type == "OnDelete"
        || strategy.rolling_update.as_ref().is_some_and(|own| own.partition > 0)
    {
        return None;
    }
    let (written, old_pods) =
        (&blueprint.written, pods::of_workload(live, &manifest.reference).collect_vec());
    let (first, admitted) =
        (*old_pods.first()?, pods::admitted(live, written, &manifest.reference, None));
    let stored = pods::stored_template(live, first);
    let old_labels =
        as_written(stored.map_or(&first.metadata.labels, |template| &template.metadata.labels));
    let is_outdated = |pod: &&Pod| {
        pod.is_ready()
            && pod.metadata.owner_references == first.metadata.owner_references
            && !is_made_from(pod, stored, written, &admitted)
    };
    if !old_pods.iter().all(is_outdated)
        || is_placed_by(live, &first.metadata.namespace, &old_labels, &written.metadata.labels)
    {
        return None;
    }

    let old_spec = stored.map_or(&first.spec, |template| &template.spec);
    let mut owner = pods::owner(live, first).cloned();
    if let Some(PodTemplate { metadata, spec }) =
        owner.as_mut().map(|owner| &mut owner.spec.template)
    {
        take_spec(spec, &written.spec);
        take_tolerations(live, spec, old_spec, &written.spec);
        take_labels(&mut metadata.labels, &old_labels, &written.metadata.labels);
        metadata.annotations =
            manifest.kept.controllers.first()?.spec.template.metadata.annotations.clone();
    }
    let template = owner.as_ref().filter(|_| stored.is_some()).map(|owner| &owner.spec.template);
    let mut pairs = Vec::new();
    for old in old_pods {
        let mut new = old.clone();
        take_spec(&mut new.spec, &written.spec);
        take_tolerations(live, &mut new.spec, old_spec, &written.spec);
        take_labels(Arc::make_mut(&mut new.metadata.labels), &old_labels, &written.metadata.labels);
        new.metadata.annotations = written.metadata.annotations.clone();
        pairs.push((old, Some(new).filter(|new| is_made_from(new, template, written, &admitted))?));
    }
    Some((pairs, owner))
}

/// `None` where no manifest is such a change.
pub fn update<'m>(
    live: &Objects,
    manifests: impl Iterator<Item = &'m Manifest>,
) -> Option<UpdatedInPlace> {
    let mut workloads = manifests.filter_map(|manifest| updated(live, manifest)).peekable();
    workloads.peek()?;
    let (mut objects, mut relabelled) = (live.clone(), Vec::new());
    for (pairs, owner) in workloads {
        owner.into_iter().for_each(|owner| objects.put(Item::Controller(owner)));
        for (old, new) in pairs {
            if old.metadata.labels != new.metadata.labels {
                relabelled.extend([old.clone().into(), new.clone().into()]);
            }
            objects.put(Item::Pod(new));
        }
    }
    Some(UpdatedInPlace { objects, relabelled })
}
