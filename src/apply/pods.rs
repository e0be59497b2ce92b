//! The pods that a manifest brings: who owns them, and which state they are in.
//! Upstream: pkg/controller/controller_utils.go, GetPodFromTemplate.

use std::sync::Arc;

use crate::cluster::pod_builder::{self, Precedent};
use crate::objects::{
    Autoscaler, Condition, Container, ContainerStatus, Controller, CustomObject, Kind, Metadata,
    NodeSelector, NodeSelectorTerm, ObjectRef, Objects, OwnerReference, Pod, PodStatus,
    PodTemplate, Requirement, Text, Time, Volume, within,
};

/// The fields of a pod's spec that people set to place it.
pub const PLACEMENT_FIELDS: [&str; 5] =
    ["affinity", "nodeSelector", "priorityClassName", "tolerations", "topologySpreadConstraints"];

pub fn controller<'o>(
    objects: &'o Objects,
    kind: &str,
    namespace: &str,
    name: &str,
) -> Option<&'o Controller> {
    let near = within(&objects.controllers, namespace);
    let at = near
        .binary_search_by(|controller| {
            (&*controller.metadata.name, &*controller.kind).cmp(&(name, kind))
        })
        .ok()?;
    Some(&near[at])
}

pub fn custom<'o>(objects: &'o Objects, reference: &ObjectRef) -> Option<&'o CustomObject> {
    let at = objects.custom.binary_search_by(|known| known.reference.cmp(reference)).ok()?;
    Some(&*objects.custom[at]).filter(|_| reference.built_in_kind().is_none())
}

/// The kind and name that [`Objects::top_owner`] gives the pods of this workload.
pub fn top_of<'o>(objects: &'o Objects, workload: &'o ObjectRef) -> (&'o str, &'o str) {
    let set = objects.metadata(workload).filter(|_| workload.kind == Kind::ReplicaSet.name());
    match set.and_then(Metadata::controller) {
        Some(owner) => (&owner.kind, &owner.name),
        None => (&workload.kind, &workload.name),
    }
}

pub fn of_workload<'o>(
    objects: &'o Objects,
    workload: &'o ObjectRef,
) -> impl Iterator<Item = &'o Pod> {
    let (near, top) = (within(&objects.pods, &workload.namespace), top_of(objects, workload));
    // Controllers start their pods' names with their own, cut to fit.
    let start = top.1.get(..top.1.len().min(40)).unwrap_or_default();
    let named = near[near.partition_point(|pod| *pod.metadata.name < *start)..].iter();
    let named = named.take_while(move |pod| pod.metadata.name.starts_with(start));
    named.map(|pod| &**pod).filter(move |pod| pod.is_active() && objects.top_owner(pod) == top)
}

/// That of the workload, or of the custom resource that owns it.
pub fn autoscaler<'o>(objects: &'o Objects, workload: &Controller) -> Option<&'o Autoscaler> {
    let owner = workload.metadata.controller().map(|owner| (&owner.kind, &owner.name));
    let scales = |autoscaler: &&Autoscaler| {
        let target = &autoscaler.spec.scale_target_ref;
        let target = (&target.kind, &target.name);
        target == (&workload.kind, &workload.metadata.name) || Some(target) == owner
    };
    within(&objects.autoscalers, &workload.metadata.namespace).iter().map(|own| &**own).find(scales)
}

pub fn owner<'o>(objects: &'o Objects, pod: &Pod) -> Option<&'o Controller> {
    let owner = pod.metadata.controller()?;
    controller(objects, owner.built_in_kind()?, &pod.metadata.namespace, &owner.name)
}

/// Its controller's, where that was read.
pub fn stored_template<'o>(objects: &'o Objects, pod: &Pod) -> Option<&'o PodTemplate> {
    Some(&owner(objects, pod)?.spec.template)
        .filter(|template| !template.spec.containers.is_empty())
}

pub fn owned_by(kind: Kind, owner: &Metadata) -> Arc<Vec<OwnerReference>> {
    let (api_version, name, uid) =
        (kind.api_version().into(), owner.name.clone(), owner.uid.clone());
    Arc::new(vec![OwnerReference {
        api_version,
        kind: kind.name().into(),
        name,
        uid,
        controller: true,
    }])
}

