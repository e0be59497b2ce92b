//! What one roll does to service, as the standard for a wider one.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::cluster::{Cluster, WorkloadId};
use crate::drain::{Effect, EffectKind, Prediction, Recovery};

pub struct ServiceLevel {
    /// Of each workload that falls short: its fewest Ready pods, and what it then waits for.
    lows: FxHashMap<WorkloadId, (i64, Recovery)>,
    effects: FxHashSet<(EffectKind, WorkloadId)>,
}

/// What a wider roll costs, though nothing more goes down in it.
#[derive(Default)]
pub struct ServiceCost {
    /// They have fewer Ready pods at their lowest, or wait longer for them.
    pub lowered: Vec<WorkloadId>,
    /// They are down in any case, and now wait for a node to come back.
    pub down_longer: Vec<WorkloadId>,
}

impl ServiceLevel {
    pub fn of(Prediction { availability, effects, .. }: &Prediction) -> Self {
        Self {
            lows: availability
                .iter()
                .map(|loss| (loss.workload, (loss.fewest_ready, loss.recovery)))
                .collect(),
            effects: effects.iter().map(|effect| (effect.kind, effect.workload)).collect(),
        }
    }

    /// Whether another roll's effect is harm that this one does not do, such as an outage or a lost quorum.
    pub fn is_new_harm(&self, cluster: &Cluster<'_>, effect: &Effect) -> bool {
        let is_harm = match effect.kind {
            EffectKind::NodeAdded | EffectKind::LeftPending | EffectKind::Overslept => false,
            // The pods of a Job give no service.
            EffectKind::Outage => {
                cluster.workloads[effect.workload].pods.iter().any(|pod| !cluster.pods[*pod].is_job)
            }
            _ => true,
        };
        is_harm && !self.effects.contains(&(effect.kind, effect.workload))
    }

    pub fn cost_of(&self, other: &Prediction) -> ServiceCost {
        let mut cost = ServiceCost::default();
        for loss in &other.availability {
            match self.lows.get(&loss.workload) {
                Some((0, recovery)) if loss.recovery > *recovery => {
                    cost.down_longer.push(loss.workload)
                }
                Some((fewest, recovery))
                    if loss.fewest_ready >= *fewest && loss.recovery <= *recovery => {}
                _ => cost.lowered.push(loss.workload),
            }
        }
        cost
    }
}
