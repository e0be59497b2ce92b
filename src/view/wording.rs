//! The sentences that several formats share.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::View;
use crate::assess::ObjectName;
use crate::check::{Finding, Fix, FixKind, waiver};
use crate::drain::{Bounds, Verdict};
use crate::plan::{Width, Widths};
use crate::rules::Cost;
use crate::scenario::Setting;
use crate::scenario::options::WaitsFor;
use crate::text::{command, count, listed, quoted};
use crate::{duration, profile};

pub const UNKNOWABLE: &str = "how fast processes really exit and start, whether images can be pulled and volumes attached, or whether a cloud has a node to give";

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
    /// Such as `safe`, or `safe, but WEAKENS admission webhook policy`.
    pub fn label(&self) -> String {
        let lead = if self.last_resort { "last resort, " } else { "" };
        let weakens = self.weakens.as_ref().map(|protection| format!(", but WEAKENS {protection}"));
        let cost = match (self.cost, &self.confirm) {
            (Cost::Safe, Some(_)) => "your decision",
            (cost, _) => cost.label(),
        };
        format!("{lead}{cost}{}", weakens.unwrap_or_default())
    }

    /// Its description, with the question that comes before it may run.
    pub fn title(&self) -> String {
        [&self.description].into_iter().chain(&self.confirm).join(". ")
    }
}

impl Width {
    fn with_smaller(&self) -> String {
        match self.tried.as_deref() {
            None | Some([]) => self.nodes.to_string(),
            Some(widths) => {
                format!("{} (below it, only {} tried)", self.nodes, widths.iter().join(", "))
            }
        }
    }

    /// Where a greater width may be safe too.
    fn open_ended(&self) -> String {
        let unsafe_one = self.fails_at.map(|width| format!(", and {width} is not"));
        format!(
            "--max-unavailable {} is safe{}. To check a width that was not searched, give it",
            self.nodes,
            unsafe_one.unwrap_or_default()
        )
    }
}

