//! When each batch of a roll starts and ends. Every total, window, chart and batch length is read
//! from here.

use std::ops::Range;

use crate::scenario::options::{Procedure, Seconds};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub at_least: Seconds,
    /// `None` where it may never finish.
    pub at_most: Option<Seconds>,
    /// `None` where it does not finish, or was not estimated.
    pub typical: Option<Seconds>,
}

impl Bounds {
    pub fn new(at_least: Seconds, at_most: Option<Seconds>) -> Self {
        Self { at_least, at_most, typical: None }
    }

    /// Keeps the estimate within the bounds.
    pub fn typically(self, seconds: Option<Seconds>) -> Self {
        let within =
            |seconds: Seconds| seconds.max(self.at_least).min(self.at_most.unwrap_or(Seconds::MAX));
        Self { typical: seconds.map(within), ..self }
    }
}

impl From<Span> for Bounds {
    fn from(span: Span) -> Self {
        Self::new(span.min, Some(span.max))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeTimes {
    pub drain: Bounds,
    /// When its drain gives up, over all attempts. `None` is never.
    pub limit: Option<Seconds>,
    /// How long it is out after its drain, where that is known.
    pub out: Option<Span>,
    /// The drain and the tool's wait for pods together.
    pub until_ready: Span,
    pub typical_until_ready: Seconds,
    /// The tool's fixed pause after its batch.
    pub pause: Seconds,
}

impl NodeTimes {
    /// For comparing nodes.
    pub fn longest(&self) -> Seconds {
        self.until_ready.max + self.out.unwrap_or_default().max
    }
}

/// One batch, counted from the start of the roll.
#[derive(Clone, Debug)]
pub struct Period {
    /// The places of its nodes in the roll.
    pub nodes: Range<usize>,
    pub latest_start: Seconds,
    /// A drain that may never finish counts until its time limit.
    pub longest: Seconds,
    is_bounded: bool,
    earliest_end: Seconds,
}

#[derive(Clone, Debug, Default)]
pub struct Timeline {
    batches: Vec<Period>,
    /// The drains alone.
    pub drains: Bounds,
    /// With the time that nodes are out where that is known, and the tool's waits and pauses.
    pub whole: Bounds,
    /// What those waits and pauses add to the upper bound.
    pub waits: Seconds,
    pub has_node_times: bool,
}

/// Adds up lower bounds. A sliding tool starts on a batch as soon as any node of the last is done.
#[derive(Default)]
struct EarliestClock {
    next_start: Seconds,
    end: Seconds,
}

impl EarliestClock {
    fn add(&mut self, slides: bool, nodes: impl Iterator<Item = Seconds> + Clone) {
        self.end = self.end.max(self.next_start + nodes.clone().max().unwrap_or(0));
        self.next_start =
            if slides { self.next_start + nodes.min().unwrap_or(0) } else { self.end };
    }
}

impl Timeline {
    pub fn new(procedure: &Procedure, batches: impl Iterator<Item = Vec<NodeTimes>>) -> Self {
        let (mut drains, mut whole) = (EarliestClock::default(), EarliestClock::default());
        let (mut longest_drains, mut clock, mut place) = (0, 0, 0);
        let (mut typical_drains, mut typical_rest) = (Some(0), 0);
        let mut timeline = Self { has_node_times: true, ..Self::default() };
        let slides = procedure.slides && !procedure.keeps_cordoned;
        let mut batches = batches.peekable();
        while let Some(batch) = batches.next() {
            // Nodes that are kept cordoned are upgraded together, after the last drain.
            let goes_out = batches.peek().is_none() || !procedure.keeps_cordoned;
            let out = |node: &NodeTimes| node.out.filter(|_| goes_out).unwrap_or_default();
            let shortest = |node: &NodeTimes| {
                node.drain.at_least.max(node.until_ready.min) + out(node).min + node.pause
            };
            drains.add(slides, batch.iter().map(|node| node.drain.at_least));
            whole.add(slides, batch.iter().map(shortest));

            let slowest =
                |time: &dyn Fn(&NodeTimes) -> Seconds| batch.iter().map(time).max().unwrap_or(0);
            let drain = slowest(&|node| node.drain.at_most.or(node.limit).unwrap_or(0));
            let until_ready =
                slowest(&|node| node.drain.at_most.map_or(0, |_| node.until_ready.max));
            let wait = (until_ready - drain).max(0) + slowest(&|node| node.pause);
            let longest = drain + slowest(&|node| out(node).max) + wait;
            let typical = slowest(&|node| node.drain.typical.unwrap_or(0));
            let is_estimated = batch.iter().all(|node| node.drain.typical.is_some());
            typical_drains = typical_drains.filter(|_| is_estimated).map(|sum| sum + typical);
            typical_rest += (slowest(&|node| node.typical_until_ready) - typical).max(0)
                + slowest(&|node| out(node).max)
                + slowest(&|node| node.pause);
            timeline.batches.push(Period {
                nodes: place..place + batch.len(),
                latest_start: clock,
                longest,
                is_bounded: batch.iter().all(|node| node.drain.at_most.is_some()),
                earliest_end: whole.end,
            });
            timeline.has_node_times &= batch.iter().all(|node| node.out.is_some());
            timeline.waits += wait;
            longest_drains += drain;
            clock += longest;
            place += batch.len();
        }
        let is_bounded = timeline.batches.iter().all(|batch| batch.is_bounded);
        timeline.drains =
            Bounds::new(drains.end, is_bounded.then_some(longest_drains)).typically(typical_drains);
        timeline.whole = Bounds::new(whole.end, is_bounded.then_some(clock))
            .typically(typical_drains.map(|drains| drains + typical_rest));
        timeline
    }

    pub fn batches(&self) -> &[Period] {
        &self.batches
    }

    /// `None` where the time that nodes are out is unknown.
    pub fn upgrade(&self) -> Option<Bounds> {
        self.has_node_times.then_some(self.whole)
    }

    /// How much of the window is sure to be left. `None` where the roll may not fit it.
    pub fn spare(&self, window: Seconds) -> Option<Seconds> {
        Some(window - self.whole.at_most?).filter(|spare| *spare >= 0)
    }

    /// How many nodes are done when the window ends: for sure, and at best.
    pub fn nodes_within(&self, window: Seconds) -> [usize; 2] {
        let done = |is_done: &dyn Fn(&Period) -> bool| {
            let batches = self.batches.iter().take_while(|batch| is_done(batch));
            batches.last().map_or(0, |batch| batch.nodes.end)
        };
        [
            done(&|batch| batch.is_bounded && batch.latest_start + batch.longest <= window),
            done(&|batch| batch.earliest_end <= window),
        ]
    }

    /// The places of the nodes that each of several such windows is sure to hold. `None` where one
    /// batch may not fit.
    pub fn split(&self, window: Seconds) -> Option<Vec<Range<usize>>> {
        let (mut windows, mut left) = (Vec::new(), -1);
        for batch in &self.batches {
            if !batch.is_bounded || batch.longest > window {
                return None;
            }
            if batch.longest > left {
                windows.push(batch.nodes.clone());
                left = window;
            }
            windows.last_mut()?.end = batch.nodes.end;
            left -= batch.longest;
        }
        Some(windows)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub min: Seconds,
    pub max: Seconds,
}

impl Span {
    pub fn middle(self) -> Seconds {
        self.min.midpoint(self.max)
    }
}
