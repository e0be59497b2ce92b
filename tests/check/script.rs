//! Fix commands and the plan's script, run by a real shell against a kubectl that only takes notes.
//! tests/live/test_script.py runs the script on a real control plane.
#![cfg(unix)]

use std::{fs, os::unix::fs::PermissionsExt, process::Command};

use serde_json::{Value, json};

use crate::{
    formats::{hostile_case, hostile_run},
    support::{Case, Run, list, text},
};

/// Its cluster has the uids in `uid`, the annotation in `mark`, and the field values in `fields`.
const KUBECTL: &str = r#"#!/bin/bash
case "$*" in
  *namespace/kube-system*metadata.uid* | *custom-columns*) cat uid ;;
  *deletionTimestamp* | *go-template*) ;;
  *jsonpath={.metadata.annotations*) cat mark ;;
  *annotate*/prepared=*) value=${!#}; printf %s "${value#*=}" > mark ;;
  *annotate*/prepared-) : > mark ;;
  *jsonpath=[a-zA-Z]*) cat fields ;;
  *) printf '%s\n' "$*" >> calls; echo '{}' ;;
esac
"#;

/// The run, and kubectl's arguments in each call that is not about a field's value or a mark.
fn bash(case: &Case, words: &[&str]) -> (Run, String) {
    let kubectl = case.write("kubectl", KUBECTL);
    fs::set_permissions(kubectl, fs::Permissions::from_mode(0o755)).unwrap();
    let calls = case.write("calls", "");
    let path = format!("{}:{}", case.folder.path().display(), std::env::var("PATH").unwrap());
    let run = Run::of(Command::new("bash").args(words).current_dir(&case.folder).env("PATH", path));
    (run, fs::read_to_string(calls).unwrap())
}

fn script(case: &Case, words: &str, fields: &str) -> (Run, String) {
    case.write("fields", fields);
    bash(case, &format!("plan.sh {words}").split_whitespace().collect::<Vec<_>>())
}

fn uid_of<'a>(case: &'a Case, kind: &str, name: &str) -> &'a str {
    let is_named = |item: &&Value| item["kind"] == kind && item["metadata"]["name"] == name;
    case.items.iter().find(is_named).map_or("", |item| text(&item["metadata"]["uid"]))
}

/// Its kubectl reaches the cluster that was checked, which has no mark yet.
fn with_plan(case: Case, plan: &str) -> Case {
    case.write("plan.sh", plan);
    case.write("uid", uid_of(&case, "Namespace", "kube-system"));
    case.write("mark", "");
    case
}

fn with_script(case: Case, words: &str) -> Case {
    let plan = case.run(&format!("{words} -o script")).out;
    with_plan(case, &plan)
}

