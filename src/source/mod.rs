//! Turns a live cluster or saved files into objects, with a record of what was not collected.

pub mod files;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod gaps;
mod limits;
pub mod live;
mod parse;
pub mod saved;

use crate::objects::{CustomKind, Kind, RawFields};

/// What a command needs beyond, or short of, the objects of a plain check.
#[derive(Default)]
pub struct Wanted {
    pub raw: RawFields,
    /// One for each kind.
    pub custom: Vec<CustomKind>,
    pub api_uses: bool,
    /// Nodes, pods and DaemonSets are enough.
    pub only_for_verify: bool,
}

impl Wanted {
    fn needs(&self, kind: Kind) -> bool {
        !self.only_for_verify || matches!(kind, Kind::Node | Kind::Pod | Kind::DaemonSet)
    }
}
