//! Errors in one object. The parser's own message quotes the value, which may be a secret.

use anyhow::{Error, Result, anyhow};
use serde::Deserialize;
use serde_path_to_error::{Deserializer, Track};

use crate::objects::{Item, Kind};

pub fn utf8(line: usize, bytes: &[u8]) -> Result<&str> {
    simdutf8::basic::from_utf8(bytes)
        .map_err(|_| anyhow!("the object at line {line} is not UTF-8: save the file again"))
}

pub fn from_json<'a, T: Deserialize<'a>>(line: usize, text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|why| explain(line, &why))
}

pub fn explain(line: usize, error: &serde_json::Error) -> Error {
    words(line, "", error)
}

/// Parses the item again to name the field, since keeping track would slow every read.
pub fn explain_item(line: usize, kind: Kind, text: &str, error: &serde_json::Error) -> Error {
    let (mut json, mut track) = (serde_json::Deserializer::from_str(text), Track::new());
    let _ = Item::parse(kind, Deserializer::new(&mut json, &mut track));
    words(line, &format!(" at `{:.200}`", track.path().to_string()), error)
}

fn words(line: usize, place: &str, error: &serde_json::Error) -> Error {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    if !error.is_data() {
        return anyhow!("the object at line {line} is not valid JSON ({message}): save it again");
    }
    let problem = match message.rsplit_once(", expected ") {
        Some((_, "i64")) => "expected a whole number".to_owned(),
        Some((_, expected)) if expected.starts_with("struct") => "expected a map".to_owned(),
        Some((_, expected)) => format!("expected {expected}"),
        None => message.to_owned(),
    };
    anyhow!("the object at line {line} has a bad value{place}: {problem}")
}
