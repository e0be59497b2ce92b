//! The answer in a sentence or two. It must be true by itself, since many read nothing else.

use itertools::Itertools;

use crate::{
    check::Report,
    drain::Verdict,
    rules::Severity,
    text::{count, listed},
};

const MOST_TOPICS: usize = 5;
const MOST_NODES: usize = 3;

impl Report {
    pub fn decision(&self) -> &'static str {
        if self.go { "GO" } else { "NO-GO" }
    }

    pub fn headline(&self) -> String {
        let assumed = self.open_findings(Severity::Notice).filter(|own| own.assumption).count()
            + self.assumed.len();
        let assumptions = (assumed > 0 && self.go)
            .then(|| format!("That rests on {}.", count(assumed, "assumption")));
        let topics = self.not_checked.iter().flat_map(|gap| &gap.topics).unique().collect_vec();
        let gaps = (!topics.is_empty())
            .then(|| format!("Not checked: {}.", listed(&topics, self.most(MOST_TOPICS))));
        [if self.is_only_new() { self.change_sentence() } else { self.outcome_sentence() }]
            .into_iter()
            .chain(self.coverage_sentences())
            .chain(self.recognised_tool_sentence())
            .chain(assumptions)
            .chain(gaps)
            .chain(self.unrestored_sentence())
            .join(" ")
    }

    /// What part of the cluster the verdict is about, if not all of it.
    fn coverage_sentences(&self) -> impl Iterator<Item = String> {
        let (checked, all) = (self.nodes.len(), self.cluster.nodes);
        let verb = if checked == 1 { "was" } else { "were" };
        let nodes = (checked < all)
            .then(|| format!("Only {checked} of the cluster's {all} nodes {verb} checked."));
        let selector = &self.drain.pod_selector;
        let pods = (!selector.is_empty())
            .then(|| format!("Only pods that match {selector} were checked."));
        nodes.into_iter().chain(pods)
    }

    fn recognised_tool_sentence(&self) -> Option<String> {
        let blocked = self.drain.blocked_for_kubectl.as_ref()?;
        let tool =
            format!("The drain was checked {}, going by the nodes' marks.", self.as_tools_do());
        if blocked.is_empty() {
            return Some(tool);
        }
        Some(format!(
            "{tool} Plain kubectl drain would be refused on {}: --profile kubectl says why.",
            listed(blocked, self.most(MOST_NODES))
        ))
    }

    fn unrestored_sentence(&self) -> Option<String> {
        let changes = self.unrestored.iter().filter(|change| change.ours).count();
        let verb = if changes == 1 { "is" } else { "are" };
        (changes > 0).then(|| {
            format!("{} by an earlier prepare {verb} not restored.", count(changes, "change"))
        })
    }

    fn drains_sentence(&self) -> String {
        let with = |verdict| self.nodes.iter().filter(move |node| node.drain_verdict == verdict);
        let all = count(self.nodes.len(), "node");
        let (blocked, at_risk) = (with(Verdict::Blocked).count(), with(Verdict::AtRisk).count());
        match (with(Verdict::Blocked).next(), with(Verdict::AtRisk).next()) {
            (Some(only), _) if self.nodes.len() == 1 => format!("{} will not drain.", only.name),
            (_, Some(only)) if self.nodes.len() == 1 => format!("{} may not drain.", only.name),
            (Some(first), None) => {
                format!("{blocked} of {all} will not drain, starting with {}.", first.name)
            }
            (Some(first), Some(_)) => format!(
                "{blocked} of {all} will not drain, starting with {}, and {at_risk} more may not.",
                first.name
            ),
            (None, Some(first)) => {
                format!("{at_risk} of {all} may not drain, starting with {}.", first.name)
            }
            (None, None) if self.nodes.len() == 1 => {
                format!("{} drains.", self.nodes.iter().map(|node| &node.name).join(""))
            }
            (None, None) if self.nodes.len() < self.cluster.nodes => format!("{all} drain."),
            (None, None) => format!("All {all} drain."),
        }
    }

    /// What lets a go pass that has blockers or risks.
    pub(super) fn leniency(&self) -> String {
        let failing = self
            .findings
            .iter()
            .filter(|own| own.severity >= Severity::Risk && self.is_at_issue(own));
        let (waived, open): (Vec<_>, Vec<_>) = failing.partition(|own| own.waived.is_some());
        let by_waiver = match waived.len() {
            0 => None,
            1 => Some("1 finding is waived".into()),
            many => Some(format!("{many} findings are waived")),
        };
        let by_line = (waived.is_empty() || !open.is_empty())
            .then(|| format!("--fail-on is {}", <&str>::from(self.fail_on)));
        by_waiver.into_iter().chain(by_line).join(" and ")
    }

    fn outcome_sentence(&self) -> String {
        let drains = self.drains_sentence();
        let all_drain = self.nodes.iter().all(|node| node.drain_verdict == Verdict::Drains);
        let is_only_hidden = || self.findings.iter().all(|own| own.hidden || !own.fails_gate);
        match (self.go, self.verdict == Verdict::Drains) {
            (true, true) => drains,
            (true, false) if all_drain => {
                format!(
                    "Only because {}. {drains} The upgrade is not safe all the same.",
                    self.leniency()
                )
            }
            (true, false) => format!("Only because {}. You accept that {drains}", self.leniency()),
            (false, true) => {
                let line: &str = self.fail_on.into();
                format!("{drains} The warnings fail it, under --fail-on {line}.")
            }
            (false, false) if all_drain && self.only_overruns_window() => {
                let verb = if self.verdict == Verdict::Blocked { "does" } else { "may" };
                format!("{drains} The upgrade {verb} not fit its window.")
            }
            (false, false) if all_drain => {
                format!("{drains} The upgrade is not safe all the same.")
            }
            (false, false) if is_only_hidden() => {
                format!("{drains} More lies behind what is waived.")
            }
            (false, false) => drains,
        }
    }

    pub fn tally(&self) -> String {
        let of = |severity: Severity| count(self.open_findings(severity).count(), severity.into());
        let waived = self.findings.iter().filter(|finding| finding.waived.is_some()).count();
        let counts = [Severity::Blocker, Severity::Risk, Severity::Warning].map(of).join(", ");
        if waived > 0 { format!("{counts}, {waived} waived") } else { counts }
    }
}
