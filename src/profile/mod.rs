//! How each upgrade tool drains nodes.

mod advice;
mod commands;
mod describe;
mod file;
mod inventory;
mod kubespray;
mod marks;
mod own;
mod placeholders;
mod pools;
mod rke2;
mod settings;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, bail};

pub use commands::{CommandContext, DoneBy};
pub use describe::{describe, waits};
pub use file::check_retries;
pub use own::is_path;
pub use pools::{AUTO, Drainer, KUBECTL};

use crate::objects::Release;
use crate::scenario::options::{DrainOptions, Procedure};
use crate::scenario::{DrainRequest, Setting};
use crate::source::Wanted;
use crate::suggest::did_you_mean;
use file::ProfileFile;

/// The name and text of each file under `profiles/`. `build.rs` lists them.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/profiles.rs"));

pub fn names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().map(|(name, _)| *name)
}

fn all() -> Result<&'static [Profile]> {
    static ALL: LazyLock<Result<Vec<Profile>, String>> = LazyLock::new(|| {
        let parse = |(name, text): &(&str, &str)| {
            let file: ProfileFile = serde_saphyr::from_str(text)
                .map_err(|why| format!("cannot read the profile `{name}`: {why}"))?;
            Ok(Profile::new((*name).into(), file))
        };
        BUILT_IN.iter().map(parse).collect()
    });
    ALL.as_deref().map_err(|why| anyhow!("{why}"))
}

pub fn schema() -> serde_json::Value {
    schemars::schema_for!(ProfileFile).to_value()
}

/// The built-in profiles, and the user's own.
#[derive(Default)]
pub struct Profiles {
    own: Option<Profile>,
}

impl Profiles {
    pub fn with_that_of(drainer: &Drainer) -> Self {
        Self { own: drainer.profile().filter(|profile| profile.path.is_some()).cloned() }
    }

    /// The user's own comes first, and hides a built-in one of its name.
    fn each(&self) -> Result<impl Iterator<Item = &Profile>> {
        Ok(self.own.iter().chain(all()?))
    }

    /// `None` for plain kubectl.
    pub fn of(&self, procedure: &Procedure) -> Option<&Profile> {
        let tool = procedure.tool.as_ref()?;
        self.each().ok()?.find(|profile| profile.name == *tool)
    }

    /// What any profile reads, so that a snapshot serves them all.
    pub fn wanted(&self) -> Result<Wanted> {
        let mut wanted = Wanted::default();
        self.each()?.for_each(|profile| wanted.add(profile.wanted()));
        Ok(wanted)
    }

    /// The custom resources and ConfigMaps that decide which drain this request assumes.
    pub fn resources_behind(&self, request: &DrainRequest) -> Result<BTreeSet<String>> {
        let shows_in_settings = |profile: &&Profile| {
            let mut marks = profile.file.recognised_by.iter();
            request.recognises_tools && marks.any(|mark| matches!(mark, marks::ToolMark::Plan))
        };
        let assumed = request.parts().filter_map(|(_, options)| self.of(&options.procedure));
        let behind = assumed.chain(all()?.iter().filter(shows_in_settings));
        Ok(behind.flat_map(|profile| profile.wanted().resources()).collect())
    }
}

#[derive(Clone, Debug)]
pub struct Profile {
    pub name: String,
    pub options: DrainOptions,
    /// Where it is the user's own.
    pub path: Option<PathBuf>,
    file: ProfileFile,
}

/// The names of the nodes that get drained, in upgrade order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hosts {
    pub control_plane: Vec<String>,
    pub workers: Vec<String>,
    /// Every host's name in the inventory and as a node, also of those that are not drained.
    pub names: Vec<(String, String)>,
    /// The hosts that run etcd, and are no nodes.
    pub etcd_only: Vec<String>,
    pub has_etcd_on_workers: bool,
    pub inventory: String,
    /// Every file that was read for it.
    pub files: Vec<PathBuf>,
    /// The version that the tool's own variable names.
    pub target: Option<Release>,
    /// Further arguments that the tool gives `kubectl drain`.
    pub drain_arguments: Vec<String>,
}

impl Profile {
    fn new(name: String, file: ProfileFile) -> Self {
        Self { options: file.options(&name), name, path: None, file }
    }

    /// A built-in one by its name, or the user's own by its path.
    pub fn find(name: &str) -> Result<Self> {
        if is_path(name) { Self::from_file(Path::new(name)) } else { Self::named(name) }
    }

