//! Which raw fields users' rules read, so that no others are kept.

use std::collections::BTreeMap;

/// A set of field paths. A list is transparent: the mask applies to each of its elements.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldMask {
    All,
    Only(BTreeMap<String, FieldMask>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RawFields {
    pub pod: Option<FieldMask>,
    pub node: Option<FieldMask>,
    pub budget: Option<FieldMask>,
}

impl Default for FieldMask {
    fn default() -> Self {
        Self::Only(BTreeMap::new())
    }
}

impl FieldMask {
    /// Keeps the whole value at `path`.
    pub fn keep(&mut self, path: &[String]) {
        match (path.split_first(), &mut *self) {
            (None, _) => *self = Self::All,
            (Some((field, rest)), Self::Only(fields)) => {
                fields.entry(field.clone()).or_default().keep(rest);
            }
            (Some(_), Self::All) => {}
        }
    }
}
