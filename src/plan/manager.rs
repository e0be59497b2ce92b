//! Who else writes an object, and may revert a change to it.

use crate::objects::{ARGO_CD_ANNOTATION, HELM_ANNOTATION, Metadata};

/// Argo CD's mark counts only where it names this very object: `app:group/Kind:namespace/name`.
fn argo_cd_application(metadata: &Metadata) -> Option<&str> {
    let (application, object) = metadata.annotations.get(ARGO_CD_ANNOTATION)?.split_once(':')?;
    object.ends_with(&format!("/{}", metadata.name)).then_some(application)
}

/// Flux and Argo CD go before Helm, whose marks their releases carry too.
pub fn caution(metadata: &Metadata) -> Option<String> {
    let helm_release = metadata.annotations.get(HELM_ANNOTATION).or_else(|| {
        metadata
            .label("app.kubernetes.io/instance")
            .filter(|_| metadata.label("app.kubernetes.io/managed-by") == Some("Helm"))
    });
    let (manager, when, lasting) = if let Some(owner) = metadata.controller() {
        (format!("The operator of {} {}", owner.kind, owner.name), "at once", "that resource")
    } else if let Some(application) = argo_cd_application(metadata) {
        (format!("Argo CD application {application}"), "at its next sync", "its Git source")
    } else if let Some(name) = metadata.label("kustomize.toolkit.fluxcd.io/name") {
        (format!("Flux Kustomization {name}"), "at its next interval", "its Git source")
    } else if let Some(name) = metadata.label("helm.toolkit.fluxcd.io/name") {
        (format!("Flux HelmRelease {name}"), "when it next reconciles", "its values")
    } else {
        (format!("Helm release {}", helm_release?), "at its next upgrade", "the chart's values")
    };
    Some(format!("{manager} may revert this {when}: the lasting fix belongs in {lasting}."))
}
