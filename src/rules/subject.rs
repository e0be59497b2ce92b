//! What a rule looks at, and everything known about the run around it.

use index_vec::IndexVec;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::removed_apis::RemovedUse;
use crate::{
    cluster::{
        Budget, BudgetId, Cluster, Node, NodeId, Pod, PodId, Template, Workload, WorkloadId,
    },
    drain::{
        Effect, Itinerary, NodePrediction, Obstacle, Prediction, Root,
        filters::{self, Treatment},
        is_skipped,
        options::DrainOptions,
        timing::{self, Exit},
    },
    objects::{Gap, LabelSelector, Version},
};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Deserialize,
    Serialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SubjectKind {
    Pod,
    Workload,
    Budget,
    Node,
    Obstacle,
    Effect,
    Api,
    Gap,
    Cluster,
}

impl SubjectKind {
    /// The variables that a rule about it can use, besides `drain` and `cluster`.
    pub fn variables(self) -> &'static [&'static str] {
        match self {
            Self::Pod => &["pod", "workload", "node", "object"],
            Self::Workload => &["workload"],
            Self::Budget => &["budget", "workload", "object"],
            Self::Node => &["node", "object"],
            Self::Obstacle => &["obstacle", "pod", "workload", "budget", "node"],
            Self::Effect => &["effect", "workload"],
            Self::Api => &["api"],
            Self::Gap => &["gap"],
            Self::Cluster => &[],
        }
    }
}

/// What the user asked about.
#[derive(Clone, Debug, Default)]
pub struct Question {
    pub options: DrainOptions,
    pub itinerary: Itinerary,
    pub profile: Option<String>,
    pub target: Option<Version>,
}

pub struct World<'a> {
    pub cluster: &'a Cluster<'a>,
    pub question: &'a Question,
    pub prediction: &'a Prediction<'a>,
    pub opening_budgets: &'a FxHashSet<BudgetId>,
    /// Each node's place in the roll, if it has one.
    pub places: IndexVec<NodeId, Option<usize>>,
    pub(super) removed_uses: Vec<RemovedUse<'a>>,
    pod_selector: LabelSelector,
}

impl<'a> World<'a> {
    pub fn new(
        cluster: &'a Cluster<'a>,
        question: &'a Question,
        prediction: &'a Prediction<'a>,
        opening_budgets: &'a FxHashSet<BudgetId>,
    ) -> Self {
        let mut places = index_vec::index_vec![None; cluster.nodes.len()];
        for (place, node) in
            question.itinerary.nodes.iter().filter_map(|name| cluster.node_named(name)).enumerate()
        {
            places[node] = Some(place);
        }
        let removed_uses =
            question.target.map(|target| RemovedUse::all(cluster, target)).unwrap_or_default();
        Self {
            cluster,
            question,
            prediction,
            opening_budgets,
            places,
            removed_uses,
            pod_selector: question.options.pod_selector(),
        }
    }

    pub fn node_in_roll(&self, pod: PodId) -> Option<NodeId> {
        self.cluster.pods[pod].node.filter(|node| self.places[*node].is_some())
    }

    pub fn treatment(&self, pod: PodId) -> Treatment {
        let options = &self.question.options;
        match self
            .node_in_roll(pod)
            .filter(|node| !is_skipped(self.cluster, &options.procedure, *node))
        {
            Some(_) => {
                filters::treatment(self.cluster, pod, true, &options.flags, &self.pod_selector)
            }
            None => Treatment::default(),
        }
    }

