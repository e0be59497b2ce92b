//! Manifests as people have them.

use std::fs;

use serde_json::{Value, json};

use crate::{
    support::{Case, Run, finding, list, text},
    what_if::{budget, deployment, healthy},
};

const TIGHT: &str = "apiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata:\n  name: web\nspec:\n  maxUnavailable: 0\n  selector:\n    matchLabels: {app: web}\n";

fn of_text(case: &Case, manifests: &str, words: &str) -> Run {
    case.write("change.yaml", manifests);
    case.run(&format!("--what-if change.yaml -o json {words}"))
}

fn place(report: &Value) -> String {
    let location = &finding(report, "budget-never-allows")["location"];
    format!("{}:{}", text(&location["file"]), location["line"])
}

#[test]
fn what_surrounds_a_manifest_changes_only_its_line() {
    let unknown =
        "apiVersion: example.org/v1\nkind: Thing\nmetadata: {name: a}\nspec: {ratio: 0.5}\n";
    let hook = "apiVersion: v1\nkind: Pod\nmetadata: {name: test, annotations: {helm.sh/hook: test}}\nspec: {containers: [{name: a}]}\n";
    let listed =
        format!("apiVersion: v1\nkind: List\nitems:\n  - {}", TIGHT.replace('\n', "\n    "));
    for (manifests, first_line) in [
        (TIGHT.to_owned(), 1),
        (format!("\u{feff}# ours\r\n---\r\n---\r\n{}...\r\n", TIGHT.replace('\n', "\r\n")), 4),
        (
            format!(
                "Pulled: charts/web:1\nDigest: sha256:1\n---\n{unknown}---\n{hook}---\n{TIGHT}---\n# nothing\n"
            ),
            14,
        ),
        (TIGHT.replace("  name: web\n", "  name: web\n  labels: {a: b, a: c}\n"), 2),
        (format!("{}---\n{TIGHT}", TIGHT.replace(": 0", ": 2")), 10),
        (listed, 4),
    ] {
        let report = of_text(&healthy(), &manifests, "--only-new").json();
        assert_eq!(place(&report), format!("change.yaml:{}", first_line + 5), "{manifests}");
        assert_eq!(
            list(&report["findings"]).iter().filter(|own| own["severity"] == "blocker").count(),
            1
        );
    }
}

#[test]
fn a_folder_is_searched_and_helm_names_its_templates() {
    let case = healthy();
    fs::create_dir_all(case.folder.path().join("k8s/web")).unwrap();
    for (name, content) in [
        ("web/budget.yml", TIGHT),
        ("values.yaml", "kind: Deployment\n"),
        ("empty.yaml", ""),
        ("README.md", "Hello"),
    ] {
        case.write(&format!("k8s/{name}"), content);
    }
    assert_eq!(place(&case.report("--what-if ./k8s")), "k8s/web/budget.yml:6");
    for (lead, expected) in
        [("---\n# Source: web/templates/pdb.yaml\n", "web/templates/pdb.yaml:1"), ("---\n", "-:7")]
    {
        let piped = fs::File::open(case.write("piped", &format!("{lead}{TIGHT}"))).unwrap();
        assert_eq!(
            place(&Run::of(case.command("--what-if - -o json").stdin(piped)).json()),
            expected
        );
    }
    case.write("k8s/web/kustomization.yaml", "");
    case.run("--what-if k8s").assert_refused(&["kustomize build k8s/web"]);
}

#[test]
fn the_namespace_is_the_manifests_then_the_flags_then_the_contexts() {
    let case = healthy();
    case.write("kubeconfig", "current-context: a\ncontexts:\n  - {name: a, context: {cluster: c, namespace: of-a}}\n  - {name: b, context: {cluster: c}}\n");
    let mut placed = deployment("placed", 1);
    placed["metadata"]["namespace"] = json!("own");
    for (words, expected) in [
        ("", "default"),
        ("--kubeconfig kubeconfig", "of-a"),
        ("--kubeconfig kubeconfig --context b", "default"),
        ("--kubeconfig kubeconfig -n flag", "flag"),
    ] {
        let report = case.what_if(&[deployment("loose", 1), placed.clone()], words);
        assert!(
            list(&report["whatIf"]["objects"])
                .iter()
                .map(|own| text(&own["object"]["namespace"]))
                .eq([expected, "own"]),
            "{words}"
        );
        assert_eq!(report["notChecked"], case.report("")["notChecked"]);
    }
}

