//! Holds the binary against each recorded drain and each situation, as a test of its own.

mod recordings;
mod situations;
#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "../check/support.rs"]
mod support;
mod typical;
mod upgrades;

use std::{
    fs,
    path::{Path, PathBuf},
};

use libtest_mimic::Arguments;
use serde_json::Value;

/// Each with its name, in the order of the names.
fn folders_in(parent: &Path) -> Vec<(String, PathBuf)> {
    let paths = fs::read_dir(parent).unwrap().map(|entry| entry.unwrap().path());
    let mut folders: Vec<_> =
        paths.map(|path| (path.file_name().unwrap().to_str().unwrap().to_owned(), path)).collect();
    assert!(!folders.is_empty(), "{parent:?} is empty");
    folders.sort();
    folders
}

fn read_yaml(file: &Path) -> Value {
    serde_saphyr::from_str(&fs::read_to_string(file).unwrap()).unwrap()
}

fn main() {
    let mut tests = situations::tests();
    tests.extend(recordings::tests());
    tests.extend(typical::tests());
    tests.extend(upgrades::tests());
    libtest_mimic::run(&Arguments::from_args(), tests).exit()
}
