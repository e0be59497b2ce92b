//! How the YAML files that users write are parsed, and what is said of their errors.

use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::options::AliasLimits;
use serde_saphyr::{Budget, Error, Options};

use crate::suggest::did_you_mean;

/// The parser keeps only so many comments in a row, unless it is told to drop them all.
pub fn options() -> Options {
    serde_saphyr::options! { emit_comments: false }
}

/// The parser's limit in words, if that is what the text ran into.
pub fn limit_met(error: &Error) -> Option<String> {
    let (budget, aliases) = (Budget::default(), AliasLimits::default());
    let copies = "values that aliases copy";
    let (max, what) = match error.without_snippet() {
        Error::AliasError { error, .. } => return limit_met(error),
        Error::AliasReplayLimitExceeded { .. } => (aliases.max_total_replayed_events, copies),
        Error::AliasReplayStackDepthExceeded { max_depth, .. } => (*max_depth, "nested aliases"),
        Error::Budget { breach, .. } => match breach {
            BudgetBreach::Nodes { .. } => (budget.max_nodes, "keys and values"),
            BudgetBreach::Depth { .. } => (budget.max_depth, "levels of nesting"),
            BudgetBreach::Documents { .. } => (budget.max_documents, "documents"),
            BudgetBreach::Aliases { .. } => (budget.max_aliases, "aliases"),
            BudgetBreach::Anchors { .. } => (budget.max_anchors, "anchors"),
            BudgetBreach::MergeKeys { .. } => (budget.max_merge_keys, "`<<` keys"),
            BudgetBreach::AliasAnchorRatio { .. } => {
                (budget.alias_anchor_ratio_multiplier, "aliases for each anchor")
            }
            BudgetBreach::ScalarBytes { .. } | BudgetBreach::RecordedAnchorBytes { .. } => {
                (budget.max_total_scalar_bytes >> 20, "MiB of text")
            }
            BudgetBreach::RecordedAnchorEvents { .. } => {
                (budget.max_recorded_anchor_events, copies)
            }
            _ => (budget.max_events, "keys and values"),
        },
        _ => return None,
    };
    Some(format!("the YAML is over the limit of {max} {what}: split the file, or simplify it"))
}

/// In words of our own, where the parser's are meant for a programmer.
pub fn cause(error: &Error) -> String {
    let cause = match error.without_snippet() {
        Error::DuplicateMappingKey { key: Some(key), .. } => {
            return format!("the key `{}` appears twice: keep one", key.escape_debug());
        }
        Error::DuplicateMappingKey { .. } => "a key appears twice: keep one",
        Error::MultipleDocuments { .. } => {
            "the file holds several YAML documents: remove the `---` line between them"
        }
        Error::NullIntoString { .. } | Error::InvalidCharNull { .. } => {
            "a key has no value: give it one, or remove it"
        }
        Error::TaggedScalarCannotDeserializeIntoString { .. } | Error::UnsupportedTag { .. } => {
            "a value starts with `!`, which YAML takes for a tag: put it in quotes"
        }
        Error::ExpectedStringKeyForExternallyTaggedEnum { .. }
        | Error::ExternallyTaggedEnumExpectedScalarOrMapping { .. } => {
            "expected one word, and not a list or a mapping"
        }
        other => {
            let text = limit_met(other).unwrap_or_else(|| other.to_string());
            match text.split(" at line ").next().unwrap_or_default() {
                text if text.contains("failed to parse") => "a date is not written as YYYY-MM-DD",
                text if text.contains("scanning an anchor or alias") => {
                    "a value starts with `*` or `&`, which YAML takes for an alias: put it in quotes"
                }
                text if text.contains("expected mapping") => {
                    "expected `key: value` lines, with a plain space after each colon"
                }
                text if text.contains("expected sequence") => {
                    "expected a list, written as [a, b] or with a `-` before each item"
                }
                text => return text.into(),
            }
        }
    };
    cause.into()
}

/// Gives the file and line, and for a mistyped key or word the nearest right one.
pub fn explain(file: &str, error: &Error) -> anyhow::Error {
    let line = error.location().map(|place| format!(":{}", place.line())).unwrap_or_default();
    let cause = cause(error);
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

/// Read first, since a later format's new keys would otherwise be reported as mistakes.
pub fn ensure_version(file: &str, text: &str, format: &str, known: u32) -> anyhow::Result<()> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: Option<u32>,
    }
    let heading = serde_saphyr::from_str_with_options::<Option<Versioned>>(text, options());
    let version = heading.map_err(|error| explain(file, &error))?.and_then(|own| own.version);
    anyhow::ensure!(
        version.is_none_or(|version| version == known),
        "{file}: this release reads {format} format {known} only: upgrade drain-preflight"
    );
    Ok(())
}
