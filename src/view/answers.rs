//! What a change review asks: will it finish, how long does it take, who loses service, who must act.

use std::cmp::Reverse;

use itertools::Itertools;

use super::approvals::ApprovalKind;
use super::{View, nodes, summary, wording};
use crate::assess::Ownership;
use crate::check::FixKind;
use crate::text::{count, listed};

const MAX_WORKLOADS: usize = 3;
const MAX_OWNERS: usize = 5;

pub struct Answers {
    pub finish: String,
    pub time: String,
    pub service: String,
    pub who_acts: String,
}

impl Answers {
    pub fn new(view: &View<'_>) -> Self {
        let who_acts =
            if view.is_only_new { super::what_if::who_edits(view) } else { who_acts(view) };
        Self {
            finish: finish(view),
            time: summary::duration(view),
            service: service(view),
            who_acts,
        }
    }
}

fn finish(view: &View<'_>) -> String {
    if view.is_only_new {
        return super::what_if::change_sentence(view);
    }
    let now = nodes::drains_clause(&view.result.roll, view.result.cluster.nodes);
    match view.has_plan {
        true => format!("{now}. {}", wording::plan_sentence(view)),
        false => format!("{now}."),
    }
}

fn service(view: &View<'_>) -> String {
    let losses = view.approvals.iter().filter(|approval| {
        matches!(approval.kind, ApprovalKind::Downtime | ApprovalKind::DataLoss)
            && !approval.is_scratch
    });
    let losses = losses.collect_vec();
    let mut sentences = Vec::new();
    if !view.options.show.is_empty() {
        sentences.push(format!("For {}:", view.options.show.join(", ")));
    }
    if view.is_only_new {
        sentences.push("Among the affected workloads:".into());
    }
    let (named, rest) = losses.split_at(losses.len().min(view.list_limit(MAX_WORKLOADS)));
    sentences.extend(named.iter().map(|approval| approval.message.clone()));
    sentences.extend(match (named.len(), rest.len(), view.impact.len()) {
        (0, _, 0) => Some("No workload loses a Ready pod.".into()),
        // One that a change keeps from being created again may be short of replicas for good.
        (0, _, _) if view.is_only_new => {
            let names = view.impact.iter().map(|row| row.object.path()).collect_vec();
            Some(format!(
                "{} will have fewer replicas.",
                listed(&names, view.list_limit(MAX_WORKLOADS))
            ))
        }
        (0, _, short) => Some(format!(
            "No workload goes down. {} will briefly have fewer replicas.",
            count(short, "workload")
        )),
        (_, 0, _) => None,
        (_, more, _) => Some(format!("The list to approve has {more} more.")),
    });
    sentences.join(" ")
}

/// Such as `shop (4), db (1)`, the busiest owner first.
fn by_owner<'a>(view: &View<'_>, tasks: impl Iterator<Item = &'a Ownership>) -> Option<String> {
    let counts = tasks.filter(|owner| view.shows(owner)).counts_by(|owner| view.owner_name(owner));
    let busiest_first =
        counts.into_iter().sorted_by_key(|(owner, tasks)| (Reverse(*tasks), owner.clone()));
    let shares = busiest_first.map(|(owner, tasks)| format!("{owner} ({tasks})")).collect_vec();
    (!shares.is_empty()).then(|| listed(&shares, view.list_limit(MAX_OWNERS)))
}

pub fn who_acts(view: &View<'_>) -> String {
    let plan = &view.result.plan;
    let mut sentences = Vec::new();
    if !view.result.go {
        if !plan.settings.is_empty() {
            let settings = count(plan.settings.len(), "drain setting");
            sentences.push(format!("Whoever runs the upgrade must change {settings}."));
        }
        let steps = plan.prepare.iter().filter(|step| step.kind != FixKind::Wait);
        let changes = by_owner(view, steps.map(|step| &step.ownership));
        sentences.extend(changes.map(|owners| format!("The plan changes objects of {owners}.")));
        let left = by_owner(view, plan.unresolved.iter().map(|finding| &finding.ownership));
        sentences.extend(
            left.map(|owners| format!("Problems with no automatic fix belong to {owners}.")),
        );
    }
    if sentences.is_empty() {
        let scope = view.options.show.iter().join(", ");
        sentences.push(match view.result.go {
            _ if !scope.is_empty() => format!("Nothing has to be changed for {scope}."),
            true => "Nothing has to be changed.".into(),
            false => "The findings say what to change.".into(),
        });
    }
    let affected = view.approvals.iter().filter(|approval| approval.ownership.owner.is_some());
    let owners =
        affected.map(|approval| view.owner_name(&approval.ownership)).unique().collect_vec();
    if !owners.is_empty() {
        let owners = listed(&owners, view.list_limit(MAX_OWNERS));
        sentences.push(format!("Ask the owners of {owners} for approval."));
    }
    sentences.join(" ")
}
