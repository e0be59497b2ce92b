//! The command line.

mod baseline;
mod check;
mod check_args;
mod checker;
mod config;
mod destinations;
mod drain_args;
mod drain_flags;
mod fleet;
mod fleet_checks;
mod gate;
mod gate_log;
mod input;
mod nodes;
mod output;
mod record_file;
mod resume;
mod rhythm;
mod roll_args;
mod rule_files;
mod rules_command;
mod save;
mod schema;
mod screen;
mod style;
mod verify;
mod watch;
mod what_if;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::text::plain;
use crate::{profile, progress};

const NAME: &str = "drain-preflight";
const EXAMPLES: &str = "\
Examples:
  drain-preflight --demo --timeout 40s           try it on a built-in cluster
  drain-preflight --timeout 40s                  check the current kubeconfig context
  drain-preflight --profile kubespray --inventory inventory/prod
  drain-preflight --what-if k8s/ --only-new     check a change before it merges
  drain-preflight fleet fleet.yaml               check all your clusters
  drain-preflight -o script > plan.sh            the fixes, and their undo
  drain-preflight worker-1 --wait 30m            wait until this node's drain is a go

Exit codes: 0 go, 1 no-go, 2 could not check.";

/// Predicts which node drains of an upgrade will fail, why, and which commands fix that. It only reads the cluster.
#[derive(Parser)]
#[command(name = NAME, version, after_help = EXAMPLES, args_conflicts_with_subcommands = true, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    check: check_args::CheckArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Check each cluster of a fleet file, and report on all of them
    Fleet(Box<fleet::FleetArgs>),
    /// Check that a drain really emptied these nodes
    Verify(Box<verify::VerifyArgs>),
    /// Follow a real drain or upgrade, and record how long its pods take
    Watch(Box<watch::WatchArgs>),
    /// Save what a check needs, without secrets
    Snapshot(Box<save::SaveArgs>),
    /// List the rules, explain one, or test your own
    Rules(rules_command::RulesArgs),
    /// List the upgrade tools' profiles, or show one
    Profiles {
        /// The profile to show: a name, or a file of your own
        name: Option<String>,
    },
    /// Print the JSON schema of a file that is read or written
    Schema {
        /// Which one
        of: schema::Of,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

/// Whether the next word is this option's value, for a check or for any subcommand.
fn takes_value(root: &clap::Command, word: &str) -> bool {
    let commands = [root].into_iter().chain(root.get_subcommands());
    let mut options = commands.flat_map(clap::Command::get_arguments);
    options.any(|option| {
        let mut long_names =
            option.get_long().into_iter().chain(option.get_all_aliases().unwrap_or_default());
        let is_named = long_names.any(|name| word.strip_prefix("--") == Some(name))
            || option.get_short().is_some_and(|letter| word == format!("-{letter}"));
        is_named && option.get_action().takes_values() && !option.is_require_equals_set()
    })
}

/// kubectl's `-v` takes a level. Here it needs none, and then the next word is not its value.
fn give_verbosity_a_level(words: &mut [OsString]) {
    let is_level = |word: &OsString| word.to_str().is_some_and(|word| word.parse::<u32>().is_ok());
    for at in 1..words.iter().position(|word| word == "--").unwrap_or(words.len()) {
        let is_bare = ["-v", "--v", "--verbose"].iter().any(|name| words[at] == *name);
        if is_bare && !words.get(at + 1).is_some_and(is_level) {
            words[at] = "--verbose=1".into();
        }
    }
}

/// kubectl's users are used to flags before the subcommand, where it would be read as a node's name.
fn parse() -> Cli {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    give_verbosity_a_level(&mut words);
    let (root, mut at) = (Cli::command(), 1);
    while let Some(word) = words.get(at).and_then(|word| word.to_str()) {
        if word == "--" || !word.starts_with('-') {
            if Command::has_subcommand(word) {
                words[1..=at].rotate_right(1);
            }
            break;
        }
        at += if takes_value(&root, word) { 2 } else { 1 };
    }
    Cli::parse_from(words)
}

/// Returns the exit code: 0 if the answer is go, and else 1.
fn run(cli: Cli) -> Result<u8> {
    let exit_code = |is_go: bool| u8::from(!is_go);
    let mut text = Vec::new();
    match cli.command {
        None => return check::run(&cli.check).map(exit_code),
        Some(Command::Verify(args)) => return verify::run(&args).map(exit_code),
        Some(Command::Watch(args)) => return watch::run(&args).map(exit_code),
        Some(Command::Snapshot(args)) => return save::run(&args).map(|()| 0),
        Some(Command::Fleet(args)) => return fleet::run(&args),
        Some(Command::Rules(args)) => return rules_command::run(&args).map(exit_code),
        Some(Command::Profiles { name }) => text = profile::describe(name.as_deref())?.into(),
        Some(Command::Schema { of }) => text = schema::text(of)?.into(),
        Some(Command::Completions { shell }) => {
            clap_complete::generate(shell, &mut Cli::command(), NAME, &mut text)
        }
        Some(Command::Man) => clap_mangen::Man::new(Cli::command()).render(&mut text)?,
    }
    output::print(&text).map(|()| 0)
}

/// Runs the command line: 0 for go, 1 for no-go, 2 if it could not check.
pub fn main() -> ExitCode {
    let outcome = run(parse());
    progress::finish();
    match outcome {
        Ok(code) => ExitCode::from(code),
        Err(error) => {
            let lines: Vec<String> =
                format!("{error:#}").lines().map(|line| plain(line).into()).collect();
            let _ = writeln!(std::io::stderr(), "error: {}", lines.join("\n  "));
            ExitCode::from(2)
        }
    }
}
