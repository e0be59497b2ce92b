//! The eviction API. A check and `watch` both ask it.
//! Upstream: pkg/registry/core/pod/storage/eviction.go, Create.

use crate::cluster::{ApiRequest, BudgetId, Cluster, Health, PodId};
use crate::drain::addons::operator_budgets;
use crate::drain::controllers::disruption;
use crate::drain::engine::{Readiness, RunState};
use crate::drain::outcome::{Refusal, UnreadyReason};
use crate::objects::BudgetStatus;

/// Before this release, a budget held Pending pods too.
/// Upstream: pkg/registry/core/pod/storage/eviction.go, canIgnorePDB.
const PENDING_PODS_FREE_FROM: u32 = 19;
/// Before this release, the eviction of a pod that is not Ready needed a disruption too.
const UNREADY_PODS_FREE_FROM: u32 = 20;

#[derive(Clone)]
pub enum EvictionAnswer {
    Accepted,
    /// The one answer that kubectl tries again after.
    HeldBy(BudgetId),
    BudgetsOverlap,
    /// The tool did not ask, since the pod is marked to stay.
    Withheld,
    Refused(Vec<Refusal>),
}

/// What the API looks at in a pod.
struct EvictedPod<'a> {
    budgets: &'a [BudgetId],
    is_ready: bool,
    is_pending: bool,
    /// It has finished, or it or its namespace is being deleted.
    is_ending: bool,
}

fn allows(cluster: &Cluster<'_>, budget: BudgetId, status: &BudgetStatus, is_ready: bool) -> bool {
    let is_met = status.current_healthy >= status.desired_healthy
        && status.desired_healthy > 0
        && !cluster.is_older_than(UNREADY_PODS_FREE_FROM);
    status.disruptions_allowed > 0
        || (!is_ready && (cluster.budgets[budget].always_allows_unready() || is_met))
}

fn answer(
    cluster: &Cluster<'_>,
    pod: &EvictedPod<'_>,
    status: impl Fn(BudgetId) -> BudgetStatus,
) -> EvictionAnswer {
    if pod.is_ending || (pod.is_pending && !cluster.is_older_than(PENDING_PODS_FREE_FROM)) {
        return EvictionAnswer::Accepted;
    }
    match *pod.budgets {
        [] => EvictionAnswer::Accepted,
        [budget] if allows(cluster, budget, &status(budget), pod.is_ready) => {
            EvictionAnswer::Accepted
        }
        [budget] => EvictionAnswer::HeldBy(budget),
        _ => EvictionAnswer::BudgetsOverlap,
    }
}

/// The answer for a pod as it was read, by the status that its budget has stored.
pub fn ask_as_read(cluster: &Cluster<'_>, id: PodId) -> EvictionAnswer {
    let (pod, template) = (&cluster.pods[id], cluster.template_of(id));
    let candidate = EvictedPod {
        budgets: &template.budgets,
        is_ready: pod.is_healthy(),
        is_pending: pod.is_pending,
        is_ending: pod.health == Health::Finished
            || pod.is_terminating
            || template.is_namespace_terminating,
    };
    answer(cluster, &candidate, |budget| {
        cluster.budgets[budget].object.status.clone().unwrap_or_default()
    })
}

pub fn budget_allows(run: &RunState<'_>, budget: BudgetId, pod: PodId) -> bool {
    let is_ready = run.state.slots[pod].readiness == Readiness::Ready;
    allows(run.cluster, budget, &disruption::status(run, budget), is_ready)
}

/// Whether `--disable-eviction` deletes a Ready pod whose eviction a budget would refuse.
pub fn bypasses_a_budget(run: &RunState<'_>, pod: PodId) -> bool {
    let slot = run.state.slots[pod];
    let budgets = || run.cluster.templates[slot.template].budgets.iter();
    run.options.flags.disable_eviction
        && slot.readiness == Readiness::Ready
        && budgets().any(|budget| !budget_allows(run, *budget, pod))
}

/// The answer during a run. With `--disable-eviction` it is a plain delete, which only admission can refuse.
pub fn ask(run: &RunState<'_>, pod: PodId) -> EvictionAnswer {
    let (slot, is_plain_delete) = (run.state.slots[pod], run.options.flags.disable_eviction);
    let template = &run.cluster.templates[slot.template];
    let request = if is_plain_delete { ApiRequest::Delete } else { ApiRequest::Evict };
    let refusals: Vec<Refusal> =
        run.state.admission.refusals(&[request], slot.template, run.moment()).collect();
    if !refusals.is_empty() {
        return EvictionAnswer::Refused(refusals);
    } else if is_plain_delete {
        return EvictionAnswer::Accepted;
    }
    let by_role = operator_budgets::budget_by_role(run, pod, &template.budgets);
    let candidate = EvictedPod {
        budgets: by_role.as_ref().map_or(&template.budgets[..], Option::as_slice),
        is_ready: slot.readiness == Readiness::Ready,
        is_pending: matches!(
            slot.readiness,
            Readiness::Unready(UnreadyReason::CannotStart | UnreadyReason::VolumeHeld(_))
        ) || (slot.is_original() && run.cluster.pods[pod].is_pending),
        is_ending: slot.readiness == Readiness::Finished
            || slot.is(UnreadyReason::Terminating)
            || template.is_namespace_terminating,
    };
    answer(run.cluster, &candidate, |budget| disruption::status(run, budget))
}
