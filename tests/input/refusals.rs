//! A go does not rest on what the API server refused to show.

use std::fs;

use serde_json::{Value, json};

use crate::{
    mock::{Fault, Mock, kubeconfig, run_with},
    support::*,
};

/// Only cp-1 of the recorded cluster drains as it is.
const GO: &str = "cp-1 --timeout 5m";
const RULE: &str =
    "{id: a, severity: blocker, subject: cluster, message: a, when: resources.all.size() > 0,
  reads: {all: {resource: certificates.cert-manager.io, kind: Certificate}}}";

fn refusing(plural: &'static str) -> Mock {
    let certificate = json!({"apiVersion": "cert-manager.io/v1", "kind": "Certificate", "metadata": {"name": "a"}});
    let items = [recorded(), vec![certificate]].concat();
    Mock::serving(items, move |request| {
        request.path.ends_with(plural).then_some(Fault::Status(403))
    })
}

fn check(mock: &Mock, words: &str) -> Run {
    run_with(&kubeconfig(&mock.url), program().args(words.split_whitespace()))
}

#[track_caller]
fn assert_exits(run: &Run, code: i32) {
    assert_eq!(run.0.status.code(), Some(code), "{}", run.all_output());
}

#[test]
fn a_refused_kind_ends_a_go_and_not_a_no_go() {
    for plural in ["validatingwebhookconfigurations", "resourcequotas", "deployments"] {
        let mock = refusing(plural);
        check(&mock, GO).assert_refused(&format!("--allow-missing {plural}"));
        assert_exits(&check(&mock, &format!("{GO} --allow-missing {plural}")), 0);
        assert_exits(&check(&mock, "--timeout 5m"), 1);
    }
}

#[test]
fn a_refused_kind_that_no_drain_depends_on_is_only_reported() {
    for plural in ["horizontalpodautoscalers", "runtimeclasses", "replicationcontrollers"] {
        let mock = refusing(plural);
        let run = check(&mock, GO);
        assert_exits(&run, 0);
        assert!(run.all_output().contains(&format!("may not list {plural}")));
        check(&mock, &format!("{GO} --require-complete")).assert_refused(plural);
    }
}

#[test]
fn a_refusal_counts_in_a_saved_snapshot_also_of_the_first_release() {
    let rule = folder(&vec![file("rule.yaml", RULE)]);
    let rule = format!("--rules {}", rule.path().join("rule.yaml").display());
    for (plural, name, rule) in [
        ("resourcequotas", "resourcequotas", ""),
        ("certificates", "certificates.cert-manager.io", &*rule),
    ] {
        let mock = refusing(plural);
        check(&mock, &format!("{GO} {rule}")).assert_refused(&format!("--allow-missing {name}"));
        let saved = check(&mock, &format!("snapshot {rule}")).snapshot();
        let mut old = saved.clone();
        for gap in old["drainPreflight"]["gaps"].as_array_mut().unwrap() {
            gap.as_object_mut().unwrap().remove("refused");
        }
        for snapshot in [saved, old] {
            let folder = folder(&vec![file("saved.json", Value::to_string(&snapshot))]);
            let words = format!("{GO} {rule} --snapshot {}", folder.path().display());
            check(&mock, &words).assert_refused(&format!("--allow-missing {name}"));
            assert_exits(&check(&mock, &format!("{words} --allow-missing {name}")), 0);
        }
    }
}

#[test]
fn a_refusal_counts_in_the_output_of_kubectl() {
    let error = "Error from server (Forbidden): cannot list resource \"resourcequotas\"\n";
    let folder = folder(&Vec::new());
    fs::write(folder.path().join("dump.json"), format!("{RECORDED}{error}")).unwrap();
    let words = format!("{GO} --snapshot {}", folder.path().display());
    Run::of(program().args(words.split(' '))).assert_refused("--allow-missing resourcequotas");
}
