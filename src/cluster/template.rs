//! What replicas have in common, worked out once for all of them.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::{
    Amounts, BudgetId, Cluster, Disk, Doubt, KnownTimes, Need, Supply, WebhookId, WorkloadId,
};
use crate::duration::LONGEST;
use crate::objects::{self, Labels, PodSpec, Volume};

const DEFAULT_GRACE: i64 = 30;
const ATTACHED: [&str; 11] = [
    "persistentVolumeClaim",
    "ephemeral",
    "awsElasticBlockStore",
    "azureDisk",
    "gcePersistentDisk",
    "cinder",
    "rbd",
    "cephfs",
    "iscsi",
    "flexVolume",
    "vsphereVolume",
];

pub struct Template<'a> {
    /// One of the pods, or the one that their controller would make.
    pub pod: &'a objects::Pod,

    pub spec: &'a PodSpec,
    pub workload: WorkloadId,
    pub requests: Amounts<'a>,
    pub disks: Vec<Disk<'a>>,
    pub supplies: Vec<Supply<'a>>,
    pub needs: Vec<Need<'a>>,
    /// Those in its controller's template, where no webhook adds any.
    pub written_labels: Option<&'a Labels>,
    /// It may add containers that the live pods lack.
    pub unseen_injector: Option<WebhookId>,
    pub budgets: SmallVec<[BudgetId; 2]>,
    pub is_namespace_terminating: bool,
    pub has_empty_dir: bool,
    pub has_sidecars: bool,

    /// Has a volume that a driver must unmount before the pod can go.
    pub has_volume_to_release: bool,
    pub grace_seconds: i64,
    /// The longest sleep among its preStop hooks. `None` where it has no hook.
    pub pre_stop_seconds: Option<i64>,
    pub quickest_start_seconds: i64,
    pub probe_period_seconds: i64,
    pub paces: KnownTimes,
    /// Something that decides where such a pod can run, and that the simulation cannot see.
    pub placement_doubt: Option<Doubt>,
}

impl<'a> Template<'a> {
    pub(super) fn new(
        cluster: &Cluster<'a>,
        pod: &'a objects::Pod,
        workload: WorkloadId,
        mut requests: Amounts<'a>,
    ) -> Self {
        let gets_claim = requests.remove(&cluster.served_by_claims);
        let (spec, (disks, supplies)) = (&pod.spec, cluster.volumes_of(pod));
        let is_namespace_terminating = cluster
            .namespace(&pod.metadata.namespace)
            .is_some_and(|n| n.deletion_timestamp.is_some());

        let hooks =
            spec.lasting_containers().filter_map(|container| container.lifecycle.pre_stop.as_ref());

        Self {
            pod,
            spec,
            workload,
            requests,
            supplies,
            needs: Vec::new(),
            written_labels: None,
            unseen_injector: None,
            budgets: SmallVec::new(),
            is_namespace_terminating,
            has_sidecars: spec.init_containers.iter().any(|container| container.is_sidecar()),
            has_empty_dir: pod.spec.volumes.iter().any(|volume| volume.source == "emptyDir"),
            has_volume_to_release: pod
                .spec
                .volumes
                .iter()
                .any(|volume| ATTACHED.contains(&volume.source.as_str())),
            grace_seconds: spec.grace_seconds(),
            pre_stop_seconds: hooks.map(|hook| hook.sleep.seconds.clamp(0, LONGEST)).max(),
            quickest_start_seconds: spec.quickest_start(),
            probe_period_seconds: spec.probe_period(),
            paces: KnownTimes::default(),
            placement_doubt: placement_doubt(spec, &disks)
                .or(gets_claim.then_some(Doubt::ResourceClaims)),
            disks,
        }
    }

    pub fn namespace(&self) -> &'a str {
        &self.pod.metadata.namespace
    }

    pub fn labels(&self) -> &'a Labels {
        &self.pod.metadata.labels
    }

    /// Without those that someone gave the live pods afterwards.
    pub fn labels_at_birth(&self) -> Cow<'a, Labels> {
        let Some(written) = self.written_labels else { return Cow::Borrowed(self.labels()) };
        let mut labels = self.labels().clone();
        labels.retain(|key| written.get(key).is_some() || is_set_by_controllers(key));
        Cow::Owned(labels)
    }

    pub fn priority(&self) -> i64 {
        self.pod.spec.priority
    }

    /// Its files outlive it.
    pub fn keeps_files(&self) -> bool {
        self.has_volume_to_release || self.volumes("hostPath").next().is_some()
    }

    pub fn volumes(&self, source: &'static str) -> impl Iterator<Item = &'a Volume> + use<'a> {
        self.pod.spec.volumes.iter().filter(move |volume| volume.source == source)
    }
}

pub fn is_set_by_controllers(label: &str) -> bool {
    [
        "pod-name",
        "pod-index",
        "controller-revision-hash",
        "job-completion-index",
        "pod-template-hash",
    ]
    .iter()
    .any(|ending| label.ends_with(ending))
}

fn placement_doubt(spec: &PodSpec, disks: &[Disk<'_>]) -> Option<Doubt> {
    if !["", "default-scheduler"].contains(&spec.scheduler_name.as_str()) {
        Some(Doubt::OtherScheduler)
    } else if !spec.resource_claims.is_empty() {
        Some(Doubt::ResourceClaims)
    } else if spec.scheduling_group.is_some() || spec.workload_ref.is_some() {
        Some(Doubt::SchedulingGroup)
    } else if !spec.scheduling_gates.is_empty() {
        Some(Doubt::SchedulingGates)
    } else if spec.foreign_readiness_gate().is_some() {
        Some(Doubt::ReadinessGate)
    } else {
        disks.iter().any(|disk| disk.volume.is_none()).then_some(Doubt::UnreadVolume)
    }
}

impl PodSpec {
    pub fn grace_seconds(&self) -> i64 {
        let grace = self.termination_grace_period_seconds.unwrap_or(DEFAULT_GRACE);
        if grace < 0 { 1 } else { grace.min(LONGEST) }
    }

    /// One that no cloud's load balancer, and no well-known operator, is sure to open.
    pub fn foreign_readiness_gate(&self) -> Option<&str> {
        const KNOWN: [&str; 5] = [
            "target-health.",
            "cloud.google.com/",
            "kubevirt.io/",
            "InPlaceUpdateReady",
            "KruisePodReady",
        ];
        let mut gates = self.readiness_gates.iter().map(|gate| &*gate.condition_type);
        gates.find(|gate| !KNOWN.iter().any(|known| gate.starts_with(known)))
    }
}
