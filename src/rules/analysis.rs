//! Checks an expression before it runs, and finds the facts and raw fields that it reads.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use cel::IdedExpr;
use cel::common::ast::{CallExpr, EntryExpr, Expr, LiteralValue, operators};

use super::SubjectKind;
use super::facts::{self, Fact, Type};
use super::reading::{Reading, ResourceSource};
use crate::expression::selection;
use crate::suggest::did_you_mean;

pub const FUNCTIONS: [&str; 34] = [
    "size",
    "contains",
    "startsWith",
    "endsWith",
    "matches",
    "int",
    "uint",
    "double",
    "string",
    "bool",
    "bytes",
    "dyn",
    "type",
    "hasValue",
    "value",
    "or",
    "orValue",
    "charAt",
    "indexOf",
    "lastIndexOf",
    "join",
    "lowerAscii",
    "upperAscii",
    "trim",
    "replace",
    "split",
    "substring",
    "format",
    "reverse",
    "duration",
    "rounded",
    "count",
    "version",
    "isVersion",
];
const TYPE_NAMES: [&str; 9] =
    ["int", "uint", "double", "string", "bool", "bytes", "list", "map", "null_type"];
const COMPARISONS: [&str; 6] = ["_==_", "_!=_", "_<_", "_<=_", "_>_", "_>=_"];

/// The variables that hold objects as the API gives them, and no facts.
const RAW: [&str; 2] = ["object", "resources"];

/// In a path, it stands for a key that is computed.
const ANY_KEY: &str = "*";

type Path = Vec<String>;

#[derive(Default)]
pub struct Reads {
    /// Sorted by path.
    pub facts: Vec<&'static Fact>,
    /// The paths under `object` whose values are used.
    pub object: Option<Vec<Path>>,
    pub has_resources: bool,
}

/// What a rule's expressions can see.
#[derive(Clone)]
pub struct RuleScope {
    pub subject: SubjectKind,
    pub resources: Readings,
    /// The expressions that `$name` stands for.
    pub definitions: Arc<BTreeMap<String, String>>,
}

/// What a rule reads, by the names under `resources`. The rules of one file share it.
pub type Readings = Arc<BTreeMap<String, Reading>>;

impl RuleScope {
    /// A field that is not kept would look absent, and the rule would pass in silence.
    fn check_resource_path(&self, path: &[String]) -> Result<()> {
        let Some((name, field)) = path.split_first() else { return Ok(()) };
        let Some(reading) = self.resources.get(name) else {
            let advice = did_you_mean(name, self.resources.keys().map(String::as_str));
            bail!("there is no `resources.{name}`{advice}: name it under `reads`");
        };
        let ResourceSource::Custom(kind) = &reading.source else { return Ok(()) };
        let field = field.get(usize::from(reading.by.is_some())..).unwrap_or_default();
        let field_name = field.join(".");
        ensure!(
            kind.keeps_part_of(field),
            "`{field_name}` is not kept: add it to the `fields` of `{name}`"
        );
        Ok(())
    }
}

struct ExpressionWalk {
    subject: SubjectKind,
    /// The names under `resources` that have `by`.
    grouped: Vec<String>,
    facts: Vec<&'static Fact>,
    /// The paths whose values are used. Each starts with one of [`RAW`].
    paths: Vec<Path>,
    /// Variables of the enclosing loops, each with the path of the list that it runs over.
    locals: Vec<(String, Option<Path>)>,
}

