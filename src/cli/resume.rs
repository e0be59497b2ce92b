//! `--resume`: which nodes an upgrade that stopped has finished with.

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::drain_args::ResolvedDrain;
use crate::objects::{Node, Objects, Release, find};
use crate::profile::DoneBy;
use crate::scenario::{Done, NodeOrder};
use crate::text::{listed, plain};

/// The release that the nodes are being taken to, where the cluster leaves no doubt of it.
/// `None` where nothing has been upgraded.
fn release_under_way(objects: &Objects, in_order: &[&Node]) -> Result<Option<Release>> {
    let kubelets = objects.nodes.iter().filter_map(|node| node.release()).sorted().dedup();
    let kubelets = kubelets.collect_vec();
    let Some((&oldest, &newest)) = kubelets.first().zip(kubelets.last()) else { return Ok(None) };
    let static_pod =
        objects.nodes.iter().filter_map(|node| objects.api_server_release(&node.metadata.name));
    let static_pod = static_pod.max();
    // By hand, kubeadm upgrades the API server ahead of the first kubelet.
    if static_pod > Some(newest) {
        return Ok(static_pod);
    }
    if oldest == newest {
        return Ok(None);
    }
    let is_clear = if oldest.version < newest.version {
        let server = objects.origin.server_version.as_deref().and_then(Release::parse);
        let on_newest_minor = kubelets.iter().filter(|own| own.version == newest.version).count();
        on_newest_minor == 1 && server.is_none_or(|server| server.version <= newest.version)
    } else {
        // Patch versions drift as nodes are added. Only the start of the upgrade's order is no drift.
        let is_new = |node: &&&Node| node.release() == Some(newest);
        in_order.first().is_some_and(|first| first.is_control_plane() && is_new(&first))
            && in_order.iter().skip_while(is_new).all(|node| !is_new(&node))
    };
    ensure!(
        is_clear,
        "the kubelets are on {}, which does not show what the upgrade goes to: name that release with --to-version",
        listed(&kubelets.iter().map(Release::to_string).collect_vec(), 5)
    );
    Ok(Some(newest))
}

/// Such as `Talos (v1.9.2)`. Upstream: siderolabs/talos pkg/machinery/version/os-release.go.
fn os_release(node: &Node) -> Option<Release> {
    let (_, version) = node.status.node_info.os_image.split_once('(')?;
    Release::parse(version.trim_end_matches(')'))
}

fn done_by_os_image(objects: &Objects, in_order: &[&Node]) -> Done {
    let with_release = objects.nodes.iter().filter_map(|node| Some((os_release(node)?, node)));
    let range = with_release.minmax_by_key(|(release, _)| *release).into_option();
    let newest = range.filter(|(oldest, newest)| oldest.0 < newest.0).map(|(_, newest)| newest);
    let is_done = |node: &&&Node| newest.is_some_and(|(own, _)| os_release(node) == Some(own));
    Done {
        nodes: in_order.iter().filter(is_done).map(|node| node.metadata.name.to_string()).collect(),
        release: None,
        version: newest.map(|(_, node)| plain(&node.status.node_info.os_image).into()),
    }
}

fn done_by_kubelet(
    objects: &Objects,
    in_order: &[&Node],
    target: Option<Release>,
    done_by: DoneBy,
) -> Result<Done> {
    let release = match target {
        Some(target) => Some(target),
        None => release_under_way(objects, in_order)?,
    };
    let is_done = |node: &&&Node| {
        let (kubelet, components) =
            (node.release(), objects.component_releases(&node.metadata.name));
        let is_unfinished = done_by == DoneBy::KubeletAndUncordon && node.spec.unschedulable;
        release.zip(kubelet).is_some_and(|(release, own)| release.takes_in(own))
            && components.iter().all(|component| Some(*component) >= kubelet)
            && !is_unfinished
    };
    Ok(Done {
        nodes: in_order.iter().filter(is_done).map(|node| node.metadata.name.to_string()).collect(),
        release,
        version: release.map(|release| release.to_string()),
    })
}

/// Leaves out the nodes that are done, by what the upgrade tool changes on a node.
pub fn remaining(
    objects: &Objects,
    node_order: NodeOrder,
    target: Option<Release>,
    drain: &ResolvedDrain,
) -> Result<NodeOrder> {
    let in_order = node_order.nodes.iter().filter_map(|name| find(&objects.nodes, "", name));
    let in_order: Vec<&Node> = in_order.collect();
    let profile = drain.drainer.profile_for(objects, &node_order)?;
    let done = match profile.map(|profile| (profile.done_by(), &profile.name)) {
        Some((DoneBy::Nothing, tool)) => bail!(
            "{tool} changes nothing that shows which nodes are done: leave out --resume, and name the remaining nodes"
        ),
        Some((DoneBy::OsImage, _)) => done_by_os_image(objects, &in_order),
        Some((done_by, _)) => done_by_kubelet(objects, &in_order, target, done_by)?,
        None => done_by_kubelet(objects, &in_order, target, DoneBy::Kubelet)?,
    };

    let is_left = |name: &&String| !done.nodes.contains(name);
    let control_plane =
        node_order.nodes.iter().take(node_order.control_plane).filter(is_left).count();
    let nodes = node_order.nodes.iter().filter(is_left).cloned().collect_vec();
    if let Some(version) = done.version.as_ref().filter(|_| nodes.is_empty()) {
        let next_step = match done.release {
            Some(Release { patch: None, .. }) => {
                "for an upgrade within that version, give --to-version with its patch number"
            }
            Some(_) => "leave out --resume, or give the --to-version that you mean",
            None => "leave out --resume",
        };
        let last = profile.and_then(|profile| profile.last_command(drain.hosts.as_ref()));
        let last = last.map(|command| {
            format!("\nIf the upgrade stopped after its last node, run:\n{command}")
        });
        bail!(
            "no node is left to check, since each one that gets drained is on {version} already: {next_step}{}",
            last.unwrap_or_default()
        );
    }
    Ok(NodeOrder { nodes, control_plane, done: Some(done), ..node_order })
}
