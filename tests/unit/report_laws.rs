//! The laws that every format obeys, on seeded random clusters.

use serde_json::{Value, json};
use strum::VariantNames;

use super::support::{Sketch, random_items, report_on, scenario};
use crate::objects::Amount;
use crate::plan::ConfigSnippet;
use crate::report::{Format, Style, render};
use crate::scenario::Scenario;
use crate::scenario::options::{DrainOptions, WaitsFor};
use crate::view::View;

/// The plan's first round scales up `aaa`, whose new pods shift the id of every other pod.
fn with_several_rounds(seed: u64) -> Vec<Value> {
    let sketch = Sketch(random_items(seed, 2 + seed as usize % 3));
    let sketch =
        sketch.workload("ReplicaSet", "aaa", "n0 n1 n0", "10m").budget("aaa", "minAvailable", 3);
    let slow = json!({"spec": {"terminationGracePeriodSeconds": 20_000}});
    sketch.workload("ReplicaSet", "zzz", "n1", "10m").edit("Pod", "zzz", &slow).0
}

#[test]
fn a_plan_of_several_rounds_renders_and_names_the_right_workloads() {
    let mut with_later_findings = 0;
    for seed in 0..40 {
        let mut options = DrainOptions::default();
        options.flags.timeout = 40;
        let report = report_on(&scenario(&with_several_rounds(seed), &options));
        let view = View::new(&report, Default::default());
        for name in Format::VARIANTS {
            assert!(
                !render(&view, name.parse().unwrap(), Style::default()).unwrap().is_empty(),
                "seed {seed}"
            );
        }
        for finding in
            report.findings.iter().filter(|finding| finding.rule == "grace-exceeds-timeout")
        {
            for snippet in &finding.declare {
                let ConfigSnippet::Workload { name, .. } = snippet else { continue };
                let is_its_own = finding
                    .objects
                    .iter()
                    .any(|object| name.ends_with(&format!("/{}", object.name)));
                assert!(is_its_own, "seed {seed}: {name} in {}", finding.id);
            }
        }
        let has_new_pods = report.plan.prepare.iter().any(|step| step.command.contains("scale"));
        with_later_findings += usize::from(has_new_pods && !report.plan.unresolved.is_empty());
    }
    assert!(with_later_findings >= 10, "{with_later_findings}");
}

fn random_roll(seed: u64) -> Scenario {
    let (mut rng, mut options) = (fastrand::Rng::with_seed(seed), DrainOptions::default());
    options.flags.timeout = rng.choice([0, 40, 600]).unwrap();
    (options.flags.force, options.flags.delete_emptydir_data) = (true, true);
    let procedure = &mut options.procedure;
    procedure.max_unavailable = Amount::Count(rng.i64(1..=3));
    procedure.slides = rng.bool();
    procedure.keeps_cordoned = rng.u8(..8) == 0;
    procedure.waits_for = rng.choice([WaitsFor::Nothing, WaitsFor::EvictedPods]).unwrap();
    procedure.pause = rng.choice([0, 0, 45]).unwrap();
    let mut scenario = scenario(&random_items(seed, rng.usize(2..=6)), &options);
    scenario.request.node_time = rng.choice([None, Some(0), Some(5), Some(600)]).unwrap();
    scenario.request.runs = std::num::NonZero::new(60);
    scenario
}

fn sum_of(pattern: &str, text: &str) -> i64 {
    let pattern = regex::Regex::new(pattern).unwrap();
    pattern.captures_iter(text).map(|found| found[1].parse::<i64>().unwrap()).sum()
}

#[test]
fn the_whole_is_never_shorter_than_a_part_and_every_format_gives_the_same_times() {
    let (mut bounded, mut planned, mut waiting) = (0, 0, 0);
    for seed in 0..80 {
        let result = report_on(&random_roll(seed));
        let view = View::new(&result, Default::default());
        let page =
            |format| render(&view, format, Style { width: Some(1000), has_colour: false }).unwrap();
        let json: Value = serde_json::from_str(&page(Format::Json)).unwrap();
        let schedule = if view.is_planned { &json["plan"]["schedule"] } else { &json["schedule"] };
        let (drains, upgrade) = (&schedule["seconds"], &schedule["upgradeSeconds"]);
        let Some(longest_drains) = drains["atMost"].as_i64() else { continue };
        let bound = |bounds: &Value, name| bounds[name].as_i64().unwrap();
        let longest =
            upgrade["atMost"].as_i64().unwrap_or(longest_drains + bound(schedule, "waitSeconds"));

        let node_time = result.roll.request.node_time.unwrap_or(0);
        for name in ["atLeast", "atMost"] {
            let whole = if upgrade.is_null() { drains } else { upgrade };
            assert!(bound(whole, name) >= bound(drains, name), "seed {seed}");
            assert!(bound(whole, "atMost") >= bound(whole, name), "seed {seed}");
            for node in json["nodes"].as_array().unwrap() {
                let part = bound(
                    &(if view.is_planned { &node["afterPlan"] } else { node })["seconds"],
                    name,
                );
                assert!(bound(drains, name) >= part, "seed {seed}");
                assert!(bound(whole, name) >= part + node_time, "seed {seed}");
            }
        }

        let time = json["answers"]["time"].as_str().unwrap();
        assert!(time.contains(&crate::duration::rounded(longest)), "seed {seed}: {time}");
        let mut formats = vec![Format::Table, Format::Markdown, Format::Html, Format::Sarif];
        if !upgrade.is_null() {
            formats.extend([Format::Junit, Format::Script]);
            assert_eq!(
                sum_of(r#"upgrade_seconds\{bound="at_most"\} (\d+)"#, &page(Format::Prometheus)),
                longest
            );
        }
        for format in formats {
            let text = page(format).replace("&#39;", "'").replace("&apos;", "'");
            assert!(text.contains(time), "seed {seed}: {format:?}");
        }
        bounded += 1;
        planned += usize::from(view.is_planned);
        waiting += usize::from(bound(schedule, "waitSeconds") > 0);
    }
    assert!(bounded.min(planned).min(waiting) >= 10, "{bounded}, {planned}, {waiting}");
}
