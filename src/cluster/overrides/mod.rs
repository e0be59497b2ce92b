//! Applies what the operator has declared or measured to the workloads, and keeps account of what became of each part.

mod declared;
mod measured;
mod sources;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use strum::IntoStaticStr;

use super::{Cluster, PodId, TemplateId, WorkloadId};
use crate::duration;
use crate::glob::Glob;
use crate::objects::Volume;

/// A time that pods are taken not to exceed.
#[derive(Clone, Copy, Debug)]
pub enum KnownTime {
    /// It is about the containers, so the allowances for the kubelet's work come on top.
    Declared(i64),
    /// The longest that was recorded, with all that the kubelet did. The margin comes on top.
    Measured(i64),
}

/// What is known of a template's times, beyond its spec.
#[derive(Clone, Copy, Default)]
pub struct KnownTimes {
    pub stop: Option<KnownTime>,
    /// How long a pod has been seen to outlast its grace period.
    pub past_grace: i64,
    pub start: Option<KnownTime>,
    /// How long a start had taken that was not seen to its end.
    pub start_at_least: i64,
    /// As recorded.
    pub volume_move: Option<i64>,
}

#[derive(Default)]
pub struct Traits {
    pub is_interchangeable: Option<bool>,
    pub is_never_down: bool,
    scratch: Vec<Glob>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum OverrideSource {
    Config,
    Annotation,
    Measured,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum OverrideStatus {
    Holds,
    /// It counts, though not quite as it stands, or against what else is known.
    Doubted,
    /// It matches nothing.
    Unused,
    Unreadable,
    /// The cluster shows it to be untrue.
    Refuted,
    /// The workload has changed since it was measured.
    Outdated,
    /// It was measured only as "at least".
    Unfinished,
    /// It was measured, and a declaration says less.
    Outranked,
}

/// One declared or measured fact about one workload.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Override {
    /// `None` where it matches none.
    pub workload: Option<WorkloadId>,
    /// Such as `stopsWithin`, an annotation that could not be read, or what matches nothing.
    pub fact: String,
    pub value: String,
    pub source: OverrideSource,
    /// A file and line, or what carries the annotation.
    pub origin: String,
    pub status: OverrideStatus,
    /// Why it has that status, or what a measured bound is made of.
    pub reason: String,
}

impl KnownTime {
    pub fn seconds(self) -> i64 {
        let (Self::Declared(seconds) | Self::Measured(seconds)) = self;
        seconds
    }
}

impl Override {
    pub fn is_in_force(&self) -> bool {
        matches!(self.status, OverrideStatus::Holds | OverrideStatus::Doubted)
    }

    fn since(self, status: OverrideStatus, reason: String) -> Self {
        Self { status, reason, ..self }
    }
}

impl<'a> Cluster<'a> {
    pub(super) fn link_statements(&mut self) {
        let mut sources = sources::Sources::new(&self.scenario.overrides);
        let mut statements = Vec::new();
        for id in self.workloads.indices() {
            let claims = sources.about(self, id, &mut statements);
            statements.extend(declared::apply(self, id, &claims));
            statements.extend(measured::apply(self, id));
        }
        statements.extend(sources.unused(self));
        statements.extend(measured::unused(self));
        self.statements = statements.into_iter().unique().collect();
    }

    /// Those of its pods, and of their replacements.
    fn templates_of(&self, workload: WorkloadId) -> Vec<TemplateId> {
        let pods = self.workloads[workload].pods.iter().map(|pod| &self.pods[*pod]);
        pods.flat_map(|pod| [pod.template, pod.replacement]).dedup().unique().collect()
    }

    /// What shows that the workload's pods do not stop within so many seconds.
    fn refutation(&self, workload: WorkloadId, seconds: i64) -> Option<String> {
        /// The kubelet reports an exit a moment after it.
        const LAG: i64 = 3;
        let workload = &self.workloads[workload];
        let tell = |(took, pod): (i64, PodId), verb: &str| {
            (took > seconds + LAG)
                .then(|| format!("pod {} {verb} {}", self.pods[pod].name(), duration::format(took)))
        };
        let under_way = self
            .longest_stop_under_way(workload)
            .and_then(|under_way| tell(under_way, "has been Terminating for"));
        under_way.or_else(|| tell(self.longest_stop_seen(workload)?, "has just taken"))
    }

    /// Its emptyDir volumes, less those that are declared to be scratch.
    pub fn folders_with_data(&self, pod: PodId) -> impl Iterator<Item = &'a Volume> {
        let scratch = &self.workload_of(pod).traits.scratch;
        let folders = self.template_of(pod).volumes("emptyDir");
        folders.filter(|folder| !scratch.iter().any(|glob| glob.matches(&folder.name)))
    }
}
