//! Finds the members of a JSON object in its text, without parsing their values.

use std::ops::Range;

use super::scan::split_value;

/// The name of each of the object's own members, with its quotes, and where its value starts.
pub fn members(object: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut last_value = None;
    std::iter::from_fn(move || {
        let rest = match last_value {
            None => object.strip_prefix('{')?,
            Some(value) => split_value(value)?.1.trim_ascii_start().strip_prefix(',')?,
        };
        let (name, after) = split_value(rest.trim_ascii_start())?;
        let value = after.trim_ascii_start().strip_prefix(':')?.trim_ascii_start();
        last_value = Some(value);
        Some((name, object.len() - value.len()))
    })
}

pub fn value_start(object: &str, key: &str) -> Option<usize> {
    members(object).find(|(name, _)| *name == key).map(|(_, start)| start)
}

/// Where the value at the end of these keys is written. Each key has its quotes.
pub fn span_at(object: &str, keys: &[&str]) -> Option<Range<usize>> {
    let mut start = 0;
    for key in keys {
        start += value_start(&object[start..], key)?;
    }
    Some(start..start + split_value(&object[start..])?.0.len())
}
