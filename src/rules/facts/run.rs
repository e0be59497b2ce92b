//! Facts about the drain, the cluster as a whole, and what the simulation found.

use super::{facts, reasons, word};
use crate::{
    cluster::Doubt,
    objects::{GapCertainty, Webhook},
    rules::Subject,
    scenario::options::AtTimeout,
};

fn oldest_kubelet_left_out(subject: &Subject<'_>) -> Option<i64> {
    let nodes = subject.cluster().nodes.iter_enumerated();
    let left_out =
        nodes.filter(|(id, node)| subject.world.route.places[*id].is_none() && node.exists());
    Some(left_out.filter_map(|(_, node)| node.kubelet_version()).min()?.minor.into())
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

facts! { s;
    "obstacle.kind": String = word(s.obstacle()?.cause.kind), "One of the kinds of obstacle.";
    "obstacle.certain": Bool = s.obstacle()?.is_certain, "It fails the drain even in the best case.";
    "obstacle.refusesEviction": Bool = s.obstacle()?.cause.kind.refuses_eviction(), "The eviction itself is not accepted.";
    "obstacle.reason": String = reasons::of_obstacle(s.cluster(), s.obstacle()?)?.into(), "The scheduler's or admission's reason, or the state of the culprit.";
    "obstacle.culprit": String = s.cluster().pods[s.obstacle()?.culprit?].name().into(), "The name of the pod that is being waited for.";
    "obstacle.culpritKind": String = s.cluster().workload_of(s.obstacle()?.culprit?).kind.into(), "The kind of its workload.";
    "obstacle.culpritWorkload": String = s.cluster().workload_of(s.obstacle()?.culprit?).name.into(), "The name of its workload.";
    "obstacle.lacksData": Bool = is_for_lack_of_data(s)?, "The culprit's owner or volume was not read.";
    "obstacle.pods": Int = s.obstacle()?.pods, "How many pods it holds up.";
    "obstacle.seconds": Int = s.obstacle()?.seconds?, "When they are gone: at best if it is certain, else at worst. Zero if never.";

    "effect.kind": String = word(s.effect?.kind), "`outage`, `left-pending`, `never-recovers`, `returns`, `preempted` or `budget-overridden`.";
    "effect.certain": Bool = s.effect?.is_certain, "It happens in every simulated roll.";
    "effect.reason": String = reasons::words(s.cluster(), s.effect?.reason.as_ref()?).into(), "Why a replacement cannot run, or which workload preempts.";

    "api.version": String = s.api?.api_version.into(), "An API version that the target release drops.";
    "api.kind": String = s.api?.kind.as_str().into(), "The kind that it is used for.";
    "api.removedIn": String = s.api?.removed_in.to_string().into(), "The release that drops it.";
    "api.replacement": String = s.api?.replacement.as_str().into(), "The version to use instead, where known.";
    "api.requested": Bool = s.api?.uses.iter().any(|used| used.name.is_empty()), "The API server has served a request for it since it started.";
    "api.objects": List = itertools::Itertools::dedup(s.api?.uses.iter().map(|used| used.name.as_str())).filter(|name| !name.is_empty()).collect(), "The objects that were last written through it.";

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
    "drain.hasFallback": Bool = s.options().procedure.fallback.is_some() && s.options().patience().is_some(), "After the last attempt, pods are deleted whatever their budgets say.";
    "drain.forcesAtTimeout": Bool = s.options().procedure.at_timeout == AtTimeout::Force && s.options().patience().is_some(), "At the timeout, the tool goes on with the pods still on the node.";
    "drain.profile": String = s.world.route.question.profile.as_deref()?.into(), "`--profile`.";

    "cluster.minor": Int = s.cluster().version?.minor.into(), "The API server's minor version, or else the newest kubelet's.";
    "cluster.targetMinor": Int = s.world.route.question.target?.minor.into(), "That of `--to-version`. Zero without it.";
    "cluster.otherKubeletMinor": Int = oldest_kubelet_left_out(s)?, "The oldest kubelet's among the nodes that are not drained.";
    "cluster.evictionWebhooks": List = webhooks(s).filter(|w| w.rules.iter().flat_map(|rule| &rule.resources).any(|r| *r == "pods/eviction")).map(|w| w.name.as_str()).collect(), "The names of the webhooks that are meant for evictions.";
    "cluster.webhooks": List = webhooks(s).map(|w| w.name.as_str()).collect(), "The names of its admission webhooks.";
}
