//! Follows one node's drain for `--explain`. It looks at the run after each event, and changes nothing.

use crate::cluster::{BudgetId, NodeId, PodId};
use crate::drain::apiserver::EvictionAnswer;
use crate::drain::controllers::disruption;
use crate::drain::diagnosis::{NodeRun, reasons};
use crate::drain::engine::{Readiness, RunState};
use crate::drain::outcome::{DrainEvent, DrainTrace, TracedPod, UnreadyReason};
use crate::drain::upgrade_tool::{Eviction, EvictionState, KubectlDrain};
use crate::scenario::options::Seconds;

#[derive(Clone, Copy, PartialEq, Eq)]
enum EvictionStage {
    Unasked,
    /// With the time at which its budget last let another pod go, since kubectl asked again then.
    Refused(Seconds),
    Terminating,
    Gone,
}

type PodState = (Option<NodeId>, Readiness);

#[derive(Clone)]
pub struct Tracer {
    /// The place of the drain in its batch.
    pub drain: usize,
    started: Seconds,
    events: Vec<(Seconds, DrainEvent)>,
    /// As last seen, for each of the drain's evictions.
    stages: Vec<EvictionStage>,
    /// The drain's pods and those that it waits for, each as last seen.
    followed: Vec<(PodId, PodState)>,
}

fn evicted_pod(eviction: &Eviction) -> TracedPod {
    TracedPod { id: eviction.pod, is_replacement: !eviction.before.is_original() }
}

fn state_of(run: &RunState<'_>, pod: PodId) -> PodState {
    (run.state.slots[pod].node, run.state.slots[pod].readiness)
}

impl Tracer {
    /// `None` unless the node to explain is in this batch.
    pub fn start(run: &RunState<'_>, kubectl: &KubectlDrain) -> Option<Self> {
        let node = run.inputs.traced_node?;
        let place = kubectl.drains.iter().position(|drain| drain.node == node)?;
        let evictions = kubectl.evictions_of(&kubectl.drains[place]);
        let mut events = Vec::new();
        if !run.inputs.rollout.skips(node) {
            let refusal = run.state.admission.cordon_refusal(node, run.now());
            events.push((0, refusal.map_or(DrainEvent::Cordoned, DrainEvent::CordonRefused)));
        }
        for refusal in &kubectl.drains[place].refusals {
            let is_replacement = !run.state.slots[refusal.pod].is_original();
            let pod = TracedPod { id: refusal.pod, is_replacement };
            events.push((0, DrainEvent::DrainRefused(pod, refusal.cause.kind)));
        }
        Some(Self {
            drain: place,
            started: kubectl.started,
            events,
            stages: vec![EvictionStage::Unasked; evictions.len()],
            followed: evictions.iter().map(|each| (each.pod, state_of(run, each.pod))).collect(),
        })
    }

    fn note(&mut self, run: &RunState<'_>, event: DrainEvent) {
        self.events.push((run.now() - self.started, event));
    }

    pub fn observe(&mut self, run: &mut RunState<'_>, kubectl: &KubectlDrain) {
        let Some(drain) = kubectl.drains.get(self.drain) else { return };
        for (at, eviction) in kubectl.evictions_of(drain).iter().enumerate() {
            let stage = match &eviction.progress {
                EvictionState::Unasked => EvictionStage::Unasked,
                EvictionState::Denied(EvictionAnswer::HeldBy(budget)) => {
                    EvictionStage::Refused(kubectl.queues[budget].last_granted)
                }
                EvictionState::Denied(_) => EvictionStage::Refused(0),
                EvictionState::Deleted(number) => match run.state.terminations[*number].gone_at {
                    Some(_) => EvictionStage::Gone,
                    None => EvictionStage::Terminating,
                },
            };
            if stage != std::mem::replace(&mut self.stages[at], stage) {
                self.note_eviction(run, eviction, stage);
            }
        }
        for at in 0..self.followed.len() {
            let pod = self.followed[at].0;
            let state = state_of(run, pod);
            let before = std::mem::replace(&mut self.followed[at].1, state);
            let is_terminating = state.1 == Readiness::Unready(UnreadyReason::Terminating);
            if state != before && !is_terminating {
                self.note_pod(run, pod, state.0 != before.0);
            }
        }
    }

