//! Adds up the dips of all runs: each workload's lowest point, and bounds on how long it lasts.

use index_vec::IndexVec;

use super::whole_runs::WholeRuns;
use crate::{
    cluster::{NodeId, WorkloadId},
    drain::{
        dips::{Dip, Recovery},
        prediction::Shortfall,
        route::Route,
        stage::Outlook,
    },
};

/// The runs in which a workload fell to one number of Ready pods.
struct Level {
    shortfall: Shortfall,
    runs: usize,
    is_in_worst_case: bool,
    /// Where it fell that low in each of them.
    usual_nodes: Vec<NodeId>,
}

#[derive(Default)]
pub struct ShortfallTally(IndexVec<WorkloadId, Vec<Level>>);

impl Level {
    fn new(workload: WorkloadId, dip: &Dip) -> Self {
        let shortfall = Shortfall {
            at_least: dip.longest,
            best_recovery: dip.recovery,
            ..Shortfall::none(workload, dip.fewest_ready, dip.nodes.first().copied())
        };
        Self { shortfall, runs: 0, is_in_worst_case: false, usual_nodes: dip.nodes.to_vec() }
    }

    fn add(&mut self, outlook: &Outlook, mut dip: Dip) {
        let known = &mut self.shortfall;
        let is_bounded = dip.recovery < Recovery::LaterNodes && !dip.is_in_doubt;
        known.at_least = known.at_least.min(dip.longest);
        known.at_most = known.at_most.filter(|_| is_bounded).map(|most| most.max(dip.longest));
        known.times = known.times.max(dip.times);
        known.recovery = known.recovery.max(dip.recovery);
        known.best_recovery = known.best_recovery.min(dip.recovery);
        dip.nodes.sort_unstable();
        self.usual_nodes.retain(|node| dip.nodes.binary_search(node).is_ok());
        self.is_in_worst_case |= !outlook.is_best_case();
        self.runs += 1;
    }
}

/// A run takes no time to upgrade a node. Its batch comes back when the slowest of it does.
fn add_node_time(route: &Route<'_>, shortfall: &mut Shortfall) -> Option<()> {
    (shortfall.recovery == Recovery::OwnNode).then_some(())?;
    let turns = shortfall.nodes.iter().filter_map(|node| route.turns[*node]);
    let times: Vec<_> = turns
        .flat_map(|turn| &route.batches[turn])
        .map(|node| route.time_out(*node))
        .collect::<Option<_>>()?;
    let (least, most) =
        (times.iter().map(|own| own.least).min()?, times.iter().map(|own| own.most).max()?);
    shortfall.at_least += if shortfall.best_recovery == Recovery::OwnNode { least } else { 0 };
    (shortfall.at_most, shortfall.has_node_time) = (shortfall.at_most.map(|own| own + most), true);
    Some(())
}

impl ShortfallTally {
    pub fn add(&mut self, outlook: &Outlook, workload: WorkloadId, dip: Dip) {
        if self.0.len() <= workload.index() {
            self.0.resize_with(workload.index() + 1, Vec::new);
        }
        let levels = &mut self.0[workload];
        let known = levels.iter().position(|own| own.shortfall.fewest_ready == dip.fewest_ready);
        let at = known.unwrap_or_else(|| {
            levels.reserve_exact(1);
            levels.push(Level::new(workload, &dip));
            levels.len() - 1
        });
        levels[at].add(outlook, dip);
    }

    /// A best case places pods as no scheduler would, so its low point counts only if there is no other.
    pub fn finish(self, route: &Route<'_>, whole_runs: &WholeRuns<'_>) -> Vec<Shortfall> {
        let lowest = |mut levels: Vec<Level>| {
            levels.sort_by_key(|own| own.shortfall.fewest_ready);
            let at = levels.iter().position(|own| own.is_in_worst_case).unwrap_or(0);
            let runs: usize = levels.iter().take(at + 1).map(|own| own.runs).sum();
            let Level { mut shortfall, usual_nodes, is_in_worst_case, .. } =
                levels.into_iter().nth(at)?;
            shortfall.is_certain = runs >= whole_runs.at(shortfall.nodes.first().copied());
            shortfall.at_most = shortfall.at_most.filter(|_| is_in_worst_case);
            if !usual_nodes.is_empty() {
                shortfall.nodes = usual_nodes;
            }
            shortfall
                .nodes
                .sort_by_key(|node| (route.places[*node].is_none(), route.places[*node]));
            shortfall.nodes.dedup();
            add_node_time(route, &mut shortfall);
            Some(shortfall)
        };
        self.0.into_iter().filter_map(lowest).collect()
    }
}