impl Reads {
    pub fn of(expression: &IdedExpr, scope: &RuleScope) -> Result<Self> {
        let grouped = scope.resources.iter().filter(|(_, reading)| reading.by.is_some());
        let mut walk = ExpressionWalk {
            subject: scope.subject,
            grouped: grouped.map(|(name, _)| name.clone()).collect(),
            facts: Vec::new(),
            paths: Vec::new(),
            locals: Vec::new(),
        };
        ensure!(
            !is_version(expression),
            "`version(...)` is only for comparing: to show a version, leave that function out"
        );
        walk.use_value(expression)?;
        let mut reads = Self { facts: walk.facts, ..Self::default() };
        reads.facts.sort_by_key(|fact| fact.path);
        reads.facts.dedup_by_key(|fact| fact.path);
        for (variable, path) in walk.paths.iter().filter_map(|path| path.split_first()) {
            if variable == "object" {
                reads.object.get_or_insert_default().push(path.to_vec());
            } else {
                scope.check_resource_path(path)?;
                reads.has_resources = true;
            }
        }
        Ok(reads)
    }
}

fn is_version(expression: &IdedExpr) -> bool {
    matches!(&expression.expr, Expr::Call(call) if call.func_name == "version")
}

impl ExpressionWalk {
    fn variables(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.subject.variables().iter().copied().chain(["drain", "cluster", "resources"])
    }

    fn local(&self, name: &str) -> Option<&Option<Path>> {
        self.locals.iter().rev().find(|(local, _)| local == name).map(|(_, path)| path)
    }

