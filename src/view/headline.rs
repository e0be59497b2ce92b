//! The answer in a sentence or two. It must be true by itself, since many read nothing else.

use itertools::Itertools;

use super::{View, nodes, what_if, wording};
use crate::check::Finding;
use crate::drain::Verdict;
use crate::rules::Severity;
use crate::text::{count, listed, plain};

const MAX_TOPICS: usize = 5;
const MAX_NODES: usize = 3;

pub fn decision(view: &View<'_>) -> &'static str {
    if view.result.go { "GO" } else { "NO-GO" }
}

pub fn text(view: &View<'_>) -> String {
    let mut sentences =
        vec![if view.is_only_new { what_if::change_sentence(view) } else { outcome(view) }];
    let baseline = view.result.baseline.as_ref().filter(|_| !view.is_only_new);
    sentences.extend(baseline.map(|baseline| baseline.sentence(view)));
    sentences.extend(what_if::coverage(view));
    sentences.extend(coverage(view));
    sentences.extend(recognised_tool(view));
    let assumed = view.open_findings(Severity::Notice).filter(|finding| finding.assumption).count()
        + view.result.assumed.len();
    if assumed > 0 && view.result.go {
        sentences.push(format!("This relies on {}.", count(assumed, "assumption")));
    }
    let topics = view.result.not_checked.iter().flat_map(|gap| &gap.topics).unique().collect_vec();
    if !topics.is_empty() {
        sentences.push(format!("Not checked: {}.", listed(&topics, view.list_limit(MAX_TOPICS))));
    }
    let changes = view.result.count_unrestored();
    if changes > 0 {
        let verb = if changes == 1 { "is" } else { "are" };
        let changes = count(changes, "change");
        sentences
            .push(format!("{changes} from an earlier `plan.sh prepare` {verb} not restored yet."));
    }
    sentences.join(" ")
}

/// What part of the cluster the verdict is about, if not all of it.
fn coverage(view: &View<'_>) -> impl Iterator<Item = String> {
    let (checked, all) = (view.result.roll.nodes.len(), view.result.cluster.nodes);
    let verb = if checked == 1 { "was" } else { "were" };
    let nodes = (checked < all)
        .then(|| format!("Only {checked} of the cluster's {all} nodes {verb} checked."));
    let selector = plain(&view.result.roll.request.options.flags.pod_selector);
    let pods =
        (!selector.is_empty()).then(|| format!("Only pods that match {selector} were checked."));
    nodes.into_iter().chain(pods)
}

fn recognised_tool(view: &View<'_>) -> Option<String> {
    let blocked = view.result.blocked_for_kubectl.as_ref()?;
    let tool = format!("The nodes show that {} upgrades them.", wording::tools(view));
    if blocked.is_empty() {
        return Some(tool);
    }
    Some(format!(
        "{tool} Plain kubectl drain would fail on {}: --profile kubectl says why.",
        listed(blocked, view.list_limit(MAX_NODES))
    ))
}

/// What lets a go pass that has blockers or risks.
pub(super) fn leniency(view: &View<'_>) -> String {
    let (waived, open): (Vec<_>, Vec<_>) =
        blockers_and_risks(view).into_iter().partition(|finding| finding.waived.is_some());
    let by_waiver = match waived.len() {
        0 => None,
        1 => Some("1 finding is waived".into()),
        many => Some(format!("{many} findings are waived")),
    };
    let by_line = (waived.is_empty() || !open.is_empty())
        .then(|| format!("--fail-on is {}", <&str>::from(view.result.fail_on)));
    by_waiver.into_iter().chain(by_line).join(" and ")
}

fn blockers_and_risks<'a>(view: &View<'a>) -> Vec<&'a Finding> {
    let is_failing =
        |finding: &&Finding| finding.severity >= Severity::Risk && view.is_at_issue(finding);
    view.result.findings.iter().filter(is_failing).collect()
}

/// The finding that decides, as a sentence with a space before it. Empty where several are as severe.
fn only_cause(view: &View<'_>) -> String {
    let failing = blockers_and_risks(view).into_iter();
    let deciding =
        failing.filter(|finding| !finding.hidden && (view.result.go || finding.fails_gate));
    deciding
        .max_set_by_key(|finding| finding.severity)
        .into_iter()
        .exactly_one()
        .map_or(String::new(), |finding| format!(" {}.", finding.title))
}

fn outcome(view: &View<'_>) -> String {
    let (result, roll) = (view.result, &view.result.roll);
    let drains = nodes::drains_clause(roll, result.cluster.nodes);
    let outcome = match result.verdict {
        Verdict::Drains if result.go => return format!("{drains}."),
        Verdict::Drains => {
            let line: &str = result.fail_on.into();
            return format!("{drains}, but there are warnings, and --fail-on is {line}.");
        }
        Verdict::Blocked if roll.drains() => {
            format!("{drains}, but the upgrade is blocked.{}", only_cause(view))
        }
        Verdict::AtRisk if roll.drains() => {
            format!("{drains}, but the upgrade is at risk.{}", only_cause(view))
        }
        _ if roll.nodes.iter().any(|node| node.is_halted) => {
            format!("{drains}.{}", only_cause(view))
        }
        _ => format!("{drains}."),
    };
    if result.go {
        format!("This passes only because {}. {outcome}", leniency(view))
    } else if result.findings.iter().all(|finding| finding.hidden || !finding.fails_gate) {
        format!("{outcome} The waived problems hide others that are not waived.")
    } else {
        outcome
    }
}
