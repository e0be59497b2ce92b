//! The annotation that the script leaves on what it has changed, so that a later check finds it and
//! can say how to undo it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Action, Kubectl, commands::Patches};
use crate::{
    objects::{Kind, ObjectRef, PREPARED_MARK},
    scenario::Edit,
    text::quoted,
};

/// The annotation's value. It is data, and never a command: whoever may edit the object wrote it.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
enum Undo {
    Merge(Value),
    Strategic(Value),
    Delete,
    /// On a namespace.
    CreateSavedObjects,
}

/// The commands that set it, and take it off.
#[derive(Clone)]
pub struct Mark {
    pub set: String,
    pub clear: String,
}

fn patched(before: &Value, edits: &[Edit]) -> Undo {
    match Patches::new(before, edits) {
        Patches { style: "merge", undo, .. } => Undo::Merge(undo),
        Patches { undo, .. } => Undo::Strategic(undo),
    }
}

/// The object to mark.
fn undo(action: &Action) -> Option<(ObjectRef, Undo)> {
    Some(match action {
        Action::Patch { object, .. } if object.built_in_kind() == Some(Kind::Pod) => return None,
        Action::Patch { object, before, edits } => (object.clone(), patched(before, edits)),
        Action::Scale { to, through: Some(autoscaling), .. } => {
            let (before, edits) = autoscaling.raised_to(*to);
            (autoscaling.autoscaler.clone(), patched(&before, &edits))
        }
        Action::Scale { workload, from, .. } => {
            (workload.clone(), Undo::Merge(json!({"spec": {"replicas": from}})))
        }
        Action::Uncordon(node) => {
            (node.clone(), Undo::Merge(json!({"spec": {"unschedulable": true}})))
        }
        Action::Delete { object, .. } => {
            (ObjectRef::new(Kind::Namespace, "", &object.namespace), Undo::CreateSavedObjects)
        }
        Action::CreatePriorityClass { class: object, .. }
        | Action::CreateServiceAccount(object)
        | Action::CreateBudget { budget: object, .. } => (object.clone(), Undo::Delete),
        Action::Set(_) | Action::Move { .. } | Action::RecountBudget(_) | Action::AwaitPod(_) => {
            return None;
        }
    })
}

impl Kubectl {
    fn unmark(&self, verb: &str, object: &ObjectRef) -> String {
        self.on(verb, object, &[&format!("{PREPARED_MARK}-")])
    }

    /// The mark of an earlier plan is neither replaced nor taken off: it knows the first value.
    pub fn mark(&self, action: &Action) -> Option<Mark> {
        let (object, undo) = undo(action)?;
        let value = serde_json::to_string(&undo).ok()?;
        let probe = self.probe(&object, &format!("{{.metadata.annotations.{PREPARED_MARK}}}"));
        Some(Mark {
            set: self.on("annotate", &object, &[&format!("{PREPARED_MARK}={value}")]),
            clear: format!(
                "[ \"$({probe})\" != {} ] || {}",
                quoted(&value),
                self.unmark("annotate", &object)
            ),
        })
    }

    /// For an object with this annotation, or with none if it is a label: what was done to it, and
    /// the command that undoes it as far as the mark tells, and takes the mark off.
    pub fn undo_marked(
        &self,
        object: &ObjectRef,
        annotation: Option<&str>,
    ) -> (&'static str, String) {
        let unmark = self.unmark(if annotation.is_some() { "annotate" } else { "label" }, object);
        let patch = |style: &str, patch: Value| {
            (
                "was changed",
                format!(
                    "{} && {unmark}",
                    self.on("patch", object, &[style, "-p", &patch.to_string()])
                ),
            )
        };
        let is_creatable = matches!(
            object.built_in_kind(),
            Some(Kind::PriorityClass | Kind::ServiceAccount | Kind::PodDisruptionBudget)
        );
        match annotation.and_then(|text| serde_json::from_str(text).ok()) {
            Some(Undo::Merge(undo)) => patch("--type=merge", undo),
            Some(Undo::Strategic(undo)) => patch("--type=strategic", undo),
            Some(Undo::Delete) if is_creatable => ("was created", self.on("delete", object, &[])),
            Some(Undo::CreateSavedObjects) => (
                "lost objects, which only the script's own restore brings back from its folder",
                unmark,
            ),
            _ => ("was changed, and its mark does not say how", unmark),
        }
    }
}
