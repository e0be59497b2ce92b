//! What a rule looks at, and everything known about the run around it.

use serde::{Deserialize, Serialize};
use std::sync::{Arc, Mutex, PoisonError};

use super::{
    analysis::Readings,
    expression::{self, Resources},
    removed_apis::RemovedUse,
};
use crate::{
    cluster::{
        Budget, BudgetId, Cluster, Node, NodeId, Pod, PodId, Statement, Template, Workload,
        WorkloadId,
    },
    drain::{
        Culprit, Effect, Halt, NodePrediction, Obstacle, Prediction, Root, Route,
        operators::Operators,
        timing::{self, Exit},
    },
    objects::Gap,
    scenario::options::DrainOptions,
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
    schemars::JsonSchema,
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
    Halt,
    Api,
    Gap,
    Statement,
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
            Self::Halt => &["halt", "pod", "workload", "node"],
            Self::Api => &["api"],
            Self::Gap => &["gap"],
            Self::Statement => &["statement", "workload"],
            Self::Cluster => &[],
        }
    }
}

/// What a finding is about. Hits of one rule on one topic become one finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Topic {
    Root(Root),
    /// The nth halt, where a tool's settings are behind it.
    Settings(usize),
    /// The nth removed API version that is in use.
    Api(usize),
    /// The nth gap in what was read.
    Gap(usize),
    /// The nth declared or measured fact.
    Statement(usize),
    Cluster,
}

pub struct World<'a> {
    pub route: &'a Route<'a>,
    pub prediction: &'a Prediction,
    pub operators: &'a Operators,
    /// Where the user may mean one `kubectl drain` of several nodes: what that would do.
    pub if_kept_cordoned: Option<&'a Prediction>,
    removed_uses: Vec<RemovedUse<'a>>,
    resources: Mutex<Vec<(Readings, Resources)>>,
}

impl<'a> World<'a> {
    pub fn new(route: &'a Route<'a>, prediction: &'a Prediction, operators: &'a Operators) -> Self {
        let removed_uses = route.question.target.map(|to| RemovedUse::all(route.cluster, to));
        Self {
            route,
            prediction,
            operators,
            resources: Mutex::default(),
            if_kept_cordoned: None,
            removed_uses: removed_uses.unwrap_or_default(),
        }
    }

