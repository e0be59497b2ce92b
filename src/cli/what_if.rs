//! The options that compare: with the cluster before a change, or with an earlier report.

use std::cell::LazyCell;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::input::InputArgs;
use crate::apply::ProposedChange;
use crate::source::Wanted;
use crate::source::manifests::{ManifestError, ManifestReader};

#[derive(clap::Args)]
#[command(next_help_heading = "Change", group = clap::ArgGroup::new("comparison").args(["what_if", "baseline"]))]
pub struct WhatIfArgs {
    /// Check the cluster as if these manifests were applied: a file, a folder, or - for standard input (repeatable)
    #[arg(long, value_name = "PATH")]
    pub what_if: Vec<PathBuf>,
    /// The same manifests before the change, as on the base branch. What only these have is deleted (repeatable)
    #[arg(long, value_name = "PATH", requires = "what_if")]
    pub what_if_base: Vec<PathBuf>,
    /// Say what is new, worse and fixed since this JSON report
    #[arg(long, value_name = "FILE", conflicts_with = "wait")]
    pub baseline: Option<PathBuf>,
    /// Fail only for what the change adds or worsens, or what is new or worse since the baseline
    #[arg(long, requires = "comparison")]
    pub only_new: bool,
}

impl WhatIfArgs {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.what_if.iter().chain(&self.what_if_base)
    }

    /// `None` without `--what-if`.
    pub fn read(&self, input: &InputArgs, wanted: &Wanted) -> Result<Option<ProposedChange>> {
        if self.what_if.is_empty() {
            return Ok(None);
        }
        ensure!(
            self.paths().chain(&input.snapshot).filter(|path| *path == "-").count() < 2,
            "standard input can be read only once: give `-` to one option, and a file to the other"
        );
        let (reader, namespace) =
            (ManifestReader::new(wanted), LazyCell::new(|| input.access.namespace()));
        let namespace = || namespace.as_ref().cloned().map_err(|why| anyhow!("{why:#}"));
        let mut change = ProposedChange {
            is_namespace_given: input.access.names_namespace(),
            only_new: self.only_new,
            ..ProposedChange::default()
        };
        // A change may be what corrects a manifest, and is not to blame for one that it leaves as it is.
        let (base, refused): (Vec<_>, Vec<_>) =
            reader.read(&self.what_if_base, &namespace)?.into_iter().partition_result();
        let reason =
            |why: &anyhow::Error| Some(why.downcast_ref::<ManifestError>()?.message.clone());
        let refused_before: FxHashSet<String> = refused.iter().filter_map(reason).collect();
        let unread = refused.iter().filter(|why| reason(why).is_none());
        change.notes.extend(unread.map(|why| format!("Left out of the base: {why:#}.")));
        for manifest in reader.read(&self.what_if, &namespace)? {
            match manifest {
                Ok(manifest) => change.manifests.push(manifest),
                Err(why) if reason(&why).is_some_and(|why| refused_before.contains(&why)) => {
                    change.notes.push(format!("Left out, as in the base: {why}."))
                }
                Err(why) => return Err(why),
            }
        }
        let deletes_all = !base.is_empty() && self.what_if.iter().all(|path| path.is_dir());
        ensure!(
            !change.manifests.is_empty() || deletes_all,
            "--what-if found no manifest: check the path, or that the command that renders them succeeded"
        );
        change.base = (!self.what_if_base.is_empty()).then_some(base);
        Ok(Some(change))
    }
}
