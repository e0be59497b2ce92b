//! What the upgrade tool does between two drains: how long its nodes are out, and so which
//! replacements are still starting when the next drain begins.

use itertools::Itertools;

use super::kubectl_drain::{Eviction, EvictionState, KubectlDrain};
use crate::cluster::{NodeId, PodId};
use crate::drain::engine::{PodSpeed, RandomChoice, Readiness, RunState};
use crate::drain::outcome::UnreadyReason;
use crate::drain::pod_timing::{RETRY_INTERVAL, SETTLING_TIME};
use crate::drain::{kubelet, pod_timing};
use crate::duration::LONGEST;
use crate::scenario::options::{Seconds, Skip};

/// In a best case, the tool takes this long to get from one node's uncordon to the next drain.
pub const TOOL_OVERHEAD: Seconds = 5;

/// How long a batch's nodes are out, in one run.
#[derive(Default)]
pub struct NodeTime {
    /// `None` is long enough for every pod to settle.
    pub simulated: Option<Seconds>,
    /// What counts toward the outage of a pod that waits for its node. Zero where it is unknown.
    pub counted: Seconds,
}

/// A short time is the worst for the next drain, and a long one for a pod that waits for its node.
pub fn node_time(run: &RunState<'_>, nodes: &[NodeId]) -> NodeTime {
    let rollout = &run.inputs.rollout;
    let upgraded = nodes.iter().find(|node| rollout.skip(**node) != Some(Skip::NotSelected));
    let procedure = upgraded.map(|node| &rollout.options_at(*node).procedure);
    let Some(procedure) = procedure.filter(|procedure| !procedure.keeps_cordoned) else {
        return NodeTime { simulated: Some(0), counted: 0 };
    };
    let shortest = procedure.shortest_node_time();
    let known = nodes.iter().filter_map(|node| rollout.time_out(*node)).max_by_key(|time| time.max);
    let (simulated, counted) = match (known, run.assumptions.speed) {
        (None, PodSpeed::Slow) => (shortest, 0),
        (None, PodSpeed::Typical) if shortest == 0 => (0, 0),
        (None, _) => return NodeTime::default(),
        (Some(time), PodSpeed::Fast) => (time.max, time.min),
        (Some(time), PodSpeed::Mixed | PodSpeed::Typical) => (time.max, time.max),
        (Some(time), PodSpeed::Slow) => (time.min.max(time.max.min(shortest)), time.max),
    };
    NodeTime { simulated: Some(simulated), counted }
}

/// How long the tool takes to start the next drain, beyond its waits. Nothing bounds that, and a go
/// must hold for a slow tool too: pods that are Ready by then leave in another order, and may find no room.
pub fn tool_delay(run: &RunState<'_>) -> Seconds {
    if run.assumptions.speed != PodSpeed::Mixed || run.options.procedure.keeps_cordoned {
        return 0;
    }
    let mut rng = run.assumptions.rng(0, 0, RandomChoice::ToolDelay);
    if rng.u8(..4) == 0 { rng.i64(0..=TOOL_OVERHEAD) } else { SETTLING_TIME }
}

/// The drains of a batch, which could have ended earlier or later than they did in this run.
///
/// A run with slow pods shows how long a drain can take. The next drain, however, is slowest after a
/// quick one, which has left its replacements the least time. So a slow run grants them only the
/// time that is sure to pass, and a fast run all the time that may pass.
#[derive(Clone)]
pub struct FinishedBatch {
    kubectl: KubectlDrain,
    ended: Seconds,
    earliest_end: Seconds,
    latest_end: Seconds,
    /// The part of the time since then that is not sure to pass, such as a wait for other pods.
    pub uncertain: Seconds,
    /// There were drains or waits whose length this run does not know.
    pub may_be_long_ago: bool,
}

impl FinishedBatch {
    /// `ended` is when its nodes went out.
    pub fn new(run: &RunState<'_>, kubectl: KubectlDrain, ended: Seconds) -> Self {
        let (mut earliest_end, mut latest_end) = (kubectl.started, ended);
        for Eviction { pod, progress, .. } in &kubectl.evictions {
            let EvictionState::Deleted(termination) = progress else { continue };
            let termination = &run.state.terminations[*termination];
            earliest_end = earliest_end.max(kubectl.started + termination.awaited_within.min);
            if run.assumptions.speed == PodSpeed::Fast {
                let stop = termination.awaited_within.max;
                let waves = kubectl.waves_of(run, *pod).map_or(0, |budget| {
                    let start = pod_timing::start(run.cluster, *pod, &run.options.allowances);
                    let waits_for_stop = kubelet::replacement_waits_for(run, *pod);
                    let slack = start.max - start.min + if waits_for_stop { stop } else { 0 };
                    kubectl.queues[&budget].ever_held * (slack + RETRY_INTERVAL)
                });
                let polling = pod_timing::polling_round(kubectl.evictions.len() as i64);
                let queue = pod_timing::eviction_queue(kubectl.evictions.len() as i64);
                latest_end = latest_end.max(termination.at + waves + stop + polling + queue);
            }
        }
        Self { kubectl, ended, earliest_end, latest_end, uncertain: 0, may_be_long_ago: false }
    }

    /// By how much the pod's start moves on the clock.
    fn shift(&self, run: &RunState<'_>, pod: PodId) -> Seconds {
        let replaceable_at = run.state.slots[pod].replaceable_at;
        let has_waited_for_node = replaceable_at > self.ended;
        match run.assumptions.speed {
            PodSpeed::Mixed | PodSpeed::Typical => 0,
            PodSpeed::Fast if self.may_be_long_ago => -LONGEST,
            PodSpeed::Fast if has_waited_for_node => -TOOL_OVERHEAD,
            PodSpeed::Fast => self.ended - self.latest_end - TOOL_OVERHEAD,
            PodSpeed::Slow => {
                let budget = self.kubectl.waves_of(run, pod);
                let last_wave = budget.map_or(0, |id| self.kubectl.queues[&id].last_granted);
                let mut end = self.earliest_end.max(last_wave).max(replaceable_at);
                // A sliding tool goes on as soon as any node of the batch is back.
                if run.options.procedure.slides && self.kubectl.drains.len() > 1 {
                    end = self.kubectl.started.max(replaceable_at).max(last_wave);
                }
                (self.ended - end).max(0) + self.uncertain
            }
        }
    }

    /// Sets each replacement to how far it has got when the next drain begins, which is now.
    pub fn carry_over(&self, run: &mut RunState<'_>) {
        let (now, mut shifts) = (run.now(), Vec::new());
        for pod in std::mem::take(&mut run.starting).into_iter().sorted_unstable().dedup() {
            let slot = run.state.slots[pod];
            let Some(planned) = slot.ready_at else { continue };
            let ready_at = (planned + self.shift(run, pod)).max(now);
            if slot.is(UnreadyReason::Starting)
                || (slot.readiness == Readiness::Ready && ready_at > now)
            {
                kubelet::plan_ready(run, pod, ready_at);
                run.state.slots[pod].is_carried_over = true;
                shifts.push((run.cluster.pods[pod].workload, ready_at - planned));
            }
        }
        shifts.sort_unstable_by_key(|(workload, seconds)| (*workload, seconds.abs()));
        shifts.dedup_by_key(|(workload, _)| *workload);
        if let Some(availability) = &mut run.availability {
            for (workload, seconds) in shifts {
                availability.shift(workload, seconds, run.state.healthy_in_workload[workload]);
            }
        }
    }
}
