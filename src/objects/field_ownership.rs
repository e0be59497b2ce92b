//! Which fields of a live object its last apply did not set. The next apply keeps those, and
//! removes any other that its manifest lacks.
//! Upstream: apimachinery pkg/util/strategicpatch/patch.go, CreateThreeWayMergePatch;
//! structured-merge-diff merge/update.go, prune.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{FieldPath, FieldStep};

/// The lists that an apply merges item by item, each with the field that identifies an item.
const MERGE_KEYS: [(&str, &str); 8] = [
    ("containers", "name"),
    ("env", "name"),
    ("initContainers", "name"),
    ("ports", "containerPort"),
    ("topologySpreadConstraints", "topologyKey"),
    ("volumeMounts", "mountPath"),
    ("volumes", "name"),
    ("webhooks", "name"),
];
/// An item of any other list is taken to have one owner.
const LISTS_OF_SHARED_ITEMS: [&str; 3] = ["containers", "initContainers", "webhooks"];
/// Far deeper than any field that a check reads.
const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct FieldOwnership {
    /// They were patched in, injected or defaulted.
    pub foreign: Vec<ForeignField>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct ForeignField {
    pub path: FieldPath,
    /// So many steps of the path lead to a parent that the last apply set. The field goes with it.
    pub parents: usize,
    pub value: Value,
}

fn merge_key(list: &str) -> Option<&'static str> {
    MERGE_KEYS.iter().find(|(name, _)| *name == list).map(|(_, key)| *key)
}

/// The fields that a manifest sets, in the form of `managedFields`.
pub fn field_set(name: &str, value: &Value) -> Value {
    let mut set = Map::new();
    match (value, merge_key(name)) {
        (Value::Object(fields), _) => {
            set.extend(fields.iter().map(|(key, own)| (format!("f:{key}"), field_set(key, own))))
        }
        (Value::Array(items), Some(key)) => set.extend(
            items
                .iter()
                .map(|item| (format!("k:{}", json!({key: item[key]})), field_set("", item))),
        ),
        _ => return set.into(),
    }
    set.insert(".".into(), json!({}));
    set.into()
}

/// The field sets of a list's items, by the value of their merge key.
fn item_sets<'s>(set: &'s Value, key: &str) -> FxHashMap<Value, &'s Value> {
    let identity = |name: &str| {
        let fields: Value = serde_json::from_str(name.strip_prefix("k:")?).ok()?;
        fields.get(key).cloned()
    };
    let entries = set.as_object().into_iter().flatten();
    entries.filter_map(|(name, inner)| Some((identity(name)?, inner))).collect()
}

fn is_leaf(set: &Value) -> bool {
    set.as_object().is_none_or(Map::is_empty)
}

/// The field sets at one field of an object.
struct Managers<'s> {
    applier: Option<&'s Value>,
    others: Vec<&'s Value>,
}

struct OwnershipWalk {
    is_server_side: bool,
    foreign: Vec<ForeignField>,
}

impl OwnershipWalk {
    /// An apply replaces it as a whole, or a check keeps it in another shape.
    fn is_atomic(&self, path: &FieldPath, value: &Value) -> bool {
        let is_label_selector =
            || ["matchLabels", "matchExpressions"].iter().any(|key| value.get(key).is_some());
        match (path.0.last(), path.last_key()) {
            (Some(FieldStep::Item(_)), list) => !LISTS_OF_SHARED_ITEMS.contains(&list),
            (_, "preStop" | "postStart") => true,
            (_, "nodeSelector") => self.is_server_side,
            (_, "selector") => self.is_server_side || is_label_selector(),
            (_, list) if value.is_array() => merge_key(list).is_none(),
            _ => !value.is_object() || path.0.len() >= MAX_DEPTH,
        }
    }

