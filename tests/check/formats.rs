//! Each format, on an ordinary cluster and on one full of hostile text.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Case, Run, list, run};

const FORMATS: [&str; 7] = ["table", "markdown", "html", "json", "junit", "script", "prometheus"];
pub const HOSTILE: &str = "|`touch pwned` $(touch pwned)'\"<b>&amp;\\ [x](y) \x1b[31m\n# ```";

/// Every name, reason and mark that reaches a report has the hostile text in it.
pub fn hostile_case() -> Case {
    fn spoil(value: &mut Value) {
        const NAMES: [&str; 11] = [
            "worker-3",
            "shop",
            "debug-netshoot",
            "checkout",
            "storefront",
            "captures",
            "CrashLoopBackOff",
            "true",
            "frontend-tier",
            "istiod",
            "redis",
        ];
        match value {
            Value::String(text) if NAMES.contains(&text.as_str()) => text.push_str(HOSTILE),
            Value::Array(items) => items.iter_mut().for_each(spoil),
            Value::Object(fields) => fields.values_mut().for_each(spoil),
            _ => {}
        }
    }
    let mut case = Case::named("production");
    case.items.iter_mut().for_each(spoil);
    let waiver = |rule, objects| json!({"rule": rule, "objects": [objects], "reason": HOSTILE});
    let config = json!({"rules": ["rule.yaml"], "waivers": [waiver("unhealthy-pod-held", "*"), waiver("empty-dir", HOSTILE)]});
    case.write("config.yaml", &config.to_string());
    let fixes = json!([{"advice": HOSTILE}, {"advice": HOSTILE, "command": ["kubectl", "{{ node.name }}"], "undo": [HOSTILE], "cost": "safe"}]);
    let rule = json!({"id": "own", "severity": "risk", "subject": "node", "when": "node.controlPlane", "message": HOSTILE, "explanation": HOSTILE, "fixes": fixes});
    case.write("rule.yaml", &rule.to_string());
    case
}

pub fn hostile_run(case: &Case, format: &str) -> Run {
    Run::of(case.command("--config config.yaml").args(["--context", HOSTILE, "-o", format]))
}

/// The style and the script are the same in every page.
fn without_assets(report: &str) -> String {
    let assets = regex::Regex::new(r"(?sm)^<(style|script)>.*?</(style|script)>").unwrap();
    assets.replace_all(report, "<$1/>").into()
}

#[test]
fn each_format_of_an_ordinary_cluster() {
    let case = Case::named("pdb-single-replica-autoscaled");
    for format in FORMATS {
        insta::assert_snapshot!(
            format!("ordinary-{format}"),
            without_assets(&case.run(&format!("--timeout 40s -o {format}")).out)
        );
    }
}

#[test]
fn hostile_text_stays_text_in_each_format() {
    let case = hostile_case();
    for format in FORMATS {
        let run = hostile_run(&case, format);
        assert_eq!(run.code, 1, "{}", run.err);
        assert!(
            run.out.contains("pwned") && !run.out.contains(|c: char| c.is_control() && c != '\n'),
            "{format}"
        );
        insta::assert_snapshot!(format!("hostile-{format}"), without_assets(&run.out));
    }
    assert!(!hostile_run(&case, "junit").out.contains("<b>"));
    assert!(!hostile_run(&case, "html").out.contains("\"<b>"));
    let markdown = hostile_run(&case, "markdown").out;
    let mut is_code = false;
    for line in markdown.lines() {
        is_code ^= line.trim_start().starts_with("```");
        assert!(is_code || !(line.contains("<b>") || line.contains("[x](y)")), "{line}");
    }
    assert!(!is_code);
}

#[test]
fn the_terminal_report_fits_its_width_and_has_no_colour_in_a_pipe() {
    // Folding would break what is to be pasted.
    let is_config = |line: &str| {
        line.starts_with("         - ")
            || line.starts_with("             - ")
            || line.contains(" # ")
    };
    for width in [40, 60, 80] {
        let report = Run::of(
            Case::named("production").command("--timeout 40s").env("COLUMNS", width.to_string()),
        )
        .out;
        assert!(
            report.lines().all(|line| line.chars().count() <= width || is_config(line))
                && !report.contains('\x1b'),
            "{report}"
        );
    }
}

#[test]
fn one_run_writes_several_formats() {
    let case = Case::named("rke2-bare-pod");
    let both = case.run("-o markdown=report.md -o json=report.json");
    assert!(both.code == 1 && both.out.starts_with("NO-GO"));
    for (format, file) in [("markdown", "report.md"), ("json", "report.json")] {
        assert_eq!(
            fs::read_to_string(case.folder.path().join(file)).unwrap(),
            case.run(&format!("-o {format}")).out
        );
    }
    run("--demo -o json -o junit").assert_refused(&["only one format"]);
}

#[test]
fn reports_of_a_large_broken_cluster_stay_short_and_say_what_they_leave_out() {
    let mut case = Case::named("rke2-bare-pod");
    let copy = |kind: &str, name: &str| {
        case.items
            .iter()
            .find(|item| item["kind"] == kind && item["metadata"]["name"] == name)
            .unwrap()
            .clone()
    };
    let (mut node, mut pod) = (copy("Node", "n1"), copy("Pod", "tmp-netshoot"));
    for number in 0..600 {
        let name = json!(format!("{}-{number}", "x".repeat(240)));
        (node["metadata"]["name"], pod["metadata"]["name"], pod["spec"]["nodeName"]) =
            (name.clone(), name.clone(), name);
        case.items.extend([node.clone(), pod.clone()]);
    }
    let table = case.run("-o markdown=report.md -o json=report.json").out;
    let read = |file| fs::read_to_string(case.folder.path().join(file)).unwrap();
    // Each pod that the plan deletes is named for approval, however many there are.
    let (problems, approvals) = table.split_once("NEEDS APPROVAL").unwrap();
    assert!(problems.lines().count() < 250 && problems.contains("more"), "{problems}");
    assert!(approvals.contains("x-599"));
    assert!(read("report.md").len() < 65_536 && read("report.md").contains("Left out for length"));
    for format in ["table", "markdown"] {
        let whole = case.run(&format!("--all -o {format}")).out;
        assert!(whole.contains("x-599") && !whole.contains("Left out") && !whole.contains(" more"));
    }
    assert_eq!(
        list(&serde_json::from_str::<Value>(&read("report.json")).unwrap()["plan"]["prepare"])
            .len(),
        601
    );
}
