//! Sorts the files of one source into dumps, and works out what each dump covers.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::Read,
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::layout::{self, Format, Place, Role};
use crate::source::{
    Kind, limits,
    parse::{Expected, Parser, Part, Unrelated},
};

/// The output of one tool, or all the plain files of one source.
pub struct Dump {
    pub format: Format,
    pub part: Part,
    pub collected: BTreeSet<Kind>,
    pub server_version: Option<String>,
    /// Why it holds only some namespaces, if its format shows that.
    pub partial: Option<&'static str>,
}

enum Content {
    Objects(Box<Part>),
    /// A tool's own record of its run.
    Record(Value),
}

/// The files of one source. An archive is read once, in whatever order it was packed.
pub struct Members<'a> {
    parser: &'a Parser<'a>,
    roots: BTreeSet<(String, Format)>,
    files: Vec<(String, Result<Content>)>,
}

impl<'a> Members<'a> {
    pub fn new(parser: &'a Parser<'a>) -> Self {
        Self { parser, roots: BTreeSet::new(), files: Vec::new() }
    }

    pub fn wants(&mut self, name: &str) -> bool {
        let file = name.rsplit('/').next().unwrap_or(name);
        if file.starts_with('.') || file == "logs.txt" || file.ends_with(".log") {
            return false;
        }
        let Some(Place { format, root, role }) = layout::locate(name) else {
            return !self.is_under_a_root(name);
        };
        if role.holds_wanted_objects() {
            self.roots.insert((root, format));
        } else if role == Role::OtherObjects && self.roots.contains(&(root, format)) {
            let is_never_beta =
                ["secrets", "configmaps", "events"].iter().any(|kind| name.contains(kind));
            return self.parser.wanted.api_uses && !is_never_beta;
        }
        true
    }

    pub fn read(&mut self, name: &str, reader: &mut dyn Read) -> Result<()> {
        let role = layout::locate(name).map(|place| place.role);
        let content = match role {
            Some(Role::Errors(_) | Role::Queries | Role::ServerVersion) => {
                let record = serde_json::from_reader(std::io::BufReader::new(
                    reader.take(limits::OBJECT_BYTES as u64),
                ));
                Content::Record(record.ok().context("it is not valid JSON")?)
            }
            Some(Role::List(kind, _) | Role::Object(kind)) => {
                self.objects(reader, Expected { kind: Some(kind), may_be_anything: false })?
            }
            _ => {
                let may_be_anything = !name.is_empty() && !is_named_as_data(name);
                self.objects(reader, Expected { kind: None, may_be_anything })?
            }
        };
        self.files.push((name.to_owned(), Ok(content)));
        Ok(())
    }

    fn objects(&self, reader: &mut dyn Read, expected: Expected) -> Result<Content> {
        // Go writes a list that it never added to as `null`.
        let mut head = Vec::new();
        reader.take(8).read_to_end(&mut head)?;
        if expected.kind.is_some() && head.trim_ascii() == b"null" {
            return Ok(Content::Objects(Box::default()));
        }
        let part = self.parser.read(&mut head.chain(reader), expected)?;
        ensure!(
            part.continue_token.is_none(),
            "it is one page of a longer list: `kubectl get KIND -A -o json` fetches every page"
        );
        Ok(Content::Objects(part.into()))
    }

    pub fn fail(&mut self, name: String, error: anyhow::Error) {
        self.files.push((name, Err(error)));
    }

    fn is_under_a_root(&self, name: &str) -> bool {
        self.roots.iter().any(|(root, _)| name.starts_with(root))
    }

    pub fn into_dumps(mut self) -> Result<Vec<Dump>> {
        let mut tools: BTreeMap<(String, Format), Collection> = BTreeMap::new();
        let (mut dumps, mut plain) = (Vec::new(), None);
        for (name, content) in std::mem::take(&mut self.files) {
            let content = content.with_context(|| name.escape_debug().to_string());
            let place = layout::locate(&name)
                .map(|place| ((place.root, place.format), place.role))
                .filter(|(tool, _)| self.roots.contains(tool));
            match (place, content) {
                (Some((_, Role::OtherObjects | Role::ServerVersion)), Err(_)) => {}
                (Some((tool, role)), content) => tools.entry(tool).or_default().add(role, content?),
                (None, _) if self.is_under_a_root(&name) => {}
                (None, Err(error)) if !error.is::<Unrelated>() => return Err(error),
                (None, Ok(Content::Objects(part))) if !part.headers.is_empty() => {
                    dumps.push(Dump::saved(*part));
                }
                (None, Ok(Content::Objects(part))) => {
                    plain.get_or_insert_with(Part::default).append(*part);
                }
                (None, _) => {}
            }
        }
        dumps.extend(plain.map(Dump::plain).transpose()?);
        dumps.extend(tools.into_iter().map(|((_, format), files)| files.into_dump(format)));
        ensure!(!dumps.is_empty(), Unrelated);
        Ok(dumps)
    }
}

