//! The whole result, for scripts.

use schemars::JsonSchema;
use serde::Serialize;

use crate::check::Report;

/// Later releases may add fields.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "drain-preflight report")]
pub struct Document<'a> {
    /// The answer in a sentence or two, with what was not checked.
    headline: String,
    #[serde(flatten)]
    report: &'a Report,
}

pub fn render(report: &Report) -> serde_json::Result<String> {
    Ok(serde_json::to_string_pretty(&Document { headline: report.headline(), report })? + "\n")
}
