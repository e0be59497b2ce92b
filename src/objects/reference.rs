//! The name of any object.

use std::fmt;

use super::{Controller, Kind, Metadata, Text};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectRef {
    /// A custom resource's API group. Kubernetes' own kinds need none to be told apart.
    pub group: Option<Text>,
    pub kind: Text,
    pub namespace: Text,
    pub name: Text,
}

impl ObjectRef {
    pub fn new(kind: Kind, namespace: &str, name: &str) -> Self {
        Self::of_version("", kind.name(), namespace, name)
    }

    pub fn of(kind: Kind, metadata: &Metadata) -> Self {
        Self::new(kind, &metadata.namespace, &metadata.name)
    }

    /// An empty `api_version` stands for that of the built-in kind.
    pub fn of_version(api_version: &str, kind: &str, namespace: &str, name: &str) -> Self {
        let is_custom = Kind::of(api_version, kind).is_none();
        let group =
            api_version.split_once('/').filter(|_| is_custom).map(|(group, _)| group.into());
        Self { group, kind: kind.into(), namespace: namespace.into(), name: name.into() }
    }

    pub fn built_in_kind(&self) -> Option<Kind> {
        Kind::of("", &self.kind).filter(|_| self.group.is_none())
    }
}

impl From<&Controller> for ObjectRef {
    fn from(Controller { kind, metadata, .. }: &Controller) -> Self {
        Self::of_version("", kind, &metadata.namespace, &metadata.name)
    }
}

impl ObjectRef {
    /// Such as `PDB shop/redis`.
    pub fn in_words(&self) -> String {
        let kind = match self.built_in_kind() {
            Some(Kind::PodDisruptionBudget) => "PDB",
            Some(Kind::HorizontalPodAutoscaler) => "HPA",
            _ => &self.kind,
        };
        match self.namespace.as_str() {
            "" => format!("{kind} {}", self.name),
            namespace => format!("{kind} {namespace}/{}", self.name),
        }
    }
}

/// Such as `Node/n1`, `Deployment/shop/web` or `Volume.longhorn.io/storage/data`.
impl fmt::Display for ObjectRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.kind)?;
        if let Some(group) = &self.group {
            write!(f, ".{group}")?;
        }
        if !self.namespace.is_empty() {
            write!(f, "/{}", self.namespace)?;
        }
        write!(f, "/{}", self.name)
    }
}
