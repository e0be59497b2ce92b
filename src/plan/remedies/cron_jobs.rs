//! The fix that keeps a CronJob from starting a Job during the upgrade.

use super::Remedy;
use crate::assess::LinkedFinding;
use crate::objects::{Kind, find};
use crate::plan::action::Action;
use crate::plan::advisor::Advisor;
use crate::plan::fix::PlannedFix;
use crate::rules::Cost;
use crate::scenario::Edit;

pub const REMEDIES: &[Remedy] = &[Remedy::once("suspend-cron-job", suspend)];

fn suspend(advisor: &mut Advisor<'_>, finding: &LinkedFinding) -> Option<PlannedFix> {
    let objects = advisor.cluster.objects;
    let object =
        finding.objects.iter().find(|object| object.built_in_kind() == Some(Kind::CronJob))?;
    let metadata = &find(&objects.cron_jobs, &object.namespace, &object.name)?.metadata;
    let action = Action::patch(objects, object.clone(), vec![Edit::set(["spec", "suspend"], true)]);
    let summary = format!("Suspend {}. It starts no Jobs during the upgrade.", object.in_words());
    Some(PlannedFix::new(action, Cost::Downtime, summary).changing(metadata))
}
