//! A roll's batches and times, as a report gives them.

use itertools::Itertools;

use super::{Bounds, NodeCounts, Schedule};
use crate::{
    cluster::Cluster,
    drain::{NodePrediction, Timetable, longest_drain, safe_timeout},
    plan::Widths,
    scenario::Question,
    text::plain,
};

impl From<&Timetable> for Bounds {
    fn from(timetable: &Timetable) -> Self {
        Self { at_least: timetable.at_least(), at_most: timetable.at_most() }
    }
}

/// A batch takes as long as its slowest node.
pub fn of(question: &Question, nodes: &[NodePrediction], widths: Option<&Widths>) -> Schedule {
    let batches = || nodes.chunk_by(|a, b| a.batch == b.batch);
    let seconds = Bounds {
        at_least: batches().filter_map(|batch| batch.iter().map(|node| node.at_least).max()).sum(),
        at_most: batches().map(longest_drain).sum(),
    };
    let whole = Some(Timetable::new(question, nodes)).filter(|own| own.has_node_times);
    let done = whole.as_ref().zip(question.window).map(|(own, window)| own.nodes_within(window));
    let Widths { all, workers, worker_selector } = widths.cloned().unwrap_or_default();
    Schedule {
        seconds,
        upgrade_seconds: whole.as_ref().map(Bounds::from),
        nodes_in_window: done.map(|[at_least, at_most]| NodeCounts { at_least, at_most }),
        safe_timeout_seconds: safe_timeout(nodes),
        safe_max_unavailable: all.as_ref().map(|width| width.nodes),
        widths_tried: all.and_then(|width| width.tried),
        safe_worker_max_unavailable: workers.as_ref().map(|width| width.nodes),
        worker_widths_tried: workers.and_then(|width| width.tried),
        worker_selector: worker_selector.map(|selector| plain(&selector).into()),
    }
}

fn names(cluster: &Cluster<'_>, nodes: &[NodePrediction]) -> Vec<String> {
    nodes.iter().map(|own| plain(cluster.nodes[own.node].name()).into()).collect()
}

pub fn batches(cluster: &Cluster<'_>, nodes: &[NodePrediction]) -> Vec<Vec<String>> {
    nodes.chunk_by(|a, b| a.batch == b.batch).map(|batch| names(cluster, batch)).collect()
}

/// `None` where one window is enough, or no number of them is.
pub fn windows(cluster: &Cluster<'_>, mut nodes: &[NodePrediction]) -> Option<Vec<Vec<String>>> {
    let question = &cluster.scenario.question;
    let sizes =
        Timetable::new(question, nodes).split(question.window?).filter(|own| own.len() > 1)?;
    Some(
        sizes
            .into_iter()
            .filter_map(|size| Some(names(cluster, nodes.split_off(..size)?)))
            .collect_vec(),
    )
}
