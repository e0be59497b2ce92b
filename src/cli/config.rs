//! The config file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_saphyr::{Spanned, from_str_with_options};

use super::drain_args::ALLOWANCES;
use super::drain_flags::DrainFlags;
use super::rule_files;
use crate::check::FailOn;
use crate::check::waiver::Waiver;
use crate::duration::Duration;
use crate::objects::{Amount, Release};
use crate::plan;
use crate::profile::{self, Drainer, Profiles};
use crate::rules::Rules;
use crate::scenario::Declaration;
use crate::small_files::Reader;
use crate::yaml;

const FORMAT_VERSION: u32 = 1;

#[derive(Default, Deserialize, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[schemars(title = "drain-preflight config")]
pub struct Config {
    #[serde(rename = "version")]
    #[schemars(extend("const" = FORMAT_VERSION))]
    _version: Option<u32>,
    /// A built-in one's name, or a file relative to the config file.
    profile: Option<String>,
    /// The version to upgrade to, such as "1.35".
    #[schemars(with = "Option<String>")]
    pub to_version: Option<Release>,
    /// Further attempts at a node's drain, after one has failed.
    #[schemars(range(min = 0))]
    pub retries: Option<i64>,
    pub retry_delay: Option<Duration>,
    pub drain: DrainFlags,
    pub max_unavailable: Option<Amount>,
    pub surge: Option<Amount>,
    #[schemars(with = "BTreeMap<String, Duration>", extend("propertyNames" = {"enum": ALLOWANCES}))]
    pub allowances: BTreeMap<String, String>,
    /// After each batch is back, the tool waits until the evicted workloads are Ready again.
    pub wait_for_pods: bool,
    /// The tool's fixed pause between two batches.
    pub pause: Option<Duration>,
    /// How long a node is out after its drain.
    pub node_time: Option<Duration>,
    /// How long the whole upgrade may take.
    pub window: Option<Duration>,
    pub fail_on: Option<FailOn>,
    /// Files or folders, relative to the config file.
    rules: Vec<PathBuf>,
    disabled_rules: Vec<String>,
    #[schemars(with = "Vec<Waiver>")]
    waivers: Vec<Spanned<Waiver>>,
    /// What no object shows of a workload.
    #[schemars(with = "Vec<Declaration>")]
    workloads: Vec<Spanned<Declaration>>,
    #[serde(skip)]
    pub file: PathBuf,
}

impl Config {
    pub fn read(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::default()) };
        let file = path.display().to_string();
        let text = Reader::of_mebibytes(rule_files::MAX_MEBIBYTES).read(path)?;
        let explain = |error| yaml::explain(&file, &error);
        yaml::ensure_version(&file, &text, "config", FORMAT_VERSION)?;
        let config = from_str_with_options::<Option<Self>>(&text, yaml::options())
            .map_err(explain)?
            .unwrap_or_default();
        config.retries.map_or(Ok(()), profile::check_retries).with_context(|| file.clone())?;
        ensure!(
            config
                .to_version
                .is_none_or(|release| Release::parse_target(&release.to_string()).is_some()),
            "{file}: toVersion is no version of Kubernetes: write it like \"1.35\""
        );
        Ok(Self { file: path.into(), ..config })
    }

    fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(Path::new(""))
    }

    /// As `--profile` takes it.
    pub fn profile(&self) -> Option<String> {
        let name = self.profile.as_ref()?;
        Some(if profile::is_path(name) {
            self.folder().join(name).display().to_string()
        } else {
            name.clone()
        })
    }

    /// The files of the config's own rules, and those at `more`.
    pub fn rule_files(&self, more: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let paths =
            self.rules.iter().map(|path| self.folder().join(path)).chain(more.iter().cloned());
        rule_files::find(&paths.collect::<Vec<_>>())
    }

    /// The built-in rules, the config's and `more`, less the disabled ones.
    pub fn rules(&self, more: &[PathBuf], drainer: &Drainer) -> Result<Rules> {
        let mut rules =
            Rules::load(&rule_files::read_all(&self.rule_files(more)?)?, &plan::actions())?;
        for Spanned { value: waiver, referenced, .. } in &self.waivers {
            let place = || format!("{}:{}: waiver", self.file.display(), referenced.line());
            waiver.check(&rules).with_context(place)?;
        }
        rules
            .disable(&self.disabled_rules)
            .with_context(|| format!("{}: disabledRules", self.file.display()))?;
        rules.profiles = Profiles::with_that_of(drainer);
        Ok(rules)
    }

    /// Each with the file and line that it stands at.
    pub fn declarations(&self) -> Result<Vec<(Declaration, String)>> {
        let placed = |Spanned { value, referenced, .. }: &Spanned<Declaration>| {
            let place = format!("{}:{}", self.file.display(), referenced.line());
            value.check().with_context(|| format!("{place}: workloads"))?;
            Ok((value.clone(), place))
        };
        self.workloads.iter().map(placed).collect()
    }

    pub fn waivers(&self) -> Vec<Waiver> {
        self.waivers.iter().map(|waiver| waiver.value.clone()).collect()
    }
}
