//! Which of the nodes that fit the default scheduler might choose.

use super::{
    Occupancy,
    node_resources::{CPU, MEMORY},
    taint_toleration::is_discouraged,
};
use crate::cluster::{HOSTNAME_LABEL, NodeId, Template, TemplateId, ZONE_LABEL};

/// A node within this many points of the best may still win, through scores that are not modelled
/// (image locality) or that differ between releases.
const MARGIN: f64 = 30.0;
const SPREAD_WEIGHT: f64 = 2.0;
const TAINT_WEIGHT: f64 = 3.0;

/// What scoring needs to know of a template.
pub struct Preferences {
    /// The `maxSkew` with which the scheduler prefers to spread such pods over hosts and over zones.
    skews: [Option<i64>; 2],
    /// Scores that are not modelled could send it to any node.
    is_unpredictable: bool,
}

impl Preferences {
    pub fn of(template: &Template<'_>, kind: &str) -> Self {
        let has_preferences = (template.spec.affinity.as_ref()).is_some_and(|a| {
            !a.node_affinity.preferred.is_empty() || !a.pod_affinity.preferred.is_empty()
        });
        Self {
            skews: preferred_skews(template, kind),
            is_unpredictable: has_preferences || template.placement_doubt.is_some(),
        }
    }
}

fn preferred_skews(template: &Template<'_>, kind: &str) -> [Option<i64>; 2] {
    let constraints = &template.spec.topology_spread_constraints;
    let has_defaults =
        ["Deployment", "ReplicaSet", "StatefulSet", "ReplicationController"].contains(&kind);
    if constraints.is_empty() && has_defaults {
        return [Some(3), Some(5)];
    }
    [HOSTNAME_LABEL, ZONE_LABEL].map(|key| {
        let soft = constraints
            .iter()
            .find(|c| c.topology_key == key && c.when_unsatisfiable == "ScheduleAnyway");
        soft.map(|constraint| constraint.max_skew)
    })
}

impl Occupancy<'_> {
    /// Drops the nodes that score so far below the best that the scheduler would not choose them.
    pub fn keep_plausible(&self, id: TemplateId, nodes: &mut Vec<NodeId>) {
        let cluster = self.scheduler.cluster;
        let template = &cluster.templates[id];
        if nodes.len() < 2 || self.scheduler.needs[id].preferences.is_unpredictable {
            return;
        }
        let mut scores = self.crowding(id, nodes);
        let (least, most) =
            scores.iter().fold((f64::MAX, 0.0), |(least, most), s| (s.min(least), s.max(most)));
        for (score, &node) in scores.iter_mut().zip(nodes.iter()) {
            let spread = if most > 0.0 { 100.0 * (most + least - *score) / most } else { 100.0 };
            let taints = if self.scheduler.has_soft_taints
                && is_discouraged(&template.spec.tolerations, &cluster.nodes[node])
            {
                0.0
            } else {
                100.0
            };
            *score = SPREAD_WEIGHT * spread + TAINT_WEIGHT * taints + self.resource_score(id, node);
        }
        let best = scores.iter().copied().fold(f64::MIN, f64::max);
        let mut scores = scores.into_iter();
        nodes.retain(|_| scores.next().is_some_and(|score| score >= best - MARGIN));
    }

    /// PodTopologySpread's raw score: higher where more of the pod's replicas are.
    fn crowding(&self, template: TemplateId, nodes: &[NodeId]) -> Vec<f64> {
        let scheduler = self.scheduler;
        let zone_of = |node: NodeId| scheduler.topologies.domain(scheduler.zones, node);
        let [host_skew, zone_skew] = scheduler.needs[template].preferences.skews;
        let replicas = &self.replicas[scheduler.cluster.templates[template].workload];
        let zones = nodes
            .iter()
            .filter_map(|node| zone_of(*node))
            .fold(0u64, |seen, zone| seen | 1 << (zone % 64));
        let host_weight = (nodes.len() as f64 + 2.0).ln();
        let zone_weight = (f64::from(zones.count_ones()) + 2.0).ln();
        let crowding = |&node: &NodeId| {
            let on_host = host_skew
                .map(|skew| f64::from(replicas.on_host(node)) * host_weight + skew as f64 - 1.0);
            let in_zone = (zone_skew.zip(zone_of(node))).map(|(skew, zone)| {
                f64::from(replicas.in_zone(zone)) * zone_weight + skew as f64 - 1.0
            });
            (on_host.unwrap_or(0.0) + in_zone.unwrap_or(0.0)).round()
        };
        nodes.iter().map(crowding).collect()
    }

    /// LeastAllocated plus BalancedAllocation.
    fn resource_score(&self, template: TemplateId, node: NodeId) -> f64 {
        let demand = &self.scheduler.needs[template].demand;
        let [cpu, memory] = [CPU, MEMORY].map(|column| {
            let asked =
                demand.iter().find(|(at, _)| *at == column).map_or(0, |(_, amount)| *amount);
            let left = i64::try_from(self.free.of(node)[column] - asked).unwrap_or(0);
            let all =
                i64::try_from(self.scheduler.allocatable.of(node)[column]).unwrap_or(i64::MAX);
            (left as f64 / all.max(1) as f64).clamp(0.0, 1.0)
        });
        50.0 * (cpu + memory) + 100.0 - 50.0 * (cpu - memory).abs()
    }
}
