//! How many more nodes would remove a risk that hangs on the scheduler.

use anyhow::Result;

use super::advisor::{Advisor, ExtraNodes};
use crate::assess::{Assessor, LinkedFinding};
use crate::cluster::{Cluster, NodeId};
use crate::drain::{CausesMet, Model, ObstacleKind};
use crate::progress;
use crate::rules::Rules;
use crate::scenario::Change;
use crate::text::count;

const MAX_EXTRA_NODES: usize = 3;
/// That so few runs do not meet a cause says little.
const MIN_RUNS: usize = 60;
/// No further search with extra nodes starts once the verdict and the earlier ones have evicted this many pods.
const MAX_WORK: usize = 140_000;

/// The searches made so far, each with the causes that it still met. One often answers for many findings.
#[derive(Default)]
pub struct RoomTrials(Vec<(ExtraNodes, CausesMet)>);

impl RoomTrials {
    /// The fewest found with which no run meets the finding's cause.
    pub fn extra_nodes(
        &mut self,
        advisor: &Advisor<'_>,
        rules: &Rules,
        finding: &LinkedFinding,
    ) -> Result<Option<ExtraNodes>> {
        let mut obstacles = finding.obstacles.iter().filter(|_| finding.chance().is_some());
        let Some(stranded) =
            obstacles.find(|o| o.cause.kind == ObstacleKind::ReplacementUnschedulable)
        else {
            return Ok(None);
        };
        let place = advisor.rollout.places[stranded.node];
        let runs = place.map_or(0, |place| advisor.assessment.prediction.nodes[place].runs);
        if runs < MIN_RUNS {
            return Ok(None);
        }
        let roomiest = finding
            .lack()
            .map(|lack| lack.node)
            .filter(|node| advisor.cluster.nodes[*node].exists());
        let like = advisor.cluster.nodes[roomiest.unwrap_or(stranded.node)].name();
        for count in 1..=MAX_EXTRA_NODES {
            let extra_nodes = ExtraNodes { count, like: like.into() };
            let enough = |trials: &Self| {
                let mut tried = trials.0.iter().filter(|(extra, _)| extra.count == count);
                tried
                    .find(|(_, met)| {
                        met.nodes.contains(&stranded.node) && !met.causes.contains(&stranded.cause)
                    })
                    .map(|(extra, _)| extra.clone())
            };
            let spent: usize = self.0.iter().map(|(_, met)| met.work).sum();
            let is_affordable = spent == 0 || advisor.assessment.prediction.work + spent < MAX_WORK;
            if enough(self).is_none()
                && is_affordable
                && self.0.iter().all(|(extra, _)| *extra != extra_nodes)
            {
                let causes = causes_with(advisor, rules, &extra_nodes, stranded.node, runs)?;
                self.0.push((extra_nodes, causes));
            }
            if let Some(extra) = enough(self) {
                return Ok(Some(extra));
            }
        }
        Ok(None)
    }
}

/// New nodes and their pods come last in a cluster, so the ids in these causes hold without them too.
fn causes_with(
    advisor: &Advisor<'_>,
    rules: &Rules,
    extra: &ExtraNodes,
    node: NodeId,
    runs: usize,
) -> Result<CausesMet> {
    let _phase = progress::phase(format!("Trying {}", count(extra.count, "extra node")));
    let mut scenario = advisor.cluster.scenario.clone();
    scenario.apply(&Change::AddNodes(vec![extra.like.clone(); extra.count]))?;
    let cluster = Cluster::new(&scenario);
    let model = Model::new(&cluster);
    Ok(Assessor::new(&model, rules)?.simulator.causes_around(&scenario.request, node, runs))
}
