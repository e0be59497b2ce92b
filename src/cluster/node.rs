//! A node and its health.

use super::PodId;
use crate::objects::{self, Taint, Version, condition};

pub const HOSTNAME_LABEL: &str = "kubernetes.io/hostname";
pub const ZONE_LABEL: &str = "topology.kubernetes.io/zone";
pub const CORDON_TAINT: &str = "node.kubernetes.io/unschedulable";
/// Marks a node that an upgrade has yet to create. No real node's name has a space.
pub const STAND_IN_SUFFIX: &str = " (new)";

pub struct Node<'a> {
    pub object: &'a objects::Node,
    pub health: NodeHealth,
    pub pods: Vec<PodId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeHealth {
    Ready,
    /// The kubelet reports a fault, and may or may not be able to stop pods.
    NotReady,
    Unreachable,
}

pub fn is_control_plane(node: &objects::Node) -> bool {
    const ROLES: [&str; 2] =
        ["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"];
    ROLES.iter().any(|role| node.metadata.label(role).is_some())
}

impl<'a> Node<'a> {
    pub(super) fn new(object: &'a objects::Node) -> Self {
        let health = match condition(&object.status.conditions, "Ready").map(|c| c.status.as_str())
        {
            Some("True") => NodeHealth::Ready,
            Some("Unknown") => NodeHealth::Unreachable,
            _ => NodeHealth::NotReady,
        };
        Self { object, health, pods: Vec::new() }
    }

    pub fn name(&self) -> &'a str {
        &self.object.metadata.name
    }

    pub fn label(&self, key: &str) -> Option<&'a str> {
        self.object.metadata.label(key)
    }

    pub fn is_cordoned(&self) -> bool {
        self.object.spec.unschedulable
    }

    pub fn is_stand_in(&self) -> bool {
        self.name().ends_with(STAND_IN_SUFFIX)
    }

    /// Without the taint that mirrors a cordon, since a roll changes that.
    pub fn taints(&self) -> impl Iterator<Item = &'a Taint> + use<'a> {
        self.object.spec.taints.iter().filter(|taint| taint.key != CORDON_TAINT)
    }

    /// Pod garbage collection removes the terminating pods of such a node without its kubelet.
    pub fn is_out_of_service(&self) -> bool {
        self.health != NodeHealth::Ready
            && self.taints().any(|taint| taint.key == "node.kubernetes.io/out-of-service")
    }

    pub fn kubelet_version(&self) -> Option<Version> {
        Version::parse(&self.object.status.node_info.kubelet_version)
    }
}
