//! Who else writes an object, and may revert a change to it.

use crate::objects::{ARGO_CD_ANNOTATION, HELM_ANNOTATION, Metadata};

/// Argo CD's mark counts only where it names this very object: `app:group/Kind:namespace/name`.
fn argo_cd_application(metadata: &Metadata) -> Option<&str> {
    let (application, object) = metadata.annotations.get(ARGO_CD_ANNOTATION)?.split_once(':')?;
    object.ends_with(&format!("/{}", metadata.name)).then_some(application)
}

/// Who puts the object back as soon as it changes, and where a change lasts. Kubernetes' own
/// controllers, such as a CronJob's, leave alone the fields that fixes change.
pub fn reverts_at_once(metadata: &Metadata) -> Option<(String, &'static str)> {
    if let Some(owner) = metadata.controller().filter(|owner| owner.built_in_kind().is_none()) {
        Some((format!("The operator of {} {}", owner.kind, owner.name), "that resource"))
    } else {
        let is_add_on = metadata.label("addonmanager.kubernetes.io/mode") == Some("Reconcile");
        is_add_on.then(|| ("The add-on manager".into(), "the add-on's settings"))
    }
}

/// Flux and Argo CD go before Helm, whose marks their releases carry too.
pub fn caution(metadata: &Metadata) -> Option<String> {
    let helm_release = metadata.annotations.get(HELM_ANNOTATION).or_else(|| {
        metadata
            .label("app.kubernetes.io/instance")
            .filter(|_| metadata.label("app.kubernetes.io/managed-by") == Some("Helm"))
    });
    let custom_owner =
        metadata.owner_references.iter().find(|owner| owner.built_in_kind().is_none());
    let (manager, when, lasting) = if let Some(owner) = custom_owner {
        (
            format!("The operator of {} {}", owner.kind, owner.name),
            "when it next reconciles",
            "that resource",
        )
    } else if let Some(application) = argo_cd_application(metadata) {
        (format!("Argo CD application {application}"), "at its next sync", "Git")
    } else if let Some(name) = metadata.label("kustomize.toolkit.fluxcd.io/name") {
        (format!("Flux Kustomization {name}"), "at its next interval", "Git")
    } else if let Some(name) = metadata.label("helm.toolkit.fluxcd.io/name") {
        (format!("Flux HelmRelease {name}"), "when it next reconciles", "its values")
    } else {
        (format!("Helm release {}", helm_release?), "at its next upgrade", "the chart's values")
    };
    Some(format!("{manager} may revert this {when}, so make the change in {lasting} too."))
}
