//! What `watch` shows: a board for a terminal, lines for a pipe, and at the end the comparison.

use itertools::Itertools;
use owo_colors::Style as Paint;

use super::page::{Page, Style};
use crate::drain::{Bounds, Verdict};
use crate::duration;
use crate::scenario::measured::Times;
use crate::source::live::Moment;
use crate::text::count;
use crate::watch::{Blocker, FailedDrain, ForecastRow, Left, Phase, Progress};

const MAX_PODS: usize = 12;
const MAX_WORKLOADS: usize = 15;

impl Progress {
    fn prediction(&self) -> String {
        match self.predicted.verdict {
            Verdict::Drains => self.predicted.time(),
            verdict => format!("{}, {}", <&str>::from(verdict), self.predicted.time()),
        }
    }

    fn state(&self, now: Moment) -> String {
        let time = |lead: &str| {
            self.seconds(now)
                .map(|seconds| format!(" {lead} {}", duration::format(seconds)))
                .unwrap_or_default()
        };
        let left = count(self.left.len(), "pod");
        match self.phase {
            Phase::Waiting => "not begun".into(),
            Phase::Draining => format!("{left} left{}", time("after")),
            Phase::GivenUp => format!("uncordoned{}, with {left} left", time("after")),
            Phase::Removed if !self.left.is_empty() => {
                format!("deleted{}, with {left} left", time("after"))
            }
            Phase::Removed if self.began.is_none() => "deleted".into(),
            Phase::Drained | Phase::Back | Phase::Removed => {
                format!("drained{}", time(if self.is_end_late { "in at most" } else { "in" }))
            }
        }
    }

    fn out(&self, now: Moment) -> String {
        match (self.phase, self.seconds_out(now)) {
            (Phase::Back, Some(seconds)) => duration::format(seconds),
            (Phase::Drained, Some(seconds @ 2..)) => {
                format!("{} so far", duration::format(seconds))
            }
            (Phase::Removed, _) => "deleted".into(),
            _ => String::new(),
        }
    }

    fn is_slower_than_predicted(&self, now: Moment) -> bool {
        let took = self.seconds(now).filter(|_| !self.is_end_late);
        took.zip(self.predicted.seconds.at_most).is_some_and(|(took, max)| took > max)
    }

    fn phase_line(&self, phase: Phase, now: Moment) -> String {
        match phase {
            Phase::Draining if self.began.is_none() => {
                format!("is cordoned already (predicted: {})", self.prediction())
            }
            Phase::Draining => format!("is cordoned (predicted: {})", self.prediction()),
            Phase::Back => match self.out(now).as_str() {
                "" => "is back".into(),
                out => format!("is back after {out}"),
            },
            Phase::Removed if self.left.is_empty() => "is deleted".into(),
            _ => format!("is {} (predicted: {})", self.state(now), self.prediction()),
        }
    }

    fn changes_of_outlook(&self, before: &Self) -> Vec<String> {
        if self.blockers.is_empty() && !before.blockers.is_empty() {
            return vec!["is no longer blocked".into()];
        }
        let is_new = |blocker: &&Blocker| before.blockers.iter().all(|old| old.id != blocker.id);
        let new = self.blockers.iter().filter(is_new);
        new.flat_map(|blocker| blocker.lines("may not drain when its turn comes")).collect()
    }

