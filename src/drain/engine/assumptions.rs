//! One way for everything to turn out that a snapshot leaves open.

use std::hash::BuildHasher;

use index_vec::IndexVec;
use rustc_hash::FxBuildHasher;

use crate::cluster::{NodeId, PodId};
use crate::drain::inputs::PartitionId;
use crate::drain::outcome::Span;
use crate::scenario::options::Seconds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PodSpeed {
    /// Processes exit at once, and replacements are Ready as soon as their probes allow.
    Fast,
    /// Every grace period and allowance is used up.
    Slow,
    /// Each workload at a pace of its own.
    Mixed,
    /// Processes exit promptly after their hooks, and replacements start as fast as their replicas did.
    Typical,
}

/// How races and the scheduler's choices go.
#[derive(Clone, Debug)]
pub enum TieBreak {
    /// As well as a simple rule can arrange, on any node that fits.
    Best,
    /// At random, on any node that fits.
    Free,
    /// At random, on a node with the best score.
    Faithful,
    /// As badly as a simple rule can arrange, on a node that could get the best score.
    Worst,
    /// On such a node too, toward one aim on each partition.
    Directed(IndexVec<PartitionId, Option<Aim>>),
}

#[derive(Clone, Copy, Debug)]
pub enum Aim {
    /// Put as much as can go there on this node before its drain.
    Crowd(NodeId),
    /// Leave no place for this pod's replacement.
    Strand(PodId),
}

/// What a random choice is for, so that one says nothing about another.
#[derive(Clone, Copy, Hash)]
pub enum RandomChoice {
    Request,
    Race,
    Retry,
    Sample,
    Node,
    Victims,
    StopPace,
    StartPace,
    ToolDelay,
}

#[derive(Clone, Debug)]
pub struct RunAssumptions {
    pub seed: u64,
    pub tie_break: TieBreak,
    /// What cannot be known turns out well: finalizers are removed, custom controllers replace their pods.
    pub is_optimistic: bool,
    pub speed: PodSpeed,
}

impl RunAssumptions {
    /// A best case can show that a drain may succeed, never that it may fail.
    pub fn is_best_case(&self) -> bool {
        matches!(self.tie_break, TieBreak::Best | TieBreak::Free)
    }

    pub fn is_faithful(&self) -> bool {
        matches!(self.tie_break, TieBreak::Faithful)
    }

    /// One of the two runs that every roll gets, in which a rule stands in for chance.
    pub fn is_bounding_run(&self) -> bool {
        matches!(self.tie_break, TieBreak::Best | TieBreak::Worst)
    }

    pub fn rng(&self, key: u64, life: u32, choice: RandomChoice) -> fastrand::Rng {
        fastrand::Rng::with_seed(FxBuildHasher.hash_one((self.seed, key, life, choice)))
    }

    pub fn seconds(&self, Span { min, max }: Span, workload: u64, choice: RandomChoice) -> Seconds {
        match self.speed {
            PodSpeed::Fast => min,
            PodSpeed::Slow => max,
            PodSpeed::Typical => Span { min, max }.middle(),
            PodSpeed::Mixed => {
                let (mut rng, max) = (self.rng(workload, 0, choice), max.max(min));
                // Half are quick. A second's delay is enough to lose every race for room.
                let paces = [min, (min + 1).min(max), rng.i64(min..=max), max];
                rng.choice(paces).unwrap_or(max)
            }
        }
    }
}
