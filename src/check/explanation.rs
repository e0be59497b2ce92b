//! `--explain`: one node's drain, event by event, in the run that decides its verdict.

use itertools::Itertools;

use super::Finding;
use crate::assess::{Assessment, Assessor};
use crate::cluster::{Cluster, NodeId};
use crate::drain::{
    DrainEvent, DrainTrace, ObstacleKind, Reason, TracedPod, TracedRun, UnreadyReason,
};
use crate::duration;
use crate::rules::{Severity, reasons};
use crate::scenario::options::Seconds;
use crate::text::{count, plain};

pub struct Explanation {
    pub node: String,
    pub events: Vec<ExplainedEvent>,
}

pub struct ExplainedEvent {
    /// Since the node's drain began.
    pub seconds: Seconds,
    pub message: String,
}

/// Starts a sentence.
fn pod_name(cluster: &Cluster<'_>, pod: TracedPod) -> String {
    let linked = &cluster.pods[pod.id];
    let lead = if pod.is_replacement { "The replacement for" } else { "Pod" };
    format!("{lead} {}/{}", linked.namespace(), linked.name())
}

fn drain_refusal(kind: ObstacleKind) -> &'static str {
    match kind {
        ObstacleKind::UnmanagedPod => "has no controller, and --force is not set",
        ObstacleKind::EmptyDir => "has an emptyDir volume, and --delete-emptydir-data is not set",
        ObstacleKind::DaemonSet => "belongs to a DaemonSet, and --ignore-daemonsets is not set",
        ObstacleKind::OrphanedDaemonSet => "belongs to a DaemonSet that no longer exists",
        ObstacleKind::UncertainDaemonSet => "belongs to a DaemonSet that kubectl may not find",
        ObstacleKind::PodHoldsNode => "is marked not to be disrupted",
        ObstacleKind::BudgetHoldsNode => "is under a PDB that allows no evictions",
        ObstacleKind::KeepsReturning => "would come straight back to the node",
        _ => "cannot leave the node",
    }
}

fn hold(kind: ObstacleKind) -> &'static str {
    match kind {
        ObstacleKind::DeadNode => "the node's kubelet does not confirm that it has stopped",
        ObstacleKind::Finalizer => "nothing removes its finalizer",
        ObstacleKind::JobBackOff => "its Job keeps a finalizer on it during a back-off",
        ObstacleKind::RemovalRefused => "admission control refuses its removal",
        _ => "it is stuck",
    }
}

fn not_ready(cluster: &Cluster<'_>, trouble: UnreadyReason, reason: &Reason) -> String {
    let words = reasons::words(cluster, reason);
    match (trouble, reason) {
        (_, Reason::Refused(_)) => format!("cannot be created: {words}"),
        (_, Reason::FitsNoNode(_)) => format!("stays Pending. {words}"),
        (UnreadyReason::Unschedulable, _) => format!("stays Pending: {words}"),
        (UnreadyReason::CannotStart | UnreadyReason::VolumeHeld(_), _) => {
            format!("cannot start: {words}")
        }
        (UnreadyReason::Doubtful(_), _) => {
            format!("does not become Ready in this run. That depends on {words}")
        }
        _ => words,
    }
}

fn sentence(cluster: &Cluster<'_>, node: &str, event: &DrainEvent) -> String {
    let (pod, what) = match event {
        DrainEvent::Cordoned => return format!("{node} is cordoned."),
        DrainEvent::CordonRefused(refusal) => {
            return format!(
                "The cordon of {node} is refused: {}.",
                reasons::refused(cluster, refusal)
            );
        }
        DrainEvent::DrainRefused(pod, kind) => {
            (pod, format!("{}, so the drain is refused", drain_refusal(*kind)))
        }
        DrainEvent::Evicted(pod) => (pod, "is evicted".into()),
        DrainEvent::Deleted(pod) => (pod, "is deleted without an eviction".into()),
        DrainEvent::HeldByBudget { pod, budget, healthy, desired } => {
            let budget = cluster.budgets[*budget].name();
            let numbers = format!(
                "has {} and needs {desired}",
                count((*healthy).max(0) as usize, "healthy pod")
            );
            (pod, format!("cannot be evicted: refused by PDB {budget}, which {numbers}"))
        }
        DrainEvent::BudgetsOverlap(pod) => (
            pod,
            "cannot be evicted: more than one PDB covers it, and kubectl does not retry".into(),
        ),
        DrainEvent::NotEvicted(pod) => {
            (pod, "is marked not to be disrupted, so the upgrade tool waits".into())
        }
        DrainEvent::RefusedByAdmission(pod, refusal) => {
            (pod, format!("cannot be evicted: {}", reasons::refused(cluster, refusal)))
        }
        DrainEvent::Terminated(pod) => (pod, "has terminated".into()),
        DrainEvent::StaysTerminating(pod, kind) => {
            (pod, format!("stays Terminating, because {}", hold(*kind)))
        }
        DrainEvent::Scheduled(pod, node) => {
            (pod, format!("is scheduled on {}", cluster.nodes[*node].name()))
        }
        DrainEvent::Ready(pod) => (pod, "is Ready".into()),
        // Nothing replaces it, so it goes by its own name.
        DrainEvent::NotReady(pod, UnreadyReason::NotRecreated, reason) => {
            let pod = TracedPod { is_replacement: false, ..*pod };
            return format!("{} {}.", pod_name(cluster, pod), reasons::words(cluster, reason));
        }
        DrainEvent::NotReady(pod, trouble, reason) => (pod, not_ready(cluster, *trouble, reason)),
    };
    format!("{} {what}.", pod_name(cluster, *pod))
}

