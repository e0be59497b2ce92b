//! What a report must own up to not having checked.

use anyhow::Result;
use itertools::Itertools;

use crate::cluster::{Cluster, Health};
use crate::drain::ResolvedRollout;
use crate::objects::{self, GapCertainty, Kind, Objects, RawFields};
use crate::rules::Rules;
use crate::source::gaps::{FIELDS, Missing};
use crate::source::losses;
use crate::text::plain;

pub struct ReportedGap {
    pub message: String,
    /// The command that fetches what is missing.
    pub command: Option<String>,
    /// What is missing, as a headline names it.
    pub topics: Vec<String>,
    /// The same, as `--allow-missing` names it.
    pub missing: Vec<Missing>,
    /// The part of that which could turn a go into a no-go.
    pub decisive: Vec<Missing>,
}

impl ReportedGap {
    pub(super) fn new(topic: &str, message: &str, missing: Vec<Missing>) -> Self {
        Self {
            message: plain(message).into(),
            command: None,
            topics: vec![topic.into()],
            missing,
            decisive: Vec::new(),
        }
    }

    fn of(gap: &objects::Gap, objects: &Objects) -> Self {
        Self {
            message: plain(&gap.message).into(),
            command: gap.command.as_deref().map(|command| plain(command).into()),
            topics: gap.topics(objects).iter().map(|topic| plain(topic).into()).collect(),
            missing: gap.missing(),
            decisive: Vec::new(),
        }
    }
}

/// The gravest first.
fn recorded(objects: &Objects) -> impl Iterator<Item = &objects::Gap> {
    let is_lesser = |gap: &&objects::Gap| !gap.kinds.iter().any(|kind| kind.is_essential());
    objects.origin.gaps.iter().sorted_by_key(|gap| (is_lesser(gap), gap.kinds.is_empty()))
}

/// Those that reading the input has shown.
pub fn of_input(objects: &Objects) -> Vec<ReportedGap> {
    recorded(objects).map(|gap| ReportedGap::of(gap, objects)).collect()
}

/// The kinds that a plain list was never asked for.
pub fn unasked(objects: &Objects) -> Vec<ReportedGap> {
    losses::kinds_not_asked_for(objects).iter().map(|gap| ReportedGap::of(gap, objects)).collect()
}

/// `cluster` is as it was read, since a manifest shows nothing of what the cluster has. `rollout` is
/// the roll that was checked.
pub fn all(
    cluster: &Cluster<'_>,
    rollout: &ResolvedRollout<'_>,
    rules: &Rules,
) -> Result<Vec<ReportedGap>> {
    let objects = cluster.objects;
    let mut gaps = Vec::new();
    for gap in recorded(objects) {
        gaps.push(ReportedGap {
            decisive: decisive_part(gap, rollout, rules)?,
            ..ReportedGap::of(gap, objects)
        });
    }
    for hole in losses::holes(objects) {
        let message = format!("{}: {}.", hole.lead, rollout.request.listed(&hole.names, 5));
        gaps.push(ReportedGap::new(hole.topic, &message, hole.missing));
    }
    gaps.extend(uncovered_pods(cluster));
    gaps.extend(unlisted_nodes(cluster));
    gaps.extend(unasked(objects));
    if objects.origin.is_reduced && rules.raw_fields()? != RawFields::default() {
        let message = "A saved snapshot keeps only the fields that built-in rules need, so your rules may not see all that they read.";
        gaps.push(ReportedGap::new(
            "fields that your rules read",
            message,
            vec![Missing::Resource(FIELDS.into())],
        ));
    }
    Ok(gaps)
}

/// Budgets that may be incomplete, and whatever was refused and bears on this roll.
fn decisive_part(
    gap: &objects::Gap,
    rollout: &ResolvedRollout<'_>,
    rules: &Rules,
) -> Result<Vec<Missing>> {
    if !gap.is_refused {
        return Ok(if gap.certainty == GapCertainty::Unclear { gap.missing() } else { Vec::new() });
    }
    let mut resources = rules.resources_read(rollout);
    resources.extend(rules.profiles.resources_behind(rollout.request)?);
    let mut missing = gap.missing();
    missing.retain(|missing| match missing {
        Missing::Kind(kind) => could_stop_a_drain(*kind, rollout.cluster.objects),
        Missing::Resource(name) => resources.contains(name),
    });
    Ok(missing)
}

/// Some kinds matter only to pods that refer to them.
fn could_stop_a_drain(kind: Kind, objects: &Objects) -> bool {
    let mut pods = objects.pods.iter();
    let owns_a_pod = |kind: Kind| {
        let mut owners = objects.pods.iter().filter_map(|pod| pod.metadata.controller());
        owners.any(|owner| owner.kind == kind.name())
    };
    match kind {
        // They say what is about to change, and the roles of earlier releases lack CronJobs.
        Kind::HorizontalPodAutoscaler | Kind::CronJob => false,
        Kind::Deployment => owns_a_pod(Kind::ReplicaSet),
        Kind::ReplicaSet
        | Kind::StatefulSet
        | Kind::DaemonSet
        | Kind::ReplicationController
        | Kind::Job => owns_a_pod(kind),
        Kind::PersistentVolume
        | Kind::PersistentVolumeClaim
        | Kind::StorageClass
        | Kind::VolumeAttachment
        | Kind::CsiNode => {
            let mut volumes = pods.flat_map(|pod| pod.spec.volumes.iter());
            volumes.any(|volume| {
                matches!(volume.source.as_str(), "persistentVolumeClaim" | "ephemeral")
            })
        }
        Kind::RuntimeClass => pods.any(|pod| !pod.spec.runtime_class_name.is_empty()),
        _ => true,
    }
}

fn uncovered_pods(cluster: &Cluster<'_>) -> Option<ReportedGap> {
    let short = cluster.budgets.iter().filter(|budget| budget.counts_unread_pods() > 0);
    let names =
        short.map(|budget| format!("{}/{}", budget.namespace(), budget.name())).collect_vec();
    let message = format!(
        "These PDBs count pods that were not read, or that lack their labels: {}.",
        cluster.scenario.request.listed(&names, 5)
    );
    (!names.is_empty())
        .then(|| ReportedGap::new("some pods", &message, vec![Missing::Kind(Kind::Pod)]))
}

fn unlisted_nodes(cluster: &Cluster<'_>) -> Option<ReportedGap> {
    let adrift = (cluster.pods.iter())
        .filter(|pod| pod.node.is_none() && pod.health == Health::Ready && !pod.is_terminating);
    let names = adrift.map(|pod| pod.object.spec.node_name.as_str()).sorted().dedup().collect_vec();
    let message = format!(
        "Pods are running on nodes that were not read, and so were not drained: {}.",
        cluster.scenario.request.listed(&names, 5)
    );
    (!names.is_empty())
        .then(|| ReportedGap::new("some nodes", &message, vec![Missing::Kind(Kind::Node)]))
}
