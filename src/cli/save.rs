//! `drain-preflight snapshot`: saves what a check needs, without secrets.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::config::Config;
use super::destinations::Inputs;
use super::input::InputArgs;
use super::output;
use crate::check::gaps;
use crate::profile::Drainer;
use crate::source::gaps::Missing;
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

    /// Also save the annotations that this profile of your own reads
    #[arg(long, value_name = "FILE")]
    profile: Option<String>,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &SaveArgs) -> Result<()> {
    args.input.start_progress();
    let config = Config::read(args.config.as_deref())?;
    let drainer = Drainer::named(args.profile.clone().or(config.profile()).as_deref())?;
    let rules = config.rules(&args.rules, &drainer)?;
    let file = args.file.as_deref().filter(|file| *file != Path::new("-"));
    let mut inputs = Inputs::new(&args.input, &config, &args.rules)?;
    inputs.add_files(drainer.profile().and_then(|profile| profile.path.as_ref()));
    inputs.ensure_writable(file.as_slice())?;
    let (wanted, always) = (rules.wanted(true)?, rules.wanted(false)?);
    // A check with --to-version says so itself, if it misses one of these.
    let for_target = wanted
        .custom
        .iter()
        .filter(|kind| !always.custom.contains(kind))
        .map(|kind| Missing::Resource(kind.resource.clone()))
        .collect::<Vec<_>>();
    let wanted = Wanted { raw: Default::default(), field_ownership: true, ..wanted };
    let objects = args.input.read(&wanted)?;
    let mut found = gaps::of_input(&objects);
    found.retain(|gap| !gap.missing.iter().any(|missing| for_target.contains(missing)));
    found.extend(gaps::unasked(&objects));
    args.input.ensure_complete(&found)?;
    let bytes = saved::to_bytes(&objects)?;
    match file {
        Some(file) => output::write_file(file, &bytes, true)?,
        None => output::print(&bytes)?,
    }
    crate::progress::finish();
    for gap in found {
        let _ = writeln!(io::stderr(), "note: {}", gap.message);
    }
    Ok(())
}