    /// One line for each thing that has changed since `before`.
    pub fn changes(&self, before: &Self, now: Moment) -> Vec<String> {
        if self.phase == Phase::Waiting {
            return self.changes_of_outlook(before);
        }
        let is_anew = before.phase != Phase::Draining;

        let has_begun = is_anew
            && self.phase != before.phase
            && (self.phase == Phase::Draining || self.began != before.began);
        let mut lines = Vec::from_iter(has_begun.then(|| self.phase_line(Phase::Draining, now)));
        let (was_left, known) =
            if is_anew { (&[][..], &[][..]) } else { (&before.left[..], &before.blockers[..]) };
        let gone =
            was_left.iter().filter(|old| self.left.iter().all(|leftover| leftover.pod != old.pod));
        lines.extend(gone.map(|old| format!("{} is gone", old.pod)));
        if self.phase == Phase::Draining {
            let changed = self.left.iter().filter(|leftover| !was_left.contains(leftover));
            lines.extend(changed.map(|leftover| format!("{} {}", leftover.pod, leftover.reason)));
            let new =
                self.blockers.iter().filter(|blocker| known.iter().all(|old| old.id != blocker.id));
            lines.extend(new.flat_map(|blocker| blocker.lines("cannot finish")));
            lines.extend(
                (self.blockers.is_empty() && !known.is_empty())
                    .then(|| "may finish after all".into()),
            );
        } else if self.phase != before.phase {
            let was_skipped = before.phase != Phase::Drained && self.phase == Phase::Back;
            lines.extend(was_skipped.then(|| self.phase_line(Phase::Drained, now)));
            lines.push(self.phase_line(self.phase, now));
        }
        lines
    }
}

impl Blocker {
    fn write(&self, page: &mut Page, lead: &str) {
        page.line("!  ", &format!("{lead}: {}.", self.message));
        self.advice.iter().for_each(|advice| page.line("   ", advice));
        self.fix.iter().for_each(|fix| page.fields(&fix.fields("Fix")));
    }

    fn lines(&self, lead: &str) -> Vec<String> {
        let fix = self
            .fix
            .iter()
            .map(|fix| format!("fix ({}): {} {}", fix.label(), fix.title(), fix.to_copy()));
        [format!("{lead}: {}", self.message)]
            .into_iter()
            .chain(self.advice.clone())
            .chain(fix)
            .collect()
    }
}

fn tally(nodes: &[Progress]) -> String {
    format!(
        "{} of {} drained",
        nodes.iter().filter(|progress| progress.is_drained()).count(),
        count(nodes.len(), "node")
    )
}

fn write_left(page: &mut Page, left: &[Left]) {
    for leftover in left.iter().take(MAX_PODS) {
        page.line("-  ", &format!("{} {}", leftover.pod, leftover.reason));
    }
    if left.len() > MAX_PODS {
        page.line("+  ", &format!("And {} more.", left.len() - MAX_PODS));
    }
}

/// Each drain that failed, also if a later one emptied the node, and each that is not over.
fn write_failures(page: &mut Page, node: &Progress) {
    for FailedDrain { is_timeout, seconds, left } in &node.failures {
        let after = seconds.map(|seconds| format!(" after {}", duration::format(seconds)));
        let what = match node.predicted.limit_seconds.filter(|_| *is_timeout) {
            Some(limit) => format!("ran past its timeout of {}", duration::format(limit)),
            None => format!("was given up{}", after.unwrap_or_default()),
        };
        page.blank_line();
        let text =
            format!("A drain of {} {what}, with {} left.", node.name, count(left.len(), "pod"));
        page.title("FAILED", Paint::new().red(), &text);
        write_left(page, left);
    }
    if node.phase == Phase::Draining && node.failures.is_empty() {
        page.blank_line();
        let text = format!(
            "{} is still cordoned, with {} left.",
            node.name,
            count(node.left.len(), "pod")
        );
        page.title("UNFINISHED", Paint::new().yellow(), &text);
        write_left(page, &node.left);
    }
}

