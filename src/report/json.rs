//! The whole result, for scripts.

use schemars::JsonSchema;
use serde::Serialize;

use super::answers::Answers;
use crate::check::Report;

/// Later releases may add fields.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "drain-preflight report")]
pub struct Document<'a> {
    /// The answer in a sentence or two, with what was not checked.
    headline: String,
    answers: Answers,
    #[serde(flatten)]
    report: &'a Report,
}

pub fn render(report: &Report) -> serde_json::Result<String> {
    let document = Document { headline: report.headline(), answers: report.answers(), report };
    Ok(serde_json::to_string_pretty(&document)? + "\n")
}
