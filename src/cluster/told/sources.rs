//! Finds what the config file and the annotations declare of a workload.

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Speaker, Statement, StatementStatus};
use crate::{
    cluster::{Cluster, Workload, WorkloadId},
    glob::{self, Glob},
    objects::{Annotations, OWN_ANNOTATIONS, mark_number},
    scenario::{Declared, Told},
    suggest::did_you_mean,
};

const OF_PODS: &str = "its pods' annotation";

/// A fact, as one source declares it of one workload.
pub struct Claim {
    pub fact: Declared,
    pub speaker: Speaker,
    pub origin: String,
    /// It names the workload itself, and so outranks a glob.
    pub is_exact: bool,
}

/// A declaration's place in the config, and a pattern's in that.
type Place = (usize, usize);

pub struct Sources<'t> {
    told: &'t Told,
    names: FxHashMap<String, Vec<Place>>,
    globs: Vec<(Glob, Place)>,
    used: BTreeSet<Place>,
    /// Declarations with each name in their `scratch` that a matching workload has.
    used_scratch: BTreeSet<(usize, String)>,
}

fn has_folder(cluster: &Cluster<'_>, id: WorkloadId, pattern: &str) -> bool {
    let (glob, templates) = (Glob::new(pattern), cluster.templates_of(id));
    templates
        .iter()
        .flat_map(|id| cluster.templates[*id].volumes("emptyDir"))
        .any(|own| glob.matches(&own.name))
}

impl Claim {
    pub fn statement(&self, workload: WorkloadId) -> Statement {
        Statement {
            workload: Some(workload),
            fact: self.fact.key().into(),
            value: self.fact.value(),
            speaker: self.speaker,
            origin: self.origin.clone(),
            status: StatementStatus::Holds,
            reason: String::new(),
        }
    }
}

impl<'t> Sources<'t> {
    pub fn new(told: &'t Told) -> Self {
        let (mut names, mut globs) = (FxHashMap::<_, Vec<_>>::default(), Vec::new());
        for (at, (declaration, _)) in told.declarations.iter().enumerate() {
            for (nth, pattern) in declaration.patterns().iter().enumerate() {
                match glob::has_wildcard(pattern) {
                    true => globs.push((Glob::new(pattern), (at, nth))),
                    false => {
                        names.entry(pattern.trim().to_lowercase()).or_default().push((at, nth))
                    }
                }
            }
        }
        Self { told, names, globs, used: BTreeSet::new(), used_scratch: BTreeSet::new() }
    }

    /// Each with whether it is exact.
    fn places(&self, spellings: &[String]) -> Vec<(Place, bool)> {
        let exact = spellings.iter().filter_map(|own| self.names.get(own)).flatten();
        let matching =
            self.globs.iter().filter(|(glob, _)| spellings.iter().any(|own| glob.matches(own)));
        exact
            .map(|place| (*place, true))
            .chain(matching.map(|(_, place)| (*place, false)))
            .collect()
    }

    /// What cannot be used goes to `rejected`.
    pub fn about(
        &mut self,
        cluster: &Cluster<'_>,
        id: WorkloadId,
        rejected: &mut Vec<Statement>,
    ) -> Vec<Claim> {
        let mut claims = annotated(cluster, id, rejected);
        let workload = &cluster.workloads[id];
        let Some(pod) = workload.pods.first().filter(|_| !self.told.declarations.is_empty()) else {
            return claims;
        };
        let names =
            [(workload.kind, workload.name), cluster.objects.lineage(cluster.pods[*pod].object)];
        let spellings = names
            .into_iter()
            .dedup()
            .flat_map(|(kind, name)| glob::spellings(kind, workload.namespace, name));
        for (place, is_exact) in self.places(&spellings.collect_vec()) {
            self.used.insert(place);
            let (declaration, origin) = &self.told.declarations[place.0];
            for fact in declaration.facts() {
                if let Declared::Scratch(name) = &fact {
                    if !has_folder(cluster, id, name) {
                        continue;
                    }
                    self.used_scratch.insert((place.0, name.clone()));
                }
                claims.push(Claim {
                    fact,
                    speaker: Speaker::Config,
                    origin: origin.clone(),
                    is_exact,
                });
            }
        }
        claims
    }

