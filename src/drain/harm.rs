//! Notes what a roll does to workloads as a whole: while it runs, and once it is over.

use super::{
    effect::EffectKind,
    reason::{Reason, Trouble},
    stage::{Stage, Standing},
};
use crate::cluster::{NodeId, PodId, Recreation, WorkloadId};

/// With fewer members, losing one is an outage and no matter of votes.
const SMALLEST_QUORUM: i64 = 3;

/// A Ready pod has just been deleted.
pub fn note_loss(stage: &mut Stage<'_>, id: PodId, node: NodeId) {
    let (pod, workload) = (&stage.cluster.pods[id], stage.cluster.workload_of(id));
    // Its siblings may be down only because this run takes a doubt for a failure.
    if !stage.outlook.is_hopeful && stage.scene.operators.doubt(stage.cluster, id).is_some() {
        return;
    }
    let ready = stage.state.healthy_in_workload[pod.workload];
    if ready == 0 && workload.traits.is_never_down && !workload.migrates_live() {
        stage.note_effect(EffectKind::ForbiddenOutage, id, Some(node));
        return;
    }
    if pod.recreation == Recreation::Never {
        return;
    }
    if ready == 0 {
        stage.note_effect(EffectKind::Outage, id, Some(node));
    }
    if pod.recreation == Recreation::AfterExit
        && workload.kind == "StatefulSet"
        && workload.replicas() >= SMALLEST_QUORUM.max(2 * ready)
        && (stage.cluster.template_of(id).placement_doubt.is_none() || stage.outlook.is_hopeful)
    {
        stage.note_effect(EffectKind::QuorumLost, id, Some(node));
    }
}

/// `waiting` holds the pods that are Pending or refused when every node is back.
pub fn note_aftermath(stage: &mut Stage<'_>, waiting: impl Iterator<Item = PodId>) {
    for pod in waiting {
        if !stage.state.slots[pod].is_original() {
            stage.note_if_waiting(EffectKind::NeverRecovers, pod, stage.cluster.pods[pod].node);
        }
    }
    note_extinctions(stage);
}

/// The workloads that the cluster needs, and that have no pod left at this moment.
pub fn note_extinctions(stage: &mut Stage<'_>) {
    for workload in stage.cluster.workloads.indices() {
        if stage.state.healthy_in_workload[workload] == 0
            && stage.scene.start.healthy_in_workload[workload] > 0
        {
            note_extinction(stage, workload);
        }
    }
}

fn note_extinction(stage: &mut Stage<'_>, id: WorkloadId) -> Option<()> {
    let (cluster, workload) = (stage.cluster, &stage.cluster.workloads[id]);
    let stays_away = |&pod: &PodId| match stage.state.slots[pod].standing {
        _ if cluster.pods[pod].is_job || cluster.pods[pod].is_daemon => None,
        // An operator may replace a pod that it owns without being its controller, as OLM does.
        _ if cluster.pods[pod].owner.is_none()
            && !cluster.pods[pod].object.metadata.owner_references.is_empty() =>
        {
            None
        }
        Standing::Unready(
            trouble @ (Trouble::Unschedulable
            | Trouble::Refused
            | Trouble::NotRecreated
            | Trouble::CannotStart),
        ) if cluster.pods[pod].is_healthy() => Some((pod, trouble)),
        _ => None,
    };
    let (pod, trouble) = workload.pods.iter().find_map(stays_away)?;
    let webhook = stage.state.ledger.unanswered_webhook(cluster.pods[pod].template);
    let (kind, reason) = match webhook {
        Some(refusal) => (EffectKind::WebhookLost, Reason::Refused(refusal)),
        None if cluster.is_critical(workload) => {
            (EffectKind::CriticalLost, stage.reasons(pod, trouble, false).into_iter().next()?)
        }
        None => return None,
    };
    let outage = [EffectKind::Outage, EffectKind::ForbiddenOutage]
        .into_iter()
        .find_map(|kind| stage.effects.get(&(kind, id)));
    let last_home =
        outage.and_then(|outage| outage.nodes.last().copied()).or(cluster.pods[pod].node);
    let node = last_home.filter(|node| stage.scene.route.turns[*node].is_some());
    stage.note_effect(kind, pod, node).reason = Some(reason);
    Some(())
}
