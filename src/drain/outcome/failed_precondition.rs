//! What keeps an upgrade tool from starting on nodes, though their drains might succeed.

use super::reason::Reason;
use crate::cluster::{BudgetId, ControlPlaneComponent, NodeId, PodId};
use crate::objects::ObjectRef;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PreconditionKind {
    NodeNotReady,
    NodeNotBack,
    CriticalPodNotReady,
    PoolSpent,
    NodePassedOver,
    NodeOptedOut,
    ControlPlaneCordoned,
    Paused,
    PausedAtTimes,
    Locked,
    NotRunning,
    ControlPlaneMemberDown,
    ControlPlaneNodeNotReady,
    HealthCheckFails,
    WriteRefused,
    BudgetUnsatisfiable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Culprit {
    Node(NodeId),
    Pod(PodId),
    Settings(ObjectRef),
    ControlPlane(MemberDown),
    Budget(BudgetId),
    /// Whatever turns down one of kubeadm's own requests.
    Kubeadm,
}

/// A member of the control plane that is not up, and what is left of its component.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberDown {
    pub component: ControlPlaneComponent,
    pub node: NodeId,
    pub pod: Option<PodId>,
    pub up: i64,
    pub members: i64,
    pub needed: i64,
}

#[derive(Clone, Debug)]
pub struct FailedPrecondition {
    pub kind: PreconditionKind,
    pub culprit: Culprit,
    /// Its place among the request's pools.
    pub pool: usize,
    /// Those that are never upgraded.
    pub nodes: Vec<NodeId>,
    pub is_certain: bool,
    /// Why kubeadm's Job does not complete.
    pub reason: Option<Reason>,
}
