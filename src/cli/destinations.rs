//! Refuses, before any work is done, an output file that cannot be written or that the run reads.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::{Handle, is_same_file};

use super::config::Config;
use super::input::InputArgs;
use super::output;
use crate::small_files::folder_of;
use crate::source::files::holds_objects;

/// All that a run reads.
pub struct Inputs {
    files: Vec<PathBuf>,
    snapshot_folders: Vec<PathBuf>,
    reads_stdin: bool,
}

impl Inputs {
    /// A kubeconfig counts also where a snapshot is read in its place.
    pub fn new(input: &InputArgs, config: &Config, rules: &[PathBuf]) -> Result<Self> {
        let folders = input.snapshot.iter().filter(|path| path.is_dir());
        let mut inputs = Self {
            files: input.access.files(),
            snapshot_folders: folders.filter_map(|path| path.canonicalize().ok()).collect(),
            reads_stdin: false,
        };
        inputs.add_files(&input.snapshot);
        inputs.add_files([&config.file]);
        inputs.add_files(&config.rule_files(rules)?);
        Ok(inputs)
    }

    pub fn of_files(files: &[PathBuf]) -> Self {
        Self { files: files.into(), snapshot_folders: Vec::new(), reads_stdin: false }
    }

    /// `-` stands for standard input.
    pub fn add_files<'a>(&mut self, paths: impl IntoIterator<Item = &'a PathBuf>) {
        for path in paths {
            self.reads_stdin |= path == "-";
            self.files.push(path.clone());
        }
    }

    /// `output` is an existing regular file. Opening any other kind of input could block.
    fn contain(&self, output: &Path, real_path: &Path) -> bool {
        let mut files = self.files.iter().filter(|input| input.is_file());
        let is_stdin = || {
            Handle::stdin().ok().is_some_and(|stdin| Handle::from_path(output).ok() == Some(stdin))
        };
        let is_in = |folder: &PathBuf| {
            let link = folder_of(output).canonicalize().unwrap_or_default();
            real_path.starts_with(folder) || link.starts_with(folder)
        };
        files.any(|input| is_same_file(input, output).unwrap_or(false))
            || (self.reads_stdin && is_stdin())
            || (self.snapshot_folders.iter().any(is_in) && holds_objects(output))
    }

    pub fn ensure_writable(&self, outputs: &[&Path]) -> Result<()> {
        let mut taken: Vec<PathBuf> = Vec::new();
        for output in outputs {
            let name = output.display();
            ensure!(!output.is_dir(), "cannot write {name}: it is a folder, so name a file in it");
            if output::is_stream(output) {
                continue;
            }
            let real_path = real_path(output)
                .with_context(|| format!("cannot write {name}: check its folder"))?;
            ensure!(
                !taken.contains(&real_path),
                "two formats are to be written to the same file, {name}: give each its own"
            );
            if let Ok(existing) = output.metadata() {
                if self.contain(output, &real_path) {
                    bail!(
                        "{name} is an input of this command, and the output would replace it: choose another name"
                    );
                }
                ensure!(
                    !existing.permissions().readonly(),
                    "cannot write {name}: it is read-only, so choose another name"
                );
            }
            // The file is replaced by a new one beside it, so its folder must take one.
            tempfile::tempfile_in(folder_of(&real_path))
                .with_context(|| format!("cannot write {name}: check its folder"))?;
            taken.push(real_path);
        }
        Ok(())
    }
}

/// Without links, `.` or `..`, also for a file that does not exist yet.
fn real_path(path: &Path) -> Result<PathBuf> {
    if path.exists() {
        return Ok(path.canonicalize()?);
    }
    let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    let name = path.file_name().filter(|_| !ends_as_folder).context("it names no file")?;
    Ok(folder_of(path).canonicalize()?.join(name))
}
