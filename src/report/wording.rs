//! The sentences that several formats share.

use itertools::Itertools;

use crate::{
    check::{Bounds, Chance, Finding, Fix, FixKind, Outcome, Report, Schedule, waiver},
    drain::{Verdict, timing::LONGEST_SENSIBLE_DRAIN},
    duration,
    rules::{Cost, Severity},
    text::{command, count, listed, quoted},
};

pub const UNKNOWABLE: &str = "how fast processes really exit and start, image pulls, volume attachment, application quorum, and nodes that an autoscaler adds";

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
        format!("{lead}{}{}", self.cost.label(), weakens.unwrap_or_default())
    }
}

fn smaller_widths(tried: Option<&Vec<usize>>) -> String {
    let tried = tried.filter(|widths| !widths.is_empty());
    let note = tried.map(|widths| format!(" (below it, only {} tried)", widths.iter().join(", ")));
    note.unwrap_or_default()
}

impl Schedule {
    pub fn sentence(&self) -> Option<String> {
        let timeout = match self.safe_timeout_seconds? {
            seconds @ ..=LONGEST_SENSIBLE_DRAIN => {
                format!("The smallest safe timeout is {}.", duration::format(seconds))
            }
            seconds => {
                format!("One may take {}, too long for a timeout.", duration::format(seconds))
            }
        };
        let width = self.safe_max_unavailable.map(|width| {
            let tried = smaller_widths(self.widths_tried.as_ref());
            format!("The largest safe --max-unavailable is {width}{tried}.")
        });
        let workers = self.safe_worker_max_unavailable.map(|width| {
            let selector = self.worker_selector.as_ref().map(|labels| format!(", with -l {}", quoted(labels)));
            format!(
                "More would take control plane nodes out together. For the workers alone it is {width}{}{}.",
                smaller_widths(self.worker_widths_tried.as_ref()),
                selector.unwrap_or_default()
            )
        });
        let time = format!("The drains take {} in all.", self.seconds);
        Some([time, timeout].into_iter().chain(width).chain(workers).join(" "))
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
        match self.objects.first() {
            Some(object) if object.namespace.is_empty() => object.name.clone(),
            Some(object) => format!("{}/{}", object.namespace, object.name),
            None => "the cluster".into(),
        }
    }

    pub fn place(&self, most: usize) -> String {
        let nodes = if self.nodes.is_empty() {
            "the whole cluster".into()
        } else {
            listed(&self.nodes, most)
        };
        if self.hidden { format!("{nodes}, once the other findings are fixed") } else { nodes }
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
    pub fn decision(&self) -> &'static str {
        if self.go { "GO" } else { "NO-GO" }
    }

    pub fn headline(&self) -> String {
        let topics = self.not_checked.iter().flat_map(|gap| &gap.topics).unique().collect_vec();
        match topics.is_empty() {
            true => self.outcome_sentence(),
            false => format!("{} Not checked: {}.", self.outcome_sentence(), listed(&topics, 5)),
        }
    }

    fn outcome_sentence(&self) -> String {
        let with = |verdict| self.nodes.iter().filter(move |node| node.drain_verdict == verdict);
        let all = count(self.nodes.len(), "node");
        let (blocked, at_risk) = (with(Verdict::Blocked).count(), with(Verdict::AtRisk).count());
        let drains = match (with(Verdict::Blocked).next(), with(Verdict::AtRisk).next()) {
            (Some(only), _) if self.nodes.len() == 1 => format!("{} will not drain.", only.name),
            (_, Some(only)) if self.nodes.len() == 1 => format!("{} may not drain.", only.name),
            (Some(first), None) => {
                format!("{blocked} of {all} will not drain, starting with {}.", first.name)
            }
            (Some(first), Some(_)) => format!(
                "{blocked} of {all} will not drain, starting with {}, and {at_risk} more may not.",
                first.name
            ),
            (None, Some(first)) => {
                format!("{at_risk} of {all} may not drain, starting with {}.", first.name)
            }
            (None, None) if self.nodes.len() == 1 => {
                format!("{} drains.", self.nodes.iter().map(|node| &node.name).join(""))
            }
            (None, None) => format!("All {all} drain."),
        };
        let line: &str = self.fail_on.into();
        let has_waived = self.findings.iter().any(|finding| finding.waived.is_some());
        match (self.go, self.verdict == Verdict::Drains) {
            (true, true) => drains,
            (true, false) if has_waived => format!("{drains} Waivers let it pass."),
            (true, false) => format!("{drains} --fail-on {line} lets it pass."),
            (false, true) => format!("{drains} The warnings fail it, under --fail-on {line}."),
            (false, false) if blocked + at_risk == 0 => {
                format!("{drains} The upgrade is not safe all the same.")
            }
            (false, false)
                if self.findings.iter().all(|finding| finding.hidden || !finding.fails_gate) =>
            {
                format!("{drains} More lies behind what is waived.")
            }
            (false, false) => drains,
        }
    }

