//! What a report says about the search of the scheduler's choices.

use serde_json::Value;

use crate::support::{Case, finding, list, run, text};

fn verdict<'a>(report: &'a Value, node: &str) -> &'a str {
    text(&list(&report["nodes"]).iter().find(|found| found["name"] == node).unwrap()["verdict"])
}

#[test]
fn a_risk_of_placement_has_its_odds_and_the_room_that_removes_it() {
    let case = Case::named("busy-29");
    let report = case.report("--timeout 2m");
    let chance = &finding(&report, "replacement-unschedulable")["chance"];
    let [failed, runs] = ["failedRuns", "runs"].map(|key| chance[key].as_u64().unwrap());
    assert!(0 < failed && failed < runs);
    let first_node = text(&finding(&report, "replacement-unschedulable")["nodes"][0]);
    assert!(
        text(&finding(&report, "replacement-unschedulable")["message"])
            .contains(&format!("cordoned ({first_node})"))
    );
    assert_eq!(chance["lacking"][0]["resource"], "cpu");
    assert!(text(&chance["extraNodes"]["like"]).starts_with('n'));
    for format in ["table", "markdown"] {
        let said = case.run(&format!("--timeout 2m -o {format}")).out;
        let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            said.contains(&format!("% of {runs} simulated upgrades")) && said.contains("more node"),
            "{said}"
        );
    }
}

#[test]
fn a_short_search_says_so_and_its_advice_settles_the_doubt() {
    let case = Case::named("busy-25");
    let short = case.report("--timeout 2m --runs 2");
    let cut_short = finding(&short, "search-cut-short");
    assert!(text(&cut_short["message"]).contains("cut short after 2 simulated upgrades"));
    assert!(list(&cut_short["nodes"]).iter().all(|node| verdict(&short, text(node)) == "at-risk"));
    let advised =
        text(&cut_short["advice"][0]).split("--runs ").nth(1).unwrap().split(' ').next().unwrap();
    assert_eq!(case.report(&format!("--timeout 2m --runs {advised}"))["verdict"], "drains");
    assert_eq!(verdict(&Case::named("busy-29").report("--timeout 2m --runs 2"), "n08"), "at-risk");
}

#[test]
fn runs_must_be_a_sensible_number() {
    for runs in ["0", "many", "100001", "1.5"] {
        run(&format!("--demo --runs {runs}")).assert_refused(&["a number from 1 to 100000"]);
    }
}
