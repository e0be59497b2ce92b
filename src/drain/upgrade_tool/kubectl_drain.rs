//! The `kubectl drain` commands of one batch: their evictions and their retries.
//! Upstream: kubectl/pkg/drain/drain.go, evictPods.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::pre_drain_checks;
use crate::cluster::{BudgetId, NodeId, PodId};
use crate::drain::addons::operator_budgets;
use crate::drain::apiserver::{EvictionAnswer, eviction};
use crate::drain::engine::{Event, PodSlot, PodSpeed, RandomChoice, Rank, RunState, look_ahead};
use crate::drain::inputs::pod_deadlines;
use crate::drain::kubelet;
use crate::drain::outcome::{EffectKind, Obstacle, ObstacleKind, Root, Span, UnreadyReason};
use crate::drain::pod_timing::{
    Deletion, REQUEST_BURST, RETRY_INTERVAL, SETTLING_TIME, UNPROCESSED_BUDGET_RETRY,
};
use crate::drain::scheduler_plugins::NodeAccess;
use crate::scenario::options::Seconds;

/// The Go runtime starts some evictions out of their turn. Recorded drains show about this many.
const OUT_OF_TURN_ONE_IN: usize = 4;

#[derive(Clone)]
pub enum EvictionState {
    Unasked,
    /// The last answer, which was not `Accepted`.
    Denied(EvictionAnswer),
    /// As the nth termination.
    Deleted(usize),
}

/// A pod on its way off a node.
#[derive(Clone)]
pub struct Eviction {
    pub pod: PodId,
    pub node: NodeId,
    pub before: PodSlot,
    pub progress: EvictionState,
    /// Someone else deleted it, which kubectl learns only at its next try.
    pub was_taken_away: bool,
}

impl Eviction {
    /// Whether kubectl has seen it go.
    pub fn has_left(&self, run: &RunState<'_>) -> bool {
        matches!(self.progress, EvictionState::Deleted(at) if run.state.terminations[at].awaited().is_some())
    }
}

/// The evictions that one budget is holding back.
#[derive(Clone, Default)]
pub struct HeldEvictions {
    pub held: Vec<usize>,
    pub ever_held: i64,
    pub last_granted: Seconds,
    /// Of the budget's replacements that an earlier batch left starting: the last, and when it is Ready.
    pub still_starting: Option<(PodId, Seconds)>,
    /// Those that its operator has let go.
    released: Vec<PodId>,
    is_retry_due: bool,
    /// From when on its operator lets everything through.
    pub opens_at: Option<Seconds>,
}

/// One `kubectl drain`.
#[derive(Clone)]
pub struct NodeDrain {
    pub node: NodeId,
    pub access_before: NodeAccess,
    pub evictions: Range<usize>,
    pub refusals: Vec<Obstacle>,
}

#[derive(Clone, Default)]
pub struct KubectlDrain {
    pub started: Seconds,
    pub drains: Vec<NodeDrain>,
    pub evictions: Vec<Eviction>,
    /// A budget has one once it has held an eviction back.
    pub queues: FxHashMap<BudgetId, HeldEvictions>,
    /// Those of them that an operator is known to open.
    pub steered: Vec<BudgetId>,
    /// The rate limit spreads the evictions out, so that their retries are not in step.
    is_throttled: bool,
    /// So many of the first departures are known to be over.
    finished: usize,
}

/// Timers are set going only for a budget that holds a pod, since no other drain waits for them.
fn set_timers(run: &mut RunState<'_>, budget: BudgetId) {
    if !run.inputs.model.budgets_with_timers.contains(&budget) {
        return;
    }
    // The earlier batches may have taken much longer than they did in this run.
    let elapsed = if run.turn == Some(0) { 0 } else { run.now() + SETTLING_TIME };
    for &pod in &run.cluster.budgets[budget].pods {
        if let Some((timer, span)) =
            pod_deadlines::within_reach(run.cluster, run.options, pod, elapsed)
        {
            let at = run.now() + run.duration_for(pod, span, RandomChoice::StopPace);
            run.events.plan(at, Rank::LAST, Event::Expire(pod, timer));
        }
    }
}

