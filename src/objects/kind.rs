//! A built-in kind's names in the API.

use std::str::FromStr;

use k8s_openapi::{ClusterResourceScope, NamespaceResourceScope, Resource};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Kind;

pub(super) trait KindScope {
    const IS_NAMESPACED: bool;
}

impl KindScope for ClusterResourceScope {
    const IS_NAMESPACED: bool = false;
}

impl KindScope for NamespaceResourceScope {
    const IS_NAMESPACED: bool = true;
}

pub(super) struct KindNames {
    kind: &'static str,
    group: &'static str,
    api_version: &'static str,
    plural: &'static str,
    short: Option<&'static str>,
    is_namespaced: bool,
}

impl KindNames {
    pub(super) const fn of<R: Resource<Scope: KindScope>>(short: Option<&'static str>) -> Self {
        Self {
            kind: R::KIND,
            group: R::GROUP,
            api_version: R::API_VERSION,
            plural: R::URL_PATH_SEGMENT,
            short,
            is_namespaced: <R::Scope as KindScope>::IS_NAMESPACED,
        }
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.names().kind
    }

    pub fn plural(self) -> &'static str {
        self.names().plural
    }

    pub fn api_version(self) -> &'static str {
        self.names().api_version
    }

    /// Without these, no verdict can be trusted.
    pub fn is_essential(self) -> bool {
        matches!(self, Self::Node | Self::Pod | Self::PodDisruptionBudget)
    }

    /// Snapshots of format 1 and the first role lack it, and rules may read it as a custom resource.
    pub fn is_recent(self) -> bool {
        self >= Self::ValidatingAdmissionPolicy
    }

    /// It may hold secrets, so a live check lists its names only when asked to.
    pub fn is_confidential(self) -> bool {
        matches!(self, Self::ConfigMap | Self::Secret)
    }

    /// People write its manifests, and a check keeps more of it than its name.
    pub fn is_applied(self) -> bool {
        use Kind::*;
        !matches!(
            self,
            Node | Pod
                | Job
                | CsiNode
                | VolumeAttachment
                | EndpointSlice
                | ServiceAccount
                | ConfigMap
                | Secret
        )
    }

    /// None for a custom resource that only shares the name, such as Longhorn's `Node`.
    pub fn of(api_version: &str, name: &str) -> Option<Self> {
        let kind = *Self::ALL.iter().find(|kind| kind.name() == name)?;
        let group = api_version.split_once('/').map_or("", |(group, _)| group);
        let was_an_extension = group == "extensions" && kind.names().group == "apps";
        (api_version.is_empty() || group == kind.names().group || was_an_extension).then_some(kind)
    }

    pub fn is_namespaced(self) -> bool {
        self.names().is_namespaced
    }

    /// The path that lists it across all namespaces.
    pub fn path(self) -> String {
        let root = if self.names().group.is_empty() { "api" } else { "apis" };
        format!("/{root}/{}/{}", self.api_version(), self.plural())
    }

    /// Where servers from before its present version list it.
    pub fn older_path(self) -> Option<String> {
        let group = self.names().group;
        let version = if self == Self::HorizontalPodAutoscaler { "v1" } else { "v1beta1" };
        (!group.is_empty()).then(|| format!("/apis/{group}/{version}/{}", self.plural()))
    }
}

/// Takes a name as kubectl does: `pdb`, `poddisruptionbudgets.policy` or `PodDisruptionBudget`.
impl FromStr for Kind {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, group) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
        let is_named = |kind: &Self| {
            let names = kind.names();
            let mut spellings = [names.kind, names.plural].into_iter().chain(names.short);
            spellings.any(|spelling| spelling.eq_ignore_ascii_case(name))
                && (group.is_empty() || group == names.group)
        };
        let found = Self::ALL.iter().copied().find(is_named);
        found.ok_or("expected a kind that a check reads, such as pdb, pods or namespaces")
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
