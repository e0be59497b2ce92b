mod actors;
mod scores;
mod search;

use super::*;
use crate::{cluster::Cluster, scenario::Scenario};

fn predict(scenario: &Scenario) -> Prediction {
    let cluster = Cluster::new(scenario);
    Simulator::new(&Model::new(&cluster), Default::default()).predict(&scenario.question)
}

fn verdicts(prediction: &Prediction) -> Vec<Verdict> {
    prediction.nodes.iter().map(|node| node.verdict).collect()
}

fn kinds(prediction: &Prediction) -> Vec<ObstacleKind> {
    prediction.obstacles.iter().map(|obstacle| obstacle.cause.kind).collect()
}
