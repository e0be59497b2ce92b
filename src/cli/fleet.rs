//! `drain-preflight fleet`: its options, and its page.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use super::check_args::{fail_on_parser, target, version};
use super::destinations::Inputs;
use super::fleet_checks::FleetChecks;
use super::{output, style};
use crate::check::FailOn;
use crate::fleet::FleetFile;
use crate::objects::Release;
use crate::report::{Format, Style, fleet};
use crate::text::listed;

const MAX_NAMES: usize = 8;

#[derive(clap::Args)]
pub struct FleetArgs {
    /// The file that lists the clusters
    pub file: PathBuf,

    /// Check only this cluster, and give its full report
    #[arg(value_name = "NAME")]
    pub cluster: Option<String>,

    /// table, markdown, html, json, junit or prometheus. With =FILE it is written there, beside the page (repeatable)
    #[arg(long, short, value_name = "FORMAT[=FILE]", value_parser = target)]
    pub output: Vec<(Format, Option<PathBuf>)>,

    /// Also save each cluster's full report and its script in this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "cluster")]
    pub reports: Option<PathBuf>,

    /// Also check what else stops an upgrade to this version, such as 1.35
    #[arg(long, value_name = "VERSION", value_parser = version)]
    pub to_version: Option<Release>,

    /// The lowest severity that makes a cluster a no-go [default: risk]
    #[arg(long, value_name = "LEVEL", value_parser = fail_on_parser())]
    pub fail_on: Option<FailOn>,

    /// Say what is new, worse and fixed since this JSON report on the fleet
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,

    /// Fail only for what is new or worse since the baseline
    #[arg(long, requires = "baseline")]
    pub only_new: bool,

    /// The kubeconfig of the clusters that name none
    #[arg(long, value_name = "FILE")]
    pub kubeconfig: Option<PathBuf>,

    /// How many clusters are checked at a time [default: 4, or 2 if all are snapshots]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=64))]
    pub jobs: Option<u16>,

    /// List every cause
    #[arg(long)]
    pub all: bool,
}

impl FleetArgs {
    pub fn output_files(&self) -> Vec<&Path> {
        self.output.iter().filter_map(|(_, file)| file.as_deref()).collect()
    }
}

/// Returns the exit code.
pub fn run(args: &FleetArgs) -> Result<u8> {
    let file = FleetFile::read(&args.file)?;
    let printed = output::printed_format(&args.output)?;
    // A report on the whole fleet may replace its own baseline.
    let keeps_baseline = args.cluster.is_none()
        && args
            .output
            .iter()
            .all(|(format, file)| *format == Format::Json || *file != args.baseline);
    let mut inputs = Inputs::of_files(&file.inputs());
    inputs.add_files(args.baseline.iter().filter(|_| !keeps_baseline).chain(&args.kubeconfig));
    inputs.ensure_writable(&args.output_files())?;
    let checks = FleetChecks::new(args, &file)?;
    if let Some(name) = &args.cluster {
        return checks.run_one(file.named(name)?);
    }
    args.output.iter().try_for_each(|(format, _)| fleet::ensure_has_page(*format))?;
    if let Some(folder) = &args.reports {
        std::fs::create_dir_all(folder).with_context(|| {
            format!("cannot create the folder {}: check its path", folder.display())
        })?;
        let saved = file.members().flat_map(|member| checks.saved_reports(member)).collect_vec();
        let all = saved.iter().map(|(_, path)| path.as_path()).chain(args.output_files());
        inputs.ensure_writable(&all.collect_vec())?;
    }

    let result = checks.run_all();
    for (format, file) in &args.output {
        if let Some(file) = file {
            let page = |out: &mut dyn Write| {
                fleet::write(&result, *format, Style::default(), args.all, out)
            };
            output::write_content(file, &page, false)?;
        }
    }
    output::print_content(&|out| {
        fleet::write(&result, printed, style::of_stdout(), args.all, out)
    })?;
    let failed = result.names_with(2);
    if !failed.is_empty() {
        bail!("could not check {}: the report says why", listed(&failed, MAX_NAMES));
    }
    Ok(result.exit_code())
}
