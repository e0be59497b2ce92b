//! The check itself, from its options to its reports.

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::check_args::CheckArgs;
use super::checker::Checker;
use super::{gate, output, style};
use crate::progress;
use crate::report::{self, Format, Style};
use crate::source::manifests::ManifestError;
use crate::view::{View, ViewOptions};

pub fn run(args: &CheckArgs) -> Result<bool> {
    let outcome = check_and_report(args);
    if let Err(error) = &outcome
        && args.output.contains(&(Format::Github, None))
    {
        let annotation = match error.downcast_ref::<ManifestError>() {
            Some(refusal) => report::github::error(Some(&refusal.location), &refusal.message),
            None => report::github::error(None, &format!("{error:#}")),
        };
        output::print(annotation.as_bytes())?;
    }
    outcome
}

fn check_and_report(args: &CheckArgs) -> Result<bool> {
    let printed = output::printed_format(&args.output)?;
    ensure!(
        args.wait.is_none() || (args.input.is_live() && args.change.what_if.is_empty()),
        "--wait follows a live cluster as it is: leave out --wait, or --snapshot, --demo and --what-if"
    );
    let files = args
        .output
        .iter()
        .filter_map(|(format, file)| Some((*format, file.as_ref()?)))
        .collect_vec();
    args.input.start_progress();
    let baseline = args.change.baseline.as_ref();
    ensure!(
        files.iter().all(|(format, file)| *format == Format::Json || Some(*file) != baseline),
        "only a JSON report can replace the baseline: choose another name for the output"
    );
    let checker = Checker::new(args, &files.iter().map(|(_, file)| file.as_path()).collect_vec())?;
    let result = match args.wait {
        Some(seconds) => gate::wait(&checker, seconds)?,
        None => checker.check(args.input.read(&checker.wanted)?, None)?,
    };
    checker.ensure_enough_was_read(&result)?;

    let options = ViewOptions {
        lists_all: args.all,
        group_by: args.group_by.clone(),
        show: args.show.clone(),
    };
    let _phase = progress::phase("Writing the report");
    let view = View::new(&result, options);
    for (format, file) in files {
        output::write_file(
            file,
            report::render(&view, format, Style::default())?.as_bytes(),
            false,
        )?;
    }
    output::print(report::render(&view, printed, style::of_stdout())?.as_bytes())?;
    Ok(result.go)
}
