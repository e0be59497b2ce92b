//! Gives recorded times to the pods that are still what was measured.

use itertools::Itertools;

use super::{Bound, Speaker, Statement, StatementStatus};
use crate::{
    cluster::{Cluster, TemplateId, WorkloadId},
    duration,
    scenario::measured::{MARGIN, Paces, Revision, Times, with_margin},
    text::count,
};

/// Every recorded revision of the workload, with its file.
fn recorded<'c>(cluster: &Cluster<'c>, id: WorkloadId) -> Vec<(&'c Revision, &'c Paces, &'c str)> {
    let (workload, files) = (&cluster.workloads[id], &cluster.scenario.told.measured);
    let Some(pod) = workload.pods.first().filter(|_| !files.is_empty()) else { return Vec::new() };
    let (kind, name) = cluster.objects.lineage(cluster.pods[*pod].object);
    let of_files = files.iter().flat_map(|(record, file)| {
        record
            .revisions(kind, workload.namespace, name)
            .map(|(revision, paces)| (revision, paces, file.as_str()))
    });
    of_files.collect()
}

pub fn apply(cluster: &mut Cluster<'_>, id: WorkloadId) -> Vec<Statement> {
    let all = recorded(cluster, id);
    let mut statements = Vec::new();
    for own in if all.is_empty() { Vec::new() } else { cluster.templates_of(id) } {
        let template = &cluster.templates[own];
        let (images, grace) = (Revision::images_of(template.spec), template.grace_seconds);
        let current = all
            .iter()
            .filter(|(own, ..)| own.images == images && own.grace_seconds == grace)
            .collect_vec();
        let mut paces = Paces::default();
        current.iter().for_each(|(_, more, _)| paces.add(more));
        let files = if current.is_empty() { all.iter().collect() } else { current.clone() };
        let blank = Statement {
            workload: Some(id),
            fact: "times".into(),
            value: String::new(),
            speaker: Speaker::Measured,
            origin: files.iter().map(|(.., file)| file).unique().join(", "),
            status: StatementStatus::Holds,
            reason: String::new(),
        };
        if !current.is_empty() {
            statements.extend(stop(cluster, own, &paces, &blank));
            statements.extend(start(cluster, own, &paces, &blank));
        } else if let Some((old, ..)) = all.iter().max_by_key(|(own, ..)| own.images == images) {
            statements.push(blank.since(StatementStatus::Outdated, change(old, &images, grace)));
        }
    }
    statements
}

fn change(old: &Revision, images: &[String], grace: i64) -> String {
    let only_in = |own: &[String], other: &[String]| {
        own.iter().filter(|image| !other.contains(image)).join(", ")
    };
    match (only_in(&old.images, images).as_str(), only_in(images, &old.images).as_str()) {
        ("", "") => format!(
            "its grace period was {} then, and is {} now",
            duration::format(old.grace_seconds),
            duration::format(grace)
        ),
        ("", new) => format!("it runs {new} now, and did not then"),
        (gone, "") => format!("it ran {gone} then, and does not now"),
        (gone, new) => format!("it ran {gone} then, and runs {new} now"),
    }
}

/// `None` where nothing was recorded.
fn statement(blank: &Statement, fact: &str, times: &Times) -> Option<Statement> {
    let (reached, own) = (times.reached()?, Statement { fact: fact.into(), ..blank.clone() });
    Some(match times.longest() {
        Some(longest) => Statement {
            value: duration::format(with_margin(longest)),
            reason: format!(
                "{} at the most for {}, plus {MARGIN}",
                duration::format(longest),
                count(times.finished as usize, "pod")
            ),
            ..own
        },
        None => {
            let reason = format!(
                "a pod took at least {}, and was not seen to finish by itself",
                duration::format(reached)
            );
            own.since(StatementStatus::Unfinished, reason)
        }
    })
}

/// A declaration outranks what was measured, and is doubted where that took longer.
fn against_declared(declared: i64, own: Statement, times: &Times) -> Option<Statement> {
    /// What the kubelet and the rounding add to a measured time.
    const SLACK: i64 = 3;
    let reached = times.reached().filter(|reached| *reached > declared + SLACK)?;
    let reason = format!(
        "a pod took {} or more, but the {} that is declared outranks that",
        duration::format(reached),
        duration::format(declared)
    );
    Some(own.since(StatementStatus::Outranked, reason))
}

fn stop(
    cluster: &mut Cluster<'_>,
    id: TemplateId,
    paces: &Paces,
    blank: &Statement,
) -> Option<Statement> {
    let own = statement(blank, "stopsWithin", &paces.stop)?;
    if let Some(Bound::Declared(declared)) = cluster.templates[id].paces.stop {
        return against_declared(declared, own, &paces.stop);
    }
    cluster.templates[id].paces.past_grace = paces.past_grace.into();
    let Some(longest) = paces.stop.longest() else { return Some(own) };
    let template = &cluster.templates[id];
    let sleep = template.pre_stop_seconds.unwrap_or(0).min(template.grace_seconds);
    if sleep > longest + 1 {
        let reason = format!(
            "its preStop hook now sleeps for {}, which is longer than its pods took then",
            duration::format(sleep)
        );
        return Some(own.since(StatementStatus::Outdated, reason));
    }
    if let Some(reason) = cluster.refutation(template.workload, with_margin(longest)) {
        return Some(own.since(StatementStatus::Refuted, reason));
    }
    cluster.templates[id].paces.stop = Some(Bound::Measured(longest));
    Some(own)
}

fn start(
    cluster: &mut Cluster<'_>,
    id: TemplateId,
    paces: &Paces,
    blank: &Statement,
) -> Vec<Statement> {
    let known = &mut cluster.templates[id].paces;
    let mut start = statement(blank, "startsWithin", &paces.start);
    match known.start {
        Some(Bound::Declared(declared)) => {
            start = start.and_then(|own| against_declared(declared, own, &paces.start))
        }
        _ => {
            known.start = paces.start.longest().map(Bound::Measured);
            known.start_at_least = paces.start.at_least_seconds.map_or(0, Into::into);
        }
    }
    known.volume_move = paces.volume_move.longest();
    // What a replacement waited for its volumes is then in neither time.
    if known.volume_move.is_none()
        && let Some(waited) = paces.volume_move.reached()
    {
        known.start_at_least += waited;
    }
    start.into_iter().chain(statement(blank, "volumesMoveWithin", &paces.volume_move)).collect()
}

/// A file may well tell of workloads that this cluster lacks, but hardly of none that it has.
pub fn unused(cluster: &Cluster<'_>) -> Vec<Statement> {
    let is_used = |file: &str| {
        cluster
            .workloads
            .indices()
            .any(|id| recorded(cluster, id).iter().any(|(.., own)| *own == file))
    };
    let idle = cluster.scenario.told.measured.iter().filter(|(_, file)| !is_used(file));
    let statement = |file: &String| Statement {
        workload: None,
        fact: "file".into(),
        value: file.clone(),
        speaker: Speaker::Measured,
        origin: "--measured".into(),
        status: StatementStatus::Unused,
        reason: "it has times for no workload of this cluster".into(),
    };
    idle.map(|(_, file)| statement(file)).collect()
}
