//! Puts findings and fixes into names and commands.

use itertools::Itertools;

use super::{Finding, Fix, FixKind, Odds};
use crate::assess::{ObjectName, Owners};
use crate::objects::Text;
use crate::plan::{self, Action, Advised, Kubectl};
use crate::profile::Profile;
use crate::rules::{Rules, Suggestion};
use crate::scenario::Setting;
use crate::scenario::options::DrainOptions;
use crate::text::{command, plain};

/// The terms in which the user is told: their rules and their kubectl.
pub struct FixRenderer<'a> {
    pub rules: &'a Rules,
    pub kubectl: Kubectl,
}

fn lacking((resource, amount): &(Text, i128)) -> (String, String) {
    const MIB: u128 = 1 << 20;
    let amount = match resource.as_str() {
        "cpu" => format!("{amount}m"),
        "memory" | "ephemeral-storage" => format!("{}Mi", amount.unsigned_abs().div_ceil(MIB)),
        _ => amount.to_string(),
    };
    (plain(resource).into(), amount)
}

fn in_turn(commands: &[&String]) -> Option<String> {
    match commands {
        [] => None,
        [only] => Some((*only).clone()),
        _ => Some(commands.iter().map(|command| format!("{{ {command}; }}")).join(" && ")),
    }
}

