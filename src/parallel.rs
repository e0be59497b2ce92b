//! Uses every core, with a result that does not depend on how many there are.

use std::num::NonZero;
use std::sync::LazyLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// Work on fewer pods than this is not worth a thread.
pub const WORTH_A_THREAD: usize = 500;
/// Each thread works on its own copy of a cluster's state, so more would mostly cost memory.
const MAX_THREADS: usize = 8;

/// One thread for each core. They outlive their work, since the kernel wakes a thread on an idle
/// core, and may leave a new one waiting behind its parent. `None` where the system refuses threads.
static THREADS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    // The caller is one of them, and so does itself what no other is free for. It works only
    // within this module's calls, so any other caller needs a second.
    let threads = ThreadPoolBuilder::new().use_current_thread();
    threads.num_threads(cores.clamp(2, MAX_THREADS)).build().ok()
});

/// Keeps the order of `items`.
pub fn map<T: Sync, R: Send>(items: &[T], is_heavy: bool, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    if !is_heavy || items.len() < 2 {
        return items.iter().map(work).collect();
    }
    map_with(THREADS.as_ref(), items, work)
}

/// Likewise, on so many threads, whatever the number of cores.
pub fn map_on<T: Sync, R: Send>(
    threads: usize,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let threads = ThreadPoolBuilder::new().num_threads(threads.min(items.len()).max(1)).build();
    map_with(threads.ok().as_ref(), items, work)
}

fn map_with<T: Sync, R: Send>(
    threads: Option<&ThreadPool>,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let Some(threads) = threads else { return items.iter().map(work).collect() };
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        numbers.map_while(|at| Some((at, work(items.get(at)?)))).collect::<Vec<_>>()
    };
    let helpers = 1..threads.current_num_threads().min(items.len());
    let mut of_helpers: Vec<_> = helpers.map(|_| Vec::new()).collect();
    let mut results = threads.in_place_scope(|scope| {
        for share in &mut of_helpers {
            scope.spawn(|_| *share = take_turns());
        }
        take_turns()
    });
    results.extend(of_helpers.into_iter().flatten());
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}

pub fn both<A: Send, B>(
    is_heavy: bool,
    first: impl Fn() -> A + Sync,
    second: impl FnOnce() -> B,
) -> (A, B) {
    let mut of_helper = None;
    let second = match is_heavy.then(|| THREADS.as_ref()).flatten() {
        Some(threads) => threads.in_place_scope(|scope| {
            scope.spawn(|_| of_helper = Some(first()));
            second()
        }),
        None => second(),
    };
    (of_helper.unwrap_or_else(first), second)
}

#[test]
fn work_within_work_on_many_callers_keeps_its_order() {
    let numbers: Vec<usize> = (0..200).collect();
    let multiples = |factor: usize| map(&numbers, true, |number| number * factor);
    assert_eq!(multiples(1), numbers);
    let sums = map_on(4, &numbers[..20], |factor| {
        let (own, next) = both(true, || multiples(*factor), || multiples(factor + 1));
        assert!(own.iter().enumerate().all(|(at, multiple)| *multiple == at * factor));
        next.iter().sum::<usize>()
    });
    assert_eq!(sums, (1..=20).map(|factor| factor * 19_900).collect::<Vec<_>>());
}
