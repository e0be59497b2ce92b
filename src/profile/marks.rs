//! What shows which tool upgrades a node.

use std::fmt;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Profile;
use crate::objects::{Controller, Node, Objects, RetainedFields, RetainedProgram};
use crate::scenario::Recognition;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum ToolMark {
    Label(String),
    LabelPrefix(String),
    Annotation(String),
    /// The start of its name.
    OsImage(String),
    /// A DaemonSet runs this program on the node.
    Daemon(String),
    /// A Plan of the system-upgrade-controller selects it.
    Plan,
}

impl fmt::Display for ToolMark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Label(key) => write!(f, "label {key}"),
            Self::LabelPrefix(start) => write!(f, "label {start}*"),
            Self::Annotation(key) => write!(f, "annotation {key}"),
            Self::OsImage(start) => write!(f, "OS image {start}"),
            Self::Daemon(program) => write!(f, "a pod of {program}"),
            Self::Plan => write!(f, "a Plan's nodeSelector"),
        }
    }
}

impl ToolMark {
    pub(super) fn retained(&self) -> RetainedFields {
        let mut retained = RetainedFields::default();
        match self {
            Self::Annotation(key) => _ = retained.annotations.insert(key.clone()),
            Self::Daemon(program) => retained.programs.push(RetainedProgram::new(program, [])),
            _ => {}
        }
        retained
    }

    fn nodes<'o>(&self, objects: &'o Objects) -> Vec<&'o str> {
        let shows = |node: &&Node| match self {
            Self::Label(key) => node.metadata.label(key).is_some(),
            Self::LabelPrefix(start) => {
                node.metadata.labels.iter().any(|(key, _)| key.starts_with(start))
            }
            Self::Annotation(key) => node.metadata.annotations.get(key).is_some(),
            Self::OsImage(start) => node.status.node_info.os_image.starts_with(start),
            Self::Daemon(_) | Self::Plan => false,
        };
        match self {
            Self::Plan => super::settings::selected_by_plans(objects),
            Self::Daemon(program) => {
                objects.running(program).flat_map(|(set, _)| nodes_of(objects, set)).collect()
            }
            _ => objects
                .nodes
                .iter()
                .map(|node| &**node)
                .filter(shows)
                .map(|node| node.metadata.name.as_str())
                .collect(),
        }
    }
}

pub(super) fn nodes_of<'o>(objects: &'o Objects, daemon_set: &Controller) -> FxHashSet<&'o str> {
    let near = crate::objects::within(&objects.pods, &daemon_set.metadata.namespace).iter();
    let matching = near.filter(|pod| {
        pod.metadata.controller().is_some_and(|owner| {
            owner.kind == "DaemonSet" && owner.name == daemon_set.metadata.name
        })
    });
    matching.map(|pod| pod.spec.node_name.as_str()).collect()
}

/// For each node, the tools that it shows, the highest first.
pub struct ToolMarks<'a>(FxHashMap<&'a str, Vec<(&'a Profile, &'a ToolMark)>>);

impl<'a> ToolMarks<'a> {
    pub fn of(objects: &'a Objects, profiles: &'a [Profile]) -> Self {
        let mut by_node = FxHashMap::<_, Vec<_>>::default();
        for profile in profiles.iter().sorted_by_key(|profile| -profile.file.rank) {
            for mark in &profile.file.recognised_by {
                for node in mark.nodes(objects) {
                    by_node.entry(node).or_default().push((profile, mark));
                }
            }
        }
        let mut marks = Self(by_node);
        profiles.iter().for_each(|profile| marks.pass_over_if_idle(objects, profile));
        marks
    }

    /// A tool whose settings have no drain for a node must not hide another that drains it.
    fn pass_over_if_idle(&mut self, objects: &'a Objects, profile: &Profile) {
        let is_own = |(marked, _): &(&Profile, &ToolMark)| marked.name == profile.name;
        let hides_another = |node: &&Node| {
            let shown = self.0.get(node.metadata.name.as_str());
            shown.is_some_and(|all| all.first().is_some_and(is_own) && !all.iter().all(is_own))
        };
        let nodes = objects.nodes.iter().map(|node| &**node).filter(hides_another).collect();
        let idle = profile.shares(objects, nodes).into_iter().filter(|share| !share.is_drained());
        for node in idle.flat_map(|share| share.nodes) {
            self.0.entry(node.metadata.name.as_str()).or_default().sort_by_key(is_own);
        }
    }

    pub fn best(&self, node: &str) -> Option<(&'a Profile, &'a ToolMark)> {
        self.0.get(node)?.first().copied()
    }

    /// The tools that these nodes show, where that is not the one assumed.
    pub fn overlooked(&self, nodes: &[String], assumed: Option<&Profile>) -> Vec<Recognition> {
        let contradiction = |node: &String| {
            let (shown, (best, mark)) = (self.0.get(node.as_str())?, self.best(node)?);
            let agrees = assumed.is_some_and(|assumed| {
                !best.upgrades_nodes()
                    || shown.iter().any(|(profile, _)| profile.name == assumed.family())
            });
            (!agrees).then(|| ((best.name.clone(), mark.to_string()), node.as_str().into()))
        };
        let by_tool = nodes.iter().filter_map(contradiction).into_group_map().into_iter().sorted();
        by_tool.map(|((profile, mark), nodes)| Recognition { profile, mark, nodes }).collect()
    }
}
