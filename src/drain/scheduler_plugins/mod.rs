//! Where a replacement can run, and where the scheduler might put it.
//!
//! [`Placement`] holds what never changes, and an [`Occupancy`] what one roll changes.
//! Upstream: pkg/scheduler/schedule_one.go, findNodesThatFitPod.

mod conflicts;
mod fit_failures;
mod inter_pod_affinity;
mod look_ahead;
mod node_affinity;
mod node_ports;
mod node_resources;
mod node_search;
mod occupancy;
mod pod_topology_spread;
mod preemption;
mod preferences;
mod scoring;
mod spare_room;
mod taint_toleration;
#[cfg(test)]
mod tests;
mod topology;
mod volume_binding;
mod volume_limits;
mod volume_restrictions;

pub use occupancy::{Occupancy, Peers, Resident};
pub use taint_toleration::tolerates_key;
pub use topology::NodeAccess;

use std::sync::OnceLock;

use index_vec::{IndexVec, define_index_type};
use rustc_hash::FxHashMap;

use crate::cluster::{Cluster, NodeId, TemplateId, WorkloadId};
use crate::drain::outcome::{FitFailure, NodeCount};
use crate::objects::{Port, Volume, ZONE_LABEL};
use inter_pod_affinity::InterPodAffinity;
use node_resources::{COMMON, Columns, Demand, Room};
use pod_topology_spread::PodTopologySpread;
use preferences::Preferences;
use topology::{Topologies, TopologyId};
use volume_binding::VolumeTopology;

define_index_type! { pub struct ReachId = u32; }
define_index_type! { pub struct ShapeId = u32; }

/// Nodes are searched in blocks of this many, so that a full block can be passed over at once.
const BLOCK: usize = 64;

/// What keeps a pod off a node, of the things that change during a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rejection {
    Cordoned,
    Lacks(usize),
    HostPort(i64),
    DiskInUse,

    Spread(TopologyId),
    AntiAffinity,
    Affinity,
}

/// What the placement of different pods can have in common.
#[derive(PartialEq, Eq, Hash)]
pub enum PlacementCoupling {
    Reach(ReachId),
    Affinity(inter_pod_affinity::AffinityCounterId),
    Spread(pod_topology_spread::SpreadCounterId),
}

struct Needs<'a> {
    demand: Demand,
    common_demand: [i128; COMMON],
    /// The common columns alone say whether it fits on an open node in its reach.
    needs_only_room: bool,
    host_ports: Vec<&'a Port>,
    own_disks: Vec<&'a Volume>,
    /// It has host ports, disks of its own or shared volumes.
    can_conflict: bool,

    /// The column and the name of each volume that it shares, which a node attaches only once.
    shared_volumes: Vec<(usize, &'a str)>,

    /// Another workload's pod can close a node to it, however much room is left there.
    has_rivals: bool,
    tolerates_cordon: bool,
    reach: ReachId,
    /// Pods of one shape fit the same nodes, and can preempt the same pods.
    shape: ShapeId,
    preferences: Preferences,
}

/// The nodes whose labels, taints and volumes suit a kind of pod, block by block, and why the others do not.
struct Reach {
    blocks: Vec<Vec<NodeId>>,
    /// Without the nodes that join later.
    size: usize,
    fit_failures: FxHashMap<FitFailure, NodeCount>,
}

pub struct Placement<'a> {
    cluster: &'a Cluster<'a>,
    columns: Columns<'a>,
    allocatable: Room,
    needs: IndexVec<TemplateId, Needs<'a>>,
    reaches: IndexVec<ReachId, OnceLock<Reach>>,
    topologies: Topologies<'a>,
    zones: TopologyId,
    affinity: InterPodAffinity,
    spread: PodTopologySpread,
    lowest_priority: i64,
    has_soft_taints: bool,
}

