//! One run of the roll, batch by batch, on one clock.
//!
//! The timeout never cuts a drain short here: it only decides which times are reported. That makes
//! a longer timeout unable to worsen a verdict, and shows which timeout would have been enough.

use itertools::{Itertools, izip};
use rustc_hash::FxHashSet;

use super::event_loop::Components;
use super::tracer::Tracer;
use super::wait_for_pods::wait_for_pods;
use crate::cluster::{NodeId, PodId, WorkloadId};
use crate::drain::apiserver::Removals;
use crate::drain::diagnosis::{
    NodeRun, RoomMeasure, TightPod, lasting_effects, outcome, tight_room,
};
use crate::drain::engine::{
    Effects, RandomChoice, RunAssumptions, RunInputs, RunState, outage_tracker,
};
use crate::drain::inputs::BatchPartId;
use crate::drain::kubelet;
use crate::drain::outcome::{Availability, DrainTrace, LowPoint, Span, UnreadyReason};
use crate::drain::pod_timing::SETTLING_TIME;
use crate::drain::upgrade_tool::{FinishedBatch, KubectlDrain, between_batches, node_lifecycle};
use crate::scenario::options::Gate;

/// What a run is for.
pub struct RunPlan {
    pub assumptions: RunAssumptions,
    /// In the order of the roll. The others are passed over.
    pub parts: Vec<BatchPartId>,
    pub measures_room: Option<RoomMeasure>,
    pub measures_availability: bool,
    pub ends_at_failure: bool,
}

#[derive(Default)]
pub struct RunResult {
    /// One for each node of the batch parts. A run that stopped early has fewer.
    pub nodes: Vec<NodeRun>,
    pub effects: Effects,
    pub low_points: Vec<(WorkloadId, LowPoint)>,
    pub tight: Vec<TightPod>,
    /// How many of the snapshot's pods the drained nodes had to evict.
    pub evictions: usize,
    /// Of the node to explain, if this run drained it.
    pub trace: Option<DrainTrace>,
}

#[derive(Clone)]
struct RollRunner<'a> {
    run: RunState<'a>,
    components: Components,
    last_batch: Option<FinishedBatch>,
    /// The tool was slow to begin this batch, and some replacement was still starting.
    has_head_start: bool,
    started_pools: FxHashSet<usize>,
}

impl RunResult {
    pub fn has_failed(&self) -> bool {
        self.nodes.iter().any(|node| !node.obstacles.is_empty())
            || self.effects.keys().any(|(kind, _)| kind.is_intolerable())
    }
}

pub fn run(inputs: &RunInputs<'_>, order: &RunPlan) -> RunResult {
    let mut roll = RollRunner::start(inputs, order);
    let mut result = roll.upgrade(order);
    if !order.is_ended_by(&result) {
        result.effects = roll.lasting_effects();
        result.low_points = roll.run.availability.map(Availability::finish).unwrap_or_default();
    }
    result
}

/// Runs `trunk`, and then each branch from where that ended. Returns their results in that order.
/// None is a whole roll, so none has effects.
pub fn run_branching(
    inputs: &RunInputs<'_>,
    trunk: &RunPlan,
    branches: &[RunPlan],
) -> Vec<RunResult> {
    let mut roll = RollRunner::start(inputs, trunk);
    let mut results = vec![roll.upgrade(trunk)];
    roll.run.effects.clear();
    for order in branches {
        if results.last().is_some_and(|last| order.is_ended_by(last)) {
            break;
        }
        let mut branch = roll.clone();
        branch.run.assumptions = &order.assumptions;
        results.push(branch.upgrade(order));
    }
    results
}

impl RunPlan {
    /// A best case is wanted whole, since its failure fails no roll.
    fn is_ended_by(&self, result: &RunResult) -> bool {
        self.ends_at_failure && !self.assumptions.is_best_case() && result.has_failed()
    }
}

impl<'a> RollRunner<'a> {
    fn start(inputs: &'a RunInputs<'a>, order: &'a RunPlan) -> Self {
        let mut roll = RollRunner {
            run: RunState::new(inputs, &order.assumptions),
            components: Components::default(),
            last_batch: None,
            has_head_start: false,
            started_pools: FxHashSet::default(),
        };
        roll.run.availability = order.measures_availability.then(Availability::default);
        roll.settle_snapshot();
        node_lifecycle::cordon_ahead(&mut roll.run);
        roll
    }

