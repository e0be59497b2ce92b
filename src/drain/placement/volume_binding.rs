//! Where a pod's bound volumes can be reached from.

use crate::{
    cluster::{Node, Template},
    objects::{NodeSelector, PersistentVolume, ZONE_LABEL},
};

/// Each label under its current name, and under the one that older volumes carry.
const TOPOLOGY_LABELS: [[&str; 2]; 2] = [
    [ZONE_LABEL, "failure-domain.beta.kubernetes.io/zone"],
    ["topology.kubernetes.io/region", "failure-domain.beta.kubernetes.io/region"],
];

#[derive(PartialEq, Eq, Hash)]
pub struct VolumeTopology<'a> {
    affinity: Option<&'a NodeSelector>,
    labels: [Option<&'a str>; 2],
}

impl<'a> VolumeTopology<'a> {
    pub fn of(volume: &'a PersistentVolume) -> Self {
        Self {
            affinity: volume.spec.node_affinity.required.as_ref(),
            labels: TOPOLOGY_LABELS
                .map(|names| names.iter().find_map(|name| volume.metadata.label(name))),
        }
    }

    fn reaches(&self, node: &Node<'_>) -> bool {
        let on_node = TOPOLOGY_LABELS.map(|names| names.iter().find_map(|name| node.label(name)));
        let agrees = |(wanted, found): (&Option<&str>, Option<&str>)| {
            wanted.is_none_or(|wanted| wanted.split("__").any(|one| Some(one) == found))
        };
        self.affinity.is_none_or(|affinity| affinity.matches(node))
            && (on_node == [None, None] || self.labels.iter().zip(on_node).all(agrees))
    }
}

pub fn reaches(template: &Template<'_>, node: &Node<'_>) -> bool {
    template
        .disks
        .iter()
        .filter_map(|disk| disk.volume)
        .all(|volume| VolumeTopology::of(volume).reaches(node))
}

/// A claim that is lost or being deleted keeps a new pod off every node.
pub fn unusable_claim<'a>(template: &Template<'a>) -> Option<&'a str> {
    let mut claims = template.disks.iter().filter_map(|disk| disk.claim);
    let unusable = claims
        .find(|claim| claim.metadata.deletion_timestamp.is_some() || claim.status.phase == "Lost");
    unusable.map(|claim| claim.metadata.name.as_str())
}
