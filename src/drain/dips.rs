//! Measures, in one run, how far each workload falls below its Ready pods, and for how long.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::stage::Stage;
use crate::{
    cluster::{NodeId, PodId, WorkloadId},
    scenario::options::Seconds,
};

/// What a workload waits for before it has its pods again, from the least to the worst.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    schemars::JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Recovery {
    /// A replacement starts elsewhere.
    #[default]
    Replacement,
    /// Its node must be upgraded and come back, which adds to the time.
    OwnNode,
    /// Later nodes must come back.
    LaterNodes,
    /// It is not back when the roll is over.
    Never,
}

/// A workload's lowest point. Once it has been down, only its outages count.
#[derive(Clone, Debug, Default)]
pub struct Dip {
    pub fewest_ready: i64,
    /// Where it fell that low.
    pub nodes: SmallVec<[NodeId; 4]>,
    pub times: usize,
    pub longest: Seconds,
    pub recovery: Recovery,
    /// No snapshot shows whether its replacements start.
    pub is_in_doubt: bool,
    present: Option<Spell>,
}

#[derive(Clone, Copy, Debug)]
struct Spell {
    since: Seconds,
    ends_at_ready: i64,
}

#[derive(Default)]
pub struct Dips {
    all: FxHashMap<WorkloadId, Dip>,
    /// Those with a spell that began in the present batch.
    of_batch: Vec<WorkloadId>,
}

/// A Ready pod has just been deleted.
pub fn note_loss(stage: &mut Stage<'_>, id: PodId, node: NodeId) {
    let (pod, operators) = (&stage.cluster.pods[id], stage.scene.operators);
    let ready = stage.state.healthy_in_workload[pod.workload];
    let is_in_doubt = operators.doubt(stage.cluster, id).is_some();
    let gives_service = !pod.is_job && !pod.is_daemon && !operators.belongs_to_node(pod.workload);
    if !gives_service || ready >= stage.scene.start.healthy_in_workload[pod.workload] {
        return;
    }
    let Some(dips) = &mut stage.dips else { return };
    // Its siblings may be down only because this run takes a doubt for a failure.
    if is_in_doubt && !stage.outlook.is_hopeful && dips.all.contains_key(&pod.workload) {
        return;
    }
    let fresh = || Dip { fewest_ready: ready, ..Dip::default() };
    let dip = dips.all.entry(pod.workload).or_insert_with(fresh);
    match ready {
        0 if dip.fewest_ready > 0 => *dip = fresh(),
        1.. if dip.fewest_ready == 0 => return,
        _ if ready < dip.fewest_ready => (dip.fewest_ready, dip.nodes) = (ready, SmallVec::new()),
        _ => {}
    }
    dip.is_in_doubt |= is_in_doubt;
    if ready == dip.fewest_ready && dip.nodes.last() != Some(&node) {
        dip.nodes.push(node);
    }
    if dip.present.is_none() {
        dip.present = Some(Spell { since: stage.agenda.now, ends_at_ready: ready + 1 });
        dip.times += 1;
        dips.of_batch.push(pod.workload);
    }
}

pub fn on_ready(stage: &mut Stage<'_>, pod: PodId) {
    let workload = stage.cluster.pods[pod].workload;
    if let Some(dip) = stage.dips.as_mut().and_then(|dips| dips.all.get_mut(&workload)) {
        dip.end_if_back(stage.state.healthy_in_workload[workload], stage.agenda.now);
    }
}

/// The batch's nodes come back. A run lets everything settle first, while a real tool goes on at
/// `drained_at`, so the time in between does not count.
pub fn on_nodes_back(stage: &mut Stage<'_>, drained_at: Seconds) {
    let (now, ready) = (stage.agenda.now, &stage.state.healthy_in_workload);
    let Some(Dips { all, of_batch }) = &mut stage.dips else { return };
    of_batch.sort_unstable();
    of_batch.dedup();
    for workload in of_batch.iter() {
        let Some(dip) = all.get_mut(workload) else { continue };
        let Some(spell) = &mut dip.present else { continue };
        spell.since = now - (drained_at.min(now) - spell.since).max(0);
        dip.recovery = dip.recovery.max(Recovery::OwnNode);
        // A drain that fails is undone.
        dip.end_if_back(ready[*workload], now);
    }
}

impl Dip {
    fn end_if_back(&mut self, ready: i64, now: Seconds) {
        if let Some(spell) = self.present.take_if(|spell| ready >= spell.ends_at_ready)
            && self.recovery < Recovery::LaterNodes
        {
            self.longest = self.longest.max(now - spell.since);
        }
    }
}

impl Dips {
    pub fn end_batch(&mut self) {
        for workload in self.of_batch.drain(..) {
            if let Some(dip) = self.all.get_mut(&workload).filter(|dip| dip.present.is_some()) {
                dip.recovery = Recovery::LaterNodes;
            }
        }
    }

    pub fn finish(self) -> Vec<(WorkloadId, Dip)> {
        let ended = |(workload, dip): (WorkloadId, Dip)| match dip.present {
            Some(_) if dip.is_in_doubt => {
                (workload, Dip { recovery: Recovery::Replacement, longest: 0, ..dip })
            }
            Some(_) => (workload, Dip { recovery: Recovery::Never, ..dip }),
            None => (workload, dip),
        };
        self.all.into_iter().map(ended).collect()
    }
}
