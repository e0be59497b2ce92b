//! Flags and feature gates on which a component of a later release refuses to start.

use itertools::Itertools;

use super::data::{ManifestWriter, ReleaseFile};
use super::{Releases, Removal, RemovalKind};
use crate::cluster::{Cluster, LinkedPod};
use crate::objects::{
    ComponentSetting, Container, FEATURE_GATES, Kind, ObjectRef, SYSTEM_NAMESPACE,
};
use crate::text::go_bool;

/// One thing that a release holds against a setting.
struct Refused<'a> {
    kind: RemovalKind,
    name: &'a str,
    value: &'a str,
    instead: &'a str,
}

/// Upstream: component-base/featuregate/feature_gate.go, unsafeSetFromMap.
fn refused_gate<'a>(
    release: &'a ReleaseFile,
    component: &str,
    (name, value): (&'a str, &'a str),
) -> Option<Refused<'a>> {
    let (name, is_kubeadm) = (name.strip_prefix("kube:").unwrap_or(name), component == "kubeadm");
    let removed = if is_kubeadm {
        &release.removed_kubeadm_feature_gates
    } else {
        &release.removed_feature_gates
    };
    let locked = release.locked_feature_gates.get(name).filter(|_| !is_kubeadm);
    let kind = match locked {
        _ if removed.iter().any(|gate| gate == name) => RemovalKind::FeatureGate,
        Some(only) if go_bool(value).is_ok_and(|is_on| is_on != *only) => {
            RemovalKind::LockedFeatureGate
        }
        _ => return None,
    };
    Some(Refused { kind, name, value, instead: "" })
}

fn refusals<'a>(
    release: &'a ReleaseFile,
    component: &str,
    setting: &'a ComponentSetting,
    siblings: &[ComponentSetting],
) -> Vec<Refused<'a>> {
    let name = setting.name.as_str();
    // Of a configuration file only some fields are kept, and none of them is a flag.
    let is_flag = setting.field.is_empty() || setting.field.ends_with("extraArgs");
    if is_flag
        && release
            .removed_flags
            .get(component)
            .is_some_and(|flags| flags.iter().any(|flag| flag == name))
    {
        return vec![Refused { kind: RemovalKind::Flag, name, value: &setting.value, instead: "" }];
    }
    // etcd has feature gates of its own.
    if name == FEATURE_GATES && component != "etcd" {
        return setting
            .entries()
            .filter_map(|gate| refused_gate(release, component, gate))
            .collect();
    }
    let mut found = Vec::new();
    for removed in
        release.removed_values.iter().filter(|it| it.component == component && it.setting == name)
    {
        let of_component = siblings
            .iter()
            .filter(|other| other.component == setting.component && other.name == FEATURE_GATES);
        let mut gates = of_component.flat_map(ComponentSetting::entries);
        if gates.any(|(gate, value)| {
            removed.unless_gate_is_off.as_deref() == Some(gate) && go_bool(value) == Ok(false)
        }) {
            continue;
        }
        // `--controllers` switches one off with a leading dash.
        if setting.entries().any(|(value, _)| value.trim_start_matches('-') == removed.value) {
            found.push(Refused {
                kind: RemovalKind::Value,
                name,
                value: &removed.value,
                instead: &removed.instead,
            });
        }
    }
    found
}

fn removal(
    refused: &Refused<'_>,
    release: &ReleaseFile,
    component: &str,
    object: &ObjectRef,
) -> Removal {
    Removal {
        value: refused.value.into(),
        instead: refused.instead.into(),
        component: component.into(),
        ..Removal::new(refused.kind, refused.name, Some(release.release), object.clone())
    }
}

