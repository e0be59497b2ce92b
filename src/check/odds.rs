//! Tells a risk that has become likelier from one that a random search happened to meet.

use crate::drain::Chance;

/// A search passes over risks of 1 in 100, so one must be twice as likely to show that it has risen.
const MIN_PERCENT: usize = 2;
/// Two searches of one cluster differ so much in fewer than 1 of 1,000 cases.
const BY_CHANCE: f64 = 0.001;
/// Of the runs of a search that has not met a risk, at least so many were left to chance.
const FEWEST_RUNS: usize = 30;
/// A difference that more runs may prove.
const SUSPICIOUS: f64 = 0.1;

/// How likely so many of all the failures are to fall on `after`, if both have the same odds. This
/// binomial tail errs on the high side of Fisher's exact test.
fn p_value(before: Chance, after: Chance) -> f64 {
    if before.runs == 0 || after.runs == 0 {
        return 1.0;
    }
    let all = before.failed + after.failed;
    let share = after.runs as f64 / (before.runs + after.runs) as f64;
    let (mut log_term, mut tail) = (all as f64 * share.ln(), 0.0);
    for failed in (after.failed..=all).rev() {
        tail += log_term.exp();
        log_term += (failed as f64 / (all - failed + 1) as f64 * (1.0 - share) / share).ln();
    }
    tail
}

/// What a search that has not met a risk shows, beside one that has.
pub fn never_met(other: Chance) -> Chance {
    Chance { failed: 0, runs: other.runs.min(FEWEST_RUNS) }
}

pub fn has_risen(before: Chance, after: Chance) -> bool {
    100 * after.failed >= MIN_PERCENT * after.runs && p_value(before, after) < BY_CHANCE
}

/// Whether longer searches could show that it has. `before` is `None` where that search never met it.
pub fn may_have_risen(before: Option<Chance>, after: Chance) -> bool {
    100 * after.failed >= after.runs
        && before.is_none_or(|before| p_value(before, after) < SUSPICIOUS)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(failed: usize, runs: usize) -> Chance {
        Chance { failed, runs }
    }

    #[test]
    fn the_tail_is_that_of_a_binomial_distribution() {
        assert!((p_value(of(0, 100), of(3, 100)) - 0.125).abs() < 1e-12);
        assert!((p_value(of(1, 100), of(2, 300)) - 0.84375).abs() < 1e-12);
        assert!((p_value(of(4, 100), of(0, 100)) - 1.0).abs() < 1e-12);
    }

    #[test]
    fn equal_odds_seldom_seem_to_rise_and_tripled_odds_do() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut search =
            |percent: usize| of((0..600).filter(|_| random.usize(..100) < percent).count(), 600);
        let mut rises =
            |before, after| (0..500).filter(|_| has_risen(search(before), search(after))).count();
        assert!(rises(1, 1) + rises(5, 5) + rises(30, 30) <= 2);
        assert!(rises(0, 4) >= 495 && rises(5, 15) >= 490);
    }
}
