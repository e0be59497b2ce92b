//! How long pods take to stop and to start, and what kubectl adds to that.
//! Upstream: kubectl/pkg/drain/drain.go, evictPods, waitForDelete.

use crate::cluster::{Cluster, Health, KnownTime, NodeHealth, NodeId, PodId};
use crate::drain::outcome::{ObstacleKind, Span};
use crate::duration::LONGEST;
use crate::scenario::measured::with_margin;
use crate::scenario::options::{Allowances, DrainOptions, Flags, Seconds};

/// kubectl's pause after a budget refuses an eviction.
pub const RETRY_INTERVAL: Seconds = 5;
/// kubectl's pause between looks at a terminating pod.
pub const POLL_INTERVAL: Seconds = 1;
/// The `Retry-After` with which the eviction API answers for a budget that was never computed.
/// Upstream: pkg/registry/core/pod/storage/eviction.go, createTooManyRequestsError.
pub const UNPROCESSED_BUDGET_RETRY: Seconds = 10;
/// The scheduler's pause before it tries a Pending pod again, after its first few attempts.
pub const SCHEDULER_BACK_OFF: Seconds = 4;
/// kubectl sends this many requests at once, and then [`REQUESTS_PER_SECOND`].
/// Upstream: client-go/rest/config.go, DefaultBurst, DefaultQPS.
pub const REQUEST_BURST: i64 = 10;
const REQUESTS_PER_SECOND: i64 = 5;
/// What the kubelet gives a process even after a preStop hook, or the containers before a sidecar,
/// have used up the grace period.
/// Upstream: pkg/kubelet/kuberuntime/kuberuntime_container.go, killContainer.
const MINIMUM_GRACE: Seconds = 2;

/// A process that handles SIGTERM is taken to exit in a second, and its kubelet to need one more.
const PROMPT_EXIT: Seconds = 2;
/// What unmounting a volume typically adds to that.
const PROMPT_UNMOUNT: Seconds = 2;

/// The Job controller gathers changes to pods for this long.
pub const JOB_SYNC: Seconds = 1;
const FIRST_JOB_BACK_OFF: Seconds = 10;
const LONGEST_JOB_BACK_OFF: Seconds = 600;
/// Upstream: pkg/controller/podgc/gc_controller.go, gcCheckPeriod, gcTerminating.
const POD_COLLECTOR_INTERVAL: Seconds = 20;
/// Pods have this long before the first batch, and in some runs while a node is out for an unknown time.
pub const SETTLING_TIME: Seconds = 3600;
/// No upgrade waits longer for one node, so past this a higher timeout is no fix.
pub const LONGEST_SENSIBLE_DRAIN: Seconds = 3 * 3600;
/// A pod this far past its grace period is taken to be stuck for good.
const STUCK_AFTER: Seconds = 300;

/// Something that keeps a deleted pod's object around.
#[derive(Clone, Copy, Debug)]
pub struct Hold {
    pub kind: ObstacleKind,
    pub is_certain: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub grace: Seconds,
    /// Until the object is gone, if nothing holds it.
    pub gone: Span,
    /// The same, if it exits promptly after its preStop hook, or as it was measured to.
    pub typical: Seconds,
    pub hold: Option<Hold>,
    /// Until kubectl stops waiting for it, under `--skip-wait-for-delete-timeout`.
    pub given_up: Option<Span>,
    /// The object stays until a kubelet has said that the pod has stopped.
    pub needs_kubelet: bool,
}

impl Exit {
    /// Until kubectl has seen it go, if nothing holds it.
    pub fn awaited(&self) -> Span {
        let max = self.given_up.map_or(self.gone.max, |given_up| given_up.max.min(self.gone.max));
        Span { min: self.gone.min.min(max), max: max + POLL_INTERVAL }
    }
}

/// The two flags that bear on a pod's exit.
#[derive(Clone, Copy, Default)]
pub struct Deletion {
    pub grace_period: Option<Seconds>,
    pub skip_wait: Seconds,
}

impl DrainOptions {
    pub fn deletion_on(&self, cluster: &Cluster<'_>, node: NodeId) -> Deletion {
        match self
            .procedure
            .on_unreachable
            .filter(|_| cluster.nodes[node].health == NodeHealth::Unreachable)
        {
            Some(special) => {
                Deletion { grace_period: Some(special.grace_period), skip_wait: special.skip_wait }
            }
            None => {
                Deletion { grace_period: self.flags.grace_period, skip_wait: self.flags.skip_wait }
            }
        }
    }

