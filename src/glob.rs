//! Patterns with which a config file names objects, whatever their case.

use wildmatch::WildMatch;

pub struct Glob(WildMatch);

impl Glob {
    pub fn new(pattern: &str) -> Self {
        Self(WildMatch::new(&pattern.trim().to_lowercase()))
    }

    /// Takes one of an object's [`spellings`].
    pub fn matches(&self, spelling: &str) -> bool {
        self.0.matches(spelling)
    }
}

pub fn has_wildcard(pattern: &str) -> bool {
    pattern.contains(['*', '?'])
}

/// `kind/namespace/name` and `namespace/name`, less the namespace where there is none.
pub fn spellings(kind: &str, namespace: &str, name: &str) -> [String; 2] {
    let short = if namespace.is_empty() { name.into() } else { format!("{namespace}/{name}") };
    [format!("{kind}/{short}"), short].map(|spelling| spelling.to_lowercase())
}
