//! Checks an expression before it runs, and finds the facts and raw fields that it reads.

use anyhow::{Result, bail, ensure};
use cel::{
    IdedExpr,
    common::ast::{CallExpr, EntryExpr, Expr, LiteralValue, operators},
};

use super::{
    SubjectKind, cost,
    facts::{self, Fact, Type},
};
use crate::suggest::did_you_mean;

pub const FUNCTIONS: [&str; 31] = [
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
    "count",
];
const TYPE_NAMES: [&str; 9] =
    ["int", "uint", "double", "string", "bool", "bytes", "list", "map", "null_type"];
const COMPARISONS: [&str; 6] = ["_==_", "_!=_", "_<_", "_<=_", "_>_", "_>=_"];

type Path = Vec<String>;

#[derive(Default)]
pub struct Reads {
    /// Sorted by path.
    pub facts: Vec<&'static Fact>,
    /// The paths under `object` whose values are used.
    pub object: Option<Vec<Path>>,
}

struct Walk {
    subject: SubjectKind,
    reads: Reads,
    /// Variables of the enclosing loops, each with the list under `object` that it runs over.
    locals: Vec<(String, Option<Path>)>,
}

impl Reads {
    pub fn of(expression: &IdedExpr, subject: SubjectKind) -> Result<Self> {
        cost::check(expression)?;
        let mut walk = Walk { subject, reads: Self::default(), locals: Vec::new() };
        walk.use_value(expression)?;
        walk.reads.facts.sort_by_key(|fact| fact.path);
        walk.reads.facts.dedup_by_key(|fact| fact.path);
        Ok(walk.reads)
    }
}

/// `a.b`, `a.?b` and `a['b']` alike.
fn selection(expression: &IdedExpr) -> Option<(&IdedExpr, &str)> {
    match &expression.expr {
        Expr::Select(select) => Some((&select.operand, &select.field)),
        Expr::Call(CallExpr { func_name, args, .. })
            if [operators::OPT_SELECT, operators::INDEX, operators::OPT_INDEX]
                .contains(&func_name.as_str()) =>
        {
            let [operand, IdedExpr { expr: Expr::Literal(LiteralValue::String(field)), .. }] =
                &args[..]
            else {
                return None;
            };
            Some((operand, field.inner()))
        }
        _ => None,
    }
}

impl Walk {
    fn variables(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.subject.variables().iter().copied().chain(["drain", "cluster"])
    }

    fn local(&self, name: &str) -> Option<&Option<Path>> {
        self.locals.iter().rev().find(|(local, _)| local == name).map(|(_, path)| path)
    }

    fn fact(&self, expression: &IdedExpr) -> Result<Option<&'static Fact>> {
        let Some((IdedExpr { expr: Expr::Ident(variable), .. }, field)) = selection(expression)
        else {
            return Ok(None);
        };
        if variable == "object"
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
        if let Some(path) = self.follow(expression)? {
            self.reads.object.get_or_insert_default().push(path);
        }
        Ok(())
    }

    /// The path under `object` that the expression names. Its value is not yet counted as used.
    fn follow(&mut self, expression: &IdedExpr) -> Result<Option<Path>> {
        if let Some(fact) = self.fact(expression)? {
            self.reads.facts.push(fact);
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
                let paths_before = self.reads.object.as_ref().map_or(0, Vec::len);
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
                if let Some(list) = list {
                    let paths = self.reads.object.get_or_insert_default();
                    if !paths[paths_before..].iter().any(|path| path.starts_with(&list)) {
                        paths.push(list);
                    }
                }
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
            None if name == "object" => Ok(Some(Path::new())),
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
            ("orValue", Some(optional), [default]) => {
                self.use_value(default)?;
                return self.follow(optional);
            }
            (_, _, [left, right]) if COMPARISONS.contains(&name) => {
                self.check_comparison(left, right)?;
                self.check_comparison(right, left)?;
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
        let [own, found]: [&str; 2] = [fact.kind.into(), kind.into()];
        ensure!(
            kind == fact.kind,
            "`{}` has type {own}, and is compared with a value of type {found}",
            fact.path
        );
        Ok(())
    }
}
