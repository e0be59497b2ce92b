//! Pending pods that the scheduler fails to try again when the pod in their way is gone.
//! Upstream: plugins/interpodaffinity/plugin.go, isSchedulableAfterPodChange.

use rustc_hash::FxHashSet;

use crate::cluster::{KnownBug, PodId, Template};
use crate::drain::engine::{Event, RandomChoice, RunState};
use crate::drain::outcome::{EffectKind, FitFailure, Span, UnreadyReason};
use crate::objects::AffinityTerm;

/// Every half minute, the scheduler tries the pods that have waited for five.
/// Upstream: pkg/scheduler/.../scheduling_queue.go, DefaultPodMaxInUnschedulablePodsDuration.
const UNTIL_FLUSHED: Span = Span { min: 300, max: 330 };

#[derive(Clone, Default)]
pub struct MissedRequeues(FxHashSet<PodId>);

/// The failure whose end does not requeue it. A deleted pod wakes it only by matching all of its
/// anti-affinity terms, and never by being the last that its affinity asked for.
fn blind_spot(template: &Template<'_>) -> Option<FitFailure> {
    let affinity = template.spec.affinity.as_ref()?;
    let is_own = |term: &AffinityTerm| {
        term.label_selector.as_ref().is_some_and(|selector| selector.matches(template.labels()))
    };
    let (repelled, attracted) =
        (&affinity.pod_anti_affinity.required, &affinity.pod_affinity.required);
    if repelled.len() > 1 && !repelled.iter().all(is_own) {
        Some(FitFailure::AntiAffinity)
    } else {
        (!attracted.is_empty() && attracted.iter().all(is_own) && repelled.is_empty())
            .then_some(FitFailure::Affinity)
    }
}

impl MissedRequeues {
    pub fn add(&mut self, run: &RunState<'_>, pod: PodId) {
        let template = run.state.slots[pod].template;
        let has_bug = run
            .cluster
            .has_bug(KnownBug::SchedulerOversleeps)
            .is_some_and(|certainty| certainty.holds(run.assumptions.is_optimistic));
        let Some(unnoticed) = blind_spot(&run.cluster.templates[template]).filter(|_| has_bug)
        else {
            return;
        };
        let fit_failures = run.state.occupancy.fit_failures(template).counts;
        // Where one node lacked room for it, any deleted pod wakes it.
        let is_woken = |failure: &FitFailure| {
            matches!(
                failure,
                FitFailure::Lacks(_)
                    | FitFailure::TooManyPods
                    | FitFailure::HostPort(_)
                    | FitFailure::Spread(_)
            )
        };
        match fit_failures.iter().any(|(failure, _)| *failure == unnoticed)
            && !fit_failures.iter().any(|(failure, _)| is_woken(failure))
        {
            true => self.0.insert(pod),
            false => self.0.remove(&pod),
        };
    }

    /// The pod fits now. Returns whether it is left for later all the same.
    pub fn sleeps_on(&mut self, run: &mut RunState<'_>, pod: PodId, has_node_opened: bool) -> bool {
        if !self.0.remove(&pod) || has_node_opened {
            return false;
        }
        run.note_effect(EffectKind::Overslept, pod, run.cluster.pods[pod].node);
        let flushed = run.state.slots[pod].since
            + run.duration_for(pod, UNTIL_FLUSHED, RandomChoice::StartPace);
        run.events.plan(flushed.max(run.now()), run.rank(pod), Event::Wake(pod));
        run.set_trouble(pod, UnreadyReason::Starting);
        true
    }
}
