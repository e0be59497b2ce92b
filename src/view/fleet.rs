//! A fleet's result, in the sentences and cells that its formats share.

use itertools::Itertools;

use crate::check::Novelty;
use crate::duration;
use crate::fleet::{FleetCause, FleetResult, MemberCheck, MemberResult, TypicalTime};
use crate::rules::Severity;
use crate::text::{count, joined, listed, plain};

const MAX_NAMES: usize = 8;

pub fn decision(exit_code: u8) -> &'static str {
    match exit_code {
        0 => "GO",
        1 => "NO-GO",
        _ => "NOT CHECKED",
    }
}

/// A known no-go stands, whatever the clusters that were not checked would show.
pub fn overall(fleet: &FleetResult) -> &'static str {
    match (fleet.exit_code(), fleet.names_with(1).is_empty()) {
        (2, true) => "INCOMPLETE",
        (code, _) => decision(code.min(1)),
    }
}

pub fn headline(fleet: &FleetResult) -> String {
    let all = count(fleet.members.len(), "cluster");
    let [go, no_go, failed] = [0, 1, 2].map(|code| fleet.names_with(code));
    let verb =
        |names: &[&str]| if names.len() == 1 || fleet.members.len() == 1 { "is" } else { "are" };
    let named = |names: &[&str]| {
        if names.len() <= MAX_NAMES { joined(names) } else { listed(names, MAX_NAMES) }
    };
    let mut sentences = vec![format!("{} of {all} {} a go.", go.len(), verb(&go))];
    if !no_go.is_empty() {
        sentences.push(format!("{} {} a no-go.", named(&no_go), verb(&no_go)));
    }
    if !failed.is_empty() {
        sentences.push(format!("{} could not be checked.", named(&failed)));
    }
    let qualified = |has_causes: bool| {
        let alike =
            fleet.qualified_goes().filter(|(_, check)| check.causes.is_empty() != has_causes);
        alike.map(|(name, _)| name).collect_vec()
    };
    for (names, one, many) in [
        (qualified(true), "passes with open blockers or risks", "pass with open blockers or risks"),
        (qualified(false), "was checked only in part", "were checked only in part"),
    ] {
        if !names.is_empty() {
            sentences.push(format!(
                "{} {}.",
                named(&names),
                if names.len() == 1 { one } else { many }
            ));
        }
    }
    plain(&sentences.join(" ")).into()
}

fn has_baseline(fleet: &FleetResult) -> bool {
    fleet.checked().any(|(_, check)| check.fixed.is_some())
}

pub fn columns(fleet: &FleetResult) -> Vec<&'static str> {
    let always =
        ["Cluster", "Version", "Verdict", "Blockers", "Risks", "Approvals", "Typical time"];
    always.into_iter().chain(has_baseline(fleet).then_some("Since the baseline")).collect()
}

fn time(TypicalTime { seconds, has_node_times, is_after_fixes }: &TypicalTime) -> String {
    let what = if *has_node_times { "" } else { " of drains" };
    let when = if *is_after_fixes { ", once fixed" } else { "" };
    format!("{}{what}{when}", duration::rounded(*seconds))
}

fn since_baseline(check: &MemberCheck) -> String {
    let Some(fixed) = check.fixed else { return "no baseline".into() };
    let of = |novelty| check.causes.iter().filter(|cause| cause.change == Some(novelty)).count();
    let counts = [(of(Novelty::New), "new"), (of(Novelty::Worse), "worse"), (fixed, "fixed")];
    let words = counts
        .iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, state)| format!("{number} {state}"))
        .collect_vec();
    if words.is_empty() { "the same".into() } else { joined(&words) }
}

/// One for each of [`columns`].
pub fn cells(fleet: &FleetResult, member: &MemberResult) -> Vec<String> {
    let version = member.check.as_ref().ok().and_then(|check| check.version.as_deref());
    let mut cells = vec![
        plain(&member.name).into(),
        version.unwrap_or("-").into(),
        decision(member.exit_code()).into(),
    ];
    if let Ok(check) = &member.check {
        let of = |severity| check.causes.iter().filter(|cause| cause.severity == severity).count();
        cells.extend(
            [of(Severity::Blocker), of(Severity::Risk), check.approvals]
                .map(|number| number.to_string()),
        );
        cells.push(check.time.as_ref().map_or("unknown".into(), time));
        cells.push(since_baseline(check));
    }
    cells.resize(columns(fleet).len(), "-".into());
    cells
}

impl MemberResult {
    /// Its own report's headline, or why there is none.
    pub fn sentence(&self) -> &str {
        self.check.as_ref().map_or_else(String::as_str, |check| &check.headline)
    }
}

impl FleetCause<'_> {
    pub fn severity_name(&self) -> &'static str {
        self.finding.severity.into()
    }

    /// Such as `In 2 clusters: prod (new), staging.`
    pub fn place(&self, max: usize) -> String {
        let name = |(name, change): &(&str, Option<Novelty>)| match change {
            Some(Novelty::New) => format!("{} (new)", plain(name)),
            Some(Novelty::Worse) => format!("{} (worse)", plain(name)),
            _ => plain(name).into(),
        };
        let names = listed(&self.clusters.iter().map(name).collect_vec(), max);
        match self.clusters.len() {
            1 => format!("In {names}."),
            all => format!("In {all} clusters: {names}."),
        }
    }
}
