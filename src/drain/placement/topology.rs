//! Topology domains, and counts of pods in them.

use index_vec::{IndexVec, define_index_type};
use rustc_hash::FxHashMap;

use crate::cluster::{Cluster, NodeId};

define_index_type! { pub struct TopologyId = u32; }

/// One value of a topology label, such as one zone.
pub type Domain = u32;

#[derive(Default)]
pub struct Topologies<'a> {
    ids: FxHashMap<&'a str, TopologyId>,
    keys: IndexVec<TopologyId, &'a str>,
    domains: IndexVec<TopologyId, IndexVec<NodeId, Option<Domain>>>,
}

impl<'a> Topologies<'a> {
    pub fn id(&mut self, cluster: &Cluster<'a>, key: &'a str) -> TopologyId {
        *self.ids.entry(key).or_insert_with(|| {
            let mut numbers: FxHashMap<&str, Domain> = FxHashMap::default();
            let domains = cluster.nodes.iter().map(|node| {
                let next = numbers.len() as Domain;
                Some(*numbers.entry(node.label(key)?).or_insert(next))
            });
            self.keys.push(key);
            self.domains.push(domains.collect())
        })
    }

    pub fn key(&self, topology: TopologyId) -> &'a str {
        self.keys[topology]
    }

    pub fn domain(&self, topology: TopologyId, node: NodeId) -> Option<Domain> {
        self.domains[topology][node]
    }
}

/// Holds no zeros, so its length is the number of domains in use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(FxHashMap<Domain, i32>);

impl Tally {
    pub fn add(&mut self, domain: Domain, change: i32) {
        let count = self.0.entry(domain).or_default();
        *count += change;
        if *count == 0 {
            self.0.remove(&domain);
        }
    }

    pub fn get(&self, domain: Domain) -> i32 {
        self.0.get(&domain).copied().unwrap_or(0)
    }

    pub fn domains_in_use(&self) -> usize {
        self.0.len()
    }

    pub fn smallest(&self) -> i32 {
        self.0.values().copied().min().unwrap_or(0)
    }
}