impl<'a> Placement<'a> {
    pub fn new(cluster: &'a Cluster<'a>) -> Self {
        let mut topologies = Topologies::default();
        let affinity = InterPodAffinity::new(cluster, &mut topologies);
        let spread = PodTopologySpread::new(cluster, &mut topologies);
        let limits = |id| {
            affinity
                .limits(id)
                .map(PlacementCoupling::Affinity)
                .chain(spread.limits(id).map(PlacementCoupling::Spread))
        };
        // For each count, the one workload that is in it. `None` where there are several.
        let mut counted: FxHashMap<PlacementCoupling, Option<WorkloadId>> = FxHashMap::default();
        for (id, template) in cluster.templates.iter_enumerated() {
            for coupling in affinity
                .counted_in(id)
                .map(PlacementCoupling::Affinity)
                .chain(spread.counted_in(id).map(PlacementCoupling::Spread))
            {
                counted
                    .entry(coupling)
                    .or_insert(Some(template.workload))
                    .take_if(|sole| *sole != template.workload);
            }
        }
        let mut columns = Columns::new();
        let (mut reach_ids, mut shape_ids) = (FxHashMap::default(), FxHashMap::default());
        let needs = cluster.templates.iter_enumerated().map(|(id, template)| {
            let spec = template.spec;
            let volumes: Vec<_> =
                template.disks.iter().filter_map(|d| d.volume).map(VolumeTopology::of).collect();
            let claim = volume_binding::unusable_claim(template);
            let key = (
                &spec.tolerations,
                &spec.node_selector,
                node_affinity::required(spec),
                volumes,
                volume_binding::topology_bound_classes(template).collect::<Vec<_>>(),
                claim,
            );
            let next = ReachId::new(reach_ids.len());
            let reach = *reach_ids.entry(key).or_insert(next);
            let (demand, host_ports) =
                (columns.demand(cluster, template), node_ports::host_ports(spec));
            let shared_volumes = columns.shared_volumes(cluster, template);
            let own_disks = volume_restrictions::disks(spec);
            let is_exclusive = !host_ports.is_empty() || !own_disks.is_empty();
            let can_conflict = is_exclusive || !shared_volumes.is_empty();
            let is_unique = limits(id).next().is_some() || can_conflict;
            let has_rivals = is_exclusive
                || limits(id).any(|coupling| {
                    counted.get(&coupling).is_some_and(|sole| *sole != Some(template.workload))
                });
            let preemption = (template.priority(), &template.pod.spec.preemption_policy);
            let (key, next) =
                ((reach, demand.clone(), preemption, is_unique.then_some(id)), shape_ids.len());
            Needs {
                common_demand: node_resources::common_demand(&demand),
                needs_only_room: !is_unique && demand.iter().all(|(column, _)| *column < COMMON),
                demand,
                host_ports,
                own_disks,
                can_conflict,
                shared_volumes,
                has_rivals,
                tolerates_cordon: taint_toleration::tolerates_cordon(&spec.tolerations),
                reach,
                shape: *shape_ids.entry(key).or_insert(ShapeId::new(next)),
                preferences: Preferences::of(template, cluster.workloads[template.workload].kind),
            }
        });
        let needs = needs.collect();
        Self {
            cluster,
            allocatable: Room::allocatable(cluster, &columns),
            columns,
            needs,
            reaches: (0..reach_ids.len()).map(|_| OnceLock::new()).collect(),
            zones: topologies.id(cluster, ZONE_LABEL),
            affinity,
            spread,
            topologies,
            has_soft_taints: cluster
                .nodes
                .iter()
                .any(|node| taint_toleration::discouragements(&[], node) > 0),
            lowest_priority: cluster
                .templates
                .iter()
                .map(|template| template.priority())
                .min()
                .unwrap_or(0),
        }
    }

    pub fn shape(&self, template: TemplateId) -> ShapeId {
        self.needs[template].shape
    }

    pub fn reach_coupling(&self, template: TemplateId) -> PlacementCoupling {
        PlacementCoupling::Reach(self.needs[template].reach)
    }

