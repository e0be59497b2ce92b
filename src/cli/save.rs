//! `drain-preflight snapshot`: saves what a check needs, without secrets.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Result;

use super::{config::Config, input::InputArgs, output};
use crate::source::{Wanted, saved};

#[derive(clap::Args)]
pub struct SaveArgs {
    /// Where to write the snapshot [default: standard output]
    file: Option<PathBuf>,

    /// Also save the custom resources that these rules read: a file or a folder (repeatable)
    #[arg(long, value_name = "PATH")]
    rules: Vec<PathBuf>,

    /// Also save those that this config file's rules read
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &SaveArgs) -> Result<()> {
    let custom = Config::read(args.config.as_deref())?.rules(&args.rules)?.wanted()?.custom;
    let objects = args.input.read(&Wanted { custom, api_uses: true, ..Wanted::default() })?;
    let bytes = saved::to_bytes(&objects)?;
    match args.file.as_deref().filter(|file| *file != Path::new("-")) {
        Some(file) => output::write_file(file, &bytes, true)?,
        None => output::print(&bytes)?,
    }
    for gap in &objects.origin.gaps {
        let _ = writeln!(io::stderr(), "note: {}", gap.message);
    }
    Ok(())
}
