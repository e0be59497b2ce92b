//! Follows real drains: keeps the cluster's objects up to date, and each node's progress with them.

mod blockers;
mod forecast;
mod outlook;
mod progress;
mod reasons;
mod stopwatch;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::FixRenderer;
use crate::cluster::Cluster;
use crate::drain::ResolvedRollout;
use crate::objects::{Kind, Node, ObjectRef, Objects, Pod, Text, Time, condition, find};
use crate::scenario::measured::Record;
use crate::scenario::{DrainRequest, Overrides, Scenario, Setting};
use crate::source::live::{Moment, WatchEvent, WholeList};
use forecast::Forecast;
pub use forecast::ForecastRow;
use outlook::Outlook;
pub use progress::{Blocker, FailedDrain, Left, Phase, Progress};
use stopwatch::Stopwatch;

/// kubectl has refused a node, or begun to evict, this long after its cordon.
const SETTLING_SECONDS: f64 = 2.0;

pub struct Watch<'a> {
    renderer: &'a FixRenderer<'a>,
    objects: Objects,
    /// It drains its nodes together, as those are that are cordoned together.
    request: DrainRequest,
    overrides: Arc<Overrides>,
    forecast: Forecast,
    pub nodes: Vec<Progress>,
    places: FxHashMap<Text, usize>,
    stopwatch: Stopwatch,
    scheduler_says: reasons::SchedulerSays,
    /// Events of nodes wait until those of their pods are in. `None` while in touch.
    held_back: Option<Vec<WatchEvent>>,
    /// The blockers of the last diagnosis. One is shown once the next has it too.
    suspected: FxHashSet<String>,
    outlook: Outlook,
    recorded: Record,
}

impl<'a> Watch<'a> {
    /// `scenario` has the roll to predict, and `request` the same drain for nodes that are cordoned.
    pub fn new(
        scenario: Scenario,
        request: DrainRequest,
        renderer: &'a FixRenderer<'a>,
        at: Moment,
    ) -> Result<Self> {
        let (forecast, nodes) = Forecast::new(&scenario, renderer.rules)?;
        let mut watch = Self {
            renderer,
            places: nodes
                .iter()
                .enumerate()
                .map(|(place, progress)| (progress.name.as_str().into(), place))
                .collect(),
            outlook: Outlook::new(scenario.request),
            objects: scenario.objects,
            request,
            overrides: scenario.overrides,
            forecast,
            nodes,
            stopwatch: Stopwatch::new(at),
            scheduler_says: FxHashMap::default(),
            held_back: None,
            suspected: FxHashSet::default(),
            recorded: Record::default(),
        };
        watch
            .places
            .keys()
            .cloned()
            .collect_vec()
            .iter()
            .for_each(|name| watch.note_node(name, false, at));
        Ok(watch)
    }

    pub fn apply(&mut self, at: Moment, event: WatchEvent) {
        let is_of_nodes = |object: &ObjectRef| object.built_in_kind() == Some(Kind::Node);
        if let Some(waiting) = &mut self.held_back
            && matches!(&event, WatchEvent::Put { reference: object, .. } | WatchEvent::Deleted(object) | WatchEvent::Listed(WholeList { like: object, .. }) if is_of_nodes(object))
        {
            return waiting.push(event);
        }
        match event {
            WatchEvent::Put { reference, object, scheduler_says } => {
                match scheduler_says {
                    Some(reason) => self.scheduler_says.insert(reference.clone(), reason),
                    None => self.scheduler_says.remove(&reference),
                };
                self.put(*object, at);
            }
            WatchEvent::Deleted(reference) => self.remove(&reference, true, at),
            WatchEvent::Listed(list) => {
                for object in list.lacking(&self.objects) {
                    self.remove(&object, false, at);
                }
            }
            WatchEvent::CutOff { since, .. } => {
                self.stopwatch.cut_off(since);
                self.held_back.get_or_insert_default();
            }
            WatchEvent::InTouch => {
                self.held_back.take().into_iter().flatten().for_each(|event| self.apply(at, event));
                self.stopwatch.in_touch(at);
            }
            WatchEvent::Forbidden { .. } => {}
        }
    }

