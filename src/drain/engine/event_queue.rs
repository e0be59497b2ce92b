//! What is going to happen, in order. Actors tell each other things only through this.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::cluster::{BudgetId, PodId};
use crate::drain::inputs::Timer;
use crate::scenario::options::Seconds;

/// Something that an actor will do at a set time.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// kubectl asks for the nth departure of the batch.
    Evict(usize),
    Retry(BudgetId),
    Fallback,
    /// kubectl gives up on a terminating pod, under `--skip-wait-for-delete-timeout`.
    StopWaiting,
    /// The containers of the nth termination have stopped.
    Exit(usize),
    /// Whoever must still act on that one's object tries again.
    Remove(usize),
    /// A timer of the pod as it was read runs out.
    Expire(PodId, Timer),
    /// The pod has had its time to start.
    Start(PodId),
    Create(PodId),
    /// The scheduler gets round to a pod that it had left waiting.
    Wake(PodId),
    /// A node could have been added for this Pending pod by now.
    Grow(PodId),
}

/// What has just happened to a pod, as a watch would show it.
#[derive(Clone, Copy, Debug)]
pub enum Signal {
    Deleted(PodId),
    /// Someone other than kubectl has deleted it, as the nth termination.
    TakenAway(PodId, usize),
    /// Its containers have stopped.
    Exited(PodId, usize),
    Gone(PodId),

    Created(PodId),
    Ready(PodId),
    /// Nothing will replace it.
    Ended(PodId),
}

/// Who goes first within one second. Lower wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u64);

impl Rank {
    /// A retry in the same second must see the pod Ready.
    pub const START: Self = Self(0);
    pub const RETRY: Self = Self(1);
    pub const LAST: Self = Self(u64::MAX >> EventKey::NUMBER_BITS);

    pub fn of_pod(place: u32) -> Self {
        Self(Self::RETRY.0 + 1 + 2 * u64::from(place))
    }

    /// After whatever has this rank, and before the next pod.
    pub fn just_after(self) -> Self {
        Self(self.0 + 1)
    }
}

/// An event's time, its rank and its number, packed so that one comparison orders two of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct EventKey(i128);

impl EventKey {
    const NUMBER_BITS: u32 = 30;

    fn new(at: Seconds, rank: Rank, number: usize) -> Self {
        Self(i128::from(at) << u64::BITS | i128::from(rank.0 << Self::NUMBER_BITS | number as u64))
    }

    fn at(self) -> Seconds {
        (self.0 >> u64::BITS) as Seconds
    }

    fn number(self) -> usize {
        self.0 as usize & ((1 << Self::NUMBER_BITS) - 1)
    }
}

#[derive(Clone, Default)]
pub struct EventQueue {
    pub now: Seconds,
    /// An event's number is its place in `planned`, which keeps those of one rank in their order.
    due: BinaryHeap<Reverse<EventKey>>,
    planned: Vec<Event>,
    signals: VecDeque<Signal>,
}

impl EventQueue {
    pub fn plan(&mut self, at: Seconds, rank: Rank, event: Event) {
        if self.due.is_empty() {
            self.planned.clear();
        }
        self.due.push(Reverse(EventKey::new(at, rank, self.planned.len())));
        self.planned.push(event);
    }

    pub fn signal(&mut self, signal: Signal) {
        self.signals.push_back(signal);
    }

    pub fn next_signal(&mut self) -> Option<Signal> {
        self.signals.pop_front()
    }

    pub fn next_time(&self) -> Option<Seconds> {
        self.due.peek().map(|Reverse(due)| due.at())
    }

    /// Drops the events that belong to the drains of a batch.
    pub fn end_drains(&mut self) {
        use Event::{Evict, Expire, Fallback, Retry, StopWaiting};
        self.due.retain(|Reverse(due)| {
            !matches!(
                self.planned[due.number()],
                Evict(_) | Retry(_) | Fallback | StopWaiting | Expire(..)
            )
        });
    }

    pub fn next_event(&mut self) -> Option<Event> {
        let Reverse(due) = self.due.pop()?;
        self.now = due.at();
        Some(self.planned[due.number()])
    }
}

#[test]
fn events_come_by_time_then_rank_then_as_planned() {
    let last_pod = Rank::of_pod(u32::MAX).just_after();
    let planned =
        [(1, Rank::START), (0, Rank::LAST), (0, last_pod), (0, last_pod), (-1, Rank::LAST)];
    let mut events = EventQueue::default();
    for (number, (at, rank)) in planned.into_iter().enumerate() {
        events.plan(at, rank, Event::Evict(number));
    }
    for (at, number) in [(-1, 4), (0, 2), (0, 3), (0, 1), (1, 0)] {
        assert!(matches!(events.next_event(), Some(Event::Evict(evicted)) if evicted == number));
        assert_eq!(events.now, at);
    }
}
