//! Notes the harm that is left when the upgrade is over.

use super::reasons::{note_if_waiting, reasons};
use crate::cluster::{PodId, WorkloadId};
use crate::drain::engine::{Readiness, RunState};
use crate::drain::outcome::{EffectKind, Reason, UnreadyReason};

/// `waiting` holds the pods that are Pending or refused when every node is back.
pub fn note_lasting_effects(run: &mut RunState<'_>, waiting: impl Iterator<Item = PodId>) {
    for pod in waiting {
        if !run.state.slots[pod].is_original() {
            note_if_waiting(run, EffectKind::NeverRecovers, pod, run.cluster.pods[pod].node);
        }
    }
    note_lost_workloads(run);
    note_doubtful_recoveries(run);
}

/// Notes the workloads that are short of pods only because this run takes a doubt for a failure.
fn note_doubtful_recoveries(run: &mut RunState<'_>) {
    let cluster = run.cluster;
    for (id, workload) in cluster.workloads.iter_enumerated() {
        if run.state.healthy_in_workload[id] >= run.inputs.start.healthy_in_workload[id] {
            continue;
        }
        for &pod in &workload.pods {
            if let Readiness::Unready(reason @ UnreadyReason::Doubtful(_)) =
                run.state.slots[pod].readiness
                && run.inputs.operators.doubt(cluster, pod).is_none()
                && cluster.pods[pod].is_healthy()
            {
                let reason = reasons(run, pod, reason, false).pop();
                run.note_effect(EffectKind::RecoveryUnknown, pod, cluster.pods[pod].node).reason =
                    reason;
            }
        }
    }
}

/// Notes the workloads that the cluster needs, and that have no pod left at this moment.
pub fn note_lost_workloads(run: &mut RunState<'_>) {
    for workload in run.cluster.workloads.indices() {
        if run.state.healthy_in_workload[workload] == 0
            && run.inputs.start.healthy_in_workload[workload] > 0
        {
            note_if_needed(run, workload);
        }
    }
}

fn note_if_needed(run: &mut RunState<'_>, id: WorkloadId) -> Option<()> {
    let (cluster, workload) = (run.cluster, &run.cluster.workloads[id]);
    let stays_away = |&pod: &PodId| match run.state.slots[pod].readiness {
        _ if cluster.pods[pod].is_job
            || cluster.pods[pod].is_daemon
            || cluster.pods[pod].is_mirror =>
        {
            None
        }
        // An operator may replace a pod that it owns without being its controller, as OLM does.
        _ if cluster.pods[pod].owner.is_none()
            && !cluster.pods[pod].object.metadata.owner_references.is_empty() =>
        {
            None
        }
        Readiness::Unready(
            trouble @ (UnreadyReason::Unschedulable
            | UnreadyReason::Refused
            | UnreadyReason::NotRecreated
            | UnreadyReason::CannotStart),
        ) if cluster.pods[pod].is_healthy() => Some((pod, trouble)),
        _ => None,
    };
    let (pod, trouble) = workload.pods.iter().find_map(stays_away)?;
    let webhook = run.state.admission.unanswered_webhook(cluster.pods[pod].template);
    let (kind, reason) = match webhook {
        Some(refusal) => (EffectKind::WebhookLost, Reason::Refused(refusal)),
        None if cluster.is_critical(workload) => {
            (EffectKind::CriticalLost, reasons(run, pod, trouble, false).into_iter().next()?)
        }
        None => return None,
    };
    let outage = [EffectKind::Outage, EffectKind::ForbiddenOutage]
        .into_iter()
        .find_map(|kind| run.effects.get(&(kind, id)));
    let last_home =
        outage.and_then(|outage| outage.nodes.last().copied()).or(cluster.pods[pod].node);
    let node = last_home.filter(|node| run.inputs.rollout.turns[*node].is_some());
    run.note_effect(kind, pod, node).reason = Some(reason);
    Some(())
}
