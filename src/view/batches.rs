//! The proposed batches, in words.

use itertools::Itertools;

use super::View;
use super::section::{Paragraph, Section};
use crate::assess::ObjectName;
use crate::check::Next;
use crate::drain::Bounds;
use crate::duration;
use crate::plan::Proposal;
use crate::text::{command, count, listed};

const MAX_NAMES: usize = 5;
/// A longer list is of use only to a program.
const MAX_NODES: usize = 60;

fn longest(bounds: Bounds) -> String {
    bounds.at_most.map_or_else(|| "an unknown time".into(), duration::rounded)
}

pub(super) fn count_of_batches(batches: usize) -> String {
    format!("{batches} batch{}", if batches == 1 { "" } else { "es" })
}

fn flags(batches: &[Vec<&str>]) -> String {
    command(batches.iter().map(|batch| format!("--batch={}", batch.join(","))))
}

fn lengths(view: &View<'_>, proposal: &Proposal) -> String {
    let lead = if view.result.plan.has_steps() { "After the fixes, the" } else { "The" };
    let what = if proposal.best.timeline.has_node_times { "" } else { " of draining" };
    let even = match proposal.best_even.request.width() {
        1 => ", and no fixed --max-unavailable does better".into(),
        width => format!(
            ", and --max-unavailable {width} up to {}",
            longest(proposal.best_even.timeline.whole)
        ),
    };
    let order = if proposal.is_reordered {
        "The given order of nodes fails, but another works. "
    } else {
        ""
    };
    format!(
        "{order}{lead} fastest upgrade found has {}, and takes up to {}{what}. One node at a time takes up to {}{even}.",
        count_of_batches(view.result.plan.batches().len()),
        longest(proposal.best.timeline.whole),
        longest(proposal.one_at_a_time),
    )
}

fn how_to_run(view: &View<'_>, Next { profile, commands, note }: &Next) -> Vec<Paragraph> {
    let tool = profile.as_deref().unwrap_or("kubectl");
    let first = match commands.len() {
        0 => {
            let tool = if tool == crate::profile::AUTO { "The tools here" } else { tool };
            Paragraph::new(
                format!(
                    "{tool} cannot be told which nodes go together, so only drains by hand can follow these batches."
                ),
                None,
            )
        }
        2.. if !lists_batches(view) => Paragraph::new(
            format!(
                "--all lists the {} commands that run these batches with {tool}.",
                commands.len()
            ),
            None,
        ),
        _ => Paragraph::new(format!("To run these batches with {tool}:"), commands.clone()),
    };
    [first].into_iter().chain(note.iter().map(|note| Paragraph::new(note.clone(), None))).collect()
}

fn names(view: &View<'_>, objects: &[ObjectName]) -> String {
    listed(&objects.iter().map(ObjectName::path).collect_vec(), view.list_limit(MAX_NAMES))
}

/// What the proposal costs beside one node at a time.
fn costs(view: &View<'_>, proposal: &Proposal) -> Option<Paragraph> {
    if proposal.best.request.width() == 1 {
        return None;
    }
    let mut text = String::from(
        "In the simulation it respects every PodDisruptionBudget, and no workload goes down or loses its quorum, except where that also happens with one node at a time.",
    );
    for (objects, cost) in [
        (&proposal.down_longer, "It lengthens the outage of"),
        (&proposal.lowered, "It leaves fewer replicas Ready, or for longer, in"),
    ] {
        if !objects.is_empty() {
            text +=
                &format!(" {cost} {}: {}.", count(objects.len(), "workload"), names(view, objects));
        }
    }
    Some(Paragraph::new(text, None))
}

fn lists_batches(view: &View<'_>) -> bool {
    view.result.roll.nodes.len() <= view.list_limit(MAX_NODES)
}

pub fn section(view: &View<'_>) -> Option<Section> {
    let run = view.result.plan.run.iter().flat_map(|next_step| how_to_run(view, next_step));
    if !view.result.roll.request.proposes_batches {
        return view
            .result
            .plan
            .run
            .as_ref()
            .map(|_| Section { title: "Batches", items: run.collect() });
    }
    let title = "Proposed batches";
    let Some(proposal) = &view.result.plan.proposal else {
        let text = "There are none, because even one node at a time fails in every order that was tried. Fix the remaining problems, and check again.";
        return Some(Section { title, items: vec![Paragraph::new(text.into(), None)] });
    };
    let mut items = vec![Paragraph::new(lengths(view, proposal), None)];
    items.extend(costs(view, proposal));
    items.push(match lists_batches(view) {
        true => Paragraph::new(
            "To check it, give these in place of node names and --max-unavailable:".into(),
            [flags(&view.result.plan.batches())],
        ),
        false => {
            Paragraph::new("--all lists its batches, as does plan.batches in -o json.".into(), None)
        }
    });
    items.extend(run);
    if !proposal.limited_by.is_empty() {
        let names = names(view, &proposal.limited_by);
        let text = format!("Larger batches would cause an outage or similar harm for {names}.");
        items.push(Paragraph::new(text, None));
    }
    Some(Section { title, items })
}
