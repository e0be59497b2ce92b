//! Runs the examples in a user's rule files.

use anyhow::Result;

use super::Rule;
use crate::compatibility::data::UpgradeData;

#[derive(Default)]
pub struct ExampleResults {
    pub rules: usize,
    pub passed: usize,
    /// Each with its file and line, and what went wrong.
    pub failures: Vec<String>,
    /// The ids of the rules that have none.
    pub untested: Vec<String>,
}

/// `files` holds the name and text of each. A rule that does not compile is an error.
pub fn run(files: &[(String, String)], actions: &[&'static str]) -> Result<ExampleResults> {
    let (mut results, mut data) = (ExampleResults::default(), UpgradeData::default());
    for (file, text) in files {
        if data.take(file, text)? {
            continue;
        }
        for rule in Rule::parse_all(file, text, false, actions)? {
            rule.compile()?;
            results.rules += 1;
            results.untested.extend(rule.examples.is_empty().then(|| rule.id.clone()));
            for example in &rule.examples {
                match rule.run_example(example) {
                    Ok(()) => results.passed += 1,
                    Err(why) => results.failures.push(format!("{why:#}")),
                }
            }
        }
    }
    Ok(results)
}
