//! Tells on standard error what `--wait` is waiting for: each reason when it first appears.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::{input, screen};
use crate::check::CheckResult;
use crate::scenario::options::Seconds;
use crate::text::{listed, plain};
use crate::view::waiting::{self, WaitReason};
use crate::{duration, progress};

/// A CI job that prints nothing for long may be taken for dead.
const REMINDER: Duration = Duration::from_secs(60);
const MAX_REMINDED: usize = 3;

pub struct GateLog {
    limit: Seconds,
    deadline: Instant,
    /// The keys of the reasons that held at the last look.
    told: Vec<String>,
    /// `None` until there is something to wait for.
    last_line_at: Option<Instant>,
}

impl GateLog {
    pub fn new(limit: Seconds, deadline: Instant) -> Self {
        Self { limit, deadline, told: Vec::new(), last_line_at: None }
    }

    pub fn has_waited(&self) -> bool {
        self.last_line_at.is_some()
    }

    pub fn waiting_for(&mut self, result: &CheckResult) {
        self.tell(&waiting::reasons(result));
    }

    pub fn waiting_for_server(&mut self, why: &str) {
        let text = format!("The API server is not available: {}.", plain(why));
        self.tell(&[WaitReason { key: "API server".into(), text, details: Vec::new() }]);
    }

    pub fn waiting_for_whole_read(&mut self, why: &str) {
        let details = why.lines().map(|line| plain(line.trim()).into()).collect();
        let text = "Part of the cluster could not be read.".into();
        self.tell(&[WaitReason { key: "incomplete read".into(), text, details }]);
    }

    pub fn end(&mut self, result: &CheckResult) {
        if !self.has_waited() {
            return;
        }
        self.say(match (result.go, result.starting.is_empty()) {
            (true, true) => "Nothing is left to wait for.",
            (true, false) => {
                "The time is up. Some pods are still starting, but no drain depends on them."
            }
            (false, _) => "The time is up.",
        });
    }

    fn tell(&mut self, reasons: &[WaitReason]) {
        if !self.has_waited() {
            self.say(&format!("Waiting for up to {}.", duration::format(self.limit)));
        }
        for reason in reasons {
            if !self.told.contains(&reason.key) {
                self.say(&format!("- {}", reason.text));
                reason.details.iter().for_each(|detail| self.say(&format!("    {detail}")));
            }
        }
        self.told = reasons.iter().map(|reason| reason.key.clone()).collect();
        if self.last_line_at.is_some_and(|at| at.elapsed() > REMINDER) {
            let left = self.deadline.saturating_duration_since(Instant::now()).as_secs() as i64;
            let texts: Vec<&str> = reasons.iter().map(|reason| reason.text.as_str()).collect();
            let texts = listed(&texts, MAX_REMINDED);
            self.say(&format!("Still waiting, with {} left: {texts}", duration::rounded(left)));
        }
    }

    fn say(&mut self, line: &str) {
        let line = screen::stamped(input::now().0 as f64, line);
        // The wait goes on although nobody reads this any more.
        let _ = progress::suspend(|| io::stderr().write_all(line.as_bytes()));
        self.last_line_at = Some(Instant::now());
    }
}
