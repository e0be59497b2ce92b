//! Reads a running cluster, with nothing but GET.

mod access;
mod config_maps;
mod credentials;
mod custom;
mod fault;
mod feed;
mod follow;
mod kubeconfig;
mod list;
mod metrics;
mod mirror;
mod plugin;
mod request;
mod reread;
mod upgrade_inputs;

use std::cell::Cell;

use anyhow::{Context, Result, bail, ensure};
use futures_util::future::try_join;
use futures_util::{StreamExt, TryStreamExt, stream};
use http::StatusCode;
use tokio::runtime::{Builder, Runtime};

use super::gaps::{self, Missing, any_of, grant, plurals};
use super::parse::Parser;
use super::{Wanted, losses};
use crate::objects::{Gap, Kind, Objects, Origin};
pub use access::ClusterAccess;
pub use fault::is_unavailable;
pub use follow::{Clock, Moment, WatchEvent, WholeList};
use list::Listed;
pub use mirror::Mirror;
use request::Server;

/// Enough that the small lists finish while pods are paged, and gentle on a busy server.
const LISTS_AT_ONCE: usize = 6;

/// A cluster that has been signed in to, however often it is read.
pub struct Connection {
    /// `None` only while it is dropped.
    runtime: Option<Runtime>,
    server: Server,
    context: Option<String>,
}

impl Connection {
    pub fn open(access: &ClusterAccess) -> Result<Self> {
        let (config, context) = kubeconfig::configure(access)?;
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let server = runtime.block_on(async { Server::new(config, access) })?;
        Ok(Self { runtime: Some(runtime), server, context })
    }

    /// A server that is starting answers lists before it knows who may read them. Until then its
    /// `/readyz`, which anyone may read, answers 500.
    pub fn ensure_ready(&self) -> Result<()> {
        let runtime = self.runtime.as_ref().context("the connection is closed")?;
        runtime.block_on(self.server.get("/readyz")).map(drop)
    }

    /// Calls `progress` with the number of objects read so far.
    pub fn read(
        &self,
        wanted: &Wanted,
        allowed: &[Missing],
        progress: &dyn Fn(usize),
    ) -> Result<Objects> {
        let runtime = self.runtime.as_ref().context("the connection is closed")?;
        let mut objects = runtime.block_on(read_cluster(&self.server, wanted, progress))?;
        objects.origin.context.clone_from(&self.context);
        losses::refuse_if_stripped(&objects)?;
        gaps::ensure_essentials(&objects.origin.gaps, allowed)?;
        Ok(objects)
    }
}

