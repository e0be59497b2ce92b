//! `drain-preflight snapshot`: saves what a check needs, without secrets.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Result;

use super::{input::InputArgs, output};
use crate::source::{Wanted, saved};

#[derive(clap::Args)]
pub struct SaveArgs {
    /// Where to write the snapshot [default: standard output]
    file: Option<PathBuf>,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &SaveArgs) -> Result<()> {
    let objects = args.input.read(&Wanted { api_uses: true, ..Wanted::default() })?;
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
