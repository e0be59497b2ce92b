//! `--wait`: holds an upgrade back until the next drain is a go.
//!
//! The answer always comes from a fresh read of the cluster, as any other check's does. Between two
//! such reads, a copy that watches keep up to date shows when the next one is worth its cost.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::checker::Checker;
use super::gate_log::GateLog;
use super::rhythm::Rhythm;
use crate::check::CheckResult;
use crate::objects::Time;
use crate::progress;
use crate::scenario::options::Seconds;
use crate::source::live::{self, Connection, Mirror};

const TICK: Duration = Duration::from_millis(250);
const CHECK_MILLISECONDS: u64 = 1000;
const READ_MILLISECONDS: u64 = 2000;
/// Time alone changes some answers, such as whether a pod still counts as starting.
const UNCHANGED_CHECK: Duration = Duration::from_secs(10);
/// Some kinds are not watched, such as Secrets and custom resources without objects.
const REREAD: Duration = Duration::from_secs(300);
/// For a user who may list pods, nodes or PodDisruptionBudgets, and may not watch them.
const REREAD_WITHOUT_WATCH: Duration = Duration::from_secs(10);

/// What is still missing after this long is taken to be refused permanently.
const INCOMPLETE_READS: Duration = Duration::from_secs(120);

struct DrainGate<'a> {
    checker: &'a Checker<'a>,
    log: GateLog,
    deadline: Instant,
    /// When the cluster was first read, by its own clock.
    began: Option<Time>,
    /// Since when each read has lacked something that it needs.
    incomplete_since: Option<Instant>,
    mirror: Option<Mirror>,
    reads: Rhythm,
}

fn may_pass(result: &CheckResult) -> bool {
    result.go && result.starting.is_empty()
}

/// The last check's result, which is a go unless the time ran out.
pub fn wait(checker: &Checker<'_>, seconds: Seconds) -> Result<CheckResult> {
    let deadline = Instant::now() + Duration::from_secs(seconds.unsigned_abs());
    let mut gate = DrainGate {
        checker,
        log: GateLog::new(seconds, deadline),
        deadline,
        began: None,
        incomplete_since: None,
        mirror: None,
        reads: Rhythm::every(READ_MILLISECONDS),
    };
    loop {
        let is_last = gate.is_time_up();
        match gate.check_afresh(is_last)? {
            Some(result) if !is_last && gate.is_worth_another_read(&result) => {}
            Some(result) if is_last || may_pass(&result) => {
                gate.log.end(&result);
                return Ok(result);
            }
            Some(result) => {
                gate.log.waiting_for(&result);
                gate.follow_changes()?;
            }
            None => std::thread::sleep(TICK),
        }
    }
}

impl DrainGate<'_> {
    fn is_time_up(&self) -> bool {
        Instant::now() >= self.deadline
    }

    /// Whether a go lacks something that the server may list again in a moment, such as a custom
    /// resource whose conversion webhook the last drain has evicted.
    fn is_worth_another_read(&mut self, result: &CheckResult) -> bool {
        let Err(why) = self.checker.ensure_enough_was_read(result) else {
            self.incomplete_since = None;
            return false;
        };
        let is_recent =
            self.incomplete_since.get_or_insert_with(Instant::now).elapsed() < INCOMPLETE_READS;
        if is_recent && may_pass(result) {
            self.log.waiting_for_whole_read(&format!("{why:#}"));
        }
        is_recent && may_pass(result)
    }

    /// `None` if the API server is away, or was read only a moment ago.
    fn check_afresh(&mut self, is_last: bool) -> Result<Option<CheckResult>> {
        let Checker { args, wanted, .. } = self.checker;
        let read = || {
            args.input.connection()?.ensure_ready()?;
            args.input.read(wanted)
        };
        let objects = match if is_last { read().map(Some) } else { self.reads.if_due(read) } {
            Ok(Some(objects)) => objects,
            Ok(None) => return Ok(None),
            // Once a wait has begun any error may pass, such as a credential plugin's.
            Err(why) if !is_last && (self.log.has_waited() || live::is_unavailable(&why)) => {
                self.log.waiting_for_server(&format!("{why:#}"));
                return Ok(None);
            }
            Err(why) if self.log.has_waited() => {
                return Err(why)
                    .context("the time of --wait is up, and the cluster cannot be read");
            }
            Err(why) => return Err(why),
        };
        let began = *self.began.get_or_insert(objects.origin.taken_at);
        let result = self.checker.check(objects.clone(), Some(began))?;
        if is_last || may_pass(&result) {
            return Ok(Some(result));
        }
        progress::finish();
        match &mut self.mirror {
            Some(mirror) => mirror.objects = objects,
            // If the server goes away just now, the next read tries again.
            None => {
                let connection = Connection::open(&args.input.access);
                self.mirror = connection.and_then(|new| new.mirror(wanted.clone(), objects)).ok();
            }
        }
        Ok(Some(result))
    }

    /// Returns once the cluster should be read again.
    fn follow_changes(&mut self) -> Result<()> {
        let Some(mirror) = &mut self.mirror else { return Ok(()) };
        let (read_at, mut checked_at) = (Instant::now(), Instant::now());
        let (mut checks, mut has_changed) = (Rhythm::every(CHECK_MILLISECONDS), false);
        while Instant::now() < self.deadline {
            has_changed |= mirror.catch_up(TICK);
            if read_at.elapsed() > if mirror.is_forbidden { REREAD_WITHOUT_WATCH } else { REREAD } {
                break;
            }
            if let Some(why) = &mirror.cut_off {
                self.log.waiting_for_server(why);
            } else if has_changed || checked_at.elapsed() > UNCHANGED_CHECK {
                match checks.if_due(|| self.checker.check(mirror.objects.clone(), self.began)) {
                    Ok(None) => {}
                    Ok(Some(result)) if !may_pass(&result) => {
                        self.log.waiting_for(&result);
                        (checked_at, has_changed) = (Instant::now(), false);
                    }
                    // Only a fresh read can confirm a go, or an error such as a deleted node.
                    Ok(Some(_)) | Err(_) => break,
                }
            }
        }
        Ok(())
    }
}
