//! A pod, its health, and what would take its place.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::job::TRACKING_FINALIZER;
use super::owner::Owner;
use super::{
    Cluster, Doubt, NodeHealth, NodeId, Recreation, Template, TemplateId, Workload, WorkloadId,
    requests,
};
use crate::objects::{self, Kind, MIRROR_ANNOTATION, ObjectRef, PodSpec, condition};
use crate::prefetch::prefetch;

/// A pod younger than this that is not Ready, and shows no fault, may still be starting.
const STARTING_SECONDS: i64 = 600;

const CLUSTER_CRITICAL: &str = "system-cluster-critical";
pub const NODE_CRITICAL: &str = "system-node-critical";

#[derive(Clone)]
pub struct LinkedPod<'a> {
    pub object: &'a objects::Pod,
    pub node: Option<NodeId>,
    pub owner: Option<Owner<'a>>,
    pub workload: WorkloadId,
    pub template: TemplateId,
    pub health: Health,
    pub recreation: Recreation,
    pub replacement: TemplateId,
    pub doubt: Option<Doubt>,
    // A roll asks these of pods in no order, and following `object` each time would dominate it.
    pub is_terminating: bool,
    pub is_mirror: bool,
    pub is_pending: bool,
    pub is_job: bool,
    /// Its controller's kind is called DaemonSet, in whatever API group.
    pub is_daemon: bool,
    pub has_finalizers: bool,
    /// It keeps crashing, and is Ready in between.
    pub is_flapping: bool,

    /// The node that its controller's template names, which takes the scheduler's place.
    pub pinned_node: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Ready,
    Starting,
    Broken,
    /// Not Ready, on a node that is not Ready either.
    Stranded,
    Unscheduled,
    Finished,
    /// Its Job will make it once a back-off is over.
    Unborn,
}

impl<'a> LinkedPod<'a> {
    pub fn name(&self) -> &'a str {
        &self.object.metadata.name
    }

    pub fn namespace(&self) -> &'a str {
        &self.object.metadata.namespace
    }

    pub fn reference(&self) -> ObjectRef {
        ObjectRef::of(Kind::Pod, &self.object.metadata)
    }

    /// As a budget counts it.
    pub fn is_healthy(&self) -> bool {
        self.health == Health::Ready && !self.is_terminating
    }

    pub fn has_system_priority(&self) -> bool {
        [CLUSTER_CRITICAL, NODE_CRITICAL].contains(&self.object.spec.priority_class_name.as_str())
    }

    pub fn is_owned_by(&self, kind: &str) -> bool {
        self.owner.is_some_and(|owner| owner.is(kind))
    }

    pub fn ordinal(&self) -> Option<u32> {
        self.name().rsplit_once('-')?.1.parse().ok()
    }

    /// Such as `CrashLoopBackOff`.
    pub fn fault(&self) -> Option<&'a str> {
        fault(self.object)
    }

    /// It has the Job controller's finalizer, which that leaves on the pods of any other controller.
    pub fn has_borrowed_finalizer(&self) -> bool {
        self.foreign_finalizers().any(|name| name == TRACKING_FINALIZER)
    }

    /// The finalizers that Kubernetes does not remove by itself.
    pub fn foreign_finalizers(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let is_tracked = self.is_job || self.owner.is_none();
        let is_own = move |name: &str| {
            ["foregroundDeletion", "orphan"].contains(&name)
                || (is_tracked && name == TRACKING_FINALIZER)
        };
        self.object
            .metadata
            .finalizers
            .iter()
            .map(|name| name.as_str())
            .filter(move |name| !is_own(name))
    }
}

fn fault(pod: &objects::Pod) -> Option<&str> {
    let statuses = pod.status.init_container_statuses.iter().chain(&pod.status.container_statuses);
    statuses
        .map(|status| status.state.waiting.reason.as_str())
        .find(|reason| !["", "ContainerCreating", "PodInitializing"].contains(reason))
}

fn is_flapping(pod: &objects::Pod, now: i64) -> bool {
    /// A shorter run is over before any controller has seen the pod Ready.
    const NOTICED_AFTER: i64 = 2;
    pod.status.container_statuses.iter().filter(|status| status.restart_count > 0).any(|status| {
        let run = status
            .last_state
            .terminated
            .as_ref()
            .and_then(|run| run.started_at.zip(run.finished_at));
        let Some((started, finished)) = run else { return false };
        let (lasted, ready) = (finished.0 - started.0, condition(&pod.status.conditions, "Ready"));
        match status
            .state
            .running
            .started_at
            .filter(|_| ready.is_some_and(|condition| condition.status == "True"))
        {
            // It has not yet outlived its last run.
            Some(since) => {
                status.restart_count > 1 && lasted <= STARTING_SECONDS && now - since.0 <= lasted
            }
            None => {
                lasted >= NOTICED_AFTER
                    && ready
                        .is_some_and(|condition| condition.last_transition_time >= Some(started))
            }
        }
    })
}

