//! The one list that a change board approves: all the harm of the upgrade that is shown, whether
//! the plan, the drain's flags or the upgrade tool causes it.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;

use super::View;
use crate::assess::{Harm, HarmKind, Impact, ObjectName, Ownership, Prevention, VolumeKind};
use crate::check::Fix;
use crate::cluster::exposure::ExposureKind;
use crate::drain::Recovery;
use crate::duration;
use crate::rules::Cost;
use crate::text::listed;

const MAX_VOLUMES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ApprovalKind {
    /// A workload is down, loses its quorum, or does not get its pods back.
    Downtime,
    DataLoss,
    /// A pod gets less time to stop than it asks for, is preempted, or is cut off in its work.
    KilledPod,
    FailedJob,
    /// A PodDisruptionBudget or an admission check is relaxed or ignored.
    WeakenedProtection,
    /// A step of the plan needs an answer that only a person has.
    Decision,
}

impl ApprovalKind {
    pub fn label(self) -> &'static str {
        match self {
            Self::Downtime => "Downtime",
            Self::DataLoss => "Data loss",
            Self::KilledPod => "Killed pod",
            Self::FailedJob => "Failed Job",
            Self::WeakenedProtection => "Weakened",
            Self::Decision => "Decision",
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Downtime => "downtime",
            Self::DataLoss => "data loss",
            Self::KilledPod => "killed pods",
            Self::FailedJob => "failed Jobs",
            Self::WeakenedProtection => "weakened protection",
            Self::Decision => "decisions",
        }
    }
}

pub struct Approval {
    pub kind: ApprovalKind,
    /// `None` for a setting of the drain.
    pub object: Option<ObjectName>,
    pub ownership: Ownership,
    pub nodes: Vec<String>,
    pub message: String,
    /// Of an outage that ends when a replacement is Ready.
    pub seconds_at_most: Option<i64>,
    pub prevention: Option<Prevention>,
    /// It happens in every run.
    pub certain: bool,
    /// It would not happen without the plan, so no report leaves it out.
    pub is_from_plan: bool,
    /// The data that is lost looks like scratch files.
    pub is_scratch: bool,
}

impl Prevention {
    pub fn advice(self) -> &'static str {
        match self {
            Self::SecondReplica => {
                "A second replica under a PDB would prevent this, if the workload can run two."
            }
            Self::Budget => "A PDB with maxUnavailable 1 would prevent this.",
        }
    }
}

impl Approval {
    fn new(
        kind: ApprovalKind,
        object: Option<&ObjectName>,
        ownership: &Ownership,
        message: String,
    ) -> Self {
        Self {
            kind,
            object: object.cloned(),
            ownership: ownership.clone(),
            nodes: Vec::new(),
            message,
            seconds_at_most: None,
            prevention: None,
            certain: true,
            is_from_plan: false,
            is_scratch: false,
        }
    }

    fn of_row(kind: ApprovalKind, row: &Impact, message: String) -> Self {
        Self {
            nodes: row.nodes.clone(),
            ..Self::new(kind, Some(&row.object), &row.ownership, message)
        }
    }

    /// Where a list has room only for a name.
    pub fn name(&self) -> String {
        self.object.as_ref().map_or("the drain".into(), ObjectName::path)
    }
}

fn loses_service(row: &Impact) -> bool {
    row.is_down() || row.loses_quorum || row.recovery == Recovery::Never
}

fn downtime(row: &Impact) -> Approval {
    let [is, loses, does] =
        if row.certain { ["is", "loses", "does"] } else { ["may be", "may lose", "may"] };
    let length = row.length();
    let what = match row.usual_ready {
        1 if row.is_down() => format!("has 1 Ready replica, and {is} down {length}"),
        2 if row.is_down() => format!("{loses} both replicas, and is then down {length}"),
        all if row.is_down() => format!("{loses} all {all} replicas, and is then down {length}"),
        all if row.loses_quorum => {
            format!("{loses} its quorum, with {} of {all} members Ready {length}", row.fewest_ready)
        }
        all => format!("{does} not get all {all} replicas back after the upgrade"),
    };
    let users = row.evidence.first().map(|first| format!(" ({})", first.words()));
    let message = format!("{}{} {what}.", row.object.path(), users.unwrap_or_default());
    Approval {
        prevention: row.prevention.filter(|_| row.recovery < Recovery::Never),
        seconds_at_most: row
            .seconds
            .at_most
            .filter(|_| row.recovery == Recovery::Replacement || row.includes_node_time),
        certain: row.certain,
        ..Approval::of_row(ApprovalKind::Downtime, row, message)
    }
}

fn data_loss(row: &Impact, max: usize) -> Approval {
    let is_scratch = row.data_lost.iter().all(|(kind, _)| *kind == VolumeKind::Scratch);
    let message = format!("{} loses the contents of {}.", row.object.path(), row.data(max));
    Approval { is_scratch, ..Approval::of_row(ApprovalKind::DataLoss, row, message) }
}

