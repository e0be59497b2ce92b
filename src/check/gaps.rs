//! What a report must own up to not having checked.

use anyhow::Result;
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    cluster::{Cluster, Health},
    objects::{self, Objects, RawFields},
    rules::Rules,
    source::losses,
    text::plain,
};

#[derive(Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Gap {
    pub message: String,
    /// The command that fetches what is missing.
    #[serde(skip)]
    pub command: Option<String>,
    /// What is missing, as a headline names it.
    #[serde(skip)]
    pub topics: Vec<String>,
}

impl Gap {
    fn new(topic: &str, message: &str) -> Self {
        Self { message: plain(message).into(), command: None, topics: vec![topic.into()] }
    }

    fn of(gap: &objects::Gap, objects: &Objects) -> Self {
        Self {
            message: plain(&gap.message).into(),
            command: gap.command.as_deref().map(|command| plain(command).into()),
            topics: gap.topics(objects).iter().map(|topic| plain(topic).into()).collect(),
        }
    }
}

/// The gravest first.
pub fn of_input(objects: &Objects) -> Vec<Gap> {
    let is_lesser = |gap: &&objects::Gap| !gap.kinds.iter().any(|kind| kind.is_essential());
    let gaps =
        objects.origin.gaps.iter().sorted_by_key(|gap| (is_lesser(gap), gap.kinds.is_empty()));
    gaps.map(|gap| Gap::of(gap, objects)).collect()
}

/// `cluster` is as it was read, since a manifest shows nothing of what the cluster has.
pub fn all(cluster: &Cluster<'_>, rules: &Rules) -> Result<Vec<Gap>> {
    let objects = cluster.objects;
    let mut gaps = of_input(objects);
    gaps.extend(losses::holes(objects).iter().map(|(topic, words, names)| {
        Gap::new(topic, &format!("{words}: {}.", cluster.scenario.question.listed(names, 5)))
    }));
    gaps.extend(uncovered_pods(cluster));
    gaps.extend(unlisted_nodes(cluster));
    gaps.extend(losses::kinds_not_asked_for(objects).iter().map(|gap| Gap::of(gap, objects)));
    if objects.origin.is_reduced && rules.raw_fields()? != RawFields::default() {
        let message = "A saved snapshot keeps only the fields that built-in rules need, so your rules may not see all that they read.";
        gaps.push(Gap::new("fields that your rules read", message));
    }
    Ok(gaps)
}

fn uncovered_pods(cluster: &Cluster<'_>) -> Option<Gap> {
    let short = cluster.budgets.iter().filter(|budget| budget.counts_unread_pods() > 0);
    let names = short.map(|own| format!("{}/{}", own.namespace(), own.name())).collect_vec();
    let message = format!(
        "These budgets count pods that were not read, or that lack their labels: {}.",
        cluster.scenario.question.listed(&names, 5)
    );
    (!names.is_empty()).then(|| Gap::new("some pods", &message))
}

fn unlisted_nodes(cluster: &Cluster<'_>) -> Option<Gap> {
    let adrift = (cluster.pods.iter())
        .filter(|pod| pod.node.is_none() && pod.health == Health::Ready && !pod.is_terminating);
    let names = adrift.map(|pod| pod.object.spec.node_name.as_str()).sorted().dedup().collect_vec();
    let message = format!(
        "Pods are running on nodes that were not read, and so were not drained: {}.",
        cluster.scenario.question.listed(&names, 5)
    );
    (!names.is_empty()).then(|| Gap::new("some nodes", &message))
}
