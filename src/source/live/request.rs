//! One GET, with a deadline and retries.

use std::cell::{Cell, RefCell};
use std::error::Error;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use backon::{ExponentialBuilder, Retryable};
use http::header::{ACCEPT, DATE, RETRY_AFTER, USER_AGENT};
use http::{HeaderMap, HeaderValue, Request, StatusCode};
use http_body_util::{BodyExt, Limited};
use jiff::Timestamp;
use kube::client::Body;
use kube::{Client, Config};
use rustc_hash::FxHashMap;

use super::access::{ClusterAccess, without_credential};
use super::credentials::{SignedIn, sign_in};
use super::fault::{Fault, MAX_RETRIES};
use crate::objects::Time;
use crate::source::limits;

pub const JSON: &str = "application/json, */*";

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
/// A credential plugin may be waiting for someone to sign in.
const SIGN_IN_TIMEOUT: Duration = Duration::from_secs(300);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const BACK_OFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(100))
    .with_max_times(MAX_RETRIES);
/// A plugin that fails, or whose credential is refused, is not run more often than this.
const RENEWAL_PAUSE: Duration = Duration::from_secs(5);

pub struct Server {
    /// Its host and port.
    pub name: String,
    pub page_size: Option<u32>,
    config: Config,
    signed_in: RefCell<SignedIn>,
    timeout: Option<Duration>,
    has_answered: Cell<bool>,
    /// When the plugin was last run again, whether that worked or not.
    last_renewal: Cell<Option<Instant>>,
    clock: Cell<Option<Time>>,
}

pub struct Reply {
    pub status: StatusCode,
    pub body: Vec<u8>,
    retry_after: Option<Duration>,
}

impl Reply {
    /// An API server words its refusals in JSON.
    pub fn is_from_elsewhere(&self) -> bool {
        self.body.trim_ascii_start().first().is_some_and(|first| *first != b'{')
    }
}

impl Server {
    pub fn new(mut config: Config, access: &ClusterAccess) -> Result<Self> {
        // kube's own retries cover neither a dropped connection nor a reply that never ends.
        config.default_retry = false;
        let agent = concat!("drain-preflight/", env!("CARGO_PKG_VERSION"));
        config.headers.push((USER_AGENT, HeaderValue::from_static(agent)));
        let (timeout, authority) = (access.timeout(), config.cluster_url.authority());
        Ok(Self {
            name: authority
                .map_or("the server".into(), |authority| without_credential(authority.as_str())),
            page_size: access.page_size(),
            signed_in: sign_in(config.clone(), timeout.unwrap_or(SIGN_IN_TIMEOUT))?.into(),
            config,
            timeout,
            has_answered: Cell::new(false),
            last_renewal: Cell::new(None),
            clock: Cell::new(None),
        })
    }

    /// By the server's clock where it tells, since that one wrote the objects' timestamps.
    pub fn time(&self) -> Time {
        self.clock.get().unwrap_or_else(|| Time(Timestamp::now().as_second()))
    }

    /// With the latest credential.
    pub fn client(&self) -> Client {
        self.signed_in.borrow().client.clone()
    }

    /// For a refusal that [is from elsewhere](Reply::is_from_elsewhere).
    pub fn interception(&self, status: StatusCode) -> String {
        format!(
            "{} answered {status}, but the reply did not come from an API server: check the \
             server address, HTTPS_PROXY, and any proxy or firewall in between",
            self.name
        )
    }

    pub async fn get(&self, path: &str) -> Result<Reply> {
        self.get_as(path, JSON).await
    }

    /// Gives any reply that another try would not change.
    pub async fn get_as(&self, path: &str, accept: &str) -> Result<Reply> {
        let mut faults = FxHashMap::default();
        let may_retry = |fault: &Fault| {
            let count: &mut usize = faults.entry(discriminant(fault)).or_default();
            *count += 1;
            *count <= fault.retries()
        };
        let pause = |fault: &Fault, usual: Option<Duration>| {
            Some(fault.asked_pause().unwrap_or(usual?).min(LONGEST_PAUSE))
        };
        let attempts =
            (|| self.attempt(path, accept)).retry(BACK_OFF).when(may_retry).adjust(pause);
        attempts.await.map_err(|fault| fault.explain(&self.name))
    }

    async fn attempt(&self, path: &str, accept: &str) -> Result<Reply, Fault> {
        let (used, limit) =
            (self.signed_in.borrow().clone(), self.timeout.unwrap_or(DEFAULT_TIMEOUT));
        let reply = tokio::time::timeout(limit, self.send(&used.client, path, accept)).await;
        let reply = reply
            .map_err(|_| Fault::TimedOut(limit))?
            .map_err(|failure| Fault::of(&*failure, &self.name, self.has_answered.get()))?;
        match reply.status {
            status @ StatusCode::UNAUTHORIZED if reply.is_from_elsewhere() => {
                Err(Fault::Lasting(anyhow!(self.interception(status))))
            }
            StatusCode::UNAUTHORIZED => {
                Err(self.renew(&used).map_or_else(Fault::Lasting, |()| Fault::CredentialExpired))
            }
            status if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() => {
                Err(Fault::Busy(status, reply.retry_after))
            }
            _ => Ok(reply),
        }
    }

    /// Runs the plugin again after any 401, since a credential may be revoked or name no expiry.
    /// Upstream: kubernetes/client-go plugin/pkg/client/auth/exec/exec.go, RoundTrip.
    fn renew(&self, used: &SignedIn) -> Result<()> {
        // Another request has renewed it since this one was sent.
        if used.at != self.signed_in.borrow().at {
            return Ok(());
        }
        let is_too_soon = self.last_renewal.get().is_some_and(|at| at.elapsed() < RENEWAL_PAUSE);
        anyhow::ensure!(used.is_from_plugin && !is_too_soon, Fault::rejection(&self.name));
        let renewed = sign_in(self.config.clone(), self.timeout.unwrap_or(SIGN_IN_TIMEOUT));
        self.last_renewal.set(Some(Instant::now()));
        self.signed_in.replace(renewed?);
        Ok(())
    }

    async fn send(
        &self,
        client: &Client,
        path: &str,
        accept: &str,
    ) -> Result<Reply, Box<dyn Error + Send + Sync>> {
        let request = Request::get(path).header(ACCEPT, accept).body(Body::empty())?;
        let (head, body) = client.send(request).await?.into_parts();
        self.has_answered.set(true);
        self.clock.set(self.clock.get().max(date(&head.headers)));
        let body = Limited::new(body, limits::RESPONSE_BYTES).collect().await?.to_bytes().into();
        let seconds =
            head.headers.get(RETRY_AFTER).and_then(|text| text.to_str().ok()?.parse().ok());
        Ok(Reply { status: head.status, body, retry_after: seconds.map(Duration::from_secs) })
    }
}

fn date(headers: &HeaderMap) -> Option<Time> {
    let time = jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(headers.get(DATE)?);
    Some(Time(time.ok()?.as_second()))
}
