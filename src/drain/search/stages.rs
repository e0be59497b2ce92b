//! Makes the runs of one search, stage by stage. What it makes next depends only on the runs before, in
//! the order of their numbers, so the number of cores makes no difference.

use std::ops::{ControlFlow, Range};

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::deepening::{Deepening, Standing};
use super::effort::{BOUNDING_RUNS, Effort};
use super::run_order::{self, ENOUGH_RUNS};
use crate::cluster::NodeId;
use crate::drain::diagnosis::TightPod;
use crate::drain::engine::RunInputs;
use crate::drain::inputs::{BatchPartId, PartitionId};
use crate::drain::run::{RunPlan, RunResult, batch_loop};
use crate::{parallel, progress};

/// So many runs are held in memory at once, and made before the search asks whether it is settled.
const RUNS_AT_ONCE: usize = 16;
/// Likewise, for the runs from which others branch off.
const TRUNKS_AT_ONCE: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Goal {
    /// Best cases are left out, and no run measures availability.
    pub only_failures: bool,
    /// In evictions. With a limit, a run also ends at its first failure.
    pub max_work: Option<usize>,
    /// The one partition to search, and the runs that its near misses get.
    pub only: Option<(PartitionId, usize)>,
}

/// What a search with a limit on its work has shown of a roll.
#[derive(Debug, PartialEq, Eq)]
pub enum Trial {
    Go,
    /// With the nodes at which the first run to fail did.
    NoGo(Vec<NodeId>),
    /// The answer would take more work, for the tight room at these nodes.
    Unsearched(Vec<NodeId>),
}

type Receiver<'r> = &'r mut dyn FnMut(&RunPlan, RunResult) -> ControlFlow<Trial>;

pub struct Search<'a> {
    inputs: &'a RunInputs<'a>,
    goal: Goal,
    tight: Vec<TightPod>,
    /// The partitions on which a run other than a best case has failed.
    failed: FxHashSet<Option<PartitionId>>,
    /// How many of the snapshot's pods the runs have evicted.
    pub work: usize,
}

impl<'a> Search<'a> {
    pub fn new(inputs: &'a RunInputs<'a>, goal: Goal) -> Self {
        Self { inputs, goal, tight: Vec::new(), failed: FxHashSet::default(), work: 0 }
    }

    /// Hands each run to `receive`, and returns the tight pods that got too few runs.
    pub fn run(&mut self, receive: Receiver<'_>) -> ControlFlow<Trial, Vec<TightPod>> {
        let inputs = self.inputs;
        let mut effort = Effort::new(inputs, self.goal.only.map(|(partition, _)| partition));
        self.whole_runs(&effort, 0..BOUNDING_RUNS, &[], receive)?;

        let mut unsearched = effort.scout(inputs, &self.tight);
        let first_runs = BOUNDING_RUNS..effort.runs().min(ENOUGH_RUNS);
        let cost_of = |number| inputs.partitions.evictions(&effort.parts(number));
        let wanted = first_runs.clone().filter(|number| self.is_wanted(*number));
        self.ensure_affordable(wanted.map(cost_of).sum())?;
        let on_large =
            self.tight.iter().copied().filter(|tight| !inputs.is_searched_at(tight.node));
        let victims = run_order::victims(inputs, on_large.collect());
        self.whole_runs(&effort, first_runs, &victims, receive)?;

        let (deepenings, too_wide) = Deepening::all(inputs, &effort, &self.tight);
        unsearched.extend(too_wide);
        let later_work = |deepening: &Deepening| deepening.work(self.standing(deepening));
        let asked_work = (ENOUGH_RUNS..effort.runs()).map(cost_of);
        self.ensure_affordable(deepenings.iter().map(later_work).chain(asked_work).sum())?;
        let victims = run_order::victims(inputs, self.tight.clone());
        let (whole, windows): (Vec<_>, Vec<_>) = deepenings.iter().partition(|d| d.is_whole);
        for first in (ENOUGH_RUNS..).step_by(RUNS_AT_ONCE) {
            for deepening in &whole {
                effort.set_later_runs(&deepening.window, deepening.runs(self.standing(deepening)));
            }
            let numbers = first..effort.runs().min(first + RUNS_AT_ONCE);
            if numbers.is_empty() {
                break;
            }
            self.whole_runs(&effort, numbers, &victims, receive)?;
        }
        for deepening in windows {
            self.branching_runs(deepening, &victims, receive)?;
        }
        ControlFlow::Continue(unsearched)
    }

