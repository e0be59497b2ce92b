//! The plan as a bash script.

use itertools::Itertools;

use crate::{
    check::{Fix, FixKind, Report, Restore},
    plan::Guard,
    rules::Cost,
    text::{command, quoted},
};

const RESTORED: &str =
    "Done. Any objects that prepare saved stay in this folder, and may hold secrets.";
const MOST_NAMES: usize = 6;
const HELPERS: &str = include_str!("script.sh");

fn header(report: &Report) -> Vec<String> {
    let plan = &report.plan;
    let mut lines = vec![
        format!("drain-preflight says {}: {}", report.decision(), report.headline()),
        format!("Cluster: {}", report.cluster_sentence()),
        format!("Drain assumed: {}", report.drain_sentence()),
        report.plan_sentence(),
    ];
    lines.extend(report.schedule.upgrade_seconds.map(|_| report.time()));
    lines.extend(
        plan.unresolved
            .iter()
            .map(|left| format!("Not fixed: {}. {}", left.message, left.advice.join(" "))),
    );
    lines.extend(report.not_checked.iter().map(|gap| format!("Not checked: {}", gap.message)));
    let assumed =
        super::assumed::lines(&report.assumed.iter().collect_vec(), report.most(MOST_NAMES));
    lines.extend(assumed.iter().map(|line| format!("Assumed: {line}")));
    for item in report.sections().into_iter().flat_map(|section| section.items) {
        lines.extend(
            [item.text]
                .into_iter()
                .chain(item.commands.iter().map(|command| format!("   {command}"))),
        );
    }
    lines.push(String::new());
    lines.extend([
        "1. Run this with `prepare`. On a terminal it asks before each step that costs downtime or",
        "   weakens a protection: --yes and --safe-only answer for you. Steps that lose data run only",
        "   with --allow-data-loss.",
    ].map(String::from));
    lines.push(format!(
        "2. Check again, then drain {}: {}",
        report.planned_width(),
        report.planned_drain()
    ));
    for setting in &plan.settings {
        let how = if setting.kind == FixKind::Setting {
            format!(": {}", setting.command)
        } else {
            String::new()
        };
        lines.push(format!("   ({}) {}{how}", setting.label(), setting.description));
        lines.extend(setting.advice.iter().map(|advice| format!("   {advice}")));
    }
    lines.push(
        "3. Run this with `restore`, from the same folder: saved objects are kept there.".into(),
    );
    lines
}

fn function(name: &str, blocks: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut blocks =
        blocks.into_iter().map(|lines| lines.iter().map(|line| format!("  {line}\n")).join(""));
    format!("\n{name}() {{\n{}}}\n", blocks.join("\n"))
}

fn check_cluster(report: &Report) -> Vec<String> {
    let Some(uid) = &report.cluster.uid else {
        let warning = "WARNING: the snapshot had no kube-system namespace with a uid, so nothing shows that this is the cluster that was checked.";
        return vec![command(["step", warning])];
    };
    let other = "kubectl reaches another cluster than the one that was checked: its kube-system namespace has another uid. Check the context.";
    vec![
        format!(
            "found=$({}) || refuse 'cannot tell which cluster this is. Check the context.'",
            report.cluster.uid_command
        ),
        format!("[ \"$found\" = {} ] || refuse {}", quoted(uid), quoted(other)),
    ]
}

/// Runs the command if the guard and then `condition` let it.
fn guarded(
    run: &str,
    guard: Option<&Guard>,
    condition: Option<&str>,
    on_failure: &str,
) -> Vec<String> {
    let run = format!("{{ {run}; }} || {on_failure}");
    let is_due = guard.map(|Guard { pending, done, .. }| {
        format!("is_due \"$found\" {}", command([pending].into_iter().chain(done)))
    });
    let conditions = is_due.as_deref().into_iter().chain(condition).join(" && ");
    let start = match guard {
        Some(guard) => vec![
            format!("if ! found=$({}); then", guard.probe),
            format!("  {on_failure}"),
            format!("elif {conditions}; then"),
        ],
        None if conditions.is_empty() => return vec![run],
        None => vec![format!("if {conditions}; then")],
    };
    [start, vec![format!("  {run}"), "fi".into()]].concat()
}

