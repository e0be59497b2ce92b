//! What undoing an action does, in words.

use itertools::Itertools;
use serde_json::Value;

use super::Action;
use crate::objects::ObjectRef;
use crate::scenario::{Edit, PathKey};
use crate::text::count;

fn restoring(object: &ObjectRef, before: &Value, edits: &[Edit]) -> String {
    let mut after = before.clone();
    for edit in edits {
        edit.apply(&mut after);
    }
    let mut sentences = Vec::new();
    for Edit { path, .. } in edits {
        let [old, new] =
            [before, &after].map(|object| path.iter().try_fold(object, |at, key| key.find(at)));
        let Some(PathKey::Field(field) | PathKey::Named(field)) = path.last() else { continue };
        let name = object.in_words();
        sentences.push(match old {
            _ if old == new => continue,
            None | Some(Value::Null) => format!("Remove {field} from {name}."),
            Some(Value::Array(_) | Value::Object(_)) => format!("Restore {field} of {name}."),
            Some(Value::String(text)) => format!("Restore {field} of {name} to {text}."),
            Some(value) => format!("Restore {field} of {name} to {value}."),
        });
    }
    sentences.into_iter().unique().join(" ")
}

impl Action {
    /// `None` where there is nothing to undo.
    pub fn undo_description(&self) -> Option<String> {
        Some(match self {
            Self::Patch { object, before, edits } => restoring(object, before, edits),
            Self::Scale { to, through: Some(autoscaling), .. } => {
                let (before, edits) = autoscaling.raised_to(*to);
                restoring(&autoscaling.autoscaler, &before, &edits)
            }
            Self::Scale { workload, from, .. } => {
                format!(
                    "Scale {} back to {}.",
                    workload.in_words(),
                    count(*from as usize, "replica")
                )
            }
            Self::Delete { object, .. } => {
                format!("Recreate {} from its saved manifest.", object.in_words())
            }
            Self::Uncordon(node) => format!("Cordon {} again.", node.name),
            Self::CreatePriorityClass { class: object, .. }
            | Self::CreateServiceAccount(object)
            | Self::CreateBudget { budget: object, .. } => format!("Delete {}.", object.in_words()),
            Self::Set(_) | Self::Move { .. } | Self::RecountBudget(_) | Self::AwaitPod(_) => {
                return None;
            }
        })
    }
}
