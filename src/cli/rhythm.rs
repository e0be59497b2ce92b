//! Paces work that is done again and again, so that it takes only a share of the time on a large cluster.

use std::time::{Duration, Instant};

use anyhow::Result;

pub struct Rhythm {
    pause: Duration,
    next: Instant,
}

impl Rhythm {
    pub fn every(milliseconds: u64) -> Self {
        Self { pause: Duration::from_millis(milliseconds), next: Instant::now() }
    }

    /// `None` if it is too early.
    pub fn if_due<T>(&mut self, work: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
        let started = Instant::now();
        if started < self.next {
            return Ok(None);
        }
        let outcome = work();
        self.next = Instant::now() + self.pause.max(4 * started.elapsed());
        outcome.map(Some)
    }
}
