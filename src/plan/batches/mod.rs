//! Searches for a short roll that is a go, and in which nothing goes down or loses its quorum that would
//! not with one node at a time.
//!
//! `packing` makes rolls that could be so, judging by where pods are now. Only the simulation accepts one.

mod groups;
mod packing;

use std::cmp::Reverse;

use itertools::Itertools;
pub(super) use packing::foreseen;
use packing::{Batches, Packer};
use rustc_hash::FxHashMap;

use super::Advisor;
use super::service::ServiceLevel;
use crate::assess::{ObjectName, Roll};
use crate::cluster::{NodeId, WorkloadId};
use crate::drain::{Bounds, Effect, Prediction, ResolvedRollout, Trial, Verdict};
use crate::progress;
use crate::scenario::DrainRequest;
use crate::scenario::options::Seconds;

/// The rolls that are tried may evict this many pods, or each of the cluster's pods so many times.
const WORK: usize = 600_000;
const WORK_FOR_EACH_POD: usize = 40;
const MAX_WORK: usize = 1_500_000;
/// Where the work that is left allows no more trials like the last than this, groups narrow twice as fast.
const FEW_TRIALS: usize = 5;
/// A trial counts for at least this many, however early it fails.
const MIN_TRIAL_WORK: usize = 3_000;
const MAX_SHUFFLES: u64 = 16;

type Candidate = (Batches, Prediction);

pub struct Proposal {
    pub best: Roll,
    pub one_at_a_time: Bounds,
    /// One node at a time is a go only in another order than the given one.
    pub is_reordered: bool,
    pub best_even: Roll,
    /// Shorter upgrades would take these down, or cost them their quorum. Those seen most often come first.
    pub limited_by: Vec<ObjectName>,
    /// They have fewer Ready pods than with one node at a time, or wait longer for them.
    pub lowered: Vec<ObjectName>,
    /// They are down with one node at a time too, but now wait for a node to come back.
    pub down_longer: Vec<ObjectName>,
}

/// Simulates rolls within a fixed amount of work, so that the same question always gets the same answer.
struct BatchTrials<'a> {
    advisor: &'a Advisor<'a>,
    work_left: usize,
    /// How many rolls each has ruled out.
    objections: FxHashMap<WorkloadId, usize>,
}

fn drains(prediction: &Prediction) -> bool {
    prediction.is_go() && prediction.nodes.iter().all(|node| node.verdict == Verdict::Drains)
}

/// What makes one roll shorter than another.
fn length(prediction: &Prediction) -> (Seconds, usize) {
    (prediction.timeline.whole.at_most.unwrap_or(Seconds::MAX), prediction.timeline.batches().len())
}

fn shorter<'a>(
    known: (&'a Batches, &'a Prediction),
    found: Option<&'a Candidate>,
) -> (&'a Batches, &'a Prediction) {
    match found {
        Some((batches, prediction)) if length(prediction) < length(known.1) => {
            (batches, prediction)
        }
        _ => known,
    }
}

