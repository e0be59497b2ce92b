//! The Job controller, to which an eviction is a failure.

use rustc_hash::FxHashMap;

use crate::{
    cluster::{Pod, WorkloadId},
    drain::timing::{self, Span},
};

#[derive(Default)]
pub struct Jobs {
    failures: FxHashMap<WorkloadId, i64>,
}

impl Jobs {
    /// The back-off before the pod is replaced. `None` where its Job has run out of tries.
    pub fn count_failure(&mut self, pod: &Pod<'_>) -> Option<Span> {
        let failures = self.failures.entry(pod.workload).or_default();
        *failures += 1;
        let tries_left = pod.owner.and_then(|job| job.tries_left());
        tries_left.is_none_or(|left| *failures <= left).then(|| timing::job_back_off(*failures))
    }
}
