//! The plan as a bash script.

use itertools::Itertools;

use crate::check::{Fix, FixKind, Plan, Restore};
use crate::plan::{Guard, Mark, MarkTiming};
use crate::rules::Cost;
use crate::text::command;
use crate::view::{View, headline, section, summary, wording};

const RESTORED: &str =
    "Done. Any objects that prepare saved stay in this folder, and may hold secrets.";
const MAX_NAMES: usize = 6;
const HELPERS: &str = include_str!("../../templates/script.sh");
const ROLL_HELPERS: &str = include_str!("../../templates/roll.sh");
/// `roll` waits at least this long for the evicted workloads.
const POD_PATIENCE: i64 = 1800;

fn header(view: &View<'_>) -> Vec<String> {
    let plan = &view.result.plan;
    let mut lines = vec![
        format!("drain-preflight says {}: {}", headline::decision(view), headline::text(view)),
        format!("Cluster: {}", wording::cluster_sentence(view)),
        format!("Drain: {}", wording::drain_sentence(view)),
        wording::plan_sentence(view),
    ];
    lines.extend(
        view.result
            .roll
            .timeline
            .upgrade()
            .map(|_| format!("Duration: {}", summary::duration(view))),
    );
    lines.extend(
        plan.unresolved
            .iter()
            .map(|left| format!("Not fixed: {}. {}", left.message, left.advice.join(" "))),
    );
    lines.extend(view.result.not_checked.iter().map(|gap| format!("Not checked: {}", gap.message)));
    let assumed = crate::view::assumed::lines(
        &view.result.assumed.iter().collect_vec(),
        view.list_limit(MAX_NAMES),
    );
    lines.extend(assumed.iter().map(|line| format!("Assumed: {line}")));
    for item in section::all(view).into_iter().flat_map(|section| section.items) {
        lines.extend(
            [item.text]
                .into_iter()
                .chain(item.commands.iter().map(|command| format!("   {command}"))),
        );
    }
    lines.push(String::new());
    lines.extend([
        "1. Run `bash plan.sh prepare`. Add --dry-run to preview it. Steps without downtime run unasked, also",
        "   those that relax a PDB. A step that causes downtime or weakens another protection needs --yes, one",
        "   that loses data needs --allow-data-loss, and one with a question needs --confirm NAME. On a",
        "   terminal it asks instead, except about data. It exits 1 if it skips a step.",
    ].map(String::from));
    lines.push(format!(
        "2. Check again, then drain {}: {}",
        wording::planned_width(view),
        wording::planned_drain(view)
    ));
    for setting in &plan.settings {
        let how = if setting.kind == FixKind::Setting {
            format!(" {}", setting.command)
        } else {
            String::new()
        };
        lines.push(format!("   ({}) {}{how}", setting.label(), setting.description));
        lines.extend(setting.advice.iter().map(|advice| format!("   {advice}")));
    }
    if has_roll(view) {
        lines.extend([
            "   `roll COMMAND` does that. It waits until drain-preflight says go for each batch, drains it,",
            "   runs COMMAND NODE to upgrade each node, and waits for the evicted workloads.",
        ].map(String::from));
    }
    lines.push(
        "3. After the upgrade, run `bash plan.sh restore` in the same folder. Deleted pods are saved there.".into(),
    );
    lines
}

fn function(name: &str, blocks: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut blocks =
        blocks.into_iter().map(|lines| lines.iter().map(|line| format!("  {line}\n")).join(""));
    format!("\n{name}() {{\n{}}}\n", blocks.join("\n"))
}

/// Defines one of the functions that the helpers in `templates/script.sh` call.
fn define(name: &str, body: &str) -> String {
    format!("{name}() {{ {body}; }}")
}

fn check_cluster(view: &View<'_>) -> Vec<String> {
    let cluster = &view.result.cluster;
    if cluster.known_uids.is_empty() {
        return vec!["confirm_cluster".into()];
    }
    // An upgrade may replace every node, and never the kube-system namespace.
    let otherwise = match cluster.uid {
        Some(_) => command([
            "refuse",
            "kubectl is connected to a different cluster from the one that was checked: the uid of its kube-system namespace differs. Check the context.",
        ]),
        None => "confirm_cluster".into(),
    };
    vec![
        define("look", &cluster.uid_command),
        format!("has_uid {} || {otherwise}", command(&cluster.known_uids)),
    ]
}

/// The lines that say what a step does, for the helpers to act on.
fn definitions(change: &str, guard: Option<&Guard>, mark: Option<&Mark>) -> Vec<String> {
    let look = guard.map(|guard| define("look", &guard.probe));
    let mark =
        mark.map(|mark| command(["mark", &mark.namespace, &mark.object, &mark.key, &mark.value]));
    look.into_iter().chain([define("change", change)]).chain(mark).collect()
}

fn is_due(Guard { pending, done, .. }: &Guard) -> String {
    format!("is_due {}", command([pending].into_iter().chain(done)))
}

