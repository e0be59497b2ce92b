//! Lists the rule files, so that adding a rule takes nothing but its file.

use std::{env, fmt::Write, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=rules");
    let mut list = String::from("&[");
    for folder in ["rules/operators", "rules"] {
        let mut names = Vec::new();
        for entry in fs::read_dir(folder)? {
            names.extend(
                entry?.file_name().into_string().ok().filter(|name| name.ends_with(".yaml")),
            );
        }
        names.sort();
        for file in names.iter().map(|name| format!("{folder}/{name}")) {
            let _ = write!(
                list,
                r#"({file:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {file:?}))),"#
            );
        }
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("rules.rs"), list + "]")
}
