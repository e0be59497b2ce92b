//! The way from an object's root to one of its fields.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(untagged)]
pub enum FieldStep {
    Key(String),
    Index(usize),
    /// The item of a list that has these fields, such as a container's name.
    Item(Map<String, Value>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct FieldPath(pub Vec<FieldStep>);

impl From<&str> for FieldStep {
    fn from(key: &str) -> Self {
        Self::Key(key.into())
    }
}

impl From<usize> for FieldStep {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

/// From keys with dots between them, as in `spec.replicas`.
impl From<&str> for FieldPath {
    fn from(keys: &str) -> Self {
        Self(keys.split_terminator('.').map(FieldStep::from).collect())
    }
}

fn has_fields(item: &Value, fields: &Map<String, Value>) -> bool {
    fields.iter().all(|(key, value)| item[key] == *value)
}

impl FieldStep {
    pub fn find<'v>(&self, parent: &'v Value) -> Option<&'v Value> {
        match self {
            Self::Key(key) => parent.get(key),
            Self::Index(index) => parent.get(index),
            Self::Item(fields) => parent.as_array()?.iter().find(|item| has_fields(item, fields)),
        }
    }

    /// `None` where the parent is of another type.
    fn find_or_add<'v>(&self, parent: &'v mut Value) -> Option<&'v mut Value> {
        if parent.is_null() {
            *parent = if matches!(self, Self::Key(_)) { json!({}) } else { json!([]) };
        }
        match self {
            Self::Key(key) => Some(parent.as_object_mut()?.entry(key).or_insert(Value::Null)),
            Self::Index(index) => parent.get_mut(index),
            Self::Item(fields) => {
                let items = parent.as_array_mut()?;
                if !items.iter().any(|item| has_fields(item, fields)) {
                    items.push(fields.clone().into());
                }
                items.iter_mut().find(|item| has_fields(item, fields))
            }
        }
    }
}

impl FieldPath {
    pub fn join(&self, step: impl Into<FieldStep>) -> Self {
        Self(self.0.iter().cloned().chain([step.into()]).collect())
    }

    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().filter_map(|step| match step {
            FieldStep::Key(key) => Some(key.as_str()),
            _ => None,
        })
    }

    pub fn last_key(&self) -> &str {
        self.keys().next_back().unwrap_or_default()
    }

    pub fn find<'v>(&self, object: &'v Value) -> Option<&'v Value> {
        self.0.iter().try_fold(object, |parent, step| step.find(parent))
    }

    /// Makes the parents that are missing. An item of a list keeps the fields that identify it.
    pub fn set(&self, object: &mut Value, value: Value) {
        let place = self.0.iter().try_fold(object, |parent, step| step.find_or_add(parent));
        match (place, value) {
            (Some(Value::Object(fields)), Value::Object(more)) => fields.extend(more),
            (Some(place), value) => *place = value,
            (None, _) => {}
        }
    }
}

/// As the API server writes it, such as `spec.containers[0].name`.
impl fmt::Display for FieldPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, step) in self.0.iter().enumerate() {
            match step {
                FieldStep::Key(key) if at == 0 => f.write_str(key)?,
                FieldStep::Key(key) => write!(f, ".{key}")?,
                FieldStep::Index(index) => write!(f, "[{index}]")?,
                FieldStep::Item(fields) => {
                    fields.iter().try_for_each(|(key, value)| write!(f, "[{key}={value}]"))?
                }
            }
        }
        Ok(())
    }
}
