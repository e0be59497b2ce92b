//! Finds the manifest, and the field in it, that brought a finding.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::apply::{AppliedManifest, ApplyResult};
use crate::assess::NamedFinding;
use crate::objects::{FieldPath, ObjectRef};
use crate::rules::Severity;
use crate::source::manifests::Location;

/// Where a node lacked room, these come before a rule's own fields.
const TAKE_ROOM: [&str; 2] = ["resources", "replicas"];

pub struct Blame<'a> {
    /// By kind, namespace and name.
    by_name: FxHashMap<[&'a str; 3], &'a AppliedManifest>,
    /// For a finding that names none of them: those that take room, and then the others that change.
    suspects: Vec<&'a AppliedManifest>,
}

fn name_of(ObjectRef { kind, namespace, name, .. }: &ObjectRef) -> [&str; 3] {
    [kind, namespace, name]
}

/// Of a manifest that none of the rule's fields explains.
fn first_change(applied: &AppliedManifest) -> FieldPath {
    let is_minor = |path: &&FieldPath| path.keys().any(|key| key == "metadata" || key == "image");
    let first = applied.changed_fields.iter().min_by_key(is_minor);
    first.filter(|_| applied.result == ApplyResult::Changed).cloned().unwrap_or_default()
}

impl<'a> Blame<'a> {
    pub fn new(manifests: &'a [AppliedManifest]) -> Self {
        let changes = manifests.iter().filter(|own| own.result.is_a_change());
        Self {
            by_name: manifests.iter().map(|own| (name_of(&own.manifest.reference), own)).collect(),
            suspects: changes.sorted_by_key(|own| !own.adds_pods).collect(),
        }
    }

    pub fn manifest_of(&self, object: &ObjectRef) -> Option<&'a AppliedManifest> {
        self.by_name.get(&name_of(object)).copied()
    }

    pub fn changed_among(&self, objects: &[ObjectRef]) -> Vec<&'a AppliedManifest> {
        let named = objects.iter().filter_map(|object| self.manifest_of(object));
        named.filter(|own| own.result != ApplyResult::Unchanged).collect()
    }

    /// `caused_by` are the fields that the finding's rule names, the likeliest first.
    pub fn culprit(
        &self,
        finding: &NamedFinding,
        caused_by: &[String],
    ) -> Option<(&'a AppliedManifest, Location)> {
        let named = self.changed_among(&finding.objects);
        // A notice about the whole cluster is no manifest's doing.
        if named.is_empty() && finding.severity == Severity::Notice {
            return None;
        }
        let of_room = TAKE_ROOM.into_iter().filter(|_| !finding.lacking.is_empty());
        let fields = of_room.chain(caused_by.iter().map(String::as_str)).collect_vec();
        let with_field = |candidates: &[&'a AppliedManifest]| {
            itertools::iproduct!(&fields, candidates).find_map(|(field, own)| {
                let path = own.changed_fields.iter().find(|path| path.keys().contains(field))?;
                Some((*own, path.clone()))
            })
        };
        let first = |candidates: &[&'a AppliedManifest]| {
            Some((*candidates.first()?, first_change(candidates.first()?)))
        };
        // A named object whose image alone has changed is less likely than another's field.
        let is_telling = |own: &&AppliedManifest| first_change(own).last_key() != "image";
        let telling = named.iter().copied().filter(is_telling).collect_vec();
        let (applied, path) = (with_field(&named).or_else(|| first(&telling)))
            .or_else(|| with_field(&self.suspects))
            .or_else(|| first(&named).or_else(|| first(&self.suspects)))?;
        Some((applied, applied.manifest.locate(&path)))
    }
}
