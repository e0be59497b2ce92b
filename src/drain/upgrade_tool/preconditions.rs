//! What keeps an upgrade tool from starting on nodes, though their drains might succeed.

use itertools::Itertools;

use super::{absent_nodes, control_plane, kubeadm};
use crate::cluster::{Cluster, Health, LinkedNode, NODE_CRITICAL, NodeHealth, NodeId};
use crate::drain::engine::RunInputs;
use crate::drain::outcome::{Culprit, FailedPrecondition, PreconditionKind};
use crate::objects::condition;
use crate::scenario::Pool;
use crate::scenario::options::{Gate, Procedure, Stall, StallKind};

fn has(node: &LinkedNode<'_>, kind: &str) -> bool {
    condition(&node.object.status.conditions, kind)
        .is_some_and(|condition| condition.status != "False")
}

/// Why the node uses up its pool's allowance, unless the tool is updating it.
/// Upstream: openshift/machine-config-operator pkg/.../layered_node_state.go, CheckNodeReady.
pub fn unavailability(node: &LinkedNode<'_>, procedure: &Procedure) -> Option<&'static str> {
    let state = procedure.node_state.as_ref();
    match state
        .and_then(|state| Some((state, node.object.metadata.annotations.get(&state.annotation)?)))
    {
        Some((state, value)) if state.updating == value => None,
        Some((state, value)) if state.degraded.iter().any(|known| known == value) => {
            Some("degraded")
        }
        _ if node.health != NodeHealth::Ready => Some("not Ready"),
        _ if node.is_cordoned() => Some("cordoned"),
        _ if has(node, "DiskPressure") => Some("under disk pressure"),
        _ => has(node, "NetworkUnavailable").then_some("without its network"),
    }
}

/// The failed preconditions of one pool.
struct PoolChecker<'r> {
    cluster: &'r Cluster<'r>,
    at: usize,
    pool: &'r Pool,
    nodes: &'r [NodeId],
    found: &'r mut Vec<FailedPrecondition>,
}

pub fn all(inputs: &RunInputs<'_>) -> Vec<FailedPrecondition> {
    let rollout = &inputs.rollout;
    let (cluster, mut found) = (rollout.cluster, Vec::new());
    for (at, (pool, members)) in rollout.request.pools.iter().zip(&rollout.pools).enumerate() {
        let mut finder =
            PoolChecker { cluster, at, pool, nodes: &members.nodes, found: &mut found };
        pool.options.procedure.gates.iter().for_each(|gate| finder.gate(*gate));
        pool.options.procedure.stall.iter().for_each(|stall| finder.stall(stall));
        finder.opt_outs();
    }
    // The drains themselves show what a budget over evicted pods does.
    found.retain(|known| match known.culprit {
        Culprit::Budget(id) => {
            !cluster.budgets[id].pods.iter().any(|pod| rollout.treatment(*pod).is_evicted)
        }
        _ => true,
    });
    found.extend(control_plane::members_down(rollout));
    kubeadm::add_preflight_errors(inputs, &mut found);
    absent_nodes::add_not_back(rollout, &mut found);
    found
}

