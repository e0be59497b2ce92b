//! Label selectors: matching them, and reading kubectl's spelling of them.

use itertools::Itertools;

use super::{LabelSelector, Labels, Requirement, Text};

impl Requirement {
    /// An operator that Kubernetes does not know matches nothing.
    pub fn accepts(&self, value: Option<&str>) -> bool {
        let is_listed = || value.is_some_and(|value| self.values.iter().any(|v| *v == value));
        let numbers = || Some((value?.parse::<i64>().ok()?, self.values.first()?.parse().ok()?));
        match self.operator.as_str() {
            "In" => is_listed(),
            "NotIn" => !is_listed(),
            "Exists" => value.is_some(),
            "DoesNotExist" => value.is_none(),
            "Gt" => numbers().is_some_and(|(value, bound): (i64, i64)| value > bound),
            "Lt" => numbers().is_some_and(|(value, bound): (i64, i64)| value < bound),
            _ => false,
        }
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        self.accepts(labels.get(&self.key).map(Text::as_str))
    }
}

impl LabelSelector {
    pub fn matches(&self, labels: &Labels) -> bool {
        has_all(labels, &self.match_labels)
            && self.match_expressions.iter().all(|r| r.matches(labels))
    }

    pub fn is_empty(&self) -> bool {
        self.match_labels.is_empty() && self.match_expressions.is_empty()
    }
}

pub fn has_all(labels: &Labels, wanted: &Labels) -> bool {
    wanted.iter().all(|(key, value)| labels.get(key) == Some(value))
}

/// A selector as kubectl spells it, with that spelling kept for messages.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize, schemars::JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub struct Selector {
    pub text: String,
    pub parsed: LabelSelector,
}

impl TryFrom<String> for Selector {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        Ok(Self { parsed: parse(&text)?, text })
    }
}

impl std::fmt::Display for Requirement {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { key, operator, values } = self;
        match operator.as_str() {
            "Exists" => write!(f, "{key}"),
            "DoesNotExist" => write!(f, "!{key}"),
            _ => write!(f, "{key} {} ({})", operator.to_lowercase(), values.iter().join(",")),
        }
    }
}

impl std::fmt::Display for LabelSelector {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let labels = self.match_labels.iter().map(|(key, value)| format!("{key}={value}"));
        f.write_str(&labels.chain(self.match_expressions.iter().map(ToString::to_string)).join(","))
    }
}

/// Reads a selector such as `app=web,tier notin (db,cache),!canary`.
pub fn parse(text: &str) -> Result<LabelSelector, String> {
    if text.trim().is_empty() {
        return Ok(LabelSelector::default());
    }
    let mut is_in_list = false;
    let match_expressions = text
        .split(|c| {
            is_in_list = c == '(' || (is_in_list && c != ')');
            c == ',' && !is_in_list
        })
        .map(|part| {
            requirement(part.trim()).ok_or_else(|| {
                format!(
                    "`{}` is not a label requirement: write key=value, key!=value, key, !key, or key in (a,b)",
                    part.trim().escape_debug()
                )
            })
        })
        .collect::<Result<_, _>>()?;
    Ok(LabelSelector { match_labels: Labels::default(), match_expressions })
}

fn requirement(text: &str) -> Option<Requirement> {
    const SIGNS: [(&str, &str); 5] =
        [("!=", "NotIn"), ("==", "In"), ("=", "In"), (">", "Gt"), ("<", "Lt")];
    let is_word = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    let (is_negated, text) =
        text.strip_prefix('!').map_or((false, text), |rest| (true, rest.trim()));
    let (key, rest) = text.split_at(text.find(|c| !is_word(c) && c != '/').unwrap_or(text.len()));
    let rest = rest.trim();
    let sign =
        SIGNS.iter().find_map(|(sign, operator)| Some((*operator, rest.strip_prefix(sign)?)));
    let (operator, values): (&str, Vec<&str>) = match (is_negated, sign) {
        (true, _) if rest.is_empty() => ("DoesNotExist", Vec::new()),
        (true, _) => return None,
        (false, _) if rest.is_empty() => ("Exists", Vec::new()),
        (false, Some((operator, value))) => (operator, vec![value.trim()]),
        (false, None) => {
            let (word, list) = rest.strip_suffix(')')?.split_once('(')?;
            let operator =
                [("in", "In"), ("notin", "NotIn")].into_iter().find(|o| o.0 == word.trim())?.1;
            (operator, list.split(',').map(str::trim).collect())
        }
    };
    let is_value = |value: &&str| match operator {
        "Gt" | "Lt" => value.parse::<i64>().is_ok(),
        _ => value.chars().all(is_word),
    };
    (key.starts_with(|c: char| c.is_ascii_alphanumeric()) && values.iter().all(is_value)).then(
        || Requirement {
            key: key.into(),
            operator: operator.into(),
            values: values.into_iter().map(Text::from).collect(),
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kubectl_selectors_match_as_kubectl_matches() {
        let labels =
            Labels::from_iter([("app".into(), "web".into()), ("x.io/n".into(), "5".into())]);
        for (text, expected) in [
            ("", true),
            ("app=web", true),
            ("app == web, x.io/n", true),
            ("app!=web", false),
            ("tier!=db", true),
            ("app in (api, web),!tier", true),
            ("app notin (api,web)", false),
            ("x.io/n>4,x.io/n<6", true),
            ("tier=", false),
        ] {
            assert_eq!(parse(text).unwrap().matches(&labels), expected, "{text}");
        }
    }

    #[test]
    fn broken_selectors_are_refused() {
        for text in ["=web", "app=a b", "app in web", "app in (web", "!app=web", "app,", "n>x", "é"]
        {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
