//! Fixes that take pods out of a budget that they should not be under.

use itertools::Itertools;
use serde_json::json;

use super::budgets::patch;
use super::{Remedy, objections};
use crate::assess::LinkedFinding;
use crate::cluster::{LinkedBudget, PodId};
use crate::drain::ObstacleKind;
use crate::objects::Labels;
use crate::plan::action::Action;
use crate::plan::advisor::Advisor;
use crate::plan::fix::PlannedFix;
use crate::rules::Cost;
use crate::scenario::Edit;

pub const REMEDIES: &[Remedy] =
    &[Remedy::repeatable("narrow-budget", narrow), Remedy::repeatable("delete-budget", delete)];

/// Labels that change with each revision or pod, and so would not hold in a selector.
const FLEETING_LABELS: [&str; 5] = ["hash", "uid", "pod-name", "pod-index", "revision"];

/// Pods that hold state may leave a budget only for one that is as strict, or that lets one of them
/// go at a time while all are Ready.
fn weighed<'p>(
    advisor: &Advisor<'_>,
    fix: PlannedFix,
    dropped: &LinkedBudget<'_>,
    leaving: impl Iterator<Item = &'p PodId>,
) -> PlannedFix {
    let cluster = advisor.cluster;
    let strictest_left = |pod: &PodId| {
        let all = cluster.template_of(*pod).budgets.iter().map(|id| &cluster.budgets[*id]);
        (*pod, all.filter(|kept| !std::ptr::eq(*kept, dropped)).min_by_key(|kept| kept.slack()))
    };
    let members = leaving.filter(|pod| cluster.holds_state(**pod)).map(strictest_left);
    let exposed =
        members.filter(|(_, kept)| kept.is_none_or(|kept| kept.slack() > dropped.slack()));
    exposed.fold(fix, |fix, (pod, kept)| {
        match kept.filter(|kept| kept.is_whole() && kept.slack() == 1) {
            Some(kept) if kept.most_healthy > 2 => fix,
            Some(_) => PlannedFix { cost: Cost::Downtime, ..fix },
            None => {
                let objection = objections::member_down(advisor, dropped).unwrap_or_else(|| {
                format!(
                    "The plan does not change PDB {}, because {} is stateful and has no other PDB \
                     that is as strict. Give it one of its own.",
                    dropped.name(),
                    cluster.workload_of(pod).name
                )
            });
                PlannedFix { cost: Cost::Downtime, ..fix }.unless(Some(objection))
            }
        }
    })
}

/// The budgets over the finding's pod, the one to keep first: the strictest for a pod that holds
/// state, and otherwise the one that is most its own.
fn overlapping<'a>(
    advisor: &Advisor<'a>,
    finding: &LinkedFinding,
) -> Option<Vec<&'a LinkedBudget<'a>>> {
    let (cluster, workload) = (advisor.cluster, advisor.workload(finding)?);
    let budgets =
        cluster.template_of(finding.pod?).budgets.iter().map(|budget| &cluster.budgets[*budget]);
    let holds_state = cluster.holds_state(finding.pod?);
    let budgets = budgets.sorted_by_key(|budget| {
        (
            holds_state.then(|| budget.slack().max(1)),
            budget.pods.len(),
            budget.name() != workload.name,
        )
    });
    Some(budgets.collect_vec()).filter(|budgets| budgets.len() > 1)
}

/// Takes one workload out of a budget, while every other pod that relies on the budget stays in.
fn narrow(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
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
    let others = if stray.is_some() {
        "It still covers its other pods."
    } else {
        "Every pod stays under one PDB."
    };
    let summary = format!("Exclude {key}={value} from {}. {others}", budget.reference().in_words());
    let leaving = budget
        .pods
        .iter()
        .filter(|other| cluster.template_of(**other).labels().get(key) == Some(value));
    Some(weighed(advisor, patch(advisor, budget, vec![edit], Cost::Safe, summary), budget, leaving))
}

/// Prefers a budget all of whose pods have another.
fn delete(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let budgets = overlapping(advisor, finding)?;
    let is_spare = |budget: &&&LinkedBudget<'_>| {
        budget.pods.iter().all(|pod| advisor.cluster.template_of(*pod).budgets.len() > 1)
    };
    let (budget, cost, others) = match budgets.iter().rev().find(is_spare) {
        Some(spare) => (spare, Cost::Safe, "Another PDB covers its pods."),
        None => (budgets.first()?, Cost::Downtime, "Some of its pods are left without a PDB."),
    };
    let metadata = &budget.object.metadata;
    let action = Action::Delete { object: budget.reference(), uid: metadata.uid.clone() };
    let summary = format!("Save and delete {}. {others}", budget.reference().in_words());
    Some(weighed(
        advisor,
        PlannedFix::new(action, cost, summary).changing(metadata),
        budget,
        budget.pods.iter(),
    ))
}
