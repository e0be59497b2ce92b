//! The times of real drains: the file that `watch --record` writes and `--measured` reads.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::options::Seconds;
use crate::objects::PodSpec;

const VERSION: u64 = 1;
pub const MARGIN: &str = "half again and 2s";

/// The bound for the next time, given the longest so far.
pub fn with_margin(seconds: Seconds) -> Seconds {
    seconds + (seconds + 1) / 2 + 2
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub workloads: BTreeMap<Revision, MeasuredTimes>,
    /// From the end of a node's drain until it took pods again.
    pub nodes: BTreeMap<String, Times>,
}

/// A workload as it was when it was measured. It sorts by its name first.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Revision {
    pub namespace: String,
    pub name: String,
    pub kind: String,
    pub images: Vec<String>,
    pub grace_seconds: Seconds,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MeasuredTimes {
    pub stop: Times,
    pub past_grace: u32,
    pub start: Times,
    pub volume_move: Times,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Times {
    /// How many were seen to their end.
    #[serde(default)]
    pub finished: u32,
    /// The longest of those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub longest_seconds: Option<u32>,
    /// How many were not: still under way when the watch ended, killed, or out of sight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unfinished: u32,
    /// The longest that one of those is known to have taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least_seconds: Option<u32>,
}

#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "drain-preflight measured times")]
pub struct File {
    #[schemars(extend("const" = VERSION))]
    version: u64,
    workloads: Vec<WorkloadEntry>,
    #[serde(default)]
    nodes: Vec<NodeEntry>,
}

#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct WorkloadEntry {
    kind: String,
    namespace: String,
    name: String,
    images: Vec<String>,
    /// The grace period that its pods ask for.
    grace_seconds: u32,
    /// From a pod's deletion until its kubelet was done with it.
    #[serde(default, skip_serializing_if = "is_default")]
    stop: Times,
    /// The longest that a pod outlasted the grace period that it was given.
    #[serde(default, skip_serializing_if = "is_default")]
    past_grace_seconds: u32,
    /// From a replacement being scheduled, or having its volumes, until it was Ready.
    #[serde(default, skip_serializing_if = "is_default")]
    start: Times,
    /// How long a replacement waited for its volumes, once the old pod was gone.
    #[serde(default, skip_serializing_if = "is_default")]
    volume_move: Times,
}

#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NodeEntry {
    name: String,
    /// From the end of its drain until it was Ready and uncordoned.
    out: Times,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Revision {
    pub fn images_of(spec: &PodSpec) -> Vec<String> {
        spec.all_containers()
            .map(|container| container.image.to_string())
            .sorted()
            .dedup()
            .collect()
    }
}

impl Times {
    pub fn of_finished(seconds: u32) -> Self {
        Self { finished: 1, longest_seconds: Some(seconds), ..Self::default() }
    }

    pub fn of_unfinished(seconds: u32) -> Self {
        Self { unfinished: 1, at_least_seconds: Some(seconds), ..Self::default() }
    }

    pub fn add(&mut self, other: Self) {
        self.finished = self.finished.saturating_add(other.finished);
        self.unfinished = self.unfinished.saturating_add(other.unfinished);
        self.longest_seconds = self.longest_seconds.max(other.longest_seconds);
        self.at_least_seconds = self.at_least_seconds.max(other.at_least_seconds);
    }

    /// The longest, unless one that was not seen to its end may have been longer still.
    pub fn longest(&self) -> Option<Seconds> {
        self.longest_seconds
            .filter(|longest| Some(*longest) > self.at_least_seconds)
            .map(Into::into)
    }

    /// What one is known to have needed, finished or not.
    pub fn reached(&self) -> Option<Seconds> {
        self.longest_seconds.max(self.at_least_seconds).map(Into::into)
    }
}

impl MeasuredTimes {
    pub fn add(&mut self, other: &Self) {
        self.stop.add(other.stop);
        self.start.add(other.start);
        self.volume_move.add(other.volume_move);
        self.past_grace = self.past_grace.max(other.past_grace);
    }
}

impl Record {
    pub fn parse(text: &str) -> Result<Self> {
        let advice = "name a file that `drain-preflight watch --record` wrote";
        let json: serde_json::Value = serde_json::from_str(text)
            .map_err(|why| anyhow!("it is not whole JSON ({why}): {advice}"))?;
        match json["version"].as_u64() {
            Some(VERSION) if json["workloads"].is_array() => {}
            Some(later @ 2..) => bail!(
                "it has format version {later}, and this release reads up to {VERSION}: upgrade drain-preflight"
            ),
            _ => bail!("it holds no measured times: {advice}"),
        }
        let file: File = serde_json::from_str(text)
            .map_err(|why| anyhow!("{why}: fix that, or record again"))?;
        let mut record = Self::default();
        for entry in file.workloads {
            let WorkloadEntry { kind, namespace, name, stop, start, volume_move, .. } = entry;
            ensure!(!name.is_empty(), "a workload has no name: fix that, or record again");
            let images = entry.images.into_iter().sorted().dedup().collect();
            let revision = Revision {
                namespace,
                name,
                kind,
                images,
                grace_seconds: entry.grace_seconds.into(),
            };
            let paces =
                MeasuredTimes { stop, past_grace: entry.past_grace_seconds, start, volume_move };
            record.workloads.entry(revision).or_default().add(&paces);
        }
        file.nodes
            .into_iter()
            .for_each(|entry| record.nodes.entry(entry.name).or_default().add(entry.out));
        Ok(record)
    }

    pub fn add(&mut self, other: &Self) {
        for (revision, paces) in &other.workloads {
            self.workloads.entry(revision.clone()).or_default().add(paces);
        }
        for (name, out) in &other.nodes {
            self.nodes.entry(name.clone()).or_default().add(*out);
        }
    }

    /// Every revision of one workload.
    pub fn revisions<'r>(
        &'r self,
        kind: &'r str,
        namespace: &'r str,
        name: &'r str,
    ) -> impl Iterator<Item = (&'r Revision, &'r MeasuredTimes)> {
        let first = Revision {
            namespace: namespace.into(),
            name: name.into(),
            kind: kind.into(),
            ..Revision::default()
        };
        let is_own = move |revision: &Revision| {
            revision.namespace == namespace && revision.name == name && revision.kind == kind
        };
        self.workloads.range(first..).take_while(move |(revision, _)| is_own(revision))
    }

    pub fn to_text(&self) -> serde_json::Result<String> {
        let workload = |(revision, paces): (&Revision, &MeasuredTimes)| {
            let Revision { namespace, name, kind, images, grace_seconds } = revision.clone();
            let MeasuredTimes { stop, past_grace, start, volume_move } = *paces;
            let grace_seconds = u32::try_from(grace_seconds).unwrap_or(u32::MAX);
            WorkloadEntry {
                kind,
                namespace,
                name,
                images,
                grace_seconds,
                stop,
                past_grace_seconds: past_grace,
                start,
                volume_move,
            }
        };
        let file = File {
            version: VERSION,
            workloads: self.workloads.iter().map(workload).collect(),
            nodes: self
                .nodes
                .iter()
                .map(|(name, out)| NodeEntry { name: name.clone(), out: *out })
                .collect(),
        };
        Ok(serde_json::to_string_pretty(&file)? + "\n")
    }
}
