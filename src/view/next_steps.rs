//! What to do next, in order, with the commands.

use itertools::Itertools;

use super::outline::Part;
use super::section::Paragraph;
use super::{View, what_if, wording};
use crate::check::{Fix, FixKind};
use crate::rules::Cost;
use crate::text::{command, listed};

const MAX_NUMBERS: usize = 10;
/// With more questions than this, the script is left to ask them.
const MAX_CONFIRMATIONS: usize = 5;

/// How a terminal or markdown report's reader gets the script.
pub const SAVE_SCRIPT: &str =
    "Run drain-preflight again with -o script=plan.sh, which saves the fixes as a script.";

/// With the options that approve every step.
fn prepare_command(steps: &[Fix]) -> String {
    let mut words = vec!["bash", "plan.sh", "prepare"];
    if steps.iter().any(|step| step.cost == Cost::Downtime || step.weakens.is_some()) {
        words.push("--yes");
    }
    if steps.iter().any(|step| step.cost == Cost::DataLoss) {
        words.push("--allow-data-loss");
    }
    let names = steps.iter().filter_map(|step| step.confirm_as.as_deref()).collect_vec();
    if names.len() <= MAX_CONFIRMATIONS {
        words.extend(names.into_iter().flat_map(|name| ["--confirm", name]));
    }
    command(words)
}

/// `get_script` is the sentence that says where plan.sh comes from.
pub fn all(view: &View<'_>, parts: &[Part<'_>], get_script: &str) -> Vec<Paragraph> {
    let plan = &view.result.plan;
    if view.is_only_new && !view.result.go {
        return vec![Paragraph::new(what_if::who_edits(view), None)];
    }
    if !view.has_plan || (view.result.go && !view.is_planned) {
        return Vec::new();
    }
    let mut steps = Vec::new();
    let left =
        parts.iter().flat_map(|part| &part.entries).filter(|entry| view.is_unresolved(entry));
    let left = left.map(|entry| entry.number.to_string()).collect_vec();
    if !left.is_empty() {
        let noun = if left.len() == 1 { "problem" } else { "problems" };
        let numbers = listed(&left, view.list_limit(MAX_NUMBERS));
        steps.push(Paragraph::new(format!("Fix {noun} {numbers} by hand."), None));
    }
    // The script is about the whole cluster, so one team is not told to run it.
    let has_script = !plan.prepare.is_empty() && view.options.show.is_empty();
    if has_script {
        let needs_approval = plan.prepare.iter().any(Fix::needs_approval);
        let lead = if needs_approval { "Once approved, apply them" } else { "Apply them" };
        let text = format!("{get_script} {lead} (--dry-run previews the steps):");
        steps.push(Paragraph::new(text, [prepare_command(&plan.prepare)]));
    }
    let in_tool = plan.settings.iter().filter(|setting| setting.kind == FixKind::Setting);
    let in_tool = in_tool.map(|setting| setting.command.clone()).unique().collect_vec();
    if !in_tool.is_empty() {
        steps.push(Paragraph::new("Change how the upgrade runs:".into(), in_tool));
    }
    let by_hand =
        plan.settings.iter().filter(|setting| setting.kind == FixKind::Drain).collect_vec();
    let cautions = by_hand.iter().filter_map(|setting| setting.caution.as_deref()).unique();
    let text = match (plan.settings.is_empty(), by_hand.is_empty()) {
        (true, _) => "Run drain-preflight again. Start the upgrade when it says GO.",
        (false, true) => {
            "Run drain-preflight again with these options. Start the upgrade when it says GO."
        }
        (false, false) => {
            "Run drain-preflight again with these options. When it says GO, upgrade with the same ones."
        }
    };
    let options = (!plan.settings.is_empty()).then(|| wording::planned_check_options(view));
    let batches = plan.proposal.as_ref().map(|_| "Give the proposed --batch options too.");
    steps.push(Paragraph::new(cautions.chain([text]).chain(batches).join(" "), options));
    if has_script && !plan.restore.is_empty() {
        let restore = "bash plan.sh restore".into();
        steps.push(Paragraph::new("After the upgrade, undo the fixes:".into(), [restore]));
    }
    steps
}
