//! Reads the report that `--baseline` names.

use std::io::{self, BufReader, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::value::RawValue;
use tempfile::{NamedTempFile, TempPath};

use crate::check::saved_report::{ReportHeading, SavedReport};
use crate::small_files::Reader;

const MAX_MEBIBYTES: u64 = 512;
const NO_TEMPORARY_FILE: &str = "cannot write a temporary file: set TMPDIR";

/// A job that writes its own baseline, as one of `outputs`, has none at first.
pub fn is_first_run(path: &Path, outputs: &[&Path]) -> bool {
    !path.exists() && outputs.contains(&path)
}

fn unusable(path: &Path) -> String {
    format!("cannot use the baseline {}", path.display())
}

pub fn read(path: &Path) -> Result<SavedReport> {
    let text = Reader::of_mebibytes(MAX_MEBIBYTES).read(path).context("--baseline")?;
    SavedReport::parse(&text).with_context(|| unusable(path))
}

#[derive(Deserialize)]
struct SavedFleetEntry {
    name: String,
    report: Option<SpooledReport>,
}

/// It is written out as soon as it is parsed, so that memory does not grow with the fleet.
#[derive(Deserialize)]
#[serde(from = "Box<RawValue>")]
struct SpooledReport(io::Result<TempPath>);

impl From<Box<RawValue>> for SpooledReport {
    fn from(report: Box<RawValue>) -> Self {
        Self(NamedTempFile::new().and_then(|mut file| {
            file.write_all(report.get().as_bytes())?;
            Ok(file.into_temp_path())
        }))
    }
}

/// Each cluster's name with its part of a fleet's baseline. Where `only` names the one cluster to
/// check, the baseline may be that cluster's own report.
pub fn split(path: &Path, only: Option<&str>) -> Result<Vec<(String, TempPath)>> {
    let mut whole = NamedTempFile::new().context(NO_TEMPORARY_FILE)?;
    Reader::of_mebibytes(MAX_MEBIBYTES).copy(path, &mut whole).context("--baseline")?;
    let parsed = serde_json::from_reader(BufReader::new(whole.reopen()?));
    let entries: Option<Vec<SavedFleetEntry>> =
        ReportHeading::clusters(parsed).with_context(|| unusable(path))?;
    let Some(entries) = entries else {
        let advice = "give a report on the fleet, or name that cluster after the file";
        let name =
            only.with_context(|| format!("{}: it is about one cluster: {advice}", unusable(path)))?;
        return Ok(vec![(name.into(), whole.into_temp_path())]);
    };
    let mut parts = Vec::new();
    for SavedFleetEntry { name, report } in entries {
        if let Some(SpooledReport(written)) = report {
            parts.push((name, written.context(NO_TEMPORARY_FILE)?));
        }
    }
    Ok(parts)
}
