//! One cause, with all that its rule says about it.

use anyhow::Result;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::identity::{CauseSource, FindingId};
use crate::cluster::{BudgetId, Cluster, NodeId, PodId, WorkloadId};
use crate::drain::{
    Behind, Chance, Effect, EffectKind, Lack, Obstacle, ObstacleKind, Reason, Refusal, Root,
    pod_timing,
};
use crate::objects::{ObjectRef, Version};
use crate::rules::{Match, ReadinessCheck, Severity, Suggestion, Topic, join_message};
use crate::scenario::options::Seconds;

/// It borrows the cluster that its ids point into, so that it cannot be taken to another.
pub struct LinkedFinding<'c> {
    pub cluster: &'c Cluster<'c>,
    pub id: FindingId,
    pub severity: Severity,
    pub topic: Topic,
    /// Of the subject that the message is about.
    pub pod: Option<PodId>,
    pub workload: Option<WorkloadId>,
    pub budget: Option<BudgetId>,
    pub node: Option<NodeId>,
    pub effect: Option<Effect>,
    /// Why kubeadm's health check fails.
    pub precondition_reason: Option<Reason>,
    /// The entry of the report's `checked` that it counts for.
    pub check: Option<ReadinessCheck>,
    /// The release before which it must be settled.
    pub due_before: Option<Version>,
    /// All that the rule matched, if it is about pods.
    pub pods: Vec<PodId>,
    /// In the order of the roll. Empty where it concerns the whole cluster.
    pub nodes: Vec<NodeId>,
    /// Those of them to which only the simulation has brought its pods.
    pub moved_to: Vec<NodeId>,
    /// How long its pods may need to go, where time is what is lacking.
    pub seconds: Option<Seconds>,
    pub obstacles: Vec<Obstacle>,
    /// The root cause first.
    pub objects: Vec<ObjectRef>,
    /// The start of `message`, without the reason.
    pub title: String,
    pub why: String,
    pub message: String,
    pub suggestions: Vec<Suggestion>,
}

impl<'c> LinkedFinding<'c> {
    pub(super) fn new(cluster: &'c Cluster<'c>, found: &Match<'_>) -> Result<Self> {
        let (id, subject) = (FindingId::new(found), found.subject);
        let (title, why) = (found.title()?, found.why()?);
        let mut finding = Self {
            cluster,
            precondition_reason: subject.precondition.and_then(|failed| failed.reason.clone()),
            check: found.rule.check,
            due_before: found.due_before()?,
            objects: objects(found, &id),
            id,
            severity: found.severity,
            topic: subject.topic,
            pod: subject.pod,
            workload: subject.workload,
            budget: subject.budget,
            node: subject.node,
            effect: subject.effect.cloned(),
            pods: found.pods.clone(),
            nodes: found.nodes.clone(),
            moved_to: moved_to(found),
            seconds: seconds(found),
            obstacles: found.obstacles.iter().copied().cloned().collect(),
            message: join_message(&title, &why),
            title,
            why,
            suggestions: found.suggestions()?,
        };
        if let Some(&Refusal::PodSecurity { since, .. }) =
            finding.refusal().filter(|_| finding.check.is_none())
        {
            (finding.check, finding.due_before) = (Some(ReadinessCheck::PodSecurity), since);
        }
        Ok(finding)
    }

    pub fn is_failing(&self) -> bool {
        self.severity >= Severity::Risk
    }

    /// What admission turns down, if that is behind it.
    pub fn refusal(&self) -> Option<&Refusal> {
        let of_obstacles = self.obstacles.iter().map(|obstacle| &obstacle.reason);
        let reasons = of_obstacles.chain(self.effect.iter().map(|effect| &effect.reason));
        reasons.chain([&self.precondition_reason]).flatten().find_map(Reason::refusal)
    }

    /// Only where all of it hangs on the scheduler.
    pub fn chance(&self) -> Option<Chance> {
        let each: Option<Vec<Chance>> =
            self.obstacles.iter().map(|obstacle| obstacle.chance).collect();
        each?.into_iter().max_by_key(|chance| (chance.failed, chance.runs))
    }

    /// How often it showed, where another search need not meet it. That may be in none of no runs.
    pub fn frequency(&self) -> Option<Chance> {
        if self.obstacles.is_empty() {
            return self
                .effect
                .as_ref()
                .filter(|effect| !effect.is_certain)
                .map(|effect| effect.seen);
        }
        let is_by_chance = self.obstacles.iter().all(|own| own.is_by_chance && !own.is_certain);
        is_by_chance.then(|| self.chance().unwrap_or_default())
    }

