//! Autoscalers' node groups, in words.

use crate::{
    drain::NoGrowth,
    duration,
    scenario::autoscaling::{Autoscaler, Group, Limit},
};

pub fn name(group: &Group) -> String {
    match (group.autoscaler, group.name.as_str()) {
        (Autoscaler::Karpenter, name) => format!("NodePool {name}"),
        (Autoscaler::Cluster, "") => "one of its node groups".into(),
        (Autoscaler::Cluster, name) => format!("node group {name}"),
    }
}

pub fn no_growth(group: &Group, why: NoGrowth) -> String {
    let (name, autoscaler): (_, &str) = (name(group), group.autoscaler.into());
    match (why, &group.limit) {
        (NoGrowth::LowPriority, _) => {
            format!("{autoscaler} adds no node for a pod of so low a priority")
        }
        (NoGrowth::AutoscalerDown, _) => format!("{autoscaler} has no running pod itself"),
        (NoGrowth::Changed, _) => format!("the nodes that {name} makes now do not suit it"),
        (NoGrowth::Full, Limit::Size(most)) => format!("{name} is at its maximum size of {most}"),
        (NoGrowth::Full, Limit::Cluster(most, what)) => {
            format!("the cluster is at {autoscaler}'s maximum of {most} {what}")
        }
        (NoGrowth::Full, Limit::Resource(resource, most)) => {
            let swap = if group.room.may_swap {
                ", so a new node may be no larger than the old"
            } else {
                ""
            };
            format!("{name} is at its limit of {most} {resource}{swap}")
        }
        (NoGrowth::Full, Limit::Failing) => {
            format!("{autoscaler} reports {name} as unable to grow")
        }
        (NoGrowth::Full, Limit::Silent(Some(age))) => {
            format!("{autoscaler} has not reported for {}", duration::format(*age))
        }
        (NoGrowth::Full, Limit::Silent(None)) => {
            format!("nothing shows when {autoscaler} last ran")
        }
        (NoGrowth::Full, Limit::Empty) => {
            format!("{name} has no node to show whether its nodes would do")
        }
        (NoGrowth::Full, Limit::Unread) => format!("the limits of {name} were not read"),
        (NoGrowth::Full, Limit::Unmatched | Limit::None) => {
            format!("nothing shows that a group of {autoscaler} with such nodes can grow")
        }
    }
}
