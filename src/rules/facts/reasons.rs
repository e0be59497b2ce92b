//! The simulation's reasons, in the words that rules put into their messages.

use itertools::Itertools;

use super::groups;
use crate::cluster::{ApiRequest, Certainty, Cluster, Doubt, LinkedPod, Need, NodeId, Template};
use crate::drain::{
    Denial, FitError, FitFailure, NodeCount, Obstacle, ObstacleKind, Reason, Refusal, UnreadyReason,
};

pub fn of_obstacle(cluster: &Cluster<'_>, obstacle: &Obstacle) -> Option<String> {
    let reason = obstacle.reason.as_ref()?;
    // These complete a sentence that starts with the name of the pod.
    let lead = match reason {
        _ if obstacle.cause.kind != ObstacleKind::UnhealthyPodHeld => "",
        Reason::Unready { trouble: UnreadyReason::Doubtful(_), .. } => {
            "may not be Ready once it has moved, depending on "
        }
        Reason::Unready {
            trouble: UnreadyReason::CannotStart | UnreadyReason::VolumeHeld(_),
            ..
        } => "cannot start once it has moved, since ",
        _ => "",
    };
    Some(format!("{lead}{}", words(cluster, reason)))
}

pub fn words(cluster: &Cluster<'_>, reason: &Reason) -> String {
    match *reason {
        Reason::Refused(ref refusal) => refused(cluster, refusal),
        Reason::FitsNoNode(ref fit_failures) => fits_no_node(cluster, fit_failures),
        Reason::Grown(id) => {
            let group = &cluster.scenario.groups.all[id];
            format!("{} adds a node to {}", <&str>::from(group.autoscaler), groups::name(group))
        }
        Reason::PreemptedBy(id) => {
            format!("{}/{}", cluster.workloads[id].namespace, cluster.workloads[id].name)
        }
        Reason::Unready { pod, node, template, trouble } => {
            let (pod, template, node_id) = (&cluster.pods[pod], &cluster.templates[template], node);
            let node = node.map_or(pod.object.spec.node_name.as_str(), |n| cluster.nodes[n].name());
            match trouble {
                UnreadyReason::Broken if pod.is_flapping => {
                    format!("keeps crashing on {node}, and is Ready only in between")
                }
                UnreadyReason::BackingOff => {
                    "is not created until its Job's back-off is over".into()
                }
                UnreadyReason::CannotStart => unmet_need(cluster, template, node_id),
                UnreadyReason::VolumeHeld(holder) => {
                    let claims = template
                        .disks
                        .iter()
                        .filter(|disk| disk.is_for_one_node())
                        .map(|disk| disk.claim_name)
                        .join(" or ");
                    format!(
                        "only one node can attach the volume of claim {claims}, and {} has it on another",
                        cluster.pods[holder].name()
                    )
                }
                UnreadyReason::Broken => {
                    let fault = pod.fault().map(|fault| format!(" ({fault})"));
                    format!("is not Ready on {node}{}", fault.unwrap_or_default())
                }
                UnreadyReason::Starting => format!("is still starting on {node}"),
                UnreadyReason::Stranded => format!("is on {node}, which is down"),
                UnreadyReason::Terminating => format!("has not finished terminating on {node}"),
                UnreadyReason::NotRecreated if pod.owner.is_none() => {
                    "has no controller to bring it back".into()
                }
                UnreadyReason::NotRecreated => "is not replaced by its controller".into(),
                UnreadyReason::Behind(lower) => {
                    format!("is not recreated until {} is Ready", cluster.pods[lower].name())
                }
                UnreadyReason::Refused => "is waiting for its controller to try again".into(),
                UnreadyReason::Unschedulable => match pod.pinned_node {
                    Some(name) => {
                        format!("its template names node {name}, which is gone or has no room")
                    }
                    None => "fits no node".into(),
                },
                UnreadyReason::Doubtful(doubt) => doubted(cluster, pod, template, node_id, doubt),
            }
        }
    }
}

