//! Input that would never end, or would not fit in memory.

use std::process::Command;

use crate::support::*;

#[test]
fn an_endless_file_is_refused_wherever_one_is_read() {
    for flags in [
        "--snapshot /dev/zero",
        "--demo --config /dev/zero",
        "--demo --rules /dev/zero",
        "--demo --profile kubespray --inventory /dev/zero",
        "--demo --profile kubespray --inventory tests/inventories/ini/inventory.ini -e @/dev/zero",
        "--kubeconfig /dev/zero",
        "--server https://127.0.0.1:1 --certificate-authority /dev/zero",
    ] {
        Run::of(program().args(flags.split(' '))).assert_refused("the limit of");
    }
}

#[test]
fn endless_small_objects_are_refused_within_a_gigabyte() {
    let set = r#"{"apiVersion":"apps/v1","kind":"ReplicaSet","metadata":{"name":"a"}}"#;
    let script = format!("ulimit -v 1000000; yes '{set}' | \"$0\" --snapshot -");
    Run::of(Command::new("sh").args(["-c", &script, BINARY])).assert_refused("limit of 500000");
}

#[test]
fn yaml_past_the_parsers_limits_is_refused_in_words() {
    let long = format!("all:\n  vars:\n    a: [{}]\n", "1,".repeat(250_000));
    let bomb = (0..12).map(|n| format!("a{}: &a{0} [{}]\n", n + 1, format!("*a{n},").repeat(9)));
    let ranges = (0..30).map(|group| format!("[g{group}]\nh[1:50000]\n"));
    let home = folder(&vec![
        file("long.yml", long),
        file("bomb.yml", format!("a0: &a0 x\n{}", bomb.collect::<String>())),
        file(
            "many.yml",
            "{id: a, severity: risk, subject: pod, when: a, message: a}\n---\n".repeat(1100),
        ),
        file("ranges.ini", ranges.collect::<String>()),
    ]);
    for (flags, words) in [
        ("--profile kubespray -i long.yml", "limit of 250000 keys and values"),
        ("--profile kubespray -i bomb.yml", "the YAML is over the limit of"),
        ("--profile kubespray -i ranges.ini", "limit of 1000000 mentions"),
        ("--config long.yml", "limit of 250000 keys and values"),
        ("--rules many.yml", "limit of 1024 documents"),
    ] {
        Run::of(program().current_dir(&home).arg("--demo").args(flags.split(' ')))
            .assert_refused(words);
    }
}
