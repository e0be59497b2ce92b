//! What the scripts of earlier plans have changed, and nothing has restored.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Object, Restore, describe::object};
use crate::{
    objects::Objects,
    plan::{Kubectl, Mark, earlier_changes},
    text::plain,
};

#[derive(Clone, Serialize, JsonSchema)]
pub struct Unrestored {
    /// The object that has the mark.
    pub object: Object,
    pub description: String,
    /// A plan can have written the mark. Nothing that another mark says is offered or run.
    pub ours: bool,
    /// It undoes the change where that is possible, and takes the mark off.
    pub command: String,
    /// The step that the script's `restore` gets for it.
    #[serde(skip)]
    pub step: Option<Restore>,
    #[serde(skip)]
    pub mark: Mark,
}

impl Unrestored {
    pub fn sentence(&self) -> String {
        format!("{} {} {}", self.object.kind, self.object.path(), self.description)
    }
}

pub fn all(objects: &Objects, kubectl: &Kubectl) -> Vec<Unrestored> {
    let mut all = Vec::new();
    for change in earlier_changes(objects, kubectl) {
        let undo = change.undo.as_ref().map(|undo| undo.command.clone());
        let command = match (undo, change.unmark) {
            (Some(undo), Some(unmark)) => format!("{{ {undo}; }} && {unmark}"),
            (undo, unmark) => undo.or(unmark).unwrap_or_default(),
        };
        let mut unrestored = Unrestored {
            object: object(&change.object),
            description: plain(&change.description).into(),
            ours: change.is_ours,
            command,
            step: None,
            mark: change.mark.clone(),
        };
        if let Some(undo) = change.undo {
            unrestored.step = Some(Restore {
                description: format!("undo an earlier prepare: {}", unrestored.sentence()),
                command: undo.command,
                guard: undo.guard,
                mark: Some(change.mark),
                ownership: Default::default(),
            });
        }
        all.push(unrestored);
    }
    all
}
