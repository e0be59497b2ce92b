//! Cuts a stream of YAML documents into items, and rewrites each as JSON.
//!
//! It follows the YAML parser's events, so a list is never in memory whole and an alias can still
//! refer to an earlier item.

use std::cell::RefCell;
use std::collections::HashMap;

use anyhow::{Result, anyhow, bail, ensure};
use serde_json::{Map, Value};
use serde_saphyr::granit_parser::{ErrorKind, Event, Options, ParseResult, Parser, ScalarStyle};

use super::sink::Sink;
use super::text::{CUT_SHORT, Input, too_deep, too_large};
use crate::source::limits;

/// About what a value takes in memory, apart from its text.
const VALUE_BYTES: usize = 64;

pub fn split(input: &mut Input, sink: &mut Sink, takes_manifests: bool) -> Result<()> {
    let lines_before = input.line.saturating_sub(2);
    let failure = RefCell::new(None);
    let characters = Characters { input, line: String::new(), at: 0, failure: &failure };
    let mut options = Options::default();
    (options.emit_comments, options.emit_anchor_events) = (false, false);
    let mut parser = Parser::new_from_fallible_iter_with_options(characters, options);
    let mut reader = YamlReader {
        events: &mut std::iter::from_fn(|| parser.next_event()),
        lines_before,
        line: lines_before + 1,
        anchors: HashMap::new(),
        object_bytes: 0,
        copied_bytes: 0,
        deepest: 0,
        looks_cut: false,
        takes_manifests,
    };
    let result = reader.documents(sink);
    failure.take().map_or(result, Err)
}

struct Characters<'a, 'b> {
    input: &'a mut Input<'b>,
    line: String,
    at: usize,
    failure: &'a RefCell<Option<anyhow::Error>>,
}

impl Characters<'_, '_> {
    fn refill(&mut self) -> Result<()> {
        let mut line = std::mem::take(&mut self.line).into_bytes();
        self.at = 0;
        self.input.data_line(&mut line)?;
        self.line = String::from_utf8(line).map_err(|_| {
            anyhow!("line {} is not UTF-8: save the file again", self.input.line - 1)
        })?;
        Ok(())
    }
}

impl Iterator for Characters<'_, '_> {
    type Item = Result<char, ErrorKind>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.at == self.line.len()
            && let Err(error) = self.refill()
        {
            self.failure.borrow_mut().get_or_insert(error);
            return None;
        }
        let character = self.line[self.at..].chars().next()?;
        self.at += character.len_utf8();
        Some(Ok(character))
    }
}

struct Anchored {
    value: Value,
    bytes: usize,
    height: usize,
}

struct YamlReader<'a, 'input> {
    events: &'a mut dyn Iterator<Item = ParseResult<'input>>,
    lines_before: usize,
    line: usize,
    anchors: HashMap<usize, Anchored>,
    object_bytes: usize,
    copied_bytes: usize,
    /// The deepest level reached in the value being read.
    deepest: usize,
    /// Whether the text would be incomplete if it ended here.
    looks_cut: bool,
    /// They have no status, and charts repeat keys, of which kubectl takes the last.
    takes_manifests: bool,
}

