//! How many nodes can be drained together. A width can fail where a greater one passes, since each
//! puts other nodes in one batch. Each width gets the search that a check of it would, or none.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::drain::{ResolvedRollout, Simulator, Trial};
use crate::progress;
use crate::scenario::{Choice, DrainRequest, Setting};

/// Where not every width can be tried, these shares and counts of the nodes are.
const SHARES: [usize; 7] = [1, 2, 5, 10, 20, 33, 50];
const COUNTS: [usize; 5] = [1, 2, 3, 5, 10];
const MAX_TRIED_ONE_BY_ONE: usize = 100;
/// Up to this many pods, the widths are tried one by one, within so many evictions.
const FEW_PODS: usize = 1_000;
const WORK_WITH_FEW_PODS: usize = 400_000;
/// With more, the verdict and the widths share this many evictions, of which the widths get at least the next.
const WORK: usize = 170_000;
const MIN_WORK: usize = 60_000;
/// What a width that raises no doubt takes, beyond one run of the whole roll.
const WORK_WITHOUT_DOUBT: usize = 45_000;

/// A width at which the roll is a go, as it is at every smaller one that was tried.
#[derive(Clone)]
pub struct Width {
    pub nodes: usize,
    /// Those smaller ones. `None` where it is all of them.
    pub tried: Option<Vec<usize>>,
    /// The smallest width that was seen to fail.
    pub fails_at: Option<usize>,
    /// One node more fails, or cannot be had.
    pub is_largest: bool,
}

#[derive(Clone, Default)]
pub struct Widths {
    /// It never takes two control plane nodes together.
    pub all: Option<Width>,
    /// Only where the control plane is what limits `all`.
    pub workers: Option<Width>,
    /// Picks those workers, where labels can.
    pub worker_selector: Option<String>,
}

/// The answer holds only if the roll is a go at its own width. `asked` is the width that the user gave,
/// and `spent` the work that the verdict took beyond its bounding runs.
pub fn safe_widths(
    rollout: &ResolvedRollout<'_>,
    simulator: &Simulator<'_>,
    asked: usize,
    spent: usize,
) -> Widths {
    let (cluster, request) = (rollout.cluster, rollout.request);
    // All the nodes are out together in the end, whatever the width.
    if request.options.procedure.keeps_cordoned && !rollout.control_plane_together().is_empty() {
        return Widths::default();
    }
    let max = first_pairing_width(rollout).map_or(usize::MAX, |width| width - 1);
    let mut trials = WidthTrials::new(simulator, request, spent);
    // Pools may differ in their widths, and a trial gives them all the same.
    if request.with(Setting::MaxUnavailable(request.width() as i64)).batches() == request.batches()
    {
        trials.passes.insert(request.width(), true);
    }
    let all = trials.widest(asked, max);
    let workers =
        rollout.nodes().map(|node| &cluster.nodes[node]).filter(|node| node.etcd_role().is_none());
    let nodes: FxHashSet<&str> = workers.map(|node| node.name()).collect();
    if nodes.is_empty() || all.as_ref().is_none_or(|all| all.nodes < max) {
        return Widths { all, ..Widths::default() };
    }
    let request = &request.about(|name| nodes.contains(name));
    let workers = WidthTrials::new(simulator, request, spent).widest(asked, usize::MAX);
    Widths { all, worker_selector: workers.as_ref().and(worker_selector(rollout)), workers }
}

fn first_pairing_width(rollout: &ResolvedRollout<'_>) -> Option<usize> {
    let cluster = rollout.cluster;
    let has_etcd = |name: &String| {
        cluster.node_named(name).is_some_and(|node| cluster.nodes[node].etcd_role().is_some())
    };
    let pairings = rollout.request.parts().filter_map(|(node_order, options)| {
        let batched = node_order.nodes.iter().skip(node_order.alone(&options.procedure));
        let places = batched.positions(has_etcd).collect_vec();
        (2..=node_order.widest(&options.procedure))
            .find(|width| places.iter().tuple_windows().any(|(a, b)| a / width == b / width))
    });
    pairings.min()
}

fn worker_selector(rollout: &ResolvedRollout<'_>) -> Option<String> {
    let roles = rollout.nodes().filter_map(|node| rollout.cluster.nodes[node].etcd_role());
    let mut terms = roles.unique().map(|role| format!("!{role}"));
    match &rollout.request.node_order.choice {
        Choice::All => Some(terms.join(",")),
        Choice::Labels(selector) => Some(format!("{selector},{}", terms.join(","))),
        Choice::Names | Choice::Inventory => None,
    }
}

