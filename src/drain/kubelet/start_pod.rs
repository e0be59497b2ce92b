//! Starts pods, where their nodes and volumes allow it.
//! Upstream: pkg/controller/volume/attachdetach/reconciler/reconciler.go, attachDesiredVolumes.

use super::stop_pod;
use crate::cluster::{Certainty, Doubt, NodeHealth, NodeId, PodId, Recreation};
use crate::drain::engine::{Event, RandomChoice, Rank, Readiness, RunState, Signal};
use crate::drain::outcome::UnreadyReason;
use crate::drain::pod_timing;
use crate::drain::pod_timing::Deletion;
use crate::scenario::options::Seconds;

/// Starts a pod that is bound to its node from `bound_at` on.
pub fn start(run: &mut RunState<'_>, pod: PodId, bound_at: Seconds) {
    let start = pod_timing::start(run.cluster, pod, &run.options.allowances);
    let typical = || pod_timing::typical_start(run.cluster, pod, &run.options.allowances);
    let seconds = run.duration_or(pod, start, RandomChoice::StartPace, typical);
    plan_ready(run, pod, bound_at + seconds);
}

/// Ends the pod's start at this time, and at none that was planned before.
pub fn plan_ready(run: &mut RunState<'_>, pod: PodId, at: Seconds) {
    run.set_trouble(pod, UnreadyReason::Starting);
    run.state.slots[pod].ready_at = Some(at);
    run.starting.push(pod);
    run.events.plan(at, Rank::START, Event::Start(pod));
}

/// A replacement that overlaps the old pod must still wait for a volume that only one node can hold.
pub fn volumes_free_at(run: &RunState<'_>, id: PodId, deleted_at: Seconds) -> Seconds {
    let pod = &run.cluster.pods[id];
    let must_wait =
        pod.recreation == Recreation::AtOnce && stop_pod::replacement_waits_for(run, id);
    let Some(node) = pod.node.filter(|_| must_wait) else { return run.now() };
    let deletion = Deletion { grace_period: run.options.flags.grace_period, skip_wait: 0 };
    deleted_at + run.stop_time(id, &stop_pod::exit(run, id, node, deletion))
}

/// A pod on another node that has one of this pod's volumes attached there.
fn volume_holder(run: &RunState<'_>, id: PodId, node: NodeId) -> Option<PodId> {
    let (cluster, state) = (run.cluster, &run.state);
    let disks = cluster.templates[state.slots[id].template]
        .disks
        .iter()
        .filter(|disk| disk.is_for_one_node());
    let volumes = disks.filter_map(|disk| Some(&*disk.volume?.metadata.name));
    let sharers = volumes
        .filter(|name| run.inputs.model.attached_volumes.contains(name))
        .flat_map(|name| &cluster.sharers[name]);
    let has_it_elsewhere = |other: &PodId| {
        let slot = state.slots[*other];
        let is_waiting = matches!(
            slot.readiness,
            Readiness::Unready(UnreadyReason::Starting | UnreadyReason::VolumeHeld(_))
        ) || (slot.is_original() && cluster.pods[*other].is_pending);
        let mut leaving = state
            .terminations
            .iter()
            .filter(|old| old.pod == *other && !old.has_exited && !old.is_undone);
        (slot.node.is_some_and(|bound| bound != node) && !is_waiting)
            || leaving.any(|old| old.node != node)
    };
    sharers.copied().filter(|other| *other != id).find(has_it_elsewhere)
}

fn trouble_on(run: &RunState<'_>, id: PodId, node: NodeId) -> Option<UnreadyReason> {
    let cluster = run.cluster;
    let template = &cluster.templates[run.state.slots[id].template];
    let unmet = cluster.unmet_need(template, node).map(|(_, certainty)| certainty);
    if cluster.nodes[node].health != NodeHealth::Ready {
        Some(UnreadyReason::Stranded)
    } else if unmet == Some(Certainty::Sure) {
        Some(UnreadyReason::CannotStart)
    } else if let Some(holder) = volume_holder(run, id, node) {
        Some(UnreadyReason::VolumeHeld(holder))
    } else if cluster.workload_of(id).is_broken {
        Some(UnreadyReason::Broken)
    } else {
        let doubt = unmet
            .map(|_| Doubt::UnmetNeed)
            .or(run.inputs.operators.doubt(cluster, id))
            .or(template.placement_doubt);
        doubt.filter(|_| !run.assumptions.is_optimistic).map(UnreadyReason::Doubtful)
    }
}

pub fn finish_start(run: &mut RunState<'_>, id: PodId) {
    let slot = run.state.slots[id];
    let is_due = slot.is(UnreadyReason::Starting) && slot.ready_at == Some(run.now());
    let Some(node) = slot.node.filter(|_| is_due) else { return };
    match trouble_on(run, id, node) {
        Some(trouble) => {
            run.set_trouble(id, trouble);
            run.stalled.extend(
                matches!(trouble, UnreadyReason::CannotStart | UnreadyReason::VolumeHeld(_))
                    .then_some(id),
            );
        }
        None => {
            run.state.set_readiness(id, Readiness::Ready, run.events.now);
            run.events.signal(Signal::Ready(id));
        }
    }
}

/// Those that were waiting for this pod's volume try again.
pub fn on_exited(run: &mut RunState<'_>, holder: PodId) {
    if run.cluster.template_of(holder).disks.is_empty() {
        return;
    }
    let slots = &run.state.slots;
    let freed: Vec<PodId> = run
        .stalled
        .extract_if(.., |pod| slots[*pod].is(UnreadyReason::VolumeHeld(holder)))
        .collect();
    for pod in freed {
        start(run, pod, run.now());
    }
}
