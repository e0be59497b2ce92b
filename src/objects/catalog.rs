//! The built-in kinds. A new one takes its shape, and a line in the table at the end of this file.

use std::sync::Arc;

use k8s_openapi::api::admissionregistration::v1 as admission;
use k8s_openapi::api::apps::v1 as apps;
use k8s_openapi::api::autoscaling::v2 as autoscaling;
use k8s_openapi::api::batch::v1 as batch;
use k8s_openapi::api::core::v1 as core;
use k8s_openapi::api::discovery::v1 as discovery;
use k8s_openapi::api::node::v1 as node;
use k8s_openapi::api::policy::v1 as policy;
use k8s_openapi::api::scheduling::v1 as scheduling;
use k8s_openapi::api::storage::v1 as storage;
use serde::{Deserialize, Deserializer};

use super::kind::KindNames;
use super::list::{self, List};
use super::*;

/// Each entry is a list of [`Objects`], its shape, and the kinds in it with kubectl's short names.
/// Kinds that share a list are told apart `by` a field.
macro_rules! catalog {
    ($($list:ident: $shape:ident $(by $field:ident)? {
        $($kind:ident = $resource:ty, $short:expr;)+
    })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind { $($($kind,)+)* }

        impl Kind {
            pub const ALL: &[Self] = &[$($(Self::$kind,)+)*];

            pub(super) fn names(self) -> &'static KindNames {
                match self { $($(Self::$kind => &const { KindNames::of::<$resource>($short) },)+)* }
            }
        }

        $(impl Object for $shape {
            fn metadata(&self) -> &Metadata {
                &self.metadata
            }
            $(fn shared_list_kind(&self) -> Option<&str> {
                Some(&self.$field)
            })?
        })*

        /// One object of any built-in kind.
        #[allow(clippy::large_enum_variant, reason = "it lives only until it is put in its list")]
        pub enum Item { $($shape($shape),)* }

        impl Item {
            pub fn parse<'de, D: Deserializer<'de>>(kind: Kind, from: D) -> Result<Self, D::Error> {
                Ok(match kind {
                    $($(Kind::$kind)|+ => {
                        let object = $shape::deserialize(from)?;
                        $(let object = $shape { $field: kind.name().into(), ..object };)?
                        Self::$shape(object)
                    })*
                })
            }

            pub fn to_json(&self) -> serde_json::Result<serde_json::Value> {
                match self { $(Self::$shape(object) => serde_json::to_value(object),)* }
            }

            pub fn metadata_mut(&mut self) -> &mut Metadata {
                match self { $(Self::$shape(object) => &mut object.metadata,)* }
            }
        }

        /// One cluster at one time. Each list is sorted by namespace, name and kind, and holds no
        /// object twice. A clone shares the objects, so that a change can be tried on a copy.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct Objects {
            pub origin: Origin,
            $(pub $list: Vec<Arc<$shape>>,)*
            /// Sorted by their references.
            pub custom: Vec<Arc<CustomObject>>,
            pub api_uses: Vec<ApiUse>,
            pub helm_releases: Vec<HelmRelease>,
        }

        impl Objects {
            pub(super) fn list(&self, kind: Kind) -> &dyn List {
                match kind { $($(Kind::$kind)|+ => &self.$list,)* }
            }

            pub(super) fn list_mut(&mut self, kind: Kind) -> &mut dyn List {
                match kind { $($(Kind::$kind)|+ => &mut self.$list,)* }
            }

            /// Leaves the lists unsorted, until [`Self::sort_and_deduplicate`].
            pub fn push(&mut self, item: Item) {
                match item { $(Item::$shape(object) => self.$list.push(object.into()),)* }
            }

            /// Adds the object in its place, over any other of its name.
            pub fn put(&mut self, item: Item) {
                match item { $(Item::$shape(object) => list::put(&mut self.$list, object.into()),)* }
            }

            /// Leaves the lists unsorted, until [`Self::sort_and_deduplicate`].
            pub fn append(&mut self, mut other: Self) {
                $(self.$list.append(&mut other.$list);)*
                self.custom.append(&mut other.custom);
                self.api_uses.append(&mut other.api_uses);
                self.helm_releases.append(&mut other.helm_releases);
            }

            /// Puts each of the other's objects in its place.
            pub fn put_all(&mut self, other: Self) {
                $(other.$list.into_iter().for_each(|object| list::put(&mut self.$list, object));)*
                for object in other.custom {
                    match self.custom.binary_search_by(|known| known.reference.cmp(&object.reference)) {
                        Ok(at) => self.custom[at] = object,
                        Err(at) => self.custom.insert(at, object),
                    }
                }
            }

            /// The result does not depend on the order in which objects were read.
            pub fn sort_and_deduplicate(&mut self) {
                $(list::keep_newest(&mut self.$list);)*
                custom::keep_newest(&mut self.custom);
                self.api_uses.sort_unstable();
                self.api_uses.dedup();
                self.helm_releases.sort_unstable();
                self.helm_releases.dedup();
            }
        }
    };
}

catalog! {
    nodes: Node { Node = core::Node, Some("no"); }
    pods: Pod { Pod = core::Pod, Some("po"); }
    budgets: Budget { PodDisruptionBudget = policy::PodDisruptionBudget, Some("pdb"); }
    namespaces: Namespace { Namespace = core::Namespace, Some("ns"); }
    controllers: Controller by kind {
        Deployment = apps::Deployment, Some("deploy");
        ReplicaSet = apps::ReplicaSet, Some("rs");
        StatefulSet = apps::StatefulSet, Some("sts");
        DaemonSet = apps::DaemonSet, Some("ds");
        ReplicationController = core::ReplicationController, Some("rc");
        Job = batch::Job, None;
    }
    volumes: PersistentVolume { PersistentVolume = core::PersistentVolume, Some("pv"); }
    claims: Claim { PersistentVolumeClaim = core::PersistentVolumeClaim, Some("pvc"); }
    csi_nodes: CsiNode { CsiNode = storage::CSINode, None; }
    services: Service { Service = core::Service, Some("svc"); }
    autoscalers: Autoscaler { HorizontalPodAutoscaler = autoscaling::HorizontalPodAutoscaler, Some("hpa"); }
    quotas: Quota { ResourceQuota = core::ResourceQuota, Some("quota"); }
    limit_ranges: LimitRange { LimitRange = core::LimitRange, Some("limits"); }
    priority_classes: PriorityClass { PriorityClass = scheduling::PriorityClass, Some("pc"); }
    webhook_configurations: WebhookConfiguration by kind {
        ValidatingWebhookConfiguration = admission::ValidatingWebhookConfiguration, None;
                MutatingWebhookConfiguration = admission::MutatingWebhookConfiguration, None;
    }
    policies: Policy { ValidatingAdmissionPolicy = admission::ValidatingAdmissionPolicy, None; }
    policy_bindings: PolicyBinding { ValidatingAdmissionPolicyBinding = admission::ValidatingAdmissionPolicyBinding, None; }
    runtime_classes: RuntimeClass { RuntimeClass = node::RuntimeClass, None; }
    storage_classes: StorageClass { StorageClass = storage::StorageClass, Some("sc"); }
    attachments: Attachment { VolumeAttachment = storage::VolumeAttachment, None; }
    endpoint_slices: EndpointSlice { EndpointSlice = discovery::EndpointSlice, None; }
    cron_jobs: CronJob { CronJob = batch::CronJob, Some("cj"); }
    named: Named by kind {
        ServiceAccount = core::ServiceAccount, Some("sa");
        ConfigMap = core::ConfigMap, Some("cm");
        Secret = core::Secret, None;
    }

}
