//! A replacement's way in: created by its controller, admitted, scheduled, started.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::{Event, Roll, Standing, Trouble};
use crate::{
    cluster::{Doubt, NodeHealth, NodeId, PodId, Recreation},
    drain::{
        obstacle::EffectKind,
        options::Seconds,
        placement::{Access, Resident},
        timing::{self, Deletion, SCHEDULER_BACK_OFF, Span},
    },
    objects::condition,
};

/// A controller's longest pause between attempts to create a pod.
const LONGEST_CREATION_BACK_OFF: Seconds = 1000;

impl Roll<'_, '_> {
    fn set_trouble(&mut self, pod: PodId, trouble: Trouble) {
        self.state.set_standing(pod, Standing::Unready(trouble), self.now);
    }

    fn paced(&self, pod: PodId, span: Span) -> Seconds {
        self.outlook.seconds(span, self.cluster.pods[pod].workload, 1)
    }

    fn create_after(&mut self, pod: PodId, delay: Seconds) {
        let rank = self.rank(pod);
        self.schedule(self.now + delay, rank, Event::Create(pod));
    }

    pub(super) fn expect_replacement(&mut self, id: PodId) {
        let pod = &self.cluster.pods[id];
        self.state.slots[id].template = pod.replacement;
        let mut delay = 0;
        if let Some(job) = pod.owner.filter(|_| pod.is_job) {
            let failures = self.job_failures.entry(pod.workload).or_default();
            *failures += 1;
            if job.tries_left().is_some_and(|left| *failures > left) {
                return self.end_for_good(id);
            }
            let back_off = timing::job_back_off(*failures);
            delay = self.paced(id, back_off);
        }
        self.create_after(id, delay);
    }

    pub(super) fn create(&mut self, pod: PodId) {
        let workload = self.cluster.workload_of(pod);
        if workload.is_ordered {
            let lower = || workload.pods.iter().copied().take_while(|member| *member != pod);
            let is_unready = |member: &PodId| self.state.slots[*member].standing != Standing::Ready;
            if let Some(member) = lower().find(is_unready) {
                self.out_of_order.push(pod);
                return self.set_trouble(pod, Trouble::Behind(member));
            }
            let settling = workload
                .object
                .map_or(0, |set| set.spec.min_ready_seconds.clamp(0, i32::MAX.into()));
            let available_at =
                lower().map(|member| self.state.slots[member].since + settling).max();
            if let Some(at) = available_at.filter(|at| *at > self.now) {
                return self.create_after(pod, at - self.now);
            }
        }
        let template = self.state.slots[pod].template;
        if self.state.ledger.refuses_creation(template, self.moment()).is_some() {
            self.refused.push(pod);
            return self.set_trouble(pod, Trouble::Refused);
        }
        self.state.ledger.charge(template, 1);
        if !self.place(pod, 0) {
            self.unscheduled.push(pod);
            self.set_trouble(pod, Trouble::Unschedulable);
        }
    }

    /// A pod that the snapshot shows without a node. If the scheduler has turned it down although
    /// it seems to fit, something that is not modelled is in its way.
    pub(super) fn adopt_pending(&mut self, id: PodId) {
        let pod = &self.cluster.pods[id];
        let was_turned_down = condition(&pod.object.status.conditions, "PodScheduled").is_some();
        if pod.is_owned_by("DaemonSet") {
            return;
        }
        if was_turned_down
            && !self.outlook.is_hopeful
            && !self.state.occupancy.fitting_nodes(pod.template, 1, None, 0).is_empty()
        {
            self.set_trouble(id, Trouble::Doubtful(Doubt::PendingThoughItFits));
        } else if !self.place(id, 0) {
            self.unscheduled.push(id);
        }
    }

