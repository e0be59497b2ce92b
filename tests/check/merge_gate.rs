//! The gate passes innocent changes, fails guilty ones, and says where.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Case, Run, finding, list, outcome, text};
use crate::what_if::{budget, deployment, healthy};

/// The workload's manifest, as a team would keep it.
fn exported(item: &Value) -> Value {
    let metadata =
        json!({"name": item["metadata"]["name"], "namespace": item["metadata"]["namespace"]});
    json!({"apiVersion": "apps/v1", "kind": item["kind"], "metadata": metadata, "spec": item["spec"]})
}

#[test]
fn on_well_filled_clusters_only_a_planted_blocker_fails_the_gate() {
    let mut random = fastrand::Rng::with_seed(7);
    for name in ["busy-22", "busy-24", "busy-29"] {
        let case = Case::named(name);
        let deployments = case.items.iter().filter(|item| item["kind"] == "Deployment");
        for mut manifest in random.choose_multiple(deployments.map(exported), 3) {
            let passes = |manifests: &[Value]| case.what_if(manifests, "--only-new")["go"] == true;
            let pod = &mut manifest["spec"]["template"]["spec"];
            pod["containers"][0]["image"] = json!("registry.example/next:2");
            assert!(passes(std::slice::from_ref(&manifest)), "{name}: {manifest}");

            manifest["spec"]["template"]["metadata"]["labels"]["release"] = json!("next");
            assert!(passes(std::slice::from_ref(&manifest)), "{name}: {manifest}");

            // No node has this taint.
            manifest["spec"]["template"]["spec"]["tolerations"] =
                json!([{"key": "unused", "operator": "Exists"}]);
            assert!(passes(std::slice::from_ref(&manifest)), "{name}: {manifest}");

            let mut planted = budget("planted", "maxUnavailable", 0);
            planted["metadata"]["namespace"] = manifest["metadata"]["namespace"].clone();
            planted["spec"]["selector"] = manifest["spec"]["selector"].clone();
            assert!(!passes(&[manifest, planted]), "{name}");
        }
    }
}

#[test]
fn a_new_label_can_bring_pods_under_a_second_budget() {
    let case = healthy().with(json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget",
        "metadata": {"name": "tier", "namespace": "default"},
        "spec": {"minAvailable": 1, "selector": {"matchLabels": {"tier": "front"}}}, "status": {}}));
    let mut web = exported(case.items.iter().find(|item| item["kind"] == "Deployment").unwrap());
    web["spec"]["template"]["metadata"]["labels"]["tier"] = json!("front");
    let report = case.what_if(&[web], "--only-new");
    assert_eq!(
        (outcome(&report).as_str(), &report["go"]),
        ("blocked budgets-overlap", &json!(false))
    );
}

fn custom(api_version: &str, kind: &str, spec: Value) -> Value {
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "new"}, "spec": spec})
}

fn rollout(replicas: i64) -> Value {
    custom("argoproj.io/v1alpha1", "Rollout", deployment("new", replicas)["spec"].clone())
}

#[test]
fn a_budget_is_judged_by_the_pods_that_an_operator_will_make() {
    let prometheus = |replicas: i64| {
        let spec = json!({"replicas": replicas, "podMetadata": {"labels": {"app": "new"}}});
        custom("monitoring.coreos.com/v1", "Prometheus", spec)
    };
    let postgres = |spec: Value| custom("postgresql.cnpg.io/v1", "Cluster", spec);
    let keep_one = || budget("new", "minAvailable", 1);
    for (manifests, expected) in [
        (vec![rollout(1), keep_one()], "blocked budget-never-allows"),
        (vec![rollout(2), keep_one()], "drains"),
        (vec![rollout(2), budget("new", "maxUnavailable", 1)], "drains"),
        (vec![prometheus(1), keep_one()], "blocked budget-never-allows"),
        (vec![prometheus(2), keep_one()], "drains"),
        (vec![postgres(json!({}))], "blocked cloudnative-pg-single-instance"),
        (vec![postgres(json!({"instances": 1, "enablePDB": false}))], "drains"),
        (vec![postgres(json!({"instances": 3}))], "drains"),
        (vec![budget("new", "maxUnavailable", 0)], "at-risk budget-without-pods-never-allows"),
        (vec![keep_one()], "drains"),
    ] {
        let report = healthy().what_if(&manifests, "--only-new");
        assert_eq!(
            (outcome(&report).as_str(), report["go"] == true),
            (expected, expected == "drains"),
            "{manifests:?}"
        );
    }
}

