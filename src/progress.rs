//! Tells on standard error what the program is doing: a status line on a terminal, and a log under `-v`.
//!
//! It is silent until the command line turns it on, and no result depends on it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner shows no status line.
const QUIET_TIME: Duration = Duration::from_secs(1);
const REDRAW_EVERY: Duration = Duration::from_millis(100);

static STATUS_LINE: Mutex<Option<ProgressBar>> = Mutex::new(None);
static IS_LOGGING: AtomicBool = AtomicBool::new(false);

fn status_line() -> MutexGuard<'static, Option<ProgressBar>> {
    STATUS_LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn start_logging() {
    IS_LOGGING.store(true, Relaxed);
}

pub fn start_status_line() {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {prefix}{wide_msg}");
    *status_line() = style.ok().map(|style| ProgressBar::hidden().with_style(style));
}

/// Takes the status line off the screen for good.
pub fn finish() {
    if let Some(line) = status_line().take() {
        line.finish_and_clear();
    }
}

/// The quiet time begins with the first progress, since a program that pipes a snapshot in may be
/// asking for a password until then.
fn reveal_later() {
    static TIMER: OnceLock<()> = OnceLock::new();
    let reveal = || {
        thread::sleep(QUIET_TIME);
        if let Some(line) = &*status_line() {
            line.set_draw_target(ProgressDrawTarget::stderr());
            line.enable_steady_tick(REDRAW_EVERY);
        }
    };
    TIMER.get_or_init(|| _ = thread::Builder::new().spawn(reveal));
}

/// Says how far the present phase is.
pub fn update(how_far: impl FnOnce() -> String) {
    if let Some(line) = &*status_line() {
        line.set_message(format!(": {}", how_far()));
        reveal_later();
    }
}

/// Lets `work` use the terminal.
pub fn suspend<T>(work: impl FnOnce() -> T) -> T {
    let line = status_line().clone();
    match line {
        Some(line) => line.suspend(work),
        None => work(),
    }
}

/// A stretch of work, which ends when this is dropped. One may lie inside another.
#[must_use]
pub struct RunningPhase {
    name: String,
    outer: String,
    started: Instant,
}

pub fn phase(name: impl Into<String>) -> RunningPhase {
    let name = name.into();
    RunningPhase { outer: rename(name.clone()), name, started: Instant::now() }
}

/// Returns the name that the status line had. It shows what the main thread is doing.
fn rename(name: String) -> String {
    let is_main = thread::current().name() == Some("main");
    let Some(line) = status_line().clone().filter(|_| is_main) else { return String::new() };
    let before = line.prefix();
    line.set_prefix(name);
    line.set_message("");
    before
}

impl Drop for RunningPhase {
    fn drop(&mut self) {
        rename(std::mem::take(&mut self.outer));
        if IS_LOGGING.load(Relaxed) {
            let seconds = self.started.elapsed().as_secs_f64();
            let _ = suspend(|| writeln!(io::stderr(), "{seconds:7.3}s  {}", self.name));
        }
    }
}
