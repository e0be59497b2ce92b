//! Fixes that open a node to a pod that has none.

use itertools::Itertools;

use super::{Remedy, Turn};
use crate::assess::LinkedFinding;
use crate::cluster::{Cluster, Health, NodeId, PodId, Recreation, WorkloadId};
use crate::drain::{Clearance, ObstacleKind};
use crate::objects::selector::has_all;
use crate::objects::{Kind, ObjectRef};
use crate::plan::action::Action;
use crate::plan::advisor::Advisor;
use crate::plan::fix::PlannedFix;
use crate::plan::steps::Wait;
use crate::rules::Cost;
use crate::scenario::{Change, Edit};

pub const REMEDIES: &[Remedy] = &[
    Remedy::once("uncordon-node", uncordon).in_turn(Turn::Early),
    Remedy::once("free-room", free_room).in_turn(Turn::Early),
    Remedy::once("label-node", label).in_turn(Turn::Early),
];

/// If the fix makes room for a pod that is Pending now, the scheduler's refusal of it no longer counts.
fn making_room_for(advisor: &mut Advisor<'_>, id: PodId, fix: PlannedFix) -> PlannedFix {
    let (cluster, pod) = (advisor.cluster, &advisor.cluster.pods[id]);
    if pod.health != Health::Unscheduled || !advisor.trial.fits_nowhere(id) {
        return fix;
    }
    let alike = cluster.workload_of(id).pods.iter().map(|other| &cluster.pods[*other]);
    let consequences = alike
        .filter(|other| other.health == Health::Unscheduled && other.template == pod.template)
        .map(|other| Change::Edit(other.reference(), vec![Edit::remove(["status", "conditions"])]))
        .collect_vec();
    // Of several, any may be the one that gets the room.
    let wait = (consequences.len() == 1).then(|| Wait::Pod(pod.reference()));
    PlannedFix { wait, consequences, ..fix }
}

fn uncordon(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let node = match finding.obstacles.first() {
        Some(obstacle) => advisor.trial.node_to_uncordon(obstacle.culprit?, obstacle.node)?,
        None => finding.node.filter(|node| advisor.cluster.nodes[*node].is_cordoned())?,
    };
    let name = advisor.cluster.nodes[node].name();
    let action = Action::Uncordon(ObjectRef::new(Kind::Node, "", name));
    let fix = PlannedFix::new(action, Cost::Safe, format!("Uncordon {name}.")).asking(
        format!("uncordon/{name}"),
        format!("Somebody cordoned {name}. Is it safe to run pods there again?"),
    );
    let culprit = finding.obstacles.first().and_then(|obstacle| obstacle.culprit);
    Some(culprit.into_iter().fold(fix, |fix, pod| making_room_for(advisor, pod, fix)))
}

fn label(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let cluster = advisor.cluster;
    let mut obstacles = finding.obstacles.iter();
    let pod = obstacles.find(|o| o.cause.kind == ObstacleKind::ReplacementUnschedulable)?.culprit?;
    let node = &cluster.nodes[advisor.trial.node_to_label(pod)?];
    let wanted = cluster.templates[cluster.pods[pod].replacement].spec.node_selector.iter();
    let lacking = wanted.filter(|(key, _)| node.label(key).is_none());
    let edits =
        lacking.clone().map(|(key, value)| Edit::set(["metadata", "labels", key], value.as_str()));
    let action = Action::patch(
        cluster.objects,
        ObjectRef::new(Kind::Node, "", node.name()),
        edits.collect(),
    );
    let labels = lacking.map(|(key, value)| format!("{key}={value}")).join(",");
    let (name, workload) = (node.name(), cluster.workload_of(pod));
    let fix = PlannedFix::new(
        action,
        Cost::Safe,
        format!("Label node {name} with {labels}, so that a replacement can run there."),
    )
    .asking(
        format!("label/{name}"),
        format!("Is {name} suitable for {}/{}?", workload.namespace, workload.name),
    );
    Some(making_room_for(advisor, pod, fix))
}

/// The workload's pods on the node, if they can go at once with nothing lost and a replica left
/// elsewhere, and their labels select no other pod there.
fn movable_pods(cluster: &Cluster<'_>, id: WorkloadId, node: NodeId) -> Option<Vec<PodId>> {
    let workload = &cluster.workloads[id];
    let (here, others): (Vec<PodId>, Vec<PodId>) =
        cluster.nodes[node].pods.iter().partition(|pod| cluster.pods[**pod].workload == id);
    let template = cluster.template_of(*here.first()?);
    let can_go = |id: &PodId| {
        let pod = &cluster.pods[*id];
        pod.is_healthy()
            && pod.recreation == Recreation::AtOnce
            && pod.doubt.is_none()
            && !pod.is_job
            && !pod.has_finalizers
            && pod.pinned_node.is_none()
            && !cluster.holds_state(*id)
            && cluster.template_of(*id).labels() == template.labels()
    };
    let is_allowed = match template.budgets[..] {
        [] => true,
        [budget] => cluster.budgets[budget].allowed() >= here.len() as i64,
        _ => false,
    };
    let is_selected = |pod: &PodId| has_all(cluster.template_of(*pod).labels(), template.labels());
    let is_movable = is_allowed
        && workload.pods.len() > here.len()
        && workload.pods.iter().all(can_go)
        && !template.has_empty_dir
        && !template.labels().is_empty()
        && !others.iter().any(is_selected);
    is_movable.then_some(here)
}

/// For a pod that is Pending now, and whose node is full of pods that could run elsewhere.
fn free_room(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let cluster = advisor.cluster;
    let mut culprits = finding.obstacles.iter().filter_map(|obstacle| obstacle.culprit);
    let pod = culprits.find(|pod| cluster.pods[*pod].health == Health::Unscheduled)?;
    if !advisor.trial.fits_nowhere(pod) {
        return None;
    }
    let Clearance { node, moves } = advisor.trial.clearance(pod, |node| {
        let workloads = cluster.nodes[node].pods.iter().map(|pod| cluster.pods[*pod].workload);
        workloads.unique().filter(|id| movable_pods(cluster, *id, node).is_some()).collect()
    })?;
    let by_workload = moves.into_iter().into_group_map_by(|(pod, _)| cluster.pods[*pod].workload);
    let (mut actions, mut names, node) = (Vec::new(), Vec::new(), cluster.nodes[node].name());
    for (id, moves) in by_workload.into_iter().sorted() {
        let (workload, labels) =
            (&cluster.workloads[id], cluster.template_of(moves.first()?.0).labels());
        let destination = |(pod, to): &(PodId, NodeId)| {
            (cluster.pods[*pod].reference(), cluster.nodes[*to].name().into())
        };
        names.push(format!("{}/{}", workload.namespace, workload.name));
        actions.push(Action::Move {
            workload: workload.reference(),
            replicas: workload.replicas(),
            node: node.into(),
            selector: labels.iter().map(|(key, value)| format!("{key}={value}")).join(","),
            destinations: moves.iter().map(destination).collect(),
        });
    }
    let summary = format!(
        "Move {} off {node}, to make room for {}. Other replicas keep serving.",
        advisor.rollout.request.listed(&names, 3),
        cluster.pods[pod].name()
    );
    Some(making_room_for(advisor, pod, PlannedFix::of_all(actions, Cost::Safe, summary)))
}
