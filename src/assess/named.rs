//! A finding in names alone.

use super::{FindingId, LinkedFinding};
use crate::cluster::NodeId;
use crate::drain::Chance;
use crate::objects::{ObjectRef, Text, Version};
use crate::rules::{ReadinessCheck, Severity, Suggestion, Topic};
use crate::scenario::options::Seconds;
use crate::text::plain;

/// An object, in words that are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ObjectName {
    pub kind: String,
    pub namespace: String,
    pub name: String,
}

impl From<&ObjectRef> for ObjectName {
    fn from(ObjectRef { kind, namespace, name, .. }: &ObjectRef) -> Self {
        Self {
            kind: plain(kind).into(),
            namespace: plain(namespace).into(),
            name: plain(name).into(),
        }
    }
}

/// Each round of the plan builds a cluster of its own, and an id such as `PodId` means something
/// only in one of them. This is what may leave a round: it holds no id.
#[derive(Clone, Debug)]
pub struct NamedFinding {
    pub id: FindingId,
    pub severity: Severity,
    /// Those that exist, in the order of the roll. Empty where it concerns the whole cluster.
    pub nodes: Vec<String>,
    /// Those of them to which only the simulation has brought its pods.
    pub moved_to: Vec<String>,
    /// The first of its nodes, or else of the roll.
    pub first_node: String,
    pub seconds: Option<Seconds>,
    /// The root cause first.
    pub objects: Vec<ObjectRef>,
    pub title: String,
    pub why: String,
    pub message: String,
    pub suggestions: Vec<Suggestion>,
    /// A wait between the batches would prevent its effect.
    pub is_from_overlap: bool,
    /// It is about a part of the cluster that was not read.
    pub is_gap: bool,
    pub check: Option<ReadinessCheck>,
    pub due_before: Option<Version>,
    pub chance: Option<Chance>,
    pub frequency: Option<Chance>,
    /// How much of each resource the nearest node lacked.
    pub lacking: Vec<(Text, i128)>,
}

impl NamedFinding {
    pub fn new(finding: &LinkedFinding) -> Self {
        let cluster = finding.cluster;
        let names = |ids: &[NodeId]| -> Vec<String> {
            let existing = ids.iter().map(|id| &cluster.nodes[*id]).filter(|node| node.exists());
            existing.map(|node| node.name().into()).collect()
        };
        let nodes = names(&finding.nodes);
        let first_node = nodes.first().or(cluster.scenario.request.node_order.nodes.first());
        Self {
            id: finding.id.clone(),
            severity: finding.severity,
            first_node: first_node.cloned().unwrap_or_default(),
            nodes,
            moved_to: names(&finding.moved_to),
            seconds: finding.seconds,
            objects: finding.objects.clone(),
            title: finding.title.clone(),
            why: finding.why.clone(),
            message: finding.message.clone(),
            suggestions: finding.suggestions.clone(),
            is_from_overlap: finding.effect.as_ref().is_some_and(|effect| effect.is_from_overlap),
            is_gap: matches!(finding.topic, Topic::Gap(_)),
            check: finding.check,
            due_before: finding.due_before,
            chance: finding.chance(),
            frequency: finding.frequency(),
            lacking: finding.lack().iter().flat_map(|lack| &lack.amounts).cloned().collect(),
        }
    }

    pub fn is_failing(&self) -> bool {
        self.severity >= Severity::Risk
    }
}
