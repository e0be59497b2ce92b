//! Where a replacement can run, and where the scheduler might put it.
//!
//! [`Scheduler`] holds what never changes, and an [`Occupancy`] what one roll changes.

mod explain;
mod inter_pod_affinity;
mod node_affinity;
mod node_ports;
mod node_resources;
mod occupancy;
mod pod_topology_spread;
mod preemption;
mod scoring;
mod search;
mod taint_toleration;
mod topology;
mod volume_binding;

use std::sync::OnceLock;

use index_vec::{IndexVec, define_index_type};
use rustc_hash::FxHashMap;

use inter_pod_affinity::InterPodAffinity;
use node_resources::{Columns, Demand, Room};
pub use occupancy::{Access, Occupancy, Resident};
use pod_topology_spread::PodTopologySpread;
use topology::{Topologies, TopologyId};
use volume_binding::VolumeTopology;

use crate::{
    cluster::{Cluster, NodeId, TemplateId, ZONE_LABEL},
    objects::Port,
};

define_index_type! { struct ReachId = u32; }

/// Nodes are searched in blocks of this many, so that a full block can be passed over at once.
const BLOCK: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Rejection<'a> {
    Cordoned,
    NotReady,
    Taint(&'a str),
    NodeSelector,
    NodeAffinity,
    Volume,
    UnusableClaim(&'a str),
    Lacks(usize),
    HostPort(i64),
    Spread(TopologyId),
    AntiAffinity,
    Affinity,
}

struct Needs<'a> {
    demand: Demand,
    host_ports: Vec<&'a Port>,
    tolerates_cordon: bool,
    reach: ReachId,
    preferences: scoring::Preferences,
}

/// The nodes whose labels, taints and volumes suit a kind of pod, block by block, and why the others do not.
struct Reach<'a> {
    blocks: Vec<Vec<NodeId>>,
    rejections: FxHashMap<Rejection<'a>, explain::Count>,
}

pub struct Scheduler<'a> {
    cluster: &'a Cluster<'a>,
    columns: Columns<'a>,
    allocatable: Room,
    needs: IndexVec<TemplateId, Needs<'a>>,
    reaches: IndexVec<ReachId, OnceLock<Reach<'a>>>,
    topologies: Topologies<'a>,
    zones: TopologyId,
    affinity: InterPodAffinity,
    spread: PodTopologySpread,
    lowest_priority: i64,
    has_soft_taints: bool,
}

impl<'a> Scheduler<'a> {
    pub fn new(cluster: &'a Cluster<'a>) -> Self {
        let mut columns = Columns::new();
        let mut reach_ids = FxHashMap::default();
        let needs = cluster.templates.iter().map(|template| {
            let spec = template.spec;
            let volumes: Vec<_> =
                template.disks.iter().filter_map(|d| d.volume).map(VolumeTopology::of).collect();
            let claim = volume_binding::unusable_claim(template);
            let key = (
                &spec.tolerations,
                &spec.node_selector,
                node_affinity::required(spec),
                volumes,
                claim,
            );
            let next = ReachId::new(reach_ids.len());
            Needs {
                demand: columns.demand(template),
                host_ports: node_ports::host_ports(spec),
                tolerates_cordon: taint_toleration::tolerates_cordon(&spec.tolerations),
                reach: *reach_ids.entry(key).or_insert(next),
                preferences: scoring::Preferences::of(
                    template,
                    cluster.workloads[template.workload].kind,
                ),
            }
        });
        let needs = needs.collect();
        let mut topologies = Topologies::default();
        Self {
            cluster,
            allocatable: Room::allocatable(cluster, &columns),
            columns,
            needs,
            reaches: (0..reach_ids.len()).map(|_| OnceLock::new()).collect(),
            zones: topologies.id(cluster, ZONE_LABEL),
            affinity: InterPodAffinity::new(cluster, &mut topologies),
            spread: PodTopologySpread::new(cluster, &mut topologies),
            topologies,
            has_soft_taints: cluster
                .nodes
                .iter()
                .any(|node| taint_toleration::is_discouraged(&[], node)),
            lowest_priority: cluster
                .templates
                .iter()
                .map(|template| template.priority())
                .min()
                .unwrap_or(0),
        }
    }

    /// Whether other pods' coming and going can open a node to this one, beyond freeing room.
    pub fn depends_on_peers(&self, template: TemplateId) -> bool {
        self.affinity.constrains(template) || self.spread.constrains(template)
    }

    /// Whether all that keeps the pod off the node is labels that the node does not have at all.
    pub fn lacks_only_labels(&self, template: TemplateId, node: NodeId) -> bool {
        let mut wanted = self.cluster.templates[template].spec.node_selector.iter();
        self.fixed_rejection(template, node) == Some(Rejection::NodeSelector)
            && wanted.all(|(key, value)| {
                self.cluster.nodes[node].label(key).is_none_or(|found| *value == found)
            })
    }

    fn fixed_rejection(&self, template: TemplateId, node: NodeId) -> Option<Rejection<'a>> {
        let (template, node) = (&self.cluster.templates[template], &self.cluster.nodes[node]);
        let spec = template.spec;
        if !taint_toleration::tolerates_health(&spec.tolerations, node) {
            Some(Rejection::NotReady)
        } else if let Some(taint) = taint_toleration::untolerated(&spec.tolerations, node) {
            Some(Rejection::Taint(&taint.key))
        } else if node_affinity::required(spec).is_some_and(|selector| !selector.matches(node)) {
            Some(Rejection::NodeAffinity)
        } else if !volume_binding::reaches(template, node) {
            Some(Rejection::Volume)
        } else if !node_affinity::has_selected_labels(spec, node) {
            Some(Rejection::NodeSelector)
        } else {
            volume_binding::unusable_claim(template).map(Rejection::UnusableClaim)
        }
    }

    fn reach(&self, template: TemplateId) -> &Reach<'a> {
        self.reaches[self.needs[template].reach].get_or_init(|| {
            let blocks = vec![Vec::new(); self.cluster.nodes.len().div_ceil(BLOCK)];
            let mut reach = Reach { blocks, rejections: FxHashMap::default() };
            for (id, node) in self.cluster.nodes.iter_enumerated() {
                match self.fixed_rejection(template, id) {
                    None => reach.blocks[id.index() / BLOCK].push(id),
                    Some(_) if node.is_stand_in() => {}
                    Some(rejection) => reach.rejections.entry(rejection).or_default().add(id),
                }
            }
            reach
        })
    }

    fn reaches(&self, template: TemplateId, node: NodeId) -> bool {
        self.reach(template).blocks[node.index() / BLOCK].binary_search(&node).is_ok()
    }
}
