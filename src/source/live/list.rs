//! Lists one kind across all namespaces, page by page.

use anyhow::{Context, Result, bail, ensure};
use http::StatusCode;
use kube::{api::ListParams, core::Request};

use super::request::Server;
use crate::{
    objects::{Kind, Objects},
    source::{
        limits,
        parse::{Expected, Parser},
    },
};

const PAGE_SIZE: u32 = 500;
const MOST_RESTARTS: usize = 3;

pub enum Listed {
    All(Box<Objects>),
    Forbidden,
    NotServed,
}

/// What to list.
pub struct Listing<'a> {
    pub kind: &'a str,
    /// One for each API version that may serve it, the best first.
    pub paths: Vec<String>,
}

impl From<Kind> for Listing<'_> {
    fn from(kind: Kind) -> Self {
        Self {
            kind: kind.name(),
            paths: [kind.path()].into_iter().chain(kind.beta_path()).collect(),
        }
    }
}

pub async fn list(
    server: &Server,
    parser: &Parser<'_>,
    Listing { kind, paths }: Listing<'_>,
    count: &dyn Fn(usize),
) -> Result<Listed> {
    let mut paths = paths.into_iter();
    let Some(mut path) = paths.next() else { return Ok(Listed::NotServed) };
    let (mut objects, mut restarts) = (Objects::default(), 0);
    let mut page = ListParams::default().limit(PAGE_SIZE);
    for _ in 0..limits::PAGES {
        let reply = server.get(&Request::new(&path).list(&page)?.uri().to_string()).await?;
        let is_first = page.continue_token.is_none();
        match reply.status {
            StatusCode::OK => {}
            StatusCode::FORBIDDEN => return Ok(Listed::Forbidden),
            StatusCode::NOT_FOUND if is_first => {
                let Some(older) = paths.next() else { return Ok(Listed::NotServed) };
                path = older;
                continue;
            }
            // The reply offers a fresh token, but using it would mix two states of the cluster.
            StatusCode::GONE => {
                restarts += 1;
                ensure!(
                    restarts <= MOST_RESTARTS,
                    "the list keeps expiring before its last page: try again later"
                );
                (objects, page.continue_token) = (Objects::default(), None);
                continue;
            }
            status => bail!(
                "{} answered {status}: check the server address in the kubeconfig",
                server.name
            ),
        }
        let not_a_list = || format!("{} did not answer with a whole {kind}List", server.name);
        let part =
            parser.read(&mut &reply.body[..], Expected::default()).with_context(not_a_list)?;
        let listed = part.typed_lists.iter().find(|list| list.item_kind == kind);
        count(listed.with_context(not_a_list)?.length);
        objects.append(part.objects);
        if part.continue_token.is_none() {
            return Ok(Listed::All(objects.into()));
        }
        ensure!(
            part.continue_token != page.continue_token,
            "{} keeps sending the same page",
            server.name
        );
        page.continue_token = part.continue_token;
    }
    bail!("the list goes on past the limit of {} pages", limits::PAGES)
}
