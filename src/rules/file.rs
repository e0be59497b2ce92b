//! The format of a rule file.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use serde_saphyr::Spanned;
use strum::VariantNames;

use super::operators::{OpensFile, Storage};
use super::reading::ReadingFile;
use super::{Cost, Declarable, ReadinessCheck, Severity, SubjectKind};
use crate::drain::ObstacleKind;
use crate::drain::operators::Replacing;
use crate::objects::DetectionSelectors;

pub(super) const FORMAT_VERSION: u32 = 1;
pub(super) const EVERY_OBSTACLE: &str = "*";
pub(super) const PREDICTED: &str = "predicted";

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[schemars(title = "drain-preflight rule")]
pub(super) struct RuleFile {
    #[schemars(with = "Option<u32>", extend("const" = FORMAT_VERSION))]
    pub version: Option<Spanned<u32>>,
    #[schemars(with = "String", pattern("^[A-Za-z0-9][A-Za-z0-9_./-]*$"))]
    pub id: Spanned<String>,
    #[schemars(with = "String", extend("enum" = and(Severity::VARIANTS, PREDICTED)))]
    pub severity: Spanned<String>,
    pub subject: SubjectKind,
    #[serde(default)]
    #[schemars(with = "Vec<String>", extend("items" = {"enum": and(ObstacleKind::VARIANTS, EVERY_OBSTACLE)}))]
    pub explains: Vec<Spanned<String>>,
    /// The operator may open the PDB.
    #[serde(default)]
    pub opens_on_cordon: bool,
    /// By the name that each gets under `resources`.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, ReadingFile>")]
    pub reads: BTreeMap<String, Spanned<ReadingFile>>,
    /// CEL expressions, each to stand for its `$name`.
    #[serde(default)]
    pub define: BTreeMap<String, String>,
    /// Label selectors or kinds of owner. Where none shows, the rule is passed over.
    pub present: Option<DetectionSelectors>,
    /// A notice of something that the verdict counts on, and that no snapshot proves.
    #[serde(default)]
    pub assumption: bool,
    /// The list to approve says the same, so reports for people show the warning only with `--all`.
    #[serde(default)]
    pub in_impact_table: bool,
    /// What the report offers to paste into the config file, unless the finding is a blocker.
    #[serde(default)]
    pub settled_by: Vec<Declarable>,
    /// The keys of the fields that bring it about, the likeliest first. `--what-if` points to one.
    #[serde(default)]
    pub caused_by: Vec<String>,
    /// Only with `--to-version`.
    #[serde(default)]
    pub needs_target: bool,
    /// The entry of the report's `checked` that its findings count for.
    pub check: Option<ReadinessCheck>,
    /// Text with `{{ CEL }}` holes that gives the release before which a finding must be settled.
    pub due_before: Option<String>,
    /// Kept for `pod.annotations` and `node.annotations`.
    #[serde(default)]
    pub annotations: Vec<String>,
    /// The operator opens the PDB, under these conditions.
    pub opens: Option<OpensFile>,
    pub replaces_pods: Option<Replacing>,
    /// The kinds of workload that the operator moves without an outage.
    #[serde(default)]
    pub migrates_live: Vec<String>,
    #[serde(default)]
    pub storage: Vec<Storage>,
    /// A CEL condition.
    #[schemars(with = "String", extend("type" = ["string", "boolean"]))]
    pub when: Spanned<String>,
    /// Text with `{{ CEL }}` holes.
    #[schemars(with = "String")]
    pub message: Spanned<String>,
    /// The reason behind the message, in sentences without the last full stop. It can have holes too.
    #[serde(default)]
    pub why: String,
    /// What follows the number in the heading of several findings, as in `workloads have emptyDir volumes`.
    pub group_title: Option<String>,
    #[serde(default)]
    pub explanation: String,
    #[serde(default)]
    #[schemars(with = "Vec<FixFile>")]
    pub fixes: Vec<Spanned<FixFile>>,
    #[serde(default)]
    #[schemars(with = "Vec<Example>")]
    pub examples: Vec<Spanned<Example>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("anyOf" = [{"required": ["action"]}, {"required": ["advice"]}, {"required": ["command", "cost"]}, {"required": ["edit", "advice", "cost"]}]))]
pub(super) struct FixFile {
    pub action: Option<String>,
    pub advice: Option<String>,
    #[schemars(length(min = 1))]
    pub command: Option<Vec<String>>,
    pub undo: Option<Vec<String>>,
    pub cost: Option<Cost>,
    /// The question that a person must answer before the `command` runs.
    pub confirm: Option<String>,
    /// What to change in a manifest. It is shown only for what `--what-if` adds.
    pub edit: Option<String>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Example {
    #[serde(default)]
    pub(super) facts: BTreeMap<String, Value>,
    pub(super) object: Option<Value>,
    #[serde(default)]
    pub(super) resources: BTreeMap<String, Vec<Value>>,
    pub matches: bool,
}

fn and(words: &[&'static str], another: &'static str) -> Vec<&'static str> {
    [words, &[another]].concat()
}

/// `actions` are the fixes that a rule may name.
pub fn schema(actions: &[&str]) -> Value {
    let mut schema = schemars::schema_for!(RuleFile).to_value();
    schema["$defs"]["FixFile"]["properties"]["action"] = serde_json::json!({"enum": actions});
    schema
}
