//! How the user's tool can follow given or proposed batches.

use super::{CheckContext, Next};
use crate::cluster::Cluster;
use crate::profile::CommandContext;
use crate::scenario::DrainRequest;

/// How to run these batches. It has no commands where the tool cannot follow them.
pub fn run(
    cluster: &Cluster<'_>,
    request: &DrainRequest,
    batches: &[Vec<&str>],
    context: &CheckContext<'_>,
) -> Next {
    let Some(name) = &request.profile else {
        let note = "Save plan.sh with -o script=plan.sh. It waits until each batch is a go, drains it, runs UPGRADE-COMMAND with each node's name as the last argument, uncordons the batch once it is Ready, and waits for the evicted workloads.";
        return Next {
            profile: None,
            commands: vec!["bash plan.sh roll UPGRADE-COMMAND".into()],
            note: Some(note.into()),
        };
    };

    let listed = &request.node_order.nodes
        [..request.node_order.control_plane.min(request.node_order.nodes.len())];
    let alone = batches
        .iter()
        .take_while(|batch| matches!(batch[..], [only] if listed.iter().any(|name| name == only)))
        .count();
    let (control_plane, others) = batches.split_at(alone);
    // A command for the whole control plane must not reach a node that was left out.
    let is_whole = alone
        == context.hosts.map_or(
            cluster.objects.nodes.iter().filter(|node| node.is_control_plane()).count(),
            |hosts| hosts.control_plane.len(),
        );
    let (control_plane, others) =
        if is_whole { (control_plane.concat(), others) } else { (Vec::new(), batches) };
    let command_context = CommandContext { objects: cluster.objects, inventory: context.hosts };
    let profile = context.renderer.rules.profiles.of(&request.options.procedure);
    let runs = (profile.filter(|profile| profile.name == *name))
        .and_then(|profile| profile.batch_commands(&control_plane, others, &command_context));
    let (commands, note) = runs.unwrap_or_default();
    Next { profile: Some(name.clone()), commands, note }
}
