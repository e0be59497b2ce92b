//! The sentences that several formats share.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::{
    check::{Bounds, Chance, Finding, Fix, FixKind, Object, Outcome, Report, Schedule, waiver},
    drain::Verdict,
    duration,
    rules::{Cost, Severity},
    text::{command, count, listed, quoted},
};

pub const UNKNOWABLE: &str = "how fast processes really exit and start, whether images can be pulled and volumes attached, or whether a cloud has a node to give";

impl std::fmt::Display for Bounds {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.at_most {
            Some(most) if most == self.at_least => f.write_str(&duration::format(most)),
            Some(most) => {
                write!(f, "{} to {}", duration::format(self.at_least), duration::format(most))
            }
            None => f.write_str("may never finish"),
        }
    }
}

impl Outcome {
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

fn smaller_widths(tried: Option<&Vec<usize>>) -> String {
    let tried = tried.filter(|widths| !widths.is_empty());
    let note = tried.map(|widths| format!(" (below it, only {} tried)", widths.iter().join(", ")));
    note.unwrap_or_default()
}

impl Schedule {
    /// How many nodes can be drained together.
    pub fn width_sentence(&self) -> Option<String> {
        let tried = smaller_widths(self.widths_tried.as_ref());
        let all = self
            .safe_max_unavailable
            .map(|width| format!("The largest safe --max-unavailable is {width}{tried}."));
        let workers = self.safe_worker_max_unavailable.map(|width| {
            let selector = self.worker_selector.as_ref().map(|labels| format!(", with -l {}", quoted(labels)));
            format!(
                "More would take control plane nodes out together. For the workers alone it is {width}{}{}.",
                smaller_widths(self.worker_widths_tried.as_ref()),
                selector.unwrap_or_default()
            )
        });
        Some(all.into_iter().chain(workers).join(" ")).filter(|text| !text.is_empty())
    }
}

impl Object {
    pub fn path(&self) -> String {
        match self.namespace.as_str() {
            "" => self.name.clone(),
            namespace => format!("{namespace}/{}", self.name),
        }
    }
}

impl Chance {
    pub fn sentence(&self) -> String {
        let often = match self.failed_runs {
            0 => format!(
                "It happened in none of {} runs left to chance, but in one that was steered.",
                self.runs
            ),
            failed => format!("It happened in {failed} of {} runs left to chance.", self.runs),
        };
        let lacking = self
            .lacking
            .iter()
            .map(|each| format!("{} {}", each.amount, each.resource))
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
        self.objects.first().map_or("the cluster".into(), Object::path)
    }

    /// Tells the nodes that hold its pods from those to which the simulation moved one.
    pub fn place(&self, most: usize) -> String {
        let moved_to: FxHashSet<&String> = self.moved_to.iter().collect();
        let homes = self.nodes.iter().filter(|node| !moved_to.contains(node)).collect_vec();
        let moved = format!("{} if the scheduler moves a pod there", listed(&self.moved_to, most));
        let nodes = match (homes.is_empty(), moved_to.is_empty()) {
            (true, true) => "the whole cluster".into(),
            (true, false) => moved,
            (false, true) => listed(&homes, most),
            (false, false) => format!("{}, and on {moved}", listed(&homes, most)),
        };
        if self.hidden { format!("{nodes}, once the other findings are fixed") } else { nodes }
    }

