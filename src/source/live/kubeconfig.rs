//! Finds the cluster and the credentials as kubectl does.
//!
//! kube's own errors may quote a kubeconfig, so few of them are passed on.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, ensure};
use itertools::Itertools;
use kube::Config;
use kube::config::{
    AuthInfo, Cluster, Context, Kubeconfig, KubeconfigError, NamedAuthInfo, NamedCluster,
    NamedContext,
};

use super::ClusterAccess;
use crate::small_files::Reader;

const MAX_MEBIBYTES: u64 = 16;

/// Also gives the name of the context, unless flags lead away from its cluster.
pub fn configure(access: &ClusterAccess) -> Result<(Config, Option<String>)> {
    let paths = paths(access);
    if paths.is_empty() && access.server.is_none() {
        return Ok((in_cluster(access)?, None));
    }
    let (merged, name) = merged(paths, access)?;
    let (mut cluster, mut user) = chosen(merged, name.as_deref(), access)?;
    override_cluster(&mut cluster, access)?;
    override_user(&mut user, access);
    let files = [&cluster.certificate_authority, &user.client_certificate, &user.client_key];
    files
        .into_iter()
        .chain([&user.token_file])
        .flatten()
        .try_for_each(|file| ensure_small(file))?;
    let config = Config::try_from(only(cluster, user))
        .map_err(explain)
        .context("cannot use the kubeconfig")?;
    Ok((config, name.filter(|_| access.server.is_none() && access.cluster.is_none())))
}

/// With the name of the context that is meant.
fn merged(paths: Vec<PathBuf>, access: &ClusterAccess) -> Result<(Kubeconfig, Option<String>)> {
    let mut merged = Kubeconfig::default();
    for path in paths {
        merged = read(&path)
            .and_then(|next| merged.merge(next).map_err(explain))
            .with_context(|| format!("cannot read the kubeconfig {}", path.display()))?;
    }
    let name = access.context.clone().or_else(|| merged.current_context.clone());
    Ok((merged, name.filter(|name| !name.is_empty())))
}

impl ClusterAccess {
    /// The kubeconfigs, and the certificates, keys and tokens that they or the flags name.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = paths(self);
        // A pipe can be read only once. A damaged kubeconfig is reported when it is used.
        let configs = files.iter().filter(|path| path.is_file()).filter_map(|path| read(path).ok());
        for config in configs.collect_vec() {
            for cluster in config.clusters.into_iter().filter_map(|named| named.cluster) {
                files.extend(cluster.certificate_authority.map(PathBuf::from));
            }
            for user in config.auth_infos.into_iter().filter_map(|named| named.auth_info) {
                let plugin = user.exec.and_then(|exec| exec.command);
                let named = [user.client_certificate, user.client_key, user.token_file, plugin];
                files.extend(named.into_iter().flatten().map(PathBuf::from));
            }
        }
        let flags = [&self.certificate_authority, &self.client_certificate, &self.client_key];
        files.extend(flags.into_iter().flatten().cloned());
        files
    }

    pub fn names_namespace(&self) -> bool {
        self.namespace.as_ref().is_some_and(|name| !name.is_empty())
    }

    /// Where kubectl would put an object that names no namespace.
    pub fn namespace(&self) -> Result<String> {
        let is_named = |name: &String| !name.is_empty();
        if let Some(given) = self.namespace.clone().filter(is_named) {
            return Ok(given);
        }
        let (all, name) = merged(paths(self), self)
            .context("it needs a namespace: give one with -n, or fix the kubeconfig")?;
        let context = all.contexts.into_iter().find(|context| Some(&context.name) == name.as_ref());
        Ok(context
            .and_then(|context| context.context?.namespace)
            .filter(is_named)
            .unwrap_or_else(|| "default".into()))
    }
}

fn in_cluster(access: &ClusterAccess) -> Result<Config> {
    ensure!(
        [&access.context, &access.cluster, &access.user].iter().all(|name| name.is_none()),
        "--context, --cluster and --user need a kubeconfig: name one with --kubeconfig"
    );
    let mut config = Config::incluster().ok().context(
        "found no kubeconfig: name one with --kubeconfig, read a saved cluster with --snapshot, \
         or try --demo",
    )?;
    override_user(&mut config.auth_info, access);
    Ok(config)
}

/// Like kubectl, it passes over the files in `KUBECONFIG` that do not exist.
fn paths(access: &ClusterAccess) -> Vec<PathBuf> {
    if let Some(path) = &access.kubeconfig {
        return vec![path.clone()];
    }
    let mut paths = match env::var_os("KUBECONFIG").filter(|list| !list.is_empty()) {
        Some(list) => env::split_paths(&list).collect(),
        None => Vec::from_iter(env::home_dir().map(|home| home.join(".kube").join("config"))),
    };
    paths.retain(|path| path.exists());
    paths
}

/// Only kube's own reading resolves the paths in a file, and a pipe cannot be read twice.
fn read(path: &Path) -> Result<Kubeconfig> {
    let text = Reader::of_mebibytes(MAX_MEBIBYTES).read(path)?;
    if path.is_file() { Kubeconfig::read_from(path) } else { Kubeconfig::from_yaml(&text) }
        .map_err(explain)
}

