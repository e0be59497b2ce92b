//! Tracks, in one run, how far each workload falls below its Ready pods and for how long. Outages
//! and lost quorums are found here, and nowhere else.

use smallvec::SmallVec;

use super::pod_slot::Readiness;
use super::run_state::RunState;
use crate::cluster::{NodeId, PodId, Recreation};
use crate::drain::outcome::{
    Availability, EffectKind, Interval, LowPoint, Recovery, UnreadyReason,
};
use crate::scenario::options::Seconds;

/// A Ready pod has just been deleted.
pub fn note_loss(run: &mut RunState<'_>, pod: PodId, node: NodeId) {
    let is_in_doubt = run.inputs.operators.doubt(run.cluster, pod).is_some();
    // The other replicas may be down only because this run takes a doubt for a failure.
    let is_artefact = is_in_doubt && !run.assumptions.is_optimistic;
    if !is_artefact {
        note_effects(run, pod, node);
    }

    let (workload, now) = (run.cluster.pods[pod].workload, run.now());
    let ready = run.state.healthy_in_workload[workload];
    let gives_service = !run.cluster.pods[pod].is_job
        && !run.cluster.pods[pod].is_daemon
        && !run.cluster.pods[pod].is_mirror
        && !run.inputs.operators.belongs_to_node(workload)
        && !run.inputs.operators.migrates_live(workload);
    let Some(Availability { low_points, short }) = &mut run.availability else { return };
    if !gives_service
        || ready >= run.inputs.start.healthy_in_workload[workload]
        || (is_artefact && low_points.contains_key(&workload))
    {
        return;
    }
    let fresh = || LowPoint { fewest_ready: ready, ..LowPoint::default() };
    let low = low_points.entry(workload).or_insert_with(fresh);
    match ready {
        0 if low.fewest_ready > 0 => *low = fresh(),
        1.. if low.fewest_ready == 0 => return,
        _ if ready < low.fewest_ready => (low.fewest_ready, low.nodes) = (ready, SmallVec::new()),
        _ => {}
    }
    low.is_in_doubt |= is_in_doubt;
    if ready == low.fewest_ready && low.nodes.last() != Some(&node) {
        low.nodes.push(node);
    }
    if !low.latest.is_open {
        low.latest = Interval { since: now, ends_at_ready: ready + 1, is_open: true };
        low.times += 1;
        short.push(workload);
    }
}

fn note_effects(run: &mut RunState<'_>, id: PodId, node: NodeId) {
    let (cluster, pod) = (run.cluster, &run.cluster.pods[id]);
    let ready = run.state.healthy_in_workload[pod.workload];
    if ready > 0 && pod.recreation != Recreation::AfterExit {
        return;
    }
    let is_never_down = cluster.workload_of(id).traits.is_never_down
        && !run.inputs.operators.migrates_live(pod.workload);
    let is_placed_for_sure =
        run.assumptions.is_optimistic || cluster.template_of(id).placement_doubt.is_none();
    let recreation = run.recreation(id);
    let holds = |kind, ready| match kind {
        EffectKind::ForbiddenOutage => ready == 0 && is_never_down,
        _ if recreation == Recreation::Never || (ready == 0 && is_never_down) => false,
        EffectKind::QuorumLost => cluster.loses_quorum(id, ready) && is_placed_for_sure,
        _ => ready == 0,
    };
    for kind in [EffectKind::ForbiddenOutage, EffectKind::Outage, EffectKind::QuorumLost] {
        if holds(kind, ready) {
            let replicas = cluster.workload_of(id).pods.iter();
            let starting = replicas.filter(|replica| is_on_its_way(run, **replica)).count();
            let is_first = !run.effects.contains_key(&(kind, pod.workload));
            let effect = run.note_effect(kind, id, Some(node));
            effect.is_from_overlap =
                (is_first || effect.is_from_overlap) && !holds(kind, ready + starting as i64);
        }
    }
}

/// Whether an earlier batch's replacement is still starting, or is in line behind one that is.
fn is_on_its_way(run: &RunState<'_>, pod: PodId) -> bool {
    let is_of_this_batch = |node| run.inputs.rollout.turns[node] == run.turn;
    match run.state.slots[pod].readiness {
        Readiness::Unready(UnreadyReason::Behind(lower)) => {
            !run.cluster.pods[pod].node.is_some_and(is_of_this_batch) && is_on_its_way(run, lower)
        }
        _ => run.is_still_starting(pod),
    }
}

/// Ends the interval of the pod's workload, if that has its pods again.
pub fn on_ready(run: &mut RunState<'_>, pod: PodId) {
    let (workload, now) = (run.cluster.pods[pod].workload, run.now());
    let Some(availability) = &mut run.availability else { return };
    if let Some(low) = availability.low_points.get_mut(&workload)
        && low.latest.is_open
        && run.state.healthy_in_workload[workload] >= low.latest.ends_at_ready
    {
        low.latest.is_open = false;
        if low.recovery < Recovery::LaterNodes {
            low.longest = low.longest.max(now - low.latest.since);
        }
    }
}

/// What a pod waits for before it is Ready.
fn recovery_of(run: &RunState<'_>, pod: PodId, batch_started: Seconds) -> Recovery {
    let slot = run.state.slots[pod];
    match slot.readiness {
        Readiness::Ready => Recovery::Replacement,
        _ if slot.is_original() => Recovery::Never,
        Readiness::Unready(UnreadyReason::Starting) => Recovery::Replacement,
        Readiness::Unready(UnreadyReason::Behind(lower)) => recovery_of(run, lower, batch_started),
        _ if slot.since >= batch_started && !run.options.procedure.keeps_cordoned => {
            Recovery::OwnNode
        }
        _ => Recovery::LaterNodes,
    }
}

/// The batch's nodes are about to come back. A workload that has waited for them is charged
/// `node_time` from `drained_at` on, however long this run kept them out.
pub fn before_uncordon(
    run: &mut RunState<'_>,
    batch_started: Seconds,
    drained_at: Seconds,
    node_time: Seconds,
) {
    let Some(mut availability) = run.availability.take() else { return };
    availability.short.sort_unstable();
    availability.short.dedup();
    availability.short.retain(|workload| {
        let Some(low) = availability.low_points.get_mut(workload) else { return false };
        if !low.latest.is_open {
            return false;
        }
        let pods = run.cluster.workloads[*workload].pods.iter();
        let (mut starting, mut waiting) = (0, 0);
        for &pod in pods {
            match recovery_of(run, pod, batch_started) {
                Recovery::Replacement => starting += 1,
                Recovery::OwnNode => waiting += 1,
                Recovery::LaterNodes | Recovery::Never => {}
            }
        }
        let recovery = match low.latest.ends_at_ready {
            needed if starting >= needed => Recovery::Replacement,
            needed if starting + waiting >= needed => Recovery::OwnNode,
            _ => Recovery::LaterNodes,
        };
        if recovery == Recovery::OwnNode {
            low.latest.since = run.now() - (drained_at - low.latest.since).max(0) - node_time;
        }
        low.recovery = low.recovery.max(recovery);
        recovery < Recovery::LaterNodes
    });
    run.availability = Some(availability);
}
