//! What a change review asks: will it finish, how long does it take, who loses service, who must act.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    check::Node,
    check::{FixKind, GroupBy, Impact, Owned, Ownership, Report},
    drain::Verdict,
    duration,
    rules::Cost,
    scenario::Setting,
    text::{count, listed},
};

const FEW: usize = 3;
const MOST_OWNERS: usize = 5;

/// In sentences for people. Their wording may change.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Answers {
    finish: String,
    time: String,
    service: String,
    who_acts: String,
}

impl Answers {
    pub fn labelled(self) -> [(&'static str, String); 4] {
        [
            ("Finishes", self.finish),
            ("Time", self.time),
            ("Service", self.service),
            ("Who acts", self.who_acts),
        ]
    }
}

impl Report {
    pub fn answers(&self) -> Answers {
        Answers {
            finish: self.finish(),
            time: self.time(),
            service: self.service(),
            who_acts: if self.is_only_new() { self.who_edits() } else { self.who_acts() },
        }
    }

    /// What a report calls an owner, also where there is none.
    pub fn owner_name(&self, ownership: &Ownership) -> String {
        match (&ownership.owner, &self.view.group_by) {
            (Some(owner), _) => owner.clone(),
            (None, Some(GroupBy::Label(key))) if !ownership.namespace.is_empty() => {
                format!("(no label {key})")
            }
            (None, _) => "the cluster".into(),
        }
    }

    fn finish(&self) -> String {
        let worst = self.nodes.iter().map(|node| node.drain_verdict).max();
        let now = match worst {
            Some(Verdict::Blocked) => "Not as things stand.",
            Some(Verdict::AtRisk) => "Not for sure.",
            _ if self.verdict == Verdict::Drains => "Yes, in every simulated run.",
            _ if self.only_overruns_window() => "The drains do, but not surely within the window.",
            _ => "The drains do, but the findings below stand against the upgrade.",
        };
        match self.has_plan() {
            true => format!("{now} {}", self.plan_sentence()),
            false => now.into(),
        }
    }

    pub(super) fn time(&self) -> String {
        let is_planned = self.shows_planned_roll();
        let schedule = if is_planned { &self.plan.schedule } else { &self.schedule };
        let lead = if is_planned && self.plan.complete { "With the plan, the" } else { "The" };
        if schedule.seconds.at_most.is_none() {
            return "There is no bound, since some drain may never finish.".into();
        }
        let all = format!("{lead} {}.", self.length_clause(schedule));
        // Where the timeout has to change, the new one is the only figure given.
        let is_raised =
            self.plan.settings.iter().any(|own| matches!(own.setting, Some(Setting::Timeout(_))));
        let nodes = self
            .nodes
            .iter()
            .map(|node| (node, if is_planned { node.after_plan } else { node.outcome }));
        let slowest = nodes.min_by_key(|(_, own)| Reverse(own.seconds.at_most));
        let slowest =
            slowest.filter(|_| !is_raised && self.nodes.len() > 1).and_then(|(node, own)| {
                let limit = own
                    .limit_seconds
                    .map(|limit| format!(" of the {} allowed", duration::format(limit)));
                let most = duration::format(own.seconds.at_most?);
                Some(format!(
                    "The slowest, {}, may need {most}{}.",
                    node.name,
                    limit.unwrap_or_default()
                ))
            });
        [all].into_iter().chain(slowest).join(" ")
    }

    fn service(&self) -> String {
        let verdict = |node: &Node| {
            if self.is_only_new() { node.drain_verdict } else { node.after_plan.verdict }
        };
        let is_stuck = self.nodes.iter().any(|node| verdict(node) == Verdict::Blocked);
        let stuck = is_stuck.then(|| "Pods that cannot leave their node are not counted.".into());
        let steps =
            self.plan.prepare.iter().filter(|own| self.shows_planned_roll() && own.is_shown());
        let losses = steps.filter(|own| own.cost == Cost::DataLoss).count();
        let losses = (losses > 0)
            .then(|| format!("The plan itself loses data in {}.", count(losses, "step")));
        let scope =
            (!self.view.show.is_empty()).then(|| format!("For {}:", self.view.show.join(", ")));
        let change = self.is_only_new().then(|| "Among the changed workloads:".into());
        scope.into_iter().chain(change).chain([self.outages()]).chain(losses).chain(stuck).join(" ")
    }