fn is_named_as_data(name: &str) -> bool {
    let name = name.strip_suffix(".gz").unwrap_or(name).to_ascii_lowercase();
    [".json", ".yaml", ".yml"].iter().any(|extension| name.ends_with(extension))
}

impl Dump {
    fn saved(part: Part) -> Self {
        let collected = part.headers.iter().flat_map(|header| &header.kinds).copied().collect();
        let server_version = part.headers.iter().filter_map(|it| it.server_version.clone()).max();
        Self { format: Format::Saved, part, collected, server_version, partial: None }
    }

    fn plain(part: Part) -> Result<Self> {
        let lists = |kind| part.typed_lists.iter().filter(move |list| list.item_kind == kind);
        let count = |kind| lists(kind).count();
        let (mut format, mut partial) = (Format::Plain, None);
        // `cluster-info dump` writes these lists for each namespace, events first and pods last.
        if count("Event") > 0 && count("ReplicationController") > 0 {
            format = Format::ClusterInfo;
            ensure!(
                count("Pod") >= count("Event"),
                "the dump stops before a namespace's pods: save it again"
            );
            // A cluster has at least four namespaces, and runs no pods in some of its own.
            if count("Pod") < 4 || !lists("Pod").any(|list| list.length == 0) {
                partial = Some("was taken without --all-namespaces");
            }
        }
        let mut collected = part.objects.kinds();
        collected.extend(part.typed_lists.iter().filter_map(|list| list.kind));
        Ok(Self { format, part, collected, server_version: None, partial })
    }
}

/// What one tool wrote.
#[derive(Default)]
struct Collection {
    part: Part,
    listed: BTreeMap<Kind, BTreeSet<Option<String>>>,
    queried: BTreeSet<Kind>,
    failed: BTreeSet<Kind>,
    server_version: Option<String>,
}

impl Collection {
    fn add(&mut self, role: Role, content: Content) {
        match (role, content) {
            (Role::OtherObjects, Content::Objects(part)) => {
                self.part.objects.api_uses.extend(part.objects.api_uses);
            }
            (role, Content::Objects(part)) => {
                if let Role::List(kind, namespace) = role {
                    self.listed.entry(kind).or_default().insert(namespace);
                }
                self.part.append(*part);
            }
            (Role::Errors(kind), Content::Record(errors)) => {
                if !matches!(errors.to_string().as_str(), "null" | "[]" | "{}") {
                    self.failed.insert(kind);
                }
            }
            (Role::Queries, Content::Record(queries)) => {
                for query in queries.as_array().into_iter().flatten() {
                    let kind =
                        query["queryobj"].as_str().and_then(|name| name.parse::<Kind>().ok());
                    let kinds =
                        if query["error"].is_null() { &mut self.queried } else { &mut self.failed };
                    kinds.extend(kind);
                }
            }
            (_, Content::Record(version)) => {
                let version = version.get("info").unwrap_or(&version)["gitVersion"].as_str();
                self.server_version = version.map(str::to_owned);
            }
        }
    }

    fn into_dump(self, format: Format) -> Dump {
        let mut collected = self.part.objects.kinds();
        collected.extend(self.listed.keys().chain(&self.queried));
        if format == Format::SupportBundle {
            collected.retain(|kind| self.covers_every_pod(*kind));
        }
        collected.retain(|kind| !self.failed.contains(kind));
        let partial = match format {
            Format::MustGather => Some("collects only the platform's own"),
            Format::Insights => {
                collected.remove(&Kind::PersistentVolume);
                Some("collects only a sample of the platform's own pods")
            }
            _ if self.failed.contains(&Kind::Pod) => Some("could not list every pod"),
            Format::SupportBundle if !self.lists_pods_everywhere() => Some("was limited to those"),
            _ => None,
        };
        Dump { format, part: self.part, collected, server_version: self.server_version, partial }
    }

    fn is_listed(&self, kind: Kind, namespace: &str) -> bool {
        let is_there = |found: &BTreeSet<_>| {
            found.contains(&None) || found.contains(&Some(namespace.to_owned()))
        };
        self.listed.get(&kind).is_some_and(is_there)
    }

    fn covers_every_pod(&self, kind: Kind) -> bool {
        !kind.is_namespaced()
            || self
                .part
                .objects
                .pods
                .iter()
                .all(|pod| self.is_listed(kind, &pod.metadata.namespace))
    }

    fn lists_pods_everywhere(&self) -> bool {
        let known = self.part.objects.namespaces.iter().map(|found| found.metadata.name.as_str());
        known.chain(["default", "kube-system"]).all(|name| self.is_listed(Kind::Pod, name))
    }
}
