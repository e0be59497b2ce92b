//! How far one node's drain has come.

use crate::assess::NodeOutcome;
use crate::check::Fix;
use crate::source::live::Moment;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Draining,
    /// It was uncordoned with pods still on it.
    GivenUp,
    Drained,
    /// It takes pods again.
    Back,
    /// It was deleted.
    Removed,
}

/// A pod that is still on its node.
#[derive(Clone, PartialEq, Eq)]
pub struct Left {
    /// With its namespace.
    pub pod: String,
    pub reason: String,
}

/// Why a drain cannot finish any more.
#[derive(Clone)]
pub struct Blocker {
    pub id: String,
    pub message: String,
    pub advice: Vec<String>,
    pub fix: Option<Fix>,
}

impl Blocker {
    pub(super) const TIMEOUT: &str = "timeout";

    pub(super) fn is_timeout(&self) -> bool {
        self.id == Self::TIMEOUT
    }
}

/// A drain that ran past its timeout, or that was given up.
#[derive(Clone)]
pub struct FailedDrain {
    pub is_timeout: bool,
    /// Since the cordon, if the watch saw that.
    pub seconds: Option<i64>,
    pub left: Vec<Left>,
}

#[derive(Clone)]
pub struct Progress {
    pub name: String,
    pub predicted: NodeOutcome,
    pub phase: Phase,
    /// Of its cordon. `None` where that came before the watch.
    pub began: Option<Moment>,
    pub ended: Option<Moment>,
    pub back: Option<Moment>,
    /// The watch was cut off meanwhile, and may have learnt of the end late.
    pub is_end_late: bool,
    pub left: Vec<Left>,
    /// Those of its drain, whether that is under way or still to come.
    pub blockers: Vec<Blocker>,
    /// They stay when the node is drained again.
    pub failures: Vec<FailedDrain>,
    /// The drain since the last cordon is among them.
    has_failed: bool,
    /// When the watch first saw it cordoned.
    pub(super) noticed: Moment,
    pub(super) last_gone: Moment,
    pub(super) has_evicted: bool,
}

impl Progress {
    pub(super) fn new(name: String, predicted: NodeOutcome) -> Self {
        Self {
            name,
            predicted,
            phase: Phase::Waiting,
            began: None,
            ended: None,
            back: None,
            is_end_late: false,
            left: Vec::new(),
            blockers: Vec::new(),
            failures: Vec::new(),
            has_failed: false,
            noticed: 0.0,
            last_gone: 0.0,
            has_evicted: false,
        }
    }

    /// As it was before anything was seen of it.
    pub fn untouched(&self) -> Self {
        Self::new(self.name.clone(), self.predicted)
    }

    pub fn is_drained(&self) -> bool {
        matches!(self.phase, Phase::Drained | Phase::Back | Phase::Removed)
    }

    /// How long its drain took, or has taken so far.
    pub fn seconds(&self, now: Moment) -> Option<i64> {
        Some((self.ended.unwrap_or(now) - self.began?).max(0.0).round() as i64)
    }

    pub fn seconds_out(&self, now: Moment) -> Option<i64> {
        let is_known = matches!(self.phase, Phase::Drained | Phase::Back) && self.began.is_some();
        Some((self.back.unwrap_or(now) - self.ended.filter(|_| is_known)?).max(0.0).round() as i64)
    }

    /// `is_closed` is whether the node turns new pods away, and `is_new` whether the watch saw that begin.
    pub(super) fn note_node(
        &mut self,
        is_closed: bool,
        is_ready: bool,
        was_seen: bool,
        at: Moment,
    ) {
        match (self.phase, is_closed) {
            (Phase::Waiting | Phase::GivenUp | Phase::Back, true) => {
                let fresh = Self::new(std::mem::take(&mut self.name), self.predicted);
                let has_evicted = self.has_evicted && self.phase == Phase::Waiting;
                *self = Self {
                    phase: Phase::Draining,
                    began: was_seen.then_some(at),
                    noticed: at,
                    has_evicted,
                    failures: std::mem::take(&mut self.failures),
                    ..fresh
                };
            }
            (Phase::Draining, false) => {
                (self.phase, self.ended) = (Phase::GivenUp, Some(at));
                self.note_failure(false, at);
            }
            (Phase::Drained, false) if is_ready => {
                (self.phase, self.back) = (Phase::Back, Some(at))
            }
            _ => {}
        }
    }

    fn note_failure(&mut self, is_timeout: bool, now: Moment) {
        if !std::mem::replace(&mut self.has_failed, true) {
            let (seconds, left) = (self.seconds(now), self.left.clone());
            self.failures.push(FailedDrain { is_timeout, seconds, left });
        }
    }

    /// kubectl leaves a node cordoned at its timeout, so nothing else shows that failure.
    pub(super) fn note_timeout(&mut self, now: Moment) {
        let deadline = self.began.zip(self.predicted.limit_seconds);
        let is_late = deadline.is_some_and(|(began, limit)| now > began + limit as f64);
        if self.phase == Phase::Draining && is_late {
            self.note_failure(true, now);
        }
    }

    pub(super) fn note_left(&mut self, left: Vec<Left>) {
        if left.is_empty() {
            (self.phase, self.ended) = (Phase::Drained, Some(self.noticed.max(self.last_gone)));
            self.blockers.clear();
        }
        self.left = left;
    }
}
