//! The drain to predict: kubectl's flags, and how the upgrade tool runs them.

pub use super::procedure::*;
use crate::objects::Amount;

pub type Seconds = i64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DrainOptions {
    pub flags: Flags,
    pub procedure: Procedure,
    pub allowances: Allowances,
}

impl DrainOptions {
    /// For nodes that are cordoned together by now, whatever the tool would do with such nodes.
    pub fn once_cordoned(self) -> Self {
        let own = self.procedure;
        let procedure = Procedure {
            tool: own.tool,
            based_on: own.based_on,
            taint: own.taint,
            spares: own.spares,
            retries: own.retries,
            retry_delay: own.retry_delay,
            fallback: own.fallback,
            at_timeout: own.at_timeout,
            max_unavailable: Amount::Percent(100),
            ..Procedure::default()
        };
        Self { procedure, ..self }
    }
}

/// The flags of `kubectl drain`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flags {
    /// For one attempt on one node. Zero means no limit.
    pub timeout: Seconds,
    /// Replaces each pod's own grace period.
    pub grace_period: Option<Seconds>,
    pub force: bool,
    pub ignore_daemonsets: bool,
    pub delete_emptydir_data: bool,
    pub disable_eviction: bool,
    pub pod_selector: String,
    /// Zero means off.
    pub skip_wait: Seconds,
}

impl Default for Flags {
    fn default() -> Self {
        Self {
            timeout: 0,
            grace_period: None,
            force: false,
            ignore_daemonsets: true,
            delete_emptydir_data: false,
            disable_eviction: false,
            pod_selector: String::new(),
            skip_wait: 0,
        }
    }
}

impl Flags {
    /// Without a node's name.
    pub fn command(&self) -> String {
        format!("kubectl drain {}", crate::text::command(self.words()))
    }
    /// As both `kubectl drain` and this tool take them.
    pub fn words(&self) -> Vec<String> {
        let switch = |is_on: bool, flag: &str| is_on.then(|| flag.to_string());
        let words = [
            Some(format!(
                "--ignore-daemonsets{}",
                if self.ignore_daemonsets { "" } else { "=false" }
            )),
            switch(self.force, "--force"),
            switch(self.delete_emptydir_data, "--delete-emptydir-data"),
            switch(self.disable_eviction, "--disable-eviction"),
            (!self.pod_selector.is_empty())
                .then(|| format!("--pod-selector={}", self.pod_selector)),
            self.grace_period.map(|seconds| format!("--grace-period={seconds}")),
            (self.skip_wait > 0)
                .then(|| format!("--skip-wait-for-delete-timeout={}", self.skip_wait)),
            (self.timeout > 0)
                .then(|| format!("--timeout={}", crate::duration::format(self.timeout))),
        ];
        words.into_iter().flatten().collect()
    }
}

/// Time that no API object shows, added to the upper bound only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowances {
    /// From a container's exit until the kubelet deletes the pod.
    pub teardown: Seconds,
    /// To unmount a persistent volume.
    pub volume_release: Seconds,
    /// To move a persistent volume to the replacement's node.
    pub volume_attach: Seconds,
    /// To create and schedule a replacement, on top of what its siblings took to start.
    pub start_margin: Seconds,
    /// To start a pod when no sibling shows how long that takes.
    pub unknown_start: Seconds,
    /// Until a new or restarted node is Ready.
    pub node_start: Seconds,
}

impl Default for Allowances {
    fn default() -> Self {
        Self {
            teardown: 2,
            volume_release: 15,
            volume_attach: 10,
            start_margin: 2,
            unknown_start: 30,
            node_start: 300,
        }
    }
}
