//! What each changed workload's controller sets out to do.
//! Upstream: pkg/controller/deployment/rolling.go, rolloutRolling.

use std::cmp::Reverse;
use std::sync::Arc;

use anyhow::{Result, ensure};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::json;

use super::{pods, template_equality, volumes};
use crate::objects::{Controller, Item, Kind, Metadata, ObjectRef, Objects, Pod, within};
use crate::source::manifests::{Blueprint, Manifest, NEW_REVISION};

/// As many as Kubernetes supports in one cluster.
const MAX_REPLICAS: i64 = 150_000;

pub struct Rollout {
    pub workload: ObjectRef,
    /// They go at once, since fewer are wanted.
    pub surplus: Vec<Arc<Pod>>,
    /// They are of another template. The first to go comes first.
    pub old: Vec<Arc<Pod>>,
    pub current: Vec<Arc<Pod>>,
    pub shape: Shape,
    /// The live pod that shows best how a new one fares.
    pub forerunner: Option<Arc<Pod>>,
}

pub enum Shape {
    /// So many pods like this one, and within these limits while old ones are left.
    Replicas { like: Pod, wanted: i64, surge: i64, unavailable: i64 },
    /// Pods with names of their own. Each takes the place of any old one of its name.
    Members { pods: Vec<Pod>, is_ordered: bool },
    /// One like this on each node that suits it.
    Daemons { like: Pod },
}

/// The live pods of one workload.
struct LivePods<'a> {
    live: &'a Objects,
    workload: &'a ObjectRef,
    blueprint: Option<&'a Blueprint>,
    pods: Vec<Arc<Pod>>,
}

/// An autoscaler soon takes the count back to where it had it, but leaves a workload without replicas alone.
fn replicas(live: &Objects, objects: &Objects, controller_object: &Controller) -> i64 {
    let Metadata { name, namespace, .. } = &controller_object.metadata;
    let written = controller_object.spec.replicas.unwrap_or(1).max(0);
    let before = pods::controller(live, &controller_object.kind, namespace, name)
        .and_then(|old| old.spec.replicas)
        .filter(|old| *old > 0);
    match pods::autoscaler(objects, controller_object).map(|autoscaler| &autoscaler.spec) {
        Some(spec) if written > 0 => {
            before.unwrap_or(written).min(spec.max_replicas).max(spec.min_replicas.unwrap_or(1))
        }
        _ => written,
    }
}

pub fn all(live: &Objects, objects: &mut Objects, manifests: &[&Manifest]) -> Result<Vec<Rollout>> {
    let written = manifests.iter().filter_map(|manifest| {
        Some((manifest.reference.clone(), Some(manifest.blueprint.as_deref()?)))
    });
    let scaled =
        manifests.iter().flat_map(|manifest| &manifest.kept.autoscalers).map(|autoscaler| {
            let target = &autoscaler.spec.scale_target_ref;
            (
                ObjectRef::of_version(
                    "",
                    &target.kind,
                    &autoscaler.metadata.namespace,
                    &target.name,
                ),
                None,
            )
        });
    let targets = written.chain(scaled).unique_by(|(object, _)| object.clone()).collect_vec();

    let namespaces = targets.iter().map(|(object, _)| &object.namespace).unique();
    let active = namespaces.flat_map(|name| within(&live.pods, name)).filter(|pod| pod.is_active());
    let mut crews: FxHashMap<_, _> = active
        .into_group_map_by(|&pod| (&*pod.metadata.namespace, live.top_owner(pod)))
        .into_iter()
        .collect();
    let (mut rollouts, mut in_all) = (Vec::new(), 0i64);
    for (workload, blueprint) in &targets {
        let ObjectRef { kind, namespace, name, .. } = workload;
        let pods = crews
            .remove(&(&**namespace, pods::top_of(live, workload)))
            .into_iter()
            .flatten()
            .cloned()
            .collect();
        let crew = LivePods { live, workload, blueprint: *blueprint, pods };
        let Some(stored) = pods::controller(objects, kind, namespace, name).cloned() else {
            rollouts.extend(crew.lone_pod(objects));
            continue;
        };
        let wanted = replicas(live, objects, &stored);
        in_all = in_all.saturating_add(wanted);
        ensure!(
            in_all <= MAX_REPLICAS,
            "with {workload}, the manifests ask for more than the limit of {MAX_REPLICAS} replicas: check their numbers"
        );
        if *kind != Kind::DaemonSet.name() {
            objects.edit(workload, |json| json["spec"]["replicas"] = json!(wanted))?;
        }
        rollouts.extend(crew.rollout(objects, &stored, wanted)?);
    }
    Ok(rollouts)
}

