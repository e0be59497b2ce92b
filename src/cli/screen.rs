//! Shows a watch as it goes: redrawn on a terminal, and a line for each change anywhere else.

use std::io::{self, IsTerminal};

use anyhow::Result;
use itertools::Itertools;

use super::{output, style};
use crate::report::watch::board;
use crate::source::live::Moment;
use crate::text::plain;
use crate::watch::Progress;

pub enum Screen {
    /// With what is on it.
    Terminal(String),
    /// With the nodes as they were last told.
    Pipe(Vec<Progress>),
}

pub fn stamped(now: Moment, line: &str) -> String {
    let time = jiff::Timestamp::from_second(now as i64).unwrap_or_default();
    format!("{}  {line}\n", time.strftime("%H:%M:%SZ"))
}

impl Screen {
    pub fn new(nodes: &[Progress]) -> Self {
        match io::stdout().is_terminal() && !style::is_dumb() {
            true => Self::Terminal(String::new()),
            false => Self::Pipe(nodes.iter().map(Progress::untouched).collect()),
        }
    }

    /// A terminal shows such things among the board's notes.
    pub fn say(&self, now: Moment, line: &str) -> Result<()> {
        match self {
            Self::Terminal(_) => Ok(()),
            Self::Pipe(_) => output::print(stamped(now, &plain(line)).as_bytes()),
        }
    }

    pub fn show(&mut self, nodes: &[Progress], notes: &[String], now: Moment) -> Result<()> {
        match self {
            Self::Terminal(_) => self.draw(&board(nodes, notes, now, style::of_stdout())),
            Self::Pipe(overrides) => {
                let pairs = nodes.iter().zip(overrides.iter());
                let lines = pairs.flat_map(|(progress, old)| {
                    progress
                        .changes(old, now)
                        .into_iter()
                        .map(|line| stamped(now, &format!("{}  {line}", progress.name)))
                });
                let text: String = lines.collect();
                nodes.clone_into(overrides);
                output::print(text.as_bytes())
            }
        }
    }

    /// Makes room for what follows the watch.
    pub fn close(mut self) -> Result<()> {
        match self {
            Self::Terminal(_) => self.draw(""),
            Self::Pipe(_) => output::print(b"\n"),
        }
    }

    /// The cursor can go back up only over what is on the screen, so the text is cut to its height
    /// and never wraps by itself.
    fn draw(&mut self, text: &str) -> Result<()> {
        const CLEAR_BELOW: &str = "\r\x1b[J";
        const WRAP: [&str; 2] = ["\x1b[?7l", "\x1b[?7h"];
        let Self::Terminal(shown) = self else { return Ok(()) };
        let height = terminal_size::terminal_size().map_or(24, |(_, height)| usize::from(height.0));
        let text =
            text.lines().take(height.saturating_sub(1)).map(|line| format!("{line}\n")).join("");
        if text == *shown {
            return Ok(());
        }
        let up = "\x1b[A".repeat(std::mem::replace(shown, text).lines().count());
        output::print(format!("{up}{CLEAR_BELOW}{}{shown}{}", WRAP[0], WRAP[1]).as_bytes())
    }
}
