//! Which nodes to drain, and in which order.

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;

use crate::objects::{Node, Objects, find, selector};
use crate::profile::Hosts;
use crate::scenario::{Choice, NodeOrder, Scenario};
use crate::suggest::did_you_mean;

pub fn bare_name(name: &str) -> &str {
    ["node/", "nodes/", "no/"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name)
}

fn named<'a>(objects: &'a Objects, name: &str, next_step: &str) -> Result<&'a Node> {
    let name = bare_name(name);
    let advice =
        || did_you_mean(name, objects.nodes.iter().map(|node| node.metadata.name.as_str()));
    find(&objects.nodes, "", name)
        .ok_or_else(|| anyhow!("the cluster has no node `{name}`{}: {next_step}", advice()))
}

/// The name that `--explain` was given, if the check drains that node.
pub fn checked<'n>(scenario: &Scenario, name: &'n str) -> Result<&'n str> {
    let name = bare_name(name);
    named(&scenario.objects, name, "`kubectl get nodes` lists them")?;
    ensure!(
        scenario.request.node_order.nodes.iter().any(|node| node == name),
        "--explain names {name}, which this check does not drain: add it to the nodes to check"
    );
    Ok(name)
}

pub fn node_order(
    objects: &Objects,
    names: &[String],
    labels: Option<&str>,
    hosts: Option<&Hosts>,
) -> Result<NodeOrder> {
    let mut nodes: Vec<&Node> = match (names, hosts) {
        ([], None) => objects
            .nodes
            .iter()
            .map(|node| &**node)
            .sorted_by_key(|node| !node.is_control_plane())
            .collect(),
        ([], Some(Hosts { control_plane, workers, .. })) => {
            let next_step =
                "the inventory lists it, so check kube_override_hostname and the context";
            control_plane
                .iter()
                .chain(workers)
                .map(|name| named(objects, name, next_step))
                .try_collect()?
        }
        _ => names
            .iter()
            .map(|name| named(objects, name, "`kubectl get nodes` lists them"))
            .try_collect()?,
    };
    if let Some(labels) = labels {
        let selector = selector::parse(labels).map_err(|cause| anyhow!("--selector: {cause}"))?;
        nodes.retain(|node| selector.matches(&node.metadata.labels));
        ensure!(
            !nodes.is_empty(),
            "no node matches the selector `{labels}`: `kubectl get nodes --show-labels` shows their labels"
        );
    }
    match (&nodes[..], hosts) {
        ([], Some(_)) => bail!("this inventory drains no node: check its groups, and drain_nodes"),
        ([], None) => bail!("there is no node to check: add the nodes to the snapshot"),
        _ => {}
    }
    let goes_alone = |node: &&&Node| {
        hosts.map_or(node.is_control_plane(), |hosts| {
            hosts.control_plane.iter().any(|name| node.metadata.name == name.as_str())
        })
    };
    let nodes = nodes.into_iter().unique_by(|node| &node.metadata.name).collect_vec();
    let choice = match (names, hosts, labels) {
        ([_, ..], ..) => Choice::Names,
        (_, Some(_), _) => Choice::Inventory,
        (_, _, Some(labels)) => Choice::Labels(labels.into()),
        _ => Choice::All,
    };
    Ok(NodeOrder {
        done: None,
        choice,
        control_plane: nodes.iter().take_while(goes_alone).count(),
        nodes: nodes.iter().map(|node| node.metadata.name.to_string()).collect(),
    })
}
