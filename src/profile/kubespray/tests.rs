use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;

use super::*;
use crate::profile::{Profile, inventory};

const THREE_HOSTS: &str = "[kube_control_plane]\nc1\n[kube_node]\nw1\nw2\n";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inventories").join(name)
}

fn read(path: &Path, extra: &[&str]) -> Result<(Hosts, DrainOptions)> {
    let mut profile = Profile::named("kubespray")?;
    let extra: Vec<_> = extra.iter().map(ToString::to_string).collect();
    Ok((profile.read_inventory(path, &extra, true)?, profile.options))
}

/// Reads a folder with these files, and `THREE_HOSTS` unless they replace it.
fn read_files(files: &[(&str, &str)], extra: &[&str]) -> Result<(Hosts, DrainOptions)> {
    let folder = tempfile::tempdir()?;
    for (name, text) in [("hosts.ini", THREE_HOSTS)].iter().chain(files) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap())?;
        fs::write(path, text)?;
    }
    read(folder.path(), extra)
}

#[track_caller]
fn assert_refused(files: &[(&str, &str)], extra: &[&str], words: &[&str]) {
    let error = format!("{:#}", read_files(files, extra).unwrap_err());
    assert!(words.iter().all(|word| error.contains(word)), "{error}");
}

/// tests/live holds each `expected.json` against real `ansible-playbook`.
#[test]
fn fixtures_give_what_ansible_gives() {
    for name in ["ini/inventory.ini", "yaml/hosts.yaml", "old-names/hosts", "folder/sources"] {
        let (hosts, DrainOptions { flags, procedure, .. }) = read(&fixture(name), &[]).unwrap();
        let Amount::Count(size) = procedure.max_unavailable else { panic!("{name}") };
        let found = serde_json::json!({
            "controlPlane": hosts.control_plane,
            "batches": hosts.workers.chunks(size as usize).collect::<Vec<_>>(),
            "drain_timeout": format!("{}s", flags.timeout),
            "drain_grace_period": flags.grace_period.unwrap_or(-1),
            "drain_pod_selector": flags.pod_selector,
            "drain_retries": procedure.retries,
            "drain_retry_delay_seconds": procedure.retry_delay,
        });
        let expected = fs::read(fixture(name).with_file_name("expected.json")).unwrap();
        assert_eq!(
            found,
            serde_json::from_slice::<serde_json::Value>(&expected).unwrap(),
            "{name}"
        );
    }
}

#[test]
fn extra_vars_outrank_the_inventory_and_the_last_one_wins() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("extra.yml");
    fs::write(&file, "drain_timeout: 50s\nserial: [3, 3]").unwrap();
    let extra = ["drain_timeout=1s drain_retries=9", &format!("@{}", file.display())];
    let (_, options) = read(&fixture("ini/inventory.ini"), &extra).unwrap();
    assert_eq!((options.flags.timeout, options.procedure.retries), (50, 9));
    assert_eq!(options.procedure.max_unavailable, Amount::Count(3));
}

#[test]
fn switches_change_the_procedure() {
    let vars = "drain_fallback_enabled: yes\ndrain_fallback_retries: 1\ndrain_timeout: 9s\n\
                upgrade_node_always_cordon: true\nupgrade_node_fail_if_drain_fails: false";
    let procedure = read_files(&[("group_vars/all.yml", vars)], &[]).unwrap().1.procedure;
    assert_eq!(procedure.fallback, Some(Fallback { timeout: 730, grace_period: Some(300) }));
    assert_eq!((procedure.at_timeout, procedure.skips.len()), (AtTimeout::Force, 0));
}

#[test]
fn serial_becomes_a_number_of_workers() {
    let files = [("hosts.ini", "[kube_node]\nw[1:100]")];
    for (serial, size) in [("29%", 28), ("0%", 1), ("0", 100), ("7", 7), ("500", 100)] {
        let (_, options) = read_files(&files, &[&format!("serial={serial}")]).unwrap();
        assert_eq!(options.procedure.max_unavailable, Amount::Count(size), "{serial}");
    }
}

#[test]
fn a_host_that_is_not_drained_is_left_out_with_its_variables() {
    let files = [("host_vars/w1.yml", "drain_nodes: false\ndrain_timeout: '{{ x }}'")];
    assert_eq!(read_files(&files, &[]).unwrap().0.workers, ["w2"]);
}

