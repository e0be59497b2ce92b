//! Gives a workload's pods their new images where they stand, if nothing else about them changes.
//! Where the scheduler puts the new pods is luck, for which no change is to blame.

use itertools::Itertools;

use super::{pods, template_equality};
use crate::cluster::pod_builder::containers_of;
use crate::objects::{Controller, Item, Objects, Pod, PodSpec, PodTemplate};
use crate::source::manifests::Manifest;

fn take_images(spec: &mut PodSpec, written: &PodSpec) {
    for container in containers_of(spec) {
        if let Some(new) = written.all_containers().find(|new| new.name == container.name) {
            container.image = new.image.clone();
            container.image_pull_policy = new.image_pull_policy.clone();
        }
    }
}

/// The workload's pods and their controllers, with the manifest's images. `None` unless all the pods
/// are Ready, all would be replaced, and only for those images.
fn updated(live: &Objects, manifest: &Manifest) -> Option<Vec<Item>> {
    let blueprint =
        manifest.blueprint.as_ref().filter(|own| own.replaces_pods && !own.is_paused)?;
    let strategy = &manifest.kept.controllers.first()?.spec.update_strategy;
    if strategy.r#type == "OnDelete"
        || strategy.rolling_update.as_ref().is_some_and(|own| own.partition > 0)
    {
        return None;
    }
    let written = &blueprint.written;
    let admitted = pods::admitted(live, written, &manifest.reference, None);
    let is_current = |pod: &Pod, template: Option<&PodTemplate>| {
        template_equality::is_made_from(pod, template, written, &admitted)
    };
    let (mut items, mut owners) = (Vec::new(), Vec::<&Controller>::new());
    for pod in pods::of_workload(live, &manifest.reference) {
        let (mut new, mut template) = (Pod::clone(pod), pods::stored_template(live, pod).cloned());
        if !pod.is_ready() || is_current(pod, template.as_ref()) {
            return None;
        }
        take_images(&mut new.spec, &written.spec);
        template.iter_mut().for_each(|template| take_images(&mut template.spec, &written.spec));
        if !is_current(&new, template.as_ref()) {
            return None;
        }
        owners.extend(pods::owner(live, pod));
        items.push(Item::Pod(new));
    }
    for mut owner in owners.into_iter().unique_by(|owner| &owner.metadata.name).cloned() {
        take_images(&mut owner.spec.template.spec, &written.spec);
        items.push(Item::Controller(owner));
    }
    Some(items)
}

/// `None` where no manifest is such a change.
pub fn in_place<'m>(
    live: &Objects,
    manifests: impl Iterator<Item = &'m Manifest>,
) -> Option<Objects> {
    let mut items = manifests.filter_map(|manifest| updated(live, manifest)).flatten().peekable();
    items.peek()?;
    let mut objects = live.clone();
    items.for_each(|item| objects.put(item));
    Some(objects)
}
