//! The result of a check, which is also its JSON. Every text in it is one line without control
//! characters, so a renderer escapes only what its own format needs.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::{
    assumed::Assumed,
    gaps::Gap,
    gate::FailOn,
    impact::Impact,
    owners::{Ownership, View},
    resume::Resume,
    unrestored::Unrestored,
    waiver,
};
use crate::{
    drain::Verdict,
    plan::{Guard, Mark, Paste, config_lines},
    rules::{Cost, Severity},
    scenario::{Setting, options::Seconds},
};

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    #[schemars(extend("const" = 1))]
    pub schema_version: u32,
    /// The worst node's.
    pub verdict: Verdict,
    /// Whether the exit code is 0.
    pub go: bool,
    pub fail_on: FailOn,
    pub cluster: ClusterSummary,
    /// The drain that was assumed.
    pub drain: Drain,
    pub schedule: Schedule,
    /// In the order of the roll.
    pub nodes: Vec<Node>,
    #[serde(serialize_with = "shown")]
    pub findings: Vec<Finding>,
    /// Each workload that loses service or data, the worst first.
    #[serde(serialize_with = "shown")]
    pub impact: Vec<Impact>,
    /// Each declared or measured fact that the verdict rests on.
    #[serde(serialize_with = "shown")]
    pub assumed: Vec<Assumed>,
    pub waivers: Vec<waiver::Outcome>,
    pub not_checked: Vec<Gap>,
    pub plan: Plan,
    /// What the script of an earlier plan has changed, and nothing has restored.
    pub unrestored: Vec<Unrestored>,
    /// Null without `--resume`.
    pub resume: Option<Resume>,
    /// Null without `--what-if`.
    pub what_if: Option<super::WhatIf>,
    #[serde(skip)]
    pub view: View,
}

/// What belongs to a namespace or a team.
pub trait Owned {
    fn ownership(&self) -> &Ownership;

    fn is_shown(&self) -> bool {
        !self.ownership().is_left_out
    }
}

impl Owned for Finding {
    fn ownership(&self) -> &Ownership {
        &self.ownership
    }
}

impl Owned for Impact {
    fn ownership(&self) -> &Ownership {
        &self.ownership
    }
}

impl Owned for Assumed {
    fn ownership(&self) -> &Ownership {
        &self.ownership
    }
}

impl Owned for Fix {
    fn ownership(&self) -> &Ownership {
        &self.ownership
    }
}

fn shown<T: Owned + Serialize, S: Serializer>(all: &[T], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(all.iter().filter(|own| own.is_shown()))
}

