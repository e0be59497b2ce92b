//! What an upgrade tool does around its drains. A profile chooses among these behaviours.

use schemars::JsonSchema;
use serde::Deserialize;

use super::options::Seconds;
use crate::objects::selector::Selector;
use crate::objects::{Amount, ObjectRef};

/// An upgrade in place restarts little more than the kubelet.
const SHORTEST_NODE_TIME: Seconds = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Procedure {
    /// The name of its profile.
    pub tool: Option<String>,
    /// The built-in profile that a user's own extends.
    pub based_on: Option<String>,
    /// Nodes drained together. A share is rounded down, to at least one.
    pub max_unavailable: Amount,
    /// Control plane nodes go first and one at a time, whatever `max_unavailable` says.
    pub control_plane_alone: bool,
    /// A node that is empty is upgraded at once, and does not wait for the rest of its batch.
    pub slides: bool,
    /// Any node of a pool may go first.
    pub picks_at_random: bool,
    /// All nodes are cordoned before the first drain and stay so, and each drain follows the last at once.
    pub keeps_cordoned: bool,
    /// It closes a node with this taint in place of a cordon, and leaves the pods that tolerate it.
    pub taint: Option<String>,
    /// It upgrades the control plane with `kubeadm upgrade`.
    pub runs_kubeadm: bool,
    /// One run takes the cluster through each minor version in turn.
    pub steps_through_minors: bool,
    pub gates: Vec<Gate>,
    pub stall: Option<Stall>,
    pub skips: Vec<Skip>,
    /// The annotation with which a node refuses to be upgraded.
    pub opt_out: Option<String>,
    /// The pods that it leaves on the node.
    pub spares: Vec<Selector>,
    /// The pods that it waits for, and does not evict.
    pub held_by: Vec<Holder>,
    /// It lists the node's pods again until there is none.
    pub evicts_again: bool,
    /// Pods with claims leave one after another.
    pub volumes_in_turn: bool,
    /// Further attempts after a failed one.
    pub retries: i64,
    pub retry_delay: Seconds,
    /// After the last attempt, a drain with `--disable-eviction`.
    pub fallback: Option<Fallback>,
    pub at_timeout: AtTimeout,
    pub afterwards: Afterwards,
    pub waits_for: WaitsFor,
    /// Between two batches, once the nodes are back.
    pub pause: Seconds,
    pub node_state: Option<NodeState>,
    pub surge: Surge,
    /// Replaces the grace period and skip-wait on an unreachable node.
    pub on_unreachable: Option<OnUnreachable>,
}

impl Default for Procedure {
    fn default() -> Self {
        Self {
            tool: None,
            based_on: None,
            max_unavailable: Amount::Count(1),
            control_plane_alone: false,
            slides: false,
            picks_at_random: false,
            keeps_cordoned: false,
            taint: None,
            runs_kubeadm: false,
            steps_through_minors: false,
            gates: Vec::new(),
            stall: None,
            skips: Vec::new(),
            opt_out: None,
            spares: Vec::new(),
            held_by: Vec::new(),
            evicts_again: false,
            volumes_in_turn: false,
            retries: 0,
            retry_delay: 0,
            fallback: None,
            at_timeout: AtTimeout::Fail,
            afterwards: Afterwards::Returns,
            waits_for: WaitsFor::Nothing,
            pause: 0,
            node_state: None,
            surge: Surge::default(),
            on_unreachable: None,
        }
    }
}

impl Procedure {
    /// The tool whose known ways it has.
    pub fn family(&self) -> Option<&str> {
        self.based_on.as_deref().or(self.tool.as_deref())
    }

    pub fn needs_new_nodes(&self) -> bool {
        self.afterwards == Afterwards::Replaced || self.surge.is_on()
    }

    pub fn has_gate(&self, gate: Gate) -> bool {
        self.gates.contains(&gate)
    }

