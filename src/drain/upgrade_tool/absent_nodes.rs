//! The nodes that an upgrade under way may have broken. Going on would break one after another.

use crate::cluster::{LinkedNode, NodeHealth};
use crate::drain::inputs::ResolvedRollout;
use crate::drain::outcome::{Culprit, FailedPrecondition, PreconditionKind};
use crate::objects::condition;

/// A node that went down earlier than this before the wait is no work of this upgrade.
const RECENT_SECONDS: i64 = 3600;

fn is_being_removed(node: &LinkedNode<'_>) -> bool {
    node.object.metadata.deletion_timestamp.is_some() || node.is_being_scaled_down()
}

/// Under `--wait`, adds those that nothing in `found` is about yet.
pub fn add_not_back(rollout: &ResolvedRollout<'_>, found: &mut Vec<FailedPrecondition>) {
    let (cluster, Some(began)) = (rollout.cluster, rollout.request.gate_began) else { return };
    let oldest_checked =
        rollout.nodes().filter_map(|node| cluster.nodes[node].object.release()).min();
    for (id, node) in cluster.nodes.iter_enumerated() {
        let is_down = node.exists() && node.health != NodeHealth::Ready;
        if !is_down || rollout.places[id].is_some() || is_being_removed(node) {
            continue;
        }
        let since = condition(&node.object.status.conditions, "Ready")
            .and_then(|ready| ready.last_transition_time);
        let is_recent = since.is_some_and(|since| began.0.saturating_sub(since.0) < RECENT_SECONDS);
        let is_upgraded = oldest_checked.is_some() && node.object.release() > oldest_checked;
        let is_known = found.iter().any(|known| match &known.culprit {
            Culprit::Node(other) => *other == id,
            Culprit::ControlPlane(member) => member.node == id,
            _ => false,
        });
        if (is_recent || is_upgraded) && !is_known {
            found.push(FailedPrecondition {
                kind: PreconditionKind::NodeNotBack,
                culprit: Culprit::Node(id),
                pool: 0,
                nodes: rollout.nodes().collect(),
                is_certain: true,
                reason: None,
            });
        }
    }
}
