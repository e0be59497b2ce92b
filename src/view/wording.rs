//! The sentences that several formats share.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::View;
use crate::assess::ObjectName;
use crate::check::{Finding, Fix, waiver};
use crate::drain::{Bounds, Verdict};
use crate::plan::{Width, Widths};
use crate::rules::Cost;
use crate::scenario::Setting;
use crate::scenario::options::WaitsFor;
use crate::text::{command, count, joined, listed, quoted, sentence};
use crate::{duration, profile};

pub const UNKNOWABLE: &str = "No check can see how fast processes really exit and start, whether images can be pulled and volumes attached, or whether a cloud has a spare node.";

impl std::fmt::Display for Bounds {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.at_most {
            Some(max) if max == self.at_least => f.write_str(&duration::format(max)),
            Some(max) => {
                write!(f, "{} to {}", duration::format(self.at_least), duration::format(max))
            }
            None => f.write_str("may never finish"),
        }
    }
}

impl crate::assess::NodeOutcome {
    pub fn time(&self) -> String {
        if self.verdict == Verdict::Blocked && self.seconds.at_most.is_none() {
            "does not finish".into()
        } else {
            self.seconds.to_string()
        }
    }
}

impl Cost {
    pub fn label(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Downtime => "downtime",
            Self::DataLoss => "data loss",
        }
    }
}

impl Fix {
    /// Such as `safe`, or `weakens admission webhook policy`.
    pub fn label(&self) -> String {
        let labels = [
            self.last_resort.then(|| "last resort".into()),
            (self.cost != Cost::Safe).then(|| self.cost.label().into()),
            self.weakens.as_ref().map(|protection| format!("weakens {protection}")),
            self.confirm.as_ref().map(|_| "needs a decision".into()),
            (!self.needs_approval() && !self.relaxes_budget).then(|| Cost::Safe.label().into()),
            (!self.needs_approval() && self.relaxes_budget)
                .then(|| "no downtime, relaxes a PDB".to_string()),
        ];
        labels.into_iter().flatten().join(", ")
    }

    /// Its description, with the question that comes before it may run.
    pub fn title(&self) -> String {
        [&self.description].into_iter().chain(&self.confirm).join(" ")
    }
}

impl Width {
    /// Such as `largest safe --max-unavailable is 3`.
    fn words(&self) -> String {
        let nodes = self.nodes;
        let smaller = self.tried.as_ref().filter(|widths| !widths.is_empty());
        match (self.is_largest, smaller, self.fails_at) {
            (true, None, _) => format!("largest safe --max-unavailable is {nodes}"),
            (true, Some(widths), _) => format!(
                "largest safe --max-unavailable is {nodes} (of the smaller values, only {} were tried)",
                widths.iter().join(", ")
            ),
            (false, _, Some(failing)) => format!(
                "check found --max-unavailable {nodes} safe and {failing} unsafe, and did not search the values between"
            ),
            (false, _, None) => {
                format!(
                    "check found --max-unavailable {nodes} safe, and did not search all larger values"
                )
            }
        }
    }
}

impl Widths {
    /// How many nodes can be drained together. `the` starts the sentence.
    pub fn sentence(&self, the: &str) -> Option<String> {
        let all = self.all.as_ref().map(|width| format!("{the} {}.", width.words()));
        let is_wider = |width: &&Width| self.all.as_ref().is_none_or(|all| width.nodes > all.nodes);
        let workers = self.workers.as_ref().filter(is_wider).map(|width| {
            let selector =
                self.worker_selector.as_ref().map(|labels| format!(", with -l {}", quoted(labels)));
            format!(
                "More would drain control plane nodes together. For the workers alone{}, the {}.",
                selector.unwrap_or_default(),
                width.words()
            )
        });
        Some(all.into_iter().chain(workers).join(" ")).filter(|text| !text.is_empty())
    }
}

impl ObjectName {
    pub fn path(&self) -> String {
        match self.namespace.as_str() {
            "" => self.name.clone(),
            namespace => format!("{namespace}/{}", self.name),
        }
    }
}

