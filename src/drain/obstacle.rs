//! What can stop a drain, and what harm one can do.

use super::{admission::Refusal, options::Seconds};
use crate::cluster::{BudgetId, NodeId, PodId, WorkloadId};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum ObstacleKind {
    UnmanagedPod,
    EmptyDir,
    DaemonSet,
    OrphanedDaemonSet,
    UncertainDaemonSet,
    EvictionWebhook,
    BudgetOverlap,
    BudgetTooStrict,
    BudgetSyncFails,
    BudgetStale,
    UnhealthyPodHeld,
    PeerUnhealthy,
    ReplacementUnschedulable,
    ReplacementRefused,
    ReplacementNotCreated,
    ReplacementOutOfOrder,
    ReplacementUncertain,
    DeadNode,
    Finalizer,
    StuckTerminating,
    SlowStop,
    SlowWaves,
    ManyPods,
}

impl ObstacleKind {
    /// Whether it keeps an eviction from being accepted, which a plain delete gets around.
    pub fn refuses_eviction(self) -> bool {
        (Self::EvictionWebhook..=Self::ReplacementUncertain).contains(&self)
    }
}

/// The thing that an obstacle comes from, whichever nodes it shows up on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Root {
    Workload(WorkloadId),
    Budget(BudgetId),
    Node(NodeId),
    /// The cluster as a whole, or the nth of a list of things in it.
    Other(usize),
}

#[derive(Clone, Debug)]
pub struct Obstacle<'a> {
    pub kind: ObstacleKind,
    pub root: Root,
    pub node: NodeId,
    /// One of the pods that cannot leave in time.
    pub pod: PodId,
    /// The pod that it is waiting on, where that is another.
    pub culprit: Option<PodId>,
    pub refusal: Option<Refusal<'a>>,
    pub reason: String,
    /// How many pods it holds up.
    pub pods: i64,
    /// By how much a budget would have to want fewer healthy pods, to let all of them go.
    pub shortfall: i64,
    /// When those pods are gone, if they ever are.
    pub seconds: Option<Seconds>,
    /// It arose from where a simulated scheduler had put pods.
    pub is_by_chance: bool,
    pub is_certain: bool,
}

impl Obstacle<'_> {
    pub(super) fn new(kind: ObstacleKind, root: Root, node: NodeId, pod: PodId) -> Self {
        Self {
            kind,
            root,
            node,
            pod,
            culprit: None,
            refusal: None,
            reason: String::new(),
            pods: 1,
            shortfall: 0,
            seconds: None,
            is_by_chance: false,
            is_certain: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum EffectKind {
    /// No replica is Ready.
    Outage,
    /// A replacement cannot run while the node is out.
    LeftPending,
    /// A replacement still cannot run when the roll is over.
    NeverRecovers,
    /// A replacement lands on a node that is being drained.
    Returns,
    Preempted,
    /// The fallback deletes a pod that its budget would not let go.
    BudgetOverridden,
}

#[derive(Clone, Debug)]
pub struct Effect {
    pub kind: EffectKind,
    pub workload: WorkloadId,
    pub nodes: Vec<NodeId>,
    pub reason: String,
    pub is_certain: bool,
}
