//! Takes the items of one text and has them parsed: in place if they are few, else on threads.

use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::fault::{from_json, utf8};
use super::item::{self, ItemType};
use super::text::CUT_SHORT;
use super::{ParsedPart, Parser, TypedList, Unrelated};
use crate::objects::{Kind, Text};
use crate::source::saved::Header;

const BATCH_BYTES: usize = 256 << 10;
/// Enough to keep a thread at work while the one that cuts items waits for a core.
const QUEUED_FOR_EACH_THREAD: usize = 8;
/// One thread cuts items about as fast as this many parse them.
const MAX_THREADS: usize = 4;

/// What a list says its items are. kubectl sorts keys, so that may come only after them.
#[derive(Default)]
struct ListType {
    before_items: Option<ItemType>,
    after_items: OnceLock<ItemType>,
}

#[derive(Default)]
struct ItemBatch {
    text: Vec<u8>,
    items: Vec<RawItem>,
}

/// What the parsing threads share with the one that cuts items.
#[derive(Default)]
struct Feedback {
    has_failed: AtomicBool,
    /// Filling one again is quicker than filling new memory.
    parsed_batches: Mutex<Vec<ItemBatch>>,
}

impl Feedback {
    fn parsed_batches(&self) -> MutexGuard<'_, Vec<ItemBatch>> {
        self.parsed_batches.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct RawItem {
    line: usize,
    span: Range<usize>,
    list: Arc<ListType>,
}

#[derive(Default)]
struct Parsed {
    part: ParsedPart,
    /// Items that name no kind, held until their list has ended.
    waiting: ItemBatch,
    /// The first failure, with its line.
    failure: Option<(usize, anyhow::Error)>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Envelope {
    api_version: Text,
    kind: Text,
    metadata: Value,
    drain_preflight: Option<Value>,
}

pub struct Sink<'scope, 'env> {
    parser: &'env Parser<'env>,
    scope: &'scope Scope<'scope, 'env>,
    feedback: &'env Feedback,
    queue: Option<SyncSender<ItemBatch>>,
    threads: Vec<ScopedJoinHandle<'scope, Parsed>>,
    expected: Option<ItemType>,
    list: Arc<ListType>,
    list_length: usize,
    batch: ItemBatch,
    parsed: Parsed,
}

pub fn collect(
    parser: &Parser,
    expected: Option<Kind>,
    split: impl FnOnce(&mut Sink) -> Result<()>,
) -> Result<ParsedPart> {
    let feedback = Feedback::default();
    thread::scope(|scope| {
        let mut sink = Sink {
            parser,
            scope,
            feedback: &feedback,
            queue: None,
            threads: Vec::new(),
            expected: expected.map(ItemType::from),
            list: Arc::default(),
            list_length: 0,
            batch: ItemBatch::default(),
            parsed: Parsed::default(),
        };
        let outcome = split(&mut sink);
        sink.finish(outcome)
    })
}

impl Sink<'_, '_> {
    pub fn open_array(&mut self) {
        self.list =
            Arc::new(ListType { before_items: self.expected.clone(), ..ListType::default() });
    }

    /// Takes the fields that come before `items`.
    pub fn open_list(&mut self, line: usize, fields: &[u8]) -> Result<()> {
        let envelope = Envelope::parse(line, fields)?;
        // A newer format may have items that would fail with a less helpful message.
        envelope.drain_preflight.as_ref().map(Header::parse).transpose()?;
        let before_items = envelope.item_type().filter(|found| !found.api_version.is_empty());
        self.list = Arc::new(ListType { before_items, ..ListType::default() });
        self.list_length = 0;
        Ok(())
    }

    /// Takes every field but `items`.
    pub fn close_list(&mut self, line: usize, fields: &[u8]) -> Result<()> {
        let envelope = Envelope::parse(line, fields)?;
        ensure!(
            envelope.kind.ends_with("List") || envelope.kind.is_empty() && self.expected.is_some(),
            "the list at line {line} has no `kind`, so {CUT_SHORT}"
        );
        self.parser.tally.add(1, 0)?;
        let part = &mut self.parsed.part;
        part.headers.extend(envelope.drain_preflight.as_ref().map(Header::parse).transpose()?);
        if let Some(token) = envelope.metadata["continue"].as_str().filter(|text| !text.is_empty())
        {
            part.continue_token = Some(token.to_owned());
        }
        if let Some(found) = envelope.item_type() {
            let (kind, ItemType { api_version, kind: item_kind }) = (found.built_in(), found);
            let length = self.list_length;
            part.typed_lists.push(TypedList { api_version, item_kind, kind, length });
        }
        if let Some(found) = envelope.item_type().or_else(|| self.expected.clone()) {
            self.list.after_items.get_or_init(|| found);
        }
        Ok(())
    }

    pub fn lone_object(&mut self, line: usize, text: &[u8]) -> Result<()> {
        self.open_array();
        self.item(line, text)
    }

    pub fn item(&mut self, line: usize, text: &[u8]) -> Result<()> {
        self.item_written_by(line, |batch| {
            batch.extend_from_slice(text);
            Ok(())
        })
    }

