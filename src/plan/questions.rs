//! For a finding that hangs on an unknown: what the cluster shows of it, and the lines of config
//! with which its owner can settle it.

use super::Fix;
use crate::{
    assess::Finding,
    cluster::{Cluster, PodId, StatementStatus, WorkloadId},
    drain::ObstacleKind,
    duration,
    objects::ObjectRef,
    rules::{Answer, Severity},
    text::plain,
};
use itertools::Itertools;

/// Only a start for the owner, who is told to put the true time in its place.
const EXAMPLE_SECONDS: i64 = 10;
const PUT_TRUE_TIME: &str = "# put its true worst case here";

#[derive(Clone)]
pub enum Paste {
    /// Each fact is one line of YAML.
    Workload {
        name: String,
        facts: Vec<String>,
    },
    Waiver {
        id: String,
    },
}

/// JSON is YAML too, and quotes whatever needs it.
fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_ascii_uppercase())
        && text.contains('/')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c));
    if is_plain { text.into() } else { serde_json::Value::from(plain(text)).to_string() }
}

/// One piece of a config file. Workloads that get the same facts share an entry, which names `most`.
pub fn config_lines<'p>(
    pastes: impl Iterator<Item = &'p Paste> + Clone,
    most: usize,
) -> Vec<String> {
    let workloads = pastes.clone().filter_map(|own| match own {
        Paste::Workload { name, facts } => Some((facts, name)),
        Paste::Waiver { .. } => None,
    });
    let workloads = workloads.unique().collect_vec();
    let waivers = pastes.filter_map(|own| match own {
        Paste::Waiver { id } => Some(id),
        Paste::Workload { .. } => None,
    });
    let waivers = waivers.collect_vec();
    let mut lines = Vec::from_iter((!workloads.is_empty()).then(|| "workloads:".to_string()));
    let shown = &workloads[..workloads.len().min(most)];
    let mut names = shown.iter().copied().into_group_map();
    for facts in shown.iter().map(|(facts, _)| *facts) {
        match names.remove(facts).as_deref() {
            None => continue,
            Some([only]) => lines.push(format!("  - match: [{}]", scalar(only))),
            Some(several) => {
                lines.push("  - match:".into());
                lines.extend(several.iter().map(|name| format!("      - {}", scalar(name))));
            }
        }
        lines.extend(facts.iter().map(|fact| format!("    {fact}")));
    }
    lines.extend((!waivers.is_empty()).then(|| "waivers:".into()));
    for id in waivers.iter().take(most) {
        lines.extend([
            format!("  - id: {}", scalar(id)),
            "    reason: \"\" # say how you know".into(),
        ]);
    }
    let more = workloads.len().saturating_sub(most) + waivers.len().saturating_sub(most);
    lines.extend((more > 0).then(|| format!("# and {more} more, which --all lists")));
    lines
}

fn paste(cluster: &Cluster<'_>, id: WorkloadId, facts: Vec<String>) -> Option<Paste> {
    let workload = &cluster.workloads[id];
    let (kind, name) = cluster.objects.lineage(cluster.pods[*workload.pods.first()?].object);
    (!facts.is_empty())
        .then(|| Paste::Workload { name: format!("{kind}/{}/{name}", workload.namespace), facts })
}

/// One pod of each workload whose times or volumes are in question.
fn pods_in_question(cluster: &Cluster<'_>, finding: &Finding) -> Vec<PodId> {
    let crowded = finding.obstacles.iter().filter(|own| own.cause.kind == ObstacleKind::ManyPods);
    let crowd = crowded.flat_map(|own| &cluster.nodes[own.node].pods).copied();
    let crowd = crowd.filter(|pod| !cluster.pods[*pod].is_daemon && !cluster.pods[*pod].is_mirror);
    let held = finding.obstacles.iter().map(|own| own.pod);
    let pods = finding.pod.into_iter().chain(held).chain(crowd);
    pods.unique_by(|pod| cluster.pods[*pod].workload).collect()
}

