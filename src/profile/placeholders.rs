//! Refuses a word in braces that nothing would fill in, since users copy these texts into a shell.

use anyhow::{Result, ensure};

use super::{advice, commands};

/// It belongs to kubectl's JSONPath.
const END_OF_RANGE: &str = "{end}";

/// Such as `--nodes=` and its value. The first is empty for any other word.
pub fn split_option(word: &str) -> (&str, &str) {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_=".contains(c);
    let value = word.trim_start_matches(is_plain);
    let option = &word[..word.len() - value.len()];
    if option.ends_with('=') { (option, value) } else { ("", word) }
}

/// Those of the shell and of templates, such as `${name}` and `{{name}}`, are none.
fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices('{').filter_map(|(at, _)| {
        let length = text[at + 1..].find(|c: char| !c.is_ascii_alphabetic())?;
        let found =
            text.get(at..at + length + 2).filter(|found| length > 0 && found.ends_with('}'))?;
        (!text[..at].ends_with(['$', '{']) && found != END_OF_RANGE).then_some(found)
    })
}

fn check_names(text: &str, known: &[&str]) -> Result<()> {
    for found in placeholders(text) {
        ensure!(
            known.contains(&found),
            "`{found}` stands for nothing in `{text}`: use one of {}",
            known.join(", ")
        );
    }
    Ok(())
}

pub fn check_advice(text: &str) -> Result<()> {
    check_names(text, &advice::PLACEHOLDERS.map(|(placeholder, _)| placeholder))
}

pub fn check_command(command: &str) -> Result<()> {
    check_names(command, &commands::placeholders())?;
    for word in command.split(' ') {
        for found in placeholders(word).filter(|found| *found != commands::COUNT) {
            ensure!(
                split_option(word).1 == found,
                "`{found}` cannot be filled in within `{word}`: make it a word of its own, or the value after `=`, without quotes"
            );
        }
    }
    Ok(())
}
