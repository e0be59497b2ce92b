//! The ConfigMaps and Secrets that a pod cannot start without, by name alone.

use std::sync::Arc;

use super::volume::has_details;
use super::wire::wire;
use super::{Kind, PodSpec, Text, Volume};

/// Kubernetes keeps this ConfigMap in every namespace.
pub const ROOT_CERTIFICATE: &str = "kube-root-ca.crt";

wire! {
    struct Mention {
        name: Text,
        optional: bool,
    }

    struct EnvVar {
        value_from: Option<Box<EnvSource>>,
    }

    struct EnvSource {
        config_map_key_ref: Mention,
        secret_key_ref: Mention,
    }

    struct EnvFrom {
        config_map_ref: Mention,
        secret_ref: Mention,
    }

    struct VolumeProjection {
        config_map: Mention,
        secret: Mention,
    }

    struct Mount {
        name: Text,
    }
}

fn is_needed(name: &str, is_optional: bool) -> bool {
    !is_optional && !name.is_empty() && name != ROOT_CERTIFICATE
}

fn needed([config_map, secret]: [&Mention; 2]) -> impl Iterator<Item = (Kind, &str)> {
    let both = [(Kind::ConfigMap, config_map), (Kind::Secret, secret)].into_iter();
    both.filter(|(_, mention)| is_needed(&mention.name, mention.optional))
        .map(|(kind, mention)| (kind, &*mention.name))
}

impl EnvVar {
    fn mentions(&self) -> Option<[&Mention; 2]> {
        self.value_from.as_ref().map(|from| [&from.config_map_key_ref, &from.secret_key_ref])
    }
}

impl Volume {
    /// Before 1.21, admission gave each new pod its ServiceAccount's present token as a Secret.
    fn is_injected_token(&self) -> bool {
        self.name == self.details.secret_name
            && self.name.rsplit_once("-token-").is_some_and(|(_, random)| random.len() == 5)
    }
}

impl VolumeProjection {
    fn mentions(&self) -> [&Mention; 2] {
        [&self.config_map, &self.secret]
    }
}

impl PodSpec {
    pub fn needed_objects(&self) -> impl Iterator<Item = (Kind, &str)> {
        let in_containers = self.all_containers().flat_map(|container| {
            let whole =
                container.env_from.iter().map(|from| [&from.config_map_ref, &from.secret_ref]);
            container.env.iter().filter_map(EnvVar::mentions).chain(whole)
        });
        let mounted = || {
            self.volumes.iter().map(|volume| &volume.details).filter(|details| !details.optional)
        };
        let projected =
            mounted().flat_map(|details| &details.sources).map(VolumeProjection::mentions);
        let direct = mounted().flat_map(|details| {
            [(Kind::ConfigMap, &*details.name), (Kind::Secret, &*details.secret_name)]
        });
        in_containers
            .chain(projected)
            .flat_map(needed)
            .chain(direct.filter(|(_, name)| is_needed(name, false)))
    }

    /// Drops what differs between replicas or says nothing. The kubelet passes over a volume that
    /// no container mounts, so that becomes an optional one.
    pub fn trim(&mut self) {
        let mut mounts = Vec::new();
        for containers in [&mut self.containers, &mut self.init_containers] {
            for container in Arc::make_mut(containers) {
                mounts.extend(std::mem::take(&mut container.volume_mounts));
                container
                    .env
                    .retain(|var| var.mentions().into_iter().flat_map(needed).next().is_some());
                container.env.dedup();
            }
        }
        for volume in Arc::make_mut(&mut self.volumes) {
            volume.details.sources.retain(|source| needed(source.mentions()).next().is_some());
            if volume.is_injected_token() {
                volume.details.secret_name = Text::default();
            }
            if volume.source != "emptyDir" && volume.source != "ephemeral" {
                let name = std::mem::take(&mut volume.name);
                let is_unmounted = !name.is_empty() && !mounts.contains(&Mount { name });
                volume.details.optional |= is_unmounted && has_details(&volume.source);
            }
        }
    }
}
