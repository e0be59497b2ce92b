//! Holds the answers to what real upgrade tools and controllers did in the lab.

use serde_json::{Value, json};

use crate::support::{Run, command, list, root, text};

#[test]
fn the_answer_agrees_with_each_recorded_run_of_a_tools_own_tasks() {
    let mut seen = std::collections::BTreeSet::new();
    for entry in std::fs::read_dir(root().join("tests/tool-runs")).unwrap() {
        let folder = entry.unwrap().path();
        let recorded: Value =
            serde_json::from_slice(&std::fs::read(folder.join("outcome.json")).unwrap()).unwrap();
        let mut left_on_nodes =
            recorded["podsAtRestart"].as_object().unwrap().values().flat_map(list);
        let went_well = recorded["upgrade"] == "finished" && left_on_nodes.next().is_none();
        let mut check = command();
        check.current_dir(&folder).args([
            "--snapshot",
            "snapshot.json",
            "--profile",
            text(&recorded["tool"]),
        ]);
        if recorded["tool"] == "kubespray" {
            check.args(["--inventory", "hosts.yml"]);
        }
        if recorded["isGated"] == true {
            check.arg("--wait-for-pods");
            assert!(went_well && recorded["cordoned"] == json!([]), "{folder:?}");
            assert!(!list(&recorded["waitedFor"]).is_empty(), "{folder:?}");
            assert!(recorded["cordonedWhileBlocked"].as_array().is_none_or(Vec::is_empty));
        }
        assert_eq!(Run::of(&mut check).code, i32::from(!went_well), "{folder:?}");

        seen.insert((recorded["tool"].to_string(), went_well));
    }
    assert_eq!(seen.len(), 4, "each tool has a run that went well and one that did not");
}

#[test]
fn the_answer_agrees_with_each_recorded_run_of_a_real_controller() {
    let mut needless_stops = Vec::new();
    for entry in std::fs::read_dir(root().join("tests/controller-runs")).unwrap() {
        let folder = entry.unwrap().path();
        let recorded: Value =
            serde_json::from_slice(&std::fs::read(folder.join("outcome.json")).unwrap()).unwrap();
        let mut check = command();
        check.current_dir(&folder).args([
            "--snapshot",
            "snapshot.json",
            "--allow-missing=pdb",
            "-o",
            "json",
        ]);
        let report = Run::of(check.args(list(&recorded["arguments"]).iter().map(text))).json();
        let name = folder.file_name().unwrap().to_str().unwrap();
        match (recorded["upgrade"] == "finished", report["go"] == true) {
            (false, true) => panic!("{name} is a false go"),
            (true, false) => needless_stops.push(format!("{name} {}", text(&report["verdict"]))),
            _ => {}
        }
    }
    needless_stops.sort();
    let known = [
        // The drain does time out. The machine is then deleted with its pod.
        "cluster-api-drain-timeout blocked",
        "cluster-autoscaler-from-zero at-risk",
        "cluster-autoscaler-zone-grows at-risk",
    ];
    assert_eq!(needless_stops, known);
}
