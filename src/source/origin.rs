//! Where objects came from, and what was and was not collected.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Kind, objects::Time};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// The kubeconfig context that the objects were read through, where that is known.
    pub context: Option<String>,
    /// Such as `v1.34.3`.
    pub server_version: Option<String>,
    /// When the cluster was read, or else the newest timestamp in it.
    pub taken_at: Time,
    /// Kinds known to be complete, so that an object's absence means that it does not exist.
    pub collected: BTreeSet<Kind>,
    pub gaps: Vec<Gap>,
    /// Written by `drain-preflight snapshot`, which drops the fields that built-in rules never read.
    pub is_reduced: bool,
}

/// Something that was not read, which every report must mention.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Gap {
    pub kinds: Vec<Kind>,
    pub certainty: GapCertainty,
    /// One sentence that names what is missing, and why.
    pub message: String,
    /// The command that fetches it.
    pub command: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum GapCertainty {
    /// An essential part is missing, and `--allow-missing` said to go on.
    Allowed,
    /// A lesser kind was forbidden, or the format never holds it.
    Missing,
    /// A plain list has none, and cannot show whether they were asked for.
    Unclear,
}
