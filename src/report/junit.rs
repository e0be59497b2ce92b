//! JUnit XML: one test case for each node, which fails exactly when the gate does.

use itertools::Itertools;
use quick_junit::{NonSuccessKind, SerializeError, TestCase, TestCaseStatus, TestSuite};
use rustc_hash::FxHashMap;

use crate::check::Finding;
use crate::rules::Severity;
use crate::view::{View, headline, summary, wording};

const NAME: &str = "drain-preflight";
const MAX_FINDINGS_A_CASE: usize = 20;

fn lines(view: &View<'_>, findings: &[&Finding]) -> String {
    let line = |finding: &&Finding| {
        let waived = finding
            .waived
            .as_ref()
            .map(|reason| format!(" (waived: {reason})"))
            .unwrap_or_default();
        let fix = finding
            .fixes
            .first()
            .filter(|_| finding.severity >= Severity::Risk)
            .map(|fix| format!("\n  fix ({}): {}", fix.label(), fix.to_copy()));
        format!(
            "{} [{}] {}{waived}{}",
            <&str>::from(finding.severity),
            finding.rule,
            finding.message,
            fix.unwrap_or_default()
        )
    };
    let max = view.list_limit(MAX_FINDINGS_A_CASE);
    let more = (findings.len() > max).then(|| format!("and {} more", findings.len() - max));
    findings.iter().take(max).map(line).chain(more).join("\n")
}

fn case(view: &View<'_>, class: &str, name: &str, findings: &[&Finding]) -> TestCase {
    let (failing, others): (Vec<&Finding>, Vec<&Finding>) =
        findings.iter().partition(|finding| finding.fails_gate);
    let mut status = TestCaseStatus::success();
    if let Some(first) = failing.first() {
        status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        let severity: &str = first.severity.into();
        status
            .set_type(severity)
            .set_message(&first.message)
            .set_description(lines(view, &failing));
    } else if findings.iter().any(|finding| finding.is_gap) {
        // Few viewers show a suite's properties, and all show what was skipped.
        status = TestCaseStatus::skipped();
        status.set_message(headline::text(view));
    }
    let mut case = TestCase::new(name, status);
    case.set_classname(class).system_out =
        (!others.is_empty()).then(|| lines(view, &others).into());
    case
}

pub fn render(view: &View<'_>) -> Result<String, SerializeError> {
    let mut of_node: FxHashMap<&str, Vec<&Finding>> = FxHashMap::default();
    for finding in &view.result.findings {
        finding.nodes.iter().for_each(|node| of_node.entry(node).or_default().push(finding));
    }
    let cluster_wide =
        view.result.findings.iter().filter(|finding| finding.nodes.is_empty()).collect_vec();
    let nodes = view.result.roll.nodes.iter().map(|node| {
        ("drain", node.name.as_str(), of_node.remove(node.name.as_str()).unwrap_or_default())
    });
    let mut all = nodes.collect_vec();
    // A finding can also name a node that is not drained, such as one on which a pod is preempted.
    all.extend(
        of_node
            .into_iter()
            .sorted_by_key(|(name, _)| *name)
            .map(|(name, findings)| ("other", name, findings)),
    );
    all.extend((!cluster_wide.is_empty()).then_some(("cluster", "cluster", cluster_wide)));

    let mut suite = TestSuite::new(NAME);
    suite.add_test_cases(all.iter().map(|(class, name, found)| case(view, class, name, found)));
    let known = [
        ("cluster", wording::cluster_sentence(view)),
        ("drain", view.result.roll.request.options.flags.command().clone()),
        ("verdict", headline::text(view)),
    ];
    let gaps = view.result.not_checked.iter().map(|gap| ("not-checked", gap.message.clone()));
    let assumed = view.result.assumed.iter().map(|assumption| ("assumed", assumption.sentence()));
    let properties = known
        .into_iter()
        .chain(view.result.roll.timeline.upgrade().map(|_| ("time", summary::duration(view))))
        .chain(gaps)
        .chain(assumed);
    suite.add_properties(properties.map(|(name, value)| quick_junit::Property::new(name, value)));
    quick_junit::Report::new(NAME).add_test_suite(suite).to_string()
}
