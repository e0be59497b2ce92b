//! Where an upgrade that stopped has left the cluster, and how to go on.

use itertools::Itertools;

use super::run::CheckContext;
use crate::cluster::{Cluster, NodeId};
use crate::drain::ResolvedRollout;
use crate::objects::Release;
use crate::plan::Kubectl;
use crate::profile::{CommandContext, Profile};
use crate::scenario::options::DrainOptions;
use crate::scenario::{Done, DrainRequest, NodeOrder};
use crate::text::plain;

const KUBEADM: &str = "kubeadm";

/// `report/json/` says what the fields mean.
pub struct Resume {
    pub version: Option<String>,
    pub done: Vec<String>,
    pub cordoned: Vec<Cordoned>,
    pub next: Vec<Next>,
}

pub struct Cordoned {
    pub node: String,
    pub done: bool,
    pub pods_left: usize,
    pub uncordon: String,
}

/// The commands with which one tool goes on.
pub struct Next {
    pub profile: Option<String>,
    pub commands: Vec<String>,
    pub note: Option<String>,
}

fn cordoned(rollout: &ResolvedRollout<'_>, done: &Done, kubectl: &Kubectl) -> Vec<Cordoned> {
    let cluster = rollout.cluster;
    let of_node = |id: NodeId| {
        let (node, done) = (&cluster.nodes[id], rollout.places[id].is_none());
        let is_left = |pod: &&_| !done && rollout.treatment_on(id, **pod, true).is_evicted;
        node.is_cordoned().then(|| Cordoned {
            node: plain(node.name()).into(),
            done,
            pods_left: node.pods.iter().filter(is_left).count(),
            uncordon: kubectl.on_node("uncordon", node.name(), &[]),
        })
    };
    done.nodes
        .iter()
        .filter_map(|name| cluster.node_named(name))
        .chain(rollout.nodes())
        .filter_map(of_node)
        .collect()
}

/// The manual's steps for the next node.
/// Upstream: kubernetes/website .../kubeadm/kubeadm-upgrade.md.
fn with_kubeadm(
    cluster: &Cluster<'_>,
    node: &str,
    options: &DrainOptions,
    done: &Done,
    kubectl: &Kubectl,
) -> Next {
    let is_control_plane =
        cluster.node_named(node).is_some_and(|id| cluster.nodes[id].object.is_control_plane());
    let upgrade = match done.release {
        _ if !is_control_plane || cluster.has_applied_upgrade() => "kubeadm upgrade node".into(),
        Some(release @ Release { patch: Some(_), .. }) => {
            format!("kubeadm upgrade apply v{release}")
        }
        Some(release) => format!("kubeadm upgrade apply v{release}.PATCH"),
        None => "kubeadm upgrade apply VERSION".into(),
    };
    let mut note = format!(
        "Run the first on {}, with the new kubeadm. Install the new kubelet there and restart it before the uncordon. Then run `kubeadm upgrade node` and the same steps for each further node.",
        plain(node)
    );
    if options.procedure.tool.is_none() {
        note += " If kubespray or epicli runs kubeadm for you, name it with --profile, and go on with its command instead.";
    }
    let commands =
        vec![upgrade, kubectl.drain(node, &options.flags), kubectl.on_node("uncordon", node, &[])];
    Next { profile: Some(KUBEADM.into()), commands, note: Some(note) }
}

fn next(
    cluster: &Cluster<'_>,
    parts: &[(&NodeOrder, &DrainOptions)],
    done: &Done,
    context: &CheckContext<'_>,
) -> Option<Next> {
    let (first, options) = *parts.first()?;
    let nodes = parts.iter().flat_map(|(order, _)| &order.nodes).map(String::as_str).collect_vec();
    let is_by_hand = match options.procedure.family() {
        Some(tool) => {
            tool == KUBEADM
                && !context
                    .renderer
                    .rules
                    .profiles
                    .of(&options.procedure)
                    .is_some_and(Profile::has_own_resume_commands)
        }
        None => done.release.is_some() && cluster.kubeadm.does_upgrade,
    };
    if is_by_hand {
        return Some(with_kubeadm(
            cluster,
            nodes.first()?,
            options,
            done,
            &context.renderer.kubectl,
        ));
    }
    let Some(profile) = context.renderer.rules.profiles.of(&options.procedure) else {
        let note = (nodes.len() > 1)
            .then(|| "Then upgrade and uncordon it, and do the same for the others.".into());
        let commands = vec![context.renderer.kubectl.drain(nodes.first()?, &options.flags)];
        return Some(Next { profile: None, commands, note });
    };
    let mut nodes = nodes;
    // A host that is upgraded without a drain is in no node order.
    if let Some(all) = context.hosts {
        let is_left = |node: &&String| {
            let is_drained = all.control_plane.contains(node) || all.workers.contains(node);
            if is_drained { nodes.contains(&node.as_str()) } else { !done.nodes.contains(node) }
        };
        nodes =
            all.names.iter().map(|(_, node)| node).filter(is_left).map(String::as_str).collect();
    }
    let command_context = CommandContext { objects: cluster.objects, inventory: context.hosts };
    let commands =
        profile.resume_commands(nodes, first.width(&options.procedure), &command_context);
    Some(Next {
        commands,
        note: profile.resume_note().map(String::from),
        profile: Some(profile.name.clone()),
    })
}

/// `planned` is the drain with the plan's settings, which the commands to go on must have.
pub fn of(
    rollout: &ResolvedRollout<'_>,
    planned: &DrainRequest,
    context: &CheckContext<'_>,
) -> Option<Resume> {
    let (done, kubectl) = (rollout.request.node_order.done.as_ref()?, &context.renderer.kubectl);
    let mut by_tool = planned.parts().into_group_map_by(|(_, options)| &options.procedure.tool);
    let tools = planned.parts().filter_map(|(_, options)| by_tool.remove(&options.procedure.tool));
    Some(Resume {
        version: done.version.clone(),
        done: done.nodes.iter().map(|name| plain(name).into()).collect(),
        cordoned: cordoned(rollout, done, kubectl),

        next: tools.filter_map(|parts| next(rollout.cluster, &parts, done, context)).collect(),
    })
}
