//! Findings, fixes and impact in the JSON report.

use super::roll::JsonTimes;
use super::{each, json_objects};
use crate::assess::{Impact, ObjectName, Prevention, VolumeKind};
use crate::check::{Assumed, ExplainedEvent, Finding, Fix, FixKind, Novelty, Odds};
use crate::cluster::OverrideSource;
use crate::cluster::exposure::ExposureKind;
use crate::drain::Recovery;
use crate::plan::{ExtraNodes, config_lines};
use crate::rules::{Cost, Severity};
use crate::source::manifests::Location;
use crate::view::approvals::{Approval, ApprovalKind};

json_objects! {
    JsonFinding<'a>(finding: &'a Finding) {
        /// The cause's identity. It is the same in the next check, also after pods were replaced.
        id: &'a str = &finding.id,
        rule: &'a str = &finding.rule,
        severity: Severity = finding.severity,
        /// Empty where it concerns the whole cluster.
        nodes: &'a [String] = &finding.nodes,
        /// Those of them that hold none of its pods now. The simulation moved one there.
        moved_to: &'a [String] = &finding.moved_to,
        /// How long its pods may need to go, where time is what is lacking.
        seconds: Option<i64> = finding.seconds,
        /// Its namespace, or under `--group-by label=KEY` that label's value. Null where it has none.
        owner: Option<&'a str> = finding.ownership.owner.as_deref(),
        /// The root cause first.
        objects: Vec<JsonObject<'a>> = each(&finding.objects, JsonObject::new),
        message: &'a str = &finding.message,
        /// Least harmful first.
        fixes: Vec<JsonFix<'a>> = each(&finding.fixes, JsonFix::new),
        /// What to do where no command can.
        advice: &'a [String] = &finding.advice,
        /// What the snapshot and recorded drains show of the unknown that it hangs on.
        evidence: &'a [String] = &finding.evidence,
        /// The lines of a config file with which its owner can settle that unknown.
        declare: Vec<String> = config_lines(finding.declare.iter(), usize::MAX),
        /// The waiver's reason.
        waived: Option<&'a str> = finding.waived.as_deref(),
        /// It shows only once another finding is fixed. Its fixes start from there.
        hidden: bool = finding.hidden,
        /// It is a notice of something that the verdict counts on.
        assumption: bool = finding.assumption,
        /// For a risk that hangs on the scheduler.
        chance: Option<JsonChance<'a>> = finding.odds.as_ref().map(JsonChance::new),
        /// Whether `--what-if` brought it, or it has come since `--baseline`. Null without those.
        change: Option<Novelty> = finding.change,
        /// Where a manifest added or worsened it.
        location: Option<JsonLocation<'a>> = finding.location.as_ref().map(JsonLocation::new),
    }

    JsonObject<'a>(object: &'a ObjectName) {
        kind: &'a str = &object.kind,
        namespace: &'a str = &object.namespace,
        name: &'a str = &object.name,
    }

    JsonLocation<'a>(location: &'a Location) {
        /// From the root of its Git repository, or else as it was named. `-` for standard input.
        file: &'a str = &location.file,
        /// For a finding, that of the field that causes it. Else the object's first.
        line: usize = location.line,
    }

    JsonChance<'a>(odds: &'a Odds) {
        /// The runs that follow the scheduler's scores, and steer nothing.
        runs: usize = odds.chance.runs,
        failed_runs: usize = odds.chance.failed,
        /// What the node that came nearest to taking the pod lacked, at the most.
        lacking: Vec<JsonLacking<'a>> = each(&odds.lacking, JsonLacking::new),
        /// With these, no run met it.
        extra_nodes: Option<JsonExtraNodes<'a>> = odds.extra_nodes.as_ref().map(JsonExtraNodes::new),
    }

    JsonLacking<'a>(lacking: &'a (String, String)) {
        resource: &'a str = &lacking.0,
        /// As Kubernetes writes quantities.
        amount: &'a str = &lacking.1,
    }

    JsonExtraNodes<'a>(extra: &'a ExtraNodes) {
        count: usize = extra.count,
        like: &'a str = &extra.like,
    }

    JsonFix<'a>(fix: &'a Fix) {
        description: &'a str = &fix.description,
        command: &'a str = &fix.command,
        undo: Option<&'a str> = fix.undo.as_deref(),
        cost: Cost = fix.cost,
        /// The protection that it lowers until it is undone.
        weakens: Option<&'a str> = fix.weakens.as_deref(),
        /// The question that a person must answer before it runs.
        confirm: Option<&'a str> = fix.confirm.as_deref(),
        /// The value of the script's `--confirm` that answers it.
        #[serde(skip_serializing_if = "Option::is_none")]
        confirm_as: Option<&'a str> = fix.confirm_as.as_deref(),
        /// For the kind `drain`: the one option that it adds or changes.
        #[serde(skip_serializing_if = "Option::is_none")]
        flag: Option<&'a str> = fix.flag.as_deref(),
        /// The plan never takes it. The finding's advice says why.
        last_resort: bool = fix.last_resort,
        /// The plan takes it. A finding's other fixes are alternatives.
        in_plan: bool = fix.in_plan,
        caution: Option<&'a str> = fix.caution.as_deref(),
        /// What is better than a step of the plan.
        #[serde(skip_serializing_if = "<[String]>::is_empty")]
        advice: &'a [String] = &fix.advice,
        kind: FixKind = fix.kind,
    }

    JsonImpact<'a>(impact: &'a Impact) {
        object: JsonObject<'a> = JsonObject::new(&impact.object),
        /// As a finding's.
        owner: Option<&'a str> = impact.ownership.owner.as_deref(),
        /// Its Ready pods, as read.
        usual_ready: i64 = impact.usual_ready,
        /// In the worst run. Zero is an outage.
        fewest_ready: i64 = impact.fewest_ready,
        /// Every run fell that low.
        certain: bool = impact.certain,
        /// Whose drains take it that low, in the order of the upgrade.
        nodes: &'a [String] = &impact.nodes,
        /// How often at the most. A pod that has moved may be evicted again.
        times: usize = impact.times,
        /// Its longest outage, or if it has none, its longest time short of pods. `typical` is null
        /// where a typical upgrade does not take it that low.
        seconds: JsonTimes = JsonTimes::new(impact.seconds),
        /// In the worst run.
        recovery: Recovery = impact.recovery,
        /// Its seconds include the wait for its own node.
        includes_node_time: bool = impact.includes_node_time,
        /// What shows that others depend on it.
        evidence: &'a [ExposureKind] = &impact.evidence,
        data_lost: Vec<JsonLostVolume<'a>> = each(&impact.data_lost, JsonLostVolume::new),
        /// It loses something permanently, or stops serving somebody who is known to need it.
        serious: bool = impact.is_serious(),
    }

    JsonApproval<'a>(approval: &'a Approval) {
        kind: ApprovalKind = approval.kind,
        /// Null for a setting of the drain.
        object: Option<JsonObject<'a>> = approval.object.as_ref().map(JsonObject::new),
        /// As a finding's.
        owner: Option<&'a str> = approval.ownership.owner.as_deref(),
        /// Whose drains cause it. Empty for a step of the plan.
        nodes: &'a [String] = &approval.nodes,
        message: &'a str = &approval.message,
        /// What would prevent an outage.
        advice: Option<&'static str> = approval.prevention.map(Prevention::advice),
        /// It happens in every run.
        certain: bool = approval.certain,
        /// It is a step of the plan, or an outage that the plan brings.
        from_plan: bool = approval.is_from_plan,
    }

    JsonExplainedEvent<'a>(event: &'a ExplainedEvent) {
        /// Since the node's drain began.
        seconds: i64 = event.seconds,
        message: &'a str = &event.message,
    }

    JsonLostVolume<'a>(lost: &'a (VolumeKind, String)) {
        volume: &'a str = &lost.1,
        kind: VolumeKind = lost.0,
    }

    JsonAssumed<'a>(assumed: &'a Assumed) {
        /// The workload.
        object: JsonObject<'a> = JsonObject::new(&assumed.object),
        /// As a finding's.
        owner: Option<&'a str> = assumed.ownership.owner.as_deref(),
        /// A key of the config's `workloads`, or `volumesMoveWithin`.
        fact: &'a str = &assumed.fact,
        /// For a measured time, with its margin.
        value: &'a str = &assumed.value,
        source: OverrideSource = assumed.source,
        /// A file and line, or what carries the annotation.
        origin: &'a str = &assumed.origin,
        /// What a measured time is made of.
        basis: Option<&'a str> = assumed.basis.as_deref(),
    }
}
