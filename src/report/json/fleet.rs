//! The JSON report on a fleet.

use std::fs;
use std::path::Path;

use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;

use super::{JsonReport, each, json_objects};
use crate::fleet::{FleetCause, FleetResult, MemberResult};
use crate::rules::Severity;
use crate::view::fleet::headline;

/// A cluster's report, which is read from its file only while it is written.
struct ReportInFile<'a>(&'a Path);

impl Serialize for ReportInFile<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = fs::read_to_string(self.0).map_err(Error::custom)?;
        serde_json::from_str::<&RawValue>(&text).map_err(Error::custom)?.serialize(serializer)
    }
}

json_objects! {
    /// Later releases may add fields.
    #[schemars(title = "drain-preflight fleet report")]
    JsonFleet<'a>(fleet: &'a FleetResult) {
        headline: String = headline(fleet),
        #[schemars(extend("const" = 1))]
        schema_version: u32 = 1,
        /// Whether every cluster was checked, and is a go.
        go: bool = fleet.exit_code() == 0,
        exit_code: u8 = fleet.exit_code(),
        /// Each open blocker and risk, once for all the clusters that have it.
        causes: Vec<JsonFleetCause<'a>> = fleet.causes().iter().map(JsonFleetCause::new).collect(),
        /// In the order of the fleet file.
        clusters: Vec<JsonFleetMember<'a>> = each(&fleet.members, JsonFleetMember::new),
    }

    JsonFleetCause<'a>(cause: &FleetCause<'a>) {
        id: Option<&'a str> = cause.finding.id.as_deref(),
        rule: &'a str = &cause.finding.rule,
        /// The worst in any cluster, as is the message.
        severity: Severity = cause.finding.severity,
        message: &'a str = &cause.finding.message,
        clusters: Vec<&'a str> = cause.clusters.iter().map(|(name, _)| *name).collect(),
    }

    JsonFleetMember<'a>(member: &'a MemberResult) {
        name: &'a str = &member.name,
        /// That of its own check.
        exit_code: u8 = member.exit_code(),
        /// Unless it could not be checked.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(with = "Option<JsonReport<'a>>")]
        report: Option<ReportInFile<'a>> = member.check.as_ref().ok().map(|check| ReportInFile(&check.reports.json)),
        /// Why it could not be checked.
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<&'a str> = member.check.as_ref().err().map(String::as_str),
    }
}
