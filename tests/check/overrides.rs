//! Declared and measured facts, and what the snapshot shows in their place.

use serde_json::{Value, json};

use crate::{
    cluster::{NOW, nodes, ready},
    support::{Case, finding, list, outcome, text},
};

const ASK: &str = "n1 --timeout 40s --config config.yaml";
const MEASURED: &str = include_str!("fixtures/version-1/measured.json");
const STOPS: &str = "drain-preflight/stops-within";

/// Two pods with two minutes of grace.
fn slow() -> Case {
    let case = nodes("n1 n2 n3").app("ReplicaSet", "web", "n1 n2", "1");
    declaring(case.set("Pod", "web", json!({"spec": {"terminationGracePeriodSeconds": 120}})), "")
}

fn declaring(case: Case, workloads: &str) -> Case {
    case.write("config.yaml", &format!("workloads: [{workloads}]"));
    case
}

fn container(case: Case, more: Value) -> Case {
    case.edit("Pod", "web", |pod| {
        pod["spec"]["containers"][0]
            .as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone())
    })
}

fn seconds(case: &Case, words: &str) -> i64 {
    case.report(words)["nodes"][0]["seconds"]["atMost"].as_i64().unwrap()
}

fn measuring(case: Case, edit: impl Fn(&mut Value)) -> Case {
    let mut file: Value = serde_json::from_str(MEASURED).unwrap();
    edit(&mut file["workloads"][0]);
    case.write("times.json", &file.to_string());
    case
}