#[test]
fn a_live_rollout_is_scaled_and_a_new_image_is_no_news() {
    let case = healthy().without(&["Deployment"]).edit("ReplicaSet", "web", |set| {
        let owner = json!({"apiVersion": "argoproj.io/v1alpha1", "kind": "Rollout", "name": "web", "controller": true});
        set["metadata"]["ownerReferences"] = json!([owner]);
    });
    let case = case.edit("PodDisruptionBudget", "web", |own| {
        own["spec"] = budget("web", "minAvailable", 1)["spec"].clone()
    });
    let set = case.items.iter().find(|item| item["kind"] == "ReplicaSet").unwrap();
    let of = |replicas: i64| {
        let mut spec = json!({"replicas": replicas, "template": set["spec"]["template"]});
        spec["template"]["spec"]["containers"][0]["image"] = json!("app:3");
        let mut manifest = custom("argoproj.io/v1alpha1", "Rollout", spec);
        manifest["metadata"]["name"] = json!("web");
        outcome(&case.what_if(&[manifest], "--only-new"))
    };
    assert_eq!([of(3), of(1)], ["drains", "blocked budget-never-allows"]);
}

#[test]
fn what_was_not_simulated_is_refused_or_in_the_headline() {
    let release =
        custom("argoproj.io/v1alpha1", "Application", json!({"source": {"chart": "web"}}));
    let namespace = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "web"}});
    let case = healthy();
    case.write("release.yaml", &format!("{namespace}\n{release}"));
    case.run("--what-if release.yaml").assert_refused(&["release.yaml:2", "argocd app manifests"]);

    let headline =
        |manifests: &[Value]| text(&case.what_if(manifests, "--only-new")["headline"]).to_owned();
    let kafka = custom("kafka.strimzi.io/v1beta2", "Kafka", json!({"kafka": {"replicas": 3}}));
    assert!(
        headline(&[release.clone(), deployment("other", 2)])
            .contains("the pods of Application default/new")
    );
    assert!(headline(&[kafka]).contains("Only a part of the change was simulated"));
    let topic = custom("kafka.strimzi.io/v1beta2", "KafkaTopic", json!({"replicas": 3}));
    let certificate = custom("cert-manager.io/v1", "Certificate", json!({"secretName": "tls"}));
    assert!(!headline(&[topic, certificate, rollout(2)]).contains("Only a part"));

    // Beside unchanged manifests, the release is still all of the change.
    case.write("base.yaml", &deployment("other", 2).to_string());
    case.run("--what-if release.yaml --what-if base.yaml --what-if-base base.yaml")
        .assert_refused(&["Application new"]);
}

#[test]
fn a_workload_that_lives_in_another_namespace_needs_that_named() {
    let case = crate::cluster::nodes("a b").app("ReplicaSet", "web", "a b", "1");
    case.write(
        "change.yaml",
        &crate::what_if::workload("ReplicaSet", "web", Some(1), json!({})).to_string(),
    );
    case.run("--what-if change.yaml").assert_refused(&["as with -n kube-system"]);
    assert!(case.run("--what-if change.yaml -n default").code < 2);
}

const SLOW: &str = "apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: main, image: 'app:2'}
      terminationGracePeriodSeconds: 600
";

fn repository(files: &[(&str, &str)]) -> Case {
    let case = healthy();
    for (name, content) in [(".git/HEAD", "")].iter().chain(files) {
        fs::create_dir_all(case.folder.path().join(name).parent().unwrap()).unwrap();
        case.write(name, content);
    }
    case
}

