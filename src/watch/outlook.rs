//! What would stop the drains that are still to come, as the cluster is now.

use anyhow::Result;
use rustc_hash::FxHashSet;

use super::{Phase, Watch, blockers};
use crate::assess::LinkedFinding;
use crate::cluster::{Cluster, Health, NodeHealth, PodId};
use crate::objects::Time;
use crate::scenario::{DrainRequest, Scenario};
use crate::source::live::Moment;

pub struct Outlook {
    /// The whole upgrade.
    request: DrainRequest,
    /// The blockers of the last look. One is shown once the next has it too.
    suspected: FxHashSet<String>,
}

impl Outlook {
    pub fn new(request: DrainRequest) -> Self {
        Self { request, suspected: FxHashSet::default() }
    }
}

/// A PodDisruptionBudget waits for a pod that is failing on a node in service. Unlike a lack of
/// room or a pod that is starting, that does not pass when the present node is back.
fn waits_for_broken_pod(cluster: &Cluster<'_>, finding: &LinkedFinding<'_>) -> bool {
    let is_broken = |id: &PodId| {
        let pod = &cluster.pods[*id];
        let node = pod.node.map(|node| &cluster.nodes[node]);
        pod.health == Health::Broken
            && !pod.is_terminating
            && node.is_some_and(|node| node.health == NodeHealth::Ready && !node.is_cordoned())
    };
    let mut budgets = finding.obstacles.iter().filter_map(|obstacle| obstacle.budget);
    finding.is_failing() && budgets.any(|budget| cluster.budgets[budget].pods.iter().any(is_broken))
}

impl Watch<'_> {
    /// Simulates the nodes that have not begun, and gives each blocker to the first that it stops.
    pub fn look_ahead(&mut self, now: Moment) -> Result<()> {
        let is_waiting = |name: &str| {
            self.places
                .get(&name.into())
                .is_some_and(|place| self.nodes[*place].phase == Phase::Waiting)
        };
        if self.held_back.is_some() || self.nodes.iter().all(|node| node.phase != Phase::Waiting) {
            return Ok(());
        }
        let is_any_out =
            self.nodes.iter().any(|node| matches!(node.phase, Phase::Draining | Phase::Drained));
        let mut objects = self.objects.clone();
        objects.origin.taken_at = Time(now as i64);
        let request = self.outlook.request.remaining(is_waiting);
        let scenario = Scenario::new(objects, request).knowing(&self.overrides);
        let counts = |cluster: &Cluster<'_>, finding: &LinkedFinding<'_>| {
            // While a node is out, a blocker that is new may be no more than that node's absence.
            let may_count = !is_any_out || self.outlook.suspected.contains(&finding.id.to_string());
            waits_for_broken_pod(cluster, finding)
                || (may_count && blockers::is_certain(cluster, finding))
        };
        let cluster = Cluster::new(&scenario);
        let mut found = blockers::simulated(&cluster, &scenario.request, self.renderer, counts)?;

        let ids = found.iter().map(|(_, blocker)| blocker.id.clone()).collect();
        let suspected = std::mem::replace(&mut self.outlook.suspected, ids);
        found.retain(|(_, blocker)| suspected.contains(&blocker.id));
        for node in self.nodes.iter_mut().filter(|node| node.phase == Phase::Waiting) {
            let of_node = found.extract_if(.., |(nodes, _)| nodes.contains(&node.name));
            node.blockers = of_node.map(|(_, blocker)| blocker).collect();
        }
        Ok(())
    }
}