fn prepare_step(step: &Fix) -> Vec<String> {
    let mut lines = vec![command(["step", &format!("({}) {}", step.label(), step.description)])];
    lines.extend(step.advice.iter().chain(&step.caution).map(|text| command(["note", text])));
    lines.extend(definitions(&step.command, step.guard.as_ref(), step.mark.as_ref()));

    let mut calls = Vec::from_iter(step.guard.as_ref().map(is_due));
    if step.kind == FixKind::Wait {
        calls.push("should_wait".into());
    }
    if step.cost == Cost::DataLoss {
        calls.push("may_lose_data".into());
    }
    if step.cost == Cost::Downtime || step.weakens.is_some() {
        calls.push("is_approved".into());
    }
    if let Some((name, question)) = step.confirm_as.as_ref().zip(step.confirm.as_ref()) {
        calls.push(command(["is_confirmed", name, question]));
    }
    let last_calls = match step.mark.as_ref().map(|mark| &mark.timing) {
        None => "apply",
        Some(MarkTiming::BeforeChange) => "set_mark && apply",
        Some(MarkTiming::AfterChange) => "create_and_mark",
        Some(MarkTiming::WithCopy(print_object)) => {
            lines.push(define("copy", print_object));
            "set_mark copy && apply"
        }
    };
    calls.push(last_calls.into());
    lines.push(calls.join(" && "));
    lines
}

fn finish_prepare(view: &View<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    for left in &view.result.plan.unresolved {
        lines.push(command(["leave", &format!("{}. {}", left.message, left.advice.join(" "))]));
    }
    let settings = view.result.plan.settings.iter().map(|setting| match setting.kind {
        FixKind::Setting => {
            format!("{} In your upgrade tool: {}", setting.description, setting.command)
        }
        _ => format!(
            "Drain {} with: {}",
            wording::planned_width(view),
            command(view.result.plan.flags())
        ),
    });
    let check = format!("Check again with: {}", wording::planned_check_options(view));
    let words =
        ["finish".into(), "Done.".into()].into_iter().chain(settings.unique()).chain([check]);
    lines.push(command(words));
    lines
}

fn restore_step(step: &Restore) -> Vec<String> {
    let mut lines = vec![command(["step", &step.description])];
    lines.extend(definitions(&step.command, step.guard.as_ref(), step.mark.as_ref()));
    let is_marked = step.mark.is_some().then(|| "is_marked".to_string());
    lines.push(
        is_marked
            .into_iter()
            .chain(step.guard.as_ref().map(is_due))
            .chain(["undo".into()])
            .join(" && "),
    );
    lines.extend(step.mark.is_some().then(|| "clear_mark".into()));
    lines
}

fn finish_restore(view: &View<'_>) -> Vec<String> {
    let (mut lines, mut foreign_marks) = (Vec::new(), Vec::new());
    for change in view.result.unrestored.iter().filter(|change| change.step.is_none()) {
        if change.ours {
            let text = format!("{}. Once they are back: {}", change.sentence(), change.command);
            lines.push(command(["leave", &text]));
        } else {
            lines.push(command(["say", &format!("{}.", change.sentence())]));
            foreign_marks.push(format!(
                "{} {} {}",
                change.object.kind,
                change.object.path(),
                change.mark.key
            ));
        }
    }
    lines.push(command(["find_other_marks".into()].into_iter().chain(foreign_marks)));
    lines.push(command(["finish", RESTORED]));
    lines
}

/// The first line of a helper file is for shellcheck.
fn without_lint_directive(helpers: &str) -> &str {
    helpers.split_once('\n').map_or(helpers, |(_, rest)| rest)
}

/// The script can roll only where plain kubectl drains, and will succeed.
fn has_roll(view: &View<'_>) -> bool {
    let (plan, request) = (&view.result.plan, &view.result.plan.roll.request);
    let will_drain = plan.run.is_some() || (plan.is_complete() && plan.roll.drains());
    will_drain && request.profile.is_none() && !request.options.procedure.keeps_cordoned
}

fn roll_functions(plan: &Plan) -> String {
    let mut lines = Vec::new();
    if plan.settings.iter().any(|setting| setting.cost == Cost::DataLoss) {
        lines.push(r#"[ "$allow_data_loss" = yes ] || refuse "the plan's drain loses data, and needs --allow-data-loss.""#.into());
    }
    lines.extend(plan.batches().iter().map(|nodes| format!("batch {}", command(nodes))));
    format!(
        "\npod_patience={} scheduling_patience={}\ncheck_options=({})\ndrain() {{ kube drain \"node/$1\" {}; }}\n{}{}",
        POD_PATIENCE + 2 * plan.roll.longest_start,
        plan.roll.request.options.allowances.node_start,
        command(&plan.gate_options),
        command(plan.flags()),
        without_lint_directive(ROLL_HELPERS),
        function("batches", [lines])
    )
}

pub fn render(view: &View<'_>) -> String {
    let plan = &view.result.plan;
    let comments =
        header(view).iter().map(|line| format!("{}\n", format!("# {line}").trim_end())).join("");
    // This plan's changes were made on top of the earlier ones, so they are undone first.
    let earlier = view.result.unrestored.iter().filter_map(|change| change.step.as_ref());
    let restore = plan.restore.iter().chain(earlier).map(restore_step);
    [
        format!("#!/usr/bin/env bash\n{comments}\n{}", without_lint_directive(HELPERS)),
        format!("\n{}\n", define("kube", &format!("{} \"$@\"", plan.kubectl))),
        function("check_cluster", [check_cluster(view)]),
        function("prepare", plan.prepare.iter().map(prepare_step).chain([finish_prepare(view)])),
        function("restore", restore.chain([finish_restore(view)])),
        if has_roll(view) {
            roll_functions(plan)
                + "\nif [ \"${1-}\" = roll ]; then roll \"${@:2}\"; else main \"$@\"; fi\n"
        } else {
            "\nmain \"$@\"\n".into()
        },
    ]
    .concat()
}
