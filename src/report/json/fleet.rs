//! The JSON report on a fleet.

use serde_json::value::RawValue;

use super::{JsonReport, each, json_objects};
use crate::fleet::{FleetCause, FleetResult, MemberResult};
use crate::rules::Severity;
use crate::view::fleet::headline;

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
        report: Option<&'a RawValue> = member.check.as_ref().ok().and_then(|check| check.reports.json.as_deref()),
        /// Why it could not be checked.
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<&'a str> = member.check.as_ref().err().map(String::as_str),
    }
}
