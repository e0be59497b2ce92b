//! Facts about the upgrade tool and the autoscalers.

use itertools::Itertools;

use super::{facts, word};
use crate::cluster::{Health, PodId};
use crate::drain::{self, Culprit, MemberDown, NoGrowth, Reason, kubectl_filters};
use crate::objects::{ObjectRef, ZONE_LABEL};
use crate::rules::Subject;
use crate::scenario::Pool;
use crate::scenario::autoscaling::GroupLimit;
use crate::scenario::options::Holder;
use crate::text::count;

fn pool<'a>(subject: &Subject<'a>) -> Option<&'a Pool> {
    subject.world.rollout.request.pools.get(subject.precondition?.pool)
}

fn settings<'a>(subject: &Subject<'a>) -> Option<&'a ObjectRef> {
    if let Culprit::Settings(object) = &subject.precondition?.culprit { Some(object) } else { None }
}

fn member<'a>(subject: &Subject<'a>) -> Option<&'a MemberDown> {
    if let Culprit::ControlPlane(member) = &subject.precondition?.culprit {
        Some(member)
    } else {
        None
    }
}

fn holder(subject: &Subject<'_>) -> Option<String> {
    let pod = subject.pod.or_else(|| subject.workload()?.pods.first().copied())?;
    Some(match drain::holder(subject.cluster(), &subject.options().procedure, pod, false)?.0 {
        Holder::Annotation(key) => format!("the annotation {key}"),
        Holder::Labels(selector) | Holder::LabelsUntilGone(selector) => {
            format!("labels that match {}", selector.text)
        }
    })
}

/// The pods that a drain of the node would have evicted.
fn pods_to_evict(subject: &Subject<'_>) -> Option<i64> {
    let cluster = subject.cluster();
    let is_evicted = |id: &&PodId| {
        let pod = &cluster.pods[**id];
        let stays = pod.is_daemon
            || pod.is_mirror
            || kubectl_filters::is_spared(cluster, **id, &subject.options().procedure);
        !(stays || pod.is_terminating || pod.health == Health::Finished)
    };
    Some(subject.node()?.pods.iter().filter(is_evicted).count() as i64)
}

fn is_at_limit(subject: &Subject<'_>) -> Option<bool> {
    let Reason::FitsNoNode(fit_failures) = subject.obstacle()?.reason.as_ref()? else {
        return None;
    };
    let full = fit_failures.groups.iter().filter(|(_, why)| *why == NoGrowth::Full);
    let mut limits = full.map(|(id, _)| &subject.cluster().scenario.groups.all[*id].limit);
    Some(limits.any(|limit| {
        matches!(limit, GroupLimit::Size(_) | GroupLimit::Cluster(..) | GroupLimit::Resource(..))
    }))
}

/// A zone that Karpenter counts as empty, where that skews the zone that the pod's volume keeps it in.
fn skewing_zone<'a>(subject: &Subject<'a>) -> Option<&'a str> {
    let (cluster, template) = (subject.cluster(), subject.template()?);
    let mut spreads = template.spec.topology_spread_constraints.iter();
    let spread = spreads.find(|constraint| {
        constraint.topology_key == ZONE_LABEL && constraint.when_unsatisfiable != "ScheduleAnyway"
    })?;
    let mut volumes = template.disks.iter().filter_map(|disk| disk.volume);
    volumes.find(|volume| volume.spec.node_affinity.required.is_some())?;

    let zone_of = |pod: PodId| cluster.nodes[cluster.pods[pod].node?].label(ZONE_LABEL);
    let home = zone_of(subject.pod?)?;
    let beside = subject.workload()?.pods.iter().filter(|pod| zone_of(**pod) == Some(home));
    if beside.count() as i64 <= spread.max_skew
        || template.spec.node_selector.get(ZONE_LABEL).is_some()
    {
        return None;
    }
    let required =
        template.spec.affinity.iter().flat_map(|affinity| &affinity.node_affinity.required);
    let terms = required
        .flat_map(|selector| &selector.node_selector_terms)
        .flat_map(|term| &term.match_expressions);
    let on_zones = terms.filter(|requirement| requirement.key == ZONE_LABEL).collect_vec();
    let is_allowed = |zone: &str| {
        let labels = [(ZONE_LABEL.into(), zone.into())].into_iter().collect();
        on_zones.iter().all(|requirement| requirement.matches(&labels))
    };
    let is_empty = |zone: &str| {
        cluster.objects.nodes.iter().all(|node| node.metadata.label(ZONE_LABEL) != Some(zone))
    };
    let node_templates =
        cluster.scenario.groups.all.iter().filter_map(|group| group.node_template.as_ref());
    node_templates
        .flat_map(|node_template| node_template.zones())
        .find(|zone| is_allowed(zone) && is_empty(zone))
}

