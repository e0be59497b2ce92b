//! Joins objects from several reads, with a result that does not depend on their order.

use std::{cmp::Ordering, collections::BTreeSet, sync::Arc};

use serde::Serialize;

use super::*;
use crate::source::Kind;

trait Object: Serialize + PartialEq {
    fn metadata(&self) -> &Metadata;
    /// Tells apart the kinds that share a list.
    fn kind(&self) -> &str;
}

macro_rules! objects {
    ($($object:ty $(: $kind:ident)?),*) => {$(
        impl Object for $object {
            fn metadata(&self) -> &Metadata {
                &self.metadata
            }
            fn kind(&self) -> &str {
                [$(self.$kind.as_str(),)? ""][0]
            }
        }
    )*};
}

objects!(Node, Pod, Budget, Claim, PersistentVolume, CsiNode, Named, Service, Autoscaler, Quota);
objects!(Controller: kind, WebhookConfiguration: kind);

macro_rules! for_each_list {
    ($action:ident) => {
        $action!(nodes pods budgets controllers claims volumes csi_nodes namespaces priority_classes
            limit_ranges services autoscalers quotas webhook_configurations)
    };
}

impl Objects {
    pub(in crate::source) fn append(&mut self, mut other: Self) {
        macro_rules! append {
            ($($list:ident)*) => {{ $(self.$list.append(&mut other.$list);)* }};
        }
        for_each_list!(append);
        self.api_uses.append(&mut other.api_uses);
    }

    pub(in crate::source) fn sort_and_deduplicate(&mut self) {
        macro_rules! settle {
            ($($list:ident)*) => {{ $(keep_newest(&mut self.$list);)* }};
        }
        for_each_list!(settle);
        self.api_uses.sort_unstable();
        self.api_uses.dedup();
    }

    /// The kinds of which there is at least one object.
    pub(in crate::source) fn kinds(&self) -> BTreeSet<Kind> {
        let has = |kind: &Kind| match kind {
            Kind::Node => !self.nodes.is_empty(),
            Kind::Pod => !self.pods.is_empty(),
            Kind::PodDisruptionBudget => !self.budgets.is_empty(),
            Kind::Namespace => !self.namespaces.is_empty(),
            Kind::PersistentVolume => !self.volumes.is_empty(),
            Kind::PersistentVolumeClaim => !self.claims.is_empty(),
            Kind::CsiNode => !self.csi_nodes.is_empty(),
            Kind::Service => !self.services.is_empty(),
            Kind::HorizontalPodAutoscaler => !self.autoscalers.is_empty(),
            Kind::ResourceQuota => !self.quotas.is_empty(),
            Kind::LimitRange => !self.limit_ranges.is_empty(),
            Kind::PriorityClass => !self.priority_classes.is_empty(),
            Kind::ValidatingWebhookConfiguration | Kind::MutatingWebhookConfiguration => {
                self.webhook_configurations.iter().any(|found| found.kind == kind.name())
            }
            Kind::Deployment
            | Kind::ReplicaSet
            | Kind::StatefulSet
            | Kind::DaemonSet
            | Kind::ReplicationController
            | Kind::Job => self.controllers.iter().any(|found| found.kind == kind.name()),
        };
        Kind::ALL.iter().copied().filter(has).collect()
    }
}

fn keep_newest<T: Object>(objects: &mut Vec<Arc<T>>) {
    objects.sort_by(|a, b| identity(&**a).cmp(&identity(&**b)).then_with(|| age(&**b, &**a)));
    objects.dedup_by(|a, b| identity(&**a) == identity(&**b));
}

fn identity<T: Object>(object: &T) -> (&str, &str, &str) {
    (&object.metadata().namespace, &object.metadata().name, object.kind())
}

/// The older copy is less. Copies of one version are ordered by their content.
fn age<T: Object>(a: &T, b: &T) -> Ordering {
    let version = |object: &T| object.metadata().resource_version.parse::<u128>().ok();
    let content = |object: &T| (serde_json::to_vec(object).ok(), object.metadata().raw.clone());
    let by_content = || if a == b { Ordering::Equal } else { content(a).cmp(&content(b)) };
    version(a).cmp(&version(b)).then_with(by_content)
}
