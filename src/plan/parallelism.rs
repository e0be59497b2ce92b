//! How many nodes can be drained together.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;

use crate::{
    drain::Simulator,
    parallel,
    scenario::{Question, Setting},
};

/// Up to this many nodes, every width is a candidate. Above it, only these shares and counts are.
const EXACT_UP_TO: usize = 100;
const SHARES: [usize; 5] = [1, 2, 5, 10, 20];
/// Tried only where a fifth is safe.
const BOLD_SHARES: [usize; 2] = [33, 50];
const COUNTS: [usize; 4] = [2, 3, 5, 10];

/// The largest width found at which every node drains, given that they do at the question's own.
/// It stays below the width that the user asked for, if that one fails.
pub fn widest_safe(simulator: &Simulator<'_>, question: &Question, asked: usize) -> usize {
    let procedure = &question.options.procedure;
    let (known, widest) =
        (question.itinerary.width(procedure), question.itinerary.widest(procedure));
    let is_safe = |width: usize, is_moot: &(dyn Fn() -> bool + Sync)| {
        simulator.all_drain(&question.with(Setting::MaxUnavailable(width as i64)), is_moot)
    };
    let most = if asked > known && !is_safe(asked, &|| false) { asked - 1 } else { widest };
    if widest <= EXACT_UP_TO {
        return known
            + (known + 1..=most).collect_vec().partition_point(|width| is_safe(*width, &|| false));
    }
    // From the top, since a width that fails does so early, and one that passes costs a whole roll.
    let first_safe = |shares: &[usize], counts: &[usize]| {
        let widths = shares.iter().map(|share| widest * share / 100).chain(counts.iter().copied());
        let descending = widths
            .filter(|width| (known + 1..=most).contains(width))
            .sorted()
            .rev()
            .dedup()
            .collect_vec();
        let found = AtomicUsize::new(0);
        parallel::map(&descending, true, |&width| {
            let is_moot = || found.load(Relaxed) > width;
            if !is_moot() && is_safe(width, &is_moot) {
                found.fetch_max(width, Relaxed);
            }
        });
        Some(found.into_inner()).filter(|width| *width > known)
    };
    let safe = first_safe(&SHARES, &COUNTS).unwrap_or(known);
    if safe < widest / 5 { safe } else { first_safe(&BOLD_SHARES, &[]).unwrap_or(safe) }
}
