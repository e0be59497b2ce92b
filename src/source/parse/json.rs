//! Cuts a stream of JSON documents into items. What is inside an item is checked when it is parsed.

use anyhow::{Result, bail, ensure};

use super::scan::{ScalarScanner, Scanned, Scanner};
use super::sink::Sink;
use super::text::{CUT_SHORT, Input, too_deep, too_large};
use crate::source::limits;

pub fn split(input: &mut Input, sink: &mut Sink) -> Result<()> {
    let mut line = Vec::new();
    while let Some(first) = input.peek()? {
        if first == b'{' {
            document(input, sink)?;
        } else if first == b'[' {
            sink.open_array();
            items(input, sink)?;
        } else if !input.skip_byte_order_mark()? {
            let number = input.line;
            input.data_line(&mut line)?;
            ensure!(matches!(line.trim_ascii(), b"" | b"---"), not_json(number));
        }
    }
    Ok(())
}

/// Streams `items`, and gathers the other fields: a list's envelope, or all of a lone object.
fn document(input: &mut Input, sink: &mut Sink) -> Result<()> {
    let line = input.line;
    let (mut fields, mut is_list) = (b"{".to_vec(), false);
    members(input, b'}', |input| {
        let start = fields.len();
        if start > 1 {
            fields.push(b',');
        }
        let key_start = fields.len();
        copy_value(input, &mut fields, 0)?;
        ensure!(next(input)? == b':', not_json(input.line));
        input.consume(1);
        if &fields[key_start..] != br#""items""# {
            fields.push(b':');
            return copy_value(input, &mut fields, 0);
        }
        fields.truncate(start);
        ensure!(!std::mem::replace(&mut is_list, true), not_json(input.line));
        sink.open_list(line, &[&fields[..], b"}"].concat())?;
        if next(input)? == b'[' {
            return items(input, sink);
        }
        let mut value = Vec::new();
        copy_value(input, &mut value, 0)?;
        ensure!(value == b"null", "line {}: `items` is not a list", input.line);
        Ok(())
    })?;
    fields.push(b'}');
    if is_list { sink.close_list(line, &fields) } else { sink.lone_object(line, &fields) }
}

fn items(input: &mut Input, sink: &mut Sink) -> Result<()> {
    members(input, b']', |input| {
        next(input)?;
        sink.item_written_by(input.line, |batch| copy_value(input, batch, batch.len()))
    })
}

/// Calls `member` for each comma-separated part between the bracket ahead and `closing`.
fn members(
    input: &mut Input,
    closing: u8,
    mut member: impl FnMut(&mut Input) -> Result<()>,
) -> Result<()> {
    input.consume(1);
    if next(input)? != closing {
        member(input)?;
        while next(input)? == b',' {
            input.consume(1);
            member(input)?;
        }
        ensure!(next(input)? == closing, not_json(input.line));
    }
    input.consume(1);
    Ok(())
}

/// The object that the value is, or is part of, begins at `object_start` in `copy`.
fn copy_value(input: &mut Input, copy: &mut Vec<u8>, object_start: usize) -> Result<()> {
    let is_nested = matches!(next(input)?, b'{' | b'[');
    let (line, start) = (input.line, copy.len());
    let (mut nested, mut scalar) = (Scanner::default(), ScalarScanner::default());
    loop {
        let buffer = input.buffer()?;
        ensure!(!buffer.is_empty(), CUT_SHORT);
        let scanned = if is_nested { nested.feed(buffer) } else { scalar.feed(buffer) };
        let length = match scanned {
            Scanned::Ends(length) => length,
            Scanned::GoesOn => buffer.len(),
            Scanned::TooDeep => bail!(too_deep(line)),
        };
        copy.extend_from_slice(&buffer[..length]);
        input.consume(length);
        ensure!(copy.len() - object_start <= limits::OBJECT_BYTES, too_large(line));
        if scanned != Scanned::GoesOn {
            ensure!(copy.len() > start, not_json(line));
            return Ok(());
        }
    }
}

fn next(input: &mut Input) -> Result<u8> {
    input.peek()?.ok_or_else(|| anyhow::anyhow!(CUT_SHORT))
}

fn not_json(line: usize) -> String {
    format!("line {line} is not valid JSON: save the file again")
}
