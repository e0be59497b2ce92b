//! Tells whose a finding is: its namespace's, or the team's that a label names.

use rustc_hash::FxHashMap;

use super::{ObjectName, Roll};

use crate::cluster::{Cluster, PodId};
use crate::objects::Metadata;
use crate::text::plain;

#[derive(Clone, Default)]
pub struct Ownership {
    /// Its namespace, or under `--group-by label=KEY` that label's value.
    pub owner: Option<String>,
    pub namespace: String,
}

/// By kind, namespace and name.
type OwnerKey<'a> = (&'a str, &'a str, &'a str);

pub struct Owners<'a> {
    cluster: &'a Cluster<'a>,
    label: Option<&'a str>,
    teams: FxHashMap<OwnerKey<'a>, &'a str>,
}

/// An object without the label belongs to the team of its first pod.
fn teams<'a>(cluster: &'a Cluster<'a>, label: &str) -> FxHashMap<OwnerKey<'a>, &'a str> {
    let team = |metadata: &'a Metadata, pods: &[PodId]| {
        metadata.label(label).or_else(|| cluster.pods[*pods.first()?].object.metadata.label(label))
    };
    let workloads = (cluster.workloads.iter()).map(|workload| {
        (
            (workload.kind, workload.namespace, workload.name),
            team(workload.metadata, &workload.pods),
        )
    });
    let budgets = cluster.budgets.iter().map(|budget| {
        let of_workload = || {
            let workload = cluster.workload_of(*budget.pods.first()?);
            team(workload.metadata, &workload.pods)
        };
        let key = ("PodDisruptionBudget", budget.namespace(), budget.name());
        (key, budget.object.metadata.label(label).or_else(of_workload))
    });
    let pods = cluster.pods.iter().map(|pod| {
        let (metadata, workload) = (&pod.object.metadata, &cluster.workloads[pod.workload]);
        (
            ("Pod", &*metadata.namespace, &*metadata.name),
            workload.metadata.label(label).or(metadata.label(label)),
        )
    });
    workloads.chain(budgets).chain(pods).filter_map(|(key, team)| Some((key, team?))).collect()
}

impl<'a> Owners<'a> {
    /// `label` names the teams.
    pub fn new(cluster: &'a Cluster<'a>, label: Option<&'a str>) -> Self {
        Self { cluster, label, teams: label.map(|label| teams(cluster, label)).unwrap_or_default() }
    }

    pub fn assign(&self, roll: &mut Roll) {
        for row in &mut roll.impact {
            row.ownership = self.of(std::slice::from_ref(&row.object));
        }
        for harm in &mut roll.harms {
            harm.ownership = self.of(std::slice::from_ref(&harm.object));
        }
    }

    /// The first object is the root cause. If that has no namespace, it is the cluster's concern.
    pub fn of(&self, objects: &[ObjectName]) -> Ownership {
        let namespace = objects.first().map_or("", |root| root.namespace.as_str());
        let team = |label: &str| {
            let mut near = objects.iter().filter(|object| object.namespace == namespace);
            let of_object = near.find_map(|object| {
                self.teams.get(&(&*object.kind, namespace, &*object.name)).copied()
            });
            of_object.or_else(|| self.cluster.namespace(namespace)?.label(label))
        };
        let owner = self.label.map_or(Some(namespace), team).filter(|name| !name.is_empty());
        Ownership { owner: owner.map(|name| plain(name).into()), namespace: namespace.into() }
    }
}
