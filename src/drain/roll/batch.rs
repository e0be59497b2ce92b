//! A batch from cordon to uncordon, and the settling around it.

use rustc_hash::FxHashMap;

use super::{Event, NodeRun, Roll, Standing, Trouble, state::Slot};
use crate::{
    cluster::{BudgetId, NodeId, PodId, Template},
    drain::{
        admission::Refusal,
        filters,
        obstacle::{Obstacle, ObstacleKind, Root},
        options::{Afterwards, Seconds},
        placement::{Access, Resident},
        schedule,
        timing::{Deletion, REQUEST_BURST},
    },
};

/// Longer than any `minReadySeconds` that a settled cluster would still be waiting out.
const BETWEEN_BATCHES: Seconds = 3600;

#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    Unasked,
    HeldBy(BudgetId),
    Failed(ObstacleKind, Option<Refusal<'a>>),
    Deleted {
        at: Seconds,
        /// From then until kubectl stops waiting for it.
        awaited: Option<Seconds>,
        hold: Option<ObstacleKind>,
        is_gone: bool,
    },
}

/// A pod on its way off a node.
#[derive(Clone, Copy, Debug)]
pub struct Departure<'a> {
    pub pod: PodId,
    pub node: NodeId,
    pub before: Slot,
    pub progress: Progress<'a>,
}

/// The evictions that one budget is holding back.
#[derive(Default)]
pub struct Queue {
    pub held: Vec<usize>,
    pub is_retry_due: bool,
    pub last_granted: Seconds,
    /// From when on a best case lets everything through.
    pub opens_at: Option<Seconds>,
}

#[derive(Default)]
pub struct Batch<'a> {
    pub started: Seconds,
    pub departures: Vec<Departure<'a>>,
    pub queues: FxHashMap<BudgetId, Queue>,
    /// kubectl's rate limit spreads the evictions out, so that their retries are not in step.
    pub is_throttled: bool,
    pub drains: Vec<Drain<'a>>,
}

impl Batch<'_> {
    /// The budget over such pods that has held any of them back.
    pub fn waves_of(&self, template: &Template<'_>) -> Option<BudgetId> {
        template.budgets.iter().copied().find(|budget| self.queues.contains_key(budget))
    }
}

/// One `kubectl drain`.
pub struct Drain<'a> {
    pub node: NodeId,
    pub departures: std::ops::Range<usize>,
    pub refusals: Vec<Obstacle<'a>>,
}

