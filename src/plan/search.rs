//! The search: in each round, the least harmful fix not yet tried for each finding.

use anyhow::Result;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Action, Advisor, Fix, Kubectl, action::Name, advisor, assess, parallelism};
use crate::{
    cluster::{Health, NodeId, PodId},
    drain::{NodePrediction, Root, Verdict, options::DrainOptions, safe_timeout},
    objects::Object,
    profile::Setting,
    rules::{Cost, Finding, Remedy, Rules, Severity},
};

const MOST_ROUNDS: usize = 16;

pub struct Step {
    pub action: Action,
    pub cost: Cost,
    pub summary: String,
    pub caution: Option<String>,
}

/// What the caller makes of a finding that came up in a later round.
pub struct Remark<T> {
    pub finding: T,
    pub is_unresolved: bool,
}

pub struct Plan<T> {
    pub steps: Vec<Step>,
    pub waits: Vec<String>,
    pub options: DrainOptions,
    /// After the plan. No fix adds or removes a node, so the ids hold in the original cluster too.
    pub nodes: Vec<NodePrediction>,
    /// `None` where the plan is incomplete.
    pub widest_safe: Option<usize>,
    pub remarks: Vec<Remark<T>>,
}

struct Search<'s, T, D> {
    kubectl: &'s Kubectl,
    describe: D,
    asked_width: usize,
    steps: Vec<Step>,
    step_of: FxHashMap<String, usize>,
    /// By the name of the root cause, since ids change from round to round.
    tried: FxHashSet<(String, Remedy)>,
    seen: FxHashSet<(String, String)>,
    failing_at_first: FxHashSet<NodeId>,
    remarks: Vec<Remark<T>>,
}

enum Round<T> {
    Apply(Vec<Action>),
    Done(Box<Plan<T>>),
}

fn root_name(finding: &Finding<'_>) -> String {
    let cluster = finding.subject.cluster();
    match finding.subject.root {
        Root::Workload(id) => format!(
            "{} {}/{}",
            cluster.workloads[id].kind, cluster.workloads[id].namespace, cluster.workloads[id].name
        ),
        Root::Budget(id) => format!("budget {:?}", cluster.budgets[id].object.key()),
        Root::Node(id) => format!("node {}", cluster.nodes[id].name()),
        Root::Other(at) => at.to_string(),
    }
}

/// Trying it again goes further, or reaches another object.
fn is_repeatable(remedy: Remedy) -> bool {
    use Remedy::*;
    matches!(remedy, RaiseTimeout | LoosenBudget | NarrowBudget | DeleteBudget | AdmitPods)
}

/// Fewer nodes at a time may clear other findings, and every other fix changes the time needed.
fn turn(fix: &Fix) -> u8 {
    match fix.remedy {
        Remedy::LowerParallelism => 0,
        Remedy::RaiseTimeout => 2,
        _ => 1,
    }
}

