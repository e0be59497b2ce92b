//! Arranges a result for people: by owner, one entry for each cause, the worst first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::View;
use super::approvals::Approval;
use crate::assess::{Impact, Ownership};
use crate::check::{Assumed, Finding};
use crate::rules::Severity;
use crate::scenario::Setting;
use crate::text::{count, listed};

/// One owner's share of the report, or all of it.
#[derive(Default)]
pub struct Part<'a> {
    pub owner: Option<String>,
    pub entries: Vec<Entry<'a>>,
    pub impact: Vec<&'a Impact>,
    pub approvals: Vec<&'a Approval>,
    /// Those that repeat an approval are left out, except under `--all`.
    pub warnings: Vec<&'a Finding>,
    pub assumptions: Vec<&'a Finding>,
    pub assumed: Vec<&'a Assumed>,
    pub notices: Vec<&'a Finding>,
    pub waived: Vec<&'a Finding>,
}

/// Blockers or risks of one rule that the same flag, or the same advice, settles.
pub struct Entry<'a> {
    /// Counted through all parts, from 1.
    pub number: usize,
    /// The one that needs the most time.
    pub worst: &'a Finding,
    pub others: Vec<&'a Finding>,
}

#[derive(PartialEq, Eq, Hash)]
enum SharedFix<'a> {
    MoreTime,
    Flag(&'a str),
    Advice(&'a str),
    Own(&'a str),
}

fn remedy(finding: &Finding) -> SharedFix<'_> {
    match (finding.fixes.first(), finding.advice.first()) {
        (Some(fix), _) if matches!(fix.setting, Some(Setting::Timeout(_))) => SharedFix::MoreTime,
        (Some(fix), _) if fix.setting.is_some() => SharedFix::Flag(&fix.description),
        (None, Some(advice)) => SharedFix::Advice(advice),
        _ => SharedFix::Own(&finding.id),
    }
}

/// In the order of their first members.
fn grouped<T: Copy, K: Eq + std::hash::Hash>(items: &[T], key: impl Fn(T) -> K) -> Vec<Vec<T>> {
    let mut groups = items.iter().map(|item| (key(*item), *item)).into_group_map();
    items.iter().filter_map(|item| groups.remove(&key(*item))).collect()
}

pub fn by_rule<'a>(findings: &[&'a Finding]) -> Vec<Vec<&'a Finding>> {
    grouped(findings, |finding| &finding.rule)
}

impl<'a> Entry<'a> {
    fn new(mut findings: Vec<&'a Finding>) -> Option<Self> {
        findings.sort_by_key(|finding| Reverse(finding.seconds));
        let (&worst, others) = findings.split_first()?;
        Some(Self { number: 0, worst, others: others.to_vec() })
    }

    pub fn findings(&self) -> impl Iterator<Item = &'a Finding> {
        [self.worst].into_iter().chain(self.others.iter().copied())
    }

    pub fn nodes(&self) -> impl Iterator<Item = &'a String> {
        self.findings().flat_map(|finding| &finding.nodes).unique()
    }

    /// What never finishes is worse than what is slow, and then what stops more nodes.
    fn rank(&self) -> impl Ord + use<> {
        let Finding { severity, hidden, seconds, nodes, .. } = self.worst;
        let reach = if nodes.is_empty() { usize::MAX } else { self.nodes().count() };
        Reverse((*severity, !hidden, seconds.unwrap_or(i64::MAX), reach))
    }
}

impl<'a> Part<'a> {
    fn take(&mut self, finding: &'a Finding, lists_all: bool) {
        let list = match finding.severity {
            _ if finding.waived.is_some() => &mut self.waived,
            Severity::Warning if finding.is_in_impact && !finding.fails_gate && !lists_all => {
                return;
            }
            Severity::Notice if finding.assumption => &mut self.assumptions,
            Severity::Notice => &mut self.notices,
            _ => &mut self.warnings,
        };
        list.push(finding);
    }

    /// The first few entries of each rule, where there are more than `max`, and the others by rule.
    pub fn first_entries(&self, max: usize, few: usize) -> (Vec<&Entry<'a>>, Vec<Vec<&Entry<'a>>>) {
        let mut seen = FxHashMap::<&str, usize>::default();
        let (shown, cut): (Vec<_>, Vec<_>) = self.entries.iter().partition(|entry| {
            let of_rule = seen.entry(&entry.worst.rule).or_default();
            *of_rule += 1;
            self.entries.len() <= max || *of_rule <= few
        });
        (shown, grouped(&cut, |entry| (&entry.worst.rule, entry.worst.severity)))
    }

    pub fn assumed_lines(&self, max: usize) -> Vec<String> {
        super::assumed::lines(&self.assumed, max)
    }
}

/// Those with the worst to report come first.
pub fn parts<'a>(view: &'a View<'_>) -> Vec<Part<'a>> {
    let is_grouped = view.options.group_by.is_some();
    let key = |ownership: &Ownership| is_grouped.then(|| view.owner_name(ownership));
    let mut parts: BTreeMap<Option<String>, (Part<'_>, Vec<&Finding>)> = BTreeMap::new();
    for finding in view.findings.iter().copied() {
        let (part, failing) = parts.entry(key(&finding.ownership)).or_default();
        match finding.severity >= Severity::Risk && finding.waived.is_none() {
            true => failing.push(finding),
            false => part.take(finding, view.options.lists_all),
        }
    }
    for row in view.impact.iter().copied() {
        parts.entry(key(&row.ownership)).or_default().0.impact.push(row);
    }
    for approval in &view.approvals {
        parts.entry(key(&approval.ownership)).or_default().0.approvals.push(approval);
    }
    for assumption in
        view.result.assumed.iter().filter(|assumption| view.shows(&assumption.ownership))
    {
        parts.entry(key(&assumption.ownership)).or_default().0.assumed.push(assumption);
    }
    let finished = parts.into_iter().map(|(owner, (part, failing))| {
        let groups = grouped(&failing, |finding| {
            (&finding.rule, finding.severity, finding.hidden, &finding.location, remedy(finding))
        });
        let entries = groups.into_iter().filter_map(Entry::new);
        Part { owner, entries: entries.sorted_by_cached_key(Entry::rank).collect(), ..part }
    });
    let mut parts = finished.collect_vec();
    parts.sort_by_cached_key(|part| {
        let first = part.entries.first().map(Entry::rank);
        (first.is_none(), first, !part.impact.iter().any(|row| row.is_serious()))
    });
    let entries = parts.iter_mut().flat_map(|part| &mut part.entries);
    entries.zip(1..).for_each(|(entry, number)| entry.number = number);
    parts
}

/// Under `--show`, what the report leaves out.
pub fn selection_sentence(view: &View<'_>) -> Option<String> {
    let globs = Some(view.options.show.join(", ")).filter(|globs| !globs.is_empty())?;
    let left_out =
        view.result.findings.iter().filter(|finding| !view.shows(&finding.ownership)).collect_vec();
    let others = format!(
        "The verdict and the duration are about the whole cluster, which has {} elsewhere.",
        count(left_out.len(), "finding")
    );
    if left_out.len() < view.result.findings.len() || !view.impact.is_empty() {
        return Some(format!("Only {globs}. {others}"));
    }
    let owners = left_out
        .iter()
        .filter_map(|finding| finding.ownership.owner.as_ref())
        .unique()
        .collect_vec();
    let hint = (!owners.is_empty())
        .then(|| format!(" Those concern {}.", listed(&owners, view.list_limit(10))));
    Some(format!("Nothing concerns {globs}. {others}{}", hint.unwrap_or_default()))
}