fn recognised(subject: &Subject<'_>) -> String {
    let pools = subject.world.rollout.request.pools.iter();
    let by_tool =
        pools.into_group_map_by(|pool| (&pool.options.procedure.tool, &pool.recognised_by));
    let descriptions =
        by_tool.into_iter().sorted_by_key(|(key, _)| *key).filter_map(|(key, pools)| {
            let nodes = subject
                .world
                .rollout
                .request
                .listed(&pools.iter().flat_map(|pool| &pool.node_order.nodes).collect_vec(), 3);
            match key {
                (Some(tool), Some(mark)) => Some(format!("{tool} on {nodes}, by {mark}")),
                (None, _) => Some(format!("plain kubectl on {nodes}, for lack of any tool's mark")),
                (Some(_), None) => None,
            }
        });
    descriptions.into_iter().join("; ")
}

fn overlooked(subject: &Subject<'_>) -> String {
    let mut all = subject.world.rollout.request.overlooked.iter().map(|recognition| {
        let nodes = recognition.nodes.iter().map(|name| name.as_str()).collect_vec();
        format!(
            "{} on {}, by {}",
            recognition.profile,
            subject.world.rollout.request.listed(&nodes, 3),
            recognition.mark
        )
    });
    all.join("; ")
}

fn fitting_profile<'a>(subject: &Subject<'a>) -> Option<&'a str> {
    let request = subject.world.rollout.request;
    match &request.overlooked[..] {
        [] => None,
        [only] if only.nodes.len() == request.node_order.nodes.len() => Some(&only.profile),
        _ => Some(crate::profile::AUTO),
    }
}

fn settings_read(subject: &Subject<'_>) -> String {
    let read = subject.world.rollout.request.pools.iter().filter_map(|pool| {
        let width = count(pool.node_order.width(&pool.options.procedure), "node");
        Some(format!("{} ({width} at a time)", pool.settings.as_ref()?))
    });
    subject.world.rollout.request.listed(&read.unique().collect_vec(), 8)
}

