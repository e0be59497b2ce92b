//! Fixes that open another node to a replacement.

use itertools::Itertools;

use super::Remedy;
use crate::{
    assess::Finding,
    drain::ObstacleKind,
    objects::{Kind, ObjectRef},
    plan::{action::Action, advisor::Advisor, fix::Fix},
    rules::Cost,
    scenario::Edit,
};

pub const REMEDIES: &[Remedy] =
    &[Remedy::once("uncordon-node", uncordon), Remedy::once("label-node", label)];

fn uncordon(advisor: &mut Advisor<'_>, finding: &Finding) -> Option<Fix> {
    let node = match finding.obstacles.first() {
        Some(obstacle) => advisor.trial.node_to_uncordon(obstacle.culprit?, obstacle.node)?,
        None => finding.node.filter(|node| advisor.cluster.nodes[*node].is_cordoned())?,
    };
    let name = advisor.cluster.nodes[node].name();
    let action = Action::Uncordon(ObjectRef::new(Kind::Node, "", name));
    Some(Fix::new(action, Cost::Safe, format!("uncordon {name}, if nothing needs it cordoned")))
}

fn label(advisor: &mut Advisor<'_>, finding: &Finding) -> Option<Fix> {
    let cluster = advisor.cluster;
    let mut obstacles = finding.obstacles.iter();
    let pod = obstacles.find(|o| o.cause.kind == ObstacleKind::ReplacementUnschedulable)?.culprit?;
    let node = &cluster.nodes[advisor.trial.node_to_label(pod)?];
    let wanted = cluster.templates[cluster.pods[pod].replacement].spec.node_selector.iter();
    let lacking = wanted.filter(|(key, _)| node.label(key).is_none());
    let edits =
        lacking.clone().map(|(key, value)| Edit::set(["metadata", "labels", key], value.as_str()));
    let action = Action::patch(
        cluster.objects,
        ObjectRef::new(Kind::Node, "", node.name()),
        edits.collect(),
    );
    let labels = lacking.map(|(key, value)| format!("{key}={value}")).join(",");
    let summary =
        format!("label {} with {labels}, if it can do that job: it has room", node.name());
    Some(Fix::new(action, Cost::Safe, summary))
}
