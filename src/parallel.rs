//! Uses every core, with a result that does not depend on how many there are.

use std::num::NonZero;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, Once};
use std::thread;

/// Work on fewer pods than this is not worth a thread.
pub const WORTH_A_THREAD: usize = 500;
/// Each thread works on its own copy of a cluster's state, so more would mostly cost memory.
const MAX_THREADS: usize = 8;

/// Asking reads several files of the control group.
static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));

/// How many calls of [`both`] have two threads at work. A further thread on such a core would only
/// slow those down, and one of them is often what the answer waits for.
static CORES_TAKEN: AtomicUsize = AtomicUsize::new(0);

/// Keeps the order of `items`.
pub fn map<T: Sync, R: Send>(items: &[T], is_heavy: bool, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    if !is_heavy || items.len() < 2 {
        return items.iter().map(work).collect();
    }
    map_on(CORES.saturating_sub(CORES_TAKEN.load(Relaxed)).min(MAX_THREADS), items, work)
}

/// Likewise, on so many threads, whatever the number of cores.
pub fn map_on<T: Sync, R: Send>(
    threads: usize,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        numbers.map_while(|at| Some((at, work(items.get(at)?)))).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads.min(items.len()))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_turns).ok())
            .collect();
        let mut results = take_turns();
        results.extend(helpers.into_iter().flat_map(finished));
        results
    });
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}

pub fn both<A: Send, B>(
    is_heavy: bool,
    first: impl Fn() -> A + Sync,
    second: impl FnOnce() -> B,
) -> (A, B) {
    if !is_heavy {
        let second = second();
        return (first(), second);
    }
    CORES_TAKEN.fetch_add(1, Relaxed);
    let freed = Once::new();
    let free_core = || freed.call_once(|| _ = CORES_TAKEN.fetch_sub(1, Relaxed));
    let first = || {
        let result = first();
        free_core();
        result
    };
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, first).ok();
        let second = second();
        free_core();
        (helper.map_or_else(first, finished), second)
    })
}

fn finished<T>(helper: thread::ScopedJoinHandle<'_, T>) -> T {
    helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
