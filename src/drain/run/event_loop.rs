//! The simulated components of one run, and the loop that hands each event to the one that handles it.

use super::tracer::Tracer;
use crate::drain::addons::NodeAutoscaler;
use crate::drain::apiserver::Removals;
use crate::drain::controllers::Controllers;
use crate::drain::engine::{Event, RunState, Signal, look_ahead, outage_tracker};
use crate::drain::kubelet;
use crate::drain::scheduler::Scheduler;
use crate::drain::upgrade_tool::KubectlDrain;
use crate::scenario::options::Seconds;

#[derive(Clone, Default)]
pub struct Components {
    pub kubectl: KubectlDrain,
    pub controllers: Controllers,
    pub scheduler: Scheduler,
    pub removals: Removals,
    autoscaler: NodeAutoscaler,
    pub tracer: Option<Tracer>,
}

impl Components {
    pub fn run_until_quiet(&mut self, run: &mut RunState<'_>) {
        self.run_until(run, |_, _| false);
    }

    /// Lets so much time pass.
    pub fn run_for(&mut self, run: &mut RunState<'_>, seconds: Seconds) {
        let end = run.now() + seconds;
        self.run_until(run, |_, run| run.events.next_time().is_none_or(|next| next > end));
        run.events.now = end;
    }

    /// Runs to the end of the first second in which `is_done` holds, and returns true. Returns false
    /// if the events run out first.
    pub fn run_until(
        &mut self,
        run: &mut RunState<'_>,
        mut is_done: impl FnMut(&mut KubectlDrain, &RunState<'_>) -> bool,
    ) -> bool {
        loop {
            self.trace(run);
            while let Some(signal) = run.events.next_signal() {
                self.on_signal(run, signal);
                self.trace(run);
            }
            if run.events.next_time() != Some(run.now()) {
                if self.retry(run) {
                    continue;
                }
                self.kubectl.await_openings(run);
                if is_done(&mut self.kubectl, run) {
                    return true;
                }
            }
            let Some(event) = run.events.next_event() else { return false };
            if let Some(coming) = run.events.come_into_sight() {
                self.prefetch(run, &coming);
            }
            self.on_event(run, event);
        }
    }

    fn prefetch(&self, run: &RunState<'_>, events: &[Event]) {
        let terminations = &run.state.terminations;
        let pod_of = |event: &Event| match *event {
            Event::Evict(at) => self.kubectl.evictions.get(at).map(|eviction| eviction.pod),
            Event::Exit(at) if !terminations.is_forgotten(at) => Some(terminations[at].pod),
            Event::Start(pod) | Event::Create(pod) => Some(pod),
            _ => None,
        };
        let pods: Vec<_> = events.iter().filter_map(pod_of).collect();
        look_ahead::prefetch_evictions(run, &pods);
    }

    fn trace(&mut self, run: &mut RunState<'_>) {
        if let Some(tracer) = &mut self.tracer {
            tracer.observe(run, &self.kubectl);
        }
    }

    /// Tries what was refused or unschedulable again. Returns whether any of it went through.
    fn retry(&mut self, run: &mut RunState<'_>) -> bool {
        let mut has_progressed = false;
        if std::mem::take(&mut run.state.admission.has_eased) {
            has_progressed |= self.controllers.retry_refused(run);
            has_progressed |= self.removals.retry(run);
        }
        self.scheduler.retry(run) || has_progressed
    }

    fn on_signal(&mut self, run: &mut RunState<'_>, signal: Signal) {
        let Self { kubectl, controllers, scheduler, removals, autoscaler, .. } = self;
        match signal {
            Signal::Deleted(pod) => controllers.on_deleted(run, pod),
            Signal::TakenAway(pod, termination) => kubectl.on_taken_away(run, pod, termination),
            Signal::Exited(pod, termination) => {
                controllers.on_exited(run, pod);
                kubelet::on_exited(run, pod);
                removals.attempt(run, controllers, termination);
            }
            Signal::Gone(pod) => {
                controllers.on_gone(run, pod);
                kubectl.on_gone(run, pod);
            }
            Signal::Created(pod) => scheduler.on_created(run, pod),
            Signal::Ended(pod) => kubectl.on_ended(run, pod),
            Signal::Ready(pod) => {
                outage_tracker::on_ready(run, pod);
                kubectl.on_ready(run, pod);
                controllers.on_ready(run, pod);
                autoscaler.on_ready(run, pod);
            }
        }
    }

    fn on_event(&mut self, run: &mut RunState<'_>, event: Event) {
        let Self { kubectl, controllers, scheduler, removals, autoscaler, .. } = self;
        match event {
            Event::Evict(eviction) => kubectl.evict(run, eviction),
            Event::Retry(budget) => kubectl.retry(run, budget),
            Event::Fallback => kubectl.fall_back(run),
            Event::StopWaiting => {}
            Event::Exit(termination) | Event::Remove(termination)
                if run.state.terminations.is_forgotten(termination) => {}
            Event::Exit(termination) => kubelet::finish_stop(run, termination),
            Event::Remove(termination) => removals.attempt(run, controllers, termination),
            Event::Start(pod) => kubelet::finish_start(run, pod),
            Event::Expire(pod, timer) => controllers.expire(run, pod, timer),
            Event::Create(pod) => controllers.create(run, pod),
            Event::Wake(pod) => scheduler.on_created(run, pod),
            Event::Grow(pod) => {
                if autoscaler.grow(run, pod) {
                    scheduler.retry(run);
                }
            }
        }
    }
}
