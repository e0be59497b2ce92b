//! A node and its health.

use super::{Certainty, Need, NodeId, PodId};
use crate::objects::{self, CONTROL_PLANE_ROLES, Taint, Version, condition};
use crate::scenario::autoscaling::NodeGroupId;
use crate::scenario::{Lifetime, NewNode};

pub const CORDON_TAINT: &str = "node.kubernetes.io/unschedulable";

/// RKE's spelling, and the role of the nodes that run only etcd.
const FURTHER_ETCD_ROLES: [&str; 2] =
    ["node-role.kubernetes.io/controlplane", "node-role.kubernetes.io/etcd"];

pub struct LinkedNode<'a> {
    pub object: &'a objects::Node,
    pub health: NodeHealth,
    pub has_evicting_taint: bool,
    pub pods: Vec<PodId>,
    /// What some pods need of a node, and this one does not or may not have.
    pub lacks: Vec<(Need<'a>, Certainty)>,
    /// The keys of those that other nodes of its pool do not share.
    pub hand_set_labels: Vec<&'a str>,

    pub lifetime: Lifetime,
    /// Its own name, or for a new node that of the one that it is a copy of.
    pub modelled_on: &'a str,
    /// The new node that the drainer adds for this one.
    pub surge_node: Option<NodeId>,
    /// The autoscaler's group that it is in, or would be.
    pub group: Option<NodeGroupId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeHealth {
    Ready,
    /// The kubelet reports a fault, and may or may not be able to stop pods.
    NotReady,
    Unreachable,
}

fn is_etcd_role(label: &str) -> bool {
    CONTROL_PLANE_ROLES.contains(&label) || FURTHER_ETCD_ROLES.contains(&label)
}

/// Such a label states a fact about the machine, so no fix adds it.
pub fn describes_machine(label: &str) -> bool {
    label.contains("kubernetes.io/") && (!label.starts_with("node-role.") || is_etcd_role(label))
}

impl<'a> LinkedNode<'a> {
    pub(super) fn new(object: &'a objects::Node) -> Self {
        let health = match condition(&object.status.conditions, "Ready").map(|c| c.status.as_str())
        {
            Some("True") => NodeHealth::Ready,
            Some("Unknown") => NodeHealth::Unreachable,
            _ => NodeHealth::NotReady,
        };
        let (lifetime, modelled_on) = (Lifetime::Existing, object.metadata.name.as_str());
        let has_evicting_taint = object.spec.taints.iter().any(|taint| taint.effect == "NoExecute");
        Self {
            object,
            health,
            has_evicting_taint,
            pods: Vec::new(),
            lacks: Vec::new(),
            hand_set_labels: Vec::new(),
            lifetime,
            modelled_on,
            surge_node: None,
            group: None,
        }
    }

    pub(super) fn planned(new: &'a NewNode) -> Self {
        Self {
            lifetime: new.lifetime,
            modelled_on: &new.modelled_on,
            group: new.group,
            ..Self::new(&new.object)
        }
    }

    pub fn name(&self) -> &'a str {
        &self.object.metadata.name
    }

    pub fn label(&self, key: &str) -> Option<&'a str> {
        self.object.metadata.label(key)
    }

    /// The label that shows that it may hold a member of etcd.
    pub fn etcd_role(&self) -> Option<&'a str> {
        self.object.metadata.labels.iter().map(|(label, _)| label).find(|label| is_etcd_role(label))
    }

    pub fn is_cordoned(&self) -> bool {
        self.object.spec.unschedulable
    }

    pub fn exists(&self) -> bool {
        self.lifetime == Lifetime::Existing
    }

    pub fn is_surge_node(&self) -> bool {
        self.lifetime == Lifetime::Surge
    }

    /// Whether it is absent until a drainer or an autoscaler adds it.
    pub fn joins_later(&self) -> bool {
        matches!(self.lifetime, Lifetime::Surge | Lifetime::Spare)
    }

    /// Without the taint that mirrors a cordon, since a roll changes that.
    pub fn taints(&self) -> impl Iterator<Item = &'a Taint> + use<'a> {
        self.object.spec.taints.iter().filter(|taint| taint.key != CORDON_TAINT)
    }

    /// Upstream: kubernetes/autoscaler cluster-autoscaler/utils/taints/taints.go, and
    /// kubernetes-sigs/karpenter pkg/apis/v1/taints.go. Karpenter had the last key before 1.0.
    pub fn is_being_scaled_down(&self) -> bool {
        const KEYS: [&str; 3] =
            ["ToBeDeletedByClusterAutoscaler", "karpenter.sh/disrupted", "karpenter.sh/disruption"];
        self.taints().any(|taint| KEYS.contains(&taint.key.as_str()))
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
