//! The steps of a plan. Fixes that change the same thing become one step, with one undo.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::action::{Action, Target};
use super::fix::{Confirmation, PlannedFix};
use crate::cluster::{Cluster, Health, PodId};
use crate::objects::{Object, ObjectRef};
use crate::rules::Cost;

/// Older budgets have no condition to wait for.
const BUDGET_CONDITION_FROM: u32 = 21;

pub struct Step {
    pub action: Action,
    /// The actions that it is made of and that still hold, each with what its fix says.
    clauses: Vec<(Action, PlannedFix)>,
}

/// What shows that a step has taken effect.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Wait {
    Budget(ObjectRef),
    Replicas(ObjectRef, i64),
    Pod(ObjectRef),
}

#[derive(Default)]
pub struct Steps {
    pub all: Vec<Step>,
    places: FxHashMap<Target, usize>,
}

impl Step {
    pub fn as_fix(&self) -> PlannedFix {
        let fixes = || self.clauses.iter().map(|(_, fix)| fix);
        let cost = fixes().map(|fix| fix.cost).max().unwrap_or(Cost::Safe);
        let summary = fixes().map(|fix| &fix.summary).join(" ");
        let weakens = fixes().filter_map(|fix| fix.weakens.as_ref()).unique().join(" and ");
        let confirmations = || fixes().filter_map(|fix| fix.confirmation.as_ref());
        let question = confirmations().map(|asked| &asked.question).unique().join(" ");
        PlannedFix {
            confirmation: confirmations()
                .next()
                .map(|first| Confirmation { question, ..first.clone() }),
            caution: fixes().find_map(|fix| fix.caution.clone()),
            weakens: (!weakens.is_empty()).then_some(weakens),
            advice: fixes().flat_map(|fix| &fix.advice).unique().cloned().collect(),
            ..PlannedFix::new(self.action.clone(), cost, summary)
        }
    }
}

impl Steps {
    pub fn add(&mut self, action: &Action, fix: &PlannedFix) {
        let clause = (action.clone(), fix.without_changes());
        let place = *self.places.entry(action.target()).or_insert(self.all.len());
        let Some(step) = self.all.get_mut(place) else {
            return self.all.push(Step { action: action.clone(), clauses: vec![clause] });
        };
        step.clauses.retain(|(earlier, _)| !action.overwrites(earlier));
        step.clauses.push(clause);
        step.action.absorb(action);
    }

    pub fn change_the_cluster(&self) -> bool {
        self.all.iter().any(|step| !matches!(step.action, Action::Set(_)))
    }

    /// They come after all changes, and only for budgets that will open: another would wait in vain.
    pub fn waits(&self, changed: &Cluster<'_>) -> Vec<Wait> {
        let budget =
            |budget: &ObjectRef| will_open(changed, budget).then(|| Wait::Budget(budget.clone()));
        let wait = |step: &Step| {
            let of_fixes = step.clauses.iter().filter_map(|(_, fix)| match fix.wait.as_ref()? {
                Wait::Budget(opened) => budget(opened),
                other => Some(other.clone()),
            });
            let mut waits = of_fixes.collect_vec();
            waits.extend(match &step.action {
                Action::Scale { workload, to, .. } if waits.is_empty() => {
                    Some(Wait::Replicas(workload.clone(), *to))
                }
                Action::Move { workload, replicas, .. } => {
                    Some(Wait::Replicas(workload.clone(), *replicas))
                }
                other => other.written_budget().and_then(budget),
            });
            waits
        };
        self.all.iter().flat_map(wait).unique().collect()
    }
}

fn will_open(cluster: &Cluster<'_>, ObjectRef { namespace, name, .. }: &ObjectRef) -> bool {
    let found =
        cluster.budgets.binary_search_by(|budget| budget.object.key().cmp(&(namespace, name)));
    found.is_ok_and(|id| {
        let budget = &cluster.budgets[id];
        // The scheduler has not turned down a pod that a fix has added, or has made room for.
        let is_added = |pod: &&PodId| {
            cluster.pods[**pod].health == Health::Unscheduled
                && cluster.pods[**pod].object.status.conditions.is_empty()
        };
        let healthy = budget.healthy + budget.pods.iter().filter(is_added).count() as i64;
        budget.unscalable.is_empty()
            && budget.allowed_with(healthy) > 0
            && !cluster.is_older_than(BUDGET_CONDITION_FROM)
    })
}