    /// `write` adds the item to the end of other text, which spares a copy.
    pub fn item_written_by(
        &mut self,
        line: usize,
        write: impl FnOnce(&mut Vec<u8>) -> Result<()>,
    ) -> Result<()> {
        self.list_length += 1;
        let start = self.batch.text.len();
        write(&mut self.batch.text)?;
        self.batch.end_item(line, start, &self.list);
        if self.batch.text.len() < BATCH_BYTES {
            return Ok(());
        }
        let mut next = self.feedback.parsed_batches().pop().unwrap_or_default();
        next.items.clear();
        next.text.clear();
        next.text.reserve_exact(BATCH_BYTES * 9 / 8);
        let batch = std::mem::replace(&mut self.batch, next);
        if self.queue.is_none() {
            self.start_threads()?;
        }
        let was_sent = self.queue.as_ref().is_some_and(|queue| queue.send(batch).is_ok());
        ensure!(was_sent && !self.feedback.has_failed.load(Relaxed), "an item could not be parsed");
        Ok(())
    }

    fn start_threads(&mut self) -> Result<()> {
        let count = thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS);
        let (queue, batches) = mpsc::sync_channel(QUEUED_FOR_EACH_THREAD * count);
        let batches = Arc::new(Mutex::new(batches));
        self.queue = Some(queue);
        for _ in 0..count {
            let (parser, feedback, batches) = (self.parser, self.feedback, batches.clone());
            let thread = thread::Builder::new()
                .spawn_scoped(self.scope, move || work(parser, &batches, feedback));
            self.threads.push(thread.context("cannot start a thread")?);
        }
        Ok(())
    }

    fn finish(mut self, outcome: Result<()>) -> Result<ParsedPart> {
        self.queue = None;
        self.parsed.add(self.parser, &self.batch);
        let mut all = vec![self.parsed];
        for thread in self.threads {
            all.push(thread.join().map_err(|_| anyhow!("a parsing thread failed"))?);
        }
        let failures = all.iter_mut().filter_map(|parsed| parsed.failure.take());
        if let Some((_, error)) = failures.min_by_key(|(line, _)| *line) {
            return Err(error);
        }
        outcome?;
        let (mut part, mut waiting) = (ParsedPart::default(), Vec::new());
        part.continue_token = all[0].part.continue_token.take();
        for parsed in all {
            part.append(parsed.part);
            waiting.push(parsed.waiting);
        }
        for (item, text) in waiting.iter().flat_map(ItemBatch::iter) {
            let text = utf8(item.line, text)?;
            match item.list.after_items.get() {
                Some(found) => item::keep(self.parser, found, item.line, text, &mut part)?,
                None if self.parser.takes_manifests => {
                    item::keep(self.parser, &ItemType::default(), item.line, text, &mut part)?
                }
                None if part.objects.kinds().is_empty() && !text.contains("\"metadata\"") => {
                    bail!(Unrelated)
                }
                None => bail!("line {}: an object has no `kind`: save it with kubectl", item.line),
            }
        }
        Ok(part)
    }
}

fn work(parser: &Parser, batches: &Mutex<Receiver<ItemBatch>>, feedback: &Feedback) -> Parsed {
    let mut parsed = Parsed::default();
    let next = || batches.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
    while let Some(batch) = next() {
        parsed.add(parser, &batch);
        feedback.has_failed.fetch_or(parsed.failure.is_some(), Relaxed);
        // One that has held a huge item would keep that memory.
        feedback
            .parsed_batches()
            .extend(Some(batch).filter(|own| own.text.len() <= 2 * BATCH_BYTES));
    }
    parsed
}

impl Parsed {
    fn add(&mut self, parser: &Parser, batch: &ItemBatch) {
        for (item, text) in batch.iter() {
            if self.failure.is_none() {
                self.failure = self.add_item(parser, item, text).err().map(|why| (item.line, why));
            }
        }
    }

    fn add_item(&mut self, parser: &Parser, item: &RawItem, bytes: &[u8]) -> Result<()> {
        let text = utf8(item.line, bytes)?;
        match ItemType::of(item.line, text, item.list.before_items.as_ref())? {
            Some(found) => item::keep(parser, &found, item.line, text, &mut self.part),
            None => {
                let start = self.waiting.text.len();
                self.waiting.text.extend_from_slice(bytes);
                self.waiting.end_item(item.line, start, &item.list);
                parser.tally.ensure_room_for(self.waiting.items.len())
            }
        }
    }
}

impl ItemBatch {
    /// Its text from `start` on is one item.
    fn end_item(&mut self, line: usize, start: usize, list: &Arc<ListType>) {
        self.items.push(RawItem { line, span: start..self.text.len(), list: list.clone() });
    }

    fn iter(&self) -> impl Iterator<Item = (&RawItem, &[u8])> {
        self.items.iter().map(|item| (item, &self.text[item.span.clone()]))
    }
}

impl Envelope {
    fn parse(line: usize, fields: &[u8]) -> Result<Self> {
        from_json(line, utf8(line, fields)?)
    }

    fn item_type(&self) -> Option<ItemType> {
        let kind = self.kind.strip_suffix("List").filter(|kind| !kind.is_empty())?;
        Some(ItemType { api_version: self.api_version.clone(), kind: kind.into() })
    }
}
