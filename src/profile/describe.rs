//! The text of `drain-preflight profiles`.

use anyhow::Result;
use comfy_table::{Table, presets};
use itertools::Itertools;

use super::{Profile, names};
use crate::duration;
use crate::objects::Amount;
use crate::scenario::Setting;
use crate::scenario::options::{AtTimeout, Gate, Holder, Procedure, Seconds, Surge, WaitsFor};

const WIDTH: usize = 100;

/// A table of all profiles, or one profile in full.
pub fn describe(name: Option<&str>) -> Result<String> {
    match name {
        Some(super::KUBECTL) => {
            Ok("kubectl: plain `kubectl drain` with your flags, whatever tool the nodes show.\n"
                .into())
        }
        Some(name) => Ok(details(&Profile::find(name)?)),
        None => overview(),
    }
}

fn overview() -> Result<String> {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header([
        "PROFILE",
        "FORCE",
        "GRACE",
        "TIMEOUT",
        "TRIES",
        "THEN",
        "AT A TIME",
        "NODE AFTERWARDS",
    ]);
    for name in names() {
        let options = Profile::named(name)?.options;
        let (flags, procedure) = (&options.flags, &options.procedure);
        table.add_row([
            name.into(),
            if flags.force { "yes" } else { "no" }.into(),
            flags.grace_period.map_or("pod's".into(), duration::format),
            limit(flags.timeout),
            (procedure.retries + 1).to_string(),
            match (flags.timeout, procedure.at_timeout) {
                (0, _) => "hangs",
                (_, AtTimeout::Fail) => "fails",
                (_, AtTimeout::Force) => "forces",
            }
            .into(),
            procedure.max_unavailable.to_string(),
            afterwards(procedure),
        ]);
    }
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    Ok(format!("{}\n\n`drain-preflight profiles NAME` shows one in full.\n", table.trim_fmt()))
}

fn limit(timeout: Seconds) -> String {
    if timeout == 0 { "none".into() } else { duration::format(timeout) }
}

fn afterwards(Procedure { afterwards, surge, .. }: &Procedure) -> String {
    let fate: &str = afterwards.into();
    match surge {
        _ if !surge.is_on() => fate.into(),
        Surge { per_zone: nodes @ 1.., .. } => format!("{fate}, surge {nodes} a zone"),
        _ => format!("{fate}, surge {}", surge.nodes.unwrap_or(Amount::Count(1))),
    }
}

/// What the tool waits for between batches, such as `system pods and 30s`.
pub fn waits(procedure: &Procedure) -> String {
    let awaited = match procedure.waits_for {
        WaitsFor::Nothing => "nothing",
        WaitsFor::Node => "the node",
        WaitsFor::SystemPods => "system pods",
        WaitsFor::PodsOutsideKubeSystem => "the pods outside kube-system",
        WaitsFor::EvictedPods => "the evicted pods",
    };
    match (procedure.waits_for, duration::format(procedure.pause)) {
        _ if procedure.pause == 0 => awaited.into(),
        (WaitsFor::Nothing, pause) => format!("a pause of {pause}"),
        (_, pause) => format!("{awaited} and {pause}"),
    }
}

fn details(profile: &Profile) -> String {
    let examples = [
        Setting::Timeout(3600),
        Setting::GracePeriod(60),
        Setting::Force,
        Setting::SkipWait(60),
        Setting::DisableEviction,
        Setting::MaxUnavailable(1),
        Setting::WaitForPods,
        Setting::Pause(120),
    ];
    let settings: Vec<_> = examples.into_iter().filter_map(|it| profile.advice(it)).collect();
    let mut text = format!("{}: {}\n\n{}\n", profile.name, profile.file.title, command(profile));
    for (heading, items) in [
        ("Procedure", &steps(&profile.options.procedure)),
        ("In the cluster", &in_cluster(profile)),
        ("Settings, by example", &settings),
        ("Notes", &profile.file.notes),
        ("Sources", &profile.file.sources),
        ("Unconfirmed", &profile.file.unconfirmed),
    ] {
        if !items.is_empty() {
            text += &format!("\n{heading}\n");
        }
        for item in items {
            let layout = textwrap::Options::new(WIDTH)
                .initial_indent("  - ")
                .subsequent_indent("    ")
                .word_separator(textwrap::WordSeparator::AsciiSpace)
                .word_splitter(textwrap::WordSplitter::NoHyphenation);
            text += &(textwrap::fill(item, layout) + "\n");
        }
    }
    text
}