fn place_of_slow(case: &Case, folder: &str, words: &str, piped: &str) -> String {
    let mut command = case.command(&format!("--timeout 2m --only-new -o json {words}"));
    command.current_dir(case.folder.path().join(folder));
    let report = Run::of(command.stdin(fs::File::open(case.write("piped", piped)).unwrap())).json();
    let location = &finding(&report, "grace-exceeds-timeout")["location"];
    format!("{}:{}", text(&location["file"]), location["line"])
}

#[test]
fn a_finding_points_to_its_field_by_the_path_from_the_repositorys_root() {
    let case = repository(&[("apps/web/web.yaml", SLOW)]);
    assert_eq!(place_of_slow(&case, "apps", "--what-if web", ""), "apps/web/web.yaml:12");
    assert_eq!(
        place_of_slow(&case, "apps", "--what-if -", &format!("---\n{SLOW}")),
        "apps/web/web.yaml:12"
    );

    let template = SLOW.replace("600", "{{ .Values.pod.grace }}");
    let rendered = format!("---\n# Source: shop/templates/web.yaml\n{SLOW}");
    let mut files =
        vec![("charts/a/Chart.yaml", "name: shop\n"), ("charts/a/templates/web.yaml", &template)];
    files.push(("charts/a/values.yaml", "pod: {grace: 30}\n"));
    assert_eq!(
        place_of_slow(&repository(&files), "", "--what-if -", &rendered),
        "charts/a/templates/web.yaml:12"
    );
    files.push(("prod/values.yaml", "name: shop\npod:\n  grace: 600\n"));
    assert_eq!(
        place_of_slow(&repository(&files), "", "--what-if -", &rendered),
        "prod/values.yaml:3"
    );
}

#[test]
fn annotations_keep_a_clusters_text_out_of_the_runners_commands() {
    let case = healthy();
    case.write("a,b.yaml", &budget("web", "maxUnavailable", 0).to_string());
    let run = case.run("--what-if a,b.yaml --only-new -o github");
    let expected =
        "::error file=a%2Cb.yaml,line=1,title=PodDisruptionBudget default/web never allows";
    assert!(run.code == 1 && run.out.lines().nth(1).unwrap().starts_with(expected), "{}", run.out);

    let hostile = crate::formats::hostile_run(&crate::formats::hostile_case(), "github").out;
    let is_own = |line: &str| {
        ["::error ", "::warning ", "The summary has"].iter().any(|start| line.starts_with(start))
    };
    assert!(hostile.lines().count() > 2 && hostile.lines().skip(1).all(is_own), "{hostile}");
}

/// Upstream: github/docs, "SARIF support for code scanning", the properties marked as required.
#[test]
fn sarif_has_all_that_github_requires() {
    let case = Case::named("pdb-single-replica");
    case.what_if(&[deployment("mailer", 2), budget("mailer", "minAvailable", 2)], "");
    for words in ["", "--what-if change.yaml", "--what-if change.yaml --only-new"] {
        let log = case.run(&format!("{words} -o sarif")).json();
        let (run, is_text) =
            (&log["runs"][0], |value: &Value| (1..=1024).contains(&text(value).len()));
        assert!(is_text(&log["$schema"]) && !list(&run["results"]).is_empty());
        for rule in list(&run["tool"]["driver"]["rules"]) {
            assert!(
                ["shortDescription", "fullDescription", "help"]
                    .iter()
                    .all(|key| is_text(&rule[key]["text"]))
            );
        }
        let mut fingerprints = std::collections::HashSet::new();
        for result in list(&run["results"]) {
            let place = &result["locations"][0]["physicalLocation"];
            let uri = text(&place["artifactLocation"]["uri"]);
            assert!(uri == "change.yaml" || uri.starts_with("cluster"), "{uri}");
            assert_eq!(uri == "change.yaml", result["message"].to_string().contains("mailer"));
            for key in ["startLine", "startColumn", "endLine", "endColumn"] {
                assert!(place["region"][key].as_u64() >= Some(1));
            }
            assert!(
                fingerprints
                    .insert(text(&result["partialFingerprints"]["primaryLocationLineHash"]))
            );
        }
    }
}
