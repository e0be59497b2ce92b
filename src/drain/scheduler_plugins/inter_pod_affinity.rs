//! Pod affinity and anti-affinity, required and preferred, in both directions.
//! Upstream: plugins/interpodaffinity/filtering.go, Filter.

use index_vec::{IndexVec, define_index_type};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::topology::{DomainCounts, Topologies, TopologyId};
use crate::cluster::{Cluster, NodeId, SelectorIndex, Template, TemplateId};
use crate::objects::{Affinity, AffinityTerm, HEAVIEST_PREFERENCE, PreferredPods};
use crate::prefetch::prefetch;

define_index_type! { pub struct AffinityCounterId = u32; }

pub type AffinityCounts = IndexVec<AffinityCounterId, DomainCounts>;

#[derive(Clone, Default)]
struct AffinityLinks {
    counted_in: SmallVec<[AffinityCounterId; 4]>,
    /// Must be zero in the node's domain.
    avoids: SmallVec<[AffinityCounterId; 4]>,
    /// Must be above zero in the node's domain.
    wants: Vec<AffinityCounterId>,
    /// Each pod counted in the node's domain adds this weight to the node's score.
    leans: Vec<(AffinityCounterId, i64)>,
}

/// What a term does to the pod that carries it, and to the pods that it matches.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Force {
    Repels,
    Attracts,
    /// A preference, both ways. It is negative for anti-affinity.
    Leans(i64),
    /// A pod is also drawn, faintly, toward those that require its company.
    Draws,
}

fn forces(affinity: &Affinity) -> impl Iterator<Item = (&[AffinityTerm], Force)> {
    let (near, apart) = (&affinity.pod_affinity, &affinity.pod_anti_affinity);
    let preferred = (near.preferred.iter().map(|term| (term, 1)))
        .chain(apart.preferred.iter().map(|term| (term, -1)));
    let leans = preferred.map(|(PreferredPods { weight, pod_affinity_term }, sign)| {
        (
            std::slice::from_ref(pod_affinity_term),
            Force::Leans(sign * (*weight).clamp(0, HEAVIEST_PREFERENCE)),
        )
    });
    (apart.required.chunks(1).map(|term| (term, Force::Repels)))
        .chain(Some((&near.required[..], Force::Attracts)).filter(|(terms, _)| !terms.is_empty()))
        .chain(near.required.chunks(1).map(|term| (term, Force::Draws)))
        .chain(leans)
}

/// The pods that match all of `terms`, as a pod of `namespace` wrote them.
struct TermGroup<'a> {
    namespace: &'a str,
    terms: &'a [AffinityTerm],
    /// One for each term's topology.
    members: Vec<AffinityCounterId>,
    /// For a term that acts on its members too, the pods that carry it.
    carriers: Option<AffinityCounterId>,
    force: Force,
}

pub struct InterPodAffinity {
    topologies: IndexVec<AffinityCounterId, TopologyId>,
    relations: IndexVec<TemplateId, AffinityLinks>,
}

fn is_local(term: &AffinityTerm) -> bool {
    term.namespaces.is_empty() && term.namespace_selector.is_none()
}

impl TermGroup<'_> {
    fn includes(&self, cluster: &Cluster<'_>, template: &Template<'_>) -> bool {
        let namespace = template.namespace();
        self.terms.iter().all(|term| {
            let is_in_scope = (is_local(term) && namespace == self.namespace)
                || term.namespaces.iter().any(|listed| *listed == namespace)
                || term
                    .namespace_selector
                    .as_ref()
                    .is_some_and(|s| cluster.namespace_matches(namespace, s));
            is_in_scope
                && term.label_selector.as_ref().is_some_and(|s| s.matches(template.labels()))
        })
    }
}

