//! Fixes that open a disruption budget.

use itertools::Itertools;
use serde_json::json;

use super::{Remedy, replicas::is_stateless};
use crate::{
    assess::Finding,
    cluster::{Budget, PodId},
    drain::ObstacleKind,
    objects::Labels,
    plan::{action::Action, advisor::Advisor, fix::Fix},
    rules::Cost,
    scenario::Edit,
};

pub const REMEDIES: &[Remedy] = &[
    Remedy::repeatable("loosen-budget", loosen),
    Remedy::once("allow-unhealthy", allow_unhealthy),
    Remedy::repeatable("narrow-budget", narrow),
    Remedy::repeatable("delete-budget", delete),
    Remedy::once("wait-for-budget", wait),
];

/// Labels that change with each revision or pod, and so would not hold in a selector.
const FLEETING_LABELS: [&str; 5] = ["hash", "uid", "pod-name", "pod-index", "revision"];
/// The API server drops `unhealthyPodEvictionPolicy` before this release.
const UNHEALTHY_POLICY_FROM: u32 = 27;

fn patch(
    advisor: &Advisor<'_>,
    budget: &Budget<'_>,
    edits: Vec<Edit>,
    cost: Cost,
    summary: String,
) -> Fix {
    let action = Action::patch(advisor.cluster.objects, budget.reference(), edits);
    Fix::new(action, cost, summary).changing(&budget.object.metadata)
}

/// Keeps the field in use where it can, since a chart that sets the other one would no longer apply.
fn loosen(advisor: &mut Advisor<'_>, finding: &Finding) -> Option<Fix> {
    let budget = advisor.budget(finding)?;
    let is_countable =
        budget.unscalable.is_empty() && (budget.expected > 0 || !budget.needs_scale());
    let is_shut = !is_countable || budget.allowed_with(budget.most_healthy) == 0;
    let shortfall = finding.obstacles.iter().map(|obstacle| obstacle.shortfall).max().unwrap_or(1);
    let desired = if is_shut { budget.most_healthy - 1 } else { budget.desired - shortfall }.max(0);
    if !is_shut && desired >= budget.desired {
        return None;
    }
    let (field, other, value) = match budget.object.spec.max_unavailable {
        Some(_) if is_countable => ("maxUnavailable", "minAvailable", budget.expected - desired),
        _ => ("minAvailable", "maxUnavailable", desired),
    };
    let may_lose_quorum =
        advisor.workload(finding).is_some_and(|w| !is_stateless(advisor.cluster, w))
            && desired * 2 <= budget.most_healthy;
    let (cost, consequence) = match desired {
        0 => (Cost::Downtime, "an outage until its pods run again".into()),
        _ if is_shut && !may_lose_quorum => (Cost::Safe, "its pods leave one at a time".into()),
        _ => (
            Cost::Downtime,
            format!("as few as {desired} of {} pods may be up", budget.most_healthy),
        ),
    };
    let edits = vec![Edit::set(["spec", field], value), Edit::remove(["spec", other])];
    let summary = format!("set {field} of budget {} to {value}: {consequence}", budget.name());
    Some(patch(advisor, budget, edits, cost, summary))
}

fn allow_unhealthy(advisor: &mut Advisor<'_>, finding: &Finding) -> Option<Fix> {
    let is_served = !advisor.cluster.is_older_than(UNHEALTHY_POLICY_FROM);
    let budget =
        advisor.budget(finding).filter(|budget| is_served && !budget.always_allows_unready())?;
    let edit = Edit::set(["spec", "unhealthyPodEvictionPolicy"], "AlwaysAllow");
    let summary = format!(
        "let budget {} release pods that are not Ready: they are down already",
        budget.name()
    );
    Some(patch(advisor, budget, vec![edit], Cost::Safe, summary))
}

fn wait(advisor: &mut Advisor<'_>, finding: &Finding) -> Option<Fix> {
    let budget = advisor.budget(finding).filter(|budget| budget.allowed() > 0)?;
    let summary = format!("wait until budget {} allows an eviction", budget.name());
    Some(Fix::new(Action::AwaitBudget(budget.reference()), Cost::Safe, summary))
}

/// The budgets over the finding's pod, the one that is most its own first.
fn overlapping<'a>(advisor: &Advisor<'a>, finding: &Finding) -> Option<Vec<&'a Budget<'a>>> {
    let (cluster, workload) = (advisor.cluster, advisor.workload(finding)?);
    let budgets =
        cluster.template_of(finding.pod?).budgets.iter().map(|budget| &cluster.budgets[*budget]);
    let budgets =
        budgets.sorted_by_key(|budget| (budget.pods.len(), budget.name() != workload.name));
    Some(budgets.collect_vec()).filter(|budgets| budgets.len() > 1)
}

/// Takes one workload out of a budget, while every other pod that relies on the budget stays in.
fn narrow(advisor: &mut Advisor<'_>, finding: &Finding) -> Option<Fix> {
    let cluster = advisor.cluster;
    let unsynced = finding.obstacles.iter().find(|o| o.cause.kind == ObstacleKind::BudgetSyncFails);
    let stray = unsynced.and_then(|obstacle| obstacle.culprit);
    let (budget, pod) = match stray {
        Some(stray) => (advisor.budget(finding)?, stray),
        None => (overlapping(advisor, finding)?.pop()?, finding.pod?),
    };
    let must_stay = |other: &&PodId| match stray {
        Some(_) => !budget.unscalable.contains(other),
        None => cluster.template_of(**other).budgets.len() < 2,
    };
    let staying: Vec<&Labels> = budget
        .pods
        .iter()
        .filter(must_stay)
        .map(|other| cluster.template_of(*other).labels())
        .dedup()
        .collect();
    if stray.is_some() && staying.is_empty() {
        return None;
    }
    let own_labels = cluster.template_of(pod).labels().iter();
    let (key, value) = own_labels
        .filter(|(key, _)| !FLEETING_LABELS.iter().any(|fleeting| key.ends_with(fleeting)))
        .filter(|(key, value)| staying.iter().all(|labels| labels.get(key) != Some(value)))
        .min_by_key(|(key, _)| !["app", "app.kubernetes.io/name"].contains(key))?;
    let exclusion = json!({"key": key, "operator": "NotIn", "values": [value]});
    let edit = Edit::append(["spec", "selector", "matchExpressions"], exclusion);
    let others =
        if stray.is_some() { "the others stay under it" } else { "every pod keeps one budget" };
    let summary = format!("take {key}={value} out of budget {}: {others}", budget.name());
    Some(patch(advisor, budget, vec![edit], Cost::Safe, summary))
}

/// Prefers a budget all of whose pods have another.
fn delete(advisor: &mut Advisor<'_>, finding: &Finding) -> Option<Fix> {
    let budgets = overlapping(advisor, finding)?;
    let is_spare = |budget: &&&Budget<'_>| {
        budget.pods.iter().all(|pod| advisor.cluster.template_of(*pod).budgets.len() > 1)
    };
    let (budget, cost, others) = match budgets.iter().rev().find(is_spare) {
        Some(spare) => (spare, Cost::Safe, "its pods have another"),
        None => (budgets.first()?, Cost::Downtime, "some of its pods are left without one"),
    };
    let metadata = &budget.object.metadata;
    let action = Action::Delete { object: budget.reference(), uid: metadata.uid.clone() };
    let summary = format!("save budget {} and delete it: {others}", budget.name());
    Some(Fix::new(action, cost, summary).changing(metadata))
}
