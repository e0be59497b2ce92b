//! Reads a profile from a file of the user's own.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;
use serde_saphyr::from_str_with_options;

use super::file::{FORMAT_VERSION, ProfileFile};
use super::{AUTO, BUILT_IN, KUBECTL, Profile};
use crate::objects::is_plain_name;
use crate::small_files::Reader;
use crate::suggest::did_you_mean;
use crate::yaml;

const MAX_MEBIBYTES: u64 = 1;

/// No built-in profile has a name like that.
pub fn is_path(name: &str) -> bool {
    name.contains(['/', '\\', '.'])
}

/// A mapping is merged key by key, and a null removes a key. Any other value replaces the old one.
/// A null with nothing to remove stays, so that a misspelled key is still refused.
fn lay_over(base: &mut Value, own: Value) {
    match (base, own) {
        (Value::Object(base), Value::Object(own)) => {
            for (key, value) in own {
                match value {
                    Value::Null if base.contains_key(&key) => _ = base.remove(&key),
                    _ => lay_over(base.entry(key).or_insert(Value::Null), value),
                }
            }
        }
        (base, own) => *base = own,
    }
}

/// Its texts go into reports and commands, each on one line. A block scalar ends in a line break.
fn trim_texts(value: &mut Value) -> Result<()> {
    match value {
        Value::String(text) => {
            *text = text.trim_end().into();
            let shown = text.escape_debug();
            ensure!(
                !text.contains(char::is_control),
                "`{shown}` has a line break or a control character: write it on one line, or after `>-`"
            );
            Ok(())
        }
        Value::Array(items) => items.iter_mut().try_for_each(trim_texts),
        Value::Object(fields) => fields.values_mut().try_for_each(trim_texts),
        _ => Ok(()),
    }
}

fn built_in(name: &str) -> Result<&'static str> {
    let found = BUILT_IN.iter().find(|(known, _)| *known == name);
    found.map(|(_, text)| *text).with_context(|| {
        format!(
            "`{}` is no built-in profile of an upgrade tool{}: choose from {}, or leave it out to start from plain kubectl",
            name.escape_debug(),
            did_you_mean(name, super::names()),
            super::names().join(", ")
        )
    })
}

/// `stem` is its name, unless it gives one.
pub(super) fn parse(place: &str, stem: &str, text: &str) -> Result<Profile> {
    let explain = |error| yaml::explain(place, &error);
    let own: Value = from_str_with_options(text, yaml::options()).map_err(explain)?;
    ensure!(
        own.is_object(),
        "{place} holds no profile: `drain-preflight schema profile` prints the format"
    );
    yaml::ensure_version(place, text, "profile", FORMAT_VERSION)?;
    let (mut merged, own_name) =
        (Value::Object(Default::default()), own["name"].as_str().map(String::from));
    if let Some(base) = own["extends"].as_str() {
        merged =
            serde_saphyr::from_str(built_in(base).with_context(|| format!("{place}: extends"))?)?;
    }
    lay_over(&mut merged, own);
    trim_texts(&mut merged).with_context(|| place.to_owned())?;
    let file = ProfileFile::deserialize(merged).or_else(|why| {
        // Only a parse of the text knows the lines of mistakes.
        from_str_with_options::<ProfileFile>(text, yaml::options()).map_err(explain)?;
        Err(why).with_context(|| {
            format!(
                "{place}: write a number without quotes, and text that looks like one in quotes"
            )
        })
    })?;
    file.check().with_context(|| place.to_owned())?;

    let name = own_name.unwrap_or_else(|| stem.to_lowercase().replace([' ', '_'], "-"));
    if !is_plain_name(&name) || [AUTO, KUBECTL].contains(&name.as_str()) {
        bail!(
            "{place}: `{}` cannot be a profile's name: give it a `name` of lower-case letters, digits and `-`",
            name.escape_debug()
        );
    }
    Ok(Profile::new(name, file))
}

impl Profile {
    pub fn from_file(path: &Path) -> Result<Self> {
        let text = Reader::of_mebibytes(MAX_MEBIBYTES).read(path)?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let profile = parse(&path.display().to_string(), &stem, &text)?;
        Ok(Self { path: Some(std::path::absolute(path)?), ..profile })
    }
}
