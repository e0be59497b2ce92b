//! The fixes that change pods, nodes and admission.

use super::{
    action::{Action, Name},
    advisor::{Advisor, Draft},
};
use crate::{
    cluster::PodId,
    drain::{ObstacleKind, Refusal},
    objects::{Labels, Quota},
    rules::{Cost, Finding},
};

impl<'w> Advisor<'w, '_> {
    fn evicted_pods(&self, finding: &Finding<'w>) -> Option<impl Iterator<Item = PodId> + use<'w>> {
        let world = self.world;
        Some(
            finding
                .subject
                .workload()?
                .pods
                .iter()
                .copied()
                .filter(|pod| world.treatment(*pod).is_evicted),
        )
    }

    /// Only pods that would stay deleted, and whose deletion would not hang.
    pub(super) fn delete_pods(&self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let (subject, workload) = (finding.subject, finding.subject.workload()?);
        let is_lone = workload.object.is_none() && ["Pod", "DaemonSet"].contains(&workload.kind);
        if !is_lone || subject.exit()?.hold.is_some() || subject.pod()?.is_terminating {
            return None;
        }
        let delete = |pod: PodId| {
            let metadata = &self.cluster().pods[pod].object.metadata;
            Action::DeletePod { pod: metadata.into(), uid: metadata.uid.to_string() }
        };
        let actions: Vec<Action> = self.evicted_pods(finding)?.map(delete).collect();
        let what = if actions.len() == 1 {
            subject.pod()?.name().into()
        } else {
            format!("the pods of {}", workload.name)
        };
        let summary = format!(
            "save the manifest of {what} and delete it; the undo starts it afresh, without its files"
        );
        (!actions.is_empty()).then_some(Draft {
            actions,
            cost: Cost::DataLoss,
            summary,
            changes: None,
        })
    }

    pub(super) fn remove_finalizers(&self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let pods = finding.subject.workload()?.pods.iter().map(|pod| &self.cluster().pods[*pod]);
        let held = pods.filter(|pod| {
            pod.foreign_finalizers().next().is_some()
                && pod.node.is_some_and(|n| self.world.places[n].is_some())
        });
        let actions: Vec<Action> = held
            .map(|pod| {
                let own = pod
                    .object
                    .metadata
                    .finalizers
                    .iter()
                    .filter(|name| pod.foreign_finalizers().all(|foreign| **name != foreign));
                Action::KeepFinalizers {
                    pod: Name::from(&pod.object.metadata),
                    kept: own.cloned().collect(),
                }
            })
            .collect();
        let summary = "remove the finalizer, which skips whatever clean-up it guards".into();
        (!actions.is_empty()).then_some(Draft {
            actions,
            cost: Cost::DataLoss,
            summary,
            changes: None,
        })
    }

    pub(super) fn uncordon(&mut self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let node = match finding.obstacles.first() {
            Some(obstacle) => self.trial.node_to_uncordon(obstacle.culprit?, obstacle.node)?,
            None => {
                finding.subject.node.filter(|node| self.cluster().nodes[*node].is_cordoned())?
            }
        };
        let name = self.cluster().nodes[node].name();
        Some(Draft::new(
            Action::Uncordon(name.into()),
            Cost::Safe,
            format!("uncordon {name}, if nothing needs it cordoned"),
        ))
    }

    pub(super) fn label_node(&mut self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let obstacle =
            finding.obstacles.iter().find(|o| o.kind == ObstacleKind::ReplacementUnschedulable)?;
        let pod = obstacle.culprit?;
        let node = &self.cluster().nodes[self.trial.node_to_label(pod)?];
        let wanted = self.cluster().templates[self.cluster().pods[pod].replacement]
            .spec
            .node_selector
            .iter();
        let labels: Labels = wanted
            .filter(|(key, _)| node.label(key).is_none())
            .map(|(key, value)| (key.into(), value.clone()))
            .collect();
        let spelled: Vec<String> =
            labels.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let summary = format!(
            "label {} with {}, if it can do that job: it has room",
            node.name(),
            spelled.join(",")
        );
        Some(Draft::new(
            Action::LabelNode { node: node.name().into(), labels },
            Cost::Safe,
            summary,
        ))
    }

    pub(super) fn admit(&self, finding: &Finding<'w>) -> Option<Draft<'w>> {
        let draft = |action, summary: String| Draft::new(action, Cost::Safe, summary);
        let set_quota = |quota: &'w Quota, resource: &str, after, summary| {
            let before = quota.spec.hard.get(resource)?.clone();
            let action = Action::SetQuota {
                quota: (&quota.metadata).into(),
                resource: resource.into(),
                before,
                after,
            };
            Some(draft(action, summary).changing(&quota.metadata))
        };
        match finding.obstacles.iter().find_map(|obstacle| obstacle.refusal)? {
            Refusal::PriorityClass { name, value } => Some(draft(
                Action::CreatePriorityClass { name: name.into(), value },
                format!("create PriorityClass {name} again, with the value that its pods have"),
            )),
            Refusal::PodSecurity { level, .. } => {
                let namespace = self.cluster().namespace(finding.subject.pod()?.namespace())?;
                let action = Action::LiftPodSecurity {
                    namespace: namespace.name.to_string(),
                    level: level.into(),
                };
                Some(
                    draft(
                        action,
                        format!(
                            "stop enforcing {level} in {} for now, which lets any pod in",
                            namespace.name
                        ),
                    )
                    .changing(namespace),
                )
            }
            Refusal::QuotaUnset { quota, resource } => set_quota(
                quota,
                resource,
                None,
                format!("take {resource} out of quota {} for now", quota.metadata.name),
            ),
            Refusal::QuotaExceeded { quota, resource, needed } => {
                let after = format!("{needed}{}", if resource.ends_with("cpu") { "m" } else { "" });
                set_quota(
                    quota,
                    resource,
                    after.parse().ok(),
                    format!("raise {resource} in quota {} to {after}", quota.metadata.name),
                )
            }
            Refusal::Webhook { configuration, webhook, .. } => {
                let (kind, name) =
                    (configuration.kind.to_string(), configuration.metadata.name.to_string());
                let action = Action::FailOpen {
                    kind,
                    configuration: name,
                    webhook: webhook.name.to_string(),
                };
                let summary = format!(
                    "let webhook {} fail open for now, which skips its checks while it is down",
                    webhook.name
                );
                Some(draft(action, summary).changing(&configuration.metadata))
            }
        }
    }
}
