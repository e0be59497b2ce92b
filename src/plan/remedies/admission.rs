//! Fixes that let admission accept a pod again.

use itertools::Itertools;

use super::Remedy;
use crate::assess::LinkedFinding;
use crate::cluster::{Certainty, Doubt, PodId};
use crate::drain::{AdmissionSource, ENFORCE_LABEL, Refusal, VERSION_LABEL, meets_baseline};
use crate::objects::{Kind, Metadata, ObjectRef, find};
use crate::plan::action::Action;
use crate::plan::advisor::Advisor;
use crate::plan::fix::PlannedFix;
use crate::rules::Cost;
use crate::scenario::{Change, Edit, PathKey};

pub const REMEDIES: &[Remedy] = &[Remedy::repeatable("admit-pods", admit)];

fn admit(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let refusal = finding.refusal()?;
    let consequences = recoveries(advisor, &refusal.admission_source());
    Some(PlannedFix { consequences, ..lift(advisor, finding, refusal)? })
}

fn refused_pod(advisor: &Advisor<'_>, finding: &LinkedFinding) -> Option<PodId> {
    let culprit = finding.obstacles.iter().find_map(|obstacle| obstacle.culprit);
    culprit.or_else(|| advisor.workload(finding)?.pods.first().copied())
}

/// As the API server spells it, so that the script knows the value again.
fn as_stored(amount: i128, is_thousandths: bool) -> String {
    let (mut amount, mut suffixes) =
        (amount, &["m", "", "k", "M", "G", "T", "P", "E"][usize::from(!is_thousandths)..]);
    while let [_, larger @ ..] = suffixes
        && !larger.is_empty()
        && amount != 0
        && amount % 1000 == 0
    {
        (amount, suffixes) = (amount / 1000, larger);
    }
    format!("{amount}{}", suffixes[0])
}

