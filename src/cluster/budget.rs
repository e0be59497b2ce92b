//! PodDisruptionBudgets, computed as the disruption controller computes them.
//! Upstream: pkg/controller/disruption/disruption.go, getExpectedPodCount, getExpectedScale.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::template::is_set_by_controllers;
use super::{
    BudgetId, Cluster, Doubt, Health, LinkedPod, PodId, Recreation, SelectorIndex, WorkloadId,
};
use crate::objects::{self, Kind, ObjectRef, condition};

/// Before this release the eviction API passed over a budget whose selector is `{}`.
/// Upstream: kubernetes#119731, fixed by kubernetes#119732.
const EMPTY_SELECTOR_ENFORCED_FROM: u32 = 25;

pub struct LinkedBudget<'a> {
    pub object: &'a objects::Budget,
    pub pods: Vec<PodId>,
    pub expected: i64,
    pub desired: i64,
    pub healthy: i64,
    /// Without the DaemonSet pods of nodes that do not exist yet.
    pub healthy_as_read: i64,
    /// How many of its pods could be healthy at once.
    pub most_healthy: i64,
    /// Pods whose controller has no scale. One is enough to stop the budget from being computed.
    pub unscalable: Vec<PodId>,
    /// What each workload adds to `expected`, where it is the sum of several.
    pub scales: Vec<(WorkloadId, i64)>,
    /// The stored status, which is all that the eviction API reads, lags behind the pods or the spec.
    pub is_stale: bool,
    /// Pods that it or its workloads count, and that were not read. At best they are healthy.
    pub unseen: i64,
    /// Healthy pods that their workloads no longer want. At worst they are gone.
    pub surplus: i64,
}

impl<'a> LinkedBudget<'a> {
    pub fn name(&self) -> &'a str {
        &self.object.metadata.name
    }

    pub fn namespace(&self) -> &'a str {
        &self.object.metadata.namespace
    }

    pub fn reference(&self) -> ObjectRef {
        ObjectRef::of(Kind::PodDisruptionBudget, &self.object.metadata)
    }

    pub fn always_allows_unready(&self) -> bool {
        self.object.spec.unhealthy_pod_eviction_policy.as_deref() == Some("AlwaysAllow")
    }

    pub fn desired_of(&self, expected: i64) -> i64 {
        match (self.object.spec.max_unavailable, self.object.spec.min_available) {
            (Some(limit), _) => (expected - limit.of(expected)).max(0),
            (None, Some(limit)) => limit.of(expected),
            (None, None) => 0,
        }
    }

    pub fn allowed_with(&self, healthy: i64) -> i64 {
        if self.expected > 0 { (healthy - self.desired).max(0) } else { 0 }
    }

    pub fn allowed(&self) -> i64 {
        if self.unscalable.is_empty() { self.allowed_with(self.healthy) } else { 0 }
    }

    /// How many of its pods it lets be down, by its own numbers.
    pub fn slack(&self) -> i64 {
        self.allowed_with(self.most_healthy)
    }

    pub fn is_whole(&self) -> bool {
        self.healthy >= self.most_healthy
    }

    pub fn needs_scale(&self) -> bool {
        self.object.spec.needs_scale()
    }

    fn new(object: &'a objects::Budget, members: Vec<PodId>, cluster: &Cluster<'a>) -> Self {
        let pods = || members.iter().map(|pod| &cluster.pods[*pod]);
        let has_ended = |pod: &LinkedPod<'_>| pod.health == Health::Finished || pod.is_terminating;
        let live = pods()
            .filter(|pod| !has_ended(pod) || pod.recreation != Recreation::Never)
            .count() as i64;
        let mut budget = Self {
            object,
            expected: 0,
            desired: 0,
            healthy: pods().filter(|pod| pod.is_healthy()).count() as i64,
            healthy_as_read: pods().filter(|pod| pod.is_healthy() && !pod.object.is_planned).count()
                as i64,
            most_healthy: live,
            unscalable: Vec::new(),
            scales: Vec::new(),
            is_stale: false,
            unseen: 0,
            surplus: 0,
            pods: members,
        };
        if budget.needs_scale() {
            budget.add_up_scale(cluster);
        } else if object.spec.min_available.is_some() {
            budget.expected = budget.pods.len() as i64;
        }
        budget.desired = budget.desired_of(budget.expected);
        budget.weigh_counts(cluster);
        budget.most_healthy = (live + budget.unseen).max(budget.wanted_replicas(cluster));
        budget.is_stale |= budget.unscalable.is_empty()
            && object.status.as_ref().is_some_and(|stored| {
                stored.observed_generation < object.metadata.generation
                    || (stored.disruptions_allowed <= 0 && budget.allowed() > 0)
            })
            && !cluster.scenario.awaited_budgets.contains(&budget.reference());
        budget
    }

    /// By how many its stored count of healthy pods exceeds all the pods that it selects.
    pub fn counts_unread_pods(&self) -> i64 {
        let stored = self.object.status.as_ref();
        let stored =
            stored.filter(|status| status.observed_generation >= self.object.metadata.generation);
        stored.map_or(0, |status| status.current_healthy.clamp(0, i32::MAX.into()))
            - self.pods.len() as i64
    }

    fn weigh_counts(&mut self, cluster: &Cluster<'a>) {
        let workloads = self.pods.iter().map(|pod| cluster.pods[*pod].workload).dedup().unique();
        for workload in workloads.map(|id| &cluster.workloads[id]) {
            self.unseen += workload.unseen;
            self.surplus += workload.surplus;
        }
        if !cluster.scenario.awaited_budgets.contains(&self.reference()) {
            self.unseen = self.unseen.max(self.counts_unread_pods());
        }
    }

    /// The pods that it would cover if none were missing, where it covers whole workloads.
    fn wanted_replicas(&self, cluster: &Cluster<'a>) -> i64 {
        let Some(&first) = self.pods.first() else { return 0 };
        let workload = cluster.workload_of(first);
        let is_whole = workload.pods.len() == self.pods.len()
            && workload.object.is_some_and(|o| o.spec.replicas.is_some());
        if is_whole { workload.replicas().min(i32::MAX.into()) } else { 0 }
    }

    /// Whether it selects the pod by a label that neither the pod's template nor its controller sets.
    fn needs_added_label(&self, pod: &LinkedPod<'_>) -> bool {
        let template = pod
            .owner
            .and_then(|owner| owner.object)
            .map(|owner| &owner.spec.template.metadata.labels);
        let Some((selector, template)) =
            self.object.spec.selector.as_ref().zip(template.filter(|labels| !labels.is_empty()))
        else {
            return false;
        };
        let is_added = |key: &str| !is_set_by_controllers(key);
        selector
            .match_labels
            .iter()
            .any(|(key, value)| template.get(key) != Some(value) && is_added(key))
            || selector
                .match_expressions
                .iter()
                .any(|needed| !needed.matches(template) && is_added(&needed.key))
    }

    fn add_up_scale(&mut self, cluster: &Cluster<'a>) {
        let stored = self.object.status.as_ref();
        let has_failed = stored
            .and_then(|status| condition(&status.conditions, "DisruptionAllowed"))
            .is_some_and(|condition| condition.reason == "SyncFailed");
        let mut counted = FxHashSet::default();
        let mut unknown = Vec::new();
        for &id in &self.pods {
            let pod = &cluster.pods[id];
            match scale(pod) {
                ControllerScale::None => {}
                ControllerScale::Impossible => self.unscalable.push(id),
                ControllerScale::Unknown => unknown.push(id),
                ControllerScale::Known(replicas) if counted.insert(pod.workload) => {
                    self.expected += replicas;
                    self.scales.push((pod.workload, replicas));
                }
                ControllerScale::Known(_) => {}
            }
        }
        if self.scales.len() < 2 {
            self.scales = Vec::new();
        }
        // Only the controller can ask a custom resource for its scale, so its last answer stands.
        match stored {
            _ if unknown.is_empty() => {}
            _ if has_failed && self.unscalable.is_empty() => self.unscalable = unknown,
            Some(stored) if stored.expected_pods > 0 => {
                self.expected = stored.expected_pods.min(i32::MAX.into())
            }
            _ => (self.expected, self.is_stale) = (self.expected + unknown.len() as i64, true),
        }
    }
}

