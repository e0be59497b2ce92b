//! The pods that fit nowhere. Those of one shape are tried together, so a long queue costs no more
//! than a short one.
//! Upstream: plugins/queuesort/priority_sort.go, Less.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::cluster::{PodId, TemplateId};
use crate::drain::engine::{Rank, RunState};
use crate::drain::outcome::UnreadyReason;
use crate::drain::scheduler_plugins::{Peers, ShapeId};

#[derive(Clone)]
struct PendingShape {
    template: TemplateId,
    pods: BTreeSet<(Rank, PodId)>,
    /// As they were when such a pod last fitted nowhere.
    peers: Peers,
}

#[derive(Clone, Default)]
pub struct PendingQueue {
    groups: BTreeMap<ShapeId, PendingShape>,
}

/// Sorts as the scheduler's queue does: by priority, and then by who wins the race.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Head {
    priority: Reverse<i64>,
    rank: Rank,
    pub pod: PodId,
    pub shape: ShapeId,
}

impl PendingQueue {
    pub fn add(&mut self, run: &RunState<'_>, pod: PodId) {
        let template = run.state.slots[pod].template;
        let peers = run.state.occupancy.peers(template);
        let new = || PendingShape { template, pods: BTreeSet::new(), peers };
        let group =
            self.groups.entry(run.inputs.model.placement.shape(template)).or_insert_with(new);
        group.pods.insert((run.rank(pod), pod));
    }

    /// Each shape that is waiting, a template of it, and whether its peers have moved since the last call.
    pub fn shapes(
        &mut self,
        run: &RunState<'_>,
    ) -> impl Iterator<Item = (ShapeId, TemplateId, bool)> {
        self.groups.iter_mut().map(|(shape, group)| {
            let peers = run.state.occupancy.peers(group.template);
            let have_moved = peers != group.peers;
            group.peers = peers;
            (*shape, group.template, have_moved)
        })
    }

    /// The first of the shape that is still Pending.
    pub fn head(&mut self, run: &RunState<'_>, shape: ShapeId) -> Option<Head> {
        let group = self.groups.get_mut(&shape)?;
        while let Some(&(rank, pod)) = group.pods.first() {
            if run.state.slots[pod].is(UnreadyReason::Unschedulable) {
                let priority = Reverse(run.cluster.templates[group.template].priority());
                return Some(Head { priority, rank, pod, shape });
            }
            group.pods.pop_first();
        }
        self.groups.remove(&shape);
        None
    }

    pub fn pods(&self) -> impl Iterator<Item = PodId> {
        self.groups.values().flat_map(|group| group.pods.iter().map(|(_, pod)| *pod))
    }
}
