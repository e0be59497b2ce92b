//! The cluster's release, and the faults that only some releases have.

use super::{Certainty, Cluster};
use crate::objects::{Objects, Release, Version};

#[derive(Clone, Copy)]
pub enum KnownBug {
    /// While a Job backs off and has a Ready pod, its controller removes no finalizer.
    /// Upstream: kubernetes#139428, fixed by kubernetes#139457.
    JobKeepsFinalizers,
    /// A deleted pod wakes a Pending one only if it matches all of that one's anti-affinity terms.
    /// Upstream: Anti-affinity: fixed by kubernetes#139161. Affinity: kubernetes#141354.
    SchedulerOversleeps,
}

/// The API server's version and patch number, or else the newest kubelet's.
pub fn of(objects: &Objects) -> Option<Release> {
    let kubelets = objects.nodes.iter().filter_map(|node| node.release());
    objects.origin.server_version.as_deref().and_then(Release::parse).or_else(|| kubelets.max())
}

impl Cluster<'_> {
    pub fn is_older_than(&self, minor: u32) -> bool {
        self.version.is_some_and(|version| version < Version { major: 1, minor })
    }

    /// The control plane is upgraded first, so the drains run under the target's rules.
    pub fn version_in_roll(&self) -> Option<Version> {
        self.version.map(|now| self.scenario.request.target.map_or(now, |target| target.max(now)))
    }

    /// For a rule that this release makes stricter. One that it relaxes may come too late for the first drain.
    pub fn reaches(&self, minor: u32) -> bool {
        self.version_in_roll().is_none_or(|version| version >= Version { major: 1, minor })
    }

    /// Where only one of the two releases has it, it depends on which runs at the time.
    pub fn has_bug(&self, bug: KnownBug) -> Option<Certainty> {
        let now = bug.affects(self.version?.minor, self.patch);
        let Some(target) = self.version_in_roll().filter(|target| Some(*target) != self.version)
        else {
            return now;
        };
        let later = bug.affects(target.minor, None);
        now.min(later).or(now.max(later).map(|_| Certainty::Possible))
    }
}

impl KnownBug {
    /// Both came with 1.32, and are recorded on 1.34.3. Later patch releases may have the cure.
    fn affects(self, minor: u32, patch: Option<u32>) -> Option<Certainty> {
        let last_in_doubt = match self {
            Self::JobKeepsFinalizers => 36,
            Self::SchedulerOversleeps => 35,
        };
        match (minor, patch) {
            (32 | 33, _) | (34, Some(..=3)) => Some(Certainty::Sure),
            (minor, _) => (34..=last_in_doubt).contains(&minor).then_some(Certainty::Possible),
        }
    }
}
