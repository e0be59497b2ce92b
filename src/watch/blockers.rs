//! What keeps the drains that are under way from ever finishing.
//!
//! Fixes are told with the flags that were `asked` about. Those that the watch has only inferred
//! may lose data, and must not slip into a command that is called safe.

use anyhow::Result;

use super::progress::{Blocker, Progress};
use crate::assess::{Assessor, Depth, LinkedFinding, Owners};
use crate::check::FixRenderer;
use crate::cluster::{Cluster, NodeId};
use crate::drain::{Model, ResolvedRollout, pod_timing};
use crate::duration;
use crate::plan::{self, Advised, Advisor};
use crate::rules::Severity;
use crate::scenario::DrainRequest;
use crate::source::live::Moment;
use crate::text::plain;

pub fn is_certain(_: &Cluster<'_>, finding: &LinkedFinding<'_>) -> bool {
    finding.severity == Severity::Blocker
}

/// Those that the simulation finds from here on, each with its nodes. It knows nothing of the time
/// that has passed, so it errs towards hope.
pub fn simulated(
    cluster: &Cluster<'_>,
    asked: &DrainRequest,
    renderer: &FixRenderer<'_>,
    counts: impl Fn(&Cluster<'_>, &LinkedFinding<'_>) -> bool,
) -> Result<Vec<(Vec<String>, Blocker)>> {
    let model = Model::new(cluster);
    let assessor = Assessor::new(&model, renderer.rules)?;
    let assessment = assessor.assess(Depth::Simulated)?;
    let (mut advisor, owners) = (Advisor::new(&assessor, &assessment), Owners::new(cluster, None));
    let blockers = assessment
        .findings
        .iter()
        .filter(|finding| !finding.obstacles.is_empty() && counts(cluster, finding));
    let blockers = blockers.map(|found| {
        let node = found.nodes.first().map_or("", |node| cluster.nodes[*node].name());
        let advised = Advised { options: asked.options_at(node).clone(), ..advisor.advise(found) };
        let finding = renderer.finding(&owners, &advised);
        let fix = finding.fixes.into_iter().find(|fix| !fix.last_resort);
        (
            finding.nodes,
            Blocker { id: finding.id, message: finding.message, advice: finding.advice, fix },
        )
    });
    Ok(blockers.collect())
}

/// The timeout has passed, or is sure to before a preStop hook has slept.
pub fn out_of_time(
    rollout: &ResolvedRollout<'_>,
    asked: &DrainRequest,
    renderer: &FixRenderer<'_>,
    node: NodeId,
    progress: &Progress,
    now: Moment,
) -> Option<Blocker> {
    let (cluster, options, limit) =
        (rollout.cluster, rollout.options_at(node), progress.predicted.limit_seconds?);
    let deadline = progress.began? + limit as f64;
    let left = || {
        cluster.nodes[node].pods.iter().copied().filter(|pod| rollout.treatment(*pod).is_evicted)
    };
    let sleeper = left().find(|id| {
        let pod = cluster.pods[*id].object;
        let sleep = cluster
            .template_of(*id)
            .pre_stop_seconds
            .min(pod.metadata.deletion_grace_period_seconds);
        pod.has_running_container()
            && pod
                .deleted_at()
                .zip(sleep)
                .is_some_and(|(since, sleep)| since.0.saturating_add(sleep) as f64 > deadline)
    });
    let timeout = duration::format(limit);
    let message = match sleeper {
        _ if now > deadline => format!("The timeout of {timeout} has passed"),
        Some(pod) => format!(
            "The preStop hook of {} sleeps past the timeout of {timeout}",
            plain(cluster.pods[pod].name())
        ),
        None => return None,
    };
    let needed = left()
        .map(|pod| pod_timing::exit_as_read(cluster, options, pod, node).awaited().max)
        .max()?;
    let fix = plan::more_time(needed.saturating_add((now - progress.began?) as i64));
    let fix = (needed <= pod_timing::LONGEST_SENSIBLE_DRAIN)
        .then(|| renderer.fix(&fix, asked.options_at(&progress.name), &progress.name));
    Some(Blocker { id: Blocker::TIMEOUT.into(), message, advice: Vec::new(), fix })
}