enum ControllerScale {
    None,
    Known(i64),
    Unknown,
    Impossible,
}

fn scale(pod: &LinkedPod<'_>) -> ControllerScale {
    let Some(owner) = pod.owner else { return ControllerScale::None };
    let lacks_deployment = |set: &objects::Controller| {
        owner.parent.is_none()
            && set.metadata.controller().is_some_and(|r| r.built_in_kind() == Some("Deployment"))
    };
    match owner.parent.or(owner.object) {
        _ if ["Job", "DaemonSet", "Node"].iter().any(|kind| owner.is(kind)) => {
            ControllerScale::Impossible
        }
        Some(object) if !lacks_deployment(object) => {
            ControllerScale::Known(object.spec.replicas.unwrap_or(1).clamp(0, i32::MAX.into()))
        }
        _ => ControllerScale::Unknown,
    }
}

impl Cluster<'_> {
    pub(super) fn link_budgets(&mut self) {
        let objects = &self.objects.budgets;
        let enforces_empty = self.reaches(EMPTY_SELECTOR_ENFORCED_FROM);
        let selectors: Vec<_> = (objects.iter().enumerate())
            .filter_map(|(at, budget)| {
                let selector =
                    budget.spec.selector.as_ref().filter(|s| enforces_empty || !s.is_empty())?;
                Some((BudgetId::new(at), Some(budget.metadata.namespace.as_str()), selector))
            })
            .collect();
        let index = SelectorIndex::new(&selectors);
        for template in &mut self.templates {
            template.budgets = index.matching(template.namespace(), template.labels()).into();
        }
        let mut members = vec![Vec::new(); objects.len()];
        for (id, pod) in self.pods.iter_enumerated() {
            for budget in &self.templates[pod.template].budgets {
                members[budget.index()].push(id);
            }
        }
        self.budgets = objects
            .iter()
            .zip(members)
            .map(|(object, pods)| LinkedBudget::new(object, pods, self))
            .collect();

        for budget in &self.budgets {
            // Replicas share a template, so one answer serves for all of them.
            for replicas in budget
                .pods
                .chunk_by(|a, b| self.pods[*a].template == self.pods[*b].template)
                .collect::<Vec<_>>()
            {
                if budget.needs_added_label(&self.pods[replicas[0]]) {
                    replicas.iter().for_each(|pod| {
                        self.pods[*pod].doubt = self.pods[*pod].doubt.or(Some(Doubt::AddedLabel))
                    });
                }
            }
        }

        // A controller that answers for its scale has promised to keep that many pods.
        let scaled = self
            .budgets
            .iter()
            .filter(|b| b.needs_scale() && b.unscalable.is_empty() && !b.is_stale);
        for &pod in scaled.flat_map(|budget| &budget.pods) {
            self.pods[pod].doubt.take_if(|doubt| *doubt == Doubt::CustomController);
        }
    }
}
