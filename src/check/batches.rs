//! The proposed batches, and how the user's tool can follow batches.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Bounds, Next, Object, Request, describe::object, schedule};
use crate::{cluster::Cluster, drain::NodePrediction, plan, profile::Profile, scenario::Question};

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Proposal {
    /// Of `plan.batches`, once the plan is carried out.
    pub seconds: Bounds,
    pub one_at_a_time_seconds: Bounds,
    /// One node at a time is a go only in another order than the given one, and is measured in that.
    pub reordered: bool,
    /// Of those that meet the same conditions, with the control plane first and single.
    pub best_even_width: usize,
    pub best_even_width_seconds: Bounds,
    /// Otherwise the times are those of the drains alone.
    pub includes_node_time: bool,
    /// Shorter rolls would take more service from these.
    pub limited_by: Vec<Object>,
    pub bolder: Option<Bolder>,
}

/// A shorter roll that is a go too. It brings no new outage and costs no majority, but some workloads
/// fall lower, or are short of pods for longer.
#[derive(Serialize, JsonSchema)]
pub struct Bolder {
    pub batches: Vec<Vec<String>>,
    pub seconds: Bounds,
    /// How many.
    pub workloads: usize,
}

/// How to run these batches. It has no commands where the tool cannot follow them.
pub fn run(
    cluster: &Cluster<'_>,
    question: &Question,
    nodes: &[NodePrediction],
    request: &Request<'_>,
) -> Next {
    let Some(name) = &question.profile else {
        let note = "That is the script of -o script. It drains each batch, runs UPGRADE-COMMAND with each node's name as the last argument, and uncordons the batch once it is Ready.";
        return Next {
            profile: None,
            commands: vec!["bash plan.sh roll UPGRADE-COMMAND".into()],
            note: Some(note.into()),
        };
    };
    let batches = nodes
        .chunk_by(|a, b| a.batch == b.batch)
        .map(|batch| batch.iter().map(|own| cluster.nodes[own.node].name()).collect_vec());
    let batches = batches.collect_vec();
    let listed = &question.itinerary.nodes
        [..question.itinerary.control_plane.min(question.itinerary.nodes.len())];
    let alone = batches
        .iter()
        .take_while(|own| matches!(own[..], [only] if listed.iter().any(|name| name == only)))
        .count();
    let (control_plane, others) = batches.split_at(alone);
    // A command for the whole control plane must not reach a node that was left out.
    let is_whole = alone
        == request.hosts.map_or(
            cluster.objects.nodes.iter().filter(|own| own.is_control_plane()).count(),
            |own| own.control_plane.len(),
        );
    let (control_plane, others) =
        if is_whole { (control_plane.concat(), others) } else { (Vec::new(), &batches[..]) };
    let runs = Profile::named(name)
        .ok()
        .and_then(|own| own.batch_runs(&control_plane, others, request.hosts));
    let (commands, note) = runs.unwrap_or_default();
    Next { profile: Some(name.clone()), commands, note }
}

impl Proposal {
    pub(super) fn new(cluster: &Cluster<'_>, found: &plan::Proposal) -> Self {
        Self {
            seconds: (&found.best.timetable).into(),
            one_at_a_time_seconds: (&found.one_at_a_time.timetable).into(),
            reordered: found.is_reordered,
            best_even_width: found.best_even.width(),
            best_even_width_seconds: (&found.best_even.timetable).into(),
            includes_node_time: found.best.timetable.has_node_times,
            limited_by: found.limited_by.iter().map(object).collect(),
            bolder: found.bolder.as_ref().map(|own| Bolder {
                batches: schedule::batches(cluster, &own.nodes),
                seconds: (&own.timetable).into(),
                workloads: own.lowered,
            }),
        }
    }
}
