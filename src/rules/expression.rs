//! CEL expressions, and the texts that hold them in `{{ }}`.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, OnceLock};

use anyhow::{Context as _, Result, anyhow, bail};
use cel::{Context, Program, Value};
use itertools::Itertools;

use super::analysis::{Readings, Reads, RuleScope};
use super::facts::{Datum, Fact, Type};
use super::reading::Reading;
use crate::{duration, expression};

static ROOT: LazyLock<Context<'static, 'static>> = LazyLock::new(|| {
    let mut root = expression::context();
    let _ = root.add_function("duration", |seconds: i64| duration::format(seconds));
    let _ = root.add_function("rounded", |seconds: i64| duration::rounded(seconds));
    let _ = root.add_function("count", |n: i64, noun: Arc<String>| {
        format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
    });
    let _ = root.add_function("isVersion", |text: Arc<String>| version_number(&text).is_some());
    let _ = root.add_function("version", |text: Arc<String>| {
        let why = "its argument is no version like 1.30 or v1.30.2: ask isVersion first";
        version_number(&text).ok_or_else(|| cel::ExecutionError::function_error("version", why))
    });
    root
});

/// A number that sorts as the version does. A missing part is 0, and a suffix does not count.
fn version_number(text: &str) -> Option<i64> {
    const PART: i64 = 1_000_000;
    let numbers = text.strip_prefix('v').unwrap_or(text).split(['-', '+', '_']).next()?;
    let parts: Vec<i64> =
        numbers.split('.').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let first_three = || (0..3).map(|at| parts.get(at).copied().unwrap_or(0));
    (parts.len() <= 3 && first_three().all(|part| part < PART))
        .then(|| first_three().fold(0, |all, part| all * PART + part))
}

/// Compiled when first used, so that a run pays only for the built-in rules that it needs.
pub struct Expression {
    source: String,
    scope: RuleScope,
    compiled: OnceLock<Result<(Program, Reads), String>>,
}

/// Where an expression's variables come from.
pub trait Bindings {
    fn fact(&self, fact: &'static Fact) -> Option<Value>;
    fn object(&self) -> Option<Value>;
    fn resources(&self, readings: &Readings) -> BoundResources;
}

/// A scope with `resources` in it. Making one copies every object, so it serves many subjects.
pub type BoundResources = Arc<Context<'static, 'static>>;

pub fn resources(
    readings: &Readings,
    objects: impl Fn(&str, &Reading) -> Vec<serde_json::Value>,
) -> BoundResources {
    let value = |(name, reading): (&String, &Reading)| {
        (name.clone(), expression::from_json(&reading.arrange(objects(name, reading))))
    };
    let mut scope = ROOT.new_inner_scope();
    scope.add_variable_from_value(
        "resources",
        readings.iter().map(value).collect::<HashMap<_, _>>(),
    );
    scope.into()
}

/// Puts each definition in the place of its `$name`.
fn expand(source: &str, scope: &RuleScope, depth: usize) -> Result<String> {
    let mut parts = source.split('$');
    let mut text = parts.next().unwrap_or_default().to_string();
    for part in parts {
        let (name, rest) =
            part.split_at(part.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(part.len()));
        match scope.definitions.get(name) {
            Some(_) if depth > scope.definitions.len() => bail!("`${name}` is defined by itself"),
            // The engine refuses what is too long, so the rest need not be worked out.
            Some(_) if text.len() > expression::LONGEST_SOURCE => break,
            Some(inner) => text += &format!("({}){rest}", expand(inner.trim(), scope, depth + 1)?),
            None => text += &format!("${part}"),
        }
    }
    Ok(text)
}

fn compile(source: &str, scope: &RuleScope) -> Result<(Program, Reads)> {
    let program = expression::compile(&expand(source, scope, 0)?)?;
    let reads = Reads::of(program.expression(), scope)?;
    Ok((program, reads))
}

impl Expression {
    pub fn new(source: &str, scope: &RuleScope) -> Self {
        Self { source: source.trim().into(), scope: scope.clone(), compiled: OnceLock::new() }
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    fn compiled(&self) -> Result<&(Program, Reads)> {
        let compiled = self
            .compiled
            .get_or_init(|| compile(&self.source, &self.scope).map_err(|e| format!("{e:#}")));
        compiled.as_ref().map_err(|cause| anyhow!("{cause}"))
    }

    pub fn is_compiled(&self) -> bool {
        self.compiled.get().is_some()
    }

    pub fn reads(&self) -> Result<&Reads> {
        Ok(&self.compiled()?.1)
    }

    pub fn evaluate(&self, bindings: &impl Bindings) -> Result<Value> {
        let (program, reads) = self.compiled()?;
        let resources = reads.has_resources.then(|| bindings.resources(&self.scope.resources));
        let mut scope = resources.as_deref().unwrap_or(&ROOT).new_inner_scope();
        for (variable, facts) in &reads.facts.iter().chunk_by(|fact| fact.variable_and_field().0) {
            let field = |fact: &&'static Fact| {
                (
                    fact.variable_and_field().1,
                    bindings.fact(fact).unwrap_or_else(|| fact.kind.nothing()),
                )
            };
            scope.add_variable_from_value(variable, facts.map(field).collect::<HashMap<_, _>>());
        }
        if reads.object.is_some() {
            scope.add_variable_from_value(
                "object",
                bindings.object().unwrap_or_else(|| Type::Map.nothing()),
            );
        }

        program.execute(&scope).map_err(|error| match error {
            cel::ExecutionError::NoSuchKey(key) => {
                anyhow!(
                    "there is no field `{key}`: guard it with has(), or write .?{key}.orValue(…)"
                )
            }
            other => anyhow!("{other}"),
        })
    }

