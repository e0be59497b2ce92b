//! Answers questions about one cluster.

use anyhow::Result;

use super::search::{self, CausesMet, Trial};
use crate::cluster::NodeId;
use crate::drain::engine::{ClusterState, RunInputs};
use crate::drain::inputs::{Model, Operators, Partitions, ResolvedRollout};
use crate::drain::outcome::{DrainTrace, Effect, Estimate, Prediction, TracedRun};
use crate::parallel;
use crate::scenario::DrainRequest;

pub struct Simulator<'a> {
    pub model: &'a Model<'a>,
    pub start: ClusterState<'a>,
    pub operators: Operators,
}

impl<'a> Simulator<'a> {
    /// Finds the operators while it builds the cluster's state.
    pub fn new(
        model: &'a Model<'a>,
        find_operators: impl FnOnce() -> Result<Operators>,
    ) -> Result<Self> {
        let is_heavy = model.cluster.pods.len() >= parallel::WORTH_A_THREAD;
        let (start, operators) =
            parallel::both(is_heavy, || ClusterState::new(model), find_operators);
        Ok(Self { model, start, operators: operators? })
    }

    pub fn predict(&self, request: &DrainRequest) -> Prediction {
        search::predict(&self.inputs(request))
    }

    /// `prediction` is that of the same request.
    pub fn estimate(&self, request: &DrainRequest, prediction: &Prediction) -> Estimate {
        search::estimate(&self.inputs(request), prediction)
    }

    /// The node's drain in the run that decides its verdict. `None` where it is not in the roll.
    pub fn trace(
        &self,
        request: &DrainRequest,
        prediction: &Prediction,
        node: NodeId,
    ) -> Option<(TracedRun, DrainTrace)> {
        let inputs = RunInputs { traced_node: Some(node), ..self.inputs(request) };
        search::deciding_run(&inputs, prediction)
    }

    /// Whether every node drains, and the cluster works afterwards. A prediction would agree.
    /// An effect for which `is_ruled_out` holds fails the roll too. Also returns the work that it took,
    /// which is counted in evictions, as `max_work` is.
    pub fn trial(
        &self,
        request: &DrainRequest,
        max_work: usize,
        is_ruled_out: &mut dyn FnMut(&Effect) -> bool,
    ) -> (Trial, usize) {
        search::trial(&self.inputs(request), max_work, is_ruled_out)
    }

    /// Likewise, and with the prediction if it is a go.
    pub fn trial_with_prediction(
        &self,
        request: &DrainRequest,
        max_work: usize,
        is_ruled_out: &mut dyn FnMut(&Effect) -> bool,
    ) -> (Trial, usize, Option<Prediction>) {
        search::trial_with_prediction(&self.inputs(request), max_work, is_ruled_out)
    }

    /// What stops the nodes that bear on this one, in up to so many runs.
    pub fn causes_around(&self, request: &DrainRequest, node: NodeId, runs: usize) -> CausesMet {
        search::causes_around(&self.inputs(request), node, runs)
    }

    fn inputs<'s>(&'s self, request: &'s DrainRequest) -> RunInputs<'s> {
        let rollout = ResolvedRollout::new(self.model.cluster, request);
        let partitions = Partitions::new(self.model, &rollout);
        let is_searched = search::searched_partitions(&partitions, request.runs);
        let (model, start, operators) = (self.model, &self.start, &self.operators);
        RunInputs { model, start, operators, rollout, partitions, is_searched, traced_node: None }
    }
}