/// A ConfigMap may hold what even the present release refuses, so every release counts.
fn in_config_maps(cluster: &Cluster<'_>, releases: &Releases<'_>, found: &mut Vec<Removal>) {
    let configs = cluster.objects.component_configs().collect_vec();
    // Each upgrade up to 1.23 has left a ConfigMap of the kubelet behind, which nothing reads again.
    let is_current = |name: &str| {
        name.strip_prefix("kubelet-config-")
            .is_none_or(|ending| Some(ending.into()) == cluster.version.map(|now| now.to_string()))
    };
    let keeps_etcd = super::etcd::is_pinned(cluster.objects);
    for config in configs.iter().filter(|config| is_current(&config.metadata.name)) {
        let object = ObjectRef::of(Kind::ConfigMap, &config.metadata);
        for setting in
            config.settings.iter().filter(|setting| setting.component != "etcd" || !keeps_etcd)
        {
            for release in &releases.0 {
                // Each step of an upgrade rewrites the ConfigMap in the API version of its kubeadm.
                let is_rewritten = setting.name == "apiVersion"
                    && cluster.version.is_some_and(|now| release.release.minor > now.minor + 1);
                for refused in refusals(release, &setting.component, setting, &config.settings)
                    .iter()
                    .filter(|_| !is_rewritten)
                {
                    let field = setting.field.to_string();
                    found.push(Removal {
                        field,
                        ..removal(refused, release, &setting.component, &object)
                    });
                }
            }
        }
    }
}

/// The containers of the control plane and of kube-proxy whose flags were read. Where a provider
/// runs the control plane, it also writes kube-proxy's flags.
pub fn components_with_flags<'c, 'a>(
    cluster: &'c Cluster<'a>,
) -> Vec<(&'c LinkedPod<'a>, &'a Container)> {
    if !cluster.objects.nodes.iter().any(|node| node.is_control_plane()) {
        return Vec::new();
    }
    let mut found = Vec::new();
    for pod in cluster.pods.iter().filter(|pod| pod.is_mirror || pod.is_daemon) {
        if pod.namespace() == SYSTEM_NAMESPACE && !pod.object.is_planned {
            let containers = pod.object.spec.containers.iter();
            found.extend(
                containers
                    .filter(|container| !container.flags.is_empty())
                    .map(|container| (pod, container)),
            );
        }
    }
    found
}

fn manifest_writer(cluster: &Cluster<'_>) -> Option<ManifestWriter> {
    let node = cluster.objects.nodes.iter().find(|node| node.is_control_plane())?;
    let info = &node.status.node_info;
    if info.kubelet_version.contains("+rke2") {
        Some(ManifestWriter::Rke2)
    } else if info.os_image.starts_with("Talos") {
        Some(ManifestWriter::Talos)
    } else if node.metadata.labels.iter().any(|(key, _)| key.starts_with("kops.k8s.io/")) {
        Some(ManifestWriter::Kops)
    } else {
        (cluster.objects.shows_kubeadm() || cluster.kubeadm.does_upgrade)
            .then_some(ManifestWriter::Kubeadm)
    }
}

fn in_pods(cluster: &Cluster<'_>, releases: &Releases<'_>, found: &mut Vec<Removal>) {
    let writer = manifest_writer(cluster);
    let is_of_the_tool = |refused: &Refused<'_>| {
        let name = if refused.kind == RemovalKind::Value { refused.value } else { refused.name };
        let mut tools =
            releases.0.iter().filter_map(|release| release.written_by_tools.get(name)).flatten();
        tools.any(|tool| Some(*tool) == writer)
    };
    let keeps_etcd = super::etcd::is_pinned(cluster.objects);
    let kubelet = |pod: &LinkedPod<'_>| cluster.nodes[pod.node?].kubelet_version();
    let running = components_with_flags(cluster)
        .into_iter()
        .filter(|(_, container)| container.name != "etcd" || !keeps_etcd);
    for (pod, container) in
        running.unique_by(|(pod, container)| (kubelet(pod).map(|now| now.minor), &container.flags))
    {
        let object = cluster.workloads[pod.workload].reference();
        for release in releases.after(kubelet(pod)) {
            let all = container
                .flags
                .iter()
                .flat_map(|flag| refusals(release, &container.name, flag, &container.flags));
            for refused in all.filter(|refused| !is_of_the_tool(refused)) {
                found.push(Removal {
                    is_certain: false,
                    ..removal(&refused, release, &container.name, &object)
                });
            }
        }
    }
}

/// Each once, where it is to be changed, and with the first release that refuses it.
pub(super) fn refused(cluster: &Cluster<'_>, releases: &Releases<'_>) -> Vec<Removal> {
    let mut found = Vec::new();
    in_config_maps(cluster, releases, &mut found);
    in_pods(cluster, releases, &mut found);
    let identity = |it: &Removal| {
        (
            it.component.clone(),
            it.name.clone(),
            if it.kind == RemovalKind::Value { it.value.clone() } else { String::new() },
        )
    };
    found.into_iter().unique_by(identity).collect()
}
