//! Custom resources, kept because a rule file or the plan names them.

use std::cmp::Reverse;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{DetectionSelectors, FieldMask, Kind, ObjectRef, Objects};

/// Kept of every custom object, whatever else is asked for.
const IDENTITY: [&str; 6] = [
    "apiVersion",
    "kind",
    "metadata.name",
    "metadata.namespace",
    "metadata.resourceVersion",
    "metadata.labels",
];

/// Each plan that is prepared and not restored adds one mark to an object.
const MAX_MARKS: u32 = 20;

/// A custom resource, and the fields of it that are read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct CustomKind {
    /// As kubectl takes it, such as `volumes.longhorn.io`.
    pub resource: String,
    pub kind: String,
    /// Paths such as `status.robustness`.
    #[serde(default)]
    pub fields: Vec<String>,
    /// No verdict depends on it, so it is no gap and no error if it cannot be read.
    #[serde(skip)]
    pub is_optional: bool,
    /// Where these do not show, a file that lacks it has no gap.
    #[serde(skip)]
    pub detection: DetectionSelectors,
    /// A user's own rule reads it, so a failure to list it stops the check.
    #[serde(skip)]
    pub is_required: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CustomObject {
    pub reference: ObjectRef,
    /// In the API's shape, with only the fields that were asked for.
    pub fields: Value,
}

/// As in kubectl's JSONPath, `\.` is a dot inside a key.
fn steps(path: &str) -> Vec<String> {
    path.replace("\\.", "\0").split('.').map(|step| step.replace('\0', ".")).collect()
}

impl CustomKind {
    /// One that a built-in check reads where it can.
    pub fn optional(resource: &str, kind: &str, fields: &[&str]) -> Self {
        Self {
            resource: resource.into(),
            kind: kind.into(),
            fields: fields.iter().copied().map(String::from).collect(),
            is_optional: true,
            detection: DetectionSelectors::default(),
            is_required: false,
        }
    }

    /// The name goes into a URL and a command, and must never reach Secrets or ConfigMaps.
    pub fn check(&self) -> Result<()> {
        let is_label = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit() || b == b'-')
        };
        ensure!(
            self.resource.contains('.') && self.resource.split('.').all(is_label),
            "`{}` is not a resource with its API group: write it like volumes.longhorn.io",
            self.resource.escape_debug()
        );
        ensure!(
            !self.kind.is_empty() && self.kind.bytes().all(|b| b.is_ascii_alphanumeric()),
            "`{}` is not a kind: `kubectl api-resources` shows it",
            self.kind.escape_debug()
        );
        if Kind::of(&format!("{}/v1", self.group()), &self.kind)
            .is_some_and(|kind| !kind.is_recent())
        {
            bail!("{} is a built-in kind: use its facts, or `object`", self.kind);
        }
        match self.fields.iter().find(|path| path.split('.').any(str::is_empty)) {
            Some(path) => {
                bail!("`{}` is not a field: write it like status.phase", path.escape_debug())
            }
            None => Ok(()),
        }
    }

    pub fn plural(&self) -> &str {
        self.resource.split_once('.').map_or("", |(plural, _)| plural)
    }

    pub fn group(&self) -> &str {
        self.resource.split_once('.').map_or("", |(_, group)| group)
    }

    /// Every version of the group counts.
    pub fn is(&self, api_version: &str, kind: &str) -> bool {
        self.kind == kind
            && api_version.split_once('/').is_some_and(|(group, _)| group == self.group())
    }

    fn paths(&self) -> impl Iterator<Item = Vec<String>> {
        self.fields.iter().map(String::as_str).chain(IDENTITY).map(steps)
    }

    pub fn mask(&self) -> FieldMask {
        let mut mask = FieldMask::default();
        self.paths().for_each(|path| mask.keep(&path));
        mask.keep(&["metadata".into(), super::OWNERSHIP_FIELD.into()]);
        for number in 1..=MAX_MARKS {
            mask.keep(&["metadata".into(), "annotations".into(), super::mark_key(number)]);
        }
        mask
    }

    /// Whether anything at or under this path is kept.
    pub fn keeps_part_of(&self, path: &[String]) -> bool {
        self.paths().any(|kept| kept.starts_with(path) || path.starts_with(&kept))
    }

    /// Whether objects kept for this one have all that `other` reads.
    pub fn covers(&self, other: &Self) -> bool {
        (&self.resource, &self.kind) == (&other.resource, &other.kind)
            && other.paths().all(|path| self.paths().any(|kept| path.starts_with(&kept)))
    }

    /// One for each kind, with all the fields that any of them reads.
    pub fn merged(mut all: Vec<Self>) -> Vec<Self> {
        all.sort();
        all.dedup_by(|next, kept| {
            let is_same = (&next.resource, &next.kind) == (&kept.resource, &kept.kind);
            if is_same {
                match (kept.is_optional, next.is_optional) {
                    (false, false) => kept.detection.widen(&next.detection),
                    (true, _) => kept.detection = next.detection.clone(),
                    (false, true) => {}
                }
                kept.is_optional &= next.is_optional;
                kept.is_required |= next.is_required;
                kept.fields.append(&mut next.fields);
                kept.fields.sort();
                kept.fields.dedup();
            }
            is_same
        });
        all
    }
}

impl CustomObject {
    /// The field at a JSON pointer, if it is there and of that shape.
    pub fn get<T: DeserializeOwned>(&self, pointer: &str) -> Option<T> {
        T::deserialize(self.fields.pointer(pointer)?).ok()
    }
}

impl Objects {
    pub fn has_all_custom(&self, kind: &CustomKind) -> bool {
        self.origin.collected_custom.iter().any(|read| read.covers(kind))
    }
    pub fn of_custom_kind<'a, 'k>(
        &'a self,
        kind: &'k CustomKind,
    ) -> impl Iterator<Item = &'a CustomObject> + use<'a, 'k> {
        self.custom.iter().map(|object| &**object).filter(|CustomObject { reference, fields }| {
            kind.is(fields["apiVersion"].as_str().unwrap_or_default(), &reference.kind)
        })
    }
}

pub(super) fn keep_newest(all: &mut Vec<Arc<CustomObject>>) {
    all.sort_by_cached_key(|object| {
        let version = object.fields["metadata"]["resourceVersion"].as_str();
        let version = version.and_then(|text| text.parse::<u128>().ok());
        (object.reference.clone(), Reverse(version), object.fields.to_string())
    });
    all.dedup_by(|a, b| a.reference == b.reference);
}
