//! The laws that a report obeys, on seeded random clusters.

use serde_json::Value;

use super::support::{json_of, random_items, report_on, scenario};
use crate::assess::Impact;
use crate::check::CheckResult;
use crate::drain::Verdict;
use crate::objects::Amount;
use crate::rules::Severity;
use crate::scenario::options::{Afterwards, DrainOptions, Surge};

fn report(items: &[Value], options: &DrainOptions) -> CheckResult {
    report_on(&scenario(items, options))
}

fn for_clusters(seeds: std::ops::Range<u64>, law: impl Fn(u64, Vec<Value>, DrainOptions)) {
    for seed in seeds {
        let mut rng = fastrand::Rng::with_seed(!seed);
        let mut options = DrainOptions::default();
        options.flags.timeout = rng.choice([20, 40, 120]).unwrap();
        (options.flags.force, options.flags.delete_emptydir_data) = (rng.bool(), rng.bool());
        options.flags.grace_period = rng.choice([None, None, Some(0), Some(10)]).unwrap();
        options.flags.skip_wait = rng.choice([0, 0, 5]).unwrap();
        options.procedure.max_unavailable = Amount::Count(rng.choice([1, 1, 2]).unwrap());
        let afterwards = [Afterwards::Replaced, Afterwards::Reimaged];
        options.procedure.afterwards =
            afterwards.get(rng.usize(..8)).copied().unwrap_or(Afterwards::Returns);
        options.procedure.surge =
            Surge::of((options.procedure.afterwards != Afterwards::Returns).into());
        law(seed, random_items(seed, rng.usize(2..=5)), options);
    }
}

#[test]
fn bounds_verdicts_and_findings_agree() {
    for_clusters(0..120, |seed, items, options| {
        let report = report(&items, &options);
        for node in &report.roll.nodes {
            let (verdict, seconds) = (node.outcome.verdict, node.outcome.seconds);
            assert!(seconds.at_most.is_none_or(|max| seconds.at_least <= max), "seed {seed}");
            assert_eq!(
                verdict == Verdict::Drains,
                seconds.at_most.is_some_and(|max| max <= options.flags.timeout),
                "seed {seed}"
            );
            assert_eq!(
                verdict, node.drain_verdict,
                "seed {seed}: a built-in rule changed the verdict of {}",
                node.name
            );
            let worst = report
                .findings
                .iter()
                .filter(|f| !f.hidden && f.nodes.contains(&node.name))
                .map(|f| f.severity)
                .max();
            let min = [(Verdict::AtRisk, Severity::Risk), (Verdict::Blocked, Severity::Blocker)];
            assert!(
                min.iter().all(|(of, severity)| verdict != *of || worst >= Some(*severity)),
                "seed {seed}"
            );
        }
        assert_eq!(report.go, report.verdict == Verdict::Drains, "seed {seed}");
    });
}

#[test]
fn a_longer_timeout_never_worsens_a_verdict() {
    for_clusters(200..240, |seed, items, mut options| {
        let verdicts = [10, 35, 60, 600, 0].map(|timeout| {
            options.flags.timeout = timeout;
            report(&items, &options)
                .roll
                .nodes
                .iter()
                .map(|node| node.outcome.verdict)
                .collect::<Vec<_>>()
        });
        for pair in verdicts.windows(2) {
            assert!(
                pair[0].iter().zip(&pair[1]).all(|(shorter, longer)| longer <= shorter),
                "seed {seed}: {verdicts:?}"
            );
        }
    });
}

#[test]
fn the_order_of_objects_changes_nothing() {
    for_clusters(300..330, |seed, mut items, options| {
        let as_listed = json_of(&report(&items, &options));
        fastrand::Rng::with_seed(seed).shuffle(&mut items);
        assert_eq!(as_listed, json_of(&report(&items, &options)), "seed {seed}");
    });
}

