//! Searches what a snapshot leaves open. Two bounding runs cover the whole roll. The first runs after them
//! look for near misses, and the later ones go to the drains that had any, until the answer is settled.

mod availability_tally;
mod deciding_run;
mod deepening;
mod effect_tally;
mod effort;
mod judgement;
mod run_order;
mod stages;
mod subset;
mod tally;
mod typical;
mod whole_runs;

use std::ops::ControlFlow;

pub use deciding_run::deciding_run;
pub use effort::searched_partitions;
use itertools::Itertools;
use rustc_hash::FxHashSet;
pub use typical::estimate;

use crate::cluster::NodeId;
use crate::drain::engine::RunInputs;
use crate::drain::outcome::{Cause, Effect, Prediction};
pub use stages::Trial;
use stages::{Goal, Search};
use tally::Tally;

/// The nodes that a search covered, and what stopped them in any run.
pub struct CausesMet {
    pub nodes: FxHashSet<NodeId>,
    pub causes: FxHashSet<Cause>,
    pub work: usize,
}

pub fn predict(inputs: &RunInputs<'_>) -> Prediction {
    let mut tally = Tally::new(&inputs.partitions);
    let unsearched = Search::new(inputs, Goal::default()).run(&mut |order, run| {
        tally.add(order, run);
        ControlFlow::Continue(())
    });
    judgement::judge(inputs, tally, &unsearched.continue_value().unwrap_or_default())
}

/// Makes the runs that a prediction would, but for the best cases. It begins no stage that would take it
/// past `max_work`, and returns the work that it did too.
pub fn trial(
    inputs: &RunInputs<'_>,
    max_work: usize,
    is_ruled_out: &mut dyn FnMut(&Effect) -> bool,
) -> (Trial, usize) {
    search_until_failure(inputs, max_work, is_ruled_out, None)
}

/// Like [`trial`], and with the prediction if it is a go.
pub fn trial_with_prediction(
    inputs: &RunInputs<'_>,
    max_work: usize,
    is_ruled_out: &mut dyn FnMut(&Effect) -> bool,
) -> (Trial, usize, Option<Prediction>) {
    // Most rolls that fail do so in the worst case alone, and then need no best case.
    let (first, first_work) = search_until_failure(inputs, 0, is_ruled_out, None);
    if let Trial::NoGo(_) = first {
        return (first, first_work, None);
    }
    let (mut tally, left) = (Tally::new(&inputs.partitions), max_work.saturating_sub(first_work));
    let (trial, work) = search_until_failure(inputs, left, is_ruled_out, Some(&mut tally));
    let prediction = (trial == Trial::Go).then(|| judgement::judge(inputs, tally, &[]));
    (trial, first_work + work, prediction)
}

fn search_until_failure(
    inputs: &RunInputs<'_>,
    max_work: usize,
    is_ruled_out: &mut dyn FnMut(&Effect) -> bool,
    mut tally: Option<&mut Tally<'_>>,
) -> (Trial, usize) {
    let goal = Goal { max_work: Some(max_work), only_failures: tally.is_none(), only: None };
    let mut search = Search::new(inputs, goal);
    let ending = search.run(&mut |order, run| {
        if !order.assumptions.is_best_case() {
            let effects = run.effects.values();
            let harms =
                effects.filter(|e| is_ruled_out(e) || e.kind.is_intolerable()).collect_vec();
            if run.has_failed() || !harms.is_empty() {
                let stopped = run.nodes.iter().flat_map(|node| &node.obstacles).map(|o| o.node);
                let harmful = harms.iter().filter_map(|effect| effect.nodes.first().copied());
                return ControlFlow::Break(Trial::NoGo(stopped.chain(harmful).collect()));
            }
        }
        if let Some(tally) = &mut tally {
            tally.add(order, run);
        }
        ControlFlow::Continue(())
    });
    let trial = match ending {
        ControlFlow::Continue(tight) if tight.is_empty() => Trial::Go,
        ControlFlow::Continue(tight) => Trial::Unsearched(tight.iter().map(|t| t.node).collect()),
        ControlFlow::Break(trial) => trial,
    };
    (trial, search.work)
}

/// Searches the node's partition alone. Its near misses get so many runs.
pub fn causes_around(inputs: &RunInputs<'_>, node: NodeId, runs: usize) -> CausesMet {
    let partitions = &inputs.partitions;
    let only = partitions.of_node[node].map(|partition| (partition, runs));
    let mut search = Search::new(inputs, Goal { only, only_failures: true, ..Goal::default() });
    let mut causes = FxHashSet::default();
    let _ = search.run(&mut |_, run| {
        let obstacles = run.nodes.into_iter().flat_map(|node| node.obstacles);
        causes.extend(obstacles.map(|obstacle| obstacle.cause));
        ControlFlow::Continue(())
    });
    let is_covered = |other: &NodeId| partitions.of_node[*other] == partitions.of_node[node];
    let nodes = partitions.of_node.indices().filter(is_covered).collect();
    CausesMet { nodes, causes, work: search.work }
}
