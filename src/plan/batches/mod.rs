//! Searches for the shortest roll that is a go, and takes no more service away than one node at a time.
//!
//! `packing` makes rolls that could be so, judging by where pods are now. Only the simulation accepts one.

mod packing;

use std::num::NonZero;

use itertools::Itertools;
use rustc_hash::FxHashMap;

pub(super) use packing::foreseen;
use packing::{Batches, Manner, Packer};

use super::{Advisor, service::Service};
use crate::{
    cluster::{Cluster, WorkloadId},
    drain::{NodePrediction, Prediction, Timetable, Verdict},
    objects::ObjectRef,
    scenario::{Question, options::Seconds},
};

/// The rolls that are tried may together evict this many pods.
const MOST_WORK: usize = 2_400_000;
const MOST_TRIALS: usize = 300;
/// Most rolls fail in these first runs, which spares the many that tight room gets.
const SCREENING_RUNS: usize = 60;
/// With more batches, joining them in pairs would use up the search for little gain.
const MOST_BATCHES_TO_JOIN: usize = 40;

#[derive(Clone)]
pub struct Roll {
    pub nodes: Vec<NodePrediction>,
    pub timetable: Timetable,
    batches: Batches,
}

pub struct Proposal {
    pub best: Roll,
    pub one_at_a_time: Roll,
    pub best_even: Roll,
    /// The first so many batches of each roll are control plane nodes.
    pub control_plane: usize,
    /// Shorter rolls would take more from these. Those that stood in the way most often come first.
    pub limited_by: Vec<ObjectRef>,
}

impl Roll {
    fn length(&self) -> (Seconds, usize) {
        (self.timetable.at_most().unwrap_or(Seconds::MAX), self.batches.len())
    }

    pub fn width(&self) -> usize {
        self.batches.iter().map(Vec::len).max().unwrap_or(1)
    }
}

struct Search<'a> {
    advisor: &'a Advisor<'a>,
    packer: &'a Packer<'a>,
    service: Service,
    one_at_a_time: Roll,
    best: Roll,
    tried: FxHashMap<Batches, bool>,
    work: usize,
    /// Of one trial, as the first has shown it.
    usual_work: usize,
    is_screened: bool,
    obstacles: FxHashMap<WorkloadId, usize>,
}

fn question_for(cluster: &Cluster<'_>, question: &Question, batches: &Batches) -> Question {
    question.in_batches(
        batches
            .iter()
            .map(|own| own.iter().map(|node| cluster.nodes[*node].name().into()).collect())
            .collect(),
    )
}

fn drains(prediction: &Prediction) -> bool {
    prediction.is_go() && prediction.nodes.iter().all(|node| node.verdict == Verdict::Drains)
}

fn work_of(cluster: &Cluster<'_>, prediction: &Prediction) -> usize {
    prediction.work + 2 * cluster.pods.len()
}

/// `None` where not even one node at a time is a go.
pub fn propose(advisor: &Advisor<'_>) -> Option<Proposal> {
    let (cluster, route) = (advisor.cluster, advisor.route);
    let singles = packing::one_at_a_time(route);
    let own = (singles != route.batches)
        .then(|| advisor.simulator.predict(&question_for(cluster, route.question, &singles)));
    let baseline =
        Some(own.as_ref().unwrap_or(&advisor.assessment.prediction)).filter(|own| drains(own))?;
    let service = Service::of(baseline);
    let packer = Packer::new(route, &baseline.nodes, &service);
    let timetable = Timetable::new(route.question, &baseline.nodes);
    let one_at_a_time = Roll { nodes: baseline.nodes.clone(), timetable, batches: singles };
    let mut search = Search {
        advisor,
        packer: &packer,
        service,
        best: one_at_a_time.clone(),
        one_at_a_time,
        tried: FxHashMap::default(),
        work: 0,
        usual_work: work_of(cluster, baseline),
        is_screened: route.question.runs.is_none()
            && baseline.nodes.iter().all(|node| node.runs > SCREENING_RUNS),
        obstacles: FxHashMap::default(),
    };

    search.climb(&packer.even_widths(), &|width| packer.even(width), true);
    let best_even = search.best.clone();
    for manner in Manner::ALL {
        search.climb(&packer.caps(), &|cap| packer.pack(manner, cap), false);
    }
    search.join();
    let limited_by =
        search.obstacles.iter().sorted_by_key(|(id, times)| (std::cmp::Reverse(**times), **id));
    let limited_by = limited_by.map(|(id, _)| cluster.workloads[*id].reference()).collect();
    Some(Proposal {
        best: search.best,
        one_at_a_time: search.one_at_a_time,
        best_even,
        limited_by,
        control_plane: packer.control_plane.len(),
    })
}

