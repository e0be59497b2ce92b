//! Findings that the operator has accepted.

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};
use wildmatch::WildMatch;

use super::{Finding, Object};
use crate::{objects::Time, text::plain};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waiver {
    pub rule: String,
    /// Globs over `namespace/name` or `Kind/namespace/name`. Without a namespace, `name` or `Kind/name`.
    pub objects: Vec<String>,
    pub reason: String,
    /// The last day on which it holds, in UTC.
    pub expires: Option<Date>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Applied,
    Unused,
    Expired,
}

#[derive(Serialize)]
pub struct Outcome {
    pub rule: String,
    pub objects: Vec<String>,
    pub reason: String,
    pub expires: Option<String>,
    pub status: Status,
}

fn spellings(Object { kind, namespace, name }: &Object) -> [String; 2] {
    let short = if namespace.is_empty() { name.clone() } else { format!("{namespace}/{name}") };
    [format!("{kind}/{short}"), short].map(|spelling| spelling.to_lowercase())
}

/// Expiry goes by when the cluster was read, so that a snapshot gives the same report on any day.
pub fn apply(waivers: &[Waiver], findings: &mut [Finding], now: Time) -> Vec<Outcome> {
    let today = Timestamp::from_second(now.0).unwrap_or_default().to_zoned(TimeZone::UTC).date();
    let outcome = |waiver: &Waiver| {
        let globs: Vec<WildMatch> =
            waiver.objects.iter().map(|glob| WildMatch::new(&glob.to_lowercase())).collect();
        let is_named = |name: &str| globs.iter().any(|glob| glob.matches(name));
        // A finding about the cluster as a whole has no object, and only `*` matches that.
        let covers = |finding: &&mut Finding| {
            finding.rule == waiver.rule
                && (is_named("")
                    || finding.objects.iter().flat_map(spellings).any(|name| is_named(&name)))
        };
        let reason = plain(waiver.reason.trim()).into_owned();
        let mut status = if waiver.expires.is_some_and(|last_day| last_day < today) {
            Status::Expired
        } else {
            Status::Unused
        };
        if status != Status::Expired {
            for finding in findings.iter_mut().filter(covers) {
                finding.waived.get_or_insert_with(|| reason.clone());
                status = Status::Applied;
            }
        }
        let objects = waiver.objects.iter().map(|glob| plain(glob).into()).collect();
        Outcome {
            rule: waiver.rule.clone(),
            objects,
            reason,
            expires: waiver.expires.map(|day| day.to_string()),
            status,
        }
    };
    waivers.iter().map(outcome).collect()
}
