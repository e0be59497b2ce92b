//! Whether the control plane can spare a member. A drain leaves static pods alone, but the upgrade
//! of their node restarts them.
//! Upstream: cmd/kubeadm/app/phases/upgrade/staticpods.go, performEtcdStaticPodUpgrade.

use crate::cluster::{ControlPlaneComponent, ControlPlaneGroup, MemberHealth, NodeHealth, NodeId};
use crate::drain::inputs::ResolvedRollout;
use crate::drain::outcome::{Culprit, FailedPrecondition, MemberDown, PreconditionKind};
use crate::scenario::options::Skip;

/// An upgrade under way may have broken the member, and must go no further on any node.
fn is_gate(rollout: &ResolvedRollout<'_>) -> bool {
    rollout.request.gate_began.is_some()
}

/// The nodes that must wait until the group is whole.
fn held_nodes(rollout: &ResolvedRollout<'_>, group: &ControlPlaneGroup) -> Vec<NodeId> {
    use ControlPlaneComponent::{KubeControllerManager, KubeScheduler};
    let replaces_no_pod =
        group.up() == 0 && matches!(group.component, KubeControllerManager | KubeScheduler);
    let is_held = |node: &NodeId| {
        replaces_no_pod
            || is_gate(rollout)
            || rollout.cluster.nodes[*node].etcd_role().is_some()
            || group.members.iter().any(|member| member.node == *node)
    };
    rollout
        .nodes()
        .filter(|node| rollout.skip(*node) != Some(Skip::NotSelected))
        .filter(is_held)
        .collect()
}

pub fn members_down(rollout: &ResolvedRollout<'_>) -> Vec<FailedPrecondition> {
    let mut found: Vec<FailedPrecondition> = Vec::new();
    for group in rollout.cluster.control_plane() {
        let nodes = held_nodes(rollout, &group);
        let Some(&first) = nodes.first() else { continue };
        let (up, needed) = (group.up(), group.needed());
        let restarts_one_that_is_up = (group.members.iter())
            .any(|member| member.health == MemberHealth::Up && nodes.contains(&member.node));
        for member in group.members.iter().filter(|member| member.health != MemberHealth::Up) {
            // A node that is down takes all its members with it, and etcd says the most about that.
            let is_node_down = rollout.cluster.nodes[member.node].health != NodeHealth::Ready;
            let is_same_node = |known: &FailedPrecondition| matches!(&known.culprit, Culprit::ControlPlane(other) if other.node == member.node);
            if is_node_down && found.iter().any(is_same_node) {
                continue;
            }
            let (component, members) = (group.component, group.members.len() as i64);
            let down =
                MemberDown { component, node: member.node, pod: member.pod, up, members, needed };
            found.push(FailedPrecondition {
                kind: PreconditionKind::ControlPlaneMemberDown,
                culprit: Culprit::ControlPlane(down),
                pool: rollout.pool_of[first].unwrap_or(0),
                nodes: nodes.clone(),
                reason: None,
                is_certain: is_gate(rollout)
                    || (member.health == MemberHealth::Down
                        && restarts_one_that_is_up
                        && up <= needed),
            });
        }
    }
    found
}
