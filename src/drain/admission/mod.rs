//! Whether the API server would admit a replacement, or an eviction.

mod pod_security;
mod resource_quota;
mod webhook;

use std::fmt;

use index_vec::IndexVec;

pub use pod_security::ENFORCE_LABEL;

use super::options::Seconds;
use crate::{
    cluster::{Cluster, Health, Template, TemplateId, WorkloadId, amount},
    objects::{Kind, Quota, Reference, Webhook, WebhookConfiguration, find},
};

#[derive(Clone, Copy, Debug)]
pub enum Refusal<'a> {
    PriorityClass {
        name: &'a str,
        value: i64,
    },
    PodSecurity {
        level: &'a str,
        violation: &'static str,
    },
    QuotaUnset {
        quota: &'a Quota,
        resource: &'a str,
    },
    /// `needed` would let a replacement start while the old pod is still there.
    QuotaExceeded {
        quota: &'a Quota,
        resource: &'a str,
        needed: i128,
    },
    Webhook {
        configuration: &'a WebhookConfiguration,
        webhook: &'a Webhook,
        service: &'a Reference,
        backend: Option<WorkloadId>,
    },
}

impl fmt::Display for Refusal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PriorityClass { name, .. } => write!(f, "PriorityClass {name} no longer exists"),
            Self::PodSecurity { level, violation } => {
                write!(
                    f,
                    "the namespace enforces Pod Security level {level}, which forbids {violation}"
                )
            }
            Self::QuotaUnset { quota, resource } => {
                write!(
                    f,
                    "quota {} requires every container to set {resource}",
                    quota.metadata.name
                )
            }
            Self::QuotaExceeded { quota, resource, .. } => {
                write!(f, "quota {} has no {resource} left", quota.metadata.name)
            }
            Self::Webhook { webhook, service, .. } => write!(
                f,
                "webhook {} fails closed, and no Ready pod is there to answer at Service {}/{}",
                webhook.name, service.namespace, service.name
            ),
        }
    }
}

/// One resource of one quota.
struct Meter<'a> {
    quota: &'a Quota,
    resource: &'a str,
    hard: i128,
}

#[derive(Default)]
struct Entry<'a> {
    standing_refusal: Option<Refusal<'a>>,
    charges: Vec<(usize, i128)>,
    creation_gates: Vec<usize>,
    eviction_gates: Vec<usize>,
    deletion_gates: Vec<usize>,
    serves: Vec<usize>,
}

pub struct Admission<'a> {
    gates: Vec<webhook::Gate<'a>>,
    gate_backends: Vec<Option<WorkloadId>>,
    meters: Vec<Meter<'a>>,
    /// `None` for the many templates that nothing here bears on.
    entries: IndexVec<TemplateId, Option<Box<Entry<'a>>>>,
}

/// What one roll changes of it.
#[derive(Clone)]
pub struct Ledger<'a> {
    admission: &'a Admission<'a>,
    used: Vec<i128>,
    ready_backends: Vec<i64>,
    backend_lost_at: Vec<Option<Seconds>>,
    /// Set when something that was refused may be admitted now. The reader clears it.
    pub has_eased: bool,
}

/// When a request is made, and whether what cannot be known goes its way.
#[derive(Clone, Copy)]
pub struct Moment {
    pub now: Seconds,
    pub is_hopeful: bool,
}

fn standing_refusal<'a>(cluster: &Cluster<'a>, template: &Template<'a>) -> Option<Refusal<'a>> {
    let name = template.spec.priority_class_name.as_str();
    let is_class_gone = !name.is_empty()
        && cluster.has_all(Kind::PriorityClass)
        && !name.starts_with("system-")
        && find(&cluster.objects.priority_classes, "", name).is_none();
    if is_class_gone {
        return Some(Refusal::PriorityClass { name, value: template.priority() });
    }
    let level = cluster.namespace(template.namespace())?.label(ENFORCE_LABEL)?;
    Some(Refusal::PodSecurity { level, violation: pod_security::violation(level, template.spec)? })
}

