//! For a finding that hangs on an unknown: what the cluster shows of it, and the lines of config
//! with which its owner can settle it.

use super::PlannedFix;
use crate::assess::LinkedFinding;
use crate::cluster::{Cluster, OverrideStatus, PodId, WorkloadId};
use crate::drain::ObstacleKind;
use crate::duration;
use crate::objects::ObjectRef;
use crate::rules::{Declarable, Severity};
use crate::text::plain;
use itertools::Itertools;

/// Only a start for the owner, who is told to put the true time in its place.
const EXAMPLE_SECONDS: i64 = 10;
const PUT_TRUE_TIME: &str = "# replace with its real worst case";

#[derive(Clone)]
pub enum ConfigSnippet {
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

/// One piece of a config file. Workloads that get the same facts share an entry, which names up to `max`.
pub fn config_lines<'p>(
    snippets: impl Iterator<Item = &'p ConfigSnippet> + Clone,
    max: usize,
) -> Vec<String> {
    let workloads = snippets.clone().filter_map(|snippet| match snippet {
        ConfigSnippet::Workload { name, facts } => Some((facts, name)),
        ConfigSnippet::Waiver { .. } => None,
    });
    let workloads = workloads.unique().collect_vec();
    let waivers = snippets.filter_map(|snippet| match snippet {
        ConfigSnippet::Waiver { id } => Some(id),
        ConfigSnippet::Workload { .. } => None,
    });
    let waivers = waivers.collect_vec();
    let mut lines = Vec::from_iter((!workloads.is_empty()).then(|| "workloads:".to_string()));
    let shown = &workloads[..workloads.len().min(max)];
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
    for id in waivers.iter().take(max) {
        lines.extend([
            format!("  - id: {}", scalar(id)),
            "    reason: \"\" # say how you know".into(),
        ]);
    }
    let more = workloads.len().saturating_sub(max) + waivers.len().saturating_sub(max);
    lines.extend((more > 0).then(|| format!("# and {more} more, which --all lists")));
    lines
}

fn snippet(cluster: &Cluster<'_>, id: WorkloadId, facts: Vec<String>) -> Option<ConfigSnippet> {
    let workload = &cluster.workloads[id];
    let (kind, name) = cluster.objects.top_owner(cluster.pods[*workload.pods.first()?].object);
    (!facts.is_empty()).then(|| ConfigSnippet::Workload {
        name: format!("{kind}/{}/{name}", workload.namespace),
        facts,
    })
}

/// One pod of each workload whose times or volumes are in question.
fn pods_in_question(cluster: &Cluster<'_>, finding: &LinkedFinding) -> Vec<PodId> {
    let crowded =
        finding.obstacles.iter().filter(|obstacle| obstacle.cause.kind == ObstacleKind::ManyPods);
    let crowd = crowded.flat_map(|obstacle| &cluster.nodes[obstacle.node].pods).copied();
    let crowd = crowd.filter(|pod| !cluster.pods[*pod].is_daemon && !cluster.pods[*pod].is_mirror);
    let held = finding.obstacles.iter().map(|obstacle| obstacle.pod);
    let pods = finding.pod.into_iter().chain(held).chain(crowd);
    pods.unique_by(|pod| cluster.pods[*pod].workload).collect()
}

fn fact(cluster: &Cluster<'_>, pod: PodId, answer: Declarable) -> Option<String> {
    let template = cluster.template_of(pod);
    let time = |key: &str, floor: i64| {
        format!("{key}: {} {PUT_TRUE_TIME}", duration::format(floor + EXAMPLE_SECONDS))
    };
    match answer {
        Declarable::StopsWithin => {
            let is_open = template.paces.stop.is_none() && !cluster.pods[pod].is_terminating;
            is_open.then(|| time("stopsWithin", template.pre_stop_seconds.unwrap_or(0)))
        }
        Declarable::StartsWithin => {
            let seen = cluster.workload_of(pod).observed_start;
            let is_open = template.paces.start.is_none()
                && seen.is_none_or(|seen| seen > template.quickest_start_seconds + EXAMPLE_SECONDS);
            is_open.then(|| time("startsWithin", template.quickest_start_seconds))
        }
        Declarable::Scratch => {
            let names =
                cluster.folders_with_data(pod).map(|volume| scalar(&volume.name)).join(", ");
            (!names.is_empty())
                .then(|| format!("scratch: [{names}] # list only those whose data may be deleted"))
        }
        Declarable::Waiver => None,
    }
}

