//! Fixes that let admission accept a pod again.

use itertools::Itertools;

use super::Remedy;
use crate::{
    assess::Finding,
    cluster::Doubt,
    drain::{ENFORCE_LABEL, Gatekeeper, Obstacle, Refusal},
    objects::{Kind, Metadata, ObjectRef, find},
    plan::{action::Action, advisor::Advisor, fix::Fix},
    rules::Cost,
    scenario::{Change, Edit, Key},
};

pub const REMEDIES: &[Remedy] = &[Remedy::repeatable("admit-pods", admit)];

fn admit(advisor: &mut Advisor<'_>, finding: &Finding) -> Option<Fix> {
    let refusal = finding.obstacles.iter().find_map(Obstacle::refusal)?;
    let consequences = recoveries(advisor, &refusal.gatekeeper());
    Some(Fix { consequences, ..lift(advisor, refusal)? })
}

fn lift(advisor: &Advisor<'_>, refusal: &Refusal) -> Option<Fix> {
    let (cluster, objects) = (advisor.cluster, advisor.cluster.objects);
    let patch = |kind: &str, metadata: &Metadata, edit, summary: String| {
        let object = ObjectRef::of_version("", kind, &metadata.namespace, &metadata.name);
        Fix::new(Action::patch(objects, object, vec![edit]), Cost::Safe, summary).changing(metadata)
    };
    let patch_quota = |quota: &ObjectRef, edit, summary| {
        let found = find(&objects.quotas, &quota.namespace, &quota.name)?;
        Some(patch(&quota.kind, &found.metadata, edit, summary))
    };
    match refusal {
        Refusal::PriorityClass { name, value } => {
            let class = ObjectRef::new(Kind::PriorityClass, "", name);
            let summary =
                format!("create PriorityClass {name} again, with the value that its pods have");
            Some(Fix::new(
                Action::CreatePriorityClass { class, value: *value },
                Cost::Safe,
                summary,
            ))
        }
        Refusal::PodSecurity { namespace, level, .. } => Some(patch(
            Kind::Namespace.name(),
            cluster.namespace(namespace)?,
            Edit::remove(["metadata", "labels", ENFORCE_LABEL]),
            format!("stop enforcing {level} in {namespace} for now, which lets any pod in"),
        )),
        Refusal::QuotaUnset { quota, resource } => patch_quota(
            quota,
            Edit::remove(["spec", "hard", resource]),
            format!("take {resource} out of quota {} for now", quota.name),
        ),
        Refusal::QuotaExceeded { quota, resource, needed } => {
            let limit = format!("{needed}{}", if resource.ends_with("cpu") { "m" } else { "" });
            let summary = format!("raise {resource} in quota {} to {limit}", quota.name);
            patch_quota(quota, Edit::set(["spec", "hard", resource], limit), summary)
        }
        Refusal::Webhook { id, .. } => {
            let (configuration, webhook) = cluster.webhook(*id);
            let name = &webhook.name;
            let path = ["webhooks".into(), Key::Named(name.to_string()), "failurePolicy".into()];
            let summary = format!(
                "let webhook {name} fail open for now, which skips its checks while it is down"
            );
            Some(patch(
                &configuration.kind,
                &configuration.metadata,
                Edit::set(path, "Ignore"),
                summary,
            ))
        }
    }
}

/// A controller that reports that it cannot create pods recovers only if this is what refuses them.
fn recoveries(advisor: &Advisor<'_>, gatekeeper: &Gatekeeper) -> Vec<Change> {
    let failing = advisor.cluster.pods.iter_enumerated().filter(|(id, pod)| {
        pod.doubt == Some(Doubt::CreationFails) && advisor.trial.refuses_now(gatekeeper, *id)
    });
    let controllers =
        failing.filter_map(|(_, pod)| pod.owner?.object).map(ObjectRef::from).unique();
    controllers
        .map(|owner| Change::Edit(owner, vec![Edit::remove(["status", "conditions"])]))
        .collect()
}
