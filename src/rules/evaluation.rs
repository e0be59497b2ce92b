//! Runs the rules, and gathers their hits into one match for each rule and cause.

use anyhow::{Context, Result};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use strum::VariantArray;

use super::expression::MessageTemplate;
use super::facts::Type;
use super::matcher::{Matcher, SubjectBindings};
use super::rule::Offer;
use super::{Cost, Rule, RuleContext, Rules, Severity, Subject, SubjectKind, Topic};
use crate::cluster::{NodeId, PodId};
use crate::drain::{Behind, Obstacle};
use crate::objects::Version;
use crate::parallel;

/// The pods of a larger cluster are shared out among threads.
const PODS_A_PASS: usize = 40_000;

/// All that one rule says about one cause.
pub struct Match<'a> {
    pub rule: &'a Rule,
    pub severity: Severity,
    /// The first of the subjects that matched, among those of the highest severity.
    pub subject: Subject<'a>,
    pub behind: Option<&'a Behind>,
    pub pods: Vec<PodId>,
    /// In the order of the roll. Empty where it concerns the whole cluster.
    pub nodes: Vec<NodeId>,
    pub obstacles: Vec<&'a Obstacle>,
}

/// A rule's fix, with its holes filled.
#[derive(Clone, Debug)]
pub enum Suggestion {
    Action(&'static str),
    Advice(String),
    Command {
        words: Vec<String>,
        undo: Vec<String>,
        cost: Cost,
        advice: Option<String>,
        confirm: Option<String>,
    },
    Edit {
        edit: String,
        cost: Cost,
        advice: String,
    },
}

fn severity_of(obstacle: &Obstacle) -> Severity {
    if obstacle.is_certain { Severity::Blocker } else { Severity::Risk }
}

fn nodes_of(subject: &Subject<'_>) -> Vec<NodeId> {
    if let Some(change) = subject.change() {
        return change.nodes.clone();
    }
    let rollout = subject.world.rollout;
    let pods = subject
        .budget()
        .map(|budget| &budget.pods)
        .or(subject.workload().map(|workload| &workload.pods));
    match (subject.node, subject.effect) {
        _ if subject.precondition.is_some() => subject
            .precondition
            .iter()
            .flat_map(|precondition| &precondition.nodes)
            .copied()
            .collect(),
        (Some(node), _) => vec![node],
        (_, Some(effect)) => effect.nodes.clone(),
        _ => {
            let (evicted, others): (Vec<PodId>, Vec<PodId>) =
                pods.into_iter().flatten().partition(|pod| rollout.treatment(**pod).is_evicted);
            if evicted.is_empty() { others } else { evicted }
                .into_iter()
                .filter_map(|pod| rollout.node_of(pod))
                .collect()
        }
    }
}

/// Some rules of one subject, over one share of those subjects.
struct Pass<'a> {
    kind: SubjectKind,
    /// Each with its position.
    rules: Vec<(usize, &'a Rule)>,
    needs_obstacle: bool,
    share: usize,
    is_last: bool,
}

impl<'a> Pass<'a> {
    fn hits(
        &self,
        world: &'a RuleContext<'a>,
        at_root: &FxHashMap<Topic, Vec<usize>>,
    ) -> Result<Vec<(usize, Subject<'a>)>> {
        let mut matcher = Matcher::new(self.rules.iter().map(|(_, rule)| *rule).collect());
        let length = if self.is_last { usize::MAX } else { PODS_A_PASS };
        let subjects = world.subjects(self.kind).skip(self.share * PODS_A_PASS).take(length);
        let mut hits = Vec::new();
        for subject in subjects.filter(|s| !self.needs_obstacle || at_root.contains_key(&s.topic)) {
            let applies = |(_, rule): &(usize, &Rule)| {
                rule.explains.is_empty()
                    || subject.obstacle().is_none_or(|o| rule.explains.contains(&o.cause.kind))
            };
            let matching = matcher.matching(&subject)?.iter().map(|at| self.rules[*at]);
            hits.extend(matching.filter(applies).map(|(order, _)| (order, subject)));
        }
        Ok(hits)
    }
}

impl Rules {
    /// With `only_obstacles`, just the findings that explain an obstacle or fail on an effect.
    pub fn matches<'a>(
        &'a self,
        world: &'a RuleContext<'a>,
        only_obstacles: bool,
    ) -> Result<Vec<Match<'a>>> {
        let obstacles = &world.prediction.obstacles;
        let at_root: FxHashMap<Topic, Vec<usize>> = obstacles
            .iter()
            .enumerate()
            .map(|(at, o)| (Topic::Root(o.cause.root), at))
            .into_group_map()
            .into_iter()
            .collect();
        let mut explained_by: Vec<Option<usize>> = vec![None; obstacles.len()];
        let mut findings: Vec<Match<'a>> = Vec::new();
        let mut places: FxHashMap<(usize, Topic, Option<&Behind>), usize> = FxHashMap::default();
        for (order, subject) in self.hits(world, only_obstacles, &at_root)? {
            let rule = &self.list[order];
            let behind = subject.obstacle().and_then(|obstacle| obstacle.cause.behind.as_ref());
            let key = (order, subject.topic, behind);
            let place = places.get(&key).copied();
            // What explains the obstacles of a root for one of its pods has done so for the others.
            let is_repeat = place.is_some() && subject.obstacle.is_none();
            let near = match &subject.obstacle {
                Some(index) => std::slice::from_ref(index),
                None => at_root
                    .get(&subject.topic)
                    .filter(|_| !is_repeat)
                    .map_or(&[][..], Vec::as_slice),
            };
            let can_explain = |at: &usize| {
                rule.explains.contains(&obstacles[*at].cause.kind)
                    && rule.severity.is_none_or(|severity| severity >= severity_of(&obstacles[*at]))
            };
            let (fresh, taken): (Vec<usize>, Vec<usize>) = near
                .iter()
                .copied()
                .filter(can_explain)
                .partition(|at| explained_by[*at].is_none());
            let is_outdone = fresh.is_empty()
                && (!taken.is_empty() || (only_obstacles && !is_repeat && !rule.fails_on_effect()));
            let of_precondition = subject.precondition.map(|precondition| {
                if precondition.is_certain { Severity::Blocker } else { Severity::Risk }
            });
            let predicted =
                fresh.iter().map(|at| severity_of(&obstacles[*at])).max().or(of_precondition);
            let Some(severity) = rule.severity.or(predicted).filter(|_| !is_outdone) else {
                continue;
            };

            let place = *places.entry(key).or_insert_with(|| {
                findings.push(Match {
                    rule,
                    severity,
                    subject,
                    behind,
                    pods: Vec::new(),
                    nodes: Vec::new(),
                    obstacles: Vec::new(),
                });
                findings.len() - 1
            });
            let finding = &mut findings[place];
            if severity > finding.severity {
                (finding.severity, finding.subject) = (severity, subject);
            }
            finding.pods.extend(
                subject
                    .pod
                    .filter(|_| matches!(rule.subject, SubjectKind::Pod | SubjectKind::Halt)),
            );
            if fresh.is_empty() {
                finding.nodes.extend(nodes_of(&subject));
            }
            for at in fresh {
                explained_by[at] = Some(order);
                finding.nodes.push(obstacles[at].node);
                finding.obstacles.push(&obstacles[at]);
            }
        }
        for finding in &mut findings {
            finding.nodes.sort_by_key(|node| (world.rollout.places[*node], *node));
            finding.nodes.dedup();
        }
        Ok(findings)
    }

    /// Each rule's position with each subject that it matches. Rules about obstacles come last, so
    /// that one about the pod or budget itself is preferred.
    fn hits<'a>(
        &'a self,
        world: &'a RuleContext<'a>,
        only_obstacles: bool,
        at_root: &FxHashMap<Topic, Vec<usize>>,
    ) -> Result<Vec<(usize, Subject<'a>)>> {
        let obstacles = &world.prediction.obstacles;
        let present = obstacles.iter().map(|obstacle| obstacle.cause.kind).unique().collect_vec();
        let needs_obstacle = |rule: &Rule| {
            (only_obstacles && !rule.fails_on_effect())
                || (rule.severity.is_none() && rule.subject != SubjectKind::Halt)
        };
        let can_match = |rule: &Rule| {
            !needs_obstacle(rule) || rule.explains.iter().any(|kind| present.contains(kind))
        };
        let in_force = self.in_force(world.rollout);
        // Compiling is most of the work on a small cluster. A fault shows when the rule is evaluated.
        let uncompiled =
            in_force.iter().filter(|(_, rule)| can_match(rule) && !rule.when.is_compiled());
        parallel::map(&uncompiled.collect_vec(), true, |(_, rule)| rule.when.reads().is_ok());
        let (mut passes, pods) = (Vec::new(), world.rollout.cluster.pods.len());
        for &kind in SubjectKind::VARIANTS {
            let rules = in_force
                .iter()
                .copied()
                .filter(|(_, rule)| rule.subject == kind && can_match(rule));
            // A rule that reads labels or a name would keep the others from sharing their answers.
            let reads_labels = |rule: &Rule| {
                rule.when
                    .reads()
                    .is_ok_and(|reads| reads.facts.iter().any(|fact| fact.kind == Type::Map))
            };
            let groups = rules.into_group_map_by(|(_, rule)| {
                (rule.is_built_in, reads_labels(rule), needs_obstacle(rule))
            });
            for ((_, _, needs_obstacle), rules) in groups.into_iter().sorted_by_key(|(key, _)| *key)
            {
                let shares =
                    if kind == SubjectKind::Pod { pods.div_ceil(PODS_A_PASS).max(1) } else { 1 };
                let pass = |share| Pass {
                    kind,
                    rules: rules.clone(),
                    needs_obstacle,
                    share,
                    is_last: share + 1 == shares,
                };
                passes.extend((0..shares).map(pass));
            }
        }
        let hits = parallel::map(&passes, pods > PODS_A_PASS, |pass| pass.hits(world, at_root));
        let mut hits: Vec<_> = hits.into_iter().flatten_ok().try_collect()?;
        hits.sort_by_key(|(order, _)| {
            let rule = &self.list[*order];
            (rule.is_built_in && rule.subject == SubjectKind::Obstacle, *order)
        });
        Ok(hits)
    }
}