fn of_harm(harm: &Harm, max_nodes: usize) -> Approval {
    use ApprovalKind::{DataLoss, FailedJob, KilledPod, WeakenedProtection};
    let name = harm.object.path();
    let (are, fails) = if harm.certain { ("are", "fails") } else { ("may be", "may fail") };
    let (kind, message) = match harm.kind {
        HarmKind::PodDeleted => (
            DataLoss,
            format!(
                "{name} has no controller, so --force deletes it permanently, with any files in it."
            ),
        ),
        HarmKind::GraceCutShort { asked, given } => {
            let [asked, given] = [asked, given].map(duration::format);
            (
                KilledPod,
                format!("Pods of {name} ask for {asked} to stop, and are killed after {given}."),
            )
        }
        HarmKind::KilledAtTimeout => {
            let nodes = listed(&harm.nodes, max_nodes);
            (KilledPod, format!("Pods of {name} {are} killed when the drain of {nodes} times out."))
        }
        HarmKind::HoldOverridden => (
            KilledPod,
            format!("Pods of {name} {are} deleted, although they are marked not to be disrupted."),
        ),
        HarmKind::Preempted => {
            (KilledPod, format!("Pods of {name} {are} preempted by pods of a higher priority."))
        }
        HarmKind::RestartsWithNode => {
            (KilledPod, format!("Pods of {name} {are} back on the drained node when it restarts."))
        }
        HarmKind::JobInterrupted => {
            (KilledPod, format!("Job {name} has a running pod evicted, which loses its progress."))
        }
        HarmKind::JobFails => {
            (FailedJob, format!("Job {name} {fails}, because evictions use up its retries."))
        }
        HarmKind::BudgetOverridden => (
            WeakenedProtection,
            format!("Pods of {name} {are} deleted, although their PDB allows no eviction."),
        ),
        HarmKind::NodeNotDrained => (
            WeakenedProtection,
            format!("Node {name} is upgraded without a drain, so no PDB protects its pods."),
        ),
    };
    Approval {
        nodes: harm.nodes.clone(),
        certain: harm.certain,
        ..Approval::new(kind, Some(&harm.object), &harm.ownership, message)
    }
}

fn of_step(step: &Fix) -> Option<Approval> {
    let kind = match step.cost {
        _ if step.confirm.is_some() => ApprovalKind::Decision,
        // What a flag such as --force loses is listed object by object.
        Cost::DataLoss if step.setting.is_some() => return None,
        Cost::DataLoss => ApprovalKind::DataLoss,
        _ if step.weakens.is_some() || step.relaxes_budget => ApprovalKind::WeakenedProtection,
        Cost::Downtime => ApprovalKind::Downtime,
        Cost::Safe => return None,
    };
    let approval = Approval::new(kind, step.object.as_ref(), &step.ownership, step.title());
    Some(Approval { is_from_plan: true, ..approval })
}

/// By kind. Within each, what the plan itself causes comes first, and then the worst.
pub fn all(view: &View<'_>) -> Vec<Approval> {
    let mut approvals = Vec::new();
    if view.is_planned {
        approvals.extend(view.plan_steps().chain(&view.result.plan.settings).filter_map(of_step));
    }
    let deleted = view.harms.iter().filter(|harm| harm.kind == HarmKind::PodDeleted);
    let deleted: FxHashSet<&ObjectName> = deleted.map(|harm| &harm.object).collect();
    let down_anyway = view.result.roll.impact.iter().filter(|row| loses_service(row));
    let down_anyway: FxHashSet<&ObjectName> = down_anyway.map(|row| &row.object).collect();
    // A flag such as --timeout only lets the drains get as far as an outage that is due in any case.
    let is_wider = view.roll.request.width() > view.result.roll.request.width();
    let changes_workloads = is_wider || (view.is_planned && !view.result.plan.prepare.is_empty());
    // Every other workload depends on the cluster's DNS.
    for row in view.impact.iter().sorted_by_key(|row| !row.evidence.contains(&ExposureKind::Dns)) {
        if loses_service(row) && !deleted.contains(&row.object) {
            let is_from_plan = changes_workloads && !down_anyway.contains(&row.object);
            approvals.push(Approval { is_from_plan, ..downtime(row) });
        }
    }
    approvals.extend(view.harms.iter().map(|harm| of_harm(harm, view.list_limit(MAX_VOLUMES))));
    for row in
        view.impact.iter().filter(|row| !row.data_lost.is_empty() && !deleted.contains(&row.object))
    {
        approvals.push(data_loss(row, view.list_limit(MAX_VOLUMES)));
    }
    let order = |approval: &Approval| (approval.kind, !approval.is_from_plan, approval.is_scratch);
    approvals.into_iter().sorted_by_key(order).collect()
}
