//! The drain, its nodes and its times in the JSON report.

use std::borrow::Cow;

use super::findings::JsonObject;
use super::{each, json_objects};
use crate::assess::{NodeOutcome, Roll, RolledNode};
use crate::check::CheckResult;
use crate::drain::{Bounds, Verdict};
use crate::plan::{Proposal, Widths};
use crate::scenario::{DrainRequest, Pool};
use crate::text::plain;

json_objects! {
    JsonDrain<'a>(request: &'a DrainRequest, result: &'a CheckResult) {
        command: String = request.options.flags.command(),
        flags: Vec<String> = request.options.flags.words(),
        profile: Option<&'a str> = request.profile.as_deref(),
        max_unavailable: usize = request.width(),
        keep_cordoned: bool = request.options.procedure.keeps_cordoned,
        attempts: i64 = request.options.procedure.retries.saturating_add(1),
        /// For one node, over all attempts. Null for no limit.
        limit_seconds: Option<i64> = request.options.time_limit(),
        /// Between batches: `nothing`, `node`, `system-pods`, `pods-outside-kube-system` or `evicted-pods`.
        waits_for: &'a str = request.options.procedure.waits_for.into(),
        /// The fixed pause between batches.
        pause_seconds: i64 = request.options.procedure.pause,
        /// How soon the worst case takes a node to be back. Null under `--node-time`.
        assumed_node_seconds: Option<i64> = request.assumed_node_time(),
        to_version: Option<String> = request.target.map(|version| version.to_string()),
        /// `--window`.
        window_seconds: Option<i64> = request.window,
        /// Where no drain was described, and the check went by the tool that the nodes show: the nodes
        /// that plain `kubectl drain` would not drain. Null otherwise.
        blocked_for_kubectl: Option<&'a [String]> = result.blocked_for_kubectl.as_deref(),
        /// The nodes that one tool drains alike. Empty for plain kubectl. Where they differ, the other
        /// fields are those of the largest.
        pools: Vec<JsonPool<'a>> = each(&request.pools, JsonPool::new),
    }

    JsonPool<'a>(pool: &'a Pool) {
        /// Empty where the tool has no name for it.
        name: Cow<'a, str> = plain(&pool.name),
        /// Null for plain kubectl.
        profile: Option<&'a str> = pool.options.procedure.tool.as_deref(),
        /// Under `--profile auto`, what showed the tool.
        recognised_by: Option<&'a str> = pool.recognised_by.as_deref(),
        /// The object that its settings were read from.
        settings: Option<Cow<'a, str>> = pool.settings.as_deref().map(plain),
        nodes: Vec<Cow<'a, str>> = each(&pool.node_order.nodes, |name| plain(name)),
        flags: Vec<String> = each(&pool.options.flags.words(), |word| plain(word).into()),
        max_unavailable: usize = pool.node_order.width(&pool.options.procedure),
    }

    JsonBounds(bounds: Bounds) {
        at_least: i64 = bounds.at_least,
        /// Null where it may never finish.
        at_most: Option<i64> = bounds.at_most,
    }

    JsonTimes(bounds: Bounds) {
        at_least: i64 = bounds.at_least,
        /// If pods exit promptly after their hooks, and start as fast as their replicas did. Null where it does not finish.
        typical: Option<i64> = bounds.typical,
        /// Null where it may never finish.
        at_most: Option<i64> = bounds.at_most,
    }

    JsonNodeCounts(counts: [usize; 2]) {
        at_least: usize = counts[0],
        at_most: usize = counts[1],
    }

    JsonSchedule<'a>(roll: &'a Roll, widths: &'a Widths) {
        /// The drains of all batches, one after another.
        seconds: JsonTimes = JsonTimes::new(roll.timeline.drains),
        /// What the tool's waits and pauses between batches add to the upper bound.
        wait_seconds: i64 = roll.timeline.waits,
        /// With those, and the time that nodes are out after their drains. Null where that is unknown.
        upgrade_seconds: Option<JsonTimes> = roll.timeline.upgrade().map(JsonTimes::new),
        /// How many nodes are done when the window ends. Null without `--window`.
        nodes_in_window: Option<JsonNodeCounts> = roll.nodes_in_window().map(JsonNodeCounts::new),
        /// The smallest timeout at which every node drains. Null where none does.
        safe_timeout_seconds: Option<i64> = roll.safe_timeout,
        /// The most nodes at a time at which the upgrade was found to be a go, as it is at every smaller number that was tried. It
        /// takes no two control plane nodes together. Null where there is none.
        safe_max_unavailable: Option<usize> = widths.all.as_ref().map(|width| width.nodes),
        /// The smaller numbers that were tried, where that is not all of them.
        widths_tried: Option<&'a [usize]> = widths.all.as_ref().and_then(|width| width.tried.as_deref()),
        /// The fewest nodes at a time that were found to be a no-go. Those between the two were not searched.
        unsafe_max_unavailable: Option<usize> = widths.all.as_ref().and_then(|width| width.fails_at),
        /// `safeMaxUnavailable` for the workers alone. Null unless the control plane is what limits that.
        safe_worker_max_unavailable: Option<usize> = widths.workers.as_ref().map(|width| width.nodes),
        /// The smaller numbers that were tried for the workers alone, where that is not all of them.
        worker_widths_tried: Option<&'a [usize]> = widths.workers.as_ref().and_then(|width| width.tried.as_deref()),
        /// The `-l` that selects those workers. Null where the nodes were named, or come from an inventory.
        worker_selector: Option<Cow<'a, str>> = widths.worker_selector.as_deref().map(plain),
    }

    JsonOutcome(outcome: NodeOutcome) {
        verdict: Verdict = outcome.verdict,
        /// Counted from 1.
        batch: usize = outcome.batch,
        seconds: JsonTimes = JsonTimes::new(outcome.seconds),
        /// When its drain gives up, over all attempts. Null for never.
        limit_seconds: Option<i64> = outcome.limit_seconds,
    }

    JsonNode<'a>(node: &'a RolledNode, planned: NodeOutcome) {
        name: &'a str = &node.name,
        #[serde(flatten)]
        outcome: JsonOutcome = JsonOutcome::new(node.outcome),
        /// Before any rule raised it.
        drain_verdict: Verdict = node.drain_verdict,
        /// How many simulated upgrades that rests on.
        runs: usize = node.runs,
        after_plan: JsonOutcome = JsonOutcome::new(planned),
        /// How long it is out after its drain, from `--node-time` or as measured. Null where that is unknown.
        out_seconds: Option<JsonBounds> = node.out.map(JsonBounds::new),
    }

    JsonProposal<'a>(proposal: &'a Proposal) {
        /// Of `plan.batches`, once the plan is carried out.
        seconds: JsonTimes = JsonTimes::new(proposal.best.timeline.whole),
        one_at_a_time_seconds: JsonBounds = JsonBounds::new(proposal.one_at_a_time),
        /// One node at a time is a go only in another order than the given one, and is measured in that.
        reordered: bool = proposal.is_reordered,
        /// Of those that meet the same conditions, with the control plane first and single.
        best_even_width: usize = proposal.best_even.request.width(),
        best_even_width_seconds: JsonBounds = JsonBounds::new(proposal.best_even.timeline.whole),
        /// Otherwise the times are those of the drains, and of any waits between them.
        includes_node_time: bool = proposal.best.timeline.has_node_times,
        /// Shorter upgrades would do new harm to these, such as an outage or a lost quorum.
        limited_by: Vec<JsonObject<'a>> = each(&proposal.limited_by, JsonObject::new),
        /// These have fewer Ready pods than with one node at a time, or wait longer for them.
        lowered: Vec<JsonObject<'a>> = each(&proposal.lowered, JsonObject::new),
        /// These are down with one node at a time too, but now wait for a node to come back.
        down_longer: Vec<JsonObject<'a>> = each(&proposal.down_longer, JsonObject::new),
        /// Always null.
        bolder: () = (),
    }
}