impl Widths {
    /// How many nodes can be drained together.
    pub fn sentence(&self) -> Option<String> {
        let all = self.all.as_ref().map(|width| match width.is_largest {
            true => format!("The largest safe --max-unavailable is {}.", width.with_smaller()),
            false => format!("{}.", width.open_ended()),
        });
        let workers = self.workers.as_ref().map(|width| {
            let selector =
                self.worker_selector.as_ref().map(|labels| format!(", with -l {}", quoted(labels)));
            let selector = selector.unwrap_or_default();
            let alone = match width.is_largest {
                true => format!(" it is {}{selector}", width.with_smaller()),
                false => format!("{selector}, {}", width.open_ended()),
            };
            format!(
                "More would take control plane nodes out together. For the workers alone{alone}."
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
        let often = match self.chance.failed {
            0 => format!(
                "It happened in none of {} runs left to chance, but in one that was steered.",
                self.chance.runs
            ),
            failed => {
                format!("It happened in {failed} of {} runs left to chance.", self.chance.runs)
            }
        };
        let lacking = self
            .lacking
            .iter()
            .map(|(resource, amount)| format!("{amount} {resource}"))
            .join(" and ");
        let lacking =
            (!lacking.is_empty()).then(|| format!("The nearest node lacked up to {lacking}."));
        let cure = self.extra_nodes.as_ref().map(|extra| {
            format!(
                "With {} like {}, it happened in no run.",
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
        let nodes = match (homes.is_empty(), moved_to.is_empty()) {
            (true, true) => "the whole cluster".into(),
            (true, false) => moved,
            (false, true) => listed(&homes, max),
            (false, false) => format!("{}, and on {moved}", listed(&homes, max)),
        };
        if self.hidden { format!("{nodes}, once the other findings are fixed") } else { nodes }
    }

    /// Its message, with what a short list adds to that.
    pub fn line(&self) -> String {
        let setting = self.fixes.iter().find(|fix| fix.kind == FixKind::Setting);
        match (&self.waived, setting) {
            (Some(reason), _) => format!("{} (waived: {reason})", self.message),
            (_, Some(fix)) => format!("{} (to avoid it: {})", self.message, fix.command),
            _ => self.location.as_ref().map_or_else(
                || self.message.clone(),
                |location| format!("{} ({location})", self.message),
            ),
        }
    }
}

impl waiver::WaiverOutcome {
    pub fn sentence(&self) -> String {
        let state = match (self.status, &self.expires) {
            (waiver::WaiverStatus::Expired, Some(day)) => format!("expired on {day}"),
            (waiver::WaiverStatus::Unused, _) => "is unused".into(),
            (_, Some(day)) => format!("holds until {day}"),
            (_, None) => "holds".into(),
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
        view.result.roll.request.target.map(|version| format!("going to {version}")),
        Some(format!("{}, {}", count(cluster.nodes, "node"), count(cluster.pods, "pod"))),
        Some(format!("as of {}", cluster.taken_at)),
        view.result.what_if.as_ref().map(|change| {
            format!("as if {} were applied", count(change.objects.len(), "manifest"))
        }),
    ];
    parts.into_iter().flatten().join(", ")
}

/// Such as `as eks does it`.
pub(super) fn as_tools_do(view: &View<'_>) -> String {
    let tools = view
        .result
        .roll
        .request
        .parts()
        .map(|(_, options)| options.procedure.tool.as_deref().unwrap_or("kubectl"));
    let tools = tools.unique().collect_vec();
    format!("as {} {} it", tools.join(" and "), if tools.len() > 1 { "do" } else { "does" })
}

/// What the roll assumes between two drains. `None` where it has only one batch.
fn pace_clause(view: &View<'_>) -> Option<String> {
    let (request, batches) = (&view.result.roll.request, view.result.roll.timeline.batches());
    let procedure = &request.options.procedure;
    let wait = match (procedure.waits_for, procedure.pause) {
        (WaitsFor::Nothing | WaitsFor::Node, 0) => "no wait for pods between drains".into(),
        _ => format!("waiting for {} between drains", profile::waits(procedure)),
    };
    let node = request.assumed_node_time().filter(|seconds| *seconds > 0);
    let node = node.map(|seconds| {
        format!(", at worst a node is back after only {}", duration::format(seconds))
    });
    (batches.len() > 1).then(|| wait + &node.unwrap_or_default())
}

pub fn drain_sentence(view: &View<'_>) -> String {
    let request = &view.result.roll.request;
    let (options, width) = (&request.options, count(request.width(), "node"));
    let given = if request.fixed_batches.is_some() { "in the given batches, up to " } else { "" };
    let parts = [
        request.profile.as_ref().map(|_| as_tools_do(view)),
        Some(format!("{given}{width} at a time")),
        options.procedure.keeps_cordoned.then(|| "all kept cordoned".into()),
        (options.procedure.retries > 0)
            .then(|| format!("{} attempts", options.procedure.retries.saturating_add(1))),
        options.time_limit().is_none().then(|| "no timeout".into()),
        pace_clause(view),
    ];
    format!("{} ({})", options.flags.command(), parts.into_iter().flatten().join(", "))
}

/// Such as `2 nodes at a time`.
pub fn planned_width(view: &View<'_>) -> String {
    let request = &view.result.plan.roll.request;
    match request.fixed_batches {
        Some(_) => "the given batches".into(),
        None => format!("{} at a time", count(request.width(), "node")),
    }
}

pub fn plan_sentence(view: &View<'_>) -> String {
    let changes = view.result.plan.prepare.iter().filter(|step| step.kind != FixKind::Wait).count();
    let parts = [
        (changes, "change", "to the cluster"),
        (view.result.plan.settings.len(), "change", "to the drain"),
    ];
    let what = parts
        .iter()
        .filter(|part| part.0 > 0)
        .map(|(n, noun, to)| format!("{} {to}", count(*n, noun)))
        .join(" and ");
    let left = count(view.result.plan.unresolved.len(), "finding");
    match (view.result.plan.is_complete(), what.is_empty()) {
        (true, true) if view.result.plan.prepare.is_empty() => {
            "Nothing needs to be prepared.".into()
        }
        (true, true) => "After a wait, every node drains in simulation.".into(),
        (true, false) => format!("With {what}, every node drains in simulation."),
        (false, true) => {
            format!("The plan is incomplete: it has no acceptable command for {left}.")
        }
        (false, false) => {
            format!("The plan is incomplete: it has {what}, but no acceptable command for {left}.")
        }
    }
}

pub fn planned_drain(view: &View<'_>) -> String {
    view.result.plan.roll.request.options.flags.command()
}

/// The options with which a check covers the drain that the plan asks for.
pub fn planned_check_options(view: &View<'_>) -> String {
    let plan = &view.result.plan;
    let profile = plan.roll.request.profile.iter().map(|name| format!("--profile={name}"));
    let settings = plan.settings.iter().filter_map(|fix| fix.setting).filter(|setting| {
        matches!(setting, Setting::MaxUnavailable(_) | Setting::WaitForPods | Setting::Pause(_))
    });
    command(profile.chain(plan.flags()).chain(settings.map(Setting::as_flag).unique()))
}

/// Stands for many findings of one rule.
pub fn digest(group: &[&Finding], names: usize) -> String {
    let subjects: Vec<String> = group.iter().map(|finding| finding.subject()).collect();
    let (summary, rule) = group.first().map_or(("", ""), |first| (&first.summary, &first.rule));
    format!("{summary} {} of {rule}: {}", count(group.len(), "case"), listed(&subjects, names))
        .trim()
        .into()
}
