//! What a roll changes. A replacement takes over the id, and the slot, of the pod that it replaces.

use index_vec::IndexVec;

use crate::{
    cluster::{BudgetId, Cluster, Doubt, Health, NodeId, PodId, TemplateId, WorkloadId},
    drain::{
        Model,
        admission::Ledger,
        options::Seconds,
        placement::{Occupancy, Resident},
    },
};

/// Why a pod, or its replacement, is not Ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Broken,
    Starting,
    Stranded,
    /// The old pod is still there.
    Terminating,
    NotRecreated,
    /// A StatefulSet is waiting for this lower member.
    Behind(PodId),
    Refused,
    Unschedulable,
    Doubtful(Doubt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Ready,
    Finished,
    Unready(Trouble),
}

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub node: Option<NodeId>,
    pub template: TemplateId,
    pub standing: Standing,
    pub since: Seconds,
    /// How many times the pod has been deleted.
    pub life: u32,
}

#[derive(Clone)]
pub struct State<'a> {
    cluster: &'a Cluster<'a>,
    pub(super) slots: IndexVec<PodId, Slot>,
    pub occupancy: Occupancy<'a>,
    pub ledger: Ledger<'a>,
    pub(super) healthy_in_budget: IndexVec<BudgetId, i64>,
    pub(super) healthy_in_workload: IndexVec<WorkloadId, i64>,
}

impl<'a> State<'a> {
    pub fn new(model: &'a Model<'a>) -> Self {
        let cluster = model.cluster;
        let mut healthy_in_workload = index_vec::index_vec![0; cluster.workloads.len()];
        let slots = cluster.pods.iter().map(|pod| {
            healthy_in_workload[pod.workload] += i64::from(pod.is_healthy());
            let standing = match pod.health {
                Health::Finished => Standing::Finished,
                _ if pod.is_terminating => Standing::Unready(Trouble::Terminating),
                Health::Ready => Standing::Ready,
                Health::Starting => Standing::Unready(Trouble::Starting),
                Health::Broken => Standing::Unready(Trouble::Broken),
                Health::Stranded => Standing::Unready(Trouble::Stranded),
                Health::Unscheduled => Standing::Unready(Trouble::Unschedulable),
            };
            Slot {
                node: pod.node,
                template: pod.template,
                standing,
                since: Seconds::MIN / 2,
                life: 0,
            }
        });
        Self {
            cluster,
            slots: slots.collect(),
            occupancy: Occupancy::new(&model.scheduler),
            ledger: Ledger::new(&model.admission, cluster),
            healthy_in_budget: cluster.budgets.iter().map(|budget| budget.healthy).collect(),
            healthy_in_workload,
        }
    }

    pub(super) fn set_standing(&mut self, pod: PodId, standing: Standing, now: Seconds) {
        let slot = &mut self.slots[pod];
        let change =
            i64::from(standing == Standing::Ready) - i64::from(slot.standing == Standing::Ready);
        (slot.standing, slot.since) = (standing, now);
        if change != 0 {
            let template = &self.cluster.templates[slot.template];
            template.budgets.iter().for_each(|budget| self.healthy_in_budget[*budget] += change);
            self.healthy_in_workload[template.workload] += change;
            self.ledger.count_ready(slot.template, change, now);
        }
    }

    /// How the pod in `slot` appears on its node. A finished pod takes no room there.
    pub(super) fn resident(&self, pod: PodId, slot: Slot) -> Option<Resident> {
        let is_terminating = slot.standing == Standing::Unready(Trouble::Terminating);
        let resident = Resident {
            pod,
            template: slot.template,
            workload: self.cluster.pods[pod].workload,
            is_terminating,
        };
        (slot.standing != Standing::Finished).then_some(resident)
    }

    /// The pods that a drain of the node would list, in a fixed order.
    pub(super) fn pods_on(&self, node: NodeId) -> Vec<PodId> {
        let finished = self.cluster.nodes[node]
            .pods
            .iter()
            .copied()
            .filter(|pod| self.slots[*pod].standing == Standing::Finished);
        let residents = self.occupancy.residents(node).iter().map(|resident| resident.pod);
        let mut pods: Vec<PodId> =
            residents.chain(finished).filter(|pod| self.slots[*pod].node == Some(node)).collect();
        pods.sort_unstable();
        pods.dedup();
        pods
    }
}