fn introduction(run: TracedRun, trace: &DrainTrace, runs: usize) -> String {
    let runs = count(runs, "simulated upgrade");
    match (run, trace.causes.is_empty()) {
        (TracedRun::BestCase, false) => {
            "This is the best case: pods exit and start as fast as they can. The drain still fails."
                .into()
        }
        (_, true) => format!("This is the slowest drain of the node in {runs}."),
        (TracedRun::Unsteered, false) => format!("This is one of {runs}. The drain fails in it."),
        (TracedRun::Steered, false) => format!(
            "This is a worst case among {runs}: the scheduler breaks its ties against the drain, which fails."
        ),
    }
}

/// When and how the drain ends.
fn ending(trace: &DrainTrace, limit: Option<Seconds>) -> (Seconds, String) {
    let last = trace.events.last().map_or(0, |(seconds, _)| *seconds);
    let ends_at_once =
        |(_, event): &(Seconds, DrainEvent)| matches!(event, DrainEvent::DrainRefused(..));
    match (trace.end, limit) {
        (Some(end), _) if trace.causes.is_empty() => {
            (end, "kubectl sees that the last pod is gone. The drain is complete.".into())
        }
        _ if trace.events.iter().any(ends_at_once) => (
            last.min(limit.unwrap_or(last)),
            "The drain fails. A real one stops at the refusal: the later events show what would follow.".into(),
        ),
        (Some(end), Some(limit)) => (
            limit,
            format!(
                "The timeout of {} is reached, and the drain fails. It needed {}.",
                duration::format(limit),
                duration::format(end.max(limit + 1))
            ),
        ),
        (None, Some(limit)) => (
            limit,
            format!(
                "The timeout of {} is reached, and the drain fails. More time would not help.",
                duration::format(limit)
            ),
        ),
        (_, None) => (last, "Nothing more happens. The drain never finishes.".into()),
    }
}

fn events_of(
    assessor: &Assessor<'_>,
    assessment: &Assessment<'_>,
    id: NodeId,
) -> Option<Vec<(Seconds, String)>> {
    let (rollout, prediction) = (&assessor.rollout, &assessment.prediction);
    let (cluster, name) = (rollout.cluster, rollout.cluster.nodes[id].name());
    if rollout.skips(id) {
        return Some(vec![(0, format!("The upgrade tool does not drain {name}."))]);
    }
    let (run, trace) = assessor.simulator.trace(rollout.request, prediction, id)?;
    let runs = prediction.nodes.get(rollout.places[id]?)?.runs;
    let mut events = vec![(0, introduction(run, &trace, runs))];
    let others = rollout.batches[rollout.turns[id]?].iter().filter(|other| **other != id);
    let others = others.map(|other| cluster.nodes[*other].name()).collect_vec();
    if !others.is_empty() {
        events.push((
            0,
            format!("Drained at the same time: {}.", rollout.request.listed(&others, 10)),
        ));
    }
    let (end, outcome) = ending(&trace, rollout.options_at(id).time_limit());
    for (seconds, event) in trace.events.iter().filter(|(seconds, _)| *seconds <= end) {
        events.push((*seconds, sentence(cluster, name, event)));
    }
    events.push((end, outcome));
    Some(events)
}

/// It ends with the node's blockers and risks, since a rule can object to a drain that succeeds.
pub fn of(
    assessor: &Assessor<'_>,
    assessment: &Assessment<'_>,
    findings: &[Finding],
    node: &str,
) -> Option<Explanation> {
    let mut events = events_of(assessor, assessment, assessor.rollout.cluster.node_named(node)?)?;
    let (end, node) = (events.last()?.0, plain(node).into_owned());
    for finding in findings.iter().filter(|finding| !finding.hidden) {
        let concerns_node = finding.nodes.is_empty() || finding.nodes.contains(&node);
        match finding.severity {
            Severity::Blocker if concerns_node => {
                events.push((end, format!("Blocker: {}.", finding.title)))
            }
            Severity::Risk if concerns_node => {
                events.push((end, format!("Risk: {}.", finding.title)))
            }
            _ => {}
        }
    }
    let explained = |(seconds, text): (Seconds, String)| ExplainedEvent {
        seconds,
        message: plain(&text).into(),
    };
    Some(Explanation { node, events: events.into_iter().map(explained).collect() })
}
