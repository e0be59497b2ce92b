//! Errors in the YAML files that users write.

use crate::suggest::did_you_mean;

/// Gives the file and line, and for a mistyped key or word the nearest right one.
pub fn explain(file: &str, error: &serde_saphyr::Error) -> anyhow::Error {
    let line = error.location().map(|place| format!(":{}", place.line())).unwrap_or_default();
    let cause = error.without_snippet().to_string();
    let cause = cause.split(" at line ").next().unwrap_or_default();
    let cause = match cause {
        _ if cause.contains("deserialize null") => "a key has no value: give it one, or remove it",
        _ if cause.contains("failed to parse") => "a date is not written as YYYY-MM-DD",
        _ if cause.contains("expected mapping") => {
            "expected `key: value` lines, with a plain space after each colon"
        }
        _ => cause,
    };
    let advice = cause.split_once("expected").filter(|_| cause.contains("unknown ")).and_then(
        |(before, known)| {
            let known = known.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
            Some(did_you_mean(
                before.split('`').nth(1)?,
                known.filter(|word| !["", "one", "of", "or"].contains(word)),
            ))
        },
    );
    anyhow::anyhow!("{file}{line}: {cause}{}", advice.unwrap_or_default())
}
