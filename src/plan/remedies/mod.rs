//! The fixes that a rule can name. A new family takes a file here, and its name in `FAMILIES`.

mod admission;
mod budgets;
pub(super) mod drain;
mod nodes;
mod pods;
mod replicas;

use super::{advisor::Advisor, fix::Fix};
use crate::assess::Finding;

const FAMILIES: &[&[Remedy]] = &[
    drain::REMEDIES,
    pods::REMEDIES,
    replicas::REMEDIES,
    budgets::REMEDIES,
    nodes::REMEDIES,
    admission::REMEDIES,
];

pub struct Remedy {
    /// As rule files have it.
    pub name: &'static str,
    /// `None` where it does not fit the finding.
    pub fix: fn(&mut Advisor<'_>, &Finding) -> Option<Fix>,
    /// Trying it again goes further, or reaches another object.
    pub is_repeatable: bool,
    pub turn: Turn,
}

/// A round of the search takes only the fixes of the earliest turn that has any.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turn {
    /// It may clear other findings too.
    First,
    Usual,
    /// Its value depends on all the others.
    Last,
}

impl Remedy {
    const fn once(name: &'static str, fix: fn(&mut Advisor<'_>, &Finding) -> Option<Fix>) -> Self {
        Self { name, fix, is_repeatable: false, turn: Turn::Usual }
    }

    const fn repeatable(
        name: &'static str,
        fix: fn(&mut Advisor<'_>, &Finding) -> Option<Fix>,
    ) -> Self {
        Self { is_repeatable: true, ..Self::once(name, fix) }
    }
}

fn all() -> impl Iterator<Item = &'static Remedy> {
    FAMILIES.iter().copied().flatten()
}

pub fn named(name: &str) -> Option<&'static Remedy> {
    all().find(|remedy| remedy.name == name)
}

/// The names that a rule's `action` may have.
pub fn actions() -> Vec<&'static str> {
    all().map(|remedy| remedy.name).collect()
}
