//! `drain-preflight rules`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::config::Config;
use super::{output, rule_files, style};
use crate::profile::Drainer;
use crate::report::table;
use crate::rules::examples::{self, ExampleResults};
use crate::rules::{Rule, manual};
use crate::text::{count, plain};

#[derive(clap::Subcommand)]
enum RulesCommand {
    /// Run the examples in your rule files, and say how many passed
    Test {
        /// A rule file, or a folder of them
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
}

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct RulesArgs {
    #[command(subcommand)]
    command: Option<RulesCommand>,

    /// The rule to explain
    id: Option<String>,

    /// Also load these rules, which checks them: a file or a folder (repeatable)
    #[arg(long, value_name = "PATH")]
    rules: Vec<PathBuf>,

    /// Also load this config file's rules
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// List the facts that a rule can read
    #[arg(long, conflicts_with = "id")]
    facts: bool,

    /// Print all rules and facts as markdown
    #[arg(long, conflicts_with_all = ["id", "facts"])]
    markdown: bool,
}

/// Whether each example passed.
fn test(paths: &[PathBuf]) -> Result<bool> {
    let files = rule_files::read_all(&rule_files::find(paths)?)?;
    let ExampleResults { rules, passed, failures, untested } =
        examples::run(&files, &crate::plan::actions())?;
    let all = passed + failures.len();
    ensure!(
        all > 0,
        "these files hold no example: give a rule `examples`, as `drain-preflight rules budget-never-allows` shows"
    );
    let mut lines = failures.iter().map(|failure| format!("FAILED  {failure}")).collect_vec();
    lines.extend(untested.iter().map(|id| format!("Rule {id} has no examples.")));
    let share = if failures.is_empty() {
        count(all, "example")
    } else {
        format!("{passed} of {}", count(all, "example"))
    };
    lines.push(format!("{share} passed, in {}.\n", count(rules, "rule")));
    output::print((lines.iter().map(|line| plain(line.trim_end())).join("\n") + "\n").as_bytes())?;
    Ok(failures.is_empty())
}

pub fn run(args: &RulesArgs) -> Result<bool> {
    match &args.command {
        Some(RulesCommand::Test { paths }) => test(paths),
        None => output::print(describe(args)?.as_bytes()).map(|()| true),
    }
}

fn describe(args: &RulesArgs) -> Result<String> {
    let rules = Config::read(args.config.as_deref())?.rules(&args.rules, &Drainer::Kubectl)?;
    Ok(match &args.id {
        Some(id) => format!("{}\n", manual::page(rules.named(id)?).lines().map(plain).join("\n")),
        None if args.markdown => manual::markdown(&rules, &crate::plan::actions()),
        None if args.facts => table(
            &["FACT", "TYPE", "MEANING"],
            manual::fact_rows().map(|row| row.map(String::from).to_vec()),
            style::of_stdout(),
        ),
        None => {
            let row = |rule: &Rule| {
                vec![rule.id.clone(), rule.severity_name().into(), plain(rule.summary()).into()]
            };
            let rows = rules.all().iter().sorted_by_key(|rule| &rule.id).map(row);
            table(&["RULE", "SEVERITY", "ABOUT"], rows, style::of_stdout())
                + "\npredicted: a blocker where the drain fails even at best, else a risk.\n`drain-preflight rules ID` explains one.\n"
        }
    })
}
