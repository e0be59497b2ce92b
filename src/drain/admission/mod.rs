//! Whether the API server would admit each request that a drain needs.
//! Upstream: apiserver/pkg/admission/chain.go, Admit, Validate.

mod cel_conditions;
mod limit_range;
mod pod_security;
mod policy;
mod resource_quota;
mod review;
mod state;
mod webhook;

pub use pod_security::{ENFORCE_LABEL, VERSION_LABEL, meets_baseline};
pub use state::{AdmissionState, AdmissionTime};

use index_vec::IndexVec;

use crate::cluster::{
    ApiRequest, Certainty, Cluster, NodeId, Recreation, Template, TemplateId, WorkloadId,
};
use crate::drain::outcome::Refusal;
use crate::objects::{Kind, ObjectRef, within};
use resource_quota::QuotaMeter;
use review::Review;

/// What pods that admission judges have in common.
#[derive(PartialEq, Eq, Hash)]
pub enum AdmissionCoupling {
    Quota(usize),
    Webhook(usize),
}

enum Barrier {
    /// No event of a roll lifts it.
    Standing(Refusal),
    /// It is shut while this webhook has no pod.
    Gate(usize),
}

struct Check {
    request: ApiRequest,
    barrier: Barrier,
    certainty: Certainty,
}

#[derive(Default)]
struct TemplateChecks {
    checks: Vec<Check>,
    charges: Vec<(usize, i128)>,
    serves: Vec<usize>,
}

pub struct Admission<'a> {
    gates: Vec<webhook::WebhookGate<'a>>,
    gate_backends: Vec<Option<WorkloadId>>,
    meters: Vec<QuotaMeter<'a>>,
    /// `None` for the many templates that nothing here bears on.
    entries: IndexVec<TemplateId, Option<Box<TemplateChecks>>>,
    cordons: IndexVec<NodeId, Vec<Check>>,
}

impl Admission<'_> {
    pub fn prefetch(&self, template: TemplateId) {
        crate::prefetch::prefetch(&self.entries[template]);
    }
}

impl Check {
    fn gate(&self) -> Option<usize> {
        if let Barrier::Gate(gate) = self.barrier { Some(gate) } else { None }
    }
}

/// A pod is refused if an object that it names is gone.
fn missing_objects(cluster: &Cluster<'_>, template: &Template<'_>) -> Vec<(Refusal, Certainty)> {
    let (spec, namespace) = (template.spec, template.namespace());
    let is_gone = |kind, name: &str| !name.is_empty() && !cluster.objects.has(kind, "", name);
    let class = &spec.priority_class_name;
    let priority = (cluster.has_all(Kind::PriorityClass)
        && !class.starts_with("system-")
        && is_gone(Kind::PriorityClass, class))
    .then(|| {
        (
            Refusal::PriorityClass { name: class.clone(), value: template.priority() },
            Certainty::Sure,
        )
    });
    let runtime = (cluster
        .completeness(Kind::RuntimeClass)
        .filter(|_| is_gone(Kind::RuntimeClass, &spec.runtime_class_name)))
    .map(|certainty| {
        (Refusal::Gone(ObjectRef::new(Kind::RuntimeClass, "", &spec.runtime_class_name)), certainty)
    });
    let account =
        Some(&spec.service_account_name).filter(|name| !name.is_empty()).and_then(|name| {
            let certainty = cluster.absence(Kind::ServiceAccount, namespace, name)?;
            Some((Refusal::Gone(ObjectRef::new(Kind::ServiceAccount, namespace, name)), certainty))
        });
    [priority, runtime, account].into_iter().flatten().collect()
}

/// Upstream: plugin/pkg/admission/serviceaccount/admission.go, limitSecretReferences.
fn unlisted_secret(cluster: &Cluster<'_>, template: &Template<'_>) -> Option<Refusal> {
    let mut secrets =
        template.spec.needed_objects().filter(|(kind, _)| *kind == Kind::Secret).peekable();
    secrets.peek()?;
    let mut near = within(&cluster.objects.named, template.namespace()).iter();
    let account = near.find(|object| {
        object.metadata.name == template.spec.service_account_name && object.limits_secrets()
    })?;
    let (_, secret) =
        secrets.find(|(_, name)| !account.secrets.iter().any(|listed| listed.name == *name))?;
    Some(Refusal::UnlistedSecret {
        account: ObjectRef::of(Kind::ServiceAccount, &account.metadata),
        secret: secret.into(),
    })
}