/// Its nodes are Ready, and the first so many looks at a Lease in `stale` find it unchanged.
const KUBECTL_FOR_ROLL: &str = r#"#!/bin/bash
case "$*" in
  *namespace/kube-system*) cat uid ;;
  *lease/*) echo lease >> calls; looks=$(grep -c lease calls); [ "$looks" -le "$(cat stale)" ] && echo 0 || echo "$looks" ;;
  *Ready*status}) echo True ;;
  *go-template*) ;;
  *) echo "$*" >> calls ;;
esac
"#;

/// A script for n1 and n2 together, whose drain-preflight exits with the code in `answer`.
fn rolling(answer: &str, stale_looks: usize) -> (Case, Command) {
    let case = Case::named("healthy-cluster");
    case.write("config.yaml", "drain: {disableEviction: true}");
    let case = with_script(
        case,
        "--batch n1,n2 --timeout 9m --config config.yaml --disable-eviction=false --fail-on never",
    );
    let checker = "#!/bin/bash\necho \"check $*\" >> calls; echo the report; exit $(cat answer)";
    for (name, program) in [("kubectl", KUBECTL_FOR_ROLL), ("drain-preflight", checker)] {
        fs::set_permissions(case.write(name, program), fs::Permissions::from_mode(0o755)).unwrap();
    }
    case.write("answer", answer);
    case.write("stale", &stale_looks.to_string());
    case.write("calls", "");
    let path = format!("{}:{}", case.folder.path().display(), std::env::var("PATH").unwrap());
    let mut bash = Command::new("bash");
    bash.args(["plan.sh", "roll", "--allow-data-loss"]).current_dir(&case.folder).env("PATH", path);
    (case, bash)
}

fn calls(case: &Case) -> String {
    fs::read_to_string(case.folder.path().join("calls")).unwrap()
}

#[test]
fn roll_cordons_nothing_until_the_check_says_go() {
    let (case, mut bash) = rolling("1", 0);
    let run = Run::of(bash.args(["--wait", "5m", "true"]));
    assert!(run.code == 1 && run.err.contains("the report"), "{}", run.err);
    for (words, refusal) in
        [(&["--dry-run", "true"][..], "no option"), (&["./absent"], "no command")]
    {
        let (case, mut bash) = rolling("0", 0);
        Run::of(bash.args(words)).assert_refused(&[refusal]);
        assert_eq!(calls(&case), "");
    }
    let (calls, config) = (calls(&case), case.folder.path().join("config.yaml"));
    assert_eq!(calls.lines().count(), 1, "{calls}");
    for words in [
        &format!("--config={}", config.display()),
        "--disable-eviction=false",
        "--fail-on=risk",
        "--timeout=9m",
        "=2 --wait=5m -- n1 n2",
    ] {
        assert!(calls.contains(words), "{words} in {calls}");
    }
    let (_case, mut bash) = rolling("1", 0);
    Run::of(bash.arg("true").env("DRAIN_PREFLIGHT", "absent")).assert_refused(&["--no-gate"]);
    let (_case, mut bash) = rolling("1", 0);
    assert_eq!(Run::of(bash.args(["--no-gate", "true"])).code, 0);
}

#[test]
fn roll_uncordons_a_ready_node_only_once_its_kubelet_is_heard_from() {
    let (case, mut bash) = rolling("0", 6);
    assert_eq!(Run::of(bash.arg("true")).code, 0);
    let calls = calls(&case);
    let (before, _) = calls.split_once("uncordon").unwrap();
    assert!(before.matches("lease").count() >= 6 + 2 * 2, "{calls}");
}

#[test]
fn an_interrupted_roll_stops_commands_that_ignore_ctrl_c() {
    use rustix::process::{Pid, Signal, kill_process};

    let (case, mut bash) = rolling("0", 0);
    // bash 3.2 starts them so. They hold standard error open for as long as they live.
    bash.args(["bash", "-c", "trap '' INT; touch \"began-$0\"; sleep 600; true"]);
    let roll = bash.stderr(std::process::Stdio::piped()).spawn().unwrap();
    while ["began-n1", "began-n2"].iter().any(|file| !case.folder.path().join(file).exists()) {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&roll), Signal::TERM).unwrap();
    assert_eq!(roll.wait_with_output().unwrap().status.code(), Some(143));
    assert!(!calls(&case).contains("uncordon"));
}

fn mark(case: &Case) -> String {
    fs::read_to_string(case.folder.path().join("mark")).unwrap()
}

#[test]
fn no_name_becomes_shell() {
    let case = hostile_case();
    let (report, plan) = (hostile_run(&case, "json").json(), hostile_run(&case, "script").out);
    let case = with_plan(case, &plan);
    let fixes = list(&report["findings"]).iter().flat_map(|finding| list(&finding["fixes"]));
    for fix in fixes.chain(list(&report["plan"]["prepare"])).chain(list(&report["plan"]["restore"]))
    {
        let (run, calls) = bash(&case, &["-c", text(&fix["command"])]);
        assert_eq!(run.code, 0, "{fix}: {}", run.err);
        assert!(calls.lines().all(|call| call.starts_with("--context |`touch pwned`")), "{fix}");
    }
    for words in ["prepare --allow-data-loss", "prepare --dry-run"] {
        let (run, _) = script(&case, words, "\x1b[31m$(touch pwned)");
        assert_eq!(run.code, 1, "{}", run.err);
        assert!(run.err.contains("SKIPPED"), "{}", run.err);
        assert!(!run.err.contains('\x1b'), "{}", run.err);
    }
    assert_eq!(script(&case, "restore", "").0.code, 0);
    assert!(!case.folder.path().join("pwned").exists());
}

#[test]
fn the_script_loses_data_only_when_asked_and_saves_first() {
    let case = with_script(Case::named("rke2-bare-pod"), "");
    let as_read = format!("uid={}", uid_of(&case, "Pod", "tmp-netshoot"));
    for words in ["prepare", "prepare --yes"] {
        let (skipped, calls) = script(&case, words, &as_read);
        assert_eq!((skipped.code, calls.as_str()), (1, ""));
        assert!(skipped.err.contains("--allow-data-loss"));
    }
    let (asked, delete) =
        ("prepare --allow-data-loss", "-n nondefault delete pod/tmp-netshoot --ignore-not-found\n");
    assert_eq!(script(&case, asked, "uid=its-successor").1, "");
    assert_eq!(
        script(&case, asked, &as_read).1,
        format!("-n nondefault get pod/tmp-netshoot -o json\n{delete}")
    );
    assert_eq!(script(&case, asked, &as_read).1, delete, "a second run keeps the first copy");
    assert!(!mark(&case).contains("copy"), "a pod may hold secrets");
}

/// Its one step sets minAvailable from 1 to 0, which costs downtime.
fn singleton() -> Case {
    Case::named("pdb-single-replica").edit("Deployment", "istiod", |deployment| {
        deployment["spec"]["strategy"] = json!({"type": "Recreate"})
    })
}

const AS_READ: &str = "minAvailable=1, maxUnavailable=";
const AS_SET: &str = "minAvailable=0, maxUnavailable=";
const CHANGED: &str = "minAvailable=2, maxUnavailable=";

#[test]
fn the_script_runs_only_on_the_cluster_that_was_checked() {
    let case = with_script(singleton(), "n1");
    case.write("uid", "another");
    for words in ["prepare", "restore", "prepare --confirm cluster"] {
        let (run, calls) = script(&case, words, AS_READ);
        run.assert_refused(&["a different cluster"]);
        assert_eq!(calls, "");
    }

    let case = with_script(singleton().without(&["Namespace"]), "n1 --allow-missing namespaces");
    script(&case, "prepare --yes", AS_READ).0.assert_refused(&["--confirm cluster"]);
    assert_eq!(script(&case, "prepare --yes --confirm cluster", AS_READ).0.code, 0);
    case.write("uid", uid_of(&case, "Node", "n2"));
    assert_eq!(script(&case, "prepare --yes", AS_READ).0.code, 0);
}

#[test]
fn prepare_does_harm_only_when_told_to_and_only_to_the_value_that_it_expects() {
    for (words, found, code, patches, says) in [
        ("prepare --yes", AS_READ, 0, true, "Done"),
        ("prepare", AS_READ, 1, false, "needs --yes"),
        ("prepare --allow-data-loss", AS_READ, 1, false, "needs --yes"),
        ("prepare --safe-only", AS_READ, 1, false, "NOT READY"),
        ("prepare --yes --dry-run", AS_READ, 0, false, "patch pdb/istiod"),
        ("prepare --dry-run", AS_READ, 1, false, "patch pdb/istiod"),
        ("prepare", AS_SET, 0, false, "Already done"),
        ("prepare --yes", CHANGED, 1, false, "found minAvailable=2"),
        ("prepare --yes", "", 1, false, "found no object"),
    ] {
        let case = with_script(singleton(), "n1");
        let (run, calls) = script(&case, words, found);
        assert_eq!(run.code, code, "{words} on {found}: {}", run.err);
        assert!(run.err.contains(says), "{words} on {found}: {}", run.err);
        assert_eq!(calls.contains("patch"), patches, "{words} on {found}");
        assert_eq!(!mark(&case).is_empty(), patches, "{words} on {found}");
        assert!(code == 0 || !calls.contains("wait"), "{calls}");
    }
    let case = with_script(singleton(), "n1");
    for words in ["", "prepare --yes --safe-only", "restore --yes", "prepare --confirm"] {
        script(&case, words, AS_READ).0.assert_refused(&["usage"]);
    }
}

#[test]
fn restore_undoes_what_prepare_did_and_nothing_else() {
    for (was_prepared, words, found, code, patches, says) in [
        (true, "restore", AS_SET, 0, true, "Done"),
        (true, "restore --dry-run", AS_SET, 0, false, "patch pdb/istiod"),
        (true, "restore", AS_READ, 0, false, "Already done"),
        (true, "restore", CHANGED, 1, false, "NOT RESTORED"),
        (false, "restore", AS_SET, 0, false, "Nothing to undo"),
    ] {
        let case = with_script(singleton(), "n1");
        if was_prepared {
            script(&case, "prepare --yes", AS_READ);
        }
        let (run, calls) = script(&case, words, found);
        assert_eq!(run.code, code, "{words} on {found}: {}", run.err);
        assert!(run.err.contains(says), "{words} on {found}: {}", run.err);
        assert_eq!(calls.contains("patch"), patches, "{words} on {found}");
        assert_eq!(mark(&case).is_empty(), code == 0 && words == "restore", "{words} on {found}");
    }
}

#[test]
fn a_question_is_answered_by_name_and_not_by_yes() {
    for (words, uncordons) in [
        ("prepare", false),
        ("prepare --safe-only", false),
        ("prepare --yes --allow-data-loss", false),
        ("prepare --confirm uncordon/n", false),
        ("prepare --confirm uncordon/n2", true),
        ("prepare --safe-only --confirm=uncordon/n2", true),
    ] {
        let case = with_script(Case::named("place-others-cordoned"), "n1 --timeout 45s");
        let (run, calls) = script(&case, words, "unschedulable=true");
        assert_eq!(calls.contains("uncordon n2"), uncordons, "{words}");
        assert_eq!(run.code, i32::from(!uncordons), "{words}: {}", run.err);
        assert_eq!(run.err.contains("give --confirm uncordon/n2"), !uncordons, "{words}");
    }
}

#[test]
fn an_incomplete_plan_is_not_ready() {
    let case = with_script(Case::of_situation("plan-member-sealed"), "");
    let (run, _) = script(&case, "prepare --yes --allow-data-loss --confirm cluster", "");
    assert_eq!(run.code, 1, "{}", run.err);
    let left = &case.report("")["plan"]["unresolved"][0]["message"];
    assert!(run.err.split_once("This is left").unwrap().1.contains(text(left)), "{}", run.err);
}

#[test]
fn the_script_and_verify_give_the_advice_that_outranks_a_command() {
    let case = with_script(Case::named("pdb-all-crashing"), "n1");
    assert!(
        script(&case, "prepare", "unhealthyPodEvictionPolicy=")
            .0
            .err
            .contains("Ready, and check again")
    );
    assert!(case.run("verify n1").out.contains("Ready, and check again"));
}
