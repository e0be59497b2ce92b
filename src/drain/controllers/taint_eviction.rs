//! The controller that deletes the pods of a dead node once their tolerations run out.

use crate::{
    cluster::{BudgetId, PodId, Recreation},
    drain::{reason::Trouble, stage::Stage},
    duration::LONGEST,
    scenario::options::Seconds,
};

/// How soon it deletes a pod of this budget, where that lets a drain go on.
pub fn frees_budget_in(stage: &Stage<'_>, budget: BudgetId) -> Option<Seconds> {
    let cluster = stage.cluster;
    let deleted_in = |&id: &PodId| {
        let (pod, slot) = (&cluster.pods[id], stage.state.slots[id]);
        let node = slot.node.filter(|_| slot.is(Trouble::Stranded))?;
        let helps =
            pod.recreation == Recreation::AtOnce || stage.scene.route.turns[node] == stage.turn;
        let taint =
            cluster.nodes[node].taints().find(|taint| helps && taint.effect == "NoExecute")?;
        let toleration = pod.object.spec.tolerations.iter().find(|own| own.tolerates(taint))?;
        let elapsed = cluster.now() - taint.time_added?.0;
        Some(toleration.toleration_seconds?.saturating_sub(elapsed).clamp(0, LONGEST))
    };
    let pods = cluster.budgets[budget].pods.iter();
    stage.scene.model.has_stranded_pods.then(|| pods.filter_map(deleted_in).min())?
}