impl Search<'_> {
    fn trials_left(&self) -> usize {
        let each = self.usual_work.max(1);
        (MOST_WORK.saturating_sub(self.work) / each)
            .min(MOST_TRIALS.saturating_sub(self.tried.len()))
    }

    fn is_promising(&self, batches: &Batches) -> bool {
        (foreseen(&self.one_at_a_time.nodes, batches), batches.len()) < self.best.length()
    }

    fn accepted(&mut self, question: &Question) -> Option<Prediction> {
        let prediction = self.advisor.simulator.predict(question);
        self.work += work_of(self.advisor.cluster, &prediction);
        let worse = self
            .service
            .harmed_by(&prediction)
            .chain(self.service.lowered_by(&prediction))
            .unique()
            .collect_vec();
        // A roll that dies half-way shows little of what it does to service.
        worse
            .iter()
            .filter(|_| drains(&prediction))
            .for_each(|id| *self.obstacles.entry(*id).or_default() += 1);
        (drains(&prediction) && worse.is_empty()).then_some(prediction)
    }

    /// Whether the roll meets the conditions. It is kept if it is the shortest so far.
    fn attempt(&mut self, batches: Batches) -> bool {
        if let Some(known) =
            self.tried.get(&batches).copied().or((self.trials_left() == 0).then_some(false))
        {
            return known;
        }
        let question = question_for(self.advisor.cluster, self.advisor.route.question, &batches);
        let is_worth_it = !self.is_screened
            || self
                .accepted(&Question { runs: NonZero::new(SCREENING_RUNS), ..question.clone() })
                .is_some();
        let found = is_worth_it.then(|| self.accepted(&question)).flatten();
        self.tried.insert(batches.clone(), found.is_some());
        let Some(Prediction { nodes, .. }) = found else { return false };
        let roll = Roll { timetable: Timetable::new(&question, &nodes), nodes, batches };
        if roll.length() < self.best.length() {
            self.best = roll;
        }
        true
    }

    /// Tries a family of rolls, which grow bolder with each rung. Where there are too many to try, a
    /// failure is taken to hold for all bolder ones.
    fn climb(&mut self, rungs: &[usize], roll: &dyn Fn(usize) -> Batches, tries_all: bool) {
        if self.trials_left() == 0 {
            return;
        }
        if 2 * rungs.len() <= self.trials_left() {
            for batches in rungs.iter().rev().map(|rung| roll(*rung)) {
                if tries_all || self.is_promising(&batches) {
                    self.attempt(batches);
                }
            }
            return;
        }
        let useful = &rungs[rungs.partition_point(|rung| !self.is_promising(&roll(*rung)))..];
        if let Some((mildest, bolder)) = useful.split_first()
            && self.attempt(roll(*mildest))
        {
            _ = bolder.partition_point(|rung| self.attempt(roll(*rung)));
        }
    }

    /// Joins two batches of the best roll, for as long as that shortens it.
    fn join(&mut self) {
        while self.best.batches.len() <= MOST_BATCHES_TO_JOIN {
            let before = self.best.length();
            let joined = self
                .packer
                .joined(&self.best.batches)
                .sorted_by_cached_key(|own| foreseen(&self.best.nodes, own));
            if !joined.into_iter().any(|own| self.attempt(own) && self.best.length() < before) {
                return;
            }
        }
    }
}
