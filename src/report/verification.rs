//! Whether a drain really emptied its nodes, and what is left on them if not.

use anyhow::Result;
use serde::Serialize;

use super::{
    Fix, FixKind, Gap, Request, gaps,
    terminal::{Page, Style},
};
use crate::{
    cluster::{Cluster, NodeId, PodId},
    drain::{Root, filters},
    objects::Objects,
    plan::{self, Advisor},
    rules::{self, Cost, Question, Severity},
    text::{count, plain},
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verification {
    schema_version: u32,
    pub drained: bool,
    nodes: Vec<Node>,
    not_checked: Vec<Gap>,
}

#[derive(Serialize)]
struct Node {
    name: String,
    drained: bool,
    cordoned: bool,
    /// The command that cordons it, if it is not.
    cordon: Option<String>,
    pods: Vec<Pod>,
}

#[derive(Serialize)]
struct Pod {
    namespace: String,
    name: String,
    reasons: Vec<String>,
    fixes: Vec<Fix>,
}

fn left_on(cluster: &Cluster<'_>, question: &Question, node: NodeId) -> Vec<PodId> {
    let (flags, selector) = (&question.options.flags, question.options.pod_selector());
    let should_be_gone =
        |pod: &PodId| filters::treatment(cluster, *pod, true, flags, &selector).is_evicted;
    cluster.nodes[node].pods.iter().copied().filter(should_be_gone).collect()
}

fn nodes<'a>(
    cluster: &'a Cluster<'_>,
    question: &'a Question,
) -> impl Iterator<Item = NodeId> + 'a {
    question.itinerary.nodes.iter().filter_map(|name| cluster.node_named(name))
}

/// The quick answer, for polling.
pub fn is_drained(objects: &Objects, question: &Question) -> bool {
    let cluster = Cluster::new(objects);
    nodes(&cluster, question).all(|node| {
        cluster.nodes[node].is_cordoned() && left_on(&cluster, question, node).is_empty()
    })
}

impl Request<'_> {
    pub fn verify(&self, objects: &Objects) -> Result<Verification> {
        plan::assess(objects, self.question, self.rules, true, |advisor, findings| {
            let cluster = advisor.world.cluster;
            let mut all = Vec::new();
            for id in nodes(cluster, self.question) {
                let (name, cordoned) = (cluster.nodes[id].name(), cluster.nodes[id].is_cordoned());
                let left = left_on(cluster, self.question, id).into_iter();
                let pods = left
                    .map(|pod| self.left_behind(advisor, findings, id, pod))
                    .collect::<Result<Vec<_>>>()?;
                let cordon = (!cordoned).then(|| self.kubectl.on_node("cordon", name, &[]));
                all.push(Node {
                    name: plain(name).into(),
                    drained: cordoned && pods.is_empty(),
                    cordoned,
                    cordon,
                    pods,
                });
            }
            Ok(Verification {
                schema_version: 1,
                drained: all.iter().all(|node| node.drained),
                nodes: all,
                not_checked: gaps::of_input(cluster),
            })
        })
    }

    /// What would stop the next drain is what stopped the last.
    fn left_behind<'w>(
        &self,
        advisor: &mut Advisor<'w, '_>,
        findings: &[rules::Finding<'w>],
        node: NodeId,
        id: PodId,
    ) -> Result<Pod> {
        let cluster = advisor.world.cluster;
        let pod = &cluster.pods[id];
        let concerns_pod = |finding: &&rules::Finding<'w>| match finding.subject.root {
            Root::Workload(workload) => workload == pod.workload,
            Root::Budget(budget) => cluster.template_of(id).budgets.contains(&budget),
            Root::Node(_) | Root::Other(_) => !finding.obstacles.is_empty(),
        };
        let bears_on_drain = |f: &&rules::Finding<'w>| {
            f.nodes.contains(&node)
                && (f.severity >= Severity::Risk || f.rule.id == "returns-to-node")
        };
        let (mut reasons, mut fixes) = (Vec::new(), Vec::new());
        for finding in findings.iter().filter(bears_on_drain).filter(concerns_pod) {
            let described = self.describe(advisor, finding)?;
            reasons.push(described.message);
            fixes.extend(described.fixes.into_iter().next());
        }
        if reasons.is_empty() {
            reasons.push(
                if pod.is_terminating {
                    "It is still terminating"
                } else {
                    "It was not evicted, though nothing holds it now"
                }
                .into(),
            );
        }
        if fixes.is_empty() {
            let command =
                self.kubectl.drain(cluster.nodes[node].name(), &self.question.options.flags);
            fixes.push(Fix {
                description: "drain the node again".into(),
                command,
                undo: None,
                cost: Cost::Safe,
                caution: None,
                kind: FixKind::Drain,
            });
        }
        Ok(Pod {
            namespace: plain(pod.namespace()).into(),
            name: plain(pod.name()).into(),
            reasons,
            fixes,
        })
    }
}

impl Verification {
    /// A failure never has the word "drained" in it, since scripts search for that.
    pub fn to_terminal(&self, style: Style) -> String {
        let (mut page, paint) = (Page::new(style), owo_colors::Style::new());
        for node in &self.nodes {
            if node.drained {
                page.title("OK", paint.green(), &format!("{} is cordoned and empty.", node.name));
                continue;
            }
            let cordon = if node.cordoned { "is cordoned" } else { "is not cordoned" };
            page.title(
                "FAILED",
                paint.red(),
                &format!(
                    "{} {cordon}, and holds {} that a drain removes.",
                    node.name,
                    count(node.pods.len(), "pod")
                ),
            );
            node.cordon.iter().for_each(|command| page.command("       ", command));
            let alike = |a: &Pod, b: &Pod| a.reasons == b.reasons;
            let mut pods: Vec<&Pod> = node.pods.iter().collect();
            pods.sort_by_key(|pod| &pod.reasons);
            for group in pods.chunk_by(|a, b| alike(a, b)) {
                page.line(
                    "-  ",
                    &group
                        .iter()
                        .map(|pod| format!("{}/{}", pod.namespace, pod.name))
                        .collect::<Vec<_>>()
                        .join(", "),
                );
                group[0].reasons.iter().for_each(|reason| page.line("   ", reason));
                group[0].fixes.iter().for_each(|fix| page.fix("fix", fix));
            }
        }
        page.gaps(&self.not_checked);
        page.finish()
    }
}
