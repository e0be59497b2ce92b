//! The replicas that `--wait` gives time to start, before the drain takes another of their workload.

use itertools::Itertools;

use crate::cluster::{Health, LinkedPod};
use crate::drain::ResolvedRollout;
use crate::objects::Time;
use crate::text::plain;

/// The scheduler backs off for up to 10 s. A pod that is Pending after that has no room, and one
/// that is created after that is not of the last drain's making.
/// Upstream: pkg/scheduler/backend/queue/scheduling_queue.go, DefaultPodMaxBackoffDuration.
const SETTLING_SECONDS: i64 = 15;

pub struct StartingPod {
    /// With its namespace.
    pub name: String,
    pub node: Option<String>,
}

fn is_awaited(pod: &LinkedPod<'_>, now: i64, began: Time) -> bool {
    let settled = began.0.saturating_add(SETTLING_SECONDS);
    let is_from_before = pod.object.metadata.creation_timestamp.is_none_or(|at| at.0 <= settled);
    match pod.health {
        _ if pod.is_terminating || pod.is_job || pod.object.is_planned => false,
        // A StatefulSet creates its next pod only once the last is Ready.
        Health::Starting => is_from_before || pod.is_owned_by("StatefulSet"),
        Health::Unscheduled => now <= settled,
        _ => false,
    }
}

/// Empty without `--wait`.
pub fn all(rollout: &ResolvedRollout<'_>) -> Vec<StartingPod> {
    let (cluster, Some(began)) = (rollout.cluster, rollout.request.gate_began) else {
        return Vec::new();
    };
    let on_the_nodes = rollout.nodes().flat_map(|node| &cluster.nodes[node].pods);
    let evicted = on_the_nodes.filter(|id| rollout.treatment(**id).is_evicted);
    let mut starting = Vec::new();
    for workload in evicted.map(|id| cluster.pods[*id].workload).unique() {
        for &id in &cluster.workloads[workload].pods {
            let pod = &cluster.pods[id];
            if !rollout.treatment(id).is_evicted && is_awaited(pod, cluster.now(), began) {
                starting.push(StartingPod {
                    name: plain(&format!("{}/{}", pod.namespace(), pod.name())).into(),
                    node: pod.node.map(|node| plain(cluster.nodes[node].name()).into()),
                });
            }
        }
    }
    starting
}
