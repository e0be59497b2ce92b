//! The order in which nodes are drained, and which of them together.

use super::options::Procedure;
use crate::objects::Release;

/// The nodes to drain, in order.
#[derive(Clone, Debug, Default)]
pub struct NodeOrder {
    pub nodes: Vec<String>,
    /// The first so many are control plane nodes.
    pub control_plane: usize,
    pub choice: Choice,
    /// Under `--resume`.
    pub done: Option<Done>,
}

/// The nodes that an earlier upgrade has dealt with, and that are left out.
#[derive(Clone, Debug)]
pub struct Done {
    pub nodes: Vec<String>,
    /// The Kubernetes release that the upgrade goes to, where that is known and shows what is done.
    pub release: Option<Release>,
    /// That release or the new OS image, in words. `None` where no node is ahead of another.
    pub version: Option<String>,
}

/// How the user chose the nodes.
#[derive(Clone, Debug, Default)]
pub enum Choice {
    #[default]
    All,
    Labels(String),
    Names,
    Inventory,
}

impl NodeOrder {
    pub fn batches(&self, procedure: &Procedure) -> impl Iterator<Item = &[String]> {
        let (alone, together) = self.nodes.split_at(self.alone(procedure).min(self.nodes.len()));
        alone.chunks(1).chain(together.chunks(self.width(procedure)))
    }

    /// How many of the first nodes go one at a time, whatever the width.
    pub fn alone(&self, procedure: &Procedure) -> usize {
        if procedure.control_plane_alone { self.control_plane } else { 0 }
    }

    /// How many nodes could be drained together at the most.
    pub fn widest(&self, procedure: &Procedure) -> usize {
        self.nodes.len().saturating_sub(self.alone(procedure)).max(1)
    }

    pub fn width(&self, procedure: &Procedure) -> usize {
        let widest = self.widest(procedure) as i64;
        let width = match procedure.surge.sets_width {
            true => procedure.max_unavailable.of(widest),
            false => procedure.max_unavailable.rounded_down(widest),
        };
        width.clamp(1, widest) as usize
    }
}