/// A rule's `message` and its `why`, as one text.
pub fn join_message(title: &str, why: &str) -> String {
    if why.is_empty() { title.into() } else { format!("{title}. {why}") }
}

impl Match<'_> {
    fn render(&self, text: &MessageTemplate, part: usize) -> Result<String> {
        let bound = SubjectBindings::new(&self.subject, self.rule.subject);
        text.render(&bound).with_context(|| bound.failure(self.rule, part))
    }

    pub fn title(&self) -> Result<String> {
        self.render(&self.rule.message, 1)
    }

    /// Empty where the rule gives no reason.
    pub fn why(&self) -> Result<String> {
        Ok(self.render(&self.rule.why, 1)?.trim().into())
    }

    pub fn message(&self) -> Result<String> {
        Ok(join_message(&self.title()?, &self.why()?))
    }

    pub fn due_before(&self) -> Result<Option<Version>> {
        let text = self.rule.due_before.as_ref().map(|text| self.render(text, 1)).transpose()?;
        Ok(text.and_then(|text| Version::parse(&text)))
    }

    pub fn suggestions(&self) -> Result<Vec<Suggestion>> {
        let suggestion = |(offer, part): (&Offer, usize)| {
            let all = |texts: &[MessageTemplate]| {
                texts.iter().map(|text| self.render(text, part)).collect::<Result<Vec<_>>>()
            };
            Ok(match offer {
                Offer::Action(action) => Suggestion::Action(action),
                Offer::Advice(advice) => Suggestion::Advice(self.render(advice, part)?),
                Offer::Edit { edit, cost, advice } => Suggestion::Edit {
                    edit: self.render(edit, part)?,
                    cost: *cost,
                    advice: self.render(advice, part)?,
                },
                Offer::Command { words, undo, cost, advice, confirm } => {
                    let confirm =
                        confirm.as_ref().map(|question| self.render(question, part)).transpose()?;
                    let advice =
                        advice.as_ref().map(|advice| self.render(advice, part)).transpose()?;
                    Suggestion::Command {
                        words: all(words)?,
                        undo: all(undo)?,
                        cost: *cost,
                        advice,
                        confirm,
                    }
                }
            })
        };
        self.rule.offers.iter().zip(2..).map(suggestion).collect()
    }
}