impl LivePods<'_> {
    fn with(&self, shape: Shape) -> Rollout {
        let forerunner = self
            .pods
            .iter()
            .max_by_key(|pod| (pod.is_ready(), !pod.spec.node_name.is_empty()))
            .cloned();
        Rollout {
            workload: self.workload.clone(),
            surplus: Vec::new(),
            old: Vec::new(),
            current: Vec::new(),
            shape,
            forerunner,
        }
    }

    fn born(&self, objects: &Objects) -> Option<Pod> {
        let born = &self.blueprint?.born;
        let precedent = pods::precedent(self.live, born, self.pods.first().map(|pod| &**pod));
        Some(pods::admitted(objects, born, self.workload, precedent))
    }

    fn lone_pod(&self, objects: &Objects) -> Option<Rollout> {
        let pods =
            vec![self.born(objects).filter(|_| self.live.metadata(self.workload).is_none())?];
        Some(self.with(Shape::Members { pods, is_ordered: false }))
    }

    /// Those of the manifest's template and the others, each in the order in which a ReplicaSet deletes.
    /// Upstream: pkg/controller/replicaset/replica_set.go, getPodsToDelete.
    fn sorted(&self, objects: &Objects) -> (Vec<Arc<Pod>>, Vec<Arc<Pod>>) {
        let on_node = self.pods.iter().counts_by(|pod| &pod.spec.node_name);
        let pods = self.pods.iter().cloned().sorted_by_key(|pod| {
            let node = &pod.spec.node_name;
            (
                !node.is_empty(),
                pod.is_ready(),
                Reverse((on_node[node], pod.metadata.creation_timestamp)),
            )
        });
        let Some(Blueprint { written, .. }) = self.blueprint else {
            return (pods.collect(), Vec::new());
        };
        let admitted = pods::admitted(objects, written, self.workload, None);
        pods.partition(|pod| {
            template_equality::is_made_from(
                pod,
                pods::stored_template(self.live, pod),
                written,
                &admitted,
            )
        })
    }

    /// One more like the live ones, or else the first of a new revision.
    fn prototype(
        &self,
        objects: &mut Objects,
        controller: &Controller,
        like: Option<&Arc<Pod>>,
    ) -> Result<Option<Pod>> {
        if let Some(live) = like {
            let mut pod = Pod::clone(live);
            pod.spec.node_name = pods::stored_template(self.live, live)
                .map(|template| template.spec.node_name.clone())
                .unwrap_or_default();
            return Ok(Some(pod));
        }
        let Some(((mut pod, blueprint), kind)) =
            self.born(objects).zip(self.blueprint).zip(self.workload.built_in_kind())
        else {
            return Ok(None);
        };
        pod.metadata.owner_references = pods::owned_by(kind, &controller.metadata);
        if kind == Kind::Deployment {
            let name = format!("{}-{NEW_REVISION}", controller.metadata.name).into();
            let metadata = Metadata {
                name,
                annotations: Default::default(),
                raw: None,
                finalizers: Vec::new(),
                ..pod.metadata.clone()
            };
            let mut set = Controller {
                kind: Kind::ReplicaSet.name().into(),
                metadata,
                spec: controller.spec.clone(),
                ..Controller::default()
            };
            (set.spec.template.spec, set.spec.template.metadata.labels) =
                (blueprint.written.spec.clone(), (*pod.metadata.labels).clone());
            set.spec.strategy = Default::default();
            pod.metadata.owner_references = pods::owned_by(Kind::ReplicaSet, &set.metadata);
            objects.put(Item::Controller(set));
        } else {
            // So that an old pod's replacement is known to come from the new template.
            objects.edit(self.workload, |json| {
                json["metadata"]["generation"] =
                    json!(controller.metadata.generation.saturating_add(1));
                json["status"]["updateRevision"] = json!(NEW_REVISION);
            })?;
        }
        Ok(Some(pod))
    }

    /// `None` where its pods are as it wants them.
    fn rollout(
        &self,
        objects: &mut Objects,
        controller: &Controller,
        wanted: i64,
    ) -> Result<Option<Rollout>> {
        let (mut current, mut old) = self.sorted(objects);
        let (kind, strategy) = (self.workload.built_in_kind(), &controller.spec.update_strategy);
        if self.blueprint.is_some_and(|blueprint| blueprint.is_paused) {
            current.append(&mut old);
        }
        let is_daemon = kind == Some(Kind::DaemonSet);
        if old.is_empty()
            && if is_daemon { !current.is_empty() } else { current.len() as i64 == wanted }
        {
            return Ok(None);
        }
        let Some(like) =
            self.prototype(objects, controller, current.last().filter(|_| !is_daemon))?
        else {
            return Ok(None);
        };
        if strategy.r#type == "OnDelete" || self.blueprint.is_some_and(|own| !own.replaces_pods) {
            current.splice(..0, old.drain(..));
        }
        let rollout = match kind {
            Some(Kind::DaemonSet) => self.with(Shape::Daemons { like }),
            Some(Kind::StatefulSet) => {
                return Ok(Some(self.of_members(objects, controller, wanted, &like, old)));
            }
            _ => {
                let (surge, unavailable) = match self
                    .blueprint
                    .filter(|_| controller.spec.strategy.r#type != "Recreate")
                {
                    Some(limits) => {
                        (limits.surge.of(wanted), limits.unavailable.rounded_down(wanted))
                    }
                    None => (0, wanted),
                };
                let surplus =
                    current.drain(..current.len().saturating_sub(wanted as usize)).collect();
                let unavailable = unavailable.max((surge == 0).into());
                Rollout {
                    surplus,
                    ..self.with(Shape::Replicas { like, wanted, surge, unavailable })
                }
            }
        };
        Ok(Some(Rollout { current, old, ..rollout }))
    }

    /// Missing members come first and from the lowest, and then the old ones from the highest.
    /// Upstream: pkg/controller/statefulset/stateful_set_control.go, updateStatefulSet.
    fn of_members(
        &self,
        objects: &mut Objects,
        set: &Controller,
        wanted: i64,
        like: &Pod,
        old: Vec<Arc<Pod>>,
    ) -> Rollout {
        let start = set.spec.ordinals.start.clamp(0, i32::MAX.into());
        let ordinal = |pod: &Pod| {
            pod.metadata
                .name
                .rsplit('-')
                .next()
                .and_then(|digits| digits.parse::<i64>().ok())
                .unwrap_or(-1)
        };
        let surplus = self
            .pods
            .iter()
            .filter(|pod| !(start..start + wanted).contains(&ordinal(pod)))
            .cloned()
            .collect();
        let is_missing = |ordinal: &i64| {
            !self.live.has(
                Kind::Pod,
                &set.metadata.namespace,
                &format!("{}-{ordinal}", set.metadata.name),
            )
        };
        let partition = set
            .spec
            .update_strategy
            .rolling_update
            .as_ref()
            .map_or(0, |strategy| strategy.partition.clamp(0, wanted));
        let outdated: FxHashSet<i64> = old.iter().map(|pod| ordinal(pod)).collect();
        let updated =
            (start + partition..start + wanted).rev().filter(|ordinal| outdated.contains(ordinal));
        let pods = (start..start + wanted)
            .filter(is_missing)
            .chain(updated)
            .map(|ordinal| pods::member(like.clone(), set, ordinal))
            .collect_vec();
        volumes::claim_for(objects, set, &pods);
        let is_ordered = set.spec.pod_management_policy != "Parallel";
        Rollout { surplus, old, ..self.with(Shape::Members { pods, is_ordered }) }
    }
}
