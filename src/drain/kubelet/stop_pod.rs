//! Stops pods.
//! Upstream: pkg/kubelet/kuberuntime/kuberuntime_container.go, killContainer.

use crate::cluster::{Disk, NodeId, PodId, Recreation};
use crate::drain::addons::storage_services;
use crate::drain::engine::{
    Event, RandomChoice, Rank, Readiness, RunState, Signal, Termination, outage_tracker,
};
use crate::drain::outcome::{ObstacleKind, UnreadyReason};
use crate::drain::pod_timing;
use crate::drain::pod_timing::{Deletion, Exit};
use crate::drain::scheduler_plugins::Resident;
use crate::scenario::options::Seconds;

pub fn exit(run: &RunState<'_>, pod: PodId, node: NodeId, deletion: Deletion) -> Exit {
    let is_original = run.state.slots[pod].is_original();
    pod_timing::exit(run.cluster, pod, is_original, node, deletion, &run.options.allowances)
}

/// Whether the replacement can start only once this pod has stopped: its controller waits for that,
/// or it has a volume that only one node can hold.
pub fn replacement_waits_for(run: &RunState<'_>, pod: PodId) -> bool {
    run.recreation(pod) == Recreation::AfterExit
        || run.cluster.template_of(pod).disks.iter().any(Disk::is_for_one_node)
}

/// Returns the number of its termination.
pub fn stop(run: &mut RunState<'_>, id: PodId, node: NodeId, deletion: Deletion) -> usize {
    let (before, now) = (run.state.slots[id], run.now());
    let exit = exit(run, id, node, deletion);
    let hold = exit
        .hold
        .filter(|hold| hold.is_certain || !run.assumptions.is_optimistic)
        .map(|hold| hold.kind);
    let duration_for = |span| run.duration_for(id, span, RandomChoice::StopPace);
    // A finalizer keeps the object, and not the containers.
    let stops_in =
        hold.is_none_or(|kind| kind == ObstacleKind::Finalizer).then(|| run.stop_time(id, &exit));
    let given_up_in =
        exit.given_up.map(|span| if hold.is_some() { duration_for(span) } else { span.max });

    let termination = run.state.terminations.push(Termination {
        pod: id,
        node,
        before,
        at: now,
        stops_in,
        given_up_in,
        awaited_within: exit.awaited(),
        hold,
        needs_kubelet: exit.needs_kubelet,
        has_exited: false,
        gone_at: None,
        is_undone: false,
    });
    if let Some(resident) = run.state.resident(id, before) {
        run.state.occupancy.mark_terminating(node, resident);
    }
    run.set_trouble(id, UnreadyReason::Terminating);
    let stop_first = stops_in.filter(|_| replacement_waits_for(run, id));
    let slot = &mut run.state.slots[id];
    slot.node = None;
    slot.life += 1;
    slot.replaceable_at = now + stop_first.unwrap_or(0);
    slot.ready_at = None;
    slot.is_carried_over = false;
    if before.readiness == Readiness::Ready {
        outage_tracker::note_loss(run, id, node);
        storage_services::note_loss(run, id, node);
    }
    run.events.signal(Signal::Deleted(id));
    if let Some(seconds) = given_up_in {
        run.events.plan(now + seconds.max(0), Rank::LAST, Event::StopWaiting);
    }
    if let Some(seconds) = stops_in {
        // Its controller answers the deletion sooner than even the quickest kubelet.
        run.events.plan(now + seconds, run.rank(id).just_after(), Event::Exit(termination));
    }
    termination
}

/// Stops a pod that kubectl has not got to. Returns when its room will be free.
pub fn stop_unasked(run: &mut RunState<'_>, pod: PodId) -> Option<Seconds> {
    let termination = stop(run, pod, run.state.slots[pod].node?, Deletion::default());
    run.events.signal(Signal::TakenAway(pod, termination));
    Some(run.now() + run.state.terminations[termination].stops_in?)
}

pub fn finish_stop(run: &mut RunState<'_>, termination: usize) {
    let state = &mut run.state;
    state.terminations[termination].has_exited = true;
    let Termination { pod, node, before, .. } = state.terminations[termination];
    if before.readiness == Readiness::Finished {
        state.admission.count_object(before.template, -1);
    }
    if let Some(resident) = state.resident(pod, before) {
        state.occupancy.remove(node, Resident { is_terminating: true, ..resident });
        if !before.is(UnreadyReason::Terminating)
            || run.cluster.counts_for_quota(&run.cluster.pods[pod])
        {
            state.admission.charge(before.template, -1);
        }
    }
    run.events.signal(Signal::Exited(pod, termination));
}

/// Lets a start or a stop that was under way in the snapshot finish, as far as the run's assumptions allow.
pub fn resume(run: &mut RunState<'_>, pod: PodId) {
    let slot = run.state.slots[pod];
    if let Some(node) = slot.node.filter(|_| slot.is(UnreadyReason::Terminating)) {
        // At worst it is still there when its node's drain begins.
        let is_awaited = run.later_turn(node).is_some() && !run.assumptions.is_best_case();
        if !is_awaited && exit(run, pod, node, Deletion::default()).hold.is_none() {
            stop_unasked(run, pod);
        }
    } else if slot.is(UnreadyReason::Starting) || run.cluster.pods[pod].is_flapping {
        let readiness = match (run.assumptions.is_optimistic, slot.readiness) {
            (true, _) => Readiness::Ready,
            (false, Readiness::Ready) => Readiness::Unready(UnreadyReason::Broken),
            (false, unready) => unready,
        };
        run.state.set_readiness(pod, readiness, run.events.now);
    }
}
