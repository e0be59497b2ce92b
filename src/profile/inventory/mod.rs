//! A static Ansible inventory: hosts in play order, and their variables by precedence.

mod files;
mod groups;
mod ini;
mod range;
mod value;
mod variable;
mod yaml;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};

use crate::objects::Release;
use crate::small_files::Reader;
use groups::HostGroups;
pub use value::{VAULT_HEADER, Value, Vars};
pub use variable::{Variable, shared};

const IGNORE_VAULT: &str = "drain_preflight_ignore_vault";

const DYNAMIC_INVENTORY: &str = "dynamic inventories are not run: save this one with \
    `ansible-inventory -i INVENTORY --list --yaml --export > hosts.yml` and pass that file";

/// For all its files together.
const MAX_MEBIBYTES: u64 = 8;

pub struct Inventory {
    pub groups: HostGroups,
    /// Holds `group_vars` and `host_vars`.
    folder: Option<PathBuf>,
    extra: Vec<Rc<Vars>>,
    files_read: HashMap<(&'static str, String), HostVariables>,
    reader: Reader,
}

/// The variables that apply somewhere, those that count least first.
#[derive(Clone, Default)]
pub struct HostVariables {
    layers: Vec<Rc<Vars>>,
    /// Files that may set any variable.
    encrypted_files: Vec<PathBuf>,
}

impl HostVariables {
    /// A variable's value, and where it was set.
    pub fn get(&self, name: &str) -> Option<(&Value, &str)> {
        self.layers.iter().rev().find_map(|vars| Some((vars.get(name)?, vars.origin.as_str())))
    }

    /// The name of the host's node, which this variable may set.
    pub fn node_name(&self, host: &str, variable: &str) -> Result<String> {
        let Some((value, origin)) = self.get(variable) else { return Ok(host.into()) };
        let short_name = host.split('.').next().unwrap_or_default();
        let name = match value {
            Value::Text(text) => text
                .replace(char::is_whitespace, "")
                .replace("{{inventory_hostname}}", host)
                .replace("{{inventory_hostname_short}}", short_name),
            _ => String::new(),
        };
        ensure!(
            !name.is_empty() && !variable::is_jinja(&name) && !name.starts_with(VAULT_HEADER),
            "`{variable}` in {origin} is not a plain name: if nodes are named as their hosts, pass \
             -e '{variable}={{{{inventory_hostname}}}}'; if not, set it in host_vars/{}.yml",
            host.escape_debug()
        );
        Ok(name)
    }

