//! Removes a pod's object once its containers have stopped. The kubelet must get its last requests
//! past admission, and a Job's controller must take its finalizer off.
//! Upstream: pkg/kubelet/status/status_manager.go, syncPod, canBeDeleted.

use crate::cluster::ApiRequest;
use crate::drain::admission::AdmissionTime;
use crate::drain::controllers::Controllers;
use crate::drain::engine::{Event, RandomChoice, Rank, RunState, Signal, Termination};
use crate::drain::outcome::{ObstacleKind, Refusal, Span};
use crate::drain::pod_timing::JOB_SYNC;

/// The kubelet sends what has failed again every ten seconds.
const KUBELET_RETRY: Span = Span { min: 0, max: 10 };

#[derive(Clone, Default)]
pub struct Removals {
    refused: Vec<usize>,
}

pub fn refusal(
    run: &RunState<'_>,
    termination: &Termination,
    moment: AdmissionTime,
) -> Option<Refusal> {
    let all = [ApiRequest::Report, ApiRequest::Confirm, ApiRequest::Release];
    let first = if termination.needs_kubelet { 0 } else { 2 };
    let end = if run.cluster.pods[termination.pod].has_finalizers { 3 } else { 2 };
    run.state.admission.refusals(&all[first..end], termination.before.template, moment).next()
}

impl Removals {
    pub fn attempt(&mut self, run: &mut RunState<'_>, controllers: &Controllers, at: usize) {
        let (termination, now) = (run.state.terminations[at], run.now());
        let pod = &run.cluster.pods[termination.pod];
        if termination.is_undone || termination.hold == Some(ObstacleKind::Finalizer) {
            return;
        }
        let has_job_finalizer = pod.is_job && pod.has_finalizers;
        if has_job_finalizer && termination.needs_kubelet && now < termination.at + JOB_SYNC {
            run.events.plan(termination.at + JOB_SYNC, Rank::LAST, Event::Remove(at));
        } else if refusal(run, &termination, run.moment()).is_some() {
            run.state.terminations[at].hold = Some(ObstacleKind::RemovalRefused);
            self.refused.push(at);
        } else if let Some(later) = controllers
            .jobs
            .keeps_finalizer_until(run, termination.pod)
            .filter(|_| has_job_finalizer)
        {
            run.state.terminations[at].hold = Some(ObstacleKind::JobBackOff);
            run.events.plan(later, Rank::LAST, Event::Remove(at));
        } else {
            run.state.terminations[at].gone_at = Some(now);
            run.events.signal(Signal::Gone(termination.pod));
        }
    }

    /// Returns whether any will be tried again.
    pub fn retry(&mut self, run: &mut RunState<'_>) -> bool {
        let is_admitted =
            |at: &mut usize| refusal(run, &run.state.terminations[*at], run.moment()).is_none();
        let admitted: Vec<usize> = self.refused.extract_if(.., is_admitted).collect();
        for &at in &admitted {
            let pause = run.duration_for(
                run.state.terminations[at].pod,
                KUBELET_RETRY,
                RandomChoice::StopPace,
            );
            run.events.plan(run.now() + pause, Rank::LAST, Event::Remove(at));
        }
        !admitted.is_empty()
    }
}
