//! Runs a check, and puts its results together.

use std::cmp::Reverse;

use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Bounds, ClusterSummary, Drain, Finding, Fix, FixKind, Node, Outcome, Plan, Report, Restore,
    Schedule, Unresolved, Waiver, gaps, waiver,
};
use crate::{
    drain::{NodePrediction, Verdict, longest_drain, safe_timeout},
    objects::Objects,
    plan::{self, Action, Advisor, Kubectl},
    profile::Profile,
    rules::{self, Cost, Question, Rules, Severity, World},
    text::{command, plain},
};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Deserialize,
    Serialize,
    clap::ValueEnum,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum FailOn {
    Blocker,
    #[default]
    Risk,
    Warning,
    Never,
}

impl FailOn {
    pub(super) fn severity(self) -> Option<Severity> {
        match self {
            Self::Blocker => Some(Severity::Blocker),
            Self::Risk => Some(Severity::Risk),
            Self::Warning => Some(Severity::Warning),
            Self::Never => None,
        }
    }
}

pub struct Request<'a> {
    pub question: &'a Question,
    pub rules: &'a Rules,
    pub profile: Option<&'a Profile>,
    pub kubectl: Kubectl,
    pub kubeconfig: Option<String>,
    pub waivers: &'a [Waiver],
    pub fail_on: FailOn,
}

pub fn check(objects: &Objects, request: &Request<'_>) -> Result<Report> {
    plan::assess(objects, request.question, request.rules, true, |advisor, findings| {
        request.report(advisor, findings)
    })
}

fn outcome(node: &NodePrediction) -> Outcome {
    Outcome {
        verdict: node.verdict,
        batch: node.batch + 1,
        seconds: Bounds { at_least: node.at_least, at_most: node.at_most },
    }
}

/// A batch takes as long as its slowest node.
fn total(nodes: &[NodePrediction]) -> Bounds {
    let batches = || nodes.chunk_by(|a, b| a.batch == b.batch);
    Bounds {
        at_least: batches().filter_map(|batch| batch.iter().map(|node| node.at_least).max()).sum(),
        at_most: batches().map(longest_drain).sum(),
    }
}

/// A rule can raise a verdict, and never lower it. A built-in one that explains an obstacle has
/// nothing to add to the simulation's.
fn raised_verdicts(world: &World<'_>, findings: &[rules::Finding<'_>]) -> Vec<Verdict> {
    let mut verdicts: Vec<Verdict> =
        world.prediction.nodes.iter().map(|node| node.verdict).collect();
    for finding in
        findings.iter().filter(|finding| finding.obstacles.is_empty() || !finding.rule.is_built_in)
    {
        let least = match finding.severity {
            Severity::Blocker => Verdict::Blocked,
            Severity::Risk => Verdict::AtRisk,
            Severity::Warning | Severity::Notice => continue,
        };
        let named = finding.nodes.iter().filter_map(|node| world.places[*node]);
        let places: Vec<usize> =
            if finding.nodes.is_empty() { (0..verdicts.len()).collect() } else { named.collect() };
        places.into_iter().for_each(|place| verdicts[place] = verdicts[place].max(least));
    }
    verdicts
}