fn unmet_need<'a>(cluster: &Cluster<'a>, template: &Template<'a>, node: Option<NodeId>) -> String {
    let unmet = node.and_then(|node| cluster.unmet_need(template, node));
    let is_sure = unmet.is_some_and(|(_, certainty)| certainty == Certainty::Sure);
    let node = node.map_or("", |node| cluster.nodes[node].name());
    match unmet.map(|(need, _)| need) {
        Some(Need::Network { plugin }) if is_sure => {
            format!("the network plugin {plugin} is down on {node}")
        }
        Some(Need::Network { plugin }) => {
            format!("whether pods get a network on {node}, where {plugin} is not Ready")
        }
        Some(Need::CsiDriver(driver)) if is_sure => {
            format!("CSI driver {driver}, which it needs, is not registered on {node}")
        }
        Some(Need::CsiDriver(driver)) => {
            format!("whether CSI driver {driver} works on {node}, where its pod is not Ready")
        }
        Some(Need::Label(key)) => {
            format!("whether {node} gets the label {key}, which only some nodes of its pool have")
        }
        Some(Need::Time(key)) if is_sure => {
            format!("taint {key} evicts it before it can be Ready")
        }
        Some(Need::Time(key)) => format!("whether it is Ready before taint {key} evicts it"),

        Some(Need::Object(kind, name, Certainty::Sure)) => {
            format!("{} {name}, which it needs, no longer exists", kind.name())
        }
        Some(Need::Object(kind, name, _)) => {
            format!("whether {} {name}, which the snapshot lacks, exists", kind.name())
        }
        Some(Need::HostPath(path)) => format!("whether other nodes have its hostPath {path}"),
        Some(Need::Image { name, .. }) => {
            format!("whether other nodes have image {name}, which they may not or cannot pull")
        }
        Some(Need::Sysctl(name)) => {
            format!("whether other kubelets allow the unsafe sysctl {name}")
        }
        Some(Need::System(name)) => {
            format!("whether it lands on a {name} node, which nothing makes it do")
        }
        None => "what its node has".into(),
    }
}

fn requested(request: ApiRequest) -> &'static str {
    match request {
        ApiRequest::Cordon => "the cordon",
        ApiRequest::Evict => "the eviction",
        ApiRequest::Delete => "the deletion",
        ApiRequest::Confirm => "the kubelet's final deletion",
        ApiRequest::Release => "the removal of a finalizer",
        ApiRequest::Create => "the new pod",
        ApiRequest::CreateJob => "the Job",
        ApiRequest::WriteConfigMap => "ConfigMaps",
        ApiRequest::WriteDaemonSet => "DaemonSets",
        ApiRequest::WriteDeployment => "Deployments",
        ApiRequest::Bind => "the binding to a node",
        ApiRequest::Report => "the kubelet's status update",
    }
}

pub fn refused(cluster: &Cluster<'_>, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Gone(object) => format!("{} {} no longer exists", object.kind, object.name),
        Refusal::UnlistedSecret { account, secret } => format!(
            "ServiceAccount {} allows only the Secrets that it lists, and not {secret}",
            account.name
        ),
        Refusal::LimitRange { range, problem } => format!("LimitRange {} {problem}", range.name),
        Refusal::Policy { policy, denial, request, .. } => {
            let (policy, what) =
                (format!("ValidatingAdmissionPolicy {policy}"), requested(*request));
            match denial {
                Denial::Breaks(rule) => {
                    format!("{policy} denies {what}, which does not meet {rule}")
                }
                Denial::Fails(rule) => {
                    format!("{policy} denies {what}, which lacks a field that {rule} reads")
                }
                Denial::LacksParameters(name) => format!(
                    "{policy} denies {what}, since ConfigMap {name} with its parameters is gone"
                ),
                Denial::Unknown(rule) => format!(
                    "{policy} judges {what} by {rule}, which cannot be evaluated from a snapshot"
                ),
                Denial::DependsOnCaller => format!("{policy} judges {what} by who asks for it"),
            }
        }
        Refusal::PriorityClass { name, .. } => format!("PriorityClass {name} no longer exists"),
        Refusal::PodSecurity { level, violation, since, .. } => {
            let since = since.map(|release| format!(" from {release} on")).unwrap_or_default();
            format!(
                "the namespace enforces Pod Security level {level}, which{since} forbids {violation}"
            )
        }
        Refusal::QuotaUnset { quota, resource } => {
            format!("ResourceQuota {} requires every container to set {resource}", quota.name)
        }
        Refusal::QuotaExceeded { quota, resource, .. } => {
            format!("ResourceQuota {} has no {resource} left", quota.name)
        }
        Refusal::ExpiredCa { id, at } => {
            let verb = if at.0 < cluster.now() { "expired" } else { "expires" };
            let name = &cluster.webhook(*id).1.name;
            format!(
                "webhook {name} fails closed, and the last certificate in its caBundle {verb} at {at}"
            )
        }
        Refusal::Webhook { id, request, .. } => {
            let (_, webhook) = cluster.webhook(*id);
            let service = webhook.client_config.service.clone().unwrap_or_default();
            let is_plain = matches!(request, ApiRequest::Create | ApiRequest::Evict);
            let scope = if is_plain {
                String::new()
            } else {
                format!("checks {} and ", requested(*request))
            };
            format!(
                "webhook {} {scope}fails closed, and Service {}/{} has no Ready pod",
                webhook.name, service.namespace, service.name
            )
        }
    }
}

