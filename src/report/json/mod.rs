//! The JSON formats. Their types are their own, so that the result's can change and theirs stay.

mod findings;
mod fleet;
mod readiness;
mod roll;

use findings::{
    JsonApproval, JsonAssumed, JsonExplainedEvent, JsonFinding, JsonFix, JsonImpact, JsonLocation,
    JsonObject,
};
pub use fleet::JsonFleet;
use readiness::{JsonAddOn, JsonChecked, JsonUpgradeStep};
use roll::{JsonDrain, JsonNode, JsonProposal, JsonSchedule};

use crate::apply::ApplyResult;
use crate::assess::Impact;
use crate::check::unrestored::Unrestored;
use crate::check::{
    AppliedObject, CheckResult, ClusterSummary, Cordoned, FailOn, Finding, Mended, Next, Plan,
    Restore, Resume, SinceBaseline, WhatIf, waiver,
};
use crate::drain::Verdict;
use crate::rules::Severity;
use crate::scenario::options::WaitsFor;
use crate::verify::{LeftPod, Verification, VerifiedNode};
use crate::view::answers::Answers;
use crate::view::{View, headline};

/// Defines JSON objects. Each field has its type and its value, and each object a `new` that
/// takes what the values are read from.
macro_rules! json_objects {
    ($($(#[$meta:meta])* $name:ident$(<$life:lifetime>)?($($source:ident: $from:ty),*) {
        $($(#[$field_meta:meta])* $field:ident: $kind:ty = $value:expr,)*
    })*) => {$(
        #[derive(serde::Serialize, schemars::JsonSchema)]
        #[serde(rename_all = "camelCase")]
        $(#[$meta])*
        pub struct $name$(<$life>)? {
            $($(#[$field_meta])* $field: $kind,)*
        }

        impl$(<$life>)? $name$(<$life>)? {
            pub fn new($($source: $from),*) -> Self {
                Self { $($field: $value,)* }
            }
        }
    )*};
}
use json_objects;

fn each<'a, T, Json>(all: &'a [T], new: impl Fn(&'a T) -> Json) -> Vec<Json> {
    all.iter().map(new).collect()
}

fn shown_impact<'a>(view: &View<'a>, rows: &'a [Impact]) -> Vec<JsonImpact<'a>> {
    rows.iter().filter(|row| view.shows(&row.ownership)).map(JsonImpact::new).collect()
}

json_objects! {
    /// Later releases may add fields.
    #[schemars(title = "drain-preflight report")]
    JsonReport<'a>(view: &'a View<'a>, result: &'a CheckResult) {
        /// The answer in a sentence or two, with what was not checked.
        headline: String = headline::text(view),
        answers: JsonAnswers = JsonAnswers::new(Answers::new(view)),
        #[schemars(extend("const" = 1))]
        schema_version: u32 = 1,
        /// The worst node's.
        verdict: Verdict = result.verdict,
        /// Whether the exit code is 0.
        go: bool = result.go,
        fail_on: FailOn = result.fail_on,
        cluster: JsonCluster<'a> = JsonCluster::new(&result.cluster),
        /// The drain that was assumed.
        drain: JsonDrain<'a> = JsonDrain::new(&result.roll.request, result),
        schedule: JsonSchedule<'a> = JsonSchedule::new(&result.roll, &result.widths),
        /// In the order of the upgrade.
        nodes: Vec<JsonNode<'a>> = view.nodes().into_iter().map(|(node, planned)| JsonNode::new(node, planned)).collect(),
        findings: Vec<JsonFinding<'a>> = result.findings.iter().filter(|finding| view.shows(&finding.ownership)).map(JsonFinding::new).collect(),
        /// Each workload that loses service or data, the worst first.
        impact: Vec<JsonImpact<'a>> = shown_impact(view, &result.roll.impact),
        /// Everything that a change board must accept. On a no-go it is about the upgrade after the plan.
        approvals: Vec<JsonApproval<'a>> = each(&view.approvals, JsonApproval::new),
        /// With `--explain`, the simulated events of that node's drain, in order. Empty without it.
        explanation: Vec<JsonExplainedEvent<'a>> = result.explanation.iter().flat_map(|all| &all.events).map(JsonExplainedEvent::new).collect(),
        /// Each declared or measured fact that the verdict rests on.
        assumed: Vec<JsonAssumed<'a>> = result.assumed.iter().filter(|fact| view.shows(&fact.ownership)).map(JsonAssumed::new).collect(),
        waivers: Vec<JsonWaiver<'a>> = each(&result.waivers, JsonWaiver::new),
        not_checked: Vec<&'a str> = each(&result.not_checked, |gap| gap.message.as_str()),
        /// With a target version, each kind of check and its result. Empty without one, as are the next two.
        checked: Vec<JsonChecked<'a>> = result.readiness.iter().flat_map(|all| &all.checked).map(JsonChecked::new).collect(),
        /// Each that was recognised.
        add_ons: Vec<JsonAddOn<'a>> = result.readiness.iter().flat_map(|all| &all.add_ons).map(JsonAddOn::new).collect(),
        /// One for each minor version on the way to the target.
        steps: Vec<JsonUpgradeStep<'a>> = result.readiness.iter().flat_map(|all| &all.steps).map(|step| JsonUpgradeStep::new(step, &result.findings)).collect(),
        plan: JsonPlan<'a> = JsonPlan::new(view, &result.plan),
        /// What the script of an earlier plan has changed, and nothing has restored.
        unrestored: Vec<JsonUnrestored<'a>> = each(&result.unrestored, JsonUnrestored::new),
        /// Null without `--resume`.
        resume: Option<JsonResume<'a>> = result.resume.as_ref().map(|resume| JsonResume::new(resume, &result.unrestored)),
        /// Null without `--what-if`.
        what_if: Option<JsonWhatIf<'a>> = result.what_if.as_ref().map(|change| JsonWhatIf::new(change, result.only_new)),
        /// Null without `--baseline`.
        baseline: Option<JsonBaseline<'a>> = result.baseline.as_ref().map(|since| JsonBaseline::new(since, result.only_new)),
    }

    /// In sentences for people. Their wording may change.
    JsonAnswers(answers: Answers) {
        finish: String = answers.finish,
        time: String = answers.time,
        service: String = answers.service,
        who_acts: String = answers.who_acts,
    }

    JsonCluster<'a>(cluster: &'a ClusterSummary) {
        context: Option<&'a str> = cluster.context.as_deref(),
        /// That of its kube-system namespace. The plan's script compares it with the cluster that it reaches.
        uid: Option<&'a str> = cluster.uid.as_deref(),
        version: Option<&'a str> = cluster.version.as_deref(),
        taken_at: String = cluster.taken_at.to_string(),
        nodes: usize = cluster.nodes,
        pods: usize = cluster.pods,
    }

    JsonWaiver<'a>(waiver: &'a waiver::WaiverOutcome) {
        /// For a waiver of one finding.
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a str> = waiver.id.as_deref(),
        rule: &'a str = &waiver.rule,
        objects: &'a [String] = &waiver.objects,
        reason: &'a str = &waiver.reason,
        expires: Option<&'a str> = waiver.expires.as_deref(),
        status: waiver::WaiverStatus = waiver.status,
    }

    JsonPlan<'a>(view: &View<'a>, plan: &'a Plan) {
        /// Whether every node drains after it.
        complete: bool = plan.is_complete(),
        /// Each runs under `bash -c`, in order, in one folder.
        prepare: Vec<JsonFix<'a>> = each(&plan.prepare, JsonFix::new),
        /// The changes to the drain, which the next four fields already hold.
        settings: Vec<JsonFix<'a>> = each(&plan.settings, JsonFix::new),
        /// Complete, for `kubectl drain` and for this tool.
        flags: Vec<String> = plan.flags(),
        max_unavailable: usize = plan.roll.request.width(),
        /// The next drain must wait until the evicted workloads are Ready.
        wait_for_pods: bool = plan.roll.request.options.procedure.waits_for == WaitsFor::EvictedPods,
        pause_seconds: i64 = plan.roll.request.options.procedure.pause,
        restore: Vec<JsonRestore<'a>> = each(&plan.restore, JsonRestore::new),
        unresolved: Vec<JsonUnresolved<'a>> = each(&plan.unresolved, JsonUnresolved::new),
        schedule: JsonSchedule<'a> = JsonSchedule::new(&plan.roll, &plan.widths),
        /// The impact once the plan is carried out. Null where that is the same as without it.
        impact: Option<Vec<JsonImpact<'a>>> = plan.changes_impact.then(|| shown_impact(view, &plan.roll.impact)),
        /// The nodes that go together, in order. Under `--propose-batches`, the shortest upgrade that was found.
        batches: Vec<Vec<&'a str>> = plan.batches(),
        /// How to run proposed or given batches. Null for others, and for those that do not drain.
        run: Option<JsonNext<'a>> = plan.run.as_ref().map(JsonNext::new),
        /// Null without `--propose-batches`, and where no order was found that is a go.
        proposal: Option<JsonProposal<'a>> = plan.proposal.as_ref().map(JsonProposal::new),
        /// The nodes of each window, where the upgrade may not fit one. Empty otherwise, and where not even one batch fits.
        windows: Vec<Vec<&'a str>> = view.result.windows(),
    }

    JsonRestore<'a>(step: &'a Restore) {
        description: &'a str = &step.description,
        command: &'a str = &step.command,
    }

    JsonUnresolved<'a>(finding: &'a Finding) {
        id: &'a str = &finding.id,
        rule: &'a str = &finding.rule,
        message: &'a str = &finding.message,
        advice: &'a [String] = &finding.advice,
    }

    JsonUnrestored<'a>(change: &'a Unrestored) {
        /// The object that has the mark.
        object: JsonObject<'a> = JsonObject::new(&change.object),
        description: &'a str = &change.description,
        /// A plan can have written the mark. Nothing that another mark says is offered or run.
        ours: bool = change.ours,
        /// It undoes the change where that is possible, and takes the mark off.
        command: &'a str = &change.command,
    }

    JsonResume<'a>(resume: &'a Resume, changes: &'a [Unrestored]) {
        /// The kubelet version that counts as done, or the OS image for Talos. Null where all nodes have the same, and no target is given.
        version: Option<&'a str> = resume.version.as_deref(),
        /// The nodes that have it, and were not checked.
        done: &'a [String] = &resume.done,
        cordoned: Vec<JsonCordoned<'a>> = each(&resume.cordoned, JsonCordoned::new),
        /// The same as the report's `unrestored`.
        unrestored: Vec<JsonUnrestored<'a>> = each(changes, JsonUnrestored::new),
        /// How to go on, for each tool that upgrades some of the nodes.
        next: Vec<JsonNext<'a>> = each(&resume.next, JsonNext::new),
    }

    JsonCordoned<'a>(cordoned: &'a Cordoned) {
        node: &'a str = &cordoned.node,
        done: bool = cordoned.done,
        /// Those that a drain has still to remove. Zero for a node that is done.
        pods_left: usize = cordoned.pods_left,
        uncordon: &'a str = &cordoned.uncordon,
    }

    JsonNext<'a>(next: &'a Next) {
        /// Null for plain kubectl.
        profile: Option<&'a str> = next.profile.as_deref(),
        /// Words in capitals are yours to fill in. Empty where there is nothing to run.
        commands: &'a [String] = &next.commands,
        note: Option<&'a str> = next.note.as_deref(),
    }

    JsonBaseline<'a>(since: &'a SinceBaseline, only_new: bool) {
        /// When the earlier check read the cluster.
        taken_at: String = since.taken_at.to_string(),
        only_new: bool = only_new,
        /// The blockers and risks that are gone.
        fixed: Vec<JsonMended<'a>> = each(&since.fixed, JsonMended::new),
        /// Where the two checks differ in what they assume.
        notes: &'a [String] = &since.notes,
    }

    JsonWhatIf<'a>(change: &'a WhatIf, only_new: bool) {
        only_new: bool = only_new,
        /// One for each manifest, and for each object that an operator would make of one.
        objects: Vec<JsonWritten<'a>> = each(&change.objects, JsonWritten::new),
        /// The custom resources whose pods were not simulated, or only in part.
        unsimulated: Vec<JsonObject<'a>> = each(&change.unsimulated, JsonObject::new),
        /// The blockers, risks and warnings that the change removes.
        mended: Vec<JsonMended<'a>> = each(&change.mended, JsonMended::new),
        /// What would not roll out, and what had to be assumed.
        notes: &'a [String] = &change.notes,
    }

    JsonWritten<'a>(written: &'a AppliedObject) {
        object: JsonObject<'a> = JsonObject::new(&written.object),
        location: JsonLocation<'a> = JsonLocation::new(&written.location),
        fate: ApplyResult = written.result,
    }

    JsonMended<'a>(finding: &'a Mended) {
        id: &'a str = &finding.id,
        rule: &'a str = &finding.rule,
        severity: Severity = finding.severity,
        objects: Vec<JsonObject<'a>> = each(&finding.objects, JsonObject::new),
        message: &'a str = &finding.message,
    }

    JsonVerification<'a>(verification: &'a Verification) {
        schema_version: u32 = 1,
        drained: bool = verification.drained,
        nodes: Vec<JsonVerifiedNode<'a>> = each(&verification.nodes, JsonVerifiedNode::new),
        not_checked: Vec<&'a str> = each(&verification.not_checked, |gap| gap.message.as_str()),
    }

    JsonVerifiedNode<'a>(node: &'a VerifiedNode) {
        name: &'a str = &node.name,
        drained: bool = node.drained,
        cordoned: bool = node.cordoned,
        cordon: Option<&'a str> = node.cordon.as_deref(),
        pods: Vec<JsonLeftPod<'a>> = each(&node.pods, JsonLeftPod::new),
    }

    JsonLeftPod<'a>(pod: &'a LeftPod) {
        namespace: &'a str = &pod.namespace,
        name: &'a str = &pod.name,
        reasons: &'a [String] = &pod.reasons,
        advice: &'a [String] = &pod.advice,
        fixes: Vec<JsonFix<'a>> = each(&pod.fixes, JsonFix::new),
    }
}

pub fn text(value: &impl serde::Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string_pretty(value)? + "\n")
}
