//! Runs a check, and puts its results together.

use std::cmp::Reverse;

use anyhow::Result;
use itertools::Itertools;

use super::saved_report::SavedReport;
use super::waiver::{self, Waiver};
use super::what_if::ChangeComparison;
use super::{
    CheckResult, ClusterSummary, FailOn, Finding, FixRenderer, Overlay, assumed, baseline,
    explanation, gaps, go_no_go, readiness, resume, runbook, starting, unrestored,
};
use crate::assess::{Assessor, Depth, Owners, Roll};
use crate::cluster::Cluster;
use crate::drain::{Model, Verdict};
use crate::objects::Time;
use crate::plan::{self, Action, Advised, Advisor, RoomTrials, Widths};
use crate::profile::Hosts;
use crate::scenario::{DrainRequest, Scenario, Setting};
use crate::text::plain;
use crate::{parallel, progress};

/// So many nodes stand for a cluster whose kube-system namespace was not read.
const MAX_IDENTIFYING_NODES: usize = 20;

pub struct CheckContext<'a> {
    pub renderer: FixRenderer<'a>,
    /// The present, against which waivers expire.
    pub now: Time,
    pub hosts: Option<&'a Hosts>,
    pub waivers: &'a [Waiver],
    pub fail_on: FailOn,
    /// The label whose value names the team that an object belongs to.
    pub owner_label: Option<&'a str>,
    pub overlay: Option<Overlay<'a>>,
    pub baseline: Option<&'a SavedReport>,
    /// Only what is new or worse than in one of those two makes it a no-go.
    pub only_new: bool,
    /// The node whose drain is told event by event.
    pub explained_node: Option<&'a str>,
    /// The user's options that a later check must have too, such as the config file.
    pub lasting_options: Vec<String>,
}

pub fn check(scenario: &Scenario, context: &CheckContext<'_>) -> Result<CheckResult> {
    let phase = progress::phase("Building the model");
    let (renderer, cluster) = (&context.renderer, Cluster::new(scenario));
    let model = Model::new(&cluster);
    let assessor = Assessor::new(&model, renderer.rules)?;
    drop(phase);
    let assessment = assessor.assess(Depth::AllRules)?;
    let phase = progress::phase("Looking for fixes");
    let mut advisor = Advisor::new(&assessor, &assessment);
    let owners = Owners::new(&cluster, context.owner_label);
    let (mut advised, mut trials) = (Vec::new(), RoomTrials::default());
    for found in &assessment.findings {
        let extra_nodes = trials.extra_nodes(&advisor, renderer.rules, found)?;
        advised.push((Advised { extra_nodes, ..advisor.advise(found) }, false));
    }

    let unchanged = context.overlay.as_ref().map(|overlay| Cluster::new(overlay.before));
    let as_read = unchanged.as_ref().unwrap_or(&cluster);
    let without_the_plan = || {
        let roll = Roll::described(&assessor.simulator, &scenario.request, &assessment.prediction);
        let gaps = gaps::all(as_read, &assessor.rollout, renderer.rules);
        (roll, gaps, unrestored::all(as_read.objects, &renderer.kubectl))
    };
    let is_heavy = cluster.pods.len() >= parallel::WORTH_A_THREAD;
    let ((mut roll, gaps, unrestored), plan) =
        parallel::both(is_heavy, without_the_plan, || plan::search(&mut advisor, renderer.rules));
    let mut plan = plan?;
    advised.extend(plan.hidden.drain(..).map(|found| (found, true)));
    drop(phase);
    let _phase = progress::phase("Describing the findings");
    let comparison = context
        .overlay
        .as_ref()
        .map(|overlay| ChangeComparison::new(overlay, as_read, &assessor, &advised))
        .transpose()?;
    plan.align(
        advised.iter_mut().map(|(found, _)| found).filter(|found| found.finding.is_failing()),
    );
    let described = advised.into_iter().map(|(found, hidden)| {
        let mut finding = Finding { hidden, ..renderer.finding(&owners, &found) };
        comparison.iter().for_each(|comparison| comparison.place(&found, &mut finding));
        finding
    });
    let mut findings = described.collect_vec();
    findings.sort_by_key(|finding| Reverse(finding.severity));
    let today = context.now.max(scenario.objects.origin.taken_at);
    let waivers = waiver::apply(context.waivers, &mut findings, today);

    owners.assign(&mut roll);
    if plan.steps.is_empty() {
        plan.roll = roll.clone();
    } else {
        owners.assign(&mut plan.roll);
    }
    for (node, verdict) in roll.nodes.iter_mut().zip(&assessment.verdicts) {
        node.outcome.verdict = *verdict;
    }
    let only_lowers_width = plan
        .steps
        .iter()
        .all(|step| matches!(step.action, Action::Set(Setting::MaxUnavailable(_))));
    let (only_new, summary) = (context.only_new, summary(&cluster, context));
    let mut not_checked = readiness::gaps(&assessor)?;
    not_checked.extend(gaps?);
    let present = baseline::PresentCheck {
        cluster: &summary,
        objects: cluster.objects,
        roll: &roll,
        not_checked: &not_checked,
    };
    let since = |earlier| baseline::compare(earlier, &present, &mut findings);
    let baseline = context.baseline.map(since).transpose()?;
    let go = go_no_go::passes(&mut findings, &waivers, context.fail_on, only_new);
    // Widths are tried in the simulation alone, so they hold only where no rule stands in the way.
    let stands = |left: &Advised| {
        let id = left.finding.id.to_string();
        findings.iter().all(|finding| finding.id != id || finding.waived.is_none())
    };
    if (!go || only_new) && plan.unresolved.iter().any(stands) {
        plan.widths = Widths::default();
    }
    let explain = |node| explanation::of(&assessor, &assessment, &findings, node);
    let explanation = context.explained_node.and_then(explain);
    Ok(CheckResult {
        verdict: assessment.verdicts.iter().copied().max().unwrap_or(Verdict::Drains),
        go,
        fail_on: context.fail_on,
        only_new,
        baseline,
        cluster: summary,
        widths: if only_lowers_width { plan.widths.clone() } else { Widths::default() },
        blocked_for_kubectl: blocked_for_kubectl(&assessor),
        assumed: assumed::all(&assessor.rollout, &owners),
        not_checked,
        readiness: readiness::of(&assessor, &findings)?,
        unrestored,
        resume: resume::of(&assessor.rollout, &plan.roll.request, context),
        starting: starting::all(&assessor.rollout),
        plan: runbook::write(&cluster, context, &owners, plan, &roll),
        what_if: comparison.map(ChangeComparison::finish),
        roll,
        explanation,
        findings,
        waivers,
    })
}

