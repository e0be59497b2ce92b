//! Turns one text into objects. Files and the pages of a live list both come through here.
//!
//! `json` and `yaml` cut the text into items, `sink` hands those to threads in batches, and `item`
//! keeps the declared fields of each. No step holds the whole text.

mod api_use;
mod arguments;
mod component_settings;
mod fault;
mod field_ownership;
mod helm_release;
mod item;
mod json;
mod members;
mod project;
mod replica;
mod scan;
mod share;
mod sink;
mod tally;
mod text;
mod unused_template;
mod yaml;

use std::collections::BTreeSet;
use std::fmt;
use std::io::Read;
use std::sync::Mutex;

use anyhow::Result;

use super::Wanted;
use super::saved::Header;
use crate::objects::{CustomKind, FieldMask, Kind, Objects, Text, Time};
use text::{Input, Syntax};

pub struct Parser<'a> {
    pub wanted: &'a Wanted,
    custom: Vec<(&'a CustomKind, FieldMask)>,
    shared: Mutex<share::Shared>,
    pub tally: tally::ObjectCount,
    /// Its texts were written by people, and their items are kept whole.
    takes_manifests: bool,
}

/// What a file's place says about its content.
#[derive(Clone, Copy, Default)]
pub struct Expected {
    /// The kind of items that name none, in a list that names none.
    pub kind: Option<Kind>,
    /// Skipped unless it starts like API objects, as for a README in a folder.
    pub may_be_anything: bool,
}

/// The content of one or more texts, in no order.
#[derive(Default)]
pub struct ParsedPart {
    pub objects: Objects,
    pub newest: Time,
    pub typed_lists: Vec<TypedList>,
    /// Kinds that kubectl said it was forbidden to list.
    pub forbidden: BTreeSet<Kind>,
    pub headers: Vec<Header>,
    pub continue_token: Option<String>,
    last_pod: Option<replica::PreviousPod>,
    written: Vec<ManifestItem>,
}

/// One item of a file of manifests. Its type is its own or its list's, and may be empty.
pub struct ManifestItem {
    pub line: usize,
    pub api_version: Text,
    pub kind: Text,
    pub json: String,
}

/// Such as a `PodList`, which shows that pods were asked for even if it is empty.
pub struct TypedList {
    pub api_version: Text,
    pub item_kind: Text,
    pub kind: Option<Kind>,
    pub length: usize,
}

/// Sound JSON or YAML that has nothing to do with Kubernetes.
#[derive(Debug)]
pub struct Unrelated;

impl fmt::Display for Unrelated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("it holds no Kubernetes objects: save them with `kubectl get -o json`")
    }
}

impl std::error::Error for Unrelated {}

impl<'a> Parser<'a> {
    pub fn new(wanted: &'a Wanted) -> Self {
        let custom = wanted.custom.iter().map(|kind| (kind, kind.mask())).collect();
        Self {
            wanted,
            custom,
            shared: Mutex::default(),
            tally: tally::ObjectCount::default(),
            takes_manifests: false,
        }
    }

    /// Cuts manifests into their items, in the order of the text.
    pub fn manifests(wanted: &'a Wanted, text: &str) -> Result<Vec<ManifestItem>> {
        if text.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with('#')) {
            return Ok(Vec::new());
        }
        let parser = Self { takes_manifests: true, ..Self::new(wanted) };
        let mut written = parser.read(&mut text.as_bytes(), Expected::default())?.written;
        written.sort_by_key(|written| written.line);
        Ok(written)
    }

    /// One object, which need not name its own type.
    pub fn item(&self, api_version: &str, kind: &str, line: usize, text: &str) -> Result<Objects> {
        let (found, mut part) = (
            item::ItemType { api_version: api_version.into(), kind: kind.into() },
            ParsedPart::default(),
        );
        item::keep(self, &found, line, text, &mut part)?;
        Ok(part.objects)
    }

    pub fn read(&self, bytes: &mut dyn Read, expected: Expected) -> Result<ParsedPart> {
        let mut input = Input::new(bytes)?;
        if expected.may_be_anything && !input.mentions_api_objects()? {
            return Ok(ParsedPart::default());
        }
        let mut part = sink::collect(self, expected.kind, |sink| match input.syntax()? {
            Syntax::Json => json::split(&mut input, sink),
            Syntax::Yaml => yaml::split(&mut input, sink, self.takes_manifests),
        })?;
        part.forbidden = input.forbidden;
        Ok(part)
    }
}

impl ParsedPart {
    pub fn has_content(&self) -> bool {
        self.objects != Objects::default()
            || !self.typed_lists.is_empty()
            || !self.headers.is_empty()
    }

    pub fn append(&mut self, other: Self) {
        self.objects.append(other.objects);
        self.newest = self.newest.max(other.newest);
        self.typed_lists.extend(other.typed_lists);
        self.forbidden.extend(other.forbidden);
        self.headers.extend(other.headers);
        self.written.extend(other.written);
    }
}
