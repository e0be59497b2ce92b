//! The plan: what it changes, how to run it, and the commands behind each step.

use super::text::{Markdown, code};
use crate::view::outline::Part;
use crate::view::{View, answers, next_steps};

pub fn write(out: &mut Markdown, view: &View<'_>, parts: &[Part<'_>]) {
    let plan = &view.result.plan;
    if view.has_plan && plan.has_steps() {
        out.block("## Plan");
        out.paragraph(&format!("Nothing has been changed yet. {}", answers::who_acts(view)));
        let steps = view.plan_steps().chain(&plan.settings);
        out.list(
            "Before the upgrade:",
            steps.map(|step| format!("{} [{}]", step.title(), step.label())),
        );
        out.list("After the upgrade:", view.restore_steps().map(|step| step.description.clone()));
        commands(out, view);
    }
    let steps = next_steps::all(view, parts, next_steps::SAVE_SCRIPT);
    if !steps.is_empty() {
        out.block("## Next steps");
    }
    for (step, number) in steps.iter().zip(1..) {
        out.block(&format!("{number}. {}", out.escaped(&step.text)));
        if !step.commands.is_empty() {
            out.block(&code(&step.commands, "   "));
        }
    }
}

fn commands(out: &mut Markdown, view: &View<'_>) {
    let prepare = view.plan_steps().map(|step| (&step.description, &step.command));
    let restore = view.restore_steps().map(|step| (&step.description, &step.command));
    let steps: Vec<_> = prepare.chain(restore).collect();
    if steps.is_empty() {
        return;
    }
    out.details("The commands behind these steps, for review. Run them with the script, which checks each one first.", |out| {
        let lines = steps.iter().take(out.max).flat_map(|(text, command)| [format!("# {text}"), (*command).clone()]);
        out.block(&code(&lines.collect::<Vec<_>>(), ""));
        out.left_out(steps.len(), "step");
    });
}
