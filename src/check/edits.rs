//! Turns the fixes of a finding that a change brought into edits of its manifests.

use itertools::Itertools;

use super::blame::Blame;
use super::{Finding, Fix, FixKind};
use crate::apply::{AppliedManifest, ApplyResult};
use crate::objects::{Kind, ObjectRef};
use crate::plan::{self, Action, Advised};
use crate::rules::Suggestion;
use crate::text::plain;

impl Blame<'_> {
    /// `None` for a node or a pod that has no manifest here, and so is likely to have none.
    fn place_of(&self, object: &ObjectRef) -> Option<String> {
        let written = self.manifest_of(object).filter(|own| own.result != ApplyResult::Deleted);
        match (written, object.built_in_kind()) {
            (Some(own), _) => Some(own.manifest.locate(&Default::default()).to_string()),
            (None, Some(Kind::Node | Kind::Pod)) => None,
            (None, _) => Some(format!("the manifest of {object}")),
        }
    }

    /// A fix that lowers a protection is meant to be undone, and a manifest lasts.
    fn as_edit(&self, fix: &plan::PlannedFix, home: &str) -> Option<Fix> {
        let clause = |action: &Action| {
            let (object, words) = action.as_edit()?;
            // An operator would undo any other edit of what it makes.
            let made =
                object.and_then(|object| self.manifest_of(object)?.manifest.made_from.as_ref());
            if made.is_some() && !matches!(action, Action::Scale { .. }) {
                return None;
            }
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

    pub fn offer_edits(&self, culprit: &AppliedManifest, advised: &Advised, finding: &mut Finding) {
        let objects = &advised.finding.objects;
        let home = culprit.manifest.locate(&Default::default()).to_string();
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
        finding.fixes = fixes;
    }
}
