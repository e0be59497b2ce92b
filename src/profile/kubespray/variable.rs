//! Turns one inventory variable into a typed value, or into an error that says what to pass.

use anyhow::{Error, Result, anyhow};

use crate::{
    duration,
    profile::inventory::{Scope, VAULT_HEADER, Value},
    scenario::options::Seconds,
};

#[derive(Clone, Copy)]
pub struct Variable<'a> {
    pub name: &'a str,
    pub value: &'a Value,
    pub origin: &'a str,
}

impl<'a> Variable<'a> {
    pub fn find(scope: &'a Scope, name: &'a str) -> Option<Self> {
        scope.get(name).map(|(value, origin)| Self { name, value, origin })
    }

    pub fn error(self, problem: &str, example: &str) -> Error {
        let Self { name, origin, .. } = self;
        match example {
            "true" | "false" => {
                anyhow!("`{name}` in {origin} {problem}: pass -e '{{\"{name}\": {example}}}'")
            }
            _ => anyhow!("`{name}` in {origin} {problem}: pass its value like -e {name}={example}"),
        }
    }

    pub fn text(self, example: &str) -> Result<&'a str> {
        match self.value {
            Value::Text(text) if text.trim_start().starts_with(VAULT_HEADER) => {
                Err(self.error("is encrypted", example))
            }
            Value::Text(text) if is_jinja(text) => {
                Err(self.error("is a Jinja expression, which only Ansible can resolve", example))
            }
            Value::Text(text) => Ok(text.trim()),
            _ => Err(self.error("is neither text nor a number", example)),
        }
    }

    pub fn selector(self) -> Result<String> {
        match self.value {
            Value::Null => Ok(String::new()),
            _ => self.text("app=web").map(String::from),
        }
    }

    pub fn number(self, example: &str) -> Result<i64> {
        let number = self.text(example)?.parse::<i32>();
        number.map(i64::from).map_err(|_| self.error("is not a whole number", example))
    }

    /// kubespray tests its switches without `| bool`, so any text counts as true.
    pub fn switch(self) -> Result<bool> {
        if let Value::Bool(on) = self.value {
            return Ok(*on);
        }
        match self.text("true")?.to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Ok(true),
            _ => Err(self.error("is not a boolean, so Ansible may not read it as false", "false")),
        }
    }

    pub fn timeout(self) -> Result<Seconds> {
        let text = self.text("600s")?;
        let seconds = duration::parse(text).map_err(|_| self.error("is no duration", "600s"))?;
        // kubespray strips the `s`, takes what is then no number as 0, and adds 120 for `async`.
        let is_in_seconds = text.strip_suffix('s').is_some_and(|it| it.parse::<f64>().is_ok());
        let problem = "makes kubespray v2.31 and later kill the drain after 120s";
        match seconds {
            0 => Err(self.error(problem, "600s")),
            121.. if !is_in_seconds => Err(self.error(problem, &format!("{seconds}s"))),
            _ => Ok(seconds),
        }
    }
}

pub fn is_jinja(text: &str) -> bool {
    ["{{", "{%", "{#"].iter().any(|opening| text.contains(opening))
}