    /// How soon the tool may go on after a drain, where nobody has said how long a node is out.
    pub fn shortest_node_time(&self) -> Seconds {
        let goes_on_at_once =
            self.afterwards == Afterwards::Replaced && self.waits_for == WaitsFor::Nothing;
        if goes_on_at_once || self.keeps_cordoned { 0 } else { SHORTEST_NODE_TIME }
    }
}

/// What the tool waits for before it starts on the next batch.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum WaitsFor {
    /// It upgrades a node that returns, and does not wait for one that is replaced.
    #[default]
    Nothing,
    /// The node is back, or a new one has joined.
    Node,
    /// Also the evicted pods of a system priority class.
    SystemPods,
    PodsOutsideKubeSystem,
    EvictedPods,
}

/// The annotation in which the tool keeps each node's state.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NodeState {
    pub annotation: String,
    /// Its value while the tool itself has the node out.
    pub updating: String,
    pub degraded: Vec<String>,
}

/// What must hold before the tool takes a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Gate {
    AllNodesReady,
    /// The pool's nodes, the control plane's, and all pods of a system priority are Ready.
    Validation,
    /// The pool has fewer nodes that are not Ready than it may take out.
    FewNodesUnready,
    /// Likewise, counting cordoned nodes and those under pressure. It takes none of them.
    FewNodesUnavailable,
    /// No other control plane node is cordoned.
    ControlPlaneOpen,
    /// No budget in the cluster is so strict that it can never allow an eviction.
    BudgetsSatisfiable,
    /// Each budget over the node's pods allows an eviction.
    BudgetsAllow,
    /// Each of the node's pods fits elsewhere.
    RoomElsewhere,
}

/// A setting or a state of the tool that keeps it from taking nodes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stall {
    pub kind: StallKind,
    pub object: ObjectRef,
    /// The setting as it is written, or who holds the lock.
    pub detail: String,
    pub is_certain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StallKind {
    Paused,
    PausedAtTimes,
    Locked,
    /// The tool runs in the cluster, and has no Ready pod.
    NotRunning,
}

/// When the tool does not drain a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Skip {
    NotReady,
    Cordoned,
    ControlPlane,
    SingleNode,
    NoWorkers,
    /// Its settings have no drain.
    DrainOff,
    /// Its settings leave the node out altogether.
    NotSelected,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Holder {
    /// Its value is `true`, or a duration from the pod's start.
    Annotation(String),
    Labels(Selector),
    /// It waits until such a pod is deleted, even a finished one. A DaemonSet's is passed over first.
    LabelsUntilGone(Selector),
}

impl Holder {
    pub fn text(&self) -> &str {
        match self {
            Self::Annotation(key) => key,
            Self::Labels(selector) | Self::LabelsUntilGone(selector) => &selector.text,
        }
    }
}

/// The nodes that join ahead of a drain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Surge {
    /// A share of the pool is rounded up.
    pub nodes: Option<Amount>,
    /// At least as many as are drained together.
    pub covers_batch: bool,
    /// It is the setting that says how many are drained together.
    pub sets_width: bool,
    pub per_zone: usize,
    /// Nothing puts a new node in the zone of the one that is drained.
    pub in_any_zone: bool,
    /// All old nodes of the pool are closed once the first new ones have joined.
    pub closes_old_nodes: bool,
    pub workers_only: bool,
}

impl Surge {
    #[cfg(test)]
    pub fn of(nodes: i64) -> Self {
        Self { nodes: Some(Amount::Count(nodes)), ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        self.covers_batch || self.per_zone > 0 || self.nodes.is_some_and(|nodes| nodes.of(1) > 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fallback {
    /// Over all its attempts. Zero means no limit.
    pub timeout: Seconds,
    pub grace_period: Option<Seconds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct OnUnreachable {
    pub grace_period: Seconds,
    pub skip_wait: Seconds,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum AtTimeout {
    /// The upgrade stops.
    #[default]
    Fail,
    /// The node is restarted or deleted with the pods that are still on it.
    Force,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Afterwards {
    /// The same node is uncordoned.
    #[default]
    Returns,
    /// Likewise, with a fresh system disk.
    Reimaged,
    /// A new node takes its place.
    Replaced,
}
