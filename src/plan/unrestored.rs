//! Reads the marks that earlier scripts left, and turns those that a plan can have written into
//! their undo. Anybody who may annotate an object can write a mark, so no other is acted on.

use std::cmp::Reverse;

use itertools::Itertools;
use serde_json::{Value, json};

use super::marks::{self, UndoRecord};
use super::remedies::NEVER_DOWN_SUFFIX;
use super::{Action, Guard, Kubectl, Mark};
use crate::cluster::describes_machine;
use crate::drain::ENFORCE_LABEL;
use crate::objects::{Kind, ObjectRef, Objects, is_plain_name, mark_key};
use crate::scenario::{Edit, PathKey};

/// What one mark stands for.
pub struct EarlierChange {
    /// The object that has the mark.
    pub object: ObjectRef,
    /// It follows the object's name, as in "was changed".
    pub description: String,
    /// A plan can have written the mark.
    pub is_ours: bool,
    pub undo: Option<Undo>,
    pub mark: Mark,
    /// The command that takes the mark off. `None` where the undo deletes the marked object.
    pub unmark: Option<String>,
}

pub struct Undo {
    pub command: String,
    pub guard: Option<Guard>,
}

type FieldValue = (Vec<PathKey>, Value);

/// In the order in which to undo them: the latest mark of each object first.
pub fn earlier_changes(objects: &Objects, kubectl: &Kubectl) -> Vec<EarlierChange> {
    let mut marks = marks::all(objects);
    // A deleted pod may need the Pod Security level or the quota that another step has lowered.
    marks.sort_by_key(|(object, number, value)| {
        let record = serde_json::from_str(value);
        let is_of_pod = matches!(record, Ok(UndoRecord::Deleted { kind: Kind::Pod, .. }));
        (!is_of_pod, Reverse(*number), object.clone())
    });
    let mut changes = Vec::new();
    for (object, number, value) in marks {
        let record = serde_json::from_str(value).ok();
        let was_created = matches!(record, Some(UndoRecord::Created));
        let read = record.and_then(|record| read(objects, &object, record, kubectl));
        let is_ours = read.is_some();
        let not_ours = "has a drain-preflight annotation that no plan wrote, so nothing is undone";
        let (description, undo) = read.unwrap_or((not_ours.into(), None));
        let key = mark_key(number);
        let first_line = value.split(char::is_control).next().unwrap_or_default();
        changes.push(EarlierChange {
            unmark: (!(was_created && is_ours))
                .then(|| kubectl.on("annotate", &object, &[&format!("{key}-")])),
            mark: Mark::new(&object, key, if is_ours { first_line.into() } else { String::new() }),
            object,
            description,
            is_ours,
            undo,
        });
    }
    changes
}

/// `None` where no plan writes such a mark on such an object.
fn read(
    objects: &Objects,
    marked: &ObjectRef,
    record: UndoRecord,
    kubectl: &Kubectl,
) -> Option<(String, Option<Undo>)> {
    let is_on_namespace = marked.built_in_kind() == Some(Kind::Namespace);
    match record {
        UndoRecord::Patched { from, to } => undo_patch(marked, &from, &to, kubectl),
        UndoRecord::UndoPatch(from) => {
            let custom = || objects.custom.iter().find(|custom| custom.reference == *marked);
            let present = objects.json(marked).or_else(|| Some(custom()?.fields.clone()))?;
            undo_patch(marked, &from, &present, kubectl)
        }
        UndoRecord::Created => {
            let is_creatable = match marked.built_in_kind()? {
                Kind::PriorityClass => !marked.name.starts_with("system-"),
                Kind::PodDisruptionBudget => marked.name.ends_with(NEVER_DOWN_SUFFIX),
                kind => kind == Kind::ServiceAccount,
            };
            let command = kubectl.on("delete", marked, &["--ignore-not-found"]);
            is_creatable.then(|| ("was created".into(), Some(Undo { command, guard: None })))
        }
        UndoRecord::Deleted { kind, name, uid, copy }
            if is_on_namespace && is_plain_name(&name) =>
        {
            let object = ObjectRef::new(kind, &marked.name, &name);
            let mut description = format!("had its {} {name} deleted", kind.name());
            let command = match (kind, copy) {
                (Kind::Pod, None) => {
                    description += ", whose copy is in the folder where `prepare` ran";
                    kubectl.commands(&Action::Delete { object, uid: uid.into() })?.undo?
                }
                (Kind::PodDisruptionBudget | Kind::LimitRange, Some(copy)) => {
                    kubectl.create_from(&object, &fresh_manifest(&object, &copy)?)
                }
                _ => return None,
            };
            Some((description, Some(Undo { command, guard: None })))
        }
        UndoRecord::CreateSavedObjects if is_on_namespace => {
            let description =
                "had objects deleted, which only the script that deleted them brings back";
            Some((description.into(), None))
        }
        UndoRecord::Deleted { .. } | UndoRecord::CreateSavedObjects => None,
    }
}

/// The copy without what the API server sets. `None` if it is of another object than the mark names.
fn fresh_manifest(object: &ObjectRef, copy: &Value) -> Option<Value> {
    let kind = Kind::of(copy["apiVersion"].as_str()?, copy["kind"].as_str()?)?;
    let metadata = &copy["metadata"];
    let named = ObjectRef::new(kind, metadata["namespace"].as_str()?, metadata["name"].as_str()?);
    let mut kept = metadata.as_object()?.clone();
    kept.retain(|field, _| {
        ["name", "namespace", "labels", "annotations", "ownerReferences"].contains(&&**field)
    });
    (named == *object).then(|| {
        json!({"apiVersion": copy["apiVersion"], "kind": kind, "metadata": kept, "spec": copy["spec"]})
    })
}

