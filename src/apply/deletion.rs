//! Deletes an object whose manifest is gone, with all that the garbage collector takes after it.

use std::sync::Arc;

use itertools::Itertools;

use crate::objects::{Kind, Metadata, ObjectRef, Objects, Pod, find, within};
use crate::source::manifests::Manifest;

/// Helm, Argo CD and Flux leave an object that is marked so.
pub fn is_pruned(manifest: &Manifest) -> bool {
    manifest.annotation("helm.sh/resource-policy") != "keep"
        && !manifest.annotation("argocd.argoproj.io/sync-options").contains("Prune=false")
        && manifest.annotation("kustomize.toolkit.fluxcd.io/prune") != "disabled"
}

fn dependents(objects: &Objects, owner: &ObjectRef) -> Vec<ObjectRef> {
    if owner.built_in_kind() == Some(Kind::Namespace) {
        let mut all = Vec::new();
        for kind in Kind::ALL.iter().copied().filter(|kind| kind.is_namespaced()) {
            let inside = objects.all_metadata(kind).filter(|own| own.namespace == owner.name);
            all.extend(inside.map(|own| ObjectRef::of(kind, own)));
        }
        return all;
    }
    let is_owned = |metadata: &Metadata| {
        metadata
            .owner_references
            .iter()
            .any(|of| (&of.kind, &of.name) == (&owner.kind, &owner.name))
    };
    let controllers = within(&objects.controllers, &owner.namespace).iter();
    let controllers =
        controllers.filter(|own| is_owned(&own.metadata)).map(|own| ObjectRef::from(&**own));
    let pods = within(&objects.pods, &owner.namespace).iter().map(|own| (Kind::Pod, &own.metadata));
    let budgets = within(&objects.budgets, &owner.namespace).iter();
    let others = pods.chain(budgets.map(|own| (Kind::PodDisruptionBudget, &own.metadata)));
    let others =
        others.filter(|(_, own)| is_owned(own)).map(|(kind, own)| ObjectRef::of(kind, own));
    controllers.chain(others).collect_vec()
}

/// Returns the pods that go.
pub fn delete(objects: &mut Objects, Manifest { reference, .. }: &Manifest) -> Vec<Arc<Pod>> {
    let (mut left, mut gone) = (vec![reference.clone()], Vec::new());
    while let Some(object) = left.pop() {
        if object.built_in_kind() == Some(Kind::Pod) {
            gone.extend(
                find(&objects.pods, &object.namespace, &object.name).cloned().map(Arc::new),
            );
        }
        objects.remove(&object);
        left.extend(dependents(objects, &object));
    }
    // Their use is then counted from the pods.
    let quotas =
        objects.quotas.iter_mut().filter(|quota| quota.metadata.namespace == reference.namespace);
    quotas
        .filter(|_| !gone.is_empty())
        .for_each(|quota| Arc::make_mut(quota).status = Default::default());
    gone
}
