//! Turns the plan's actions into the steps of a runbook, each with its undo.

use itertools::Itertools;

use super::{CheckContext, Fix, FixKind, Plan, Restore, batches};
use crate::assess::{ObjectName, Owners, Roll};
use crate::cluster::Cluster;
use crate::drain::Verdict;
use crate::plan::{self, Action, MarkKeys, Wait};
use crate::profile::KUBECTL;
use crate::rules::Cost;
use crate::scenario::DrainRequest;
use crate::scenario::options::DrainOptions;
use crate::text::{command, plain};

/// Where several tools drain, a setting is told to each that it changes, with one of its nodes.
fn concerned<'q>(
    before: &DrainRequest,
    after: &'q DrainRequest,
    action: &Action,
) -> Vec<(&'q str, &'q DrainOptions)> {
    let is_mixed = !before.pools.iter().map(|pool| &pool.options.procedure.tool).all_equal();
    let Action::Set(setting) = action else { return Vec::new() };
    let pools = before.pools.iter().zip(&after.pools);
    let changed = pools.filter(|(pool, _)| is_mixed && setting.changes(&pool.options));
    let tools = changed.map(|(_, pool)| pool).unique_by(|pool| &pool.options.procedure.tool);
    tools
        .filter_map(|pool| Some((pool.node_order.nodes.first()?.as_str(), &pool.options)))
        .collect()
}

fn undo(action: &Action, step: &Fix) -> Option<Restore> {
    Some(Restore {
        description: plain(&action.undo_description()?).into(),
        command: step.undo.clone()?,
        guard: step.guard.as_ref().and_then(|guard| guard.of_undo()),
        mark: step.mark.clone(),
        ownership: step.ownership.clone(),
    })
}

/// `now` is the roll without the plan.
pub fn write(
    cluster: &Cluster<'_>,
    context: &CheckContext<'_>,
    owners: &Owners<'_>,
    mut found: plan::FoundPlan,
    now: &Roll,
) -> Plan {
    let (renderer, request) = (&context.renderer, &found.roll.request);
    let failing = now.nodes.iter().find(|node| node.drain_verdict != Verdict::Drains);
    let first_node = failing.or(now.nodes.first()).map_or("", |node| &node.name);
    let mut mark_keys = MarkKeys::new(cluster.objects);
    let (mut prepare, mut settings, mut restore) = (Vec::new(), Vec::new(), Vec::new());
    for step in &found.steps {
        let (fix, mark) = (step.as_fix(), mark_keys.mark(&step.action, &renderer.kubectl));
        let mut tools = concerned(&now.request, request, &step.action);
        tools.extend(tools.is_empty().then_some((first_node, &request.options)));
        let object = step.action.object().as_ref().map(ObjectName::from);
        for (node, options) in tools {
            let described = Fix {
                mark: mark.clone(),
                advice: fix.advice.iter().map(|text| plain(text).into()).collect(),
                ownership: owners.of(object.as_slice()),
                object: object.clone(),
                in_plan: true,
                ..renderer.fix(&fix, options, node)
            };
            match described.setting {
                Some(_) => settings.push(Fix { undo: None, ..described }),
                None => {
                    restore.extend(undo(&step.action, &described));
                    prepare.push(described);
                }
            }
        }
    }
    restore.reverse();
    for wait in &found.waits {
        let (Wait::Budget(object) | Wait::Replicas(object, _) | Wait::Pod(object)) = wait;
        let description = match wait {
            Wait::Budget(_) => format!("Wait until {} allows an eviction.", object.in_words()),
            Wait::Replicas(..) | Wait::Pod(_) => {
                format!("Wait until {} is Ready.", object.in_words())
            }
        };
        let step = Fix::new(FixKind::Wait, Cost::Safe, &description, renderer.kubectl.wait(wait));
        prepare.push(Fix {
            ownership: owners.of(&[object.into()]),
            object: Some(object.into()),
            in_plan: true,
            ..step
        });
    }
    if let Some(proposal) = &mut found.proposal {
        owners.assign(&mut proposal.best);
    }
    let proposed = found.proposal.as_ref().map(|proposal| &proposal.best);
    let given = Some(&found.roll).filter(|roll| request.fixed_batches.is_some() && roll.drains());
    Plan {
        prepare,
        settings,
        restore,
        unresolved: found.unresolved.iter().map(|left| renderer.finding(owners, left)).collect(),
        run: proposed
            .or(given)
            .map(|roll| batches::run(cluster, request, &roll.batches(), context)),
        kubectl: command(
            ["kubectl"].into_iter().chain(renderer.kubectl.flags.iter().map(String::as_str)),
        ),
        gate_options: [
            renderer.kubectl.flags.clone(),
            context.lasting_options.clone(),
            vec![format!("--profile={KUBECTL}")],
            request.options.flags.words(),
        ]
        .concat(),
        roll: found.roll,
        widths: found.widths,
        changes_impact: found.changes_impact,
        proposal: found.proposal,
    }
}
