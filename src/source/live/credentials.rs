//! Why signing in failed, without quoting a kubeconfig or a plugin's output.

use anyhow::anyhow;
use kube::client::AuthError;

pub fn explain_credentials(error: &AuthError) -> anyhow::Error {
    match error {
        AuthError::AuthExecStart(cause) => {
            anyhow!("cannot start the kubeconfig's credential plugin ({cause}): install it")
        }
        AuthError::ReadTokenFile(cause, path) => {
            anyhow!("cannot read the token file {} ({cause})", path.display())
        }
        _ => anyhow!(
            "the kubeconfig's user gave no credential: sign in again, and test it with `kubectl version`"
        ),
    }
}
