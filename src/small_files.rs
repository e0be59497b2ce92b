//! Finds and reads the text files that users write, within limits that no real one comes near.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytes;
use walkdir::WalkDir;

const MAX_ENTRIES: usize = 100_000;

/// Reads files that share one allowance.
pub struct Reader {
    mebibytes: u64,
    bytes_read: u64,
    paths_read: Vec<PathBuf>,
}

impl Reader {
    pub fn of_mebibytes(mebibytes: u64) -> Self {
        Self { mebibytes, bytes_read: 0, paths_read: Vec::new() }
    }

    pub fn into_paths(self) -> Vec<PathBuf> {
        self.paths_read
    }

    pub fn read(&mut self, path: &Path) -> Result<String> {
        let mut bytes = Vec::new();
        self.copy(path, &mut bytes)?;
        text_of(&path.display().to_string(), bytes)
    }

    pub fn read_from(&mut self, name: &str, source: impl Read) -> Result<String> {
        let mut bytes = Vec::new();
        self.copy_from(name, source, &mut bytes)?;
        text_of(name, bytes)
    }

    /// For a text that need not be in memory all at once.
    pub fn copy(&mut self, path: &Path, copy: &mut impl Write) -> Result<()> {
        let name = path.display().to_string();
        let file =
            File::open(path).with_context(|| format!("cannot read {name}: check the path"))?;
        self.paths_read.push(path.into());
        self.copy_from(&name, file, copy)
    }

    fn copy_from(&mut self, name: &str, source: impl Read, copy: &mut impl Write) -> Result<()> {
        let left = (self.mebibytes << 20).saturating_sub(self.bytes_read);
        let length = io::copy(&mut DecodeReaderBytes::new(source).take(left + 1), copy)
            .with_context(|| format!("cannot read {name}: check the path"))?;
        ensure!(
            length <= left,
            "{name}{} is larger than the limit of {} MiB: is it the right file?",
            if self.bytes_read > 0 { ", with the files before it," } else { "" },
            self.mebibytes
        );
        self.bytes_read += length;
        Ok(())
    }
}

fn text_of(name: &str, bytes: Vec<u8>) -> Result<String> {
    let text = String::from_utf8(bytes).ok();
    text.with_context(|| format!("cannot read {name}: check that it is text, saved as UTF-8"))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Why an entry of a folder cannot be read, and what to do.
pub fn unreadable(error: &walkdir::Error) -> anyhow::Error {
    match (error.path().and_then(|path| path.read_link().ok()), error.io_error()) {
        (_, None) => anyhow!("it is a link to a folder that holds it: remove the link"),
        (Some(target), Some(cause)) if cause.kind() == ErrorKind::NotFound => anyhow!(
            "it is a link to {}, which does not exist: correct the link, or remove it",
            target.display()
        ),
        (_, Some(cause)) => anyhow!("{cause}: check the path"),
    }
}

/// The file itself, or those in the folder by name. Hidden ones are passed over, since a mounted
/// ConfigMap holds each file a second time under a hidden folder.
pub fn walk(path: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let is_shown = |entry: &walkdir::DirEntry| {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        entry.depth() == 0 || (!is_hidden && is_wanted(entry.path()))
    };
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for (count, entry) in entries.filter_entry(is_shown).enumerate() {
        ensure!(
            count < MAX_ENTRIES,
            "{} holds more than the limit of {MAX_ENTRIES} files: is it the right folder?",
            path.display()
        );
        let entry = entry.map_err(|why| {
            unreadable(&why)
                .context(format!("cannot read {}", why.path().unwrap_or(path).display()))
        })?;
        files.extend((!entry.file_type().is_dir()).then(|| entry.into_path()));
    }
    Ok(files)
}
