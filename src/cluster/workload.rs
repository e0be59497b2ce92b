//! A workload: the pods of one Deployment, StatefulSet or other controller, or one lone pod.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::owner::Owner;
use super::{Cluster, Doubt, Health, LinkedPod, PodId, Recreation, Traits};
use crate::objects::{self, Autoscaler, Controller, Metadata, ObjectRef, PodSpec, condition};

/// A pod that turned Ready this much later than its probes explain has flapped since it started.
const FLAP_SECONDS: i64 = 600;
/// Past this, replicas that agree have flapped together.
const LONGEST_AGREED_START: i64 = 3600;

pub struct Workload<'a> {
    pub api_version: &'a str,
    pub kind: &'a str,
    pub namespace: &'a str,
    pub name: &'a str,
    pub object: Option<&'a Controller>,
    /// Its own where that was read, or else a pod's.
    pub metadata: &'a Metadata,
    pub autoscaler: Option<&'a Autoscaler>,
    /// A StatefulSet's are in the order of their ordinals.
    pub pods: Vec<PodId>,
    /// The longest that one of its pods took from being scheduled to being Ready.
    pub observed_start: Option<i64>,
    /// The median of those times.
    pub usual_start: Option<i64>,
    /// None of its pods works, so no replacement will.
    pub is_broken: bool,
    /// How many pods of a Job have failed.
    pub failures: i64,
    /// Recreates a member only while all lower ones are Ready.
    pub is_ordered: bool,
    /// How many pods it wants beyond those read, where nothing shows why they are missing.
    pub unseen: i64,
    /// How many Ready pods it has beyond those that it wants, outside a rollout.
    pub surplus: i64,
    /// As its owner has declared them.
    pub traits: Traits,
}

impl<'a> Workload<'a> {
    pub(super) fn of(pod: &'a objects::Pod, owner: Option<Owner<'a>>) -> Self {
        let owner = owner.filter(|owner| !owner.is("Node"));
        let object = owner.and_then(|owner| owner.parent.or(owner.object));
        let (api_version, kind, name) = match (owner, object) {
            (_, Some(object)) => ("", object.kind.as_str(), object.metadata.name.as_str()),
            (Some(Owner { reference, .. }), None) => {
                (reference.api_version.as_str(), reference.kind.as_str(), reference.name.as_str())
            }
            (None, None) => ("", "Pod", pod.metadata.name.as_str()),
        };
        Self {
            api_version,
            kind,
            namespace: &pod.metadata.namespace,
            name,
            object,
            metadata: object.map_or(&pod.metadata, |object| &object.metadata),
            autoscaler: None,
            pods: Vec::new(),
            observed_start: None,
            usual_start: None,
            is_broken: false,
            failures: 0,
            unseen: 0,
            surplus: 0,
            traits: Traits::default(),
            is_ordered: object.is_some_and(|set| {
                set.kind == "StatefulSet" && set.spec.pod_management_policy != "Parallel"
            }),
        }
    }

    pub fn reference(&self) -> ObjectRef {
        ObjectRef::of_version(self.api_version, self.kind, self.namespace, self.name)
    }

    pub fn replicas(&self) -> i64 {
        self.object.and_then(|object| object.spec.replicas).unwrap_or(self.pods.len() as i64)
    }
}

impl PodSpec {
    /// No pod is Ready before its probes have first run.
    pub fn probe_delay(&self) -> i64 {
        let probes = self.lasting_containers().flat_map(|c| [&c.readiness_probe, &c.startup_probe]);
        let longest = probes.flatten().map(|probe| probe.initial_delay_seconds).max();
        longest.unwrap_or(0).clamp(0, i32::MAX.into())
    }

    /// A process that is a moment too late for one probe waits this long for the next.
    pub fn probe_period(&self) -> i64 {
        let probes = self.lasting_containers().flat_map(|c| [&c.readiness_probe, &c.startup_probe]);
        let longest = probes.flatten().map(|probe| probe.period_seconds.unwrap_or(10)).max();
        longest.unwrap_or(0).clamp(0, i32::MAX.into())
    }

    /// Nor before its postStart hooks have returned.
    pub fn quickest_start(&self) -> i64 {
        let hooks = self
            .lasting_containers()
            .filter_map(|container| container.lifecycle.post_start.as_ref());
        hooks.map(|hook| hook.sleep.seconds.min(i32::MAX.into())).fold(self.probe_delay(), i64::max)
    }

    fn longest_start_foreseen(&self) -> i64 {
        let patience = |probe: &objects::Probe| {
            probe.period_seconds.unwrap_or(10).saturating_mul(probe.failure_threshold.unwrap_or(3))
        };
        let probes =
            self.lasting_containers().filter_map(|container| container.startup_probe.as_deref());
        probes.map(patience).max().unwrap_or(0).saturating_add(self.probe_delay() + FLAP_SECONDS)
    }
}