impl<'input> YamlReader<'_, 'input> {
    fn next(&mut self) -> Result<Event<'input>> {
        match self.events.next().ok_or_else(|| anyhow!(CUT_SHORT))? {
            Ok((event, span)) => {
                self.line = self.lines_before + span.start.line();
                Ok(event)
            }
            // The parser's own message may quote the input.
            Err(error) => bail!(not_yaml(self.lines_before + error.marker().line())),
        }
    }

    fn documents(&mut self, sink: &mut Sink) -> Result<()> {
        loop {
            match self.next()? {
                Event::StreamEnd if self.looks_cut && !self.takes_manifests => {
                    bail!("its last object has no status, so {CUT_SHORT}")
                }
                Event::StreamEnd => return Ok(()),
                Event::MappingStart(..) => self.document(sink)?,
                Event::SequenceStart(..) => {
                    sink.open_array();
                    self.items(sink)?;
                }
                Event::Scalar(text, ..) => {
                    ensure!(matches!(&*text, "" | "~" | "null"), not_yaml(self.line));
                }
                _ => {}
            }
        }
    }

    fn document(&mut self, sink: &mut Sink) -> Result<()> {
        let line = self.line;
        let (mut fields, mut is_list) = (Map::new(), false);
        self.object_bytes = 0;
        while let Some(key) = self.key()? {
            let event = self.next()?;
            self.looks_cut = false;
            if key != "items" {
                let value = self.value(event, 1)?;
                self.insert(&mut fields, key, value)?;
                continue;
            }
            ensure!(!std::mem::replace(&mut is_list, true), repeated_key(self.line));
            sink.open_list(line, &serde_json::to_vec(&fields)?)?;
            if let Event::SequenceStart(..) = event {
                self.items(sink)?;
            } else {
                ensure!(
                    self.value(event, 1)?.is_null(),
                    "line {}: `items` is not a list",
                    self.line
                );
            }
        }
        let text = serde_json::to_vec(&fields)?;
        if is_list {
            return sink.close_list(line, &text);
        }
        self.looks_cut = lacks_its_end(&fields);
        sink.lone_object(line, &text)
    }

    fn items(&mut self, sink: &mut Sink) -> Result<()> {
        let envelope_bytes = self.object_bytes;
        loop {
            let event = self.next()?;
            if let Event::SequenceEnd = event {
                self.object_bytes = envelope_bytes;
                return Ok(());
            }
            let line = self.line;
            self.object_bytes = 0;
            let item = self.value(event, 1)?;
            self.looks_cut = item.as_object().is_some_and(lacks_its_end);
            sink.item(line, &serde_json::to_vec(&item)?)?;
        }
    }

    fn key(&mut self) -> Result<Option<String>> {
        match self.next()? {
            Event::MappingEnd => Ok(None),
            Event::Scalar(key, ..) => {
                self.object_bytes += VALUE_BYTES + key.len();
                Ok(Some(key.into_owned()))
            }
            _ => bail!(not_yaml(self.line)),
        }
    }

    fn value(&mut self, event: Event<'input>, depth: usize) -> Result<Value> {
        let (anchor, bytes_before) = (event.anchor_id(), self.object_bytes);
        let deepest_before = std::mem::take(&mut self.deepest);
        self.grow(VALUE_BYTES + event.scalar().map_or(0, |(text, _)| text.len()), depth)?;
        let value = match event {
            Event::Scalar(text, ScalarStyle::Plain, _, None) if self.takes_manifests => {
                as_kubectl_reads(text.into_owned())
            }
            Event::Scalar(text, ScalarStyle::Plain, _, None) => plain_scalar(text.into_owned()),
            // Rancher's bundles have this word for both null and an empty string.
            // Upstream: rancher/support-bundle-kit pkg/manager/collectors/common.go, toObjCommon.
            Event::Scalar(text, ..) if text == "null" && !self.takes_manifests => Value::Null,
            Event::Scalar(text, ..) => Value::String(text.into_owned()),
            Event::Alias(anchor) => self.alias(anchor, depth)?,
            Event::SequenceStart(..) => {
                let mut elements = Vec::new();
                loop {
                    match self.next()? {
                        Event::SequenceEnd => break Value::Array(elements),
                        event => elements.push(self.value(event, depth + 1)?),
                    }
                }
            }
            Event::MappingStart(..) => {
                let mut fields = Map::new();
                while let Some(key) = self.key()? {
                    let event = self.next()?;
                    let value = self.value(event, depth + 1)?;
                    if self.takes_manifests {
                        fields.remove(&key);
                    }
                    self.insert(&mut fields, key, value)?;
                }
                Value::Object(merged(fields))
            }
            _ => bail!(not_yaml(self.line)),
        };
        if let Some(anchor) = anchor {
            let (bytes, height) = (self.object_bytes - bytes_before, self.deepest - depth);
            self.charge_copy(bytes)?;
            self.anchors.insert(anchor, Anchored { value: value.clone(), bytes, height });
        }
        self.deepest = self.deepest.max(deepest_before);
        Ok(value)
    }

    fn alias(&mut self, anchor: usize, depth: usize) -> Result<Value> {
        let Some(&Anchored { bytes, height, .. }) = self.anchors.get(&anchor) else {
            bail!(not_yaml(self.line));
        };
        self.charge_copy(bytes)?;
        self.grow(bytes, depth + height)?;
        Ok(self.anchors[&anchor].value.clone())
    }

    fn insert(&self, fields: &mut Map<String, Value>, key: String, value: Value) -> Result<()> {
        let value = match value {
            // A condition's status is text, which reads as a boolean once its quotes are lost.
            Value::Bool(holds) if key == "status" && !self.takes_manifests => {
                if holds { "True" } else { "False" }.into()
            }
            value => value,
        };
        ensure!(fields.insert(key, value).is_none(), repeated_key(self.line));
        Ok(())
    }

    fn grow(&mut self, bytes: usize, depth: usize) -> Result<()> {
        self.object_bytes += bytes;
        self.deepest = self.deepest.max(depth);
        ensure!(self.object_bytes <= limits::OBJECT_BYTES, too_large(self.line));
        ensure!(depth <= limits::NESTING, too_deep(self.line));
        Ok(())
    }

    fn charge_copy(&mut self, bytes: usize) -> Result<()> {
        self.copied_bytes += bytes;
        ensure!(
            self.copied_bytes <= limits::ALIAS_BYTES,
            "line {}: YAML aliases expand past the limit of {} MiB: save the file as JSON",
            self.line,
            limits::ALIAS_BYTES / limits::MIB
        );
        Ok(())
    }
}

