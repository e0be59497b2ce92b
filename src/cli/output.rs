//! Writes results whole or not at all.

use std::fs::{self, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::report::Format;
use crate::small_files::folder_of;
use crate::{progress, signals};

/// The one of these outputs that names no file.
pub fn printed_format(outputs: &[(Format, Option<PathBuf>)]) -> Result<Format> {
    let printed = outputs.iter().filter(|(_, file)| file.is_none()).map(|(format, _)| *format);
    let only = printed.dedup().at_most_one().ok().context(
        "only one format can go to standard output: write the others to files, as in -o json=report.json",
    )?;
    Ok(only.unwrap_or(Format::Table))
}

/// Writes a result piece by piece, so that all of it need not be in memory.
pub type OutputContent<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

pub fn print(bytes: &[u8]) -> Result<()> {
    print_content(&|out| out.write_all(bytes))
}

pub fn print_content(content: OutputContent<'_>) -> Result<()> {
    stream(io::stdout().lock(), content).context("cannot write to standard output")
}

/// A private file can be read by its owner alone.
pub fn write_file(path: &Path, bytes: &[u8], private: bool) -> Result<()> {
    write_content(path, &|out| out.write_all(bytes), private)
}

pub fn write_content(path: &Path, content: OutputContent<'_>, private: bool) -> Result<()> {
    let written = if is_stream(path) {
        OpenOptions::new().append(true).open(path).and_then(|file| stream(file, content))
    } else {
        // A link stays, and the file behind it is replaced.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        signals::held_back(|| replace(&target, content, private))
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// `/dev/stdout` counts even when the shell has pointed it at a regular file.
pub fn is_stream(path: &Path) -> bool {
    let is_descriptor =
        path.is_symlink() && (path.starts_with("/dev") || path.starts_with("/proc"));
    is_descriptor || path.metadata().is_ok_and(|found| !found.is_file())
}

fn buffered(writer: impl Write, content: OutputContent<'_>) -> io::Result<()> {
    let mut writer = BufWriter::new(writer);
    content(&mut writer)?;
    writer.flush()
}

/// A reader that stops early, as `head` does, has all that it wanted.
fn stream(writer: impl Write, content: OutputContent<'_>) -> io::Result<()> {
    progress::finish();
    match buffered(writer, content) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

fn replace(path: &Path, content: OutputContent<'_>, private: bool) -> io::Result<()> {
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
    buffered(draft.as_file_mut(), content)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
