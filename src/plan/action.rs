//! What an operator can be told to do. One value gives both the commands and the change to the
//! scenario, so what is printed is what was simulated.

use std::mem::{Discriminant, discriminant};

use serde_json::{Value, json};

use crate::objects::{Kind, Labels, ObjectRef, Objects, Text};
use crate::scenario::{Change, Edit, Setting};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Autoscaling {
    pub autoscaler: ObjectRef,
    /// What it calls its fewest and its most replicas.
    pub fields: [&'static str; 2],
    pub min: Option<i64>,
    pub max: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Set(Setting),
    /// `before` is the object as it was read, which the undo goes back to.
    Patch {
        object: ObjectRef,
        before: Value,
        edits: Vec<Edit>,
    },
    Delete {
        object: ObjectRef,
        uid: Text,
    },
    Scale {
        workload: ObjectRef,
        from: i64,
        to: i64,
        /// The pod that the new ones will resemble.
        like: ObjectRef,
        through: Option<Box<Autoscaling>>,
    },
    Uncordon(ObjectRef),
    /// Evicts the pods with these labels from one node, and keeps their replacements off it.
    Move {
        workload: ObjectRef,
        replicas: i64,
        node: Text,
        selector: String,
        /// Each pod, and a node that has room for it.
        destinations: Vec<(ObjectRef, Text)>,
    },
    CreatePriorityClass {
        class: ObjectRef,
        value: i64,
    },
    CreateServiceAccount(ObjectRef),
    /// It keeps one of the pods with these labels.
    CreateBudget {
        budget: ObjectRef,
        labels: Labels,
    },
    /// Writes to a budget, and leaves it as it was.
    RecountBudget(ObjectRef),
    AwaitPod(ObjectRef),
}

impl Autoscaling {
    /// The autoscaler as it was read, and the edits with which it keeps so many replicas.
    pub fn raised_to(&self, replicas: i64) -> (Value, Vec<Edit>) {
        let [min, max] = self.fields;
        let is_capped = self.max.is_some_and(|max| max < replicas);
        let fields = [min].into_iter().chain(is_capped.then_some(max));
        let edits = fields.map(|field| Edit::set(["spec", field], replicas)).collect();
        (json!({"spec": {min: self.min, max: self.max}}), edits)
    }
}

/// Actions with the same target change the same thing, and become one step.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Setting(Discriminant<Setting>),
    Object(Discriminant<Action>, ObjectRef),
    Move(ObjectRef, Text),
}

impl Action {
    pub fn patch(objects: &Objects, object: ObjectRef, edits: Vec<Edit>) -> Self {
        Self::Patch { before: objects.json(&object).unwrap_or_default(), object, edits }
    }

    pub fn changes(&self) -> Vec<Change> {
        let set = |object: &ObjectRef, field, value: Value| {
            Change::Edit(object.clone(), vec![Edit::set(["spec", field], value)])
        };
        let mut changes = match self {
            Self::Set(setting) => vec![Change::Set(*setting)],
            Self::Patch { object, edits, .. } => vec![Change::Edit(object.clone(), edits.clone())],
            Self::Delete { object, .. } => vec![Change::Delete(object.clone())],
            Self::Scale { workload, from, to, like, .. } => {
                vec![
                    set(workload, "replicas", json!(to)),
                    Change::AddReplicas(like.clone(), *from..*to),
                    Change::KeepReplicas(workload.clone(), *to),
                ]
            }
            Self::Uncordon(node) => vec![set(node, "unschedulable", json!(false))],
            Self::Move { destinations, .. } => {
                destinations.iter().map(|(pod, node)| set(pod, "nodeName", json!(node))).collect()
            }
            Self::AwaitPod(pod) => {
                let ready = json!([{"type": "Ready", "status": "True"}]);
                let edits = vec![
                    Edit::set(["status", "phase"], "Running"),
                    Edit::set(["status", "conditions"], ready),
                ];
                vec![Change::Edit(pod.clone(), edits)]
            }
            Self::CreatePriorityClass { class, value } => {
                vec![Change::Create(
                    Kind::PriorityClass,
                    json!({"metadata": {"name": class.name}, "value": value}),
                )]
            }
            Self::CreateServiceAccount(ObjectRef { namespace, name, .. }) => {
                vec![Change::Create(
                    Kind::ServiceAccount,
                    json!({"metadata": {"name": name, "namespace": namespace}}),
                )]
            }
            Self::CreateBudget { budget, labels } => {
                let metadata = json!({"name": budget.name, "namespace": budget.namespace});
                let spec = json!({"minAvailable": 1, "selector": {"matchLabels": labels}});
                vec![Change::Create(
                    Kind::PodDisruptionBudget,
                    json!({"metadata": metadata, "spec": spec}),
                )]
            }
            Self::RecountBudget(_) => Vec::new(),
        };
        changes.extend(self.written_budget().cloned().map(Change::AwaitBudget));
        changes
    }

