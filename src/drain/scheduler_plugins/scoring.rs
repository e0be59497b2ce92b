//! The default scheduler's scores, with its weights and its rounding. Image locality is left out.
//! Upstream: pkg/scheduler/apis/config/v1/default_plugins.go, getDefaultPlugins.

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::node_resources::{CPU, MEMORY};
use super::occupancy::Occupancy;
use super::preferences::Preferences;
use super::taint_toleration::discouragements;
use crate::cluster::{NodeId, TemplateId};
use crate::objects::HEAVIEST_PREFERENCE;

const FULL_SCORE: i64 = 100;
const TAINT_WEIGHT: i64 = 3;
const NODE_AFFINITY_WEIGHT: i64 = 2;
const POD_AFFINITY_WEIGHT: i64 = 2;
const SPREAD_WEIGHT: i64 = 2;

/// Adds one plugin's scores, which `scale` makes from each raw one and the least and greatest of them.
fn add(
    totals: &mut [(NodeId, i64)],
    weight: i64,
    raw_score: impl Fn(NodeId) -> i64,
    scale: impl Fn(i64, i64, i64) -> i64,
) {
    let raw = totals.iter().map(|(node, _)| raw_score(*node)).collect_vec();
    let (Some(&min), Some(&max)) = (raw.iter().min(), raw.iter().max()) else { return };
    // Nearly all nodes have one of the two.
    let (at_min, at_max) = (scale(min, min, max), scale(max, min, max));
    for ((_, total), raw) in totals.iter_mut().zip(raw) {
        *total += weight
            * match raw {
                _ if raw == max => at_max,
                _ if raw == min => at_min,
                _ => scale(raw, min, max),
            };
    }
}

fn number(amount: i128) -> f64 {
    i64::try_from(amount).unwrap_or(i64::MAX) as f64
}

/// The nodes of one zone that hold none of a pod's replicas, and so score alike for spread.
#[derive(Clone, Copy, Default)]
struct ZoneSpread {
    is_scored: bool,
    has_free_host: bool,
    term: f64,
    score: i64,
}

fn percent(part: i64, whole: i64) -> i64 {
    if whole > 0 { FULL_SCORE * part / whole } else { 0 }
}

