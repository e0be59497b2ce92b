//! Users' own rules.

use serde_json::json;

use crate::support::{Case, Run, finding, outcome, run};

fn with_rule(when: &str, rest: &str) -> Run {
    let case = Case::named("waves-two");
    case.write("mine.yaml", &format!("id: mine\nseverity: blocker\nsubject: pod\nwhen: {}\nmessage: '{{{{ pod.name }}}}'\n{rest}", json!(when)));
    case.run("n1 --rules mine.yaml -o json")
}

#[test]
fn a_rule_reads_facts_and_any_raw_field() {
    for when in [
        "pod.evicted && workload.replicas == 2 && node.name == 'n1'",
        "object.spec.terminationGracePeriodSeconds + 5 == 35 && object.spec.dnsPolicy == 'ClusterFirst'",
        "object.spec.containers.exists(c, c.volumeMounts.exists(m, m.readOnly))",
        "object.spec.containers.all(c, !has(c.livenessProbe)) && size(object.spec.containers) == 1",
        "object.spec.containers[0].?resources.?requests.?cpu.orValue('') == '100m'",
        "object.metadata.labels.exists(key, key == 'app') && object.metadata.labels['app'] == 'web'",
        "object.spec.containers.filter(c, c.name == 'main')[0].imagePullPolicy == 'IfNotPresent'",
        "object.spec.tolerations.map(t, 1) == [1, 1]",
    ] {
        assert_eq!(outcome(&with_rule(when, "").json()), "blocked mine", "{when}");
    }
    assert_eq!(outcome(&with_rule("has(object.spec.hostAliases)", "").json()), "drains");
}

#[test]
fn a_broken_rule_is_refused_with_its_file_line_and_cause() {
    let loops = "object.a.all(a, object.a.all(b, object.a.all(c, object.a.all(d, object.a.all(e, a == e)))))";
    let doubling = format!("size(['x']{}) > 0", ".map(s, s + s + s + s)".repeat(20));
    for (when, rest, words) in [
        ("pod.evicted &&", "", ["mine.yaml:4", "not valid CEL"]),
        ("pod.evictd", "", ["mine.yaml:4", "did you mean `pod.evicted`"]),
        ("budget.stale", "", ["mine.yaml:4", "no variable `budget`"]),
        ("pod.name.startWith('a')", "", ["mine.yaml:4", "did you mean `startsWith`"]),
        ("pod.graceSeconds == '30'", "", ["mine.yaml:4", "has type int"]),
        ("pod.name", "", ["mine.yaml:4", "true or false"]),
        (loops, "", ["mine.yaml:4", "steps"]),
        (&doubling, "", ["mine.yaml:4", "steps"]),
        (&"(".repeat(2000), "", ["mine.yaml:4", "nested"]),
        ("true", "explanaton: x", ["mine.yaml:6", "did you mean `explanation`"]),
        ("true", "fixes: [{action: scale-upp}]", ["mine.yaml:6", "did you mean `scale-up`"]),
        ("true", "version: 2", ["mine.yaml:6", "upgrade"]),
        ("pod.ready", "examples: [{matches: true}]", ["mine.yaml:6", "the condition gives false"]),
    ] {
        with_rule(when, rest).assert_refused(&words);
    }
}

#[test]
fn a_rule_that_fails_while_running_is_an_error() {
    with_rule("object.spec.nope.x == 1", "").assert_refused(&[
        "mine.yaml:4",
        "failed on pod",
        "nope",
    ]);
}

#[test]
fn no_rule_or_config_can_turn_a_failing_drain_into_a_go() {
    let case = Case::named("rke2-bare-pod");
    case.write("quiet.yaml", "{id: unmanaged-pod, severity: notice, subject: pod, explains: [unmanaged-pod], when: 'true', message: fine}");
    case.write("off.yaml", "disabledRules: [unmanaged-pod]");
    for words in ["--rules quiet.yaml", "--config off.yaml"] {
        assert_eq!(outcome(&case.report(words)), "blocked unexplained-obstacle");
        assert_eq!(case.run(words).code, 1);
    }
    case.write("off.yaml", "disabledRules: [unexplained-obstacle]");
    case.run("--config off.yaml").assert_refused(&["cannot be disabled"]);
}

