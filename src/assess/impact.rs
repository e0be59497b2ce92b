//! Who loses service or data in a roll, the worst first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::{ObjectName, Ownership};
use crate::cluster::exposure::{self, ExposureKind};
use crate::cluster::{Cluster, Health, NodeId, PodId, WorkloadId};
use crate::drain::{AvailabilityLoss, Bounds, Estimate, Prediction, Recovery, ResolvedRollout};
use crate::objects::{Kind, Volume};
use crate::scenario::options::Afterwards;
use crate::text::plain;

const WORDS_FOR_DATA: [&str; 14] = [
    "data",
    "datadir",
    "storage",
    "store",
    "db",
    "database",
    "pgdata",
    "wal",
    "tsdb",
    "state",
    "persistence",
    "queue",
    "uploads",
    "backup",
];
const WORDS_FOR_SCRATCH: [&str; 6] = ["tmp", "temp", "cache", "scratch", "config", "conf"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum VolumeKind {
    /// On the disk of a node that is replaced or reimaged.
    Local,
    /// An emptyDir that is named as data is, or that a store has in place of a lasting volume.
    Data,
    /// Any other emptyDir.
    Scratch,
}

/// What would have kept a workload up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prevention {
    SecondReplica,
    Budget,
}

/// One workload's row of the impact table, in names alone. `report/json/` says what the fields mean.
#[derive(Clone)]
pub struct Impact {
    pub object: ObjectName,
    pub ownership: Ownership,
    pub usual_ready: i64,
    pub fewest_ready: i64,
    pub loses_quorum: bool,
    pub certain: bool,
    pub nodes: Vec<String>,
    pub times: usize,
    pub seconds: Bounds,
    pub recovery: Recovery,
    pub best_recovery: Recovery,
    pub includes_node_time: bool,
    pub evidence: Vec<ExposureKind>,
    pub data_lost: LostVolumes,
    pub prevention: Option<Prevention>,
}

type LostVolumes = Vec<(VolumeKind, String)>;

fn kind_of(cluster: &Cluster<'_>, pod: PodId, volume: &Volume) -> VolumeKind {
    let has = |words: &[&str]| volume.name.split(['-', '_', '.']).any(|word| words.contains(&word));
    let is_only_home = || cluster.stores_data(pod) && !cluster.template_of(pod).keeps_files();
    let is_scratch = volume.details.medium == "Memory" || has(&WORDS_FOR_SCRATCH);
    match !is_scratch && (has(&WORDS_FOR_DATA) || is_only_home()) {
        true => VolumeKind::Data,
        false => VolumeKind::Scratch,
    }
}

/// With the first pod of each workload that loses any.
fn lost_volumes(rollout: &ResolvedRollout<'_>) -> BTreeMap<WorkloadId, (PodId, LostVolumes)> {
    let (cluster, mut lost) = (rollout.cluster, BTreeMap::<_, (_, Vec<_>)>::new());
    for (id, pod) in cluster.pods.iter_enumerated() {
        let Some(options) = rollout.node_of(id).map(|node| rollout.options_at(node)) else {
            continue;
        };
        let template = cluster.template_of(id);
        let loses_disk = options.procedure.afterwards != Afterwards::Returns;
        let loses_folders = template.has_empty_dir && options.flags.delete_emptydir_data;
        if (loses_disk || loses_folders)
            && pod.health != Health::Finished
            && rollout.treatment(id).is_evicted
        {
            let folders = cluster.folders_with_data(id).filter(|_| loses_folders);
            let disks = cluster.local_volumes(id).filter(|_| loses_disk);
            let volumes = (folders
                .map(|volume| (kind_of(cluster, id, volume), plain(&volume.name).into())))
            .chain(disks.map(|name| (VolumeKind::Local, plain(name).into())));
            lost.entry(pod.workload).or_insert((id, Vec::new())).1.extend(volumes);
        }
    }
    for (_, volumes) in lost.values_mut() {
        volumes.sort_unstable();
        volumes.dedup();
    }
    lost
}