fn summary(cluster: &Cluster<'_>, context: &CheckContext<'_>) -> ClusterSummary {
    let origin = &cluster.objects.origin;
    let kubectl = &context.renderer.kubectl;
    let uid = cluster.namespace("kube-system").map(|namespace| plain(&namespace.uid).into_owned());
    let uid = uid.filter(|uid| !uid.is_empty());
    let (known_uids, uid_command) = match &uid {
        Some(uid) => (vec![uid.clone()], kubectl.cluster_uid()),
        None => {
            let nodes = cluster.objects.nodes.iter().map(|node| &node.metadata);
            let nodes = nodes.filter(|node| !node.uid.is_empty()).take(MAX_IDENTIFYING_NODES);
            let (uids, names): (_, Vec<&str>) =
                nodes.map(|node| (plain(&node.uid).into_owned(), node.name.as_str())).unzip();
            (uids, kubectl.node_uids(&names))
        }
    };
    ClusterSummary {
        context: origin.context.as_deref().map(|context| plain(context).into()),
        uid,
        known_uids,
        uid_command,
        version: cluster.version.map(|version| version.to_string()),
        taken_at: origin.taken_at,
        nodes: cluster.objects.nodes.len(),
        pods: cluster.objects.pods.len(),
    }
}

/// A user who described no drain may mean plain kubectl, although the nodes show a tool.
fn blocked_for_kubectl(assessor: &Assessor<'_>) -> Option<Vec<String>> {
    let (cluster, request) = (assessor.rollout.cluster, assessor.rollout.request);
    let options = request.options_for_kubectl.clone()?;
    let by_kubectl = DrainRequest { options, pools: Vec::new(), profile: None, ..request.clone() };
    let nodes = assessor.simulator.predict(&by_kubectl).nodes;
    let blocked = nodes.iter().filter(|node| node.verdict == Verdict::Blocked);
    Some(blocked.map(|node| plain(cluster.nodes[node.node].name()).into()).collect())
}
