//! Turns a tally into verdicts and time bounds.

use std::collections::HashMap;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::subset::nodes_at_stake;
use super::tally::{NodeTally, PartTally, Tally};
use crate::cluster::{NodeId, PodId};
use crate::drain::diagnosis::TightPod;
use crate::drain::engine::RunInputs;
use crate::drain::inputs::{BatchPartId, Partition};
use crate::drain::outcome::{
    Bounds, Chance, FailedPrecondition, NodePrediction, NodeTimes, Obstacle, ObstacleKind,
    PreconditionKind, Prediction, Root, Span, Verdict, timeline_of,
};
use crate::drain::upgrade_tool::preconditions;
use crate::scenario::options::Skip;

/// With at least this many runs, a failure in all of them counts as proof, even one by chance.
pub const THOROUGH: usize = 12;
/// Strandings are rare if together they show in fewer than one of this many faithful runs.
const RARE_ONE_IN: usize = 100;

/// The roots of the best case's obstacles that no run gets past. Nodes that are drained together
/// are judged together, since chance decides which of them a shared budget holds up.
fn inevitable_roots(part: &PartTally) -> FxHashSet<Root> {
    let is_thorough = part.runs >= THOROUGH;
    if is_thorough && !part.common_roots.is_empty() {
        return part.common_roots.clone();
    }
    let of_best_case = part.nodes.iter().flat_map(|node| &node.of_best_case);
    let proven =
        of_best_case.filter(|obstacle| !part.has_passed && (is_thorough || !obstacle.is_by_chance));
    proven.map(|obstacle| obstacle.cause.root).collect()
}

/// A long search finds some run that strands a pod on most nodes of a busy cluster. Beside a
/// likelier stranding, which stops the roll anyway, the rare ones would only hide where it lies.
fn outweighed_parts(tally: &Tally<'_>, partition: &Partition) -> Vec<BatchPartId> {
    let is_unlucky = |part: &BatchPartId| {
        let mut obstacles = tally.parts[*part].nodes.iter().flat_map(|node| &node.of_worst_cases);
        tally.parts[*part].can_finish() && obstacles.any(Obstacle::is_stranding)
    };
    let unlucky = partition.parts.iter().copied().filter(is_unlucky);
    let (mut rarest_first, mut together) =
        (unlucky.sorted_by_key(|part| tally.parts[*part].faithful_strandings), 0);
    let is_rare = |part: &BatchPartId| {
        together += tally.parts[*part].faithful_strandings;
        together.max(1) * RARE_ONE_IN < tally.parts[*part].faithful_runs
    };
    let rare = rarest_first.take_while_ref(is_rare).collect();
    if rarest_first.next().is_some() { rare } else { Vec::new() }
}

/// The nodes whose drains wait for a tight pod, or whose pods compete with it, each with one such pod.
fn nodes_in_doubt(inputs: &RunInputs<'_>, unsearched: &[TightPod]) -> FxHashMap<NodeId, PodId> {
    let (cluster, placement) = (inputs.model.cluster, &inputs.model.placement);
    let (mut in_doubt, mut budgets, mut reaches) =
        (FxHashMap::default(), FxHashSet::default(), FxHashSet::default());
    for tight in unsearched.iter().sorted_by_key(|tight| inputs.rollout.places[tight.node]) {
        let template = cluster.pods[tight.pod].replacement;
        let waiting = budgets
            .insert(&cluster.templates[template].budgets)
            .then(|| nodes_at_stake(inputs, tight));
        let competing = reaches
            .insert(placement.reach_coupling(template))
            .then(|| placement.nodes_in_reach(template));
        for node in
            waiting.into_iter().flatten().chain(competing.into_iter().flatten()).chain([tight.node])
        {
            in_doubt.entry(node).or_insert(tight.pod);
        }
    }
    in_doubt
}

/// Also tells whether the drain finishes, given time enough.
fn obstacles_of(node: NodeTally, inevitable: &FxHashSet<Root>) -> (Vec<Obstacle>, bool) {
    let finishes = node.of_worst_cases.iter().all(|obstacle| obstacle.seconds.is_some());
    let certain = node.of_best_case.into_iter().filter(|o| inevitable.contains(&o.cause.root));
    let mut obstacles = certain.map(|o| Obstacle { is_certain: true, ..o }).collect_vec();
    node.of_worst_cases.into_iter().for_each(|obstacle| obstacle.join(&mut obstacles));
    (obstacles, finishes)
}