    /// Upgrades the nodes of the order's batch parts.
    fn upgrade(&mut self, order: &RunPlan) -> RunResult {
        let (parts, mut result) = (&self.run.inputs.partitions.parts, RunResult::default());
        for together in order.parts.chunk_by(|a, b| parts[*a].batch == parts[*b].batch) {
            let nodes = together.iter().flat_map(|part| &parts[*part].nodes).copied().collect_vec();
            self.begin_batch(parts[together[0]].batch, &nodes);
            let batch = self.upgrade_batch(&nodes, order.measures_room);
            let is_last = order.is_ended_by(&batch);
            result.evictions += self.run.inputs.partitions.evictions(together);
            result.nodes.extend(batch.nodes);
            result.tight.extend(batch.tight);
            result.trace = result.trace.or(batch.trace);
            if is_last {
                break;
            }
        }
        result
    }
    /// Lets what was already under way in the snapshot finish.
    fn settle_snapshot(&mut self) {
        let Self { run, components, .. } = self;
        for &pod in &run.inputs.model.unsettled {
            if run.state.slots[pod].is(UnreadyReason::Unschedulable) {
                components.scheduler.adopt(run, pod);
            } else {
                kubelet::resume(run, pod);
            }
        }
        components.run_until_quiet(run);
        run.events.now += SETTLING_TIME;
        run.starting.clear();
    }

    fn begin_batch(&mut self, batch: usize, nodes: &[NodeId]) {
        let Self { run, components, .. } = self;
        let rollout = &run.inputs.rollout;
        if let Some((mut last, turn)) = self.last_batch.take().zip(run.turn) {
            // The batches that this run passes over take their time too.
            for passed_over in &rollout.batches[turn + 1..batch] {
                let out = between_batches::node_time(run, passed_over).simulated;
                let pause = rollout.options_at(passed_over[0]).procedure.pause;
                components.run_for(run, out.unwrap_or(SETTLING_TIME) + pause);
                last.may_be_long_ago = true;
            }
            last.carry_over(run);
            let delay = between_batches::tool_delay(run);
            let is_starting = |pod: &PodId| run.state.slots[*pod].is(UnreadyReason::Starting);
            self.has_head_start =
                delay > between_batches::TOOL_OVERHEAD && run.starting.iter().any(is_starting);
            components.run_for(run, delay);
        }
        run.turn = Some(batch);
        run.options = rollout.options_at(nodes[0]);
        run.lost_storage.clear();
        run.state.terminations.forget_finished();
        components.removals = Removals::default();
        node_lifecycle::surge(run, batch, &mut self.started_pools);
        components.kubectl = KubectlDrain::start(run, nodes);
        components.tracer = Tracer::start(run, &components.kubectl);
    }

    /// Drains the nodes, keeps them out for their upgrade, brings them back, and waits as the tool does.
    fn upgrade_batch(&mut self, nodes: &[NodeId], measure: Option<RoomMeasure>) -> RunResult {
        self.run_drains();
        let early = self.slide();
        let Self { run, components, .. } = self;
        let whole_batch = &run.inputs.rollout.batches[run.turn.unwrap_or(0)];
        let (went_out, node_time) = (run.now(), between_batches::node_time(run, whole_batch));
        components.run_for(run, node_time.simulated.unwrap_or(SETTLING_TIME));
        if node_time.simulated.is_none() {
            components.run_until_quiet(run);
        }
        let due_back = run.now();

        let kubectl = std::mem::take(&mut components.kubectl);
        run.events.end_drains();
        let are_done = early.iter().map(Option::is_some).collect_vec();
        let mut results: Vec<NodeRun> = (kubectl.drains.iter().zip(early))
            .map(|(drain, early)| early.unwrap_or_else(|| outcome(run, &kubectl, drain)))
            .collect();
        let trace = components.tracer.take().map(|tracer| {
            let result = &results[tracer.drain];
            tracer.finish(run, &kubectl, result)
        });
        let mut tight =
            measure.map_or_else(Vec::new, |measure| tight_room::while_out(run, &kubectl, measure));
        // A failed drain is undone, which needs its pods to be at rest.
        if results.iter().any(|result| !result.finishes) {
            components.run_until_quiet(run);
        }
        let slowest = results.iter().map(|result| result.seconds).max().unwrap_or(0);
        outage_tracker::before_uncordon(
            run,
            kubectl.started,
            kubectl.started + slowest,
            node_time.counted,
        );
        for (drain, result, _) in
            izip!(&kubectl.drains, &results, are_done).filter(|(.., is_done)| !is_done)
        {
            if result.finishes {
                node_lifecycle::finish(run, drain.node);
            } else {
                node_lifecycle::give_up(run, drain, kubectl.evictions_of(drain));
            }
        }
        components.run_for(run, 0);
        if measure.is_some() {
            tight.extend(tight_room::afterwards(run, &kubectl));
        }

        let wait = wait_for_pods(run, components);
        for result in &mut results {
            result.had_head_start = self.has_head_start;
            result.until_ready = if wait > 0 { slowest + wait } else { result.seconds };
        }
        let mut finished = FinishedBatch::new(run, kubectl, went_out);
        finished.uncertain = run.now() - due_back;
        finished.may_be_long_ago = wait > 0 || nodes.len() < whole_batch.len();
        self.last_batch = Some(finished);
        components.run_for(run, run.options.procedure.pause);
        RunResult { nodes: results, tight, trace, ..RunResult::default() }
    }

