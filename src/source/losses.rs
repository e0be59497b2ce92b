//! What the objects themselves show to be missing, wherever they came from.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::gaps::{FIELDS, Missing, TAKE_SNAPSHOT, any_of, plurals};
use crate::objects::{Gap, Kind, Node, NodeStatus, Objects, Pod, PodStatus, within};

/// Controllers give these to their pods.
const MARKS_OF_AN_OWNER: [&str; 2] = ["pod-template-hash", "controller-revision-hash"];

fn all<T>(objects: &[std::sync::Arc<T>], lacks: impl Fn(&T) -> bool) -> bool {
    !objects.is_empty() && objects.iter().all(|object| lacks(object))
}

/// `kubectl neat` and its like leave manifests, in which no pod is on any node.
pub fn refuse_if_stripped(objects: &Objects) -> Result<()> {
    let Objects { nodes, pods, controllers, .. } = objects;
    let of_kind =
        |kind: Kind| controllers.iter().filter(move |controller| controller.kind == kind.name());
    let should_have_owners = controllers.iter().any(|controller| controller.counted() > 0)
        || pods
            .iter()
            .any(|pod| MARKS_OF_AN_OWNER.iter().any(|key| pod.metadata.label(key).is_some()));
    let mut namespaces = pods.chunk_by(|a, b| a.metadata.namespace == b.metadata.namespace);
    let is_nowhere = |pod: &Pod| pod.spec.node_name.is_empty();
    let symptoms = [
        (
            "the status of nodes",
            !pods.is_empty() && all(nodes, |node| node.status == NodeStatus::default()),
        ),
        (
            "the status of pods",
            namespaces.any(|pods| all(pods, |pod| pod.status == PodStatus::default())),
        ),
        (
            "the node names of pods",
            pods.iter().any(|pod| is_nowhere(pod) && pod.status.phase == "Running")
                || all(pods, |pod| is_nowhere(pod) && pod.status.phase.is_empty()),
        ),
        (
            "the owners of pods",
            should_have_owners && all(pods, |pod| pod.metadata.owner_references.is_empty()),
        ),
        (
            "the owners of ReplicaSets",
            of_kind(Kind::Deployment).any(|controller| controller.counted() > 0)
                && of_kind(Kind::ReplicaSet)
                    .map(|controller| controller.metadata.owner_references.is_empty())
                    .all_equal_value()
                    == Ok(true),
        ),
    ];
    let stripped = symptoms.iter().filter(|(_, shows)| *shows).map(|(what, _)| what).join(", ");
    ensure!(
        stripped.is_empty(),
        "the objects were stripped, as by `kubectl neat`, and lack what a drain depends on: \
         {stripped}\n  to get them whole, without secrets: {TAKE_SNAPSHOT}"
    );
    Ok(())
}

/// Names a namespace in which a workload or a budget counts pods, and none was read.
pub fn namespace_without_pods(objects: &Objects) -> Option<String> {
    let controllers = objects.controllers.iter().filter(|controller| controller.counted() > 0);
    let budgets = (objects.budgets.iter())
        .filter(|budget| budget.status.as_ref().is_some_and(|status| status.current_healthy > 0));
    let empty = (controllers.map(|controller| &controller.metadata.namespace))
        .chain(budgets.map(|budget| &budget.metadata.namespace))
        .find(|name| within(&objects.pods, name).is_empty())?;
    Some(format!("`{}` has running workloads, but no pods", empty.escape_debug()))
}

/// The kinds that a plain list was never asked for: every cluster has them, or other objects name them.
pub fn kinds_not_asked_for(objects: &Objects) -> Vec<Gap> {
    let origin = &objects.origin;
    let is_unmentioned = |kind: &Kind| {
        !origin.collected.contains(kind) && !origin.gaps.iter().any(|gap| gap.kinds.contains(kind))
    };
    let mut named: BTreeSet<Kind> =
        objects.missing_owners().iter().map(|(kind, ..)| *kind).collect();
    let mut volumes = objects.pods.iter().flat_map(|pod| pod.spec.volumes.iter());
    let has_claims = volumes.any(|volume| !volume.details.claim_name.is_empty());
    named.extend(has_claims.then_some(Kind::PersistentVolumeClaim));
    let is_bound = objects.claims.iter().any(|claim| !claim.spec.volume_name.is_empty());
    named.extend(is_bound.then_some(Kind::PersistentVolume));

    let gap = |kinds: Vec<Kind>, words: fn(&[Kind]) -> String| {
        let kinds = kinds.into_iter().filter(is_unmentioned).collect_vec();
        let message = format!("The snapshot has no {}", words(&kinds));
        (!kinds.is_empty()).then(|| Gap::lesser(kinds, message, TAKE_SNAPSHOT.into()))
    };
    let gaps = [
        gap(named.into_iter().collect(), |kinds| {
            format!("{}, though other objects name some.", any_of(kinds))
        }),
        gap(vec![Kind::Namespace, Kind::PriorityClass, Kind::Service], |kinds| {
            let kinds = plurals(kinds).replace(',', ", ");
            format!("{kinds}, so what admission would refuse was checked only in part.")
        }),
        gap(vec![Kind::ServiceAccount], |_| {
            "serviceaccounts, and may lack admission policies, runtime classes, storage classes and \
             volume attachments."
                .into()
        }),
    ];
    gaps.into_iter().flatten().collect()
}

