//! How many nodes can be drained together.

use itertools::Itertools;

use crate::{drain::Simulator, profile::Setting, rules::Question};

/// Up to this many nodes, every width is a candidate. Above it, only these shares and counts are.
const EXACT_UP_TO: usize = 100;
const SHARES: [usize; 5] = [1, 2, 5, 10, 20];
/// Tried only where a fifth is safe.
const BOLD_SHARES: [usize; 2] = [33, 50];
const COUNTS: [usize; 4] = [2, 3, 5, 10];

/// The largest width found at which every node drains, given that they do at the question's own.
pub fn widest_safe(simulator: &Simulator<'_>, question: &Question) -> usize {
    let procedure = &question.options.procedure;
    let (known, widest) =
        (question.itinerary.width(procedure), question.itinerary.widest(procedure));
    let is_safe = |width: &usize| {
        let mut options = question.options.clone();
        Setting::MaxUnavailable(*width as i64).apply(&mut options);
        simulator.all_drain(&options, &question.itinerary)
    };
    if widest <= EXACT_UP_TO {
        return known + (known + 1..=widest).collect_vec().partition_point(is_safe);
    }
    // From the top, since a width that fails does so early, and one that passes costs a whole roll.
    let first_safe = |shares: &[usize], counts: &[usize]| {
        let widths = shares.iter().map(|share| widest * share / 100).chain(counts.iter().copied());
        let descending = widths.filter(|width| *width > known).sorted().rev().dedup().collect_vec();
        descending.chunks(2).find_map(|pair| {
            let probe = |at: usize| pair.get(at).copied().filter(is_safe);
            let (wider, narrower) = simulator.side_by_side(|| probe(0), || probe(1));
            wider.or(narrower)
        })
    };
    let safe = first_safe(&SHARES, &COUNTS).unwrap_or(known);
    if safe < widest / 5 { safe } else { first_safe(&BOLD_SHARES, &[]).unwrap_or(safe) }
}
