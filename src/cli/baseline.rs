//! Reads the report that `--baseline` names.

use std::path::Path;

use anyhow::{Context, Result};

use crate::small_files::Reader;

const MAX_MEBIBYTES: u64 = 512;

/// `None` on the first run of a job that writes its own baseline, which is one of `outputs`.
pub fn read(path: &Path, outputs: &[&Path]) -> Result<Option<String>> {
    if !path.exists() && outputs.contains(&path) {
        return Ok(None);
    }
    Reader::of_mebibytes(MAX_MEBIBYTES).read(path).map(Some).context("--baseline")
}

pub fn unusable(path: &Path) -> String {
    format!("cannot use the baseline {}", path.display())
}
