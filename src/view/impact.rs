//! The impact table in words.

use itertools::Itertools;

use crate::assess::{Impact, VolumeKind};
use crate::cluster::exposure::ExposureKind;
use crate::drain::{Bounds, Recovery};
use crate::duration;
use crate::text::{joined, listed};

pub const COLUMNS: [&str; 6] = [
    "Workload",
    "Ready pods at worst",
    "How long",
    "During the drain of",
    "Why it matters",
    "Data lost",
];

impl ExposureKind {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Dns => "cluster DNS",
            Self::Ingress => "behind an Ingress",
            Self::LoadBalancer => "behind a load balancer",
            Self::NodePort => "behind a NodePort",
            Self::State => "stateful",
            Self::Webhook => "admission webhook",
            Self::Service => "serves traffic",
            Self::Pdb => "has a PDB",
        }
    }
}

/// Such as `for about 10s (at most 40s)`.
fn for_how_long(seconds: Bounds) -> String {
    let [typical, at_most] =
        [seconds.typical, seconds.at_most].map(|time| time.map(duration::rounded));
    match (typical, at_most) {
        (_, None) => "for an unknown time".into(),
        (Some(typical), Some(at_most)) if typical != at_most => {
            format!("for about {typical} (at most {at_most})")
        }
        (_, Some(at_most)) => format!("for up to {at_most}"),
    }
}

impl Impact {
    /// It completes "is down". A pod that has moved may be evicted again.
    pub(super) fn length(&self) -> String {
        match self.times {
            2.. if self.recovery < Recovery::LaterNodes => {
                format!("up to {} times, each {}", self.times, self.length_of_one())
            }
            _ => self.length_of_one(),
        }
    }

    fn length_of_one(&self) -> String {
        let at_worst = if self.best_recovery < self.recovery { " at worst" } else { "" };
        match self.recovery {
            Recovery::Never => format!("permanently{at_worst}"),
            Recovery::LaterNodes => format!("until later nodes are upgraded{at_worst}"),
            Recovery::OwnNode if !self.includes_node_time => {
                format!("until its node is upgraded{at_worst}")
            }
            Recovery::OwnNode | Recovery::Replacement => for_how_long(self.seconds),
        }
    }

    pub(super) fn data(&self, max: usize) -> String {
        let mut parts = Vec::new();
        for (kind, noun, remark) in [
            (VolumeKind::Local, "local volume", ""),
            (VolumeKind::Data, "emptyDir", ""),
            (VolumeKind::Scratch, "emptyDir", " (probably scratch space)"),
        ] {
            let volumes = self.data_lost.iter().filter(|(lost, _)| *lost == kind);
            let names = volumes.map(|(_, name)| format!("\"{name}\"")).collect_vec();
            if !names.is_empty() {
                parts.push(format!("{noun} {}{remark}", listed(&names, max)));
            }
        }
        joined(&parts)
    }

    /// For `COLUMNS`.
    pub fn cells(&self, max: usize) -> [String; 6] {
        let quorum = if self.loses_quorum && !self.is_down() { ", no quorum" } else { "" };
        let length = if self.times == 0 { String::new() } else { self.length() };
        [
            self.object.path(),
            format!("{} of {}{quorum}", self.fewest_ready, self.usual_ready),
            length,
            listed(&self.nodes, max),
            self.evidence.iter().map(|evidence| evidence.words()).join(", "),
            self.data(max),
        ]
    }
}