#[test]
fn what_could_not_be_applied_is_refused_with_its_line() {
    let edited = |pointer: &str, value: Value| {
        let mut own = deployment("web", 2);
        own["spec"]["strategy"] = json!({"rollingUpdate": {"maxSurge": 1}});
        *own.pointer_mut(pointer).unwrap() = value;
        format!("\n{own}")
    };
    for (manifests, words) in [
        ("# nothing\n".into(), "found no manifest"),
        (
            TIGHT.replace("spec:\n", "spec:\n  minAvailable: 1\n"),
            "change.yaml:7: the API server would refuse PDB default/web: spec.maxUnavailable is set, and",
        ),
        (
            TIGHT.replace("kind: PodDisruptionBudget\n", ""),
            "change.yaml:1: an object has no `kind`",
        ),
        (TIGHT.replace("apiVersion: policy/v1\n", ""), "has no `apiVersion`"),
        (TIGHT.replace("PodDisruptionBudget", "poddisruptionbudget"), "misspelled"),
        (TIGHT.replace(": 0", ": few"), "spec.maxUnavailable"),
        (TIGHT.repeat(2), "put a `---` line"),
        (edited("/spec/template", json!(3)), "change.yaml:2"),
        (edited("/spec/template/spec", json!({})), "containers is empty. If this is a patch"),
        (edited("/spec/selector/matchLabels/app", json!("other")), "selector does not match"),
        (edited("/spec/strategy/rollingUpdate/maxSurge", json!("-1")), "maxSurge is neither"),
        (edited("/spec/replicas", json!(i32::MAX)), "more than the limit"),
    ] {
        of_text(&healthy(), &manifests, "").assert_refused(&[words]);
    }
    healthy().run("--what-if missing.yaml").assert_refused(&["missing.yaml"]);
    healthy().run("--only-new").assert_refused(&["--what-if"]);
    healthy().run("--what-if - --snapshot -").assert_refused(&["only once"]);
}

/// Each place of a manifest in turn gets values of the wrong type.
#[test]
fn no_value_in_a_manifest_causes_a_panic() {
    fn pointers(value: &Value, at: String) -> Vec<String> {
        let inner: Vec<(String, &Value)> = match value {
            Value::Object(fields) => fields.iter().map(|(key, own)| (key.clone(), own)).collect(),
            Value::Array(items) => {
                items.iter().enumerate().map(|(at, own)| (at.to_string(), own)).collect()
            }
            _ => Vec::new(),
        };
        inner
            .into_iter()
            .flat_map(|(key, own)| pointers(own, format!("{at}/{key}")))
            .chain([at.clone()])
            .collect()
    }
    let term = json!({"labelSelector": {}, "matchLabelKeys": ["app"], "topologyKey": "a"});
    let pod = json!({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}});
    let mut set = crate::what_if::workload("StatefulSet", "db", Some(2), pod);
    (set["spec"]["ordinals"], set["metadata"]["annotations"]) = (json!({"start": 1}), json!({}));
    let case = crate::cluster::nodes("a b").app("StatefulSet", "db", "a b", "1");
    for (pointer, value) in pointers(&set, String::new())
        .iter()
        .zip([json!(i64::MIN), json!([1]), json!("x")].iter().cycle())
    {
        let mut own = set.clone();
        *own.pointer_mut(pointer).unwrap() = value.clone();
        let run = of_text(&case, &own.to_string(), "-n kube-system --runs 2");
        assert!(run.code <= 2, "{pointer}: {}", run.err);
    }
}

#[test]
fn a_manifest_among_the_snapshots_is_pointed_out() {
    let case = healthy();
    case.write("change.yaml", &budget("web", "maxUnavailable", 0).to_string());
    let gaps = |words: &str| case.report(words)["notChecked"].to_string();
    assert!(
        gaps("--snapshot change.yaml").contains("change.yaml were not applied")
            && !gaps("").contains("--what-if")
    );
}

#[test]
fn values_are_read_as_kubectl_reads_them() {
    let with_volume = |mode: &str, value: &str| {
        format!(
            "apiVersion: v1\nkind: Pod\nmetadata: {{name: a, annotations: null}}\nspec:\n  hostPID: no\n  containers:\n  - name: a\n    resources: {{requests: {{cpu: .5, memory: 1e6}}}}\n    env: [{{name: A, value: {value}}}]\n  volumes: [{{name: a, secret: {{secretName: a, defaultMode: {mode}}}}}]\n"
        )
    };
    for (mode, value) in
        [("0644", "'no'"), ("0o644", "1.2.3"), ("0x1A4", "-x"), ("4.2e+2", "2024-01-02")]
    {
        let run = of_text(&healthy(), &with_volume(mode, value), "");
        assert!(run.code < 2, "{mode} {value}: {}", run.err);
    }
    for value in ["no", "1.10", "007"] {
        let run = of_text(&healthy(), &with_volume("420", value), "");
        run.assert_refused(&["change.yaml:9:", "spec.containers[0].env[0].value must be text"]);
    }
}

#[test]
fn an_unknown_field_is_refused_unless_helm_would_only_warn_of_it() {
    let misplaced = format!("{TIGHT}  replicas: 2\n");
    of_text(&healthy(), &misplaced, "").assert_refused(&["change.yaml:9:", "unknown field"]);
    let report =
        of_text(&healthy(), &format!("# Source: a/templates/b.yaml\n{misplaced}"), "").json();
    assert!(
        report["whatIf"]["notes"].to_string().contains("drops the unknown field spec.replicas")
    );
}

#[test]
fn a_changed_selector_passes_only_where_the_object_is_created_again() {
    let mut web = deployment("web", 3);
    web["spec"]["selector"]["matchLabels"]["tier"] = json!("front");
    web["spec"]["template"]["metadata"]["labels"]["tier"] = json!("front");
    let as_older_snapshots_have_it =
        healthy().edit("Deployment", "web", |own| own["spec"]["selector"] = Value::Null);
    for case in [healthy(), as_older_snapshots_have_it] {
        of_text(&case, &web.to_string(), "").assert_refused(&["spec.selector cannot be changed"]);
    }
    web["metadata"]["annotations"] = json!({"kustomize.toolkit.fluxcd.io/force": "enabled"});
    assert_eq!(healthy().what_if(&[web], "--only-new")["go"], true);
}
