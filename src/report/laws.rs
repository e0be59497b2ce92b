//! The laws that every format obeys, on seeded random clusters.

use clap::ValueEnum;
use serde_json::{Value, json};

use super::{Format, Style};
use crate::{
    plan::Paste,
    scenario::options::DrainOptions,
    testing::{Sketch, random_items, report_on, scenario},
};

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
        for format in Format::value_variants() {
            assert!(!report.render(*format, Style::default()).unwrap().is_empty(), "seed {seed}");
        }
        for finding in
            report.findings.iter().filter(|finding| finding.rule == "grace-exceeds-timeout")
        {
            for paste in &finding.declare {
                let Paste::Workload { name, .. } = paste else { continue };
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
