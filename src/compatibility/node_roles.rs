//! Pods that lose their place when kubeadm changes the labels and taints of control plane nodes.
//! Upstream: cmd/kubeadm/app/phases/upgrade/postupgrade.go, RemoveOldControlPlaneLabel, AddNewControlPlaneTaint.

use itertools::Itertools;

use super::{Releases, Removal, RemovalKind};
use crate::cluster::{Cluster, Health, LinkedNode, Template};
use crate::objects::{CONTROL_PLANE_ROLES, Taint};

/// k3s, RKE2 and OpenShift add their build to the version, and keep the old role.
fn is_of_a_distribution(node: &LinkedNode<'_>) -> bool {
    node.object.status.node_info.kubelet_version.contains('+')
}

/// kubeadm adds the taint only to a node that has the old one.
fn is_shut_out(template: &Template<'_>, node: &LinkedNode<'_>, key: &str) -> bool {
    let new = Taint { key: key.into(), effect: "NoSchedule".into(), ..Taint::default() };
    node.taints().any(|old| CONTROL_PLANE_ROLES.contains(&&*old.key) && old.key != key)
        && CONTROL_PLANE_ROLES.iter().any(|role| template.requires_label(role))
        && !template.spec.tolerations.iter().any(|toleration| toleration.tolerates(&new))
}

pub(super) fn changed(cluster: &Cluster<'_>, releases: &Releases<'_>) -> Vec<Removal> {
    let (mut found, is_certain) = (Vec::new(), cluster.kubeadm.does_upgrade);
    let nodes = cluster.nodes.iter().filter(|node| node.exists() && node.object.is_control_plane());
    for node in nodes.filter(|node| !is_of_a_distribution(node)) {
        let pods = node.pods.iter().map(|pod| &cluster.pods[*pod]);
        for pod in pods.filter(|pod| !pod.is_mirror && pod.health != Health::Finished) {
            let template = &cluster.templates[pod.replacement];
            for release in releases.after(cluster.version) {
                let labels =
                    release.removed_node_labels.iter().filter(|key| template.requires_label(key));
                let taints =
                    release.added_node_taints.iter().filter(|key| is_shut_out(template, node, key));
                let changes = labels
                    .map(|key| (RemovalKind::NodeLabel, key))
                    .chain(taints.map(|key| (RemovalKind::NodeTaint, key)));
                for (kind, key) in changes {
                    let removal = Removal::of_workload(
                        kind,
                        key,
                        Some(release.release),
                        cluster,
                        pod.workload,
                    );
                    found.push(Removal { is_certain, ..removal });
                }
            }
        }
    }
    found.into_iter().unique_by(|removal| (removal.workload, removal.kind)).collect()
}
