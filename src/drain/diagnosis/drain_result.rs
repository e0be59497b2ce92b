//! Reads off how a node's drain went.

use super::held_budget::why_held;
use super::reasons::{note_if_waiting, reasons};
use crate::cluster::{BudgetId, PodId, Recreation};
use crate::drain::addons::{autoscaler, storage_services};
use crate::drain::admission::AdmissionTime;
use crate::drain::apiserver::{EvictionAnswer, pod_removal};
use crate::drain::engine::{PodSpeed, Readiness, RunState, Termination};
use crate::drain::outcome::{
    EffectKind, Obstacle, ObstacleKind, Reason, Refusal, Root, UnreadyReason,
};
use crate::drain::pod_timing;
use crate::drain::pod_timing::{POLL_INTERVAL, RETRY_INTERVAL};
use crate::drain::upgrade_tool::{Eviction, EvictionState, KubectlDrain, NodeDrain};
use crate::scenario::options::{Gate, Seconds};

pub struct NodeRun {
    /// Until the last pod that can leave has left.
    pub seconds: Seconds,
    /// With the tool's wait for pods, which is for the whole batch.
    pub until_ready: Seconds,
    /// Given time enough.
    pub finishes: bool,
    /// A slow tool gave replacements time that no wait promises, so this shows only how the drain may fail.
    pub had_head_start: bool,
    pub obstacles: Vec<Obstacle>,
}

/// When kubectl sees a pod gone.
struct EvictionTimes {
    /// Were it evicted at once.
    alone: Seconds,
    after_waves: Seconds,
    /// With kubectl's rate limit on top.
    in_all: Seconds,
    /// The budget that makes the waves, if any does.
    waves: Option<BudgetId>,
    /// The last wave is one that the scheduler may cause, and did not in this run.
    has_spare_wave: bool,
    /// The replacement from an earlier batch that the waves begin with, and how long it takes.
    still_starting: Option<(PodId, Seconds)>,
}

pub fn outcome(run: &mut RunState<'_>, kubectl: &KubectlDrain, drain: &NodeDrain) -> NodeRun {
    let mut result = NodeRun {
        had_head_start: false,
        seconds: 0,
        until_ready: 0,
        finishes: drain.refusals.is_empty(),
        obstacles: drain.refusals.clone(),
    };
    // A budget treats Ready pods and the others differently, so each sort has its own explanation.
    let mut explained: Vec<(BudgetId, bool)> = Vec::new();
    let evictions = kubectl.evictions_of(drain);
    for obstacle in
        evictions.iter().filter_map(|eviction| homeless(run, eviction)).collect::<Vec<_>>()
    {
        let budgets = run.cluster.template_of(obstacle.pod).budgets.iter();
        explained.extend(budgets.flat_map(|budget| [(*budget, true), (*budget, false)]));
        result.obstacles.push(obstacle);
        result.finishes = false;
    }
    for eviction in evictions {
        match &eviction.progress {
            EvictionState::Unasked
            | EvictionState::Denied(EvictionAnswer::Accepted | EvictionAnswer::Withheld) => {
                continue;
            }
            &EvictionState::Deleted(termination) => {
                let stop = run.state.terminations[termination];
                if let Some(server) = storage_services::lost_server(run, &stop)
                    .filter(|_| !run.assumptions.is_optimistic)
                {
                    let gone = of_pod(run, eviction, ObstacleKind::StorageGone);
                    result.obstacles.push(Obstacle { culprit: Some(server), ..gone });
                    result.finishes = false;
                }
                if let Some(awaited) = stop.awaited() {
                    let is_seen_late =
                        eviction.was_taken_away && run.assumptions.speed != PodSpeed::Fast;
                    let awaited = awaited.max(if is_seen_late { RETRY_INTERVAL } else { 0 });
                    let times =
                        times(run, kubectl, eviction, stop.at, awaited, evictions.len() as i64);
                    result.seconds = result.seconds.max(times.in_all);
                    result.obstacles.extend(lateness(run, evictions, eviction, &stop, &times));
                    continue;
                }
                let settled = AdmissionTime { now: run.now() + 1, ..run.moment() };
                result.obstacles.extend(stop.hold.map(|kind| {
                    match pod_removal::refusal(run, &stop, settled) {
                        Some(refusal) if kind == ObstacleKind::RemovalRefused => {
                            refused(run, eviction, kind, &refusal)
                        }
                        _ => of_pod(run, eviction, kind),
                    }
                }));
            }
            EvictionState::Denied(EvictionAnswer::BudgetsOverlap) => {
                result.obstacles.push(of_pod(run, eviction, ObstacleKind::BudgetOverlap));
            }
            EvictionState::Denied(EvictionAnswer::Refused(refusals)) => {
                result.obstacles.extend(
                    refusals.iter().map(|refusal| {
                        refused(run, eviction, ObstacleKind::EvictionWebhook, refusal)
                    }),
                );
            }
            &EvictionState::Denied(EvictionAnswer::HeldBy(budget)) => {
                let sort = (budget, eviction.before.readiness == Readiness::Ready);
                if !explained.contains(&sort) && !kubectl.waits_for_others(run, budget, eviction) {
                    explained.push(sort);
                    let held = kubectl.queues.get(&budget).map_or(0, |queue| queue.held.len());
                    result.obstacles.extend(why_held(run, budget, eviction, held as i64));
                }
            }
        }
        result.finishes = false;
    }
    for &Eviction { pod, .. } in evictions {
        // A workload that its own budget holds up has an obstacle to say so.
        let budgets = &run.cluster.template_of(pod).budgets;
        let is_explained = explained.iter().any(|(budget, _)| budgets.contains(budget));
        if !is_explained && !autoscaler::will_add_node_for(run, pod) {
            note_if_waiting(run, EffectKind::LeftPending, pod, Some(drain.node));
        }
    }
    merge_alike(&mut result.obstacles);
    result
}