/// Objects or fields that are missing from a kind that was read.
pub struct Hole {
    /// As a headline names it.
    pub topic: &'static str,
    /// The start of a sentence, which `names` end.
    pub lead: &'static str,
    pub names: Vec<String>,
    pub missing: Vec<Missing>,
}

pub fn holes(objects: &Objects) -> Vec<Hole> {
    let is_read = |kind: Kind| objects.origin.collected.contains(&kind);
    let has_all_pods =
        is_read(Kind::Pod) && !objects.origin.gaps.iter().any(Gap::is_of_some_namespaces);
    let short = objects.short_of_pods().into_iter().filter(|_| has_all_pods);
    let owners =
        objects.missing_owners().into_iter().filter(|(kind, ..)| is_read(*kind)).collect_vec();
    let has_accounts = objects.kinds().contains(&Kind::ServiceAccount);
    let is_void = |name: &&str| {
        within(&objects.pods, name).is_empty()
            && !objects.has(Kind::ServiceAccount, name, "default")
    };
    let namespaces = (objects.namespaces.iter())
        .filter(|namespace| {
            has_all_pods && has_accounts && namespace.metadata.deletion_timestamp.is_none()
        })
        .map(|namespace| namespace.metadata.name.as_str());
    let holes = [
        Hole {
            topic: "some pods",
            lead: "These count pods that were not read",
            names: short
                .map(|controller| {
                    format!(
                        "{} {}/{}",
                        controller.kind, controller.metadata.namespace, controller.metadata.name
                    )
                })
                .collect(),
            missing: vec![Missing::Kind(Kind::Pod)],
        },
        Hole {
            topic: "some workloads",
            lead: "These own others, and were not read",
            names: owners
                .iter()
                .map(|(kind, namespace, name)| format!("{} {namespace}/{name}", kind.name()))
                .collect(),
            missing: owners.iter().map(|(kind, ..)| Missing::Kind(*kind)).unique().collect(),
        },
        Hole {
            topic: "some namespaces",
            lead: "Nothing was read from these namespaces, not even their ServiceAccount",
            names: namespaces.filter(is_void).map(String::from).collect(),
            missing: vec![Missing::Kind(Kind::Namespace)],
        },
        Hole {
            topic: "some fields",
            lead: "These fields were stripped",
            names: stripped_fields(objects),
            missing: vec![Missing::Resource(FIELDS.into())],
        },
    ];
    holes.into_iter().filter(|hole| !hole.names.is_empty()).collect()
}

fn stripped_fields(Objects { nodes, pods, .. }: &Objects) -> Vec<String> {
    let any_pod = |lacks: fn(&Pod) -> bool| pods.iter().any(|pod| lacks(pod));
    let each_node = |lacks: fn(&Node) -> bool| all(nodes, lacks);
    let symptoms = [
        ("the labels of nodes", each_node(|node| node.metadata.labels.is_empty())),
        ("the conditions of nodes", each_node(|node| node.status.conditions.is_empty())),
        ("what nodes can allocate", each_node(|node| node.status.allocatable.is_empty())),
        ("the containers of pods", any_pod(|pod| pod.spec.containers.is_empty())),
        ("the phase of pods", any_pod(|pod| pod.status.phase.is_empty())),
        (
            "the conditions of pods",
            any_pod(|pod| pod.status.phase == "Running" && pod.status.conditions.is_empty()),
        ),
        (
            "the labels of pods",
            all(pods, |pod| pod.metadata.labels.is_empty())
                && any_pod(|pod| pod.metadata.controller().is_some()),
        ),
    ];
    symptoms.into_iter().filter(|(_, shows)| *shows).map(|(what, _)| what.into()).collect()
}