    /// How long the tool keeps asking for evictions, over all its attempts. `None` is for ever.
    pub fn patience(&self) -> Option<Seconds> {
        let Flags { timeout, .. } = self.flags;
        let retries = self.procedure.retries.saturating_mul(timeout + self.procedure.retry_delay);
        (timeout > 0).then(|| timeout.saturating_add(retries).min(LONGEST))
    }

    /// How long a node's drain may take, fallback included. `None` is for ever.
    pub fn time_limit(&self) -> Option<Seconds> {
        match self.procedure.fallback {
            Some(fallback) => self
                .patience()
                .filter(|_| fallback.timeout > 0)
                .map(|patience| patience + fallback.timeout),
            None => self.patience(),
        }
    }
}

/// How a pod of the snapshot leaves its node under this drain.
pub fn exit_as_read(
    cluster: &Cluster<'_>,
    options: &DrainOptions,
    pod: PodId,
    node: NodeId,
) -> Exit {
    exit(cluster, pod, true, node, options.deletion_on(cluster, node), &options.allowances)
}

pub fn exit(
    cluster: &Cluster<'_>,
    id: PodId,
    is_original: bool,
    node: NodeId,
    deletion: Deletion,
    allowances: &Allowances,
) -> Exit {
    let (pod, template, node) = (&cluster.pods[id], cluster.template_of(id), &cluster.nodes[node]);
    let overdue =
        overdue_seconds(cluster, id).filter(|_| is_original).map(|overdue| overdue.max(-LONGEST));
    // In a namespace that is being deleted, kubectl's own request is refused.
    let asked = deletion.grace_period.filter(|_| !template.is_namespace_terminating);
    let grace = match overdue {
        Some(_) if pod.object.metadata.deletion_grace_period_seconds == Some(0) => 0,
        // A kubelet that is stopping a pod takes no notice of a shorter grace period.
        Some(_) if asked == Some(0) => 0,
        Some(overdue) => (-overdue).max(1),
        None if is_original && pod.health == Health::Finished => 0,
        None => asked.unwrap_or(template.grace_seconds),
    };
    let hook = template.pre_stop_seconds;
    let is_running = overdue.is_none() && (!is_original || pod.health == Health::Ready);
    let (mut gone, mut usual, mut typical) = (Span::default(), 0, 0);
    if grace > 0 {
        gone.min = hook.filter(|_| is_running).map_or(0, |sleep| sleep.min(grace));
        let mut exited =
            if hook.is_some() { grace + MINIMUM_GRACE } else { grace.max(MINIMUM_GRACE) };
        exited += if template.has_sidecars { MINIMUM_GRACE } else { 0 };
        let release = if template.has_volume_to_release { allowances.volume_release } else { 0 };
        let afterwards = allowances.teardown + release;
        let paces =
            cluster.templates[if is_original { pod.template } else { pod.replacement }].paces;
        let at_worst = match grace + paces.past_grace > exited + afterwards {
            true => grace + with_margin(paces.past_grace),
            false => exited + afterwards,
        };
        let known = match paces.stop {
            _ if is_original && pod.has_nothing_to_stop() => afterwards,
            // A pod that is still there may be the one that takes longer.
            _ if overdue.is_some() => at_worst,
            Some(KnownTime::Declared(seconds)) => seconds + afterwards,
            Some(KnownTime::Measured(seconds)) => with_margin(seconds),
            None => at_worst,
        };
        typical = match paces.stop {
            Some(KnownTime::Measured(seconds)) => seconds,
            _ => gone.min + PROMPT_EXIT + release.min(PROMPT_UNMOUNT),
        };
        (gone.max, usual) = (known.min(at_worst).max(gone.min), at_worst);
    }
    if node.is_out_of_service() {
        gone = Span { min: 0, max: POD_COLLECTOR_INTERVAL + allowances.teardown };
        typical = gone.middle();
    }

    let needs_kubelet = grace > 0 && !node.is_out_of_service();
    let is_stuck = overdue.is_some_and(|overdue| overdue > STUCK_AFTER);
    let is_late = overdue.is_some_and(|overdue| overdue > usual);
    let hold = if needs_kubelet && node.health != NodeHealth::Ready {
        Some(Hold {
            kind: ObstacleKind::DeadNode,
            is_certain: node.health == NodeHealth::Unreachable,
        })
    } else if pod.has_finalizers && pod.foreign_finalizers().next().is_some() {
        Some(Hold {
            kind: ObstacleKind::Finalizer,
            is_certain: is_stuck || pod.has_borrowed_finalizer(),
        })
    } else if (needs_kubelet && is_late) || (template.is_namespace_terminating && overdue.is_none())
    {
        Some(Hold { kind: ObstacleKind::StuckTerminating, is_certain: is_stuck })
    } else {
        None
    };
    let given_up = (deletion.skip_wait > 0).then(|| {
        let deadline =
            overdue.map_or(grace, |overdue| asked.unwrap_or(grace).min(grace).min(-overdue));
        // A live kubelet's final delete moves the deadline back to the time of the eviction.
        let earliest =
            if node.health == NodeHealth::Unreachable { deadline } else { deadline.min(0) };
        let min = if overdue.is_some() { 0 } else { earliest + deletion.skip_wait };
        Span { min, max: (deadline + deletion.skip_wait).max(0) + 1 }
    });
    Exit { grace, gone, typical, hold, given_up, needs_kubelet }
}