    pub fn unused(self, cluster: &Cluster<'_>) -> Vec<Statement> {
        let controllers =
            cluster.objects.controllers.iter().filter(|_| !self.told.declarations.is_empty());
        // A workload that has no pod today is no mistake in the config.
        let idle = controllers.flat_map(|own| {
            self.places(&glob::spellings(&own.kind, &own.metadata.namespace, &own.metadata.name))
        });
        let known: BTreeSet<Place> =
            idle.map(|(place, _)| place).chain(self.used.iter().copied()).collect();
        let mut unused = Vec::new();
        for (at, (declaration, origin)) in self.told.declarations.iter().enumerate() {
            let mut report = |fact: &str, value: &str, reason| {
                let (fact, value, origin) = (fact.into(), value.into(), origin.clone());
                let (speaker, status) = (Speaker::Config, StatementStatus::Unused);
                unused.push(Statement {
                    workload: None,
                    fact,
                    value,
                    speaker,
                    origin,
                    status,
                    reason,
                });
            };
            for (nth, pattern) in declaration.patterns().iter().enumerate() {
                if !known.contains(&(at, nth)) {
                    report(
                        "match",
                        pattern,
                        format!("no workload has that name{}", nearest(cluster, pattern)),
                    );
                }
            }
            let has_pods = self.used.range((at, 0)..(at + 1, 0)).next().is_some();
            for fact in declaration.facts().filter(|_| has_pods) {
                if let Declared::Scratch(name) = fact
                    && !self.used_scratch.contains(&(at, name.clone()))
                {
                    report(
                        "scratch",
                        &name,
                        "no workload that it matches has such an emptyDir".into(),
                    );
                }
            }
        }
        unused
    }
}

fn nearest(cluster: &Cluster<'_>, pattern: &str) -> String {
    let mut workloads = cluster.workloads.iter();
    match workloads.find(|own| {
        own.name == pattern
            || pattern.strip_prefix(own.kind).and_then(|rest| rest.strip_prefix('/'))
                == Some(own.name)
    }) {
        Some(own) => format!(" (did you mean `{}/{}`?)", own.namespace, own.name),
        None => {
            let name = |own: &Workload<'_>| match pattern.matches('/').count() {
                2 => format!("{}/{}/{}", own.kind, own.namespace, own.name),
                _ => format!("{}/{}", own.namespace, own.name),
            };
            did_you_mean(
                pattern,
                cluster.workloads.iter().map(name).collect_vec().iter().map(String::as_str),
            )
        }
    }
}

fn annotated(cluster: &Cluster<'_>, id: WorkloadId, rejected: &mut Vec<Statement>) -> Vec<Claim> {
    let workload = &cluster.workloads[id];
    let of_pods =
        || workload.pods.iter().map(|pod| &cluster.pods[*pod].object.metadata.annotations);
    let written = workload.object.iter().flat_map(|own| {
        [
            (&own.metadata.annotations, "its annotation"),
            (&own.spec.template.metadata.annotations, "its pod template's annotation"),
        ]
    });
    let all = written.chain(of_pods().map(|own| (own, OF_PODS)));
    let all = all.flat_map(|(own, origin)| own.own().map(move |(key, value)| (key, value, origin)));
    let mut claims = Vec::new();
    for (key, value, origin) in all.unique_by(|(key, value, _)| (*key, *value)) {
        let name = format!("{OWN_ANNOTATIONS}{key}");
        let lacking = || of_pods().filter(|own: &&Annotations| own.get(&name).is_none()).count();
        let facts = match Declared::of_annotation(key, value) {
            _ if mark_number(&name).is_some() => continue,
            None => Err(format!(
                "there is no such annotation{}",
                did_you_mean(key, Declared::ANNOTATIONS)
            )),
            Some(_) if origin == OF_PODS && lacking() > 0 => {
                Err("only some of its pods have it: put it on the workload".into())
            }
            Some(facts) => facts,
        };
        let (speaker, origin) = (Speaker::Annotation, String::from(origin));
        let mut reject = |status, reason| {
            let (fact, value, origin) = (name.clone(), value.into(), origin.clone());
            rejected.push(Statement {
                workload: Some(id),
                fact,
                value,
                speaker,
                origin,
                status,
                reason,
            });
        };
        for fact in
            facts.map_err(|reason| reject(StatementStatus::Unreadable, reason)).unwrap_or_default()
        {
            match &fact {
                Declared::Scratch(folder) if !has_folder(cluster, id, folder) => {
                    reject(StatementStatus::Unused, format!("it has no emptyDir {folder}"));
                }
                _ => claims.push(Claim { fact, speaker, origin: origin.clone(), is_exact: true }),
            }
        }
    }
    claims
}
