//! The CEL engine, with limits on what it takes. Rules and admission policies share it.

mod cost;
mod patterns;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use anyhow::{Result, anyhow, bail};
use cel::common::ast::{CallExpr, Expr, LiteralValue, operators};
use cel::{Context, Env, IdedExpr, Program, Value};

pub const LONGEST_SOURCE: usize = 4096;
const DEEPEST_NESTING: usize = 32;

// Adding to it fails only on a clash of names, which every test of a rule would show.
static ENV: LazyLock<Arc<Env>> = LazyLock::new(|| {
    let mut env = Env::stdlib();
    let _ = env.add_extension(cel::extensions::strings);
    patterns::add_to(&mut env);
    Arc::new(env)
});

pub fn context() -> Context<'static, 'static> {
    Context::with_env(Arc::clone(&ENV))
}

pub fn compile(source: &str) -> Result<Program> {
    let depths = source.chars().scan(0usize, |depth, c| {
        *depth = depth
            .saturating_add_signed(isize::from("([{".contains(c)) - isize::from(")]}".contains(c)));
        Some(*depth)
    });
    if source.len() > LONGEST_SOURCE || depths.max() > Some(DEEPEST_NESTING) {
        bail!(
            "it is longer than {LONGEST_SOURCE} bytes or nested more than {DEEPEST_NESTING} deep: split the rule"
        );
    }
    let program = ENV.compile(source).map_err(|errors| match errors.errors.first() {
        Some(error) => anyhow!("it is not valid CEL at column {}: {}", error.pos.1, error.msg),
        None => anyhow!("it is not valid CEL"),
    })?;
    cost::check(program.expression())?;
    Ok(program)
}

/// `a.b`, `a.?b` and `a['b']` alike.
pub fn selection(expression: &IdedExpr) -> Option<(&IdedExpr, &str)> {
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

/// Whole numbers become `int`, since CEL's `uint` mixes with nothing. A null field is left out.
pub fn from_json(json: &serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match json {
        Json::Null => Value::Null,
        Json::Bool(truth) => (*truth).into(),
        Json::Number(number) => {
            number.as_i64().map_or_else(|| Value::Float(number.as_f64().unwrap_or(0.0)), Value::Int)
        }
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => items.iter().map(from_json).collect::<Vec<_>>().into(),
        Json::Object(fields) => {
            let set = fields.iter().filter(|(_, value)| !value.is_null());
            set.map(|(key, value)| (key.as_str(), from_json(value)))
                .collect::<HashMap<_, _>>()
                .into()
        }
    }
}