fn last_still_starting(run: &RunState<'_>, budget: BudgetId) -> Option<(PodId, Seconds)> {
    let under_budget = |pod: &&PodId| {
        run.state.slots[**pod].is_carried_over
            && run.cluster.template_of(**pod).budgets.contains(&budget)
    };
    // Either list holds all such pods, and either can be long.
    let pods =
        std::cmp::min_by_key(&run.starting, &run.cluster.budgets[budget].pods, |pods| pods.len());
    let starts = pods
        .iter()
        .filter(under_budget)
        .filter_map(|pod| Some((*pod, run.state.slots[*pod].ready_at?)));
    starts.filter(|(_, at)| *at > run.now()).max_by_key(|(pod, at)| (*at, *pod))
}

/// kubectl starts all evictions at once, the last listed first and then the others in their order.
/// Those within its burst arrive in any order, and the rest as its rate limit lets them through.
fn place(run: &RunState<'_>, pod: PodId, listed: usize, pods: usize) -> u16 {
    let mut rng = run.rng(pod, RandomChoice::Request);
    let is_out_of_turn = !run.assumptions.is_faithful() || rng.usize(..OUT_OF_TURN_ONE_IN) == 0;
    let started = if is_out_of_turn { rng.usize(..pods) } else { (listed + 1) % pods };
    u16::try_from((started + 1).saturating_sub(REQUEST_BURST as usize)).unwrap_or(u16::MAX)
}

/// From a pod's eviction until its volumes are on another node.
fn volume_move(run: &RunState<'_>, pod: PodId, node: NodeId) -> Seconds {
    let exit = kubelet::exit(run, pod, node, run.options.deletion_on(run.cluster, node));
    let attach = Span { min: 0, max: run.options.allowances.volume_attach };
    let both = Span { min: exit.gone.min, max: exit.gone.max + attach.max };
    run.duration_or(pod, both, RandomChoice::StopPace, || exit.typical + attach.middle())
}

impl KubectlDrain {
    pub fn start(run: &mut RunState<'_>, nodes: &[NodeId]) -> Self {
        let mut kubectl = Self { started: run.now(), ..Self::default() };
        nodes.iter().for_each(|node| kubectl.drain(run, *node));
        if let Some(patience) = run.options.procedure.fallback.and(run.options.patience()) {
            run.events.plan(run.now() + patience, Rank::LAST, Event::Fallback);
        }
        kubectl
    }

    /// Whether every `kubectl drain` has succeeded by now.
    pub fn has_finished(&mut self, run: &RunState<'_>) -> bool {
        while let Some(Eviction { progress, .. }) = self.evictions.get(self.finished) {
            let EvictionState::Deleted(number) = progress else { return false };
            let termination = &run.state.terminations[*number];
            if termination.awaited().is_none_or(|seconds| termination.at + seconds > run.now()) {
                return false;
            }
            self.finished += 1;
        }
        self.drains.iter().all(|drain| drain.refusals.is_empty())
    }

    /// Pods on a node that kubectl refuses are evicted all the same, to find what lies behind the refusal.
    fn drain(&mut self, run: &mut RunState<'_>, node: NodeId) {
        let (first, access_before) = (self.evictions.len(), run.state.occupancy.access(node));
        let (mut pods, mut refusals) = (Vec::new(), Vec::new());
        if !run.inputs.rollout.skips(node) {
            // kubectl goes on after a cordon that is refused.
            if run.state.admission.cordon_refusal(node, run.now()).is_none() {
                run.state.occupancy.set_access(node, NodeAccess::Cordoned);
            }

            pods = run.state.pods_on(node);
            if look_ahead::outgrows_cache(self.evictions.len()) {
                look_ahead::prefetch_pods(run, pods.iter().copied());
            } else {
                look_ahead::prefetch_evictions(run, &pods);
            }
        }
        for pod in pods {
            let before = run.state.slots[pod];
            let treatment = run.inputs.rollout.treatment_on(node, pod, before.is_original());
            let stands = |kind: &_| {
                *kind != ObstacleKind::UncertainDaemonSet || !run.assumptions.is_optimistic
            };
            refusals.extend(treatment.refusals.into_iter().flatten().filter(stands).map(|kind| {
                let root = Root::Workload(run.cluster.pods[pod].workload);
                Obstacle {
                    is_by_chance: !before.is_original(),
                    ..Obstacle::new(kind, root, node, pod)
                }
            }));
            refusals.extend(pre_drain_checks::about(run, pod, node, treatment.is_evicted));
            if treatment.is_evicted {
                let is_withheld = run.options.procedure.fallback.is_some()
                    && pre_drain_checks::is_holding(run, pod);
                let progress = if is_withheld {
                    EvictionState::Denied(EvictionAnswer::Withheld)
                } else {
                    EvictionState::Unasked
                };
                self.evictions.push(Eviction {
                    pod,
                    node,
                    before,
                    progress,
                    was_taken_away: false,
                });
            }
        }
        let (evictions, mut next_volume) = (first..self.evictions.len(), run.now());
        for eviction in evictions.clone() {
            let pod = self.evictions[eviction].pod;
            run.state.slots[pod].place = place(run, pod, eviction - first, evictions.len());
            let mut at = run.now();
            if run.options.procedure.volumes_in_turn
                && !run.cluster.template_of(pod).disks.is_empty()
            {
                (at, next_volume) = (next_volume, next_volume + volume_move(run, pod, node));
            }
            if let EvictionState::Unasked = self.evictions[eviction].progress {
                run.events.plan(at, run.rank(pod), Event::Evict(eviction));
            }
        }
        self.is_throttled |= evictions.len() as i64 > REQUEST_BURST;
        self.drains.push(NodeDrain { node, access_before, evictions, refusals });
    }