#[test]
fn the_smallest_safe_timeout_is_just_that() {
    let checked = std::cell::Cell::new(0);
    for_clusters(400..480, |seed, items, mut options| {
        let Some(safe) = report(&items, &options).roll.safe_timeout.filter(|safe| *safe > 1) else {
            return;
        };
        for (timeout, is_go) in [(safe - 1, false), (safe, true)] {
            options.flags.timeout = timeout;
            assert_eq!(report(&items, &options).go, is_go, "seed {seed}");
        }
        checked.set(checked.get() + 1);
    });
    assert!(checked.get() >= 10);
}

#[test]
fn every_width_up_to_the_advised_one_is_a_go_and_the_next_is_not() {
    let mut wider_than_one = 0;
    for seed in 700..790 {
        let (mut items, mut options) = (random_items(seed, 7), DrainOptions::default());
        (options.flags.force, options.flags.delete_emptydir_data) = (true, true);
        // With half the budgets, more rolls are a go at all.
        let mut rng = fastrand::Rng::with_seed(seed);
        items.retain(|item| item["kind"] != "PodDisruptionBudget" || rng.bool());
        options.procedure.max_unavailable = Amount::Count(rng.i64(1..=3));
        let Some(safe) = report(&items, &options).widths.all.map(|width| width.nodes) else {
            continue;
        };
        for width in 1..=(safe + 1).min(7) {
            options.procedure.max_unavailable = Amount::Count(width as i64);
            assert_eq!(
                report(&items, &options).go,
                width <= safe,
                "seed {seed}, {width} at a time"
            );
        }
        wider_than_one += usize::from(safe > 1);
    }
    assert!(wider_than_one >= 10, "{wider_than_one}");
}

#[test]
fn a_plan_clears_every_node_or_says_what_to_do_next() {
    let complete = std::cell::Cell::new(0);
    for_clusters(500..620, |seed, items, options| {
        let report = report(&items, &options);
        let all_drain = report.plan.roll.drains();
        assert_eq!(report.plan.is_complete(), all_drain, "seed {seed}");
        for left in &report.plan.unresolved {
            assert!(!left.advice.is_empty(), "seed {seed}: {}", left.message);
        }
        complete.set(complete.get() + usize::from(all_drain));
    });
    assert!(complete.get() >= 60, "{}", complete.get());
}

#[test]
fn a_proposal_is_a_go_that_takes_nothing_more_down_and_names_what_falls_lower() {
    let mut shortened = 0;
    for seed in 800..830 {
        let (mut items, mut options) = (random_items(seed, 6), DrainOptions::default());
        (options.flags.force, options.flags.delete_emptydir_data) = (true, true);
        let mut rng = fastrand::Rng::with_seed(seed);
        items.retain(|item| item["kind"] != "PodDisruptionBudget" || rng.bool());
        let mut scenario = scenario(&items, &options);
        (scenario.request.node_time, scenario.request.runs) =
            (Some(600), std::num::NonZero::new(60));
        let asked = scenario.request.clone();
        let mut under = |request| {
            scenario.request = request;
            report_on(&scenario)
        };
        let singly = under(asked.clone());
        if !singly.go {
            continue;
        }
        let length = |report: &CheckResult| report.roll.timeline.whole.at_most;
        let plan =
            under(crate::scenario::DrainRequest { proposes_batches: true, ..asked.clone() }).plan;
        let names = |batch: Vec<&str>| batch.into_iter().map(String::from).collect();
        let batches: Vec<Vec<String>> = plan.batches().into_iter().map(names).collect();
        shortened += usize::from(batches.len() < 6);
        let proposed = under(asked.in_batches(batches));
        assert!(proposed.go && length(&proposed) <= length(&singly), "seed {seed}");
        let lowered = plan.proposal.unwrap().lowered;
        for row in &proposed.roll.impact {
            let before = singly.roll.impact.iter().find(|before| before.object == row.object);
            let was = |test: fn(&Impact) -> bool| before.is_some_and(test);
            assert!(!row.is_down() || was(Impact::is_down), "seed {seed}");
            assert!(!row.loses_quorum || was(|before| before.loses_quorum), "seed {seed}");
            let is_lower = before.is_none_or(|before| row.fewest_ready < before.fewest_ready);
            assert!(!is_lower || lowered.contains(&row.object), "seed {seed}");
        }
    }
    assert!(shortened >= 3, "{shortened}");
}
