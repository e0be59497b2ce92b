//! Why the plan does not take a fix that would let the drain through.

use itertools::Itertools;

use crate::assess::LinkedFinding;
use crate::cluster::{Doubt, Health, LinkedBudget, NodeId, PodId};
use crate::drain::{ObstacleKind, Reason, UnreadyReason};
use crate::duration;
use crate::plan::advisor::Advisor;
use crate::rules::Severity;
use crate::scenario::options::Afterwards;

/// The pods that the finding waits for, if each of them is only starting.
pub fn starting_pods(advisor: &Advisor<'_>, finding: &LinkedFinding) -> Option<Vec<PodId>> {
    let starting = finding.obstacles.iter().map(|obstacle| match obstacle.reason {
        Some(Reason::Unready {
            pod,
            trouble: UnreadyReason::Starting | UnreadyReason::Doubtful(Doubt::StillStarting),
            ..
        }) if advisor.cluster.pods[pod].health == Health::Starting => Some(pod),
        _ => None,
    });
    let pods: Vec<PodId> = starting.collect::<Option<_>>()?;
    (!pods.is_empty()).then(|| pods.into_iter().unique().collect())
}

pub fn still_starting(advisor: &Advisor<'_>, finding: &LinkedFinding) -> Option<String> {
    let pod = *starting_pods(advisor, finding)?.first()?;
    let (name, age) =
        (advisor.cluster.pods[pod].name(), advisor.cluster.age(advisor.cluster.pods[pod].object)?);
    Some(format!(
        "Wait until {name} is Ready. It is only {} old and shows no fault, so nothing needs to change yet.",
        duration::format(age)
    ))
}

/// A volume under the budget whose data does not outlive the upgrade of its node.
pub fn doomed_volume<'a>(advisor: &Advisor<'a>, budget: &LinkedBudget<'_>) -> Option<&'a str> {
    let wipes_nodes = advisor.options.procedure.afterwards != Afterwards::Returns;
    let mut evicted =
        budget.pods.iter().filter(|pod| wipes_nodes && advisor.rollout.node_of(**pod).is_some());
    evicted.find_map(|pod| advisor.cluster.local_volumes(*pod).next())
}

fn what_to_look_at(advisor: &Advisor<'_>, id: PodId) -> String {
    let pod = &advisor.cluster.pods[id];
    match pod.health {
        Health::Stranded | Health::Ready if !pod.is_terminating => {
            format!("Bring node {} back", pod.object.spec.node_name)
        }
        _ if pod.is_terminating => format!("Find out what keeps {} from terminating", pod.name()),
        Health::Unscheduled => {
            format!("Read the events of {} to see why it is not scheduled", pod.name())
        }
        _ => format!("Read the events and logs of {}", pod.name()),
    }
}

/// A budget that is spent because a member is down is doing its job.
pub fn member_down(advisor: &Advisor<'_>, budget: &LinkedBudget<'_>) -> Option<String> {
    let cluster = advisor.cluster;
    if !cluster.guards_state(budget) {
        return None;
    }
    let down = cluster.members_down(budget);
    let (who, next_step) = match down.first() {
        Some(first) => {
            let names = down.iter().map(|pod| cluster.pods[*pod].name()).collect_vec();
            let verb = if down.len() == 1 { "is" } else { "are" };
            (
                format!("{} {verb} down", advisor.rollout.request.listed(&names, 3)),
                what_to_look_at(advisor, *first),
            )
        }
        None => {
            let short = cluster.lacks_members(budget)?;
            (format!("{short} is missing pods"), "Read the events of its controller".into())
        }
    };
    Some(format!(
        "The plan does not change PDB {}, because its pods are stateful and {who}. {next_step}.",
        budget.name()
    ))
}

pub fn unsure(finding: &LinkedFinding, budget: &LinkedBudget<'_>) -> Option<String> {
    (finding.severity < Severity::Blocker).then(|| {
        format!(
            "The plan does not change PDB {}, because the drain may succeed anyway. Resolve what \
             it depends on, or waive this finding.",
            budget.name()
        )
    })
}

/// The pod that the budget waits for would stay Pending for good.
fn has_no_home(advisor: &Advisor<'_>, finding: &LinkedFinding) -> bool {
    let is_replaced = advisor.options.procedure.afterwards == Afterwards::Replaced;
    let is_there_afterwards = |node: NodeId| match advisor.cluster.nodes[node].is_surge_node() {
        true => is_replaced,
        false => !is_replaced || advisor.rollout.places[node].is_none(),
    };
    let stranded =
        finding.obstacles.iter().filter(|o| o.cause.kind == ObstacleKind::ReplacementUnschedulable);
    let mut culprits = stranded.filter_map(|obstacle| obstacle.culprit);
    culprits.any(|pod| {
        let mut homes =
            advisor.trial.nodes_that_suit(pod).filter(|node| is_there_afterwards(*node));
        match (homes.next(), homes.next()) {
            (None, _) => true,
            (only, None) => {
                only == advisor.cluster.pods[pod].node && advisor.trial.is_unwelcome_at_home(pod)
            }
            _ => false,
        }
    })
}

/// `is_one_at_a_time` if the opened budget still lets no more than one of its pods be down.
pub fn to_opening(
    advisor: &Advisor<'_>,
    finding: &LinkedFinding,
    budget: &LinkedBudget<'_>,
    is_one_at_a_time: bool,
) -> Option<String> {
    let because =
        |reason: &str| format!("The plan does not change PDB {}, because {reason}.", budget.name());
    let is_refused =
        finding.obstacles.iter().any(|o| o.cause.kind == ObstacleKind::ReplacementRefused);
    if let Some(volume) = doomed_volume(advisor, budget) {
        Some(because(&format!(
            "it keeps the data in {volume} from being lost with its node. Move that data first"
        )))
    } else if let Some(objection) = member_down(advisor, budget).or_else(|| unsure(finding, budget))
    {
        Some(objection)
    } else if !is_one_at_a_time && advisor.cluster.guards_state(budget) {
        Some(because(
            "its pods are stateful, and more than one would be down. Make sure that each replacement can run",
        ))
    } else if has_no_home(advisor, finding) {
        Some(because("no node would suit its pods after the upgrade either. Add one that does"))
    } else {
        is_refused
            .then(|| because("the evicted pods could not be recreated. Fix what refuses them"))
    }
}
