//! Ties a finding to the manifest that brought it, and turns its fixes into edits.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Finding, Fix, FixKind};
use crate::apply::{AppliedManifest, ApplyResult};
use crate::objects::{Kind, ObjectRef};
use crate::plan::{self, Action, Advised};
use crate::rules::Suggestion;
use crate::text::plain;

pub struct Manifests<'a> {
    /// By kind, namespace and name.
    by_name: FxHashMap<[&'a str; 3], &'a AppliedManifest>,
    /// For a finding that names none of them: the first that takes room, or else the first that changes anything.
    suspect: Option<&'a AppliedManifest>,
}

impl<'a> Manifests<'a> {
    pub fn new(manifests: &'a [AppliedManifest]) -> Self {
        let name =
            |ObjectRef { kind, namespace, name, .. }: &'a ObjectRef| [&**kind, namespace, name];
        Self {
            by_name: manifests
                .iter()
                .map(|manifest| (name(&manifest.reference), manifest))
                .collect(),
            suspect: manifests.iter().min_by_key(|manifest| {
                (
                    !manifest.adds_pods,
                    !matches!(manifest.result, ApplyResult::Created | ApplyResult::Changed),
                )
            }),
        }
    }

    fn of(
        &self,
        ObjectRef { kind, namespace, name, .. }: &ObjectRef,
    ) -> Option<&'a AppliedManifest> {
        self.by_name.get(&[&**kind, namespace, name]).copied()
    }

    pub fn changed_among(&self, objects: &[ObjectRef]) -> Option<&'a AppliedManifest> {
        objects
            .iter()
            .filter_map(|object| self.of(object))
            .find(|manifest| manifest.result != ApplyResult::Unchanged)
    }

    /// `None` for a node or a pod that has no manifest here, and so is likely to have none.
    fn place_of(&self, object: &ObjectRef) -> Option<String> {
        match (self.of(object), object.built_in_kind()) {
            (Some(manifests), _) => Some(manifests.location.to_string()),
            (None, Some(Kind::Node | Kind::Pod)) => None,
            (None, _) => Some(format!("the manifest of {object}")),
        }
    }

    /// A fix that lowers a protection is meant to be undone, and a manifest lasts.
    fn as_edit(&self, fix: &plan::PlannedFix, home: &str) -> Option<Fix> {
        let clause = |action: &Action| {
            let (object, words) = action.as_edit()?;
            Some(format!(
                "In {}, {words}.",
                object.map_or(Some(home.into()), |object| self.place_of(object))?
            ))
        };
        let clauses: Vec<String> = fix
            .actions
            .iter()
            .map(clause)
            .collect::<Option<_>>()
            .filter(|_| !fix.is_void && fix.weakens.is_none())?;
        let edit =
            Fix::new(FixKind::Edit, fix.cost, &fix.summary, plain(&clauses.join(" ")).into());
        Some(Fix { last_resort: fix.objection.is_some(), ..edit })
    }

    pub fn point_to(&self, advised: &Advised, finding: &mut Finding) {
        let objects = &advised.finding.objects;
        let Some(culprit) = self.changed_among(objects).or(self.suspect) else { return };
        let home = culprit.location.to_string();
        let of_workload =
            objects.iter().find(|object| object.built_in_kind() != Some(Kind::PodDisruptionBudget));
        let (mut fixes, mut settings) = (Vec::new(), Vec::new());
        for (suggestion, fix) in advised.finding.suggestions.iter().zip(&advised.fixes) {
            match (suggestion, fix) {
                (_, Some(fix)) if matches!(fix.actions[..], [Action::Set(_)]) => {
                    settings.push(&fix.summary)
                }
                (_, Some(fix)) => fixes.extend(self.as_edit(fix, &home)),
                (Suggestion::Edit { edit, cost, advice }, _) => {
                    let place = of_workload
                        .and_then(|object| self.place_of(object))
                        .unwrap_or_else(|| home.clone());
                    fixes.push(Fix::new(
                        FixKind::Edit,
                        *cost,
                        advice,
                        plain(&format!("In {place}, {edit}.")).into(),
                    ));
                }
                _ => {}
            }
        }
        fixes.sort_by_key(|fix| (fix.last_resort, plan::harm(fix.cost, false)));
        let settings = settings.iter().join(" Or: ");
        finding.advice.extend((!settings.is_empty()).then(|| {
            format!(
                "Leave the change as it is, and adjust the upgrade instead. {}",
                plain(&settings)
            )
        }));
        (finding.fixes, finding.location) = (fixes, Some(culprit.location.clone()));
    }
}
