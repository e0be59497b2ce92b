//! Runs the binary, and builds inputs from a recorded cluster.

use std::{
    fs,
    io::{Cursor, Write},
    process::{Command, Output, Stdio},
    thread,
};

use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_drain-preflight");
pub const RECORDED: &str = include_str!("../cases/production/snapshot.json");

pub type Files = Vec<(String, Vec<u8>)>;

pub fn command() -> Command {
    let mut command = program();
    command.arg("snapshot");
    command
}

/// Finds no cluster and no proxy unless a test gives it one.
pub fn program() -> Command {
    let mut command = Command::new(BINARY);
    command.env("KUBECONFIG", "no-such-kubeconfig");
    for name in
        ["KUBERNETES_SERVICE_HOST", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"]
    {
        command.env_remove(name);
    }
    command
}

pub struct Run(pub Output);

impl Run {
    pub fn of(command: &mut Command) -> Self {
        Self(command.output().unwrap())
    }

    pub fn stderr(&self) -> String {
        String::from_utf8_lossy(&self.0.stderr).into_owned()
    }

    pub fn all_output(&self) -> String {
        format!("{}{}", String::from_utf8_lossy(&self.0.stdout), self.stderr())
    }

    #[track_caller]
    pub fn snapshot(&self) -> Value {
        assert!(self.0.status.success(), "{}", self.stderr());
        serde_json::from_slice(&self.0.stdout).unwrap()
    }

    #[track_caller]
    pub fn header(&self) -> Value {
        self.snapshot()["drainPreflight"].take()
    }

    #[track_caller]
    pub fn items(&self) -> Vec<Value> {
        self.snapshot()["items"].as_array().unwrap().clone()
    }

    /// Each gap's certainty and kinds.
    #[track_caller]
    pub fn gaps(&self) -> Vec<Value> {
        let header = self.header();
        let gaps = header["gaps"].as_array().unwrap().iter();
        gaps.map(|gap| json!([gap["certainty"], gap["kinds"]])).collect()
    }

    #[track_caller]
    pub fn assert_refused(&self, words: &str) {
        assert_eq!(self.0.status.code(), Some(2), "expected `{words}`: {}", self.stderr());
        assert!(self.stderr().contains(words), "expected `{words}`: {}", self.stderr());
        assert!(self.0.stdout.is_empty());
    }
}

pub fn read(bytes: impl AsRef<[u8]>) -> Run {
    read_with(bytes, &[])
}

pub fn read_with(bytes: impl AsRef<[u8]>, args: &[&str]) -> Run {
    let mut command = command();
    command.args(["--snapshot", "-"]).args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, bytes) = (child.stdin.take().unwrap(), bytes.as_ref());
    thread::scope(|scope| {
        // The binary stops reading at the first fault.
        scope.spawn(move || stdin.write_all(bytes).ok());
        Run(child.wait_with_output().unwrap())
    })
}

pub fn folder(files: &Files) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn read_folder(files: &Files, args: &[&str]) -> Run {
    Run::of(command().arg("--snapshot").arg(folder(files).path()).args(args))
}

pub fn file(name: impl Into<String>, content: impl ToString) -> (String, Vec<u8>) {
    (name.into(), content.to_string().into_bytes())
}

pub fn recorded() -> Vec<Value> {
    serde_json::from_str::<Value>(RECORDED).unwrap()["items"].as_array().unwrap().clone()
}

/// What every other form of the recorded cluster must give.
pub fn expected() -> Vec<Value> {
    read(RECORDED).items()
}

pub fn only(items: &[Value], kinds: &[&str]) -> Vec<Value> {
    items.iter().filter(|item| kinds.iter().any(|kind| item["kind"] == *kind)).cloned().collect()
}

pub fn without(kind: &str) -> Vec<Value> {
    recorded().into_iter().filter(|item| item["kind"] != kind).collect()
}

pub fn within(items: &[Value], namespace: &str) -> Vec<Value> {
    items.iter().filter(|item| item["metadata"]["namespace"] == namespace).cloned().collect()
}

pub fn name(item: &Value) -> &str {
    item["metadata"]["name"].as_str().unwrap()
}

pub fn namespaces() -> Vec<String> {
    only(&recorded(), &["Namespace"]).iter().map(|item| name(item).to_owned()).collect()
}

pub fn list(items: &[Value]) -> Value {
    json!({"apiVersion": "v1", "items": items, "kind": "List"})
}

pub fn kindless(mut item: Value) -> Value {
    item.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "apiVersion");
    item
}

/// As the API server gives it, but for `kind`, which sorts after `items`.
pub fn typed_list(api_version: &str, kind: &str, items: &[Value]) -> Value {
    let items: Vec<Value> = only(items, &[kind]).into_iter().map(kindless).collect();
    json!({"apiVersion": api_version, "items": items, "kind": format!("{kind}List")})
}

pub fn yaml(value: &Value) -> String {
    serde_saphyr::to_string(value).unwrap()
}

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

pub fn tar(files: &Files) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, name, &bytes[..]).unwrap();
    }
    archive.into_inner().unwrap()
}

pub fn zip(files: &Files) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name.as_str(), zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
