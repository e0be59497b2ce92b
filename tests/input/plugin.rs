//! Credential plugins, played by shell scripts.

use std::{fs, process::Stdio, thread, time::Duration};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    mock::{Fault, Mock, TOKEN, kubeconfig, run_with},
    support::*,
};

/// The script runs in `home`.
fn config(mock: &Mock, home: &TempDir, script: &str) -> Value {
    let mut config = kubeconfig(&mock.url);
    let script = format!("cd {}; {script}", home.path().display());
    config["users"][0]["user"] = json!({"exec": {
        "apiVersion": "client.authentication.k8s.io/v1", "command": "sh", "args": ["-c", script],
        "interactiveMode": "Never", "installHint": "Get it from the wiki."}});
    config
}

fn answering(expiry: &str) -> String {
    let credential = json!({"status": {"token": TOKEN, "expirationTimestamp": expiry}});
    format!("echo \"$KUBERNETES_EXEC_INFO\" >> runs; echo '{credential}'")
}

fn runs(home: &TempDir) -> usize {
    fs::read_to_string(home.path().join("runs")).unwrap().matches("ExecCredential").count()
}

#[test]
fn it_runs_once_for_a_check_and_once_for_a_whole_wait() {
    for args in [&["snapshot"][..], &["verify", "worker-1", "--wait", "3s"]] {
        let (mock, home) = (Mock::failing(|_| None), TempDir::new().unwrap());
        let config = config(&mock, &home, &answering("2020-01-01T00:00:00Z"));
        assert_ne!(run_with(&config, program().args(args)).0.status.code(), Some(2));
        assert_eq!(runs(&home), 1);
        assert!(mock.requests().iter().all(|request| request.headers.contains(TOKEN)));
    }
}

#[test]
fn it_runs_again_after_a_refusal_whatever_the_expiry_says() {
    for expiry in ["2020-01-01T00:00:00Z", "2999-01-01T00:00:00Z"] {
        let mock = Mock::failing(|request| {
            (request.path.ends_with("/pods") && request.earlier == 0).then_some(Fault::Status(401))
        });
        let home = TempDir::new().unwrap();
        let run = run_with(&config(&mock, &home, &answering(expiry)), &mut command());
        assert_eq!((run.0.status.code(), runs(&home)), (Some(0), 2));
    }
}

#[test]
fn a_credential_that_is_always_refused_is_not_fetched_again_and_again() {
    let (mock, home) = (Mock::failing(|_| Some(Fault::Status(401))), TempDir::new().unwrap());
    let config = config(&mock, &home, &answering("2999-01-01T00:00:00Z"));
    run_with(&config, &mut command()).assert_refused("rejected the credential");
    assert_eq!(runs(&home), 2);
}

#[test]
fn a_wait_outlives_a_renewal_that_fails_of_a_credential_without_an_expiry() {
    // The server is busy, and then refuses the first token. The plugin fails once, and gives the third.
    let script = r#"echo ExecCredential >> runs; run=$(wc -l < runs | tr -d ' ')
        [ "$run" != 2 ] && echo "{\"status\": {\"token\": \"token-$run\"}}""#;
    let mock = Mock::failing(|request| {
        let status = if request.earlier < 6 { 503 } else { 401 };
        request.headers.contains("token-1").then_some(Fault::Status(status))
    });
    let home = TempDir::new().unwrap();
    let words = ["--wait=2m", "--fail-on=never", "cp-1"];
    let run = run_with(&config(&mock, &home, script), program().args(words));
    assert_eq!((run.0.status.code(), runs(&home)), (Some(0), 3), "{}", run.stderr());
}

#[test]
fn its_own_message_is_shown_and_its_output_is_not() {
    let (mock, home) = (Mock::failing(|_| None), TempDir::new().unwrap());
    let run = |script: String| run_with(&config(&mock, &home, &script), &mut command());
    run(format!("echo {TOKEN}; echo Run sso login >&2; exit 1")).assert_refused("Run sso login");
    run(format!("echo '[{TOKEN}'")).assert_refused("gave no credential");
    let mut absent = config(&mock, &home, "");
    absent["users"][0]["user"]["exec"]["command"] = "no-such-plugin".into();
    run_with(&absent, &mut command()).assert_refused("Get it from the wiki.");
}

/// The child that it starts keeps our standard error open, so that closes only once both are gone.
const HANGING: &str = "touch started; sleep 600; true";

#[test]
fn one_that_hangs_is_stopped_with_its_children() {
    let (mock, home) = (Mock::failing(|_| None), TempDir::new().unwrap());
    run_with(&config(&mock, &home, HANGING), command().arg("--request-timeout=1s"))
        .assert_refused("did not finish within 1s");
}

#[test]
fn it_does_not_outlive_a_check_that_is_ended() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::os::unix::process::ExitStatusExt;

    let (mock, home) = (Mock::failing(|_| None), TempDir::new().unwrap());
    let path = home.path().join("config");
    fs::write(&path, config(&mock, &home, HANGING).to_string()).unwrap();
    let mut check = command();
    let check =
        check.env("KUBECONFIG", path).stdin(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    while !home.path().join("started").exists() {
        thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&check), Signal::TERM).unwrap();
    assert_eq!(check.wait_with_output().unwrap().status.signal(), Some(Signal::TERM.as_raw()));
}
