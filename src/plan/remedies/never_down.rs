//! Keeps up the workloads that are declared never to be down.

use super::Remedy;
use crate::assess::LinkedFinding;
use crate::cluster::{Workload, is_set_by_controllers};
use crate::objects::selector::has_all;
use crate::objects::{Kind, ObjectRef, within};
use crate::plan::action::Action;
use crate::plan::advisor::Advisor;
use crate::plan::fix::PlannedFix;
use crate::rules::Cost;
use crate::scenario::Setting;

pub const REMEDIES: &[Remedy] = &[Remedy::once("add-budget", add_budget)];

/// How the name of a budget that the plan creates ends.
pub const NEVER_DOWN_SUFFIX: &str = "-never-down";

/// Only where it would cover this workload's pods and no others, and could let one go.
fn add_budget(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let (cluster, workload) = (advisor.cluster, advisor.workload(finding)?);
    let templates = || workload.pods.iter().map(|pod| cluster.template_of(*pod));
    let first = templates().next()?;
    let mut labels = first.labels_at_birth().into_owned();
    labels.retain(|key| {
        !is_set_by_controllers(key)
            && templates().all(|template| template.labels().get(key) == first.labels().get(key))
    });
    let neighbours = within(&cluster.objects.pods, workload.namespace).iter();
    let selected = neighbours.filter(|pod| has_all(&pod.metadata.labels, &labels)).count();
    let name = format!("{}{NEVER_DOWN_SUFFIX}", workload.name);
    let fits = workload.object.is_some()
        && workload.replicas() > 1
        && !labels.is_empty()
        && selected == workload.pods.len()
        && templates().all(|template| template.budgets.is_empty())
        && !advisor.options.flags.disable_eviction
        && !cluster.objects.has(Kind::PodDisruptionBudget, workload.namespace, &name);
    let budget = ObjectRef::new(Kind::PodDisruptionBudget, workload.namespace, &name);
    let summary =
        format!("Create {}, which keeps one pod of {} up.", budget.in_words(), workload.name);
    fits.then(|| PlannedFix::new(Action::CreateBudget { budget, labels }, Cost::Safe, summary))
}

/// Why the plan does not take a fix that would take such a workload down.
pub fn objection(
    advisor: &Advisor<'_>,
    finding: &LinkedFinding,
    fix: &PlannedFix,
) -> Option<String> {
    let cluster = advisor.cluster;
    let is_protected = |workload: &&Workload<'_>| workload.traits.is_never_down;
    let hurt = match fix.actions.first()? {
        Action::Set(Setting::Force) => {
            cluster.workloads.iter().filter(is_protected).find(|workload| {
                workload.kind == Kind::Pod.name()
                    && workload.pods.iter().any(|pod| advisor.rollout.treatment(*pod).is_evicted)
            })
        }
        Action::Delete { object, .. } if object.kind == Kind::Pod.name() => {
            advisor.workload(finding).filter(is_protected)
        }
        Action::Patch { .. } if fix.cost == Cost::Downtime => advisor
            .budget(finding)?
            .pods
            .iter()
            .map(|pod| cluster.workload_of(*pod))
            .find(is_protected),
        _ => None,
    }?;
    Some(format!(
        "The plan does not take {} down, because it is declared neverDown. Give it replicas that can move.",
        hurt.name
    ))
}