#[test]
fn a_declared_stop_settles_the_verdict_the_time_and_the_plan_and_every_report_names_it() {
    assert_eq!(slow().outcome(ASK), "at-risk grace-exceeds-timeout");
    let case = declaring(slow(), "{match: 'Kube-System/w*', stopsWithin: 5s}");
    let report = case.report(ASK);
    assert_eq!((outcome(&report).as_str(), seconds(&case, ASK)), ("drains", 5 + 2 + 1));
    assert!(
        list(&report["plan"]["settings"]).is_empty()
            && text(&report["headline"]).contains("2 assumptions")
    );
    let own = &report["assumed"][0];
    assert_eq!(
        [&own["object"]["name"], &own["fact"], &own["value"], &own["source"], &own["origin"]],
        ["web", "stopsWithin", "5s", "config", "config.yaml:1"]
    );
    for format in ["table", "markdown", "html", "junit", "script"] {
        assert!(
            case.run(&format!("{ASK} -o {format}")).out.contains("Stops within 5s"),
            "{format}"
        );
    }
    assert!(
        case.run(&format!("{ASK} -o prometheus"))
            .out
            .contains(r#"assumed{fact="stopsWithin",source="config"} 1"#)
    );
}

#[test]
fn the_lines_to_paste_settle_their_finding() {
    let finalizer =
        slow().set("Pod", "web", json!({"metadata": {"finalizers": ["example.org/hold"]}}));
    let single = nodes("n1 n2").app("ReplicaSet", "web", "n1", "1").budget(
        "web",
        json!({"app": "web"}),
        json!({"minAvailable": 1}),
    );
    for (case, words, rule) in [
        (slow(), ASK, "grace-exceeds-timeout"),
        (finalizer, "n1 --config config.yaml", "foreign-finalizer"),
    ] {
        let lines: Vec<_> = list(&finding(&case.report(words), rule)["declare"])
            .iter()
            .map(|own| text(own).to_owned())
            .collect();
        assert!(case.run(&format!("{words} --all")).out.contains(&lines[1]));
        case.write("config.yaml", &lines.join("\n").replace("\"\"", "it does"));
        assert_eq!(case.run(words).code, 0, "{lines:?}");
    }
    let report = single.report("n1");
    let lines: Vec<_> =
        list(&finding(&report, "budget-never-allows")["declare"]).iter().map(text).collect();
    single.write("config.yaml", &lines.join("\n"));
    let step = &single.report("n1 --config config.yaml")["plan"]["prepare"][0];
    assert_eq!(
        step["description"],
        "Scale ReplicaSet kube-system/web from 1 to 2 replicas. Its replicas are declared interchangeable."
    );
}

#[test]
fn annotations_mean_the_same_wherever_they_stand_and_outlive_a_snapshot() {
    let template = json!({"spec": {"template": {"metadata": {"annotations": {STOPS: "5s", "other": "secret"}}}}});
    for case in [
        slow().annotate("ReplicaSet", "web", STOPS, " 5s"),
        slow().set("ReplicaSet", "web", template),
        slow().annotate("Pod", "web", STOPS, "5s"),
    ] {
        assert_eq!(
            (seconds(&case, ASK), &case.report(ASK)["assumed"][0]["source"]),
            (8, &json!("annotation"))
        );
        assert!(case.saved().contains(STOPS) && !case.saved().contains("secret\""));
    }
    for (kind, name, key, value, expected) in [
        ("ReplicaSet", "web", STOPS, "5", "not a duration"),
        ("ReplicaSet", "web", "drain-preflight/stop-within", "5s", "did you mean `stops-within`"),
        ("Pod", "web-0", STOPS, "5s", "only some of its pods"),
    ] {
        let case = slow().annotate(kind, name, key, value);
        case.says(ASK, "annotation-unreadable", expected);
        assert_eq!(case.run(ASK).code, 1);
    }
}

#[test]
fn a_name_outranks_a_glob_and_among_equals_the_cautious_one_counts() {
    let glob = "{match: '*', stopsWithin: 20s}";
    assert_eq!(
        seconds(
            &declaring(slow(), &format!("{glob}, {{match: kube-system/web, stopsWithin: 5s}}")),
            ASK
        ),
        8
    );
    assert_eq!(
        seconds(&declaring(slow(), &format!("{glob}, {{match: '*/web', stopsWithin: 5s}}")), ASK),
        23
    );
    assert_eq!(
        seconds(&declaring(slow(), glob).annotate("ReplicaSet", "web", STOPS, "5s"), ASK),
        8
    );
    assert_eq!(
        seconds(&declaring(slow(), "{match: '*', stopsWithin: 1h}"), ASK),
        seconds(&slow(), ASK)
    );
}

#[test]
fn nothing_undercuts_a_sleep_or_a_probe() {
    let quick = "{match: '*', stopsWithin: 5s, startsWithin: 5s}";
    let sleeping = |seconds: i64| {
        declaring(
            container(slow(), json!({"lifecycle": {"preStop": {"sleep": {"seconds": seconds}}}})),
            quick,
        )
    };
    assert_eq!(sleeping(60).outcome(ASK), "blocked prestop-exceeds-timeout");
    assert_eq!(seconds(&sleeping(20), ASK), 20 + 8);
    sleeping(20).says(ASK, "declaration-doubted", "sleeps for 20s");
    let waves = |delay: i64| {
        container(
            nodes("n1 n2").web("n1 n1", "1"),
            json!({"readinessProbe": {"initialDelaySeconds": delay, "periodSeconds": 1}}),
        )
    };
    assert_eq!(declaring(waves(60), quick).outcome(ASK), "blocked waves-exceed-timeout");
    assert_eq!(declaring(waves(1), quick).outcome(ASK), "drains");
    assert_eq!(
        declaring(waves(1), "{match: '*', stopsWithin: 5s, startsWithin: 4m}").outcome(ASK),
        "at-risk waves-exceed-timeout"
    );
}

#[test]
fn what_matches_nothing_is_reported_and_what_is_malformed_refused() {
    declaring(slow(), "{match: [kube-system/wbe], stopsWithin: 5s}").says(
        ASK,
        "declaration-unused",
        "did you mean `kube-system/web`",
    );
    declaring(slow(), "{match: web, stopsWithin: 5s}").says(
        ASK,
        "declaration-unused",
        "did you mean `kube-system/web`",
    );
    declaring(slow(), "{match: '*', scratch: [cache]}").says(
        ASK,
        "declaration-unused",
        "such an emptyDir",
    );
    for (entry, words) in [
        ("{match: a, stopWithin: 5s}", "did you mean `stopsWithin`"),
        ("{match: a, stopsWithin: 5}", "like 40s"),
        ("{match: a}", "says nothing"),
        ("{match: [], neverDown: true}", "name something"),
        ("{stopsWithin: 5s}", "match"),
    ] {
        declaring(slow(), entry).run(ASK).assert_refused(&["config.yaml:1", words]);
    }
}

#[test]
fn a_pod_that_is_seen_to_take_longer_refutes_a_declaration() {
    let stopping = json!({
        "metadata": {"deletionTimestamp": "2026-12-01T10:01:00Z", "deletionGracePeriodSeconds": 120},
        "status": {"containerStatuses": [{"name": "main", "state": {"running": {"startedAt": NOW}}}]},
    });
    let case = declaring(slow().set("Pod", "web-1", stopping), "{match: '*', stopsWithin: 5s}");
    case.says(ASK, "time-refuted", "web-1 has been Terminating for 1m");
    let report = case.report(ASK);
    assert_eq!(
        finding(&report, "grace-exceeds-timeout")["evidence"],
        json!(["Pod web-1 has been Terminating for 1m."])
    );
    assert_eq!(report["assumed"], json!([]));
}

#[test]
fn only_a_pod_that_cannot_run_has_nothing_to_stop() {
    let waiting = |reason: &str, restarts: i64| {
        let status = json!({"containerStatuses": [{"name": "main", "restartCount": restarts, "state": {"waiting": {"reason": reason}}}]});
        slow().set("Pod", "web-0", ready("False")).set("Pod", "web-0", json!({"status": status}))
    };
    assert_eq!(waiting("ImagePullBackOff", 0).outcome(ASK), "drains");
    waiting("ImagePullBackOff", 0).says(ASK, "nothing-to-stop", "never run (ImagePullBackOff)");
    for case in [
        waiting("CrashLoopBackOff", 4),
        waiting("ContainerCreating", 0),
        waiting("ImagePullBackOff", 1),
    ] {
        assert_eq!(case.outcome(ASK), "at-risk grace-exceeds-timeout");
    }
}

#[test]
fn a_workload_that_must_never_be_down_is_kept_up_by_the_plan() {
    let words = "--config config.yaml";
    let app = |on: &str, facts: &str| {
        declaring(
            nodes("n1 n2 n3").app("ReplicaSet", "web", on, "1"),
            &format!("{{match: '*/web', {facts}}}"),
        )
    };
    assert_eq!(app("n1", "neverDown: false").outcome(words), "drains");
    assert_eq!(app("n1 n1", "neverDown: true").outcome(words), "blocked never-down-goes-down");
    assert_eq!(app("n1", "neverDown: true").report(words)["plan"]["complete"], false);
    let report = app("n1 n1", "neverDown: true").report(words);
    assert!(
        text(&report["plan"]["prepare"][0]["command"])
            .contains("create pdb web-never-down --selector=app=web --min-available=1")
    );
    assert_eq!(report["plan"]["complete"], true);
    let report = app("n1", "neverDown: true, interchangeable: true").report(words);
    assert!(
        report["plan"]["complete"] == true
            && text(&report["plan"]["prepare"][0]["command"]).contains("--replicas=2")
    );
    assert_eq!(
        app("n1 n2", "neverDown: true").report(&format!("n1 n2 --max-unavailable 2 {words}"))["plan"]
            ["maxUnavailable"],
        1
    );

    let guarded = |facts| {
        app("n1", facts)
            .budget("web", json!({"app": "web"}), json!({"minAvailable": 1}))
            .report(words)
    };
    assert_eq!(guarded("interchangeable: false")["plan"]["prepare"][0]["cost"], "downtime");
    assert_eq!(guarded("neverDown: true")["plan"]["prepare"], json!([]));
}

#[test]
fn scratch_makes_the_flag_safe_and_does_not_replace_it() {
    let volumes = json!({"spec": {"volumes": [{"name": "data", "emptyDir": {}}, {"name": "cache", "emptyDir": {}}]}});
    let with = |scratch: &str| {
        declaring(
            slow().set("Pod", "web", volumes.clone()),
            &format!("{{match: '*', scratch: {scratch}}}"),
        )
    };
    for (scratch, cost) in [("cache", "data-loss"), ("[cache, data]", "safe")] {
        let report = with(scratch).report("n1 --config config.yaml");
        assert_eq!(
            (outcome(&report).as_str(), text(&report["plan"]["settings"][0]["cost"])),
            ("blocked empty-dir", cost)
        );
    }
    let words = "n1 --config config.yaml --delete-emptydir-data";
    with("cache").says(words, "empty-dir-data-lost", "emptyDir data");
    assert!(!with("'*'").run(&format!("{words} --all")).out.contains("loses"));
}

#[test]
fn measured_times_count_with_their_margin_while_the_pods_are_the_same() {
    let words = format!("{ASK} --measured times.json");
    let case = measuring(slow(), |_| {});
    assert_eq!((case.outcome(&words).as_str(), seconds(&case, &words)), ("drains", 4 + 2 + 2 + 1));
    assert_eq!(
        case.report(&words)["assumed"][0]["basis"],
        "4s at the most for 3 pods, plus half again and 2s"
    );
    for (key, value, rule, expected) in [
        ("images", json!(["app:old"]), "measurement-outdated", "ran app:old then"),
        ("graceSeconds", json!(60), "measurement-outdated", "was 1m then"),
        (
            "stop",
            json!({"finished": 9, "longestSeconds": 4, "unfinished": 1, "atLeastSeconds": 7}),
            "measurement-unfinished",
            "at least 7s",
        ),
        ("kind", json!("Deploymnet"), "declaration-unused", "is ReplicaSet"),
        ("name", json!("other"), "declaration-unused", "no workload of this cluster"),
    ] {
        let case = measuring(slow(), |own| own[key] = value.clone());
        case.says(&words, rule, expected);
        assert_eq!(case.outcome(&words), "at-risk grace-exceeds-timeout");
    }
    assert_eq!(
        seconds(&measuring(declaring(slow(), "{match: '*', stopsWithin: 20s}"), |_| {}), &words),
        23
    );
    let longer = |own: &mut Value| own["stop"]["longestSeconds"] = json!(60);
    measuring(declaring(slow(), "{match: '*', stopsWithin: 5s}"), longer).says(
        &words,
        "measurement-outranked",
        "took 1m",
    );
    let overrun = |own: &mut Value| {
        (own["stop"]["atLeastSeconds"], own["pastGraceSeconds"]) = (json!(160), json!(40))
    };
    assert_eq!(seconds(&measuring(slow(), overrun), &words), 120 + 62 + 1);
}

#[test]
fn a_file_that_holds_no_measured_times_is_refused() {
    for (content, words) in [
        (&MEASURED[..80], "not whole JSON"),
        ("{}", "no measured times"),
        (&MEASURED.replace("\"version\": 1", "\"version\": 2"), "upgrade drain-preflight"),
        (&MEASURED.replace(": 4,", ": -4,"), "line 10"),
    ] {
        let case = slow();
        case.write("times.json", content);
        case.run("--measured times.json").assert_refused(&["times.json", words]);
    }
}

#[test]
fn a_go_does_not_call_an_incomplete_plan_safe() {
    let case = declaring(
        nodes("n1 n2").app("ReplicaSet", "web", "n1", "1"),
        "{match: '*', neverDown: true}",
    );
    let report = case.report("--config config.yaml --fail-on never");
    assert!(text(&report["answers"]["finish"]).contains("The plan is incomplete"));
}
