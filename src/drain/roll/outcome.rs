//! Reads off how a node's drain went, and why.

use super::{
    Roll, Standing, Trouble,
    batch::{Departure, Drain, Progress},
};
use crate::{
    cluster::{BudgetId, Doubt, Health, PodId},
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

    fn why_held(&mut self, id: BudgetId, departure: &Departure<'a>) -> Vec<Obstacle<'a>> {
        let (cluster, budget) = (self.cluster, &self.cluster.budgets[id]);
        let pods = self.batch.queues.get(&id).map_or(0, |queue| queue.held.len() as i64);
        let plain = Obstacle {
            pods,
            shortfall: pods + (budget.desired - self.state.healthy_in_budget[id]).max(0),
            is_by_chance: departure.before.life > 0,
            ..Obstacle::new(
                ObstacleKind::PeerUnhealthy,
                Root::Budget(id),
                departure.node,
                departure.pod,
            )
        };
        let only = |kind, culprit| vec![Obstacle { kind, culprit, ..plain.clone() }];
        if let Standing::Unready(trouble) = departure.before.standing {
            let reason = self.describe(departure.pod, trouble);
            return vec![Obstacle { kind: ObstacleKind::UnhealthyPodHeld, reason, ..plain }];
        } else if let Some(stray) = self.unscalable_pods(id).next() {
            return only(ObstacleKind::BudgetSyncFails, Some(stray));
        } else if budget.is_stale && !self.outlook.is_hopeful {
            return only(ObstacleKind::BudgetStale, None);
        } else if budget.allowed_with(budget.most_healthy) == 0 {
            return only(ObstacleKind::BudgetTooStrict, None);
        }
        let mut obstacles: Vec<Obstacle<'a>> = Vec::new();
        for &member in &budget.pods {
            let Standing::Unready(mut trouble) = self.state.slots[member].standing else {
                continue;
            };
            let mut culprit = member;
            // A member that waits for a lower one under the same budget adds nothing to that one's trouble.
            if let Trouble::Behind(lower) = trouble
                && self.state.slots[lower].life > 0
                && let Standing::Unready(first) = self.state.slots[lower].standing
            {
                (culprit, trouble) = (lower, first);
            }
            let had_ended = cluster.pods[member].health == Health::Finished
                || cluster.pods[member].is_terminating;
            let kind = match trouble {
                Trouble::NotRecreated if had_ended => continue,
                Trouble::NotRecreated => ObstacleKind::ReplacementNotCreated,
                Trouble::Behind(_) => ObstacleKind::ReplacementOutOfOrder,
                Trouble::Refused => ObstacleKind::ReplacementRefused,
                Trouble::Unschedulable => ObstacleKind::ReplacementUnschedulable,
                Trouble::Doubtful(_) => ObstacleKind::ReplacementUncertain,
                Trouble::Broken | Trouble::Starting | Trouble::Stranded | Trouble::Terminating => {
                    ObstacleKind::PeerUnhealthy
                }
            };
            if obstacles.iter().all(|known| known.kind != kind) {
                let template = self.state.slots[culprit].template;
                let is_crowded_out = trouble == Trouble::Unschedulable
                    && self.has_placed_pods
                    && self.state.occupancy.has_open_node_in_reach(template);
                obstacles.push(Obstacle {
                    kind,
                    culprit: Some(culprit),
                    refusal: self
                        .state
                        .ledger
                        .refuses_creation(template, self.settled())
                        .filter(|_| trouble == Trouble::Refused),
                    reason: self.describe(culprit, trouble),
                    is_by_chance: plain.is_by_chance || is_crowded_out,
                    ..plain.clone()
                });
            }
        }
        if obstacles.is_empty() { vec![plain] } else { obstacles }
    }

    fn settled(&self) -> crate::drain::admission::Moment {
        crate::drain::admission::Moment { now: self.now + 1, ..self.moment() }
    }

    fn describe(&mut self, id: PodId, trouble: Trouble) -> String {
        let (pod, slot) = (&self.cluster.pods[id], self.state.slots[id]);
        let template = &self.cluster.templates[slot.template];
        let node = slot
            .node
            .map_or(pod.object.spec.node_name.as_str(), |node| self.cluster.nodes[node].name());
        match trouble {
            _ if !self.scene.explains => String::new(),
            Trouble::Broken => format!(
                "is not Ready on {node}{}",
                pod.fault().map(|f| format!(" ({f})")).unwrap_or_default()
            ),
            Trouble::Starting => format!("is still starting on {node}"),
            Trouble::Stranded => format!("is on {node}, which is down"),
            Trouble::Terminating => format!("has not finished terminating on {node}"),
            Trouble::NotRecreated if pod.owner.is_none() => {
                "has no controller to bring it back".into()
            }
            Trouble::NotRecreated => "is not replaced by its controller".into(),
            Trouble::Behind(lower) => {
                format!("is not recreated until {} is Ready", self.cluster.pods[lower].name())
            }
            Trouble::Refused => self
                .state
                .ledger
                .refuses_creation(slot.template, self.settled())
                .map(|r| r.to_string())
                .unwrap_or_default(),
            Trouble::Unschedulable => match pod.pinned_node {
                Some(name) => format!("its template names node {name}, which is gone"),
                None => (self.explanations.entry(slot.template))
                    .or_insert_with(|| self.state.occupancy.why_unschedulable(slot.template))
                    .clone(),
            },
            Trouble::Doubtful(doubt) => {
                let owner = pod
                    .owner
                    .map(|o| format!("{} {}", o.reference.kind, o.reference.name))
                    .unwrap_or_default();
                match doubt {
                    Doubt::CustomController => {
                        format!("whether {owner}, a custom controller, replaces its pods")
                    }
                    Doubt::UnreadOwner => format!("{owner}, which is not in the snapshot"),
                    Doubt::UnreadVolume => {
                        let claim = template
                            .disks
                            .iter()
                            .find(|disk| disk.volume.is_none())
                            .map_or("", |d| d.claim_name);
                        format!(
                            "where the volume of claim {claim} can be attached, which the snapshot does not show"
                        )
                    }
                    Doubt::CreationFails => {
                        format!("whether {owner}, which is failing to create pods now, recovers")
                    }
                    Doubt::AddedLabel => format!(
                        "whether something gives it the budget's labels, which the template of {owner} lacks"
                    ),
                    Doubt::OtherScheduler => {
                        format!("what scheduler {} does", template.spec.scheduler_name)
                    }
                    Doubt::ResourceClaims => {
                        "whether its resource claims can be allocated elsewhere".into()
                    }
                    Doubt::SchedulingGates => "whether its scheduling gates are lifted".into(),
                    Doubt::NewRevision => format!(
                        "whether the new revision of {owner}, which has not run yet, becomes Ready"
                    ),
                    Doubt::BrokenBefore => format!(
                        "whether {}, which is not Ready now, recovers on another node",
                        pod.name()
                    ),
                    Doubt::PendingThoughItFits => {
                        format!("why {} is Pending although it seems to fit", pod.name())
                    }
                }
            }
        }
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
