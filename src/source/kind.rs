//! The kinds that a check reads, and their names in the API.

use std::str::FromStr;

use k8s_openapi::{
    Resource,
    api::{
        admissionregistration::v1 as admission, apps::v1 as apps, autoscaling::v1 as autoscaling,
        batch::v1 as batch, core::v1 as core, policy::v1 as policy, scheduling::v1 as scheduling,
        storage::v1 as storage,
    },
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

struct Names {
    kind: &'static str,
    group: &'static str,
    api_version: &'static str,
    plural: &'static str,
    short: Option<&'static str>,
}

const fn names<R: Resource>(short: Option<&'static str>) -> Names {
    let (kind, plural) = (R::KIND, R::URL_PATH_SEGMENT);
    Names { kind, group: R::GROUP, api_version: R::API_VERSION, plural, short }
}

macro_rules! kinds {
    ($($kind:ident: $resource:ty, $short:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind { $($kind,)* }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            fn names(self) -> &'static Names {
                match self { $(Self::$kind => &const { names::<$resource>($short) },)* }
            }
        }
    };
}

kinds! {
    Node: core::Node, Some("no");
    Pod: core::Pod, Some("po");
    PodDisruptionBudget: policy::PodDisruptionBudget, Some("pdb");
    Namespace: core::Namespace, Some("ns");
    Deployment: apps::Deployment, Some("deploy");
    ReplicaSet: apps::ReplicaSet, Some("rs");
    StatefulSet: apps::StatefulSet, Some("sts");
    DaemonSet: apps::DaemonSet, Some("ds");
    ReplicationController: core::ReplicationController, Some("rc");
    Job: batch::Job, None;
    PersistentVolume: core::PersistentVolume, Some("pv");
    PersistentVolumeClaim: core::PersistentVolumeClaim, Some("pvc");
    CsiNode: storage::CSINode, None;
    Service: core::Service, Some("svc");
    HorizontalPodAutoscaler: autoscaling::HorizontalPodAutoscaler, Some("hpa");
    ResourceQuota: core::ResourceQuota, Some("quota");
    LimitRange: core::LimitRange, Some("limits");
    PriorityClass: scheduling::PriorityClass, Some("pc");
    ValidatingWebhookConfiguration: admission::ValidatingWebhookConfiguration, None;
    MutatingWebhookConfiguration: admission::MutatingWebhookConfiguration, None;
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.names().kind
    }

    pub fn plural(self) -> &'static str {
        self.names().plural
    }

    pub(super) fn api_version(self) -> &'static str {
        self.names().api_version
    }

    /// Without these, no verdict can be trusted.
    pub(super) fn is_essential(self) -> bool {
        matches!(self, Self::Node | Self::Pod | Self::PodDisruptionBudget)
    }

    /// None for a custom resource that only shares the name, such as Longhorn's `Node`.
    pub(super) fn of(api_version: &str, name: &str) -> Option<Self> {
        let kind = *Self::ALL.iter().find(|kind| kind.name() == name)?;
        let group = api_version.split_once('/').map_or("", |(group, _)| group);
        let was_an_extension = group == "extensions" && kind.names().group == "apps";
        (api_version.is_empty() || group == kind.names().group || was_an_extension).then_some(kind)
    }

    pub(super) fn is_namespaced(self) -> bool {
        !matches!(
            self,
            Self::Node
                | Self::Namespace
                | Self::PersistentVolume
                | Self::CsiNode
                | Self::PriorityClass
                | Self::ValidatingWebhookConfiguration
                | Self::MutatingWebhookConfiguration
        )
    }

    /// The path that lists it across all namespaces.
    pub(super) fn path(self) -> String {
        let root = if self.names().group.is_empty() { "api" } else { "apis" };
        format!("/{root}/{}/{}", self.api_version(), self.plural())
    }

    /// Where servers from before its `v1` list it.
    pub(super) fn beta_path(self) -> Option<String> {
        let group = self.names().group;
        (!group.is_empty()).then(|| format!("/apis/{group}/v1beta1/{}", self.plural()))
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
