//! Loads and checks rules, and turns facts into findings.

mod analysis;
mod evaluation;
pub mod examples;
mod expression;
mod facts;
pub mod file;
pub mod manual;
mod matcher;
mod operators;
mod reading;
mod rule;
mod subject;
mod vocabulary;

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::PoisonError;

use anyhow::{Context, Result, bail, ensure};
use rustc_hash::FxHashSet;

pub use evaluation::{Match, Suggestion, join_message};
pub use facts::reasons;

pub use rule::Rule;
pub use subject::{RuleContext, Subject, SubjectKind, Topic};
pub use vocabulary::{Cost, Declarable, ReadinessCheck, Severity};

use crate::cluster::{exposure, keda};
use crate::compatibility::data::UpgradeData;
use crate::drain::ResolvedRollout;
use crate::objects::{RawFields, Traces};
use crate::parallel;
use crate::profile::Profiles;
use crate::scenario::autoscaling;
use crate::source::Wanted;
use crate::suggest::did_you_mean;

/// Each file under `rules/`, with those for operators first. `build.rs` lists them.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/rules.rs"));
/// Explains whatever obstacle no other rule does, and so cannot be disabled.
const LAST_RESORT: &str = "unexplained-obstacle";
const MAX_OWN_RULES: usize = 5_000;

pub struct Rules {
    /// In the order of evaluation: the first rule that explains an obstacle gets it.
    list: Vec<Rule>,
    pub data: UpgradeData,
    pub profiles: Profiles,
}