#[test]
fn a_value_that_cannot_be_resolved_names_its_variable_file_and_remedy() {
    for (vars, words) in [
        ("drain_timeout: '{{ long }}'", ["`drain_timeout`", "Jinja", "-e drain_timeout="]),
        (
            "drain_retries: !vault |\n  $ANSIBLE_VAULT;1.1\n  30",
            ["drain_retries", "encrypted", "-e"],
        ),
        ("drain_timeout: 600", ["`drain_timeout`", "no duration", "=600s"]),
        ("drain_timeout: 15m", ["`drain_timeout`", "after 120s", "-e drain_timeout=900s"]),
        ("drain_grace_period: 5m", ["`drain_grace_period`", "whole number", "-e"]),
        ("drain_nodes: 'false'", ["`drain_nodes`", "boolean", "-e '{\"drain_nodes\": false}'"]),
        ("serial: 1", ["`serial`", "no effect", "-e serial="]),
        ("kube_override_hostname: '{{ ansible_fqdn }}'", ["kube_override_hostname", "plain", "-e"]),
    ] {
        let words = [&words[..], &["all.yml"]].concat();
        assert_refused(&[("group_vars/all.yml", vars)], &[], &words);
    }
}

#[test]
fn extra_vars_settle_what_the_inventory_leaves_open() {
    let vault = ("group_vars/all/vault.yml", "$ANSIBLE_VAULT;1.1;AES256\n3030");
    let uneven = ("host_vars/w2.yml", "drain_timeout: 30s\nserial: 1");
    assert_refused(&[vault], &[], &["vault.yml", "drain_preflight_ignore_vault"]);
    assert_refused(&[uneven], &[], &["`drain_timeout` differs", "c1 (the default)", "w2.yml"]);
    let extra = ["drain_preflight_ignore_vault=true", r#"{"drain_timeout": "2m", "serial": 2}"#];
    assert_eq!(read_files(&[vault, uneven], &extra).unwrap().1.flags.timeout, 120);
}

#[test]
fn batches_of_different_sizes_are_refused() {
    assert_refused(&[], &[r#"{"serial": [1, 2]}"#], &["`serial`", "different sizes"]);
    let hosts = ("hosts.ini", "[kube_node]\nw0 drain_nodes=False\nw[1:3]");
    assert_refused(&[hosts], &["serial=2"], &["`drain_nodes: false`", "different sizes"]);
}

#[test]
fn a_broken_inventory_is_refused() {
    for (name, text, words) in [
        ("hosts.ini", "[kube_node]\nw1 oops", "line 2: expected name=value"),
        ("hosts.ini", "[kube_node:kids]", "line 1: expected [group]"),
        ("hosts.ini", "[a:children]\nb\n[b:children]\na", "form a loop"),
        ("hosts.ini", "[kube_node:children]\nrack", "`rack` has no section"),
        ("hosts.ini", "[web]\nw1", "no hosts in the groups"),
        ("hosts.ini", "all:\n  hosts:", "looks like YAML"),
        ("hosts.yml", "kube_node:\n  host:\n    w1:", "not `host`"),
        ("hosts.yml", "plugin: aws_ec2", "ansible-inventory"),
        ("hosts.py", "#!/usr/bin/env python", "ansible-inventory"),
        ("group_vars/all.yml", "- a list", "expected a mapping"),
        ("group_vars/all.yml", "drain_nodes: false", "nothing is drained"),
    ] {
        assert_refused(&[(name, text)], &[], &[words]);
    }
    assert_refused(&[], &["serial"], &["name=value"]);
}

#[test]
fn files_saved_on_windows_read_the_same() {
    let hosts = format!("\u{feff}{}", THREE_HOSTS.replace('\n', "\r\n"));
    let [(windows, options), (usual, usual_options)] =
        [&[("hosts.ini", &*hosts)][..], &[]].map(|files| read_files(files, &[]).unwrap());
    assert_eq!(
        (windows.names, windows.control_plane, windows.workers, options),
        (usual.names, usual.control_plane, usual.workers, usual_options)
    );
}

proptest! {
    #[test]
    fn no_host_is_upgraded_twice(
        text in r"((\[(kube_node|kube-master|all|a)(:children|:vars)?\]|a|kube_node|w\[[0-3]:[0-3]\]|[ -~]{0,9})\n){0,9}"
    ) {
        let hosts = inventory::from_ini(&text).and_then(|mut it| apply(&mut it, &mut DrainOptions::default()));
        if let Ok(Hosts { control_plane, workers, .. }) = hosts {
            let distinct: HashSet<_> = control_plane.iter().chain(&workers).collect();
            prop_assert_eq!(distinct.len(), control_plane.len() + workers.len());
        }
    }
}
