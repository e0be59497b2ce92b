//! The tools' settings that live in the cluster.

mod kured;
mod machine_config;
mod node_pools;
mod plans;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::objects::{Gap, Node, ObjectRef, Objects};
use crate::scenario::autoscaling::karpenter;
use crate::scenario::options::{DrainOptions, Skip, Stall, StallKind};
use crate::source::Wanted;

pub use plans::selected as selected_by_plans;

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Settings {
    Kured,
    MachineConfigPools,
    NodePools,
    Plans,
}

/// The nodes that have the same settings.
#[derive(Clone)]
pub struct PoolShare<'o> {
    pub name: String,
    pub nodes: Vec<&'o Node>,
    pub options: DrainOptions,
    pub source: Option<ObjectRef>,
    /// Other settings by which the tool drains these nodes too.
    pub unchecked: Vec<ObjectRef>,
}

impl<'o> PoolShare<'o> {
    pub fn new(name: &str, nodes: Vec<&'o Node>, options: DrainOptions) -> Self {
        Self { name: name.into(), nodes, options, source: None, unchecked: Vec::new() }
    }

    pub fn is_drained(&self) -> bool {
        !self
            .options
            .procedure
            .skips
            .iter()
            .any(|skip| matches!(skip, Skip::DrainOff | Skip::NotSelected))
    }

    fn stall(&mut self, kind: StallKind, detail: impl Into<String>, is_certain: bool) {
        let stall = |object| Stall { kind, object, detail: detail.into(), is_certain };
        self.options.procedure.stall = self.source.clone().map(stall);
    }
}

impl Settings {
    pub fn wanted(self) -> Wanted {
        match self {
            Self::Kured => kured::wanted(),
            Self::MachineConfigPools => machine_config::wanted(),
            Self::NodePools => node_pools::wanted(),
            Self::Plans => plans::wanted(),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Kured => "kured's DaemonSet",
            Self::MachineConfigPools => "MachineConfigPools",
            Self::NodePools => "NodePools and NodeClaims",
            Self::Plans => "Plans",
        }
    }

    /// Splits nodes that have the profile's defaults by the settings that each has here.
    pub fn apply<'o>(self, objects: &'o Objects, all: PoolShare<'o>) -> Vec<PoolShare<'o>> {
        match self {
            Self::Kured => kured::apply(objects, all),
            Self::MachineConfigPools => machine_config::apply(objects, &all),
            Self::NodePools => node_pools::apply(objects, all),
            Self::Plans => plans::apply(objects, all),
        }
    }

    pub fn gap(self, objects: &Objects, tool: &str) -> Option<Gap> {
        let kind = match self {
            Self::Kured => return kured::gap(objects),
            Self::MachineConfigPools => machine_config::pools(),
            Self::NodePools => karpenter::node_pools(),
            Self::Plans => plans::plans(),
        };
        let message =
            format!("no {} were read, so the defaults of {tool} are assumed", kind.resource);
        objects.of_custom_kind(&kind).next().is_none().then(|| Gap::unread(&kind.resource, message))
    }
}
