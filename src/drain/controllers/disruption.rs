//! The disruption controller: what a budget allows at this moment.

use crate::{
    cluster::{BudgetId, PodId},
    drain::{
        reason::Trouble,
        stage::{Stage, Standing},
    },
};

/// The pods that keep the controller from computing the budget.
pub fn unscalable_pods(stage: &Stage<'_>, budget: BudgetId) -> impl Iterator<Item = PodId> {
    let pods = stage.cluster.budgets[budget].unscalable.iter().copied();
    pods.filter(|pod| !stage.state.slots[*pod].is(Trouble::NotRecreated))
}

pub fn stays_stale(stage: &Stage<'_>, budget: BudgetId) -> bool {
    stage.cluster.budgets[budget].is_stale && !stage.outlook.is_hopeful
}

pub fn allows(stage: &Stage<'_>, id: BudgetId, pod: PodId) -> bool {
    let budget = &stage.cluster.budgets[id];
    let is_frozen = unscalable_pods(stage, id).next().is_some() || stays_stale(stage, id);
    let (healthy, desired) = match &budget.object.status {
        Some(stored) if is_frozen => (stored.current_healthy, stored.desired_healthy),
        _ => (stage.state.healthy_in_budget[id], budget.desired),
    };
    let is_ready = stage.state.slots[pod].standing == Standing::Ready;
    (!is_ready && (budget.always_allows_unready() || (healthy >= desired && desired > 0)))
        || (!is_frozen && budget.allowed_with(healthy) > 0)
}
