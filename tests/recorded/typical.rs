//! Holds the typical time against how long the recorded drains really took.

use std::{fs, path::Path};

use libtest_mimic::Trial;
use serde_json::Value;

use crate::{
    folders_in, read_yaml,
    recordings::check,
    support::{list, root},
};

/// The estimate, the upper bound and the real time of the drains that finished, each added up.
fn totals(case: &Path) -> Option<[f64; 3]> {
    let report = check(case, &read_yaml(&case.join("scenario.yaml")), &[]).json();
    let outcome: Value =
        serde_json::from_slice(&fs::read(case.join("outcome.json")).unwrap()).unwrap();
    let mut totals = [0.0; 3];
    for drain in list(&outcome["drains"]).iter().filter(|drain| drain["result"] == "drained") {
        let node =
            list(&report["nodes"]).iter().find(|node| node["name"] == drain["node"]).unwrap();
        totals[0] += node["seconds"]["typical"].as_f64().unwrap();
        totals[1] += node["seconds"]["atMost"].as_f64().unwrap_or(f64::INFINITY);
        totals[2] += drain["seconds"].as_f64().unwrap();
    }
    (totals[2] > 0.0).then_some(totals)
}

/// The clusters that were written to be ordinary, and not to provoke a fault.
pub fn tests() -> Vec<Trial> {
    let test = |prefix: &'static str| {
        Trial::test(format!("typical::{prefix}"), move || {
            let mut factors = Vec::new();
            for (name, folder) in folders_in(&root().join("tests/cases")) {
                let Some([typical, at_most, real]) =
                    name.starts_with(prefix).then(|| totals(&folder)).flatten()
                else {
                    continue;
                };
                println!("{name}: real {real:.0} s, typical {typical} s, at most {at_most} s");
                let factor = (typical / real).max(real / typical);
                assert!(factor <= 3.0, "{name}");
                factors.push(factor);
            }
            factors.sort_by(f64::total_cmp);
            println!("{prefix}: factors {factors:.2?}");
            assert!(factors[factors.len() / 2] <= 2.0);
            Ok(())
        })
    };
    ["plain", "blind-e", "large"].map(test).into()
}
