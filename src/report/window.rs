//! How long the whole upgrade takes, and how it fits its window, in words.

use super::section::{Item, Section};
use crate::{
    check::{Bounds, Node, Report, Schedule},
    duration,
    text::{count, listed},
};

const MOST_NAMES: usize = 10;
const MOST_WINDOWS: usize = 10;

impl Node {
    /// After its drain. Zero where that is unknown.
    pub fn longest_time_out(&self) -> i64 {
        self.out_seconds.and_then(|own| own.at_most).unwrap_or(0)
    }
}

impl Report {
    /// Whether the window is all that stands against the upgrade.
    pub fn only_overruns_window(&self) -> bool {
        let is_late =
            self.schedule.nodes_in_window.is_some_and(|done| done.at_least < self.nodes.len());
        is_late
            && self
                .findings
                .iter()
                .filter(|own| own.severity >= crate::rules::Severity::Risk)
                .count()
                == 1
    }

    /// How a timeline is to be read.
    pub fn node_time_clause(&self) -> &'static str {
        match self.schedule.upgrade_seconds {
            Some(_) => "with the time that each node is out",
            None => "without the time that each node's own upgrade takes",
        }
    }

    /// It starts with a noun, and has no end.
    pub fn length_clause(&self, schedule: &Schedule) -> String {
        let Some(whole) = schedule.upgrade_seconds else {
            return format!(
                "drains take {} in all, plus each node's own upgrade",
                schedule.seconds
            );
        };
        let longest =
            self.nodes.iter().filter_map(|node| node.out_seconds).max_by_key(|own| own.at_most);
        let out = match longest {
            Some(Bounds { at_least: 0, at_most: Some(most @ 1..) }) => {
                format!("up to {}, as measured", duration::format(most))
            }
            own => duration::format(own.map_or(0, |own| own.at_least)),
        };
        format!(
            "upgrade takes {whole}: {} for the drains, and each node is then out for {out}",
            schedule.seconds
        )
    }

    fn progress(&self, schedule: &Schedule, lead: &str) -> Option<Item> {
        let (done, all) = (schedule.nodes_in_window?, self.nodes.len());
        let window = duration::format(self.drain.window_seconds?);
        let text = match (done.at_least, done.at_most) {
            (sure, _) if sure == all => {
                let spare = self.drain.window_seconds? - schedule.upgrade_seconds?.at_most?;
                format!(
                    "{lead} fits the window of {window}, with at least {} to spare.",
                    duration::format(spare)
                )
            }
            (sure, best) if sure == best => format!(
                "{lead} gets through {sure} of {} in the window of {window}.",
                count(all, "node")
            ),
            (sure, best) => format!(
                "{lead} gets through {sure} to {best} of {} in the window of {window}.",
                count(all, "node")
            ),
        };
        Some(Item::new(text, None))
    }

    pub fn window_section(&self) -> Option<Section> {
        let mut items = vec![self.progress(&self.schedule, "The roll")?];
        items.extend(
            self.progress(&self.plan.schedule, "With the plan, it")
                .filter(|_| self.shows_planned_roll() && self.plan_has_steps()),
        );
        let (windows, most) = (&self.plan.windows, self.most(MOST_WINDOWS));
        if !windows.is_empty() {
            let text = format!(
                "Split over {} such windows, each part is sure to fit. Check each again on its day, with --resume.",
                windows.len()
            );
            items.push(Item::new(text, None));
        }
        for (nodes, number) in windows.iter().zip(1..).take(most) {
            items.push(Item::new(
                format!("Window {number}: {}.", listed(nodes, self.most(MOST_NAMES))),
                None,
            ));
        }
        items.extend((windows.len() > most).then(|| {
            Item::new(format!("And {} more, which --all lists.", windows.len() - most), None)
        }));
        Some(Section { title: "Window", items })
    }
}
