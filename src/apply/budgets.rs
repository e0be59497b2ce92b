//! Lets the disruption controller catch up with the budgets that a change bears on.
//! Upstream: pkg/controller/disruption/disruption.go, trySync.

use std::sync::Arc;

use itertools::Itertools;

use crate::cluster::Cluster;
use crate::objects::{Budget, BudgetStatus, Item, Objects, Pod, find, within};
use crate::scenario::{DrainRequest, Scenario};

/// Returns a note for each that only the real controller can compute.
pub fn compute_again(live: &Objects, objects: &mut Objects, moved: &[Arc<Pod>]) -> Vec<String> {
    let before =
        |budget: &Budget| find(&live.budgets, &budget.metadata.namespace, &budget.metadata.name);
    let moved = moved
        .iter()
        .map(|pod| (&pod.metadata.namespace, &pod.metadata.labels))
        .dedup()
        .into_group_map();
    let is_touched = |budget: &&Arc<Budget>| {
        let mut near = moved.get(&budget.metadata.namespace).into_iter().flatten();
        before(budget).is_none_or(|old| old.spec != budget.spec)
            || near.any(|labels| {
                budget.spec.selector.as_ref().is_some_and(|selector| selector.matches(labels))
            })
    };
    let mut part = Objects {
        budgets: objects.budgets.iter().filter(is_touched).cloned().collect(),
        ..Objects::default()
    };
    for namespace in part.budgets.iter().map(|budget| &budget.metadata.namespace).dedup() {
        part.pods.extend_from_slice(within(&objects.pods, namespace));
        part.controllers.extend_from_slice(within(&objects.controllers, namespace));
    }
    (part.origin, part.nodes) = (objects.origin.clone(), objects.nodes.clone());
    let scenario = Scenario::new(part, DrainRequest::default());
    let (cluster, mut notes) = (Cluster::new(&scenario), Vec::new());
    for budget in &cluster.budgets {
        // A stored status that counted the same controllers stands in for a custom resource's scale.
        let has_asked = before(budget.object).is_some_and(|old| {
            old.spec.needs_scale() && old.spec.selector == budget.object.spec.selector
        });
        let mut owners = budget
            .pods
            .iter()
            .filter_map(|pod| cluster.pods[*pod].owner)
            .map(|owner| owner.reference);
        let unknown = owners
            .find(|owner| owner.built_in_kind().is_none())
            .filter(|_| budget.needs_scale() && !has_asked);
        notes.extend(unknown.map(|owner| {
            format!("Only the cluster can tell whether PDB {}/{} can be computed: that needs the scale of {} {}.", budget.namespace(), budget.name(), owner.kind, owner.name)
        }));
        let status = unknown.is_none().then(|| BudgetStatus {
            observed_generation: budget.object.metadata.generation,
            disruptions_allowed: budget.allowed(),
            current_healthy: budget.healthy,
            desired_healthy: budget.desired,
            expected_pods: budget.expected,
            conditions: budget
                .object
                .status
                .iter()
                .filter(|_| has_asked)
                .flat_map(|status| status.conditions.clone())
                .collect(),
        });
        let spec = &budget.object.spec;
        let is_changed =
            spec.selector.is_some() && before(budget.object).is_none_or(|old| old.spec != *spec);
        objects.put(Item::Budget(Budget { status, is_changed, ..budget.object.clone() }));
    }
    notes
}
