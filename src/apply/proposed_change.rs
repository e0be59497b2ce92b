//! Takes a change through each step of an apply, and records what became of each manifest.

use anyhow::{Context, Result};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::changed_fields::{self, changed_fields};
use super::refusals::ApiServer;
use super::settle::{self, Settled};
use super::{
    budgets, coverage, deletion, in_place, merge, namespaces, operators, retention, rollout,
    surroundings,
};
use crate::objects::{FieldPath, ObjectRef, Objects};
use crate::source::manifests::{Manifest, ManifestReader};

#[derive(Default)]
pub struct ProposedChange {
    pub manifests: Vec<Manifest>,
    /// The same manifests before the change.
    pub base: Option<Vec<Manifest>>,
    /// With `-n`, and not by the context.
    pub is_namespace_given: bool,
    pub only_new: bool,
    /// On manifests that were left out.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ApplyResult {
    Created,
    Changed,
    /// Only `--what-if-base` has it.
    Deleted,
    /// In all that a check reads.
    Unchanged,
    NotSimulated,
}

impl ApplyResult {
    pub fn is_a_change(self) -> bool {
        matches!(self, Self::Created | Self::Changed | Self::Deleted)
    }
}

pub struct AppliedManifest {
    pub manifest: Manifest,
    pub result: ApplyResult,
    /// Of those that a check reads.
    pub changed_fields: Vec<FieldPath>,
    /// It brings new pods.
    pub adds_pods: bool,
}

pub struct Applied {
    /// With those that an operator would make, and those that are deleted.
    pub manifests: Vec<AppliedManifest>,
    /// The custom resources whose pods were not simulated, or only in part.
    pub unsimulated: Vec<ObjectRef>,
    /// What did not go through, and what had to be assumed.
    pub notes: Vec<String>,
}

pub struct ChangedCluster {
    /// With the base applied, where there is one: a snapshot may be older than that.
    pub before: Option<Objects>,
    pub after: Objects,
    pub applied: Applied,
}

pub(super) type ByReference<'m> = FxHashMap<&'m ObjectRef, &'m Manifest>;

fn by_reference(manifests: &[Manifest]) -> ByReference<'_> {
    manifests.iter().map(|manifest| (&manifest.reference, manifest)).collect()
}

/// Of two manifests of one object, the later is applied last. What an operator would make follows.
fn in_order<'m>(
    live: &Objects,
    written: impl DoubleEndedIterator<Item = &'m Manifest>,
    reader: &ManifestReader<'_>,
) -> Vec<Manifest> {
    let last = written.rev().unique_by(|manifest| &manifest.reference).collect_vec();
    let made = last.iter().flat_map(|manifest| operators::made_of(live, manifest, reader));
    let all = last.iter().rev().copied().cloned().chain(made);
    all.unique_by(|manifest| manifest.reference.clone()).collect()
}

/// What one apply has led to.
struct ApplyOutcome {
    objects: Objects,
    /// One for each manifest.
    results: Vec<ApplyResult>,
    settled: Settled,
}

impl ApplyOutcome {
    /// What the apply did to one object, beside the cluster as it `was` and the base's manifest.
    fn judge(
        &self,
        manifest: Manifest,
        laid: ApplyResult,
        was: &Objects,
        earlier: Option<&Manifest>,
    ) -> AppliedManifest {
        let has_moved = self.settled.workloads.get(&manifest.reference);
        let old = changed_fields::of_object(was, &manifest.reference, earlier);
        let new = changed_fields::of_object(&self.objects, &manifest.reference, Some(&manifest));
        let mut changed = changed_fields(&old, &new);
        // A DaemonSet's template is not kept, so only a rollout shows that it has changed.
        if has_moved.is_none() && !old["spec"].is_null() && old["spec"]["template"].is_null() {
            changed.retain(|path| path.keys().nth(1) != Some("template"));
        }
        let result = match laid {
            ApplyResult::NotSimulated => ApplyResult::NotSimulated,
            ApplyResult::Created if earlier.is_none() => ApplyResult::Created,
            _ if changed.is_empty() && (earlier.is_some() || has_moved.is_none()) => {
                ApplyResult::Unchanged
            }
            _ => ApplyResult::Changed,
        };
        let adds_pods = result.is_a_change() && has_moved == Some(&true);
        AppliedManifest { manifest, result, changed_fields: changed, adds_pods }
    }
}

fn apply_once(
    live: &Objects,
    manifests: &[Manifest],
    deleted: &[&Manifest],
) -> Result<ApplyOutcome> {
    let (mut objects, mut results, mut simulated) = (live.clone(), Vec::new(), Vec::new());
    let gone = deleted.iter().flat_map(|manifest| deletion::delete(&mut objects, manifest));
    let gone = gone.collect_vec();
    for manifest in manifests {
        let result = merge::apply(&mut objects, manifest)
            .with_context(|| format!("cannot apply {}", manifest.source.start()))?;
        simulated.extend((result != ApplyResult::NotSimulated).then_some(manifest));
        results.push(result);
    }
    surroundings::add(&mut objects, &simulated)?;
    let rollouts = rollout::all(live, &mut objects, &simulated)?;
    let mut settled = settle::run(&mut objects, rollouts)?;
    settled.pods.extend(gone);
    settled.notes.extend(budgets::compute_again(live, &mut objects, &settled.pods));
    Ok(ApplyOutcome { objects, results, settled })
}