fn verdict(obstacles: &[Obstacle]) -> Verdict {
    obstacles.iter().map(Obstacle::verdict).max().unwrap_or(Verdict::Drains)
}

fn stopped_nodes(preconditions: &[FailedPrecondition]) -> HashMap<NodeId, Verdict> {
    let lasting = preconditions
        .iter()
        .filter(|precondition| precondition.kind != PreconditionKind::PausedAtTimes);
    let verdicts = lasting.flat_map(|precondition| {
        precondition.nodes.iter().map(|node| {
            (*node, if precondition.is_certain { Verdict::Blocked } else { Verdict::AtRisk })
        })
    });
    verdicts.into_grouping_map().max()
}

/// `unsearched` holds the tight pods that got too few runs.
pub fn judge(inputs: &RunInputs<'_>, mut tally: Tally<'_>, unsearched: &[TightPod]) -> Prediction {
    for part in inputs
        .partitions
        .all
        .iter()
        .flat_map(|partition| outweighed_parts(&tally, partition))
        .collect_vec()
    {
        tally.parts[part]
            .nodes
            .iter_mut()
            .for_each(|node| node.of_worst_cases.retain(|o| !o.is_stranding()));
    }
    let preconditions = preconditions::all(inputs);
    let stopped = stopped_nodes(&preconditions);
    let (in_doubt, mut judged) = (nodes_in_doubt(inputs, unsearched), Vec::new());
    for (part, of_part) in inputs.partitions.parts.iter().zip(tally.parts) {
        let (inevitable, runs) = (inevitable_roots(&of_part), of_part.faithful_runs);
        for (&node, of_node) in part.nodes.iter().zip(of_part.nodes) {
            let (at_least, busy_at_most) = (of_node.at_least.unwrap_or(0), of_node.busy_at_most);
            let until_ready =
                Span { min: of_node.ready_at_least.unwrap_or(0), max: of_node.ready_at_most };
            let (mut obstacles, finishes) = obstacles_of(of_node, &inevitable);
            for obstacle in
                obstacles.iter_mut().filter(|o| o.is_by_chance && !o.is_certain && runs > 0)
            {
                let failed = tally
                    .faithful_failures
                    .get(&obstacle.cause)
                    .map_or(0, |failed| runs.min(*failed));
                obstacle.chance = Some(Chance { failed, runs });
            }
            let doubt = in_doubt.get(&node).filter(|_| finishes);
            obstacles.extend(
                doubt.map(|pod| {
                    Obstacle::new(ObstacleKind::SearchCutShort, Root::Search, node, *pod)
                }),
            );
            let options = inputs.rollout.options_at(node);
            let precondition = stopped.get(&node).copied();
            let at_most =
                (finishes && doubt.is_none() && precondition.is_none()).then_some(busy_at_most);
            let (batch, verdict, runs) = (
                part.batch,
                verdict(&obstacles).max(precondition.unwrap_or(Verdict::Drains)),
                of_part.runs,
            );
            let is_upgraded = inputs.rollout.skip(node) != Some(Skip::NotSelected);
            let times = NodeTimes {
                drain: Bounds::new(at_least, at_most),
                limit: options.time_limit(),
                out: inputs.rollout.time_out(node),
                until_ready,
                typical_until_ready: 0,
                pause: if is_upgraded { options.procedure.pause } else { 0 },
            };
            judged.push((
                NodePrediction { node, batch, verdict, times, busy_at_most, runs },
                obstacles,
            ));
        }
    }
    judged.sort_by_key(|(prediction, _)| inputs.rollout.places[prediction.node]);
    let (nodes, obstacles): (Vec<_>, Vec<Vec<_>>) = judged.into_iter().unzip();
    Prediction {
        timeline: timeline_of(&inputs.rollout.request.options.procedure, &nodes),
        nodes,
        obstacles: obstacles.into_iter().flatten().collect(),
        effects: tally.effects.finish(&tally.whole_runs),
        availability: tally.availability.finish(&inputs.rollout, &tally.whole_runs),
        preconditions,
        cordon_refusal: inputs
            .rollout
            .nodes()
            .find_map(|node| inputs.start.admission.cordon_refusal(node, 0)),
        is_cut_short: !unsearched.is_empty(),
        work: tally.work,
    }
}
