//! The Job controller, to which an eviction is a failure.
//! Upstream: pkg/controller/job/job_controller.go, syncJob, manageJob.

use rustc_hash::FxHashMap;

use crate::cluster::{KnownBug, PodId, WorkloadId};
use crate::drain::engine::{RandomChoice, RunState};
use crate::drain::outcome::{EffectKind, Span};
use crate::drain::pod_timing;
use crate::scenario::options::Seconds;

#[derive(Clone, Default)]
struct Job {
    evictions: i64,
    failed_indexes: i64,
    has_failed: bool,
    /// The end of its back-off.
    resumes_at: Seconds,
}

#[derive(Clone, Default)]
pub struct Jobs {
    all: FxHashMap<WorkloadId, Job>,
    /// Where tries are counted for each index, each has a back-off of its own.
    index_resumes_at: FxHashMap<PodId, Seconds>,
}

pub enum AfterFailure {
    ReplacedAt(Seconds),
    NotReplaced,
    JobFails,
}

impl Jobs {
    pub fn count_failure(&mut self, run: &mut RunState<'_>, id: PodId) -> AfterFailure {
        let (pod, tries) = (&run.cluster.pods[id], run.cluster.tries(id));
        let job = self.all.entry(pod.workload).or_default();
        job.evictions += 1;
        let is_per_index = tries.is_some_and(|tries| tries.is_per_index);
        let failures = if is_per_index { run.state.slots[id].life.into() } else { job.evictions };
        if job.has_failed {
            return AfterFailure::NotReplaced;
        }
        if tries.and_then(|tries| tries.left).is_some_and(|left| failures > left) {
            job.failed_indexes += 1;
            run.note_effect(EffectKind::JobFails, id, pod.node);
            let max = pod.job().and_then(|job| {
                Some(job.spec.max_failed_indexes?.saturating_sub(job.failed_indexes()))
            });
            let survives = is_per_index && max.is_none_or(|max| job.failed_indexes <= max);
            return match survives {
                false => AfterFailure::JobFails,
                // The next index takes its place, and has no back-off to wait out.
                true if job.failed_indexes <= run.cluster.pending_indexes(id) => {
                    let delay = Span { min: 0, max: pod_timing::JOB_SYNC };
                    AfterFailure::ReplacedAt(
                        run.now() + run.duration_for(id, delay, RandomChoice::StartPace),
                    )
                }
                true => AfterFailure::NotReplaced,
            };
        }
        let back_off = pod_timing::job_back_off(failures, tries.map_or(0, |tries| tries.spent));
        let at = run.now() + run.duration_for(id, back_off, RandomChoice::StartPace);
        match is_per_index {
            true => _ = self.index_resumes_at.insert(id, at),
            false => job.resumes_at = at,
        }
        AfterFailure::ReplacedAt(at)
    }

    pub fn fail(&mut self, job: WorkloadId) {
        self.all.entry(job).or_default().has_failed = true;
    }

    pub fn has_failed(&self, job: WorkloadId) -> bool {
        self.all.get(&job).is_some_and(|job| job.has_failed)
    }

    /// Each failure puts off the pods that were due.
    pub fn backs_off_until(&self, run: &RunState<'_>, job: WorkloadId) -> Option<Seconds> {
        self.all
            .get(&job)
            .filter(|job| !job.has_failed && job.resumes_at > run.now())
            .map(|job| job.resumes_at)
    }

    /// An index's failures are counted on its pod, which therefore stays until the next is made.
    pub fn keeps_finalizer_until(&self, run: &RunState<'_>, pod: PodId) -> Option<Seconds> {
        let job = run.cluster.pods[pod].workload;
        let of_index = self
            .index_resumes_at
            .get(&pod)
            .copied()
            .filter(|at| *at > run.now() && !self.has_failed(job));
        let has_bug = run
            .cluster
            .has_bug(KnownBug::JobKeepsFinalizers)
            .is_some_and(|certainty| certainty.holds(run.assumptions.is_optimistic));
        of_index.or(self
            .backs_off_until(run, job)
            .filter(|_| has_bug && run.state.healthy_in_workload[job] > 0))
    }
}
