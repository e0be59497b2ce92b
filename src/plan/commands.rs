//! The shell commands that carry out an action, and undo it. Each is safe to run twice.

use serde_json::{Value, json};

use super::{
    action::{Action, Autoscaling},
    steps::Wait,
};
use crate::{
    objects::{Kind, ObjectRef},
    scenario::{Edit, Key, options::Flags},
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

/// The patch that gives the edited fields the values that they have in `to`. Null removes a field.
fn patch_between(from: &Value, to: &Value, edits: &[Edit]) -> Value {
    let mut patch = json!({});
    for Edit { path, .. } in edits {
        let [old, new] =
            [from, to].map(|object| path.iter().try_fold(object, |at, key| key.find(at)));
        if old != new
            && let Some(field) = path.iter().try_fold(&mut patch, |at, key| key.find_or_add(at))
        {
            *field = new.cloned().unwrap_or_default();
        }
    }
    patch
}

/// As people type it.
fn resource(object: &ObjectRef) -> String {
    match object.built_in_kind() {
        Some(Kind::PodDisruptionBudget) => "pdb".into(),
        Some(Kind::HorizontalPodAutoscaler) => "hpa".into(),
        _ => object.kind.to_lowercase(),
    }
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
    fn on(&self, verb: &str, object: &ObjectRef, rest: &[&str]) -> String {
        let name = format!("{}/{}", resource(object), object.name);
        self.run(&object.namespace, &[&[verb, &name], rest].concat())
    }

    fn exists(&self, object: &ObjectRef) -> String {
        format!("{} >/dev/null 2>&1", self.on("get", object, &[]))
    }

    /// A node's name can start with nothing but a letter or a digit, unless the snapshot was tampered with.
    pub fn on_node(&self, verb: &str, node: &str, rest: &[&str]) -> String {
        let node = if node.starts_with('-') { format!("node/{node}") } else { node.into() };
        self.run("", &[&[verb, &node], rest].concat())
    }

    pub fn drain(&self, node: &str, flags: &Flags) -> String {
        self.on_node("drain", node, &flags.words().iter().map(String::as_str).collect::<Vec<_>>())
    }

    pub fn wait(&self, wait: &Wait) -> String {
        match wait {
            Wait::Budget(budget) => {
                self.on("wait", budget, &["--for=condition=DisruptionAllowed", WAIT])
            }
            Wait::Replicas(workload, replicas) => {
                let ready = format!("--for=jsonpath={{.status.readyReplicas}}={replicas}");
                self.on("wait", workload, &[&ready, WAIT])
            }
        }
    }

    fn patch(&self, object: &ObjectRef, before: &Value, edits: &[Edit]) -> Commands {
        let mut after = before.clone();
        edits.iter().for_each(|edit| edit.apply(&mut after));
        // Only a strategic patch can name one element of a list.
        let names_element =
            edits.iter().flat_map(|edit| &edit.path).any(|key| matches!(key, Key::Named(_)));
        let style = if names_element { "--type=strategic" } else { "--type=merge" };
        let [change, undo] = [(before, &after), (&after, before)].map(|(from, to)| {
            self.on("patch", object, &[style, "-p", &patch_between(from, to, edits).to_string()])
        });
        if object.built_in_kind() != Some(Kind::Pod) {
            return Commands { change, undo: Some(undo) };
        }
        // A pod may be gone by then, and the drain leaves none to undo it on.
        let find = self.on("get", object, &["--ignore-not-found", "-o", "name"]);
        Commands {
            change: format!("(set -o pipefail; {find} | {{ ! read -r || {change}; }})"),
            undo: None,
        }
    }

    fn autoscale(&self, Autoscaling { autoscaler, min, max }: &Autoscaling, to: i64) -> Commands {
        let before = json!({"spec": {"minReplicas": min, "maxReplicas": max}});
        let edits = [
            Edit::set(["spec", "minReplicas"], to),
            Edit::set(["spec", "maxReplicas"], to.max(*max)),
        ];
        self.patch(autoscaler, &before, &edits)
    }

    /// A second run keeps the first copy. The copy may hold secrets, so only its owner can read it.
    fn save_and_delete(&self, object: &ObjectRef, uid: &str) -> Commands {
        let unwanted_spec = match object.built_in_kind() {
            Some(Kind::Pod) => json!({"nodeName": null, "ephemeralContainers": null}),
            _ => json!({}),
        };
        let stem = format!("{}-{}-{}-{uid:.8}", resource(object), object.namespace, object.name);
        let stem: String = stem
            .chars()
            .map(|c| if c.is_ascii_alphanumeric() || c == '.' { c } else { '-' })
            .take(200)
            .collect();
        let file = quoted(&format!("{}.json", stem.trim_end_matches('-')));
        let get = self.on("get", object, &["-o", "json"]);
        let delete = self.on("delete", object, &["--ignore-not-found"]);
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
            undo: Some(format!("{} || {cleaned} | {create}", self.exists(object))),
        }
    }

    /// `None` for a setting of the drain, which changes nothing in the cluster.
    pub fn commands(&self, action: &Action) -> Option<Commands> {
        let both = |change, undo| Commands { change, undo: Some(undo) };
        Some(match action {
            Action::Set(_) => return None,
            Action::Patch { object, before, edits } => self.patch(object, before, edits),
            Action::Delete { object, uid } => self.save_and_delete(object, uid),
            Action::Scale { to, through: Some(autoscaling), .. } => {
                self.autoscale(autoscaling, *to)
            }
            Action::Scale { workload, from, to, .. } => {
                let scale =
                    |replicas| self.on("scale", workload, &[&format!("--replicas={replicas}")]);
                both(scale(to), scale(from))
            }
            Action::Uncordon(node) => both(
                self.on_node("uncordon", &node.name, &[]),
                self.on_node("cordon", &node.name, &[]),
            ),
            Action::CreatePriorityClass { class, value } => {
                let (name, value) =
                    (class.name.trim_start_matches('-'), format!("--value={value}"));
                let create = self.run("", &["create", "priorityclass", name, &value]);
                let delete = self.on("delete", class, &["--ignore-not-found"]);
                both(format!("{} || {create}", self.exists(class)), delete)
            }
            Action::AwaitBudget(budget) => {
                Commands { change: self.wait(&Wait::Budget(budget.clone())), undo: None }
            }
        })
    }
}
