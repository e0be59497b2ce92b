//! The text of `drain-preflight profiles`.

use anyhow::Result;
use comfy_table::{Table, presets};

use super::{Profile, names};
use crate::{
    duration,
    scenario::{
        Setting,
        options::{Afterwards, AtTimeout, Procedure, Seconds},
    },
};

const WIDTH: usize = 100;

/// A table of all profiles, or one profile in full.
pub fn describe(name: Option<&str>) -> Result<String> {
    match name {
        Some(name) => Ok(details(&Profile::named(name)?)),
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

fn afterwards(procedure: &Procedure) -> String {
    match procedure.afterwards {
        Afterwards::Returns => "returns".into(),
        Afterwards::Reimaged { surge } => format!("reimaged, surge {surge}"),
        Afterwards::Replaced { surge } => format!("replaced, surge {surge}"),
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
    ];
    let settings: Vec<_> = examples.into_iter().filter_map(|it| profile.advice(it)).collect();
    let mut text = format!("{}: {}\n\n{}\n", profile.name, profile.file.title, command(profile));
    for (heading, items) in [
        ("Procedure", &steps(&profile.options.procedure)),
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

fn steps(procedure: &Procedure) -> Vec<String> {
    let steps = [
        procedure.control_plane_alone.then(|| "Control plane: first, one node at a time".into()),
        Some(format!("Nodes at a time: {}", procedure.max_unavailable)),
        procedure.skips_unready_nodes.then(|| "NotReady or cordoned node: not drained".into()),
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
        assert!(text.contains("Unconfirmed\n  - The timeout of 1h"), "{text}");
    }
}
