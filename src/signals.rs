//! Holds Ctrl-C back while something must be cleaned up first.

use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

static SIGNALS: LazyLock<io::Result<Signals>> = LazyLock::new(Signals::register);

struct Signals {
    end_at_once: Arc<AtomicBool>,
    received: Arc<AtomicUsize>,
}

/// SIGHUP, unless `nohup` has had it ignored, which a handler would undo. Only Linux tells that
/// without `unsafe`, in a mask whose lowest bit is SIGHUP's: proc_pid_status(5).
#[cfg(unix)]
fn hangup() -> Option<i32> {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    (ignored & 1 == 0).then_some(signal_hook::consts::SIGHUP)
}

#[cfg(not(unix))]
fn hangup() -> Option<i32> {
    None
}

impl Signals {
    fn register() -> io::Result<Self> {
        let signals = Self { end_at_once: Arc::new(true.into()), received: Arc::default() };
        for signal in [SIGINT, SIGTERM].into_iter().chain(hangup()) {
            flag::register_conditional_default(signal, signals.end_at_once.clone())?;
            flag::register_usize(signal, signals.received.clone(), signal as usize)?;
        }
        Ok(signals)
    }
}

/// Whether a signal is waiting for [`held_back`] to end.
pub fn is_interrupted() -> bool {
    SIGNALS.as_ref().is_ok_and(|signals| signals.received.load(SeqCst) != 0)
}

/// From now on SIGINT, SIGTERM and SIGHUP end nothing, and only show in [`is_interrupted`].
pub fn catch() {
    SIGNALS.iter().for_each(|signals| signals.end_at_once.store(false, SeqCst));
}

/// Those signals end the program only once `work` has returned.
pub fn held_back<T>(work: impl FnOnce() -> T) -> T {
    let Ok(signals) = &*SIGNALS else { return work() };
    let was_deadly = signals.end_at_once.swap(false, SeqCst);
    let outcome = work();
    signals.end_at_once.store(was_deadly, SeqCst);
    if was_deadly && is_interrupted() {
        let _ = low_level::emulate_default_handler(signals.received.load(SeqCst) as i32);
    }
    outcome
}