    pub fn couplings(&self, template: TemplateId) -> impl Iterator<Item = PlacementCoupling> {
        let (affinity, spread) = (&self.affinity, &self.spread);
        let affinity = affinity
            .counted_in(template)
            .chain(affinity.limits(template))
            .chain(affinity.leans_on(template));
        let spread = spread.counted_in(template).chain(spread.limits(template));
        affinity
            .map(PlacementCoupling::Affinity)
            .chain(spread.map(PlacementCoupling::Spread))
            .chain([self.reach_coupling(template)])
    }

    /// Where such a pod could run, if the node were open and empty.
    pub fn nodes_in_reach(&self, template: TemplateId) -> impl Iterator<Item = NodeId> {
        self.reach(template).blocks.iter().flatten().copied()
    }

    pub fn reach_size(&self, template: TemplateId) -> usize {
        self.reach(template).size
    }

    /// Whether a cordon on the node leaves it open to such a pod.
    pub fn ignores_cordon_on(&self, template: TemplateId, node: NodeId) -> bool {
        self.needs[template].tolerates_cordon && self.reaches(template, node)
    }

    pub fn is_large_enough(&self, template: TemplateId, node: NodeId) -> bool {
        node_resources::shortage(&self.needs[template].demand, self.allocatable.of(node)).is_none()
    }

    /// How many such pods all the nodes in its reach could hold, were they empty.
    pub fn capacity_for(&self, template: TemplateId) -> usize {
        let on_node = |node| {
            let demand = self.needs[template].demand.iter();
            let places = demand.map(|(column, amount)| self.allocatable.of(node)[*column] / amount);
            usize::try_from(places.min().unwrap_or(0).max(0)).unwrap_or(usize::MAX)
        };
        self.nodes_in_reach(template).map(on_node).fold(0, usize::saturating_add)
    }

    /// Whether all that keeps the pod off the node is labels that the node does not have at all.
    pub fn lacks_only_labels(&self, template: TemplateId, node: NodeId) -> bool {
        let mut wanted = self.cluster.templates[template].spec.node_selector.iter();
        self.fixed_failure(template, node) == Some(FitFailure::NodeSelector)
            && wanted.all(|(key, value)| {
                self.cluster.nodes[node].label(key).is_none_or(|found| *value == found)
            })
    }

    fn fixed_failure(&self, template: TemplateId, node: NodeId) -> Option<FitFailure> {
        let (template, node) = (&self.cluster.templates[template], &self.cluster.nodes[node]);
        let spec = template.spec;
        if !taint_toleration::tolerates_health(&spec.tolerations, node) {
            Some(FitFailure::NotReady)
        } else if let Some(taint) = taint_toleration::untolerated(&spec.tolerations, node) {
            Some(FitFailure::Taint(taint.key.clone()))
        } else if node_affinity::required(spec).is_some_and(|selector| !selector.matches(node)) {
            Some(FitFailure::NodeAffinity)
        } else if !volume_binding::reaches(self.cluster, template, node) {
            Some(FitFailure::Volume)
        } else if !node_affinity::has_selected_labels(spec, node) {
            Some(FitFailure::NodeSelector)
        } else {
            volume_binding::unusable_claim(template)
                .map(|claim| FitFailure::UnusableClaim(claim.into()))
        }
    }

    fn reach(&self, template: TemplateId) -> &Reach {
        self.reaches[self.needs[template].reach].get_or_init(|| {
            let blocks = vec![Vec::new(); self.cluster.nodes.len().div_ceil(BLOCK)];
            let mut reach = Reach { blocks, size: 0, fit_failures: FxHashMap::default() };
            for (id, node) in self.cluster.nodes.iter_enumerated() {
                match self.fixed_failure(template, id) {
                    None => {
                        reach.blocks[id.index() / BLOCK].push(id);
                        reach.size += usize::from(!node.joins_later());
                    }
                    Some(_) if node.joins_later() => {}
                    Some(failure) => reach.fit_failures.entry(failure).or_default().add(id),
                }
            }
            reach
        })
    }

    pub fn reaches(&self, template: TemplateId, node: NodeId) -> bool {
        self.reach(template).blocks[node.index() / BLOCK].binary_search(&node).is_ok()
    }
}