    /// Its message, with what a short list adds to that.
    pub fn line(&self) -> String {
        let setting = self.fixes.iter().find(|fix| fix.kind == FixKind::Setting);
        match (&self.waived, setting) {
            (Some(reason), _) => format!("{} (waived: {reason})", self.message),
            (_, Some(fix)) => format!("{} (to avoid it: {})", self.message, fix.command),
            _ => self
                .location
                .as_ref()
                .map_or_else(|| self.message.clone(), |own| format!("{} ({own})", self.message)),
        }
    }
}

impl waiver::Outcome {
    pub fn sentence(&self) -> String {
        let state = match (self.status, &self.expires) {
            (waiver::Status::Expired, Some(day)) => format!("expired on {day}"),
            (waiver::Status::Unused, _) => "is unused".into(),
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

impl Report {
    pub fn open_findings(&self, severity: Severity) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| {
            finding.severity == severity && finding.waived.is_none() && self.is_at_issue(finding)
        })
    }

    /// How many of a list to show.
    pub fn most(&self, usually: usize) -> usize {
        if self.view.lists_all { usize::MAX } else { usually }
    }

    pub fn cluster_sentence(&self) -> String {
        let cluster = &self.cluster;
        let parts = [
            cluster.context.as_ref().map(|context| format!("context {context}")),
            cluster.version.as_ref().map(|version| format!("Kubernetes {version}")),
            self.drain.to_version.as_ref().map(|version| format!("going to {version}")),
            Some(format!("{}, {}", count(cluster.nodes, "node"), count(cluster.pods, "pod"))),
            Some(format!("as of {}", cluster.taken_at)),
            self.what_if
                .as_ref()
                .map(|own| format!("as if {} were applied", count(own.objects.len(), "manifest"))),
        ];
        parts.into_iter().flatten().join(", ")
    }

    /// Such as `as eks does it`.
    pub(super) fn as_tools_do(&self) -> String {
        let tools =
            self.drain.pools.iter().map(|pool| pool.profile.as_deref().unwrap_or("kubectl"));
        let tools = tools.unique().collect_vec();
        format!("as {} {} it", tools.join(" and "), if tools.len() > 1 { "do" } else { "does" })
    }

    fn procedure_sentence(&self) -> String {
        let drain = &self.drain;
        let parts = [
            drain.profile.as_ref().map(|_| self.as_tools_do()),
            Some(format!(
                "{}{} at a time",
                if drain.has_fixed_batches { "in the given batches, up to " } else { "" },
                count(drain.max_unavailable, "node")
            )),
            drain.keep_cordoned.then(|| "all kept cordoned".into()),
            (drain.attempts > 1).then(|| format!("{} attempts", drain.attempts)),
            drain.limit_seconds.is_none().then(|| "no timeout".into()),
        ];
        parts.into_iter().flatten().join(", ")
    }

    pub fn drain_sentence(&self) -> String {
        format!("{} ({})", self.drain.command, self.procedure_sentence())
    }

    /// Times and impact are then those once the plan is carried out, since that is what a review approves.
    pub fn shows_planned_roll(&self) -> bool {
        self.has_plan() && !self.go
    }

    /// Such as `2 nodes at a time`.
    pub fn planned_width(&self) -> String {
        match self.plan.keeps_batches {
            true => "the given batches".into(),
            false => format!("{} at a time", count(self.plan.max_unavailable, "node")),
        }
    }

    /// Nodes and their order are no concern of one team's part, or of one change.
    pub fn shows_nodes(&self) -> bool {
        self.view.show.is_empty() && !self.is_only_new()
    }

    /// Under `--only-new` none is shown, since a change is mended in its manifests.
    pub fn has_plan(&self) -> bool {
        (self.plan_has_steps() || !self.plan.complete) && !self.is_only_new()
    }

    pub fn plan_has_steps(&self) -> bool {
        !(self.plan.prepare.is_empty() && self.plan.settings.is_empty())
    }

    pub fn plan_sentence(&self) -> String {
        let changes = self.plan.prepare.iter().filter(|step| step.kind != FixKind::Wait).count();
        let parts = [
            (changes, "change", "to the cluster"),
            (self.plan.settings.len(), "change", "to the drain"),
        ];
        let what = parts
            .iter()
            .filter(|part| part.0 > 0)
            .map(|(n, noun, to)| format!("{} {to}", count(*n, noun)))
            .join(" and ");
        let left = count(self.plan.unresolved.len(), "finding");
        match (self.plan.complete, what.is_empty()) {
            (true, true) if self.plan.prepare.is_empty() => "Nothing needs to be prepared.".into(),
            (true, true) => "After a wait, every node drains in simulation.".into(),
            (true, false) => format!("With {what}, every node drains in simulation."),
            (false, true) => {
                format!("The plan is incomplete: it has no acceptable command for {left}.")
            }
            (false, false) => {
                format!(
                    "The plan is incomplete: it has {what}, but no acceptable command for {left}."
                )
            }
        }
    }

    pub fn planned_drain(&self) -> String {
        format!("kubectl drain {}", command(&self.plan.flags))
    }

    /// The options with which a check covers the drain that the plan asks for.
    pub fn planned_check_options(&self) -> String {
        let profile = self.drain.profile.iter().map(|name| format!("--profile={name}"));
        let is_width_changed = self.plan.max_unavailable != self.drain.max_unavailable;
        let width =
            is_width_changed.then(|| format!("--max-unavailable={}", self.plan.max_unavailable));
        command(profile.chain(self.plan.flags.iter().cloned()).chain(width))
    }
}

/// Stands for many findings of one rule.
pub fn digest(group: &[&Finding], names: usize) -> String {
    let subjects: Vec<String> = group.iter().map(|finding| finding.subject()).collect();
    let (summary, rule) = group.first().map_or(("", ""), |first| (&first.summary, &first.rule));
    format!("{summary} {} of {rule}: {}", count(group.len(), "case"), listed(&subjects, names))
        .trim()
        .into()
}
