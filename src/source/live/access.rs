//! kubectl's global flags: which cluster to reach, and as whom.

use std::path::PathBuf;
use std::time::Duration;

use crate::duration;
use crate::text::go_bool;

const PAGE_SIZE: u32 = 500;

#[derive(clap::Args)]
#[command(next_help_heading = "kubectl's global flags")]
pub struct ClusterAccess {
    /// The kubeconfig file to use
    #[arg(long, value_name = "FILE")]
    pub(super) kubeconfig: Option<PathBuf>,

    /// The kubeconfig context to use
    #[arg(long, value_name = "NAME")]
    pub(super) context: Option<String>,

    /// The kubeconfig cluster to use
    #[arg(long, value_name = "NAME")]
    pub(super) cluster: Option<String>,

    /// The kubeconfig user to use
    #[arg(long, value_name = "NAME")]
    pub(super) user: Option<String>,

    /// The address of the API server
    #[arg(long, short, value_name = "URL")]
    pub(super) server: Option<String>,

    /// A bearer token. No report or script repeats it
    #[arg(long, allow_hyphen_values = true)]
    pub(super) token: Option<String>,

    /// The certificate authority that the server's certificate is checked against
    #[arg(long, value_name = "FILE")]
    pub(super) certificate_authority: Option<PathBuf>,

    /// Do not check the server's certificate
    #[arg(long, value_name = "BOOL", value_parser = go_bool, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub(super) insecure_skip_tls_verify: Option<bool>,

    /// The user to impersonate
    #[arg(long = "as", value_name = "USER")]
    pub(super) as_user: Option<String>,

    /// A group to impersonate (repeatable)
    #[arg(long, value_name = "GROUP", requires = "as_user")]
    pub(super) as_group: Vec<String>,

    /// How long to wait for one request [default: 1m]
    #[arg(long, value_name = "DURATION", value_parser = request_timeout)]
    request_timeout: Option<u64>,

    /// How many objects to ask for at a time, or 0 for all [default: 500]
    #[arg(long, value_name = "N")]
    chunk_size: Option<u32>,

    #[arg(long, hide = true, requires = "as_user")]
    pub(super) as_uid: Option<String>,
    #[arg(long, hide = true, requires = "as_user", value_parser = assignment)]
    pub(super) as_user_extra: Vec<(String, String)>,
    #[arg(long, hide = true)]
    pub(super) client_certificate: Option<PathBuf>,
    #[arg(long, hide = true)]
    pub(super) client_key: Option<PathBuf>,
    #[arg(long, hide = true)]
    pub(super) tls_server_name: Option<String>,
    #[arg(long, hide = true)]
    pub(super) username: Option<String>,
    #[arg(long, hide = true, allow_hyphen_values = true)]
    pub(super) password: Option<String>,
    #[arg(long, hide = true, value_parser = go_bool, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub(super) disable_compression: Option<bool>,

    /// The namespace for those manifests of --what-if that name none. A drain goes over all namespaces
    #[arg(long, short, value_name = "NAME")]
    pub(super) namespace: Option<String>,
    /// Log each phase of the work and its time on standard error. Any level but 0 logs the same
    #[arg(long, short, alias = "v", value_name = "LEVEL", num_args = 0..=1, default_missing_value = "1")]
    verbose: Option<u32>,
    // These only change how kubectl itself runs.
    #[arg(long, hide = true, aliases = ["cache-dir", "kuberc", "log-flush-frequency", "profile-output"])]
    vmodule: Vec<String>,
    #[arg(long, hide = true, alias = "warnings-as-errors", num_args = 0..=1, require_equals = true)]
    match_server_version: Vec<String>,
}

/// Here alone, kubectl takes a bare number as seconds.
fn request_timeout(text: &str) -> Result<u64, String> {
    let seconds = text.parse::<u32>().map(i64::from).or_else(|_| duration::parse(text))?;
    Ok(seconds.unsigned_abs())
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(key, value)| (key.into(), value.into())).ok_or("write KEY=VALUE")
}

/// Whatever comes before an `@` is a credential.
pub(super) fn without_credential(url: &str) -> String {
    let (scheme, rest) = url.split_at(url.find("://").map_or(0, |at| at + "://".len()));
    format!("{scheme}{}", rest.rsplit('@').next().unwrap_or(rest))
}

impl ClusterAccess {
    pub fn is_verbose(&self) -> bool {
        self.verbose.is_some_and(|level| level > 0)
    }
    pub(super) fn timeout(&self) -> Option<Duration> {
        self.request_timeout.filter(|seconds| *seconds > 0).map(Duration::from_secs)
    }

    pub(super) fn page_size(&self) -> Option<u32> {
        Some(self.chunk_size.unwrap_or(PAGE_SIZE)).filter(|size| *size > 0)
    }

    /// What another kubectl command needs to reach the same cluster. It holds no secret.
    pub fn kubectl_flags(&self) -> Vec<String> {
        let file = |path: &Option<PathBuf>| {
            Some(std::path::absolute(path.as_ref()?).ok()?.display().to_string())
        };
        let named = [
            ("--kubeconfig", file(&self.kubeconfig)),
            ("--context", self.context.clone()),
            ("--cluster", self.cluster.clone()),
            ("--user", self.user.clone()),
            ("--server", self.server.as_deref().map(without_credential)),
            ("--tls-server-name", self.tls_server_name.clone()),
            ("--certificate-authority", file(&self.certificate_authority)),
            ("--client-certificate", file(&self.client_certificate)),
            ("--client-key", file(&self.client_key)),
        ];
        let words = named.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?]));
        let is_insecure = self.insecure_skip_tls_verify == Some(true);
        words.flatten().chain(is_insecure.then(|| "--insecure-skip-tls-verify".into())).collect()
    }
}
