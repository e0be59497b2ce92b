//! Durations as Go writes them, such as `1m30s`.

use std::borrow::Cow;
use std::fmt::Write;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, de};

/// Longer than any drain, and small enough that sums of such cannot overflow.
pub const LONGEST: i64 = 100 * 365 * 24 * 3600;

/// Seconds, written in a file as a duration.
#[derive(Clone, Copy, Debug, Default)]
pub struct Duration(pub i64);

impl<'de> Deserialize<'de> for Duration {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse(&crate::objects::Text::deserialize(deserializer)?)
            .map(Self)
            .map_err(de::Error::custom)
    }
}

impl JsonSchema for Duration {
    fn schema_name() -> Cow<'static, str> {
        "Duration".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let pattern = r"^(0|([0-9]*\.?[0-9]+(ns|us|µs|ms|s|m|h))+)$";
        json_schema!({"anyOf": [{"type": "string", "pattern": pattern}, {"const": 0}]})
    }
}

/// Whole seconds. A fraction is rounded up, so that a short timeout never becomes "no limit".
pub fn parse(text: &str) -> Result<i64, String> {
    let advice =
        || format!("`{}` is not a duration: write it like 40s, 5m or 1h30m", text.escape_debug());
    let has_number = text.contains(|c: char| c.is_ascii_digit());
    match text.parse::<kube::core::Duration>() {
        Ok(length) if has_number && !length.is_negative() => {
            let seconds = std::time::Duration::from(length).as_nanos().div_ceil(1_000_000_000);
            Ok(i64::try_from(seconds).unwrap_or(LONGEST).min(LONGEST))
        }
        _ => Err(advice()),
    }
}

pub fn format(seconds: i64) -> String {
    let mut text = String::new();
    for (amount, unit) in [(seconds / 3600, 'h'), (seconds / 60 % 60, 'm'), (seconds % 60, 's')] {
        if amount > 0 {
            let _ = write!(text, "{amount}{unit}");
        }
    }
    if text.is_empty() { "0s".into() } else { text }
}

/// For a sentence, such as `4m10s`, `27 min` or `1 h 30 min`. Minutes are rounded up until they are
/// a small part of the whole, so that a time beyond a timeout never reads as within it.
pub fn rounded(seconds: i64) -> String {
    let minutes = match seconds {
        ..300 => return format(seconds),
        300..3600 => (seconds + 59) / 60,
        _ => seconds.saturating_add(30) / 60,
    };
    match (minutes / 60, minutes % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_read_as_go_reads_them() {
        for (text, seconds) in [("0", 0), ("40s", 40), ("1m30s", 90), ("1.5h", 5400), ("1ms", 1)] {
            assert_eq!(parse(text), Ok(seconds), "{text}");
        }
        for text in ["", "40", "-5s", "5 mins", "s", "1d"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn sentences_keep_seconds_only_under_five_minutes() {
        let seconds = [299, 300, 603, 1598, 3599, 3604, 5400, 10_812];
        let words = ["4m59s", "5 min", "11 min", "27 min", "1 h", "1 h", "1 h 30 min", "3 h"];
        assert_eq!(seconds.map(rounded), words);
    }

    #[test]
    fn durations_are_written_without_empty_units() {
        assert_eq!([0, 59, 90, 3600, 3605].map(format), ["0s", "59s", "1m30s", "1h", "1h5s"]);
    }
}
