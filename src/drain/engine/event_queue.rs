//! What is going to happen, in order. Actors tell each other things only through this.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use smallvec::SmallVec;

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

/// From so many waiting events on, sorting them is quicker than a heap, and shows what comes next.
const MIN_SORTED: usize = 512;
/// So many come into sight at a time.
const IN_SIGHT: usize = 16;

/// Each waiting event is in one of `due`, `sorted` and `later`. Only a wide batch needs the last two.
#[derive(Clone, Default)]
pub struct EventQueue {
    pub now: Seconds,
    due: BinaryHeap<Reverse<EventKey>>,
    /// From the last to the next.
    sorted: Vec<EventKey>,
    /// These come after all of `sorted`, and take its place as soon as that is empty.
    later: Vec<EventKey>,
    /// So many of `sorted` have not come into sight yet.
    unseen: usize,
    /// An event's number is its place here, which keeps those of one rank in their order.
    planned: Vec<Event>,
    signals: VecDeque<Signal>,
}

impl EventQueue {
    pub fn plan(&mut self, at: Seconds, rank: Rank, event: Event) {
        if self.due.is_empty() && self.sorted.is_empty() {
            self.planned.clear();
        }
        let key = EventKey::new(at, rank, self.planned.len());
        match self.sorted.first() {
            Some(last) if key > *last => self.later.push(key),
            _ => self.due.push(Reverse(key)),
        }
        self.planned.push(event);
    }

    pub fn signal(&mut self, signal: Signal) {
        self.signals.push_back(signal);
    }

    pub fn next_signal(&mut self) -> Option<Signal> {
        self.signals.pop_front()
    }

    pub fn next_time(&self) -> Option<Seconds> {
        self.next_key().map(EventKey::at)
    }

    fn next_key(&self) -> Option<EventKey> {
        match (self.due.peek(), self.sorted.last()) {
            (Some(Reverse(due)), Some(sorted)) => Some(*due.min(sorted)),
            (Some(Reverse(due)), None) => Some(*due),
            (None, sorted) => sorted.copied(),
        }
    }

    fn refill_sorted(&mut self) {
        if self.sorted.is_empty() && (!self.later.is_empty() || self.due.len() >= MIN_SORTED) {
            self.sorted.append(&mut self.later);
            self.sorted.extend(self.due.drain().map(|Reverse(key)| key));
            self.sorted.sort_unstable_by_key(|key| Reverse(*key));
            self.unseen = self.sorted.len();
        }
    }

    /// A few of the next events, each time that those which it gave before have happened.
    pub fn come_into_sight(&mut self) -> Option<SmallVec<[Event; IN_SIGHT]>> {
        if self.sorted.is_empty() || self.sorted.len() > self.unseen {
            return None;
        }
        self.unseen = self.sorted.len().saturating_sub(IN_SIGHT);
        Some(self.sorted[self.unseen..].iter().map(|key| self.planned[key.number()]).collect())
    }

    /// Drops the events that belong to the drains of a batch.
    pub fn end_drains(&mut self) {
        use Event::{Evict, Expire, Fallback, Retry, StopWaiting};
        let stays = |key: &EventKey| {
            !matches!(
                self.planned[key.number()],
                Evict(_) | Retry(_) | Fallback | StopWaiting | Expire(..)
            )
        };
        self.due.retain(|Reverse(key)| stays(key));
        self.sorted.retain(stays);
        self.later.retain(stays);
        self.refill_sorted();
    }

    pub fn next_event(&mut self) -> Option<Event> {
        let key = self.next_key()?;
        if self.sorted.pop_if(|next| *next == key).is_none() {
            self.due.pop();
        }
        self.refill_sorted();
        self.now = key.at();
        Some(self.planned[key.number()])
    }
}

#[test]
fn thousands_of_events_keep_their_order_while_more_are_planned() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut events, mut waiting) = (EventQueue::default(), std::collections::BTreeSet::new());
    let (mut planned, mut sighted) = (0, 0);
    for step in 0..20_000 {
        let burst = if step % 4_000 == 0 {
            2 * MIN_SORTED
        } else {
            rng.usize(..3) * (step % 4_000 / 3_000)
        };
        for _ in 0..burst + usize::from(rng.bool()) {
            let (at, rank) = (events.now + rng.i64(0..50), Rank::of_pod(rng.u32(..3)));
            let is_of_drain = rng.bool();
            events.plan(
                at,
                rank,
                if is_of_drain { Event::Evict(planned) } else { Event::Exit(planned) },
            );
            waiting.insert((at, rank, planned, is_of_drain));
            planned += 1;
        }
        if step % 2_500 == 0 {
            events.end_drains();
            waiting.retain(|(.., is_of_drain)| !is_of_drain);
        }
        sighted += events.come_into_sight().map_or(0, |coming| coming.len());
        let expected = waiting.pop_first();
        assert_eq!(events.next_time(), expected.map(|(at, ..)| at));
        let number = events.next_event().map(|event| match event {
            Event::Evict(number) | Event::Exit(number) => number,
            other => panic!("{other:?}"),
        });
        assert_eq!(number, expected.map(|(_, _, number, _)| number));
    }
    assert!(sighted > 4 * MIN_SORTED, "{sighted}");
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
