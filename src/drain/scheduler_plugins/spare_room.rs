//! How much room is left for a pod, or how much it lacks.

use super::node_resources::shortage;
use super::occupancy::{Occupancy, Resident};
use super::topology::NodeAccess;
use super::volume_limits::Resource;
use crate::cluster::{NodeId, TemplateId};
use crate::drain::outcome::Lack;
use crate::objects::Text;

/// Room is ample where this many nodes fit.
const AMPLE_NODES: usize = 32;
/// For a pod without rivals, also where those that fit could take a whole node's worth of such pods,
const AMPLE_SHARE: f64 = 1.0;
/// or where no node is too full, and those that fit could each take this share of a node.
const AMPLE_SHARE_OF_EACH: f64 = 0.25;
/// In a roomy cluster, these few settle it.
const FIRST_NODES: usize = 4;

/// Room is nearly gone where less than this share of a node is left, or places for no more such pods than this,
const SCARCE_SHARE: f64 = 0.4;
const SCARCE_PLACES: i64 = 2;
/// or, for a pod with rivals, where no more nodes fit than this.
const SCARCE_NODES: usize = 3;

/// The room of a pod for which it is not ample.
pub struct ScantRoom {
    /// In whole nodes.
    pub spare: f64,
    pub is_nearly_gone: bool,
}

/// No sum of requests is lost in this, and a wider division would be slow.
fn narrow(amount: i128) -> i64 {
    i64::try_from(amount.max(0)).unwrap_or(i64::MAX)
}

impl Occupancy<'_> {
    /// How many such pods the node has room for, once `taken` is there too.
    fn places(&self, template: TemplateId, node: NodeId, taken: &[(usize, i128)]) -> i64 {
        let places = |&(column, amount): &(usize, i128)| {
            let taken =
                taken.iter().find(|(other, _)| *other == column).map_or(0, |(_, amount)| *amount);
            narrow(self.free.of(node)[column] - taken) / narrow(amount).max(1)
        };
        self.placement.needs[template].demand.iter().map(places).min().unwrap_or(0)
    }

    /// How many places a pod of `victim` loses if this one goes to the node.
    pub fn places_taken(&self, template: TemplateId, victim: TemplateId, node: NodeId) -> i64 {
        let after = self.places(victim, node, &self.placement.needs[template].demand);
        if self.placement.reaches(victim, node) {
            self.places(victim, node, &[]) - after
        } else {
            0
        }
    }

    fn share_of(&self, node: NodeId, column: usize, amount: i128) -> f64 {
        narrow(amount) as f64 / narrow(self.placement.allocatable.of(node)[column]).max(1) as f64
    }

    /// The share of the node that such pods could still fill.
    fn spare_share(&self, template: TemplateId, node: NodeId) -> f64 {
        let demand = self.placement.needs[template].demand.iter();
        let share =
            demand.map(|&(column, amount)| self.share_of(node, column, amount)).fold(0.0, f64::max);
        share * self.places(template, node, &[]) as f64
    }

    /// The nodes that would take the pod, but for the room that other pods hold.
    fn too_full(&self, template: TemplateId) -> impl Iterator<Item = NodeId> {
        let (demand, ceilings) =
            (&self.placement.needs[template].demand, self.spread_ceilings(template));
        self.placement.nodes_in_reach(template).filter(move |&node| {
            shortage(demand, self.free.of(node)).is_some()
                && self.access[node] == NodeAccess::Open
                && shortage(demand, self.placement.allocatable.of(node)).is_none()
                && self.rejection_by_peers(template, &ceilings, node).is_none()
        })
    }

    /// The room that such a pod has when it is taken off `placed`. `None` where
    /// that is ample, and where no node fits for other reasons than room.
    pub fn scant_room(
        &mut self,
        template: TemplateId,
        placed: Option<(NodeId, Resident)>,
        start: usize,
    ) -> Option<ScantRoom> {
        if placed.is_some() && !self.placement.needs[template].has_rivals {
            let nodes = self.fitting_nodes(template, FIRST_NODES, &[], start);
            if self.spare_shares(template, nodes).iter().sum::<f64>() >= AMPLE_SHARE {
                return None;
            }
        }
        self.try_out(|trial| {
            placed.inspect(|(node, resident)| trial.remove(*node, *resident));
            let spare = trial.room_unless_ample(template, start);
            placed.inspect(|(node, resident)| trial.add(*node, *resident));
            spare
        })
    }

    fn room_unless_ample(&mut self, template: TemplateId, start: usize) -> Option<ScantRoom> {
        let nodes = self.fitting_nodes(template, AMPLE_NODES, &[], start);
        if nodes.len() >= AMPLE_NODES {
            return None;
        }
        let places = nodes.iter().map(|node| self.places(template, *node, &[]));
        let places = places.fold(0, i64::saturating_add);
        let shares = self.spare_shares(template, nodes);
        let spare: f64 = shares.iter().sum();
        let is_roomy_everywhere = || {
            shares.iter().all(|share| *share >= AMPLE_SHARE_OF_EACH)
                && self.too_full(template).next().is_none()
        };
        let has_rivals = self.placement.needs[template].has_rivals;
        let is_ample = !has_rivals && (spare >= AMPLE_SHARE || is_roomy_everywhere());
        let is_nearly_gone = spare < SCARCE_SHARE
            || places <= SCARCE_PLACES
            || (has_rivals && shares.len() <= SCARCE_NODES);
        (!is_ample).then_some(ScantRoom { spare, is_nearly_gone })
    }

    /// In the order of the nodes, so that their sum does not depend on where the search began.
    fn spare_shares(&self, template: TemplateId, mut nodes: Vec<NodeId>) -> Vec<f64> {
        nodes.sort_unstable();
        nodes.into_iter().map(|node| self.spare_share(template, node)).collect()
    }

    /// Of the node that comes nearest to taking the pod.
    pub fn least_lack(&self, template: TemplateId) -> Option<Lack> {
        let missing = |node: NodeId| {
            let demand = self.placement.needs[template].demand.iter();
            demand
                .map(move |&(column, amount)| (column, amount - self.free.of(node)[column]))
                .filter(|(_, missing)| *missing > 0)
        };
        let share = |node| {
            missing(node).map(|(column, amount)| self.share_of(node, column, amount)).sum::<f64>()
        };
        let node = self.too_full(template).min_by(|a, b| share(*a).total_cmp(&share(*b)))?;
        let name = |column: usize| match self.placement.columns.resources[column] {
            Resource::Named(name) => Text::from(name),
            Resource::VolumesOfDriver(driver) => format!("{driver} volumes").into(),
            Resource::SpareVolumes(class, _) => format!("{class} volumes").into(),
        };
        let amounts = missing(node).map(|(column, amount)| (name(column), amount)).collect();
        Some(Lack { node, amounts, share: share(node) })
    }
}
