//! Keeps text from a cluster from acting as anything but text.

use std::borrow::Cow;

fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// One line, with control and direction characters spelled out.
pub fn plain(text: &str) -> Cow<'_, str> {
    if !text.contains(is_invisible) {
        return text.into();
    }
    text.chars()
        .map(|c| if is_invisible(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// One word of a shell command.
pub fn quoted(word: &str) -> String {
    let word = plain(word);
    if !word.is_empty()
        && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:=,%@+".contains(c))
    {
        return word.into_owned();
    }
    // Only a NUL cannot be quoted, and `plain` has left none.
    shlex::try_quote(&word).unwrap_or_default().into_owned()
}

pub fn command<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> String {
    words.into_iter().map(|word| quoted(word.as_ref())).collect::<Vec<_>>().join(" ")
}

/// As Go's flags are written.
pub fn go_bool(text: &str) -> Result<bool, &'static str> {
    match text {
        "1" | "t" | "T" | "true" | "True" | "TRUE" => Ok(true),
        "0" | "f" | "F" | "false" | "False" | "FALSE" => Ok(false),
        _ => Err("write true or false"),
    }
}

pub fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}

/// Such as `a, b and 3 more`.
pub fn listed<S: AsRef<str>>(items: &[S], max: usize) -> String {
    let shown = items.iter().take(max).map(AsRef::as_ref).collect::<Vec<_>>().join(", ");
    if items.len() > max { format!("{shown} and {} more", items.len() - max) } else { shown }
}

/// Such as `a, b and c`.
pub fn joined<S: AsRef<str>>(items: &[S]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            format!("{} and {}", listed(first, usize::MAX), last.as_ref())
        }
        _ => listed(items, 1),
    }
}

/// With a full stop, unless it ends in one or in a question mark. A rule's own texts may lack it.
pub fn sentence(text: &str) -> String {
    if text.ends_with(['.', '?', '!']) { text.into() } else { format!("{text}.") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_a_quoted_word_back_unchanged() {
        for word in [
            "", "a b", "$(id)", "`id`", "it's", "\"", "a;b|c&d", "!x", "~", "*", "{a,b}", "\\",
            "^x",
        ] {
            let echoed = std::process::Command::new("bash")
                .args(["-c", &format!("printf %s {}", quoted(word))])
                .output()
                .unwrap();
            assert_eq!(String::from_utf8(echoed.stdout).unwrap(), word);
        }
    }

    #[test]
    fn escapes_and_line_breaks_are_spelled_out() {
        assert_eq!(plain("a\x1b[2J\nb\u{202e}é"), "a\\u{1b}[2J\\nb\\u{202e}é");
    }
}
