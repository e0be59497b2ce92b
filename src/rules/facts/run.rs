//! Facts about the drain, the cluster as a whole, and what the simulation found.

use std::cmp::Ordering;

use super::{facts, reasons, word};
use crate::cluster::{ControlPlaneComponent, Doubt, Workload};
use crate::drain::{ObstacleKind, Reason, Refusal, UnreadyReason};
use crate::objects::{GapCertainty, Kind, Webhook};
use crate::rules::Subject;
use crate::scenario::options::{Afterwards, AtTimeout};

fn oldest_kubelet_left_out(subject: &Subject<'_>) -> Option<i64> {
    let nodes = subject.cluster().nodes.iter_enumerated();
    let left_out =
        nodes.filter(|(id, node)| subject.world.rollout.places[*id].is_none() && node.exists());
    Some(left_out.filter_map(|(_, node)| node.kubelet_version()).min()?.minor.into())
}

fn takes_etcd_majority(subject: &Subject<'_>) -> bool {
    let out = subject.world.rollout.control_plane_together();
    subject.cluster().control_plane().iter().any(|group| {
        let members = group.members.iter().filter(|member| member.pod.is_some());
        let restarted = members.filter(|member| out.contains(&member.node)).count() as i64;
        group.component == ControlPlaneComponent::Etcd
            && restarted > 1
            && group.up() - restarted < group.needed()
    })
}

fn webhooks<'a>(subject: &Subject<'a>) -> impl Iterator<Item = &'a Webhook> + use<'a> {
    subject
        .cluster()
        .objects
        .webhook_configurations
        .iter()
        .flat_map(|configuration| &configuration.webhooks)
}

fn is_for_lack_of_data(subject: &Subject<'_>) -> Option<bool> {
    let culprit = subject.obstacle()?.culprit?;
    let doubt = subject.cluster().pods[culprit]
        .doubt
        .or(subject.cluster().template_of(culprit).placement_doubt);
    Some(matches!(doubt?, Doubt::UnreadOwner | Doubt::UnreadVolume))
}

fn unchecked_references(subject: &Subject<'_>) -> i64 {
    let cluster = subject.cluster();
    let is_unread =
        [Kind::ConfigMap, Kind::Secret].map(|kind| cluster.completeness(kind).is_none());
    let templates = cluster
        .workloads
        .iter()
        .filter_map(|workload| Some(cluster.template_of(*workload.pods.first()?)));
    let guarded = templates.filter(|template| !template.budgets.is_empty());
    guarded
        .filter(|template| {
            template
                .spec
                .needed_objects()
                .any(|(kind, _)| is_unread[usize::from(kind == Kind::Secret)])
        })
        .count() as i64
}

fn backlog_workload<'a>(subject: &Subject<'a>) -> Option<&'a Workload<'a>> {
    Some(&subject.cluster().workloads[*subject.obstacle()?.backlog.as_ref()?.workloads.first()?])
}

/// The nodes whose verdict would compare so with the one that they have.
fn if_kept_cordoned<'a>(subject: &Subject<'a>, change: Ordering) -> Option<Vec<&'a str>> {
    let pairs = subject.world.if_kept_cordoned?.nodes.iter().zip(&subject.world.prediction.nodes);
    let changed = pairs.filter(|(kept, node)| kept.verdict.cmp(&node.verdict) == change);
    Some(changed.map(|(kept, _)| subject.cluster().nodes[kept.node].name()).collect())
}

fn moved_pods(subject: &Subject<'_>) -> Option<i64> {
    let obstacle =
        subject.obstacle().filter(|obstacle| obstacle.cause.kind == ObstacleKind::ManyPods)?;
    let as_read = subject.cluster().nodes[obstacle.node].pods.iter();
    let evicted = as_read.filter(|pod| subject.world.rollout.treatment(**pod).is_evicted);
    Some((obstacle.pods - evicted.count() as i64).max(0))
}

