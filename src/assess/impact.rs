//! Who loses service or data in a roll, the worst first.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;

use crate::{
    cluster::{
        Cluster, Health, PodId, WorkloadId,
        exposure::{self, Stake},
    },
    drain::{Prediction, Recovery, Route, Shortfall},
    objects::{ObjectRef, Text, Volume},
    scenario::options::Afterwards,
};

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

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, schemars::JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum VolumeKind {
    /// On the disk of a node that is replaced or reimaged.
    Local,
    /// An emptyDir that is named as data is, or that a store has in place of a lasting volume.
    Data,
    /// Any other emptyDir.
    Scratch,
}

pub struct Impact {
    pub object: ObjectRef,
    pub usual_ready: i64,
    pub shortfall: Shortfall,
    pub stakes: Vec<Stake>,
    pub lost_volumes: Vec<(VolumeKind, Text)>,
}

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
fn lost_volumes(route: &Route<'_>) -> BTreeMap<WorkloadId, (PodId, Vec<(VolumeKind, Text)>)> {
    let (cluster, mut lost) = (route.cluster, BTreeMap::<_, (_, Vec<_>)>::new());
    for (id, pod) in cluster.pods.iter_enumerated() {
        let Some(options) = route.node_of(id).map(|node| route.options_at(node)) else { continue };
        let template = cluster.template_of(id);
        let loses_disk = options.procedure.afterwards != Afterwards::Returns;
        let loses_folders = template.has_empty_dir && options.flags.delete_emptydir_data;
        if (loses_disk || loses_folders)
            && pod.health != Health::Finished
            && route.treatment(id).is_evicted
        {
            let folders = cluster.folders_with_data(id).filter(|_| loses_folders);
            let disks = cluster.local_volumes(id).filter(|_| loses_disk);
            let volumes = (folders.map(|own| (kind_of(cluster, id, own), own.name.clone())))
                .chain(disks.map(|name| (VolumeKind::Local, name.into())));
            lost.entry(pod.workload).or_insert((id, Vec::new())).1.extend(volumes);
        }
    }
    for (_, volumes) in lost.values_mut() {
        volumes.sort_unstable();
        volumes.dedup();
    }
    lost
}

impl Impact {
    pub fn loses_data(&self) -> bool {
        self.lost_volumes.iter().any(|(kind, _)| *kind != VolumeKind::Scratch)
    }

    pub fn is_down(&self) -> bool {
        self.shortfall.fewest_ready == 0 && self.usual_ready > 0
    }

    /// Members that vote cannot decide anything without a majority.
    pub fn loses_majority(&self) -> bool {
        self.stakes.contains(&Stake::State)
            && self.usual_ready >= 3
            && 2 * self.shortfall.fewest_ready <= self.usual_ready
    }

    /// It loses something for good, or stops serving somebody who is known to need it.
    pub fn is_serious(&self) -> bool {
        self.loses_data()
            || self.shortfall.recovery == Recovery::Never
            || (!self.stakes.is_empty() && (self.is_down() || self.loses_majority()))
    }

    fn rank(&self) -> impl Ord + use<> {
        let own = &self.shortfall;
        let is_for_good = self.loses_data() || own.recovery == Recovery::Never;
        let first_stake = self.stakes.first().copied();
        (
            Reverse((self.is_serious(), is_for_good, first_stake.is_some(), self.is_down())),
            Reverse(own.is_certain),
            first_stake,
            Reverse(own.recovery),
            Reverse(own.at_most.unwrap_or(i64::MAX)),
            own.workload,
        )
    }
}

pub fn impact(route: &Route<'_>, prediction: &Prediction) -> Vec<Impact> {
    let (cluster, mut lost) = (route.cluster, lost_volumes(route));
    let usual_ready = |id: WorkloadId| {
        cluster.workloads[id].pods.iter().filter(|pod| cluster.pods[**pod].is_healthy()).count()
            as i64
    };
    let new = |shortfall: Shortfall, lost_volumes| Impact {
        object: cluster.workloads[shortfall.workload].reference(),
        usual_ready: usual_ready(shortfall.workload),
        shortfall,
        stakes: Vec::new(),
        lost_volumes,
    };
    let mut all = (prediction.shortfalls.iter())
        .filter(|own| !cluster.workloads[own.workload].migrates_live())
        .map(|own| {
            new(own.clone(), lost.remove(&own.workload).map(|own| own.1).unwrap_or_default())
        })
        .collect_vec();
    // Such as a Job, or a pod that was not Ready to begin with.
    let only_data = lost.into_iter().map(|(workload, (pod, volumes))| {
        new(Shortfall::none(workload, usual_ready(workload), route.node_of(pod)), volumes)
    });
    all.extend(only_data.filter(Impact::loses_data));
    let workloads = all.iter().map(|own| &cluster.workloads[own.shortfall.workload]);
    let stakes = exposure::stakes(cluster, workloads);
    all.iter_mut().zip(stakes).for_each(|(own, stakes)| own.stakes = stakes);
    all.sort_by_cached_key(Impact::rank);
    all
}
