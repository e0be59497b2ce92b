//! What follows from the cluster alone, worked out once for all predictions.

use std::hash::{BuildHasher, Hash};

use index_vec::IndexVec;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::backlog::{Backlogs, backlogs};
use super::pod_deadlines;
use crate::cluster::{BudgetId, Cluster, Health, NodeId, PodId, WorkloadId};
use crate::drain::admission::Admission;
use crate::drain::scheduler_plugins::Placement;
use crate::parallel;
use crate::scenario::Lifetime;
use crate::scenario::autoscaling::NodeGroupId;

pub struct Model<'a> {
    pub cluster: &'a Cluster<'a>,
    pub placement: Placement<'a>,
    pub admission: Admission<'a>,
    /// Pods that are neither Ready nor finished, without those that could never all get a node.
    pub unsettled: Vec<PodId>,
    pub backlogs: Backlogs,
    /// Those of whose pods one will end or come by itself.
    pub budgets_with_timers: FxHashSet<BudgetId>,

    /// The shared volumes that are known to need attaching to a node.
    pub attached_volumes: FxHashSet<&'a str>,
    pub keys: Keys,
    /// The nodes that an autoscaler may add.
    pub autoscaler_nodes: Vec<NodeId>,
    /// For each group, the workload of its autoscaler, where that runs in the cluster.
    pub autoscalers: IndexVec<NodeGroupId, Option<WorkloadId>>,
}

/// A hash of each name. Random choices go by these and not by ids, which shift when other objects are added.
pub struct Keys {
    pub nodes: IndexVec<NodeId, u64>,
    pub pods: IndexVec<PodId, u64>,
    pub workloads: IndexVec<WorkloadId, u64>,
}

fn key(name: impl Hash) -> u64 {
    FxBuildHasher.hash_one(name)
}

impl Keys {
    fn of(cluster: &Cluster<'_>) -> Self {
        Self {
            nodes: cluster.nodes.iter().map(|node| key(node.name())).collect(),
            pods: cluster.pods.iter().map(|pod| key((pod.namespace(), pod.name()))).collect(),
            workloads: cluster.workloads.iter().map(|w| key((w.namespace, w.name))).collect(),
        }
    }
}

/// Of a workload's Pending replicas, one more than the cluster could hold keeps the scheduler's queue
/// full. The rest would change nothing, and cost every run its time.
fn unsettled_pods(cluster: &Cluster<'_>, placement: &Placement<'_>) -> Vec<PodId> {
    const ALWAYS_KEPT: usize = 100;
    let (mut unsettled, mut pending) = (Vec::new(), FxHashMap::default());
    for (id, pod) in cluster.pods.iter_enumerated() {
        if (pod.is_healthy() && !pod.is_flapping) || pod.health == Health::Finished {
            continue;
        }
        if pod.health == Health::Unscheduled {
            let alike = (pod.workload, placement.shape(pod.template));
            let (kept, limit) = pending.entry(alike).or_insert((0, None));
            if *kept > ALWAYS_KEPT
                && *kept > *limit.get_or_insert_with(|| placement.capacity_for(pod.template))
            {
                continue;
            }
            *kept += 1;
        }
        unsettled.push(id);
    }
    unsettled
}

impl<'a> Model<'a> {
    pub fn new(cluster: &'a Cluster<'a>) -> Self {
        let is_heavy = cluster.pods.len() >= parallel::WORTH_A_THREAD;
        let (placement, (admission, keys)) = parallel::both(
            is_heavy,
            || Placement::new(cluster),
            || (Admission::new(cluster), Keys::of(cluster)),
        );
        Self {
            cluster,
            backlogs: backlogs(cluster, &placement),
            unsettled: unsettled_pods(cluster, &placement),
            placement,
            admission,
            budgets_with_timers: pod_deadlines::budgets_with_timers(cluster),

            attached_volumes: (cluster.objects.attachments.iter())
                .map(|attachment| &*attachment.spec.source.persistent_volume_name)
                .filter(|name| cluster.sharers.contains_key(name))
                .collect(),
            keys,
            autoscaler_nodes: cluster
                .nodes
                .indices()
                .filter(|id| cluster.nodes[*id].lifetime == Lifetime::Spare)
                .collect(),
            autoscalers: cluster
                .scenario
                .groups
                .all
                .iter()
                .map(|group| {
                    let object = group.controller.as_ref()?;
                    cluster.workloads.position(|workload| {
                        object.name == workload.name && workload.reference() == *object
                    })
                })
                .collect(),
        }
    }
}