facts! { s;
    "obstacle.kind": String = word(s.obstacle()?.cause.kind), "One of the kinds of obstacle.";
    "obstacle.certain": Bool = s.obstacle()?.is_certain, "It fails the drain even in the best case.";
    "obstacle.refusesEviction": Bool = s.obstacle()?.cause.kind.refuses_eviction(), "The eviction itself is not accepted.";
    "obstacle.reason": String = reasons::of_obstacle(s.cluster(), s.obstacle()?)?.into(), "The scheduler's or admission's reason, or the state of the culprit.";
    "obstacle.culprit": String = s.cluster().pods[s.obstacle()?.culprit?].name().into(), "The name of the pod that is being waited for.";
    "obstacle.culpritKind": String = s.cluster().workload_of(s.obstacle()?.culprit?).kind.into(), "The kind of its workload.";
    "obstacle.culpritWorkload": String = s.cluster().workload_of(s.obstacle()?.culprit?).name.into(), "The name of its workload.";
    "obstacle.culpritTied": Bool = s.cluster().is_tied_to_its_node(s.obstacle()?.culprit?), "It can run on one node only, by its selector or its volume.";
    "obstacle.lacksData": Bool = is_for_lack_of_data(s)?, "The culprit's owner or volume was not read.";
    "obstacle.byPolicy": Bool = matches!(s.obstacle()?.reason, Some(Reason::Refused(Refusal::Policy { .. }))), "A ValidatingAdmissionPolicy is behind it.";
    "obstacle.byRace": Bool = matches!(s.obstacle()?.reason, Some(Reason::Refused(Refusal::Webhook { .. } | Refusal::QuotaExceeded { .. }))), "A webhook's pods or a quota's room are behind it, which the upgrade itself changes.";
    "obstacle.moved": Bool = matches!(s.obstacle()?.reason, Some(Reason::Unready { trouble: UnreadyReason::CannotStart | UnreadyReason::VolumeHeld(_) | UnreadyReason::Doubtful(_), .. })), "What is not Ready is a replacement that the simulation made, and not the pod that was read.";
    "obstacle.byChance": Bool = s.obstacle()?.is_by_chance, "It arose from where the simulated scheduler had put pods.";
    "obstacle.volumeHeld": Bool = matches!(s.obstacle()?.reason, Some(Reason::Unready { trouble: UnreadyReason::VolumeHeld(_), .. })), "Another node has a volume that the culprit needs.";
    "obstacle.backlog": String = { let first = backlog_workload(s)?; format!("{} {}/{}", first.kind, first.namespace, first.name).into() }, "The workload whose Pending pods have taken the culprit's room, such as `Job batch/render`.";
    "obstacle.backlogWorkloads": Int = s.obstacle()?.backlog.as_ref()?.workloads.len() as i64, "How many workloads those pods belong to. Like Jobs of one namespace count as one backlog.";
    "obstacle.backlogPods": Int = s.obstacle()?.backlog.as_ref()?.pods as i64, "How many of them are Pending now.";
    "obstacle.pods": Int = s.obstacle()?.pods, "How many pods it holds up.";
    "obstacle.movedPods": Int = moved_pods(s)?, "For `many-pods`, how many of them are not on the node now: the simulation moved them there.";
    "obstacle.seconds": Int = s.obstacle()?.seconds?, "When they are gone: at best if it is certain, else at worst. Zero if never.";

    "effect.kind": String = word(s.effect?.kind), "`outage`, `quorum-lost`, `left-pending`, `never-recovers`, `recovery-unknown`, `returns`, `preempted`, `overslept`, `node-added`, `budget-overridden`, `hold-overridden`, `webhook-lost`, `critical-lost`, `forbidden-outage` or `job-fails`.";
    "effect.certain": Bool = s.effect?.is_certain, "It happens in every simulated upgrade.";
    "effect.fewestReady": Int = s.world.prediction.fewest_ready(s.effect?.workload).unwrap_or(-1), "The fewest Ready pods that its workload has in any run. -1 where that is not tracked, as for a Job.";
    "effect.byOverlap": Bool = s.effect?.is_from_overlap, "It happens only since a drain begins while the replacements from an earlier one are starting.";
    "effect.reason": String = reasons::words(s.cluster(), s.effect?.reason.as_ref()?).into(), "Why a replacement cannot run, which workload preempts, or which group grows.";

    "gap.message": String = s.gap?.message.as_str().into(), "What was not read.";
    "gap.command": String = s.gap?.command.as_deref()?.into(), "The command that fetches it.";
    "gap.essential": Bool = s.gap?.certainty == GapCertainty::Allowed, "Only `--allow-missing` let the check go on.";

    "drain.timeoutSeconds": Int = s.options().time_limit()?, "How long a node may take, over all attempts. Zero for no limit.";
    "drain.attemptSeconds": Int = s.options().flags.timeout, "`--timeout`, which limits one attempt.";
    "drain.gracePeriodSeconds": Int = s.options().flags.grace_period.unwrap_or(-1), "`--grace-period`. -1 for each pod's own.";
    "drain.force": Bool = s.options().flags.force, "`--force`.";
    "drain.ignoreDaemonSets": Bool = s.options().flags.ignore_daemonsets, "`--ignore-daemonsets`.";
    "drain.deleteEmptyDirData": Bool = s.options().flags.delete_emptydir_data, "`--delete-emptydir-data`.";
    "drain.disableEviction": Bool = s.options().flags.disable_eviction, "`--disable-eviction`.";
    "drain.hasFallback": Bool = s.options().procedure.fallback.is_some() && s.options().patience().is_some(), "After the last attempt, pods are deleted whatever their PDBs say.";
    "drain.forcesAtTimeout": Bool = s.options().procedure.at_timeout == AtTimeout::Force && s.options().patience().is_some(), "At the timeout, the tool goes on with the pods still on the node.";
    "drain.resumes": Bool = s.world.rollout.request.node_order.done.is_some(), "`--resume`.";
    "drain.keepsCordoned": Bool = s.options().procedure.keeps_cordoned, "`--keep-cordoned`.";
    "drain.replacesNodes": Bool = s.options().procedure.afterwards == Afterwards::Replaced, "Each node is deleted, and a new one takes its place.";
    "drain.reimagesNodes": Bool = s.options().procedure.afterwards == Afterwards::Reimaged, "Each node comes back with a fresh system disk.";
    "drain.controlPlaneTogether": List = s.world.rollout.control_plane_together().into_iter().map(|node| s.cluster().nodes[node].name()).collect(), "The first control plane or etcd nodes that are out at the same time.";
    "drain.takesEtcdMajority": Bool = takes_etcd_majority(s), "etcd's static pods show that too few members are left meanwhile.";
    "drain.worseIfKeptCordoned": List = if_kept_cordoned(s, Ordering::Greater)?, "Of several nodes named without `--keep-cordoned` or a profile, those whose verdict it would worsen.";
    "drain.betterIfKeptCordoned": List = if_kept_cordoned(s, Ordering::Less)?, "Likewise, those whose verdict it would improve.";
    "drain.cordonRefusal": String = reasons::refused(s.cluster(), s.world.prediction.cordon_refusal.as_ref()?).into(), "Why a node cannot be cordoned. Empty if all can.";
    "drain.tool": String = s.options().procedure.family()?.into(), "The built-in profile that `drain.profile` extends, or else the same.";
    "drain.profile": String = s.options().procedure.tool.as_deref()?.into(), "The profile of the tool that drains the subject's node.";

    "cluster.minor": Int = s.cluster().version?.minor.into(), "The API server's minor version, or else the newest kubelet's.";
    "cluster.targetMinor": Int = s.world.rollout.request.target?.minor.into(), "That of `--to-version`. Zero without it.";
    "cluster.otherKubeletMinor": Int = oldest_kubelet_left_out(s)?, "The oldest kubelet's among the nodes that are not drained.";
    "cluster.evictionWebhooks": List = webhooks(s).filter(|w| w.rules.iter().flat_map(|rule| &rule.resources).any(|r| *r == "pods/eviction")).map(|w| w.name.as_str()).collect(), "The names of the webhooks that are meant for evictions.";
    "cluster.uncheckedReferences": Int = unchecked_references(s), "How many workloads under a PDB need a ConfigMap or a Secret, where those were not read.";
    "cluster.visibleControlPlane": List = s.cluster().control_plane().iter().filter(|group| group.members.iter().any(|member| member.pod.is_some())).map(|group| group.component.into()).collect(), "Those of `etcd`, `kube-apiserver`, `kube-controller-manager` and `kube-scheduler` that run as static pods.";
    "cluster.controlPlaneNodes": Int = s.cluster().nodes.iter().filter(|node| node.exists() && node.etcd_role().is_some()).count() as i64, "How many nodes have a control plane or etcd role.";
    "drain.takesControlPlane": Bool = s.world.rollout.nodes().any(|node| s.cluster().nodes[node].etcd_role().is_some()), "One of those is among the checked nodes.";
    "cluster.webhooks": List = webhooks(s).map(|w| w.name.as_str()).collect(), "The names of its admission webhooks.";
}
