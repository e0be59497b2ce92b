//! Facts about pods, workloads, budgets and nodes.

use super::{facts, word};
use crate::cluster::{Certainty, Health, NodeHealth, PodId, Recreation};
use crate::drain::{EffectKind, Span, kubectl_filters, pod_deadlines, pod_timing};
use crate::objects::Amount;
use crate::rules::Subject;

fn spelled(limit: Option<Amount>) -> String {
    limit.map(|limit| limit.to_string()).unwrap_or_default()
}

/// How long kubectl waits for the pod, unless the pod is sure never to go.
fn stop(subject: &Subject<'_>) -> Option<Span> {
    subject
        .exit()
        .filter(|exit| !exit.hold.is_some_and(|hold| hold.is_certain))
        .map(|exit| exit.awaited())
}

fn ready_pods_to_evict(subject: &Subject<'_>) -> Option<i64> {
    let (cluster, budget) = (subject.cluster(), subject.budget?);
    let prediction = subject.world.prediction;
    let is_preempted = |pod: PodId| {
        let mut effects = prediction
            .effects
            .iter()
            .filter(|effect| effect.workload == cluster.pods[pod].workload);
        cluster.budgets[budget].slack() == 0
            && effects.any(|effect| effect.kind == EffectKind::Preempted)
            && !prediction.obstacles.iter().any(|obstacle| obstacle.budget == Some(budget))
    };
    let asks_budget = |pod: &&PodId| {
        cluster.pods[**pod].is_healthy()
            && !cluster.template_of(**pod).is_namespace_terminating
            && subject.world.rollout.treatment(**pod).is_evicted
            && !is_preempted(**pod)
            && pod_deadlines::within_reach(cluster, subject.options(), **pod, 0).is_none()
    };
    Some(subject.budget()?.pods.iter().filter(asks_budget).count() as i64)
}