/// A mark is for `--resume` alone, so one that cannot be set stops nothing.
fn if_done(command: &str) -> String {
    format!("[ \"$is_done\" = no ] || {{ {command}; }} >/dev/null 2>&1")
}

fn prepare_step(step: &Fix) -> Vec<String> {
    let condition = match step.cost {
        _ if step.kind == FixKind::Wait => Some("may_wait"),
        Cost::DataLoss => Some("may_lose_data"),
        _ => step.does_harm().then_some("is_approved"),
    };
    let title = command(["step", &format!("({}) {}", step.label(), step.description)]);
    let notes = step.advice.iter().chain(&step.caution).map(|text| command(["note", text]));
    let run = guarded(&step.command, step.guard.as_ref(), condition, "fail");
    let mark = step.mark.iter().map(|own| if_done(&own.set));
    [title].into_iter().chain(notes).chain(run).chain(mark).collect()
}

fn sum_up(report: &Report) -> Vec<String> {
    let left = report.plan.unresolved.iter().flat_map(|left| {
        let advice = left.advice.iter().map(|advice| command(["note", advice]));
        [command(["step", &format!("NOT READY: {}.", left.message)])].into_iter().chain(advice)
    });
    let done = match report.plan.complete {
        true => "Done. Run the check again before you upgrade.",
        false => "The plan is incomplete. See to what is left, and run the check again.",
    };
    let end = [
        "if [ \"$skipped\" != 0 ]; then".into(),
        "  step \"NOT READY: $skipped step(s) were skipped, so the drain may still fail.\"".into(),
        "else".into(),
        format!("  step {}", quoted(done)),
        "fi".into(),
    ];
    let plan = &report.plan;
    let settings = plan.settings.iter().map(|own| match own.kind {
        FixKind::Setting => {
            format!("In your upgrade tool, to {}: {}", own.description, own.command)
        }
        _ => format!("Check and drain with: {}", command(&plan.flags)),
    });
    left.chain(end).chain(settings.unique().map(|text| command(["note", &text]))).collect()
}

/// A step that fails does not keep the others from running.
fn restore_step(step: &Restore) -> Vec<String> {
    let run = guarded(&step.command, step.guard.as_ref(), None, "failed=yes is_done=no");
    let unmark = step.mark.iter().map(|own| if_done(&own.clear)).collect();
    [vec![command(["step", &step.description])], run, unmark].concat()
}

pub fn render(report: &Report) -> String {
    let plan = &report.plan;
    let comments =
        header(report).iter().map(|line| format!("{}\n", format!("# {line}").trim_end())).join("");
    let helpers = HELPERS.split_once('\n').map_or(HELPERS, |(_lint_directive, rest)| rest);
    let restore = [vec!["local failed=no".to_string()]]
        .into_iter()
        .chain(plan.restore.iter().map(restore_step))
        .chain([vec!["[ \"$failed\" = no ] || fail".into(), command(["step", RESTORED])]]);
    [
        format!("#!/usr/bin/env bash\n{comments}\n{helpers}"),
        report.kubeconfig_line().map(|export| format!("\n{export}\n")).unwrap_or_default(),
        function("check_cluster", [check_cluster(report)]),
        function("prepare", plan.prepare.iter().map(prepare_step).chain([sum_up(report)])),
        function("restore", restore),
        match report.roll_functions() {
            Some(roll) => {
                roll + "\nif [ \"${1-}\" = roll ]; then roll \"${@:2}\"; else main \"$@\"; fi\n"
            }
            None => "\nmain \"$@\"\n".into(),
        },
    ]
    .concat()
}