/// A tool that looks for room first would not have started on the node.
/// Upstream: kubernetes-sigs/karpenter pkg/.../disruption/helpers.go, SimulateScheduling.
fn homeless(run: &mut RunState<'_>, eviction: &Eviction) -> Option<Obstacle> {
    let (pod, slot) = (eviction.pod, run.state.slots[eviction.pod]);
    let (cluster, has_gate) = (run.cluster, run.options.procedure.has_gate(Gate::RoomElsewhere));
    if !has_gate || run.inputs.operators.belongs_to_node(cluster.pods[pod].workload) {
        return None;
    }
    // Karpenter disregards the node of a volume that no CSI driver made, and so loses its data.
    let mut disks = cluster.templates[slot.template].disks.iter();
    let is_disregarded = disks
        .any(|disk| disk.is_local() && disk.volume.is_some_and(|volume| volume.spec.csi.is_none()));
    // It seeks room even for a pod that nothing would make again.
    let was_active = eviction.before.readiness != Readiness::Finished
        && !eviction.before.is(UnreadyReason::Terminating);
    let is_homeless = !is_disregarded
        && (slot.is(UnreadyReason::Unschedulable)
            || (slot.is(UnreadyReason::NotRecreated)
                && was_active
                && run.state.occupancy.fitting_nodes(slot.template, 1, &[], 0).is_empty()
                && autoscaler::node_to_add(run, slot.template).is_none()));
    is_homeless.then(|| {
        let plain = of_pod(run, eviction, ObstacleKind::NoRoomElsewhere);
        Obstacle {
            culprit: Some(pod),
            reason: reasons(
                run,
                pod,
                UnreadyReason::Unschedulable,
                run.is_coarse_at(eviction.node),
            )
            .pop(),
            is_by_chance: plain.is_by_chance
                || run.state.occupancy.has_bound_pods_in_reach(slot.template),
            ..plain
        }
    })
}

fn obstacle(
    Eviction { pod, node, before, .. }: &Eviction,
    kind: ObstacleKind,
    root: Root,
) -> Obstacle {
    Obstacle { is_by_chance: !before.is_original(), ..Obstacle::new(kind, root, *node, *pod) }
}

/// An obstacle that comes from the pod itself, or from its node.
fn of_pod(run: &RunState<'_>, eviction: &Eviction, kind: ObstacleKind) -> Obstacle {
    let root = match kind {
        ObstacleKind::DeadNode | ObstacleKind::ManyPods => Root::Node(eviction.node),
        _ => Root::Workload(run.cluster.pods[eviction.pod].workload),
    };
    obstacle(eviction, kind, root)
}

fn refused(
    run: &RunState<'_>,
    eviction: &Eviction,
    kind: ObstacleKind,
    refusal: &Refusal,
) -> Obstacle {
    let plain = match refusal {
        Refusal::Webhook { id, .. } | Refusal::ExpiredCa { id, .. } => {
            obstacle(eviction, kind, Root::Webhook(*id))
        }
        _ => of_pod(run, eviction, kind),
    };
    Obstacle { reason: Some(Reason::Refused(refusal.clone())), ..plain }
}

