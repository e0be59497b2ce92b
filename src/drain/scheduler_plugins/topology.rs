//! Topology domains, and counts of pods in them.

use index_vec::{IndexVec, define_index_type};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::cluster::{Cluster, NodeId};
use crate::prefetch::prefetch;

define_index_type! { pub struct TopologyId = u32; }

/// One value of a topology label, such as one zone.
pub type Domain = u32;

#[derive(Default)]
pub struct Topologies<'a> {
    ids: FxHashMap<&'a str, TopologyId>,
    keys: IndexVec<TopologyId, &'a str>,
    domains: IndexVec<TopologyId, IndexVec<NodeId, Option<Domain>>>,
    is_per_node: IndexVec<TopologyId, bool>,
    sizes: IndexVec<TopologyId, usize>,
}

impl<'a> Topologies<'a> {
    pub fn id(&mut self, cluster: &Cluster<'a>, key: &'a str) -> TopologyId {
        *self.ids.entry(key).or_insert_with(|| {
            let mut numbers: FxHashMap<&str, Domain> = FxHashMap::default();
            let domains = cluster.nodes.iter().map(|node| {
                let next = numbers.len() as Domain;
                Some(*numbers.entry(node.label(key)?).or_insert(next))
            });
            let domains: IndexVec<NodeId, _> = domains.collect();
            self.keys.push(key);
            self.sizes.push(numbers.len());
            self.is_per_node.push(domains.iter().flatten().count() == numbers.len());
            self.domains.push(domains)
        })
    }

    pub fn key(&self, topology: TopologyId) -> &'a str {
        self.keys[topology]
    }

    /// How many domains it has. They are numbered from zero.
    pub fn size(&self, topology: TopologyId) -> usize {
        self.sizes[topology]
    }

    /// No two nodes share a domain, so a pod's move bears on its own node alone.
    pub fn is_per_node(&self, topology: TopologyId) -> bool {
        self.is_per_node[topology]
    }

    pub fn domain(&self, topology: TopologyId, node: NodeId) -> Option<Domain> {
        self.domains[topology][node]
    }
}

#[derive(Clone, Debug, Default)]
pub struct DomainCounts {
    /// Sorted, and without zeros. Most are short, and a large roll waits mostly for memory, so
    /// they are kept in place.
    counts: SmallVec<[(Domain, i32); INLINE_COUNTS]>,
    /// Has the [`bit`] of each domain in `counts`, and perhaps more. Most lookups end here.
    filter: u128,
    changes: i64,
}

const INLINE_COUNTS: usize = 10;

fn bit(domain: Domain) -> u128 {
    1 << (domain % u128::BITS)
}

impl PartialEq for DomainCounts {
    fn eq(&self, other: &Self) -> bool {
        self.counts == other.counts
    }
}

impl DomainCounts {
    /// Returns the new count.
    pub fn add(&mut self, domain: Domain, change: i32) -> i32 {
        self.changes += 1;
        let at = self.place(domain).unwrap_or_else(|at| {
            self.counts.insert(at, (domain, 0));
            self.filter |= bit(domain);
            at
        });
        self.counts[at].1 += change;
        let count = self.counts[at].1;
        if count == 0 {
            self.counts.remove(at);
            // Once half of its bits are stale, it is worth making again.
            if self.filter.count_ones() as usize > 2 * self.counts.len() {
                self.filter = self.counts.iter().fold(0, |all, (domain, _)| all | bit(*domain));
            }
        }
        count
    }

    #[inline]
    pub fn get(&self, domain: Domain) -> i32 {
        if self.filter & bit(domain) == 0 {
            return 0;
        }
        self.place(domain).map_or(0, |at| self.counts[at].1)
    }

    /// Those of its counts that are not kept in place.
    pub fn prefetch(&self) {
        if self.counts.spilled() {
            prefetch(&self.counts[..]);
        }
    }

    fn place(&self, domain: Domain) -> Result<usize, usize> {
        self.counts.binary_search_by_key(&domain, |(counted, _)| *counted)
    }

    pub fn lowest_domain(&self) -> Option<Domain> {
        self.counts.first().map(|(domain, _)| *domain)
    }

    pub fn domains_in_use(&self) -> usize {
        self.counts.len()
    }

    /// Grows with every change, so that a reader can tell whether there was any.
    pub fn changes(&self) -> i64 {
        self.changes
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeAccess {
    Open,
    Cordoned,
    /// Not created yet, or already deleted.
    Absent,
}