/// kube would read it to its end. It names a missing file itself, and only if it needs that.
fn ensure_small(file: &str) -> Result<()> {
    let Ok(found) = std::fs::metadata(file) else { return Ok(()) };
    #[cfg(unix)]
    let is_endless = std::os::unix::fs::FileTypeExt::is_char_device(&found.file_type());
    #[cfg(not(unix))]
    let is_endless = false;
    ensure!(
        !is_endless && found.len() <= MAX_MEBIBYTES << 20,
        "{file} is a device, or larger than the limit of {MAX_MEBIBYTES} MiB: is it the right file?"
    );
    Ok(())
}

fn chosen(
    all: Kubeconfig,
    name: Option<&str>,
    access: &ClusterAccess,
) -> Result<(Cluster, AuthInfo)> {
    let lacks = |what: &str, name: &str| {
        anyhow!("the kubeconfig has no {what} `{name}`: `kubectl config get-{what}s` lists them")
    };
    let context = match name {
        Some(name) => (all.contexts.into_iter().find(|context| context.name == name))
            .and_then(|context| context.context)
            .ok_or_else(|| lacks("context", name))?,
        None if access.server.is_some() || access.cluster.is_some() => Context::default(),
        None => anyhow::bail!("the kubeconfig has no current context: name one with --context"),
    };
    let name = access.cluster.as_ref().unwrap_or(&context.cluster);
    let cluster = all
        .clusters
        .into_iter()
        .find(|cluster| cluster.name == *name)
        .and_then(|cluster| cluster.cluster);
    let is_needless = access.server.is_some() && access.cluster.is_none();
    let cluster = cluster.or(is_needless.then(Cluster::default));
    let cluster = cluster.ok_or_else(|| lacks("cluster", name))?;
    let name = access.user.as_ref().or(context.user.as_ref());
    match (all.auth_infos.into_iter().find(|entry| Some(&entry.name) == name), &access.user) {
        (None, Some(name)) => Err(lacks("user", name)),
        (user, _) => Ok((cluster, user.and_then(|user| user.auth_info).unwrap_or_default())),
    }
}

fn text(path: &Option<PathBuf>) -> Option<String> {
    path.as_ref().map(|path| path.display().to_string())
}

fn override_cluster(cluster: &mut Cluster, access: &ClusterAccess) -> Result<()> {
    let is_insecure = access.insecure_skip_tls_verify == Some(true);
    ensure!(
        !is_insecure || access.certificate_authority.is_none(),
        "--insecure-skip-tls-verify would not use --certificate-authority: give one of them"
    );
    if is_insecure || access.certificate_authority.is_some() {
        cluster.insecure_skip_tls_verify = Some(is_insecure);
        cluster.certificate_authority = text(&access.certificate_authority);
        cluster.certificate_authority_data = None;
    }
    if let Some(server) = &access.server {
        let scheme = if server.contains("://") { "" } else { "https://" };
        (cluster.server, cluster.tls_server_name) = (Some(format!("{scheme}{server}")), None);
    }
    cluster.tls_server_name = access.tls_server_name.clone().or(cluster.tls_server_name.take());
    cluster.disable_compression = access.disable_compression.or(cluster.disable_compression);
    Ok(())
}

fn override_user(user: &mut AuthInfo, access: &ClusterAccess) {
    if let Some(token) = access.token.clone().filter(|token| !token.is_empty()) {
        (user.token, user.token_file, user.auth_provider) = (Some(token.into()), None, None);
        (user.username, user.password) = (None, None);
    }
    user.username = access.username.clone().or(user.username.take());
    user.password = access.password.clone().map(Into::into).or(user.password.take());
    if let Some(file) = text(&access.client_certificate) {
        (user.client_certificate, user.client_certificate_data) = (Some(file), None);
    }
    if let Some(file) = text(&access.client_key) {
        (user.client_key, user.client_key_data) = (Some(file), None);
    }
    if access.as_user.is_some() {
        user.impersonate.clone_from(&access.as_user);
        user.impersonate_uid.clone_from(&access.as_uid);
        user.impersonate_groups = Some(access.as_group.clone());
        user.impersonate_user_extra = Some(access.as_user_extra.iter().cloned().into_group_map());
    }
}

fn only(cluster: Cluster, user: AuthInfo) -> Kubeconfig {
    let name = || String::from("chosen");
    let context = Context { cluster: name(), user: Some(name()), ..Context::default() };
    Kubeconfig {
        clusters: vec![NamedCluster { name: name(), cluster: Some(cluster), ..Default::default() }],
        auth_infos: vec![NamedAuthInfo {
            name: name(),
            auth_info: Some(user),
            ..Default::default()
        }],
        contexts: vec![NamedContext { name: name(), context: Some(context), ..Default::default() }],
        current_context: Some(name()),
        ..Kubeconfig::default()
    }
}

fn explain(error: KubeconfigError) -> anyhow::Error {
    match error {
        KubeconfigError::Parse(cause) => anyhow::Error::msg(
            crate::yaml::limit_met(&cause)
                .unwrap_or_else(|| "it is malformed: `kubectl config view` shows where".into()),
        ),
        KubeconfigError::ReadConfig(cause, _) => cause.into(),
        KubeconfigError::ParseNoProxy(cause) => {
            anyhow!("NO_PROXY cannot be read ({cause}): remove any empty entry or comma at its end")
        }
        error => anyhow!("{error}"),
    }
}
