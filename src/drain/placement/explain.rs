//! Says why a pod fits no node, as the scheduler would.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Access, Occupancy, Rejection, node_resources::Resource};
use crate::cluster::{NodeId, TemplateId};

const NAMED_NODES: usize = 3;

#[derive(Clone, Default)]
pub struct Count {
    nodes: usize,
    first: Vec<NodeId>,
}

impl Count {
    pub fn add(&mut self, node: NodeId) {
        self.nodes += 1;
        if self.first.len() < NAMED_NODES {
            self.first.push(node);
        }
    }
}

impl Occupancy<'_> {
    /// Such as `0/3 nodes fit: 2 lack cpu, 1 has taint dedicated`.
    pub fn why_unschedulable(&self, template: TemplateId) -> String {
        let reach = self.scheduler.reach(template);
        let ceilings = self.spread_ceilings(template);
        let mut counts = reach.rejections.clone();
        for (block, nodes) in reach.blocks.iter().enumerate() {
            let mut full = 0;
            let shortage = self.known_shortage(template, block).filter(|_| reach.blocks.len() > 1);
            for &node in nodes {
                match self.access[node] {
                    Access::Absent => {}
                    Access::Open if shortage.is_some() => full += 1,
                    _ => (self.rejection(template, &ceilings, node).into_iter())
                        .for_each(|rejection| counts.entry(rejection).or_default().add(node)),
                }
            }
            if let Some(column) = shortage.filter(|_| full > 0) {
                counts.entry(Rejection::Lacks(column)).or_default().nodes += full;
            }
        }
        let total: usize = counts.values().map(|count| count.nodes).sum();
        let mut reasons = (counts.into_iter())
            .sorted_by_key(|(rejection, count)| {
                (*rejection == Rejection::Cordoned, Reverse(count.nodes), *rejection)
            })
            .map(|(rejection, count)| self.reason(template, rejection, &count));
        format!("0/{total} nodes fit: {}", reasons.join(", "))
    }

    fn reason(&self, template: TemplateId, rejection: Rejection<'_>, count: &Count) -> String {
        let scheduler = self.scheduler;
        let template = &scheduler.cluster.templates[template];
        let [is, has, lacks, does] = if count.nodes == 1 {
            ["is", "has", "lacks", "does"]
        } else {
            ["are", "have", "lack", "do"]
        };
        let names = || {
            let more = if count.nodes > count.first.len() { ", …" } else { "" };
            format!(
                "({}{more})",
                count.first.iter().map(|node| scheduler.cluster.nodes[*node].name()).join(", ")
            )
        };
        let reason = match rejection {
            Rejection::Cordoned => format!("{is} cordoned {}", names()),
            Rejection::NotReady => format!("{is} not Ready {}", names()),
            Rejection::Taint(key) => format!("{has} taint {key}"),
            Rejection::NodeSelector => {
                let labels = template
                    .spec
                    .node_selector
                    .iter()
                    .map(|(key, value)| format!("{key}={value}"))
                    .join(",");
                format!("{lacks} label {labels}")
            }
            Rejection::NodeAffinity => format!("{does} not match its node affinity"),
            Rejection::Volume => {
                format!(
                    "cannot reach volume {}",
                    template.disks.iter().map(|disk| disk.claim_name).join(" or ")
                )
            }
            Rejection::UnusableClaim(claim) => {
                format!("cannot use claim {claim}, which is lost or being deleted")
            }
            Rejection::Lacks(column) => match scheduler.columns.resources[column] {
                Resource::Named("pods") => format!("{has} too many pods"),
                Resource::Named(name) => format!("{lacks} {name}"),
                Resource::VolumesOfDriver(driver) => format!("{has} too many {driver} volumes"),
            },
            Rejection::HostPort(port) => format!("{has} host port {port} in use"),
            Rejection::Spread(topology) => {
                format!(
                    "would break its topology spread over {}",
                    scheduler.topologies.key(topology)
                )
            }
            Rejection::AntiAffinity => format!("{is} ruled out by pod anti-affinity"),
            Rejection::Affinity => format!("{lacks} a pod that its affinity requires"),
        };
        format!("{} {reason}", count.nodes)
    }
}