fn start_seconds(pod: &LinkedPod<'_>) -> Option<i64> {
    let status = &pod.object.status;
    let turned = |kind| {
        condition(&status.conditions, kind).filter(|c| c.status == "True")?.last_transition_time
    };
    let seconds = turned("Ready")?.0 - turned("PodScheduled").or(status.start_time)?.0;
    (seconds >= 0).then_some(seconds)
}

/// The pods' starts from the fastest to the slowest, leaving out those that look like a restart or a flap: very long ones, unless
/// all replicas agree on them, and any that is far from the others.
fn observed_starts<'p>(pods: impl Iterator<Item = &'p LinkedPod<'p>>) -> Option<Vec<i64>> {
    let samples: Vec<(i64, &PodSpec)> =
        pods.filter_map(|pod| Some((start_seconds(pod)?, &pod.object.spec))).collect();
    let (fastest, slowest) = samples.iter().map(|(seconds, _)| *seconds).minmax().into_option()?;
    let all_agree =
        samples.len() > 1 && slowest <= (fastest + fastest / 2).min(LONGEST_AGREED_START);
    let is_start = |&&(seconds, spec): &&(i64, &PodSpec)| {
        seconds <= 3 * fastest + 120
            && (seconds <= FLAP_SECONDS || all_agree || seconds <= spec.longest_start_foreseen())
    };
    Some(samples.iter().filter(is_start).map(|(seconds, _)| *seconds).sorted_unstable().collect())
}

/// A workload may have scaled or rolled between the list of it and that of its pods.
fn unseen_and_surplus<'p>(
    workload: &Workload<'_>,
    pods: impl Iterator<Item = &'p LinkedPod<'p>> + Clone,
) -> Option<(i64, i64)> {
    let controller = workload.object.filter(|controller| {
        controller.metadata.deletion_timestamp.is_none() && controller.kind != "DaemonSet"
    })?;
    let wanted = controller.spec.replicas?.clamp(0, i32::MAX.into());
    let mut sets = pods.clone().filter_map(|pod| pod.owner?.object);
    let is_explained = controller.fails_to_create()
        || sets.clone().any(Controller::fails_to_create)
        || (workload.is_ordered && !pods.clone().all(LinkedPod::is_healthy));
    let expected = if is_explained { controller.counted().clamp(0, wanted) } else { wanted };
    let lasting = pods.clone().filter(|pod| pod.recreation != Recreation::Never).count() as i64;
    let is_scaling =
        workload.kind != "StatefulSet" && sets.by_ref().map(|set| &set.metadata.name).all_equal();
    let ready = pods.filter(|pod| is_scaling && pod.is_healthy()).count() as i64;
    Some(((expected - lasting).max(0), (ready - wanted).max(0)))
}

impl Cluster<'_> {
    pub(super) fn link_workloads(&mut self) {
        let autoscalers: FxHashMap<(&str, &str, &str), &Autoscaler> = (self
            .objects
            .autoscalers
            .iter())
        .map(|scaler| {
            let target = &scaler.spec.scale_target_ref;
            (
                (target.kind.as_str(), scaler.metadata.namespace.as_str(), target.name.as_str()),
                &**scaler,
            )
        })
        .collect();
        for workload in &mut self.workloads {
            workload.autoscaler =
                autoscalers.get(&(workload.kind, workload.namespace, workload.name)).copied();
            if workload.kind == "StatefulSet" {
                workload.pods.sort_by_cached_key(|pod| self.pods[*pod].ordinal());
            }
            let pods = || workload.pods.iter().map(|pod| &self.pods[*pod]);
            (workload.unseen, workload.surplus) =
                unseen_and_surplus(workload, pods()).unwrap_or_default();
            let starts = observed_starts(pods()).unwrap_or_default();
            workload.observed_start = starts.last().copied();
            workload.usual_start = starts.get(starts.len() / 2).copied();
            workload.is_broken = pods().any(|pod| pod.health == Health::Broken)
                && !pods().any(|pod| pod.is_flapping)
                && pods().all(|pod| {
                    matches!(pod.health, Health::Broken | Health::Finished | Health::Unscheduled)
                });
            let doubts: Vec<(PodId, Doubt)> = (workload.pods.iter())
                .filter_map(|&id| {
                    let pod = &self.pods[id];
                    let spec = self.templates[pod.replacement].spec;
                    let runs_it = |other: &PodSpec| {
                        spec.containers
                            .iter()
                            .all(|new| other.containers.iter().any(|old| old.image == new.image))
                    };
                    let is_new = pod.replacement != pod.template && !runs_it(&pod.object.spec);
                    let has_run =
                        || pods().any(|p| p.health == Health::Ready && runs_it(&p.object.spec));
                    match pod.health {
                        _ if pod.is_flapping => Some((id, Doubt::Flapping)),
                        Health::Broken => Some((id, Doubt::BrokenBefore)),
                        Health::Starting => Some((id, Doubt::StillStarting)),
                        _ => (is_new && !has_run()).then_some((id, Doubt::NewRevision)),
                    }
                })
                .collect();
            for (pod, doubt) in doubts {
                self.pods[pod].doubt.get_or_insert(doubt);
            }
        }
    }
}
