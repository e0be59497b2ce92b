//! CEL's `matches`. The engine's own compiles its pattern again for every call.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use cel::common::types::{CelBool, CelString};
use cel::{Env, ExecutionError};
use regex::Regex;

/// A pattern may come from the cluster, so there can be as many as there are objects.
const MAX_KEPT: usize = 256;

static COMPILED: LazyLock<Mutex<HashMap<String, Arc<Regex>>>> = LazyLock::new(Mutex::default);

/// Adds both `matches(text, pattern)` and `text.matches(pattern)`.
pub fn add_to(env: &mut Env) {
    let _ = cel::add_overload!(env, fn matches: (CelString, CelString) -> Result<CelBool>);
    let _ = cel::add_member_overload!(env, fn matches: (CelString, CelString) -> Result<CelBool>);
}

fn compiled(pattern: &str) -> Result<Arc<Regex>, regex::Error> {
    let mut kept = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(regex) = kept.get(pattern) {
        return Ok(Arc::clone(regex));
    }
    if kept.len() >= MAX_KEPT {
        kept.clear();
    }
    let regex = Arc::new(Regex::new(pattern)?);
    kept.insert(pattern.into(), Arc::clone(&regex));
    Ok(regex)
}

fn matches(text: &CelString<'_>, pattern: &CelString<'_>) -> Result<CelBool, ExecutionError> {
    match compiled(pattern.inner()) {
        Ok(regex) => Ok(regex.is_match(text.inner()).into()),
        Err(error) => Err(ExecutionError::function_error(
            "matches",
            format!("'{}' is not a valid regex:\n{error}", pattern.inner()),
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::expression;

    #[test]
    fn both_forms_match_and_share_one_compiled_pattern() {
        let source = r"'web-1'.matches('^[\\w.-]{1,63}$') && !matches('a b', '^[\\w.-]{1,63}$')";
        let before = compiled(r"^[\w.-]{1,63}$").unwrap();
        let holds = expression::compile(source).unwrap().execute(&expression::context());
        assert_eq!(holds, Ok(true.into()));
        assert!(Arc::ptr_eq(&before, &compiled(r"^[\w.-]{1,63}$").unwrap()));
    }
}