impl PoolChecker<'_> {
    fn add(
        &mut self,
        kind: PreconditionKind,
        culprit: Culprit,
        nodes: &[NodeId],
        is_certain: bool,
    ) {
        match self.found.iter_mut().find(|known| known.kind == kind && known.culprit == culprit) {
            Some(known) => known.nodes.extend(nodes),
            None if nodes.is_empty() => {}
            None => self.found.push(FailedPrecondition {
                kind,
                culprit,
                pool: self.at,
                nodes: nodes.into(),
                is_certain,
                reason: None,
            }),
        }
    }

    fn blame(&mut self, kind: PreconditionKind, culprits: &[NodeId]) {
        culprits.iter().for_each(|node| self.add(kind, Culprit::Node(*node), self.nodes, true));
    }

    fn existing(&self, is_so: impl Fn(&LinkedNode<'_>) -> bool) -> Vec<NodeId> {
        self.cluster
            .nodes
            .iter_enumerated()
            .filter(|(_, node)| node.exists() && is_so(node))
            .map(|(id, _)| id)
            .collect()
    }

    fn is_member(&self, node: &LinkedNode<'_>) -> bool {
        self.pool.members.binary_search(&node.object.metadata.name).is_ok()
    }

    fn is_spent_by(&self, down: &[NodeId]) -> bool {
        let allowed = self
            .pool
            .options
            .procedure
            .max_unavailable
            .rounded_down(self.pool.members.len() as i64);
        down.len() as i64 >= allowed.max(1)
    }

    /// Upstream: kubernetes-sigs/karpenter .../disruption/helpers.go, BuildDisruptionBudgetMapping.
    fn gate(&mut self, gate: Gate) {
        let is_unready = |node: &LinkedNode<'_>| node.health != NodeHealth::Ready;
        match gate {
            Gate::AllNodesReady => {
                self.blame(PreconditionKind::NodeNotReady, &self.existing(is_unready))
            }
            Gate::Validation => self.validate(),
            Gate::FewNodesUnready => {
                let down = self.existing(|node| is_unready(node) && self.is_member(node));
                self.blame(
                    PreconditionKind::PoolSpent,
                    if self.is_spent_by(&down) { &down } else { &[] },
                );
            }
            Gate::FewNodesUnavailable => {
                let procedure = &self.pool.options.procedure;
                let down = self.existing(|node| {
                    unavailability(node, procedure).is_some() && self.is_member(node)
                });
                if self.is_spent_by(&down) {
                    return self.blame(PreconditionKind::PoolSpent, &down);
                }
                for node in down.into_iter().filter(|node| self.nodes.contains(node)) {
                    self.add(PreconditionKind::NodePassedOver, Culprit::Node(node), &[node], true);
                }
            }
            Gate::ControlPlaneOpen => {
                let of = |is_cordoned| {
                    self.existing(|node| {
                        node.object.is_control_plane() && node.is_cordoned() == is_cordoned
                    })
                };
                let waiting =
                    of(false).into_iter().filter(|node| self.nodes.contains(node)).collect_vec();
                for node in of(true).into_iter().filter(|node| !self.nodes.contains(node)) {
                    self.add(
                        PreconditionKind::ControlPlaneCordoned,
                        Culprit::Node(node),
                        &waiting,
                        true,
                    );
                }
            }
            Gate::BudgetsSatisfiable if self.cluster.scenario.request.target.is_none() => {}
            Gate::BudgetsSatisfiable => {
                for (id, budget) in self.cluster.budgets.iter_enumerated() {
                    if budget.unscalable.is_empty()
                        && budget.expected > 0
                        && budget.desired >= budget.most_healthy
                    {
                        self.add(
                            PreconditionKind::BudgetUnsatisfiable,
                            Culprit::Budget(id),
                            self.nodes,
                            false,
                        );
                    }
                }
            }
            // These depend on where pods are by then, so the drainer asks them in each run.
            Gate::BudgetsAllow | Gate::RoomElsewhere => {}
        }
    }

    /// Only the pool's own nodes count, the control plane, and the pods that belong to no one node.
    /// Upstream: kubernetes/kops pkg/validation/validate_cluster.go, collectPodFailures.
    fn validate(&mut self) {
        let cluster = self.cluster;
        let counts = |node: &LinkedNode<'_>| node.object.is_control_plane() || self.is_member(node);
        let down = self.existing(|node| {
            (node.health != NodeHealth::Ready || has(node, "NetworkUnavailable")) && counts(node)
        });
        let failing = cluster.pods.iter_enumerated().filter(|(_, pod)| {
            let is_critical = || {
                let is_of_its_node = pod.object.spec.priority_class_name == NODE_CRITICAL;
                pod.has_system_priority()
                    && (!is_of_its_node || pod.node.is_none_or(|node| counts(&cluster.nodes[node])))
            };
            pod.health != Health::Ready
                && pod.object.status.phase != "Succeeded"
                && !pod.object.is_planned
                && pod.node.is_none_or(|node| !down.contains(&node))
                && is_critical()
        });
        for (id, pod) in failing.collect_vec() {
            let may_pass = pod.health == Health::Starting || pod.is_terminating;
            self.add(
                PreconditionKind::CriticalPodNotReady,
                Culprit::Pod(id),
                self.nodes,
                !may_pass,
            );
        }
        self.blame(PreconditionKind::NodeNotReady, &down);
    }

    fn stall(&mut self, stall: &Stall) {
        let kind = match stall.kind {
            StallKind::Paused => PreconditionKind::Paused,
            StallKind::PausedAtTimes => PreconditionKind::PausedAtTimes,
            StallKind::Locked => PreconditionKind::Locked,
            StallKind::NotRunning => PreconditionKind::NotRunning,
        };
        self.add(kind, Culprit::Settings(stall.object.clone()), self.nodes, stall.is_certain);
    }

    fn opt_outs(&mut self) {
        let Some(key) = &self.pool.options.procedure.opt_out else { return };
        for &node in self.nodes {
            if self.cluster.nodes[node].object.metadata.annotations.get(key) == Some("true") {
                self.add(PreconditionKind::NodeOptedOut, Culprit::Node(node), &[node], true);
            }
        }
    }
}