/// From a replacement being scheduled until it is Ready.
pub fn start(cluster: &Cluster<'_>, pod: PodId, allowances: &Allowances) -> Span {
    let template = &cluster.templates[cluster.pods[pod].replacement];
    let min = template.quickest_start_seconds.max(1);
    let (paces, observed) = (template.paces, cluster.workload_of(pod).observed_start);
    let margin = allowances.start_margin.max(template.probe_period_seconds);
    let after = |seen: Seconds| seen.clamp(min, LONGEST) + margin;
    let ready = match paces.start {
        Some(KnownTime::Declared(seconds)) => after(seconds),
        // A rehearsal does not unsay how long these very pods took.
        Some(KnownTime::Measured(seconds)) => {
            with_margin(seconds).max(after(seconds.max(observed.unwrap_or(0))))
        }
        None => {
            after(observed.unwrap_or(template.quickest_start_seconds + allowances.unknown_start))
        }
    };
    let at_least = if paces.start_at_least > 0 { with_margin(paces.start_at_least) } else { 0 };
    let attach = match (paces.volume_move, paces.start) {
        _ if template.disks.is_empty() && template.supplies.is_empty() => 0,
        (Some(seconds), _) => with_margin(seconds),
        // No attachment was seen, so the start holds whatever the volumes took.
        (None, Some(KnownTime::Measured(_))) => 0,
        (None, _) => allowances.volume_attach,
    };
    Span { min, max: ready.max(at_least) + attach }
}

/// The same for a replacement that starts as fast as it was measured to, or as its replicas did.
pub fn typical_start(cluster: &Cluster<'_>, pod: PodId, allowances: &Allowances) -> Seconds {
    let template = &cluster.templates[cluster.pods[pod].replacement];
    let volume_move = template.paces.volume_move.unwrap_or(0);
    match (template.paces.start, cluster.workload_of(pod).usual_start) {
        (Some(KnownTime::Measured(seconds)), _) => seconds + volume_move,
        // The start of a replica includes its wait for volumes.
        (_, Some(seconds)) => seconds.max(volume_move),
        _ => start(cluster, pod, allowances).middle(),
    }
}

/// How long a Job waits before it replaces a pod. A success since the `earlier` failures would
/// have wiped those out.
/// Upstream: pkg/controller/job/backoff_utils.go, getRemainingTimeForFailuresCount.
pub fn job_back_off(failures: i64, earlier: i64) -> Span {
    let after = |failures: i64| {
        (FIRST_JOB_BACK_OFF << (failures.clamp(1, 8) - 1)).min(LONGEST_JOB_BACK_OFF)
    };
    Span { min: after(failures), max: after(failures.saturating_add(earlier)) + JOB_SYNC }
}

/// How long kubectl's rate limit delays the last of so many evictions.
pub fn eviction_queue(pods: i64) -> Seconds {
    (pods - REQUEST_BURST).max(0) / REQUESTS_PER_SECOND
}

/// How long kubectl may take to notice that the last of so many pods is gone. A round of polls
/// shrinks as pods go, so with many it takes about half as long as the first one did.
pub fn polling_round(pods: i64) -> Seconds {
    (pods / REQUESTS_PER_SECOND).min(3 + pods / (2 * REQUESTS_PER_SECOND)).max(POLL_INTERVAL)
}

/// How long ago the pod's grace period ran out. Negative while it lasts.
pub fn overdue_seconds(cluster: &Cluster<'_>, pod: PodId) -> Option<i64> {
    let pod = Some(&cluster.pods[pod]).filter(|pod| pod.is_terminating)?;
    Some(cluster.now() - pod.object.metadata.deletion_timestamp?.0)
}
