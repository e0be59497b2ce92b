//! A finding and its fixes, as a check's result has them: in names and commands.

use schemars::JsonSchema;
use serde::Serialize;

use super::Novelty;
use crate::assess::{ObjectName, Ownership};
use crate::drain::Chance;
use crate::objects::Version;
use crate::plan::{ConfigSnippet, ExtraNodes, Guard, Mark};
use crate::rules::{Cost, ReadinessCheck, Severity};
use crate::scenario::Setting;
use crate::scenario::options::Seconds;
use crate::source::manifests::Location;
use crate::text::{plain, sentence};

/// `report/json/` says what most of the fields mean.
pub struct Finding {
    pub id: String,
    pub rule: String,
    /// The first sentence of its rule's explanation.
    pub summary: String,
    pub explanation: String,
    pub severity: Severity,
    pub nodes: Vec<String>,
    pub moved_to: Vec<String>,
    pub seconds: Option<Seconds>,
    pub ownership: Ownership,
    pub objects: Vec<ObjectName>,
    /// The two parts of `message`. The second may be empty.
    pub title: String,
    pub why: String,
    /// What follows the number in the heading of several such findings.
    pub group_title: Option<String>,
    pub message: String,
    pub fixes: Vec<Fix>,
    pub advice: Vec<String>,
    /// The part of `advice` that says why the plan does not take some fix.
    pub objections: Vec<String>,
    pub evidence: Vec<String>,
    pub declare: Vec<ConfigSnippet>,
    pub waived: Option<String>,
    pub hidden: bool,
    pub assumption: bool,
    pub odds: Option<Odds>,
    /// How often it showed, where another search need not meet it.
    pub frequency: Option<Chance>,
    pub change: Option<Novelty>,
    pub location: Option<Location>,
    pub fails_gate: bool,
    /// It repeats an entry of `not_checked`.
    pub is_gap: bool,
    /// The impact table says the same.
    pub is_in_impact: bool,
    /// The entry of `checked` that it counts for.
    pub check: Option<ReadinessCheck>,
    /// The release before which it must be settled.
    pub due_before: Option<Version>,
}

impl Finding {
    /// A blocker or a risk that shows now, and that nobody has accepted.
    pub fn is_open(&self) -> bool {
        self.severity >= Severity::Risk && !self.hidden && self.waived.is_none()
    }
}

/// How likely a risk is that hangs on the scheduler, and what would remove it.
pub struct Odds {
    pub chance: Chance,
    /// Each resource with its amount, as Kubernetes writes quantities.
    pub lacking: Vec<(String, String)>,
    pub extra_nodes: Option<ExtraNodes>,
}

#[derive(Clone, Default)]
pub struct Fix {
    pub kind: FixKind,
    pub description: String,
    pub command: String,
    pub undo: Option<String>,
    pub cost: Cost,
    pub weakens: Option<String>,
    pub confirm: Option<String>,
    pub confirm_as: Option<String>,
    pub flag: Option<String>,
    pub last_resort: bool,
    pub in_plan: bool,
    /// It relaxes or deletes a PodDisruptionBudget.
    pub relaxes_budget: bool,
    pub caution: Option<String>,
    pub advice: Vec<String>,
    pub guard: Option<Guard>,
    pub mark: Option<Mark>,
    /// What it changes of the drain, if that is all that it does.
    pub setting: Option<Setting>,
    /// What a step of the plan changes, and whose that is.
    pub object: Option<ObjectName>,
    pub ownership: Ownership,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FixKind {
    /// A shell command that changes the cluster.
    #[default]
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

impl Fix {
    pub fn new(kind: FixKind, cost: Cost, description: &str, command: String) -> Self {
        Self { kind, cost, description: sentence(&plain(description)), command, ..Self::default() }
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
