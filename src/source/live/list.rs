//! Lists one kind across all namespaces, page by page.

use anyhow::{Context, Result, bail, ensure};
use http::StatusCode;
use kube::{api::ListParams, core::Request};

use super::request::Server;
use crate::source::{
    Kind, limits,
    objects::Objects,
    parse::{Expected, Parser},
};

const PAGE_SIZE: u32 = 500;
const MOST_RESTARTS: usize = 3;

pub enum Listed {
    All(Box<Objects>),
    Forbidden,
    NotServed,
}

pub async fn list(
    server: &Server,
    parser: &Parser<'_>,
    kind: Kind,
    count: &dyn Fn(usize),
) -> Result<Listed> {
    let (mut path, mut older_path) = (kind.path(), kind.beta_path());
    let (mut objects, mut restarts) = (Objects::default(), 0);
    let mut page = ListParams::default().limit(PAGE_SIZE);
    for _ in 0..limits::PAGES {
        let reply = server.get(&Request::new(&path).list(&page)?.uri().to_string()).await?;
        let is_first = page.continue_token.is_none();
        match reply.status {
            StatusCode::OK => {}
            StatusCode::FORBIDDEN => return Ok(Listed::Forbidden),
            StatusCode::NOT_FOUND if is_first => {
                let Some(older) = older_path.take() else { return Ok(Listed::NotServed) };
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
        let not_a_list =
            || format!("{} did not answer with a whole {}List", server.name, kind.name());
        let part =
            parser.read(&mut &reply.body[..], Expected::default()).with_context(not_a_list)?;
        let listed = part.typed_lists.iter().find(|list| list.kind == Some(kind));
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
