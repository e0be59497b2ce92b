//! The fixes that open a disruption budget.

use itertools::Itertools;

use super::{
    action::{Action, Autoscaling, BudgetEdit, Name},
    advisor::{Advisor, Draft},
};
use crate::{
    cluster::{Budget, PodId, Workload},
    drain::{ObstacleKind, Refusal},
    objects::{Labels, Requirement},
    rules::{Cost, Finding},
};

/// Enough to get from one replica to the five that 80% needs.
const MOST_EXTRA_REPLICAS: i64 = 4;
/// Labels that change with each revision or pod, and so would not hold in a selector.
const FLEETING_LABELS: [&str; 5] = ["hash", "uid", "pod-name", "pod-index", "revision"];

fn edit<'w>(budget: &Budget<'w>, edit: BudgetEdit, cost: Cost, summary: String) -> Draft<'w> {
    let (metadata, before) = (&budget.object.metadata, Box::new(budget.object.spec.clone()));
    Draft::new(
        Action::EditBudget { budget: metadata.into(), before, edits: vec![edit] },
        cost,
        summary,
    )
    .changing(metadata)
}

impl<'w> Advisor<'w, '_> {
    fn is_stateless(&self, workload: &Workload<'_>) -> bool {
        let keeps_data = |pod: &PodId| {
            let template = self.cluster().template_of(*pod);
            template.has_volume_to_release || template.volumes("hostPath").next().is_some()
        };
        // Recreate says that two must never run side by side.
        ["Deployment", "ReplicaSet", "ReplicationController"].contains(&workload.kind)
            && workload.object.is_some_and(|object| object.spec.strategy.r#type != "Recreate")
            && !workload.pods.iter().any(keeps_data)
    }

    pub(super) fn scale_up(&mut self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let cluster = self.cluster();
        let (workload, extra, budget) =
            match finding.obstacles.iter().find_map(|obstacle| obstacle.refusal) {
                Some(Refusal::Webhook { backend, .. }) => (&cluster.workloads[backend?], 1, None),
                Some(_) => return None,
                None => {
                    let budget =
                        finding.subject.budget().filter(|budget| budget.unscalable.is_empty())?;
                    let opens = |extra: &i64| {
                        budget.healthy + extra > budget.desired_of(budget.expected + extra)
                    };
                    let extra = (1..=MOST_EXTRA_REPLICAS).find(opens)?;
                    (finding.subject.workload()?, extra, Some(Name::from(&budget.object.metadata)))
                }
            };
        let like = workload.pods.iter().copied().find(|pod| {
            cluster.pods[*pod].is_healthy() && cluster.pods[*pod].pinned_node.is_none()
        })?;
        // A controller that has not made the pods that it owes will not make more.
        let is_short = (workload.pods.len() as i64) < workload.replicas();
        if is_short || !self.is_stateless(workload) || !self.trial.can_add_replicas(like, extra) {
            return None;
        }
        let (from, to) = (workload.replicas(), workload.replicas().saturating_add(extra));
        let (summary, changed) = match workload.autoscaler {
            Some(scaler) => (
                format!("raise the minimum of autoscaler {} to {to}", scaler.metadata.name),
                &scaler.metadata,
            ),
            None => (format!("scale {} to {to} replicas", workload.name), workload.metadata),
        };
        let autoscaler = workload.autoscaler.map(|scaler| Autoscaling {
            name: scaler.metadata.name.to_string(),
            min: scaler.spec.min_replicas.unwrap_or(1),
            max: scaler.spec.max_replicas,
        });
        let like = Name::from(&cluster.pods[like].object.metadata);
        let action = Action::ScaleUp {
            kind: workload.kind.into(),
            workload: workload.metadata.into(),
            from,
            to,
            like,
            autoscaler,
            budget,
        };
        Some(Draft::new(action, Cost::Safe, summary).changing(changed))
    }

    /// Keeps the field in use where it can, since a chart that sets the other one would no longer apply.
    pub(super) fn loosen_budget(&self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let budget = finding.subject.budget()?;
        let is_countable =
            budget.unscalable.is_empty() && (budget.expected > 0 || !budget.needs_scale());
        let is_shut = !is_countable || budget.allowed_with(budget.most_healthy) == 0;
        let shortfall =
            finding.obstacles.iter().map(|obstacle| obstacle.shortfall).max().unwrap_or(1);
        let desired =
            if is_shut { budget.most_healthy - 1 } else { budget.desired - shortfall }.max(0);
        if !is_shut && desired >= budget.desired {
            return None;
        }
        let (change, field, value) = if is_countable && budget.object.spec.max_unavailable.is_some()
        {
            (
                BudgetEdit::MaxUnavailable(budget.expected - desired),
                "maxUnavailable",
                budget.expected - desired,
            )
        } else {
            (BudgetEdit::MinAvailable(desired), "minAvailable", desired)
        };
        let may_lose_quorum = finding.subject.workload().is_some_and(|w| !self.is_stateless(w))
            && desired * 2 <= budget.most_healthy;
        let (cost, consequence) = match desired {
            0 => (Cost::Downtime, "an outage until its pods run again".into()),
            _ if is_shut && !may_lose_quorum => (Cost::Safe, "its pods leave one at a time".into()),
            _ => (
                Cost::Downtime,
                format!("as few as {desired} of {} pods may be up", budget.most_healthy),
            ),
        };
        Some(edit(
            budget,
            change,
            cost,
            format!("set {field} of budget {} to {value}: {consequence}", budget.name()),
        ))
    }

    pub(super) fn allow_unhealthy(&self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        /// The API server drops the field before this release.
        const SERVED_FROM: u32 = 27;
        let budget = finding
            .subject
            .budget()
            .filter(|b| !b.always_allows_unready() && !self.cluster().is_older_than(SERVED_FROM))?;
        let summary = format!(
            "let budget {} release pods that are not Ready: they are down already",
            budget.name()
        );
        Some(edit(budget, BudgetEdit::AlwaysAllow, Cost::Safe, summary))
    }

    pub(super) fn wait_for_budget(&self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let budget = finding.subject.budget().filter(|budget| budget.allowed() > 0)?;
        let summary = format!("wait until budget {} allows an eviction", budget.name());
        Some(Draft::new(
            Action::WaitForBudget((&budget.object.metadata).into()),
            Cost::Safe,
            summary,
        ))
    }

    /// The budgets over the finding's pod, the one that is most its own first.
    fn overlapping(&self, finding: &Finding<'w>) -> Option<Vec<&'w Budget<'w>>> {
        let workload = finding.subject.workload()?;
        let budgets = finding
            .subject
            .template()?
            .budgets
            .iter()
            .map(|budget| &self.cluster().budgets[*budget]);
        let budgets = budgets
            .sorted_by_key(|budget| (budget.pods.len(), budget.name() != workload.name))
            .collect_vec();
        (budgets.len() > 1).then_some(budgets)
    }

    /// Takes one workload out of a budget, while every other pod that relies on the budget stays in.
    pub(super) fn narrow_budget(&self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let cluster = self.cluster();
        let stray = finding
            .obstacles
            .iter()
            .find(|o| o.kind == ObstacleKind::BudgetSyncFails)
            .and_then(|o| o.culprit);
        let (budget, pod) = match stray {
            Some(stray) => (finding.subject.budget()?, stray),
            None => (self.overlapping(finding)?.pop()?, finding.subject.pod?),
        };
        let can_go = |other: PodId| match stray {
            Some(_) => budget.unscalable.contains(&other),
            None => cluster.template_of(other).budgets.len() > 1,
        };
        let staying: Vec<&Labels> = budget
            .pods
            .iter()
            .filter(|other| !can_go(**other))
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
        let exclusion =
            Requirement { key: key.into(), operator: "NotIn".into(), values: vec![value.clone()] };
        let others =
            if stray.is_some() { "the others stay under it" } else { "every pod keeps one budget" };
        let summary = format!("take {key}={value} out of budget {}: {others}", budget.name());
        Some(edit(budget, BudgetEdit::Exclude(exclusion), Cost::Safe, summary))
    }

    /// Only a budget all of whose pods have another.
    pub(super) fn delete_budget(&self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let is_spare = |budget: &&Budget<'_>| {
            budget.pods.iter().all(|pod| self.cluster().template_of(*pod).budgets.len() > 1)
        };
        let (budget, cost, others) =
            match self.overlapping(finding)?.into_iter().rev().find(is_spare) {
                Some(spare) => (spare, Cost::Safe, "its pods have another"),
                None => (
                    *self.overlapping(finding)?.first()?,
                    Cost::Downtime,
                    "some of its pods are left without one",
                ),
            };
        let metadata = &budget.object.metadata;
        let action =
            Action::DeleteBudget { budget: metadata.into(), uid: metadata.uid.to_string() };
        Some(
            Draft::new(
                action,
                cost,
                format!("save budget {} and delete it: {others}", budget.name()),
            )
            .changing(metadata),
        )
    }
}
