//! The fields that are kept of a Node.

use super::wire::wire;
use super::{Condition, Metadata, Release, Resources, Text, Time};

wire! {
    struct Node {
        metadata: Metadata,
        spec: NodeSpec,
        status: NodeStatus,
    }

    struct NodeSpec {
        unschedulable: bool,
        taints: Vec<Taint>,
        #[serde(rename = "providerID")]
        provider_id: Text,
    }

    struct Taint {
        key: Text,
        value: Text,
        effect: Text,
        time_added: Option<Time>,
    }

    struct NodeStatus {
        addresses: Vec<NodeAddress>,
        allocatable: Resources,
        conditions: Vec<Condition>,
        node_info: NodeInfo,
    }

    struct NodeAddress {
        r#type: Text,
        address: Text,
    }

    struct NodeInfo {
        kubelet_version: Text,
        kube_proxy_version: Text,
        container_runtime_version: Text,
        os_image: Text,
    }
}

pub const CONTROL_PLANE_ROLES: [&str; 2] =
    ["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"];

impl Node {
    /// Its kubelet's.
    pub fn release(&self) -> Option<Release> {
        Release::parse(&self.status.node_info.kubelet_version)
    }

    /// The IP address at which the other nodes reach it.
    pub fn address(&self) -> Option<&str> {
        let of_type = |name| self.status.addresses.iter().find(|known| known.r#type == name);
        Some(&of_type("InternalIP").or_else(|| of_type("ExternalIP"))?.address)
    }

    pub fn is_control_plane(&self) -> bool {
        CONTROL_PLANE_ROLES.iter().any(|role| self.metadata.label(role).is_some())
    }
}
