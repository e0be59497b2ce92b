//! One way to settle a finding.

use super::action::Action;
use super::manager;
use super::steps::Wait;
use crate::objects::{Metadata, ObjectRef};
use crate::rules::Cost;
use crate::scenario::Change;

/// What only a person knows, and must affirm before a fix runs.
#[derive(Clone, Debug)]
pub struct Confirmation {
    /// The value of the script's `--confirm` that answers it, such as `uncordon/worker-1`.
    pub name: String,
    pub question: String,
}

#[derive(Clone, Debug)]
pub struct PlannedFix {
    pub actions: Vec<Action>,
    /// What Kubernetes does by itself in answer to them.
    pub consequences: Vec<Change>,
    /// What shows that it has taken effect, where its actions do not tell.
    pub wait: Option<Wait>,
    pub cost: Cost,
    /// The protection that it lowers until it is undone.
    pub weakens: Option<String>,
    pub confirmation: Option<Confirmation>,
    /// Whole sentences: what to do, and then what comes of it.
    pub summary: String,
    pub is_in_plan: bool,
    pub caution: Option<String>,
    /// Why the plan does not take it, and what to do instead.
    pub objection: Option<String>,
    /// It would not work, so only the objection is shown.
    pub is_void: bool,
    /// It would work if this workload were declared interchangeable.
    pub needs_word_on: Option<ObjectRef>,
    /// The rule's advice that outranks it.
    pub advice: Vec<String>,
}

/// Sorts fixes, the least harmful first. Data that is lost stays lost, and a protection comes back.
pub fn harm(cost: Cost, is_weakening: bool) -> impl Ord {
    (cost == Cost::DataLoss, is_weakening, cost)
}

impl PlannedFix {
    pub fn new(action: Action, cost: Cost, summary: impl Into<String>) -> Self {
        Self::of_all(vec![action], cost, summary)
    }

    pub fn of_all(actions: Vec<Action>, cost: Cost, summary: impl Into<String>) -> Self {
        Self {
            actions,
            consequences: Vec::new(),
            wait: None,
            cost,
            weakens: None,
            confirmation: None,
            summary: summary.into(),
            is_in_plan: false,
            caution: None,
            objection: None,
            is_void: false,
            needs_word_on: None,
            advice: Vec::new(),
        }
    }

    /// Says why the obvious command is none.
    pub fn void(objection: String) -> Self {
        Self {
            objection: Some(objection),
            is_void: true,
            ..Self::of_all(Vec::new(), Cost::Safe, "")
        }
    }

    /// A fix can have thousands of actions, and the step of each needs only its words.
    pub fn without_changes(&self) -> Self {
        Self {
            wait: self.wait.clone(),
            weakens: self.weakens.clone(),
            confirmation: self.confirmation.clone(),
            caution: self.caution.clone(),
            advice: self.advice.clone(),
            ..Self::of_all(Vec::new(), self.cost, &self.summary)
        }
    }

    /// Names the object that it changes, whose manager may change it back.
    pub fn changing(self, metadata: &Metadata) -> Self {
        match manager::reverts_at_once(metadata) {
            Some((manager, place)) => Self::void(format!(
                "{manager} would revert a change to {} immediately. Make this change in {place} instead: {}",
                metadata.name, self.summary
            )),
            None => Self { caution: manager::caution(metadata).or(self.caution), ..self },
        }
    }

    pub fn asking(self, name: String, question: String) -> Self {
        Self { confirmation: Some(Confirmation { name, question }), ..self }
    }

    pub fn weakening(self, protection: String) -> Self {
        Self { weakens: Some(protection), ..self }
    }

    /// With an objection, it stays among the finding's fixes and out of the plan.
    pub fn unless(self, objection: Option<String>) -> Self {
        Self { objection: objection.or(self.objection), ..self }
    }
}