    fn put(&mut self, object: Objects, at: Moment) {
        if let Some(pod) = object.pods.first() {
            self.note_pod(pod, at);
        }
        if let Some(new) =
            object.attachments.first().filter(|attachment| attachment.status.attached)
            && !find(&self.objects.attachments, "", &new.metadata.name)
                .is_some_and(|old| old.status.attached)
        {
            self.stopwatch.attached(new, at);
        }
        let node = object.nodes.first().cloned();
        // Its last pod may have gone since the last look.
        if node
            .as_ref()
            .is_some_and(|node| self.is_draining(&node.metadata.name) && !self.is_closed(node))
        {
            self.look(at);
        }
        self.objects.put_all(object);
        node.iter().for_each(|node| self.note_node(&node.metadata.name, true, at));
    }

    fn remove(&mut self, reference: &ObjectRef, was_seen: bool, at: Moment) {
        match reference.built_in_kind() {
            Some(Kind::Pod) => {
                let last = find(&self.objects.pods, &reference.namespace, &reference.name).cloned();
                last.iter().for_each(|pod| self.note_gone(pod, was_seen, at));
                self.scheduler_says.remove(reference);
            }
            Some(Kind::Node) => {
                self.look(at);
                if let Some(progress) =
                    self.places.get(&reference.name).map(|place| &mut self.nodes[*place])
                {
                    (progress.phase, progress.ended) =
                        (Phase::Removed, progress.ended.or(Some(at)));
                    progress.blockers.clear();
                }
            }
            _ => {}
        }
        self.objects.remove(reference);
    }

    fn is_draining(&self, node: &Text) -> bool {
        self.places.get(node).is_some_and(|place| self.nodes[*place].phase == Phase::Draining)
    }

    /// Some tools taint a node in place of a cordon.
    fn is_closed(&self, node: &Node) -> bool {
        let mut taints =
            self.request.parts().filter_map(|(_, options)| options.procedure.taint.as_deref());
        node.spec.unschedulable
            || taints.any(|key| node.spec.taints.iter().any(|taint| taint.key == key))
    }

    fn note_node(&mut self, name: &Text, was_seen: bool, at: Moment) {
        let Some((node, place)) = find(&self.objects.nodes, "", name).zip(self.places.get(name))
        else {
            return;
        };
        let is_ready = condition(&node.status.conditions, "Ready")
            .is_some_and(|condition| condition.status == "True");
        let (is_closed, is_late) = (self.is_closed(node), self.stopwatch.blind_after(at).is_some());
        let progress = &mut self.nodes[*place];
        let before = progress.phase;
        progress.note_node(is_closed, is_ready, was_seen && !is_late, at);
        if before == Phase::Drained
            && progress.phase == Phase::Back
            && let Some(seconds) = progress.seconds_out(at)
        {
            self.stopwatch.node_was_out(name, stopwatch::finished(seconds as f64));
        }
    }

    /// Names that are used once would only fill the record, unless a drain removes them.
    fn is_timed(&self, pod: &Pod) -> bool {
        let has_lasting_name = !["Pod", "Job"].contains(&self.objects.top_owner(pod).0);
        self.is_draining(&pod.spec.node_name)
            || (has_lasting_name && self.places.contains_key(&pod.spec.node_name))
    }

    fn note_pod(&mut self, pod: &Pod, at: Moment) {
        let mut before =
            find(&self.objects.pods, &pod.metadata.namespace, &pod.metadata.name).cloned();
        if let Some(namesake) = before.take_if(|known| known.metadata.uid != pod.metadata.uid) {
            self.note_gone(&namesake, false, at);
        }
        if pod.metadata.deletion_timestamp.is_some() && self.is_timed(pod) {
            self.stopwatch.deleted(&self.objects, before.as_ref().unwrap_or(pod), pod, at);
            if let Some(place) = self.places.get(&pod.spec.node_name) {
                self.nodes[*place].has_evicted |=
                    before.is_some_and(|pod| pod.metadata.deletion_timestamp.is_none());
            }
        }
        self.stopwatch.changed(&self.objects, pod, at);
    }

