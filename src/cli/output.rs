//! Writes results whole or not at all.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::report::Format;
use crate::{progress, signals};

/// The one of these outputs that names no file.
pub fn printed_format(outputs: &[(Format, Option<PathBuf>)]) -> Result<Format> {
    let printed = outputs.iter().filter(|(_, file)| file.is_none()).map(|(format, _)| *format);
    let only = printed.dedup().at_most_one().ok().context(
        "only one format can go to standard output: write the others to files, as in -o json=report.json",
    )?;
    Ok(only.unwrap_or(Format::Table))
}

pub fn print(bytes: &[u8]) -> Result<()> {
    stream(io::stdout().lock(), bytes).context("cannot write to standard output")
}

/// A private file can be read by its owner alone.
pub fn write_file(path: &Path, bytes: &[u8], private: bool) -> Result<()> {
    let written = if is_stream(path) {
        OpenOptions::new().append(true).open(path).and_then(|file| stream(file, bytes))
    } else {
        // A link stays, and the file behind it is replaced.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        signals::held_back(|| replace(&target, bytes, private))
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// `/dev/stdout` counts even when the shell has pointed it at a regular file.
pub fn is_stream(path: &Path) -> bool {
    let is_descriptor =
        path.is_symlink() && (path.starts_with("/dev") || path.starts_with("/proc"));
    is_descriptor || path.metadata().is_ok_and(|found| !found.is_file())
}

/// A reader that stops early, as `head` does, has all that it wanted.
fn stream(mut writer: impl Write, bytes: &[u8]) -> io::Result<()> {
    progress::finish();
    match writer.write_all(bytes).and_then(|()| writer.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

fn replace(path: &Path, bytes: &[u8], private: bool) -> io::Result<()> {
    let folder = folder_of(path);
    let mut options = OpenOptions::new();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, if private { 0o600 } else { 0o666 });
    let mut draft = tempfile::Builder::new()
        .prefix(".drain-preflight")
        .make_in(folder, |draft| options.open(draft))?;
    if !private && let Ok(existing) = fs::metadata(path) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
