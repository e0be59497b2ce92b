//! Tells whose a finding is: its namespace's, or the team's that a label names.

use rustc_hash::FxHashMap;
use wildmatch::WildMatch;

use crate::{
    cluster::{Cluster, PodId},
    objects::{Metadata, ObjectRef},
    text::plain,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GroupBy {
    Namespace,
    Label(String),
}

/// Which part of the result a report lists. It changes no verdict.
#[derive(Clone, Default)]
pub struct View {
    pub lists_all: bool,
    pub group_by: Option<GroupBy>,
    /// Globs for namespaces and teams. Without any, everything is listed.
    pub show: Vec<String>,
}

#[derive(Clone, Default, serde::Serialize, schemars::JsonSchema)]
pub struct Ownership {
    /// Its namespace, or under `--group-by label=KEY` that label's value. Null where it has none.
    pub owner: Option<String>,
    #[serde(skip)]
    pub namespace: String,
    /// `--show` leaves it out.
    #[serde(skip)]
    pub is_left_out: bool,
}

/// By kind, namespace and name.
type Key<'a> = (&'a str, &'a str, &'a str);

pub struct Owners<'a> {
    cluster: &'a Cluster<'a>,
    label: Option<&'a str>,
    teams: FxHashMap<Key<'a>, &'a str>,
    shown: Vec<WildMatch>,
}

/// An object without the label belongs to the team of its first pod.
fn teams<'a>(cluster: &'a Cluster<'a>, label: &str) -> FxHashMap<Key<'a>, &'a str> {
    let team = |own: &'a Metadata, pods: &[PodId]| {
        own.label(label).or_else(|| cluster.pods[*pods.first()?].object.metadata.label(label))
    };
    let workloads = (cluster.workloads.iter())
        .map(|own| ((own.kind, own.namespace, own.name), team(own.metadata, &own.pods)));
    let budgets = cluster.budgets.iter().map(|own| {
        let of_workload = || {
            let workload = cluster.workload_of(*own.pods.first()?);
            team(workload.metadata, &workload.pods)
        };
        let key = ("PodDisruptionBudget", own.namespace(), own.name());
        (key, own.object.metadata.label(label).or_else(of_workload))
    });
    let pods = cluster.pods.iter().map(|pod| {
        let (own, workload) = (&pod.object.metadata, &cluster.workloads[pod.workload]);
        (("Pod", &*own.namespace, &*own.name), workload.metadata.label(label).or(own.label(label)))
    });
    workloads.chain(budgets).chain(pods).filter_map(|(key, team)| Some((key, team?))).collect()
}

impl<'a> Owners<'a> {
    pub fn new(cluster: &'a Cluster<'a>, view: &'a View) -> Self {
        let label = match &view.group_by {
            Some(GroupBy::Label(key)) => Some(key.as_str()),
            _ => None,
        };
        Self {
            cluster,
            label,
            teams: label.map(|label| teams(cluster, label)).unwrap_or_default(),
            shown: view.show.iter().map(|glob| WildMatch::new(glob)).collect(),
        }
    }

    /// The first object is the root cause. If that has no namespace, it is the cluster's concern.
    pub fn of(&self, objects: &[ObjectRef]) -> Ownership {
        let namespace = objects.first().map_or("", |root| root.namespace.as_str());
        let team = |label: &str| {
            let mut near = objects.iter().filter(|own| own.namespace == namespace);
            let own =
                near.find_map(|own| self.teams.get(&(&*own.kind, namespace, &*own.name)).copied());
            own.or_else(|| self.cluster.namespace(namespace)?.label(label))
        };
        let owner = self.label.map_or(Some(namespace), team).filter(|name| !name.is_empty());
        let mut names = owner.into_iter().chain([namespace]);
        let is_shown = self.shown.is_empty()
            || names.any(|name| self.shown.iter().any(|glob| glob.matches(name)));
        Ownership {
            owner: owner.map(|name| plain(name).into()),
            namespace: plain(namespace).into(),
            is_left_out: !is_shown,
        }
    }
}