    /// Returns whether it woke any.
    pub(super) fn wake_waiting_pods(&mut self) -> bool {
        let mut has_woken = false;
        if std::mem::take(&mut self.state.ledger.has_eased) {
            let mut refused = std::mem::take(&mut self.refused);
            refused.retain(|&pod| {
                let slot = self.state.slots[pod];
                let is_waiting = slot.standing == Standing::Unready(Trouble::Refused);
                if !is_waiting
                    || self.state.ledger.refuses_creation(slot.template, self.moment()).is_some()
                {
                    return is_waiting;
                }
                // The controller's pauses double, so the next may be as long as all before it.
                let most = (self.now - slot.since).clamp(1, LONGEST_CREATION_BACK_OFF);
                self.set_trouble(pod, Trouble::Starting);
                self.create_after(pod, self.paced(pod, Span { least: 0, most }));
                has_woken = true;
                false
            });
            self.refused = refused;
        }
        let has_gained_room = std::mem::take(&mut self.state.occupancy.has_gained_room);
        if std::mem::take(&mut self.state.occupancy.have_peers_moved) || has_gained_room {
            has_woken |= self.retry_unscheduled(has_gained_room);
        }
        has_woken
    }

    fn retry_unscheduled(&mut self, has_gained_room: bool) -> bool {
        let mut waiting = std::mem::take(&mut self.unscheduled);
        let mut hopefuls = Vec::new();
        waiting.retain(|&pod| {
            let slot = self.state.slots[pod];
            let is_waiting = slot.standing == Standing::Unready(Trouble::Unschedulable);
            let is_worth_a_try =
                is_waiting && self.state.occupancy.may_fit_now(slot.template, has_gained_room);
            if is_worth_a_try {
                hopefuls.push((
                    Reverse(self.cluster.templates[slot.template].priority()),
                    self.rank(pod),
                    pod,
                ));
            }
            is_waiting && !is_worth_a_try
        });
        hopefuls.sort_unstable();
        let (mut has_placed, mut failed) = (false, FxHashSet::default());
        for (.., pod) in hopefuls {
            let template = self.state.slots[pod].template;
            let back_off = self.paced(pod, Span { least: 0, most: SCHEDULER_BACK_OFF });
            if !failed.contains(&template) && self.place(pod, back_off) {
                has_placed = true;
            } else {
                failed.insert(template);
                waiting.push(pod);
            }
        }
        self.unscheduled.extend(waiting);
        has_placed
    }

    fn place(&mut self, pod: PodId, delay: Seconds) -> bool {
        let chosen = match self.cluster.pods[pod].pinned_node {
            Some(name) => (self.cluster.node_named(name))
                .filter(|node| self.state.occupancy.access(*node) != Access::Absent)
                .map(|node| (node, Some(self.now))),
            None => self
                .choose_node(pod)
                .map(|node| (node, Some(self.now)))
                .or_else(|| self.preempt(pod)),
        };
        let Some((node, free_at)) = chosen else { return false };
        let (slot, workload) = (self.state.slots[pod], self.cluster.pods[pod].workload);
        self.state
            .occupancy
            .add(node, Resident { pod, template: slot.template, workload, is_terminating: false });
        // A pod that was Pending in the snapshot has no past on a node either.
        (self.state.slots[pod].node, self.state.slots[pod].life) = (Some(node), slot.life.max(1));
        self.has_placed_pods = true;
        self.set_trouble(pod, Trouble::Starting);
        if self.state.occupancy.access(node) == Access::Cordoned
            && self.batch.drains.iter().any(|d| d.node == node)
        {
            self.note_effect(EffectKind::Returns, pod, Some(node), |_| String::new());
        }
        if let Some(free_at) = free_at {
            let start = timing::start(self.cluster, pod, &self.scene.options.allowances);
            let at =
                free_at.max(self.volume_free_at(pod, slot.since)) + delay + self.paced(pod, start);
            self.schedule(at, 0, Event::Ready(pod, slot.life.max(1)));
        }
        true
    }

    /// A replacement that overlaps the old pod must still wait for a volume that only one node can hold.
    fn volume_free_at(&self, id: PodId, deleted_at: Seconds) -> Seconds {
        let pod = &self.cluster.pods[id];
        let disks = &self.cluster.template_of(id).disks;
        let mut claims = disks
            .iter()
            .filter(|_| pod.recreation == Recreation::AtOnce)
            .filter_map(|disk| disk.claim);
        let is_exclusive = claims.any(|claim| {
            claim.spec.access_modes.iter().all(|mode| mode.starts_with("ReadWriteOnce"))
        });
        match pod.node.filter(|_| is_exclusive) {
            Some(node) => {
                let deletion =
                    Deletion { grace_period: self.scene.options.flags.grace_period, skip_wait: 0 };
                deleted_at
                    + self.outlook.seconds(self.exit(id, node, deletion).gone, pod.workload, 0)
            }
            None => self.now,
        }
    }

