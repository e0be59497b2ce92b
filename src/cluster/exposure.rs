//! What shows that others depend on a workload.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::{Cluster, SelectorIndex, Workload};
use crate::objects::{Component, CustomKind, LabelSelector, Service};

/// The one that tends to hurt most comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ExposureKind {
    /// It is the cluster's DNS.
    Dns,
    /// An Ingress or a route leads to it.
    Ingress,
    LoadBalancer,
    NodePort,
    /// It has a volume that outlives it, or runs a known store.
    State,
    /// It serves an admission webhook that fails closed.
    Webhook,
    /// Any other Service selects its pods.
    Service,
    /// A PodDisruptionBudget covers its pods.
    Pdb,
}

/// The kinds that lead from outside the cluster to a Service, each with its paths to the name of one.
const ROUTES: [(&str, &str, &[&str]); 3] = [
    (
        "ingresses.networking.k8s.io",
        "Ingress",
        &[
            "spec.defaultBackend.service.name",
            "spec.rules.http.paths.backend.service.name",
            "spec.backend.serviceName",
            "spec.rules.http.paths.backend.serviceName",
        ],
    ),
    ("httproutes.gateway.networking.k8s.io", "HTTPRoute", &["spec.rules.backendRefs.name"]),
    ("routes.route.openshift.io", "Route", &["spec.to.name", "spec.alternateBackends.name"]),
];
/// Only an HTTPRoute may name a Service of another namespace.
const BACKEND_NAMESPACE: &str = "spec.rules.backendRefs.namespace";

pub fn route_kinds() -> impl Iterator<Item = CustomKind> {
    ROUTES.into_iter().map(|(resource, kind, paths)| {
        let more = (kind == "HTTPRoute").then_some(BACKEND_NAMESPACE);
        CustomKind::optional(resource, kind, &paths.iter().copied().chain(more).collect_vec())
    })
}

/// The values at a path, through any lists on the way.
fn at_path<'v>(root: &'v Value, path: &str) -> Vec<&'v Value> {
    let each =
        |value: &'v Value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    path.split('.').fold(vec![root], |found, key| {
        found.into_iter().filter_map(|value| value.get(key)).flat_map(each).collect()
    })
}

/// By namespace and name.
type Services<'a> = FxHashSet<(&'a str, &'a str)>;

fn routed<'a>(cluster: &Cluster<'a>) -> Services<'a> {
    let mut services = Services::default();
    for (kind, (.., paths)) in route_kinds().zip(ROUTES) {
        for (route, path) in cluster
            .objects
            .of_custom_kind(&kind)
            .flat_map(|route| paths.iter().map(move |path| (route, path)))
        {
            let Some((parent, key)) = path.rsplit_once('.') else { continue };
            services.extend(at_path(&route.fields, parent).into_iter().filter_map(|backend| {
                let namespace = backend["namespace"].as_str().unwrap_or(&route.reference.namespace);
                Some((namespace, backend[key].as_str()?))
            }));
        }
    }
    services
}

fn behind_webhooks<'a>(cluster: &Cluster<'a>) -> Services<'a> {
    let webhooks = cluster.webhook_ids().map(|id| cluster.webhook(id).1);
    let closed = webhooks.filter(|webhook| webhook.failure_policy != "Ignore");
    let services = closed.filter_map(|webhook| webhook.client_config.service.as_ref());
    services.map(|service| (service.namespace.as_str(), service.name.as_str())).collect()
}

/// For each of the workloads, in order of importance.
pub fn stakes<'w>(
    cluster: &Cluster<'w>,
    workloads: impl Iterator<Item = &'w Workload<'w>>,
) -> Vec<Vec<ExposureKind>> {
    let (routed, hooked) = (routed(cluster), behind_webhooks(cluster));
    let mut selectors = Vec::new();
    for service in
        cluster.objects.services.iter().filter(|service| !service.spec.selector.is_empty())
    {
        let Service { metadata, spec, .. } = &**service;
        let key = (metadata.namespace.as_str(), metadata.name.as_str());
        let shown = [
            (ExposureKind::Ingress, routed.contains(&key)),
            (ExposureKind::LoadBalancer, spec.r#type == "LoadBalancer"),
            (ExposureKind::NodePort, spec.r#type == "NodePort"),
            (ExposureKind::Webhook, hooked.contains(&key)),
        ];
        let stakes = shown.into_iter().filter(|(_, holds)| *holds).map(|(stake, _)| stake);
        let selector = LabelSelector { match_labels: spec.selector.clone(), ..Default::default() };
        for stake in stakes.pad_using(1, |_| ExposureKind::Service) {
            selectors.push((stake, key.0, selector.clone()));
        }
    }
    let filed =
        selectors.iter().map(|(stake, namespace, selector)| (*stake, Some(*namespace), selector));
    let index = SelectorIndex::new(&filed.collect_vec());
    let of_workload = |workload: &Workload<'_>| {
        let templates = workload.pods.iter().map(|pod| cluster.pods[*pod].template).dedup();
        let served = templates.flat_map(|id| {
            index.matching(cluster.templates[id].namespace(), cluster.templates[id].labels())
        });
        let of_pods = workload.pods.first().into_iter().flat_map(|pod| {
            let is_dns = cluster.template_of(*pod).spec.runs(Component::Dns);
            [
                is_dns.then_some(ExposureKind::Dns),
                cluster.stores_data(*pod).then_some(ExposureKind::State),
                (!cluster.template_of(*pod).budgets.is_empty()).then_some(ExposureKind::Pdb),
            ]
        });
        served.chain(of_pods.flatten()).sorted().dedup().collect()
    };
    workloads.map(of_workload).collect()
}
