//! The StatefulSet controller, which recreates a member only while all lower ones are Ready.
//! Upstream: pkg/controller/statefulset/stateful_set_control.go, processReplica.

use crate::cluster::{PodId, Recreation};
use crate::drain::engine::{Readiness, RunState};
use crate::drain::outcome::UnreadyReason;
use crate::scenario::options::Seconds;

#[derive(Clone, Default)]
pub struct StatefulSets {
    behind: Vec<PodId>,
}

impl StatefulSets {
    /// When the member may be created. `None` where it now waits for a lower one.
    pub fn turn_of(&mut self, run: &mut RunState<'_>, pod: PodId) -> Option<Seconds> {
        let (set, slots) = (run.cluster.workload_of(pod), &run.state.slots);
        let is_wanted = |member: &PodId| run.cluster.pods[*member].recreation != Recreation::Never;
        let lower =
            || set.pods.iter().copied().take_while(|member| *member != pod).filter(is_wanted);
        if let Some(member) = lower().find(|member| slots[*member].readiness != Readiness::Ready) {
            self.behind.push(pod);
            run.set_trouble(pod, UnreadyReason::Behind(member));
            return None;
        }
        let settling =
            set.object.map_or(0, |set| set.spec.min_ready_seconds.clamp(0, i32::MAX.into()));
        Some(lower().map(|member| slots[member].since + settling).fold(run.now(), Seconds::max))
    }

    /// The members that were waiting for this one.
    pub fn release(&mut self, run: &RunState<'_>, ready: PodId) -> Vec<PodId> {
        let slots = &run.state.slots;
        self.behind.retain(|pod| {
            matches!(slots[*pod].readiness, Readiness::Unready(UnreadyReason::Behind(_)))
        });
        self.behind.extract_if(.., |pod| slots[*pod].is(UnreadyReason::Behind(ready))).collect()
    }
}
