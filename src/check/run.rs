//! Runs a check, and puts its results together.

use std::cmp::Reverse;

use anyhow::Result;
use itertools::Itertools;

use super::{
    Overlay, Proposal, assumed, batches,
    describe::Voice,
    gaps,
    gate::{self, FailOn},
    impact::Impact,
    owners::{Owners, View},
    result::*,
    resume, schedule, unrestored,
    waiver::{self, Waiver},
    what_if::Comparison,
};
use crate::{
    assess::{self, Assessor, Depth},
    cluster::Cluster,
    drain::{Model, NodePrediction, Verdict},
    objects::Time,
    plan::{self, Action, Advised, Advisor, MarkKeys, RoomTrials, Wait, Widths},
    profile::Hosts,
    rules::Cost,
    scenario::{self, Question, Scenario, Setting, options::DrainOptions},
    text::{command, plain},
};

/// So many nodes stand for a cluster whose kube-system namespace was not read.
const MAX_IDENTIFYING_NODES: usize = 20;

pub struct Request<'a> {
    pub voice: Voice<'a>,
    /// The present, against which waivers expire.
    pub now: Time,
    pub hosts: Option<&'a Hosts>,
    pub waivers: &'a [Waiver],
    pub fail_on: FailOn,
    pub view: View,
    pub overlay: Option<Overlay<'a>>,
}

pub fn check(scenario: &Scenario, request: &Request<'_>) -> Result<Report> {
    let (voice, cluster) = (&request.voice, Cluster::new(scenario));
    let model = Model::new(&cluster);
    let assessor = Assessor::new(&model, voice.rules)?;
    let assessment = assessor.assess(Depth::AllRules)?;
    let mut advisor = Advisor::new(&assessor, &assessment);
    let owners = Owners::new(&cluster, &request.view);
    let (mut advised, mut trials) = (Vec::new(), RoomTrials::default());
    for found in &assessment.findings {
        let extra_nodes = trials.extra_nodes(&advisor, voice.rules, found)?;
        advised.push((Advised { extra_nodes, ..advisor.advise(found) }, false));
    }

    let mut plan = plan::search(&mut advisor, voice.rules)?;
    advised.extend(plan.hidden.drain(..).map(|found| (found, true)));
    let comparison = request
        .overlay
        .as_ref()
        .map(|own| Comparison::new(own, voice.rules, &advised))
        .transpose()?;
    let described = advised.into_iter().map(|(mut found, hidden)| {
        if found.finding.is_failing() {
            plan.align(&mut found);
        }
        let mut finding = Finding { hidden, ..voice.finding(&owners, &found) };
        comparison.iter().for_each(|own| own.place(&found, &mut finding));
        finding
    });
    let mut findings = described.collect_vec();
    findings.sort_by_key(|finding| Reverse(finding.severity));
    let today = request.now.max(scenario.objects.origin.taken_at);
    let waivers = waiver::apply(request.waivers, &mut findings, today);

    let now = &assessment.prediction.nodes;
    let nodes: Vec<Node> = itertools::izip!(now, &plan.nodes, &assessment.verdicts)
        .map(|(now, after, &verdict)| Node {
            name: plain(cluster.nodes[now.node].name()).into(),
            outcome: Outcome { verdict, ..outcome(now) },
            drain_verdict: now.verdict,
            runs: now.runs,
            after_plan: outcome(after),
            out_seconds: now.out.map(|own| Bounds { at_least: own.least, at_most: Some(own.most) }),
        })
        .collect();
    let only_lowers_width = plan
        .steps
        .iter()
        .all(|step| matches!(step.action, Action::Set(Setting::MaxUnavailable(_))));
    let only_new = request.overlay.as_ref().is_some_and(|own| own.only_new);
    let go = gate::passes(&mut findings, &waivers, request.fail_on, only_new);
    // Widths are tried in the simulation alone, so they hold only where no rule stands in the way.
    let stands = |left: &Advised| {
        let id = left.finding.id.to_string();
        findings.iter().all(|finding| finding.id != id || finding.waived.is_none())
    };
    let widths = ((go && !only_new) || !plan.unresolved.iter().any(stands)).then_some(&plan.widths);
    let as_read = comparison.as_ref().map_or(&cluster, |own| &own.unchanged);
    let not_checked = gaps::all(as_read, &assessor.route, voice.rules)?;
    let unrestored = unrestored::all(as_read.objects, &voice.kubectl);
    Ok(Report {
        schema_version: 1,
        verdict: assessment.verdicts.iter().copied().max().unwrap_or(Verdict::Drains),
        go,
        fail_on: request.fail_on,
        cluster: summary(&cluster, request),
        drain: Drain {
            blocked_for_kubectl: blocked_for_kubectl(&assessor),
            ..drain(&scenario.question)
        },
        schedule: schedule::of(&scenario.question, now, widths.filter(|_| only_lowers_width)),
        plan: planned(&cluster, request, &owners, &plan, now, widths),
        what_if: comparison.map(Comparison::finish),
        resume: resume::of(&assessor.route, &plan.question, &unrestored, request),
        unrestored,
        assumed: assumed::all(&assessor.route, &owners),
        not_checked,
        impact: assess::impact(&assessor.route, &assessment.prediction)
            .iter()
            .map(|found| Impact::new(found, &cluster, &owners))
            .collect(),
        view: request.view.clone(),
        nodes,
        findings,
        waivers,
    })
}

