//! The fix that adds replicas, where they are known to be interchangeable.

use super::{Remedy, objections};
use crate::assess::LinkedFinding;
use crate::cluster::{Cluster, Disk, Workload, keda};
use crate::drain::{EffectKind, Refusal};
use crate::objects::{Component, DESIRED_REPLICAS_ANNOTATION, Kind, Object, ObjectRef};
use crate::plan::action::{Action, Autoscaling};
use crate::plan::advisor::Advisor;
use crate::plan::fix::PlannedFix;
use crate::plan::steps::Wait;
use crate::rules::Cost;
use crate::scenario::Change;

pub const REMEDIES: &[Remedy] =
    &[Remedy::once("scale-up", scale_up), Remedy::once("keep-replicas", keep)];

/// Enough to get from one replica to the five that 80% needs.
const MAX_EXTRA_REPLICAS: i64 = 4;

/// The Recreate strategy and files of its own speak against more replicas, unless the workload is
/// declared interchangeable. A ReadWriteOnce volume rules them out even then.
fn can_have_more(cluster: &Cluster<'_>, workload: &Workload<'_>) -> bool {
    let mut templates = workload.pods.iter().map(|pod| cluster.template_of(*pod));
    let Some(object) = workload.object else { return false };
    let is_plain_set =
        ["Deployment", "ReplicaSet", "ReplicationController"].contains(&workload.kind);
    match workload.traits.is_interchangeable {
        Some(false) => false,
        Some(true) => {
            is_plain_set
                && !templates.any(|template| template.disks.iter().any(Disk::is_for_one_node))
        }
        None => {
            is_plain_set
                && object.spec.strategy.r#type != "Recreate"
                && !templates.any(|template| template.keeps_files())
        }
    }
}

/// The most replicas that any of a Deployment's ReplicaSets remembers.
fn most_replicas_before(cluster: &Cluster<'_>, workload: &Workload<'_>) -> Option<i64> {
    let all = &cluster.objects.controllers;
    // A ReplicaSet's name starts with its Deployment's.
    let first = all.partition_point(|other| other.key() < (workload.namespace, workload.name));
    let near = all[first..].iter().map(|other| &other.metadata).take_while(|other| {
        other.namespace == workload.namespace && other.name.starts_with(workload.name)
    });
    let siblings = near.filter(|other| {
        other
            .controller()
            .is_some_and(|owner| owner.kind == workload.kind && owner.name == workload.name)
    });
    siblings.filter_map(|set| set.annotations.get(DESIRED_REPLICAS_ANNOTATION)?.parse().ok()).max()
}

/// What shows that one more replica is one more of the same, and not a second, empty copy. It is
/// a sentence with a space before it, or empty for a workload that has several already.
fn evidence(cluster: &Cluster<'_>, workload: &Workload<'_>) -> Option<String> {
    let containers = &cluster.template_of(*workload.pods.first()?).spec.containers;
    let is_stateless = |component| matches!(component, Some(Component::Stateless | Component::Dns));
    if workload.replicas() > 1 {
        Some(String::new())
    } else if workload.traits.is_interchangeable == Some(true) {
        Some(" Its replicas are declared interchangeable.".into())
    } else if let Some(scaler) = workload.autoscaler.filter(|scaler| scaler.spec.max_replicas > 1) {
        Some(format!(" Its HPA already allows up to {}.", scaler.spec.max_replicas))
    } else if let Some(before) = most_replicas_before(cluster, workload).filter(|max| *max > 1) {
        Some(format!(" An earlier revision ran {before}."))
    } else {
        let known = containers.iter().all(|container| is_stateless(container.component()));
        let first = containers.first().filter(|_| known)?;
        Some(format!(" Its image, {}, is known to be stateless.", first.repository()))
    }
}

/// One whose target was not read is taken to be the usual one, for the cluster's DNS.
fn has_proportional_autoscaler(cluster: &Cluster<'_>, workload: &Workload<'_>) -> bool {
    let is_dns =
        workload.pods.iter().any(|pod| cluster.template_of(*pod).spec.runs(Component::Dns));
    let name = format!("{}/{}", workload.kind.to_lowercase(), workload.name);
    let templates = cluster.templates_running(Component::ProportionalAutoscaler).iter();
    let containers = templates.flat_map(|id| cluster.templates[*id].spec.containers.iter());
    let mut scalers = containers
        .filter(|container| container.component() == Some(Component::ProportionalAutoscaler));
    scalers.any(|container| {
        container.scale_target == &*name || (is_dns && container.scale_target.is_empty())
    })
}