    fn outages(&self) -> String {
        let (serious, others): (Vec<&Impact>, Vec<&Impact>) =
            self.expected_impact().partition(|row| row.serious);
        let down = others.iter().filter(|row| row.is_down()).count();
        let named = if serious.is_empty() {
            others.into_iter().filter(|row| row.is_down()).collect()
        } else {
            serious
        };
        let Some(first) = named.first() else {
            return match self.expected_impact().count() {
                0 => "No workload loses a Ready pod.".into(),
                short => format!(
                    "Nothing goes down. {} run{} short of pods for a while.",
                    count(short, "workload"),
                    if short == 1 { "s" } else { "" }
                ),
            };
        };
        let clauses = named.iter().take(self.most(FEW)).map(|row| row.clause()).join("; ");
        let more = named.len().saturating_sub(self.most(FEW));
        let (are, go) =
            (if more == 1 { "is" } else { "are" }, if down == 1 { "goes" } else { "go" });
        let rest = [
            (more > 0).then(|| {
                format!(" {more} more {are} {}.", if first.serious { "hit hard" } else { "down" })
            }),
            (first.serious && down > 0).then(|| {
                format!(" {} with no sign of users {go} down too.", count(down, "other workload"))
            }),
        ];
        format!("{clauses}.{}", rest.into_iter().flatten().join(""))
    }

    /// Such as `4 for shop (approval is needed for 1), 1 for db`, the busiest owner first.
    fn by_owner<'a>(&self, tasks: impl Iterator<Item = (&'a Ownership, bool)>) -> Option<String> {
        let mut counts: BTreeMap<String, (usize, usize)> = BTreeMap::new();
        for (ownership, needs_approval) in tasks.filter(|(own, _)| !own.is_left_out) {
            let (harmful, all) = counts.entry(self.owner_name(ownership)).or_default();
            (*harmful, *all) = (*harmful + usize::from(needs_approval), *all + 1);
        }
        let busiest_first = counts.into_iter().sorted_by_key(|(_, counts)| Reverse(*counts));
        let shares = busiest_first.map(|(owner, (harmful, all))| match harmful {
            0 => format!("{all} for {owner}"),
            _ => format!("{all} for {owner} (approval is needed for {harmful})"),
        });
        Some(listed(&shares.collect_vec(), self.most(MOST_OWNERS))).filter(|text| !text.is_empty())
    }

    fn who_acts(&self) -> String {
        let plan = &self.plan;
        let settings = plan.settings.iter().map(|own| &own.description).unique().join(", and ");
        let steps = plan.prepare.iter().filter(|own| own.kind != FixKind::Wait);
        let changes = self.by_owner(steps.map(|own| (&own.ownership, own.needs_approval())));
        let left = self.by_owner(plan.unresolved.iter().map(|own| (&own.ownership, false)));
        let is_spared = !self.view.show.is_empty() && changes.is_none() && left.is_none();
        let required = [
            is_spared
                .then(|| format!("Nothing has to be changed for {}.", self.view.show.join(", "))),
            (!settings.is_empty()).then(|| format!("Whoever runs the upgrade must {settings}.")),
            changes.map(|shares| format!("Owners must make changes: {shares}.")),
            left.map(|shares| format!("Owners must settle findings by hand: {shares}.")),
        ];
        let required = match required.into_iter().flatten().join(" ") {
            _ if self.go && self.has_plan() => {
                let effect = if plan.complete {
                    "The plan would make it safe"
                } else {
                    "Even the plan would not make it safe"
                };
                format!("Nothing has to be changed to pass. {effect}.")
            }
            _ if self.go => "Nothing has to be changed.".into(),
            none if none.is_empty() => "See the findings below.".into(),
            required => required,
        };
        let hurt = self.expected_impact().filter(|row| row.serious);
        let owners = hurt.map(|row| self.owner_name(&row.ownership)).unique().collect_vec();
        match listed(&owners, self.most(MOST_OWNERS)).as_str() {
            "" => required,
            owners => format!("{required} Announce the impact to the owners of {owners}."),
        }
    }
}
