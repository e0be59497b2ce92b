//! Whether a manifest says the same as a live object, which has the API server's defaults filled in.

use serde_json::Value;

use crate::cluster::is_set_by_controllers;
use crate::objects::{Labels, Pod, PodSpec, PodTemplate, Quantity, is_default_of};

/// Any other empty map means something, as an empty selector does.
const VOID_IF_EMPTY: [&str; 6] =
    ["affinity", "resources", "rollingUpdate", "securityContext", "strategy", "updateStrategy"];
const QUANTITIES: [&str; 8] =
    ["capacity", "default", "defaultRequest", "hard", "limits", "max", "min", "requests"];

fn normalise(value: &mut Value) {
    value.as_array_mut().into_iter().flatten().for_each(normalise);
    let Some(fields) = value.as_object_mut() else { return };
    for (key, limit, usual) in [
        ("strategy", "maxUnavailable", Value::from("25%")),
        ("updateStrategy", "maxUnavailable", Value::from(1)),
        ("updateStrategy", "maxSurge", Value::from(0)),
    ] {
        let rolling = fields.get_mut(key).and_then(|strategy| strategy.get_mut("rollingUpdate"));
        if let Some(rolling) = rolling.and_then(Value::as_object_mut) {
            rolling.retain(|field, value| field != limit || *value != usual);
        }
    }
    fields.retain(|key, value| {
        normalise(value);
        let amounts = value.as_object_mut().filter(|_| QUANTITIES.contains(&key.as_str()));
        for (_, amount) in amounts.into_iter().flatten() {
            if let Some(parsed) =
                amount.as_str().and_then(|written| written.parse::<Quantity>().ok())
            {
                *amount = parsed.milli().into();
            }
        }

        let is_void = VOID_IF_EMPTY.contains(&key.as_str())
            && value.as_object().is_some_and(|fields| fields.is_empty());
        !is_void && !is_default_of(key, value)
    });
}

/// As JSON, without the fields that have their defaults, and with each quantity as a number.
pub fn normalised(object: &impl serde::Serialize) -> Value {
    let mut json = serde_json::to_value(object).unwrap_or_default();
    normalise(&mut json);
    json
}

fn are_alike(one: &PodSpec, other: &PodSpec) -> bool {
    normalised(one) == normalised(other)
}

pub fn as_written(labels: &Labels) -> Labels {
    let mut labels = labels.clone();
    labels.retain(|key| !is_set_by_controllers(key) && key != "pod-template-generation");
    labels
}

/// Less what only pods have.
pub fn of_template(spec: &PodSpec) -> PodSpec {
    let (mut spec, is_on_host) = (spec.clone(), spec.host_network);
    for container in crate::cluster::pod_builder::containers_of(&mut spec) {
        container.scale_target = Default::default();
        container.flags.clear();
        container.image_pull_policy = container.pull_policy().into();
        container
            .ports
            .iter_mut()
            .filter(|port| is_on_host && port.host_port == port.container_port)
            .for_each(|port| port.host_port = 0);
    }
    spec
}

/// Less what the scheduler, its controller and admission give any pod.
fn of_pod(pod: &Pod, is_daemon: bool) -> PodSpec {
    let mut spec = PodSpec { node_name: Default::default(), priority: 0, ..of_template(&pod.spec) };
    std::sync::Arc::make_mut(&mut spec.tolerations)
        .retain(|toleration| !toleration.key.starts_with("node.kubernetes.io/"));
    std::sync::Arc::make_mut(&mut spec.volumes)
        .retain(|volume| volume.source != "projected" || !volume.details.sources.is_empty());
    spec.affinity.take_if(|_| is_daemon);
    spec
}

/// Whether a live pod was made from this template too. `stored` is its controller's template, where
/// that was read, and `admitted` is `written` with admission's defaults.
pub fn is_made_from(
    live: &Pod,
    stored: Option<&PodTemplate>,
    written: &Pod,
    admitted: &Pod,
) -> bool {
    let is_daemon = live.metadata.controller().is_some_and(|owner| owner.kind == "DaemonSet");
    let (labels, is_same_spec) = match stored {
        Some(template) => (
            &template.metadata.labels,
            are_alike(&of_template(&template.spec), &of_template(&written.spec)),
        ),
        None => (
            &*live.metadata.labels,
            are_alike(&of_pod(live, is_daemon), &of_pod(admitted, is_daemon)),
        ),
    };
    is_same_spec
        && as_written(labels) == as_written(&written.metadata.labels)
        && live.metadata.annotations == written.metadata.annotations
}
