//! Repeats a search, and keeps the run that shows why one node got its verdict.

use std::ops::ControlFlow;

use super::stages::{Goal, Search};
use crate::drain::engine::RunInputs;
use crate::drain::outcome::{DrainTrace, Obstacle, Prediction, TracedRun};

/// For a blocked node that is the best case, since it fails even so. For a node at risk it is a run
/// that fails, and for one that drains it is the slowest.
pub fn deciding_run(
    inputs: &RunInputs<'_>,
    prediction: &Prediction,
) -> Option<(TracedRun, DrainTrace)> {
    let is_on_node = |obstacle: &&Obstacle| Some(obstacle.node) == inputs.traced_node;
    let obstacles: Vec<&Obstacle> = prediction.obstacles.iter().filter(is_on_node).collect();
    let is_blocked = obstacles.iter().any(|obstacle| obstacle.is_certain);
    let mut chosen = None;
    let _ = Search::new(inputs, Goal::default()).run(&mut |order, run| {
        let Some(trace) = run.trace else { return ControlFlow::Continue(()) };
        let kind = match &order.assumptions {
            assumptions if assumptions.is_best_case() => TracedRun::BestCase,
            assumptions if assumptions.is_faithful() => TracedRun::Unsteered,
            _ => TracedRun::Steered,
        };
        let is_shown = |obstacle: &&&Obstacle| {
            obstacle.is_certain == is_blocked && trace.causes.contains(&obstacle.cause)
        };
        let shown = obstacles.iter().filter(is_shown).count();
        let fits_verdict = if obstacles.is_empty() { trace.causes.is_empty() } else { shown > 0 };
        let is_right_case = (kind == TracedRun::BestCase) == is_blocked;
        let seconds = trace.end.filter(|_| obstacles.is_empty());
        let rank = (fits_verdict, is_right_case, shown, seconds, kind == TracedRun::Unsteered);
        if chosen.as_ref().is_none_or(|(best, _)| rank > *best) {
            chosen = Some((rank, (kind, trace)));
        }
        ControlFlow::Continue(())
    });
    chosen.map(|(_, run)| run)
}