fn times(
    run: &RunState<'_>,
    kubectl: &KubectlDrain,
    eviction: &Eviction,
    deleted_at: Seconds,
    awaited: Seconds,
    pods: i64,
) -> EvictionTimes {
    let (queue, waves) = (pod_timing::eviction_queue(pods), kubectl.waves_of(run, eviction.pod));
    let still_starting = waves.and_then(|budget| kubectl.queues[&budget].still_starting);
    let still_starting = still_starting.map(|(pod, ready_at)| (pod, ready_at - kubectl.started));
    if matches!(run.assumptions.speed, PodSpeed::Fast | PodSpeed::Typical) {
        let after_waves = deleted_at - kubectl.started + awaited;
        let in_all = match run.assumptions.speed {
            PodSpeed::Typical => after_waves.max(queue) + (pod_timing::polling_round(pods) + 1) / 2,
            // Plain deletes are all sent before the clock starts.
            _ if run.options.flags.disable_eviction => after_waves,
            _ => after_waves.max(queue),
        };
        return EvictionTimes {
            alone: awaited,
            after_waves,
            in_all,
            waves,
            has_spare_wave: false,
            still_starting,
        };
    }
    // Any pod under a budget may be the last to get its turn.
    let last_turn = waves.map_or(0, |budget| kubectl.queues[&budget].last_granted);
    let spare = spare_wave(run, eviction, awaited);
    let after_waves =
        deleted_at.max(last_turn) - kubectl.started + awaited + spare.map_or(0, |(_, wave)| wave);
    EvictionTimes {
        alone: awaited + POLL_INTERVAL,
        after_waves: after_waves + POLL_INTERVAL,
        in_all: after_waves + queue + pod_timing::polling_round(pods),
        waves: waves.or(spare.map(|(budget, _)| budget)),
        has_spare_wave: spare.is_some(),
        still_starting,
    }
}

/// Where no search will try other placements, a workload whose replicas the scheduler puts
/// together is given the time for one more of them.
fn spare_wave(
    run: &RunState<'_>,
    eviction: &Eviction,
    stop: Seconds,
) -> Option<(BudgetId, Seconds)> {
    let pod = &run.cluster.pods[eviction.pod];
    let may_crowd = run.history[pod.workload].crowds && !run.inputs.is_searched_at(eviction.node);
    let budgets = &run.cluster.templates[pod.template].budgets;
    let budget = *budgets
        .first()
        .filter(|budget| may_crowd && run.inputs.partitions.needs_replacements[**budget])?;
    let until_created = if pod.recreation == Recreation::AtOnce { 0 } else { stop };
    let start = pod_timing::start(run.cluster, eviction.pod, &run.options.allowances).max;
    (!run.options.flags.disable_eviction)
        .then_some((budget, until_created + start + RETRY_INTERVAL))
}

fn lateness(
    run: &RunState<'_>,
    all: &[Eviction],
    eviction: &Eviction,
    stop: &Termination,
    times: &EvictionTimes,
) -> Option<Obstacle> {
    // A lower bound leaves out all delays, so meeting the limit exactly is too late.
    let limit = run.options.time_limit()? - i64::from(run.assumptions.speed == PodSpeed::Fast);
    let late = match times.waves {
        _ if times.in_all <= limit => return None,
        _ if times.alone > limit => {
            let is_slow_anyway = stop.gone_at.is_some()
                && stop.stops_in.is_some_and(|needed| needed + POLL_INTERVAL > limit);
            of_pod(
                run,
                eviction,
                stop.hold.filter(|_| !is_slow_anyway).unwrap_or(ObstacleKind::SlowStop),
            )
        }
        Some(budget) if times.after_waves > limit => {
            let has_moved_in = |other: &Eviction| {
                !other.before.is_original()
                    && run.cluster.template_of(other.pod).budgets[..] == [budget]
            };
            let is_by_chance = times.has_spare_wave || all.iter().any(has_moved_in);
            // A wait would do only if the waves alone fit.
            let culprit = times.still_starting.and_then(|(pod, seconds)| {
                (times.after_waves - seconds - (-seconds).rem_euclid(RETRY_INTERVAL) <= limit)
                    .then_some(pod)
            });
            let kind = culprit.map_or(ObstacleKind::SlowWaves, |_| ObstacleKind::StillStarting);
            Obstacle { is_by_chance, culprit, ..obstacle(eviction, kind, Root::Budget(budget)) }
        }
        // kubectl looks at the clock only when a poll finds a pod still there, and its polls queue too.
        // Upstream: kubectl/pkg/drain/drain.go, waitForDelete.
        _ if run.assumptions.speed == PodSpeed::Fast
            && times.alone <= pod_timing::polling_round(all.len() as i64) =>
        {
            return None;
        }
        _ => Obstacle { pods: all.len() as i64, ..of_pod(run, eviction, ObstacleKind::ManyPods) },
    };
    Some(Obstacle { seconds: Some(times.in_all), ..late })
}

/// One obstacle for each cause, counting the pods and keeping the latest time.
fn merge_alike(obstacles: &mut Vec<Obstacle>) {
    obstacles.sort_by(|a, b| a.cause.cmp(&b.cause));
    obstacles.dedup_by(|next, kept| {
        let is_alike = next.cause == kept.cause;
        if is_alike && kept.cause.kind != ObstacleKind::ManyPods {
            kept.pods += next.pods;
        }
        if is_alike {
            kept.seconds = kept.seconds.zip(next.seconds).map(|(a, b)| a.max(b));
            kept.is_by_chance &= next.is_by_chance;
        }
        is_alike
    });
}
