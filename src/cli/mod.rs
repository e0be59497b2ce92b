//! The command line.

mod input;
mod output;
mod save;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(name = "drain-preflight")]
enum Command {
    /// Save what a check needs, without secrets
    Snapshot(save::SaveArgs),
}

pub fn main() -> ExitCode {
    let Command::Snapshot(args) = Command::parse();
    match save::run(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(e) => {
            eprintln!("error: {e:#}");
            ExitCode::from(2)
        }
    }
}
