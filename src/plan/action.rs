//! A change to the cluster or to the drain. One value gives both the commands and the change to
//! the model, so what is printed is what was simulated.

use std::sync::Arc;

use crate::{
    drain::{ENFORCE_LABEL, options::DrainOptions},
    objects::{
        Amount, BudgetSpec, Labels, Metadata, Object, Objects, Pod, PodStatus, PriorityClass,
        Quantity, Requirement, Text,
    },
    profile::Setting,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub namespace: String,
    pub name: String,
}

impl From<&Metadata> for Name {
    fn from(metadata: &Metadata) -> Self {
        Self { namespace: metadata.namespace.to_string(), name: metadata.name.to_string() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BudgetEdit {
    MinAvailable(i64),
    MaxUnavailable(i64),
    AlwaysAllow,
    Exclude(Requirement),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Autoscaling {
    pub name: String,
    pub min: i64,
    pub max: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Set(Setting),
    EditBudget {
        budget: Name,
        before: Box<BudgetSpec>,
        edits: Vec<BudgetEdit>,
    },
    WaitForBudget(Name),
    DeleteBudget {
        budget: Name,
        uid: String,
    },
    ScaleUp {
        kind: String,
        workload: Name,
        from: i64,
        to: i64,
        like: Name,
        autoscaler: Option<Autoscaling>,
        budget: Option<Name>,
    },
    DeletePod {
        pod: Name,
        uid: String,
    },
    KeepFinalizers {
        pod: Name,
        kept: Vec<Text>,
    },
    Uncordon(String),
    LabelNode {
        node: String,
        labels: Labels,
    },
    CreatePriorityClass {
        name: String,
        value: i64,
    },
    /// `None` takes the resource out of the quota.
    SetQuota {
        quota: Name,
        resource: String,
        before: Quantity,
        after: Option<Quantity>,
    },
    LiftPodSecurity {
        namespace: String,
        level: String,
    },
    FailOpen {
        kind: String,
        configuration: String,
        webhook: String,
    },
}

pub fn edited(before: &BudgetSpec, edits: &[BudgetEdit]) -> BudgetSpec {
    let mut spec = before.clone();
    for edit in edits {
        match edit {
            BudgetEdit::MinAvailable(n) => {
                (spec.min_available, spec.max_unavailable) = (Some(Amount::Count(*n)), None)
            }
            BudgetEdit::MaxUnavailable(n) => {
                (spec.min_available, spec.max_unavailable) = (None, Some(Amount::Count(*n)))
            }
            BudgetEdit::AlwaysAllow => {
                spec.unhealthy_pod_eviction_policy = Some("AlwaysAllow".into())
            }
            BudgetEdit::Exclude(requirement) => {
                spec.selector.get_or_insert_default().match_expressions.push(requirement.clone())
            }
        }
    }
    spec
}

fn position<T: Object>(all: &[Arc<T>], namespace: &str, name: &str) -> Result<usize, usize> {
    all.binary_search_by(|object| object.key().cmp(&(namespace, name)))
}

fn change<T: Object + Clone>(
    all: &mut [Arc<T>],
    namespace: &str,
    name: &str,
    edit: impl FnOnce(&mut T),
) {
    if let Ok(at) = position(all, namespace, name) {
        edit(Arc::make_mut(&mut all[at]));
    }
}

fn remove<T: Object>(all: &mut Vec<Arc<T>>, Name { namespace, name }: &Name) {
    if let Ok(at) = position(all, namespace, name) {
        all.remove(at);
    }
}

fn insert<T: Object>(all: &mut Vec<Arc<T>>, object: T) {
    if let Err(at) = position(all, object.key().0, object.key().1) {
        all.insert(at, Arc::new(object));
    }
}

/// As the disruption controller would, moments after a change.
fn refresh_status(objects: &mut Objects, Name { namespace, name }: &Name) {
    change(&mut objects.budgets, namespace, name, |budget| {
        if let Some(status) = &mut budget.status {
            (status.observed_generation, status.disruptions_allowed) =
                (budget.metadata.generation, i64::MAX);
        }
    });
}

impl Setting {
    pub fn apply(self, options: &mut DrainOptions) {
        match self {
            Self::Timeout(seconds) => options.flags.timeout = seconds,
            Self::GracePeriod(seconds) => {
                options.flags.grace_period = (seconds >= 0).then_some(seconds)
            }
            Self::Force => options.flags.force = true,
            Self::DeleteEmptyDirData => options.flags.delete_emptydir_data = true,
            Self::IgnoreDaemonSets => options.flags.ignore_daemonsets = true,
            Self::SkipWait(seconds) => options.flags.skip_wait = seconds,
            Self::DisableEviction => options.flags.disable_eviction = true,
            Self::MaxUnavailable(nodes) => options.procedure.max_unavailable = Amount::Count(nodes),
        }
    }
}

impl Action {
    pub fn apply(&self, objects: &mut Objects, options: &mut DrainOptions) {
        if let Self::CreatePriorityClass { .. }
        | Self::SetQuota { .. }
        | Self::LiftPodSecurity { .. }
        | Self::FailOpen { .. } = self
        {
            // Such a refusal is the likely reason why a controller reports that it cannot create pods.
            let failing = objects
                .controllers
                .iter_mut()
                .filter(|controller| !controller.status.conditions.is_empty());
            failing.for_each(|controller| Arc::make_mut(controller).status.conditions.clear());
        }
        match self {
            Self::Set(setting) => setting.apply(options),
            Self::EditBudget { budget, edits, .. } => {
                change(&mut objects.budgets, &budget.namespace, &budget.name, |b| {
                    b.spec = edited(&b.spec, edits)
                });
                refresh_status(objects, budget);
            }
            Self::WaitForBudget(budget) => refresh_status(objects, budget),
            Self::DeleteBudget { budget, .. } => remove(&mut objects.budgets, budget),
            Self::ScaleUp { kind, workload, from, to, like, .. } => {
                let key = (workload.namespace.as_str(), workload.name.as_str(), kind.as_str());
                let found = objects
                    .controllers
                    .binary_search_by(|c| (c.key().0, c.key().1, c.kind.as_str()).cmp(&key));
                if let Ok(at) = found {
                    Arc::make_mut(&mut objects.controllers[at]).spec.replicas = Some(*to);
                }
                let Ok(at) = position(&objects.pods, &like.namespace, &like.name) else { return };
                let model = Arc::clone(&objects.pods[at]);
                for replica in *from..*to {
                    let mut pod = Pod { status: PodStatus::default(), ..(*model).clone() };
                    (pod.metadata.name, pod.spec.node_name) =
                        (format!("{}-new{replica}", like.name).into(), Text::default());
                    insert(&mut objects.pods, pod);
                }
            }
            Self::DeletePod { pod, .. } => remove(&mut objects.pods, pod),
            Self::KeepFinalizers { pod, kept } => {
                change(&mut objects.pods, &pod.namespace, &pod.name, |pod| {
                    pod.metadata.finalizers.clone_from(kept)
                });
            }
            Self::Uncordon(node) => {
                change(&mut objects.nodes, "", node, |node| node.spec.unschedulable = false)
            }
            Self::LabelNode { node, labels } => change(&mut objects.nodes, "", node, |node| {
                let own = Arc::make_mut(&mut node.metadata.labels);
                labels.iter().for_each(|(key, value)| own.insert(key.into(), value.clone()));
            }),
            Self::CreatePriorityClass { name, .. } => {
                let metadata = Metadata { name: name.as_str().into(), ..Metadata::default() };
                insert(&mut objects.priority_classes, PriorityClass { metadata });
            }
            Self::SetQuota { quota, resource, after, .. } => {
                change(&mut objects.quotas, &quota.namespace, &quota.name, |quota| match after {
                    Some(after) => quota.spec.hard.insert(resource.as_str().into(), after.clone()),
                    None => quota.spec.hard.retain(|name| name != resource),
                })
            }
            Self::LiftPodSecurity { namespace, .. } => {
                change(&mut objects.namespaces, "", namespace, |namespace| {
                    Arc::make_mut(&mut namespace.metadata.labels)
                        .retain(|key| key != ENFORCE_LABEL);
                })
            }
            Self::FailOpen { kind, configuration, webhook } => {
                let all = objects.webhook_configurations.iter_mut();
                for found in all.filter(|c| {
                    c.kind == kind.as_str() && c.metadata.name == configuration.as_str()
                }) {
                    let named = Arc::make_mut(found)
                        .webhooks
                        .iter_mut()
                        .filter(|hook| hook.name == webhook.as_str());
                    named.for_each(|hook| hook.failure_policy = "Ignore".into());
                }
            }
        }
    }

    /// Two actions with the same key change the same thing, and become one step.
    pub fn key(&self) -> String {
        match self {
            Self::Set(setting) => format!("{:?}", std::mem::discriminant(setting)),
            Self::EditBudget { budget, .. } => format!("budget {budget:?}"),
            Self::ScaleUp { kind, workload, .. } => format!("scale {kind} {workload:?}"),
            Self::SetQuota { quota, resource, .. } => format!("quota {quota:?} {resource}"),
            other => format!("{other:?}"),
        }
    }

    /// Takes in a later action with the same key, keeping what is to be restored.
    pub fn absorb(&mut self, later: &Self) {
        match (&mut *self, later) {
            (Self::EditBudget { edits, .. }, Self::EditBudget { edits: more, .. }) => {
                edits.extend(more.iter().cloned())
            }
            (Self::ScaleUp { to, .. }, Self::ScaleUp { to: new, .. }) => *to = *new,
            (Self::SetQuota { after, .. }, Self::SetQuota { after: new, .. }) => {
                after.clone_from(new)
            }
            _ => *self = later.clone(),
        }
    }
}