impl Request<'_> {
    fn report<'w>(
        &self,
        advisor: &mut Advisor<'w, '_>,
        found: &[rules::Finding<'w>],
    ) -> Result<Report> {
        let world = advisor.world;
        let (cluster, origin) = (world.cluster, &world.cluster.objects.origin);
        let first_place = |finding: &rules::Finding<'_>| {
            finding.nodes.first().and_then(|node| world.places[*node])
        };
        let in_order = found
            .iter()
            .sorted_by_key(|f| (Reverse(f.severity), first_place(f), &f.rule.id, f.subject.root));
        let mut findings: Vec<Finding> =
            in_order.map(|finding| self.describe(advisor, finding)).try_collect()?;

        let mut searched =
            plan::search(advisor, found, self.rules, &self.kubectl, |advisor, finding| {
                self.describe(advisor, finding)
            })?;
        let (unresolved, hidden): (Vec<_>, Vec<_>) =
            std::mem::take(&mut searched.remarks).into_iter().partition(|r| r.is_unresolved);
        findings
            .extend(hidden.into_iter().map(|remark| Finding { hidden: true, ..remark.finding }));
        findings.sort_by_key(|finding| Reverse(finding.severity));
        let waivers = waiver::apply(self.waivers, &mut findings, origin.taken_at);

        let verdicts = raised_verdicts(world, found);
        let nodes: Vec<Node> =
            itertools::izip!(&world.prediction.nodes, &searched.nodes, &verdicts)
                .map(|(now, after, &verdict)| Node {
                    name: plain(cluster.nodes[now.node].name()).into(),
                    outcome: Outcome { verdict, ..outcome(now) },
                    drain_verdict: now.verdict,
                    after_plan: outcome(after),
                })
                .collect();
        let unresolved = unresolved.into_iter().map(|remark| {
            let Finding { rule, message, advice, .. } = remark.finding;
            Unresolved { rule, message, advice }
        });
        let only_lowers_width = searched.steps.iter().all(|step| {
            matches!(step.action, Action::Set(crate::profile::Setting::MaxUnavailable(_)))
        });
        let report = Report {
            schema_version: 1,
            verdict: verdicts.into_iter().max().unwrap_or(Verdict::Drains),
            go: false,
            fail_on: self.fail_on,
            cluster: ClusterSummary {
                context: origin.context.as_deref().map(|context| plain(context).into()),
                version: cluster.version.map(|version| version.to_string()),
                taken_at: origin.taken_at.to_string(),
                taken_at_seconds: origin.taken_at.0,
                nodes: cluster.nodes.iter().filter(|node| !node.is_stand_in()).count(),
                pods: cluster
                    .pods
                    .iter()
                    .filter(|pod| pod.node.is_none_or(|node| !cluster.nodes[node].is_stand_in()))
                    .count(),
                kubeconfig: self.kubeconfig.clone(),
            },
            drain: self.drain(),
            schedule: Schedule {
                seconds: total(&world.prediction.nodes),
                safe_timeout_seconds: safe_timeout(&world.prediction.nodes),
                safe_max_unavailable: searched.widest_safe.filter(|_| only_lowers_width),
            },
            plan: self.plan(&searched, unresolved.collect(), &nodes),
            not_checked: gaps::all(cluster, self.rules)?,
            nodes,
            findings,
            waivers,
        };
        Ok(Report {
            go: !report.findings.iter().any(|finding| report.fails_gate(finding)),
            ..report
        })
    }

    fn drain(&self) -> Drain {
        let Question { options, itinerary, profile, target } = self.question;
        Drain {
            command: format!("kubectl drain {}", command(options.flags.words())),
            flags: options.flags.words(),
            profile: profile.clone(),
            max_unavailable: itinerary.width(&options.procedure),
            attempts: options.procedure.retries.saturating_add(1),
            limit_seconds: options.time_limit(),
            to_version: target.map(|version| version.to_string()),
        }
    }

    fn plan(
        &self,
        searched: &plan::Plan<Finding>,
        unresolved: Vec<Unresolved>,
        nodes: &[Node],
    ) -> Plan {
        let (mut prepare, mut settings, mut restore) = (Vec::new(), Vec::new(), Vec::new());
        let failing =
            nodes.iter().find(|node| node.drain_verdict != Verdict::Drains).or(nodes.first());
        for step in &searched.steps {
            let description = plain(&step.summary).into_owned();
            let fix = |kind, command, undo, caution| Fix {
                description: description.clone(),
                command,
                undo,
                cost: step.cost,
                caution,
                kind,
            };
            if let Action::Set(setting) = step.action {
                let (kind, command, caution) = self.describe_setting(
                    setting,
                    &searched.options,
                    failing.map_or("", |node| &node.name),
                );
                settings.push(fix(kind, command, None, caution));
            } else if let Some(commands) = self.kubectl.commands(&step.action) {
                restore.extend(commands.undo.clone().map(|command| Restore {
                    description: format!("undo: {description}"),
                    command,
                }));
                prepare.push(fix(
                    FixKind::Change,
                    commands.change,
                    commands.undo,
                    step.caution.as_deref().map(|c| plain(c).into()),
                ));
            }
        }
        prepare.extend(searched.waits.iter().map(|command| Fix {
            description: "wait until the change has taken effect".into(),
            command: command.clone(),
            undo: None,
            cost: Cost::Safe,
            caution: None,
            kind: FixKind::Wait,
        }));
        restore.reverse();
        Plan {
            complete: unresolved.is_empty(),
            prepare,
            settings,
            flags: searched.options.flags.words(),
            max_unavailable: self.question.itinerary.width(&searched.options.procedure),
            restore,
            unresolved,
            schedule: Schedule {
                seconds: total(&searched.nodes),
                safe_timeout_seconds: safe_timeout(&searched.nodes),
                safe_max_unavailable: searched.widest_safe,
            },
        }
    }
}
