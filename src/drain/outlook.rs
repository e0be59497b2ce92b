//! One way for everything to turn out that a snapshot leaves open.

use super::{options::Seconds, timing::Span};
use crate::cluster::WorkloadId;

/// With at least this many rolls, a failure in all of them counts as proof.
pub const THOROUGH: usize = 12;
const MOST_ROLLS: usize = 60;
/// The rolls of one prediction together touch about this many pods, or there are only two.
const WORK: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Processes exit at once, and replacements are Ready as soon as their probes allow.
    Fast,
    /// Every grace period and allowance is used up.
    Slow,
    /// Each workload at a pace of its own.
    Mixed,
}

#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub seed: u64,
    /// A best case may use any node that fits. It can show that a drain may succeed, never that it may fail.
    pub is_best_case: bool,
    /// Races and placements go as well, or as badly, as a simple rule can arrange. Otherwise by dice.
    pub is_deliberate: bool,
    /// What cannot be known turns out well: finalizers are removed, custom controllers replace their pods.
    pub is_hopeful: bool,
    pub pace: Pace,
}

impl Outlook {
    /// The first is the deliberate best case, and the second the deliberate worst.
    pub fn all(pods: usize) -> Vec<Self> {
        let count = (WORK / pods.max(1)).clamp(2, MOST_ROLLS) as u64;
        let outlook = |seed| {
            let pace = [Pace::Fast, Pace::Slow, Pace::Mixed][seed as usize % 3];
            let is_best_case = pace == Pace::Fast;
            Self {
                seed,
                is_best_case,
                is_deliberate: seed < 2,
                is_hopeful: is_best_case || seed % 4 >= 2,
                pace,
            }
        };
        (0..count).map(outlook).collect()
    }

    /// `salt` keeps a workload's pace in stopping apart from its pace in starting.
    pub fn seconds(&self, span: Span, workload: WorkloadId, salt: u64) -> Seconds {
        match self.pace {
            Pace::Fast => span.least,
            Pace::Slow => span.most,
            Pace::Mixed => {
                let mut dice = fastrand::Rng::with_seed(
                    (self.seed << 40) ^ (u64::from(workload.raw()) << 4) ^ salt,
                );
                match dice.u8(..4) {
                    0 | 1 => span.least,
                    2 => dice.i64(span.least..=span.most.max(span.least)),
                    _ => span.most,
                }
            }
        }
    }
}
