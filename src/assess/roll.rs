//! A predicted roll, in names alone.

use std::ops::Range;

use itertools::Itertools;

use super::harm::{Harm, harms};
use super::impact::{Impact, impact};
use crate::cluster::Cluster;
use crate::drain::{
    Bounds, Estimate, Prediction, ResolvedRollout, Simulator, Timeline, Verdict, pod_timing,
    safe_timeout, timeline_of,
};
use crate::scenario::DrainRequest;
use crate::scenario::options::Seconds;
use crate::text::plain;

#[derive(Clone)]
pub struct Roll {
    /// The drain that was simulated.
    pub request: DrainRequest,
    /// In the order of the roll, and so of the timeline.
    pub nodes: Vec<RolledNode>,
    pub timeline: Timeline,
    /// The smallest timeout at which every node drains.
    pub safe_timeout: Option<Seconds>,
    /// How long the slowest of the cluster's pods may take to start.
    pub longest_start: Seconds,
    /// The worst first. This and the next are empty unless the roll is `described`.
    pub impact: Vec<Impact>,
    pub harms: Vec<Harm>,
}

#[derive(Clone)]
pub struct RolledNode {
    pub name: String,
    pub outcome: NodeOutcome,
    /// Before any rule raised it.
    pub drain_verdict: Verdict,
    /// That verdict is there because the upgrade tool would not start on the node.
    pub is_halted: bool,
    pub runs: usize,
    /// How long it is out after its drain, where that is known.
    pub out: Option<Bounds>,
}

#[derive(Clone, Copy)]
pub struct NodeOutcome {
    pub verdict: Verdict,
    /// Counted from 1.
    pub batch: usize,
    pub seconds: Bounds,
    /// When its drain gives up, over all attempts.
    pub limit_seconds: Option<Seconds>,
}

impl Roll {
    /// With verdicts and bounds alone.
    pub fn new(cluster: &Cluster<'_>, request: &DrainRequest, prediction: &Prediction) -> Self {
        Self::with_estimate(cluster, request, prediction, &Estimate::default())
    }

    /// With all that a report shows: typical times, the impact and the other harm.
    pub fn described(
        simulator: &Simulator<'_>,
        request: &DrainRequest,
        prediction: &Prediction,
    ) -> Self {
        let rollout = ResolvedRollout::new(simulator.model.cluster, request);
        let estimate = simulator.estimate(request, prediction);
        Self {
            impact: impact(&rollout, prediction, &estimate),
            harms: harms(&rollout, &simulator.operators, prediction),
            ..Self::with_estimate(rollout.cluster, request, prediction, &estimate)
        }
    }

    fn with_estimate(
        cluster: &Cluster<'_>,
        request: &DrainRequest,
        prediction: &Prediction,
        estimate: &Estimate,
    ) -> Self {
        let mut predicted = prediction.nodes.clone();
        for node in &mut predicted {
            let typical = estimate.nodes.get(&node.node);
            node.times.drain = node.times.drain.typically(typical.map(|drain| drain.seconds));
            node.times.typical_until_ready = typical.map_or(0, |drain| drain.until_ready);
        }
        let obstacles = prediction.obstacles.iter().map(|each| (each.node, each.verdict()));
        let by_obstacles = obstacles.into_grouping_map().max();
        let nodes = predicted.iter().map(|node| RolledNode {
            name: plain(cluster.nodes[node.node].name()).into(),
            outcome: NodeOutcome {
                verdict: node.verdict,
                batch: node.batch + 1,
                seconds: node.times.drain,
                limit_seconds: node.times.limit,
            },
            drain_verdict: node.verdict,
            is_halted: node.verdict > *by_obstacles.get(&node.node).unwrap_or(&Verdict::Drains),
            runs: node.runs,
            out: node.times.out.map(Bounds::from),
        });
        let pods = cluster.workloads.iter().filter_map(|workload| workload.pods.first());
        let starts =
            pods.map(|pod| pod_timing::start(cluster, *pod, &request.options.allowances).max);
        Self {
            request: request.clone(),
            nodes: nodes.collect(),
            timeline: timeline_of(&request.options.procedure, &predicted),
            impact: Vec::new(),
            harms: Vec::new(),
            safe_timeout: safe_timeout(&prediction.nodes),
            longest_start: starts.max().unwrap_or(0),
        }
    }

    fn names(&self, places: Range<usize>) -> Vec<&str> {
        self.nodes[places].iter().map(|node| node.name.as_str()).collect()
    }

    pub fn batches(&self) -> Vec<Vec<&str>> {
        self.timeline.batches().iter().map(|batch| self.names(batch.nodes.clone())).collect()
    }

    /// The nodes of each window. `None` where one window is enough, or no number of them is.
    pub fn windows(&self) -> Option<Vec<Vec<&str>>> {
        let windows = self.timeline.split(self.request.window?).filter(|all| all.len() > 1)?;
        Some(windows.into_iter().map(|places| self.names(places)).collect())
    }

    /// How many nodes are done when the window ends: for sure, and at best.
    pub fn nodes_in_window(&self) -> Option<[usize; 2]> {
        self.timeline.has_node_times.then_some(self.timeline.nodes_within(self.request.window?))
    }

    pub fn drains(&self) -> bool {
        self.nodes.iter().all(|node| node.drain_verdict == Verdict::Drains)
    }
}
