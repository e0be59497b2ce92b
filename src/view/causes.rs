//! One problem as labelled fields: what is wrong, where, and the one fix that is recommended.

use itertools::Itertools;

use super::View;
use super::outline::Entry;
use crate::check::{Finding, Fix, FixKind};
use crate::duration;
use crate::text::{count, listed, sentence};

pub struct Field {
    pub label: &'static str,
    pub text: String,
    /// To copy into a shell, or into the drain's or the upgrade tool's options.
    pub command: Option<String>,
    /// To copy into the config file.
    pub config: Vec<String>,
}

impl Field {
    fn new(label: &'static str, text: &str) -> Self {
        Self { label, text: sentence(text), command: None, config: Vec::new() }
    }

    fn of_nodes(text: String) -> Self {
        Self { label: "Nodes", text, command: None, config: Vec::new() }
    }
}

impl Fix {
    /// The fix itself, and any caution after it.
    pub fn fields(&self, label: &'static str) -> Vec<Field> {
        let mut field = Field::new(label, &self.title());
        match self.kind {
            // An edit to a manifest is told in words.
            FixKind::Edit => field.text += &format!(" {}", self.command),
            FixKind::Drain => field.text += &format!(" Use {}.", self.to_copy()),
            _ => field.command = Some(self.command.clone()),
        }
        field.text += &format!(" [{}]", self.label());
        [field]
            .into_iter()
            .chain(self.caution.iter().map(|caution| Field::new("Note", caution)))
            .collect()
    }
}

impl Finding {
    /// All that is said of it below its title.
    pub fn fields(&self, max: usize) -> Vec<Field> {
        let mut fields =
            Vec::from_iter((!self.why.is_empty()).then(|| Field::new("Why", &self.why)));
        fields.push(Field::of_nodes(self.place(max)));
        fields.extend(self.remarks());
        fields
    }

    fn remarks(&self) -> Vec<Field> {
        let mut fields = Vec::from_iter(self.origin().map(|text| Field::new("Source", &text)));
        fields.extend(self.odds.iter().map(|odds| Field::new("Chance", &odds.sentence())));
        fields.extend(self.evidence.iter().map(|text| Field::new("Evidence", text)));
        fields
    }
}

/// What to do about a problem.
#[derive(Default)]
pub struct Remedies {
    pub recommended: Vec<Field>,
    /// Each takes the place of the recommended fix.
    pub alternatives: Vec<Field>,
    /// The config lines with which an owner can settle what the problem depends on.
    pub config: Option<Field>,
}

impl Entry<'_> {
    pub fn heading(&self) -> String {
        let (worst, all) = (self.worst, self.others.len() + 1);
        let title = match &worst.group_title {
            _ if self.others.is_empty() => worst.title.clone(),
            Some(title) => format!("{all} {title}"),
            None if worst.summary.is_empty() => format!("{} of one rule", count(all, "finding")),
            None => format!("{} ({})", worst.summary.trim_end_matches('.'), count(all, "case")),
        };
        if worst.hidden { format!("{title} (shows once other problems are fixed)") } else { title }
    }

    /// Of several findings, the worst is told in full and the others are named.
    pub fn fields(&self, view: &View<'_>, max: usize) -> Vec<Field> {
        if self.others.is_empty() {
            return self.worst.fields(max);
        }
        let mut fields = Vec::new();
        if view.options.lists_all {
            for finding in self.findings() {
                fields.push(Field::new(
                    "Case",
                    &format!("{}. Nodes: {}", finding.message, finding.place(max)),
                ));
            }
        } else {
            let name = |other: &&Finding| match other.seconds {
                Some(seconds) => format!("{} ({})", other.subject(), duration::rounded(seconds)),
                None => other.subject(),
            };
            let label = if self.worst.seconds.is_some() { "Slowest" } else { "Example" };
            fields.push(Field::new(label, &self.worst.message));
            fields.push(Field::new(
                "Others",
                &listed(&self.others.iter().map(name).collect_vec(), 2),
            ));
            let nodes = self.nodes().sorted().collect_vec();
            fields.extend((!nodes.is_empty()).then(|| Field::of_nodes(listed(&nodes, max))));
        }
        fields.extend(self.worst.remarks());
        fields
    }

    /// The fixes that the plan takes, or else the least harmful one.
    fn recommended_fixes(&self, view: &View<'_>) -> Vec<&Fix> {
        let fixes = &self.worst.fixes;
        let planned = fixes.iter().filter(|fix| fix.in_plan).collect_vec();
        if !planned.is_empty() || self.is_fixed_by_others(view) {
            return planned;
        }
        fixes.iter().filter(|fix| !fix.last_resort).take(1).collect()
    }

    fn is_fixed_by_others(&self, view: &View<'_>) -> bool {
        view.has_plan
            && view.result.plan.has_steps()
            && !view.is_unresolved(self)
            && self.worst.location.is_none()
            && !self.worst.has_planned_fix()
    }

    pub fn remedies(&self, view: &View<'_>, max: usize) -> Remedies {
        let (finding, fixes) = (self.worst, self.recommended_fixes(view));
        let mut advice = finding.advice.iter().filter(|text| !finding.objections.contains(text));
        let mut objections = finding.objections.iter();
        let mut remedies = Remedies::default();
        for (at, fix) in fixes.iter().enumerate() {
            remedies.recommended.extend(fix.fields(if at == 0 { "Fix" } else { "And" }));
        }
        if self.is_fixed_by_others(view) {
            let text = "No step of its own is needed: the plan's other fixes resolve this too.";
            remedies.recommended.push(Field::new("Fix", text));
        } else if fixes.is_empty() {
            let first = advice.next().or_else(|| objections.next());
            remedies.recommended.extend(first.map(|text| Field::new("Fix", text)));
            remedies.recommended.extend(objections.by_ref().map(|text| Field::new("Note", text)));
        } else if fixes.iter().any(|fix| fix.needs_approval()) {
            // Whoever is asked to approve harm should see why it is needed, and a way around it.
            remedies.recommended.extend(objections.by_ref().map(|text| Field::new("Note", text)));
            remedies.recommended.extend(advice.next().map(|text| Field::new("Or instead", text)));
        }

        let is_other =
            |fix: &&Fix| fixes.iter().all(|recommended| !std::ptr::eq(*fix, *recommended));
        remedies.alternatives.extend(advice.map(|text| Field::new("Or instead", text)));
        for fix in finding.fixes.iter().filter(is_other) {
            remedies.alternatives.extend(fix.fields("Or instead"));
        }
        remedies.alternatives.extend(objections.map(|text| Field::new("Note", text)));
        remedies.config = self.question(max).map(|(lead, config)| Field {
            label: "Config",
            text: lead.into(),
            command: None,
            config,
        });
        remedies
    }
}
