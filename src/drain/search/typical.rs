//! Estimates typical times. The search's runs look for extremes, so this makes runs of its own, in
//! which pods take their usual time and the scheduler follows its scores.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::cluster::NodeId;
use crate::drain::engine::{PodSpeed, RunAssumptions, RunInputs, TieBreak};
use crate::drain::inputs::BatchPartId;
use crate::drain::outcome::{Estimate, NodePrediction, Prediction, TypicalDrain, Verdict};
use crate::drain::run::{RunPlan, batch_loop};
use crate::scenario::options::Seconds;

/// An upgrade that evicts more pods than this is estimated from evenly spaced batches.
const MAX_EVICTIONS: usize = 15_000;
/// A small one gets several runs, since a single placement can be unusual.
const MAX_RUNS: usize = 5;
const EVICTIONS_OF_ALL_RUNS: usize = 5_000;

fn median(mut values: Vec<Seconds>) -> Seconds {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}

fn sampled_parts(inputs: &RunInputs<'_>) -> Vec<BatchPartId> {
    let parts = &inputs.partitions.parts;
    let evictions: usize = parts.iter().map(|part| part.evictions).sum();
    let spacing = evictions.div_ceil(MAX_EVICTIONS).max(1);
    let last = parts.last().map_or(0, |part| part.batch);
    parts.indices().filter(|id| (last - parts[*id].batch).is_multiple_of(spacing)).collect()
}

/// The drains that finished in each run, for each node that was simulated.
type Samples = FxHashMap<NodeId, Vec<TypicalDrain>>;

fn median_drain(drains: &[TypicalDrain]) -> Option<TypicalDrain> {
    (!drains.is_empty()).then(|| TypicalDrain {
        seconds: median(drains.iter().map(|drain| drain.seconds).collect()),
        until_ready: median(drains.iter().map(|drain| drain.until_ready).collect()),
    })
}

/// By how much the simulated drains exceed their lower bounds, on average.
fn usual_excess(nodes: &[NodePrediction], samples: &Samples) -> TypicalDrain {
    let mut sum = TypicalDrain { seconds: 0, until_ready: 0 };
    let mut count = 0;
    for node in nodes {
        if let Some(drain) = samples.get(&node.node).and_then(|drains| median_drain(drains)) {
            sum.seconds += drain.seconds - node.times.drain.at_least;
            sum.until_ready += drain.until_ready - node.times.until_ready.min;
            count += 1;
        }
    }
    let mean = |sum: Seconds| (sum + count / 2) / count.max(1);
    TypicalDrain { seconds: mean(sum.seconds), until_ready: mean(sum.until_ready) }
}

pub fn estimate(inputs: &RunInputs<'_>, prediction: &Prediction) -> Estimate {
    let parts = sampled_parts(inputs);
    let runs = EVICTIONS_OF_ALL_RUNS / inputs.partitions.evictions(&parts).max(1);
    let mut samples = Samples::default();
    let mut low_points = Vec::new();
    for seed in 0..runs.clamp(1, MAX_RUNS) as u64 {
        let plan = RunPlan {
            assumptions: RunAssumptions {
                seed,
                tie_break: TieBreak::Faithful,
                is_optimistic: true,
                speed: PodSpeed::Typical,
            },
            parts: parts.clone(),
            measures_room: None,
            measures_availability: true,
            ends_at_failure: false,
        };
        let run = batch_loop::run(inputs, &plan);
        let nodes = parts.iter().flat_map(|part| &inputs.partitions.parts[*part].nodes);
        for (node, drain) in nodes.zip(run.nodes) {
            let times = TypicalDrain { seconds: drain.seconds, until_ready: drain.until_ready };
            samples.entry(*node).or_default().extend(drain.finishes.then_some(times));
        }
        for (workload, low) in run.low_points {
            low_points.push(((workload, low.fewest_ready), low.longest));
        }
    }

    let mut estimate = Estimate::default();
    let excess = usual_excess(&prediction.nodes, &samples);
    for node in prediction.nodes.iter().filter(|node| node.verdict != Verdict::Blocked) {
        let simulated = samples.get(&node.node).and_then(|drains| median_drain(drains));
        let inferred = node.times.drain.at_most.map(|_| TypicalDrain {
            seconds: node.times.drain.at_least + excess.seconds,
            until_ready: node.times.until_ready.min + excess.until_ready,
        });
        estimate.nodes.extend(simulated.or(inferred).map(|drain| (node.node, drain)));
    }
    for (low_point, lengths) in low_points.into_iter().into_group_map() {
        estimate.low_points.insert(low_point, median(lengths));
    }
    estimate
}
