//! A rule, as its file gives it.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use serde_saphyr::Spanned;
use strum::{VariantArray, VariantNames};

use super::analysis::{Readings, RuleScope};
use super::expression::{self, Bindings, BoundResources, Expression, MessageTemplate};
use super::facts::{self, Fact};
use super::file::{EVERY_OBSTACLE, Example, FORMAT_VERSION, FixFile, PREDICTED, RuleFile};
use super::operators::OperatorBehaviour;
use super::{Cost, Declarable, ReadinessCheck, Severity, SubjectKind};
use crate::drain::ObstacleKind;
use crate::expression::from_json;
use crate::objects::DetectionSelectors;
use crate::suggest::did_you_mean;

pub enum Offer {
    /// A fix that the plan can work out, try on the model and undo.
    Action(&'static str),
    Advice(MessageTemplate),
    /// Word by word, so that each is quoted by itself. It is never simulated.
    Command {
        words: Vec<MessageTemplate>,
        undo: Vec<MessageTemplate>,
        cost: Cost,
        advice: Option<MessageTemplate>,
        confirm: Option<MessageTemplate>,
    },
    /// A change to the manifest that brought the finding. It is never simulated.
    Edit {
        edit: MessageTemplate,
        cost: Cost,
        advice: MessageTemplate,
    },
}

pub struct Rule {
    pub id: String,
    /// `None` takes it from the obstacle: a blocker if that is certain, else a risk.
    pub severity: Option<Severity>,
    pub subject: SubjectKind,
    pub explains: Vec<ObstacleKind>,
    pub behaviour: OperatorBehaviour,
    pub detection: DetectionSelectors,
    pub needs_target: bool,
    pub check: Option<ReadinessCheck>,
    pub due_before: Option<MessageTemplate>,
    pub is_assumption: bool,
    pub is_in_impact_table: bool,
    pub settled_by: Vec<Declarable>,
    pub caused_by: Vec<String>,
    pub readings: Readings,
    pub annotations: Vec<String>,
    pub when: Expression,
    pub message: MessageTemplate,
    pub why: MessageTemplate,
    pub group_title: Option<String>,
    pub explanation: String,
    pub offers: Vec<Offer>,
    pub examples: Vec<Spanned<Example>>,
    pub file: String,
    pub is_built_in: bool,
    /// Of the condition, the message, and each offer.
    lines: Vec<u64>,
}

impl Bindings for Example {
    fn fact(&self, fact: &'static Fact) -> Option<cel::Value> {
        self.facts.get(fact.path).map(from_json)
    }

    fn object(&self) -> Option<cel::Value> {
        self.object.as_ref().map(from_json)
    }