impl BatchTrials<'_> {
    fn request(&self, batches: &Batches) -> DrainRequest {
        let name = |node: &NodeId| self.advisor.cluster.nodes[*node].name().into();
        let names = batches.iter().map(|batch| batch.iter().map(name).collect());
        self.advisor.rollout.request.in_batches(names.collect())
    }

    /// The roll's prediction, or else the nodes at fault. It must also keep to the service level, if there is one.
    fn run(
        &mut self,
        batches: &Batches,
        service: Option<&ServiceLevel>,
    ) -> Result<Prediction, Vec<NodeId>> {
        let _phase = progress::phase(format!("Trying {} batches", batches.len()));
        let (request, advisor) = (self.request(batches), self.advisor);
        let mut harmed = Vec::new();
        let mut is_ruled_out = |effect: &Effect| {
            let is_new = service.is_some_and(|level| level.is_new_harm(advisor.cluster, effect));
            harmed.extend(is_new.then_some(effect.workload));
            is_new
        };
        let (trial, work, prediction) =
            advisor.simulator.trial_with_prediction(&request, self.work_left, &mut is_ruled_out);
        self.work_left = self.work_left.saturating_sub(work.max(MIN_TRIAL_WORK));
        harmed.into_iter().unique().for_each(|id| *self.objections.entry(id).or_default() += 1);
        match trial {
            Trial::Go => prediction.filter(drains).ok_or_else(Vec::new),
            Trial::NoGo(nodes) | Trial::Unsearched(nodes) => Err(nodes),
        }
    }

    fn first_passing(
        &mut self,
        rolls: impl IntoIterator<Item = Batches>,
        service: Option<&ServiceLevel>,
    ) -> Option<Candidate> {
        for batches in rolls {
            if self.work_left > 0
                && let Ok(prediction) = self.run(&batches, service)
            {
                return Some((batches, prediction));
            }
        }
        None
    }

    /// In a full cluster, the order decides whether replacements find room.
    fn other_order(&mut self) -> Option<Candidate> {
        let rollout = self.advisor.rollout;
        let pods = |node: &NodeId| rollout.cluster.nodes[*node].pods.len();
        let by_load = [1, -1].map(|sign| {
            packing::one_at_a_time(rollout, |pool| {
                pool.sort_by_key(|node| sign * pods(node) as i64)
            })
        });
        let shuffled = (0..MAX_SHUFFLES).map(|seed| {
            packing::one_at_a_time(rollout, |pool| fastrand::Rng::with_seed(seed).shuffle(pool))
        });
        self.first_passing(by_load.into_iter().chain(shuffled).unique(), None)
    }

    /// Begins with wide batches, since a roll that fails does so early, and narrows the groups at fault.
    fn packed(
        &mut self,
        packer: &Packer<'_>,
        service: &ServiceLevel,
        to_beat: &Prediction,
    ) -> Option<Candidate> {
        let mut groups = groups::of_workers(self.advisor, &packer.pools);
        let mut last_tried = Batches::new();
        let mut at_fault = Vec::new();
        loop {
            let (batches, work_before) = (packer.pack(&groups), self.work_left);
            let expected = foreseen(self.advisor.rollout, &to_beat.nodes, &batches);
            if batches != last_tried && (expected, batches.len()) < length(to_beat) {
                match self.run(&batches, Some(service)) {
                    Ok(prediction) => return Some((batches, prediction)),
                    Err(nodes) => at_fault = nodes,
                }
                last_tried = batches;
            }
            if self.work_left == 0 || !groups::narrow(&mut groups, &at_fault) {
                return None;
            }
            if self.work_left < FEW_TRIALS * (work_before - self.work_left) {
                groups::narrow(&mut groups, &at_fault);
            }
        }
    }
}

/// `None` where no order is found in which one node at a time is a go.
pub fn propose(advisor: &Advisor<'_>) -> Option<Proposal> {
    let _phase = progress::phase("Proposing batches");
    let (cluster, mut singles) = (advisor.cluster, packing::one_at_a_time(advisor.rollout, |_| {}));
    let work_left = (WORK_FOR_EACH_POD * cluster.pods.len()).clamp(WORK, MAX_WORK);
    let mut trials = BatchTrials { advisor, work_left, objections: FxHashMap::default() };
    let mut of_singles = (singles != advisor.rollout.batches)
        .then(|| advisor.simulator.predict(&trials.request(&singles)));
    let is_reordered = !drains(of_singles.as_ref().unwrap_or(&advisor.assessment.prediction));
    if is_reordered {
        let (order, prediction) = trials.other_order()?;
        (singles, of_singles) = (order, Some(prediction));
    }
    let serial = (&singles, of_singles.as_ref().unwrap_or(&advisor.assessment.prediction));
    let (service, request) = (ServiceLevel::of(serial.1), trials.request(&singles));
    let rollout = ResolvedRollout::new(cluster, &request);
    let packer = Packer::new(&rollout, &serial.1.nodes);

    let even = trials.first_passing(packer.even_rolls(), Some(&service));
    let even = shorter(serial, even.as_ref());
    let packed = trials.packed(&packer, &service, even.1);
    let best = shorter(even, packed.as_ref());

    let names = |ids: Vec<WorkloadId>| {
        ids.into_iter().map(|id| (&cluster.workloads[id].reference()).into()).collect()
    };
    let objections = trials.objections.iter().sorted_by_key(|(id, times)| (Reverse(**times), **id));
    let cost = service.cost_of(best.1);
    Some(Proposal {
        best: Roll::described(advisor.simulator, &trials.request(best.0), best.1),
        is_reordered,
        best_even: Roll::new(cluster, &trials.request(even.0), even.1),
        limited_by: names(objections.map(|(id, _)| *id).collect()),
        lowered: names(cost.lowered),
        down_longer: names(cost.down_longer),
        one_at_a_time: serial.1.timeline.whole,
    })
}
