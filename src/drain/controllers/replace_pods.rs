//! The controller manager. This file has what all workload controllers do: replace a deleted pod,
//! and try again when admission refuses it.
//! Upstream: pkg/controller/replicaset/replica_set.go, manageReplicas.

use super::job_failures::{AfterFailure, Jobs};
use super::stateful_set_order::StatefulSets;
use crate::cluster::{PodId, Recreation, WorkloadId};
use crate::drain::engine::{Event, RandomChoice, Readiness, RunState, Signal};
use crate::drain::inputs::Timer;
use crate::drain::kubelet;
use crate::drain::outcome::{Span, UnreadyReason};
use crate::scenario::options::Seconds;

/// A controller's longest pause between attempts to create a pod.
/// Upstream: client-go/util/workqueue/default_rate_limiters.go, DefaultControllerRateLimiter.
const LONGEST_CREATION_BACK_OFF: Seconds = 1000;

#[derive(Clone, Default)]
pub struct Controllers {
    pub jobs: Jobs,
    stateful_sets: StatefulSets,
    refused: Vec<PodId>,
}

fn create_at(run: &mut RunState<'_>, pod: PodId, at: Seconds) {
    run.events.plan(at, run.rank(pod), Event::Create(pod));
}

fn create_within(run: &mut RunState<'_>, pod: PodId, delay: Span) {
    create_at(run, pod, run.now() + run.duration_for(pod, delay, RandomChoice::StartPace));
}

fn end_for_good(run: &mut RunState<'_>, pod: PodId) {
    run.set_trouble(pod, UnreadyReason::NotRecreated);
    run.events.signal(Signal::Ended(pod));
}

impl Controllers {
    pub fn on_deleted(&mut self, run: &mut RunState<'_>, pod: PodId) {
        if run.cluster.pods[pod].recreation == Recreation::AtOnce {
            self.replace(run, pod);
        }
    }

    /// A Job that waits for the old pod needs only its containers to have stopped.
    pub fn on_exited(&mut self, run: &mut RunState<'_>, pod: PodId) {
        if run.cluster.pods[pod].is_job && run.cluster.pods[pod].recreation == Recreation::AfterExit
        {
            self.replace(run, pod);
        }
    }

    pub fn on_gone(&mut self, run: &mut RunState<'_>, pod: PodId) {
        match run.recreation(pod) {
            Recreation::AtOnce => {}
            Recreation::AfterExit if run.cluster.pods[pod].is_job => {}

            Recreation::AfterExit => self.replace(run, pod),
            Recreation::Never => end_for_good(run, pod),
        }
    }

    pub fn on_ready(&mut self, run: &mut RunState<'_>, pod: PodId) {
        if run.cluster.workload_of(pod).is_ordered {
            for next in self.stateful_sets.release(run, pod) {
                run.set_trouble(next, UnreadyReason::Starting);
                create_at(run, next, run.now());
            }
        }
    }

    fn replace(&mut self, run: &mut RunState<'_>, id: PodId) {
        let pod = &run.cluster.pods[id];
        run.state.slots[id].template = pod.replacement;
        if !pod.is_job {
            return create_at(run, id, run.now());
        }
        match self.jobs.count_failure(run, id) {
            AfterFailure::ReplacedAt(at) => create_at(run, id, at),
            AfterFailure::NotReplaced => end_for_good(run, id),
            AfterFailure::JobFails => {
                end_for_good(run, id);
                self.fail_job(run, pod.workload);
            }
        }
    }

    /// Its other pods are deleted, whatever their budgets say.
    fn fail_job(&mut self, run: &mut RunState<'_>, job: WorkloadId) {
        self.jobs.fail(job);
        for &pod in &run.cluster.workloads[job].pods {
            match run.state.slots[pod].readiness {
                Readiness::Finished
                | Readiness::Unready(UnreadyReason::Terminating | UnreadyReason::NotRecreated) => {}
                _ if run.state.slots[pod].node.is_some() => _ = kubelet::stop_unasked(run, pod),
                _ => end_for_good(run, pod),
            }
        }
    }

    pub fn expire(&mut self, run: &mut RunState<'_>, id: PodId, timer: Timer) {
        let (pod, slot) = (&run.cluster.pods[id], run.state.slots[id]);
        match timer {
            Timer::JobDeadline if !self.jobs.has_failed(pod.workload) => {
                self.fail_job(run, pod.workload)
            }
            Timer::End if slot.is_original() => _ = kubelet::stop_unasked(run, id),
            Timer::Birth if slot.is(UnreadyReason::BackingOff) => {
                run.state.slots[id].template = pod.replacement;
                run.set_trouble(id, UnreadyReason::Starting);
                self.create(run, id);
            }
            _ => {}
        }
    }

    pub fn create(&mut self, run: &mut RunState<'_>, pod: PodId) {
        let workload = run.cluster.pods[pod].workload;
        if run.cluster.pods[pod].is_job {
            if self.jobs.has_failed(workload) {
                return end_for_good(run, pod);
            } else if let Some(at) = self.jobs.backs_off_until(run, workload) {
                return create_at(run, pod, at);
            }
        }
        if run.cluster.workload_of(pod).is_ordered {
            match self.stateful_sets.turn_of(run, pod) {
                None => return,
                Some(at) if at > run.now() => return create_at(run, pod, at),
                Some(_) => {}
            }
        }
        let template = run.state.slots[pod].template;
        if run.state.admission.admits(template, run.moment()) {
            run.state.admission.charge(template, 1);
            run.events.signal(Signal::Created(pod));
        } else {
            self.refused.push(pod);
            run.set_trouble(pod, UnreadyReason::Refused);
        }
    }

    /// Returns whether any will be created after all.
    pub fn retry_refused(&mut self, run: &mut RunState<'_>) -> bool {
        self.refused.retain(|pod| run.state.slots[*pod].is(UnreadyReason::Refused));
        let is_admitted = |pod: &mut PodId| {
            run.state.admission.admits(run.state.slots[*pod].template, run.moment())
        };
        let admitted: Vec<PodId> = self.refused.extract_if(.., is_admitted).collect();
        for &pod in &admitted {
            // The controller's pauses double, so the next may be as long as all before it.
            let max = (run.now() - run.state.slots[pod].since).clamp(1, LONGEST_CREATION_BACK_OFF);
            run.set_trouble(pod, UnreadyReason::Starting);
            create_within(run, pod, Span { min: 0, max });
        }
        !admitted.is_empty()
    }

    pub fn refused(&self) -> impl Iterator<Item = PodId> {
        self.refused.iter().copied()
    }
}