    pub(super) fn resources(&self, readings: &Readings) -> Resources {
        let mut made = self.resources.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, known)) = made.iter().find(|(own, _)| Arc::ptr_eq(own, readings)) {
            return Arc::clone(known);
        }
        let new = expression::resources(readings, |_, reading| reading.objects(self.route));
        made.push((Arc::clone(readings), Arc::clone(&new)));
        new
    }

    pub(super) fn subjects(
        &'a self,
        kind: SubjectKind,
    ) -> Box<dyn Iterator<Item = Subject<'a>> + 'a> {
        let (cluster, all) = (self.route.cluster, Subject::everything(self));
        let is_in_roll = |pod: &PodId| self.route.node_of(*pod).is_some();
        let of_pod = move |id: PodId| Subject {
            pod: Some(id),
            workload: Some(cluster.pods[id].workload),
            ..all
        };
        match kind {
            SubjectKind::Pod => {
                Box::new(cluster.pods.iter_enumerated().filter(move |(id, _)| is_in_roll(id)).map(
                    move |(id, pod)| Subject {
                        topic: Topic::Root(Root::Workload(pod.workload)),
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
                    topic: Topic::Root(Root::Workload(id)),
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
                    Subject {
                        topic: Topic::Root(Root::Budget(id)),
                        budget: Some(id),
                        workload,
                        ..all
                    }
                }))
            }
            SubjectKind::Node => Box::new(self.prediction.nodes.iter().map(move |n| Subject {
                topic: Topic::Root(Root::Node(n.node)),
                node: Some(n.node),
                ..all
            })),
            SubjectKind::Obstacle => {
                Box::new(self.prediction.obstacles.iter().enumerate().map(move |(at, obstacle)| {
                    Subject {
                        topic: Topic::Root(obstacle.cause.root),
                        obstacle: Some(at),
                        node: Some(obstacle.node),
                        budget: obstacle.budget,
                        ..of_pod(obstacle.pod)
                    }
                }))
            }
            SubjectKind::Effect => {
                Box::new(self.prediction.effects.iter().map(move |effect| Subject {
                    topic: Topic::Root(Root::Workload(effect.workload)),
                    workload: Some(effect.workload),
                    effect: Some(effect),
                    ..all
                }))
            }
            SubjectKind::Halt => {
                Box::new(self.prediction.halts.iter().enumerate().map(move |(at, halt)| {
                    let of_culprit = match halt.culprit {
                        Culprit::Node(id) => {
                            Subject { topic: Topic::Root(Root::Node(id)), node: Some(id), ..all }
                        }
                        Culprit::Pod(id) => Subject {
                            topic: Topic::Root(Root::Workload(cluster.pods[id].workload)),
                            ..of_pod(id)
                        },
                        Culprit::Settings(_) => Subject { topic: Topic::Settings(at), ..all },
                    };
                    Subject { halt: Some(halt), ..of_culprit }
                }))
            }
            SubjectKind::Api => {
                Box::new((self.removed_uses.iter().enumerate()).map(move |(at, api)| Subject {
                    topic: Topic::Api(at),
                    api: Some(api),
                    ..all
                }))
            }
            SubjectKind::Gap => {
                Box::new(
                    (cluster.objects.origin.gaps.iter().enumerate()).map(move |(at, gap)| {
                        Subject { topic: Topic::Gap(at), gap: Some(gap), ..all }
                    }),
                )
            }
            SubjectKind::Statement => {
                let is_touched =
                    move |id: WorkloadId| cluster.workloads[id].pods.iter().any(is_in_roll);
                let relevant = cluster
                    .statements
                    .iter()
                    .enumerate()
                    .filter(move |(_, own)| own.workload.is_none_or(is_touched));
                Box::new(relevant.map(move |(at, own)| Subject {
                    topic: Topic::Statement(at),
                    workload: own.workload,
                    ..all
                }))
            }
            SubjectKind::Cluster => Box::new(std::iter::once(all)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub world: &'a World<'a>,
    pub topic: Topic,
    pub pod: Option<PodId>,
    pub workload: Option<WorkloadId>,
    pub node: Option<NodeId>,
    pub budget: Option<BudgetId>,
    pub obstacle: Option<usize>,
    pub effect: Option<&'a Effect>,
    pub halt: Option<&'a Halt>,
    pub api: Option<&'a RemovedUse<'a>>,
    pub gap: Option<&'a Gap>,
}

impl<'a> Subject<'a> {
    fn everything(world: &'a World<'a>) -> Self {
        Self {
            world,
            topic: Topic::Cluster,
            pod: None,
            workload: None,
            node: None,
            budget: None,
            obstacle: None,
            effect: None,
            halt: None,
            api: None,
            gap: None,
        }
    }

    pub fn cluster(&self) -> &'a Cluster<'a> {
        self.world.route.cluster
    }

    /// That of its first node, where there are several.
    pub fn pool(&self) -> Option<usize> {
        let route = Some(self.world.route).filter(|route| route.stretches.len() > 1)?;
        let of_node = |node: NodeId| route.stretch_of[node];
        let pods = self.budget().map(|own| &own.pods).or(self.workload().map(|own| &own.pods));
        (self.halt.map(|halt| halt.pool))
            .or_else(|| of_node(self.node.or_else(|| self.effect?.nodes.first().copied())?))
            .or_else(|| pods?.iter().find_map(|pod| of_node(route.node_of(*pod)?)))
    }

    pub fn options(&self) -> &'a DrainOptions {
        let route = self.world.route;
        self.pool().map_or(&route.question.options, |pool| route.stretches[pool].options)
    }

    pub fn pod(&self) -> Option<&'a Pod<'a>> {
        Some(&self.cluster().pods[self.pod?])
    }

    pub fn template(&self) -> Option<&'a Template<'a>> {
        let of_obstacle = self.obstacle().map(|obstacle| obstacle.template(self.cluster()));
        of_obstacle.or_else(|| Some(self.cluster().template_of(self.pod?)))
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

    pub fn obstacle(&self) -> Option<&'a Obstacle> {
        self.world.prediction.obstacles.get(self.obstacle?)
    }

    pub fn statement(&self) -> Option<&'a Statement> {
        let Topic::Statement(at) = self.topic else { return None };
        self.cluster().statements.get(at)
    }

    pub fn node_prediction(&self) -> Option<&'a NodePrediction> {
        self.world.prediction.nodes.get(self.world.route.places[self.node?]?)
    }

    pub fn exit(&self) -> Option<Exit> {
        Some(timing::exit_as_read(self.cluster(), self.options(), self.pod?, self.node?))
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
