//! Facts about what the target release removes, and about add-ons.

use itertools::Itertools;

use super::{facts, word};
use crate::compatibility::data::RangeMeaning;
use crate::drain::ENFORCE_LABEL;
use crate::objects::{CRI_SOCKET_ANNOTATION, KUBEADM_CONFIG, SYSTEM_NAMESPACE};
use crate::rules::Subject;

/// The release that the API server reaches before any kubelet follows it.
fn next_minor(subject: &Subject<'_>) -> Option<u32> {
    let request = subject.world.rollout.request;
    let step = subject.cluster().version.filter(|_| request.options.procedure.steps_through_minors);
    Some(request.target?.minor.min(step.map_or(u32::MAX, |now| now.minor.saturating_add(1))))
}

facts! { s;
    "api.version": String = s.api?.api_version.into(), "An API version that the target release drops.";
    "api.kind": String = s.api?.kind.into(), "The kind that it is used for.";
    "api.removedIn": String = s.api?.removed_in.to_string().into(), "The release that drops it.";
    "api.gone": Bool = Some(s.api?.removed_in) <= s.cluster().version, "The cluster has dropped it already. Only for a Helm release.";
    "api.replacement": String = s.api?.replacement.into(), "The version to use instead, where known.";
    "api.requested": Bool = s.api?.uses.iter().any(|used| used.name.is_empty()), "The API server has served a request for it since it started.";
    "api.objects": List = s.api?.uses.iter().map(|used| used.name.as_str()).dedup().filter(|name| !name.is_empty()).collect(), "The objects that were last written through it.";
    "api.helmRelease": String = s.api?.helm_release?.name.as_str().into(), "The Helm release whose deployed revision holds it. Each release is a subject of its own.";
    "api.helmNamespace": String = s.api?.helm_release?.namespace.as_str().into(), "The namespace of that release.";

    "removal.kind": String = word(s.removal()?.kind), "`feature-gate`, `locked-feature-gate`, `flag`, `value`, `volume-plugin`, `csi-driver`, `node-label`, `node-taint`, `etcd` or `image`.";
    "removal.name": String = s.removal()?.name.as_str().into(), "The name of the gate, flag, volume field, label, taint or image.";
    "removal.value": String = s.removal()?.value.as_str().into(), "The setting's value, the CSI driver that is missing, or etcd's version.";
    "removal.release": String = s.removal()?.release?.to_string().into(), "The first release that refuses it, such as `1.34`. Empty for an image.";
    "removal.component": String = s.removal()?.component.as_str().into(), "The program that a setting is for, such as `kubelet`.";
    "removal.objectKind": String = s.removal()?.object.kind.as_str().into(), "The kind of the object that has it: `ConfigMap`, `Pod`, or a workload's.";
    "removal.objectName": String = s.removal()?.object.name.as_str().into(), "Its name.";
    "removal.field": String = s.removal()?.field.as_str().into(), "Where a setting stands in its ConfigMap, such as `apiServer.extraArgs`.";
    "removal.cause": String = s.removal()?.cause.as_str().into(), "What has become of an image, or the etcd version that the release brings.";
    "removal.instead": String = s.removal()?.instead.as_str().into(), "What to use in its place, where the data says.";
    "removal.certain": Bool = s.removal()?.is_certain, "The snapshot shows all that it depends on.";

    "addOn.name": String = s.add_on()?.file.add_on.as_str().into(), "Such as `cert-manager`.";
    "addOn.title": String = s.add_on()?.file.title.as_str().into(), "Its name as the project writes it.";
    "addOn.category": String = s.add_on()?.file.category.as_str().into(), "Such as `network` or `storage`.";
    "addOn.version": String = s.add_on()?.version?.into(), "As its tag or label gives it. Empty without one.";
    "addOn.support": String = word(s.add_on()?.support), "For the target: `supported`, `unsupported` or `unknown`.";
    "addOn.onlyTested": Bool = s.add_on()?.file.ranges_are == RangeMeaning::Tested, "The project lists the releases that it tests, and makes no promise about others.";
    "addOn.minMinor": Int = s.add_on()?.range?.min.minor.into(), "The oldest Kubernetes release that this version supports.";
    "addOn.maxMinor": Int = s.add_on()?.range?.max?.minor.into(), "The newest. Zero where none is stated.";
    "addOn.firstSupporting": String = s.add_on()?.first_supporting?.to_string().into(), "Its oldest version that supports the target. Empty if the data has none.";
    "addOn.retired": String = s.add_on()?.file.retired.as_deref()?.into(), "A sentence, if the project is no longer maintained.";

    "cluster.nextMinor": Int = next_minor(s)?.into(), "The target's, or the next one where the tool steps through each minor version.";
    "cluster.kubeadm": Bool = s.cluster().kubeadm.does_upgrade, "It shows kubeadm or its tool runs that, and its nodes are not replaced.";
    "cluster.systemPodSecurity": String = s.cluster().namespace(SYSTEM_NAMESPACE)?.label(ENFORCE_LABEL)?.into(), "The Pod Security level that kube-system enforces. Empty for none.";
    "cluster.hasKubeadmConfig": Bool = s.cluster().objects.has_component_config(KUBEADM_CONFIG), "The ConfigMap kubeadm-config was read.";
    "node.lacksCriSocket": Bool = s.cluster().kubeadm.annotates_sockets && s.node()?.object.metadata.annotations.get(CRI_SOCKET_ANNOTATION).is_none(), "It lacks kubeadm's cri-socket annotation, which other nodes have.";
    "drain.stepsThroughMinors": Bool = s.options().procedure.steps_through_minors, "One run of the tool takes the cluster through each minor version in turn.";
    "node.kubeletVersion": String = s.node()?.object.status.node_info.kubelet_version.as_str().into(), "Such as `v1.32.9-eks-1a2b3c4`.";
}
