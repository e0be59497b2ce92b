//! Puts a rule's finding into words, names and commands.

use anyhow::Result;
use itertools::Itertools;

use super::{Finding, Fix, FixKind, Object, Request};
use crate::{
    cluster::{BudgetId, PodId, Workload},
    drain::{Refusal, Root, options::DrainOptions},
    objects::Metadata,
    plan::{self, Action, Advisor},
    profile::Setting,
    rules::{self, Suggestion},
    text::{command, plain},
};

fn object(kind: &str, namespace: &str, name: &str) -> Object {
    Object {
        kind: plain(kind).into(),
        namespace: plain(namespace).into(),
        name: plain(name).into(),
    }
}

/// The root cause first.
fn objects(finding: &rules::Finding<'_>) -> Vec<Object> {
    let (subject, cluster) = (finding.subject, finding.subject.cluster());
    let named = |kind, metadata: &Metadata| object(kind, &metadata.namespace, &metadata.name);
    let workload =
        |workload: &Workload<'_>| object(workload.kind, workload.namespace, workload.name);
    let budget = |id: BudgetId| named("PodDisruptionBudget", &cluster.budgets[id].object.metadata);
    let pod = |id: PodId| named("Pod", &cluster.pods[id].object.metadata);
    let mut objects = match subject.root {
        Root::Workload(id) => vec![workload(&cluster.workloads[id])],
        Root::Budget(id) => {
            [budget(id)].into_iter().chain(subject.workload().map(workload)).collect()
        }
        Root::Node(id) => vec![object("Node", "", cluster.nodes[id].name())],
        Root::Other(_) => finding
            .api_objects()
            .map(|(kind, namespace, name)| object(kind, namespace, name))
            .collect(),
    };
    for obstacle in &finding.obstacles {
        match obstacle.refusal {
            Some(Refusal::Webhook { configuration, .. }) => {
                objects.push(named(&configuration.kind, &configuration.metadata))
            }
            Some(Refusal::QuotaExceeded { quota, .. } | Refusal::QuotaUnset { quota, .. }) => {
                objects.push(named("ResourceQuota", &quota.metadata))
            }
            _ => {}
        }
        if obstacle.kind == crate::drain::ObstacleKind::BudgetOverlap {
            objects.extend(cluster.template_of(obstacle.pod).budgets.iter().copied().map(budget));
        }
        objects.extend(obstacle.culprit.into_iter().chain([obstacle.pod]).map(pod));
    }
    objects.extend(finding.pods.iter().copied().map(pod));
    objects.into_iter().unique().collect()
}

impl Request<'_> {
    /// In the upgrade tool's terms where it has them, and else as the drain to run.
    pub(super) fn describe_setting(
        &self,
        setting: Setting,
        options: &DrainOptions,
        node: &str,
    ) -> (FixKind, String, Option<String>) {
        match (self.profile, self.profile.and_then(|profile| profile.advice(setting))) {
            (_, Some(advice)) => (FixKind::Setting, advice, None),
            (profile, None) => {
                let mut options = options.clone();
                setting.apply(&mut options);
                let by_hand = profile.map(|profile| {
                    format!(
                        "{} has no setting for this: drain the node by hand first.",
                        profile.name
                    )
                });
                (FixKind::Drain, self.kubectl.drain(node, &options.flags), by_hand)
            }
        }
    }

    fn describe_fix(&self, fix: plan::Fix, options: &DrainOptions, node: &str) -> Fix {
        let (description, cost) = (plain(&fix.summary).into(), fix.cost);
        if let [Action::Set(setting)] = fix.actions[..] {
            let (kind, command, caution) = self.describe_setting(setting, options, node);
            let undo =
                (kind == FixKind::Drain).then(|| self.kubectl.on_node("uncordon", node, &[]));
            return Fix { description, command, undo, cost, caution, kind };
        }
        let commands =
            fix.actions.iter().filter_map(|action| self.kubectl.commands(action)).collect_vec();
        let in_turn = |steps: Vec<&String>| match steps[..] {
            [only] => only.clone(),
            _ => steps.iter().map(|step| format!("{{ {step}; }}")).join(" && "),
        };
        let undo = Some(in_turn(commands.iter().rev().filter_map(|c| c.undo.as_ref()).collect()))
            .filter(|undo| !undo.is_empty());
        let caution = fix.caution.map(|caution| plain(&caution).into());
        Fix {
            description,
            command: in_turn(commands.iter().map(|c| &c.change).collect()),
            undo,
            cost,
            caution,
            kind: FixKind::Change,
        }
    }

    pub(super) fn describe<'w>(
        &self,
        advisor: &mut Advisor<'w, '_>,
        finding: &rules::Finding<'w>,
    ) -> Result<Finding> {
        let (cluster, question) = (advisor.world.cluster, advisor.world.question);
        let nodes = finding
            .nodes
            .iter()
            .map(|node| &cluster.nodes[*node])
            .filter(|node| !node.is_stand_in());
        let nodes: Vec<String> = nodes.map(|node| plain(node.name()).into()).collect();
        let first_node =
            nodes.first().or(question.itinerary.nodes.first()).map_or("", String::as_str);
        let (mut fixes, mut advice) = (Vec::new(), Vec::new());
        for suggestion in finding.suggestions()? {
            match suggestion {
                Suggestion::Remedy(remedy) => {
                    fixes.extend(
                        advisor
                            .fix(finding, remedy)
                            .map(|fix| self.describe_fix(fix, &question.options, first_node)),
                    );
                }
                Suggestion::Advice(text) => {
                    advice.extend((!text.is_empty()).then(|| plain(&text).into_owned()))
                }
                Suggestion::Command { words, undo, cost, advice } => fixes.push(Fix {
                    description: plain(advice.as_deref().unwrap_or("run the rule's own command"))
                        .into(),
                    command: self.own_command(words),
                    undo: (!undo.is_empty()).then(|| self.own_command(undo)),
                    cost,
                    caution: None,
                    kind: FixKind::Unverified,
                }),
            }
        }
        fixes.sort_by_key(|fix| fix.cost);
        Ok(Finding {
            rule: finding.rule.id.clone(),
            severity: finding.severity,
            nodes,
            objects: objects(finding),
            message: plain(&finding.message()?).into(),
            fixes,
            advice,
            waived: None,
            hidden: false,
            summary: plain(finding.rule.summary()).into(),
        })
    }

    fn own_command(&self, mut words: Vec<String>) -> String {
        if let Some(context) = self
            .kubectl
            .context
            .clone()
            .filter(|_| words.first().is_some_and(|word| word == "kubectl"))
        {
            words.splice(1..1, ["--context".into(), context]);
        }
        command(words)
    }
}
