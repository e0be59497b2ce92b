//! The flags and feature gates of Kubernetes' own components, which a later release may refuse.

use super::wire::wire;
use super::{Named, Objects, Release, Text};

/// The programs whose containers' flags are kept.
pub const CONFIGURED_COMPONENTS: [&str; 5] =
    ["etcd", "kube-apiserver", "kube-controller-manager", "kube-proxy", "kube-scheduler"];

/// Of any other flag only the name is kept, since its value may be a secret.
pub const SETTINGS_WITH_VALUES: [&str; 8] = [
    "apiVersion",
    "cloud-provider",
    "controllers",
    "disable-admission-plugins",
    "enable-admission-plugins",
    FEATURE_GATES,
    "proxy-mode",
    "runtime-config",
];
pub const FEATURE_GATES: &str = "feature-gates";

pub const SYSTEM_NAMESPACE: &str = "kube-system";
pub const KUBEADM_CONFIG: &str = "kubeadm-config";
/// Before 1.24 its name ends in the release, as in `kubelet-config-1.23`.
pub const KUBELET_CONFIG: &str = "kubelet-config";
pub const KUBE_PROXY_CONFIG: &str = "kube-proxy";

/// kubeadm puts it on each node up to 1.33.
pub const CRI_SOCKET_ANNOTATION: &str = "kubeadm.alpha.kubernetes.io/cri-socket";
/// kubeadm puts it on each API server's pod. Its value, an address, is not kept.
pub const API_ENDPOINT_ANNOTATION: &str =
    "kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint";

wire! {
    struct ComponentSetting {
        /// Empty for a container's own flag.
        component: Text,
        /// Where it stands in its ConfigMap, such as `apiServer.extraArgs`.
        field: Text,
        /// That of the flag, also where a configuration file has a field for it.
        name: Text,
        value: Text,
    }
}

impl ComponentSetting {
    pub fn new(component: &str, field: &str, name: &str, value: &str) -> Self {
        let value = if SETTINGS_WITH_VALUES.contains(&name) { value } else { "" };
        Self {
            component: component.into(),
            field: field.into(),
            name: name.into(),
            value: value.into(),
        }
    }

    /// The entries of a list such as `A=true,B=false`, each with what follows its `=`.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs = self.value.split(',').map(|entry| entry.split_once('=').unwrap_or((entry, "")));
        pairs.map(|(key, value)| (key.trim(), value.trim())).filter(|(key, _)| !key.is_empty())
    }
}

impl Objects {
    /// The ConfigMaps of kubeadm, the kubelet and kube-proxy that were read.
    pub fn component_configs(&self) -> impl Iterator<Item = &Named> {
        let near = super::within(&self.named, SYSTEM_NAMESPACE).iter();
        near.map(|object| &**object).filter(|object| !object.settings.is_empty())
    }

    pub fn has_component_config(&self, name: &str) -> bool {
        self.component_configs().any(|config| config.metadata.name.starts_with(name))
    }

    /// By the tag of its static pod there. A kubelet may have been upgraded ahead of it.
    pub fn api_server_release(&self, node: &str) -> Option<Release> {
        self.static_pod_release("kube-apiserver", node)
    }

    /// Those of the control plane's static pods on this node, which kubeadm upgrades one by one.
    pub fn component_releases(&self, node: &str) -> Vec<Release> {
        let components = ["kube-apiserver", "kube-controller-manager", "kube-scheduler"];
        components.iter().filter_map(|component| self.static_pod_release(component, node)).collect()
    }

    fn static_pod_release(&self, component: &str, node: &str) -> Option<Release> {
        let pod = super::find(&self.pods, SYSTEM_NAMESPACE, &format!("{component}-{node}"))?;
        Release::parse(pod.spec.containers.iter().find(|container| container.is(component))?.tag()?)
    }

    pub fn shows_kubeadm(&self) -> bool {
        let mut system_pods = super::within(&self.pods, SYSTEM_NAMESPACE).iter();
        self.has_component_config(KUBEADM_CONFIG)
            || self
                .nodes
                .iter()
                .any(|node| node.metadata.annotations.get(CRI_SOCKET_ANNOTATION).is_some())
            || system_pods
                .any(|pod| pod.metadata.annotations.get(API_ENDPOINT_ANNOTATION).is_some())
    }
}