fn lift(advisor: &Advisor<'_>, finding: &LinkedFinding, refusal: &Refusal) -> Option<PlannedFix> {
    let (cluster, objects) = (advisor.cluster, advisor.cluster.objects);
    let patch = |kind: &str, metadata: &Metadata, edit, summary: String| {
        let object = ObjectRef::of_version("", kind, &metadata.namespace, &metadata.name);
        PlannedFix::new(Action::patch(objects, object, vec![edit]), Cost::Safe, summary)
            .changing(metadata)
    };
    let patch_quota = |quota: &ObjectRef, edit, summary| {
        let found = find(&objects.quotas, &quota.namespace, &quota.name)?;
        Some(patch(&quota.kind, &found.metadata, edit, summary))
    };
    match refusal {
        Refusal::PriorityClass { name, value } => {
            let class = ObjectRef::new(Kind::PriorityClass, "", name);
            let summary =
                format!("Recreate PriorityClass {name}, with the value that its pods have.");
            Some(PlannedFix::new(
                Action::CreatePriorityClass { class, value: *value },
                Cost::Safe,
                summary,
            ))
        }
        Refusal::Gone(account) if account.built_in_kind() == Some(Kind::ServiceAccount) => {
            let summary = format!("Recreate {}.", account.in_words());
            let caution = "It gets whatever rights are still bound to its name, and none of its annotations or pull secrets.";
            let fix =
                PlannedFix::new(Action::CreateServiceAccount(account.clone()), Cost::Safe, summary);
            let path = format!("{}/{}", account.namespace, account.name);
            Some(PlannedFix { caution: Some(caution.into()), ..fix }.asking(
                format!("serviceaccount/{path}"),
                format!(
                    "ServiceAccount {path} may have been deleted to revoke its access. Is it safe to recreate?"
                ),
            ))
        }
        Refusal::Gone(class) => Some(PlannedFix::void(format!(
            "Recreate {} {} from its source. The cluster does not show which handler it had.",
            class.kind, class.name
        ))),
        Refusal::UnlistedSecret { account, secret } => Some(PlannedFix::void(format!(
            "Add {secret} to the `secrets` of ServiceAccount {}, if its pods may have it.",
            account.name
        ))),
        Refusal::LimitRange { range, .. } => {
            let metadata = &find(&objects.limit_ranges, &range.namespace, &range.name)?.metadata;
            let action = Action::Delete { object: range.clone(), uid: metadata.uid.clone() };
            let fix = PlannedFix::new(
                action,
                Cost::Safe,
                format!("Save and delete {} for the upgrade.", range.in_words()),
            );
            Some(
                fix.changing(metadata)
                    .weakening(format!("LimitRange {} in {}", range.name, range.namespace)),
            )
        }
        Refusal::Policy { policy, denial, .. } if denial.certainty() == Certainty::Possible => {
            Some(PlannedFix::void(format!(
                "Try the request with --dry-run=server, and waive this finding if policy {policy} allows it."
            )))
        }
        Refusal::Policy { policy, binding, .. } => {
            let metadata = &find(&objects.policy_bindings, "", binding)?.metadata;
            let edit = Edit::set(["spec", "validationActions"], serde_json::json!(["Warn"]));
            let summary = format!("Set policy binding {binding} to only warn during the upgrade.");
            let fix = patch(Kind::ValidatingAdmissionPolicyBinding.name(), metadata, edit, summary);
            Some(fix.weakening(format!("admission policy {policy}")))
        }
        Refusal::PodSecurity { namespace, level, since: Some(_), .. } => {
            let now = format!("v{}", cluster.version?);
            let summary = format!(
                "Pin Pod Security level {level} in namespace {namespace} to the checks of {now}."
            );
            let edit = Edit::set(["metadata", "labels", VERSION_LABEL], now);
            let fix = patch(Kind::Namespace.name(), cluster.namespace(namespace)?, edit, summary);
            let caution =
                "Change the pods before you restore the label, or no new one is admitted.";
            Some(PlannedFix { caution: Some(caution.into()), ..fix })
        }
        Refusal::PodSecurity { namespace, level, .. } => {
            let (label, pod) =
                (["metadata", "labels", ENFORCE_LABEL], refused_pod(advisor, finding));
            // kubeadm's health check has no pod yet, and the static pods that follow meet no level.
            let template = pod.map(|pod| &cluster.templates[cluster.pods[pod].replacement]);
            let (edit, summary) = match template
                .is_some_and(|template| meets_baseline(cluster, template))
            {
                true => (
                    Edit::set(label, "baseline"),
                    format!(
                        "Enforce only Pod Security level baseline in namespace {namespace} during the upgrade."
                    ),
                ),
                false => (
                    Edit::remove(label),
                    format!(
                        "Stop enforcing Pod Security level {level} in namespace {namespace} during the upgrade. Any pod is then admitted."
                    ),
                ),
            };
            let fix = patch(Kind::Namespace.name(), cluster.namespace(namespace)?, edit, summary);
            Some(fix.weakening(format!("Pod Security level {level} in {namespace}")))
        }
        Refusal::QuotaUnset { quota, resource } => {
            let summary =
                format!("Remove {resource} from {} during the upgrade.", quota.in_words());
            let fix = patch_quota(quota, Edit::remove(["spec", "hard", resource]), summary)?;
            Some(fix.weakening(format!("the limit on {resource} in {}", quota.namespace)))
        }
        Refusal::QuotaExceeded { quota, resource, needed } => {
            let limit = as_stored(*needed, resource.ends_with("cpu"));
            let summary = format!("Raise {resource} in {} to {limit}.", quota.in_words());
            patch_quota(quota, Edit::set(["spec", "hard", resource], limit), summary)
        }
        Refusal::Webhook { id, .. } | Refusal::ExpiredCa { id, .. } => {
            let (configuration, webhook) = cluster.webhook(*id);
            let name = &webhook.name;
            let path =
                ["webhooks".into(), PathKey::Named(name.to_string()), "failurePolicy".into()];
            let summary = format!(
                "Let webhook {name} fail open during the upgrade. Its checks are skipped while it is down."
            );
            let fix = patch(
                &configuration.kind,
                &configuration.metadata,
                Edit::set(path, "Ignore"),
                summary,
            );
            // With an expired CA it would be skipped for every pod, and not only while it moves.
            let objection = matches!(refusal, Refusal::ExpiredCa { .. }).then(|| {
                format!("Renew the certificate of webhook {name}, and put its CA in the caBundle of {} {}.", configuration.kind, configuration.metadata.name)
            });
            Some(fix.weakening(format!("admission webhook {name}")).unless(objection))
        }
    }
}

/// A controller that reports that it cannot create pods recovers only if this is what refuses them.
fn recoveries(advisor: &Advisor<'_>, admission_source: &AdmissionSource) -> Vec<Change> {
    let failing = advisor.cluster.pods.iter_enumerated().filter(|(id, pod)| {
        pod.doubt == Some(Doubt::CreationFails) && advisor.trial.refuses_now(admission_source, *id)
    });
    let controllers =
        failing.filter_map(|(_, pod)| pod.owner?.object).map(ObjectRef::from).unique();
    controllers
        .map(|owner| Change::Edit(owner, vec![Edit::remove(["status", "conditions"])]))
        .collect()
}
