//! What a check assumes, and refuses, when it is given no option for it.

use std::fs;

use serde_json::{Value, json};

use crate::{
    cluster::nodes,
    support::{Case, Run, command, finding, list, outcome, run, text},
};

const EKS: &str = "eks.amazonaws.com/nodegroup";

fn healthy() -> Case {
    nodes("n1 n2 n3").web("n1 n2 n3", "1")
}

fn with_empty_dir(case: Case) -> Case {
    case.set("Pod", "web-0", json!({"spec": {"volumes": [{"name": "tmp", "emptyDir": {}}]}}))
}

#[test]
fn without_a_word_about_the_drain_it_goes_by_the_tool_that_the_nodes_show() {
    let case = with_empty_dir(healthy()).label("Node", "", EKS, "pool");
    let report = case.report("");
    assert_eq!(report["drain"]["profile"], "eks");
    assert_eq!(report["drain"]["blockedForKubectl"], json!(["n1"]));
    for words in ["eks upgrades them", "Plain kubectl drain would fail on n1"] {
        assert!(text(&report["headline"]).contains(words), "{}", report["headline"]);
    }
    assert_eq!(case.report("--max-unavailable 1")["drain"]["profile"], "eks");

    case.write("config.yaml", "drain: {timeout: 5m}");
    for words in ["--profile kubectl", "--timeout 5m", "--config config.yaml", "--keep-cordoned"] {
        let report = case.report(words);
        assert_eq!(report["drain"]["profile"], Value::Null, "{words}");
        assert_eq!(report["nodes"][0]["verdict"], "blocked", "{words}");
    }
}

#[test]
fn the_mark_of_kured_alone_chooses_no_profile() {
    let case = healthy().app("DaemonSet", "kured", "n1 n2 n3", "0").program(
        "DaemonSet",
        "kured",
        json!({"name": "kured", "image": "ghcr.io/kubereboot/kured:1.17.0"}),
    );
    assert_eq!(case.report("")["drain"]["profile"], Value::Null);
    assert_eq!(case.report("--profile auto")["drain"]["profile"], "kured");
}

#[test]
fn the_tools_own_variable_is_the_target() {
    let case = healthy();
    case.write("kubespray.ini", "[kube_node]\nn[1:3]\n[all:vars]\nkube_version=1.37.0\n");
    case.write("rke2.ini", "[masters]\nn3\n[workers]\nn1\nn2\n[k8s_cluster:children]\nmasters\nworkers\n[all:vars]\nrke2_version=v1.37.0+rke2r1\n");
    for (tool, variable) in [("kubespray", "kube_version"), ("rke2", "rke2_version")] {
        let words = format!("--profile {tool} -i {tool}.ini");
        assert_eq!(case.outcome(&words), "blocked skipped-minor-version", "{tool}");
        for more in [&format!("-e {variable}=v1.35.2"), "--to-version 1.35"] {
            let report = case.report(&format!("{words} {more}"));
            assert_eq!(report["drain"]["toVersion"], "1.35", "{tool} {more}");
            assert_eq!(outcome(&report), "drains", "{tool} {more}");
        }
        case.run(&format!("{words} -e {variable}={{{{newest}}}}"))
            .assert_refused(&[variable, "Jinja"]);
        case.run(&format!("{words} -e {variable}=stable"))
            .assert_refused(&["no Kubernetes version"]);
    }
    assert_eq!(case.batches("--profile rke2 -i rke2.ini"), "n3 n1 n2");
    let report =
        case.report("--profile rke2 -i rke2.ini -e rke2_drain_additional_args=--timeout=9s");
    assert_eq!(report["drain"]["limitSeconds"], 101 * 9 + 100 * 15);
}

#[test]
fn a_waiver_expires_by_the_calendar_and_an_old_snapshot_is_called_old() {
    let in_2020 = json!({"status": {"conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": "2020-01-01T00:00:00Z"}], "startTime": "2020-01-01T00:00:00Z"}});
    let case = with_empty_dir(healthy()).set("Node", "", in_2020.clone()).set("Pod", "", in_2020);
    for (expires, status, code) in [("2020-06-01", "expired", 1), ("9999-01-01", "applied", 0)] {
        case.write(
            "config.yaml",
            &format!(
                "waivers: [{{rule: empty-dir, objects: ['*'], reason: x, expires: {expires}}}]"
            ),
        );
        let run = case.run("--config config.yaml -o json");
        assert_eq!(run.json()["waivers"][0]["status"], status);
        assert_eq!(run.code, code);
        assert!(run.err.contains("days old (2020-01-01"), "{}", run.err);
    }
    assert_eq!(run("--demo").err, "");
    let now = jiff::Timestamp::now().to_string();
    assert_eq!(
        healthy().set("Node", "n1", json!({"metadata": {"creationTimestamp": now}})).run("").err,
        ""
    );
}

#[test]
fn the_headline_says_how_much_was_checked() {
    let headline = |words| text(&healthy().report(words)["headline"]).to_owned();
    assert!(
        headline("--batch n1 --batch n2")
            .starts_with("2 nodes will drain. Only 2 of the cluster's 3 nodes were checked.")
    );
    assert!(
        headline("n1").starts_with("n1 will drain. Only 1 of the cluster's 3 nodes was checked.")
    );
    assert!(
        headline("--pod-selector app=web").contains("Only pods that match app=web were checked.")
    );
    assert!(!headline("").contains("Only"));
    healthy().run("--pod-selector app=wbe").assert_refused(&["no pod matches", "app=wbe"]);
}

