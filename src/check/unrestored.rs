//! What the scripts of earlier plans have changed, and nothing has restored.

use super::Restore;
use crate::assess::ObjectName;
use crate::objects::Objects;
use crate::plan::{Kubectl, Mark, earlier_changes};
use crate::text::plain;

pub struct Unrestored {
    /// The object that has the mark.
    pub object: ObjectName,
    pub description: String,
    /// A plan can have written the mark. Nothing that another mark says is offered or run.
    pub ours: bool,
    /// It undoes the change where that is possible, and takes the mark off.
    pub command: String,
    /// The step that the script's `restore` gets for it.
    pub step: Option<Restore>,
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
            object: (&change.object).into(),
            description: plain(&change.description).into(),
            ours: change.is_ours,
            command,
            step: None,
            mark: change.mark.clone(),
        };
        if let Some(undo) = change.undo {
            unrestored.step = Some(Restore {
                description: format!("Undo an earlier prepare: {}.", unrestored.sentence()),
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
