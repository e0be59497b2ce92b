//! Asks the simulation, and picks parts of its answer.

use crate::cluster::Cluster;
use crate::drain::{Model, ObstacleKind, Prediction, Simulator, Verdict};
use crate::scenario::Scenario;

/// For a cluster without operators.
pub fn simulator_of<'a>(model: &'a Model<'a>) -> Simulator<'a> {
    Simulator::new(model, || Ok(Default::default())).unwrap()
}

pub fn predict(scenario: &Scenario) -> Prediction {
    let cluster = Cluster::new(scenario);
    simulator_of(&Model::new(&cluster)).predict(&scenario.request)
}

pub fn verdicts(prediction: &Prediction) -> Vec<Verdict> {
    prediction.nodes.iter().map(|node| node.verdict).collect()
}

pub fn kinds(prediction: &Prediction) -> Vec<ObstacleKind> {
    prediction.obstacles.iter().map(|obstacle| obstacle.cause.kind).collect()
}
