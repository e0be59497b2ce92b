//! Reads off how a node's drain went.

use super::{
    Roll, Standing, Trouble,
    batch::{Departure, Drain, Progress},
};
use crate::{
    cluster::BudgetId,
    drain::{
        obstacle::{EffectKind, Obstacle, ObstacleKind, Root},
        options::Seconds,
        outlook::Pace,
        timing::{self, POLL_INTERVAL},
    },
};

pub struct NodeRun<'a> {
    /// Until the last pod that can leave has left.
    pub seconds: Seconds,
    /// Given time enough.
    pub finishes: bool,
    pub obstacles: Vec<Obstacle<'a>>,
}

impl<'a> Roll<'_, 'a> {
    pub(super) fn outcome(&mut self, drain: &Drain<'a>) -> NodeRun<'a> {
        let mut run = NodeRun {
            seconds: 0,
            finishes: drain.refusals.is_empty(),
            obstacles: drain.refusals.clone(),
        };
        let mut explained: Vec<(BudgetId, bool)> = Vec::new();
        for at in drain.departures.clone() {
            let departure = self.batch.departures[at];
            let Departure { pod, node, before, .. } = departure;
            let own = |kind| {
                let root = match kind {
                    ObstacleKind::DeadNode | ObstacleKind::ManyPods => Root::Node(node),
                    ObstacleKind::EvictionWebhook => Root::Other(0),
                    _ => Root::Workload(self.cluster.pods[pod].workload),
                };
                Obstacle { is_by_chance: before.life > 0, ..Obstacle::new(kind, root, node, pod) }
            };
            match departure.progress {
                Progress::Unasked => {}
                Progress::Failed(kind, refusal) => {
                    let reason = refusal.map(|refusal| refusal.to_string()).unwrap_or_default();
                    run.obstacles.push(Obstacle { refusal, reason, ..own(kind) });
                    run.finishes = false;
                }
                Progress::HeldBy(budget) => {
                    let sort = (budget, before.standing == Standing::Ready);
                    if !explained.contains(&sort) {
                        explained.push(sort);
                        run.obstacles.extend(self.why_held(budget, &departure));
                    }
                    run.finishes = false;
                }
                Progress::Deleted { awaited: None, hold, .. } => {
                    run.obstacles.extend(hold.map(own));
                    run.finishes = false;
                }
                Progress::Deleted { at, awaited: Some(awaited), hold, .. } => {
                    let [alone, after_waves, in_all] =
                        self.seconds(&departure, at, awaited, drain.departures.len() as i64);
                    run.seconds = run.seconds.max(in_all);
                    let late = match self.batch.waves_of(self.cluster.template_of(pod)) {
                        _ if !self.is_late(in_all) => continue,
                        _ if self.is_late(alone) => own(hold.unwrap_or(ObstacleKind::SlowStop)),
                        Some(budget) if self.is_late(after_waves) => {
                            let is_by_chance = drain.departures.clone().any(|other| {
                                let other = &self.batch.departures[other];
                                other.before.life > 0
                                    && self.cluster.template_of(other.pod).budgets == [budget]
                            });
                            Obstacle {
                                root: Root::Budget(budget),
                                is_by_chance,
                                ..own(ObstacleKind::SlowWaves)
                            }
                        }
                        _ => Obstacle {
                            pods: drain.departures.len() as i64,
                            ..own(ObstacleKind::ManyPods)
                        },
                    };
                    run.obstacles.push(Obstacle { seconds: Some(in_all), ..late });
                }
            }
        }
        merge_alike(&mut run.obstacles);
        self.note_pending(drain, &explained);
        run
    }

    /// When kubectl sees the pod gone: were it evicted at once, after its budget's waves, and
    /// with kubectl's rate limit on top.
    fn seconds(
        &self,
        departure: &Departure<'_>,
        deleted_at: Seconds,
        awaited: Seconds,
        pods: i64,
    ) -> [Seconds; 3] {
        let queue = timing::eviction_queue(pods);
        if self.outlook.pace == Pace::Fast {
            let after_waves = deleted_at - self.batch.started + awaited;
            // Plain deletes are all sent before the clock starts.
            return [
                awaited,
                after_waves,
                after_waves.max(if self.scene.options.flags.disable_eviction { 0 } else { queue }),
            ];
        }
        // Any pod under a budget may be the last to get its turn.
        let waves = self.batch.waves_of(self.cluster.template_of(departure.pod));
        let last_turn = waves.map(|budget| self.batch.queues[&budget].last_granted);
        let after_waves = deleted_at.max(last_turn.unwrap_or(0)) - self.batch.started + awaited;
        [
            awaited + POLL_INTERVAL,
            after_waves + POLL_INTERVAL,
            after_waves + queue + timing::polling_round(pods),
        ]
    }

    fn is_late(&self, seconds: Seconds) -> bool {
        // A lower bound leaves out all delays, so meeting the limit exactly is too late.
        let slack = i64::from(self.outlook.pace == Pace::Fast);
        self.scene.options.time_limit().is_some_and(|limit| seconds + slack > limit)
    }

    /// A workload that its own budget holds up has an obstacle to say so.
    fn note_pending(&mut self, drain: &Drain<'a>, held: &[(BudgetId, bool)]) {
        for at in drain.departures.clone() {
            let pod = self.batch.departures[at].pod;
            let is_held = || {
                held.iter()
                    .any(|(budget, _)| self.cluster.template_of(pod).budgets.contains(budget))
            };
            if let Standing::Unready(trouble @ (Trouble::Unschedulable | Trouble::Refused)) =
                self.state.slots[pod].standing
                && !is_held()
            {
                self.note_effect(EffectKind::LeftPending, pod, Some(drain.node), |roll| {
                    roll.describe(pod, trouble)
                });
            }
        }
    }

    pub(super) fn note_lasting_effects(&mut self) {
        self.explanations.clear();
        for pod in
            [std::mem::take(&mut self.unscheduled), std::mem::take(&mut self.refused)].concat()
        {
            let slot = self.state.slots[pod];
            if let Standing::Unready(trouble @ (Trouble::Unschedulable | Trouble::Refused)) =
                slot.standing
                && slot.life > 0
            {
                let node = self.cluster.pods[pod].node;
                self.note_effect(EffectKind::NeverRecovers, pod, node, |roll| {
                    roll.describe(pod, trouble)
                });
            }
        }
    }
}

/// One obstacle for each kind and root, counting the pods and keeping the latest time.
fn merge_alike(obstacles: &mut Vec<Obstacle<'_>>) {
    obstacles.sort_by_key(|obstacle| (obstacle.root, obstacle.kind));
    obstacles.dedup_by(|next, kept| {
        let is_alike = (next.root, next.kind) == (kept.root, kept.kind);
        if is_alike && kept.kind != ObstacleKind::ManyPods {
            kept.pods += next.pods;
        }
        if is_alike {
            kept.seconds = kept.seconds.zip(next.seconds).map(|(a, b)| a.max(b));
            kept.is_by_chance &= next.is_by_chance;
        }
        is_alike
    });
}
