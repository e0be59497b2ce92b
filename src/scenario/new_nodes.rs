//! Nodes that do not exist yet.

use std::sync::Arc;

use itertools::Itertools;

use crate::objects::{Condition, HOSTNAME_LABEL, Node, Object, Objects, Pod, Text, find};

/// When a node is part of the cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    /// It was read. The drainer decides whether it outlives its drain.
    Existing,
    /// It joins before the roll, and stays.
    Extra,
    /// The drainer adds it for the node that it is modelled on: while that one is out, or for good.
    StandIn,
}

#[derive(Clone, Debug)]
pub struct NewNode {
    pub object: Arc<Node>,
    pub modelled_on: Text,
    pub lifetime: Lifetime,
}

#[derive(Clone, Debug, Default)]
pub struct NewNodes {
    pub nodes: Vec<NewNode>,
    /// The DaemonSet pods that they will run.
    pub pods: Vec<Arc<Pod>>,
}

/// A healthy node with the labels and the size of `model`.
fn fresh_copy(model: &Node, name: &Text) -> Node {
    let mut node = model.clone();
    node.metadata.name = name.clone();
    Arc::make_mut(&mut node.metadata.labels).insert(HOSTNAME_LABEL.into(), name.clone());
    node.spec.unschedulable = false;
    node.spec.taints.retain(|taint| !taint.key.starts_with("node.kubernetes.io/"));
    node.status.conditions =
        vec![Condition { r#type: "Ready".into(), status: "True".into(), ..Condition::default() }];
    node
}

impl NewNodes {
    /// Adds one like each of `models`, running only its DaemonSet pods.
    pub(super) fn add(&mut self, objects: &Objects, models: &[String], lifetime: Lifetime) {
        let is_daemon = |pod: &&Arc<Pod>| {
            pod.metadata.controller().is_some_and(|owner| owner.kind == "DaemonSet")
        };
        let daemons =
            objects.pods.iter().filter(is_daemon).into_group_map_by(|pod| &pod.spec.node_name);
        for model in models.iter().filter_map(|name| find(&objects.nodes, "", name)) {
            let modelled_on = model.metadata.name.clone();
            // With its spaces, the name matches no selector that was written for a real node.
            let name = Text::from(match lifetime {
                Lifetime::StandIn => format!("the new node for {modelled_on}"),
                _ => format!("extra node {} like {modelled_on}", self.nodes.len() + 1),
            });
            self.pods.extend(daemons.get(&modelled_on).into_iter().flatten().map(|pod| {
                let mut pod = Pod { is_planned: true, ..(***pod).clone() };
                pod.spec.node_name = name.clone();
                Arc::new(pod)
            }));
            let object = fresh_copy(model, &name).into();
            self.nodes.push(NewNode { object, modelled_on, lifetime });
        }
        self.pods.sort_by(|a, b| a.key().cmp(&b.key()));
    }
}
