//! Reads the JSON report of any release, as far as a baseline and a fleet's page need it.

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::assess::ObjectName;
use crate::check::Novelty;
use crate::drain::Chance;
use crate::rules::Severity;
use crate::scenario::options::Seconds;
use crate::text::plain;

const SCHEMA_VERSION: u32 = 1;

/// The first release wrote no field that has a default here.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedReport {
    pub go: bool,
    #[serde(default)]
    pub headline: String,
    pub cluster: SavedCluster,
    pub drain: SavedDrain,
    pub nodes: Vec<SavedNode>,
    pub findings: Vec<SavedFinding>,
    pub schedule: SavedSchedule,
    #[serde(default)]
    pub not_checked: Vec<String>,
    /// Its findings are those of a cluster with some change, which may never have been made.
    pub what_if: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedCluster {
    pub uid: Option<String>,
    pub version: Option<String>,
    pub taken_at: crate::objects::Time,
    pub nodes: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedSchedule {
    pub seconds: SavedBounds,
    pub upgrade_seconds: Option<SavedBounds>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedBounds {
    pub at_least: Seconds,
    pub typical: Option<Seconds>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedDrain {
    pub command: String,
    pub profile: Option<String>,
    pub to_version: Option<String>,
    pub window_seconds: Option<Seconds>,
}

#[derive(Deserialize)]
pub struct SavedNode {
    pub name: String,
    #[serde(default)]
    pub runs: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedFinding {
    pub id: Option<String>,
    pub rule: String,
    pub severity: Severity,
    pub nodes: Vec<String>,
    #[serde(default)]
    pub moved_to: Vec<String>,
    pub seconds: Option<Seconds>,
    objects: Vec<SavedObject>,
    pub message: String,
    pub waived: Option<String>,
    pub hidden: bool,
    chance: Option<SavedChance>,
    pub change: Option<Novelty>,
}

#[derive(Deserialize)]
struct SavedObject {
    kind: String,
    namespace: String,
    name: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedChance {
    runs: u32,
    failed_runs: u32,
}

/// What tells the report of a cluster from that of a fleet.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReportHeading<Clusters> {
    schema_version: u32,
    clusters: Option<Clusters>,
}

fn not_a_report(error: &serde_json::Error) -> String {
    let what = if error.is_eof() {
        "it is empty or was cut short".into()
    } else {
        format!("at line {}, it is no JSON report", error.line())
    };
    format!("{what}: write one with `-o json=FILE`")
}

impl<Clusters> ReportHeading<Clusters> {
    /// `None` for the report of one cluster.
    pub fn clusters(parsed: serde_json::Result<Self>) -> Result<Option<Clusters>> {
        let heading = parsed.or_else(|why| bail!(not_a_report(&why)))?;
        ensure!(
            heading.schema_version == SCHEMA_VERSION,
            "this release reads report format {SCHEMA_VERSION} only: upgrade drain-preflight"
        );
        Ok(heading.clusters)
    }
}

impl SavedReport {
    pub fn parse(text: &str) -> Result<Self> {
        ensure!(
            ReportHeading::<IgnoredAny>::clusters(serde_json::from_str(text))?.is_none(),
            "it is a fleet's report: give it to `drain-preflight fleet FILE NAME --baseline`"
        );
        serde_json::from_str(text).or_else(|why| bail!(not_a_report(&why)))
    }
}

impl SavedFinding {
    pub fn objects(&self) -> impl Iterator<Item = ObjectName> {
        self.objects.iter().map(|SavedObject { kind, namespace, name }| ObjectName {
            kind: plain(kind).into(),
            namespace: plain(namespace).into(),
            name: plain(name).into(),
        })
    }

    pub fn chance(&self) -> Option<Chance> {
        const MAX_RUNS: u32 = 1_000_000;
        let SavedChance { runs, failed_runs } = self.chance.as_ref()?;
        let runs = MAX_RUNS.min(*runs);
        Some(Chance { failed: runs.min(*failed_runs) as usize, runs: runs as usize })
    }

    /// A blocker or a risk that shows now, and that nobody has accepted.
    pub fn is_open(&self) -> bool {
        self.severity >= Severity::Risk && !self.hidden && self.waived.is_none()
    }
}
