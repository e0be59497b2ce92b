//! Kubeconfig files, and kubectl's global flags.

use serde_json::json;

use crate::{
    mock::{Mock, TOKEN, kubeconfig, run_with},
    support::*,
};

const CLOSED: &str = "http://127.0.0.1:1";

fn healthy() -> Mock {
    Mock::failing(|_| None)
}

#[test]
fn kubeconfig_lists_contexts_and_impersonation_work_as_in_kubectl() {
    let mock = healthy();
    let other =
        json!({"contexts": [{"name": "other", "context": {"cluster": "mock", "user": "mock"}}]});
    let folder = folder(&vec![file("a", other), file("b", kubeconfig(&mock.url))]);
    let list = std::env::join_paths(["absent", "a", "b"].map(|name| folder.path().join(name)));
    let args = ["--context", "other", "--as", "jo", "--as-group", "ops"];
    assert_eq!(
        Run::of(command().env("KUBECONFIG", list.unwrap()).args(args)).header()["context"],
        "other"
    );
    let headers = &mock.requests()[0].headers;
    assert!(headers.contains("impersonate-user: jo") && headers.contains("impersonate-group: ops"));
}

#[test]
fn a_missing_or_broken_kubeconfig_is_named_without_its_content() {
    Run::of(&mut command()).assert_refused("found no kubeconfig");
    run_with(&format!("users: [{{token: {TOKEN}"), &mut command()).assert_refused("malformed");
    for what in ["context", "cluster", "user"] {
        healthy().run(&[&format!("--{what}"), "typo"]).assert_refused(&format!("no {what} `typo`"));
    }
}

#[test]
fn cluster_and_user_outrank_those_of_the_context() {
    let mock = healthy();
    let mut config = kubeconfig(CLOSED);
    config["clusters"]
        .as_array_mut()
        .unwrap()
        .push(json!({"name": "b", "cluster": {"server": mock.url}}));
    config["users"].as_array_mut().unwrap().push(json!({"name": "b", "user": {"token": "second"}}));
    let run = run_with(&config, command().args(["--cluster", "b", "--user=b"]));
    assert!(run.header()["context"].is_null());
    assert!(mock.requests()[0].headers.contains("bearer second"));
}

#[test]
fn a_server_and_a_token_need_no_kubeconfig_and_only_the_server_is_repeated() {
    let mock = healthy();
    for format in ["table", "markdown", "json", "junit", "script", "prometheus"] {
        let flags = ["-s", &mock.url, "--token", TOKEN, "-o", format];
        let output = Run::of(program().args(flags)).all_output();
        assert!(output.contains("drain") && !output.contains(TOKEN), "{format}: {output}");
        assert!(
            format != "script" || output.contains(&format!("kubectl --server {} -n", mock.url))
        );
    }
    assert!(mock.requests().iter().all(|request| request.headers.contains(TOKEN)));
    mock.run(&["--token", "two\nlines"]).assert_refused("line break");
}

#[test]
fn flags_that_do_not_bear_on_a_drain_narrow_nothing() {
    let mock = healthy();
    let flags =
        "-n shop -v 2 --v=3 --vmodule=a=1 --cache-dir x --match-server-version --chunk-size 0";
    assert!(mock.run(&flags.split(' ').collect::<Vec<_>>()).items() == expected());
    assert!(mock.requests().iter().all(|request| !request.query.contains("limit")));
}