    fn fact(&self, expression: &IdedExpr) -> Result<Option<&'static Fact>> {
        let Some((IdedExpr { expr: Expr::Ident(variable), .. }, field)) = selection(expression)
        else {
            return Ok(None);
        };
        if RAW.contains(&variable.as_str())
            || self.local(variable).is_some()
            || !self.variables().any(|known| known == variable)
        {
            return Ok(None);
        }
        let path = format!("{variable}.{field}");
        let advice = || did_you_mean(&path, facts::all().map(|fact| fact.path));
        match facts::named(&path) {
            None => bail!(
                "there is no fact `{path}`{}: `drain-preflight rules --facts` lists them, and raw fields are under `object`",
                advice()
            ),
            fact => Ok(fact),
        }
    }

    fn use_value(&mut self, expression: &IdedExpr) -> Result<()> {
        let path = self.follow(expression)?;
        self.paths.extend(path);
        Ok(())
    }

    /// The raw path that the expression names. Its value is not yet counted as used.
    fn follow(&mut self, expression: &IdedExpr) -> Result<Option<Path>> {
        if let Some(fact) = self.fact(expression)? {
            self.facts.push(fact);
            return Ok(None);
        }
        if let Some((operand, field)) = selection(expression) {
            return Ok(self.follow(operand)?.map(|path| [path, vec![field.into()]].concat()));
        }
        match &expression.expr {
            Expr::Ident(name) => return self.variable(name),
            Expr::Call(call) => return self.call(call),
            Expr::Comprehension(each) => {
                let list = self.follow(&each.iter_range)?;
                let paths_before = self.paths.len();
                self.use_value(&each.accu_init)?;
                let outer = self.locals.len();
                self.locals.push((each.iter_var.clone(), list.clone()));
                self.locals.extend(
                    each.iter_var2.iter().chain([&each.accu_var]).map(|name| (name.clone(), None)),
                );
                [&each.loop_cond, &each.loop_step, &each.result]
                    .into_iter()
                    .try_for_each(|part| self.use_value(part))?;
                self.locals.truncate(outer);
                // A loop that reads nothing of its elements still depends on how many there are.
                let inside = &self.paths[paths_before..];
                let unread = list.filter(|list| !inside.iter().any(|path| path.starts_with(list)));
                self.paths.extend(unread);
            }
            Expr::List(list) => {
                list.elements.iter().try_for_each(|element| self.use_value(element))?
            }
            Expr::Map(map) => {
                for entry in &map.entries {
                    if let EntryExpr::MapEntry(entry) = &entry.expr {
                        [&entry.key, &entry.value]
                            .into_iter()
                            .try_for_each(|part| self.use_value(part))?;
                    }
                }
            }
            Expr::Struct(_) => bail!("a rule cannot build a message type: use a map"),
            Expr::Literal(_) | Expr::Select(_) | Expr::Unspecified => {}
        }
        Ok(None)
    }

    fn variable(&self, name: &str) -> Result<Option<Path>> {
        let subject: &str = self.subject.into();
        match self.local(name) {
            Some(path) => Ok(path.clone()),
            None if TYPE_NAMES.contains(&name) => Ok(None),
            None if !self.variables().any(|known| known == name) => bail!(
                "there is no variable `{name}`{}: a rule whose subject is {subject} can use {}",
                did_you_mean(name, self.variables()),
                self.variables().collect::<Vec<_>>().join(", ")
            ),
            None if RAW.contains(&name) => Ok(Some(vec![name.into()])),
            None => bail!(
                "`{name}` cannot be used whole: name one of its facts, which `drain-preflight rules --facts` lists"
            ),
        }
    }

    fn call(&mut self, call: &CallExpr) -> Result<Option<Path>> {
        let name = call.func_name.as_str();
        let is_operator = !name.starts_with(|c: char| c.is_ascii_alphabetic());
        ensure!(
            is_operator || FUNCTIONS.contains(&name),
            "there is no function `{name}`{}",
            did_you_mean(name, FUNCTIONS)
        );
        match (name, call.target.as_deref(), &call.args[..]) {
            // An element has the path of its list, and a default changes nothing about a path.
            (
                operators::INDEX | operators::OPT_INDEX,
                _,
                [list, IdedExpr { expr: Expr::Literal(LiteralValue::Int(_)), .. }],
            ) => {
                return self.follow(list);
            }
            // Under `by`, every key of the map leads to objects with the same fields.
            (operators::INDEX | operators::OPT_INDEX, _, [map, key]) => {
                self.use_value(key)?;
                match self.follow(map)? {
                    Some(path)
                        if path.len() == 2
                            && path[0] == "resources"
                            && self.grouped.contains(&path[1]) =>
                    {
                        return Ok(Some([path, vec![ANY_KEY.into()]].concat()));
                    }
                    path => self.paths.extend(path),
                }
                return Ok(None);
            }
            ("orValue", Some(optional), [default]) => {
                self.use_value(default)?;
                return self.follow(optional);
            }
            (_, _, [left, right]) if COMPARISONS.contains(&name) => {
                self.check_comparison(left, right)?;
                self.check_comparison(right, left)?;
            }
            (operators::IN, _, [one, IdedExpr { expr: Expr::List(list), .. }])
                if is_version(one) =>
            {
                list.elements.iter().try_for_each(|other| self.check_comparison(one, other))?;
            }
            _ => {}
        }
        call.target
            .as_deref()
            .into_iter()
            .chain(&call.args)
            .try_for_each(|part| self.use_value(part))?;
        Ok(None)
    }

    /// CEL finds values of different types unequal without a word, which would make a rule pass silently.
    fn check_comparison(&self, one: &IdedExpr, other: &IdedExpr) -> Result<()> {
        let is_plain = matches!(other.expr, Expr::Literal(_)) || selection(other).is_some();
        ensure!(
            !(is_version(one) && is_plain),
            "a version can be compared only with another: write both sides as in `version('1.30')`"
        );
        let Some(fact) =
            self.fact(one)?.filter(|_| !matches!(&one.expr, Expr::Select(has) if has.test))
        else {
            return Ok(());
        };
        let kind = match &other.expr {
            Expr::Literal(LiteralValue::Boolean(_)) => Type::Bool,
            Expr::Literal(
                LiteralValue::Int(_) | LiteralValue::UInt(_) | LiteralValue::Double(_),
            ) => Type::Int,
            Expr::Literal(LiteralValue::String(_)) => Type::String,
            _ => self.fact(other)?.map_or(fact.kind, |other| other.kind),
        };
        let [declared, found]: [&str; 2] = [fact.kind.into(), kind.into()];
        ensure!(
            kind == fact.kind,
            "`{}` has type {declared}, and is compared with a value of type {found}",
            fact.path
        );
        Ok(())
    }
}
