//! A row of the service impact table.

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    describe::object,
    owners::{Owners, Ownership},
    result::{Bounds, Object},
};
use crate::{
    assess::{self, VolumeKind},
    cluster::{Cluster, exposure::Stake},
    drain::Recovery,
    text::plain,
};

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Impact {
    pub object: Object,
    #[serde(flatten)]
    pub ownership: Ownership,
    /// Its Ready pods, as read.
    pub usual_ready: i64,
    /// In the worst run. Zero is an outage.
    pub fewest_ready: i64,
    /// Every run fell that low.
    pub certain: bool,
    /// Whose drains take it that low, in the order of the roll.
    pub nodes: Vec<String>,
    /// How often at the most. A pod that has moved may be evicted again.
    pub times: usize,
    /// Its longest outage, or if it has none, its longest time short of pods.
    pub seconds: Bounds,
    /// In the worst run.
    pub recovery: Recovery,
    /// Its seconds include the wait for its own node.
    pub includes_node_time: bool,
    /// What shows that others depend on it.
    pub evidence: Vec<Stake>,
    pub data_lost: Vec<LostVolume>,
    /// It loses something for good, or stops serving somebody who is known to need it.
    pub serious: bool,
    #[serde(skip)]
    pub best_recovery: Recovery,
    #[serde(skip)]
    pub loses_majority: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct LostVolume {
    pub volume: String,
    pub kind: VolumeKind,
}

impl Impact {
    pub(super) fn new(found: &assess::Impact, cluster: &Cluster<'_>, owners: &Owners<'_>) -> Self {
        let own = &found.shortfall;
        let nodes = own.nodes.iter().filter_map(|node| cluster.nodes.get(*node));
        let lost = found.lost_volumes.iter();
        Self {
            object: object(&found.object),
            ownership: owners.of(std::slice::from_ref(&found.object)),
            usual_ready: found.usual_ready,
            fewest_ready: own.fewest_ready,
            certain: own.is_certain,
            nodes: nodes
                .filter(|node| node.exists())
                .map(|node| plain(node.name()).into())
                .collect(),
            times: own.times,
            seconds: Bounds { at_least: own.at_least, at_most: own.at_most },
            recovery: own.recovery,
            includes_node_time: own.has_node_time,
            evidence: found.stakes.clone(),
            data_lost: lost
                .map(|(kind, name)| LostVolume { volume: plain(name).into(), kind: *kind })
                .collect(),
            serious: found.is_serious(),
            best_recovery: own.best_recovery,
            loses_majority: found.loses_majority(),
        }
    }

    pub fn is_down(&self) -> bool {
        self.fewest_ready == 0 && self.usual_ready > 0
    }
}