pub fn search<'w, T>(
    advisor: &mut Advisor<'w, '_>,
    findings: &[Finding<'w>],
    rules: &Rules,
    kubectl: &Kubectl,
    describe: impl for<'x, 'y> Fn(&mut Advisor<'x, 'y>, &Finding<'x>) -> Result<T>,
) -> Result<Plan<T>> {
    let (mut objects, mut question) =
        (advisor.world.cluster.objects.clone(), advisor.world.question.clone());
    let mut search = Search {
        kubectl,
        describe,
        asked_width: question.itinerary.width(&question.options.procedure),
        steps: Vec::new(),
        step_of: FxHashMap::default(),
        tried: FxHashSet::default(),
        seen: findings
            .iter()
            .filter(|f| f.severity >= Severity::Risk)
            .map(|f| (root_name(f), f.rule.id.clone()))
            .collect(),
        failing_at_first: advisor
            .world
            .prediction
            .obstacles
            .iter()
            .map(|obstacle| obstacle.node)
            .collect(),
        remarks: Vec::new(),
    };
    let needs_all_rules = findings
        .iter()
        .any(|finding| finding.severity >= Severity::Risk && finding.rule.explains.is_empty());
    let mut round = search.examine(advisor, findings, true)?;
    let mut rounds = 0;
    loop {
        match round {
            Round::Done(plan) => return Ok(*plan),
            Round::Apply(actions) => {
                actions.iter().for_each(|action| action.apply(&mut objects, &mut question.options))
            }
        }
        rounds += 1;
        round = assess(&objects, &question, rules, needs_all_rules, |advisor, findings| {
            search.examine(advisor, findings, rounds < MOST_ROUNDS)
        })?;
    }
}

impl<T, D: for<'x, 'y> Fn(&mut Advisor<'x, 'y>, &Finding<'x>) -> Result<T>> Search<'_, T, D> {
    fn examine<'w>(
        &mut self,
        advisor: &mut Advisor<'w, '_>,
        findings: &[Finding<'w>],
        may_go_on: bool,
    ) -> Result<Round<T>> {
        let failing: Vec<&Finding<'w>> =
            findings.iter().filter(|finding| finding.severity >= Severity::Risk).collect();
        let mut fixes = Vec::new();
        for finding in &failing {
            let root = root_name(finding);
            // More time is the usual price of a fix, and news only for a node that seemed to drain.
            let is_about_time = finding.obstacles.iter().all(|obstacle| obstacle.seconds.is_some());
            let is_news = !is_about_time
                || finding.nodes.iter().any(|node| !self.failing_at_first.contains(node));
            if is_news && self.seen.insert((root.clone(), finding.rule.id.clone())) {
                self.remarks.push(Remark {
                    finding: (self.describe)(advisor, finding)?,
                    is_unresolved: false,
                });
            }
            let untried = finding.remedies().filter(|r| {
                may_go_on && (is_repeatable(*r) || !self.tried.contains(&(root.clone(), *r)))
            });
            fixes.extend(
                untried
                    .filter_map(|remedy| advisor.fix(finding, remedy))
                    .min_by_key(|fix| fix.cost)
                    .map(|fix| (root, fix)),
            );
        }
        if fixes.is_empty() && may_go_on {
            fixes.extend(self.margin(advisor).map(|fix| (String::new(), fix)));
        }
        let Some(first_turn) = fixes.iter().map(|(_, fix)| turn(fix)).min() else {
            return self.finish(advisor, &failing).map(|plan| Round::Done(Box::new(plan)));
        };
        let (mut actions, mut taken) =
            (Vec::new(), FxHashMap::<String, Vec<(Remedy, Action)>>::default());
        for (root, fix) in fixes.into_iter().filter(|(_, fix)| turn(fix) == first_turn) {
            self.tried.insert((root, fix.remedy));
            for action in &fix.actions {
                // Two values for the same thing were both worked out without knowing of the other.
                let others = taken.entry(action.key()).or_default();
                let clashes = |(remedy, other): &(Remedy, Action)| {
                    other == action || (*remedy == fix.remedy && *remedy != Remedy::NarrowBudget)
                };
                if !others.iter().any(clashes) {
                    others.push((fix.remedy, action.clone()));
                    self.add_step(action, &fix);
                    actions.push(action.clone());
                }
            }
        }
        Ok(Round::Apply(actions))
    }

    /// After changes to the cluster, a timeout that only just suffices may not do on the next check.
    fn margin(&self, advisor: &Advisor<'_, '_>) -> Option<Fix> {
        let has_changed_cluster =
            self.steps.iter().any(|step| !matches!(step.action, Action::Set(_)));
        let spare = advisor.world.question.options.time_limit()?
            - safe_timeout(&advisor.world.prediction.nodes)?;
        let draft = advisor.raise_timeout().filter(|_| has_changed_cluster && spare < 3)?;
        Some(Fix::new(Remedy::RaiseTimeout, draft))
    }

    fn add_step(&mut self, action: &Action, fix: &Fix) {
        let Fix { cost, summary, caution, .. } = fix.clone();
        let Some(&at) = self.step_of.get(&action.key()) else {
            self.step_of.insert(action.key(), self.steps.len());
            return self.steps.push(Step { action: action.clone(), cost, summary, caution });
        };
        let step = &mut self.steps[at];
        // A clause that starts with the same word, such as "set", is outdone by the new one.
        let verb = summary.split(' ').next().filter(|_| fix.remedy != Remedy::NarrowBudget);
        let earlier =
            step.summary.split("; and ").filter(|clause| clause.split(' ').next() != verb);
        let together = earlier.chain([summary.as_str()]).join("; and ");
        step.summary = together;
        step.cost = step.cost.max(cost);
        step.action.absorb(action);
    }

    fn finish<'w>(
        &mut self,
        advisor: &mut Advisor<'w, '_>,
        unresolved: &[&Finding<'w>],
    ) -> Result<Plan<T>> {
        for finding in unresolved {
            self.remarks
                .push(Remark { finding: (self.describe)(advisor, finding)?, is_unresolved: true });
        }
        let (world, simulator) = (advisor.world, advisor.simulator);
        let all_drain = world.prediction.nodes.iter().all(|node| node.verdict == Verdict::Drains);
        let widest_safe = all_drain.then(|| parallelism::widest_safe(simulator, world.question));
        let (mut options, mut nodes) =
            (world.question.options.clone(), world.prediction.nodes.clone());
        let width = world.question.itinerary.width(&options.procedure);
        // The search went down to one at a time, which may be further than it had to.
        if let Some(wider) =
            widest_safe.map(|safe| safe.min(self.asked_width)).filter(|wider| *wider > width)
        {
            let setting = Setting::MaxUnavailable(wider as i64);
            setting.apply(&mut options);
            nodes = simulator.predict(&options, &world.question.itinerary, false).nodes;
            self.add_step(
                &Action::Set(setting),
                &Fix::new(Remedy::LowerParallelism, advisor::setting(setting)),
            );
            self.steps.retain(|step| {
                step.action != Action::Set(Setting::MaxUnavailable(self.asked_width as i64))
            });
        }
        Ok(Plan {
            waits: self.waits(advisor),
            steps: std::mem::take(&mut self.steps),
            options,
            nodes,
            widest_safe,
            remarks: std::mem::take(&mut self.remarks),
        })
    }

    /// They come after all changes, and only for budgets that will open: another would wait in vain.
    fn waits(&self, advisor: &Advisor<'_, '_>) -> Vec<String> {
        /// Older budgets have no condition to wait for.
        const CONDITION_FROM: u32 = 21;
        let cluster = advisor.world.cluster;
        let opens = |Name { namespace, name }: &&Name| {
            let found = cluster
                .budgets
                .binary_search_by(|budget| budget.object.key().cmp(&(namespace, name)));
            found.is_ok_and(|id| {
                let budget = &cluster.budgets[id];
                let is_added = |pod: &&PodId| {
                    cluster.pods[**pod].health == Health::Unscheduled
                        && cluster.pods[**pod].object.status.phase.is_empty()
                };
                let healthy = budget.healthy + budget.pods.iter().filter(is_added).count() as i64;
                budget.unscalable.is_empty()
                    && budget.allowed_with(healthy) > 0
                    && !cluster.is_older_than(CONDITION_FROM)
            })
        };
        let wait = |step: &Step| match &step.action {
            Action::EditBudget { budget, .. } => {
                Some(budget).filter(opens).map(|budget| self.kubectl.wait_for_budget(budget))
            }
            Action::ScaleUp { kind, workload, to, budget, .. } => {
                Some(match budget.as_ref().filter(opens) {
                    Some(budget) => self.kubectl.wait_for_budget(budget),
                    None => self.kubectl.wait_for_replicas(kind, workload, *to),
                })
            }
            _ => None,
        };
        self.steps.iter().filter_map(wait).unique().collect()
    }
}
