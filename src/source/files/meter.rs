//! Stops a small archive from unpacking to an endless stream.

use std::cell::Cell;
use std::io::{self, Read};

use crate::progress;
use crate::source::limits::{COMPRESSION_RATIO, UNPACKED_BYTES, UNPACKED_BYTES_AT_ANY_RATIO};

/// Counts over a whole source, so that archives inside archives share one allowance.
#[derive(Default)]
pub struct SizeMeter {
    /// The size of the source, where it is one file.
    expected: Option<u64>,
    stored: Cell<u64>,
    unpacked: Cell<u64>,
}

impl SizeMeter {
    pub fn expecting(expected: Option<u64>) -> Self {
        Self { expected, ..Self::default() }
    }

    pub fn add_stored(&self, bytes: u64) {
        self.stored.set(self.stored.get().saturating_add(bytes));
        let megabytes = self.stored.get() / 1_000_000;
        progress::update(|| match self.expected {
            Some(size) => format!("{megabytes} of {} MB", size / 1_000_000),
            None => format!("{megabytes} MB"),
        });
    }

    pub fn stored(&self, reader: impl Read) -> impl Read {
        Counted(reader, |bytes| {
            self.add_stored(bytes);
            Ok(())
        })
    }

    pub fn unpacked(&self, reader: impl Read) -> impl Read {
        Counted(reader, |bytes| {
            self.unpacked.set(self.unpacked.get() + bytes);
            self.check()
        })
    }

    pub fn check(&self) -> io::Result<()> {
        let by_ratio = self.stored.get().saturating_mul(COMPRESSION_RATIO);
        if self.unpacked.get() <= by_ratio.clamp(UNPACKED_BYTES_AT_ANY_RATIO, UNPACKED_BYTES) {
            return Ok(());
        }
        Err(io::Error::other(format!(
            "it unpacks past the limit of {COMPRESSION_RATIO} times its size or {} GiB: \
             if you trust it, unpack it first",
            UNPACKED_BYTES >> 30
        )))
    }
}

struct Counted<R, F>(R, F);

impl<R: Read, F: Fn(u64) -> io::Result<()>> Read for Counted<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1(length as u64)?;
        Ok(length)
    }
}