    pub fn tally(&self) -> String {
        let of = |severity: Severity| count(self.open_findings(severity).count(), severity.into());
        let waived = self.findings.iter().filter(|finding| finding.waived.is_some()).count();
        let counts = [Severity::Blocker, Severity::Risk, Severity::Warning].map(of).join(", ");
        if waived > 0 { format!("{counts}, {waived} waived") } else { counts }
    }

    pub fn open_findings(&self, severity: Severity) -> impl Iterator<Item = &Finding> {
        self.findings
            .iter()
            .filter(move |finding| finding.severity == severity && finding.waived.is_none())
    }

    /// Gaps have a section of their own.
    pub fn notices(&self) -> impl Iterator<Item = &Finding> {
        self.open_findings(Severity::Notice).filter(|notice| !notice.is_gap)
    }

    pub fn cluster_sentence(&self) -> String {
        let cluster = &self.cluster;
        let parts = [
            cluster.context.as_ref().map(|context| format!("context {context}")),
            cluster.version.as_ref().map(|version| format!("Kubernetes {version}")),
            self.drain.to_version.as_ref().map(|version| format!("going to {version}")),
            Some(format!("{}, {}", count(cluster.nodes, "node"), count(cluster.pods, "pod"))),
            Some(format!("as of {}", cluster.taken_at)),
        ];
        parts.into_iter().flatten().join(", ")
    }

    pub fn procedure_sentence(&self) -> String {
        let drain = &self.drain;
        let parts = [
            drain.profile.as_ref().map(|_| {
                let tools =
                    drain.pools.iter().map(|pool| pool.profile.as_deref().unwrap_or("kubectl"));
                let tools = itertools::Itertools::unique(tools).collect::<Vec<_>>();
                format!(
                    "as {} {} it",
                    tools.join(" and "),
                    if tools.len() > 1 { "do" } else { "does" }
                )
            }),
            Some(format!("{} at a time", count(drain.max_unavailable, "node"))),
            drain.keep_cordoned.then(|| "all kept cordoned".into()),
            (drain.attempts > 1).then(|| format!("{} attempts", drain.attempts)),
            drain.limit_seconds.is_none().then(|| "no timeout".into()),
        ];
        parts.into_iter().flatten().join(", ")
    }

    pub fn has_plan(&self) -> bool {
        !(self.plan.prepare.is_empty() && self.plan.settings.is_empty() && self.plan.complete)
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

    pub fn kubeconfig_line(&self) -> Option<String> {
        self.cluster.kubeconfig.as_ref().map(|file| format!("export KUBECONFIG={}", quoted(file)))
    }
}

/// Findings by rule, with the rules in the order of their first finding.
pub fn by_rule<'a>(findings: impl Iterator<Item = &'a Finding>) -> Vec<Vec<&'a Finding>> {
    let mut groups: Vec<Vec<&Finding>> = Vec::new();
    for finding in findings {
        match groups.iter_mut().find(|group| group[0].rule == finding.rule) {
            Some(group) => group.push(finding),
            None => groups.push(vec![finding]),
        }
    }
    groups
}

/// Stands for many findings of one rule.
pub fn digest(group: &[&Finding], names: usize) -> String {
    let subjects: Vec<String> = group.iter().map(|finding| finding.subject()).collect();
    let (summary, rule) = group.first().map_or(("", ""), |first| (&first.summary, &first.rule));
    format!("{summary} {} of {rule}: {}", count(group.len(), "case"), listed(&subjects, names))
        .trim()
        .into()
}

/// Findings of one rule have one root cause if the same flag, or the same advice, settles them.
pub fn entries<'g, 'a>(group: &'g [&'a Finding]) -> Vec<&'g [&'a Finding]> {
    let setting = |finding: &Finding| finding.fixes.first()?.setting;
    let advice = |finding: &'a Finding| finding.advice.first().filter(|_| finding.fixes.is_empty());
    let remedy = |finding: &'a Finding| (setting(finding), advice(finding));
    group.chunk_by(|a, b| remedy(a) != (None, None) && remedy(a) == remedy(b)).collect()
}

/// Names the rest of an entry.
pub fn likewise(entry: &[&Finding]) -> Option<String> {
    let others: Vec<String> = entry.iter().skip(1).map(|finding| finding.subject()).collect();
    (!others.is_empty()).then(|| format!("Likewise: {}.", listed(&others, 15)))
}
