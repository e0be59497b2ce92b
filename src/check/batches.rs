//! The proposed batches, and how the user's tool can follow them.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Bounds, Next, Object, Request, describe::object};
use crate::{cluster::Cluster, plan, profile::Profile, scenario::Question, text::command};

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Proposal {
    /// Of `plan.batches`, once the plan is carried out.
    pub seconds: Bounds,
    pub one_at_a_time_seconds: Bounds,
    /// Of those that meet the same conditions, with the control plane first and single.
    pub best_even_width: usize,
    pub best_even_width_seconds: Bounds,
    /// Otherwise the times are those of the drains alone.
    pub includes_node_time: bool,
    /// Shorter rolls would take more service from these.
    pub limited_by: Vec<Object>,
    /// How to run the batches. It has no commands where the tool cannot follow them.
    pub run: Next,
    /// For the script's loop, where plain kubectl drains: the start of its commands.
    #[serde(skip)]
    pub kubectl: Option<String>,
}

fn run(
    cluster: &Cluster<'_>,
    question: &Question,
    found: &plan::Proposal,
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
    let batches = found.best.nodes.chunk_by(|a, b| a.batch == b.batch);
    let batches = batches
        .map(|batch| batch.iter().map(|own| cluster.nodes[own.node].name()).collect_vec())
        .collect_vec();
    let (control_plane, workers) = batches.split_at(found.control_plane.min(batches.len()));
    let runs = Profile::named(name)
        .ok()
        .and_then(|own| own.batch_runs(&control_plane.concat(), workers, request.hosts));
    let (commands, note) = runs.unwrap_or_default();
    Next { profile: Some(name.clone()), commands, note }
}

impl Proposal {
    pub(super) fn new(
        cluster: &Cluster<'_>,
        question: &Question,
        found: &plan::Proposal,
        request: &Request<'_>,
    ) -> Self {
        let flags = request.voice.kubectl.flags.iter().map(String::as_str);
        Self {
            seconds: (&found.best.timetable).into(),
            one_at_a_time_seconds: (&found.one_at_a_time.timetable).into(),
            best_even_width: found.best_even.width(),
            best_even_width_seconds: (&found.best_even.timetable).into(),
            includes_node_time: found.best.timetable.has_node_times,
            limited_by: found.limited_by.iter().map(object).collect(),
            run: run(cluster, question, found, request),
            kubectl: question
                .profile
                .is_none()
                .then(|| command(["kubectl"].into_iter().chain(flags))),
        }
    }
}