pub(super) fn outcome(node: &NodePrediction) -> Outcome {
    let seconds = Bounds { at_least: node.at_least, at_most: node.at_most };
    Outcome { verdict: node.verdict, batch: node.batch + 1, seconds, limit_seconds: node.limit }
}

fn summary(cluster: &Cluster<'_>, request: &Request<'_>) -> ClusterSummary {
    let origin = &cluster.objects.origin;
    let kubectl = &request.voice.kubectl;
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
        taken_at: origin.taken_at.to_string(),
        taken_at_seconds: origin.taken_at.0,
        nodes: cluster.objects.nodes.len(),
        pods: cluster.objects.pods.len(),
    }
}

/// A user who described no drain may mean plain kubectl, although the nodes show a tool.
fn blocked_for_kubectl(assessor: &Assessor<'_>) -> Option<Vec<String>> {
    let (cluster, question) = (assessor.route.cluster, assessor.route.question);
    let options = question.options_for_kubectl.clone()?;
    let by_kubectl = Question { options, pools: Vec::new(), profile: None, ..question.clone() };
    let nodes = assessor.simulator.predict(&by_kubectl).nodes;
    let blocked = nodes.iter().filter(|node| node.verdict == Verdict::Blocked);
    Some(blocked.map(|node| plain(cluster.nodes[node.node].name()).into()).collect())
}

fn pool(pool: &scenario::Pool) -> Pool {
    let text = |text: &String| plain(text).into_owned();
    Pool {
        name: text(&pool.name),
        profile: pool.options.procedure.tool.clone(),
        recognised_by: pool.recognised_by.clone(),
        settings: pool.settings.as_ref().map(text),
        nodes: pool.itinerary.nodes.iter().map(text).collect(),
        flags: pool.options.flags.words().iter().map(text).collect(),
        max_unavailable: pool.itinerary.width(&pool.options.procedure),
    }
}

fn drain(question: &Question) -> Drain {
    let options = &question.options;
    Drain {
        command: format!("kubectl drain {}", command(options.flags.words())),
        flags: options.flags.words(),
        profile: question.profile.clone(),
        max_unavailable: question.width(),
        keep_cordoned: options.procedure.keeps_cordoned,
        attempts: options.procedure.retries.saturating_add(1),
        limit_seconds: options.time_limit(),
        to_version: question.target.map(|version| version.to_string()),
        pools: question.pools.iter().map(pool).collect(),
        window_seconds: question.window,
        blocked_for_kubectl: None,
        pod_selector: plain(&options.flags.pod_selector).into(),
        has_fixed_batches: question.fixed_batches.is_some(),
        proposes_batches: question.proposes_batches,
    }
}

/// Where several tools drain, a setting is told to each that it changes, with one of its nodes.
fn concerned<'q>(
    before: &Question,
    after: &'q Question,
    action: &Action,
) -> Vec<(&'q str, &'q DrainOptions)> {
    let is_mixed = !before.pools.iter().map(|pool| &pool.options.procedure.tool).all_equal();
    let Action::Set(setting) = action else { return Vec::new() };
    let changed = before
        .pools
        .iter()
        .zip(&after.pools)
        .filter(|(pool, _)| is_mixed && setting.changes(&pool.options));
    let tools = changed.map(|(_, pool)| pool).unique_by(|pool| &pool.options.procedure.tool);
    tools.filter_map(|pool| Some((pool.itinerary.nodes.first()?.as_str(), &pool.options))).collect()
}