    fn extend(&mut self, stronger: &Self) {
        self.layers.extend_from_slice(&stronger.layers);
        self.encrypted_files.extend_from_slice(&stronger.encrypted_files);
    }
}

pub fn read(path: &Path, extra_vars: &[String]) -> Result<Inventory> {
    let (mut groups, mut reader) = (HostGroups::new(), Reader::of_mebibytes(MAX_MEBIBYTES));
    for source in files::sources(path)? {
        parse_source(&source, &reader.read(&source)?, &mut groups)
            .with_context(|| format!("cannot read the inventory {}", source.display()))?;
    }
    groups.finish().with_context(|| format!("cannot read the inventory {}", path.display()))?;
    let folder = if path.is_dir() { Some(path) } else { path.parent() };
    Ok(Inventory {
        groups,
        folder: folder.map(Path::to_owned),
        extra: extra_vars
            .iter()
            .map(|it| parse_extra(it, &mut reader).map(Rc::new))
            .collect::<Result<_>>()?,
        files_read: HashMap::new(),
        reader,
    })
}

#[cfg(any(test, feature = "fuzzing"))]
pub fn from_ini(text: &str) -> Result<Inventory> {
    let mut groups = HostGroups::new();
    ini::parse(text, "hosts.ini", &mut groups)?;
    groups.finish()?;
    let reader = Reader::of_mebibytes(MAX_MEBIBYTES);
    Ok(Inventory { groups, folder: None, extra: Vec::new(), files_read: HashMap::new(), reader })
}

fn parse_source(path: &Path, text: &str, groups: &mut HostGroups) -> Result<()> {
    ensure!(!text.starts_with("#!"), DYNAMIC_INVENTORY);
    ensure!(!text.starts_with(VAULT_HEADER), "it is encrypted: pass a decrypted copy");
    let origin = path.display().to_string();
    let as_yaml = || Value::from_yaml(text)?.into_entries();
    match files::extension(path) {
        "yml" | "yaml" | "json" => yaml::parse(as_yaml()?, &origin, groups),
        // Ansible tries YAML first on a file without an extension.
        "" if let Ok(top) = as_yaml() => yaml::parse(top, &origin, groups),
        _ => ini::parse(text, &origin, groups),
    }
}

fn parse_extra(argument: &str, reader: &mut Reader) -> Result<Vars> {
    if let Some(file) = argument.strip_prefix('@') {
        let text = reader.read(Path::new(file))?;
        ensure!(
            !text.starts_with(VAULT_HEADER),
            "{file} is encrypted: leave it out, and pass any drain variables in it with -e"
        );
        return parse_vars(&text, file.into());
    }
    if argument.starts_with('{') {
        return parse_vars(argument, "-e".into());
    }
    let assignment = |word: &String| {
        word.split_once('=').map(|(name, value)| (name.into(), Value::Text(value.into())))
    };
    let entries = shlex::split(argument).and_then(|words| words.iter().map(assignment).collect());
    let entries = entries.context("-e takes name=value, a JSON object, or @FILE")?;
    Ok(Vars { origin: "-e".into(), entries })
}

fn parse_vars(text: &str, origin: String) -> Result<Vars> {
    let entries = Value::from_yaml(text)
        .and_then(Value::into_entries)
        .with_context(|| format!("cannot read the variables in {origin}"))?;
    Ok(Vars { origin, entries })
}

impl Inventory {
    /// What a play's keywords see: no host's variables.
    pub fn play_scope(&self) -> HostVariables {
        HostVariables { layers: self.extra.clone(), ..HostVariables::default() }
    }

    pub fn host_scope(&mut self, host: &str) -> Result<HostVariables> {
        let groups = self.groups.groups_of(host);
        let layers = groups.iter().flat_map(|group| &group.vars).cloned().collect();
        let names: Vec<_> = groups.iter().map(|group| group.name.clone()).collect();
        let mut scope = HostVariables { layers, ..HostVariables::default() };
        for name in names {
            scope.extend(self.vars_files("group_vars", name)?);
        }
        scope.layers.extend_from_slice(self.groups.vars_of(host));
        scope.extend(self.vars_files("host_vars", host.into())?);
        scope.layers.extend_from_slice(&self.extra);
        if let Some(file) = scope.encrypted_files.first() {
            ensure!(
                Variable::find(&scope, IGNORE_VAULT).map(Variable::switch).transpose()?
                    == Some(true),
                "{} is encrypted and may set drain variables: pass those with -e, if there are any, \
                 and add -e {IGNORE_VAULT}=true",
                file.display()
            );
        }
        Ok(scope)
    }

    /// The Kubernetes version that this variable gives all these hosts, if it is set.
    pub fn release<'h>(
        &mut self,
        hosts: impl Iterator<Item = &'h str>,
        name: &str,
    ) -> Result<Option<Release>> {
        let scopes =
            hosts.map(|host| Ok((host, self.host_scope(host)?))).collect::<Result<Vec<_>>>()?;
        let hosts: Vec<_> = scopes.iter().map(|(host, scope)| (*host, scope)).collect();
        shared(&hosts, name, None, |variable| variable.release().map(Some))
    }

    pub fn into_files(self) -> Vec<PathBuf> {
        self.reader.into_paths()
    }

    fn vars_files(&mut self, subfolder: &'static str, name: String) -> Result<&HostVariables> {
        let key = (subfolder, name);
        let mut scope = HostVariables::default();
        if let Some(folder) = &self.folder
            && !self.files_read.contains_key(&key)
        {
            for file in files::vars_files(&folder.join(subfolder), &key.1)? {
                let text = self.reader.read(&file)?;
                if text.starts_with(VAULT_HEADER) {
                    scope.encrypted_files.push(file);
                } else {
                    scope.layers.push(Rc::new(parse_vars(&text, file.display().to_string())?));
                }
            }
        }
        Ok(self.files_read.entry(key).or_insert(scope))
    }
}