impl InterPodAffinity {
    pub fn new<'a>(cluster: &Cluster<'a>, topologies: &mut Topologies<'a>) -> Self {
        let mut counters: IndexVec<AffinityCounterId, TopologyId> = IndexVec::new();
        let mut relations =
            index_vec::index_vec![AffinityLinks::default(); cluster.templates.len()];
        let mut groups: Vec<TermGroup<'a>> = Vec::new();
        let mut known = FxHashMap::default();
        for (template, links) in cluster.templates.iter().zip(&mut relations) {
            let Some(affinity) = &template.spec.affinity else { continue };
            for (terms, force) in forces(affinity) {
                let namespace = template.namespace();
                let at = *known.entry((namespace, terms, force)).or_insert_with(|| {
                    let mut counter = |term: &'a AffinityTerm| {
                        counters.push(topologies.id(cluster, &term.topology_key))
                    };
                    let members = terms.iter().map(&mut counter).collect();
                    let carriers = terms.first().filter(|_| force != Force::Attracts).map(counter);
                    groups.push(TermGroup { namespace, terms, members, carriers, force });
                    groups.len() - 1
                });
                links.counted_in.extend(groups[at].carriers);
                let members = groups[at].members.iter().copied();
                match force {
                    Force::Repels => links.avoids.extend(members),
                    Force::Attracts => links.wants.extend(members),
                    Force::Leans(weight) => {
                        links.leans.extend(members.map(|counter| (counter, weight)))
                    }
                    Force::Draws => {}
                }
            }
        }
        let first_selectors: Vec<_> = (groups.iter().enumerate())
            .filter_map(|(at, group)| {
                let term = group.terms.first()?;
                Some((at, is_local(term).then_some(group.namespace), term.label_selector.as_ref()?))
            })
            .collect();
        let index = SelectorIndex::new(&first_selectors);
        for (template, links) in cluster.templates.iter().zip(&mut relations) {
            let candidates = index.matching(template.namespace(), template.labels());
            for group in candidates
                .into_iter()
                .map(|at| &groups[at])
                .filter(|g| g.includes(cluster, template))
            {
                links.counted_in.extend_from_slice(&group.members);
                match group.force {
                    Force::Repels | Force::Attracts => links.avoids.extend(group.carriers),
                    Force::Leans(weight) => {
                        links.leans.extend(group.carriers.map(|counter| (counter, weight)))
                    }
                    Force::Draws => links.leans.extend(group.carriers.map(|counter| (counter, 1))),
                }
            }
        }
        Self { topologies: counters, relations }
    }

    pub fn prefetch(&self, template: TemplateId) {
        prefetch(&self.relations[template]);
    }

    pub fn empty_counts(&self) -> AffinityCounts {
        self.topologies.iter().map(|_| DomainCounts::default()).collect()
    }

    /// The counts that can keep such a pod off a node.
    pub fn limits(&self, template: TemplateId) -> impl Iterator<Item = AffinityCounterId> {
        self.relations[template].avoids.iter().chain(&self.relations[template].wants).copied()
    }

    pub fn counted_in(&self, template: TemplateId) -> impl Iterator<Item = AffinityCounterId> {
        self.relations[template].counted_in.iter().copied()
    }

    pub fn is_counted(&self, template: TemplateId) -> bool {
        !self.relations[template].counted_in.is_empty()
    }

    pub fn leans_on(&self, template: TemplateId) -> impl Iterator<Item = AffinityCounterId> {
        self.relations[template].leans.iter().map(|(counter, _)| *counter)
    }

    /// Of the template's counts that can open a node on which no pod has left.
    pub fn wide_changes(
        &self,
        topologies: &Topologies<'_>,
        counts: &AffinityCounts,
        template: TemplateId,
    ) -> impl Iterator<Item = i64> {
        let AffinityLinks { avoids, wants, .. } = &self.relations[template];
        let wide =
            avoids.iter().filter(|counter| !topologies.is_per_node(self.topologies[**counter]));
        wide.chain(wants).map(|counter| counts[*counter].changes())
    }

    pub fn has_leanings(&self, template: TemplateId) -> bool {
        !self.relations[template].leans.is_empty()
    }

    /// The raw score.
    #[inline]
    pub fn leaning(
        &self,
        topologies: &Topologies<'_>,
        counts: &AffinityCounts,
        template: TemplateId,
        node: NodeId,
    ) -> i64 {
        let pull = |&(counter, weight): &(AffinityCounterId, i64)| {
            Some(
                weight
                    * i64::from(
                        counts[counter].get(topologies.domain(self.topologies[counter], node)?),
                    ),
            )
        };
        self.relations[template].leans.iter().filter_map(pull).sum()
    }

    pub fn count(
        &self,
        topologies: &Topologies<'_>,
        counts: &mut AffinityCounts,
        template: TemplateId,
        node: NodeId,
        change: i32,
    ) {
        for &counter in &self.relations[template].counted_in {
            if let Some(domain) = topologies.domain(self.topologies[counter], node) {
                counts[counter].add(domain, change);
            }
        }
    }

    #[inline]
    pub fn repels(
        &self,
        topologies: &Topologies<'_>,
        counts: &AffinityCounts,
        template: TemplateId,
        node: NodeId,
    ) -> bool {
        self.relations[template].avoids.iter().any(|&counter| {
            topologies
                .domain(self.topologies[counter], node)
                .is_some_and(|domain| counts[counter].get(domain) > 0)
        })
    }

    #[inline]
    pub fn lacks_peers(
        &self,
        topologies: &Topologies<'_>,
        counts: &AffinityCounts,
        template: TemplateId,
        node: NodeId,
    ) -> bool {
        let AffinityLinks { wants, counted_in, .. } = &self.relations[template];
        // The first of a group that wants to be with itself may start anywhere.
        let is_first =
            || wants.iter().all(|c| counts[*c].domains_in_use() == 0 && counted_in.contains(c));
        wants.iter().any(|&counter| {
            let domain = topologies.domain(self.topologies[counter], node);
            domain.is_none_or(|domain| counts[counter].get(domain) == 0 && !is_first())
        })
    }
}
