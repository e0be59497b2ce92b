//! Finds the cluster and the credentials as kubectl does.
//!
//! kube's own errors may quote a kubeconfig or a plugin's output, so few of them are passed on.

use std::{env, path::PathBuf, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use http::{HeaderValue, header::USER_AGENT};
use kube::{
    Client, Config,
    config::{KubeConfigOptions, Kubeconfig, KubeconfigError},
};

use super::{credentials::explain_credentials, request::Server};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
/// A credential plugin may be waiting for someone to sign in.
const SIGN_IN_TIMEOUT: Duration = Duration::from_secs(300);

pub struct Access {
    pub kubeconfig: Option<PathBuf>,
    pub context: Option<String>,
    pub user: Option<String>,
    pub groups: Vec<String>,
    pub timeout: Option<Duration>,
}

/// Also gives the name of the context that it used.
pub async fn connect(access: &Access) -> Result<(Server, Option<String>)> {
    let (mut config, context) = configure(access).await?;
    if access.user.is_some() {
        config.auth_info.impersonate = access.user.clone();
        config.auth_info.impersonate_groups = Some(access.groups.clone());
    }
    config.default_retry = false;
    let agent = concat!("drain-preflight/", env!("CARGO_PKG_VERSION"));
    config.headers.push((USER_AGENT, HeaderValue::from_static(agent)));
    // Whatever comes before an `@` is a credential.
    let authority = config.cluster_url.authority().map(|authority| authority.as_str());
    let name =
        authority.and_then(|text| text.rsplit('@').next()).unwrap_or("the server").to_owned();
    let client = tokio::task::spawn_blocking(|| Client::try_from(config));
    let client = tokio::time::timeout(access.timeout.unwrap_or(SIGN_IN_TIMEOUT), client)
        .await
        .map_err(|_| {
            anyhow!("the kubeconfig's credential plugin did not finish: sign in, then try again")
        })??
        .map_err(|error| explain_client(&error))?;
    Ok((Server::new(client, name, access.timeout.unwrap_or(DEFAULT_TIMEOUT)), context))
}

async fn configure(access: &Access) -> Result<(Config, Option<String>)> {
    let paths = kubeconfig_paths(access);
    if paths.is_empty() {
        ensure!(
            access.context.is_none(),
            "--context needs a kubeconfig: name one with --kubeconfig"
        );
        let config = Config::incluster().ok().context(
            "found no kubeconfig: name one with --kubeconfig, read a saved cluster with \
             --snapshot, or try --demo",
        )?;
        return Ok((config, None));
    }
    let mut merged = Kubeconfig::default();
    for path in paths {
        merged = Kubeconfig::read_from(&path)
            .and_then(|next| merged.merge(next))
            .map_err(explain_kubeconfig)
            .with_context(|| format!("cannot read the kubeconfig {}", path.display()))?;
    }
    let context = access.context.clone().or_else(|| merged.current_context.clone());
    let context = context.filter(|name| !name.is_empty());
    let context =
        context.context("the kubeconfig has no current context: name one with --context")?;
    let options = KubeConfigOptions { context: Some(context.clone()), ..Default::default() };
    let config = Config::from_custom_kubeconfig(merged, &options).await.map_err(explain_kubeconfig);
    Ok((config.context("cannot use the kubeconfig")?, Some(context)))
}

/// Like kubectl, it passes over the files in `KUBECONFIG` that do not exist.
fn kubeconfig_paths(access: &Access) -> Vec<PathBuf> {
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

fn explain_kubeconfig(error: KubeconfigError) -> anyhow::Error {
    match error {
        KubeconfigError::Parse(_) => anyhow!("it is malformed: `kubectl config view` shows where"),
        KubeconfigError::ReadConfig(cause, _) => cause.into(),
        KubeconfigError::LoadContext(name) => {
            anyhow!("it has no context `{name}`: `kubectl config get-contexts` lists them")
        }
        error => anyhow!("{error}"),
    }
}

fn explain_client(error: &kube::Error) -> anyhow::Error {
    match error {
        kube::Error::Auth(error) => explain_credentials(error),
        kube::Error::ProxyProtocolUnsupported { .. }
        | kube::Error::ProxyProtocolDisabled { .. } => {
            anyhow!("the proxy's protocol is not supported: use an http, https or socks5 proxy")
        }
        kube::Error::RustlsTls(_) => {
            anyhow!(
                "a certificate or key in the kubeconfig is not valid: fetch the kubeconfig again"
            )
        }
        _ => anyhow!("the kubeconfig or --as holds a value that cannot be sent: check both"),
    }
}