    /// Runs until every drain has ended, or until nothing more happens.
    fn run_drains(&mut self) {
        // A tool that looks for room first knows where each pod ends up, so the run must find that out.
        if self.run.options.procedure.has_gate(Gate::RoomElsewhere) {
            self.components.run_until_quiet(&mut self.run);
        } else {
            self.components.run_until(&mut self.run, KubectlDrain::has_finished);
        }
    }

    /// Where a node need not wait for its batch, upgrades the empty ones while others are held up.
    /// Returns the outcome of each that went so.
    fn slide(&mut self) -> Vec<Option<NodeRun>> {
        let mut done = self.components.kubectl.drains.iter().map(|_| None).collect_vec();
        while self.run.options.procedure.slides {
            let (run, kubectl) = (&mut self.run, &self.components.kubectl);
            let (empty, held): (Vec<usize>, Vec<usize>) =
                done.iter().positions(Option::is_none).partition(|at| {
                    let drain = &kubectl.drains[*at];
                    drain.refusals.is_empty()
                        && kubectl.evictions_of(drain).iter().all(|pod| pod.has_left(run))
                });
            let mut waiting = held.iter().flat_map(|at| kubectl.evictions_of(&kubectl.drains[*at]));
            let Some(stuck) = waiting.find(|eviction| !eviction.has_left(run)) else { break };
            let results =
                empty.into_iter().map(|at| (at, outcome(run, kubectl, &kubectl.drains[at])));
            let finished = results.filter(|(_, result)| result.finishes).collect_vec();
            if finished.is_empty() {
                break;
            }
            let nodes = finished.iter().map(|(at, _)| kubectl.drains[*at].node);
            let known = nodes.filter_map(|node| run.inputs.rollout.time_out(node));
            let unknown = Span { min: 0, max: run.options.allowances.node_start };
            let out = known.max_by_key(|time| time.max).unwrap_or(unknown);
            run.events.now += run.duration_for(stuck.pod, out, RandomChoice::StartPace);
            for (at, result) in finished {
                node_lifecycle::finish(run, kubectl.drains[at].node);
                done[at] = Some(result);
            }
            self.run_drains();
        }
        done
    }

    fn lasting_effects(&mut self) -> Effects {
        let Self { run, components, .. } = self;
        components.run_until_quiet(run);
        if run.options.procedure.keeps_cordoned {
            lasting_effects::note_lost_workloads(run);
        }
        node_lifecycle::release_all(run);
        components.run_until_quiet(run);
        let stalled = std::mem::take(&mut run.stalled);
        let waiting = components.scheduler.pending().chain(components.controllers.refused());
        lasting_effects::note_lasting_effects(run, waiting.chain(stalled));
        // Like a DaemonSet's, such a pod is no loss while its node is out.
        let operators = run.inputs.operators;
        run.effects.retain(|(_, workload), _| !operators.belongs_to_node(*workload));
        std::mem::take(&mut run.effects)
    }
}
