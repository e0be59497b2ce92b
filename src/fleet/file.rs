//! The fleet file, and the options that it gives the check of each cluster.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::small_files::{Reader, folder_of};
use crate::suggest::did_you_mean;
use crate::yaml;

const FORMAT_VERSION: u32 = 1;
const MAX_MEBIBYTES: u64 = 1;
const MAX_CLUSTERS: usize = 1_000;
/// Any of these in `args` says which cluster is meant.
const NAME_A_CLUSTER: [&str; 5] = ["--context", "--demo", "--kubeconfig", "--server", "--snapshot"];

/// Its paths are relative to it, also those in `args`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "drain-preflight fleet")]
pub struct FleetFile {
    #[serde(default, rename = "version")]
    #[schemars(extend("const" = FORMAT_VERSION))]
    _version: Option<u32>,
    /// Options for every cluster. A cluster's own come after them.
    #[serde(default)]
    #[schemars(with = "Vec<Word>")]
    args: Vec<String>,
    #[schemars(with = "Vec<FleetMember>")]
    clusters: Vec<Spanned<FleetMember>>,
    #[serde(skip)]
    pub path: PathBuf,
}

/// YAML takes some words for numbers.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it only describes the file")]
enum Word {
    Text(String),
    Number(f64),
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FleetMember {
    pub name: String,
    context: Option<String>,
    kubeconfig: Option<PathBuf>,
    snapshot: Option<PathBuf>,
    config: Option<PathBuf>,
    /// A built-in profile's name, or a file.
    profile: Option<PathBuf>,
    inventory: Option<PathBuf>,
    /// Any options of a check, one word each.
    #[serde(default)]
    #[schemars(with = "Vec<Word>")]
    args: Vec<String>,
}

/// No shell has expanded a path in a file.
fn with_home(path: &Path) -> PathBuf {
    let within = path.strip_prefix("~").ok().zip(std::env::home_dir());
    within.map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}

impl FleetMember {
    fn check(&self) -> Result<()> {
        ensure!(
            !self.name.trim().is_empty() && !self.name.contains(char::is_control),
            "a cluster's name is empty or has a control character: give it a plain one"
        );
        let names_one =
            |word: &String| NAME_A_CLUSTER.contains(&word.split('=').next().unwrap_or_default());
        // Else it would be whichever cluster is current, under this one's name.
        ensure!(
            self.context.as_ref().is_some_and(|context| !context.is_empty())
                || self.kubeconfig.is_some()
                || self.snapshot.is_some()
                || self.args.iter().any(names_one),
            "nothing says which cluster {} is: give it a `context`, a `kubeconfig` or a `snapshot`",
            self.name
        );
        Ok(())
    }

    pub fn is_saved(&self) -> bool {
        self.snapshot.is_some()
    }

    fn paths(&self) -> impl Iterator<Item = (&'static str, PathBuf)> {
        let options = [
            ("--kubeconfig", &self.kubeconfig),
            ("--snapshot", &self.snapshot),
            ("--config", &self.config),
            ("--profile", &self.profile),
            ("--inventory", &self.inventory),
        ];
        options.into_iter().filter_map(|(option, path)| Some((option, with_home(path.as_ref()?))))
    }

    /// Its name, as far as that can be a file's.
    pub fn file_stem(&self) -> String {
        let stem =
            self.name.replace(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c), "-");
        format!("{}{stem}", if stem.starts_with(['-', '.']) { "_" } else { "" })
    }
}

impl FleetFile {
    pub fn read(path: &Path) -> Result<Self> {
        let text = Reader::of_mebibytes(MAX_MEBIBYTES).read(path)?;
        Ok(Self { path: path.into(), ..Self::parse(&path.display().to_string(), &text)? })
    }

    pub fn parse(place: &str, text: &str) -> Result<Self> {
        yaml::ensure_version(place, text, "fleet", FORMAT_VERSION)?;
        let fleet: Option<Self> = serde_saphyr::from_str_with_options(text, yaml::options())
            .map_err(|error| yaml::explain(place, &error))?;
        let fleet = fleet.filter(|fleet| !fleet.clusters.is_empty());
        let fleet = fleet
            .with_context(|| format!("{place} names no cluster: list them under `clusters`"))?;
        ensure!(
            fleet.clusters.len() <= MAX_CLUSTERS,
            "{place} has more than the limit of {MAX_CLUSTERS} clusters: split it"
        );
        let mut stems = FxHashSet::default();
        for Spanned { value: member, referenced, .. } in &fleet.clusters {
            let line = || format!("{place}:{}", referenced.line());
            member.check().with_context(line)?;
            // Each gets files of its name, and some systems do not tell capitals apart.
            let is_new = stems.insert(member.file_stem().to_lowercase());
            ensure!(
                is_new,
                "{}: another cluster has a name like {}: rename one",
                line(),
                member.name
            );
        }
        Ok(fleet)
    }

    pub fn folder(&self) -> &Path {
        folder_of(&self.path)
    }

    pub fn members(&self) -> impl Iterator<Item = &FleetMember> {
        self.clusters.iter().map(|member| &member.value)
    }

    pub fn named(&self, name: &str) -> Result<&FleetMember> {
        self.members().find(|member| member.name == name).with_context(|| {
            let advice = did_you_mean(name, self.members().map(|member| member.name.as_str()));
            format!(
                "{} has no cluster `{name}`{advice}: give one of its names",
                self.path.display()
            )
        })
    }

    /// Itself, and the files that it names outside `args`.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let named =
            self.members().flat_map(FleetMember::paths).map(|(_, path)| self.folder().join(path));
        named.chain([self.path.clone()]).collect()
    }

    /// The options of this cluster's check, to be run in the file's folder.
    pub fn words(&self, member: &FleetMember) -> Vec<OsString> {
        let mut words: Vec<OsString> = self.args.iter().map(Into::into).collect();
        words.extend(member.context.iter().map(|context| format!("--context={context}").into()));
        for (option, path) in member.paths() {
            words.push(option.into());
            words.push(path.into());
        }
        words.extend(member.args.iter().map(Into::into));
        words
    }
}
