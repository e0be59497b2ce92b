//! Folds text and shell commands to a width.

use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

/// Names are not split at their hyphens or slashes, so that they can be searched for and copied.
pub fn prose(text: &str, first: &str, rest: &str, width: usize) -> String {
    let options = Options::new(width)
        .initial_indent(first)
        .subsequent_indent(rest)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::fill(text, options)
}

/// The command's words, each as its smallest pieces and the quote that is open after each piece.
fn words(command: &str) -> Vec<Vec<(String, Option<char>)>> {
    let (mut words, mut quote, mut chars) = (vec![Vec::new()], None, command.chars());
    while let Some(c) = chars.next() {
        let mut piece = String::from(c);
        match (c, quote) {
            (' ', None) => {
                words.push(Vec::new());
                continue;
            }
            ('\\', None | Some('"')) => piece.extend(chars.next()),
            ('\'' | '"', None) => quote = Some(c),
            _ if Some(c) == quote => quote = None,
            _ => {}
        }
        if let Some(word) = words.last_mut() {
            word.push((piece, quote));
        }
    }
    words
}

/// Continues lines with a backslash, so that a shell reads the same command.
pub fn command(command: &str, indent: &str, width: usize) -> String {
    let room = width.saturating_sub(3);
    let (mut text, mut column) = (indent.to_string(), indent.len());
    for (at, word) in words(command).iter().enumerate() {
        if at > 0 && column + 1 + word.len() > room {
            // A word that is too long for the usual indent gets a smaller one before it is split.
            column = if indent.len() + 2 + word.len() > room { 2 } else { indent.len() + 2 };
            text += &format!(" \\\n{:column$}", "");
        } else if at > 0 {
            text.push(' ');
            column += 1;
        }
        let mut open = None;
        for (piece, quote) in word {
            // Inside a word nothing may come between the two halves, not even an indent.
            if column >= room {
                text += if open == Some('\'') { "'\\\n'" } else { "\\\n" };
                column = 1;
            }
            text += piece;
            (column, open) = (column + textwrap::core::display_width(piece), *quote);
        }
    }
    text
}

#[test]
fn a_folded_command_fits_and_means_the_same() {
    let words = [
        "printf",
        "%s|",
        r#"{"spec":{"selector":{"key":"a b c d e f g h"}}}"#,
        "it's a $long \"quoted\" thing",
        "plain-but-rather-long-word",
    ];
    let line = crate::text::command(words);
    for width in 20..60 {
        let folded = command(&line, "  ", width);
        assert!(folded.lines().all(|line| line.len() <= width), "{folded}");
        let printed =
            std::process::Command::new("bash").args(["-c", &folded]).output().unwrap().stdout;
        assert_eq!(String::from_utf8(printed).unwrap(), words[2..].join("|") + "|", "{folded}");
    }
}