fn doubted<'a>(
    cluster: &Cluster<'a>,
    pod: &LinkedPod<'_>,
    template: &Template<'a>,
    node: Option<NodeId>,
    doubt: Doubt,
) -> String {
    let owner = pod.owner.map(|owner| format!("{} {}", owner.reference.kind, owner.reference.name));
    let (owner, name) = (owner.unwrap_or_default(), pod.name());
    match doubt {
        Doubt::CustomController => {
            format!("whether {owner}, a custom controller, replaces its pods")
        }
        Doubt::UnreadOwner => format!("{owner}, which is not in the snapshot"),
        Doubt::UnreadVolume => {
            let unread = template.disks.iter().find(|disk| disk.volume.is_none());
            let claim = unread.map_or("", |disk| disk.claim_name);
            format!(
                "where the volume of claim {claim} can be attached, which the snapshot does not show"
            )
        }
        Doubt::CreationFails => {
            format!("whether {owner}, which is failing to create pods now, recovers")
        }
        Doubt::AddedLabel => {
            format!(
                "whether something gives it the PDB's labels, which the template of {owner} lacks"
            )
        }
        Doubt::OtherScheduler => format!("what scheduler {} does", template.spec.scheduler_name),
        Doubt::ResourceClaims => "whether its resource claims can be allocated elsewhere".into(),
        Doubt::SchedulingGates => "whether its scheduling gates are lifted".into(),
        Doubt::SchedulingGroup => {
            "where its PodGroup, which is scheduled as a whole, lets it run".into()
        }
        Doubt::NewRevision => {
            format!("whether the new revision of {owner}, which has not run yet, becomes Ready")
        }
        Doubt::BrokenBefore => {
            format!("whether {name}, which is not Ready now, recovers on another node")
        }
        Doubt::Injection => {
            let webhook = template.unseen_injector.map_or("", |id| &cluster.webhook(id).1.name);
            format!("what webhook {webhook} adds to it, since {name} seems not to have passed that")
        }
        Doubt::ReadinessGate => format!(
            "whether something opens its readiness gate {}",
            template.spec.foreign_readiness_gate().unwrap_or_default()
        ),
        Doubt::Flapping => format!("when it crashes, as {name} keeps doing"),
        Doubt::UnmetNeed => unmet_need(cluster, template, node),
        Doubt::StillStarting => format!("whether {name}, which is still starting, becomes Ready"),
        Doubt::PendingThoughItFits => format!("why {name} is Pending although it seems to fit"),
    }
}

/// Such as `0/3 nodes are available: 2 have insufficient cpu, 1 has taint dedicated`.
fn fits_no_node(cluster: &Cluster<'_>, FitError { template, counts, groups }: &FitError) -> String {
    let total: usize = counts.iter().map(|(_, count)| count.nodes).sum();
    let template = &cluster.templates[*template];
    let mut reasons = (counts.iter())
        .map(|(why, count)| format!("{} {}", count.nodes, failure(cluster, template, why, count)));
    let groups =
        groups.iter().map(|(id, why)| groups::no_growth(&cluster.scenario.groups.all[*id], *why));
    [format!("0/{total} nodes are available: {}", reasons.join(", "))]
        .into_iter()
        .chain(groups)
        .join("; ")
}

fn failure(
    cluster: &Cluster<'_>,
    template: &Template<'_>,
    why: &FitFailure,
    count: &NodeCount,
) -> String {
    let [is, has, lacks, does] = if count.nodes == 1 {
        ["is", "has", "lacks", "does"]
    } else {
        ["are", "have", "lack", "do"]
    };
    let names = || {
        let more = if count.nodes > count.first.len() { ", …" } else { "" };
        format!("({}{more})", count.first.iter().map(|node| cluster.nodes[*node].name()).join(", "))
    };
    match why {
        FitFailure::Cordoned => format!("{is} cordoned {}", names()),
        FitFailure::NotReady => format!("{is} not Ready {}", names()),
        FitFailure::Taint(key) => format!("{has} taint {key}"),
        FitFailure::NodeSelector => {
            let labels = template.spec.node_selector.iter();
            format!(
                "{lacks} label {}",
                labels.map(|(key, value)| format!("{key}={value}")).join(",")
            )
        }
        FitFailure::NodeAffinity => format!("{does} not match its node affinity"),
        FitFailure::NoSpareVolume(class) => {
            format!("{lacks} a free volume of class {class}, which nothing provisions")
        }
        FitFailure::Volume if template.disks.is_empty() => {
            format!("{is} outside the topology of its StorageClass")
        }
        FitFailure::Volume => {
            format!(
                "cannot reach volume {}",
                template.disks.iter().map(|d| d.claim_name).join(" or ")
            )
        }
        FitFailure::UnusableClaim(claim) => {
            format!("cannot use claim {claim}, which is lost or being deleted")
        }
        FitFailure::Lacks(resource) => format!("{has} insufficient {resource}"),
        FitFailure::TooManyPods => format!("{has} too many pods"),
        FitFailure::TooManyVolumes(driver) => format!("{has} too many {driver} volumes"),
        FitFailure::HostPort(port) => format!("{has} host port {port} in use"),
        FitFailure::Spread(key) => format!("would break its topology spread over {key}"),
        FitFailure::DiskInUse => format!("{has} its disk in use by another pod"),
        FitFailure::AntiAffinity => format!("{is} ruled out by pod anti-affinity"),
        FitFailure::Affinity => format!("{lacks} a pod that its affinity requires"),
    }
}
