//! What a roll does to pods, Jobs and protections, beyond the service and data that `impact` covers.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{ObjectName, Ownership};
use crate::cluster::{Health, NodeId, PodId, Recreation, WorkloadId};
use crate::drain::operators::Operators;
use crate::drain::{EffectKind, Prediction, ResolvedRollout, pod_timing};
use crate::objects::{Kind, ObjectRef};
use crate::scenario::options::{AtTimeout, Seconds, Skip};
use crate::text::plain;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HarmKind {
    /// `--force` deletes a pod that nothing recreates.
    PodDeleted,
    GraceCutShort {
        asked: Seconds,
        given: Seconds,
    },
    /// The upgrade tool removes the node with the pods that are left.
    KilledAtTimeout,
    /// The upgrade tool deletes a pod that is marked not to be disrupted.
    HoldOverridden,
    Preempted,
    /// Its replacement is back on the node when that restarts.
    RestartsWithNode,
    JobFails,
    /// A running pod of a Job is evicted, and the Job survives that.
    JobInterrupted,
    /// A pod is deleted although its PodDisruptionBudget would refuse the eviction.
    BudgetOverridden,
    NodeNotDrained,
}

#[derive(Clone)]
pub struct Harm {
    pub kind: HarmKind,
    /// A workload, or for `NodeNotDrained` the node.
    pub object: ObjectName,
    pub ownership: Ownership,
    pub nodes: Vec<String>,
    /// It happens in every run.
    pub certain: bool,
}

fn of_effect(kind: EffectKind) -> Option<HarmKind> {
    match kind {
        EffectKind::Returns => Some(HarmKind::RestartsWithNode),
        EffectKind::Preempted => Some(HarmKind::Preempted),
        EffectKind::BudgetOverridden => Some(HarmKind::BudgetOverridden),
        EffectKind::HoldOverridden => Some(HarmKind::HoldOverridden),
        EffectKind::JobFails => Some(HarmKind::JobFails),
        // These show in the impact table, or harm nothing.
        EffectKind::Outage
        | EffectKind::ForbiddenOutage
        | EffectKind::QuorumLost
        | EffectKind::LeftPending
        | EffectKind::NeverRecovers
        | EffectKind::RecoveryUnknown
        | EffectKind::WebhookLost
        | EffectKind::CriticalLost
        | EffectKind::Overslept
        | EffectKind::NodeAdded => None,
    }
}

/// What its eviction from this node does to a running pod.
fn of_eviction(
    rollout: &ResolvedRollout<'_>,
    operators: &Operators,
    id: PodId,
    node: NodeId,
) -> impl Iterator<Item = HarmKind> {
    let (cluster, options) = (rollout.cluster, rollout.options_at(node));
    let pod = &cluster.pods[id];
    let is_deleted = options.flags.force
        && (pod.owner.is_none() || pod.is_daemon)
        && (pod.is_owned_by("DaemonSet") || operators.recreation(cluster, id) == Recreation::Never);
    let asked = cluster.template_of(id).grace_seconds;
    let given = pod_timing::exit_as_read(cluster, options, id, node).grace;
    let harms = [
        is_deleted.then_some(HarmKind::PodDeleted),
        (given < asked).then_some(HarmKind::GraceCutShort { asked, given }),
        pod.is_job.then_some(HarmKind::JobInterrupted),
    ];
    harms.into_iter().flatten()
}

/// By kind, and then in the order of the workloads.
pub fn harms(
    rollout: &ResolvedRollout<'_>,
    operators: &Operators,
    prediction: &Prediction,
) -> Vec<Harm> {
    let cluster = rollout.cluster;
    let mut found = BTreeMap::<(HarmKind, WorkloadId), (Vec<NodeId>, bool)>::new();
    let mut add = |kind, workload, nodes: &[NodeId], is_certain: bool| {
        let known = found.entry((kind, workload)).or_default();
        known.0.extend(nodes);
        known.1 |= is_certain;
    };
    for (id, pod) in cluster.pods.iter_enumerated() {
        let is_running = pod.health != Health::Finished && !pod.is_terminating;
        if let Some(node) = pod.node.filter(|_| is_running && rollout.treatment(id).is_evicted) {
            for kind in of_eviction(rollout, operators, id, node) {
                add(kind, pod.workload, &[node], true);
            }
        }
    }
    for effect in &prediction.effects {
        if let Some(kind) = of_effect(effect.kind) {
            add(kind, effect.workload, &effect.nodes, effect.is_certain);
        }
    }
    for obstacle in &prediction.obstacles {
        let options = rollout.options_at(obstacle.node);
        if options.procedure.at_timeout == AtTimeout::Force && options.patience().is_some() {
            let workload = cluster.pods[obstacle.pod].workload;
            add(HarmKind::KilledAtTimeout, workload, &[obstacle.node], obstacle.is_certain);
        }
    }

    let harm = |kind, object: &ObjectRef, nodes: &[NodeId], certain| {
        let nodes = nodes.iter().unique().sorted_by_key(|node| rollout.places[**node]);
        let existing = nodes.map(|node| &cluster.nodes[*node]).filter(|node| node.exists());
        let nodes = existing.map(|node| plain(node.name()).into()).collect();
        Harm { kind, object: object.into(), ownership: Ownership::default(), nodes, certain }
    };
    let mut harms = Vec::new();
    for (&(kind, workload), (nodes, is_certain)) in &found {
        let job_fails = found.contains_key(&(HarmKind::JobFails, workload));
        if kind != HarmKind::JobInterrupted || !job_fails {
            harms.push(harm(kind, &cluster.workloads[workload].reference(), nodes, *is_certain));
        }
    }
    for node in rollout.nodes() {
        if rollout.skip(node).is_some_and(|skip| skip != Skip::NotSelected) {
            let object = ObjectRef::new(Kind::Node, "", cluster.nodes[node].name());
            harms.push(harm(HarmKind::NodeNotDrained, &object, &[node], true));
        }
    }
    harms
}