impl FixRenderer<'_> {
    /// In the upgrade tool's terms where it has them, and else as the drain to run.
    fn setting(
        &self,
        fix: &plan::PlannedFix,
        setting: Setting,
        options: &DrainOptions,
        node: &str,
    ) -> Fix {
        let profile = self.rules.profiles.of(&options.procedure);
        if let Some(advice) = profile.and_then(|profile| profile.advice(setting)) {
            return Fix::new(FixKind::Setting, fix.cost, &fix.summary, advice);
        }
        if setting == Setting::WaitForPods {
            let how = "`plan.sh roll` waits for them. If you do the same, add --wait-for-pods to this check.";
            return Fix::new(FixKind::Setting, fix.cost, &fix.summary, how.into());
        }
        let mut options = options.clone();
        setting.apply(&mut options);
        let by_hand = |profile: &Profile| {
            format!("{} has no setting for this, so drain the node by hand first.", profile.name)
        };
        Fix {
            undo: Some(self.kubectl.on_node("uncordon", node, &[])),
            caution: profile.map(by_hand),
            flag: Some(setting.as_flag()),
            ..Fix::new(
                FixKind::Drain,
                fix.cost,
                &fix.summary,
                self.kubectl.drain(node, &options.flags),
            )
        }
    }

    /// `node` is the one that a drain with other flags is shown on.
    pub fn fix(&self, fix: &plan::PlannedFix, options: &DrainOptions, node: &str) -> Fix {
        if let [Action::Set(setting)] = fix.actions[..] {
            return Fix {
                setting: Some(setting),
                in_plan: fix.is_in_plan,
                ..self.setting(fix, setting, options, node)
            };
        }
        let commands =
            fix.actions.iter().filter_map(|action| self.kubectl.commands(action)).collect_vec();
        let change = in_turn(&commands.iter().map(|each| &each.change).collect_vec());
        let kind = if fix.actions.iter().all(Action::only_waits) {
            FixKind::Wait
        } else {
            FixKind::Change
        };
        Fix {
            undo: in_turn(
                &commands.iter().rev().filter_map(|each| each.undo.as_ref()).collect_vec(),
            ),
            weakens: fix.weakens.as_deref().map(|protection| plain(protection).into()),
            last_resort: fix.objection.is_some(),
            in_plan: fix.is_in_plan,
            relaxes_budget: fix.actions.iter().any(Action::relaxes_a_budget),
            caution: fix.caution.as_deref().map(|caution| plain(caution).into()),
            confirm: fix.confirmation.as_ref().map(|asked| plain(&asked.question).into()),
            confirm_as: fix.confirmation.as_ref().map(|asked| plain(&asked.name).into()),
            guard: commands.into_iter().exactly_one().ok().and_then(|only| only.guard),
            ..Fix::new(kind, fix.cost, &fix.summary, change.unwrap_or_default())
        }
    }

    pub fn finding(&self, owners: &Owners<'_>, advised: &Advised) -> Finding {
        let Advised { finding, options, .. } = advised;
        let names = |nodes: &[String]| nodes.iter().map(|name| plain(name).into()).collect();
        let first_node = finding.first_node.as_str();
        let (mut fixes, mut advice) = (Vec::new(), Vec::new());
        for (suggestion, fix) in finding.suggestions.iter().zip(&advised.fixes) {
            match suggestion {
                Suggestion::Action(_) => {
                    let Some(fix) = fix else { continue };
                    advice.extend(fix.objection.as_deref().map(|text| plain(text).into_owned()));
                    fixes.extend((!fix.is_void).then(|| self.fix(fix, options, first_node)));
                }
                Suggestion::Edit { .. } => {}
                Suggestion::Advice(text) => {
                    advice.extend((!text.is_empty()).then(|| plain(text).into_owned()))
                }
                Suggestion::Command { words, undo, cost, advice, confirm } => {
                    let description =
                        advice.as_deref().unwrap_or("Run the command that the rule provides.");
                    fixes.push(Fix {
                        undo: (!undo.is_empty()).then(|| self.own_command(undo)),
                        confirm: confirm.as_deref().map(|question| plain(question).into()),
                        ..Fix::new(FixKind::Unverified, *cost, description, self.own_command(words))
                    });
                }
            }
        }
        fixes.sort_by_key(|fix| (fix.last_resort, plan::harm(fix.cost, fix.weakens.is_some())));
        let rule = self.rules.named(&finding.id.rule).ok();

        let objections = advised.fixes.iter().flatten().filter_map(|fix| fix.objection.as_ref());
        let objects = finding.objects.iter().map(ObjectName::from).collect_vec();
        Finding {
            id: plain(&finding.id.to_string()).into(),
            rule: finding.id.rule.clone(),
            severity: finding.severity,
            nodes: names(&finding.nodes),
            moved_to: names(&finding.moved_to),
            seconds: finding.seconds,
            ownership: owners.of(&objects),
            objects,
            title: plain(&finding.title).into(),
            why: plain(&finding.why).into(),
            group_title: rule.and_then(|rule| Some(plain(rule.group_title.as_ref()?).into())),
            message: plain(&finding.message).into(),
            objections: objections.map(|text| plain(text).into()).unique().collect(),
            fixes,
            advice: advice.into_iter().unique().collect(),
            evidence: advised.evidence.clone(),
            declare: advised.declare.clone(),
            waived: None,
            hidden: false,
            change: None,
            location: None,
            frequency: finding.frequency,
            odds: finding.chance.map(|chance| Odds {
                chance,
                lacking: finding.lacking.iter().map(lacking).collect(),
                extra_nodes: advised.extra_nodes.as_ref().map(|extra| plan::ExtraNodes {
                    count: extra.count,
                    like: plain(&extra.like).into(),
                }),
            }),
            assumption: rule.is_some_and(|rule| rule.is_assumption),
            summary: rule.map(|rule| plain(rule.summary()).into()).unwrap_or_default(),
            explanation: rule.map(|rule| plain(&rule.explanation).into()).unwrap_or_default(),
            fails_gate: false,
            is_gap: finding.is_gap,
            check: finding.check,
            due_before: finding.due_before,
            is_in_impact: rule
                .is_some_and(|rule| rule.is_in_impact_table && !finding.is_from_overlap),
        }
    }

    fn own_command(&self, words: &[String]) -> String {
        match words {
            [program, rest @ ..] if program == "kubectl" => {
                command([program].into_iter().chain(&self.kubectl.flags).chain(rest))
            }
            _ => command(words),
        }
    }
}
