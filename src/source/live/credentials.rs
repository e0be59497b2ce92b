//! Signs in, and says why that failed without quoting a kubeconfig or a credential.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use http::HeaderValue;
use kube::client::AuthError;
use kube::{Client, Config};
use secrecy::ExposeSecret;

use super::plugin;

#[derive(Clone)]
pub struct SignedIn {
    pub client: Client,
    pub at: Instant,
    pub is_from_plugin: bool,
}

/// kube would run a credential plugin three times, and could not stop one that hangs.
pub fn sign_in(mut config: Config, patience: Duration) -> Result<SignedIn> {
    let user = &mut config.auth_info;
    let has_another = user.auth_provider.is_some()
        || user.token.is_some()
        || user.token_file.is_some()
        || user.password.is_some();
    let exec = user.exec.take().filter(|_| !has_another);
    if let Some(exec) = &exec {
        let given = plugin::run(exec, patience)?;
        user.token = given.token.map(Into::into);
        if let Some((certificate, key)) = given.client_certificate_data.zip(given.client_key_data) {
            user.client_certificate_data = Some(BASE64_STANDARD.encode(certificate));
            user.client_key_data = Some(BASE64_STANDARD.encode(key + "\n").into());
        }
    }
    // kube panics on such a token.
    ensure!(
        user.token.iter().all(|token| HeaderValue::from_str(token.expose_secret()).is_ok()),
        "the token has a line break or another character that cannot be sent: copy it again"
    );
    let client = Client::try_from(config).map_err(|error| explain_client(&error))?;
    Ok(SignedIn { client, at: Instant::now(), is_from_plugin: exec.is_some() })
}

pub fn explain_credentials(error: &AuthError) -> anyhow::Error {
    match error {
        AuthError::ReadTokenFile(cause, path) => {
            anyhow!("cannot read the token file {} ({cause})", path.display())
        }
        _ => anyhow!(
            "the kubeconfig's user gave no credential: sign in again, and test it with `kubectl version`"
        ),
    }
}

fn explain_client(error: &kube::Error) -> anyhow::Error {
    match error {
        kube::Error::Auth(error) => explain_credentials(error),
        kube::Error::ProxyProtocolUnsupported { .. }
        | kube::Error::ProxyProtocolDisabled { .. } => {
            anyhow!("the proxy's address must start with http://, https:// or socks5://")
        }
        kube::Error::RustlsTls(_) => anyhow!(
            "a certificate or key is not valid, or is X.509 version 1: fetch the kubeconfig again, \
             or have a version 3 certificate issued"
        ),
        _ => anyhow!("the kubeconfig or --as holds a value that cannot be sent: check both"),
    }
}