fn planned(
    cluster: &Cluster<'_>,
    request: &Request<'_>,
    owners: &Owners<'_>,
    plan: &plan::Plan,
    now: &[NodePrediction],
    widths: Option<&Widths>,
) -> Plan {
    let voice = &request.voice;
    let failing = now.iter().find(|node| node.verdict != Verdict::Drains).or(now.first());
    let (options, node) =
        (&plan.question.options, failing.map_or("", |own| cluster.nodes[own.node].name()));
    let mut mark_keys = MarkKeys::new(cluster.objects);
    let (mut prepare, settings): (Vec<Fix>, Vec<Fix>) = (plan.steps.iter())
        .flat_map(|step| {
            let fix = step.as_fix();
            let advice = fix.advice.iter().map(|text| plain(text).into()).collect_vec();
            let mut tools = concerned(&cluster.scenario.question, &plan.question, &step.action);
            tools.extend(tools.is_empty().then_some((node, options)));
            let ownership = owners.of(step.action.object().as_slice());
            let mark = mark_keys.mark(&step.action, &voice.kubectl);
            let told = |(node, options)| Fix {
                mark: mark.clone(),
                advice: advice.clone(),
                ownership: ownership.clone(),
                ..voice.fix(&fix, options, node)
            };
            tools.into_iter().map(told).collect_vec()
        })
        .partition(|fix| fix.setting.is_none());
    let undo = |step: &Fix| {
        Some(Restore {
            description: format!("undo: {}", step.description),
            command: step.undo.clone()?,
            guard: step.guard.as_ref().and_then(|guard| guard.of_undo()),
            mark: step.mark.clone(),
            ownership: step.ownership.clone(),
        })
    };
    let restore = prepare.iter().rev().filter_map(undo).collect();
    prepare.extend(plan.waits.iter().map(|wait| {
        let command = voice.kubectl.wait(wait);
        let (Wait::Budget(object) | Wait::Replicas(object, _) | Wait::Pod(object)) = wait;
        let description =
            format!("wait until {} {} is ready for the drain", object.kind, object.name);
        let own = Fix::new(FixKind::Wait, Cost::Safe, &description, command);
        Fix { ownership: owners.of(std::slice::from_ref(object)), ..own }
    }));
    let unresolved = plan.unresolved.iter().map(|left| {
        let Finding { id, rule, message, advice, ownership, .. } = voice.finding(owners, left);
        Unresolved { id, rule, message, advice, ownership }
    });
    let roll = plan.proposal.as_ref().map_or(&plan.nodes, |own| &own.best.nodes);
    let has_own_batches = plan.proposal.is_some()
        || (plan.question.fixed_batches.is_some()
            && plan.nodes.iter().all(|own| own.verdict == Verdict::Drains));
    Plan {
        complete: plan.unresolved.is_empty(),
        prepare,
        settings: settings.into_iter().map(|setting| Fix { undo: None, ..setting }).collect(),
        flags: options.flags.words(),
        max_unavailable: plan.question.width(),
        restore,
        unresolved: unresolved.collect(),
        schedule: schedule::of(&plan.question, &plan.nodes, widths),
        batches: schedule::batches(cluster, roll),
        run: has_own_batches.then(|| batches::run(cluster, &plan.question, roll, request)),
        kubectl: command(
            ["kubectl"].into_iter().chain(voice.kubectl.flags.iter().map(String::as_str)),
        ),
        proposal: plan.proposal.as_ref().map(|own| Proposal::new(cluster, own)),
        windows: schedule::windows(cluster, &plan.nodes)
            .or_else(|| schedule::windows(cluster, now))
            .unwrap_or_default(),
        keeps_batches: plan.question.fixed_batches.is_some(),
        impact: plan.impact.as_ref().map(|all| {
            all.iter()
                .map(|found| Impact::new(found, cluster, owners))
                .filter(Owned::is_shown)
                .collect()
        }),
    }
}
