//! Searches what a snapshot leaves open. Two probes run the whole roll, and further runs go to the
//! islands that are cheap or in doubt.

mod effects;
mod effort;
mod judgement;
mod outlooks;
mod tally;

use std::ops::{ControlFlow, Range};

use itertools::Itertools;

pub use effort::searched_islands;
use effort::{ENOUGH_RUNS, Effort, PROBES};
use tally::Tally;

use super::{
    prediction::Prediction,
    roll::{self, Order, Run},
    stage::Scene,
    tightness::Tight,
};
use crate::parallel;

/// So many runs are held in memory at once.
const RUNS_AT_ONCE: usize = 16;
/// Runs that together touch fewer pods than this are not worth a thread.
const WORTH_A_THREAD: usize = 2_000;

#[derive(Clone, Copy)]
enum Goal<'a> {
    Prediction,
    AnyFailure { is_moot: &'a (dyn Fn() -> bool + Sync) },
}

pub fn predict(scene: &Scene<'_>) -> Prediction {
    let mut tally = Tally::new(&scene.islands);
    let ControlFlow::Continue(unsearched) = search(scene, Goal::Prediction, |order, run| {
        tally.add(order, run);
        ControlFlow::<std::convert::Infallible>::Continue(())
    });
    judgement::judge(scene, tally, &unsearched)
}

/// Once `is_moot` holds it stops, and its answer means nothing.
pub fn all_drain(scene: &Scene<'_>, is_moot: &(dyn Fn() -> bool + Sync)) -> bool {
    let outcome =
        search(scene, Goal::AnyFailure { is_moot }, |_, run| match run.has_failed() || is_moot() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        });
    outcome.continue_value().is_some_and(|unsearched| unsearched.is_empty())
}

/// Hands over the runs in the order of their numbers, and returns the doubts that are left.
fn search<Stop>(
    scene: &Scene<'_>,
    goal: Goal<'_>,
    mut take: impl FnMut(&Order, Run) -> ControlFlow<Stop>,
) -> ControlFlow<Stop, Vec<Tight>> {
    let only_failures = matches!(goal, Goal::AnyFailure { .. });
    let must_stop = |batch: &Run| matches!(goal, Goal::AnyFailure { is_moot } if batch.has_failed() || is_moot());
    let mut wave = |effort: &Effort, numbers: Range<usize>, victims: &[Tight]| {
        let orders = numbers.map(|number| Order {
            outlook: outlooks::nth(scene, number, victims),
            legs: effort.legs(number),
            measures_room: outlooks::measures_room(number),
        });
        let orders = orders.filter(|order| !(only_failures && order.outlook.is_best_case()));
        let mut tight = Vec::new();
        for orders in &orders.chunks(RUNS_AT_ONCE) {
            let orders = orders.collect_vec();
            let is_heavy = orders.len() * scene.model.cluster.pods.len() >= WORTH_A_THREAD;
            let runs =
                parallel::map(&orders, is_heavy, |order| roll::run(scene, order, &must_stop));
            for (order, mut run) in orders.iter().zip(runs) {
                tight.append(&mut run.tight);
                take(order, run)?;
            }
        }
        ControlFlow::Continue(tight)
    };
    let mut effort = Effort::new(scene);
    let mut tight = wave(&effort, 0..PROBES, &[])?;
    let unsearched = effort.search_around(scene, &tight);
    tight.extend(wave(&effort, PROBES..effort.runs().min(ENOUGH_RUNS), &[])?);
    effort.deepen(scene, &tight);
    wave(&effort, ENOUGH_RUNS..effort.runs(), &outlooks::victims(scene, tight))?;
    ControlFlow::Continue(unsearched)
}