    pub fn holds(&self, bindings: &impl Bindings) -> Result<bool> {
        match self.evaluate(bindings)? {
            Value::Bool(holds) => Ok(holds),
            other => {
                bail!("it gives a {}, where a condition must give true or false", other.type_of())
            }
        }
    }
}

pub struct MessageTemplate {
    /// Each literal part, and the hole that follows it.
    parts: Vec<(String, Option<Expression>)>,
}

impl MessageTemplate {
    pub fn new(text: &str, scope: &RuleScope) -> Result<Self> {
        let (mut parts, mut rest) = (Vec::new(), text.trim());
        while let Some((literal, opened)) = rest.split_once("{{") {
            let (hole, after) =
                opened.split_once("}}").context("a `{{` is never closed with `}}`")?;
            parts.push((literal.into(), Some(Expression::new(hole, scope))));
            rest = after;
        }
        parts.push((rest.into(), None));
        Ok(Self { parts })
    }

    pub fn holes(&self) -> impl Iterator<Item = &Expression> {
        self.parts.iter().filter_map(|(_, hole)| hole.as_ref())
    }

    pub fn render(&self, bindings: &impl Bindings) -> Result<String> {
        let mut text = String::new();
        for (literal, hole) in &self.parts {
            text += literal;
            if let Some(hole) = hole {
                text += &spell(&hole.evaluate(bindings)?)?;
            }
        }
        Ok(text)
    }
}

fn spell(value: &Value) -> Result<String> {
    const LISTED: usize = 8;
    Ok(match value {
        Value::String(text) => text.to_string(),
        Value::Int(number) => number.to_string(),
        Value::UInt(number) => number.to_string(),
        Value::Float(number) => number.to_string(),
        Value::Bool(truth) => truth.to_string(),
        Value::List(items) => {
            let listed: Vec<String> = items.iter().take(LISTED).map(spell).try_collect()?;
            let more = items.len() - listed.len();
            listed.join(", ") + &if more > 0 { format!(" and {more} more") } else { String::new() }
        }
        other => bail!("a {} cannot be written into a text", other.type_of()),
    })
}

impl Type {
    fn nothing(self) -> Value {
        match self {
            Self::Bool => false.into(),
            Self::Int => 0i64.into(),
            Self::String => "".into(),
            Self::List => Vec::<Value>::new().into(),
            Self::Map => HashMap::<String, Value>::new().into(),
        }
    }
}

impl From<Datum<'_>> for Value {
    fn from(datum: Datum<'_>) -> Self {
        match datum {
            Datum::Bool(truth) => truth.into(),
            Datum::Int(number) => number.into(),
            Datum::String(text) => text.into_owned().into(),
            Datum::List(items) => items.into(),
            Datum::Map(labels) => {
                labels.iter().map(|(k, v)| (k, v.as_str())).collect::<HashMap<_, _>>().into()
            }
        }
    }
}
