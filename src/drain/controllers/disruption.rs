//! The disruption controller: what a budget allows at this moment.

use crate::{
    cluster::{Budget, BudgetId, PodId, WorkloadId},
    drain::{
        reason::Trouble,
        stage::{Stage, Standing},
    },
};

/// Before this release, the eviction of a pod that is not Ready needed a disruption too.
const UNREADY_PODS_FREE_FROM: u32 = 20;

/// The pods that keep the controller from computing the budget.
pub fn unscalable_pods(stage: &Stage<'_>, budget: BudgetId) -> impl Iterator<Item = PodId> {
    let pods = stage.cluster.budgets[budget].unscalable.iter().copied();
    pods.filter(|pod| {
        ![Trouble::NotRecreated, Trouble::BackingOff]
            .into_iter()
            .any(|gone| stage.state.slots[*pod].is(gone))
    })
}

pub fn stays_stale(stage: &Stage<'_>, budget: BudgetId) -> bool {
    stage.cluster.budgets[budget].is_stale && !stage.outlook.is_hopeful
}

/// The controller finds workloads through their pods, and so forgets one that has none left.
fn desired(stage: &Stage<'_>, budget: &Budget<'_>) -> i64 {
    if budget.scales.is_empty() {
        return budget.desired;
    }
    let state = &stage.state;
    let is_gone = |pod: &PodId| {
        (state.slots[*pod].is(Trouble::Refused) || state.slots[*pod].is(Trouble::NotRecreated))
            && !state.terminations.iter().any(|old| old.pod == *pod && old.gone_at.is_none())
    };
    let is_forgotten = |workload: WorkloadId| {
        state.healthy_in_workload[workload] == 0
            && stage.cluster.workloads[workload].pods.iter().all(is_gone)
    };
    let forgotten = budget.scales.iter().filter(|(workload, _)| is_forgotten(*workload));
    budget.desired_of(budget.expected - forgotten.map(|(_, scale)| scale).sum::<i64>())
}

/// What the lists' disagreement adds to the healthy pods, in this run.
pub fn miscount(stage: &Stage<'_>, budget: &Budget<'_>) -> i64 {
    if stage.outlook.is_hopeful { budget.unseen } else { -budget.surplus }
}

/// Whether it would allow an eviction, had the lists disagreed the other way.
pub fn hangs_on_counts(stage: &Stage<'_>, id: BudgetId) -> bool {
    let budget = &stage.cluster.budgets[id];
    !stage.outlook.is_hopeful
        && budget.unseen + budget.surplus > 0
        && stage.state.healthy_in_budget[id] + budget.unseen > desired(stage, budget)
}

pub fn allows(stage: &Stage<'_>, id: BudgetId, pod: PodId) -> bool {
    let budget = &stage.cluster.budgets[id];
    let is_frozen = unscalable_pods(stage, id).next().is_some() || stays_stale(stage, id);
    let (healthy, desired) = match &budget.object.status {
        Some(stored) if is_frozen => (stored.current_healthy, stored.desired_healthy),
        _ => (stage.state.healthy_in_budget[id] + miscount(stage, budget), desired(stage, budget)),
    };
    let is_met =
        healthy >= desired && desired > 0 && !stage.cluster.is_older_than(UNREADY_PODS_FREE_FROM);
    let is_ready = stage.state.slots[pod].standing == Standing::Ready;
    (!is_ready && (budget.always_allows_unready() || is_met))
        || (!is_frozen && budget.expected > 0 && healthy > desired)
}
