//! The declared and measured facts that a verdict rests on.

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    describe::object,
    owners::{Owners, Ownership},
    result::Object,
};
use crate::{
    cluster::{Speaker, Statement},
    drain::Route,
    text::plain,
};

#[derive(Serialize, JsonSchema)]
pub struct Assumed {
    /// The workload.
    pub object: Object,
    #[serde(flatten)]
    pub ownership: Ownership,
    /// A key of the config's `workloads`, or `volumesMoveWithin`.
    pub fact: String,
    /// For a measured time, with its margin.
    pub value: String,
    pub source: Speaker,
    /// A file and line, or what carries the annotation.
    pub origin: String,
    /// What a measured time is made of.
    pub basis: Option<String>,
}

/// Those about workloads that the roll moves.
pub fn all(route: &Route<'_>, owners: &Owners<'_>) -> Vec<Assumed> {
    let assumed = |own: &Statement| {
        let workload = &route.cluster.workloads[own.workload.filter(|_| own.is_in_force())?];
        let reference = workload.reference();
        workload.pods.iter().any(|pod| route.treatment(*pod).is_evicted).then(|| Assumed {
            object: object(&reference),
            ownership: owners.of(&[reference]),
            fact: own.fact.clone(),
            value: plain(&own.value).into(),
            source: own.speaker,
            origin: plain(&own.origin).into(),
            basis: (own.speaker == Speaker::Measured).then(|| own.reason.clone()),
        })
    };
    route.cluster.statements.iter().filter_map(assumed).collect()
}