impl<'a> Roll<'_, 'a> {
    /// Lets what was already under way in the snapshot finish, as far as the outlook allows.
    pub(super) fn settle_snapshot(&mut self) {
        for &pod in &self.scene.model.unsettled {
            let slot = self.state.slots[pod];
            let is_awaited = slot.node.is_some_and(|node| self.turns[node].is_some());
            match slot.standing {
                Standing::Unready(Trouble::Starting) if self.outlook.is_hopeful => {
                    self.state.set_standing(pod, Standing::Ready, self.now);
                }
                Standing::Unready(Trouble::Unschedulable) => self.adopt_pending(pod),
                Standing::Unready(Trouble::Terminating)
                    if !is_awaited || self.outlook.is_best_case =>
                {
                    self.let_terminate(pod);
                }
                _ => {}
            }
        }
        self.run_until_quiet();
    }

    fn let_terminate(&mut self, pod: PodId) {
        let Some(node) = self.state.slots[pod].node else { return };
        if self.exit(pod, node, Deletion::default()).hold.is_none() {
            self.delete_unasked(pod);
        }
    }

    pub(super) fn drain_batch(&mut self, nodes: &[NodeId]) -> Vec<NodeRun<'a>> {
        self.now += BETWEEN_BATCHES;
        self.batch = Batch { started: self.now, ..Batch::default() };
        let procedure = &self.scene.options.procedure;
        let access_before: Vec<Access> =
            nodes.iter().map(|node| self.state.occupancy.access(*node)).collect();
        if let Afterwards::Replaced { surge } | Afterwards::Reimaged { surge } =
            procedure.afterwards
        {
            nodes
                .iter()
                .take(usize::try_from(surge).unwrap_or(0))
                .for_each(|node| self.open_stand_in(*node));
        }
        for &node in nodes {
            self.turns[node] = None;
            self.start_drain(node);
        }
        if let Some(patience) =
            self.scene.options.patience().filter(|_| procedure.fallback.is_some())
        {
            self.schedule(self.now + patience, u32::MAX, Event::Fallback);
        }
        self.run_until_quiet();

        let drains = std::mem::take(&mut self.batch.drains);
        let runs: Vec<NodeRun<'a>> = drains.iter().map(|drain| self.outcome(drain)).collect();
        self.batch.queues.clear();
        for ((drain, run), before) in drains.iter().zip(&runs).zip(access_before) {
            if !run.finishes {
                drain.departures.clone().for_each(|departure| self.undo(departure));
                self.state.occupancy.set_access(drain.node, before);
                self.retire_stand_in(drain.node);
            } else if !schedule::is_skipped(self.cluster, procedure, drain.node) {
                self.bring_back(drain.node);
            }
        }
        self.run_until_quiet();
        runs
    }

    /// Pods on a node that kubectl refuses are evicted all the same, to find what lies behind the refusal.
    fn start_drain(&mut self, node: NodeId) {
        let first = self.batch.departures.len();
        let mut refusals = Vec::new();
        if !schedule::is_skipped(self.cluster, &self.scene.options.procedure, node) {
            self.state.occupancy.set_access(node, Access::Cordoned);
            for pod in self.state.pods_on(node) {
                let is_original = self.state.slots[pod].life == 0;
                let treatment = filters::treatment(
                    self.cluster,
                    pod,
                    is_original,
                    &self.scene.options.flags,
                    &self.scene.pod_selector,
                );
                for kind in treatment.refusals.into_iter().flatten() {
                    if kind != ObstacleKind::UncertainDaemonSet || !self.outlook.is_hopeful {
                        let root = Root::Workload(self.cluster.pods[pod].workload);
                        refusals.push(Obstacle {
                            is_by_chance: !is_original,
                            ..Obstacle::new(kind, root, node, pod)
                        });
                    }
                }
                if treatment.is_evicted {
                    let (departure, rank) = (self.add_departure(pod, node), self.rank(pod));
                    self.schedule(self.now, rank, Event::Evict(departure));
                }
            }
        }
        let departures = first..self.batch.departures.len();
        self.batch.is_throttled |= departures.len() as i64 > REQUEST_BURST;
        self.batch.drains.push(Drain { node, departures, refusals });
    }

    fn add_departure(&mut self, pod: PodId, node: NodeId) -> usize {
        let before = self.state.slots[pod];
        self.batch.departures.push(Departure { pod, node, before, progress: Progress::Unasked });
        self.batch.departures.len() - 1
    }

    /// Deletes a pod that no drain is waiting for. Returns when it will be gone.
    pub(super) fn delete_unasked(&mut self, pod: PodId) -> Option<Seconds> {
        let departure = self.add_departure(pod, self.state.slots[pod].node?);
        self.delete(departure, Deletion::default())
    }

    /// Puts a pod back on a node that could not be drained.
    fn undo(&mut self, departure: usize) {
        let Departure { pod, node, before, progress, .. } = self.batch.departures[departure];
        let Progress::Deleted { is_gone, .. } = progress else { return };
        let (state, now) = (&mut self.state, self.now);
        let slot = state.slots[pod];
        if let Some((node, replacement)) = slot.node.zip(state.resident(pod, slot)) {
            state.occupancy.remove(node, replacement);
        }
        if slot.node.is_some() || slot.standing == Standing::Unready(Trouble::Unschedulable) {
            state.ledger.charge(slot.template, -1);
        }
        if let Some(resident) = state.resident(pod, before) {
            if is_gone {
                state.ledger.charge(before.template, 1);
            } else {
                state.occupancy.remove(node, Resident { is_terminating: true, ..resident });
            }
            state.occupancy.add(node, resident);
        }
        state.set_standing(pod, Standing::Unready(Trouble::NotRecreated), now);
        state.slots[pod].template = before.template;
        state.set_standing(pod, before.standing, now);
        state.slots[pod] = before;
        self.out_of_order.retain(|waiting| *waiting != pod);
    }

    fn bring_back(&mut self, node: NodeId) {
        if let Afterwards::Replaced { .. } = self.scene.options.procedure.afterwards {
            self.open_stand_in(node);
            self.retire(node);
        } else {
            self.open(node);
            self.retire_stand_in(node);
        }
    }

    fn open(&mut self, node: NodeId) {
        self.state.occupancy.set_access(node, Access::Open);
        self.last_reopened = Some(node);
    }

    fn open_stand_in(&mut self, node: NodeId) {
        if let Some(stand_in) = schedule::stand_in(self.cluster, node) {
            self.open(stand_in);
        }
    }

    fn retire_stand_in(&mut self, node: NodeId) {
        if self.scene.options.procedure.afterwards != Afterwards::Returns
            && let Some(stand_in) = schedule::stand_in(self.cluster, node)
        {
            self.retire(stand_in);
        }
    }

    fn retire(&mut self, node: NodeId) {
        self.state.occupancy.set_access(node, Access::Absent);
        for pod in self.state.pods_on(node) {
            self.delete_unasked(pod);
        }
    }
}