impl crate::check::Odds {
    pub fn sentence(&self) -> String {
        let (failed, runs) = (self.chance.failed, count(self.chance.runs, "simulated upgrade"));
        let often = match 100 * failed / self.chance.runs.max(1) {
            _ if failed == 0 => {
                format!(
                    "This happened in none of {runs}, but it does with the least favourable scheduling."
                )
            }
            0 => format!("This happened in less than 1% of {runs}."),
            percent => format!("This happened in {percent}% of {runs}."),
        };
        let lacking = self
            .lacking
            .iter()
            .map(|(resource, amount)| format!("{amount} {resource}"))
            .join(" and ");
        let lacking = (!lacking.is_empty())
            .then(|| format!("The node that came closest lacked up to {lacking}."));
        let cure = self.extra_nodes.as_ref().map(|extra| {
            format!(
                "With {} like {}, it never happened.",
                count(extra.count, "more node"),
                extra.like
            )
        });
        [often].into_iter().chain(lacking).chain(cure).join(" ")
    }
}

impl Finding {
    /// The name of its root cause.
    pub fn subject(&self) -> String {
        self.objects.first().map_or("the cluster".into(), ObjectName::path)
    }

    /// Tells the nodes that hold its pods from those to which the simulation moved one.
    pub fn place(&self, max: usize) -> String {
        let moved_to: FxHashSet<&String> = self.moved_to.iter().collect();
        let homes = self.nodes.iter().filter(|node| !moved_to.contains(node)).collect_vec();
        let moved = format!("{} if the scheduler moves a pod there", listed(&self.moved_to, max));
        match (homes.is_empty(), moved_to.is_empty()) {
            (true, true) => "the whole cluster".into(),
            (true, false) => moved,
            (false, true) => listed(&homes, max),
            (false, false) => format!("{}, and {moved}", listed(&homes, max)),
        }
    }

    pub fn has_planned_fix(&self) -> bool {
        self.fixes.iter().any(|fix| fix.in_plan)
    }

    /// Its message, with what a short list adds to that.
    pub fn line(&self) -> String {
        let setting = self.fixes.iter().find(|fix| fix.setting.is_some() && !fix.last_resort);
        let addition = match (&self.waived, setting, self.advice.first()) {
            (Some(reason), ..) => Some(format!("Waived: {reason}")),
            (_, Some(fix), _) => {
                Some(format!("To avoid this, check again with: {}", fix.to_copy()))
            }
            (_, _, advice) => advice.cloned(),
        };
        [sentence(&self.message)].into_iter().chain(self.origin()).chain(addition).join(" ")
    }
}

impl waiver::WaiverOutcome {
    pub fn sentence(&self) -> String {
        let state = match (self.status, &self.expires) {
            (waiver::WaiverStatus::Expired, Some(day)) => format!("expired on {day}"),
            (waiver::WaiverStatus::Unused, _) => "is unused".into(),
            (_, Some(day)) => format!("applies until {day}"),
            (_, None) => "applies".into(),
        };
        let what = self
            .id
            .clone()
            .unwrap_or_else(|| format!("{} for {}", self.rule, self.objects.join(", ")));
        format!("The waiver of {what} {state}: {}", self.reason)
    }
}

pub fn cluster_sentence(view: &View<'_>) -> String {
    let cluster = &view.result.cluster;
    let parts = [
        cluster.context.as_ref().map(|context| format!("context {context}")),
        cluster.version.as_ref().map(|version| format!("Kubernetes {version}")),
        view.result.roll.request.target.map(|version| format!("upgrading to {version}")),
        Some(format!("{}, {}", count(cluster.nodes, "node"), count(cluster.pods, "pod"))),
        Some(format!("read {}", cluster.taken_at.in_words())),
        view.result.what_if.as_ref().map(|change| {
            format!("as if {} were applied", count(change.objects.len(), "manifest"))
        }),
    ];
    parts.into_iter().flatten().join(", ")
}

/// The upgrade tools that drain the nodes, such as `eks and karpenter`.
pub(super) fn tools(view: &View<'_>) -> String {
    let tools = view
        .result
        .roll
        .request
        .parts()
        .map(|(_, options)| options.procedure.tool.as_deref().unwrap_or("kubectl"));
    joined(&tools.unique().collect_vec())
}

