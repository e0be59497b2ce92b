//! The cluster as a drain sees it: objects linked to each other, with typed ids.

mod budget;

mod control_plane;
mod csi_controllers;
mod evidence;
pub mod exposure;
mod injection;
mod job;
pub mod keda;
mod kubeadm;
mod missing_objects;
mod needs;
mod nfs;
mod node;
mod node_agents;
mod overrides;
mod owner;
mod pod;
pub mod pod_builder;
mod pool_labels;
mod release;
mod replacement;
mod request;
mod requests;
mod selector_index;
mod state;
mod storage;
mod template;
mod workload;

use std::sync::{Arc, Mutex, OnceLock};

use index_vec::{IndexVec, define_index_type};
use rustc_hash::{FxHashMap, FxHashSet};

pub use budget::LinkedBudget;

pub use control_plane::{ControlPlaneComponent, ControlPlaneGroup, MemberHealth};
pub use kubeadm::HealthCheck;
pub use missing_objects::Certainty;
pub use needs::{Need, SAFE_SYSCTLS};
pub use node::{CORDON_TAINT, LinkedNode, NodeHealth, describes_machine};
pub use overrides::{KnownTime, KnownTimes, Override, OverrideSource, OverrideStatus, Traits};
pub use owner::{Doubt, Recreation};
pub use pod::{Health, LinkedPod, NODE_CRITICAL};
pub use release::{KnownBug, of as server_release};
pub use request::ApiRequest;
pub use requests::{Amounts, amount, container_requests, limits, requests};
pub use selector_index::SelectorIndex;
pub use state::is_majority;
pub use storage::{Disk, InTree, Supply};
pub use template::{Template, is_set_by_controllers};
pub use workload::Workload;

use crate::objects::{
    self, Component, Labels, Metadata, Objects, Version, Webhook, WebhookConfiguration, find,
};
use crate::scenario::Scenario;

define_index_type! { pub struct NodeId = u32; }
define_index_type! { pub struct PodId = u32; }
define_index_type! { pub struct TemplateId = u32; }
define_index_type! { pub struct WorkloadId = u32; }
define_index_type! { pub struct BudgetId = u32; }

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WebhookId {
    configuration: usize,
    webhook: usize,
}

pub struct Cluster<'a> {
    pub scenario: &'a Scenario,
    pub objects: &'a Objects,
    /// Those that exist, by name, and then the new ones.
    pub nodes: IndexVec<NodeId, LinkedNode<'a>>,
    pub pods: IndexVec<PodId, LinkedPod<'a>>,
    pub templates: IndexVec<TemplateId, Template<'a>>,
    pub workloads: IndexVec<WorkloadId, Workload<'a>>,
    pub budgets: IndexVec<BudgetId, LinkedBudget<'a>>,
    /// What the operator has declared or measured of it, and what became of that.
    pub statements: Vec<Override>,
    /// The API server's, or else the newest kubelet's.
    pub version: Option<Version>,
    patch: Option<u32>,
    /// Where the upgrade begins with `kubeadm upgrade apply`.
    pub health_check: Option<HealthCheck>,
    pub kubeadm: kubeadm::KubeadmSigns,
    /// The pods of each volume that several mount, by its name.
    pub sharers: FxHashMap<&'a str, Vec<PodId>>,
    /// The extended resources that a device driver serves through ResourceClaims, and no node lists.
    served_by_claims: FxHashSet<&'a str>,
    /// Each CSI controller without a working pod, with its driver where that shows.
    csi_controllers_down: Vec<(WorkloadId, Option<&'a str>)>,
    /// Found once, since each fix asks and a large cluster has many images.
    components: OnceLock<FxHashMap<Component, Vec<TemplateId>>>,
    /// Whether each add-on shows, once a rule has asked. An answer takes a look at every pod.
    pub add_ons_shown: Mutex<FxHashMap<objects::DetectionSelectors, bool>>,
}