impl Occupancy<'_> {
    /// Those of the nodes that score within `margin` of the best, each with its score. They all score
    /// alike where that cannot be computed.
    pub fn best_scored(&self, id: TemplateId, nodes: &[NodeId], margin: i64) -> Vec<(NodeId, i64)> {
        let mut totals = nodes.iter().map(|node| (*node, 0)).collect_vec();
        if self.placement.needs[id].preferences.is_unpredictable || self.replicas.is_empty() {
            return totals;
        }
        self.add_preferences(id, &mut totals);
        let ceiling = |&(node, total): &(NodeId, i64)| total + self.score_ceilings[node];
        let Some(&(node, total)) = totals.iter().max_by_key(|scored| ceiling(scored)) else {
            return totals;
        };
        let mut best = total + self.resource_scores(id, node);
        totals.retain_mut(|scored| {
            if ceiling(scored) < best - margin {
                return false;
            }
            scored.1 += self.resource_scores(id, scored.0);
            best = best.max(scored.1);
            true
        });
        totals.retain(|(_, total)| *total >= best - margin);
        totals
    }

    /// The scores of every plugin but those for resources.
    fn add_preferences(&self, id: TemplateId, totals: &mut [(NodeId, i64)]) {
        let (placement, preferences) = (self.placement, &self.placement.needs[id].preferences);
        let (spec, nodes) = (placement.cluster.templates[id].spec, &placement.cluster.nodes);
        if preferences.skews != [None, None] {
            self.add_spread(id, totals);
        }
        if placement.has_soft_taints {
            let taints = |node: NodeId| discouragements(&spec.tolerations, &nodes[node]) as i64;
            add(totals, TAINT_WEIGHT, taints, |raw, _, max| FULL_SCORE - percent(raw, max));
        }
        if preferences.prefers_nodes {
            let liking = |node: NodeId| {
                let terms = spec.affinity.iter().flat_map(|all| &all.node_affinity.preferred);
                let met = terms.filter(|term| term.preference.matches(&nodes[node]));
                met.map(|term| term.weight.clamp(0, HEAVIEST_PREFERENCE)).sum()
            };
            add(totals, NODE_AFFINITY_WEIGHT, liking, |raw, _, max| percent(raw, max));
        }
        if placement.affinity.has_leanings(id) {
            let leaning =
                |node| placement.affinity.leaning(&placement.topologies, &self.affinity, id, node);
            add(totals, POD_AFFINITY_WEIGHT, leaning, |raw, min, max| {
                percent(raw - min, max - min)
            });
        }
    }

    /// PodTopologySpread's scores. A raw one is higher where more of the pod's replicas are.
    /// Upstream: plugins/podtopologyspread/scoring.go, Score, NormalizeScore.
    fn add_spread(&self, template: TemplateId, totals: &mut [(NodeId, i64)]) {
        let placement = self.placement;
        let Preferences { skews: [host_skew, zone_skew], needs_zone, .. } =
            placement.needs[template].preferences;
        let replicas = &self.replicas[placement.cluster.templates[template].workload];
        // The last is for the nodes without a zone.
        let no_zone = placement.topologies.size(placement.zones);
        let mut zones: SmallVec<[ZoneSpread; 8]> = smallvec![ZoneSpread::default(); no_zone + 1];
        let zones = &mut zones[..];
        let zone_of = |node| {
            placement.topologies.domain(placement.zones, node).map_or(no_zone, |zone| zone as usize)
        };

        let (mut scored_nodes, mut with_replicas) = (0, SmallVec::<[(usize, i64); 16]>::new());
        for (at, &(node, _)) in totals.iter().enumerate() {
            let zone = zone_of(node);
            if needs_zone && zone == no_zone {
                continue;
            }
            scored_nodes += 1;
            zones[zone].is_scored = true;
            match replicas.on_host(node) {
                0 => zones[zone].has_free_host = true,
                _ => with_replicas.push((at, 0)),
            }
        }

        let scored_zones = zones.iter().filter(|zone| zone.is_scored).count();
        let term = |skew: Option<i64>, pods: i32, domains: usize| match (skew, pods) {
            (None, _) => 0.0,
            (Some(skew), 0) => (skew - 1) as f64,
            (Some(skew), _) => f64::from(pods) * (domains as f64 + 2.0).ln() + (skew - 1) as f64,
        };
        for (zone, spread) in zones[..no_zone].iter_mut().enumerate() {
            spread.term = term(zone_skew, replicas.in_zone(zone as u32), scored_zones);
        }
        let raw = |on_host, zone: &ZoneSpread| {
            (term(host_skew, on_host, scored_nodes) + zone.term + 0.5) as i64
        };
        for (at, raw_score) in &mut with_replicas {
            let node = totals[*at].0;
            *raw_score = raw(replicas.on_host(node), &zones[zone_of(node)]);
        }
        let of_zones = zones.iter().filter(|zone| zone.has_free_host).map(|zone| raw(0, zone));
        let all = of_zones.chain(with_replicas.iter().map(|(_, raw_score)| *raw_score));
        let Some((min, max)) = all.minmax().into_option() else { return };
        let score = |raw_score| match max {
            0 => SPREAD_WEIGHT * FULL_SCORE,
            _ => SPREAD_WEIGHT * percent(max + min - raw_score, max),
        };

        for zone in zones.iter_mut().filter(|zone| zone.has_free_host) {
            zone.score = score(raw(0, zone));
        }
        for (node, total) in totals.iter_mut() {
            *total += zones[zone_of(*node)].score;
        }
        for (at, raw_score) in with_replicas {
            let (node, total) = &mut totals[at];
            *total += score(raw_score) - zones[zone_of(*node)].score;
        }
    }

    /// The two scores for resources add up to at most 100 plus the percentage that is free of the
    /// scarcer resource. One more point covers rounding.
    pub(super) fn score_ceiling(&self, node: NodeId) -> i64 {
        let (free, all) = (self.free.of(node), self.placement.allocatable.of(node));
        let [cpu, memory] = [CPU, MEMORY].map(|column| match all[column] {
            1.. => number(free[column].max(0)) / number(all[column]),
            _ => 1.0,
        });
        FULL_SCORE + 1 + (FULL_SCORE as f64 * cpu.min(memory)) as i64
    }

    /// LeastAllocated plus BalancedAllocation, each over those of CPU and memory that the node has.
    /// Upstream: plugins/noderesources/balanced_allocation.go, balancedResourceScorer.
    fn resource_scores(&self, template: TemplateId, node: NodeId) -> i64 {
        let needs = &self.placement.needs[template];
        let asked = |column: usize| needs.common_demand[column].max(0);
        let [cpu, memory] = [CPU, MEMORY].map(|column| {
            let all = number(self.placement.allocatable.of(node)[column]);
            let left = number(self.free.of(node)[column] - asked(column)).max(0.0);
            let assumed = (self.assumed[node][column] + needs.preferences.assumed[column]) as f64;
            let least_allocated = (FULL_SCORE as f64 * (left - assumed).max(0.0) / all) as i64;
            (all > 0.0).then_some((least_allocated, (all - left) / all))
        });
        let (least_allocated, imbalance) = match (cpu, memory) {
            (Some(cpu), Some(memory)) => ((cpu.0 + memory.0) / 2, (cpu.1 - memory.1).abs() / 2.0),
            (only, other) => (only.or(other).map_or(0, |(score, _)| score), 0.0),
        };
        // A pod that requests nothing cannot change a node's balance.
        let is_balanced = asked(CPU) > 0 || asked(MEMORY) > 0;
        least_allocated
            + if is_balanced { ((1.0 - imbalance) * FULL_SCORE as f64) as i64 } else { 0 }
    }
}
