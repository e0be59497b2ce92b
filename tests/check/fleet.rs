//! Several clusters on one page.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Run, command, list, root, run, text};

const THREE: &str = "version: 1
clusters:
  - {name: eu, snapshot: blocked.json, config: slow.yaml}
  - {name: us, snapshot: blocked.json, args: [--runs, 5, --config, slow.yaml]}
  - {name: lab, snapshot: healthy.json}
";
const LOST: &str = "  - {name: '<b>\"lost\" | *', context: gone}\n";

struct Fleet(TempDir);

impl Fleet {
    /// Its file is in a folder of its own, which its paths start at.
    fn of(content: &str) -> Self {
        let fleet = Self(TempDir::new().unwrap());
        fs::create_dir(fleet.0.path().join("all")).unwrap();
        for (name, case) in
            [("blocked", "pdb-single-replica"), ("healthy", "pdb-max-unavailable-rounds-up")]
        {
            let snapshot = root().join("tests/cases").join(case).join("snapshot.json");
            fs::copy(snapshot, fleet.0.path().join(format!("all/{name}.json"))).unwrap();
        }
        fleet.write("slow.yaml", "drain: {timeout: 9m}\n");
        fleet.write("fleet.yaml", content);
        fleet
    }

    fn write(&self, name: &str, content: &str) {
        fs::write(self.0.path().join("all").join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run(&self, words: &str) -> Run {
        Run::of(
            command()
                .current_dir(&self.0)
                .args(["fleet", "all/fleet.yaml"])
                .args(words.split_whitespace()),
        )
    }
}

fn exit_codes(report: &Value) -> Vec<i64> {
    list(&report["clusters"]).iter().map(|own| own["exitCode"].as_i64().unwrap()).collect()
}

#[test]
fn each_cluster_has_the_report_of_its_own_check_and_a_shared_cause_is_listed_once() {
    let fleet = Fleet::of(THREE);
    let (done, alone) =
        (fleet.run("--to-version 1.35 -o json"), fleet.run("eu --to-version 1.35 -o json"));
    let report = done.json();
    assert_eq!((done.code, alone.code, exit_codes(&report)), (1, 1, vec![1, 1, 0]));
    assert_eq!(report["clusters"][0]["report"], alone.json());
    let drain = &report["clusters"][1]["report"]["drain"];
    assert_eq!((&drain["limitSeconds"], &drain["toVersion"]), (&json!(540), &json!("1.35")));
    let shared =
        list(&report["causes"]).iter().filter(|cause| cause["rule"] == "budget-never-allows");
    assert_eq!(shared.map(|cause| &cause["clusters"]).collect::<Vec<_>>(), [&json!(["eu", "us"])]);
    jsonschema::validate(&run("schema fleet-report").json(), &report).unwrap();
    assert_eq!(fleet.run("--fail-on never").code, 0);
    assert_eq!(fleet.run("-o json --jobs 1").out, fleet.run("-o json --jobs 3").out);
}

#[test]
fn one_that_cannot_be_checked_hides_no_other_in_any_format() {
    let fleet = Fleet::of(&format!("{THREE}{LOST}"));
    let done = fleet
        .run("-o json=a.json -o markdown=a.md -o html=a.html -o junit=a.xml -o prometheus=a.prom");
    assert!(done.code == 2 && done.err.contains("could not check <b>"), "{}", done.err);
    insta::assert_snapshot!("fleet-table", done.out);
    insta::assert_snapshot!("fleet-markdown", fleet.read("a.md"));

    let report: Value = serde_json::from_str(&fleet.read("a.json")).unwrap();
    assert_eq!(exit_codes(&report), [1, 1, 0, 2]);
    assert!(
        text(&report["clusters"][3]["error"]).contains("kubeconfig")
            && report["clusters"][3].get("report").is_none()
    );
    let (html, junit, metrics) = (fleet.read("a.html"), fleet.read("a.xml"), fleet.read("a.prom"));
    assert!(!html.contains("<b>") && html.matches("class=\"full\"").count() == 3);
    assert!(
        junit.contains("tests=\"4\"")
            && junit.contains("failures=\"2\"")
            && junit.contains("errors=\"1\"")
    );
    for sample in [
        r#"checked{cluster="<b>\"lost\" | *"} 0"#,
        r#"go{cluster="lab"} 1"#,
        r#"node_verdict{cluster="eu",node="n1",verdict="blocked"} 1"#,
    ] {
        assert!(
            metrics.contains(&format!("\ndrain_preflight_{sample}\n")),
            "{sample} in {metrics}"
        );
    }
    assert_eq!(metrics.matches("# TYPE drain_preflight_go ").count(), 1);
}

#[test]
fn each_script_is_separate_and_knows_its_own_cluster() {
    let fleet = Fleet::of(THREE);
    fleet.run("-o script").assert_refused(&["a script of its own"]);
    let report = fleet.run("--reports out -o json -o markdown=fleet.md").json();
    let uids = [0, 2].map(|at| text(&report["clusters"][at]["report"]["cluster"]["uid"]));
    let script = fleet.read("out/eu.sh");
    assert!(script.contains(uids[0]) && !script.contains(uids[1]));
    assert_eq!(fleet.run("eu -o script").out, script);
    assert!(
        fleet.read("fleet.md").contains("(out/eu.md)") && fleet.read("out/eu.md").contains("NO-GO")
    );
}

#[test]
fn a_go_says_what_it_leaves_open_or_out() {
    let fleet = Fleet::of(&THREE.replace("--runs, 5", "n2"));
    let page = fleet.run("--fail-on never").out.split_whitespace().collect::<Vec<_>>().join(" ");
    for words in [
        "eu passes with open blockers or risks.",
        "us and lab were checked only in part.",
        "us: n2 will drain. Only 1 of",
    ] {
        assert!(page.contains(words), "{words} in {page}");
    }
}

#[test]
fn an_earlier_report_is_set_aside_if_its_cluster_cannot_be_checked() {
    let fleet = Fleet::of(THREE);
    fleet.run("--reports out");
    let earlier = fleet.read("out/lab.md");
    fleet.write("healthy.json", "{");
    assert_eq!(fleet.run("--reports out").code, 2);
    assert_eq!(fleet.read("out/lab.md.old"), earlier);
    let is_there = |ending| fleet.0.path().join(format!("out/lab.{ending}")).exists();
    assert_eq!(["md", "html", "json", "sh"].map(is_there), [false; 4]);
}

#[test]
fn a_baseline_is_that_of_the_cluster_with_the_same_name() {
    let fleet = Fleet::of(THREE);
    let nightly = "--baseline last.json --only-new -o json=last.json";
    assert_eq!([fleet.run(nightly).code, fleet.run(nightly).code], [1, 0]);
    assert_eq!(fleet.run("eu --baseline last.json --only-new").code, 0);
    fleet.run("eu -o json=eu.json");
    assert_eq!(fleet.run("eu --baseline eu.json --only-new").code, 0);
    fleet.run("--baseline eu.json").assert_refused(&["it is about one cluster"]);
    fleet.run(&format!("eu {nightly}")).assert_refused(&["is an input"]);

    fleet.write("fleet.yaml", &THREE.replace("name: us", "name: new"));
    let page = fleet.run("--baseline last.json --only-new");
    assert!(
        page.code == 1 && page.out.contains("new is a no-go") && page.out.contains("no baseline"),
        "{}",
        page.out
    );
}

#[test]
fn a_mistake_in_the_file_names_its_line() {
    for (content, words) in [
        (THREE.replace("config:", "cnofig:"), "fleet.yaml:3: unknown field `cnofig`"),
        (THREE.replace("name: us", "name: EU"), "fleet.yaml:4: another cluster has a name like EU"),
        (
            THREE.replace(", snapshot: healthy.json", ""),
            "fleet.yaml:5: nothing says which cluster lab is",
        ),
        (THREE.replace("version: 1", "version: 2"), "reads fleet format 1 only"),
        (String::new(), "names no cluster"),
    ] {
        Fleet::of(&content).run("").assert_refused(&[words]);
    }
    let fleet = Fleet::of(&THREE.replace("--runs", "--rnus"));
    let done = fleet.run("");
    assert!(
        done.code == 2 && done.out.contains("us: unexpected argument '--rnus'"),
        "{}",
        done.out
    );
    fleet.run("lba").assert_refused(&["did you mean `lab`"]);
    fleet.run("-o json=all/healthy.json").assert_refused(&["is an input"]);
}

#[test]
fn the_first_format_of_a_fleet_and_of_a_profile_opens() {
    let report = run("fleet tests/check/fixtures/version-1/fleet.yaml -o json").json();
    let drain = &report["clusters"][0]["report"]["drain"];
    assert_eq!(
        (exit_codes(&report), &drain["profile"], &drain["attempts"]),
        (vec![1, 1], &json!("acme"), &json!(3))
    );
}

#[test]
fn the_examples_follow_their_schemas_and_run() {
    for name in ["fleet", "profile"] {
        let example = fs::read_to_string(root().join(format!("examples/{name}.yaml"))).unwrap();
        let schema = run(&format!("schema {name}")).json();
        jsonschema::validate(&schema, &serde_saphyr::from_str::<Value>(&example).unwrap()).unwrap();
        assert!(!jsonschema::is_valid(&schema, &json!({"version": 1, "clusters": [{}]})));
    }
    assert_eq!(exit_codes(&run("fleet examples/fleet.yaml -o json").json()), [1, 1]);
}