facts! { s;
    "pod.name": String = s.pod()?.name().into(), "Its name.";
    "pod.namespace": String = s.pod()?.namespace().into(), "Its namespace.";
    "pod.labels": Map = &s.pod()?.object.metadata.labels, "Its labels.";
    "pod.annotations": Map = s.pod()?.object.metadata.annotations.all(), "Those of its annotations that a rule or a profile names.";
    "pod.images": List = s.template()?.spec.all_containers().map(|c| c.image.as_str()).collect(), "Its containers' images.";
    "pod.ready": Bool = s.pod()?.health == Health::Ready, "Its Ready condition is true.";
    "pod.finished": Bool = s.pod()?.health == Health::Finished, "It has succeeded or failed.";
    "pod.terminating": Bool = s.pod()?.is_terminating, "It has been deleted.";
    "pod.overdueSeconds": Int = pod_timing::overdue_seconds(s.cluster(), s.pod?)?.max(0), "How long ago its grace period ran out.";
    "pod.mirror": Bool = s.pod()?.is_mirror, "It mirrors a static pod.";
    "pod.selected": Bool = s.world.rollout.treatment(s.pod?).is_selected, "Its node is drained, and it matches `--pod-selector`.";
    "pod.evicted": Bool = s.world.rollout.treatment(s.pod?).is_evicted, "The drain would evict it, once kubectl refuses nothing on the node.";
    "pod.controllerKind": String = s.pod()?.owner?.reference.kind.as_str().into(), "The kind of its controller. Empty without one.";
    "pod.daemonSet": String = word(kubectl_filters::daemon_set(s.cluster(), s.pod?)), "Its DaemonSet: `none`, `exists`, `missing`, `not-read` or `foreign`.";
    "pod.emptyDirs": List = s.template()?.volumes("emptyDir").map(|v| v.name.as_str()).collect(), "The names of its emptyDir volumes.";
    "pod.releasesVolume": Bool = s.template()?.has_volume_to_release, "It has a volume that must be unmounted before it can go.";
    "pod.localVolumes": List = s.cluster().local_volumes(s.pod?).collect(), "Its claims whose data is on its own node, and `hostPath` if it seems to keep data in one: it is tied to that node, or is a StatefulSet's or a known store's.";
    "pod.finalizers": List = s.pod()?.foreign_finalizers().collect(), "Its finalizers, but for Kubernetes' own.";
    "pod.budgets": List = s.template()?.budgets.iter().map(|b| s.cluster().budgets[*b].name()).collect(), "The names of the PDBs that cover it.";
    "pod.budgetCount": Int = s.template()?.budgets.len() as i64, "How many those are.";
    "pod.graceSeconds": Int = s.template()?.grace_seconds, "The grace period that it asks for.";
    "pod.drainGraceSeconds": Int = s.exit()?.grace, "The grace period that this drain gives it.";
    "pod.preStopSeconds": Int = s.template()?.pre_stop_seconds?, "How long its preStop hooks are sure to sleep.";
    "pod.hasPreStop": Bool = s.template()?.pre_stop_seconds.is_some(), "It has a preStop hook.";
    "pod.outlastsAnyTimeout": Bool = stop(s)?.max > pod_timing::LONGEST_SENSIBLE_DRAIN, "It may take over three hours to terminate, so the plan raises no timeout for it.";
    "pod.stopSecondsAtLeast": Int = stop(s)?.min, "From its eviction until kubectl sees it gone, at best.";
    "pod.stopSecondsAtMost": Int = stop(s)?.max, "The same at worst, allowances included.";
    "pod.recreated": Bool = s.world.operators.recreation(s.cluster(), s.pod?) != Recreation::Never, "Its controller, or an operator that a rule describes, makes another once it is evicted.";
    "pod.handSetLabel": String = s.cluster().hand_set_label(s.pod?)?.into(), "A node label that it requires, and that only some nodes of a managed pool have.";
    "pod.csiControllerDown": String = { let down = s.cluster().csi_controller_down(s.pod?)?; format!("{}/{}", down.namespace, down.name).into() }, "The CSI controller that attaches one of its volumes, if that has no working pod.";
    "pod.onLastTry": Bool = s.cluster().tries(s.pod?).is_some_and(|tries| tries.left == Some(0) && !tries.is_per_index), "Its Job fails if it is evicted.";

    "workload.kind": String = s.workload()?.kind.into(), "The kind of the topmost controller, or `Pod`.";
    "workload.name": String = s.workload()?.name.into(), "Its name.";
    "workload.namespace": String = s.workload()?.namespace.into(), "Its namespace.";
    "workload.id": String = format!("{}/{}", s.workload()?.namespace, s.workload()?.name).into(), "`namespace/name`.";
    "workload.labels": Map = &s.workload()?.metadata.labels, "Its labels, or a pod's where it was not read.";
    "workload.podLabels": Map = s.cluster().template_of(*s.workload()?.pods.first()?).labels(), "Its first pod's labels.";
    "workload.replicas": Int = s.workload()?.replicas(), "The replicas that it wants, or else the pods that it has.";
    "workload.priorityClass": String = s.cluster().template_of(*s.workload()?.pods.first()?).spec.priority_class_name.as_str().into(), "Its first pod's.";
    "workload.autoscaler": String = s.workload()?.autoscaler?.metadata.name.as_str().into(), "The name of its HorizontalPodAutoscaler.";
    "workload.networkPlugin": Bool = s.cluster().is_network_plugin(s.workload()?)? == Certainty::Sure, "It is the DaemonSet of a known network plugin.";
    "workload.brokenPods": Int = s.cluster().broken_pods(s.workload()?).0 as i64, "How many of its pods are not Ready on a Ready node, and past their start.";
    "workload.pods": Int = s.cluster().broken_pods(s.workload()?).1 as i64, "How many of its pods were read.";
    "workload.startSecondsAtLeast": Int = pod_timing::start(s.cluster(), *s.workload()?.pods.first()?, &s.options().allowances).min, "How long a replacement takes to become Ready, at best.";
    "workload.startSecondsAtMost": Int = pod_timing::start(s.cluster(), *s.workload()?.pods.first()?, &s.options().allowances).max, "The same at worst, allowances included.";

    "budget.name": String = s.budget()?.name().into(), "Its name.";
    "budget.namespace": String = s.budget()?.namespace().into(), "Its namespace.";
    "budget.id": String = format!("{}/{}", s.budget()?.namespace(), s.budget()?.name()).into(), "`namespace/name`.";
    "budget.labels": Map = &s.budget()?.object.metadata.labels, "Its labels.";
    "budget.selector": Map = &s.budget()?.object.spec.selector.as_ref()?.match_labels, "Its selector's `matchLabels`.";
    "budget.ownerKind": String = s.budget()?.object.metadata.owner_references.first()?.kind.as_str().into(), "The kind of its owner.";
    "budget.minAvailable": String = spelled(s.budget()?.object.spec.min_available).into(), "Such as `1` or `80%`. Empty if not set.";
    "budget.maxUnavailable": String = spelled(s.budget()?.object.spec.max_unavailable).into(), "Likewise.";
    "budget.pods": Int = s.budget()?.pods.len() as i64, "How many pods it covers.";
    "budget.expectedPods": Int = s.budget()?.expected, "The count that its limit is taken from.";
    "budget.desiredHealthy": Int = s.budget()?.desired, "How many healthy pods it insists on.";
    "budget.currentHealthy": Int = s.budget()?.healthy, "How many are healthy now.";
    "budget.mostHealthy": Int = s.budget()?.most_healthy, "How many would be, if all were well.";
    "budget.disruptionsAllowed": Int = s.budget()?.allowed(), "How many evictions it allows now.";
    "budget.computable": Bool = s.budget()?.unscalable.is_empty(), "The disruption controller can compute it.";
    "budget.changed": Bool = s.budget()?.object.is_changed, "`--what-if` creates it, or alters its spec.";
    "budget.stale": Bool = s.budget()?.is_stale, "Its stored status lags behind its spec or its pods.";
    "budget.unseenPods": Int = s.budget()?.unseen, "How many pods it or its workloads count that were not read, with no sign of why.";
    "budget.surplusPods": Int = s.budget()?.surplus, "How many of its healthy pods their workloads no longer want.";
    "budget.readyPodsToEvict": Int = ready_pods_to_evict(s)?, "How many of its healthy pods the upgrade evicts, but for those that a deadline, a taint or a preemption ends in time.";
    "budget.opensOnCordon": Bool = s.world.operators.steers(s.budget?), "A rule says that its operator opens it, or may.";

    "node.name": String = s.node()?.name().into(), "Its name.";
    "node.labels": Map = &s.node()?.object.metadata.labels, "Its labels.";
    "node.annotations": Map = s.node()?.object.metadata.annotations.all(), "Those of its annotations that a rule or a profile names.";
    "node.ready": Bool = s.node()?.health == NodeHealth::Ready, "Its Ready condition is true.";
    "node.unreachable": Bool = s.node()?.health == NodeHealth::Unreachable, "Its kubelet has stopped reporting.";
    "node.cordoned": Bool = s.node()?.is_cordoned(), "It is cordoned already.";
    "node.controlPlane": Bool = s.node()?.object.is_control_plane(), "It has a control plane role label.";
    "node.skipped": Bool = s.world.rollout.skips(s.node?), "The upgrade tool does not drain it.";
    "node.kubeletMinor": Int = s.node()?.kubelet_version()?.minor.into(), "Such as 34 for 1.34. Zero if unknown.";
    "node.verdict": String = word(s.node_prediction()?.verdict), "The simulation's verdict.";
    "node.secondsAtLeast": Int = s.node_prediction()?.times.drain.at_least, "How long its drain takes, at best.";
    "node.secondsAtMost": Int = s.node_prediction()?.times.drain.at_most.unwrap_or(-1), "The same at worst. -1 if it may never finish.";
    "node.runs": Int = s.node_prediction()?.runs as i64, "How many simulated upgrades its verdict rests on.";
}
