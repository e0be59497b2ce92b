//! Harm that a drain does, though it may succeed.

use super::Chance;
use super::reason::Reason;
use crate::cluster::{NodeId, WorkloadId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum EffectKind {
    /// No replica is Ready.
    Outage,
    /// Members that may vote are left without a majority.
    QuorumLost,
    /// A replacement cannot run while the node is out.
    LeftPending,
    /// A replacement still cannot run when the upgrade is over.
    NeverRecovers,
    /// No snapshot shows whether a replacement will ever run.
    RecoveryUnknown,
    /// A replacement lands on a node that is being drained.
    Returns,
    Preempted,
    /// The scheduler does not notice that a Pending replacement fits.
    Overslept,

    /// A fallback, or `--disable-eviction`, deletes a pod that its budget would not let go.
    BudgetOverridden,
    /// Likewise, one that is marked not to be disrupted.
    HoldOverridden,
    /// An autoscaler adds a node for a replacement.
    NodeAdded,
    /// When the roll is over, a webhook that new pods must pass has no pod left.
    WebhookLost,
    /// When the roll is over, a workload that the cluster itself needs has no pod left.
    CriticalLost,
    /// A workload that is declared never to be down has no Ready replica.
    ForbiddenOutage,
    /// Evictions use up the `backoffLimit` of a Job, or of one of its indexes.
    JobFails,
}

impl EffectKind {
    /// It makes a no-go, though every drain succeeds.
    pub fn is_intolerable(self) -> bool {
        matches!(self, Self::WebhookLost | Self::CriticalLost | Self::ForbiddenOutage)
    }
}

#[derive(Clone, Debug)]
pub struct Effect {
    pub kind: EffectKind,
    pub workload: WorkloadId,
    pub nodes: Vec<NodeId>,
    pub reason: Option<Reason>,
    pub is_certain: bool,
    /// Of all the runs, steered or not.
    pub seen: Chance,
    /// It happens only since a drain begins while an earlier one's replacements are starting.
    pub is_from_overlap: bool,
}
