//! What can stop a drain.

use std::sync::Arc;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::fit_error::Lack;
use super::reason::Reason;
use super::refusal::AdmissionSource;
use crate::cluster::{BudgetId, Cluster, NodeId, PodId, Template, WebhookId, WorkloadId};
use crate::scenario::options::Seconds;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    IntoStaticStr,
    EnumString,
    VariantArray,
    VariantNames,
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
    CountsDisagree,
    OperatorAway,
    UnhealthyPodHeld,
    PeerUnhealthy,
    ReplacementUnschedulable,
    RoomTakenByBacklog,
    ReplacementRefused,
    ReplacementNotCreated,
    ReplacementOutOfOrder,
    ReplacementCannotStart,
    ReplacementUncertain,

    DeadNode,
    Finalizer,
    JobBackOff,
    RemovalRefused,
    StuckTerminating,
    StorageGone,

    PodHoldsNode,
    BudgetHoldsNode,
    NoRoomElsewhere,
    KeepsReturning,

    SlowStop,
    SlowWaves,
    StillStarting,
    ManyPods,
    SearchCutShort,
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
    Webhook(WebhookId),
    /// Nothing in the cluster, but the limit on the search.
    Search,
}

/// What a budget is waiting for. It tells apart obstacles of one kind at one budget.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Behind {
    Workload(WorkloadId),
    Admission(AdmissionSource),
}

/// An obstacle's identity, on any node and in any run of the roll.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cause {
    pub root: Root,
    pub kind: ObstacleKind,
    pub behind: Option<Behind>,
}

#[derive(Clone, Debug)]
pub struct Obstacle {
    pub cause: Cause,
    pub node: NodeId,
    /// One of the pods that cannot leave in time.
    pub pod: PodId,
    /// The one that holds the pod back.
    pub budget: Option<BudgetId>,
    /// The pod that it is waiting on, where that is another.
    pub culprit: Option<PodId>,
    pub reason: Option<Reason>,
    /// What has taken the room that the culprit needs.
    pub backlog: Option<Arc<Backlog>>,
    /// How many pods it holds up.
    pub pods: i64,
    /// By how much a budget would have to want fewer healthy pods, to let all of them go.
    pub shortfall: i64,
    /// When those pods are gone, if they ever are.
    pub seconds: Option<Seconds>,
    /// It arose from where a simulated scheduler had put pods.
    pub is_by_chance: bool,
    pub is_certain: bool,
    /// For a risk that hangs on the scheduler.
    pub chance: Option<Chance>,
    /// What the node that came nearest to taking the culprit lacked, at the most.
    pub lack: Option<Lack>,
}

/// How often a cause showed, on any node, in the runs that follow the scheduler and steer nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chance {
    pub failed: usize,
    pub runs: usize,
}

impl Obstacle {
    pub fn new(kind: ObstacleKind, root: Root, node: NodeId, pod: PodId) -> Self {
        Self {
            cause: Cause { root, kind, behind: None },
            node,
            pod,
            budget: if let Root::Budget(budget) = root { Some(budget) } else { None },
            culprit: None,
            reason: None,
            backlog: None,
            pods: 1,
            shortfall: 0,
            seconds: None,
            is_by_chance: false,
            is_certain: false,
            chance: None,
            lack: None,
        }
    }

    /// That of its pod, or of the replacement if only that is under several budgets.
    pub fn template<'c, 'a>(&self, cluster: &'c Cluster<'a>) -> &'c Template<'a> {
        let template = cluster.template_of(self.pod);
        let is_of_replacement =
            self.cause.kind == ObstacleKind::BudgetOverlap && template.budgets.len() < 2;
        if is_of_replacement {
            &cluster.templates[cluster.pods[self.pod].replacement]
        } else {
            template
        }
    }

    /// An unlucky placement has left no room for a replacement.
    pub fn is_stranding(&self) -> bool {
        use ObstacleKind::{NoRoomElsewhere, ReplacementUnschedulable, RoomTakenByBacklog};
        self.is_by_chance
            && matches!(
                self.cause.kind,
                ReplacementUnschedulable | RoomTakenByBacklog | NoRoomElsewhere
            )
    }

    /// Keeps one obstacle for each cause, with the worst figures of any run.
    pub fn join(self, others: &mut Vec<Self>) {
        let Some(known) = others.iter_mut().find(|known| known.cause == self.cause) else {
            return others.push(self);
        };
        known.shortfall = known.shortfall.max(self.shortfall);
        if !known.is_certain {
            known.pods = known.pods.max(self.pods);
            known.seconds = known.seconds.zip(self.seconds).map(|(a, b)| a.max(b));
            known.is_by_chance &= self.is_by_chance;
            known.lack = known.lack.take().into_iter().chain(self.lack).max_by(Lack::by_size);
        }
    }
}

/// The Pending pods of one workload, or of all the like Jobs of one namespace, since the next of
/// those would take the room that the first is kept from.
#[derive(Debug)]
pub struct Backlog {
    /// Never empty.
    pub workloads: Vec<WorkloadId>,
    pub pods: usize,
}