/// These kinds hold no floats, so `1e3`, `1.10`, `007` and `no` stay as they were spelled.
fn plain_scalar(text: String) -> Value {
    match text.as_str() {
        "" | "~" | "null" => Value::Null,
        "true" | "True" | "TRUE" => Value::Bool(true),
        "false" | "False" | "FALSE" => Value::Bool(false),
        _ => match text.parse::<i64>() {
            Ok(number) if number.to_string() == text => number.into(),
            _ => whole_with_exponent(&text).map_or(Value::String(text), Value::from),
        },
    }
}

/// kubectl and Helm follow YAML 1.1, where `no` is a boolean and `0644` an octal number.
/// Upstream: go-yaml v2 resolve.go, resolve.
fn as_kubectl_reads(text: String) -> Value {
    match text.as_str() {
        "" | "~" | "null" | "Null" | "NULL" => return Value::Null,
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => {
            return true.into();
        }
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False" | "FALSE" => {
            return false.into();
        }
        _ if !text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) => {
            return text.into();
        }
        _ => {}
    }
    let digits = text.replace('_', "");
    let mut radixes = [("0x", 16), ("0o", 8), ("0b", 2), ("0", 8), ("", 10)].into_iter();
    let whole = radixes.find_map(|(prefix, radix)| {
        i64::from_str_radix(digits.strip_prefix(prefix)?, radix)
            .ok()
            .filter(|_| radix == 10 || !digits.contains(['+', '-']))
    });
    let fraction = digits.parse::<f64>().ok().filter(|number| number.is_finite());
    match (whole.or_else(|| fraction?.to_string().parse().ok()), fraction) {
        (Some(whole), _) => whole.into(),
        (None, Some(fraction)) => fraction.into(),
        (None, None) => text.into(),
    }
}

/// Go writes a large number that has passed through a float like `2.000001e+09`. No name has a `+`.
fn whole_with_exponent(text: &str) -> Option<i64> {
    let number: f64 = text.contains("e+").then_some(text)?.parse().ok()?;
    number.to_string().parse().ok()
}

/// Applies a `<<` key.
fn merged(mut fields: Map<String, Value>) -> Map<String, Value> {
    let sources = match fields.remove("<<") {
        Some(Value::Array(sources)) => sources,
        source => Vec::from_iter(source),
    };
    for (key, value) in sources.iter().filter_map(Value::as_object).flatten() {
        fields.entry(key).or_insert_with(|| value.clone());
    }
    fields
}

/// YAML has no closing bracket, but these kinds have fields that are always there and come late.
fn lacks_its_end(fields: &Map<String, Value>) -> bool {
    let text = |key| fields.get(key).and_then(Value::as_str).unwrap_or_default();
    let lacks = |key, inner| fields.get(key).is_none_or(|value| value[inner].is_null());
    match (text("apiVersion"), text("kind")) {
        ("v1", "Pod") => lacks("status", "phase"),
        ("v1", "Node") => lacks("status", "conditions"),
        (_, "PodDisruptionBudget") => lacks("spec", "selector") && !fields.contains_key("status"),
        _ => false,
    }
}

fn not_yaml(line: usize) -> String {
    format!("line {line} is not valid YAML, or the file was cut short: save it again")
}

fn repeated_key(line: usize) -> String {
    format!("line {line}: a key appears twice: if files were joined, put a `---` line between them")
}
