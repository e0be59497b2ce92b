//! How many nodes can be drained together.

use itertools::Itertools;

use crate::{drain::Simulator, profile::Setting, rules::Question};

/// Up to this many nodes, every width is a candidate.
const EXACT_UP_TO: usize = 100;
const SHARES: [usize; 8] = [1, 2, 5, 10, 20, 33, 50, 100];

/// The largest width found at which every node drains, given that they do at the question's own.
pub fn widest_safe(simulator: &Simulator<'_>, question: &Question) -> usize {
    let procedure = &question.options.procedure;
    let (known, widest) =
        (question.itinerary.width(procedure), question.itinerary.widest(procedure));
    let candidates: Vec<usize> = if widest <= EXACT_UP_TO {
        (known + 1..=widest).collect()
    } else {
        let shares = SHARES.iter().map(|share| widest * share / 100);
        [2, 3, 5, 10]
            .into_iter()
            .chain(shares)
            .filter(|width| *width > known)
            .sorted()
            .dedup()
            .collect()
    };
    let is_safe = |width: usize| {
        let mut options = question.options.clone();
        Setting::MaxUnavailable(width as i64).apply(&mut options);
        simulator.all_drain(&options, &question.itinerary)
    };
    // Two probes at a time cut what is left in three.
    let (mut safe, mut open) = (known, &candidates[..]);
    while !open.is_empty() {
        let (low, high) = ((open.len() - 1) / 3, open.len() * 2 / 3);
        let verdicts = if simulator.is_worth_threads() && low < high {
            simulator.side_by_side(|| is_safe(open[low]), || is_safe(open[high]))
        } else {
            let is_low_safe = is_safe(open[low]);
            (is_low_safe, is_low_safe && (low == high || is_safe(open[high])))
        };
        (safe, open) = match verdicts {
            (false, _) => (safe, &open[..low]),
            (true, false) => (open[low], &open[low + 1..high]),
            (true, true) => (open[high], &open[high + 1..]),
        };
    }
    safe
}
