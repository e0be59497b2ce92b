//! Fixes that take a pod out of the way, or wait for it.

use itertools::Itertools;
use serde_json::json;

use super::{Remedy, objections};
use crate::assess::LinkedFinding;
use crate::cluster::{LinkedPod, PodId, Recreation};
use crate::drain::pod_timing;
use crate::plan::action::Action;
use crate::plan::advisor::Advisor;
use crate::plan::fix::PlannedFix;
use crate::rules::Cost;
use crate::scenario::{Change, Edit};

pub const REMEDIES: &[Remedy] = &[
    Remedy::once("delete-pod", delete),
    Remedy::once("remove-finalizers", remove_finalizers),
    Remedy::once("wait-for-pod", wait),
];

/// Only pods that would stay deleted, and whose deletion would not hang.
fn delete(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let (cluster, workload, first) = (advisor.cluster, advisor.workload(finding)?, finding.pod?);
    let is_lone = workload.object.is_none() && ["Pod", "DaemonSet"].contains(&workload.kind);
    let exit = pod_timing::exit_as_read(cluster, advisor.options, first, finding.node?);
    let comes_back = cluster.pods[first].owner.is_none()
        && advisor.simulator.operators.recreation(cluster, first) != Recreation::Never;
    if !is_lone || comes_back || exit.hold.is_some() || cluster.pods[first].is_terminating {
        return None;
    }
    let evicted = workload.pods.iter().filter(|pod| advisor.rollout.treatment(**pod).is_evicted);
    let actions = evicted
        .map(|pod| &cluster.pods[*pod])
        .map(|pod| Action::Delete { object: pod.reference(), uid: pod.object.metadata.uid.clone() })
        .collect_vec();
    let what = match actions.len() {
        0 => return None,
        1 => format!("pod {}/{}", workload.namespace, cluster.pods[first].name()),
        _ => format!("the pods of {}", workload.name),
    };
    let summary = format!(
        "Delete {what}. The manifest is saved and can be reapplied, but any files in the pod are lost."
    );
    let mut budgets = cluster.template_of(first).budgets.iter().map(|id| &cluster.budgets[*id]);
    let objection = budgets.find(|budget| cluster.guards_state(budget)).map(|budget| {
        format!(
            "The plan does not delete {what}, because that would bypass PDB {}, which protects stateful pods.",
            budget.name()
        )
    });
    Some(PlannedFix::of_all(actions, Cost::DataLoss, summary).unless(objection))
}

/// Only for a pod that has not yet had the time that its like take to start.
fn wait(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let (cluster, pods) = (advisor.cluster, objections::starting_pods(advisor, finding)?);
    let is_on_time = |pod: &PodId| {
        let usual = pod_timing::start(cluster, *pod, &advisor.options.allowances).max;
        cluster.age(cluster.pods[*pod].object).is_some_and(|age| age <= usual)
    };
    let actions = pods.iter().map(|pod| Action::AwaitPod(cluster.pods[*pod].reference()));
    let names = pods.iter().map(|pod| cluster.pods[*pod].name()).collect_vec();
    let budget = advisor.budget(finding).filter(|_| pods.iter().all(is_on_time))?.reference();
    Some(PlannedFix {
        consequences: vec![Change::AwaitBudget(budget)],
        ..PlannedFix::of_all(
            actions.collect(),
            Cost::Safe,
            format!("Wait for {} to become Ready.", advisor.rollout.request.listed(&names, 3)),
        )
    })
}

fn remove_finalizers(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let cluster = advisor.cluster;
    let keep_own = |pod: &LinkedPod<'_>| {
        let all = pod.object.metadata.finalizers.iter();
        let remaining =
            all.filter(|name| !pod.foreign_finalizers().contains(&name.as_str())).collect_vec();
        let edit = Edit::set(["metadata", "finalizers"], json!(remaining));
        Action::patch(cluster.objects, pod.reference(), vec![edit])
    };
    let pods = advisor.workload(finding)?.pods.iter();
    let drained =
        pods.filter(|pod| advisor.rollout.node_of(**pod).is_some()).map(|pod| &cluster.pods[*pod]);
    let actions =
        drained.filter(|pod| pod.foreign_finalizers().next().is_some()).map(keep_own).collect_vec();
    let summary = format!(
        "Remove the finalizer from the pods of {}. This skips the clean-up that it guards.",
        advisor.workload(finding)?.name
    );
    (!actions.is_empty()).then(|| PlannedFix::of_all(actions, Cost::DataLoss, summary))
}