    pub fn evict(&mut self, run: &mut RunState<'_>, eviction: usize) {
        let Eviction { pod, node, was_taken_away: false, .. } = self.evictions[eviction] else {
            return;
        };
        self.evictions[eviction].progress = match eviction::ask(run, pod) {
            EvictionAnswer::HeldBy(budget) if !self.is_opened(run, budget, eviction) => {
                self.hold(run, eviction, budget);
                EvictionState::Denied(EvictionAnswer::HeldBy(budget))
            }
            answer @ (EvictionAnswer::Accepted | EvictionAnswer::HeldBy(_)) => {
                if let EvictionAnswer::HeldBy(budget) = answer {
                    operator_budgets::hand_over(run, budget, pod, node);
                    self.queues.entry(budget).or_default().released.push(pod);
                }
                if eviction::bypasses_a_budget(run, pod) {
                    run.note_effect(EffectKind::BudgetOverridden, pod, Some(node));
                }
                let deletion = run.options.deletion_on(run.cluster, node);
                EvictionState::Deleted(kubelet::stop(run, pod, node, deletion))
            }
            failure => EvictionState::Denied(failure),
        };
    }

    fn hold(&mut self, run: &mut RunState<'_>, eviction: usize, budget: BudgetId) {
        let queue = self.queues.entry(budget).or_insert_with(|| {
            set_timers(run, budget);
            self.steered
                .extend(run.inputs.operators.openings.contains_key(&budget).then_some(budget));
            let may_open =
                run.assumptions.is_optimistic && run.inputs.operators.may_open.contains(&budget);
            let opens_at = may_open.then(|| run.now() + RETRY_INTERVAL);
            opens_at.inspect(|at| run.events.plan(*at, Rank::RETRY, Event::Retry(budget)));
            let still_starting = last_still_starting(run, budget);
            HeldEvictions { opens_at, still_starting, ..HeldEvictions::default() }
        });
        queue.ever_held += 1;
        queue.held.push(eviction);
    }

    pub fn on_taken_away(&mut self, run: &RunState<'_>, pod: PodId, termination: usize) {
        let life = run.state.terminations[termination].before.life;
        let is_waiting = |eviction: &Eviction| {
            eviction.pod == pod
                && eviction.before.life == life
                && matches!(
                    eviction.progress,
                    EvictionState::Unasked | EvictionState::Denied(EvictionAnswer::HeldBy(_))
                )
        };
        let Some(at) = self.evictions.iter().position(is_waiting) else { return };
        (self.evictions[at].progress, self.evictions[at].was_taken_away) =
            (EvictionState::Deleted(termination), true);
        self.queues.values_mut().for_each(|queue| queue.held.retain(|held| *held != at));
    }

    pub fn on_ready(&mut self, run: &mut RunState<'_>, pod: PodId) {
        for &budget in &run.cluster.templates[run.state.slots[pod].template].budgets {
            self.expect_retry(run, budget, run.now());
        }
    }