pub fn admitted(
    objects: &Objects,
    pod: &Pod,
    workload: &ObjectRef,
    precedent: Option<Precedent<'_>>,
) -> Pod {
    let is_daemon = workload.built_in_kind() == Some(Kind::DaemonSet);
    let spec =
        pod_builder::build(objects, pod.spec.clone(), &workload.namespace, is_daemon, precedent);
    Pod { spec, ..pod.clone() }
}

/// Its forerunner if a webhook gave that sidecars, or else a neighbour if it gave them to all.
pub fn precedent<'o>(
    live: &'o Objects,
    pod: &Pod,
    forerunner: Option<&'o Pod>,
) -> Option<Precedent<'o>> {
    let of = |pod: &'o Pod| {
        Some(Precedent { pod: &pod.spec, template: &stored_template(live, pod)?.spec })
    };
    let has_sidecars = |other: &Precedent<'_>| {
        other.pod.all_containers().count() > other.template.all_containers().count()
    };
    let neighbours =
        || within(&live.pods, &pod.metadata.namespace).iter().filter_map(|pod| of(pod));
    match forerunner {
        Some(forerunner) => of(forerunner).filter(has_sidecars),
        None => neighbours().next().filter(|_| neighbours().all(|other| has_sidecars(&other))),
    }
}

/// Turns one member of a StatefulSet, or its template, into the member of this ordinal.
pub fn member(mut pod: Pod, set: &Controller, ordinal: i64) -> Pod {
    let name = format!("{}-{ordinal}", set.metadata.name);
    let claim = |template: &Text, pod: &str| Text::from(format!("{template}-{pod}"));
    for template in
        set.spec.volume_claim_templates.iter().map(|claim_template| &claim_template.metadata.name)
    {
        let volumes = Arc::make_mut(&mut pod.spec.volumes);
        volumes.retain(|volume| {
            volume.details.claim_name != claim(template, &pod.metadata.name)
                && volume.name != *template
        });
        let mut volume = Volume { source: "persistentVolumeClaim".into(), ..Volume::default() };
        volume.details.claim_name = claim(template, &name);
        volumes.push(volume);
    }
    let labels = Arc::make_mut(&mut pod.metadata.labels);
    labels.insert("statefulset.kubernetes.io/pod-name".into(), name.as_str().into());
    labels.insert("apps.kubernetes.io/pod-index".into(), ordinal.to_string().into());
    pod.metadata.name = name.into();
    pod
}

/// As a DaemonSet's controller names its pod's node.
pub fn tie_to(pod: &mut Pod, node: &Text) {
    let field = Requirement {
        key: "metadata.name".into(),
        operator: "In".into(),
        values: vec![node.clone()],
    };
    let node_selector_terms =
        vec![NodeSelectorTerm { match_fields: vec![field], ..NodeSelectorTerm::default() }];
    Arc::make_mut(pod.spec.affinity.get_or_insert_default()).node_affinity.required =
        Some(NodeSelector { node_selector_terms });
}

fn condition(kind: &str, holds: bool) -> Condition {
    Condition {
        r#type: kind.into(),
        status: if holds { "True" } else { "False" }.into(),
        ..Condition::default()
    }
}

pub fn pending() -> PodStatus {
    PodStatus {
        phase: "Pending".into(),
        conditions: vec![condition("PodScheduled", false)],
        ..PodStatus::default()
    }
}

/// A new pod takes as long to start as its forerunner did. If that one is broken, so is the new one,
/// unless it runs other images.
pub fn started(pod: &Pod, forerunner: Option<&Pod>, now: Time) -> PodStatus {
    let runs_the_same = |old: &Pod| {
        old.spec.containers.iter().map(|container| &container.image).eq(pod
            .spec
            .containers
            .iter()
            .map(|container| &container.image))
    };
    let running = |container: &Container| {
        let mut status =
            ContainerStatus { name: container.name.clone(), ..ContainerStatus::default() };
        status.state.running.started_at = Some(now);
        status
    };
    let conditions = match forerunner {
        Some(old) if old.is_ready() => old.status.conditions.clone(),
        Some(old) if runs_the_same(old) && !old.spec.node_name.is_empty() => {
            let mut status = old.status.clone();
            status
                .container_statuses
                .iter_mut()
                .for_each(|status| status.allocated_resources = Default::default());
            return status;
        }
        _ => vec![condition("PodScheduled", true), condition("Ready", true)],
    };
    let container_statuses = pod.spec.containers.iter().map(running).collect();
    PodStatus {
        phase: "Running".into(),
        start_time: Some(now),
        conditions,
        container_statuses,
        ..PodStatus::default()
    }
}
