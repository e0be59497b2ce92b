//! How long a whole roll takes, and how much of it fits a window.

use super::NodePrediction;
use crate::scenario::{Question, options::Seconds};

#[derive(Clone)]
struct Batch {
    nodes: usize,
    at_least: Seconds,
    at_most: Option<Seconds>,
}

#[derive(Clone)]
pub struct Timetable {
    batches: Vec<Batch>,
    /// Without them, it holds the drains alone.
    pub has_node_times: bool,
}

impl Timetable {
    /// A batch takes as long as its slowest node.
    pub fn new(question: &Question, nodes: &[NodePrediction]) -> Self {
        let (procedure, mut batches) = (&question.options.procedure, Vec::new());
        for own in nodes.chunk_by(|a, b| a.batch == b.batch) {
            // Nodes that are kept cordoned are upgraded together, after the last drain.
            let is_last = own.last() == nodes.last();
            let out = |node: &NodePrediction| {
                node.out.filter(|_| is_last || !procedure.keeps_cordoned).unwrap_or_default()
            };
            let least = own.iter().map(|node| node.at_least + out(node).least);
            batches.push(Batch {
                nodes: own.len(),
                // A tool that slides fills each place as soon as it is free.
                at_least: if procedure.slides { least.min() } else { least.max() }.unwrap_or(0),
                at_most: own
                    .iter()
                    .try_fold(0, |most, node| Some((node.at_most? + out(node).most).max(most))),
            });
        }
        Self { batches, has_node_times: nodes.iter().all(|node| node.out.is_some()) }
    }

    pub fn at_least(&self) -> Seconds {
        self.batches.iter().map(|own| own.at_least).sum()
    }

    /// `None` where some drain may never finish.
    pub fn at_most(&self) -> Option<Seconds> {
        self.batches.iter().map(|own| own.at_most).sum()
    }

    pub fn fits(&self, window: Seconds) -> bool {
        self.at_most().is_some_and(|most| most <= window)
    }

    /// How many nodes are done by then: for sure, and at best.
    pub fn nodes_within(&self, window: Seconds) -> [usize; 2] {
        let lengths: [fn(&Batch) -> Option<Seconds>; 2] =
            [|own| own.at_most, |own| Some(own.at_least)];
        lengths.map(|length| {
            let done = self.batches.iter().scan(0, |clock, own| {
                *clock += length(own)?;
                (*clock <= window).then_some(own.nodes)
            });
            done.sum()
        })
    }

    /// How many nodes each of several such windows is sure to hold. `None` where one batch may not fit.
    pub fn split(&self, window: Seconds) -> Option<Vec<usize>> {
        let (mut windows, mut left) = (Vec::new(), -1);
        for batch in &self.batches {
            let length = batch.at_most.filter(|most| *most <= window)?;
            if length > left {
                windows.push(0);
                left = window;
            }
            *windows.last_mut()? += batch.nodes;
            left -= length;
        }
        Some(windows)
    }
}