struct WidthTrials<'a> {
    simulator: &'a Simulator<'a>,
    request: &'a DrainRequest,
    pods: usize,
    /// What the verdict took, and so what a width that passes is likely to.
    usual_work: usize,
    work_left: usize,
    /// Of each width that was searched.
    passes: BTreeMap<usize, bool>,
}

impl<'a> WidthTrials<'a> {
    fn new(simulator: &'a Simulator<'a>, request: &'a DrainRequest, spent: usize) -> Self {
        let pods = simulator.model.cluster.pods.len();
        let work = if pods <= FEW_PODS { WORK_WITH_FEW_PODS } else { WORK.saturating_sub(spent) };
        // Under `--runs`, every width costs what the verdict did.
        let for_asked_runs = if request.runs.is_some() { 2 * spent } else { 0 };
        Self {
            simulator,
            request,
            pods,
            usual_work: spent + pods,
            work_left: work.max(MIN_WORK) + pods + for_asked_runs,
            passes: BTreeMap::new(),
        }
    }

    fn widest(mut self, asked: usize, max: usize) -> Option<Width> {
        let top = self.request.widest().min(max);
        let is_cheap = self.pods <= FEW_PODS || top * self.usual_work <= self.work_left;
        if top <= MAX_TRIED_ONE_BY_ONE && is_cheap {
            _ = (1..=top).all(|width| self.is_go(width, usize::MAX) == Some(true));
        } else {
            self.try_ladder(asked, top);
        }
        let fails_at = self.passes.iter().find(|(_, passes)| !**passes).map(|(width, _)| *width);
        let mut passed = self
            .passes
            .range(..fails_at.unwrap_or(top + 1).min(top + 1))
            .map(|(width, _)| *width)
            .collect_vec();
        let nodes = passed.pop()?;
        let is_largest = nodes == top || fails_at == Some(nodes + 1);
        Some(Width {
            nodes,
            tried: (passed.len() + 1 < nodes).then_some(passed),
            fails_at,
            is_largest,
        })
    }

    /// A width that fails does so early, and one that passes costs a whole search. So this goes down from
    /// a fifth of the nodes, and above that only if it passes. It takes the first width that passes without
    /// doubt. Any work that is left goes to the widths in doubt, and then to smaller ones.
    fn try_ladder(&mut self, asked: usize, top: usize) {
        let widest = self.request.widest();
        let rungs = SHARES
            .iter()
            .map(|share| widest * share / 100)
            .chain(COUNTS)
            .chain([top.min(widest / 5)]);
        let ladder = rungs.filter(|width| (1..=top).contains(width)).sorted().dedup().collect_vec();
        let (modest, bold) = ladder.split_at(ladder.partition_point(|width| *width <= widest / 5));
        // No width above the user's own is called safe if that one fails.
        let is_asked_unsafe = asked <= top && self.is_go(asked, usize::MAX) == Some(false);
        let limit = if is_asked_unsafe { asked } else { usize::MAX };
        let modest = &modest[..modest.partition_point(|width| *width < limit)];
        let light = self.pods + WORK_WITHOUT_DOUBT;
        let safe = modest.iter().rposition(|width| self.is_go(*width, light) == Some(true));
        let (smaller, larger) = modest.split_at(safe.map_or(0, |at| at + 1));
        if larger.is_empty() && !is_asked_unsafe {
            _ = bold.iter().rev().any(|width| self.is_go(*width, light) == Some(true));
        }
        let in_doubt = larger.iter().take_while(|width| !self.passes.contains_key(width));
        for width in in_doubt.chain(smaller.iter().rev()).copied().collect_vec() {
            if self.work_left >= self.usual_work {
                self.is_go(width, usize::MAX);
            }
        }
    }

    /// `None` where that much work, or what is left, does not settle it.
    fn is_go(&mut self, width: usize, max_work: usize) -> Option<bool> {
        if !self.passes.contains_key(&width) && self.work_left > 0 {
            let _phase = progress::phase(format!("Trying --max-unavailable {width}"));
            let request = self.request.with(Setting::MaxUnavailable(width as i64));
            let max_work = max_work.min(self.work_left);
            let (trial, work) = self.simulator.trial(&request, max_work, &mut |_| false);
            self.work_left = self.work_left.saturating_sub(work);
            if !matches!(trial, Trial::Unsearched(_)) {
                self.passes.insert(width, trial == Trial::Go);
            }
        }
        self.passes.get(&width).copied()
    }
}