/// What the built-in admission plugins hold against a new pod.
fn built_in_checks(
    cluster: &Cluster<'_>,
    template: &Template<'_>,
) -> impl Iterator<Item = Check> + use<> {
    let sure = pod_security::refusal(cluster, template)
        .into_iter()
        .chain(unlisted_secret(cluster, template))
        .chain(limit_range::refusals(cluster, template))
        .chain(resource_quota::left_unset(cluster, template));
    let mut refusals = missing_objects(cluster, template);
    refusals.extend(sure.map(|refusal| (refusal, Certainty::Sure)));
    refusals.into_iter().map(|(refusal, certainty)| Check {
        request: ApiRequest::Create,
        barrier: Barrier::Standing(refusal),
        certainty,
    })
}

impl<'a> Admission<'a> {
    pub fn new(cluster: &Cluster<'a>) -> Self {
        let (gates, policies) = (webhook::gates(cluster), policy::bound(cluster));
        let meters = resource_quota::meters(cluster);
        let configured_checks = |review: &Review<'_>| {
            let gated = gates.iter().enumerate().filter_map(|(at, gate)| {
                let certainty = gate.guards(review)?;
                Some((
                    gate.expired_ca.clone().map_or(Barrier::Gate(at), Barrier::Standing),
                    certainty,
                ))
            });
            let is_known = !ApiRequest::KUBEADM_WRITES.contains(&review.request);
            let denied =
                policies.iter().filter(|_| is_known).filter_map(|policy| policy.judge(review));
            let all = gated
                .chain(denied.map(|(refusal, certainty)| (Barrier::Standing(refusal), certainty)));
            all.map(|(barrier, certainty)| Check { request: review.request, barrier, certainty })
                .collect::<Vec<_>>()
        };
        let is_watched = |request: &ApiRequest| {
            gates.iter().any(|gate| gate.sees(*request))
                || policies.iter().any(|policy| policy.sees(*request))
        };
        let watched: Vec<ApiRequest> =
            ApiRequest::FOR_PODS.into_iter().filter(is_watched).collect();
        let mut is_created = index_vec::index_vec![false; cluster.templates.len()];
        cluster
            .pods
            .iter()
            .for_each(|pod| is_created[pod.replacement] |= pod.recreation != Recreation::Never);

        let mut gate_backends = vec![None; gates.len()];
        let entries = cluster.templates.iter_enumerated().map(|(id, template)| {
            let is_health_check = cluster.health_check.is_some_and(|check| check.template == id);
            let is_created = is_created[id] || is_health_check;
            let mut entry = TemplateChecks {
                charges: resource_quota::charges(&meters, template),
                ..TemplateChecks::default()
            };
            if is_created {
                entry.checks.extend(built_in_checks(cluster, template));
            }
            for &request in
                watched.iter().filter(|request| is_created || **request != ApiRequest::Create)
            {
                entry.checks.extend(configured_checks(&Review::of_pod(cluster, request, template)));
            }
            if is_health_check {
                for request in ApiRequest::KUBEADM_WRITES.into_iter().chain([ApiRequest::CreateJob])
                {
                    entry
                        .checks
                        .extend(configured_checks(&Review::of_pod(cluster, request, template)));
                }
            }
            for (at, _) in gates.iter().enumerate().filter(|(_, gate)| gate.is_served_by(template))
            {
                entry.serves.push(at);
                gate_backends[at].get_or_insert(template.workload);
            }
            let matters =
                !entry.checks.is_empty() || !entry.charges.is_empty() || !entry.serves.is_empty();
            matters.then(|| Box::new(entry))
        });
        let entries = entries.collect();
        let cordons = cluster
            .nodes
            .iter()
            .map(|node| configured_checks(&Review::of_cordon(cluster, node)))
            .collect();
        Self { entries, cordons, gates, gate_backends, meters }
    }

    pub fn couplings(&self, template: TemplateId) -> impl Iterator<Item = AdmissionCoupling> {
        self.entries[template].iter().flat_map(|entry| {
            let gates =
                entry.checks.iter().filter_map(Check::gate).chain(entry.serves.iter().copied());
            gates
                .map(AdmissionCoupling::Webhook)
                .chain(entry.charges.iter().map(|(meter, _)| AdmissionCoupling::Quota(*meter)))
        })
    }

    pub fn serves_webhook(&self, template: TemplateId) -> bool {
        self.entries[template].as_ref().is_some_and(|entry| !entry.serves.is_empty())
    }
}
