//! An API server on loopback that serves given objects, and fails where a test tells it to.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::Command,
    sync::{Arc, Mutex},
    thread,
};

use serde_json::{Value, json};

use crate::support::*;

pub const TOKEN: &str = "token-that-must-stay-hidden";
const PAGE_SIZE: usize = 20;
const METRICS: &str = "# TYPE apiserver_requested_deprecated_apis gauge\n\
    apiserver_requested_deprecated_apis{group=\"batch\",removed_release=\"1.25\",\
    resource=\"cronjobs\",subresource=\"\",version=\"v1beta1\"} 1\n";

#[derive(Clone)]
pub struct Request {
    pub method: String,
    pub path: String,
    pub query: String,
    /// In lower case.
    pub headers: String,
    /// How many requests for this path came before.
    pub earlier: usize,
}

pub enum Fault {
    Status(u16),
    /// A web proxy's own page, with this status.
    Page(u16),
    /// An answer from these objects, in place of the cluster's.
    Serving(Vec<Value>),
    Body(&'static str),
    DropAtOnce,
    DropInBody,
    Hang,
}

pub struct Mock {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Mock {
    pub fn failing(fault: impl Fn(&Request) -> Option<Fault> + Send + Sync + 'static) -> Self {
        Self::serving(recorded(), fault)
    }

    pub fn serving(
        items: Vec<Value>,
        fault: impl Fn(&Request) -> Option<Fault> + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::new((items, fault, requests.clone()));
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let shared = shared.clone();
                thread::spawn(move || {
                    let (items, fault, requests) = &*shared;
                    let request = receive(&stream, requests)?;
                    respond(stream, &request, fault(&request), items).ok()
                });
            }
        });
        Self { url, requests }
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }

    /// A check, where [`Self::run`] saves a snapshot.
    pub fn check(&self, args: &[&str]) -> Run {
        run_with(&kubeconfig(&self.url), program().args(args))
    }

    pub fn run(&self, args: &[&str]) -> Run {
        run_with(&kubeconfig(&self.url), command().args(args))
    }
}

pub fn kubeconfig(url: &str) -> Value {
    json!({
        "current-context": "mock",
        "contexts": [{"name": "mock", "context": {"cluster": "mock", "user": "mock"}}],
        "clusters": [{"name": "mock", "cluster": {"server": url}}],
        "users": [{"name": "mock", "user": {"token": TOKEN}}],
    })
}

/// Whatever happens, the token stays out of the output.
pub fn run_with(kubeconfig: &impl ToString, command: &mut Command) -> Run {
    let folder = folder(&vec![file("config", kubeconfig.to_string())]);
    let run = Run::of(command.arg("--kubeconfig").arg(folder.path().join("config")));
    assert!(!run.all_output().contains(TOKEN), "{}", run.stderr());
    run
}

fn receive(stream: &TcpStream, log: &Mutex<Vec<Request>>) -> Option<Request> {
    let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
    let first = lines.next()?;
    let [method, target, _] = first.split(' ').collect::<Vec<_>>()[..] else { return None };
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let headers = lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    let mut log = log.lock().unwrap();
    let request = Request {
        method: method.into(),
        path: path.into(),
        query: query.into(),
        headers: headers.to_lowercase(),
        earlier: log.iter().filter(|earlier| earlier.path == path).count(),
    };
    log.push(request.clone());
    Some(request)
}

fn respond(
    mut stream: TcpStream,
    request: &Request,
    fault: Option<Fault>,
    items: &[Value],
) -> std::io::Result<()> {
    let (status, body) = match fault {
        Some(Fault::DropAtOnce) => return Ok(()),
        Some(Fault::Hang) => return stream.read_to_end(&mut Vec::new()).map(drop),
        // Some servers repeat the request in their error.
        Some(Fault::Status(status)) => {
            (status, json!({"kind": "Status", "message": request.headers}).to_string())
        }
        Some(Fault::Page(status)) => (status, format!("<html>{}</html>", request.headers)),
        Some(Fault::Serving(ref others)) => (200, answer(request, others)),
        Some(Fault::Body(body)) => (200, body.to_owned()),
        None if let Some((_, name)) = request.path.split_once("/configmaps/") => {
            let found =
                only(items, &["ConfigMap"]).into_iter().find(|map| map["metadata"]["name"] == name);
            found.map_or((404, json!({"kind": "Status"}).to_string()), |map| (200, map.to_string()))
        }
        Some(Fault::DropInBody) | None => (200, answer(request, items)),
    };
    let body = gzip(body);
    write!(
        stream,
        "HTTP/1.1 {status} Mock\r\nContent-Length: {}\r\nContent-Encoding: gzip\r\nRetry-After: 0\r\n\
         Date: Tue, 01 Jan 2030 00:00:00 GMT\r\nConnection: close\r\n\r\n",
        body.len()
    )?;
    let length = if matches!(fault, Some(Fault::DropInBody)) { body.len() / 2 } else { body.len() };
    stream.write_all(&body[..length])
}

fn answer(request: &Request, items: &[Value]) -> String {
    let path = request.path.trim_start_matches("/apis").trim_start_matches("/api");
    if request.path == "/apis" {
        let versions = items.iter().filter(|item| item["kind"] == "Certificate").take(1);
        let group = |_| json!({"name": "cert-manager.io", "versions": [{"version": "v2"}, {"version": "v1"}]});
        return json!({"groups": versions.map(group).collect::<Vec<_>>()}).to_string();
    }
    let (api_version, plural) = match path[1..].rsplit_once('/') {
        Some(resource) => resource,
        None if path == "/metrics" => return METRICS.to_owned(),
        None => return json!({"gitVersion": "v1.34.3"}).to_string(),
    };
    let kinds = "Node Pod PodDisruptionBudget Namespace Deployment ReplicaSet StatefulSet DaemonSet \
        ReplicationController Job CronJob PersistentVolume PersistentVolumeClaim CSINode Service \
        HorizontalPodAutoscaler ResourceQuota LimitRange PriorityClass \
        ValidatingWebhookConfiguration MutatingWebhookConfiguration Certificate \
        ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding RuntimeClass StorageClass \
        VolumeAttachment EndpointSlice ServiceAccount ConfigMap Secret";
    let is_meant = |kind: &&str| {
        matches!(plural.replace("ies", "ys").strip_prefix(&kind.to_lowercase()), Some("s" | "es"))
    };
    let kind = kinds.split(' ').find(is_meant).unwrap();
    let start = request.query.split('&').find_map(|pair| pair.strip_prefix("continue="));
    let start: usize = start.map_or(0, |token| token.parse().unwrap());
    let (api_version, all) = match api_version.split_once("/namespaces/") {
        Some((api_version, namespace)) => (api_version, within(&only(items, &[kind]), namespace)),
        None => (api_version, only(items, &[kind])),
    };
    let end = all.len().min(start + PAGE_SIZE);
    let page: Vec<Value> = all[start..end].iter().cloned().map(kindless).collect();
    let metadata =
        json!({"continue": if end < all.len() { end.to_string() } else { String::new() }});
    format!(
        r#"{{"kind":"{kind}List","apiVersion":"{api_version}","metadata":{metadata},"items":{}}}"#,
        json!(page)
    )
}
