//! The eviction API, kubectl's retries, and a pod's way out.

use super::{
    Event, Roll, Standing, Trouble,
    batch::{Departure, Progress},
};
use crate::{
    cluster::{BudgetId, NodeId, PodId, Recreation},
    drain::{
        obstacle::{EffectKind, ObstacleKind},
        options::Seconds,
        outlook::Pace,
        placement::Resident,
        timing::{self, Deletion, Exit, RETRY_INTERVAL, UNPROCESSED_BUDGET_RETRY},
    },
};

impl Roll<'_, '_> {
    pub(super) fn ask_to_evict(&mut self, departure: usize) {
        let Departure { pod, node, before, .. } = self.batch.departures[departure];
        let template = &self.cluster.templates[before.template];
        let has_not_started = before.life == 0 && self.cluster.pods[pod].is_pending;
        let ignores_budgets = has_not_started
            || template.is_namespace_terminating
            || matches!(
                before.standing,
                Standing::Finished | Standing::Unready(Trouble::Terminating)
            );
        let is_plain_delete = self.scene.options.flags.disable_eviction;
        let refusal =
            self.state.ledger.refuses_removal(before.template, is_plain_delete, self.moment());
        let obstruction = match template.budgets[..] {
            _ if refusal.is_some() => {
                Some(Progress::Failed(ObstacleKind::EvictionWebhook, refusal))
            }
            _ if is_plain_delete || ignores_budgets => None,
            [] => None,
            [budget] => (!self.allows(budget, pod)).then_some(Progress::HeldBy(budget)),
            _ => Some(Progress::Failed(ObstacleKind::BudgetOverlap, None)),
        };
        match obstruction {
            None => {
                self.delete(departure, self.scene.options.deletion_on(self.cluster, node));
            }
            Some(Progress::HeldBy(budget)) => self.hold(departure, budget),
            Some(failure) => self.batch.departures[departure].progress = failure,
        }
    }

    /// The pods that keep the disruption controller from computing the budget.
    pub(super) fn unscalable_pods(&self, budget: BudgetId) -> impl Iterator<Item = PodId> {
        let is_there = |pod: &PodId| {
            self.state.slots[*pod].standing != Standing::Unready(Trouble::NotRecreated)
        };
        self.cluster.budgets[budget].unscalable.iter().copied().filter(is_there)
    }

    fn allows(&self, id: BudgetId, pod: PodId) -> bool {
        let budget = &self.cluster.budgets[id];
        let is_broken = self.unscalable_pods(id).next().is_some();
        let is_frozen = is_broken || (budget.is_stale && !self.outlook.is_hopeful);
        let (healthy, desired) = match &budget.object.status {
            Some(stored) if is_frozen => (stored.current_healthy, stored.desired_healthy),
            _ => (self.state.healthy_in_budget[id], budget.desired),
        };
        let is_ready = self.state.slots[pod].standing == Standing::Ready;
        let opens_at = self.batch.queues.get(&id).and_then(|queue| queue.opens_at);
        (!is_ready && (budget.always_allows_unready() || (healthy >= desired && desired > 0)))
            || (!is_frozen && budget.allowed_with(healthy) > 0)
            || opens_at.is_some_and(|at| at <= self.now)
    }

    fn hold(&mut self, departure: usize, budget: BudgetId) {
        self.batch.departures[departure].progress = Progress::HeldBy(budget);
        let is_first = !self.batch.queues.contains_key(&budget);
        self.batch.queues.entry(budget).or_default().held.push(departure);
        if is_first && let Some(delay) = self.outside_help(budget) {
            let at = self.now + delay;
            self.batch.queues.entry(budget).or_default().opens_at = Some(at);
            self.schedule(at, 1, Event::Retry(budget));
        }
    }

    /// How soon something that is not simulated may open the budget: its operator, or the node
    /// controller deleting the pods of a dead node.
    fn outside_help(&self, budget: BudgetId) -> Option<Seconds> {
        if self.outlook.is_hopeful && self.scene.opening_budgets.contains(&budget) {
            return Some(RETRY_INTERVAL);
        }
        if !self.outlook.is_best_case || !self.scene.model.has_stranded_pods {
            return None;
        }
        let deleted_in = |&id: &PodId| {
            let (pod, slot) = (&self.cluster.pods[id], self.state.slots[id]);
            let node =
                slot.node.filter(|_| slot.standing == Standing::Unready(Trouble::Stranded))?;
            let helps = pod.recreation == Recreation::AtOnce
                || self.batch.drains.iter().any(|drain| drain.node == node);
            let taint = self.cluster.nodes[node]
                .taints()
                .find(|taint| helps && taint.effect == "NoExecute")?;
            let toleration = pod
                .object
                .spec
                .tolerations
                .iter()
                .find(|toleration| toleration.tolerates(taint))?;
            let elapsed = self.cluster.now() - taint.time_added?.0;
            Some(
                toleration
                    .toleration_seconds?
                    .saturating_sub(elapsed)
                    .clamp(0, crate::duration::LONGEST),
            )
        };
        let soonest = self.cluster.budgets[budget].pods.iter().filter_map(deleted_in).min()?;
        self.scene.options.time_limit().is_none_or(|limit| soonest < limit).then_some(soonest)
    }

