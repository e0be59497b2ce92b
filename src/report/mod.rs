//! One report value, and one renderer for each format. Every text in the value is already one
//! line without control characters, so a renderer escapes only what its own format needs.

mod build;
mod finding;
mod gaps;
mod junit;
#[cfg(test)]
mod laws;
mod markdown;
mod prometheus;
mod script;
pub mod terminal;
mod timeline;
pub mod verification;
mod waiver;
mod wording;
mod wrap;

use serde::Serialize;

pub use build::{FailOn, Request, check};
pub use gaps::Gap;
pub use waiver::Waiver;

use crate::{
    drain::{Verdict, options::Seconds},
    rules::{Cost, Severity},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Table,
    Markdown,
    Json,
    Junit,
    Script,
    Prometheus,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub schema_version: u32,
    pub verdict: Verdict,
    pub go: bool,
    pub fail_on: FailOn,
    pub cluster: ClusterSummary,
    pub drain: Drain,
    pub schedule: Schedule,
    pub nodes: Vec<Node>,
    pub findings: Vec<Finding>,
    pub waivers: Vec<waiver::Outcome>,
    pub not_checked: Vec<Gap>,
    pub plan: Plan,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ClusterSummary {
    pub context: Option<String>,
    pub version: Option<String>,
    pub taken_at: String,
    pub nodes: usize,
    pub pods: usize,
    #[serde(skip)]
    pub taken_at_seconds: i64,
    /// The file that was named with `--kubeconfig`, which the commands need too.
    #[serde(skip)]
    pub kubeconfig: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Drain {
    pub command: String,
    pub flags: Vec<String>,
    pub profile: Option<String>,
    pub max_unavailable: usize,
    pub attempts: i64,
    pub limit_seconds: Option<Seconds>,
    pub to_version: Option<String>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Bounds {
    pub at_least: Seconds,
    pub at_most: Option<Seconds>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Schedule {
    /// All batches, one after another.
    pub seconds: Bounds,
    pub safe_timeout_seconds: Option<Seconds>,
    pub safe_max_unavailable: Option<usize>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Outcome {
    pub verdict: Verdict,
    pub batch: usize,
    pub seconds: Bounds,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    pub name: String,
    #[serde(flatten)]
    pub outcome: Outcome,
    /// Before any rule raised it.
    pub drain_verdict: Verdict,
    pub after_plan: Outcome,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Object {
    pub kind: String,
    pub namespace: String,
    pub name: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub rule: String,
    pub severity: Severity,
    pub nodes: Vec<String>,
    pub objects: Vec<Object>,
    pub message: String,
    pub fixes: Vec<Fix>,
    pub advice: Vec<String>,
    /// The waiver's reason.
    pub waived: Option<String>,
    /// It shows only once another finding is fixed.
    pub hidden: bool,
    #[serde(skip)]
    pub summary: String,
}

#[derive(Clone, Serialize)]
pub struct Fix {
    pub description: String,
    pub command: String,
    pub undo: Option<String>,
    pub cost: Cost,
    pub caution: Option<String>,
    pub kind: FixKind,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FixKind {
    /// A shell command that changes the cluster.
    Change,
    /// A shell command that waits for a change to take effect.
    Wait,
    /// The drain itself, with other flags.
    Drain,
    /// What to set in the upgrade tool, in its own terms.
    Setting,
    /// A rule's own shell command, which was not simulated.
    Unverified,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub complete: bool,
    pub prepare: Vec<Fix>,
    pub settings: Vec<Fix>,
    pub flags: Vec<String>,
    pub max_unavailable: usize,
    pub restore: Vec<Restore>,
    pub unresolved: Vec<Unresolved>,
    pub schedule: Schedule,
}

#[derive(Serialize)]
pub struct Restore {
    pub description: String,
    pub command: String,
}

#[derive(Serialize)]
pub struct Unresolved {
    pub rule: String,
    pub message: String,
    pub advice: Vec<String>,
}

impl Report {
    /// A hidden finding counts where a waiver may have let through what it hides behind.
    pub fn fails_gate(&self, finding: &Finding) -> bool {
        let is_reached = !finding.hidden
            || self.waivers.iter().any(|waiver| waiver.status == waiver::Status::Applied);
        is_reached
            && finding.waived.is_none()
            && self.fail_on.severity().is_some_and(|line| finding.severity >= line)
    }

    pub fn render(&self, format: Format, style: terminal::Style) -> anyhow::Result<String> {
        Ok(match format {
            Format::Table => terminal::render(self, style),
            Format::Markdown => markdown::render(self),
            Format::Json => serde_json::to_string_pretty(self)? + "\n",
            Format::Junit => junit::render(self),
            Format::Script => script::render(self),
            Format::Prometheus => prometheus::render(self),
        })
    }
}
