//! Tells which rules' conditions hold for a subject. Replicas have the same facts, so the answer is
//! worked out once for each distinct set of them.

use std::cell::OnceCell;

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;

use super::analysis::Readings;
use super::expression::{Bindings, BoundResources};
use super::facts::{Datum, Fact};
use super::{Rule, Subject, SubjectKind};
use crate::expression::from_json;

pub struct SubjectBindings<'s, 'a> {
    subject: &'s Subject<'a>,
    kind: SubjectKind,
    object: OnceCell<Option<cel::Value>>,
}

impl<'s, 'a> SubjectBindings<'s, 'a> {
    pub fn new(subject: &'s Subject<'a>, kind: SubjectKind) -> Self {
        Self { subject, kind, object: OnceCell::new() }
    }

    /// For an error: what the rule was looking at.
    pub fn failure(&self, rule: &Rule, part: usize) -> String {
        let subject = self.subject;
        let pod = subject.pod().map(|pod| format!("pod {}/{}", pod.namespace(), pod.name()));
        let budget = || {
            subject
                .budget()
                .map(|budget| format!("budget {}/{}", budget.namespace(), budget.name()))
        };
        let node = || subject.node().map(|node| format!("node {}", node.name()));
        let workload = || {
            subject.workload().map(|workload| format!("{}/{}", workload.namespace, workload.name))
        };
        let name = pod
            .or_else(budget)
            .or_else(node)
            .or_else(workload)
            .unwrap_or_else(|| "this cluster".into());
        format!("{} failed on {name}", rule.place_of(part))
    }
}

impl Bindings for SubjectBindings<'_, '_> {
    fn fact(&self, fact: &'static Fact) -> Option<cel::Value> {
        (fact.read)(self.subject).map(cel::Value::from)
    }

    fn object(&self) -> Option<cel::Value> {
        self.object
            .get_or_init(|| {
                Some(from_json(&serde_json::from_str(self.subject.raw(self.kind)?).ok()?))
            })
            .clone()
    }

    fn resources(&self, readings: &Readings) -> BoundResources {
        self.subject.world.resources(readings)
    }
}

/// All that the conditions read of a subject.
type Key<'a> = Vec<Option<Datum<'a>>>;

pub struct Matcher<'a> {
    /// All of one subject.
    rules: Vec<&'a Rule>,
    reads: Option<(Vec<&'static Fact>, bool)>,
    key: Key<'a>,
    /// Replicas follow each other, so the last subject's key and answer are most often the next's.
    last: (Key<'a>, Vec<usize>),
    answers: FxHashMap<Key<'a>, Vec<usize>>,
}

impl<'a> Matcher<'a> {
    pub fn new(rules: Vec<&'a Rule>) -> Self {
        Self {
            rules,
            reads: None,
            key: Vec::new(),
            last: Default::default(),
            answers: FxHashMap::default(),
        }
    }

    /// The facts that tell subjects apart for these conditions, and whether they read the raw object.
    fn reads(rules: &[&Rule]) -> Result<(Vec<&'static Fact>, bool)> {
        let (mut facts, mut reads_object) = (Vec::new(), false);
        for rule in rules {
            let reads = rule.when.reads().with_context(|| rule.place_of(0))?;
            // These are the same for every subject of one pool.
            let varies =
                |fact: &&Fact| !["drain", "cluster"].contains(&fact.variable_and_field().0);
            facts.extend(reads.facts.iter().copied().filter(varies));
            reads_object |= reads.object.is_some();
        }
        facts.sort_by_key(|fact: &&Fact| fact.path);
        facts.dedup_by_key(|fact| fact.path);
        Ok((facts, reads_object))
    }

    /// The positions of the rules that match.
    pub fn matching(&mut self, subject: &Subject<'a>) -> Result<&[usize]> {
        let Some(kind) = self.rules.first().map(|rule| rule.subject) else { return Ok(&[]) };
        let (facts, reads_object) = match &mut self.reads {
            Some(reads) => reads,
            unread => unread.insert(Self::reads(&self.rules)?),
        };
        self.key.clear();
        self.key.extend(facts.iter().map(|fact| (fact.read)(subject)));
        self.key
            .push(subject.raw(kind).filter(|_| *reads_object).map(|raw| Datum::String(raw.into())));
        self.key.push(subject.pool().map(|pool| Datum::Int(pool as i64)));
        let (last_key, answer) = &mut self.last;
        if self.key == *last_key {
            return Ok(answer);
        }
        if let Some(known) = self.answers.get(&self.key) {
            answer.clone_from(known);
        } else {
            let bound = SubjectBindings::new(subject, kind);
            let mut matching = Vec::new();
            for (at, rule) in self.rules.iter().enumerate() {
                if rule.when.holds(&bound).with_context(|| bound.failure(rule, 0))? {
                    matching.push(at);
                }
            }
            answer.clone_from(&matching);
            self.answers.insert(self.key.clone(), matching);
        }
        std::mem::swap(last_key, &mut self.key);
        Ok(answer)
    }
}