    /// The pod may have been the last of a workload that a budget counted on.
    pub fn on_gone(&mut self, run: &mut RunState<'_>, pod: PodId) {
        for &budget in &run.cluster.template_of(pod).budgets {
            if !run.cluster.budgets[budget].scales.is_empty()
                && run.state.healthy_in_workload[run.cluster.pods[pod].workload] == 0
                && !run.state.slots[pod].is(UnreadyReason::Starting)
            {
                self.expect_retry(run, budget, run.now() + 1);
            }
        }
    }

    /// The pod may have been what kept a budget from being computed.
    pub fn on_ended(&mut self, run: &mut RunState<'_>, pod: PodId) {
        let delay =
            if run.assumptions.speed == PodSpeed::Fast { 1 } else { UNPROCESSED_BUDGET_RETRY };
        for &budget in &run.cluster.template_of(pod).budgets {
            if !run.cluster.budgets[budget].unscalable.is_empty() {
                self.expect_retry(run, budget, run.now() + delay);
            }
        }
    }

    /// kubectl tries again every five seconds. Only the first try after a change can succeed.
    fn expect_retry(&mut self, run: &mut RunState<'_>, budget: BudgetId, not_before: Seconds) {
        let queue = self.queues.get_mut(&budget);
        let Some(queue) = queue.filter(|queue| !queue.held.is_empty() && !queue.is_retry_due)
        else {
            return;
        };
        queue.is_retry_due = true;
        let elapsed = (not_before - self.started).max(1);
        let in_step =
            self.started + (elapsed + RETRY_INTERVAL - 1) / RETRY_INTERVAL * RETRY_INTERVAL;
        let at = match run.assumptions.speed {
            PodSpeed::Fast if self.is_throttled || self.drains.len() > 1 => not_before,
            PodSpeed::Slow | PodSpeed::Mixed if self.is_throttled => not_before + RETRY_INTERVAL,
            _ => in_step,
        };
        run.events.plan(at, Rank::RETRY, Event::Retry(budget));
    }

    pub fn retry(&mut self, run: &mut RunState<'_>, budget: BudgetId) {
        let Some(queue) = self.queues.get_mut(&budget) else { return };
        queue.is_retry_due = false;
        let mut held = std::mem::take(&mut queue.held);
        if let Some(&first) = held.first().filter(|_| !run.assumptions.is_bounding_run()) {
            run.rng(self.evictions[first].pod, RandomChoice::Retry).shuffle(&mut held);
        }
        let asked = held.len();
        held.retain(|&eviction| {
            let is_allowed = self.is_opened(run, budget, eviction)
                || eviction::budget_allows(run, budget, self.evictions[eviction].pod);
            if is_allowed {
                self.evict(run, eviction);
            }
            !is_allowed
        });
        let queue = self.queues.entry(budget).or_default();
        if held.len() < asked {
            queue.last_granted = run.now();
        }
        queue.held = held;
    }

    /// The tool's last resort: a drain that deletes pods without asking their budgets.
    pub fn fall_back(&mut self, run: &mut RunState<'_>) {
        let grace_period =
            run.options.procedure.fallback.and_then(|fallback| fallback.grace_period);
        self.queues.values_mut().for_each(|queue| queue.held.clear());
        for Eviction { pod, node, progress, .. } in &mut self.evictions {
            if let EvictionState::Denied(answer) = progress {
                let kind = match answer {
                    EvictionAnswer::Withheld => EffectKind::HoldOverridden,
                    _ => EffectKind::BudgetOverridden,
                };
                run.note_effect(kind, *pod, Some(*node));
                *progress = EvictionState::Deleted(kubelet::stop(
                    run,
                    *pod,
                    *node,
                    Deletion { grace_period, skip_wait: 0 },
                ));
            }
        }
    }

    /// The budget over this pod that has held any eviction back.
    pub fn waves_of(&self, run: &RunState<'_>, pod: PodId) -> Option<BudgetId> {
        let mut budgets = run.cluster.template_of(pod).budgets.iter().copied();
        let by_role = || {
            self.steered.iter().copied().find(|budget| self.queues[budget].released.contains(&pod))
        };
        by_role().or_else(|| budgets.find(|budget| self.queues.contains_key(budget)))
    }

    pub fn evictions_of(&self, drain: &NodeDrain) -> &[Eviction] {
        &self.evictions[drain.evictions.clone()]
    }
}
