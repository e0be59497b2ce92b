//! One run of the roll under one outlook: takes it batch by batch, and hands each event to its actor.
//!
//! The timeout never cuts a drain short here: it only decides which times are reported. That makes
//! a longer timeout unable to worsen a verdict, and shows which timeout would have been enough.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{
    autoscaler::Autoscaler,
    controllers::Controllers,
    dips::{self, Dip, Dips},
    drainer::{Kubectl, Latecomers, NodeRun, outcome, tool},
    harm,
    islands::LegId,
    kubelet,
    reason::Trouble,
    removal::Removals,
    scheduler::Scheduler,
    stage::{Effects, Event, Outlook, Scene, Signal, Stage, Throw},
    startup,
    tightness::{self, Tight},
    timing::{BETWEEN_BATCHES, Span},
};
use crate::cluster::{NodeId, WorkloadId};

/// What a run is for.
pub struct Order {
    pub outlook: Outlook,
    /// In the order of the roll. The others are passed over.
    pub legs: Vec<LegId>,
    pub measures_room: bool,
    pub measures_dips: bool,
}

#[derive(Default)]
pub struct Run {
    /// One for each node of the legs. A run that stopped early has fewer.
    pub nodes: Vec<NodeRun>,
    pub effects: Effects,
    pub dips: Vec<(WorkloadId, Dip)>,
    pub tight: Vec<Tight>,
}

struct Roll<'a> {
    stage: Stage<'a>,
    kubectl: Kubectl,
    latecomers: Latecomers,
    controllers: Controllers,
    scheduler: Scheduler,
    removals: Removals,
    autoscaler: Autoscaler,
    started_pools: FxHashSet<usize>,
}

impl Run {
    pub fn has_failed(&self) -> bool {
        self.nodes.iter().any(|node| !node.obstacles.is_empty())
            || self.effects.keys().any(|(kind, _)| kind.is_intolerable())
    }
}

/// `must_stop` is asked after each batch, with what that batch showed.
pub fn run(scene: &Scene<'_>, order: &Order, must_stop: &dyn Fn(&Run) -> bool) -> Run {
    let mut roll = Roll {
        stage: Stage::new(scene, &order.outlook),
        kubectl: Kubectl::default(),
        latecomers: Latecomers::default(),
        controllers: Controllers::default(),
        scheduler: Scheduler::default(),
        removals: Removals::default(),
        autoscaler: Autoscaler::default(),
        started_pools: FxHashSet::default(),
    };
    roll.stage.dips = order.measures_dips.then(Dips::default);
    roll.settle_snapshot();
    tool::cordon_ahead(&mut roll.stage);
    let (legs, mut run) = (&scene.islands.legs, Run::default());
    for together in order.legs.chunk_by(|a, b| legs[*a].batch == legs[*b].batch) {
        let nodes: Vec<NodeId> =
            together.iter().flat_map(|leg| &legs[*leg].nodes).copied().collect();
        let batch = roll.drain_batch(legs[together[0]].batch, &nodes, order.measures_room);
        let is_last = must_stop(&batch);
        run.nodes.extend(batch.nodes);
        run.tight.extend(batch.tight);
        if is_last {
            return run;
        }
    }
    let effects = roll.lasting_effects();
    Run { effects, dips: roll.stage.dips.map(Dips::finish).unwrap_or_default(), ..run }
}

