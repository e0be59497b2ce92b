//! Says why a budget never let a pod go.

use super::{Roll, Standing, Trouble, batch::Departure};
use crate::{
    cluster::{BudgetId, Doubt, Health, PodId},
    drain::{
        admission::Moment,
        obstacle::{Obstacle, ObstacleKind, Root},
    },
};

impl<'a> Roll<'_, 'a> {
    pub(super) fn why_held(
        &mut self,
        id: BudgetId,
        departure: &Departure<'a>,
    ) -> Vec<Obstacle<'a>> {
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
            let mut reason = self.describe(departure.pod, trouble);
            if let Trouble::Doubtful(_) = trouble {
                reason = format!("may not be Ready once it has moved, depending on {reason}");
            }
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

    fn settled(&self) -> Moment {
        Moment { now: self.now + 1, ..self.moment() }
    }

    pub(super) fn describe(&mut self, id: PodId, trouble: Trouble) -> String {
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
}