impl<'a> Cluster<'a> {
    pub fn new(scenario: &'a Scenario) -> Self {
        let objects = &scenario.objects;
        let planned = scenario.new_nodes.nodes.iter().map(LinkedNode::planned);
        let nodes: IndexVec<NodeId, LinkedNode<'a>> =
            objects.nodes.iter().map(|node| LinkedNode::new(node)).chain(planned).collect();
        let release = release::of(objects);

        let mut cluster = Self {
            scenario,
            objects,
            version: release.map(|release| release.version),
            patch: release.and_then(|release| release.patch),
            health_check: None,
            kubeadm: kubeadm::KubeadmSigns::of(scenario),
            sharers: FxHashMap::default(),
            served_by_claims: requests::served_by_claims(objects),
            statements: Vec::new(),
            csi_controllers_down: Vec::new(),
            components: OnceLock::new(),
            add_ons_shown: Mutex::default(),
            nodes,
            pods: IndexVec::with_capacity(objects.pods.len()),
            templates: IndexVec::new(),
            workloads: IndexVec::new(),
            budgets: IndexVec::new(),
        };
        cluster.link_nodes();
        cluster.link_pods();
        cluster.link_replacements();
        cluster.link_jobs();
        cluster.link_needs();
        cluster.link_node_agents();
        cluster.link_pool_labels();
        cluster.link_sharers();
        cluster.link_workloads();
        cluster.link_csi_controllers();
        cluster.link_statements();
        cluster.link_budgets();
        cluster.link_health_check();
        cluster
    }

    fn link_nodes(&mut self) {
        for id in self.nodes.indices() {
            if self.nodes[id].exists() {
                self.nodes[id].group = self.scenario.groups.of_node(self.nodes[id].name());
            }
            if self.nodes[id].is_surge_node()
                && let Some(old) = self.node_named(self.nodes[id].modelled_on)
            {
                self.nodes[old].surge_node = Some(id);
            }
        }
    }

    pub fn now(&self) -> i64 {
        self.objects.origin.taken_at.0
    }

    pub fn node_named(&self, name: &str) -> Option<NodeId> {
        let existing = &self.objects.nodes;
        existing
            .binary_search_by(|node| node.metadata.name.as_str().cmp(name))
            .ok()
            .map(NodeId::new)
    }

    pub fn webhook(&self, id: WebhookId) -> (&'a WebhookConfiguration, &'a Webhook) {
        let configuration = &self.objects.webhook_configurations[id.configuration];
        (configuration, &configuration.webhooks[id.webhook])
    }

    pub fn webhook_ids(&self) -> impl Iterator<Item = WebhookId> {
        self.objects.webhook_configurations.iter().enumerate().flat_map(|(configuration, found)| {
            (0..found.webhooks.len()).map(move |webhook| WebhookId { configuration, webhook })
        })
    }

    pub fn template_of(&self, pod: PodId) -> &Template<'a> {
        &self.templates[self.pods[pod].template]
    }

    pub fn workload_of(&self, pod: PodId) -> &Workload<'a> {
        &self.workloads[self.pods[pod].workload]
    }

    pub fn controller(
        &self,
        kind: &str,
        namespace: &str,
        name: &str,
    ) -> Option<&'a objects::Controller> {
        let key = |c: &'a Arc<objects::Controller>| {
            (c.metadata.namespace.as_str(), c.metadata.name.as_str(), c.kind.as_str())
        };
        let all = &self.objects.controllers;
        all.binary_search_by(|c| key(c).cmp(&(namespace, name, kind))).ok().map(|at| &*all[at])
    }

    pub fn namespace(&self, name: &str) -> Option<&'a Metadata> {
        find(&self.objects.namespaces, "", name).map(|namespace| &namespace.metadata)
    }

    /// A namespace that was not collected still has the label that every namespace has.
    pub fn namespace_matches(&self, name: &str, selector: &objects::LabelSelector) -> bool {
        match self.namespace(name) {
            Some(namespace) => selector.matches(&namespace.labels),
            None => selector
                .matches(&Labels::from_iter([("kubernetes.io/metadata.name".into(), name.into())])),
        }
    }
}
