//! Reads the small text files that users write.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use itertools::Itertools;
use walkdir::WalkDir;

const LARGEST: u64 = 4 << 20;

/// The file's name, and its text.
pub fn read(path: &Path) -> Result<(String, String)> {
    let (name, mut text) = (path.display().to_string(), String::new());
    File::open(path)
        .and_then(|file| DecodeReaderBytes::new(file).take(LARGEST + 1).read_to_string(&mut text))
        .with_context(|| {
            format!("cannot read {name}: check the path, and that it is YAML saved as UTF-8")
        })?;
    ensure!(
        text.len() as u64 <= LARGEST,
        "{name} is larger than {} MiB: is it the right file?",
        LARGEST >> 20
    );
    Ok((name, text))
}

/// Files as they are named, and the YAML files in folders.
pub fn read_all(paths: &[PathBuf]) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        // A mounted ConfigMap holds each file a second time, under a hidden folder.
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        let entries: Vec<_> = WalkDir::new(path)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_visible)
            .try_collect()?;
        let is_yaml = |file: &PathBuf| {
            file.extension().is_some_and(|ending| ending == "yaml" || ending == "yml")
        };
        let found =
            entries.into_iter().map(walkdir::DirEntry::into_path).filter(is_yaml).collect_vec();
        ensure!(
            !found.is_empty(),
            "{} holds no .yaml or .yml file: name a rule file, or a folder of them",
            path.display()
        );
        files.extend(found);
    }
    files
        .iter()
        .unique_by(|file| file.canonicalize().unwrap_or_else(|_| file.to_path_buf()))
        .map(|file| read(file))
        .collect()
}