    fn note_eviction(&mut self, run: &mut RunState<'_>, eviction: &Eviction, stage: EvictionStage) {
        let pod = evicted_pod(eviction);
        let patience = run.options.procedure.fallback.and(run.options.patience());
        let is_deletion = eviction.was_taken_away
            || run.options.flags.disable_eviction
            || patience.is_some_and(|patience| run.now() - self.started >= patience);
        match &eviction.progress {
            EvictionState::Unasked | EvictionState::Denied(EvictionAnswer::Accepted) => {}
            EvictionState::Deleted(_) if stage == EvictionStage::Gone => {
                self.note(run, DrainEvent::Terminated(pod));
            }
            EvictionState::Deleted(_) if is_deletion => self.note(run, DrainEvent::Deleted(pod)),
            EvictionState::Deleted(_) => self.note(run, DrainEvent::Evicted(pod)),
            &EvictionState::Denied(EvictionAnswer::HeldBy(budget)) => {
                let status = disruption::status(run, budget);
                let (healthy, desired) = (status.current_healthy, status.desired_healthy);
                self.note(run, DrainEvent::HeldByBudget { pod, budget, healthy, desired });
                self.follow_unready_pods(run, budget);
            }
            EvictionState::Denied(EvictionAnswer::BudgetsOverlap) => {
                self.note(run, DrainEvent::BudgetsOverlap(pod));
            }
            EvictionState::Denied(EvictionAnswer::Withheld) => {
                self.note(run, DrainEvent::NotEvicted(pod));
            }
            EvictionState::Denied(EvictionAnswer::Refused(refusals)) => {
                for refusal in refusals {
                    self.note(run, DrainEvent::RefusedByAdmission(pod, refusal.clone()));
                }
            }
        }
    }

    /// The pods on other nodes that use up the budget.
    fn follow_unready_pods(&mut self, run: &mut RunState<'_>, budget: BudgetId) {
        for &pod in &run.cluster.budgets[budget].pods {
            let is_unready = matches!(run.state.slots[pod].readiness, Readiness::Unready(_));
            if is_unready && self.followed.iter().all(|(followed, _)| *followed != pod) {
                self.followed.push((pod, state_of(run, pod)));
                self.note_pod(run, pod, false);
            }
        }
    }

    fn note_pod(&mut self, run: &mut RunState<'_>, id: PodId, has_new_node: bool) {
        let slot = run.state.slots[id];
        let pod = TracedPod { id, is_replacement: !slot.is_original() };
        match (slot.readiness, slot.node) {
            (Readiness::Finished, _) | (Readiness::Unready(UnreadyReason::Starting), None) => {}
            (Readiness::Ready, _) => self.note(run, DrainEvent::Ready(pod)),
            (Readiness::Unready(UnreadyReason::Starting), Some(node)) if has_new_node => {
                self.note(run, DrainEvent::Scheduled(pod, node));
            }
            (Readiness::Unready(trouble), _) => {
                for reason in reasons(run, id, trouble, false) {
                    self.note(run, DrainEvent::NotReady(pod, trouble, reason));
                }
            }
        }
    }

    pub fn finish(
        mut self,
        run: &RunState<'_>,
        kubectl: &KubectlDrain,
        result: &NodeRun,
    ) -> DrainTrace {
        for eviction in kubectl.evictions_of(&kubectl.drains[self.drain]) {
            let EvictionState::Deleted(number) = eviction.progress else { continue };
            let termination = run.state.terminations[number];
            if let Some(hold) = termination.hold {
                let event = DrainEvent::StaysTerminating(evicted_pod(eviction), hold);
                self.events.push((termination.at - self.started, event));
            }
        }
        self.events.sort_by_key(|(seconds, _)| *seconds);
        DrainTrace {
            events: self.events,
            end: result.finishes.then_some(result.seconds),
            causes: result.obstacles.iter().map(|obstacle| obstacle.cause.clone()).collect(),
        }
    }
}
