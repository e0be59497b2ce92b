//! The commands with which an upgrade tool resumes, or follows given batches.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::placeholders::split_option;
use super::{Hosts, Profile};
use crate::objects::{Objects, find};
use crate::text::quoted;

/// Upstream: ansible/ansible lib/ansible/config/base.yml, DEFAULT_FORKS.
const ANSIBLE_FORKS: usize = 5;

/// In each command, these words stand for something:
///
/// - `{hosts}`: the hosts of this run, by their names in the inventory.
/// - `{addresses}`: their nodes' addresses. `{address}` is the first alone.
/// - `{count}`: how many go at a time. `{forks}` is Ansible's option for so many, where it needs one.
/// - `{inventory}`: the inventory's path.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct ResumeCommands {
    pub done_by: DoneBy,
    commands: Vec<String>,
    /// What the tool runs from the control plane after the last node, if it leaves those hosts out.
    last: Option<String>,
    pub note: Option<String>,
}

/// What shows that the tool has finished with a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum DoneBy {
    /// The version of its kubelet, and of its control plane components if it has any.
    #[default]
    Kubelet,
    /// The tool has more to do after it restarts the kubelet, and ends with the uncordon.
    KubeletAndUncordon,
    OsImage,
    Nothing,
}

/// How the tool upgrades batches of the user's choice.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct BatchCommands {
    /// In place of a command for each of its nodes.
    control_plane: Option<String>,
    /// What `{hosts}` stands for in that command. The default is the control plane's hosts.
    control_plane_group: Option<String>,
    each: String,
    pub note: Option<String>,
}

/// What must come before a run that is limited to some hosts.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LimitCommands {
    always: Option<String>,
    /// Upgrades etcd on all its hosts, and drains none of them.
    etcd: Option<String>,
}

impl ResumeCommands {
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.commands.iter().chain(&self.last).map(String::as_str)
    }
}

impl BatchCommands {
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.control_plane.iter().chain([&self.each]).map(String::as_str)
    }
}

impl LimitCommands {
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.always.iter().chain(&self.etcd).map(String::as_str)
    }
}

/// What is known of the hosts that a command names.
pub struct CommandContext<'a> {
    pub objects: &'a Objects,
    pub inventory: Option<&'a Hosts>,
}

pub(super) fn forks_option(count: usize) -> String {
    if count > ANSIBLE_FORKS { format!("--forks {count}") } else { String::new() }
}

#[derive(Default)]
struct Values {
    hosts: Vec<String>,
    addresses: Vec<String>,
    count: usize,
}

type WordFilling = fn(&Values, Option<&Hosts>) -> String;

/// The placeholders that are a word of their own, and what each stands for.
const WHOLE_WORDS: [(&str, WordFilling); 5] = [
    ("{hosts}", |values, _| quoted(&values.hosts.join(","))),
    ("{addresses}", |values, _| quoted(&values.addresses.join(","))),
    ("{address}", |values, _| quoted(values.addresses.first().map_or("", String::as_str))),
    ("{inventory}", |_, hosts| hosts.map_or("INVENTORY".into(), |hosts| quoted(&hosts.inventory))),
    ("{forks}", |values, _| forks_option(values.count)),
];
/// This one may be part of a word too.
pub(super) const COUNT: &str = "{count}";

pub(super) fn placeholders() -> Vec<&'static str> {
    WHOLE_WORDS.iter().map(|(placeholder, _)| *placeholder).chain([COUNT]).collect()
}

fn filled(command: &str, values: &Values, inventory: Option<&Hosts>) -> String {
    let value_of = |word: &str| match WHOLE_WORDS.iter().find(|(known, _)| *known == word) {
        Some((_, filling)) => filling(values, inventory),
        None => word.replace(COUNT, &values.count.to_string()),
    };
    let fill = |word: &str| {
        let (option, value) = split_option(word);
        format!("{option}{}", value_of(value))
    };
    command.split(' ').map(fill).filter(|word| !word.is_empty()).join(" ")
}

