//! The proposed batches, in words and as a loop of the script.

use itertools::Itertools;

use super::section::{Item, Section};
use crate::{
    check::{Bounds, Next, Object, Proposal, Report},
    duration,
    rules::Cost,
    text::{command, count, listed},
};

const MOST_NAMES: usize = 5;
/// A longer list is of use only to a program.
const MOST_NODES: usize = 60;
const LOOP: &str = include_str!("roll.sh");

fn longest(bounds: Bounds) -> String {
    bounds.at_most.map_or_else(|| "an unknown time".into(), duration::format)
}

fn count_of_batches(batches: usize) -> String {
    format!("{batches} batch{}", if batches == 1 { "" } else { "es" })
}

fn flags(batches: &[Vec<String>]) -> String {
    command(batches.iter().map(|batch| format!("--batch={}", batch.join(","))))
}

impl Report {
    fn lengths(&self, own: &Proposal) -> String {
        let lead = if self.plan_has_steps() { "With the plan, the" } else { "The" };
        let what = if own.includes_node_time { "" } else { " for the drains alone" };
        let even = match own.best_even_width {
            1 => ", and no even width does better".into(),
            width => format!(
                ", and the best even width, {width}, up to {}",
                longest(own.best_even_width_seconds)
            ),
        };
        let fit = self.drain.window_seconds.map(|window| {
            match own.seconds.at_most.is_some_and(|most| most <= window) {
                true => " It fits the window.",
                false => " It is not sure to fit the window.",
            }
        });
        let order = if own.reordered { "The given order is no go, but another is. " } else { "" };
        format!(
            "{order}{lead} shortest roll found has {}, and takes up to {}{what}. One node at a time takes up to {}{even}.{}",
            count_of_batches(self.plan.batches.len()),
            longest(own.seconds),
            longest(own.one_at_a_time_seconds),
            fit.unwrap_or_default()
        )
    }

    fn how_to_run(&self, Next { profile, commands, note }: &Next) -> Vec<Item> {
        let tool = profile.as_deref().unwrap_or("kubectl");
        let first = match commands.len() {
            0 => {
                let tool = if tool == crate::profile::AUTO { "The tools here" } else { tool };
                Item::new(
                    format!(
                        "{tool} cannot be told which nodes go together, so only drains by hand can follow these batches."
                    ),
                    None,
                )
            }
            2.. if !self.lists_batches() => Item::new(
                format!(
                    "--all lists the {} commands that run the roll with {tool}.",
                    commands.len()
                ),
                None,
            ),
            _ => Item::new(format!("To run the roll with {tool}:"), commands.clone()),
        };
        [first].into_iter().chain(note.iter().map(|note| Item::new(note.clone(), None))).collect()
    }

    fn bolder(&self, own: &Proposal) -> Option<Item> {
        let own = own.bolder.as_ref()?;
        let text = format!(
            "If {} may fall lower or for longer, though nothing more goes down, a roll of {} takes up to {}. It is",
            count(own.workloads, "workload"),
            count_of_batches(own.batches.len()),
            longest(own.seconds)
        );
        Some(match self.lists_batches() {
            true => Item::new(format!("{text} this:"), [flags(&own.batches)]),
            false => Item::new(format!("{text} plan.proposal.bolder in -o json."), None),
        })
    }

    fn lists_batches(&self) -> bool {
        self.nodes.len() <= self.most(MOST_NODES)
    }

    pub fn batches_section(&self) -> Option<Section> {
        let run = self.plan.run.iter().flat_map(|own| self.how_to_run(own));
        if !self.drain.proposes_batches {
            return self
                .plan
                .run
                .as_ref()
                .map(|_| Section { title: "Batches", items: run.collect() });
        }
        let title = "Proposed batches";
        let Some(own) = &self.plan.proposal else {
            let text = "There are none, since one node at a time is no go in any order that was tried. Settle what the plan leaves, and ask again.";
            return Some(Section { title, items: vec![Item::new(text.into(), None)] });
        };
        let mut items = vec![Item::new(self.lengths(own), None)];
        items.push(match self.lists_batches() {
            true => Item::new(
                "To check it, give these in place of node names and --max-unavailable:".into(),
                [flags(&self.plan.batches)],
            ),
            false => {
                Item::new("--all lists its batches, as does plan.batches in -o json.".into(), None)
            }
        });
        items.extend(run);
        if !own.limited_by.is_empty() {
            let names = listed(
                &own.limited_by.iter().map(Object::path).collect_vec(),
                self.most(MOST_NAMES),
            );
            items.push(Item::new(
                format!("Shorter rolls would take more service from {names}."),
                None,
            ));
        }
        items.extend(self.bolder(own));
        Some(Section { title, items })
    }

    /// The script's `roll`, where plain kubectl drains proposed or given batches.
    pub fn roll_functions(&self) -> Option<String> {
        self.plan.run.as_ref().filter(|run| run.profile.is_none())?;
        let loses_data = self.plan.settings.iter().any(|own| own.cost == Cost::DataLoss);
        let consent = loses_data.then_some("  [ \"$allow_data_loss\" = yes ] || refuse \"the plan's drain loses data, and needs --allow-data-loss.\"\n");
        let batches =
            self.plan.batches.iter().map(|nodes| format!("  batch {}\n", command(nodes))).join("");
        Some(format!(
            "\ndrain() {{ kube drain \"node/$1\" {}; }}\n{}\nbatches() {{\n{}{batches}}}\n",
            command(&self.plan.flags),
            super::script::without_lint_directive(LOOP),
            consent.unwrap_or_default()
        ))
    }
}