/// What is wrong comes first, since a short terminal shows only the top.
pub fn board(nodes: &[Progress], notes: &[String], now: Moment, style: Style) -> String {
    let mut page = Page::new(style);
    page.title(
        "WATCHING",
        Paint::new().cyan(),
        &format!("{}. Ctrl-C stops watching. It does not stop the drain.", tally(nodes)),
    );
    notes.iter().for_each(|note| page.line("", note));
    let in_sight = nodes.iter().filter(|progress| {
        matches!(progress.phase, Phase::Draining | Phase::GivenUp | Phase::Drained)
    });
    for node in in_sight
        .sorted_by_key(|progress| (progress.blockers.is_empty(), progress.phase == Phase::Drained))
    {
        let is_well = node.blockers.is_empty() && !node.is_slower_than_predicted(now);
        let out = Some(node.out(now))
            .filter(|text| !text.is_empty())
            .map(|text| format!(" Out for {text}."));
        let limit = node
            .predicted
            .limit_seconds
            .map(|seconds| format!(" Timeout: {}.", duration::format(seconds)));
        let text = format!(
            "{}. Predicted: {}.{}",
            node.state(now),
            node.prediction(),
            out.or(limit).unwrap_or_default()
        );
        page.title(
            &node.name,
            if is_well { Paint::new().green() } else { Paint::new().red() },
            &text,
        );
        node.blockers.iter().for_each(|blocker| blocker.write(&mut page, "It cannot finish"));
        write_left(&mut page, &node.left);
    }
    for node in nodes.iter().filter(|progress| progress.phase == Phase::Waiting) {
        for blocker in &node.blockers {
            blocker.write(&mut page, &format!("{} may not drain when its turn comes", node.name));
        }
    }
    if let Some(next) = nodes.iter().find(|progress| progress.phase == Phase::Waiting) {
        page.blank_line();
        page.line(
            "",
            &format!("Waiting for the cordon of {} (predicted: {}).", next.name, next.prediction()),
        );
    }
    page.finish()
}

fn took(times: &Times) -> String {
    match (times.longest(), times.reached()) {
        (Some(longest), _) => duration::format(longest),
        (None, Some(0)) => "not seen".into(),
        (None, Some(reached)) => format!("at least {}", duration::format(reached)),
        (None, None) => String::new(),
    }
}

/// What was predicted, beside what happened.
pub fn summary(
    nodes: &[Progress],
    workloads: &[ForecastRow],
    lists_all: bool,
    now: Moment,
    style: Style,
) -> String {
    let mut page = Page::new(style);
    let begun = nodes.iter().filter(|progress| progress.phase != Phase::Waiting).collect_vec();
    let is_slower = begun.iter().any(|progress| progress.is_slower_than_predicted(now))
        || workloads.iter().any(ForecastRow::is_slower_than_predicted);
    let legend = if is_slower { " ! marks what took longer than predicted." } else { "" };
    let marked =
        |name: &str, is_slower: bool| if is_slower { format!("{name} !") } else { name.into() };
    page.title("WATCHED", Paint::new().cyan(), &format!("{}.{legend}", tally(nodes)));
    if !begun.is_empty() {
        let row = |progress: &&Progress| {
            vec![
                marked(&progress.name, progress.is_slower_than_predicted(now)),
                progress.prediction(),
                progress.state(now),
                progress.out(now),
            ]
        };
        page.table(&["NODE", "PREDICTED", "HAPPENED", "THEN OUT FOR"], begun.iter().map(row));
    }
    begun.iter().for_each(|node| write_failures(&mut page, node));
    let max = if lists_all { usize::MAX } else { MAX_WORKLOADS };
    if !workloads.is_empty() {
        let predicted =
            |bounds: Option<Bounds>| bounds.map(|bounds| bounds.to_string()).unwrap_or_default();
        let row = |comparison: &ForecastRow| {
            let volumes = comparison
                .paces
                .volume_move
                .reached()
                .map(|seconds| format!(" + {} for volumes", duration::format(seconds)));
            let start = took(&comparison.paces.start) + &volumes.unwrap_or_default();
            vec![
                marked(&comparison.workload, comparison.is_slower_than_predicted()),
                predicted(comparison.stop),
                took(&comparison.paces.stop),
                predicted(comparison.start),
                start,
            ]
        };
        page.blank_line();
        page.table(
            &["WORKLOAD", "STOP PREDICTED", "TOOK", "START PREDICTED", "TOOK"],
            workloads.iter().take(max).map(row),
        );
    }
    if workloads.len() > max {
        page.line("", &format!("And {} more, which --all lists.", workloads.len() - max));
    }
    page.finish()
}
