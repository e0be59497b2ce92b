//! One way to settle a finding.

use super::{action::Action, manager};
use crate::{objects::Metadata, rules::Cost, scenario::Change};

#[derive(Clone, Debug)]
pub struct Fix {
    pub actions: Vec<Action>,
    /// What Kubernetes does by itself in answer to them.
    pub consequences: Vec<Change>,
    pub cost: Cost,
    pub summary: String,
    pub caution: Option<String>,
}

impl Fix {
    pub fn new(action: Action, cost: Cost, summary: impl Into<String>) -> Self {
        Self::of_all(vec![action], cost, summary)
    }

    pub fn of_all(actions: Vec<Action>, cost: Cost, summary: impl Into<String>) -> Self {
        Self { actions, consequences: Vec::new(), cost, summary: summary.into(), caution: None }
    }

    /// Names the object that it changes, whose manager may change it back.
    pub fn changing(self, metadata: &Metadata) -> Self {
        Self { caution: manager::caution(metadata), ..self }
    }
}