    fn family(&self) -> &str {
        self.file.extends.as_deref().unwrap_or(&self.name)
    }

    fn named(name: &str) -> Result<Self> {
        all()?.iter().find(|known| known.name == name).cloned().with_context(|| {
            format!(
                "there is no profile `{}`{}: choose from {}, {KUBECTL} or {AUTO}, or name a file like ./acme.yaml",
                name.escape_debug(),
                did_you_mean(name, names().chain([KUBECTL, AUTO])),
                names().collect::<Vec<_>>().join(", ")
            )
        })
    }

    fn wanted(&self) -> Wanted {
        let mut wanted = self.file.settings.map(|settings| settings.wanted()).unwrap_or_default();
        wanted.retained.annotations.extend(self.file.annotations().cloned());
        self.file.recognised_by.iter().for_each(|mark| wanted.retained.add(mark.retained()));
        wanted
    }

    fn upgrades_nodes(&self) -> bool {
        self.file.rank >= 0
    }

    /// Applies the inventory's drain variables. Its version variable is read only if `needs_target`.
    pub fn read_inventory(
        &mut self,
        path: &Path,
        extra_vars: &[String],
        needs_target: bool,
    ) -> Result<Hosts> {
        let (apply, version_variable): (fn(&mut _, &mut _) -> _, _) = match self.family() {
            "kubespray" => (kubespray::apply, "kube_version"),
            "rke2" => (rke2::apply, "rke2_version"),
            other => bail!(
                "--inventory works with --profile kubespray and rke2 only: for {other}, name the nodes in \
                 upgrade order and pass the drain's flags"
            ),
        };
        let mut inventory = inventory::read(path, extra_vars)?;
        let unusable = || format!("cannot use the inventory {}", path.display());
        let mut hosts: Hosts = apply(&mut inventory, &mut self.options).with_context(unusable)?;
        if needs_target {
            let names = hosts.names.iter().map(|(host, _)| host.as_str());
            hosts.target = inventory.release(names, version_variable).with_context(unusable)?;
        }
        Ok(Hosts { inventory: path.display().to_string(), files: inventory.into_files(), ..hosts })
    }

    /// How to make this change in the tool's own terms, if the tool has such a setting.
    pub fn advice(&self, change: Setting) -> Option<String> {
        self.file.advice.for_setting(change)
    }
}

#[cfg(feature = "fuzzing")]
pub fn fuzz(data: &[u8]) {
    if let Ok(mut inventory) = inventory::from_ini(&String::from_utf8_lossy(data)) {
        let _ = kubespray::apply(&mut inventory, &mut DrainOptions::default());
    }
}

#[cfg(feature = "fuzzing")]
pub fn fuzz_file(text: &str) {
    drop(own::parse("", "own", text));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::objects::Amount;
    use crate::scenario::options::{Afterwards, AtTimeout};

    #[test]
    fn every_profile_file_is_embedded_and_names_a_source() {
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/profiles")).unwrap();
        assert_eq!(files.count(), BUILT_IN.len());
        for name in names() {
            let file = Profile::named(name).unwrap().file;
            assert!(!file.sources.is_empty() && file.name.as_deref() == Some(name), "{name}");
        }
    }

    #[test]
    fn a_profile_sets_flags_and_procedure() {
        let DrainOptions { flags, procedure, .. } = Profile::named("kubespray").unwrap().options;
        assert_eq!((flags.timeout, flags.grace_period, flags.force), (360, Some(300), true));
        assert_eq!((procedure.retries, procedure.retry_delay), (3, 10));
        assert_eq!(procedure.max_unavailable, Amount::Percent(20));

        let procedure = Profile::named("gke").unwrap().options.procedure;
        assert_eq!(procedure.at_timeout, AtTimeout::Force);
        assert_eq!(procedure.afterwards, Afterwards::Replaced);
    }

    #[test]
    fn a_mistyped_profile_gets_a_suggestion() {
        let error = Profile::named("kubspray").unwrap_err().to_string();
        assert!(error.contains("did you mean `kubespray`?"), "{error}");
    }

    #[test]
    fn a_tool_that_is_not_run_by_ansible_reads_no_inventory() {
        let error = Profile::named("eks").unwrap().read_inventory(Path::new("hosts"), &[], true);
        assert!(error.unwrap_err().to_string().contains("--profile kubespray and rke2 only"));
    }
}
