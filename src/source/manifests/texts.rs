//! Finds the texts that hold manifests, and tells where each line of them comes from.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};

use super::repository::{self, Checkout};
use crate::small_files::{self, Reader};
use crate::text::quoted;

pub const STDIN: &str = "-";
const MAX_MEBIBYTES: u64 = 64;
/// A folder with such a file holds templates or patches, which mean something else until rendered.
const RENDERERS: [(&str, &str); 4] = [
    ("Chart.yaml", "helm template"),
    ("kustomization.yaml", "kustomize build"),
    ("kustomization.yml", "kustomize build"),
    ("Kustomization", "kustomize build"),
];

pub struct ManifestText {
    /// As a [`Location`](super::Location) has it.
    pub name: String,
    pub content: String,
    /// The lines at which Helm names a template.
    templates: Vec<(usize, String)>,
    /// For the output of a renderer, where to look for what it was rendered from.
    pub checkout: Option<Checkout>,
}

impl ManifestText {
    pub fn new(name: String, content: String, is_piped: bool) -> Arc<Self> {
        let named =
            |(at, line): (usize, &str)| Some((at, line.strip_prefix("# Source: ")?.trim().into()));
        let templates = (1..).zip(content.lines()).filter_map(named).collect();
        Self { name, content, templates, checkout: is_piped.then(Checkout::default) }.into()
    }

    pub fn title(&self) -> &str {
        if self.name == STDIN { "standard input" } else { &self.name }
    }

    pub fn template_at(&self, line: usize) -> Option<&str> {
        let before = &self.templates[..self.templates.partition_point(|(at, _)| *at <= line)];
        before.last().map(|(_, template)| template.as_str())
    }
}

/// The file itself, or the manifests in the folder.
pub fn files(path: &Path) -> Result<Vec<PathBuf>> {
    let mut files =
        if path.is_dir() { small_files::walk(path, |_| true)? } else { vec![path.into()] };
    for file in &files {
        if let Some((_, renderer)) = RENDERERS.iter().find(|(name, _)| file.ends_with(name)) {
            let folder =
                file.parent().filter(|path| !path.as_os_str().is_empty()).unwrap_or(Path::new("."));
            let folder = quoted(&folder.display().to_string());
            bail!("{folder} must be rendered first: pipe `{renderer} {folder}` into `--what-if -`");
        }
    }
    let is_data = |file: &PathBuf| {
        file.extension().is_some_and(|actual| {
            ["yaml", "yml", "json"].iter().any(|ending| actual.eq_ignore_ascii_case(ending))
        })
    };
    files.retain(|file| file == path || is_data(file));
    Ok(files)
}

pub fn of(paths: &[PathBuf]) -> Result<Vec<Arc<ManifestText>>> {
    let (mut reader, mut texts) = (Reader::of_mebibytes(MAX_MEBIBYTES), Vec::new());
    for path in paths {
        if path == STDIN {
            let content = reader.read_from("standard input", io::stdin().lock())?;
            texts.push(ManifestText::new(STDIN.into(), content, true));
            continue;
        }
        for file in files(path)? {
            let as_named = || file.strip_prefix(".").unwrap_or(&file).display().to_string();
            let name = repository::path_from_root(&file).unwrap_or_else(as_named);
            texts.push(ManifestText::new(name, reader.read(&file)?, !file.is_file()));
        }
    }
    Ok(texts)
}
