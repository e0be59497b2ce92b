//! Finds a set of fixes after which every node drains, by applying them to the model and simulating again.

mod action;
mod advisor;
mod budget_fixes;
mod commands;
mod manager;
mod object_fixes;
mod parallelism;
mod search;

use anyhow::Result;

pub use action::Action;
pub use advisor::{Advisor, Fix};
pub use commands::Kubectl;
pub use search::{Plan, search};

use crate::{
    cluster::Cluster,
    drain::{Model, Simulator},
    objects::Objects,
    rules::{Finding, Question, Rules, World},
};

/// Simulates the roll and runs the rules. The findings borrow from all that lies before them, so
/// they are lent to `then`. Without `in_full` they are only those that explain an obstacle.
pub fn assess<T>(
    objects: &Objects,
    question: &Question,
    rules: &Rules,
    in_full: bool,
    then: impl for<'w, 'a> FnOnce(&mut Advisor<'w, 'a>, &[Finding<'w>]) -> Result<T>,
) -> Result<T> {
    let cluster = Cluster::new(objects);
    let model = Model::new(&cluster);
    let simulator = Simulator::new(&model, rules.opening_budgets(&cluster, question)?);
    let prediction = simulator.predict(&question.options, &question.itinerary, true);
    let world = World::new(&cluster, question, &prediction, &simulator.opening_budgets);
    let findings = rules.findings(&world, !in_full)?;
    then(&mut Advisor::new(&world, &simulator), &findings)
}