impl CommandContext<'_> {
    /// The values for each run, which upgrades these nodes together.
    fn values_of(&self, runs: &[Vec<&str>]) -> Vec<Values> {
        let names = self.inventory.iter().flat_map(|hosts| &hosts.names);
        let host_of: FxHashMap<&str, &str> = names.map(|(host, node)| (&**node, &**host)).collect();
        let address_of = |name: &&str| {
            let node = find(&self.objects.nodes, "", name);
            node.and_then(|node| node.address()).unwrap_or(name).to_string()
        };
        let values = |nodes: &Vec<&str>| Values {
            hosts: nodes.iter().map(|node| host_of.get(node).unwrap_or(node).to_string()).collect(),
            addresses: nodes.iter().map(address_of).collect(),
            count: nodes.len(),
        };
        runs.iter().map(values).collect()
    }

    /// No object of the cluster shows how far these have come, and a second run does them no harm.
    fn etcd_only_hosts(&self) -> &[String] {
        self.inventory.map_or(&[], |hosts| &hosts.etcd_only)
    }
}

impl Profile {
    pub fn done_by(&self) -> DoneBy {
        self.file.resume.done_by
    }

    pub fn has_own_resume_commands(&self) -> bool {
        self.file.extends.is_some() && !self.file.resume.commands.is_empty()
    }

    pub fn resume_note(&self) -> Option<&str> {
        self.file.resume.note.as_deref()
    }

    pub fn last_command(&self, inventory: Option<&Hosts>) -> Option<String> {
        Some(filled(self.file.resume.last.as_ref()?, &Values::default(), inventory))
    }

    fn before_limit(&self, needs_etcd: bool, inventory: Option<&Hosts>) -> Vec<String> {
        let LimitCommands { always, etcd } = &self.file.before_limit;
        let commands = always.iter().chain(etcd.iter().filter(|_| needs_etcd));
        commands.map(|command| filled(command, &Values::default(), inventory)).collect()
    }

    /// The commands that upgrade these nodes, `count` at a time. Empty where the tool goes on by itself.
    pub fn resume_commands(
        &self,
        nodes: Vec<&str>,
        count: usize,
        context: &CommandContext<'_>,
    ) -> Vec<String> {
        let control_plane = context.objects.nodes.iter().filter(|node| node.is_control_plane());
        let mut control_plane = control_plane.map(|node| node.metadata.name.as_str()).collect_vec();
        if let Some(inventory) = context.inventory {
            control_plane = inventory.control_plane.iter().map(String::as_str).collect();
        }
        let left = control_plane.iter().filter(|node| nodes.contains(node)).count();
        // etcd is upgraded ahead of the control plane. Without an inventory its hosts are unknown.
        let mut commands =
            self.before_limit(left > 0 && context.inventory.is_none(), context.inventory);
        for mut values in context.values_of(&[nodes]) {
            values.hosts.extend_from_slice(context.etcd_only_hosts());
            values.count = count;
            let runs = self.file.resume.commands.iter();
            commands.extend(runs.map(|command| filled(command, &values, context.inventory)));
        }
        if left == 0 || left < control_plane.len() {
            commands.extend(self.last_command(context.inventory));
        }
        commands
    }

    /// The commands that upgrade these batches, and a note. `None` where the tool cannot be told
    /// which nodes go together.
    pub fn batch_commands(
        &self,
        control_plane: &[&str],
        workers: &[Vec<&str>],
        context: &CommandContext<'_>,
    ) -> Option<(Vec<String>, Option<String>)> {
        let (batches, inventory) = (self.file.batches.as_ref()?, context.inventory);
        // A run that names a worker drains it, so etcd on a worker needs a run of its own.
        let may_have_etcd_elsewhere = inventory.is_none_or(|hosts| hosts.has_etcd_on_workers);
        let mut commands =
            self.before_limit(!control_plane.is_empty() && may_have_etcd_elsewhere, inventory);
        let mut runs = workers.to_vec();
        match batches.control_plane.as_ref().filter(|_| !control_plane.is_empty()) {
            Some(command) => {
                let mut hosts = match &batches.control_plane_group {
                    Some(group) => vec![group.clone()],
                    None => context.values_of(&[control_plane.to_vec()]).remove(0).hosts,
                };
                hosts.extend_from_slice(context.etcd_only_hosts());
                commands.push(filled(command, &Values { hosts, ..Values::default() }, inventory));
            }
            None => _ = runs.splice(..0, control_plane.iter().map(|node| vec![*node])),
        }
        for values in context.values_of(&runs) {
            commands.push(filled(&batches.each, &values, inventory));
        }
        Some((commands, batches.note.clone()))
    }
}
