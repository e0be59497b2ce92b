//! The shell commands that carry out an action, and undo it. Each is safe to run twice.

use serde_json::{Map, Value, json};

use super::action::{Action, Name, edited};
use crate::{
    drain::{ENFORCE_LABEL, options::Flags},
    objects::BudgetSpec,
    text::{command, quoted},
};

const WAIT: &str = "--timeout=10m";

/// Builds kubectl commands for the context that the user named.
#[derive(Clone, Default)]
pub struct Kubectl {
    pub context: Option<String>,
}

pub struct Commands {
    pub change: String,
    pub undo: Option<String>,
}

/// A merge patch from one spec to the other. Lists are replaced whole, and null removes a field.
fn budget_patch(from: &BudgetSpec, to: &BudgetSpec) -> Value {
    let fields = |spec: &BudgetSpec| {
        let expressions =
            spec.selector.as_ref().map(|s| &s.match_expressions).filter(|list| !list.is_empty());
        [
            ("minAvailable", json!(spec.min_available)),
            ("maxUnavailable", json!(spec.max_unavailable)),
            ("unhealthyPodEvictionPolicy", json!(spec.unhealthy_pod_eviction_policy)),
            ("selector", json!({"matchExpressions": expressions})),
        ]
    };
    let changed = fields(from).into_iter().zip(fields(to)).filter(|(old, new)| old != new);
    json!({"spec": changed.map(|(_, (field, value))| (field.to_string(), value)).collect::<Map<_, _>>()})
}

impl Kubectl {
    fn run(&self, namespace: &str, words: &[&str]) -> String {
        let context = self.context.iter().flat_map(|context| ["--context", context]);
        let namespace = ["-n", namespace].into_iter().filter(|_| !namespace.is_empty());
        command(
            ["kubectl"].into_iter().chain(context).chain(namespace).chain(words.iter().copied()),
        )
    }

    /// `kind/name` keeps a name from being read as a flag.
    fn on(&self, verb: &str, kind: &str, object: &Name, rest: &[&str]) -> String {
        self.run(&object.namespace, &[&[verb, &format!("{kind}/{}", object.name)], rest].concat())
    }

    fn patch(&self, kind: &str, object: &Name, patch: &Value) -> String {
        self.on("patch", kind, object, &["--type=merge", "-p", &patch.to_string()])
    }

    fn exists(&self, kind: &str, object: &Name) -> String {
        format!("{} >/dev/null 2>&1", self.on("get", kind, object, &[]))
    }

    /// A node's name can start with nothing but a letter or a digit, unless the snapshot was tampered with.
    pub fn on_node(&self, verb: &str, node: &str, rest: &[&str]) -> String {
        let node = if node.starts_with('-') { format!("node/{node}") } else { node.into() };
        self.run("", &[&[verb, &node], rest].concat())
    }

    pub fn drain(&self, node: &str, flags: &Flags) -> String {
        self.on_node("drain", node, &flags.words().iter().map(String::as_str).collect::<Vec<_>>())
    }

    pub fn wait_for_budget(&self, budget: &Name) -> String {
        self.on("wait", "pdb", budget, &["--for=condition=DisruptionAllowed", WAIT])
    }

    pub fn wait_for_replicas(&self, kind: &str, workload: &Name, replicas: i64) -> String {
        let ready = format!("--for=jsonpath={{.status.readyReplicas}}={replicas}");
        self.on("wait", &kind.to_lowercase(), workload, &[&ready, WAIT])
    }

    /// A second run keeps the first copy. The copy may hold secrets, so only its owner can read it.
    fn save_and_delete(
        &self,
        kind: &str,
        object: &Name,
        uid: &str,
        unwanted_spec: &Value,
    ) -> Commands {
        let stem = format!("{kind}-{}-{}-{uid:.8}", object.namespace, object.name);
        let stem: String = stem
            .chars()
            .map(|c| if c.is_ascii_alphanumeric() || c == '.' { c } else { '-' })
            .take(200)
            .collect();
        let file = quoted(&format!("{}.json", stem.trim_end_matches('-')));
        let get = self.on("get", kind, object, &["-o", "json"]);
        let delete = self.on("delete", kind, object, &["--ignore-not-found"]);
        let afresh = json!({"metadata": {"uid": null, "resourceVersion": null}, "spec": unwanted_spec, "status": null});
        let cleaned = self.run(
            "",
            &[
                "patch",
                "--local",
                "-f",
                &file,
                "--type=merge",
                "-p",
                &afresh.to_string(),
                "-o",
                "json",
            ],
        );
        let create = self.run(&object.namespace, &["create", "-f", "-"]);
        Commands {
            change: format!(
                "(umask 077; test -s {file} || {{ {get} > {file}.part && mv {file}.part {file}; }}) && {delete}"
            ),
            undo: Some(format!("{} || {cleaned} | {create}", self.exists(kind, object))),
        }
    }

