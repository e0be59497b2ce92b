//! Whether a drain really emptied its nodes, and what is left on them if not.

use anyhow::Result;
use itertools::Itertools;

use crate::assess::{Assessor, Depth, LinkedFinding, Owners};
use crate::check::{Fix, FixKind, FixRenderer, ReportedGap, gaps};
use crate::cluster::{Cluster, NodeId, PodId};
use crate::drain::{EffectKind, Model, ResolvedRollout, Root};
use crate::plan::Advisor;
use crate::rules::{Cost, Topic};
use crate::scenario::Scenario;
use crate::text::plain;

pub struct Verification {
    pub drained: bool,
    pub nodes: Vec<VerifiedNode>,
    pub not_checked: Vec<ReportedGap>,
}

pub struct VerifiedNode {
    pub name: String,
    pub drained: bool,
    pub cordoned: bool,
    /// The command that cordons it, if it is not.
    pub cordon: Option<String>,
    pub pods: Vec<LeftPod>,
}

pub struct LeftPod {
    pub namespace: String,
    pub name: String,
    pub reasons: Vec<String>,
    pub advice: Vec<String>,
    pub fixes: Vec<Fix>,
}

fn left_on<'a>(rollout: &'a ResolvedRollout<'a>, node: NodeId) -> impl Iterator<Item = PodId> {
    rollout.cluster.nodes[node]
        .pods
        .iter()
        .copied()
        .filter(|pod| rollout.treatment(*pod).is_evicted)
}

/// The quick answer, for polling.
pub fn is_drained(scenario: &Scenario) -> bool {
    let cluster = Cluster::new(scenario);
    let rollout = ResolvedRollout::new(&cluster, &scenario.request);
    rollout
        .nodes()
        .all(|node| cluster.nodes[node].is_cordoned() && left_on(&rollout, node).next().is_none())
}

pub fn verify(scenario: &Scenario, renderer: &FixRenderer<'_>) -> Result<Verification> {
    let cluster = Cluster::new(scenario);
    let model = Model::new(&cluster);
    let assessor = Assessor::new(&model, renderer.rules)?;
    let assessment = assessor.assess(Depth::AllRules)?;
    let mut advisor = Advisor::new(&assessor, &assessment);
    let node = |id: NodeId| {
        let (name, cordoned) = (cluster.nodes[id].name(), cluster.nodes[id].is_cordoned());
        let pods: Vec<LeftPod> = left_on(&assessor.rollout, id)
            .map(|pod| left_behind(&mut advisor, renderer, id, pod))
            .collect();
        let cordon = (!cordoned).then(|| renderer.kubectl.on_node("cordon", name, &[]));
        VerifiedNode {
            name: plain(name).into(),
            drained: cordoned && pods.is_empty(),
            cordoned,
            cordon,
            pods,
        }
    };
    let nodes: Vec<VerifiedNode> = assessor.rollout.nodes().map(node).collect();
    let drained = nodes.iter().all(|node| node.drained);
    Ok(Verification { drained, nodes, not_checked: gaps::of_input(cluster.objects) })
}

/// What would stop the next drain is what stopped the last.
fn left_behind(
    advisor: &mut Advisor<'_>,
    renderer: &FixRenderer<'_>,
    node: NodeId,
    id: PodId,
) -> LeftPod {
    let (cluster, pod) = (advisor.cluster, &advisor.cluster.pods[id]);
    let concerns_pod = |finding: &&LinkedFinding| match finding.topic {
        _ if finding
            .budget
            .is_some_and(|budget| cluster.template_of(id).budgets.contains(&budget)) =>
        {
            true
        }
        Topic::Root(Root::Workload(workload)) => workload == pod.workload,
        Topic::Root(Root::Budget(_)) => false,
        _ => !finding.obstacles.is_empty(),
    };
    let bears_on_drain = |finding: &&LinkedFinding| {
        finding.nodes.contains(&node)
            && (finding.is_failing()
                || finding.effect.as_ref().is_some_and(|effect| effect.kind == EffectKind::Returns))
    };
    let (mut reasons, mut advice, mut fixes) = (Vec::new(), Vec::new(), Vec::new());
    for finding in advisor.assessment.findings.iter().filter(bears_on_drain).filter(concerns_pod) {
        let described = renderer.finding(&Owners::new(cluster, None), &advisor.advise(finding));
        reasons.push(described.message);
        advice.extend(described.advice);
        fixes.extend(described.fixes.into_iter().find(|fix| !fix.last_resort));
    }
    if reasons.is_empty() {
        reasons.push(match pod.is_terminating {
            true => "It is still terminating".into(),
            false => "It was not evicted, but nothing blocks its eviction now".into(),
        });
    }
    if fixes.is_empty() {
        let command = renderer
            .kubectl
            .drain(cluster.nodes[node].name(), &advisor.rollout.options_at(node).flags);
        fixes.push(Fix::new(FixKind::Drain, Cost::Safe, "Drain the node again.", command));
    }
    LeftPod {
        namespace: plain(pod.namespace()).into(),
        name: plain(pod.name()).into(),
        reasons,
        advice: advice.into_iter().unique().collect(),
        fixes,
    }
}