#[test]
fn people_are_shown_a_flag_and_no_drain_as_a_fix() {
    let case = with_empty_dir(healthy()).set(
        "Pod",
        "web",
        json!({"spec": {"terminationGracePeriodSeconds": 600}}),
    );
    let report = case.report("--timeout 40s");
    assert_eq!(finding(&report, "empty-dir")["fixes"][0]["flag"], "--delete-emptydir-data");
    for format in ["table", "markdown", "html", "junit", "sarif"] {
        let shown = case.run(&format!("--timeout 40s --all -o {format}")).out;
        assert!(!shown.contains("kubectl drain n"), "{format}: {shown}");
        assert!(shown.contains("delete-emptydir-data"), "{format}: {shown}");
    }
    let report = case.report("--timeout 40s --resume");
    let flags = list(&report["plan"]["flags"]).iter().map(text).collect::<Vec<_>>().join(" ");
    assert_ne!(report["plan"]["flags"], report["drain"]["flags"]);
    assert_eq!(report["resume"]["next"][0]["commands"][0], format!("kubectl drain n1 {flags}"));
}

#[test]
fn every_command_names_the_kubeconfig_that_the_check_was_given() {
    let report = Case::named("pdb-single-replica").report("n1 --kubeconfig /clusters/prod");
    let command = text(&report["plan"]["prepare"][0]["command"]);
    assert!(command.starts_with("kubectl --kubeconfig /clusters/prod "), "{command}");
}

#[test]
fn no_output_replaces_a_file_that_the_run_reads() {
    let case = healthy();
    let at = |name: &str| case.folder.path().join(name);
    for folder in ["k8s", "rules", "dump", "inventory/group_vars"] {
        fs::create_dir_all(at(folder)).unwrap();
    }
    let budget = case.items.last().unwrap().to_string();
    let inputs = [
        ("kubeconfig", "users: [{name: me, user: {client-key: key.pem}}]"),
        ("key.pem", "key"),
        ("config.yaml", "rules: [rules]"),
        ("rules/a.yaml", "{id: a, severity: notice, subject: node, when: 'false', message: a}"),
        ("inventory/hosts", "[kube_node]\nn1"),
        ("inventory/group_vars/all.yml", "drain_retries: 1"),
        ("extra.yml", "serial: 1"),
        ("k8s/pdb.json", &budget),
        ("dump/pdb.txt", &budget),
    ];
    for (name, content) in inputs {
        case.write(name, content);
    }
    let words = "--config config.yaml --profile kubespray -i inventory/hosts -e @extra.yml --what-if k8s --snapshot dump";
    let check = |output: &str| {
        Run::of(case.command(&format!("{words} {output}")).env("KUBECONFIG", at("kubeconfig")))
    };
    for (name, content) in inputs {
        check(&format!("-o json=./{name}")).assert_refused(&[name, "is an input"]);
        assert_eq!(fs::read_to_string(at(name)).unwrap(), content);
    }
    for _ in 0..2 {
        let run = check("-o html=dump/report.html -o json=dump/report.json -o sarif=k8s/out.sarif");
        assert_eq!(run.code, 0, "{}", run.err);
    }
    check("-o json=a -o html=./k8s/../a").assert_refused(&["same file"]);
    check("-o json=a -o html=absent/b").assert_refused(&["cannot write absent/b"]);
    check("-o json=a -o html=k8s").assert_refused(&["it is a folder"]);
    assert!(!at("a").exists());

    for words in [
        "snapshot kubeconfig --kubeconfig kubeconfig",
        "snapshot snapshot.json",
        "snapshot rules/a.yaml --rules rules",
    ] {
        case.run(words).assert_refused(&["is an input"]);
    }
    let mut piped = command();
    piped.current_dir(&case.folder).stdin(fs::File::open(at("snapshot.json")).unwrap());
    Run::of(piped.args(["--snapshot", "-", "-o", "json=snapshot.json"]))
        .assert_refused(&["is an input"]);
}

#[test]
fn two_snapshots_from_different_times_are_not_merged() {
    let earlier = || Case::named("waves-two");
    let check = |other: Case| {
        let path =
            other.write("other.json", &json!({"kind": "List", "items": other.items}).to_string());
        earlier().run(&format!("--snapshot {}", path.display()))
    };
    let renamed = |pod: &mut Value| {
        pod["metadata"]["name"] = json!(format!("{}x", text(&pod["metadata"]["name"])))
    };
    for later in [
        earlier().edit("Pod", "web", renamed),
        earlier().edit("Pod", "", renamed),
        earlier().set("Pod", "web", json!({"metadata": {"resourceVersion": "99999"}})),
    ] {
        check(later).assert_refused(&["different times"]);
    }
    assert_eq!(check(earlier()).code, 0);
    assert_eq!(check(earlier().without(&["Pod"])).code, 0);

    let case = earlier();
    case.write("saved.json", &case.saved());
    case.write("later.json", &case.saved().replacen("\"takenAt\":\"2026", "\"takenAt\":\"2027", 1));
    Run::of(command().current_dir(&case.folder).args([
        "--snapshot",
        "saved.json",
        "--snapshot",
        "later.json",
    ]))
    .assert_refused(&["different times"]);
}

#[test]
fn flags_may_come_before_a_subcommand_and_its_own() {
    let snapshot = "tests/cases/static-pods/snapshot.json";
    for words in [
        format!("--snapshot {snapshot} verify n1 --wait 0s"),
        format!("--wait 0s --force --snapshot={snapshot} -n verify verify n1"),
    ] {
        let run = run(&words);
        assert_eq!(run.code, 1, "{}", run.err);
        assert!(run.out.contains("kubectl cordon n1"), "{}", run.out);
    }
}