    pub(super) fn subjects(
        &'a self,
        kind: SubjectKind,
    ) -> Box<dyn Iterator<Item = Subject<'a>> + 'a> {
        let (cluster, all) = (self.cluster, Subject::everything(self));
        let is_in_roll = |pod: &PodId| self.node_in_roll(*pod).is_some();
        let of_pod = move |id: PodId| Subject {
            pod: Some(id),
            workload: Some(cluster.pods[id].workload),
            ..all
        };
        let numbered = move |at| Subject { root: Root::Other(at), ..all };
        match kind {
            SubjectKind::Pod => {
                Box::new(cluster.pods.iter_enumerated().filter(move |(id, _)| is_in_roll(id)).map(
                    move |(id, pod)| Subject {
                        root: Root::Workload(pod.workload),
                        node: pod.node,
                        ..of_pod(id)
                    },
                ))
            }
            SubjectKind::Workload => {
                let touched = cluster
                    .workloads
                    .iter_enumerated()
                    .filter(move |(_, w)| w.pods.iter().any(is_in_roll));
                Box::new(touched.map(move |(id, _)| Subject {
                    root: Root::Workload(id),
                    workload: Some(id),
                    ..all
                }))
            }
            SubjectKind::Budget => {
                let touched = cluster
                    .budgets
                    .iter_enumerated()
                    .filter(move |(_, b)| b.pods.is_empty() || b.pods.iter().any(is_in_roll));
                Box::new(touched.map(move |(id, budget)| {
                    let workload = budget.pods.first().map(|pod| cluster.pods[*pod].workload);
                    Subject { root: Root::Budget(id), budget: Some(id), workload, ..all }
                }))
            }
            SubjectKind::Node => Box::new(self.prediction.nodes.iter().map(move |n| Subject {
                root: Root::Node(n.node),
                node: Some(n.node),
                ..all
            })),
            SubjectKind::Obstacle => {
                Box::new(self.prediction.obstacles.iter().enumerate().map(move |(at, obstacle)| {
                    let budget =
                        if let Root::Budget(budget) = obstacle.root { Some(budget) } else { None };
                    Subject {
                        root: obstacle.root,
                        obstacle: Some(at),
                        node: Some(obstacle.node),
                        budget,
                        ..of_pod(obstacle.pod)
                    }
                }))
            }
            SubjectKind::Effect => {
                Box::new(self.prediction.effects.iter().map(move |effect| Subject {
                    root: Root::Workload(effect.workload),
                    workload: Some(effect.workload),
                    effect: Some(effect),
                    ..all
                }))
            }
            SubjectKind::Api => Box::new(
                (self.removed_uses.iter().enumerate())
                    .map(move |(at, api)| Subject { api: Some(api), ..numbered(at) }),
            ),
            SubjectKind::Gap => Box::new(
                (cluster.objects.origin.gaps.iter().enumerate())
                    .map(move |(at, gap)| Subject { gap: Some(gap), ..numbered(at) }),
            ),
            SubjectKind::Cluster => Box::new(std::iter::once(all)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub world: &'a World<'a>,
    pub root: Root,
    pub pod: Option<PodId>,
    pub workload: Option<WorkloadId>,
    pub node: Option<NodeId>,
    pub budget: Option<BudgetId>,
    pub obstacle: Option<usize>,
    pub effect: Option<&'a Effect>,
    pub(super) api: Option<&'a RemovedUse<'a>>,
    pub(super) gap: Option<&'a Gap>,
}

impl<'a> Subject<'a> {
    fn everything(world: &'a World<'a>) -> Self {
        Self {
            world,
            root: Root::Other(0),
            pod: None,
            workload: None,
            node: None,
            budget: None,
            obstacle: None,
            effect: None,
            api: None,
            gap: None,
        }
    }

    pub fn cluster(&self) -> &'a Cluster<'a> {
        self.world.cluster
    }

    pub fn options(&self) -> &'a DrainOptions {
        &self.world.question.options
    }

    pub fn pod(&self) -> Option<&'a Pod<'a>> {
        Some(&self.cluster().pods[self.pod?])
    }

    pub fn template(&self) -> Option<&'a Template<'a>> {
        Some(self.cluster().template_of(self.pod?))
    }

    pub fn workload(&self) -> Option<&'a Workload<'a>> {
        Some(&self.cluster().workloads[self.workload?])
    }

    pub fn node(&self) -> Option<&'a Node<'a>> {
        Some(&self.cluster().nodes[self.node?])
    }

    pub fn budget(&self) -> Option<&'a Budget<'a>> {
        Some(&self.cluster().budgets[self.budget?])
    }

    pub fn obstacle(&self) -> Option<&'a Obstacle<'a>> {
        self.world.prediction.obstacles.get(self.obstacle?)
    }

    pub fn node_prediction(&self) -> Option<&'a NodePrediction> {
        self.world.prediction.nodes.get(self.world.places[self.node?]?)
    }

    pub fn exit(&self) -> Option<Exit> {
        let (pod, node) = (self.pod?, self.node?);
        let deletion = self.options().deletion_on(self.cluster(), node);
        Some(timing::exit(self.cluster(), pod, true, node, deletion, &self.options().allowances))
    }

    /// The subject's own fields as JSON, as far as rules asked for them.
    pub(super) fn raw(&self, kind: SubjectKind) -> Option<&'a str> {
        let metadata = match kind {
            SubjectKind::Pod => &self.pod()?.object.metadata,
            SubjectKind::Node => &self.node()?.object.metadata,
            SubjectKind::Budget => &self.budget()?.object.metadata,
            _ => return None,
        };
        metadata.raw.as_deref()
    }
}
