//! Admits, places and removes pods outside any drain, as when a workload rolls out.

use crate::cluster::{NodeId, PodId};
use crate::drain::admission::AdmissionTime;
use crate::drain::engine::ClusterState;
use crate::drain::inputs::Model;
use crate::drain::scheduler_plugins::Resident;

/// What cannot be known is left for the roll to doubt.
const NOW: AdmissionTime = AdmissionTime { now: 1, is_optimistic: true };
const NODES_COMPARED: usize = 100;

/// A new pod is known by its prototype: a Pending pod of the cluster that stands for any number like it.
pub struct RolloutScheduler<'a> {
    model: &'a Model<'a>,
    state: ClusterState<'a>,
    placed: usize,
}

impl<'a> RolloutScheduler<'a> {
    pub fn new(model: &'a Model<'a>, prototypes: impl Iterator<Item = PodId>) -> Self {
        let mut state = ClusterState::new(model);
        prototypes.for_each(|pod| state.admission.charge(model.cluster.pods[pod].template, -1));
        Self { model, state, placed: 0 }
    }

    /// Whether the API server takes one more such pod. If so, quotas count it from now on.
    pub fn admit(&mut self, like: PodId) -> bool {
        let pod = &self.model.cluster.pods[like];
        let is_admitted = self.state.admission.admits(pod.replacement, NOW);
        self.state.admission.charge(pod.template, is_admitted.into());
        is_admitted
    }

    pub fn nodes_in_reach(&self, like: PodId) -> Vec<NodeId> {
        let cluster = self.model.cluster;
        self.model
            .placement
            .nodes_in_reach(cluster.pods[like].template)
            .filter(|node| cluster.nodes[*node].exists())
            .collect()
    }

    /// On the first of these nodes that has room.
    pub fn place_among(&mut self, like: PodId, nodes: &[NodeId]) -> Option<NodeId> {
        let node = self
            .state
            .occupancy
            .fitting_among(self.model.cluster.pods[like].template, 1, nodes, 0)
            .pop()?;
        Some(self.bind(like, node))
    }

    /// On the node that its template names, or else on the one with the best score.
    pub fn place(&mut self, like: PodId) -> Option<NodeId> {
        let (cluster, occupancy) = (self.model.cluster, &mut self.state.occupancy);
        let pod = &cluster.pods[like];
        if let Some(name) = pod.pinned_node {
            return cluster.node_named(name).map(|node| self.bind(like, node));
        }
        let nodes = occupancy.fitting_nodes(pod.template, NODES_COMPARED, &[], self.placed);
        let best = occupancy.best_scored(pod.template, &nodes, 0).into_iter().map(|(node, _)| node);
        let node = best.min_by_key(|node| (occupancy.residents(*node).len(), *node))?;
        Some(self.bind(like, node))
    }

    /// Without asking the scheduler.
    pub fn bind(&mut self, like: PodId, node: NodeId) -> NodeId {
        let pod = &self.model.cluster.pods[like];
        self.state.occupancy.add(
            node,
            Resident {
                pod: like,
                template: pod.template,
                workload: pod.workload,
                is_terminating: false,
            },
        );
        self.state.admission.count_ready(pod.template, 1, 0);
        self.placed += 1;
        node
    }

    /// Takes away a pod that was read.
    pub fn remove(&mut self, id: PodId) {
        let pod = &self.model.cluster.pods[id];
        if let Some((node, resident)) = pod.node.zip(self.state.resident(id, self.state.slots[id]))
        {
            self.state.occupancy.remove(node, resident);
        }
        self.state.admission.charge(pod.template, -1);
        self.state.admission.count_ready(pod.template, -i64::from(pod.is_healthy()), 0);
    }
}