    /// The greatest in any run.
    pub fn lack(&self) -> Option<&Lack> {
        self.obstacles
            .iter()
            .filter_map(|obstacle| obstacle.lack.as_ref())
            .max_by(|a, b| a.by_size(b))
    }

    pub fn advice_before(&self, action: &str) -> impl Iterator<Item = &str> {
        let is_other =
            move |each: &&Suggestion| !matches!(each, Suggestion::Action(name) if *name == action);
        self.suggestions.iter().take_while(is_other).filter_map(|suggestion| match suggestion {
            Suggestion::Advice(text) if !text.is_empty() => Some(text.as_str()),
            _ => None,
        })
    }

    pub fn actions(&self) -> impl Iterator<Item = &'static str> {
        self.suggestions.iter().filter_map(|suggestion| match suggestion {
            Suggestion::Action(name) => Some(*name),
            _ => None,
        })
    }
}

fn seconds(found: &Match<'_>) -> Option<Seconds> {
    let subject = found.subject;
    match subject.pod.zip(subject.node) {
        Some((pod, node))
            if found.rule.explains == [ObstacleKind::SlowStop] && subject.obstacle().is_none() =>
        {
            Some(
                pod_timing::exit_as_read(subject.cluster(), subject.options(), pod, node)
                    .awaited()
                    .max,
            )
        }
        _ => found
            .obstacles
            .iter()
            .map(|obstacle| obstacle.seconds)
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .max(),
    }
}

fn moved_to(found: &Match<'_>) -> Vec<NodeId> {
    use EffectKind::{ForbiddenOutage, LeftPending, Outage, QuorumLost};
    let (subject, cluster) = (found.subject, found.subject.cluster());
    let pods = match (subject.topic, subject.workload()) {
        (Topic::Root(Root::Budget(budget)), _) => &cluster.budgets[budget].pods,
        (Topic::Root(Root::Workload(_)), Some(workload)) => &workload.pods,
        _ => return Vec::new(),
    };
    let of_effect = subject.effect.filter(|effect| {
        matches!(effect.kind, Outage | ForbiddenOutage | QuorumLost | LeftPending)
    });
    let by_chance = found
        .obstacles
        .iter()
        .filter(|obstacle| obstacle.is_by_chance)
        .map(|obstacle| obstacle.node);
    let mut simulated: FxHashSet<NodeId> =
        by_chance.chain(of_effect.iter().flat_map(|effect| effect.nodes.iter().copied())).collect();
    if !simulated.is_empty() {
        pods.iter()
            .filter_map(|pod| cluster.pods[*pod].node)
            .for_each(|home| _ = simulated.remove(&home));
    }
    found.nodes.iter().copied().filter(|node| simulated.contains(node)).collect()
}

fn objects(found: &Match<'_>, id: &FindingId) -> Vec<ObjectRef> {
    let (subject, cluster) = (found.subject, found.subject.cluster());
    let pod = |pod: PodId| cluster.pods[pod].reference();
    let mut objects = Vec::from_iter(id.sources.first().and_then(CauseSource::object).cloned());
    if let Topic::Root(Root::Budget(_)) = subject.topic {
        objects.extend(subject.workload().map(|workload| workload.reference()));
    }
    let written = subject.api.iter().flat_map(|api| &api.uses).filter(|used| !used.name.is_empty());
    objects.extend(
        written.map(|used| ObjectRef::of_version("", &used.kind, &used.namespace, &used.name)),
    );
    if let Some(Reason::Refused(refusal)) = subject.effect.and_then(|effect| effect.reason.as_ref())
    {
        objects.extend(
            CauseSource::behind(cluster, &Behind::Admission(refusal.admission_source()))
                .object()
                .cloned(),
        );
    }
    for obstacle in &found.obstacles {
        if let Some(backlog) = &obstacle.backlog {
            objects.extend(backlog.workloads.iter().map(|id| cluster.workloads[*id].reference()));
            objects.extend(obstacle.budget.map(|budget| cluster.budgets[budget].reference()));
        }
        if let Some(behind @ Behind::Admission(_)) = &obstacle.cause.behind {
            objects.extend(CauseSource::behind(cluster, behind).object().cloned());
        }
        if obstacle.cause.kind == ObstacleKind::BudgetOverlap {
            let budgets = obstacle.template(cluster).budgets.iter();
            objects.extend(budgets.map(|budget| cluster.budgets[*budget].reference()));
        }
        objects.extend(obstacle.culprit.into_iter().chain([obstacle.pod]).map(pod));
    }
    objects.extend(found.pods.iter().copied().map(pod));
    objects.into_iter().unique().collect()
}