    /// `parents` counts the steps of `path` that the applier set.
    fn visit(&mut self, path: FieldPath, value: &Value, managers: Managers<'_>, parents: usize) {
        let Managers { applier, others } = &managers;
        let is_whole_item = applier.is_none() && matches!(path.0.last(), Some(FieldStep::Item(_)));
        if is_whole_item || self.is_atomic(&path, value) {
            // A server-side apply removes nothing that another manager owns too.
            let is_held =
                self.is_server_side && others.iter().any(|set| applier.is_none() || is_leaf(set));
            if applier.is_none() || is_held {
                let is_on_its_own = is_held || path.keys().next() == Some("metadata");
                let parents =
                    if is_on_its_own { Self::steps_to_item(&path, parents) } else { parents };
                self.foreign.push(ForeignField { path, parents, value: value.clone() });
            }
        } else if !applier.is_some_and(is_leaf) || !others.is_empty() {
            let parents = if applier.is_some() { path.0.len() } else { parents };
            self.visit_children(&path, value, &managers, parents);
        }
    }

    /// A field of a container is no use without the container.
    fn steps_to_item(path: &FieldPath, parents: usize) -> usize {
        let steps = &path.0[..parents.min(path.0.len())];
        steps.iter().rposition(|step| matches!(step, FieldStep::Item(_))).map_or(0, |at| at + 1)
    }

    fn visit_children(
        &mut self,
        path: &FieldPath,
        value: &Value,
        at: &Managers<'_>,
        parents: usize,
    ) {
        for (key, child) in value.as_object().into_iter().flatten() {
            let name = format!("f:{key}");
            let managers = Managers {
                applier: at.applier.and_then(|set| set.get(&name)),
                others: at.others.iter().filter_map(|set| set.get(&name)).collect(),
            };
            self.visit(path.join(key.as_str()), child, managers, parents);
        }
        let Some((items, key)) = value.as_array().zip(merge_key(path.last_key())) else { return };
        let applied = at.applier.map(|set| item_sets(set, key)).unwrap_or_default();
        let of_others: Vec<_> = at.others.iter().map(|set| item_sets(set, key)).collect();
        for item in items {
            let Some(identity) = item.get(key) else { continue };
            let managers = Managers {
                applier: applied.get(identity).copied(),
                others: of_others.iter().filter_map(|sets| sets.get(identity).copied()).collect(),
            };
            let step = FieldStep::Item(Map::from_iter([(key.into(), identity.clone())]));
            self.visit(path.join(step), item, managers, parents);
        }
    }
}

/// The part of an object that a manifest can set.
pub fn settable(object: &Value) -> Value {
    let mut fields = object.as_object().cloned().unwrap_or_default();
    fields.retain(|key, _| !["apiVersion", "kind", "metadata", "status"].contains(&key.as_str()));
    let mut metadata = object["metadata"].as_object().cloned().unwrap_or_default();
    metadata.retain(|key, _| key == "labels" || key == "annotations");
    fields.insert("metadata".into(), metadata.into());
    fields.into()
}

impl FieldOwnership {
    /// `applied` and `others` are field sets, as in `managedFields`.
    pub fn new(live: &Value, applied: &Value, others: Vec<&Value>, is_server_side: bool) -> Self {
        let mut walk = OwnershipWalk { is_server_side, foreign: Vec::new() };
        let managers = Managers { applier: Some(applied), others };
        walk.visit_children(&FieldPath::default(), &settable(live), &managers, 0);
        Self { foreign: walk.foreign }
    }

    /// Where this manifest was the last to be applied.
    pub fn after(live: &Value, manifest: &Value) -> Self {
        Self::new(live, &field_set("", manifest), Vec::new(), false)
    }

    /// The manifest, with the fields that an apply of it leaves on the object.
    pub fn complete(&self, manifest: &Value) -> Value {
        let mut merged = manifest.clone();
        for ForeignField { path, parents, value } in &self.foreign {
            let (mut reached, mut steps) = (manifest, 0);
            while let Some(next) = path.0.get(steps).and_then(|step| step.find(reached)) {
                (reached, steps) = (next, steps + 1);
            }
            // An explicit null removes a field, whoever set it.
            let is_left_out = steps < path.0.len() && !reached.is_null();
            if is_left_out && steps >= *parents && path.0.len() <= MAX_DEPTH {
                path.set(&mut merged, value.clone());
            }
        }
        merged
    }
}