pub fn snippets(
    cluster: &Cluster<'_>,
    finding: &LinkedFinding,
    fixes: &[Option<PlannedFix>],
    answers: &[Declarable],
) -> Vec<ConfigSnippet> {
    let is_open = finding.severity < Severity::Blocker;
    let answers = answers
        .iter()
        .copied()
        .filter(|answer| is_open || *answer == Declarable::Scratch)
        .collect_vec();
    let pods = if answers.is_empty() { Vec::new() } else { pods_in_question(cluster, finding) };
    let of_pod = |pod: PodId| {
        snippet(
            cluster,
            cluster.pods[pod].workload,
            answers.iter().filter_map(|answer| fact(cluster, pod, *answer)).collect(),
        )
    };
    let unscaled = fixes.iter().flatten().filter_map(|fix| fix.needs_word_on.as_ref());
    let unscaled =
        unscaled.map(|ObjectRef { kind, namespace, name, .. }| ConfigSnippet::Workload {
            name: format!("{kind}/{namespace}/{name}"),
            facts: vec!["interchangeable: true # only if a second replica does no harm".into()],
        });
    let waiver = answers
        .contains(&Declarable::Waiver)
        .then(|| ConfigSnippet::Waiver { id: finding.id.to_string() });
    pods.into_iter().filter_map(of_pod).chain(unscaled).chain(waiver).collect()
}

/// What the snapshot and the recorded drains show of the times in question.
pub fn evidence(
    cluster: &Cluster<'_>,
    finding: &LinkedFinding,
    answers: &[Declarable],
) -> Vec<String> {
    let Some(id) = finding.workload else { return Vec::new() };
    let (workload, mut lines) = (&cluster.workloads[id], Vec::new());
    if answers.contains(&Declarable::StopsWithin) {
        let of_pod =
            |(seconds, pod): (i64, PodId)| (cluster.pods[pod].name(), duration::format(seconds));
        let under_way = cluster.longest_stop_under_way(workload).map(of_pod);
        lines.extend(
            under_way.map(|(pod, time)| format!("Pod {pod} has been Terminating for {time}.")),
        );
        let seen = cluster.longest_stop_seen(workload).map(of_pod);
        lines.extend(seen.map(|(pod, time)| {
            format!("Pod {pod} exited {time} after its deletion, but the next one may take longer.")
        }));
    }
    if let Some(seen) =
        workload.observed_start.filter(|_| answers.contains(&Declarable::StartsWithin))
    {
        lines.push(format!(
            "Its pods took up to {} from being scheduled to being Ready.",
            duration::format(seen)
        ));
    }
    if answers.contains(&Declarable::StopsWithin) {
        // Statements are in the order of their workloads, with those about none at the end.
        let first = cluster
            .statements
            .partition_point(|entry| entry.workload.is_some_and(|workload| workload < id));
        let of_workload =
            cluster.statements[first..].iter().take_while(|entry| entry.workload == Some(id));
        let unfinished = of_workload.filter(|entry| {
            entry.status == OverrideStatus::Unfinished && entry.fact == "stopsWithin"
        });
        lines.extend(unfinished.map(|entry| format!("In {}, {}.", entry.origin, entry.reason)));
    }
    lines.iter().map(|line| plain(line).into()).collect()
}