/// Whether two pods can share a template. A DaemonSet's differ only in the node that they ask for.
/// `spec` is a copy of the first one's, which spares a copy for each comparison.
fn are_replicas(a: &objects::Pod, spec: &mut PodSpec, b: &objects::Pod, is_daemon: bool) -> bool {
    fn sizes(pod: &objects::Pod) -> impl Iterator<Item = &objects::Resources> {
        pod.status.container_statuses.iter().map(|status| &status.allocated_resources)
    }
    spec.node_name.clone_from(&b.spec.node_name);
    if is_daemon {
        spec.affinity.clone_from(&b.spec.affinity);
    }
    a.metadata.labels == b.metadata.labels
        && *spec == b.spec
        && sizes(a).eq(sizes(b))
        && a.status.is_resize_infeasible() == b.status.is_resize_infeasible()
}

/// Linking a large cluster's pods would else wait mostly for memory.
fn prefetch_after(pods: &[Arc<objects::Pod>], at: usize) {
    const AHEAD: usize = 4;
    if let Some([near, .., far]) = pods.get(at + AHEAD..at + 2 * AHEAD) {
        prefetch::<objects::Pod>(far);
        prefetch(&near.status.conditions[..]);
        prefetch(&near.status.container_statuses[..]);
    }
}

impl<'a> Cluster<'a> {
    pub(super) fn link_pods(&mut self) {
        let node_ids: FxHashMap<&str, NodeId> =
            self.nodes.iter_enumerated().map(|(id, node)| (node.name(), id)).collect();
        let (mut workload_ids, mut last_spec) = (FxHashMap::default(), PodSpec::default());
        for (at, object) in
            self.objects.pods.iter().chain(&self.scenario.new_nodes.pods).enumerate()
        {
            prefetch_after(&self.objects.pods, at);
            let sibling = self.pods.last().filter(|last| {
                last.owner.is_some()
                    && object.metadata.has_same_owners(&last.object.metadata)
                    && !last.is_mirror
            });
            let shared = sibling
                .filter(|last| are_replicas(last.object, &mut last_spec, object, last.is_daemon))
                .map(|last| last.template);
            let (owner, workload) = match sibling {
                Some(last) => (last.owner, last.workload),
                None => {
                    let owner = object
                        .metadata
                        .controller()
                        .map(|r| Owner::new(self, &object.metadata.namespace, r));
                    let workload = Workload::of(object, owner);
                    let key =
                        (workload.api_version, workload.kind, workload.namespace, workload.name);
                    (
                        owner,
                        *workload_ids.entry(key).or_insert_with(|| self.workloads.push(workload)),
                    )
                }
            };
            let template = shared.unwrap_or_else(|| {
                last_spec = object.spec.clone();
                let held = requests(&object.spec, Some(&object.status));
                let template = Template::new(self, object, workload, held);
                self.templates.push(template)
            });
            let node = node_ids.get(object.spec.node_name.as_str()).copied();
            let health = self.health(object, node);
            let (recreation, doubt) =
                owner.map_or((Recreation::Never, None), |owner| owner.recreation());
            let pod = LinkedPod {
                object,
                node,
                owner,
                workload,
                template,
                health,
                recreation,
                replacement: template,
                doubt,
                is_terminating: object.metadata.deletion_timestamp.is_some(),
                is_mirror: object.metadata.annotations.get(MIRROR_ANNOTATION).is_some(),
                is_pending: object.status.phase == "Pending",
                is_job: owner.is_some_and(|owner| owner.is("Job")),
                is_daemon: owner.is_some_and(|owner| owner.reference.kind == "DaemonSet"),
                has_finalizers: !object.metadata.finalizers.is_empty(),
                is_flapping: matches!(health, Health::Ready | Health::Broken)
                    && is_flapping(object, self.now()),
                pinned_node: owner.and_then(|owner| owner.pinned_node()),
            };

            let id = self.pods.push(pod);
            self.workloads[workload].pods.push(id);
            if let Some(node) = node {
                self.nodes[node].pods.push(id);
            }
        }
    }

    /// Seconds since its node took it on, or else since it was created.
    pub fn age(&self, pod: &objects::Pod) -> Option<i64> {
        Some((self.now() - pod.status.start_time.or(pod.metadata.creation_timestamp)?.0).max(0))
    }

    fn health(&self, pod: &objects::Pod, node: Option<NodeId>) -> Health {
        let is_young = self.age(pod).is_some_and(|age| age < STARTING_SECONDS);
        if ["Succeeded", "Failed"].contains(&pod.status.phase.as_str()) {
            Health::Finished
        } else if pod.spec.node_name.is_empty() {
            Health::Unscheduled
        } else if pod.is_ready() {
            Health::Ready
        } else if node.is_none_or(|node| self.nodes[node].health != NodeHealth::Ready) {
            Health::Stranded
        } else if is_young && fault(pod).is_none() {
            Health::Starting
        } else {
            Health::Broken
        }
    }
}
