//! Keeps one copy of each part that objects have in common.
//!
//! Parts are shared one by one: replicas that differ in a label still share their containers.

use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::objects::*;

#[derive(Default)]
pub struct Shared {
    labels: Interner<Labels>,
    owners: Interner<Vec<OwnerReference>>,
    raw: Interner<str>,
    containers: Interner<Vec<Container>>,
    volumes: Interner<Vec<Volume>>,
    affinities: Interner<Affinity>,
    tolerations: Interner<Vec<Toleration>>,
    spreads: Interner<Vec<SpreadConstraint>>,
    security_contexts: Interner<SecurityContext>,
    requirements: Interner<Requirements>,
}

impl Shared {
    pub fn metadata(&mut self, metadata: &mut Metadata) {
        self.labels.share(&mut metadata.labels);
        self.owners.share_list(&mut metadata.owner_references);
        self.raw.share_some(&mut metadata.raw);
    }

    pub fn affinity(&mut self, spec: &mut PodSpec) {
        self.affinities.share_some(&mut spec.affinity);
    }

    pub fn pod_spec(&mut self, spec: &mut PodSpec) {
        self.containers.share_list(&mut spec.containers);
        self.containers.share_list(&mut spec.init_containers);
        self.volumes.share_list(&mut spec.volumes);
        self.labels.share(&mut spec.node_selector);
        self.affinity(spec);
        self.tolerations.share_list(&mut spec.tolerations);
        self.spreads.share_list(&mut spec.topology_spread_constraints);
        self.security_contexts.share_some(&mut spec.security_context);
        self.requirements.share_some(&mut spec.resources);
    }
}

struct Interner<T: ?Sized>(FxHashSet<Arc<T>>);

impl<T: ?Sized> Default for Interner<T> {
    fn default() -> Self {
        Self(FxHashSet::default())
    }
}

impl<T: Eq + Hash + ?Sized> Interner<T> {
    fn share(&mut self, part: &mut Arc<T>) {
        match self.0.get(part) {
            Some(known) => *part = known.clone(),
            None => _ = self.0.insert(part.clone()),
        }
    }

    fn share_some(&mut self, part: &mut Option<Arc<T>>) {
        if let Some(part) = part {
            self.share(part);
        }
    }
}

impl<T: Clone + Eq + Hash> Interner<Vec<T>> {
    /// The parser leaves room for more elements, which a clone does not.
    fn share_list(&mut self, list: &mut Arc<Vec<T>>) {
        match self.0.get(list) {
            Some(known) => *list = known.clone(),
            None => {
                *list = Arc::new(list.to_vec());
                self.0.insert(list.clone());
            }
        }
    }
}