    /// Any write to a budget makes the disruption controller compute its status again.
    pub fn written_budget(&self) -> Option<&ObjectRef> {
        match self {
            Self::Patch { object, .. } => {
                (object.built_in_kind() == Some(Kind::PodDisruptionBudget)).then_some(object)
            }
            Self::CreateBudget { budget, .. } | Self::RecountBudget(budget) => Some(budget),
            _ => None,
        }
    }

    pub fn relaxes_a_budget(&self) -> bool {
        matches!(self, Self::Patch { object, .. } | Self::Delete { object, .. }
            if object.built_in_kind() == Some(Kind::PodDisruptionBudget))
    }

    pub fn only_waits(&self) -> bool {
        matches!(self, Self::AwaitPod(_))
    }

    pub fn takes_pods_out_of_a_budget(&self) -> bool {
        let selects = |edit: &Edit| edit.path.starts_with(&["spec".into(), "selector".into()]);
        let object = match self {
            Self::Patch { object, edits, .. } if edits.iter().any(selects) => object,
            Self::Delete { object, .. } => object,
            _ => return false,
        };
        object.built_in_kind() == Some(Kind::PodDisruptionBudget)
    }

    pub fn target(&self) -> Target {
        match self {
            Self::Set(setting) => Target::Setting(discriminant(setting)),
            Self::Move { workload, node, .. } => Target::Move(workload.clone(), node.clone()),
            Self::Patch { object, .. }
            | Self::Delete { object, .. }
            | Self::Scale { workload: object, .. }
            | Self::Uncordon(object)
            | Self::AwaitPod(object)
            | Self::CreateServiceAccount(object)
            | Self::CreateBudget { budget: object, .. }
            | Self::CreatePriorityClass { class: object, .. }
            | Self::RecountBudget(object) => Target::Object(discriminant(self), object.clone()),
        }
    }

    /// `None` for a change to the drain.
    pub fn object(&self) -> Option<ObjectRef> {
        match self.target() {
            Target::Setting(_) => None,
            Target::Object(_, object) | Target::Move(object, _) => Some(object),
        }
    }

    /// Whether it leaves nothing of an earlier action with the same target.
    pub fn overwrites(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Patch { edits, .. }, Self::Patch { edits: older, .. }) => {
                edits == older
                    || older.iter().all(|old| edits.iter().any(|new| new.overwrites(old)))
            }
            _ => true,
        }
    }

    /// Takes in a later action with the same target, keeping what is to be restored.
    pub fn absorb(&mut self, later: &Self) {
        match (&mut *self, later) {
            (Self::Patch { edits, .. }, Self::Patch { edits: more, .. }) => {
                edits.extend(more.iter().cloned())
            }
            (Self::Scale { to, .. }, Self::Scale { to: new, .. }) => *to = *new,
            _ => *self = later.clone(),
        }
    }
}
