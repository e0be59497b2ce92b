//! Runs the rollouts until none gets any further, and writes down what they have done.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::json;

use super::pods;
use super::progress::{RolloutProgress, id_of};
use super::rollout::{Rollout, Shape};
use super::volumes::Binder;
use crate::cluster::Cluster;
use crate::drain::{Model, RolloutScheduler};
use crate::objects::{Item, Kind, Metadata, ObjectRef, Objects, Pod, PodStatus, Text, within};
use crate::scenario::{DrainRequest, Scenario};
use crate::source::manifests::NEW_REVISION;

#[derive(Default)]
pub struct Settled {
    /// Those that have rolled or scaled, each with whether it has new pods.
    pub workloads: FxHashMap<ObjectRef, bool>,
    /// Those that have come or gone.
    pub pods: Vec<Arc<Pod>>,
    /// Those that would not roll out in full, each with why.
    pub hitches: Vec<(ObjectRef, &'static str)>,
    /// Likewise, with those that are taken to have rolled out all the same.
    pub passed_over: Vec<(ObjectRef, &'static str)>,
    pub notes: Vec<String>,
}

impl Settled {
    pub fn notes_on(&self, is_shown: impl Fn(&ObjectRef) -> bool) -> Vec<String> {
        let left =
            self.hitches.iter().map(|hitch| (hitch, "The check takes it as it would be left."));
        let passed = self.passed_over.iter().map(|hitch| {
            (
                hitch,
                "The change alters nothing that places its pods, so that is not held against it.",
            )
        });
        let all = left.chain(passed).unique_by(|((workload, _), _)| workload);
        let notes =
            all.filter(|((workload, _), _)| is_shown(workload)).map(|((workload, why), end)| {
                format!("{} would not roll out in full, since {why}. {end}", workload.in_words())
            });
        self.notes.iter().cloned().chain(notes).collect()
    }
}

struct RolloutOutcome {
    made: Vec<Arc<Pod>>,
    gone: Vec<Arc<Pod>>,
    is_refused: bool,
    is_stuck: bool,
}

impl Rollout {
    fn prototypes(&self) -> &[Pod] {
        match &self.shape {
            Shape::Replicas { like, .. } | Shape::Daemons { like } => std::slice::from_ref(like),
            Shape::Members { pods, .. } => pods,
        }
    }

    /// Pending, and under a name that no real pod can have.
    fn unborn(&self) -> impl Iterator<Item = Pod> {
        self.prototypes().iter().map(|like| {
            let mut pod = Pod { status: PodStatus::default(), ..like.clone() };
            pod.metadata.name = format!("{} of {}", like.metadata.name, self.workload.kind).into();
            pod.spec.node_name = Text::default();
            pod
        })
    }
}

fn outcome(
    cluster: &Cluster<'_>,
    rollout: &Rollout,
    progress: &RolloutProgress<'_>,
    binder: &mut Binder<'_>,
) -> RolloutOutcome {
    let (now, ObjectRef { namespace, name, .. }) =
        (cluster.objects.origin.taken_at, &rollout.workload);
    let mut names = (1..)
        .map(|number| format!("{name}-{NEW_REVISION}-{number}"))
        .filter(|pod_name| !cluster.objects.has(Kind::Pod, namespace, pod_name));
    let made = progress.made.iter().map(|made| {
        let mut pod = rollout.prototypes()[made.prototype].clone();
        (pod.metadata.uid, pod.metadata.generation, pod.metadata.creation_timestamp) =
            (Text::default(), 1, Some(now));
        if !matches!(rollout.shape, Shape::Members { .. }) {
            pod.metadata.name = names.next().unwrap_or_default().into();
        }
        if let (Some(node), Shape::Daemons { .. }) = (made.tie, &rollout.shape) {
            pods::tie_to(&mut pod, &cluster.nodes[node].object.metadata.name);
        }
        pod.status = pods::pending();
        if let Some(node) = made.node {
            pod.spec.node_name = cluster.nodes[node].name().into();
            pod.status = pods::started(&pod, rollout.forerunner.as_deref(), now);
            binder.bind(&pod, node);
        }
        Arc::new(pod)
    });
    RolloutOutcome {
        made: made.collect(),
        gone: progress
            .gone
            .iter()
            .map(|pod| Arc::clone(&cluster.objects.pods[pod.index()]))
            .collect(),
        is_refused: progress.is_refused,
        is_stuck: progress.is_stuck(),
    }
}

/// With the claims and volumes that the new pods have bound, and notes on those.
fn simulate(
    mut objects: Objects,
    rollouts: &[Rollout],
) -> (Vec<RolloutOutcome>, Objects, Vec<String>) {
    rollouts.iter().flat_map(Rollout::unborn).for_each(|pod| objects.push(Item::Pod(pod)));
    objects.sort_and_deduplicate();
    let scenario = Scenario::new(objects, DrainRequest::default());
    let cluster = Cluster::new(&scenario);
    let model = Model::new(&cluster);
    let prototypes = rollouts
        .iter()
        .map(|rollout| rollout.unborn().filter_map(|pod| id_of(&cluster, &pod)).collect_vec())
        .collect_vec();
    let mut landing = RolloutScheduler::new(&model, prototypes.iter().flatten().copied());
    let mut all = rollouts
        .iter()
        .zip(prototypes)
        .map(|(rollout, ids)| RolloutProgress::start(&cluster, rollout, ids, &mut landing))
        .collect_vec();
    // One may free the room, or start the webhook, that an earlier one waits for.
    while all
        .iter_mut()
        .fold(false, |has_moved, progress| progress.advance(&mut landing) | has_moved)
    {}
    let mut binder = Binder::new(&cluster);
    let outcomes = rollouts
        .iter()
        .zip(&all)
        .map(|(rollout, progress)| outcome(&cluster, rollout, progress, &mut binder))
        .collect();
    (outcomes, binder.bound, binder.notes)
}

/// Sets the counts of the workload and of its ReplicaSets to the pods that they have now.
fn count(
    objects: &mut Objects,
    rollout: &Rollout,
    outcome: &RolloutOutcome,
    owned: &FxHashMap<ObjectRef, usize>,
) -> Result<()> {
    let new_sets: FxHashSet<_> =
        rollout.prototypes().iter().filter_map(|pod| owner(&pod.metadata)).collect();
    let old = rollout
        .old
        .iter()
        .chain(&rollout.surplus)
        .chain(&rollout.current)
        .filter_map(|pod| owner(&pod.metadata));
    let sets = old
        .chain(new_sets.iter().cloned())
        .filter(|object| *object != rollout.workload)
        .unique()
        .collect_vec();
    let of = |object: &ObjectRef| owned.get(object).copied().unwrap_or(0);
    let in_all = of(&rollout.workload) + sets.iter().map(of).sum::<usize>();
    for (controller, pods) in
        sets.iter().map(|object| (object, of(object))).chain([(&rollout.workload, in_all)])
    {
        let is_set = *controller != rollout.workload;
        let is_refused = outcome.is_refused && (!is_set || new_sets.contains(controller));
        let is_daemon = controller.built_in_kind() == Some(Kind::DaemonSet);
        objects.edit(controller, |json| {
            json["status"][if is_daemon { "currentNumberScheduled" } else { "replicas" }] =
                json!(pods);
            json["status"]["conditions"] =
                json!(is_refused.then(|| [json!({"type": "ReplicaFailure", "status": "True"})]));
            if is_set {
                json["spec"]["replicas"] = json!(pods + usize::from(is_refused));
            }
        })?;
    }
    Ok(())
}

fn owner(pod: &Metadata) -> Option<ObjectRef> {
    pod.controller().map(|owner| {
        ObjectRef::of_version(&owner.api_version, &owner.kind, &pod.namespace, &owner.name)
    })
}

pub fn run(objects: &mut Objects, rollouts: Vec<Rollout>) -> Result<Settled> {
    if rollouts.is_empty() {
        return Ok(Settled::default());
    }
    let namespaces: FxHashSet<&str> =
        rollouts.iter().map(|rollout| &*rollout.workload.namespace).collect();
    // Their use is then counted from the pods.
    for quota in
        objects.quotas.iter_mut().filter(|quota| namespaces.contains(&*quota.metadata.namespace))
    {
        Arc::make_mut(quota).status = Default::default();
    }
    let (outcomes, bound, notes) = simulate(objects.clone(), &rollouts);
    let gone: FxHashSet<*const Pod> =
        outcomes.iter().flat_map(|outcome| &outcome.gone).map(Arc::as_ptr).collect();
    objects.pods.retain(|pod| !gone.contains(&Arc::as_ptr(pod)));
    objects.pods.extend(outcomes.iter().flat_map(|outcome| &outcome.made).cloned());
    objects.sort_and_deduplicate();
    objects.put_all(bound);

    let active = namespaces
        .iter()
        .flat_map(|name| within(&objects.pods, name))
        .filter(|pod| pod.is_active());
    let owned = active.filter_map(|pod| owner(&pod.metadata)).counts().into_iter().collect();
    let mut settled = Settled { notes, ..Settled::default() };
    for (rollout, outcome) in rollouts.iter().zip(outcomes) {
        if rollout.workload.built_in_kind() != Some(Kind::Pod) {
            count(objects, rollout, &outcome, &owned)?;
        }
        let hitch = (outcome.is_stuck.then_some("a new pod fits on no node"))
            .or(outcome.is_refused.then_some("a quota or admission refuses a new pod"));
        settled.hitches.extend(hitch.map(|why| (rollout.workload.clone(), why)));
        settled.workloads.insert(rollout.workload.clone(), !outcome.made.is_empty());
        settled.pods.extend(outcome.made.into_iter().chain(outcome.gone));
    }
    Ok(settled)
}
