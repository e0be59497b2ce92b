//! What a pod costs against the quotas of its namespace.

use crate::{
    cluster::{Template, limits},
    objects::{Container, Quota, Requirement},
};

pub fn covers(quota: &Quota, template: &Template<'_>) -> bool {
    let spec = template.spec;
    let sets_size =
        |c: &Container| [&c.resources.requests, &c.resources.limits].iter().any(|r| !r.is_empty());
    let is_best_effort = !spec.all_containers().any(sets_size) && spec.resources.is_none();
    let class = Some(spec.priority_class_name.as_str()).filter(|name| !name.is_empty());
    let is_in = |scope: &str| match scope {
        "Terminating" => spec.active_deadline_seconds.is_some(),
        "NotTerminating" => spec.active_deadline_seconds.is_none(),
        "BestEffort" => is_best_effort,
        "NotBestEffort" => !is_best_effort,
        "PriorityClass" => class.is_some(),
        _ => false,
    };
    quota.spec.scopes.iter().all(|scope| is_in(scope))
        && quota.spec.scope_selector.match_expressions.iter().all(|scope| {
            match scope.scope_name.as_str() {
                "PriorityClass" => Requirement::from(scope).accepts(class),
                name => is_in(name),
            }
        })
}

pub fn charge(resource: &str, template: &Template<'_>) -> i128 {
    match resource.split_once('.') {
        _ if ["pods", "count/pods"].contains(&resource) => 1,
        Some(("requests", name)) => template.requests.get(name),
        Some(("limits", name)) => limits(template.spec).get(name),
        Some(_) => 0,
        None => template.requests.get(resource),
    }
}

/// A quota on CPU or memory admits only pods whose every container sets it.
pub fn is_left_unset(resource: &str, template: &Template<'_>) -> bool {
    let (side, name) = resource.split_once('.').unwrap_or(("requests", resource));
    let is_set = |Container { resources, .. }: &Container| {
        resources.limits.get(name).is_some()
            || (side == "requests" && resources.requests.get(name).is_some())
    };
    ["cpu", "memory"].contains(&name)
        && template.spec.resources.is_none()
        && !template.spec.all_containers().all(is_set)
}
