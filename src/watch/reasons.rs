//! Why a pod is still on a node that is being drained, as the cluster shows it at this moment.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::progress::Left;
use crate::cluster::{Cluster, Health, LinkedBudget, NodeHealth, NodeId, PodId};
use crate::drain::eviction::{self, EvictionAnswer};
use crate::drain::{ObstacleKind, ResolvedRollout};
use crate::duration;
use crate::objects::ObjectRef;
use crate::text::{count, listed, plain};

/// For each pod that has no node, why.
pub type SchedulerSays = FxHashMap<ObjectRef, String>;

fn stopping(cluster: &Cluster<'_>, id: PodId, node: NodeId) -> String {
    let pod = &cluster.pods[id];
    let grace = pod.object.metadata.deletion_grace_period_seconds.unwrap_or(0);
    let finalizers = pod.foreign_finalizers().join(", ");
    match finalizers.as_str() {
        _ if grace > 0 && cluster.nodes[node].health != NodeHealth::Ready => {
            "is deleted, and no kubelet confirms that it has stopped".into()
        }
        "" if grace == 0 || pod.object.has_exited() => "has stopped, and is being removed".into(),
        "" => format!("is Terminating, with a grace period of {}", duration::format(grace)),
        _ if grace == 0 => format!("is held by finalizer {finalizers}"),
        _ => format!(
            "is Terminating, with a grace period of {}, and has finalizer {finalizers}",
            duration::format(grace)
        ),
    }
}

/// What a budget waits for, as to one of its pods that does not count as healthy.
fn awaited(cluster: &Cluster<'_>, id: PodId, says: &SchedulerSays) -> Option<String> {
    let pod = &cluster.pods[id];
    let (name, node) = (pod.name(), &pod.object.spec.node_name);
    Some(match pod.health {
        _ if pod.is_terminating && pod.is_owned_by("StatefulSet") => {
            format!("{name} must terminate before it is recreated")
        }
        _ if pod.is_terminating => return None,
        Health::Unscheduled => match says.get(&pod.reference()) {
            // What follows is about preemption, and changes from one try to the next.
            Some(reason) => format!(
                "{name} is Pending: {}",
                reason.split(" preemption:").next()?.trim_end_matches('.')
            ),
            None => format!("{name} is Pending"),
        },
        Health::Starting => format!("{name} is starting on {node}"),
        Health::Broken => format!(
            "{name} is not Ready on {node}{}",
            pod.fault().map(|fault| format!(" ({fault})")).unwrap_or_default()
        ),
        Health::Stranded => format!("{name} is on {node}, which is not Ready"),
        Health::Ready | Health::Finished | Health::Unborn => return None,
    })
}

fn held(cluster: &Cluster<'_>, budget: &LinkedBudget<'_>, says: &SchedulerSays) -> String {
    // An eviction uses up the status before its pod is seen to terminate, and that may be this pod's.
    if budget.healthy > budget.desired {
        let name = budget.name();
        return format!("is not evicted yet, and the status of PDB {name} allows no disruption");
    }
    let waits = budget.pods.iter().filter_map(|pod| awaited(cluster, *pod, says)).collect_vec();
    let lead = format!(
        "is blocked by PDB {}, which needs {} healthy and has {}",
        budget.name(),
        count(budget.desired.max(0) as usize, "pod"),
        budget.healthy
    );
    if waits.is_empty() { lead } else { format!("{lead}: {}", listed(&waits, 2)) }
}

fn reason(rollout: &ResolvedRollout<'_>, id: PodId, node: NodeId, says: &SchedulerSays) -> String {
    let (cluster, flags) = (rollout.cluster, &rollout.options_at(node).flags);
    if cluster.pods[id].is_terminating {
        return stopping(cluster, id, node);
    }
    let answer = if flags.disable_eviction {
        EvictionAnswer::Accepted
    } else {
        eviction::ask_as_read(cluster, id)
    };
    let budgets =
        cluster.template_of(id).budgets.iter().map(|budget| cluster.budgets[*budget].name());
    match (rollout.treatment(id).refusals.into_iter().flatten().next(), answer) {
        (Some(ObstacleKind::EmptyDir), _) => {
            "has an emptyDir, which needs --delete-emptydir-data".into()
        }
        (Some(_), _) => "has no controller that kubectl knows, which needs --force".into(),
        (None, EvictionAnswer::HeldBy(budget)) => held(cluster, &cluster.budgets[budget], says),
        (None, EvictionAnswer::BudgetsOverlap) => format!(
            "is covered by PDBs {}, and the eviction API refuses a pod with more than one",
            budgets.format(" and ")
        ),
        (None, _) => "is not evicted yet".into(),
    }
}

pub fn left_on(rollout: &ResolvedRollout<'_>, node: NodeId, says: &SchedulerSays) -> Vec<Left> {
    let pods =
        rollout.cluster.nodes[node].pods.iter().filter(|pod| rollout.treatment(**pod).is_evicted);
    let left = |id: &PodId| {
        let pod = &rollout.cluster.pods[*id];
        Left {
            pod: plain(&format!("{}/{}", pod.namespace(), pod.name())).into(),
            reason: plain(&reason(rollout, *id, node, says)).into(),
        }
    };
    pods.map(left).collect()
}