impl ProposedChange {
    /// Pods stay where they are if nothing changes that places them, so that the check after the
    /// change is the same search as the one before it. Under `--only-new` that holds for a rollout
    /// that gets stuck too, since any change of that template would.
    fn apply(
        &self,
        live: &Objects,
        manifests: &[Manifest],
        deleted: &[&Manifest],
    ) -> Result<ApplyOutcome> {
        let first = apply_once(live, manifests, deleted)?;
        let is_in_place = |manifest: &&Manifest| {
            self.only_new
                || first.settled.hitches.iter().all(|(stuck, _)| *stuck != manifest.reference)
        };
        let Some(updated) = in_place::update(live, manifests.iter().filter(is_in_place)) else {
            return Ok(first);
        };
        let mut second = apply_once(&updated.objects, manifests, deleted)?;
        // The notes on its budgets are those of the first apply.
        second.settled.notes = first.settled.notes;
        budgets::compute_again(live, &mut second.objects, &updated.relabelled);
        second.settled.passed_over = first.settled.hitches;
        for workload in first.settled.workloads.into_keys() {
            second.settled.workloads.entry(workload).or_insert(false);
        }
        Ok(second)
    }

    /// Each manifest with the fields that its apply leaves on the object. One that the server
    /// refuses is left out, with a note, if the base has it just so.
    fn accepted(
        server: &ApiServer<'_>,
        manifests: &[Manifest],
        base: &ByReference<'_>,
        reader: &ManifestReader<'_>,
        notes: &mut Vec<String>,
    ) -> Result<Vec<Manifest>> {
        let mut accepted = Vec::new();
        for manifest in manifests {
            let earlier = base.get(&manifest.reference).copied();
            let completed = retention::complete(server.live, manifest, earlier, reader)?;
            match server.admit(&completed) {
                Ok(()) => accepted.push(completed),
                Err(why) if earlier.is_some_and(|earlier| earlier.fields == manifest.fields) => {
                    notes.push(format!("Left out, as in the base: {why}."))
                }
                Err(why) => return Err(why.into()),
            }
        }
        Ok(accepted)
    }

    pub fn simulate(
        &self,
        server: &ApiServer<'_>,
        reader: &ManifestReader<'_>,
    ) -> Result<ChangedCluster> {
        let (live, mut notes) = (server.live, self.notes.clone());
        let of_base = self.base.as_deref().unwrap_or_default();
        let staying = of_base.iter().filter(|manifest| !deletion::is_pruned(manifest));
        let written = in_order(live, staying.chain(&self.manifests), reader);
        let written_base = in_order(live, of_base.iter(), reader);
        let (now, earlier) = (by_reference(&written), by_reference(&written_base));
        let manifests = Self::accepted(server, &written, &earlier, reader, &mut notes)?;
        let base = Self::accepted(server, &written_base, &earlier, reader, &mut Vec::new())?;
        let is_deleted = |manifest: &&Manifest| {
            !now.contains_key(manifest.made_from.as_ref().unwrap_or(&manifest.reference))
        };
        let deleted = written_base.iter().filter(is_deleted).collect_vec();

        let before = self.base.as_ref().map(|_| self.apply(live, &base, &[])).transpose()?;
        let after = self.apply(live, &manifests, &deleted)?;
        let base = by_reference(&base);
        let mut applied = Vec::new();
        for (manifest, result) in manifests.into_iter().zip(&after.results) {
            let earlier = base.get(&manifest.reference).copied();
            let was = before.as_ref().map_or(live, |before| &before.objects);
            applied.push(after.judge(manifest, *result, was, earlier));
        }
        take_results_of_made_objects(&mut applied);
        applied.extend(deleted.into_iter().map(|manifest| AppliedManifest {
            manifest: manifest.clone(),
            result: ApplyResult::Deleted,
            changed_fields: Vec::new(),
            adds_pods: false,
        }));

        let is_edited = |manifest: &Manifest| {
            earlier.get(&manifest.reference).is_none_or(|earlier| {
                earlier.fields != now.get(&manifest.reference).unwrap_or(&manifest).fields
            })
        };
        let unsimulated = coverage::unsimulated(&applied, &is_edited)?;
        notes.extend(namespaces::assumed(&after.objects, &applied, self.is_namespace_given)?);
        let without_base =
            applied.iter().filter(|own| !earlier.contains_key(&own.manifest.reference));
        notes.extend(retention::doubts(live, without_base, &now));
        notes.extend(dropped_fields(&applied));
        let touched: FxHashSet<_> = applied
            .iter()
            .filter(|own| own.result.is_a_change() || self.base.is_none())
            .map(|own| &own.manifest.reference)
            .collect();
        notes.extend(
            after
                .settled
                .notes_on(|workload| touched.contains(workload) || !now.contains_key(workload)),
        );
        let applied = Applied { manifests: applied, unsimulated, notes };
        Ok(ChangedCluster {
            before: before.map(|before| before.objects),
            after: after.objects,
            applied,
        })
    }
}

/// A custom resource that a check does not read is simulated through what its operator makes.
fn take_results_of_made_objects(applied: &mut [AppliedManifest]) {
    let made = applied.iter().filter_map(|own| Some((own.manifest.made_from.clone()?, own.result)));
    let made: FxHashMap<ObjectRef, ApplyResult> = made.collect();
    for own in applied.iter_mut().filter(|own| own.result == ApplyResult::NotSimulated) {
        own.result = made.get(&own.manifest.reference).copied().unwrap_or(own.result);
    }
}

fn dropped_fields(applied: &[AppliedManifest]) -> impl Iterator<Item = String> {
    applied.iter().filter(|own| own.result.is_a_change()).filter_map(|AppliedManifest { manifest, .. }| {
        let (field, object) = (manifest.dropped.first()?, manifest.reference.in_words());
        Some(format!("The API server drops the unknown field {field} of {object}. Helm 3 only warns of that, and other tools refuse it."))
    })
}
