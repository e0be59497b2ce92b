//! The fix that keeps a queue of Pending Job pods from taking the room that drains free.

use std::collections::BTreeSet;

use super::{Remedy, Turn};
use crate::assess::LinkedFinding;
use crate::cluster::{Cluster, Health, Workload};
use crate::plan::action::Action;
use crate::plan::advisor::Advisor;
use crate::plan::fix::PlannedFix;
use crate::rules::Cost;
use crate::scenario::{Change, Edit};
use crate::text::count;

pub const REMEDIES: &[Remedy] = &[Remedy::once("hold-backlog", hold).in_turn(Turn::Early)];

/// Suspending a Job would stop its running pods too. With a lower parallelism, it deletes those
/// without a node first.
fn holding(cluster: &Cluster<'_>, job: &Workload<'_>) -> Option<(Edit, bool)> {
    let spec = &job.object.filter(|object| object.kind == "Job")?.spec;
    let pods = job.pods.iter().map(|pod| &cluster.pods[*pod]);
    let running = pods
        .filter(|pod| {
            !pod.is_terminating && !matches!(pod.health, Health::Unscheduled | Health::Finished)
        })
        .count();
    match running {
        0 => Some((Edit::set(["spec", "suspend"], true), true)),
        // Without the old value, there would be no undo.
        _ => spec.parallelism.map(|_| (Edit::set(["spec", "parallelism"], running), false)),
    }
}

fn hold(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let cluster = advisor.cluster;
    let backlog = finding.obstacles.iter().find_map(|obstacle| obstacle.backlog.as_ref())?;
    let (mut actions, mut jobs, mut suspends_all) = (Vec::new(), BTreeSet::new(), true);
    for job in backlog.workloads.iter().map(|id| &cluster.workloads[*id]) {
        let (edit, suspends) = holding(cluster, job)?;
        actions.push(Action::patch(cluster.objects, job.reference(), vec![edit]));
        jobs.insert(job.reference());
        suspends_all &= suspends;
    }
    let first = &cluster.workloads[*backlog.workloads.first()?];
    if let Some(queue) = first.metadata.label("kueue.x-k8s.io/queue-name") {
        return Some(PlannedFix::void(format!(
            "Kueue would resume a suspended Job immediately. Set stopPolicy on its queue {queue}."
        )));
    }
    let others = (jobs.len() > 1).then(|| format!(" and {}", count(jobs.len() - 1, "other")));
    let what = format!("Job {}{}", first.name, others.unwrap_or_default());
    let summary = match suspends_all {
        true => {
            format!("Suspend {what} for the upgrade. No pod is running yet, so no work is lost.")
        }
        false => format!(
            "Limit {what} to the pods that are running now. The rest start after the upgrade."
        ),
    };
    let fix = PlannedFix {
        consequences: vec![Change::DropPending(jobs)],
        ..PlannedFix::of_all(actions, Cost::Safe, summary)
    };
    Some(fix.changing(first.metadata))
}