impl Rules {
    /// `files` holds the name and text of each of the user's own. `actions` are the fixes that a rule
    /// may name.
    pub fn load(files: &[(String, String)], actions: &[&'static str]) -> Result<Self> {
        let (mut rules, mut data) = (Vec::new(), UpgradeData::default());
        for (file, text) in files {
            if data.take(file, text)? {
                continue;
            }
            rules.extend(Rule::parse_all(file, text, false, actions)?);
            ensure!(
                rules.len() <= MAX_OWN_RULES,
                "{file}: there are more than the limit of {MAX_OWN_RULES} rules: name fewer files"
            );
        }
        rules.iter().try_for_each(Rule::check)?;
        let parse = |(file, text): &(&str, &str)| Rule::parse_all(file, text, true, actions);
        for parsed in parallel::map(BUILT_IN, true, parse) {
            rules.extend(parsed?);
        }
        for (at, rule) in rules.iter().enumerate().filter(|(_, rule)| !rule.is_built_in) {
            if let Some(twin) =
                rules[at + 1..].iter().find(|other| other.id == rule.id && !other.is_built_in)
            {
                bail!(
                    "{}: {} has a rule of the same id: give one of them another",
                    twin.place_of(0),
                    rule.file
                );
            }
        }
        // A later release may add a rule under an id that a user has taken. Theirs stays.
        let user_ids: FxHashSet<String> =
            rules.iter().filter(|rule| !rule.is_built_in).map(|rule| rule.id.clone()).collect();
        rules.retain(|rule| {
            !rule.is_built_in || !user_ids.contains(&rule.id) || rule.id == LAST_RESORT
        });
        rules.sort_by_key(|rule| rule.is_built_in && rule.id == LAST_RESORT);
        Ok(Self { list: rules, data, profiles: Profiles::default() })
    }

    pub fn all(&self) -> &[Rule] {
        &self.list
    }

    pub fn named(&self, id: &str) -> Result<&Rule> {
        let advice = || did_you_mean(id, self.list.iter().map(|rule| rule.id.as_str()));
        let rule = self.list.iter().find(|rule| rule.id == id);
        rule.with_context(|| {
            format!("there is no rule `{id}`{}: `drain-preflight rules` lists them", advice())
        })
    }

    pub fn disable(&mut self, ids: &[String]) -> Result<()> {
        for id in ids {
            if self.named(id)?.id == LAST_RESORT {
                bail!(
                    "`{LAST_RESORT}` cannot be disabled, or a failing drain could pass: waive its findings instead"
                );
            }
        }
        self.list.retain(|rule| !ids.contains(&rule.id));
        Ok(())
    }

    /// What must be read for these rules, besides the objects of a plain check.
    pub fn wanted(&self, has_target: bool) -> Result<Wanted> {
        let raw = self.raw_fields()?;
        let custom = exposure::route_kinds().chain([keda::scaled_objects()]).collect();
        let mut wanted = Wanted { raw, custom, for_target: has_target, ..Wanted::default() };
        wanted.add(autoscaling::wanted());
        wanted.add(self.profiles.wanted()?);
        let mut readers =
            self.list.iter().filter(|rule| has_target || !rule.needs_target).collect::<Vec<_>>();
        wanted
            .retained
            .annotations
            .extend(readers.iter().flat_map(|rule| &rule.annotations).cloned());
        readers
            .dedup_by(|a, b| Arc::ptr_eq(&a.readings, &b.readings) && a.detection == b.detection);
        for rule in readers {
            rule.readings
                .values()
                .for_each(|reading| wanted.add(reading.wanted(&rule.detection, !rule.is_built_in)));
        }
        Ok(wanted)
    }

    /// Each with its position. The rules of an operator that is not there are never even compiled.
    fn in_force(&self, rollout: &ResolvedRollout<'_>) -> Vec<(usize, &Rule)> {
        let traces = LazyCell::new(|| Traces::of(rollout.cluster.objects));
        let mut shown =
            rollout.cluster.add_ons_shown.lock().unwrap_or_else(PoisonError::into_inner);
        let mut rules: Vec<_> = self.list.iter().enumerate().collect();
        rules.retain(|(_, rule)| {
            (!rule.needs_target || rollout.request.target.is_some())
                && *shown
                    .entry(rule.detection.clone())
                    .or_insert_with(|| rule.detection.show_in(&traces))
        });
        rules
    }

    /// The custom resources and ConfigMaps that the rules for this roll read.
    pub fn resources_read(&self, rollout: &ResolvedRollout<'_>) -> BTreeSet<String> {
        let mut resources = BTreeSet::new();
        for (_, rule) in self.in_force(rollout) {
            for reading in rule.readings.values() {
                resources.extend(reading.wanted(&rule.detection, false).resources());
            }
        }
        resources
    }

    /// Built-in rules read none, so that a saved snapshot gives the same findings as its cluster.
    pub fn raw_fields(&self) -> Result<RawFields> {
        let mut fields = RawFields::default();
        for rule in self.list.iter().filter(|rule| !rule.is_built_in) {
            let mask = match rule.subject {
                SubjectKind::Pod => &mut fields.pod,
                SubjectKind::Node => &mut fields.node,
                SubjectKind::Budget => &mut fields.budget,
                _ => continue,
            };
            for (_, expression) in rule.expressions() {
                expression
                    .reads()?
                    .object
                    .iter()
                    .flatten()
                    .for_each(|path| mask.get_or_insert_default().keep(path));
            }
        }
        Ok(fields)
    }
}

#[test]
fn built_in_rules_compile_pass_their_examples_and_read_no_raw_field() {
    let rules = Rules::load(&[], &crate::plan::actions()).unwrap();
    for rule in rules.all() {
        rule.check().unwrap();
        assert!(!rule.explanation.is_empty(), "{}", rule.id);
        for (_, expression) in rule.expressions() {
            expression.evaluate(&file::Example::default()).expect(&rule.id);
            assert!(expression.reads().unwrap().object.is_none(), "{}", rule.id);
        }
    }
    let explained = rules.named(LAST_RESORT).unwrap().explains.len();
    assert_eq!(explained, <crate::drain::ObstacleKind as strum::VariantNames>::VARIANTS.len());
}

#[test]
fn the_roles_in_deploy_allow_all_that_built_in_checks_read() {
    let roles = concat!(
        include_str!("../../deploy/rbac.yaml"),
        "---\n",
        include_str!("../../deploy/rbac-operators.yaml")
    );
    let roles: Vec<serde_json::Value> = serde_saphyr::from_multiple(roles).unwrap();
    let allows = |pairs: [(&str, &str); 2]| {
        let mut rules = roles.iter().filter_map(|role| role["rules"].as_array()).flatten();
        rules.any(|rule| {
            pairs.iter().all(|(key, value)| {
                rule[key].as_array().is_some_and(|all| all.contains(&(*value).into()))
            })
        })
    };
    let wanted = crate::unit_tests::support::RULES.wanted(true).unwrap();
    for kind in &wanted.custom {
        assert!(
            allows([("apiGroups", kind.group()), ("resources", kind.plural())]),
            "{}",
            kind.resource
        );
    }
    for map in &wanted.retained.config_maps {
        assert!(
            allows([("resourceNames", &map.config_map), ("verbs", "get")]),
            "{}",
            map.config_map
        );
    }
}

#[test]
fn the_role_for_watch_covers_all_that_the_others_list() {
    let allowed = |roles: &str, verb: &str| {
        let roles: Vec<serde_json::Value> = serde_saphyr::from_multiple(roles).unwrap();
        let list = |value: &serde_json::Value| value.as_array().cloned().unwrap_or_default();
        let rules = roles
            .iter()
            .flat_map(|role| list(&role["rules"]))
            .filter(|rule| list(&rule["verbs"]).contains(&verb.into()));
        let pairs = rules.flat_map(|rule| {
            itertools::iproduct!(list(&rule["apiGroups"]), list(&rule["resources"]))
        });
        pairs
            .map(|(group, resource)| format!("{resource}.{group}"))
            .collect::<std::collections::BTreeSet<_>>()
    };
    let reading = concat!(
        include_str!("../../deploy/rbac.yaml"),
        "---\n",
        include_str!("../../deploy/rbac-operators.yaml")
    );
    assert_eq!(
        allowed(include_str!("../../deploy/rbac-watch.yaml"), "watch"),
        allowed(reading, "list")
    );
}