    /// kubectl tries again every five seconds. Only the first try after a change can succeed.
    pub(super) fn expect_retry(&mut self, budget: BudgetId, not_before: Seconds) {
        let Some(queue) =
            self.batch.queues.get_mut(&budget).filter(|q| !q.held.is_empty() && !q.is_retry_due)
        else {
            return;
        };
        queue.is_retry_due = true;
        let elapsed = (not_before - self.batch.started).max(1);
        let in_step =
            self.batch.started + (elapsed + RETRY_INTERVAL - 1) / RETRY_INTERVAL * RETRY_INTERVAL;
        let at = match self.outlook.pace {
            Pace::Fast if self.batch.is_throttled || self.batch.drains.len() > 1 => not_before,
            Pace::Slow | Pace::Mixed if self.batch.is_throttled => not_before + RETRY_INTERVAL,
            _ => in_step,
        };
        self.schedule(at, 1, Event::Retry(budget));
    }

    pub(super) fn retry_evictions(&mut self, budget: BudgetId) {
        let Some(queue) = self.batch.queues.get_mut(&budget) else { return };
        queue.is_retry_due = false;
        let mut held = std::mem::take(&mut queue.held);
        if !self.outlook.is_deliberate {
            self.dice.shuffle(&mut held);
        }
        let asked = held.len();
        held.retain(|&departure| {
            let is_allowed = self.allows(budget, self.batch.departures[departure].pod);
            if is_allowed {
                self.ask_to_evict(departure);
            }
            !is_allowed
        });
        let queue = self.batch.queues.entry(budget).or_default();
        if held.len() < asked {
            queue.last_granted = self.now;
        }
        queue.held = held;
    }

    pub(super) fn delete_held_pods(&mut self) {
        let grace_period =
            self.scene.options.procedure.fallback.and_then(|fallback| fallback.grace_period);
        self.batch.queues.values_mut().for_each(|queue| queue.held.clear());
        for departure in 0..self.batch.departures.len() {
            let Departure { pod, node, progress, .. } = self.batch.departures[departure];
            if matches!(progress, Progress::HeldBy(_) | Progress::Failed(..)) {
                self.note_effect(EffectKind::BudgetOverridden, pod, Some(node), |_| String::new());
                self.delete(departure, Deletion { grace_period, skip_wait: 0 });
            }
        }
    }

    pub(super) fn exit(&self, pod: PodId, node: NodeId, deletion: Deletion) -> Exit {
        let is_original = self.state.slots[pod].life == 0;
        timing::exit(self.cluster, pod, is_original, node, deletion, &self.scene.options.allowances)
    }

    /// Returns when the pod will be gone, if ever.
    pub(super) fn delete(&mut self, departure: usize, deletion: Deletion) -> Option<Seconds> {
        let Departure { pod: id, node, .. } = self.batch.departures[departure];
        let (pod, slot) = (&self.cluster.pods[id], self.state.slots[id]);
        let exit = self.exit(id, node, deletion);
        let hold = exit
            .hold
            .filter(|hold| hold.is_certain || !self.outlook.is_hopeful)
            .map(|hold| hold.kind);
        let gone = hold.is_none().then(|| self.outlook.seconds(exit.gone, pod.workload, 0));
        let given_up = exit.given_up.map(|span| {
            if hold.is_some() { self.outlook.seconds(span, pod.workload, 0) } else { span.most }
        });
        let awaited = gone.into_iter().chain(given_up).min();
        self.batch.departures[departure].progress =
            Progress::Deleted { at: self.now, awaited, hold, is_gone: false };

        if let Some(resident) = self.state.resident(id, slot) {
            self.state.occupancy.mark_terminating(node, resident);
        }
        self.state.set_standing(id, Standing::Unready(Trouble::Terminating), self.now);
        (self.state.slots[id].node, self.state.slots[id].life) = (None, slot.life + 1);
        let is_last =
            slot.standing == Standing::Ready && self.state.healthy_in_workload[pod.workload] == 0;
        if is_last
            && pod.recreation != Recreation::Never
            && (pod.doubt.is_none() || self.outlook.is_hopeful)
        {
            self.note_effect(EffectKind::Outage, id, Some(node), |_| String::new());
        }
        if pod.recreation == Recreation::AtOnce {
            self.expect_replacement(id);
        }
        let gone_at = self.now + gone?;
        let rank = self.rank(id);
        self.schedule(gone_at, rank, Event::Gone(departure));
        Some(gone_at)
    }

    pub(super) fn finish_exit(&mut self, departure: usize) {
        let Departure { pod, node, before, progress, .. } = &mut self.batch.departures[departure];
        if let Progress::Deleted { is_gone, .. } = progress {
            *is_gone = true;
        }
        let (pod, node, before) = (*pod, *node, *before);
        if let Some(resident) = self.state.resident(pod, before) {
            self.state.occupancy.remove(node, Resident { is_terminating: true, ..resident });
            self.state.ledger.charge(before.template, -1);
        }
        match self.cluster.pods[pod].recreation {
            Recreation::AtOnce => {}
            Recreation::AfterExit => self.expect_replacement(pod),
            Recreation::Never => self.end_for_good(pod),
        }
    }

    pub(super) fn end_for_good(&mut self, pod: PodId) {
        self.state.set_standing(pod, Standing::Unready(Trouble::NotRecreated), self.now);
        // It may have been what kept a budget from being computed.
        let delay = if self.outlook.pace == Pace::Fast { 1 } else { UNPROCESSED_BUDGET_RETRY };
        for &budget in &self.cluster.template_of(pod).budgets {
            if !self.cluster.budgets[budget].unscalable.is_empty() {
                self.expect_retry(budget, self.now + delay);
            }
        }
    }
}