/// Builds the step again from the mark, so that its undo and guard are those of the first script.
fn undo_patch(
    object: &ObjectRef,
    from: &Value,
    to: &Value,
    kubectl: &Kubectl,
) -> Option<(String, Option<Undo>)> {
    let fields = fields_of(from, &[]);
    let (mut before, mut edits, mut clauses) = (json!({}), Vec::new(), Vec::new());
    for (path, old) in fields {
        let new = path.iter().try_fold(to, |parent, key| key.find(parent)).unwrap_or(&Value::Null);
        let names = path
            .iter()
            .map(|(PathKey::Field(name) | PathKey::Named(name))| name.as_str())
            .collect_vec();
        if !is_changed_by_plans(object, &names, &old, new) {
            return None;
        }
        let shown = if old.is_null() { "unset".into() } else { old.to_string() };
        clauses.push(format!("{} was {shown}", names.last()?));
        edits.push(match new {
            Value::Null => Edit::remove(path.clone()),
            value => Edit::set(path.clone(), value.clone()),
        });
        if !old.is_null() {
            Edit::set(path, old).apply(&mut before);
        }
    }
    let step = kubectl.commands(&Action::Patch { object: object.clone(), before, edits })?;
    let undo = Undo { command: step.undo?, guard: step.guard?.of_undo() };
    Some((format!("was changed ({})", clauses.join(", ")), Some(undo)))
}

/// Each field that the patch sets or removes. A list is one field, except for that of webhooks.
fn fields_of(patch: &Value, path: &[PathKey]) -> Vec<FieldValue> {
    let below = |key: PathKey| [path, &[key]].concat();
    let mut fields = Vec::new();
    match patch {
        Value::Object(children) => {
            for (name, child) in children {
                let is_merge_key = name == "name" && matches!(path.last(), Some(PathKey::Named(_)));
                if !is_merge_key {
                    fields.extend(fields_of(child, &below(name.as_str().into())));
                }
            }
        }
        Value::Array(webhooks) if path == ["webhooks".into()] => {
            for webhook in webhooks {
                let name = webhook["name"].as_str().unwrap_or_default();
                fields.extend(fields_of(webhook, &below(PathKey::Named(name.into()))));
            }
        }
        _ => {}
    }
    if fields.is_empty() {
        fields.push((path.to_vec(), patch.clone()));
    }
    fields
}

/// Whether a remedy changes this field of this kind from `old` to `new`. A test holds every
/// plan's marks against this list.
fn is_changed_by_plans(object: &ObjectRef, path: &[&str], old: &Value, new: &Value) -> bool {
    let was_raised =
        old.as_i64().zip(new.as_i64()).is_some_and(|(old, new)| (1..=new).contains(&old));
    let is_amount = |value: &Value| value.is_null() || value.is_u64() || value.is_string();
    let Some(kind) = object.built_in_kind() else {
        let is_of_keda =
            object.group.as_deref() == Some("keda.sh") && object.kind == "ScaledObject";
        return is_of_keda
            && matches!(path, ["spec", "minReplicaCount" | "maxReplicaCount"])
            && (was_raised || old.is_null() || *old == 0);
    };
    match (kind, path) {
        (Kind::PodDisruptionBudget, ["spec", "minAvailable" | "maxUnavailable"]) => is_amount(old),
        (Kind::PodDisruptionBudget, ["spec", "unhealthyPodEvictionPolicy"]) => {
            old.is_null() || old == "IfHealthyBudget"
        }
        (Kind::PodDisruptionBudget, ["spec", "selector", "matchExpressions"]) => {
            let was_appended_to =
                |old: &Vec<Value>| new.as_array().is_some_and(|new| new.starts_with(old));
            old.is_null() || old.as_array().is_some_and(was_appended_to)
        }
        (
            Kind::Deployment | Kind::ReplicaSet | Kind::ReplicationController,
            ["spec", "replicas"],
        )
        | (Kind::HorizontalPodAutoscaler, ["spec", "minReplicas" | "maxReplicas"]) => {
            was_raised || (kind == Kind::HorizontalPodAutoscaler && *old == 0)
        }
        (Kind::Job, ["spec", "suspend"]) => old.is_null() || *old == false,
        (Kind::Job, ["spec", "parallelism"]) => old.is_u64() && old.as_u64() >= new.as_u64(),
        (Kind::Node, ["spec", "unschedulable"]) => *old == true,
        (Kind::Node, ["metadata", "labels", key]) => old.is_null() && !describes_machine(key),
        (Kind::Namespace, ["metadata", "labels", ENFORCE_LABEL]) => {
            old == "restricted" || old == "baseline"
        }
        (Kind::ResourceQuota, ["spec", "hard", _]) => !old.is_null() && is_amount(old),
        (Kind::ValidatingAdmissionPolicyBinding, ["spec", "validationActions"]) => {
            old.as_array().is_some_and(|actions| actions.contains(&"Deny".into()))
        }
        (
            Kind::ValidatingWebhookConfiguration | Kind::MutatingWebhookConfiguration,
            ["webhooks", name, "failurePolicy"],
        ) => is_plain_name(name) && (old.is_null() || old == "Fail"),
        _ => false,
    }
}