    fn resources(&self, readings: &Readings) -> BoundResources {
        expression::resources(readings, |name, _| {
            self.resources.get(name).cloned().unwrap_or_default()
        })
    }
}

fn one_of(what: &str, word: &str, known: &[&'static str]) -> Result<&'static str> {
    known.iter().copied().find(|known| *known == word).with_context(|| {
        let advice = did_you_mean(word, known.iter().copied());
        format!("there is no {what} `{word}`{advice}: choose from {}", known.join(", "))
    })
}

fn choice<T: FromStr<Err = strum::ParseError> + VariantNames>(what: &str, word: &str) -> Result<T> {
    Ok(one_of(what, word, T::VARIANTS)?.parse()?)
}

impl FixFile {
    fn offer(&self, scope: &RuleScope, actions: &[&'static str]) -> Result<Offer> {
        let texts = |words: &[String]| {
            words.iter().map(|word| MessageTemplate::new(word, scope)).collect::<Result<Vec<_>>>()
        };
        let advice =
            self.advice.as_deref().map(|advice| MessageTemplate::new(advice, scope)).transpose()?;
        let confirm = self
            .confirm
            .as_deref()
            .map(|question| MessageTemplate::new(question, scope))
            .transpose()?;
        ensure!(
            confirm.is_none() || self.command.is_some(),
            "`confirm` belongs to a fix with a `command`"
        );
        if let Some(edit) = &self.edit {
            let (cost, advice) = self
                .cost
                .zip(advice)
                .filter(|_| self.action.is_none() && self.command.is_none())
                .context(
                    "an `edit` has `advice` that describes it and a `cost`, and nothing else",
                )?;
            return Ok(Offer::Edit { edit: MessageTemplate::new(edit, scope)?, cost, advice });
        }
        Ok(match (&self.action, &self.command, self.cost, advice) {
            (Some(action), None, None, None) => Offer::Action(one_of("action", action, actions)?),
            (None, None, None, Some(advice)) => Offer::Advice(advice),
            (None, Some(words), Some(cost), advice) if !words.is_empty() => Offer::Command {
                words: texts(words)?,
                undo: texts(self.undo.as_deref().unwrap_or_default())?,
                cost,
                advice,
                confirm,
            },
            _ => bail!(
                "a fix has an `action`, or `advice`, or a `command` (a list of words) with its `cost`"
            ),
        })
    }
}

/// What a rule leaves to those after it in its file.
#[derive(Default)]
struct Carried {
    readings: Readings,
    definitions: Arc<BTreeMap<String, String>>,
    detection: DetectionSelectors,
}

impl Rule {
    /// A file may hold several, with `---` between them.
    pub fn parse_all(
        file: &str,
        text: &str,
        is_built_in: bool,
        actions: &[&'static str],
    ) -> Result<Vec<Self>> {
        let parsed: Vec<RuleFile> =
            serde_saphyr::from_multiple_with_options(text, crate::yaml::options())
                .map_err(|error| crate::yaml::explain(file, &error))?;
        ensure!(
            !parsed.is_empty(),
            "{file} holds no rule: `drain-preflight rules unmanaged-pod` shows what one looks like"
        );
        let mut carried = Carried::default();
        parsed
            .into_iter()
            .map(|parsed| Self::new(file, parsed, &mut carried, is_built_in, actions))
            .collect()
    }

    fn new(
        file: &str,
        mut parsed: RuleFile,
        carried: &mut Carried,
        is_built_in: bool,
        actions: &[&'static str],
    ) -> Result<Self> {
        let opens = parsed.opens.take();
        let RuleFile { id, severity, subject, when, message, fixes, .. } = &parsed;
        let at =
            |place: &serde_saphyr::Location| format!("{file}:{}: rule {}", place.line(), id.value);
        if let Some(version) =
            parsed.version.as_ref().filter(|version| version.value != FORMAT_VERSION)
        {
            bail!(
                "{}: this release reads rule format {FORMAT_VERSION}, not {}: upgrade drain-preflight",
                at(&version.referenced),
                version.value
            );
        }
        let is_plain = id.value.starts_with(|c: char| c.is_ascii_alphanumeric())
            && id.value.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c));
        ensure!(is_plain, "{}: an id is made of letters, digits and - _ . /", at(&id.referenced));
        let level =
            (severity.value != PREDICTED).then(|| choice("severity", &severity.value)).transpose();
        let explains = parsed.explains.iter().map(|kind| match kind.value.as_str() {
            EVERY_OBSTACLE => Ok(<ObstacleKind as VariantArray>::VARIANTS.to_vec()),
            name => Ok(vec![choice("obstacle", name).with_context(|| at(&kind.referenced))?]),
        });
        for (name, Spanned { value, referenced, .. }) in &parsed.reads {
            let reading = value.checked().with_context(|| at(referenced))?;
            Arc::make_mut(&mut carried.readings).insert(name.clone(), reading);
        }
        for (name, source) in &parsed.define {
            Arc::make_mut(&mut carried.definitions).insert(name.clone(), source.clone());
        }
        if let Some(detection) = &parsed.present {
            detection.check().with_context(|| at(&id.referenced))?;
            carried.detection = detection.clone();
        }
        let (resources, definitions) = (carried.readings.clone(), carried.definitions.clone());
        let scope = RuleScope { subject: *subject, resources, definitions };
        let behaviour = OperatorBehaviour {
            opens_on_cordon: parsed.opens_on_cordon,
            opens: opens
                .map(|opens_file| opens_file.compile(&scope))
                .transpose()
                .with_context(|| at(&id.referenced))?,
            replaces_pods: parsed.replaces_pods,
            migrates_live: parsed.migrates_live.clone(),
            storage: parsed.storage.clone(),
        };
        behaviour.check(*subject).with_context(|| at(&id.referenced))?;
        let rule = Self {
            id: id.value.clone(),
            severity: level.with_context(|| at(&severity.referenced))?,
            subject: *subject,
            explains: explains.collect::<Result<Vec<_>>>()?.concat(),
            behaviour,
            detection: carried.detection.clone(),
            needs_target: parsed.needs_target,
            check: parsed.check,
            due_before: (parsed
                .due_before
                .as_deref()
                .map(|text| MessageTemplate::new(text, &scope)))
            .transpose()
            .with_context(|| at(&id.referenced))?,
            is_assumption: parsed.assumption,
            is_in_impact_table: parsed.in_impact_table,
            settled_by: parsed.settled_by.clone(),
            caused_by: parsed.caused_by.clone(),
            readings: scope.resources.clone(),
            annotations: parsed.annotations.clone(),
            when: Expression::new(&when.value, &scope),
            message: MessageTemplate::new(&message.value, &scope)
                .with_context(|| at(&message.referenced))?,
            why: MessageTemplate::new(&parsed.why, &scope).with_context(|| at(&id.referenced))?,
            group_title: parsed.group_title.clone(),
            explanation: parsed.explanation.trim().into(),
            offers: fixes
                .iter()
                .map(|fix| fix.value.offer(&scope, actions).with_context(|| at(&fix.referenced)))
                .collect::<Result<_>>()?,
            file: file.into(),
            is_built_in,
            lines: [when.referenced, message.referenced]
                .iter()
                .chain(fixes.iter().map(|fix| &fix.referenced))
                .map(|at| at.line())
                .collect(),
            examples: Vec::new(),
        };
        ensure!(
            rule.severity.is_some() || !rule.explains.is_empty() || *subject == SubjectKind::Halt,
            "{}: severity `predicted` needs `explains`",
            at(&severity.referenced)
        );

        Ok(Self { examples: parsed.examples, ..rule })
    }

    /// Whether it makes a no-go of what the roll does, though no drain is stopped.
    pub fn fails_on_effect(&self) -> bool {
        matches!(self.subject, SubjectKind::Effect | SubjectKind::Change)
            && self.severity >= Some(Severity::Risk)
    }

    fn place(&self, line: u64) -> String {
        format!("{}:{line}: rule {}", self.file, self.id)
    }

    /// Where the condition (0), the message (1) or an offer (2 on) stands.
    pub fn place_of(&self, part: usize) -> String {
        self.place(self.lines.get(part).copied().unwrap_or(1))
    }

    /// Every expression, with the part that it belongs to.
    pub fn expressions(&self) -> Vec<(usize, &Expression)> {
        let mut all = vec![(0, &self.when)];
        all.extend(self.behaviour.expressions().map(|expression| (0, expression)));
        let texts = [&self.message, &self.why].into_iter().chain(&self.due_before);
        all.extend(texts.flat_map(MessageTemplate::holes).map(|hole| (1, hole)));
        for (offer, part) in self.offers.iter().zip(2..) {
            let texts: Vec<&MessageTemplate> = match offer {
                Offer::Action(_) => Vec::new(),
                Offer::Advice(advice) => vec![advice],
                Offer::Edit { edit, advice, .. } => vec![edit, advice],
                Offer::Command { words, undo, advice, confirm, .. } => {
                    words.iter().chain(undo).chain(advice).chain(confirm).collect()
                }
            };
            all.extend(texts.into_iter().flat_map(MessageTemplate::holes).map(|hole| (part, hole)));
        }
        all
    }

    /// Compiles everything, and runs the examples.
    pub fn check(&self) -> Result<()> {
        self.compile()?;
        self.examples.iter().try_for_each(|example| self.run_example(example))
    }

    pub fn compile(&self) -> Result<()> {
        for (part, expression) in self.expressions() {
            expression.reads().with_context(|| self.place_of(part))?;
        }
        // Over empty facts a condition may fail, but whatever it gives must be true or false.
        if self.when.evaluate(&Example::default()).is_ok() {
            self.when.holds(&Example::default()).with_context(|| self.place_of(0))?;
        }
        Ok(())
    }

    pub fn run_example(
        &self,
        Spanned { value: example, referenced, .. }: &Spanned<Example>,
    ) -> Result<()> {
        let place = || format!("{}: example", self.place(referenced.line()));
        if let Some(path) = example.facts.keys().find(|path| facts::named(path).is_none()) {
            bail!(
                "{}: there is no fact `{path}`{}",
                place(),
                did_you_mean(path, facts::all().map(|fact| fact.path))
            );
        }
        let holds = self.when.holds(example).with_context(place)?;
        ensure!(
            holds == example.matches,
            "{}: it says `matches: {}`, but the condition gives {holds}",
            place(),
            example.matches
        );
        if holds {
            self.message.render(example).with_context(place)?;
            self.why.render(example).with_context(place)?;
        }
        Ok(())
    }
}