facts! { s;
    "halt.kind": String = word(s.precondition?.kind), "`node-not-ready`, `node-not-back`, `critical-pod-not-ready`, `pool-spent`, `node-passed-over`, `node-opted-out`, `control-plane-cordoned`, `paused`, `paused-at-times`, `locked`, `not-running`, `control-plane-member-down`, `control-plane-node-not-ready`, `health-check-fails`, `write-refused` or `budget-unsatisfiable`.";
    "halt.component": String = word(member(s)?.component), "For a member of the control plane: `etcd`, `kube-apiserver`, `kube-controller-manager` or `kube-scheduler`.";
    "halt.members": Int = member(s)?.members, "How many members that component has.";
    "halt.membersUp": Int = member(s)?.up, "How many of them are up.";
    "halt.membersNeeded": Int = member(s)?.needed, "How many it needs: a majority for etcd, and else one.";
    "halt.reason": String = super::reasons::words(s.cluster(), s.precondition?.reason.as_ref()?).into(), "Why the Job of kubeadm's health check does not complete, or why it cannot write its objects.";
    "halt.refused": Bool = matches!(s.precondition?.reason, Some(Reason::Refused(_))), "Admission is behind that, and not the scheduler.";
    "halt.certain": Bool = s.precondition?.is_certain, "It will not pass by itself.";
    "halt.pool": String = pool(s)?.name.as_str().into(), "The name of the pool that it holds up, if that has one.";
    "halt.poolAllows": Int = { let pool = pool(s)?; pool.options.procedure.max_unavailable.rounded_down(pool.members.len() as i64).max(1) }, "How many of that pool's nodes may be out.";
    "halt.detail": String = match &pool(s)?.options.procedure { procedure if settings(s).is_some() => procedure.stall.as_ref()?.detail.as_str(), procedure if s.precondition?.kind == drain::PreconditionKind::NodeOptedOut => procedure.opt_out.as_ref()?, procedure => drain::unavailability(s.node()?, procedure).unwrap_or("not Ready") }.into(), "The setting, who holds the lock, the annotation, or the state of the node.";
    "halt.objectKind": String = settings(s)?.kind.as_str().into(), "The kind of the object whose settings are behind it.";
    "halt.objectNamespace": String = settings(s)?.namespace.as_str().into(), "Its namespace.";
    "halt.objectName": String = settings(s)?.name.as_str().into(), "Its name.";

    "node.skipReason": String = word(s.world.rollout.skip(s.node?)?), "Why it is not drained: `not-ready`, `cordoned`, `control-plane`, `single-node`, `no-workers`, `drain-off` or `not-selected`.";
    "node.podsToEvict": Int = pods_to_evict(s)?, "How many running pods it has that are neither static nor a DaemonSet's.";
    "pod.skewingZone": String = skewing_zone(s)?.into(), "A zone without nodes that a NodePool allows, if the pod's volume keeps it in a zone that is then skewed.";
    "workload.holdsNodeBy": String = holder(s)?.into(), "What makes the upgrade tool wait for its pods, and not evict them.";
    "obstacle.groupAtLimit": Bool = is_at_limit(s)?, "An autoscaler would add a node for the culprit, if its group were not at its maximum.";

    "drain.attempts": Int = s.options().procedure.retries.saturating_add(1), "How often the tool tries a drain.";
    "drain.cordons": Bool = s.options().procedure.taint.is_none(), "The tool sets `spec.unschedulable`. Karpenter only taints.";
    "drain.closesOldNodes": Bool = s.options().procedure.surge.closes_old_nodes, "The tool cordons all old nodes of a pool before the first drain.";
    "drain.surges": Bool = s.options().procedure.surge.is_on(), "New nodes join ahead of each drain.";
    "drain.gates": List = s.options().procedure.gates.iter().map(<&str>::from).collect(), "What the tool checks before it takes a node.";
    "drain.waitsFor": String = word(s.options().procedure.waits_for), "What the tool waits for between batches: `nothing`, `node`, `system-pods`, `pods-outside-kube-system` or `evicted-pods`.";
    "drain.nodeStartSeconds": Int = s.options().allowances.node_start, "The allowance `node-start`.";
    "drain.recognised": String = recognised(s).into(), "Under `--profile auto`, each tool with its nodes and what showed it.";
    "drain.overlooked": String = overlooked(s).into(), "Likewise, the tools that nodes show though the check assumes another.";
    "drain.fittingProfile": String = fitting_profile(s)?.into(), "The profile that fits those nodes.";
    "drain.settingsRead": String = settings_read(s).into(), "The objects that the tool's settings were read from.";
    "drain.settingsUnchecked": List = s.world.rollout.request.pools.iter().flat_map(|pool| &pool.unchecked_settings).unique().map(String::as_str).collect(), "Further objects by which the tool drains the same nodes, less strictly.";

    "cluster.unread": List = s.cluster().objects.origin.gaps.iter().filter_map(|gap| gap.resource.as_deref()).collect(), "The custom resources that the check reads and did not get, such as `volumes.longhorn.io`.";
    "cluster.hasServices": Bool = s.cluster().has_all(crate::objects::Kind::Service), "Its Services were read.";
}
