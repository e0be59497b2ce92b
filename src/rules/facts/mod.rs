//! The measurements that rules read. Their names and types are a public interface.

mod changes;
mod compatibility;
mod groups;
mod objects;
mod overrides;
pub mod reasons;
mod run;
mod tools;
mod versions;
mod window;

use std::borrow::Cow;

use super::Subject;
use crate::objects::Labels;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Type {
    Bool,
    Int,
    String,
    List,
    Map,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Datum<'a> {
    Bool(bool),
    Int(i64),
    String(Cow<'a, str>),
    List(Vec<&'a str>),
    Map(&'a Labels),
}

pub struct Fact {
    /// Such as `pod.ready`.
    pub path: &'static str,
    pub kind: Type,
    pub about: &'static str,
    /// `None` where the subject has no such part. A rule then sees false, zero or nothing.
    pub read: for<'a> fn(&Subject<'a>) -> Option<Datum<'a>>,
}

impl Fact {
    pub fn variable_and_field(&self) -> (&'static str, &'static str) {
        self.path.split_once('.').unwrap_or((self.path, ""))
    }
}

pub fn all() -> impl Iterator<Item = &'static Fact> {
    [
        objects::FACTS,
        run::FACTS,
        changes::FACTS,
        overrides::FACTS,
        tools::FACTS,
        versions::FACTS,
        compatibility::FACTS,
        window::FACTS,
    ]
    .into_iter()
    .flatten()
}

pub fn named(path: &str) -> Option<&'static Fact> {
    all().find(|fact| fact.path == path)
}

macro_rules! facts {
    ($subject:ident; $($path:literal: $kind:ident = $value:expr, $about:literal;)*) => {
        pub const FACTS: &[super::Fact] = &[$(super::Fact {
            path: $path,
            kind: super::Type::$kind,
            about: $about,
            read: |$subject| Some(super::Datum::$kind($value)),
        }),*];
    };
}
use facts;

fn word<'a>(name: impl Into<&'static str>) -> Cow<'a, str> {
    Cow::Borrowed(name.into())
}
