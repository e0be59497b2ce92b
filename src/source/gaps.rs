//! Says what was not read, and stops where that is essential.

use anyhow::{Result, bail};
use itertools::Itertools;

use super::{Wanted, losses};
use crate::objects::{Gap, GapCertainty, Kind, Objects};

pub const TAKE_SNAPSHOT: &str = "drain-preflight snapshot cluster.json";

const MANIFESTS: &str = "manifests";

impl Gap {
    /// Stands only if `--allow-missing` names the kind.
    pub(super) fn essential(kind: Kind, message: String, command: String) -> Self {
        let certainty = GapCertainty::Allowed;
        Self { kinds: vec![kind], resource: None, certainty, message, command: Some(command) }
    }

    pub(super) fn lesser(kinds: Vec<Kind>, message: String, command: String) -> Self {
        let certainty = GapCertainty::Missing;
        Self { kinds, resource: None, certainty, message, command: Some(command) }
    }

    pub(super) fn custom(resource: &str, message: String, command: String) -> Self {
        Self { resource: Some(resource.into()), ..Self::lesser(Vec::new(), message, command) }
    }

    /// It is about what is in the namespaces, and not about Namespace objects.
    pub(super) fn is_of_some_namespaces(&self) -> bool {
        self.certainty == GapCertainty::Allowed && self.kinds == [Kind::Namespace]
    }

    /// What is missing, in a word or two each.
    pub fn topics(&self, objects: &Objects) -> Vec<String> {
        let has_some = |kind: &Kind| self.is_of_some_namespaces() || objects.kinds().contains(kind);
        let kind = |kind: &Kind| match kind {
            // "namespaces" would read as all that is in them.
            Kind::Namespace => "Namespace objects".into(),
            _ => format!("{}{}", if has_some(kind) { "some " } else { "" }, kind.plural()),
        };
        match &self.resource {
            Some(resource) => vec![resource.clone()],
            None if self.kinds.is_empty() => vec!["the API server's metrics".into()],
            None => self.kinds.iter().map(kind).collect(),
        }
    }

    /// An earlier release saved the snapshot, and dropped annotations or arguments that are needed now.
    pub fn outdated(message: String) -> Self {
        Self::custom("settings", message, TAKE_SNAPSHOT.into())
    }

    /// These sources were given as snapshots, and hold manifests.
    pub(super) fn manifests(sources: &[String]) -> Self {
        let message = format!(
            "The manifests in {} were not applied: as a snapshot they replace no object, and get no pods. To check them as a change, use --what-if.",
            sources.join(", ")
        );
        Self { command: None, ..Self::custom(MANIFESTS, message, String::new()) }
    }

    pub fn unread(resource: &str, message: String) -> Self {
        Self::custom(
            resource,
            message,
            format!("kubectl get {resource} -A -o json > {resource}.json"),
        )
    }
}

/// Names every essential gap at once, so that one more run is enough.
pub fn refuse_unless_allowed(gaps: &[Gap], allowed: &[Kind]) -> Result<()> {
    let is_refused = |gap: &&Gap| {
        gap.certainty == GapCertainty::Allowed
            && gap.kinds.iter().any(|kind| !allowed.contains(kind))
    };
    refuse("", &gaps.iter().filter(is_refused).collect::<Vec<_>>())
}

/// For `--require-complete`. `always` is what a check without further options reads.
pub fn refuse_unless_complete(objects: &Objects, always: &Wanted, allowed: &[Kind]) -> Result<()> {
    let is_installed = |resource: &String| {
        !objects.origin.collected_custom.iter().any(|own| own.resource == *resource)
    };
    let needs_option = |resource: &String| {
        resource.contains('.') && !always.custom.iter().any(|own| own.resource == *resource)
    };
    let counts = |gap: &&Gap| match &gap.resource {
        Some(resource) => {
            resource != MANIFESTS && is_installed(resource) && !needs_option(resource)
        }
        None => gap.kinds.iter().any(|kind| always.needs(*kind) && !allowed.contains(kind)),
    };
    let unasked = losses::kinds_not_asked_for(objects);
    let gaps: Vec<&Gap> = objects.origin.gaps.iter().chain(&unasked).filter(counts).collect();
    refuse("--require-complete is given, and ", &gaps)
}

fn refuse(lead: &str, gaps: &[&Gap]) -> Result<()> {
    if gaps.is_empty() {
        return Ok(());
    }
    let clause = |gap: &&Gap| gap.message.trim_end_matches('.').replacen("The ", "the ", 1);
    let commands = gaps.iter().flat_map(|gap| &gap.command).unique();
    let kinds: Vec<Kind> = gaps.iter().flat_map(|gap| &gap.kinds).copied().collect();
    let mut lines = vec![format!("{lead}{}", gaps.iter().map(clause).join("; "))];
    lines.extend(commands.map(|command| format!("  to get them: {command}")));
    lines.push(match gaps.iter().all(|gap| gap.resource.is_none()) {
        true => format!("  to go on without them: --allow-missing {}", plurals(&kinds)),
        false => "  to go on without them, leave out --require-complete".into(),
    });
    bail!(lines.join("\n"))
}

/// As kubectl takes them: `nodes,pods`.
pub fn plurals(kinds: &[Kind]) -> String {
    kinds.iter().map(|kind| kind.plural()).collect::<Vec<_>>().join(",")
}

/// As a sentence holds them: `nodes, pods or jobs`.
pub fn any_of(kinds: &[Kind]) -> String {
    let names = plurals(kinds).replace(',', ", ");
    match names.rsplit_once(", ") {
        Some((most, last)) => format!("{most} or {last}"),
        None => names,
    }
}

/// The commands that give a user a role with this rule.
pub fn grant(rule: &str, role: &str) -> String {
    format!(
        "kubectl create clusterrole {role} {rule} && \
         kubectl create clusterrolebinding {role} --clusterrole={role} --user=USER"
    )
}
