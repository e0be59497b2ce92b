//! Fetches what the eviction of some pods will read. In a large cluster that is about forty places
//! in memory for each pod, and a run would else wait for them one after another.

use super::run_state::RunState;
use crate::cluster::PodId;
use crate::prefetch::prefetch;

/// A smaller cluster stays in the processor's caches.
const MIN_PODS: usize = 10_000;

/// Of a batch with more evictions, the first have left the caches before the last are fetched.
const EVICTIONS_KEPT_IN_CACHE: usize = 300;

pub fn outgrows_cache(evictions: usize) -> bool {
    evictions > EVICTIONS_KEPT_IN_CACHE
}

/// The pods and their templates alone.
pub fn prefetch_pods(run: &RunState<'_>, pods: impl Iterator<Item = PodId> + Clone) {
    let cluster = run.cluster;
    if cluster.pods.len() < MIN_PODS {
        return;
    }
    for pod in pods.clone() {
        prefetch(&cluster.pods[pod]);
        prefetch(&run.state.slots[pod]);
        prefetch(&run.inputs.model.keys.pods[pod]);
    }
    for pod in pods {
        prefetch(&cluster.template_of(pod).budgets);
        prefetch(&cluster.template_of(pod).has_empty_dir);
    }
}

/// Each loop reads what the one before it has asked for, to learn where the next things are.
pub fn prefetch_evictions(run: &RunState<'_>, pods: &[PodId]) {
    let (cluster, state, model) = (run.cluster, &run.state, run.inputs.model);
    if cluster.pods.len() < MIN_PODS {
        return;
    }
    prefetch_pods(run, pods.iter().copied());
    let kinds =
        pods.iter().map(|pod| (cluster.pods[*pod].replacement, cluster.pods[*pod].workload));
    for (template, workload) in kinds.clone() {
        prefetch(&cluster.templates[template]);
        prefetch(&cluster.workloads[workload]);
        prefetch(&model.keys.workloads[workload]);
        prefetch(&run.history[workload]);
        prefetch(&state.healthy_in_workload[workload]);
        prefetch(&run.inputs.start.healthy_in_workload[workload]);
        model.admission.prefetch(template);
        state.occupancy.prefetch_links(template, workload);
    }
    for (template, workload) in kinds.clone() {
        for &budget in &cluster.templates[template].budgets {
            prefetch(&cluster.budgets[budget]);
            prefetch(&state.healthy_in_budget[budget]);
        }
        state.occupancy.prefetch_counters(template);
        run.availability
            .as_ref()
            .and_then(|all| all.low_points.get(&workload))
            .inspect(|low| prefetch(*low));
    }
    for (template, workload) in kinds {
        state.occupancy.prefetch_counts(template, workload);
    }
}