fn fact(cluster: &Cluster<'_>, pod: PodId, answer: Answer) -> Option<String> {
    let template = cluster.template_of(pod);
    let time = |key: &str, floor: i64| {
        format!("{key}: {} {PUT_TRUE_TIME}", duration::format(floor + EXAMPLE_SECONDS))
    };
    match answer {
        Answer::StopsWithin => {
            let is_open = template.paces.stop.is_none() && !cluster.pods[pod].is_terminating;
            is_open.then(|| time("stopsWithin", template.pre_stop_seconds.unwrap_or(0)))
        }
        Answer::StartsWithin => {
            let seen = cluster.workload_of(pod).observed_start;
            let is_open = template.paces.start.is_none()
                && seen.is_none_or(|seen| seen > template.quickest_start_seconds + EXAMPLE_SECONDS);
            is_open.then(|| time("startsWithin", template.quickest_start_seconds))
        }
        Answer::Scratch => {
            let names = cluster.folders_with_data(pod).map(|own| scalar(&own.name)).join(", ");
            (!names.is_empty())
                .then(|| format!("scratch: [{names}] # only those whose data may go"))
        }
        Answer::Waiver => None,
    }
}

pub fn pastes(
    cluster: &Cluster<'_>,
    finding: &Finding,
    fixes: &[Option<Fix>],
    answers: &[Answer],
) -> Vec<Paste> {
    let is_open = finding.severity < Severity::Blocker;
    let answers =
        answers.iter().copied().filter(|own| is_open || *own == Answer::Scratch).collect_vec();
    let pods = if answers.is_empty() { Vec::new() } else { pods_in_question(cluster, finding) };
    let of_pod = |pod: PodId| {
        paste(
            cluster,
            cluster.pods[pod].workload,
            answers.iter().filter_map(|own| fact(cluster, pod, *own)).collect(),
        )
    };
    let unscaled = fixes.iter().flatten().filter_map(|fix| fix.needs_word_on.as_ref());
    let unscaled = unscaled.map(|ObjectRef { kind, namespace, name, .. }| Paste::Workload {
        name: format!("{kind}/{namespace}/{name}"),
        facts: vec!["interchangeable: true # only if a second replica does no harm".into()],
    });
    let waiver =
        answers.contains(&Answer::Waiver).then(|| Paste::Waiver { id: finding.id.to_string() });
    pods.into_iter().filter_map(of_pod).chain(unscaled).chain(waiver).collect()
}

/// What the snapshot and the recorded drains show of the times in question.
pub fn evidence(cluster: &Cluster<'_>, finding: &Finding, answers: &[Answer]) -> Vec<String> {
    let Some(id) = finding.workload else { return Vec::new() };
    let (workload, mut lines) = (&cluster.workloads[id], Vec::new());
    if answers.contains(&Answer::StopsWithin) {
        let of_pod =
            |(seconds, pod): (i64, PodId)| (cluster.pods[pod].name(), duration::format(seconds));
        let under_way = cluster.longest_stop_under_way(workload).map(of_pod);
        lines.extend(
            under_way.map(|(pod, time)| format!("Pod {pod} has been stopping for {time}.")),
        );
        let seen = cluster.longest_stop_seen(workload).map(of_pod);
        lines.extend(seen.map(|(pod, time)| {
            format!("Pod {pod} exited {time} after its deletion, which proves nothing of the next.")
        }));
    }
    if let Some(seen) = workload.observed_start.filter(|_| answers.contains(&Answer::StartsWithin))
    {
        lines.push(format!(
            "Its pods took up to {} from being scheduled to being Ready.",
            duration::format(seen)
        ));
    }
    if answers.contains(&Answer::StopsWithin) {
        // Statements are in the order of their workloads, with those about none at the end.
        let first =
            cluster.statements.partition_point(|own| own.workload.is_some_and(|own| own < id));
        let own = cluster.statements[first..].iter().take_while(|own| own.workload == Some(id));
        let unfinished = own
            .filter(|own| own.status == StatementStatus::Unfinished && own.fact == "stopsWithin");
        lines.extend(unfinished.map(|own| format!("In {}, {}.", own.origin, own.reason)));
    }
    lines.iter().map(|line| plain(line).into()).collect()
}