    fn note_gone(&mut self, pod: &Pod, was_seen: bool, at: Moment) {
        if !was_seen
            && pod.metadata.deletion_timestamp.is_none()
            && pod.is_ready()
            && self.is_timed(pod)
        {
            self.stopwatch.missed(&self.objects, pod, at);
        }
        self.stopwatch.gone(&self.objects, pod, at, was_seen);
        if let Some(progress) = self
            .places
            .get(&pod.spec.node_name)
            .map(|place| &mut self.nodes[*place])
            .filter(|progress| progress.phase == Phase::Draining)
        {
            (progress.last_gone, progress.is_end_late) = (at, self.held_back.is_some());
        }
    }

    /// The nodes that are being drained, as they are now. `None` where there is none.
    fn scenario(&self, now: Moment) -> Option<Scenario> {
        let draining =
            self.nodes.iter().filter(|progress| progress.phase == Phase::Draining).collect_vec();
        let mut request =
            draining.first().map(|_| self.request.about(|name| self.is_draining(&name.into())))?;
        // kubectl evicts nothing from a node where it refuses anything, so the real drain has these flags.
        if draining.iter().any(|progress| progress.has_evicted) {
            [Setting::Force, Setting::DeleteEmptyDirData]
                .into_iter()
                .for_each(|setting| request.set(setting));
        }
        let mut objects = self.objects.clone();
        objects.origin.taken_at = Time(now as i64);
        Some(Scenario::new(objects, request).knowing(&self.overrides))
    }

    /// Finds what is left on each node that is being drained.
    pub fn look(&mut self, now: Moment) {
        let Some(scenario) = self.scenario(now).filter(|_| self.held_back.is_none()) else {
            return;
        };
        let cluster = Cluster::new(&scenario);
        let rollout = ResolvedRollout::new(&cluster, &scenario.request);
        for node in rollout.nodes() {
            let Some(place) = self.places.get(&cluster.nodes[node].object.metadata.name) else {
                continue;
            };
            let progress = &mut self.nodes[*place];
            progress.note_left(reasons::left_on(&rollout, node, &self.scheduler_says));
            if progress.phase == Phase::Draining && progress.blockers.is_empty() {
                progress.blockers.extend(blockers::out_of_time(
                    &rollout,
                    &self.request,
                    self.renderer,
                    node,
                    progress,
                    now,
                ));
            }
            progress.note_timeout(now);
        }
    }

    /// Simulates the rest of the drains that are under way, which takes longer than a look.
    pub fn diagnose(&mut self, now: Moment) -> Result<()> {
        let is_due = |progress: &Progress| {
            progress.phase == Phase::Draining && now - progress.noticed > SETTLING_SECONDS
        };
        let is_worth_it = self.held_back.is_none() && self.nodes.iter().any(is_due);
        let Some(scenario) = is_worth_it.then(|| self.scenario(now)).flatten() else {
            return Ok(());
        };
        let found = blockers::simulated(
            &Cluster::new(&scenario),
            &self.request,
            self.renderer,
            blockers::is_certain,
        )?;
        for progress in self.nodes.iter_mut().filter(|node| is_due(node)) {
            let of_node = found.iter().filter(|(nodes, blocker)| {
                nodes.contains(&progress.name) && self.suspected.contains(&blocker.id)
            });
            let of_node = of_node.map(|(_, blocker)| blocker.clone()).collect_vec();
            if !of_node.is_empty() || progress.blockers.iter().any(|blocker| !blocker.is_timeout())
            {
                progress.blockers = of_node;
            }
        }
        self.suspected = found.into_iter().map(|(_, blocker)| blocker.id).collect();
        Ok(())
    }

    /// Ends the times that are still running.
    pub fn finish(&mut self, now: Moment) {
        self.stopwatch.finish(now);
        for node in self.nodes.iter().filter(|progress| progress.phase == Phase::Drained) {
            let out = node.seconds_out(now).filter(|seconds| *seconds as f64 > SETTLING_SECONDS);
            out.iter().for_each(|seconds| {
                self.stopwatch.node_was_out(&node.name, stopwatch::unfinished(*seconds as f64))
            });
        }
    }

    /// What has been timed since the last call.
    pub fn take_times(&mut self) -> Record {
        let event = self.stopwatch.take_times();
        self.recorded.add(&event);
        event
    }

    /// Of all that [`Self::take_news`] has given.
    pub fn comparisons(&self) -> Vec<ForecastRow> {
        self.forecast.beside(&self.recorded)
    }
}
