//! One run of the whole roll under one outlook, as a simulation of events.
//!
//! The timeout never cuts a drain short here: it only decides which times are reported. That makes
//! a longer timeout unable to worsen a verdict, and shows which timeout would have been enough.

mod batch;
mod diagnosis;
mod eviction;
mod outcome;
mod replacement;
mod state;

use std::collections::{BTreeMap, VecDeque};

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

pub use outcome::NodeRun;
pub use state::State;
use state::{Standing, Trouble};

use super::{
    Scene,
    admission::Moment,
    obstacle::{Effect, EffectKind},
    options::Seconds,
    outlook::Outlook,
};
use crate::cluster::{BudgetId, Cluster, NodeId, PodId, TemplateId, WorkloadId};

#[derive(Clone, Copy, Debug)]
enum Event {
    /// Of the pod in its nth life.
    Ready(PodId, u32),
    /// Of the nth departure of the batch.
    Evict(usize),
    Gone(usize),
    Retry(BudgetId),
    Create(PodId),
    Fallback,
}

pub struct Roll<'r, 'a> {
    scene: &'r Scene<'r, 'a>,
    cluster: &'a Cluster<'a>,
    outlook: Outlook,
    dice: fastrand::Rng,
    state: State<'a>,
    now: Seconds,
    /// By time, then by who wins the race within that second.
    events: BTreeMap<(Seconds, u32), VecDeque<Event>>,
    batch: batch::Batch<'a>,
    /// For each node still to be drained, the number of its batch.
    turns: IndexVec<NodeId, Option<usize>>,
    /// The node that a roll by dice crowds, or in a best case spares.
    target: Option<NodeId>,
    last_reopened: Option<NodeId>,
    unscheduled: Vec<PodId>,
    refused: Vec<PodId>,
    out_of_order: Vec<PodId>,
    job_failures: FxHashMap<WorkloadId, i64>,
    has_placed_pods: bool,
    explanations: FxHashMap<TemplateId, String>,
    effects: FxHashMap<(EffectKind, WorkloadId), Effect>,
}

pub struct RollResult<'a> {
    /// Batch by batch. A run that stopped early has fewer.
    pub batches: Vec<Vec<NodeRun<'a>>>,
    pub effects: FxHashMap<(EffectKind, WorkloadId), Effect>,
}

impl<'r, 'a> Roll<'r, 'a> {
    pub fn run(
        scene: &'r Scene<'r, 'a>,
        outlook: Outlook,
        stop_at_failure: bool,
    ) -> RollResult<'a> {
        let mut roll = Self::new(scene, outlook);
        roll.settle_snapshot();
        let mut batches = Vec::with_capacity(scene.batches.len());
        for nodes in &scene.batches {
            let runs = roll.drain_batch(nodes);
            let has_failed = runs.iter().any(|run| !run.obstacles.is_empty());
            batches.push(runs);
            if has_failed && stop_at_failure {
                break;
            }
        }
        roll.note_lasting_effects();
        RollResult { batches, effects: roll.effects }
    }

    fn new(scene: &'r Scene<'r, 'a>, outlook: Outlook) -> Self {
        let cluster = scene.model.cluster;
        let mut turns = index_vec::index_vec![None; cluster.nodes.len()];
        for (turn, nodes) in scene.batches.iter().enumerate() {
            nodes.iter().for_each(|node| turns[*node] = Some(turn));
        }
        let later: Vec<NodeId> = scene.batches.iter().skip(1).flatten().copied().collect();
        Self {
            scene,
            cluster,
            outlook,
            dice: fastrand::Rng::with_seed(outlook.seed),
            state: scene.start.clone(),
            now: 0,
            events: BTreeMap::new(),
            batch: batch::Batch::default(),
            turns,
            target: later.get(outlook.seed as usize / 3 % (later.len() + 1)).copied(),
            last_reopened: None,
            unscheduled: Vec::new(),
            refused: Vec::new(),
            out_of_order: Vec::new(),
            job_failures: FxHashMap::default(),
            has_placed_pods: false,
            explanations: FxHashMap::default(),
            effects: FxHashMap::default(),
        }
    }

    fn moment(&self) -> Moment {
        Moment { now: self.now, is_hopeful: self.outlook.is_hopeful }
    }

    /// Lower goes first. At best the pods that budgets wait for get the room, and webhooks stay up
    /// longest. At worst it is the other way round.
    fn rank(&mut self, pod: PodId) -> u32 {
        if !self.outlook.is_deliberate {
            return self.dice.u32(1..);
        }
        let template = self.state.slots[pod].template;
        let place = if self.scene.model.admission.serves_webhook(template) {
            3
        } else if self.cluster.templates[template].budgets.is_empty() {
            2
        } else {
            1
        };
        if self.outlook.is_best_case { place } else { 4 - place }
    }

    fn schedule(&mut self, at: Seconds, rank: u32, event: Event) {
        self.events.entry((at, rank)).or_default().push_back(event);
    }

    fn next_event(&mut self) -> Option<Event> {
        let mut first = self.events.first_entry()?;
        self.now = first.key().0;
        let event = first.get_mut().pop_front();
        if first.get().is_empty() {
            first.remove();
        }
        event
    }

    fn run_until_quiet(&mut self) {
        loop {
            let next = self.events.first_key_value().map(|((at, _), _)| *at);
            if next != Some(self.now) && self.wake_waiting_pods() {
                continue;
            }
            let Some(event) = self.next_event() else { return };
            match event {
                Event::Ready(pod, life) => self.finish_starting(pod, life),
                Event::Evict(departure) => self.ask_to_evict(departure),
                Event::Gone(departure) => self.finish_exit(departure),
                Event::Retry(budget) => self.retry_evictions(budget),
                Event::Create(pod) => self.create(pod),
                Event::Fallback => self.delete_held_pods(),
            }
        }
    }

    fn note_effect(
        &mut self,
        kind: EffectKind,
        pod: PodId,
        node: Option<NodeId>,
        reason: impl FnOnce(&mut Self) -> String,
    ) {
        if !self.scene.explains {
            return;
        }
        let key = (kind, self.cluster.pods[pod].workload);
        if !self.effects.contains_key(&key) {
            // Only a worst case's words are ever shown.
            let reason = if self.outlook.is_best_case { String::new() } else { reason(self) };
            self.effects.insert(
                key,
                Effect { kind, workload: key.1, nodes: Vec::new(), reason, is_certain: false },
            );
        }
        if let Some(effect) = self.effects.get_mut(&key) {
            effect.nodes.extend(node);
        }
    }
}
