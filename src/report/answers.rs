//! What a change review asks: will it finish, how long does it take, who loses service, who must act.

use std::collections::BTreeMap;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    check::{FixKind, GroupBy, Impact, Owned, Ownership, Report},
    drain::Verdict,
    duration,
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
            who_acts: self.who_acts(),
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
            _ => "The drains do, but the findings below stand against the upgrade.",
        };
        match self.has_plan() {
            true => format!("{now} {}", self.plan_sentence()),
            false => now.into(),
        }
    }

    fn time(&self) -> String {
        let is_planned = self.has_plan() && !self.go;
        let schedule = if is_planned { &self.plan.schedule } else { &self.schedule };
        let lead = if is_planned && self.plan.complete { "With the plan, the" } else { "The" };
        if schedule.seconds.at_most.is_none() {
            return "There is no bound, since some drain may never finish.".into();
        }
        let all = format!(
            "{lead} drains take {} in all, plus each node's own upgrade.",
            schedule.seconds
        );
        // Where the timeout has to change, the new one is the only figure given.
        let is_raised =
            self.plan.settings.iter().any(|own| matches!(own.setting, Some(Setting::Timeout(_))));
        let nodes = self
            .nodes
            .iter()
            .map(|node| (node, if is_planned { node.after_plan } else { node.outcome }));
        let slowest = nodes.min_by_key(|(_, own)| std::cmp::Reverse(own.seconds.at_most));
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
        let (serious, others): (Vec<&Impact>, Vec<&Impact>) =
            self.expected_impact().partition(|row| row.serious);
        let down = others.iter().filter(|row| row.is_down()).count();
        let is_partial = !self.plan.complete
            && self.nodes.iter().any(|node| node.after_plan.verdict == Verdict::Blocked);
        let partial =
            if is_partial { " Pods that cannot leave their node are not counted." } else { "" };
        let named = if serious.is_empty() {
            others.into_iter().filter(|row| row.is_down()).collect()
        } else {
            serious
        };
        let Some(first) = named.first() else {
            return match self.expected_impact().count() {
                0 => format!("No workload loses a Ready pod.{partial}"),
                short => format!(
                    "Nothing goes down. {} run{} short of pods for a while.{partial}",
                    count(short, "workload"),
                    if short == 1 { "s" } else { "" }
                ),
            };
        };
        let clauses = named.iter().take(FEW).map(|row| row.clause()).join("; ");
        let more = named.len().saturating_sub(FEW);
        let (are, go) =
            (if more == 1 { "is" } else { "are" }, if down == 1 { "goes" } else { "go" });
        let rest = [
            (more > 0).then(|| {
                format!(" {more} more {are} {}.", if first.serious { "hit hard" } else { "down" })
            }),
            (first.serious && down > 0)
                .then(|| format!(" {down} with no sign of users {go} down too.")),
        ];
        format!("{clauses}.{}{partial}", rest.into_iter().flatten().join(""))
    }

    /// For each owner: changes, those among them that do harm, and findings without a command.
    fn tasks(&self) -> Vec<String> {
        let mut tasks: BTreeMap<String, [usize; 3]> = BTreeMap::new();
        for step in
            self.plan.prepare.iter().filter(|own| own.kind != FixKind::Wait && own.is_shown())
        {
            let own = tasks.entry(self.owner_name(&step.ownership)).or_default();
            (own[0], own[1]) = (own[0] + 1, own[1] + usize::from(step.does_harm()));
        }
        for left in self.plan.unresolved.iter().filter(|own| !own.ownership.is_left_out) {
            tasks.entry(self.owner_name(&left.ownership)).or_default()[2] += 1;
        }
        let busiest_first = tasks
            .into_iter()
            .sorted_by_key(|(_, [all, harmful, left])| std::cmp::Reverse((*left, *harmful, *all)));
        let task = |(owner, [changes, harmful, left]): (String, [usize; 3])| {
            let parts = [
                (changes > 0).then(|| count(changes, "change")),
                (harmful > 0).then(|| format!("{harmful} to approve")),
                (left > 0).then(|| format!("{} to settle by hand", count(left, "finding"))),
            ];
            format!("{owner} ({})", parts.into_iter().flatten().join(", "))
        };
        busiest_first.map(task).collect()
    }

    fn who_acts(&self) -> String {
        let settings = self.plan.settings.iter().map(|own| &own.description).unique().join("; ");
        let (tasks, most) = (self.tasks(), self.most(MOST_OWNERS));
        let required = [
            (!settings.is_empty()).then(|| format!("Whoever runs the upgrade: {settings}.")),
            (!tasks.is_empty()).then(|| format!("The owners of {}.", listed(&tasks, most))),
        ];
        let required = match required.into_iter().flatten().join(" ") {
            none if none.is_empty() && !self.go && self.view.show.is_empty() => {
                "See the findings below.".into()
            }
            none if none.is_empty() => "Nothing has to be changed.".into(),
            advised if self.go => {
                format!("Nothing has to be changed to pass. These would make it safe. {advised}")
            }
            required => required,
        };
        let hurt = self
            .expected_impact()
            .filter(|row| row.serious)
            .map(|row| self.owner_name(&row.ownership));
        match hurt.unique().collect_vec().as_slice() {
            [] => required,
            owners => format!("{required} Warn the owners of {}.", listed(owners, most)),
        }
    }
}
