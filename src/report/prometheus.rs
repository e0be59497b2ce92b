//! Gauges in Prometheus' text format.

use std::fmt::Write;

use itertools::Itertools;

use crate::check::Novelty;
use crate::drain::Verdict;
use crate::view::View;

pub(super) fn label((key, value): &(&str, &str)) -> String {
    format!("{key}=\"{}\"", value.replace('\\', "\\\\").replace('"', "\\\""))
}

pub(super) fn gauge<'a>(
    page: &mut String,
    name: &str,
    help: &str,
    samples: impl IntoIterator<Item = (Vec<(&'a str, &'a str)>, String)>,
) {
    let _ =
        writeln!(page, "# HELP drain_preflight_{name} {help}\n# TYPE drain_preflight_{name} gauge");
    for (labels, value) in samples {
        let labels = if labels.is_empty() {
            String::new()
        } else {
            format!("{{{}}}", labels.iter().map(label).join(","))
        };
        let _ = writeln!(page, "drain_preflight_{name}{labels} {value}");
    }
}

pub fn render(view: &View<'_>) -> String {
    let mut page = String::new();
    let single = |value: i64| [(Vec::new(), value.to_string())];
    gauge(&mut page, "go", "1 if the gate passes.", single(view.result.go.into()));
    gauge(
        &mut page,
        "snapshot_timestamp_seconds",
        "When the cluster was read.",
        single(view.result.cluster.taken_at.0),
    );
    gauge(
        &mut page,
        "info",
        "The drain that was assumed.",
        [(vec![("drain", view.result.roll.request.options.flags.command().as_str())], "1".into())],
    );
    let gaps = view
        .result
        .not_checked
        .iter()
        .map(|gap| (vec![("what", gap.message.as_str())], "1".into()));
    gauge(&mut page, "not_checked", "What was not read.", gaps);
    let assumed = view
        .result
        .assumed
        .iter()
        .map(|assumption| (assumption.fact.as_str(), assumption.source))
        .counts()
        .into_iter()
        .sorted();
    let assumed = assumed.map(|((fact, source), n)| {
        (vec![("fact", fact), ("source", source.into())], n.to_string())
    });
    gauge(
        &mut page,
        "assumed",
        "The declared and measured facts that the verdict rests on.",
        assumed,
    );
    let verdicts = view
        .result
        .roll
        .nodes
        .iter()
        .cartesian_product([Verdict::Drains, Verdict::AtRisk, Verdict::Blocked])
        .map(|(node, verdict)| {
            (
                vec![("node", node.name.as_str()), ("verdict", verdict.into())],
                u8::from(node.outcome.verdict == verdict).to_string(),
            )
        });
    gauge(&mut page, "node_verdict", "1 for the node's verdict, 0 for the others.", verdicts);
    let bounds = view.result.roll.nodes.iter().flat_map(|node| {
        let seconds = node.outcome.seconds;
        [("at_least", Some(seconds.at_least)), ("at_most", seconds.at_most)].map(
            |(bound, value)| {
                (
                    vec![("node", node.name.as_str()), ("bound", bound)],
                    value.map_or("+Inf".into(), |v| v.to_string()),
                )
            },
        )
    });
    gauge(&mut page, "node_seconds", "How long the node's drain takes.", bounds);
    if let Some(whole) = view.roll.timeline.upgrade() {
        let bounds = [
            ("at_least", whole.at_least.to_string()),
            ("at_most", whole.at_most.map_or("+Inf".into(), |seconds| seconds.to_string())),
        ];
        gauge(
            &mut page,
            "upgrade_seconds",
            "How long the whole upgrade takes.",
            bounds.map(|(bound, value)| (vec![("bound", bound)], value)),
        );
    }
    let open = view.result.findings.iter().filter(|finding| finding.waived.is_none());
    let counts =
        open.map(|finding| (finding.rule.as_str(), finding.severity)).counts().into_iter().sorted();
    let counts = counts.map(|((rule, severity), n)| {
        (vec![("rule", rule), ("severity", severity.into())], n.to_string())
    });
    gauge(&mut page, "findings", "Findings that are not waived.", counts);
    if let Some(baseline) = &view.result.baseline {
        let failing = view.result.findings.iter().filter(|finding| finding.is_open());
        let counts = failing.counts_by(|finding| finding.change);
        let of = |novelty| counts.get(&Some(novelty)).copied().unwrap_or(0);
        let changes = [
            ("new", of(Novelty::New)),
            ("worse", of(Novelty::Worse)),
            ("fixed", baseline.fixed.len()),
        ];
        let samples = changes.map(|(change, n)| (vec![("change", change)], n.to_string()));
        gauge(
            &mut page,
            "since_baseline",
            "The blockers and risks that differ from the baseline.",
            samples,
        );
    }
    let unrestored = view.result.count_unrestored();
    gauge(
        &mut page,
        "unrestored",
        "Changes that a prepare made, and nothing restored.",
        [(Vec::new(), unrestored.to_string())],
    );
    let weakened =
        view.result.plan.prepare.iter().filter_map(|step| step.weakens.as_deref()).unique();
    let weakened = weakened.map(|protection| (vec![("protection", protection)], "1".into()));
    gauge(
        &mut page,
        "plan_weakens",
        "The protections that the plan lowers until it is undone.",
        weakened,
    );
    page
}
