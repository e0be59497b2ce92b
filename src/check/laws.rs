//! The laws that a report obeys, on seeded random clusters.

use serde_json::Value;

use super::{FailOn, Report, Request, Voice, check};
use crate::{
    drain::Verdict,
    objects::Amount,
    plan::Kubectl,
    rules::Severity,
    scenario::options::{Afterwards, DrainOptions},
    testing::{RULES, random_items, scenario},
};

fn report(items: &[Value], options: &DrainOptions) -> Report {
    let voice = Voice { rules: &RULES, profile: None, kubectl: Kubectl::default() };
    let request = Request { voice, kubeconfig: None, waivers: &[], fail_on: FailOn::Risk };
    check(&scenario(items, options), &request).unwrap()
}

fn for_clusters(seeds: std::ops::Range<u64>, law: impl Fn(u64, Vec<Value>, DrainOptions)) {
    for seed in seeds {
        let mut dice = fastrand::Rng::with_seed(!seed);
        let mut options = DrainOptions::default();
        options.flags.timeout = dice.choice([20, 40, 120]).unwrap();
        (options.flags.force, options.flags.delete_emptydir_data) = (dice.bool(), dice.bool());
        options.flags.grace_period = dice.choice([None, None, Some(0), Some(10)]).unwrap();
        options.flags.skip_wait = dice.choice([0, 0, 5]).unwrap();
        options.procedure.max_unavailable = Amount::Count(dice.choice([1, 1, 2]).unwrap());
        let afterwards = [Afterwards::Replaced { surge: 1 }, Afterwards::Reimaged { surge: 1 }];
        options.procedure.afterwards =
            afterwards.get(dice.usize(..8)).copied().unwrap_or(Afterwards::Returns);
        law(seed, random_items(seed, dice.usize(2..=5)), options);
    }
}

#[test]
fn bounds_verdicts_and_findings_agree() {
    for_clusters(0..120, |seed, items, options| {
        let report = report(&items, &options);
        for node in &report.nodes {
            let (verdict, seconds) = (node.outcome.verdict, node.outcome.seconds);
            assert!(seconds.at_most.is_none_or(|most| seconds.at_least <= most), "seed {seed}");
            assert_eq!(
                verdict == Verdict::Drains,
                seconds.at_most.is_some_and(|most| most <= options.flags.timeout),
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
            let least = [(Verdict::AtRisk, Severity::Risk), (Verdict::Blocked, Severity::Blocker)];
            assert!(
                least.iter().all(|(of, severity)| verdict != *of || worst >= Some(*severity)),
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
        let as_listed = serde_json::to_string(&report(&items, &options)).unwrap();
        fastrand::Rng::with_seed(seed).shuffle(&mut items);
        assert_eq!(
            as_listed,
            serde_json::to_string(&report(&items, &options)).unwrap(),
            "seed {seed}"
        );
    });
}

#[test]
fn the_smallest_safe_timeout_and_the_largest_safe_width_are_just_that() {
    let checked = std::cell::Cell::new(0);
    for_clusters(400..480, |seed, items, mut options| {
        let Some(safe) =
            report(&items, &options).schedule.safe_timeout_seconds.filter(|safe| *safe > 1)
        else {
            return;
        };
        options.flags.timeout = safe - 1;
        assert!(!report(&items, &options).go, "seed {seed}");
        options.flags.timeout = safe;
        let at_safe = report(&items, &options);
        let width = at_safe.schedule.safe_max_unavailable.unwrap();
        for (width, is_go) in [(width, true), (width + 1, width == at_safe.nodes.len())] {
            options.procedure.max_unavailable = Amount::Count(width as i64);
            assert_eq!(report(&items, &options).go, is_go, "seed {seed}, {width} at a time");
        }
        checked.set(checked.get() + 1);
    });
    assert!(checked.get() >= 10);
}

#[test]
fn the_plan_clears_every_random_cluster() {
    for_clusters(500..620, |seed, items, options| {
        let report = report(&items, &options);
        let left: Vec<&String> = report.plan.unresolved.iter().map(|left| &left.message).collect();
        assert!(report.plan.complete, "seed {seed}: {left:?}");
        assert!(
            report.nodes.iter().all(|node| node.after_plan.verdict == Verdict::Drains),
            "seed {seed}"
        );
    });
}
