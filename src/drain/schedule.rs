//! The order in which nodes are drained, and which of them together.

use std::sync::Arc;

use super::options::{Afterwards, Procedure};
use crate::{
    cluster::{Cluster, HOSTNAME_LABEL, NodeHealth, NodeId, STAND_IN_SUFFIX},
    objects::{Amount, Condition, Object, Objects, Text},
};

/// The nodes to drain, in order.
#[derive(Clone, Debug, Default)]
pub struct Itinerary {
    pub nodes: Vec<String>,
    /// The first so many are control plane nodes.
    pub control_plane: usize,
}

impl Itinerary {
    pub fn batches(&self, cluster: &Cluster<'_>, procedure: &Procedure) -> Vec<Vec<NodeId>> {
        let nodes: Vec<NodeId> =
            self.nodes.iter().filter_map(|name| cluster.node_named(name)).collect();
        let (alone, together) = nodes.split_at(self.alone(procedure).min(nodes.len()));
        alone
            .chunks(1)
            .chain(together.chunks(self.width(procedure)))
            .map(<[NodeId]>::to_vec)
            .collect()
    }

    fn alone(&self, procedure: &Procedure) -> usize {
        if procedure.control_plane_alone { self.control_plane } else { 0 }
    }

    /// How many nodes could be drained together at the most.
    pub fn widest(&self, procedure: &Procedure) -> usize {
        self.nodes.len().saturating_sub(self.alone(procedure)).max(1)
    }

    pub fn width(&self, procedure: &Procedure) -> usize {
        let widest = self.widest(procedure) as i64;
        let width = match procedure.max_unavailable {
            Amount::Count(count) => count,
            Amount::Percent(share) => widest.saturating_mul(share) / 100,
        };
        width.clamp(1, widest) as usize
    }

    /// Adds the nodes that the upgrade will create: for each old one a copy that runs only its
    /// DaemonSet pods.
    pub fn add_stand_ins(&self, objects: &mut Objects, procedure: &Procedure) {
        if matches!(procedure.afterwards, Afterwards::Returns | Afterwards::Reimaged { surge: 0 }) {
            return;
        }
        let replaced: rustc_hash::FxHashSet<&str> = self.nodes.iter().map(String::as_str).collect();
        let renamed = |name: &Text| Text::from(format!("{name}{STAND_IN_SUFFIX}"));
        let nodes =
            objects.nodes.iter().filter(|node| replaced.contains(node.metadata.name.as_str()));
        let nodes: Vec<_> = nodes
            .map(|node| {
                let mut node = (**node).clone();
                node.metadata.name = renamed(&node.metadata.name);
                Arc::make_mut(&mut node.metadata.labels)
                    .insert(HOSTNAME_LABEL.into(), node.metadata.name.clone());
                node.spec.taints.retain(|taint| !taint.key.starts_with("node.kubernetes.io/"));
                node.status.conditions = vec![Condition {
                    r#type: "Ready".into(),
                    status: "True".into(),
                    ..Condition::default()
                }];
                Arc::new(node)
            })
            .collect();
        let daemons = objects.pods.iter().filter(|pod| {
            replaced.contains(pod.spec.node_name.as_str())
                && pod.metadata.controller().is_some_and(|o| o.kind == "DaemonSet")
        });
        let daemons: Vec<_> = daemons
            .map(|pod| {
                let mut pod = (**pod).clone();
                (pod.metadata.name, pod.spec.node_name) =
                    (renamed(&pod.metadata.name), renamed(&pod.spec.node_name));
                Arc::new(pod)
            })
            .collect();
        objects.nodes.extend(nodes);
        objects.nodes.sort_by(|a, b| a.key().cmp(&b.key()));
        objects.pods.extend(daemons);
        objects.pods.sort_by(|a, b| a.key().cmp(&b.key()));
    }
}

pub fn stand_in(cluster: &Cluster<'_>, node: NodeId) -> Option<NodeId> {
    cluster.node_named(&format!("{}{STAND_IN_SUFFIX}", cluster.nodes[node].name()))
}

/// Whether the tool upgrades the node without draining it.
pub fn is_skipped(cluster: &Cluster<'_>, procedure: &Procedure, node: NodeId) -> bool {
    let node = &cluster.nodes[node];
    procedure.skips_unready_nodes && (node.health != NodeHealth::Ready || node.is_cordoned())
}