impl<'a> Admission<'a> {
    pub fn new(cluster: &Cluster<'a>) -> Self {
        let gates = webhook::gates(cluster);
        let meters: Vec<Meter<'a>> = (cluster.objects.quotas.iter())
            .flat_map(|quota| {
                quota.spec.hard.iter().map(move |(resource, hard)| Meter {
                    quota,
                    resource,
                    hard: amount(resource, hard),
                })
            })
            .collect();
        let mut gate_backends = vec![None; gates.len()];
        let entries = cluster.templates.iter().map(|template| {
            let mut entry =
                Entry { standing_refusal: standing_refusal(cluster, template), ..Entry::default() };
            let namespace = template.namespace();
            let first =
                meters.partition_point(|meter| meter.quota.metadata.namespace.as_str() < namespace);
            let own = meters
                .iter()
                .enumerate()
                .skip(first)
                .take_while(|(_, m)| m.quota.metadata.namespace == namespace);
            for (at, &Meter { quota, resource, .. }) in
                own.filter(|(_, m)| resource_quota::covers(m.quota, template))
            {
                let may_get_default = || {
                    cluster.objects.limit_ranges.iter().any(|r| r.metadata.namespace == namespace)
                };
                if resource_quota::is_left_unset(resource, template) && !may_get_default() {
                    entry.standing_refusal.get_or_insert(Refusal::QuotaUnset { quota, resource });
                }
                entry.charges.extend(
                    Some((at, resource_quota::charge(resource, template)))
                        .filter(|charge| charge.1 > 0),
                );
            }
            for (at, gate) in gates.iter().enumerate() {
                entry
                    .creation_gates
                    .extend(gate.guards(webhook::CREATION, cluster, template).then_some(at));
                entry
                    .eviction_gates
                    .extend(gate.guards(webhook::EVICTION, cluster, template).then_some(at));
                entry
                    .deletion_gates
                    .extend(gate.guards(webhook::DELETION, cluster, template).then_some(at));
                if gate.is_served_by(template) {
                    entry.serves.push(at);
                    gate_backends[at].get_or_insert(template.workload);
                }
            }
            let gates = [
                &entry.creation_gates,
                &entry.eviction_gates,
                &entry.deletion_gates,
                &entry.serves,
            ];
            let matters = entry.standing_refusal.is_some()
                || !entry.charges.is_empty()
                || gates.iter().any(|list| !list.is_empty());
            matters.then(|| Box::new(entry))
        });
        Self { entries: entries.collect(), gates, gate_backends, meters }
    }

    pub fn serves_webhook(&self, template: TemplateId) -> bool {
        self.entries[template].as_ref().is_some_and(|entry| !entry.serves.is_empty())
    }
}

impl<'a> Ledger<'a> {
    pub fn new(admission: &'a Admission<'a>, cluster: &Cluster<'a>) -> Self {
        let mut ledger = Self {
            admission,
            used: vec![0; admission.meters.len()],
            ready_backends: vec![0; admission.gates.len()],
            backend_lost_at: vec![None; admission.gates.len()],
            has_eased: false,
        };
        for pod in cluster.pods.iter().filter(|pod| pod.health != Health::Finished) {
            ledger.charge(pod.template, 1);
            ledger.count_ready(pod.template, pod.is_healthy().into(), 0);
        }
        for (used, meter) in ledger.used.iter_mut().zip(&admission.meters) {
            let stored = meter.quota.status.used.get(meter.resource);
            *used = stored.map_or(0, |stored| amount(meter.resource, stored)).max(*used);
        }
        ledger
    }

    pub fn charge(&mut self, template: TemplateId, times: i32) {
        for &(meter, amount) in
            self.admission.entries[template].iter().flat_map(|entry| &entry.charges)
        {
            self.used[meter] += amount * i128::from(times);
            self.has_eased |= times < 0;
        }
    }

    pub fn count_ready(&mut self, template: TemplateId, change: i64, now: Seconds) {
        for &gate in self.admission.entries[template].iter().flat_map(|entry| &entry.serves) {
            self.ready_backends[gate] += change;
            self.has_eased |= change > 0;
            if change < 0 {
                self.backend_lost_at[gate] = Some(now);
            }
        }
    }

    pub fn refuses_creation(&self, template: TemplateId, moment: Moment) -> Option<Refusal<'a>> {
        let entry = self.admission.entries[template].as_ref()?;
        let over_quota = || {
            entry.charges.iter().find_map(|&(at, amount)| {
                let (Meter { quota, resource, hard }, needed) =
                    (&self.admission.meters[at], self.used[at] + amount);
                (needed > *hard).then_some(Refusal::QuotaExceeded {
                    quota,
                    resource,
                    needed: needed + amount,
                })
            })
        };
        entry
            .standing_refusal
            .or_else(|| self.closed_gate(&entry.creation_gates, moment))
            .or_else(over_quota)
    }

    pub fn refuses_removal(
        &self,
        template: TemplateId,
        is_plain_delete: bool,
        moment: Moment,
    ) -> Option<Refusal<'a>> {
        let entry = self.admission.entries[template].as_ref()?;
        if is_plain_delete {
            return self.closed_gate(&entry.deletion_gates, moment);
        }
        // The kubelet's final delete passes admission too, but it is repeated until a webhook is back.
        let mut never_up =
            entry.deletion_gates.iter().filter(|gate| self.backend_lost_at[**gate].is_none());
        self.closed_gate(&entry.eviction_gates, moment)
            .or_else(|| never_up.find_map(|gate| self.closed_gate(&[*gate], moment)))
    }

    fn closed_gate(
        &self,
        gates: &[usize],
        Moment { now, is_hopeful }: Moment,
    ) -> Option<Refusal<'a>> {
        gates.iter().find_map(|&at| {
            let webhook::Gate { configuration, webhook, service, is_uncertain, .. } =
                self.admission.gates[at];
            // With luck a pod goes on answering for a moment after its eviction.
            let may_answer = is_uncertain || self.backend_lost_at[at] == Some(now);
            let answers = self.ready_backends[at] > 0 || (is_hopeful && may_answer);
            let backend = self.admission.gate_backends[at];
            (!answers).then_some(Refusal::Webhook { configuration, webhook, service, backend })
        })
    }
}