fn command(profile: &Profile) -> String {
    let flags = &profile.options.flags;
    let words = [
        Some("kubectl drain --ignore-daemonsets".into()),
        flags.force.then(|| "--force".into()),
        flags.delete_emptydir_data.then(|| "--delete-emptydir-data".into()),
        flags.grace_period.map(|seconds| format!("--grace-period={seconds}")),
        (flags.timeout > 0).then(|| format!("--timeout={}", duration::format(flags.timeout))),
    ];
    words.into_iter().flatten().collect::<Vec<String>>().join(" ")
}

fn line(label: &str, mut items: impl Iterator<Item: std::fmt::Display>) -> Option<String> {
    Some(items.join("; ")).filter(|all| !all.is_empty()).map(|all| format!("{label}: {all}"))
}

fn condition(gate: Gate) -> &'static str {
    match gate {
        Gate::AllNodesReady => "all nodes are Ready",
        Gate::Validation => {
            "the pool's nodes, the control plane and all system-critical pods are Ready"
        }
        Gate::FewNodesUnready => "fewer of the pool's nodes are not Ready than it may take out",
        Gate::FewNodesUnavailable => {
            "fewer of the pool's nodes are cordoned or unhealthy than it may take out"
        }
        Gate::ControlPlaneOpen => "no other control plane node is cordoned",
        Gate::BudgetsSatisfiable => "every PDB in the cluster can allow an eviction",
        Gate::BudgetsAllow => "each PDB of the node's pods allows an eviction",
        Gate::RoomElsewhere => "the node's pods fit elsewhere",
    }
}

fn in_cluster(profile: &Profile) -> Vec<String> {
    let file = &profile.file;
    let lines = [
        line("Recognised by", file.recognised_by.iter()),
        line("One pool for each", file.pool_labels.iter()),
        line("Settings are read from", file.settings.iter().map(|settings| settings.title())),
    ];
    lines.into_iter().flatten().collect()
}

fn steps(procedure: &Procedure) -> Vec<String> {
    let steps = [
        procedure.control_plane_alone.then(|| "Control plane: first, one node at a time".into()),
        procedure.runs_kubeadm.then(|| "Runs kubeadm upgrade, with its preflight checks".into()),
        procedure.steps_through_minors.then(|| "Steps through each minor version in turn".into()),
        Some(format!("Nodes at a time: {}", procedure.max_unavailable)),
        procedure
            .slides
            .then(|| "A node that is empty does not wait for the rest of its batch".into()),
        line("Starts only if", procedure.gates.iter().map(|gate| condition(*gate))),
        line("Does not drain", procedure.skips.iter().map(<&str>::from)),
        line("In place of a cordon, the taint", procedure.taint.iter()),
        line("Leaves pods with", procedure.spares.iter().map(|selector| &selector.text)),
        line("Waits for pods with", procedure.held_by.iter().map(Holder::text)),
        procedure.evicts_again.then(|| "Evicts again until the node is empty".into()),
        procedure.volumes_in_turn.then(|| "Pods with claims leave one at a time".into()),
        procedure.surge.closes_old_nodes.then(|| "Closes all old nodes of a pool first".into()),
        procedure.on_unreachable.map(|unreachable| {
            format!(
                "Unreachable node: --grace-period={} --skip-wait-for-delete-timeout={}",
                unreachable.grace_period, unreachable.skip_wait
            )
        }),
        (procedure.retries > 0).then(|| {
            let delay = duration::format(procedure.retry_delay);
            format!("Attempts: {}, {delay} apart", procedure.retries + 1)
        }),
        Some(match procedure.at_timeout {
            AtTimeout::Fail => "After a failed drain: the node is not upgraded".into(),
            AtTimeout::Force => "After a failed drain: the node goes down with its pods".into(),
        }),
        Some(format!("Node afterwards: {}", afterwards(procedure))),
        Some(format!("Between batches it waits for {}", waits(procedure))),
    ];
    steps.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_description_fits_the_width() {
        for name in names().map(Some).chain([None]) {
            for line in describe(name).unwrap().lines() {
                assert!(line.chars().count() <= WIDTH, "{line}");
            }
        }
    }

    #[test]
    fn details_show_the_command_and_what_is_unconfirmed() {
        let text = describe(Some("gke")).unwrap();
        assert!(text.contains("--force --delete-emptydir-data --timeout=1h\n"), "{text}");
        assert!(text.contains("Unconfirmed\n  - The drain's flags"), "{text}");
    }
}