/// A DNS lookup that hangs must not hold up the exit.
impl Drop for Connection {
    fn drop(&mut self) {
        self.runtime.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

async fn read_cluster(
    server: &Server,
    wanted: &Wanted,
    progress: &dyn Fn(usize),
) -> Result<Objects> {
    let server_version = version(server).await?;
    let (parser, total) = (Parser::new(wanted), Cell::new(0));
    let count = |more: usize| {
        total.set(total.get() + more);
        progress(total.get());
    };
    let lists = stream::iter(Kind::ALL.iter().copied().filter(|kind| wanted.needs(*kind)))
        .map(async |kind| {
            let listed = list::list(server, &parser, kind.into(), &count).await;
            anyhow::Ok((kind, listed.with_context(|| format!("cannot list {}", kind.plural()))?))
        })
        .buffer_unordered(LISTS_AT_ONCE)
        .try_collect::<Vec<_>>();
    let requested =
        async { Ok(if wanted.for_target { metrics::read(server).await } else { Ok(Vec::new()) }) };
    let (mut lists, requested) = try_join(lists, requested).await?;
    lists.sort_by_key(|(kind, _)| *kind);

    let mut objects = Objects::default();
    let mut origin = Origin { server_version, taken_at: server.time(), ..Origin::default() };
    let (mut forbidden, mut unserved, mut intercepted) = (Vec::new(), Vec::new(), Vec::new());
    for (kind, listed) in lists {
        match listed {
            Listed::All(found) => {
                origin.collected.insert(kind);
                objects.append(*found);
            }
            Listed::Forbidden => forbidden.push(kind),
            Listed::Intercepted(why) => {
                let message = format!("cannot list {}: {why}", kind.plural());
                ensure!(!kind.is_essential(), message);
                intercepted.push(Gap {
                    command: None,
                    ..Gap::lesser(vec![kind], message, String::new()).refused()
                });
            }
            Listed::NotServed if kind.is_essential() => bail!(
                "{} does not serve {}: check the server address in the kubeconfig",
                server.name,
                kind.plural()
            ),
            // A server from before the kind has none of it.
            Listed::NotServed if kind.is_recent() => _ = origin.collected.insert(kind),
            Listed::NotServed => unserved.push(kind),
        }
    }
    origin.gaps = [list_gaps(forbidden, unserved), intercepted].concat();
    if objects.nodes.is_empty() && origin.collected.remove(&Kind::Node) {
        let message = format!("the cluster at {} has no nodes", server.name);
        origin.gaps.push(Gap::essential(Kind::Node, message, "kubectl config get-contexts".into()));
    }
    origin.has_read_metrics = wanted.for_target && requested.is_ok();
    match requested {
        Ok(uses) => objects.api_uses.extend(uses),
        Err(gap) => origin.gaps.push(gap),
    }
    objects.origin = Origin { retained: wanted.retained.names(), ..origin };
    custom::read(server, &parser, &count, &mut objects).await?;
    objects.sort_and_deduplicate();
    reread::settle(server, &parser, &mut objects).await;
    note_missing_pods(server, &mut objects);
    config_maps::read(server, &parser, &mut objects).await?;
    if wanted.for_target {
        upgrade_inputs::component_configs(server, &parser, &mut objects).await?;
    }
    if wanted.helm_releases {
        upgrade_inputs::helm_releases(server, &parser, &count, &mut objects).await?;
    }
    objects.origin.gaps.sort();
    Ok(objects)
}

/// A proxy may filter a list, and give no sign of it.
fn note_missing_pods(server: &Server, objects: &mut Objects) {
    let name = &server.name;
    let (kind, message) = match losses::namespace_without_pods(objects) {
        _ if !objects.origin.collected.contains(&Kind::Pod) => return,
        _ if objects.pods.is_empty() => {
            objects.origin.collected.remove(&Kind::Pod);
            (Kind::Pod, format!("{name} listed no pods, as a proxy that filters them would"))
        }
        Some(why) => (Kind::Namespace, format!("{name} listed only some namespaces: {why}")),
        None => return,
    };
    let command = "drain-preflight snapshot cluster.json --context A_CONTEXT_THAT_SEES_ALL_PODS";
    objects.origin.gaps.push(Gap::essential(kind, message, command.into()));
}

/// Goes first and alone, so that a bad address or credential fails once and not for every kind.
async fn version(server: &Server) -> Result<Option<String>> {
    let reply = server.get("/version").await?;
    let info = serde_json::from_slice::<serde_json::Value>(&reply.body).ok();
    let info = info.filter(|_| reply.status == StatusCode::OK);
    Ok(info.and_then(|info| Some(info["gitVersion"].as_str()?.to_owned())))
}

fn list_gaps(forbidden: Vec<Kind>, unserved: Vec<Kind>) -> Vec<Gap> {
    let refusal =
        |kinds: &[Kind]| format!("this user may not list {} across the cluster", any_of(kinds));
    let (references, forbidden): (Vec<Kind>, Vec<Kind>) =
        forbidden.iter().partition(|kind| kind.is_confidential());
    // Whoever holds an earlier role has one of the usual name already.
    let name = if forbidden.iter().all(|kind| kind.is_recent()) {
        "drain-preflight-more"
    } else {
        "drain-preflight"
    };
    let role = grant(&format!("--verb=get,list --resource={}", plurals(&forbidden)), name);
    let (essential, lesser): (Vec<_>, Vec<_>) =
        forbidden.iter().partition(|kind| kind.is_essential());
    let mut gaps: Vec<Gap> = (essential.into_iter())
        .map(|kind| Gap::essential(kind, refusal(&[kind]), role.clone()))
        .collect();
    if !lesser.is_empty() {
        gaps.push(Gap::lesser(lesser.clone(), refusal(&lesser), role).refused());
    }
    if !references.is_empty() {
        let role = grant(
            &format!("--verb=list --resource={}", plurals(&references)),
            "drain-preflight-references",
        );
        gaps.push(Gap::lesser(references.clone(), refusal(&references), role).refused());
    }
    if !unserved.is_empty() {
        let message = format!("the server does not serve {}", any_of(&unserved));
        gaps.push(Gap { command: None, ..Gap::lesser(unserved, message, String::new()) });
    }
    gaps
}