/// What the roll assumes between two drains. `None` where it has only one batch.
fn pace_clause(view: &View<'_>) -> Option<String> {
    let (request, batches) = (&view.result.roll.request, view.result.roll.timeline.batches());
    let procedure = &request.options.procedure;
    let wait = match (procedure.waits_for, procedure.pause) {
        (WaitsFor::Nothing | WaitsFor::Node, 0) => "without waiting for pods between nodes".into(),
        _ => format!("waiting for {} between nodes", profile::waits(procedure)),
    };
    let node = request.assumed_node_time().filter(|seconds| *seconds > 0 && view.options.lists_all);
    let node = node.map(|seconds| {
        format!(" (in the worst case a node is back after {})", duration::format(seconds))
    });
    (batches.len() > 1).then(|| wait + &node.unwrap_or_default())
}

pub fn drain_sentence(view: &View<'_>) -> String {
    let request = &view.result.roll.request;
    let (options, width) = (&request.options, count(request.width(), "node"));
    let given = if request.fixed_batches.is_some() { "in the given batches, up to " } else { "" };
    let parts = [
        request.profile.as_ref().map(|_| format!("run by {}", tools(view))),
        Some(format!("{given}{width} at a time")),
        options.procedure.keeps_cordoned.then(|| "all kept cordoned".into()),
        (options.procedure.retries > 0)
            .then(|| format!("{} attempts", options.procedure.retries.saturating_add(1))),
        options.time_limit().is_none().then(|| "no timeout".into()),
        pace_clause(view),
    ];
    format!("{}, {}", options.flags.command(), parts.into_iter().flatten().join(", "))
}

/// Such as `2 nodes at a time`.
pub fn planned_width(view: &View<'_>) -> String {
    let request = &view.result.plan.roll.request;
    match request.fixed_batches {
        Some(_) => "the given batches".into(),
        None => format!("{} at a time", count(request.width(), "node")),
    }
}

/// About the whole plan, whatever `--show` lists.
pub fn plan_sentence(view: &View<'_>) -> String {
    let plan = &view.result.plan;
    match (plan.unresolved.len(), plan.has_steps()) {
        (0, false) => "Nothing needs to be fixed.".into(),
        (0, true) => "After the plan's fixes, every node drains in the simulation.".into(),
        (1, _) => "The plan is incomplete: 1 finding has no automatic fix.".into(),
        (left, _) => format!("The plan is incomplete: {left} findings have no automatic fix."),
    }
}

pub fn planned_drain(view: &View<'_>) -> String {
    view.result.plan.roll.request.options.flags.command()
}

/// The options with which a check covers the drain that the plan asks for.
pub fn planned_check_options(view: &View<'_>) -> String {
    let plan = &view.result.plan;
    let file = plan.roll.request.profile_file.as_ref().map(|file| file.display().to_string());
    let profile = file
        .iter()
        .chain(&plan.roll.request.profile)
        .take(1)
        .map(|name| format!("--profile={name}"));
    let settings =
        plan.settings.iter().filter_map(|fix| fix.setting).filter(|setting| match setting {
            // Proposed batches take its place.
            Setting::MaxUnavailable(_) => plan.proposal.is_none(),
            Setting::WaitForPods | Setting::Pause(_) => true,
            _ => false,
        });
    command(profile.chain(plan.flags()).chain(settings.map(Setting::as_flag).unique()))
}

/// Stands for many findings of one rule.
pub fn digest(group: &[&Finding], names: usize) -> String {
    let subjects: Vec<String> = group.iter().map(|finding| finding.subject()).collect();
    let (summary, rule) = group.first().map_or(("", ""), |first| (&first.summary, &first.rule));
    format!("{summary} {} [{rule}]: {}.", count(group.len(), "case"), listed(&subjects, names))
        .trim()
        .into()
}

/// A finding as the lines of a comment in a code review.
pub fn with_fixes(finding: &Finding) -> String {
    const MAX_NODES: usize = 10;
    let mut lines = vec![format!("{}.", finding.message)];
    if !finding.nodes.is_empty() {
        lines[0] += &format!(" Nodes: {}.", finding.place(MAX_NODES));
    }
    lines.extend(finding.advice.iter().cloned());
    for (at, fix) in finding.fixes.iter().enumerate() {
        let lead = if at == 0 { "Fix" } else { "Or instead" };
        lines.push(format!("{lead} ({}): {} {}", fix.label(), fix.title(), fix.to_copy()));
    }
    lines.join("\n")
}
