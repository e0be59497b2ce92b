//! The plan as a bash script.

use std::fmt::Write;

use crate::{
    check::{FixKind, Report},
    rules::Cost,
    text::{count, quoted},
};

const HELPERS: &str = r#"
set -uo pipefail
skipped=0

step() { printf '==> %s\n' "$1" >&2; }
fail() { printf 'That step failed. Each is safe to run again.\n' >&2; exit 1; }
may_lose_data() {
  if [ "$allow_data_loss" = yes ]; then step "$1"; return 0; fi
  printf 'SKIPPED, since it loses data and needs --allow-data-loss: %s\n' "$1" >&2
  skipped=$((skipped + 1))
  return 1
}
sum_up() {
  if [ "$skipped" = 0 ]; then step 'Done. Run the check again before you upgrade.'; return; fi
  step "NOT READY: $skipped step(s) were skipped, so the drain will still fail."
}
"#;

const DISPATCH: &str = r#"
case "$*" in
  prepare) allow_data_loss=no; prepare ;;
  'prepare --allow-data-loss') allow_data_loss=yes; prepare ;;
  restore) restore ;;
  *) printf 'usage: bash %s prepare [--allow-data-loss] | restore\n' "$0" >&2; exit 2 ;;
esac
"#;

fn header(report: &Report) -> Vec<String> {
    let plan = &report.plan;
    let mut lines = vec![
        format!("drain-preflight says {}: {}", report.decision(), report.headline()),
        format!("Cluster: {}", report.cluster_sentence()),
        format!("Drain assumed: {} ({})", report.drain.command, report.procedure_sentence()),
        report.plan_sentence(),
    ];
    lines.extend(
        plan.unresolved
            .iter()
            .map(|left| format!("Not fixed: {}. {}", left.message, left.advice.join(" "))),
    );
    lines.extend(report.not_checked.iter().map(|gap| format!("Not checked: {}", gap.message)));
    lines.push(String::new());
    lines.push("1. Run this with `prepare`. Steps that lose data run only with `prepare --allow-data-loss`.".into());
    lines.push(format!(
        "2. Check again, then drain {} at a time: {}",
        count(plan.max_unavailable, "node"),
        report.planned_drain()
    ));
    for setting in &plan.settings {
        let how = if setting.kind == FixKind::Setting {
            format!(": {}", setting.command)
        } else {
            String::new()
        };
        lines.push(format!("   ({}) {}{how}", setting.cost.label(), setting.description));
    }
    lines.push(
        "3. Run this with `restore`, from the same folder: saved objects are kept there.".into(),
    );
    lines
}

pub fn render(report: &Report) -> String {
    let mut script = String::from("#!/usr/bin/env bash\n");
    header(report)
        .iter()
        .for_each(|line| script += &format!("{}\n", format!("# {line}").trim_end()));
    script += HELPERS;
    report.kubeconfig_line().iter().for_each(|export| script += &format!("{export}\n"));

    script += "\nprepare() {\n";
    for step in &report.plan.prepare {
        let _ = writeln!(
            script,
            "  # Cost: {}. {}",
            step.cost.label(),
            step.caution.as_deref().unwrap_or_default()
        );
        script.truncate(script.trim_end().len());
        let (description, command) = (quoted(&step.description), &step.command);
        let _ = match step.cost {
            Cost::DataLoss => writeln!(
                script,
                "\n  if may_lose_data {description}; then\n    {{ {command}; }} || fail\n  fi\n"
            ),
            _ => writeln!(script, "\n  step {description}\n  {{ {command}; }} || fail\n"),
        };
    }
    script += "  sum_up\n}\n";

    script += "\n# A step that fails does not keep the others from running.\nrestore() {\n  local failed=no\n\n";
    for step in &report.plan.restore {
        let _ = writeln!(
            script,
            "  step {}\n  {{ {}; }} || failed=yes\n",
            quoted(&step.description),
            step.command
        );
    }
    script + "  [ \"$failed\" = no ] || fail\n}\n" + DISPATCH
}