#[test]
fn a_users_rule_can_name_an_operator_that_opens_its_budget() {
    let case = Case::named("pdb-single-replica");
    let rule = "{id: ours, severity: predicted, subject: budget, explains: [budget-too-strict], opensOnCordon: true, when: object.metadata.name == 'istiod', message: m}";
    case.write("ours.yaml", rule);
    assert_eq!(outcome(&case.report("n1 --rules ours.yaml")), "at-risk ours");
}

#[test]
fn a_rules_own_command_is_offered_and_never_planned() {
    let report = run("--demo --context lab --rules examples/rules -o json").json();
    let fix = &finding(&report, "batch-pod-evicted")["fixes"][0];
    assert_eq!(
        fix["command"],
        "kubectl --context lab -n batch scale deployment/report-worker --replicas=0"
    );
    assert_eq!(report["plan"]["unresolved"][0]["rule"], "batch-pod-evicted");
}

#[test]
fn rules_are_listed_and_explained() {
    assert!(run("rules").out.contains("budgets-overlap"));
    assert!(run("rules unmanaged-pod").out.contains("pod.controllerKind == ''"));
    assert!(run("rules --facts").out.contains("pod.stopSecondsAtMost"));
    run("rules unmanaged-pods").assert_refused(&["did you mean `unmanaged-pod`"]);
}

fn tested(rules: &str) -> crate::support::Run {
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("own.yaml"), rules).unwrap();
    crate::support::Run::of(
        crate::support::command().current_dir(&folder).args(["rules", "test", "."]),
    )
}

#[test]
fn a_version_is_compared_only_with_another() {
    for (when, message, words) in [
        ("version(node.name) < 1.40", "m", "compared only with another"),
        ("'1.34.3' == version(node.name)", "m", "compared only with another"),
        ("version('1.30') < node.name", "m", "compared only with another"),
        ("version(node.name) in ['1.30']", "m", "compared only with another"),
        ("node.name != ''", "{{ version(node.name) }}", "only for comparing"),
    ] {
        let rule = json!({"id": "old", "severity": "risk", "subject": "node", "when": when, "message": message});
        tested(&rule.to_string()).assert_refused(&[words]);
    }
}

#[test]
fn examples_are_counted_and_each_failure_is_named() {
    let rule = |examples: &[(&str, bool)]| {
        let examples = examples.iter().map(|(version, matches)| {
            format!("  - {{matches: {matches}, facts: {{node.name: '{version}'}}}}\n")
        });
        let when = "isVersion(node.name) && version(node.name) < version('1.30')";
        format!(
            "id: old\nseverity: warning\nsubject: node\nwhen: {when}\nmessage: old\nexamples:\n{}",
            examples.collect::<String>()
        )
    };
    let right = tested(&rule(&[
        ("v1.9.3", true),
        ("v1.29.12+k3s1", true),
        ("1.30.0-eks-1", false),
        ("v1.100", false),
        ("latest", false),
        ("1.2.3.4", false),
    ]));
    assert_eq!(
        (right.code, right.out.as_str()),
        (0, "6 examples passed, in 1 rule.\n"),
        "{}",
        right.err
    );

    let wrong = tested(&rule(&[("1.31", true), ("1.29", true), ("1.28", false)]));
    assert_eq!((wrong.code, wrong.out.matches("FAILED").count()), (1, 2));
    assert!(
        wrong.out.contains("own.yaml:9:")
            && wrong.out.ends_with("1 of 3 examples passed, in 1 rule.\n"),
        "{}",
        wrong.out
    );

    tested(&rule(&[]).replace("examples:\n", "")).assert_refused(&["no example"]);
    tested(&rule(&[("1.29", true)]).replace("isVersion", "isVresion"))
        .assert_refused(&["isVersion"]);
}