fn as_config_lines<S: Serializer>(pastes: &[Paste], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(config_lines(pastes.iter(), usize::MAX))
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ClusterSummary {
    pub context: Option<String>,
    /// That of its kube-system namespace. The plan's script compares it with the cluster that it reaches.
    pub uid: Option<String>,
    pub version: Option<String>,
    pub taken_at: String,
    pub nodes: usize,
    pub pods: usize,
    #[serde(skip)]
    pub taken_at_seconds: i64,
    /// Any one of these uids shows that a cluster is this one.
    #[serde(skip)]
    pub known_uids: Vec<String>,
    /// Prints those of the cluster that the commands would reach.
    #[serde(skip)]
    pub uid_command: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Drain {
    pub command: String,
    pub flags: Vec<String>,
    pub profile: Option<String>,
    pub max_unavailable: usize,
    pub keep_cordoned: bool,
    pub attempts: i64,
    /// For one node, over all attempts. Null for no limit.
    pub limit_seconds: Option<Seconds>,
    pub to_version: Option<String>,
    /// `--window`.
    pub window_seconds: Option<Seconds>,
    /// Where no drain was described, and the check went by the tool that the nodes show: the nodes
    /// that plain `kubectl drain` would not drain. Null otherwise.
    pub blocked_for_kubectl: Option<Vec<String>>,
    #[serde(skip)]
    pub pod_selector: String,
    #[serde(skip)]
    pub has_fixed_batches: bool,
    #[serde(skip)]
    pub proposes_batches: bool,
    /// The nodes that one tool drains alike. Empty for plain kubectl. Where they differ, the other
    /// fields are those of the largest.
    pub pools: Vec<Pool>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Pool {
    /// Empty where the tool has no name for it.
    pub name: String,
    /// Null for plain kubectl.
    pub profile: Option<String>,
    /// Under `--profile auto`, what showed the tool.
    pub recognised_by: Option<String>,
    /// The object that its settings were read from.
    pub settings: Option<String>,
    pub nodes: Vec<String>,
    pub flags: Vec<String>,
    pub max_unavailable: usize,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Bounds {
    pub at_least: Seconds,
    /// Null where it may never finish.
    pub at_most: Option<Seconds>,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct NodeCounts {
    pub at_least: usize,
    pub at_most: usize,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Schedule {
    /// All batches, one after another.
    pub seconds: Bounds,
    /// With the time that nodes are out after their drains. Null where that is unknown.
    pub upgrade_seconds: Option<Bounds>,
    /// How many nodes are done when the window ends. Null without `--window`.
    pub nodes_in_window: Option<NodeCounts>,
    /// The smallest timeout at which every node drains. Null where none does.
    pub safe_timeout_seconds: Option<Seconds>,
    /// The largest width at which the roll is a go, as it is at every smaller one that was tried. It
    /// takes no two control plane nodes together. Null where there is none.
    pub safe_max_unavailable: Option<usize>,
    /// The smaller widths that were tried, where that is not all of them.
    pub widths_tried: Option<Vec<usize>>,
    /// The same for the workers alone. Null unless the control plane is what limits the width.
    pub safe_worker_max_unavailable: Option<usize>,
    /// The smaller widths that were tried for the workers alone, where that is not all of them.
    pub worker_widths_tried: Option<Vec<usize>>,
    /// The `-l` that selects those workers. Null where the nodes were named, or come from an inventory.
    pub worker_selector: Option<String>,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub verdict: Verdict,
    /// Counted from 1.
    pub batch: usize,
    pub seconds: Bounds,
    /// When its drain gives up, over all attempts. Null for never.
    pub limit_seconds: Option<Seconds>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    pub name: String,
    #[serde(flatten)]
    pub outcome: Outcome,
    /// Before any rule raised it.
    pub drain_verdict: Verdict,
    /// How many runs of the roll that rests on.
    pub runs: usize,
    pub after_plan: Outcome,
    /// How long it is out after its drain, from `--node-time` or as measured. Null where that is unknown.
    pub out_seconds: Option<Bounds>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, JsonSchema)]
pub struct Object {
    pub kind: String,
    pub namespace: String,
    pub name: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    /// The cause's identity. It is the same in the next check, also after pods were replaced.
    pub id: String,
    pub rule: String,
    pub severity: Severity,
    /// Empty where it concerns the whole cluster.
    pub nodes: Vec<String>,
    /// Those of them that hold none of its pods now. The simulation moved one there.
    pub moved_to: Vec<String>,
    /// How long its pods may need to go, where time is what is lacking.
    pub seconds: Option<Seconds>,
    #[serde(flatten)]
    pub ownership: Ownership,
    /// The root cause first.
    pub objects: Vec<Object>,
    pub message: String,
    /// Least harmful first.
    pub fixes: Vec<Fix>,
    /// What to do where no command can.
    pub advice: Vec<String>,
    /// What the snapshot and recorded drains show of the unknown that it hangs on.
    pub evidence: Vec<String>,
    /// The lines of a config file with which its owner can settle that unknown.
    #[serde(serialize_with = "as_config_lines")]
    #[schemars(with = "Vec<String>")]
    pub declare: Vec<Paste>,
    /// The waiver's reason.
    pub waived: Option<String>,
    /// It shows only once another finding is fixed. Its fixes start from there.
    pub hidden: bool,
    /// It is a notice of something that the verdict counts on.
    pub assumption: bool,
    /// For a risk that hangs on the scheduler.
    pub chance: Option<Chance>,
    /// Whether `--what-if` brought it. Null without that option.
    pub change: Option<super::Novelty>,
    /// The manifest that added or worsened it.
    pub location: Option<crate::source::manifests::Location>,
    #[serde(skip)]
    pub summary: String,
    #[serde(skip)]
    pub fails_gate: bool,
    /// It repeats an entry of `not_checked`.
    #[serde(skip)]
    pub is_gap: bool,
    /// The impact table says the same.
    #[serde(skip)]
    pub is_in_impact: bool,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Chance {
    /// The runs that follow the scheduler's scores, and steer nothing.
    pub runs: usize,
    pub failed_runs: usize,
    /// What the node that came nearest to taking the pod lacked, at the most.
    pub lacking: Vec<Lacking>,
    /// With these, no run met it.
    pub extra_nodes: Option<ExtraNodes>,
}

#[derive(Serialize, JsonSchema)]
pub struct Lacking {
    pub resource: String,
    /// As Kubernetes writes quantities.
    pub amount: String,
}

#[derive(Serialize, JsonSchema)]
pub struct ExtraNodes {
    pub count: usize,
    pub like: String,
}

#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Fix {
    pub description: String,
    pub command: String,
    pub undo: Option<String>,
    pub cost: Cost,
    /// The protection that it lowers until it is undone.
    pub weakens: Option<String>,
    /// The question that a person must answer before it runs.
    pub confirm: Option<String>,
    /// The value of the script's `--confirm` that answers it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confirm_as: Option<String>,
    /// For the kind `drain`: the one option that it adds or changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flag: Option<String>,
    /// The plan never takes it. The finding's advice says why.
    pub last_resort: bool,
    pub caution: Option<String>,
    /// What is better than a step of the plan.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub advice: Vec<String>,
    pub kind: FixKind,
    #[serde(skip)]
    pub guard: Option<Guard>,
    #[serde(skip)]
    pub mark: Option<Mark>,
    /// What it changes of the drain, if that is all that it does.
    #[serde(skip)]
    pub setting: Option<Setting>,
    /// Of a step of the plan.
    #[serde(skip)]
    pub ownership: Ownership,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FixKind {
    /// A shell command that changes the cluster.
    Change,
    /// A shell command that waits for a change to take effect.
    Wait,
    /// The drain itself, with other flags.
    Drain,
    /// What to set in the upgrade tool, in its own terms.
    Setting,
    /// A rule's own shell command, which was not simulated.
    Unverified,
    /// What to change in a manifest, in words.
    Edit,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// Whether every node drains after it.
    pub complete: bool,
    /// Each runs under `bash -c`, in order, in one folder.
    pub prepare: Vec<Fix>,
    /// The changes to the drain, which the plan's flags and width already hold.
    pub settings: Vec<Fix>,
    /// Complete, for `kubectl drain` and for this tool.
    pub flags: Vec<String>,
    pub max_unavailable: usize,
    pub restore: Vec<Restore>,
    pub unresolved: Vec<Unresolved>,
    pub schedule: Schedule,
    /// The impact once the plan is carried out. Null where that is the same as without it.
    pub impact: Option<Vec<Impact>>,
    /// The nodes that go together, in order. Under `--propose-batches`, the shortest roll that was found.
    pub batches: Vec<Vec<String>>,
    /// How to run proposed or given batches. Null for others, and for those that do not drain.
    pub run: Option<super::Next>,
    /// How a command for this cluster starts.
    #[serde(skip)]
    pub kubectl: String,
    /// Null without `--propose-batches`, and where no order was found that is a go.
    pub proposal: Option<super::Proposal>,
    /// The nodes of each window, where the roll may not fit one. Empty otherwise, and where not even one batch fits.
    pub windows: Vec<Vec<String>>,
    /// The roll keeps the batches that were given.
    #[serde(skip)]
    pub keeps_batches: bool,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Restore {
    pub description: String,
    pub command: String,
    #[serde(skip)]
    pub guard: Option<Guard>,
    #[serde(skip)]
    pub mark: Option<Mark>,
    #[serde(skip)]
    pub ownership: Ownership,
}

#[derive(Serialize, JsonSchema)]
pub struct Unresolved {
    pub id: String,
    pub rule: String,
    pub message: String,
    pub advice: Vec<String>,
    #[serde(skip)]
    pub ownership: Ownership,
}

impl Fix {
    pub(super) fn new(kind: FixKind, cost: Cost, description: &str, command: String) -> Self {
        let description = crate::text::plain(description).into();
        Self {
            description,
            command,
            undo: None,
            cost,
            weakens: None,
            confirm: None,
            confirm_as: None,
            flag: None,
            last_resort: false,
            caution: None,
            advice: Vec::new(),
            kind,
            guard: None,
            mark: None,
            setting: None,
            ownership: Ownership::default(),
        }
    }

    /// Somebody has to agree to it.
    pub fn needs_approval(&self) -> bool {
        self.cost != Cost::Safe || self.weakens.is_some() || self.confirm.is_some()
    }

    /// What people get to copy. For a change to the drain that is the flag: the command would
    /// start a real drain, and without the plan's other flags.
    pub fn to_copy(&self) -> &str {
        self.flag.as_deref().unwrap_or(&self.command)
    }
}
