//! The fix that adds replicas.

use super::Remedy;
use crate::{
    assess::Finding,
    cluster::{Cluster, PodId, Workload},
    drain::{Obstacle, Refusal},
    objects::{Kind, ObjectRef},
    plan::{
        action::{Action, Autoscaling},
        advisor::Advisor,
        fix::Fix,
    },
    rules::Cost,
};

pub const REMEDIES: &[Remedy] = &[Remedy::once("scale-up", scale_up)];

/// Enough to get from one replica to the five that 80% needs.
const MOST_EXTRA_REPLICAS: i64 = 4;

pub(super) fn is_stateless(cluster: &Cluster<'_>, workload: &Workload<'_>) -> bool {
    let keeps_data = |pod: &PodId| {
        let template = cluster.template_of(*pod);
        template.has_volume_to_release || template.volumes("hostPath").next().is_some()
    };
    // Recreate says that two must never run side by side.
    ["Deployment", "ReplicaSet", "ReplicationController"].contains(&workload.kind)
        && workload.object.is_some_and(|object| object.spec.strategy.r#type != "Recreate")
        && !workload.pods.iter().any(keeps_data)
}

fn scale_up(advisor: &mut Advisor<'_>, finding: &Finding) -> Option<Fix> {
    let cluster = advisor.cluster;
    let (workload, extra, budget) = match finding.obstacles.iter().find_map(Obstacle::refusal) {
        Some(Refusal::Webhook { backend, .. }) => (&cluster.workloads[(*backend)?], 1, None),
        Some(_) => return None,
        None => {
            let budget = advisor.budget(finding).filter(|budget| budget.unscalable.is_empty())?;
            let opens =
                |extra: &i64| budget.healthy + extra > budget.desired_of(budget.expected + extra);
            let extra = (1..=MOST_EXTRA_REPLICAS).find(opens)?;
            (advisor.workload(finding)?, extra, Some(budget.reference()))
        }
    };
    let like = (workload.pods.iter().copied())
        .find(|pod| cluster.pods[*pod].is_healthy() && cluster.pods[*pod].pinned_node.is_none())?;
    // A controller that has not made the pods that it owes will not make more.
    let is_short = (workload.pods.len() as i64) < workload.replicas();
    if is_short || !is_stateless(cluster, workload) || !advisor.trial.can_add_replicas(like, extra)
    {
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
    let through = workload.autoscaler.map(|scaler| Autoscaling {
        autoscaler: ObjectRef::of(Kind::HorizontalPodAutoscaler, &scaler.metadata),
        min: scaler.spec.min_replicas.unwrap_or(1),
        max: scaler.spec.max_replicas,
    });
    let through = through.map(Box::new);
    let (workload, like) = (workload.reference(), cluster.pods[like].reference());
    let action = Action::Scale { workload, from, to, like, through, budget };
    Some(Fix::new(action, Cost::Safe, summary).changing(changed))
}
