//! A profile in a file, and the settings of a tool that the config file can give.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Case, Run, command, list, root, run, text};
use crate::what_if::healthy;

#[test]
fn a_copy_of_each_built_in_profile_gives_the_same_report() {
    let case = Case::named("pdb-single-replica");
    for entry in fs::read_dir(root().join("profiles")).unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_str().unwrap();
        case.write("own.yaml", &fs::read_to_string(&file).unwrap());
        assert_eq!(
            case.report("--profile own.yaml"),
            case.report(&format!("--profile {name}")),
            "{name}"
        );
    }
}

#[test]
fn a_profile_starts_from_a_built_in_one_and_keeps_its_ways() {
    let case = healthy();
    case.write(
        "acme.yaml",
        "extends: kubespray\ntimeout: 0\ngracePeriod: null\nadvice: {pause: 'nap {seconds}'}\n",
    );
    let drain = &case.report("--profile ./acme.yaml")["drain"];
    assert_eq!((&drain["profile"], &drain["attempts"]), (&json!("acme"), &json!(4)));
    assert_eq!(drain["flags"], json!(["--ignore-daemonsets", "--force", "--delete-emptydir-data"]));
    let shown = Run::of(command().current_dir(&case.folder).args(["profiles", "acme.yaml"])).out;
    assert!(shown.contains("nap 120") && shown.contains("-e drain_timeout=3600s"), "{shown}");

    case.write(
        "hosts.ini",
        "[kube_node]\nn1\n[kube_control_plane]\nn2\n[all:vars]\ndrain_retries=7\n",
    );
    assert_eq!(case.report("--profile acme.yaml --inventory hosts.ini")["drain"]["attempts"], 8);
}

#[test]
fn its_advice_and_commands_appear_like_any_others() {
    let own = "--demo --profile examples/profile.yaml -o json";
    let slow = run(&format!("{own} --timeout 5s")).json();
    assert!(slow["plan"]["settings"].to_string().contains("upgrade-nodes.sh --drain-timeout"));

    let case = healthy();
    fs::copy(root().join("examples/profile.yaml"), case.folder.path().join("acme.yaml")).unwrap();
    let batches = case.report("--profile acme.yaml --batch n1 --batch n2");
    let commands: Vec<_> = list(&batches["plan"]["run"]["commands"]).iter().map(text).collect();
    assert_eq!(
        commands,
        ["n1", "n2"].map(|node| format!("upgrade-nodes.sh --parallel 1 --nodes {node}"))
    );
    let resumed = case.report("--profile acme.yaml --resume --to-version 1.35");
    assert!(
        text(&resumed["resume"]["next"][0]["commands"][0])
            .starts_with("upgrade-nodes.sh --parallel 1 --nodes n1,n2")
    );

    let next = run("--demo --profile examples/profile.yaml").out.replace("\\\n", "");
    assert!(!next.contains("--profile=acme") && next.contains("examples/profile.yaml"), "{next}");
}

#[test]
fn a_null_unsets_any_key_and_an_option_takes_the_hosts() {
    let case = healthy();
    let each = "up --nodes={hosts} ${USER} -o jsonpath='{range .items[*]}{end}'";
    let own =
        json!({"extends": "kubespray", "timeout": null, "advice": null, "batches": {"each": each}});
    case.write("own.yaml", &own.to_string());
    let report = case.report("--profile own.yaml --batch n1 --batch n2");
    assert_eq!(report["drain"]["limitSeconds"], Value::Null);
    let commands = list(&report["plan"]["run"]["commands"]);
    assert!(commands.contains(&json!(each.replace("{hosts}", "n2"))), "{commands:?}");
}

#[test]
fn a_mistake_in_a_profile_names_its_place() {
    let case = healthy();
    for (content, words) in [
        ("title: a\ntimeuot: 5m\n", "own.yaml:2: unknown field `timeuot`"),
        ("version: 2\nfuture: key\n", "reads profile format 1 only"),
        ("extends: kubspray\n", "did you mean `kubespray`"),
        ("retries: -1\n", "retries cannot be -1"),
        ("maxUnavailable: 0\n", "maxUnavailable must be"),
        ("name: auto\n", "cannot be a profile's name"),
        ("advice: {timeout: \"a\\nb\"}\n", "has a line break"),
        ("", "holds no profile"),
        ("extends: kubectl\n", "leave it out to start from plain kubectl"),
        ("extends: kubespray\ngracePeriodd: null\n", "own.yaml:2: unknown field `gracePeriodd`"),
        ("advice: {timeout: 'wait {secs}'}\n", "`{secs}` stands for nothing"),
        ("batches: {each: 'up {host}'}\n", "`{host}` stands for nothing"),
        ("resume: {commands: ['up \"{hosts}\"']}\n", "`{hosts}` cannot be filled in"),
    ] {
        case.write("own.yaml", content);
        case.run("--profile own.yaml").assert_refused(&[words]);
    }
    case.run("--profile ./missing.yaml").assert_refused(&["missing.yaml"]);
    case.write("own.yaml", "timeout: 1m\n");
    case.run("--profile own.yaml -o json=own.yaml").assert_refused(&["is an input"]);
}

#[test]
fn the_config_gives_a_profile_beside_it_the_retries_and_the_target() {
    let case = healthy();
    fs::create_dir(case.folder.path().join("team")).unwrap();
    case.write("team/acme.yaml", "timeout: 1m\n");
    case.write(
        "team/config.yaml",
        "profile: acme.yaml\nretries: 2\nretryDelay: 30s\ntoVersion: 1.40\n",
    );
    let drain = |words: &str| -> Value {
        case.report(&format!("--config team/config.yaml {words}"))["drain"].clone()
    };
    let own = drain("");
    assert_eq!(
        [&own["profile"], &own["attempts"], &own["toVersion"]],
        [&json!("acme"), &json!(3), &json!("1.40")]
    );
    assert_eq!(own["limitSeconds"], 3 * 60 + 2 * 30);
    assert_eq!(drain("--to-version 1.35")["toVersion"], "1.35");
}
