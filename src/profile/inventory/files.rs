//! Which files of an inventory Ansible reads, and in what order.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::small_files;

/// Ansible's own list, and what kubespray keeps beside an inventory.
const NOT_SOURCES: [&str; 6] =
    ["group_vars", "host_vars", "vars_plugins", "artifacts", "credentials", "patches"];
const NOT_SOURCE_EXTENSIONS: [&str; 13] =
    ["bak", "cfg", "creds", "gpg", "md", "orig", "pyc", "pyo", "retry", "rpm", "rst", "swp", "txt"];
const YAML_EXTENSIONS: [&str; 4] = ["", "yml", "yaml", "json"];

pub fn extension(path: &Path) -> &str {
    path.extension().and_then(|it| it.to_str()).unwrap_or_default()
}

/// The files that list hosts.
pub fn sources(path: &Path) -> Result<Vec<PathBuf>> {
    let mut files = walk(path, &|entry| {
        !NOT_SOURCES.iter().any(|name| entry.ends_with(name))
            && !NOT_SOURCE_EXTENSIONS.contains(&extension(entry))
    })?;
    // kubespray's ansible.cfg skips .ini files in a folder, such as the sample beside a hosts.yaml.
    if files.iter().any(|file| extension(file) != "ini") {
        files.retain(|file| extension(file) != "ini");
    }
    Ok(files)
}

/// The files of one group or host in `group_vars` or `host_vars`. The first spelling found wins.
pub fn vars_files(folder: &Path, name: &str) -> Result<Vec<PathBuf>> {
    let mut spellings = YAML_EXTENSIONS.iter().map(|extension| match *extension {
        "" => folder.join(name),
        extension => folder.join(format!("{name}.{extension}")),
    });
    match spellings.find(|path| path.exists()) {
        Some(path) if Path::new(name).file_name().is_some_and(|it| it == name) => {
            walk(&path, &|entry| YAML_EXTENSIONS.contains(&extension(entry)))
        }
        _ => Ok(Vec::new()),
    }
}

fn walk(path: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    small_files::walk(path, |entry| !entry.to_string_lossy().ends_with('~') && is_wanted(entry))
}
