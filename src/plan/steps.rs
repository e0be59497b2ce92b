//! The steps of a plan. Fixes that change the same thing become one step, with one undo.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    action::{Action, Target},
    fix::Fix,
};
use crate::{
    cluster::{Cluster, Health, PodId},
    objects::{Kind, Object, ObjectRef},
    rules::Cost,
};

/// Older budgets have no condition to wait for.
const BUDGET_CONDITION_FROM: u32 = 21;

pub struct Step {
    pub action: Action,
    cost: Cost,
    caution: Option<String>,
    /// The actions that it is made of and that still hold, each with its fix's summary.
    clauses: Vec<(Action, String)>,
}

/// What shows that a step has taken effect.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Wait {
    Budget(ObjectRef),
    Replicas(ObjectRef, i64),
}

#[derive(Default)]
pub struct Steps {
    pub all: Vec<Step>,
    places: FxHashMap<Target, usize>,
}

impl Step {
    pub fn as_fix(&self) -> Fix {
        let summary = self.clauses.iter().map(|(_, summary)| summary).join("; and ");
        Fix { caution: self.caution.clone(), ..Fix::new(self.action.clone(), self.cost, summary) }
    }
}

impl Steps {
    pub fn add(&mut self, action: &Action, fix: &Fix) {
        let clause = (action.clone(), fix.summary.clone());
        let place = *self.places.entry(action.target()).or_insert(self.all.len());
        let Some(step) = self.all.get_mut(place) else {
            let (action, caution) = (action.clone(), fix.caution.clone());
            return self.all.push(Step { action, cost: fix.cost, caution, clauses: vec![clause] });
        };
        step.clauses.retain(|(earlier, _)| !action.overwrites(earlier));
        step.clauses.push(clause);
        step.cost = step.cost.max(fix.cost);
        step.action.absorb(action);
    }

    pub fn change_the_cluster(&self) -> bool {
        self.all.iter().any(|step| !matches!(step.action, Action::Set(_)))
    }

    /// They come after all changes, and only for budgets that will open: another would wait in vain.
    pub fn waits(&self, changed: &Cluster<'_>) -> Vec<Wait> {
        let budget =
            |budget: &ObjectRef| will_open(changed, budget).then(|| Wait::Budget(budget.clone()));
        let wait = |step: &Step| match &step.action {
            Action::Patch { object, .. }
                if object.built_in_kind() == Some(Kind::PodDisruptionBudget) =>
            {
                budget(object)
            }
            Action::Scale { workload, to, budget: opened, .. } => opened
                .as_ref()
                .and_then(budget)
                .or_else(|| Some(Wait::Replicas(workload.clone(), *to))),
            _ => None,
        };
        self.all.iter().filter_map(wait).unique().collect()
    }
}

fn will_open(cluster: &Cluster<'_>, ObjectRef { namespace, name, .. }: &ObjectRef) -> bool {
    let found =
        cluster.budgets.binary_search_by(|budget| budget.object.key().cmp(&(namespace, name)));
    found.is_ok_and(|id| {
        let budget = &cluster.budgets[id];
        let is_added = |pod: &&PodId| {
            cluster.pods[**pod].object.is_planned
                && cluster.pods[**pod].health == Health::Unscheduled
        };
        let healthy = budget.healthy + budget.pods.iter().filter(is_added).count() as i64;
        budget.unscalable.is_empty()
            && budget.allowed_with(healthy) > 0
            && !cluster.is_older_than(BUDGET_CONDITION_FROM)
    })
}