impl Roll<'_> {
    /// Lets what was already under way in the snapshot finish.
    fn settle_snapshot(&mut self) {
        for &pod in &self.stage.scene.model.unsettled {
            match self.stage.state.slots[pod].is(Trouble::Unschedulable) {
                true => self.scheduler.adopt(&mut self.stage, pod),
                false => kubelet::resume(&mut self.stage, pod),
            }
        }
        self.run_until_quiet();
    }

    fn drain_batch(&mut self, batch: usize, nodes: &[NodeId], measures_room: bool) -> Run {
        self.stage.agenda.now += BETWEEN_BATCHES;
        self.stage.turn = Some(batch);
        self.stage.options = self.stage.scene.route.options_at(nodes[0]);
        self.stage.lost_storage.clear();
        self.stage.state.terminations.clear();
        self.removals = Removals::default();

        tool::surge(&mut self.stage, batch, &mut self.started_pools);
        self.latecomers.resume(&mut self.stage);
        self.kubectl = Kubectl::start(&mut self.stage, nodes);
        self.run_until_quiet();

        let early = self.slide();

        let (stage, kubectl) = (&mut self.stage, std::mem::take(&mut self.kubectl));
        let are_done = early.iter().map(Option::is_some).collect_vec();
        let nodes: Vec<NodeRun> = (kubectl.drains.iter().zip(early))
            .map(|(drain, early)| early.unwrap_or_else(|| outcome(stage, &kubectl, drain)))
            .collect();
        let mut tight =
            if measures_room { tightness::while_out(stage, &kubectl) } else { Vec::new() };
        for (drain, node, is_done) in itertools::izip!(&kubectl.drains, &nodes, are_done) {
            match node.finishes {
                _ if is_done => {}
                true => tool::finish(stage, drain.node),
                false => tool::give_up(stage, drain, kubectl.departures_of(drain)),
            }
        }
        let longest = nodes.iter().map(|node| node.seconds).max().unwrap_or(0);
        dips::on_nodes_back(stage, kubectl.started + longest);
        self.run_until_quiet();
        self.stage.dips.iter_mut().for_each(Dips::end_batch);
        self.latecomers.note(&self.stage, &kubectl);
        if measures_room {
            tight.extend(tightness::afterwards(&mut self.stage, &kubectl));
        }
        Run { nodes, tight, ..Run::default() }
    }

    /// Where a node need not wait for its batch, upgrades the empty ones while others are held up.
    /// Returns the outcome of each that went so.
    fn slide(&mut self) -> Vec<Option<NodeRun>> {
        let mut done = self.kubectl.drains.iter().map(|_| None).collect_vec();
        while self.stage.options.procedure.slides {
            let (stage, kubectl) = (&mut self.stage, &self.kubectl);
            let (empty, held): (Vec<usize>, Vec<usize>) =
                done.iter().positions(Option::is_none).partition(|at| {
                    let drain = &kubectl.drains[*at];
                    drain.refusals.is_empty()
                        && kubectl.departures_of(drain).iter().all(|own| own.has_left(stage))
                });
            let mut waiting =
                held.iter().flat_map(|at| kubectl.departures_of(&kubectl.drains[*at]));
            let Some(pod) = waiting.find(|own| !own.has_left(stage)).map(|own| own.pod) else {
                break;
            };
            let runs =
                empty.into_iter().map(|at| (at, outcome(stage, kubectl, &kubectl.drains[at])));
            let finished = runs.filter(|(_, run)| run.finishes).collect_vec();
            if finished.is_empty() {
                break;
            }
            let told = finished
                .iter()
                .filter_map(|(at, _)| stage.scene.route.time_out(kubectl.drains[*at].node));
            let away = told
                .max_by_key(|own| own.most)
                .unwrap_or(Span { least: 0, most: stage.options.allowances.node_start });
            stage.agenda.now += stage.paced(pod, away, Throw::StartPace);
            for (at, run) in finished {
                tool::finish(stage, kubectl.drains[at].node);
                done[at] = Some(run);
            }
            self.run_until_quiet();
        }
        done
    }

    fn run_until_quiet(&mut self) {
        let Self { stage, kubectl, controllers, scheduler, removals, autoscaler, .. } = self;
        loop {
            while let Some(signal) = stage.agenda.next_signal() {
                match signal {
                    Signal::Deleted(pod) => controllers.on_deleted(stage, pod),
                    Signal::TakenAway(pod, termination) => {
                        kubectl.on_taken_away(stage, pod, termination)
                    }
                    Signal::Exited(pod, termination) => {
                        controllers.on_exited(stage, pod);
                        startup::on_exited(stage, pod);
                        removals.attempt(stage, controllers, termination);
                    }
                    Signal::Gone(pod) => {
                        controllers.on_gone(stage, pod);
                        kubectl.on_gone(stage, pod);
                    }
                    Signal::Created(pod) => scheduler.on_created(stage, pod),
                    Signal::Ended(pod) => kubectl.on_ended(stage, pod),
                    Signal::Ready(pod) => {
                        dips::on_ready(stage, pod);
                        kubectl.on_ready(stage, pod);
                        controllers.on_ready(stage, pod);
                        autoscaler.on_ready(stage, pod);
                    }
                }
            }
            if stage.agenda.is_second_over() {
                let has_eased = std::mem::take(&mut stage.state.ledger.has_eased);
                let is_admitted =
                    has_eased && (controllers.retry_refused(stage) | removals.retry(stage));
                if is_admitted | scheduler.retry(stage) {
                    continue;
                }
                kubectl.await_openings(stage);
            }
            match stage.agenda.next_event() {
                None => return,
                Some(Event::Evict(departure)) => kubectl.evict(stage, departure),
                Some(Event::Retry(budget)) => kubectl.retry(stage, budget),
                Some(Event::Fallback) => kubectl.fall_back(stage),
                Some(Event::Exit(termination)) => kubelet::finish_stop(stage, termination),
                Some(Event::Start(pod, life)) => startup::finish_start(stage, pod, life),
                Some(Event::Remove(termination)) => {
                    removals.attempt(stage, controllers, termination)
                }
                Some(Event::Expire(pod, timer)) => controllers.expire(stage, pod, timer),
                Some(Event::Wake(pod)) => scheduler.on_created(stage, pod),
                Some(Event::Grow(pod)) => _ = autoscaler.grow(stage, pod) && scheduler.retry(stage),
                Some(Event::Create(pod)) => controllers.create(stage, pod),
            }
        }
    }

    fn lasting_effects(&mut self) -> Effects {
        if self.stage.options.procedure.keeps_cordoned {
            harm::note_extinctions(&mut self.stage);
        }
        tool::release_all(&mut self.stage);
        self.run_until_quiet();
        let stalled = std::mem::take(&mut self.stage.stalled);
        let waiting = self.scheduler.pending().chain(self.controllers.refused()).chain(stalled);
        harm::note_aftermath(&mut self.stage, waiting);
        // Like a DaemonSet's, such a pod is no loss while its node is out.
        let operators = self.stage.scene.operators;
        self.stage.effects.retain(|(_, workload), _| !operators.belongs_to_node(*workload));
        std::mem::take(&mut self.stage.effects)
    }
}
