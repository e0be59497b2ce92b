//! Answers questions about one cluster.

use super::search::{self, CausesMet, Trial};
use crate::cluster::NodeId;
use crate::drain::engine::{ClusterState, RunInputs};
use crate::drain::inputs::{Model, Operators, Partitions, ResolvedRollout};
use crate::drain::outcome::{Effect, Prediction};
use crate::scenario::DrainRequest;

pub struct Simulator<'a> {
    pub model: &'a Model<'a>,
    pub start: ClusterState<'a>,
    pub operators: Operators,
}

impl<'a> Simulator<'a> {
    pub fn new(model: &'a Model<'a>, operators: Operators) -> Self {
        Self { model, start: ClusterState::new(model), operators }
    }

    pub fn predict(&self, request: &DrainRequest) -> Prediction {
        self.with_inputs(request, search::predict)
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
        self.with_inputs(request, |inputs| search::trial(inputs, max_work, is_ruled_out))
    }

    /// Likewise, and with the prediction if it is a go.
    pub fn trial_with_prediction(
        &self,
        request: &DrainRequest,
        max_work: usize,
        is_ruled_out: &mut dyn FnMut(&Effect) -> bool,
    ) -> (Trial, usize, Option<Prediction>) {
        self.with_inputs(request, |inputs| {
            search::trial_with_prediction(inputs, max_work, is_ruled_out)
        })
    }

    /// What stops the nodes that bear on this one, in up to so many runs.
    pub fn causes_around(&self, request: &DrainRequest, node: NodeId, runs: usize) -> CausesMet {
        self.with_inputs(request, |inputs| search::causes_around(inputs, node, runs))
    }

    fn with_inputs<T>(
        &self,
        request: &DrainRequest,
        answer: impl FnOnce(&RunInputs<'_>) -> T,
    ) -> T {
        let rollout = ResolvedRollout::new(self.model.cluster, request);
        let partitions = Partitions::new(self.model, &rollout);
        let is_searched = search::searched_partitions(&partitions, request.runs);
        let (model, start, operators) = (self.model, &self.start, &self.operators);
        answer(&RunInputs { model, start, operators, rollout, partitions, is_searched })
    }
}
