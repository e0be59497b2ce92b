//! What `--wait` is waiting for, in words.

use crate::check::{CheckResult, Finding, FixKind};
use crate::text::sentence;

const MAX_REASONS: usize = 12;

pub struct WaitReason {
    /// It stays the same while the numbers in the text change.
    pub key: String,
    pub text: String,
    /// What somebody can do about it.
    pub details: Vec<String>,
}

/// The drain's flags are settled by now, so only a change to the cluster can end the wait.
fn remedy(finding: &Finding) -> Vec<String> {
    let change = finding.fixes.iter().find(|fix| fix.kind == FixKind::Change && !fix.last_resort);
    match change {
        Some(fix) => vec![format!("Fix: {} [{}]", fix.title(), fix.label()), fix.command.clone()],
        None => finding.advice.iter().take(1).cloned().collect(),
    }
}

pub fn reasons(result: &CheckResult) -> Vec<WaitReason> {
    let starting = result.starting.iter().map(|pod| WaitReason {
        key: format!("{} {:?}", pod.name, pod.node),
        text: match &pod.node {
            Some(node) => format!("Pod {} is still starting on {node}.", pod.name),
            None => format!("Pod {} is waiting for a node.", pod.name),
        },
        details: Vec::new(),
    });
    let failing = result.findings.iter().filter(|finding| finding.fails_gate);
    let failing = failing.map(|finding| WaitReason {
        key: finding.id.clone(),
        text: format!("{} [{}]", sentence(&finding.message), finding.rule),
        // Pods that are starting may be all that is wrong, and then nobody needs to act.
        details: if result.starting.is_empty() { remedy(finding) } else { Vec::new() },
    });
    let failing = failing.map(|reason| WaitReason {
        key: format!("{} {}", reason.key, reason.details.len()),
        ..reason
    });
    starting.take(MAX_REASONS).chain(failing.take(MAX_REASONS)).collect()
}
