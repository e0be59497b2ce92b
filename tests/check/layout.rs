//! The layout of docs/architecture.md.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use regex::Regex;
use walkdir::WalkDir;

use crate::support::root;

const LEFT_TO_RIGHT: [&str; 18] = [
    "objects",
    "source",
    "scenario",
    "profile",
    "cluster",
    "drain",
    "apply",
    "compatibility",
    "rules",
    "assess",
    "plan",
    "check",
    "verify",
    "watch",
    "fleet",
    "view",
    "report",
    "cli",
];

/// Each Rust file, with its text up to its first test.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut sources = Vec::new();
    for entry in WalkDir::new(folder) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|ending| ending == "rs") && !path.ends_with("tests.rs") {
            let text = fs::read_to_string(&path).unwrap();
            let end = ["#[test]", "mod tests {"].iter().filter_map(|start| text.find(start)).min();
            sources.push((path, text[..end.unwrap_or(text.len())].to_owned()));
        }
    }
    sources
}

#[test]
fn a_folder_imports_only_from_those_to_its_left() {
    for (at, folder) in LEFT_TO_RIGHT.iter().enumerate().take(LEFT_TO_RIGHT.len() - 1) {
        let later = Regex::new(&format!(r"\b({})::", LEFT_TO_RIGHT[at + 1..].join("|"))).unwrap();
        let files = sources(&root().join("src").join(folder));
        assert!(!files.is_empty(), "{folder}");
        for (path, code) in files {
            assert_eq!(later.find(&code).map(|found| found.as_str()), None, "{path:?}");
        }
    }
}

const DRAIN_BOTTOM_TO_TOP: [&str; 18] = [
    "outcome",
    "pod_timing",
    "admission",
    "scheduler_plugins",
    "inputs",
    "engine",
    "addons",
    "kubelet",
    "controllers",
    "scheduler",
    "apiserver",
    "upgrade_tool",
    "diagnosis",
    "run",
    "search",
    "simulator",
    "fix_trial",
    "rollout_scheduler",
];

/// The first name after each `super::` or `crate::drain::` in a file, with the names of a `{}` list.
fn imported_after(prefix: &str, code: &str) -> Vec<String> {
    let paths = Regex::new(&format!(r"\b{prefix}::(\w+|\{{[^;]*\}};)")).unwrap();
    let first_names = Regex::new(r"(?:^|[{,])\s*(\w+)").unwrap();
    let names = |path: &str| {
        first_names.captures_iter(path).map(|name| name[1].to_owned()).collect::<Vec<_>>()
    };
    paths.captures_iter(code).flat_map(|path| names(&path[1])).collect()
}

#[test]
fn a_part_of_drain_imports_only_from_those_listed_before_it() {
    let place = |name: &str| DRAIN_BOTTOM_TO_TOP.iter().position(|known| *known == name);
    let (drain, mut imports) = (root().join("src/drain"), 0);
    for (path, code) in
        sources(&drain).into_iter().filter(|(path, _)| *path != drain.join("mod.rs"))
    {
        let part = path.strip_prefix(&drain).unwrap().iter().next().unwrap().to_str().unwrap();
        let importer = place(part.trim_end_matches(".rs")).expect(part);
        let mut names = imported_after("drain", &code);
        if part.ends_with(".rs") {
            names.extend(imported_after("super", &code));
        }
        for imported in names.iter().filter_map(|name| place(name)) {
            assert!(imported < importer, "{path:?} imports {}", DRAIN_BOTTOM_TO_TOP[imported]);
            imports += 1;
        }
    }
    assert!(imports > 100, "{imports}");
}

#[test]
fn the_files_of_a_folder_in_drain_import_each_other_in_no_circle() {
    let re_exports = Regex::new(r"pub use [^;]*;").unwrap();
    let paths = Regex::new(r"(?:^|[^:\w])(\w+)::").unwrap();
    let mut imports = BTreeMap::new();
    for (path, code) in sources(&root().join("src/drain")) {
        let sibling = |name: &str| {
            Some(path.with_file_name(format!("{name}.rs"))).filter(|file| file.exists())
        };
        let files: Vec<PathBuf> = if path.ends_with("mod.rs") {
            // What it only passes on with `pub use` is no import of its own.
            let code = re_exports.replace_all(&code, "");
            paths.captures_iter(&code).filter_map(|name| sibling(&name[1])).collect()
        } else {
            let of_parent = fs::read_to_string(path.with_file_name("mod.rs")).unwrap();
            let is_defined_there = |name: &str| {
                Regex::new(&format!(r"(struct|enum|const|type|fn) {name}\b"))
                    .unwrap()
                    .is_match(&of_parent)
            };
            let file = |name: &String| {
                sibling(name).or_else(|| sibling("mod").filter(|_| is_defined_there(name)))
            };
            imported_after("super", &code).iter().filter_map(file).collect()
        };
        imports.insert(path, files);
    }
    assert!(imports.values().flatten().count() > 50);
    // Only a circle is left once every file that imports none of the others is taken away.
    while let Some(leaf) =
        imports.iter().find(|(_, files)| files.iter().all(|file| !imports.contains_key(file)))
    {
        imports.remove(&leaf.0.clone());
    }
    assert_eq!(imports.into_keys().collect::<Vec<_>>(), Vec::<PathBuf>::new());
}

#[test]
fn a_search_for_the_name_of_a_type_finds_one_definition() {
    let definition =
        Regex::new(r"(?m)^(?:pub(?:\(\w+\))? )?(?:struct|enum|trait|type) (\w+)").unwrap();
    let names = |code: &str| {
        definition.captures_iter(code).map(|name| name[1].to_owned()).collect::<Vec<_>>()
    };
    let all: Vec<String> =
        sources(&root().join("src")).iter().flat_map(|(_, code)| names(code)).collect();
    assert!(all.len() > 500);
    assert_eq!(all.iter().duplicates().collect::<Vec<_>>(), Vec::<&String>::new());
}
