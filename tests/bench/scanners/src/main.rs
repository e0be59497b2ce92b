//! Ways to cut a list into its items, side by side. Each prints how many items it found.

use std::{
    fmt,
    fs::File,
    io::{BufRead, BufReader},
    marker::PhantomData,
};

use anyhow::{Result, bail};
use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, SeqAccess, Visitor},
};
use serde_json::{Value, value::RawValue};

#[allow(dead_code, reason = "only the scanner itself is measured")]
#[path = "../../../../src/source"]
mod source {
    pub mod limits;
    #[path = "parse/scan.rs"]
    pub mod scan;
}
use source::scan::{Scanned, Scanner};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [way, path] = &arguments[..] else { bail!("usage: scanners WAY FILE") };
    let stream = BufReader::with_capacity(1 << 18, File::open(path)?);
    let count = match way.as_str() {
        "bare" => serde_json::from_slice::<List<IgnoredAny>>(&std::fs::read(path)?)?.items.0,
        "own" => own(stream)?,
        "serde_json" => serde_json::from_reader::<_, List<Box<RawValue>>>(stream)?.items.0,
        "sonic-rs" => sonic(&std::fs::read(path)?)?,
        "serde-saphyr" => {
            // By default it refuses a name such as `02049e8252`, and with this it loses the name.
            let non_finite_float_policy = serde_saphyr::options::NonFiniteFloatPolicy::PassThrough;
            let options = serde_saphyr::options! {
                budget: None, non_finite_float_policy: non_finite_float_policy
            };
            serde_saphyr::from_reader_with_options::<_, List<Value>>(stream, options)?.items.0
        }
        _ => bail!("no such way: {way}"),
    };
    println!("{count}");
    Ok(())
}

fn own(mut stream: impl BufRead) -> Result<usize> {
    let (mut item, mut count) = (Vec::new(), 0);
    stream.skip_until(b'[')?;
    while let Some(first) = stream.fill_buf()?.first().copied().filter(|byte| *byte != b']') {
        if first != b'{' {
            stream.consume(1);
            continue;
        }
        let (mut scanner, mut scanned) = (Scanner::default(), Scanned::GoesOn);
        item.clear();
        while scanned == Scanned::GoesOn {
            let buffer = stream.fill_buf()?;
            anyhow::ensure!(!buffer.is_empty(), "cut short");
            scanned = scanner.feed(buffer);
            let length = if let Scanned::Ends(length) = scanned { length } else { buffer.len() };
            item.extend_from_slice(&buffer[..length]);
            stream.consume(length);
        }
        std::hint::black_box(&item);
        count += 1;
    }
    Ok(count)
}

/// It takes no stream, so it needs the whole file.
fn sonic(text: &[u8]) -> Result<usize> {
    let start = text.iter().position(|byte| *byte == b'[').unwrap_or(0);
    Ok(sonic_rs::to_array_iter(&text[start..]).try_fold(0, |sum, item| item.map(|_| sum + 1))?)
}

#[derive(Deserialize)]
struct List<T> {
    items: Count<T>,
}

struct Count<T>(usize, PhantomData<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Count<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(0, PhantomData))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Count<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<T>()?.is_some() {
            self.0 += 1;
        }
        Ok(self)
    }
}