/// Who sets the workload's replicas, if not the workload itself. The error says why no command would last.
fn autoscaling(
    cluster: &Cluster<'_>,
    workload: &Workload<'_>,
) -> Result<Option<Autoscaling>, String> {
    let name = workload.name;

    match (keda::scaler_of(cluster, workload), workload.autoscaler) {
        (Some(scaler), Some(_)) if !keda::is_paused(scaler) => {
            let fields = ["minReplicaCount", "maxReplicaCount"];
            let [min, max] = fields.map(|field| scaler.fields["spec"][field].as_i64());
            Ok(Some(Autoscaling { autoscaler: scaler.reference.clone(), fields, min, max }))
        }
        (Some(scaler), _) => Err(format!(
            "KEDA sets the replicas of {name}, and would revert kubectl scale. Raise \
             minReplicaCount of ScaledObject {}, and resume it if it is paused.",
            scaler.reference.name
        )),
        (None, Some(scaler)) => Ok(Some(Autoscaling {
            autoscaler: ObjectRef::of(Kind::HorizontalPodAutoscaler, &scaler.metadata),
            fields: ["minReplicas", "maxReplicas"],
            min: scaler.spec.min_replicas.or(Some(1)),
            max: Some(scaler.spec.max_replicas),
        })),
        (None, None) if has_proportional_autoscaler(cluster, workload) => Err(format!(
            "A proportional autoscaler sets the replicas of {name}, and would revert kubectl scale. Raise \
             `min` in its ConfigMap."
        )),
        (None, None) => Ok(None),
    }
}

/// The workload to scale, and by how much.
fn needed<'a>(advisor: &Advisor<'a>, finding: &LinkedFinding) -> Option<(&'a Workload<'a>, i64)> {
    match finding.refusal() {
        Some(Refusal::Webhook { backend, .. }) => {
            Some((&advisor.cluster.workloads[(*backend)?], 1))
        }
        Some(_) => None,
        None if finding
            .effect
            .as_ref()
            .is_some_and(|effect| effect.kind == EffectKind::ForbiddenOutage) =>
        {
            advisor.workload(finding).filter(|workload| workload.replicas() == 1).zip(Some(1))
        }
        None => {
            let budget = advisor.budget(finding).filter(|budget| budget.unscalable.is_empty())?;
            let opens =
                |extra: &i64| budget.healthy + extra > budget.desired_of(budget.expected + extra);
            advisor.workload(finding).zip((1..=MAX_EXTRA_REPLICAS).find(opens))
        }
    }
}

/// Keeps an autoscaler from taking away replicas that run now.
fn keep(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let workload = advisor.workload(finding)?;
    let through = match autoscaling(advisor.cluster, workload) {
        Ok(through) => through?,
        Err(objection) => return Some(PlannedFix::void(objection)),
    };
    let replicas = workload.replicas();
    let (before, edits) = through.raised_to(replicas);
    let summary = format!(
        "Raise {} of {} to {replicas}, the number running now.",
        through.fields[0],
        through.autoscaler.in_words()
    );
    let changed = advisor.cluster.objects.metadata(&through.autoscaler);
    let fix = PlannedFix {
        consequences: vec![Change::KeepReplicas(workload.reference(), replicas)],
        ..PlannedFix::new(
            Action::Patch { object: through.autoscaler, before, edits },
            Cost::Safe,
            summary,
        )
    };
    Some(changed.into_iter().fold(fix, PlannedFix::changing))
}

fn scale_up(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let (cluster, (workload, extra)) = (advisor.cluster, needed(advisor, finding)?);
    let like = (workload.pods.iter().copied())
        .find(|pod| cluster.pods[*pod].is_healthy() && cluster.pods[*pod].pinned_node.is_none())?;
    // A controller that has not made the pods that it owes will not make more.
    let is_short = (workload.pods.len() as i64) < workload.replicas();
    // One more voter beside a broken one raises the quorum, and not the members that are up.
    let lacks_member = advisor
        .budget(finding)
        .is_some_and(|budget| objections::member_down(advisor, budget).is_some());
    if is_short
        || lacks_member
        || !can_have_more(cluster, workload)
        || !advisor.trial.can_add_replicas(like, extra)
    {
        return None;
    }
    let (name, from, to) =
        (workload.name, workload.replicas(), workload.replicas().saturating_add(extra));
    let through = match autoscaling(cluster, workload) {
        Ok(through) => through,
        Err(objection) => return Some(PlannedFix::void(objection)),
    };
    let Some(evidence) = evidence(cluster, workload) else {
        let objection = format!(
            "Nothing shows that {name} has ever had more than one replica, so adding a second may not be \
             safe. If you know that it is, scale it to {to} replicas and check again."
        );
        return Some(PlannedFix {
            needs_word_on: Some(workload.reference()),
            ..PlannedFix::void(objection)
        });
    };
    let scaled = format!("Scale {} from {from} to {to} replicas", workload.reference().in_words());
    let (summary, changed) = match &through {
        Some(Autoscaling { autoscaler, fields: [min, _], .. }) => {
            let hpa = workload.autoscaler.filter(|_| autoscaler.group.is_none());
            let summary = format!("{scaled}, by raising {min} of {}.", autoscaler.in_words());
            (summary, hpa.map(|hpa| &hpa.metadata))
        }
        None => (format!("{scaled}."), Some(workload.metadata)),
    };
    let caution = (through.is_none() && keda::is_unread(cluster)).then(|| {
        "KEDA runs here, and its ScaledObjects were not read. A paused one would revert this."
            .into()
    });
    let (like, through) = (cluster.pods[like].reference(), through.map(Box::new));
    let action = Action::Scale { workload: workload.reference(), from, to, like, through };
    let budget = advisor.budget(finding).filter(|_| finding.refusal().is_none());
    let fix = PlannedFix {
        wait: budget.map(|budget| Wait::Budget(budget.reference())),
        caution,
        ..PlannedFix::new(action, Cost::Safe, format!("{summary}{evidence}"))
    };
    Some(changed.into_iter().fold(fix, PlannedFix::changing))
}