    /// `None` for a setting of the drain, which changes nothing in the cluster.
    pub fn commands(&self, action: &Action) -> Option<Commands> {
        let global = |name: &str| Name { namespace: String::new(), name: name.into() };
        let both = |change, undo| Commands { change, undo: Some(undo) };
        Some(match action {
            Action::Set(_) => return None,
            Action::EditBudget { budget, before, edits } => {
                let after = edited(before, edits);
                both(
                    self.patch("pdb", budget, &budget_patch(before, &after)),
                    self.patch("pdb", budget, &budget_patch(&after, before)),
                )
            }
            Action::WaitForBudget(budget) => {
                Commands { change: self.wait_for_budget(budget), undo: None }
            }
            Action::DeleteBudget { budget, uid } => {
                self.save_and_delete("pdb", budget, uid, &json!({}))
            }
            Action::DeletePod { pod, uid } => self.save_and_delete(
                "pod",
                pod,
                uid,
                &json!({"nodeName": null, "ephemeralContainers": null}),
            ),
            Action::ScaleUp { workload, to, autoscaler: Some(scaler), .. } => {
                let target = Name { name: scaler.name.clone(), ..workload.clone() };
                let bounds = |min: i64, max: i64| match *to > scaler.max {
                    true => self.patch(
                        "hpa",
                        &target,
                        &json!({"spec": {"minReplicas": min, "maxReplicas": max}}),
                    ),
                    false => self.patch("hpa", &target, &json!({"spec": {"minReplicas": min}})),
                };
                both(bounds(*to, *to), bounds(scaler.min, scaler.max))
            }
            Action::ScaleUp { kind, workload, from, to, .. } => {
                let scale = |replicas| {
                    self.on(
                        "scale",
                        &kind.to_lowercase(),
                        workload,
                        &[&format!("--replicas={replicas}")],
                    )
                };
                both(scale(to), scale(from))
            }
            Action::KeepFinalizers { pod, kept } => {
                let patch = self.patch("pod", pod, &json!({"metadata": {"finalizers": kept}}));
                let find = self.on("get", "pod", pod, &["--ignore-not-found", "-o", "name"]);
                let change = format!("(set -o pipefail; {find} | {{ ! read -r || {patch}; }})");
                Commands { change, undo: None }
            }
            Action::Uncordon(node) => {
                both(self.on_node("uncordon", node, &[]), self.on_node("cordon", node, &[]))
            }
            Action::LabelNode { node, labels } => {
                let label = |labels: Value| {
                    self.patch("node", &global(node), &json!({"metadata": {"labels": labels}}))
                };
                both(
                    label(json!(labels)),
                    label(labels.iter().map(|(key, _)| (key, Value::Null)).collect()),
                )
            }
            Action::CreatePriorityClass { name, value } => {
                let create = self.run(
                    "",
                    &[
                        "create",
                        "priorityclass",
                        name.trim_start_matches('-'),
                        &format!("--value={value}"),
                    ],
                );
                let delete =
                    self.on("delete", "priorityclass", &global(name), &["--ignore-not-found"]);
                both(format!("{} || {create}", self.exists("priorityclass", &global(name))), delete)
            }
            Action::SetQuota { quota, resource, before, after } => {
                let set = |value: Value| {
                    self.patch(
                        "resourcequota",
                        quota,
                        &json!({"spec": {"hard": {resource: value}}}),
                    )
                };
                both(set(json!(after)), set(json!(before)))
            }
            Action::LiftPodSecurity { namespace, level } => {
                let set = |level: Option<&String>| {
                    self.patch(
                        "namespace",
                        &global(namespace),
                        &json!({"metadata": {"labels": {ENFORCE_LABEL: level}}}),
                    )
                };
                both(set(None), set(Some(level)))
            }
            Action::FailOpen { kind, configuration, webhook } => {
                let set = |policy| {
                    let patch = json!({"webhooks": [{"name": webhook, "failurePolicy": policy}]});
                    self.on(
                        "patch",
                        &kind.to_lowercase(),
                        &global(configuration),
                        &["--type=strategic", "-p", &patch.to_string()],
                    )
                };
                both(set("Ignore"), set("Fail"))
            }
        })
    }
}