    fn choose_node(&mut self, pod: PodId) -> Option<NodeId> {
        let template = self.state.slots[pod].template;
        let occupancy = &mut self.state.occupancy;
        let mut nodes = occupancy.fitting_nodes(
            template,
            self.scene.model.window,
            self.last_reopened,
            self.dice.u32(..) as usize,
        );
        if !self.outlook.is_best_case {
            occupancy.keep_plausible(template, &mut nodes);
        }
        let turn = |node: &NodeId| self.turns[*node].unwrap_or(usize::MAX);
        let is_alive = |node: &NodeId| self.cluster.nodes[*node].health == NodeHealth::Ready;
        let target = nodes.iter().position(|node| Some(*node) == self.target);
        match (self.outlook.is_deliberate, self.outlook.is_best_case, target) {
            (true, true, _) => {
                return nodes.into_iter().max_by_key(|node| (is_alive(node), turn(node)));
            }
            (true, false, _) => {
                return nodes.into_iter().min_by_key(|node| (is_alive(node), turn(node)));
            }
            (false, true, Some(at)) if nodes.len() > 1 => drop(nodes.swap_remove(at)),
            (false, false, Some(_)) if self.dice.u8(..8) > 0 => return self.target,
            _ => {}
        }
        self.dice.choice(nodes)
    }

    /// The node on which victims are making way, and when the last of them will be gone.
    fn preempt(&mut self, pod: PodId) -> Option<(NodeId, Option<Seconds>)> {
        let (cluster, healthy) = (self.cluster, &self.state.healthy_in_budget);
        let is_protected = |victim: &Resident| {
            cluster.templates[victim.template]
                .budgets
                .iter()
                .any(|b| cluster.budgets[*b].allowed_with(healthy[*b]) == 0)
        };
        let choices = self.state.occupancy.preemptions(
            self.state.slots[pod].template,
            is_protected,
            &mut self.dice,
        );
        let chosen = self.dice.choice(choices)?;
        let mut free_at = Some(self.now);
        for victim in chosen.victims {
            if victim.is_terminating {
                let exit = self.exit(victim.pod, chosen.node, Deletion::default()).gone;
                free_at = free_at
                    .map(|at| at.max(self.now + self.outlook.seconds(exit, victim.workload, 0)));
                continue;
            }
            let preemptor = cluster.workload_of(pod);
            let name = format!("{}/{}", preemptor.namespace, preemptor.name);
            self.note_effect(EffectKind::Preempted, victim.pod, Some(chosen.node), |_| name);
            free_at = self.delete_unasked(victim.pod).zip(free_at).map(|(gone, at)| gone.max(at));
        }
        Some((chosen.node, free_at))
    }

    pub(super) fn finish_starting(&mut self, id: PodId, life: u32) {
        let (pod, slot) = (&self.cluster.pods[id], self.state.slots[id]);
        let Some(node) = slot.node.filter(|_| slot.life == life) else { return };
        let template = &self.cluster.templates[slot.template];
        let doubt = pod.doubt.or(template.placement_doubt).filter(|_| !self.outlook.is_hopeful);
        if self.cluster.nodes[node].health != NodeHealth::Ready {
            return self.set_trouble(id, Trouble::Stranded);
        } else if self.cluster.workloads[pod.workload].is_broken {
            return self.set_trouble(id, Trouble::Broken);
        } else if let Some(doubt) = doubt {
            return self.set_trouble(id, Trouble::Doubtful(doubt));
        }
        self.state.set_standing(id, Standing::Ready, self.now);
        template.budgets.iter().for_each(|budget| self.expect_retry(*budget, self.now));
        if self.cluster.workloads[pod.workload].is_ordered {
            let slots = &self.state.slots;
            let is_behind = |other: &PodId| {
                matches!(slots[*other].standing, Standing::Unready(Trouble::Behind(_)))
            };
            self.out_of_order.retain(is_behind);
            let is_next = |other: &mut PodId| {
                slots[*other].standing == Standing::Unready(Trouble::Behind(id))
            };
            for other in self.out_of_order.extract_if(.., is_next).collect::<Vec<_>>() {
                self.set_trouble(other, Trouble::Starting);
                self.create_after(other, 0);
            }
        }
    }
}
