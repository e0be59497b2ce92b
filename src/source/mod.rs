//! Turns a live cluster or saved files into objects, with a record of what was not collected.

pub mod files;
#[cfg(any(feature = "fuzzing", test))]
pub mod fuzz;
pub mod gaps;
mod limits;
pub mod live;
pub mod losses;
pub mod manifests;
mod parse;
mod references;
pub mod saved;

use crate::objects::{CustomKind, Kind, RawFields, RetainedFields};

/// What a command needs beyond, or short of, the objects of a plain check.
#[derive(Clone, Default)]
pub struct Wanted {
    pub raw: RawFields,
    /// One for each kind.
    pub custom: Vec<CustomKind>,
    pub retained: RetainedFields,
    /// What only the check of a target version needs: old APIs in use, and components' ConfigMaps.
    pub for_target: bool,
    /// Helm's Secrets, which a live cluster is not asked for otherwise.
    pub helm_releases: bool,
    /// The names of ConfigMaps and Secrets, which a live cluster is not asked for otherwise.
    pub references: bool,
    /// Who set each object's fields, which only `--what-if` needs.
    pub field_ownership: bool,
    /// Nodes, pods and DaemonSets are enough.
    pub only_for_verify: bool,
}

impl Wanted {
    /// Takes in the custom resources and retained fields of another.
    pub fn add(&mut self, other: Self) {
        self.custom = CustomKind::merged([std::mem::take(&mut self.custom), other.custom].concat());
        self.retained.add(other.retained);
    }
    /// The custom resources and ConfigMaps, as a gap names them.
    pub fn resources(&self) -> Vec<String> {
        let config_maps = self.retained.config_maps.iter().map(|map| map.resource());
        self.custom.iter().map(|kind| kind.resource.clone()).chain(config_maps).collect()
    }

    fn needs(&self, kind: Kind) -> bool {
        match self.only_for_verify {
            true => matches!(kind, Kind::Node | Kind::Pod | Kind::DaemonSet),
            false => self.references || !kind.is_confidential(),
        }
    }
}