fn prevention(rollout: &ResolvedRollout<'_>, low: &AvailabilityLoss) -> Option<Prevention> {
    let (cluster, workload) = (rollout.cluster, &rollout.cluster.workloads[low.workload]);
    let ignores_budgets = |node: &NodeId| rollout.options_at(*node).flags.disable_eviction;
    match usual_ready(cluster, low.workload) {
        _ if workload.kind == Kind::Pod.name() => None,
        1 if workload.replicas() == 1 => Some(Prevention::SecondReplica),
        2.. if !low.nodes.iter().any(ignores_budgets) => Some(Prevention::Budget),
        _ => None,
    }
}

impl Impact {
    fn new(
        rollout: &ResolvedRollout<'_>,
        estimate: &Estimate,
        low: &AvailabilityLoss,
        data_lost: LostVolumes,
        evidence: Vec<ExposureKind>,
    ) -> Self {
        let (cluster, workload) = (rollout.cluster, &rollout.cluster.workloads[low.workload]);
        let typical = estimate.low_points.get(&(low.workload, low.fewest_ready)).copied();
        let nodes = low.nodes.iter().map(|node| &cluster.nodes[*node]).filter(|node| node.exists());
        Self {
            object: (&workload.reference()).into(),
            ownership: Ownership::default(),
            usual_ready: usual_ready(cluster, low.workload),
            fewest_ready: low.fewest_ready,
            loses_quorum: low.times > 0
                && workload.pods.iter().any(|pod| cluster.loses_quorum(*pod, low.fewest_ready)),
            certain: low.is_certain,
            nodes: nodes.map(|node| plain(node.name()).into()).collect(),
            times: low.times,
            seconds: Bounds::new(low.at_least, low.at_most).typically(low.at_most.and(typical)),
            recovery: low.recovery,
            best_recovery: low.best_recovery,
            includes_node_time: low.has_node_time,
            evidence,
            data_lost,
            prevention: prevention(rollout, low),
        }
    }

    fn is_permanent(&self) -> bool {
        self.recovery == Recovery::Never
            || self.data_lost.iter().any(|(kind, _)| *kind != VolumeKind::Scratch)
    }

    pub fn is_down(&self) -> bool {
        self.fewest_ready == 0 && self.usual_ready > 0
    }

    /// It loses something permanently, or stops serving somebody who is known to need it.
    pub fn is_serious(&self) -> bool {
        self.is_permanent() || (!self.evidence.is_empty() && (self.is_down() || self.loses_quorum))
    }

    fn rank(&self) -> impl Ord + use<> {
        let first_stake = self.evidence.first().copied();
        (
            Reverse((
                self.is_serious(),
                self.is_permanent(),
                first_stake.is_some(),
                self.is_down(),
            )),
            Reverse(self.certain),
            first_stake,
            Reverse(self.recovery),
            Reverse(self.seconds.at_most.unwrap_or(i64::MAX)),
        )
    }
}

fn usual_ready(cluster: &Cluster<'_>, workload: WorkloadId) -> i64 {
    cluster.workloads[workload].pods.iter().filter(|pod| cluster.pods[**pod].is_healthy()).count()
        as i64
}

pub fn impact(
    rollout: &ResolvedRollout<'_>,
    prediction: &Prediction,
    estimate: &Estimate,
) -> Vec<Impact> {
    let (cluster, mut lost) = (rollout.cluster, lost_volumes(rollout));
    let mut rows = Vec::new();
    for low in &prediction.availability {
        rows.push((
            low.clone(),
            lost.remove(&low.workload).map(|(_, volumes)| volumes).unwrap_or_default(),
        ));
    }
    // Such as a Job, or a pod that was not Ready to begin with.
    for (workload, (pod, volumes)) in lost {
        if !volumes.is_empty() {
            rows.push((
                AvailabilityLoss::none(
                    workload,
                    usual_ready(cluster, workload),
                    rollout.node_of(pod),
                ),
                volumes,
            ));
        }
    }
    rows.sort_by_key(|(low, _)| low.workload);
    let stakes =
        exposure::stakes(cluster, rows.iter().map(|(low, _)| &cluster.workloads[low.workload]));
    let impact = rows
        .into_iter()
        .zip(stakes)
        .map(|((low, volumes), stakes)| Impact::new(rollout, estimate, &low, volumes, stakes));
    impact.sorted_by_cached_key(Impact::rank).collect()
}