    fn standing(&self, deepening: &Deepening) -> Standing {
        match self.goal.only {
            Some((_, runs)) => Standing::Asked(runs),
            None if self.failed.is_empty() || self.inputs.rollout.request.wants_every_risk => {
                Standing::Open
            }
            None if self.failed.contains(&Some(deepening.partition)) => Standing::FailedHere,
            None => Standing::FailedElsewhere,
        }
    }

    fn is_wanted(&self, number: usize) -> bool {
        !(self.goal.only_failures && run_order::is_best_case(number))
    }

    /// A stage that cannot be finished is not begun.
    fn ensure_affordable(&self, work: usize) -> ControlFlow<Trial> {
        match self.goal.max_work {
            Some(max) if work > 0 && self.work + work > max => {
                let near = self.tight.iter().filter(|tight| tight.is_near_miss);
                ControlFlow::Break(Trial::Unsearched(near.map(|tight| tight.node).collect()))
            }
            _ => ControlFlow::Continue(()),
        }
    }

    fn order(&self, effort: &Effort, number: usize, victims: &[TightPod]) -> Option<RunPlan> {
        let parts = effort.parts(number);
        let is_needed = (number < BOUNDING_RUNS || !parts.is_empty()) && self.is_wanted(number);
        is_needed.then(|| RunPlan {
            assumptions: run_order::nth(self.inputs, number, victims),
            parts,
            measures_room: run_order::measures_room(number),
            measures_availability: !self.goal.only_failures,
            ends_at_failure: self.goal.max_work.is_some(),
        })
    }

    fn is_heavy(&self, runs: usize) -> bool {
        runs * self.inputs.model.cluster.pods.len() >= parallel::WORTH_A_THREAD
    }

    fn whole_runs(
        &mut self,
        effort: &Effort,
        numbers: Range<usize>,
        victims: &[TightPod],
        receive: Receiver<'_>,
    ) -> ControlFlow<Trial> {
        for first in numbers.clone().step_by(RUNS_AT_ONCE) {
            progress::update(|| format!("run {} of {}", first + 1, effort.runs()));
            let orders = (first..numbers.end.min(first + RUNS_AT_ONCE))
                .filter_map(|number| self.order(effort, number, victims))
                .collect_vec();
            let runs = parallel::map(&orders, self.is_heavy(orders.len()), |order| {
                batch_loop::run(self.inputs, order)
            });
            for (order, run) in orders.iter().zip(runs) {
                self.take(order, run, receive)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The drains before the window are simulated once for several runs of the window.
    fn branching_runs(
        &mut self,
        deepening: &Deepening,
        victims: &[TightPod],
        receive: Receiver<'_>,
    ) -> ControlFlow<Trial> {
        let (inputs, ends_at_failure) = (self.inputs, self.goal.max_work.is_some());
        let (trunks, branches) = deepening.trunks_and_branches(self.standing(deepening));
        let in_window = |tight: &TightPod| {
            let part = inputs.partitions.part_of_node[tight.node];
            part.is_some_and(|part| deepening.window.binary_search(&part).is_ok())
        };
        let victims = victims.iter().copied().filter(in_window).collect_vec();
        let order = |assumptions, parts: &[BatchPartId]| RunPlan {
            assumptions,
            parts: parts.to_vec(),
            measures_room: None,
            measures_availability: false,
            ends_at_failure,
        };
        for first in (0..trunks).step_by(TRUNKS_AT_ONCE) {
            if first * branches >= deepening.runs(self.standing(deepening)) {
                break;
            }
            progress::update(|| format!("run {} of {}", first * branches + 1, trunks * branches));
            let mut families = Vec::new();
            for number in first..trunks.min(first + TRUNKS_AT_ONCE) {
                let (trunk, later) = run_order::family(inputs, number, branches, &victims);
                let later = later.into_iter().map(|branch| order(branch, &deepening.window));
                families.push((order(trunk, &deepening.before), later.collect_vec()));
            }
            let runs = parallel::map(&families, self.is_heavy(branches), |(trunk, branches)| {
                batch_loop::run_branching(inputs, trunk, branches)
            });
            for ((trunk, branches), runs) in families.iter().zip(runs) {
                for (order, run) in [trunk].into_iter().chain(branches).zip(runs) {
                    self.take(order, run, receive)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn take(
        &mut self,
        order: &RunPlan,
        run: RunResult,
        receive: Receiver<'_>,
    ) -> ControlFlow<Trial> {
        let partitions = &self.inputs.partitions;
        self.work += run.evictions;
        self.tight.extend_from_slice(&run.tight);
        if !order.assumptions.is_best_case() {
            let obstacles = run.nodes.iter().flat_map(|node| &node.obstacles);
            self.failed.extend(obstacles.map(|obstacle| partitions.of_node[obstacle.node]));
        }
        receive(order, run)
    }
}
