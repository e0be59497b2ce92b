//! Topology spread constraints that say `DoNotSchedule`.
//! Upstream: plugins/podtopologyspread/filtering.go, Filter.

use index_vec::{IndexVec, define_index_type};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::topology::{Domain, DomainCounts, NodeAccess, Topologies, TopologyId};
use super::{node_affinity, taint_toleration};
use crate::cluster::{Cluster, NodeId, SelectorIndex, Template, TemplateId};
use crate::objects::{LabelSelector, PodSpec, SpreadConstraint};
use crate::prefetch::prefetch;

define_index_type! { struct ScopeId = u32; }
define_index_type! { pub struct SpreadCounterId = u32; }

/// The nodes that a constraint takes into account, each with its domain.
struct SpreadScope {
    domains: IndexVec<NodeId, Option<Domain>>,
    /// By default a cordoned node still makes its domain count.
    drops_cordoned: bool,
}

#[derive(Clone)]
struct Constraint {
    counter: SpreadCounterId,
    topology: TopologyId,
    max_skew: i64,
    min_domains: i64,
}

#[derive(Clone, Default)]
struct SpreadLinks {
    counted_in: SmallVec<[SpreadCounterId; 4]>,
    constraints: SmallVec<[Constraint; 1]>,
}

pub struct PodTopologySpread {
    scopes: IndexVec<ScopeId, SpreadScope>,
    counters: IndexVec<SpreadCounterId, ScopeId>,
    relations: IndexVec<TemplateId, SpreadLinks>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpreadCounts {
    nodes: IndexVec<ScopeId, DomainCounts>,
    pods: IndexVec<SpreadCounterId, Spread>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Spread {
    tally: DomainCounts,
    /// For each number of pods, how many domains hold that many. It makes the emptiest quick to find.
    domains_with: DomainCounts,
}

impl SpreadCounts {
    pub fn of(&self, counter: SpreadCounterId) -> [&DomainCounts; 2] {
        [&self.pods[counter].tally, &self.pods[counter].domains_with]
    }
}

impl Spread {
    fn add(&mut self, domain: Domain, change: i32) {
        let pods = self.tally.add(domain, change);
        for (pods, change) in [(pods, 1), (pods - change, -1)] {
            if pods > 0 {
                self.domains_with.add(pods.unsigned_abs(), change);
            }
        }
    }

    fn smallest(&self) -> Domain {
        self.domains_with.lowest_domain().unwrap_or(0)
    }
}

fn hard_constraints(spec: &PodSpec) -> impl Iterator<Item = &SpreadConstraint> {
    spec.topology_spread_constraints.iter().filter(|c| c.when_unsatisfiable != "ScheduleAnyway")
}

fn selector(template: &Template<'_>, constraint: &SpreadConstraint) -> Option<LabelSelector> {
    let mut selector = constraint.label_selector.clone()?;
    for key in &constraint.match_label_keys {
        if let Some(value) = template.labels().get(key) {
            selector.match_labels.insert(key.clone(), value.clone());
        }
    }
    (!selector.is_empty()).then_some(selector)
}

impl SpreadScope {
    fn new(
        cluster: &Cluster<'_>,
        topologies: &Topologies<'_>,
        topology: TopologyId,
        spec: &PodSpec,
        honors: [bool; 2],
    ) -> Self {
        let [honors_affinity, honors_taints] = honors;
        let domains = cluster.nodes.iter_enumerated().map(|(id, node)| {
            let is_eligible = hard_constraints(spec).all(|c| node.label(&c.topology_key).is_some())
                && (!honors_affinity || node_affinity::matches(spec, node))
                && (!honors_taints
                    || taint_toleration::untolerated(&spec.tolerations, node).is_none());
            topologies.domain(topology, id).filter(|_| is_eligible)
        });
        let drops_cordoned =
            honors_taints && !taint_toleration::tolerates_cordon(&spec.tolerations);
        Self { domains: domains.collect(), drops_cordoned }
    }

    fn domain(&self, node: NodeId, access: NodeAccess) -> Option<Domain> {
        let is_dropped =
            access == NodeAccess::Absent || (access == NodeAccess::Cordoned && self.drops_cordoned);
        self.domains[node].filter(|_| !is_dropped)
    }
}

impl PodTopologySpread {
    pub fn new<'a>(cluster: &Cluster<'a>, topologies: &mut Topologies<'a>) -> Self {
        let (mut scopes, mut counters) = (IndexVec::new(), IndexVec::new());
        let (mut scope_ids, mut counter_ids) = (FxHashMap::default(), FxHashMap::default());
        let mut relations = index_vec::index_vec![SpreadLinks::default(); cluster.templates.len()];
        for (template, links) in cluster.templates.iter().zip(&mut relations) {
            let spec = template.spec;
            for constraint in hard_constraints(spec) {
                let topology = topologies.id(cluster, &constraint.topology_key);
                let honors = [
                    constraint.node_affinity_policy != "Ignore",
                    constraint.node_taints_policy == "Honor",
                ];
                let scope_key = (
                    topology,
                    hard_constraints(spec).map(|c| &c.topology_key).collect::<Vec<_>>(),
                    honors[0].then(|| (&spec.node_selector, node_affinity::required(spec))),
                    honors[1].then_some(&spec.tolerations),
                );
                let scope: ScopeId = *scope_ids.entry(scope_key).or_insert_with(|| {
                    scopes.push(SpreadScope::new(cluster, topologies, topology, spec, honors))
                });
                let counter = *counter_ids
                    .entry((scope, template.namespace(), selector(template, constraint)))
                    .or_insert_with(|| counters.push(scope));
                let min_domains = constraint.min_domains.unwrap_or(1);
                links.constraints.push(Constraint {
                    counter,
                    topology,
                    max_skew: constraint.max_skew,
                    min_domains,
                });
            }
        }
        let selectors: Vec<_> = (counter_ids.iter())
            .filter_map(|((_, namespace, selector), id)| {
                Some((*id, Some(*namespace), selector.as_ref()?))
            })
            .collect();
        let index = SelectorIndex::new(&selectors);
        for (template, links) in cluster.templates.iter().zip(&mut relations) {
            links.counted_in = index.matching(template.namespace(), template.labels()).into();
        }
        Self { scopes, counters, relations }
    }

    pub fn prefetch(&self, template: TemplateId) {
        prefetch(&self.relations[template]);
    }

    pub fn empty_counts(&self) -> SpreadCounts {
        SpreadCounts {
            nodes: self.scopes.iter().map(|_| DomainCounts::default()).collect(),
            pods: self.counters.iter().map(|_| Spread::default()).collect(),
        }
    }

    /// The counts that can keep such a pod off a node.
    pub fn limits(&self, template: TemplateId) -> impl Iterator<Item = SpreadCounterId> {
        self.relations[template].constraints.iter().map(|constraint| constraint.counter)
    }

    pub fn is_counted(&self, template: TemplateId) -> bool {
        !self.relations[template].counted_in.is_empty()
    }

    pub fn counted_in(&self, template: TemplateId) -> impl Iterator<Item = SpreadCounterId> {
        self.relations[template].counted_in.iter().copied()
    }

    /// Of the template's counts whose domains span several nodes.
    pub fn wide_changes(
        &self,
        topologies: &Topologies<'_>,
        counts: &SpreadCounts,
        template: TemplateId,
    ) -> impl Iterator<Item = i64> {
        let wide = self.relations[template]
            .constraints
            .iter()
            .filter(|c| !topologies.is_per_node(c.topology));
        wide.map(|constraint| counts.pods[constraint.counter].tally.changes())
    }

    pub fn count_node(
        &self,
        counts: &mut SpreadCounts,
        node: NodeId,
        access: NodeAccess,
        change: i32,
    ) {
        for (scope, tally) in self.scopes.iter().zip(&mut counts.nodes) {
            if let Some(domain) = scope.domain(node, access) {
                tally.add(domain, change);
            }
        }
    }

    pub fn count_pod(
        &self,
        counts: &mut SpreadCounts,
        template: TemplateId,
        node: NodeId,
        access: NodeAccess,
        change: i32,
    ) {
        for &counter in &self.relations[template].counted_in {
            if let Some(domain) = self.scopes[self.counters[counter]].domain(node, access) {
                counts.pods[counter].add(domain, change);
            }
        }
    }

    /// For each of the template's constraints, the most pods that a domain may already hold.
    pub fn ceilings(&self, counts: &SpreadCounts, template: TemplateId) -> Vec<i64> {
        let SpreadLinks { constraints, counted_in } = &self.relations[template];
        let ceiling = |constraint: &Constraint| {
            let pods = &counts.pods[constraint.counter];
            let domains = counts.nodes[self.counters[constraint.counter]].domains_in_use();
            let has_empty_domain =
                pods.tally.domains_in_use() < domains || (domains as i64) < constraint.min_domains;
            let emptiest = if has_empty_domain { 0 } else { pods.smallest() };
            constraint.max_skew.saturating_add(
                i64::from(emptiest) - i64::from(counted_in.contains(&constraint.counter)),
            )
        };
        constraints.iter().map(ceiling).collect()
    }

    /// The topology over which the pod would be spread too unevenly.
    #[inline]
    pub fn skewed(
        &self,
        topologies: &Topologies<'_>,
        counts: &SpreadCounts,
        template: TemplateId,
        ceilings: &[i64],
        node: NodeId,
    ) -> Option<TopologyId> {
        let mut constraints = self.relations[template].constraints.iter().zip(ceilings);
        let broken = constraints.find(|(constraint, ceiling)| {
            let domain = topologies.domain(constraint.topology, node);
            domain.is_none_or(|domain| {
                i64::from(counts.pods[constraint.counter].tally.get(domain)) > **ceiling
            })
        });
        broken.map(|(constraint, _)| constraint.topology)
    }
}
