//! Holds the commands that reports print to what they did when the lab ran them.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Run, command, list, root, text};

fn read(path: &Path) -> Value {
    serde_saphyr::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn printed(folder: &Path, words: &str) -> Value {
    let mut check = command();
    let report =
        Run::of(check.current_dir(folder).args(words.split(' ')).args(["-o", "json"])).json();
    let run = if report["resume"].is_null() {
        &report["plan"]["run"]
    } else {
        &report["resume"]["next"][0]
    };
    run["commands"].clone()
}

#[test]
fn ansible_commands_drain_the_right_hosts_and_reach_all_of_etcd() {
    let folder = root().join("tests/tool-commands");
    let (checks, outcomes) =
        (read(&folder.join("checks.yaml")), read(&folder.join("outcome.json")));
    assert_eq!(list(&checks).len(), list(&outcomes).len());
    for (check, outcome) in list(&checks).iter().zip(list(&outcomes)) {
        let (about, runs) = (&check["about"], list(&outcome["runs"]));
        let words = format!("--profile {} {}", text(&check["tool"]), text(&check["run"]));
        let recorded: Value = runs.iter().map(|run| run["command"].clone()).collect();
        assert_eq!(printed(&folder, &words), recorded, "run tests/lab/commandlab again: {about}");

        let drains =
            runs.iter().map(|run| run["drains"].clone()).filter(|hosts| hosts != &json!([]));
        assert_eq!(drains.collect::<Value>(), check["drains"], "{about}");
        for host in list(&check["etcd"]) {
            assert!(runs.iter().any(|run| list(&run["etcd"]).contains(host)), "{host}: {about}");
        }
    }
}

#[test]
fn a_batch_of_more_than_five_gets_its_forks() {
    let folder = root().join("tests/tool-commands");
    let words =
        "--snapshot untouched.json --profile kubespray --batch w1,w2,w3,w4,w5,w6 --batch w7";
    let commands = printed(&folder, words);
    assert!(text(&commands[1]).ends_with("serial=6 --forks 6"), "{commands}");
    assert!(text(&commands[2]).ends_with("serial=1"), "{commands}");
}

#[test]
fn kubeadms_commands_finished_a_real_upgrade_that_was_interrupted_twice() {
    let folder = root().join("tests/resumed-upgrade");
    let outcome = read(&folder.join("outcome.json"));
    assert_eq!(list(&outcome["interruptions"]).len(), 2);
    for point in list(&outcome["interruptions"]) {
        let words = format!(
            "--snapshot {} --profile kubeadm --timeout 2m --resume",
            text(&point["snapshot"])
        );
        assert_eq!(printed(&folder, &words), point["commands"]);
        assert_eq!(point["exit"], 0);
    }
    let of_kubernetes =
        list(&outcome["images"]).iter().filter(|image| text(image).contains("/kube-"));
    let versions: Vec<&str> = of_kubernetes.chain(list(&outcome["kubelets"])).map(text).collect();
    assert!(versions.len() == 5 && versions.iter().all(|own| own.ends_with(text(&outcome["to"]))));
    assert_eq!(outcome["cordoned"], json!([]));
    assert_eq!(list(&outcome["watch"]).last().unwrap(), "exit 0");
}
