//! Sets what workloads and budgets count beside the pods that were read. No two lists are of one instant.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{
    Budget, Controller, Kind, Metadata, Objects, OwnerReference, Pod, Text, condition, within,
};

/// A namespace, a kind and a name.
type ObjectKey<'a> = (&'a str, &'a str, &'a str);

#[derive(Clone, Copy, Default)]
struct Owned {
    all: i64,
    /// Neither finished nor terminating.
    active: i64,
}

fn key(controller: &Controller) -> ObjectKey<'_> {
    (&controller.metadata.namespace, &controller.kind, &controller.metadata.name)
}

fn owner_key(metadata: &Metadata) -> Option<ObjectKey<'_>> {
    let owner = metadata.controller()?;
    Some((&metadata.namespace, owner.built_in_kind()?, &owner.name))
}

impl OwnerReference {
    /// The kind, if it is one of Kubernetes' own and no custom resource of the same name.
    pub fn built_in_kind(&self) -> Option<&str> {
        let group = self.api_version.rsplit_once('/').map_or("", |(group, _)| group);
        ["", "apps", "batch", "extensions"].contains(&group).then_some(self.kind.as_str())
    }
}

impl Pod {
    pub fn is_ready(&self) -> bool {
        condition(&self.status.conditions, "Ready")
            .is_some_and(|condition| condition.status == "True")
    }

    pub fn is_active(&self) -> bool {
        self.metadata.deletion_timestamp.is_none()
            && !["Succeeded", "Failed"].contains(&self.status.phase.as_str())
    }
}

impl Controller {
    /// The pods that its status says it has.
    pub fn counted(&self) -> i64 {
        self.status.replicas.max(self.status.current_number_scheduled)
    }

    pub fn fails_to_create(&self) -> bool {
        condition(&self.status.conditions, "ReplicaFailure")
            .is_some_and(|condition| condition.status == "True")
    }
}

impl Objects {
    fn pods_by_owner(&self) -> FxHashMap<ObjectKey<'_>, Owned> {
        let mut owned = FxHashMap::<_, Owned>::default();
        for siblings in self.pods.chunk_by(|a, b| a.metadata.has_same_owners(&b.metadata)) {
            if let Some(key) = owner_key(&siblings[0].metadata) {
                let count = owned.entry(key).or_default();
                count.all += siblings.len() as i64;
                count.active += siblings.iter().filter(|pod| pod.is_active()).count() as i64;
            }
        }
        owned
    }

    /// The controllers that count pods which were not read.
    pub fn short_of_pods(&self) -> Vec<&Controller> {
        let owned = self.pods_by_owner();
        let found =
            |controller: &Controller| owned.get(&key(controller)).map_or(0, |pods| pods.all);
        let all = self.controllers.iter().map(|controller| &**controller);
        all.filter(|controller| {
            controller.kind != Kind::Deployment.name() && controller.counted() > found(controller)
        })
        .collect()
    }

    /// Each owner that a pod or a controller names and that was not read, with its namespace.
    pub fn missing_owners(&self) -> BTreeSet<(Kind, &str, &str)> {
        let named =
            self.controllers.iter().filter_map(|controller| owner_key(&controller.metadata));
        let active = self.pods_by_owner().into_iter().filter(|(_, pods)| pods.active > 0);
        (named.chain(active.map(|(key, _)| key)))
            .filter_map(|(namespace, kind, name)| Some((Kind::of("", kind)?, namespace, name)))
            .filter(|(kind, namespace, name)| {
                kind.is_namespaced() && !self.has(*kind, namespace, name)
            })
            .collect()
    }

    /// Where the lists disagree as they do while a workload scales or rolls.
    pub fn namespaces_in_flux(&self) -> BTreeSet<Text> {
        let owned = self.pods_by_owner();
        let mut sets = FxHashMap::<_, Vec<&Controller>>::default();
        for set in &self.controllers {
            owner_key(&set.metadata)
                .into_iter()
                .for_each(|key| sets.entry(key).or_default().push(set));
        }
        let is_read = |kind| self.origin.collected.contains(&kind);
        let disagrees = |controller: &Controller| {
            let pods = owned.get(&key(controller)).copied().unwrap_or_default();
            match Kind::of("", &controller.kind) {
                Some(Kind::Deployment) if is_read(Kind::ReplicaSet) => disagrees_with_sets(
                    controller,
                    sets.get(&key(controller)).map_or(&[], Vec::as_slice),
                ),
                Some(Kind::ReplicaSet | Kind::ReplicationController) => {
                    controller.counted() != pods.active
                        || (controller.spec.replicas != Some(pods.active)
                            && !controller.fails_to_create())
                }
                Some(Kind::StatefulSet) => {
                    controller.counted() != pods.all || controller.spec.replicas != Some(pods.all)
                }
                Some(Kind::DaemonSet) => controller.counted() > pods.all,
                _ => false,
            }
        };
        let workloads = self
            .controllers
            .iter()
            .filter(|controller| disagrees(controller))
            .map(|controller| &controller.metadata);
        let budgets =
            self.budgets.iter().filter(|budget| self.lags(budget)).map(|budget| &budget.metadata);
        let orphans = self.missing_owners().into_iter().filter(|(kind, ..)| is_read(*kind));
        (workloads.chain(budgets).map(|metadata| metadata.namespace.clone()))
            .chain(orphans.map(|(_, namespace, _)| namespace.into()))
            .collect()
    }

    /// Only a budget that allows nothing is worth matching against its pods.
    fn lags(&self, budget: &Budget) -> bool {
        let Some((status, selector)) = budget.status.as_ref().zip(budget.spec.selector.as_ref())
        else {
            return false;
        };
        let healthy = || {
            let near = within(&self.pods, &budget.metadata.namespace).iter();
            near.filter(|pod| {
                selector.matches(&pod.metadata.labels) && pod.is_active() && pod.is_ready()
            })
        };
        status.observed_generation < budget.metadata.generation
            || (status.disruptions_allowed <= 0
                && status.current_healthy != healthy().count() as i64)
    }
}

/// During a rollout its sets want more or fewer pods than it does.
fn disagrees_with_sets(deployment: &Controller, sets: &[&Controller]) -> bool {
    let counted = sets.iter().fold(0, |sum: i64, set| sum.saturating_add(set.counted()));
    let wanted: Vec<i64> =
        sets.iter().filter_map(|set| set.spec.replicas).filter(|replicas| *replicas > 0).collect();
    counted != deployment.counted()
        || (wanted.len() < 2 && deployment.spec.replicas != Some(wanted.iter().sum()))
}
