//! Why a request failed, and whether another try could help. No text from the server reaches a message.

use std::error::Error;
use std::time::Duration;
use std::{fmt, io};

use anyhow::anyhow;
use http::StatusCode;
use http_body_util::LengthLimitError;
use kube::client::AuthError;

use super::credentials::explain_credentials;
use crate::source::limits;

pub const MAX_RETRIES: usize = 10;

/// An error that a server gives while it restarts.
#[derive(Debug)]
struct Unavailable(String);

impl fmt::Display for Unavailable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Unavailable {}

fn unavailable(message: String) -> anyhow::Error {
    Unavailable(message).into()
}

/// Whether waiting may be all that it takes.
pub fn is_unavailable(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| cause.is::<Unavailable>())
}

pub enum Fault {
    Lasting(anyhow::Error),
    /// With the pause that the server asks for.
    Busy(StatusCode, Option<Duration>),
    Dropped,
    TimedOut(Duration),
    /// A new one has been fetched.
    CredentialExpired,
}

impl Fault {
    /// Of a request that got no whole reply from the server `name`.
    pub fn of(failure: &(dyn Error + 'static), name: &str, has_answered: bool) -> Self {
        let causes: Vec<_> =
            std::iter::successors(Some(failure), |cause| (*cause).source()).collect();
        // rustls is reached only through kube, and its errors only through their text.
        let root = causes.last().map(ToString::to_string).unwrap_or_default();
        let was_dropped =
            causes.iter().filter_map(|cause| cause.downcast_ref::<io::Error>()).any(is_drop);
        let never_connected = causes.iter().any(|cause| cause.to_string().contains("(Connect)"));
        Self::Lasting(match causes.iter().find_map(|cause| cause.downcast_ref::<AuthError>()) {
            Some(error) => explain_credentials(error),
            None if failure.is::<LengthLimitError>() => anyhow!(
                "{name} sent a reply over the limit of {} MiB: give a smaller --chunk-size",
                limits::RESPONSE_BYTES / limits::MIB
            ),
            None if root.contains("invalid peer certificate") => anyhow!(
                "the certificate of {name} has expired or is not the one that the kubeconfig trusts: fetch the kubeconfig again"
            ),
            None if root.contains("received fatal alert") => anyhow!(
                "{name} rejected the client certificate or the TLS handshake: fetch the kubeconfig again"
            ),
            None if never_connected && !was_dropped && !has_answered => unavailable(format!(
                "cannot reach {name} ({root}): check the network, any proxy and the context"
            )),
            None => return Self::Dropped,
        })
    }

    /// How often one request is sent again after faults of this sort.
    pub fn retries(&self) -> usize {
        match self {
            Self::Lasting(_) => 0,
            // A server that sheds load is healthy, so it is worth more patience.
            Self::Busy(StatusCode::TOO_MANY_REQUESTS, _) => MAX_RETRIES,
            Self::Busy(..) | Self::Dropped => 5,
            Self::TimedOut(_) | Self::CredentialExpired => 1,
        }
    }

    pub fn asked_pause(&self) -> Option<Duration> {
        if let Self::Busy(_, pause) = self { *pause } else { None }
    }

    pub fn rejection(name: &str) -> anyhow::Error {
        anyhow!("{name} rejected the credential, which may have expired: sign in again")
    }

    pub fn explain(self, name: &str) -> anyhow::Error {
        match self {
            Self::Lasting(error) => error,
            Self::Busy(status, _) => {
                unavailable(format!("{name} keeps answering {status}: try again later"))
            }
            Self::Dropped => unavailable(format!(
                "{name} keeps dropping the connection: check the network and any proxy"
            )),
            Self::TimedOut(limit) => unavailable(format!(
                "{name} did not answer within {}s: check the network, or raise --request-timeout",
                limit.as_secs()
            )),
            Self::CredentialExpired => Self::rejection(name),
        }
    }
}

fn is_drop(error: &io::Error) -> bool {
    use io::ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
    matches!(error.kind(), BrokenPipe | ConnectionAborted | ConnectionReset | UnexpectedEof)
}
