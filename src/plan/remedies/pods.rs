//! Fixes that take a pod out of the way.

use itertools::Itertools;
use serde_json::json;

use super::Remedy;
use crate::{
    assess::Finding,
    cluster::Pod,
    drain::timing,
    plan::{action::Action, advisor::Advisor, fix::Fix},
    rules::Cost,
    scenario::Edit,
};

pub const REMEDIES: &[Remedy] =
    &[Remedy::once("delete-pod", delete), Remedy::once("remove-finalizers", remove_finalizers)];

/// Only pods that would stay deleted, and whose deletion would not hang.
fn delete(advisor: &mut Advisor<'_>, finding: &Finding) -> Option<Fix> {
    let (cluster, workload, first) = (advisor.cluster, advisor.workload(finding)?, finding.pod?);
    let is_lone = workload.object.is_none() && ["Pod", "DaemonSet"].contains(&workload.kind);
    let exit = timing::exit_as_read(cluster, advisor.options, first, finding.node?);
    if !is_lone || exit.hold.is_some() || cluster.pods[first].is_terminating {
        return None;
    }
    let evicted = workload.pods.iter().filter(|pod| advisor.route.treatment(**pod).is_evicted);
    let actions = evicted
        .map(|pod| &cluster.pods[*pod])
        .map(|pod| Action::Delete { object: pod.reference(), uid: pod.object.metadata.uid.clone() })
        .collect_vec();
    let what = match actions.len() {
        0 => return None,
        1 => cluster.pods[first].name().into(),
        _ => format!("the pods of {}", workload.name),
    };
    let summary = format!(
        "save the manifest of {what} and delete it; the undo starts it afresh, without its files"
    );
    Some(Fix::of_all(actions, Cost::DataLoss, summary))
}

fn remove_finalizers(advisor: &mut Advisor<'_>, finding: &Finding) -> Option<Fix> {
    let cluster = advisor.cluster;
    let keep_own = |pod: &Pod<'_>| {
        let all = pod.object.metadata.finalizers.iter();
        let own =
            all.filter(|name| !pod.foreign_finalizers().contains(&name.as_str())).collect_vec();
        let edit = Edit::set(["metadata", "finalizers"], json!(own));
        Action::patch(cluster.objects, pod.reference(), vec![edit])
    };
    let pods = advisor.workload(finding)?.pods.iter();
    let drained =
        pods.filter(|pod| advisor.route.node_of(**pod).is_some()).map(|pod| &cluster.pods[*pod]);
    let actions =
        drained.filter(|pod| pod.foreign_finalizers().next().is_some()).map(keep_own).collect_vec();
    let summary = "remove the finalizer, which skips whatever clean-up it guards";
    (!actions.is_empty()).then(|| Fix::of_all(actions, Cost::DataLoss, summary))
}
